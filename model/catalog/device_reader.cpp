#include "model/catalog/part_fields.h"
#include "model/catalog/part_reader.h"

namespace railyard::fields {
namespace {

constexpr int maxCages = 4096;

ModeOption readModeOption(const Yaml &node, const CageType &type)
{
    const bool isDetailed = node.kind() == Yaml::Kind::Map;
    const Yaml &text = isDetailed ? node.at("mode") : node;
    const Mode mode = readMode(text);
    if (mode.ports.back().endLane() > type.lanes)
        text.throwParseError(Tr::tr("The mode %1 needs more lanes than the cage has.").arg(text.text()));
    if (!isDetailed)
        return {mode, type.protocols};
    node.checkAllowedKeys({"mode", "protocols", "odd-cages-only", "disables-next-cage", "needs-split-profile"});
    return {mode, readProtocols(node, type.protocols), node.boolAt("odd-cages-only"), node.boolAt("disables-next-cage"),
            node.boolAt("needs-split-profile")};
}

CageType readCageType(const Yaml &group, const DevicePart &part)
{
    CageType type{.shell = readShell(group.at("shell")),
                  .lanes = group.at("lanes").toInteger(1, 16),
                  .protocols = readProtocols(group, part.protocols),
                  .allowsMixedPorts = group.boolAt("mixed-ports")};
    if (const Yaml *network = group.find("network"))
        type.network = network->toEnum(networkNames);
    for (const Yaml &mode : group.at("modes").list())
        type.modes.push_back(readModeOption(mode, type));
    if (type.modes.empty())
        group.at("modes").throwParseError(Tr::tr("A cage needs at least one mode."));
    if (const Yaml *names = group.find("port-names"))
        for (const QString &count : names->keys()) {
            if (count != "other" && count.toInt() < 1)
                names->throwParseError(Tr::tr("\"%1\" is neither a port count nor \"other\".").arg(count));
            type.portNames[count.toInt()] = names->at(count).text();
        }
    return type;
}

/// Returns entry `index` of the per-cage list under `key`; null if the group has no such list.
const Yaml *findCageEntry(const Yaml &group, const QString &key, int index, int count)
{
    const Yaml *list = group.find(key);
    if (list && std::ssize(list->list()) != count)
        list->throwParseError(Tr::tr("\"%1\" needs one entry for each cage.").arg(key));
    return list ? &list->list()[index] : nullptr;
}

void readCageGroup(const Yaml &group, DevicePart &part)
{
    group.checkAllowedKeys({"count", "first", "label", "shell", "lanes", "modes", "mixed-ports", "network", "protocols",
                            "port-names", "max-watts", "high-power", "gpus", "host-names"});
    const auto type = std::make_shared<const CageType>(readCageType(group, part));
    const int count = group.at("count").toInteger(1, maxCages - part.slotCount());
    const int first = int(group.numberOr("first", 0, maxCages, 1));
    for (int index = 0; index < count; ++index) {
        Cage cage{.type = type, .number = first + index};
        cage.label = group.textOr("label", "{cage}").replace("{cage}", QString::number(cage.number));
        if (const Yaml *limit = group.find("max-watts"))
            cage.maxWatts = Watts{limit->toNumber(0, 100)};
        if (const Yaml *highPower = group.find("high-power");
            highPower && index % highPower->at("every").toInteger(1, maxCages) == 0)
            cage.maxWatts = Watts{highPower->at("max-watts").toNumber(0, 100)};
        if (const Yaml *gpus = findCageEntry(group, "gpus", index, count))
            for (const Yaml &gpu : gpus->list())
                cage.gpus.push_back(gpu.toInteger(0, part.server.gpuCount - 1));
        if (const Yaml *names = findCageEntry(group, "host-names", index, count))
            cage.hostNames = names->toStringList();
        part.cages.push_back(std::move(cage));
    }
}

void fitAdapters(const Yaml &definition, DevicePart &server)
{
    const auto adapter = std::make_shared<const DevicePart>(readDevice(definition));
    if (adapter->kind != PartKind::Adapter || adapter->slotCount() * server.server.gpuCount > maxCages)
        definition.throwParseError(Tr::tr("%1 is not a NIC that can be installed in a server.").arg(adapter->id));
    server.server.fittedAdapter = adapter;
    if (!server.qualifiedModules)
        server.qualifiedModules = adapter->qualifiedModules;
    server.supportsLpo |= adapter->supportsLpo;
    for (int gpu = 0; gpu < server.server.gpuCount; ++gpu)
        for (Cage cage : adapter->cages) {
            const QString slot = QString("NIC%1").arg(gpu);
            cage.label = adapter->slotCount() == 1 ? slot : slot + '-' + cage.label;
            cage.gpus = {gpu};
            server.cages.push_back(std::move(cage));
        }
}

void readServer(const Yaml &definition, DevicePart &part)
{
    part.server = {.gpuCount = definition.at("gpus").toInteger(0, 1024),
                   .nvlinkRate = definition.numberOr("nvlink-ring-gbs", 0, 1e6, 0) * 1e9,
                   .nvlinkSpansRack = definition.boolAt("nvlink-spans-rack"),
                   .serversPerUnit = int(definition.numberOr("unit", 1, 1024, 1)),
                   .leavesPerPod = int(definition.numberOr("leaves-per-pod", 1, 1024, 0)),
                   .builtInAdapter = definition.textOr("built-in-adapter")};
    if (const Yaml *role = definition.find("role"))
        part.server.role = role->toEnum(hostRoleNames);
    if (const Yaml *adapter = definition.find("adapter"))
        fitAdapters(*adapter, part);
}

void readPanel(const Yaml &definition, DevicePart &part)
{
    static const EnumNames<Keying> keyings{{Keying::Opposed, "key-opposed"}, {Keying::Aligned, "key-aligned"}};
    part.panelPositions = definition.at("positions").toInteger(1, maxCages);
    PanelUnit &unit = part.panelUnit;
    unit.mpoLoss = {definition.at("mpo-loss-db").toNumber(0, 10)};
    unit.lcLoss = {definition.at("lc-loss-db").toNumber(0, 10)};
    if (const Yaml *coupler = definition.find("coupler")) {
        unit.keying = coupler->toEnum(keyings);
        if (const Yaml *ferrule = definition.find("ferrule"))
            unit.ferrule = ferrule->toEnum(ferruleNames);
        return;
    }
    std::vector<int> positions;
    for (const Yaml &receptacle : definition.at("receptacles").list()) {
        unit.receptacles.push_back(readConnector(receptacle));
        positions.push_back(getPositionCount(unit.receptacles.back().ferrule));
    }
    if (positions.size() < 2 || positions.size() > 32)
        definition.at("receptacles").throwParseError(Tr::tr("A cassette must have 2 to 32 receptacles."));
    unit.wiring = readWiring(definition.at("map"), positions);
    unit.fibre = definition.at("fibre").toEnum(fibreNames);
}

void readQualification(const Yaml &definition, DevicePart &part)
{
    part.supportsLpo = definition.boolAt("takes-lpo");
    if (!definition.find("qualified"))
        return;
    part.qualifiedModules.emplace();
    for (const Yaml &entry : definition.listAt("qualified")) {
        const QStringList tokens = entry.text().simplified().split(' ');
        (*part.qualifiedModules)[tokens[0].toLower()] += tokens.mid(1);
    }
}

QStringList getDeviceKeys(PartKind kind)
{
    if (kind == PartKind::Panel)
        return {"rack-units", "positions", "coupler",     "ferrule",   "receptacles",
                "map",        "fibre",     "mpo-loss-db", "lc-loss-db"};
    const QStringList poweredKeys{"rack-units", "watts", "cages", "qualified", "takes-lpo"};
    if (kind == PartKind::Server)
        return poweredKeys + QStringList{"gpus",           "nvlink-ring-gbs",  "nvlink-spans-rack", "unit",
                                         "leaves-per-pod", "built-in-adapter", "adapter",           "role"};
    const QStringList orderableKeys = poweredKeys + QStringList{"order-numbers"};
    return kind == PartKind::Switch
               ? orderableKeys + QStringList{"max-ports", "switches-per-box", "buffer-mb", "subnet-manager-nodes"}
               : orderableKeys;
}

} // namespace

DevicePart readDevice(const Yaml &definition)
{
    DevicePart part;
    readCommonFields(definition, getDeviceKeys(definition.at("kind").toEnum(partKindNames)), part);
    part.rackUnits = int(definition.numberOr("rack-units", 0, 60, 1));
    if (part.isPanel()) {
        readPanel(definition, part);
        return part;
    }
    part.watts = {definition.numberOr("watts", 0, 1e6, 0)};
    part.maxPorts = int(definition.numberOr("max-ports", 1, 1e5, 0));
    part.switchesPerBox = int(definition.numberOr("switches-per-box", 1, 16, 1));
    part.buffer = {std::llround(definition.numberOr("buffer-mb", 0, 1e6, 0) * 1e6)};
    part.subnetManagerNodes = int(definition.numberOr("subnet-manager-nodes", 0, 1e6, 0));
    for (const Yaml &number : definition.listAt("order-numbers"))
        if (number.text().trimmed().isEmpty())
            number.throwParseError(Tr::tr("An ordering part number cannot be empty."));
    readQualification(definition, part);
    if (part.kind == PartKind::Server)
        readServer(definition, part);
    for (const Yaml &group : definition.listAt("cages"))
        readCageGroup(group, part);
    if (part.cages.empty())
        definition.throwParseError(Tr::tr("%1 has no cages.").arg(part.id));
    return part;
}

} // namespace railyard::fields
