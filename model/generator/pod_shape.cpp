#include "model/generator/pod_shape.h"

#include "model/generator/link_kinds.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

constexpr int maxGpus = 1 << 18;
constexpr int fabricManagerPorts = 4;
/// With two spines, a double failure under congestion has led to pause storms (Juniper's validated AI design).
constexpr int minEthernetSpineCount = 4;

int divideRoundingUp(std::int64_t dividend, std::int64_t divisor)
{
    return int((dividend + divisor - 1) / divisor);
}

/// Returns the smallest switch count that has enough ports and evenly divides each lower switch's uplinks.
int computeMinEvenSwitchCount(int lowerSwitchCount, int uplinksPerSwitch, int portsPerSwitch, int minCount = 1)
{
    int switchCount = std::min(
        uplinksPerSwitch,
        std::max(minCount, divideRoundingUp(std::int64_t(lowerSwitchCount) * uplinksPerSwitch, portsPerSwitch)));
    while (uplinksPerSwitch % switchCount != 0)
        ++switchCount;
    return switchCount;
}

class PodShapeSolver {
public:
    PodShapeSolver(const Catalog &catalog, const PodRequest &request, ExtraLeaves extra, Network network)
        : m_catalog(catalog), m_request(request), m_shape{.network = network, .extra = extra}
    {
    }

    Result<PodShape> run()
    {
        return resolveParts()
            .and_then([&] { return mapHostPorts(); })
            .and_then([&] { return trySingleTier() ? Result<void>() : addUpperTiers(); })
            .transform([&] { return m_shape; });
    }

private:
    Result<void> resolveParts()
    {
        const DevicePartPtr server = m_catalog.device(m_request.server);
        m_shape.switchPart = m_catalog.device(m_request.switchModel);
        if (!server || server->kind != PartKind::Server || server->server.gpuCount == 0)
            return makeError(Tr::tr("There is no GPU server \"%1\" in the catalogue.").arg(m_request.server));
        if (!m_shape.switchPart || !m_shape.switchPart->isSwitch())
            return makeError(Tr::tr("There is no switch \"%1\" in the catalogue.").arg(m_request.switchModel));
        const int maxServerCount = maxGpus / server->server.gpuCount;
        if (m_request.serverCount < 1 || m_request.serverCount > maxServerCount)
            return makeError(Tr::tr("A plan supports 1 to %1 of these servers (%2 GPUs).")
                                 .arg(toDisplayString(maxServerCount), toDisplayString(maxGpus)));
        m_shape.serverCount = m_request.serverCount;
        m_shape.server = server;
        if (m_request.adapter.isEmpty() ||
            m_request.adapter.compare(server->server.builtInAdapter, Qt::CaseInsensitive) == 0)
            return {};
        if (!server->server.fittedAdapter)
            return makeError(Tr::tr("%1 has built-in %2 NICs. Select a server with NIC slots.")
                                 .arg(getModelName(*server), server->server.builtInAdapter));
        if (m_request.adapter.compare(server->server.fittedAdapter->id, Qt::CaseInsensitive) != 0)
            m_shape.server = m_catalog.device(server->id.section('+', 0, 0) + '+' + m_request.adapter);
        if (!m_shape.server)
            return makeError(Tr::tr("There is no NIC \"%1\" in the catalogue.").arg(m_request.adapter));
        return {};
    }

