#include "model/generator/pod_options.h"

namespace railyard {
namespace {

using ValidationError = std::optional<QString>;
constexpr int maxOptionCount = 2'000'000'000;

PodOption makeTextOption(const QString &name, const QString &help, QString PodRequest::*field)
{
    return {name, "ID", help,
            [field](PodRequest &request, const QString &token) { return request.*field = token, ValidationError(); },
            [field](const PodRequest &request) { return request.*field; }};
}

PodOption makeCountOption(const QString &name, const QString &help, int PodRequest::*field,
                          int maxValue = maxOptionCount)
{
    return {name, "N", help,
            [field, maxValue](PodRequest &request, const QString &token) -> ValidationError {
                request.*field = token.toInt();
                return request.*field >= 1 && request.*field <= maxValue
                           ? ValidationError()
                           : Tr::tr("an integer from 1 to %1").arg(maxValue);
            },
            [field](const PodRequest &request) { return QString::number(request.*field); }};
}

PodOption makeNumberOption(const QString &name, const QString &valueName, const QString &help,
                           std::pair<double, double> range, double (*get)(const PodRequest &),
                           void (*set)(PodRequest &, double))
{
    return {name, valueName, help,
            [set, range](PodRequest &request, const QString &token) -> ValidationError {
                const double value = (token.endsWith(":1") ? token.chopped(2) : token).toDouble();
                if (!(value >= range.first && value <= range.second))
                    return Tr::tr("a number from %1 to %2")
                        .arg(toCanonicalString(range.first), toCanonicalString(range.second));
                return set(request, value), std::nullopt;
            },
            [get](const PodRequest &request) { return toCanonicalString(get(request)); }};
}

template <typename Value>
PodOption makeEnumOption(const QString &name, const QString &help, Value PodRequest::*field,
                         const EnumNames<Value> &names)
{
    return {name, "KIND", help,
            [field, &names](PodRequest &request, const QString &token) -> ValidationError {
                const std::optional<Value> value = names.find(token);
                request.*field = value.value_or(Value{});
                return value ? ValidationError() : names.joinNames();
            },
            [field, &names](const PodRequest &request) { return names(request.*field); }};
}

PodOption makeFlagOption(const QString &name, const QString &help, bool PodRequest::*field)
{
    return {name,
            {},
            help,
            [field](PodRequest &request, const QString &) { return request.*field = true, ValidationError(); },
            [field](const PodRequest &request) { return request.*field ? "yes" : ""; }};
}

void addConstraintOptions(std::vector<PodOption> &options, const QString &tier, PartConstraints PodRequest::*field)
{
    options.push_back(
        {tier + "-media", "LIST",
         Tr::tr("Media allowed in this tier, comma-separated: fibre (transceivers and patch cords), dac, acc, aoc."),
         [field](PodRequest &request, const QString &token) -> ValidationError {
             for (const QString &name : token.split(',')) {
                 const std::optional<Medium> medium = mediumNames.find(name.trimmed());
                 if (!medium)
                     return mediumNames.joinNames();
                 (request.*field).media.insert(*medium);
             }
             return std::nullopt;
         },
         [field](const PodRequest &request) {
             QStringList names;
             for (const Medium medium : (request.*field).media)
                 names << mediumNames(medium);
             return names.join(',');
         }});
    options.push_back(
        {tier + "-supplier", "NAME",
         Tr::tr("Transceiver supplier for this tier: a vendor, \"generic\", or \"any\" for the cheapest."),
         [field](PodRequest &request, const QString &token) {
             return (request.*field).supplier = token, ValidationError();
         },
         [field](const PodRequest &request) { return (request.*field).supplier; }});
    options.push_back(
        {tier + "-lengths", "LIST", Tr::tr("Stock cable lengths for this tier in metres, comma-separated."),
         [field](PodRequest &request, const QString &token) -> ValidationError {
             const auto lengths = parseLengths(token);
             (request.*field).lengths = lengths.value_or(std::vector<Millimetres>());
             return lengths ? ValidationError() : Tr::tr("comma-separated lengths in metres, such as 3,5,10");
         },
         [field](const PodRequest &request) {
             QStringList lengths;
             for (const Millimetres length : (request.*field).lengths)
                 lengths << toCanonicalString(toMetres(length));
             return lengths.join(',');
         }});
}

std::vector<PodOption> listPodOptions()
{
    std::vector<PodOption> options{
        makeTextOption("server", Tr::tr("Server part id."), &PodRequest::server),
        makeCountOption("servers", Tr::tr("Number of servers or NVL72 trays."), &PodRequest::serverCount),
        makeTextOption("switch", Tr::tr("Switch part id."), &PodRequest::switchModel),
        makeTextOption("nic", Tr::tr("NIC, for a server with PCIe slots."), &PodRequest::adapter),
        makeEnumOption("topology", Tr::tr("rail (the default), tor or rail-only."), &PodRequest::topology,
                       podTopologyNames),
        makeNumberOption(
            "oversubscription", "R", Tr::tr("Leaf downlink-to-uplink bandwidth ratio. Default: 1."), {0.25, 64},
            [](const PodRequest &request) { return request.oversubscription; },
            [](PodRequest &request, double ratio) { request.oversubscription = ratio; }),
        makeCountOption("tiers", Tr::tr("1, 2 or 3. Default: the fewest tiers that support the servers."),
                        &PodRequest::tierCount, 3),
        makeCountOption("spines", Tr::tr("Total number of spines across all planes."), &PodRequest::spineCount),
        makeCountOption("planes", Tr::tr("Number of planes. Default: one per GPU port."), &PodRequest::planeCount, 16),
        makeCountOption("servers-per-leaf", Tr::tr("Servers per leaf."), &PodRequest::serversPerLeaf),
        makeCountOption("nics-per-server", Tr::tr("NICs to cable per server; 1 for an inference pod."),
                        &PodRequest::adaptersPerServer),
        makeCountOption("final-servers",
                        Tr::tr("Servers at full build-out. The fabric is sized for this number, and the remaining "
                               "servers are added as phase 2."),
                        &PodRequest::finalServerCount),
        makeEnumOption("storage", Tr::tr("none (the default), separate, or converged on Ethernet."),
                       &PodRequest::storage, podStorageNames),
        makeTextOption("storage-switch",
                       Tr::tr("Switch for a separate storage network, if different from the compute switch."),
                       &PodRequest::storageSwitch),
        makeCountOption("storage-nodes", Tr::tr("Number of storage nodes. Default: one per 8 servers."),
                        &PodRequest::storageNodeCount, 4096),
        makeFlagOption("management", Tr::tr("Add a management network for the hosts' BMC ports."),
                       &PodRequest::hasManagement),
        makeFlagOption("ufm", Tr::tr("Add two UFM hosts to each InfiniBand plane."), &PodRequest::hasFabricManagers),
        makeNumberOption(
            "second-hall", "METRES", Tr::tr("Place half of the servers in a second hall or site at this distance."),
            {1, 1e6}, [](const PodRequest &request) { return toMetres(request.secondHallDistance); },
            [](PodRequest &request, double distance) { request.secondHallDistance = metres(distance); }),
        makeCountOption("hall-links", Tr::tr("Inter-hall links per plane. Default: 16."), &PodRequest::hallLinkCount,
                        1024),
        makeNumberOption(
            "rack-kw", "KW", Tr::tr("Power limit per rack. Default: 45."), {1, 1000},
            [](const PodRequest &request) { return request.rackPower.value / 1000; },
            [](PodRequest &request, double kilowatts) { request.rackPower = {kilowatts * 1000}; }),
        makeEnumOption("cabling", Tr::tr("direct (the default), structured-uplinks or structured."),
                       &PodRequest::cabling, podCablingNames)};
    addConstraintOptions(options, "edge", &PodRequest::hostLinkConstraints);
    addConstraintOptions(options, "spine", &PodRequest::spineLinkConstraints);
    addConstraintOptions(options, "core", &PodRequest::coreLinkConstraints);
    return options;
}

} // namespace

const std::vector<PodOption> &getPodOptions()
{
    static const std::vector<PodOption> options = listPodOptions();
    return options;
}

Result<PodRequest> parsePodRequest(const PodOptionValues &values)
{
    PodRequest request;
    for (const PodOption &option : getPodOptions())
        if (const auto entry = values.find(option.name); entry != values.end())
            if (const ValidationError expectedFormat = option.read(request, entry->second))
                return makeError(Tr::tr("Invalid value \"%2\" for --%1. Expected: %3.")
                                     .arg(option.name, entry->second, *expectedFormat));
    const auto checkPrerequisite = [&](const char *option, bool isMet, const char *requiredOption) {
        return values.contains(option) && !isMet
                   ? Tr::tr("--%1 has no effect without --%2.").arg(option, requiredOption)
                   : QString();
    };
    for (const QString &error :
         {checkPrerequisite("storage-nodes", request.storage != PodStorage::None, "storage"),
          checkPrerequisite("storage-switch", request.storage == PodStorage::Separate, "storage separate"),
          checkPrerequisite("hall-links", request.secondHallDistance > Millimetres{}, "second-hall")})
        if (!error.isEmpty())
            return makeError(error);
    return request;
}

PodOptionValues toOptionValues(const PodRequest &request)
{
    PodOptionValues values;
    for (const PodOption &option : getPodOptions())
        if (option.write(request) != option.write({}))
            values[option.name] = option.write(request);
    return values;
}

std::optional<std::vector<Millimetres>> parseLengths(const QString &text)
{
    std::vector<Millimetres> lengths;
    for (const QString &token : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        if (const double length = token.toDouble(); !(length >= 0.01 && length <= 1e6))
            return std::nullopt;
        lengths.push_back(metres(token.toDouble()));
    }
    std::ranges::sort(lengths);
    return lengths;
}

} // namespace railyard
