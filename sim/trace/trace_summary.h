#pragma once

#include "sim/trace/trace.h"

#include <map>

namespace railyard::sim {

/// The congestion or fault state of a link, in ascending order of severity.
enum class LinkCongestionState : std::uint8_t { None, Saturated, Queued, Marked, Paused, Dropping, Faulty };

/// Returns the fraction of the link's buffer that its queue occupies, at most 1.
float computeQueueFraction(const LinkState &state, const TracedLink &link);
/// Returns the fraction of the link's buffer that its backlog occupies, at most 1.
float computeBacklogFraction(const LinkState &state, const TracedLink &link);
LinkCongestionState classifyCongestion(const LinkState &state, const TracedLink &link);
/// Returns a sort key for finding the worst link of a group: by congestion state, then by load.
float computeSeverity(const LinkState &state, const TracedLink &link);

/// Returns a name such as "leaf-01 → spine-02".
QString formatLinkName(const Trace &trace, DirectedLink link);

struct HotSpot {
    std::optional<DirectedLink> link; ///< Unset for an event without a link.
    Seconds start;
    Seconds end;
    QString message;
};

/// Links that have identical states throughout the run.
struct SeriesLinkGroup {
    DirectedLink firstLink{};
    int count = 0;
    double meanLoad = 0;
    double meanSeverity = 0; ///< computeSeverity(), averaged over time.
};

/// Precomputed statistics of a trace, for the views.
class TraceSummary {
public:
    TraceSummary() = default;
    explicit TraceSummary(const Trace &trace);

    /// Indexed by series.
    const std::vector<SeriesLinkGroup> &groups() const { return m_groups; }
    /// Indices of the series that are not always idle, in descending order of severity.
    const std::vector<std::uint32_t> &seriesBySeverity() const { return m_seriesBySeverity; }
    /// The run's events in order, then the worst interval of each of the most congested groups.
    const std::vector<HotSpot> &hotSpots() const { return m_hotSpots; }
    bool hasCongestionState(LinkCongestionState congestion) const
    {
        return (m_seenStateMask >> int(congestion) & 1) != 0;
    }

    /// Returns the links between switches on which traced flows collide at `time`, with their flow counts, in
    /// descending order.
    std::vector<std::pair<DirectedLink, int>> findCollisionsAt(const Trace &trace, Seconds time) const;
    /// Returns a non-specialist description of the most severe condition at `time`. `states` is indexed by series.
    QString describeStateAt(const Trace &trace, const std::vector<LinkState> &states, Seconds time) const;

private:
    void findCollisions(const Trace &trace);

    std::vector<SeriesLinkGroup> m_groups;
    std::vector<std::uint32_t> m_seriesBySeverity;
    std::vector<HotSpot> m_hotSpots;
    std::map<DirectedLink, std::vector<std::size_t>> m_collidedFlows;
    unsigned m_seenStateMask = 0;
};

/// A traced flow that crosses a link.
struct FlowCrossing {
    std::size_t flow = 0;
    /// The flow and another crossed the link unsplit at the same time, and the link limited one of them.
    bool hasCollided = false;
};
std::vector<FlowCrossing> findFlowsOnLink(const Trace &trace, DirectedLink link);

} // namespace railyard::sim