    Result<void> mapHostPorts()
    {
        const std::vector<Cage> &cages = m_shape.server->cages;
        const bool isCompute = m_shape.network == Network::Compute;
        const auto first =
            std::ranges::find_if(cages, [&](const Cage &cage) { return cage.type->network == m_shape.network; });
        if (first == cages.end() || (isCompute && first->gpus.empty()))
            return makeError(
                (isCompute ? Tr::tr("No cage of %1 is assigned to a GPU.") : Tr::tr("%1 has no storage ports."))
                    .arg(getModelName(*m_shape.server)));
        const int firstCage = int(first - cages.begin());
        const Result<LinkKind> hostLinkKind = findHostLinkKind(m_catalog, m_shape.server, firstCage, m_shape.switchPart,
                                                               m_request.planeCount, m_request.hostLinkConstraints);
        if (!hostLinkKind)
            return makeError(hostLinkKind.error());
        m_shape.hostLink = *hostLinkKind;

        std::map<int, int> portCountByGpu;
        for (int cage = 0; cage < std::ssize(cages); ++cage)
            for (int port = 0; cages[cage].type == first->type && port < hostLinkKind->modes.a.portCount(); ++port)
                if (const std::optional<int> gpu =
                        isCompute ? cages[cage].findGpuOnLane(hostLinkKind->modes.a.ports[port].firstLane)
                                  : cage - firstCage)
                    m_shape.hostPorts.push_back({cage - firstCage, port, *gpu, portCountByGpu[*gpu]++});
        const int railCount =
            m_request.adaptersPerServer > 0 ? m_request.adaptersPerServer : m_shape.server->server.gpuCount;
        if (railCount > std::ssize(portCountByGpu))
            return makeError(Tr::tr("%1 has only %2 NICs.")
                                 .arg(getModelName(*m_shape.server), toDisplayString(double(portCountByGpu.size()))));
        m_shape.planeCount = m_request.planeCount > 0 ? m_request.planeCount : portCountByGpu.begin()->second;
        std::erase_if(m_shape.hostPorts,
                      [&](ServerPort port) { return port.plane >= m_shape.planeCount || port.rail >= railCount; });
        if (m_request.topology == PodTopology::RailOnly) {
            for (ServerPort &port : m_shape.hostPorts)
                port = {port.cage, port.port, 0, port.plane * railCount + port.rail};
            m_shape.planeCount *= railCount;
        }
        m_shape.leavesPerUnit = m_request.topology == PodTopology::Rail ? railCount : 1;
        return {};
    }

    int countSwitchPorts(const LinkKind &kind) const
    {
        const int ports = countFabricCages(*m_shape.switchPart) * kind.portsPerCage();
        return m_shape.switchPart->maxPorts > 0 ? std::min(ports, m_shape.switchPart->maxPorts) : ports;
    }

    bool trySingleTier()
    {
        const bool requiresUpperTier = m_request.tierCount > 1 || m_request.spineCount > 0 ||
                                       m_shape.extra.count() > 0 ||
                                       (m_request.serversPerLeaf > 0 && m_request.serversPerLeaf < m_shape.serverCount);
        if (requiresUpperTier ||
            m_shape.serverCount * m_shape.portsPerServer() + (m_request.hasFabricManagers ? fabricManagerPorts : 0) >
                countSwitchPorts(m_shape.hostLink))
            return false;
        m_shape.serversPerUnit = m_shape.serverCount;
        m_shape.unitCount = m_shape.leavesPerUnit = 1;
        return true;
    }

    int computeUplinkCount(int serverCount) const
    {
        const double downlinkGbps =
            double(serverCount) * m_shape.portsPerServer() / m_shape.leavesPerUnit * toGbps(m_shape.hostLink.speed());
        return int(std::ceil(downlinkGbps / toGbps(m_shape.fabric.speed()) / m_request.oversubscription - 1e-9));
    }

    bool canLeafHold(int serverCount) const
    {
        const int downlinkCount = serverCount * m_shape.portsPerServer() / m_shape.leavesPerUnit;
        const int uplinkCount = computeUplinkCount(serverCount);
        const int limit = m_shape.switchPart->maxPorts;
        const int downCages = divideRoundingUp(downlinkCount, m_shape.hostLink.portsPerCage());
        const int upCages = divideRoundingUp(uplinkCount, m_shape.fabric.portsPerCage());
        const int spareCageCount = countFabricCages(*m_shape.switchPart) - downCages - upCages;
        return spareCageCount >= 0 && (limit == 0 || downCages * m_shape.hostLink.portsPerCage() +
                                                             upCages * m_shape.fabric.portsPerCage() + spareCageCount <=
                                                         limit);
    }

