#pragma once

#include "model/routing/quotient_graph.h"
#include "sim/engine/max_min_solver.h"
#include "sim/network/transport.h"

namespace railyard::sim {

/// The protections that a flow lacks because a port on its path is misconfigured.
struct QosMismatch {
    bool lacksPfc = false;
    bool lacksEcn = false;

    QosMismatch &operator|=(QosMismatch other)
    {
        lacksPfc |= other.lacksPfc;
        lacksEcn |= other.lacksEcn;
        return *this;
    }
    auto operator<=>(const QosMismatch &) const = default;
};

/// The transport's settings for one direction of a link, with the ports' overrides applied.
struct LinkRules {
    EcnProfile ecnProfile;
    Bytes bufferLimit; ///< Bytes that the receiver buffers before it pauses the sender or, without flow control, drops.
    Bytes hostPayload;
    Bytes maxPayload;
    QosMismatch qosMismatch;
};

/// A cluster under one transport, as the engine's numbered resources: first the arcs between switches, then both
/// directions of each host port, then the NVLink of each domain. Resources 2n and 2n + 1 are the two directions of one
/// link. With packet spraying, links that always carry equal loads are merged. The cluster must outlive this object.
class Resources {
public:
    enum class Kind : std::uint8_t { SwitchLink, HostLink, Nvlink };
    enum class Limit : std::uint8_t { Line, Credits, Pcie };
    struct Properties {
        double lineRate = 0; ///< Payload bytes per second on a saturated link.
        double capacity = 0; ///< The usable part of lineRate.
        double latency = 0;  ///< Seconds, with the switch or adapter at its far end.
        int linkCount = 0;
        Limit limit = Limit::Line;
        SettingsId settings{}; ///< For merged links, the settings of any link with overrides.
    };

    /// `adapterEfficiency` is the fraction of their line rate that adapters reach.
    Resources(const Cluster &cluster, const Transport &transport, double adapterEfficiency = 1);

    const Cluster &cluster() const { return m_cluster; }
    const Transport &transport() const { return m_transport; }
    const SwitchGraph &graph() const { return m_quotient.graph; }

    std::size_t size() const { return m_properties.size(); }
    const Properties &operator[](ResourceId id) const { return m_properties[id]; }
    /// Returns the capacities for an Engine. If an adapter ties with a downstream link, the adapter is the bottleneck
    /// and no queue forms.
    std::vector<double> capacities() const;
    const LinkRules &rules(ResourceId id) const { return m_rules[m_properties[id].settings]; }
    const LinkRules &rules(SettingsId id) const { return m_rules[id]; }
    /// Returns whether every link has the transport's default rules.
    bool isUniform() const { return m_isUniform; }
    QosMismatch computeQosMismatch(std::span<const ResourceUse> uses) const;
    Kind kind(ResourceId id) const;

    static ResourceId toResourceId(ArcId arc) { return ResourceId(arc); }
    ResourceId hostTx(HostPortId port) const { return ResourceId(m_firstHostLink + 2 * std::size_t(port)); }
    ResourceId hostRx(HostPortId port) const { return ResourceId(m_firstHostLink + 2 * std::size_t(port) + 1); }
    /// The aggregate NVLink of all GPUs of `domain`: every modelled collective loads them equally.
    ResourceId nvlink(DomainId domain) const { return ResourceId(m_firstNvlink + std::size_t(domain)); }
    HostPortId hostPort(ResourceId id) const { return HostPortId((std::size_t(id) - m_firstHostLink) / 2); }
    bool isHostTx(ResourceId id) const { return kind(id) == Kind::HostLink && std::size_t(id) % 2 == 0; }
    DomainId domain(ResourceId id) const { return DomainId(std::size_t(id) - m_firstNvlink); }
    /// Returns whether resource `id` has an egress queue in a switch.
    bool isSwitchPort(ResourceId id) const { return std::size_t(id) < m_firstNvlink && !isHostTx(id); }
    /// The switches that a link leaves and enters; unset for a host.
    std::pair<std::optional<SwitchId>, std::optional<SwitchId>> findEndSwitches(ResourceId id) const;
    /// Returns nullopt for a link that is on no shortest path.
    std::optional<ResourceId> toResourceId(DirectedLink link) const;

    /// Returns the name of a switch of graph(), which may represent several physical switches.
    QString formatName(SwitchId mergedSwitch) const;
    /// Returns a phrase that names `link` by its two switches, or by its rank for a host link.
    QString formatName(ResourceId link) const;
    /// Returns the number of physical switches that each switch of graph() represents.
    IdVector<SwitchId, int> countMergedSwitches() const;

private:
    void addRules(const LinkSettings &settings);
    void addLink(ResourceId id, const LinkProperties &link, SettingsId settings, double efficiency,
                 Seconds receiverLatency);
    void addSwitchLinks();
    void addHostLinks(double adapterEfficiency);

    const Cluster &m_cluster;
    Transport m_transport;
    QuotientGraph m_quotient;
    std::size_t m_firstHostLink;
    std::size_t m_firstNvlink;
    IdVector<ResourceId, Properties> m_properties;
    IdVector<SettingsId, LinkRules> m_rules;
    bool m_isUniform = true;
};

/// Accumulates the resource uses of one flow, with each resource listed once.
class UsageAccumulator {
public:
    explicit UsageAccumulator(const Resources &resources) : m_useIndices(resources.size()) {}

    void add(ResourceId resource, double coefficient)
    {
        std::uint32_t &useIndex = m_useIndices[resource];
        if (useIndex < m_uses.size() && m_uses[useIndex].resource == resource) {
            m_uses[useIndex].coefficient += coefficient;
        } else {
            useIndex = std::uint32_t(m_uses.size());
            m_uses.push_back({resource, coefficient});
        }
    }
    void add(std::span<const ResourceUse> uses, double factor)
    {
        for (const ResourceUse &use : uses)
            add(use.resource, use.coefficient * factor);
    }
    std::span<const ResourceUse> uses() const { return m_uses; }
    void clear() { m_uses.clear(); }

private:
    IdVector<ResourceId, std::uint32_t> m_useIndices;
    std::vector<ResourceUse> m_uses;
};

} // namespace railyard::sim
