#include "model/generator/clos.h"

namespace railyard {
namespace {

class PlaneBuilder {
public:
    PlaneBuilder(Plan &plan, const PodShape &shape, int plane, const QString &prefix, Clos &clos, RequiredLinks &links)
        : m_plan(plan), m_shape(shape), m_plane(plane), m_clos(clos), m_links(links),
          m_prefix(shape.planeCount > 1 ? prefix + QString("p%1-").arg(plane + 1) : prefix)
    {
    }

    Clos::Plane build(const std::vector<DeviceId> &hosts)
    {
        Clos::Plane plane{addSwitches("leaf", m_shape.unitCount * m_shape.leavesPerUnit, Tier::Leaf)};
        wireHosts(hosts, plane.leaves);

        // A pod takes the leaves of one rail before those of the next, so that rail traffic stays out of the cores.
        std::vector<PortAllocator> uplinks;
        for (int index = 0; index < std::ssize(plane.leaves); ++index) {
            const int leaf = m_shape.podCount() > 1
                                 ? index % m_shape.unitCount * m_shape.leavesPerUnit + index / m_shape.unitCount
                                 : index;
            uplinks.push_back(makeUplinkAllocator(plane.leaves[leaf].device, m_shape.uplinksPerLeaf));
        }
        for (const PortAllocator &leaf :
             addSwitches("storage-leaf", m_plane == 0 ? m_shape.extra.storageLeafCount : 0, Tier::Leaf)) {
            plane.leaves.push_back(leaf);
            uplinks.push_back(makeUplinkAllocator(leaf.device, m_shape.uplinksPerLeaf));
        }
        plane.spines = addSwitches("spine", m_shape.spineCount(), Tier::Spine);
        for (int pod = 0; pod < m_shape.podCount(); ++pod)
            meshSwitches(m_plan, sliceAllocators(uplinks, pod, m_shape.leavesPerPod), m_shape.uplinksPerLeaf,
                         sliceAllocators(plane.spines, pod, m_shape.spinesPerPod), m_shape.fabric.modes,
                         m_links.leafSpine);
        addCores(plane.spines);
        return plane;
    }

private:
    static std::span<PortAllocator> sliceAllocators(std::span<PortAllocator> allocators, std::size_t index,
                                                    std::size_t size)
    {
        allocators = allocators.subspan(std::min(allocators.size(), index * size));
        return allocators.first(std::min(size, allocators.size()));
    }

    std::vector<PortAllocator> addSwitches(const QString &stem, int count, Tier tier)
    {
        std::vector<PortAllocator> switches;
        for (int index = 0; index < count; ++index) {
            switches.push_back({addNumberedDevice(m_plan, m_prefix + stem, index, count, m_shape.switchPart, tier)});
            if (tier != Tier::Leaf)
                m_clos.upperSwitches.push_back(switches.back().device);
        }
        return switches;
    }

    PortAllocator makeUplinkAllocator(DeviceId device, int count) const
    {
        return {device, m_shape.firstUplinkCage(count)};
    }

    void wireHosts(const std::vector<DeviceId> &hosts, std::vector<PortAllocator> &leaves)
    {
        for (int index = 0; index < std::ssize(hosts); ++index) {
            const int firstCage = findFirstCage(*m_plan.devices()[hosts[index]].part, m_shape.network);
            for (const ServerPort &port : m_shape.hostPorts) {
                if (port.plane != m_plane)
                    continue;
                const PortRef hostPort{hosts[index], firstCage + port.cage, port.port};
                const int leaf =
                    index / m_shape.serversPerUnit * m_shape.leavesPerUnit + port.rail % m_shape.leavesPerUnit;
                setMode(m_plan, hostPort.cageRef(), m_shape.hostLink.modes.a);
                m_links.hostLeaf.push_back({hostPort, leaves[leaf].allocatePort(m_plan, m_shape.hostLink.modes.b)});
            }
        }
    }

    void addCores(const std::vector<PortAllocator> &spines)
    {
        std::vector<PortAllocator> cores = addSwitches("core", m_shape.coreCount(), Tier::Core);
        for (int group = 0; !cores.empty() && group < m_shape.spinesPerPod; ++group) {
            std::vector<PortAllocator> groupSpines;
            groupSpines.reserve(std::size_t(m_shape.podCount()));
            for (int pod = 0; pod < m_shape.podCount(); ++pod)
                groupSpines.push_back(
                    makeUplinkAllocator(spines[pod * m_shape.spinesPerPod + group].device, m_shape.uplinksPerSpine));
            meshSwitches(m_plan, groupSpines, m_shape.uplinksPerSpine,
                         sliceAllocators(cores, group, m_shape.coresPerGroup), m_shape.fabric.modes, m_links.spineCore);
        }
    }

    Plan &m_plan;
    const PodShape &m_shape;
    int m_plane;
    Clos &m_clos;
    RequiredLinks &m_links;
    QString m_prefix;
};

} // namespace

PortRef PortAllocator::allocatePort(Plan &plan, const Mode &mode)
{
    const PortRef port{device, firstCage + allocatedCount / mode.portCount(), allocatedCount % mode.portCount()};
    ++allocatedCount;
    setMode(plan, port.cageRef(), mode);
    return port;
}

Clos buildClos(Plan &plan, const PodShape &shape, const std::vector<DeviceId> &hosts, const QString &prefix,
               RequiredLinks &links)
{
    Clos clos;
    for (int plane = 0; plane < shape.planeCount; ++plane)
        clos.planes.push_back(PlaneBuilder(plan, shape, plane, prefix, clos, links).build(hosts));
    return clos;
}

void meshSwitches(Plan &plan, std::span<PortAllocator> lower, int linksPerSwitch, std::span<PortAllocator> upper,
                  const ModePair &modes, std::vector<PortPair> &links)
{
    const int count = int(upper.size());
    int firstWithExtra = 0;
    for (PortAllocator &ports : lower) {
        for (int index = 0; index < count; ++index) {
            const bool hasExtra = (index - firstWithExtra + count) % count < linksPerSwitch % count;
            for (int link = 0; link < linksPerSwitch / count + int(hasExtra); ++link)
                links.push_back({ports.allocatePort(plan, modes.a), upper[index].allocatePort(plan, modes.b)});
        }
        firstWithExtra = (firstWithExtra + linksPerSwitch) % count;
    }
}

int findFirstCage(const DevicePart &part, Network network)
{
    const auto found =
        std::ranges::find_if(part.cages, [&](const Cage &cage) { return cage.type->network == network; });
    return found == part.cages.end() ? -1 : int(found - part.cages.begin());
}

} // namespace railyard