    /// Sizes the leaves. Rail leaves serve the vendor's scalable unit, doubled while a leaf has the ports and there are
    /// more servers.
    Result<void> sizeLeaves()
    {
        int maxServerCount = 0;
        while (canLeafHold(maxServerCount + 1))
            ++maxServerCount;
        if (maxServerCount == 0)
            return makeError(
                Tr::tr("One %1 has too few ports for one server and its uplinks. Select a higher-radix switch.")
                    .arg(getModelName(*m_shape.switchPart)));
        if (m_request.serversPerLeaf > maxServerCount)
            return makeError(Tr::tr("A leaf supports at most %1 servers at this oversubscription ratio.")
                                 .arg(toDisplayString(maxServerCount)));
        int size = m_request.topology == PodTopology::TopOfRack
                       ? maxServerCount
                       : std::min(maxServerCount,
                                  m_shape.network == Network::Compute ? m_shape.server->server.serversPerUnit : 1);
        while (2 * size <= maxServerCount && size < m_shape.serverCount)
            size *= 2;
        m_shape.serversPerUnit = m_request.serversPerLeaf > 0 ? m_request.serversPerLeaf : size;
        m_shape.unitCount = divideRoundingUp(m_shape.serverCount, m_shape.serversPerUnit);
        m_shape.uplinksPerLeaf = computeUplinkCount(m_shape.serversPerUnit);
        if (m_request.spineCount == 0 && m_request.oversubscription > 1)
            roundUplinks();
        return {};
    }

    /// Rounds the uplink count up where that saves spines: a ratio such as 3:1 can give a prime count, which only as
    /// many spines would share evenly.
    void roundUplinks()
    {
        const int radix = countSwitchPorts(m_shape.fabric);
        const auto computeSpineCount = [&](int uplinkCount) {
            return computeMinEvenSwitchCount(std::min(m_shape.leafCount(), radix), uplinkCount, radix);
        };
        const int exactUplinkCount = m_shape.uplinksPerLeaf;
        const int downCages = divideRoundingUp(
            m_shape.serversPerUnit * m_shape.portsPerServer() / m_shape.leavesPerUnit, m_shape.hostLink.portsPerCage());
        for (int uplinkCount = exactUplinkCount + 1;
             uplinkCount <= exactUplinkCount + 2 && m_shape.uplinksPerLeaf == exactUplinkCount; ++uplinkCount)
            if (m_shape.firstUplinkCage(uplinkCount) >= downCages &&
                2 * computeSpineCount(uplinkCount) <= computeSpineCount(exactUplinkCount) &&
                computeSpineCount(exactUplinkCount) > minEthernetSpineCount)
                m_shape.uplinksPerLeaf = uplinkCount;
    }

    Result<void> addUpperTiers()
    {
        const int singleTierCapacity = countSwitchPorts(m_shape.hostLink) / m_shape.portsPerServer();
        if (m_request.tierCount == 1)
            return makeError(
                Tr::tr("A single tier, without spines, supports at most %1 of these servers. Use two tiers.")
                    .arg(toDisplayString(singleTierCapacity)));
        const Result<LinkKind> fabric =
            findFabricLinkKind(m_catalog, m_shape.switchPart, 0, m_shape.switchPart, m_shape.hostLink.speed());
        if (!fabric)
            return makeError(fabric.error());
        m_shape.fabric = *fabric;
        return sizeLeaves().and_then([&] {
            const int vendorPodSize = m_request.topology == PodTopology::Rail && m_shape.network == Network::Compute
                                          ? m_shape.server->server.leavesPerPod
                                          : 0;
            const bool needsCores = m_shape.leafCount() > countSwitchPorts(*fabric) ||
                                    (vendorPodSize > 0 && m_shape.unitCount > vendorPodSize);
            m_shape.tierCount = m_request.tierCount > 0 ? m_request.tierCount : needsCores ? 3 : 2;
            return m_shape.tierCount == 2 ? sizeTwoTiers() : sizeThreeTiers(vendorPodSize);
        });
    }

    int countServersUnderLeaves(std::int64_t leaves) const
    {
        return int(leaves / m_shape.leavesPerUnit * m_shape.serversPerUnit);
    }

    Result<void> sizeTwoTiers()
    {
        const int radix = countSwitchPorts(m_shape.fabric);
        if (m_shape.leafCount() > radix)
            return makeError(Tr::tr("Two tiers of %1-port switches support at most %2 of these servers. Use three "
                                    "tiers or fewer servers.")
                                 .arg(toDisplayString(radix), toDisplayString(countServersUnderLeaves(radix))));
        m_shape.leavesPerPod = m_shape.leafCount();
        const bool isEthernet = !m_shape.switchPart->protocols.infiniBand;
        return sizeSpines(radix, isEthernet ? divideRoundingUp(minEthernetSpineCount, m_shape.planeCount) : 1);
    }

