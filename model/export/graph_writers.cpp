#include "model/core/invariant_locale.h"
#include "model/export/export_names.h"
#include "model/export/writers.h"
#include "model/layout/arrange.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"

#include <QXmlStreamWriter>

namespace railyard {
namespace {

/// DOT has no way to end a string on a backslash, or to put one before a quotation mark.
constexpr const char *forbiddenInDot = R"([\x00-\x1f]|\\(?="|$))";

/// Always quotes `text`: cgraph's own writer leaves simple names unquoted, which PTM does not read.
QString quoteForDot(QString text)
{
    static const QRegularExpression forbidden(forbiddenInDot);
    return '"' + text.replace(forbidden, "_").replace('"', "\\\"") + '"';
}

std::set<DeviceId> collectLinkedDevices(const std::vector<const Link *> &links)
{
    std::set<DeviceId> devices;
    for (const Link *link : links)
        devices.insert({link->a.device, link->b.device});
    return devices;
}

QString formatDotAttributes(const Analysis &analysis, const Device &device)
{
    if (device.part->isHost())
        return R"(function="host")";
    const Tier tier = analysis.fabric().tier(device.id);
    return QString(R"(function="%1" role="%2")")
        .arg(tier == Tier::Leaf ? "leaf" : "spine", tier == Tier::Core ? "super_spine" : tierNames(tier));
}

QString sanitizeXmlText(QString text)
{
    return text.removeIf([](QChar character) { return character < u' ' || character >= QChar(0xFFFE); });
}

void writeDrawIoCell(QXmlStreamWriter &xml, const std::map<QString, QString> &attributes,
                     const std::map<QString, int> &geometry)
{
    xml.writeStartElement("mxCell");
    for (const auto &[name, value] : attributes)
        xml.writeAttribute(name, sanitizeXmlText(value));
    if (!geometry.empty()) {
        xml.writeEmptyElement("mxGeometry");
        for (const auto &[name, value] : geometry)
            xml.writeAttribute(name, QString::number(value));
        xml.writeAttribute("as", "geometry");
    }
    xml.writeEndElement();
}

void writeDrawIoCells(QXmlStreamWriter &xml, const FilteredPlan &filtered)
{
    const auto formatCellId = [](DeviceId device) { return QString("device-%1").arg(std::uint32_t(device)); };
    writeDrawIoCell(xml, {{"id", "0"}}, {});
    writeDrawIoCell(xml, {{"id", "1"}, {"parent", "0"}}, {});
    const std::vector<const Link *> links = filtered.listLinks();
    std::map<std::pair<DeviceId, DeviceId>, int> bundles;
    for (const Link *link : links)
        ++bundles[{link->a.device, link->b.device}];
    for (const auto &[ends, count] : bundles)
        writeDrawIoCell(xml,
                        {{"id", formatCellId(ends.first) + '-' + formatCellId(ends.second)},
                         {"parent", "1"},
                         {"edge", "1"},
                         {"source", formatCellId(ends.first)},
                         {"target", formatCellId(ends.second)},
                         {"value", count > 1 ? QString("×%1").arg(count) : QString()},
                         {"style", "endArrow=none;strokeColor=#8A93A0;"}},
                        {{"relative", 1}});
    const std::set<DeviceId> linked = collectLinkedDevices(links);
    for (const Device &device : filtered.plan().devices())
        if (linked.contains(device.id) || (filtered.contains(device) && !device.part->isPanel()))
            // "whiteSpace=wrap" would make draw.io read the label as HTML.
            writeDrawIoCell(
                xml,
                {{"id", formatCellId(device.id)},
                 {"parent", "1"},
                 {"vertex", "1"},
                 {"value", device.name},
                 {"style",
                  QString("rounded=1;html=0;fillColor=%1;").arg(device.part->isHost() ? "#FFFFFF" : "#DCE6F5")}},
                {{"x", device.position.x()},
                 {"y", device.position.y()},
                 {"width", deviceSize.width()},
                 {"height", deviceSize.height()}});
}

} // namespace

QByteArray writeTopologyDot(const FilteredPlan &filtered, QStringList &notes)
{
    const Plan &plan = filtered.plan();
    const std::vector<const Link *> links = filtered.listLinks();
    constexpr int maxNameLength = 4096;
    const ExportNameMap names(plan, forbiddenInDot, maxNameLength, notes);
    const QString &title = plan.header.settings.title;
    QString text = names.legend() + "graph " + quoteForDot(title.isEmpty() ? "G" : title) + " {\n";
    for (const DeviceId id : collectLinkedDevices(links))
        text += "  " + quoteForDot(names[id]) + " [" + formatDotAttributes(*filtered.analysis(), plan.devices()[id]) +
                "]\n";
    const auto formatDotEndpoint = [&](PortRef port) {
        return quoteForDot(names[port.device]) + ':' +
               quoteForDot(formatPortName(plan.devices()[port.device], port.cage, port.port));
    };
    for (const Link *link : links) {
        text += "  " + formatDotEndpoint(link->a) + " -- " + formatDotEndpoint(link->b);
        if (!hasAssumedSpeed(plan.cables()[link->legs[0].cable]))
            text += QString(R"( [gbps="%1"])").arg(toCanonicalString(toGbps(link->speed.total())));
        text += '\n';
    }
    if (const auto count = std::ranges::count(links, Protocol::InfiniBand, &Link::protocol); count > 0)
        notes << UserMessage::tr("%Ln link(s) are InfiniBand, which PTM and Air do not support.", nullptr, int(count));
    if (std::ranges::any_of(links, [&](const Link *link) { return findHostEnd(plan, *link).has_value(); }))
        notes << UserMessage::tr("Host ports use the names from the plan. PTM compares them with the names that the "
                                 "hosts advertise over LLDP.");
    return (text + "}\n").toUtf8();
}

QByteArray writeDrawIoDiagram(const FilteredPlan &filtered)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("mxfile");
    xml.writeStartElement("diagram");
    xml.writeAttribute("id", "topology");
    xml.writeAttribute("name", Tr::tr("Topology"));
    xml.writeStartElement("mxGraphModel");
    xml.writeStartElement("root");
    writeDrawIoCells(xml, filtered);
    xml.writeEndDocument();
    return bytes;
}

} // namespace railyard
