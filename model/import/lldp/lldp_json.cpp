#include "model/import/lldp/lldp.h"

#include <QJsonArray>

namespace railyard {
namespace {

/// lldpd prints one item bare and several as an array, or in its "json0" shape always an array.
QJsonArray toLldpItems(const QJsonValue &value)
{
    return value.isArray() ? value.toArray() : value.isObject() || value.isString() ? QJsonArray{value} : QJsonArray();
}

QJsonValue getFirstLldpItem(const QJsonValue &value)
{
    return toLldpItems(value).at(0);
}

QString toLldpText(const QJsonValue &value)
{
    const QJsonValue first = getFirstLldpItem(value);
    return first.isString() ? first.toString() : first[u"value"].toString();
}

/// A Linux host that forwards also reports bridge and router capabilities, so only "station" is conclusive.
std::optional<PartKind> inferKindFromCapabilities(const QJsonValue &capabilities)
{
    QStringList enabled;
    for (const QJsonValue capability : toLldpItems(capabilities))
        if (capability[u"enabled"].toBool())
            enabled << capability[u"type"].toString();
    return enabled == QStringList{"Station"} ? std::optional(PartKind::Server) : std::nullopt;
}

LldpNeighbour parseLldpdNeighbour(const QString &localPort, const QJsonValue &record)
{
    QJsonObject chassis = getFirstLldpItem(record[u"chassis"]).toObject();
    QString name = toLldpText(chassis.value("name"));
    if (chassis.size() == 1 && !chassis.contains("id")) {
        name = chassis.begin().key();
        chassis = chassis.begin()->toObject();
    }
    const QJsonValue port = getFirstLldpItem(record[u"port"]);
    return {localPort, name.isEmpty() ? toLldpText(chassis.value("id")) : name, toLldpText(port[u"id"]),
            toLldpText(port[u"descr"]), inferKindFromCapabilities(chassis.value("capability"))};
}

std::vector<LldpNeighbour> parseLldpdNeighbours(const QJsonValue &lldp)
{
    std::vector<LldpNeighbour> neighbours;
    for (const QJsonValue item : toLldpItems(getFirstLldpItem(lldp)[u"interface"])) {
        const QJsonObject entry = item.toObject();
        if (entry["name"].isString())
            neighbours.push_back(parseLldpdNeighbour(entry["name"].toString(), entry));
        else
            for (auto port = entry.begin(); port != entry.end(); ++port)
                neighbours.push_back(parseLldpdNeighbour(port.key(), *port));
    }
    return neighbours;
}

std::vector<LldpNeighbour> parseAristaNeighbours(const QJsonValue &listed)
{
    std::vector<LldpNeighbour> neighbours;
    for (const QJsonValue entry : listed.toArray())
        neighbours.push_back(
            {entry[u"port"].toString(), entry[u"neighborDevice"].toString(), entry[u"neighborPort"].toString()});
    const QJsonObject ports = listed.toObject();
    for (auto port = ports.begin(); port != ports.end(); ++port)
        for (const QJsonValue entry : (*port)[u"lldpNeighborInfo"].toArray()) {
            const QJsonValue far = entry[u"neighborInterfaceInfo"];
            neighbours.push_back({port.key(), entry[u"systemName"].toString(entry[u"chassisId"].toString()),
                                  far[u"interfaceId"].toString().remove('"'), far[u"interfaceDescription"].toString()});
        }
    return neighbours;
}

} // namespace

std::optional<std::vector<LldpNeighbour>> parseLldpJson(const QJsonObject &document)
{
    if (document.contains("lldp"))
        return parseLldpdNeighbours(document["lldp"]);
    if (document.contains("lldpNeighbors"))
        return parseAristaNeighbours(document["lldpNeighbors"]);
    return std::nullopt;
}

} // namespace railyard
