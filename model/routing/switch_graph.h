#pragma once

#include "model/core/id_vector.h"
#include "model/core/units.h"

namespace railyard {

enum class SwitchId : std::uint32_t {};
/// A host's port on a switch: what a forwarding table has an entry for.
enum class HostPortId : std::uint32_t {};
/// One direction of a link between switches: link i has the arcs 2i (from a to b) and 2i + 1.
enum class ArcId : std::uint32_t {};

struct SwitchLink {
    SwitchId a{};
    SwitchId b{};
    Mbps rate;
};

/// The parallel arcs from one switch to one neighbour.
struct ParallelLinkGroup {
    SwitchId to{};
    Mbps rate; ///< Total rate of all arcs.
    std::vector<ArcId> arcs;
};

/// The input to routing: the switches, their up links and the host attachment points.
class SwitchGraph {
public:
    SwitchGraph() = default;
    /// The host ports of each switch come in the order of its own ports.
    SwitchGraph(std::size_t switchCount, std::vector<SwitchLink> links, IdVector<HostPortId, SwitchId> leafByPort);

    std::size_t switchCount() const { return m_linkGroups.size(); }
    std::vector<SwitchId> switches() const { return m_linkGroups.ids(); }
    const std::vector<SwitchLink> &links() const { return m_links; }
    /// Ordered by neighbour.
    const std::vector<ParallelLinkGroup> &linkGroups(SwitchId from) const { return m_linkGroups[from]; }
    std::size_t countArcs(SwitchId from) const;

    const SwitchLink &link(ArcId arc) const { return m_links[std::size_t(arc) / 2]; }
    SwitchId head(ArcId arc) const { return std::size_t(arc) % 2 == 0 ? link(arc).b : link(arc).a; }
    SwitchId tail(ArcId arc) const { return head(reverseArc(arc)); }
    static ArcId reverseArc(ArcId arc) { return ArcId(std::size_t(arc) ^ 1); }

    std::size_t hostPortCount() const { return m_leafByPort.size(); }
    SwitchId getLeaf(HostPortId port) const { return m_leafByPort[port]; }
    const std::vector<HostPortId> &hostPorts(SwitchId leaf) const { return m_hostPorts[leaf]; }
    bool isLeaf(SwitchId id) const { return !hostPorts(id).empty(); }

    /// Returns the representative switch of the connected component that contains `id`.
    SwitchId connectedComponent(SwitchId id) const { return m_components[id]; }

private:
    void findConnectedComponents();

    std::vector<SwitchLink> m_links;
    IdVector<HostPortId, SwitchId> m_leafByPort;
    IdVector<SwitchId, std::vector<ParallelLinkGroup>> m_linkGroups;
    IdVector<SwitchId, std::vector<HostPortId>> m_hostPorts;
    IdVector<SwitchId, SwitchId> m_components;
};

} // namespace railyard