    Result<void> sizeThreeTiers(int vendorPodSize)
    {
        const int radix = countSwitchPorts(m_shape.fabric);
        const int halfPortCount = countFabricCages(*m_shape.switchPart) / 2 * m_shape.fabric.portsPerCage();
        m_shape.leavesPerPod =
            std::min(vendorPodSize > 0 ? vendorPodSize : halfPortCount, std::min(halfPortCount, m_shape.leafCount()));
        if (m_shape.podCount() > radix)
            m_shape.leavesPerPod = halfPortCount;
        if (m_shape.podCount() > radix)
            return makeError(Tr::tr("Three tiers of %1-port switches support at most %2 of these servers. Use fewer "
                                    "servers or a higher-radix switch.")
                                 .arg(toDisplayString(radix),
                                      toDisplayString(countServersUnderLeaves(std::int64_t(radix) * halfPortCount))));
        return sizeSpines(halfPortCount, 1).transform([&] {
            m_shape.uplinksPerSpine =
                divideRoundingUp(m_shape.leavesPerPod * m_shape.uplinksPerLeaf, m_shape.spinesPerPod);
            m_shape.coresPerGroup = computeMinEvenSwitchCount(m_shape.podCount(), m_shape.uplinksPerSpine, radix);
        });
    }

    Result<void> sizeSpines(int downlinkPortCount, int minCount)
    {
        const int uplinkCount = m_shape.uplinksPerLeaf;
        m_shape.spinesPerPod =
            computeMinEvenSwitchCount(m_shape.leavesPerPod, uplinkCount, downlinkPortCount, minCount);
        if (m_request.spineCount == 0)
            return {};
        const int spineSetCount = m_shape.planeCount * m_shape.podCount();
        const int minSpineCount = divideRoundingUp(m_shape.leavesPerPod * uplinkCount, downlinkPortCount);
        m_shape.spinesPerPod =
            std::clamp(divideRoundingUp(m_request.spineCount, spineSetCount), minSpineCount, uplinkCount);
        const QString nearest = toDisplayString(m_shape.spinesPerPod * spineSetCount);
        if (m_request.spineCount < minSpineCount * spineSetCount)
            return makeError(Tr::tr("%1 spines have too few ports for the %2 uplinks. The nearest valid value is %3.")
                                 .arg(toDisplayString(m_request.spineCount),
                                      toDisplayString(m_shape.planeCount * m_shape.leafCount() * uplinkCount),
                                      nearest));
        if (m_request.spineCount > uplinkCount * spineSetCount)
            return makeError(
                Tr::tr("A leaf has too few uplinks (%1) to reach every spine. The nearest valid value is %2.")
                    .arg(toDisplayString(uplinkCount), nearest));
        if (m_request.spineCount % spineSetCount != 0)
            return makeError(
                Tr::tr("The spines must divide evenly over %1 planes and pods. The nearest valid value is %2.")
                    .arg(toDisplayString(spineSetCount), nearest));
        return {};
    }

    const Catalog &m_catalog;
    const PodRequest &m_request;
    PodShape m_shape;
};

} // namespace

int PodShape::firstUplinkCage(int uplinkCount) const
{
    return countFabricCages(*switchPart) - (uplinkCount > 0 ? divideRoundingUp(uplinkCount, fabric.portsPerCage()) : 0);
}

Result<PodShape> computePodShape(const Catalog &catalog, const PodRequest &request, ExtraLeaves extra, Network network)
{
    return PodShapeSolver(catalog, request, extra, network).run();
}

QString formatPodTitle(const PodShape &shape, int serverCount)
{
    // The title is saved, so it is not translated.
    return QString("%1 × %2 on %3")
        .arg(QString::number(serverCount), getModelName(*shape.server), shape.switchPart->id.toUpper());
}

int countFabricCages(const DevicePart &switchPart)
{
    return int(std::ranges::count(switchPart.cages, switchPart.cages.front().type, &Cage::type));
}

} // namespace railyard
