// Modules and cables: the parts that go between two cages.
#include "model/catalog/part_fields.h"

namespace railyard::fields {
namespace {

constexpr double maxLengthMetres = 2e6;

void readReach(const Yaml &definition, ModulePart &part)
{
    const Yaml &reach = definition.at("reach");
    for (const QString &name : reach.keys()) {
        const std::optional<Fibre> grade = fibreNames.find(name);
        if (!grade)
            reach.throwParseError(Tr::tr("\"%1\" is not one of: %2.").arg(name, fibreNames.joinNames()));
        part.reach[*grade] = metres(reach.at(name).toNumber(0, maxLengthMetres));
        part.lossBudget[*grade] = {definition.at("loss-db").at(name).toNumber(0, 100)};
    }
    if (part.reach.empty())
        reach.throwParseError(Tr::tr("Specify the reach for at least one fibre grade."));
}

/// Reads the ends into `part` and returns the number of positions on each end.
std::vector<int> readEnds(const Yaml &ends, CablePart &part)
{
    std::vector<int> positions;
    for (const Yaml &end : ends.list()) {
        if (part.isFibre()) {
            part.connectors.push_back(readConnector(end));
            positions.push_back(getPositionCount(part.connectors.back().ferrule));
            continue;
        }
        end.checkAllowedKeys({"count", "shell", "lanes", "lane-rates", "port-widths", "uniform-ports", "watts"});
        const auto count = std::size_t(end.numberOr("count", 1, 16, 1));
        part.plugs.insert(part.plugs.end(), count, readPlug(end));
        positions.insert(positions.end(), count, part.plugs.back().lanes);
    }
    if (positions.size() < 2 || positions.size() > 17)
        ends.throwParseError(Tr::tr("A cable must have 2 to 17 ends."));
    return positions;
}

void readStock(const Yaml &lengths, CablePart &part)
{
    for (const Yaml &entry : lengths.list()) {
        const bool hasPartNumber = entry.kind() == Yaml::Kind::Map;
        part.stock.push_back({metres((hasPartNumber ? entry.at("metres") : entry).toNumber(0.01, maxLengthMetres)),
                              hasPartNumber ? entry.at("number").text() : QString()});
    }
    if (part.stock.empty())
        lengths.throwParseError(Tr::tr("Specify at least one length."));
    std::ranges::sort(part.stock, {}, &StockLength::length);
}

} // namespace

ModulePart readModule(const Yaml &definition)
{
    ModulePart part;
    readCommonFields(definition,
                     {"shell", "lanes", "lane-rates", "port-widths", "uniform-ports", "watts", "media-lanes",
                      "wavelengths", "light", "connectors", "connector", "reach", "loss-db", "lpo"},
                     part);
    part.plug = readPlug(definition);
    part.mediaLanes = int(definition.numberOr("media-lanes", 1, 16, part.plug.lanes));
    part.wavelengths = int(definition.numberOr("wavelengths", 1, 16, 1));
    part.connectorCount = int(definition.numberOr("connectors", 1, 8, 1));
    part.connector = readConnector(definition.at("connector"));
    part.opticalInterface = definition.at("light").text();
    part.isLinear = definition.boolAt("lpo");
    if (part.mediaLanes % (part.connectorCount * part.wavelengths) != 0 ||
        2 * part.lanesPerConnector() / part.wavelengths > getPositionCount(part.connector.ferrule))
        definition.at("connector")
            .throwParseError(Tr::tr("The media lanes do not divide evenly over these connectors' fibres."));
    readReach(definition, part);
    return part;
}

CablePart readCable(const Yaml &definition)
{
    CablePart part;
    readCommonFields(definition,
                     {"medium", "ends", "map", "fibre", "loss-db-per-km", "channel-reach", "lengths", "made-to-length",
                      "number", "price-per-metre", "doubtful-protocol", "qualified-hosts", "subunits"},
                     part);
    part.medium = definition.at("medium").toEnum(mediumNames);
    part.wiring = readWiring(definition.at("map"), readEnds(definition.at("ends"), part));
    if (part.isFibre()) {
        part.fibre = definition.at("fibre").toEnum(fibreNames);
        part.lossPerKm = definition.at("loss-db-per-km").toNumber(0, 100);
    }
    if (const Yaml *reach = definition.find("channel-reach"))
        part.channelReach = metres(reach->toNumber(0, maxLengthMetres));
    readStock(definition.at("lengths"), part);
    if (const Yaml *subunits = definition.find("subunits"))
        part.subunitCount = subunits->toInteger(1, part.isSplitter() ? 1 : 144);
    part.madeToLength = definition.boolAt("made-to-length");
    part.numberPattern = definition.textOr("number", part.id + "/{metres}");
    part.pricePerMetre = {definition.numberOr("price-per-metre", 0, 1e6, 0)};
    if (const Yaml *unconfirmed = definition.find("doubtful-protocol"))
        part.unconfirmedProtocol = unconfirmed->toEnum(protocolNames);
    if (const Yaml *hosts = definition.find("qualified-hosts"))
        part.qualifiedHosts = hosts->toStringList();
    return part;
}

} // namespace railyard::fields
