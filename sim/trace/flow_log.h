#pragma once

#include "sim/trace/link_log.h"

namespace railyard::sim {

/// Approximate maximum number of flows in a trace.
inline constexpr std::size_t maxTracedFlows = 4096;

/// Records the rates and bottlenecks of selected connections.
class FlowLog {
public:
    /// A connection that an engine's flow carries.
    struct Connection {
        int tag = 0; ///< Tag of the engine's flow. Several connections may share a tag.
        FlowId flow{};
        std::span<const ResourceUse> uses;
        double share = 1;     ///< Bytes of the connection per byte of the engine's flow.
        bool isPaced = false; ///< The cap was precomputed; `limit` is the link that determined it, if any.
        std::optional<ResourceId> limit;
    };

    explicit FlowLog(const LinkLog &links) : m_links(links) {}

    /// Returns false once long paths or frequent reroutes have used up the memory budget.
    bool hasCapacity() const { return m_flows.size() < 2 * maxTracedFlows && m_pathLinkCount < 1'000'000; }
    /// `flow` must have its name, source and destination set.
    void openFlow(TracedFlow flow, const Connection &connection, double now);
    void closeFlow(int tag, double now);
    void closeAll(double now);
    /// Call from an Engine::Observer, after LinkLog::observe().
    void observe(double from, double to, const MaxMinSolver &solver);
    std::vector<TracedFlow> takeFlows() { return std::move(m_flows); }

private:
    struct OpenEntry {
        std::size_t index = 0;
        Connection connection;
        std::vector<ResourceUse> uses;
        TimeSeries rates; ///< Stored in LinkState::load, in bytes per second.
        std::map<ResourceId, double> timeByBottleneck;
    };

    std::optional<ResourceId> findLimitingResource(const OpenEntry &openEntry, const MaxMinSolver &solver) const;
    void finalizeFlow(const OpenEntry &openEntry, double now);

    const LinkLog &m_links;
    std::vector<TracedFlow> m_flows;
    std::multimap<int, OpenEntry> m_openEntries;
    std::size_t m_pathLinkCount = 0;
};

} // namespace railyard::sim
