#include "model/import/netbox/netbox_types.h"

#include "model/catalog/catalog.h"
#include "model/catalog/part_reader.h"
#include "model/core/list_format.h"

#include <QRegularExpression>

namespace railyard {
namespace {

Yaml toYamlList(const QStringList &texts)
{
    Yaml list = Yaml::makeList();
    for (const QString &text : texts)
        list.append(text);
    return list;
}

struct InterfaceKind {
    QString shell;
    int lanes = 1;
    int gbps = 0;
    bool isInfiniBand = false;
};

/// NetBox's InfiniBand types name no cage, so the usual cage of each generation is assumed.
std::optional<InterfaceKind> parseInterfaceKind(const QString &type)
{
    static const QHash<QString, InterfaceKind> infiniBand{{"infiniband-edr", {"qsfp28", 4, 100, true}},
                                                          {"infiniband-hdr", {"qsfp56", 4, 200, true}},
                                                          {"infiniband-ndr", {"osfp", 4, 400, true}},
                                                          {"infiniband-xdr", {"osfp", 4, 800, true}}};
    static const QRegularExpression pattern(
        R"(^(\d{1,4}(?:\.\d)?)([gt]?)base-(?:.*-)??(t$|sfpp|sfp28|sfp|qsfp28|qsfp56|qsfp112|qsfpdd|osfp))");
    static const QHash<QString, std::pair<QString, int>> shells{
        {"t", {"rj45", 1}},          {"sfp", {"sfp+", 1}},       {"sfpp", {"sfp+", 1}},
        {"sfp28", {"sfp28", 1}},     {"qsfp28", {"qsfp28", 4}},  {"qsfp56", {"qsfp56", 4}},
        {"qsfp112", {"qsfp112", 4}}, {"qsfpdd", {"qsfp-dd", 8}}, {"osfp", {"osfp", 8}}};
    if (infiniBand.contains(type))
        return infiniBand[type];
    const QRegularExpressionMatch match = pattern.match(type);
    const double rate = match.captured(1).toDouble() * (match.captured(2) == "t"   ? 1000
                                                        : match.captured(2) == "g" ? 1
                                                                                   : 0.001);
    if (!match.hasMatch() || rate < 1 || rate != std::floor(rate))
        return std::nullopt;
    const auto [shell, lanes] = shells[match.captured(3)];
    return InterfaceKind{shell == "qsfp-dd" && rate >= 800 ? "qsfp-dd800" : shell, lanes, int(rate)};
}

/// Adds a cage for each interface, data interfaces first.
void convertInterfaces(const Yaml &type, Yaml &part, QStringList &skipped)
{
    constexpr int minDataGbps = 25;
    constexpr int minSwitchPortCount = 16;
    std::vector<std::pair<const Yaml *, InterfaceKind>> interfaces;
    for (const Yaml &entry : type.listAt("interfaces")) {
        if (const std::optional<InterfaceKind> kind = parseInterfaceKind(entry.at("type").text()))
            interfaces.emplace_back(&entry, *kind);
        else
            skipped << Tr::tr("%1 (%2)").arg(entry.at("name").text(), entry.at("type").text());
    }
    const bool isSwitch = std::ssize(interfaces) >= minSwitchPortCount;
    const auto isForManagement = [&](const auto &candidate) {
        return candidate.first->boolAt("mgmt_only") || candidate.second.gbps < minDataGbps;
    };
    std::ranges::stable_partition(interfaces, std::not_fn(isForManagement));
    Yaml cages = Yaml::makeList();
    for (const auto &interface : interfaces) {
        const InterfaceKind &kind = interface.second;
        Yaml cage =
            Yaml::parse(QString("{count: 1, lanes: %1, modes: [1x%2/%1]}").arg(kind.lanes).arg(kind.gbps).toUtf8());
        cage.set("label", interface.first->at("name").text());
        cage.set("shell", kind.shell != "osfp" ? kind.shell : isSwitch ? "osfp finned" : "osfp flat");
        cage.set("protocols",
                 toYamlList({protocolNames(kind.isInfiniBand ? Protocol::InfiniBand : Protocol::Ethernet)}));
        if (isForManagement(interface))
            cage.set("network", "management");
        cages.append(std::move(cage));
    }
    if (interfaces.empty())
        return;
    part.set("kind", isSwitch ? "switch" : "server");
    if (isSwitch)
        part.set("protocols", cages.list()[0].at("protocols"));
    else
        part.set("gpus", "0");
    part.set("cages", std::move(cages));
    part.set("estimated", toYamlList({"cages", "watts"}));
}

/// Couplers where fronts and rears pair off; a cassette where up to six duplex LC share each MPO, in the order of its
/// fibres.
void convertPanel(const Yaml &type, Yaml &part)
{
    const std::vector<Yaml> &fronts = type.listAt("front-ports");
    const std::vector<Yaml> &rears = type.listAt("rear-ports");
    const QString front = fronts[0].at("type").text();
    const QString rear = rears[0].at("type").text();
    const std::size_t pairCount = fronts.size() / rears.size();
    constexpr std::size_t maxPairCount = 6;
    const bool isCoupler = front == rear && fronts.size() == rears.size() && (front == "mpo" || front.startsWith("lc"));
    if (!isCoupler &&
        !(front.startsWith("lc") && rear == "mpo" && fronts.size() % rears.size() == 0 && pairCount <= maxPairCount))
        return;
    part.set("kind", "panel");
    part.set("positions", QString::number(rears.size()));
    for (const auto &[key, value] : {std::pair{"mpo-loss-db", "0.35"}, {"lc-loss-db", "0.25"}})
        part.set(key, value);
    if (isCoupler) {
        part.set("coupler", front == "mpo" ? "key-opposed" : "key-aligned");
        part.set("ferrule", front == "mpo" ? "mpo12" : "lc");
        return part.set("estimated", toYamlList({"coupler", "ferrule", "mpo-loss-db", "lc-loss-db"}));
    }
    const bool isMultimode =
        (type.textOr("model") + type.textOr("comments")).contains(QRegularExpression("MMF|OM[345]|(?i)multi-?mode"));
    QStringList receptacles{isMultimode ? "mpo12 upc pinned" : "mpo12 apc pinned"};
    QStringList map;
    for (std::size_t pair = 0; pair < pairCount; ++pair) {
        receptacles << "lc upc";
        map << QString("1:%1-%2 = %3:1-2").arg(2 * pair + 1).arg(2 * pair + 2).arg(pair + 2);
    }
    part.set("receptacles", toYamlList(receptacles));
    part.set("map", toYamlList(map));
    part.set("fibre", isMultimode ? "OM4" : "OS2");
    part.set("estimated", toYamlList({"receptacles", "map", "fibre", "mpo-loss-db", "lc-loss-db"}));
}

} // namespace

bool isNetBoxType(const QByteArray &text)
{
    const QByteArray start = '\n' + text.left(1 << 14).replace("\xEF\xBB\xBF", "");
    return start.contains("\nmanufacturer:") && start.contains("\nmodel:");
}

DevicePartPtr readNetBoxType(const QByteArray &text, const QString &fileName, QStringList &notes)
{
    static const QRegularExpression notInId(R"([^a-z0-9_.-]+)");
    const Yaml type = Yaml::parse(text);
    const QString manufacturer = type.at("manufacturer").text();
    const QString model = type.at("model").text();
    Yaml part = Yaml::makeMap();
    part.set("id", type.textOr("slug", manufacturer + '-' + model).toLower().replace(notInId, "-").left(80));
    part.set("name", model);
    part.set("vendor", manufacturer);
    part.set("source", Tr::tr("NetBox device type %1").arg(fileName));
    part.set("rack-units", toCanonicalString(std::ceil(type.numberOr("u_height", 0, 60, 0))));
    QStringList skipped;
    if (!type.listAt("front-ports").empty() && !type.listAt("rear-ports").empty())
        convertPanel(type, part);
    else
        convertInterfaces(type, part, skipped);
    if (!skipped.isEmpty())
        notes << Tr::tr("%1: Skipped %Ln interface(s) of an unsupported type: %2.", nullptr, int(skipped.size()))
                     .arg(fileName, joinTruncated(skipped, 4));
    if (!part.find("kind")) {
        notes << (type.listAt("front-ports").empty()
                      ? Tr::tr("%1: Skipped, since it has no port to cable.")
                      : Tr::tr("%1: Skipped, because its ports are neither fibre adapters nor an MPO-12 cassette."))
                     .arg(fileName);
        return nullptr;
    }
    DevicePartPtr device = asDevice(readPart(part));
    notes << Tr::tr("%1: The %2 %3, %4 U high, with %Ln port(s).", nullptr, device->slotCount())
                 .arg(fileName, toDisplayString(device->kind).toLower(), device->id,
                      QString::number(device->rackUnits));
    return device;
}

} // namespace railyard
