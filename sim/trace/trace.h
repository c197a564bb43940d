#pragma once

#include "sim/congestion/port_watcher.h"
#include "sim/network/cluster.h"
#include "sim/trace/time_series.h"
#include "sim/workload/activity.h"

// The record of a run, in bounded memory, for playback. It references neither the cluster nor the plan.
namespace railyard::sim {

struct TracedLink {
    int planLinkIndex = -1;  ///< Index in Analysis::links(); -1 on a synthetic fabric.
    bool isReversed = false; ///< The direction is from Link::b to Link::a.
    bool isHostLink = false;
    DeviceId from{};
    DeviceId to{};
    QString sender;         ///< Name of the switch or the GPU. The receiver is the sender of reverseDirection(link).
    double payloadRate = 0; ///< Bytes per second at a load of 1.
    Bytes bufferLimit;      ///< The scale for a backlog, and for each sender's part of a queue.
    std::uint32_t seriesIndex = 0; ///< Index in Trace::series. Links with identical states share a series.
};

/// The links of a connection in path order, each with its share of the bytes. A sprayed connection has many.
using TracedPath = std::vector<std::pair<DirectedLink, float>>;

/// A row of a flow list, or a connection of a collective. A rerouted flow gets a new entry.
struct TracedFlow {
    struct Rate {
        Seconds start;
        double bytesPerSecond = 0;
    };
    QString name;
    RankId source{};
    RankId destination{};
    TracedPath path;
    Seconds start;
    Seconds end; ///< When its last byte is sent.
    std::vector<Rate> rates;
    /// The link that limited the flow for longest, if any. For a ring's connection it may be elsewhere on the ring.
    std::optional<DirectedLink> bottleneck;
};

/// The edges of one ring, tree or SHARP tree. A SHARP edge leads from a GPU to the switch at which it joins the tree.
struct CollectiveOverlay {
    struct Edge {
        RankId from{};
        RankId to{};
        TracedPath path;
    };
    QString name;
    std::vector<Edge> edges;
};

struct Span {
    Seconds start;
    Seconds end;
    Activity activity = Activity::Waiting;
    QString name;
    int stepCount = 0; ///< Ring steps, or groups of all-to-all rounds; 0 if the span has none.
};

/// The timeline of a group of ranks that work in lockstep.
struct Track {
    std::vector<Span> spans;      ///< In order, without gaps or overlaps, until its job ends.
    std::vector<Span> background; ///< Communication that overlaps `spans`.
};

struct TracedRank {
    QString name;
    QString server; ///< Empty on a synthetic fabric.
    DeviceId device{};
    int rail = 0;
    int job = -1; ///< `job` and `track` are -1 for an idle rank.
    int track = -1;
};

struct TraceEvent {
    EventKind kind = EventKind::Fault;
    Seconds time;
    QString message;
    std::vector<DirectedLink> links;
};

struct Trace {
    Seconds duration;         ///< The run's time, or longer where a checkpoint outlasts the job.
    bool usesCredits = false; ///< LinkState::pauseFraction is a credit wait, not a PFC pause.
    IdVector<DirectedLink, TracedLink> links;
    std::vector<TimeSeries> series;
    /// The rate-weighted mean load and the peak load of all links of a kind, in equal intervals. Empty if there are no
    /// such links.
    TimeSeries hostLinks;
    TimeSeries switchLinks;
    std::vector<TraceEvent> events; ///< In order.

    std::vector<TracedFlow> flows;
    QString samplingNote; ///< Describes the sample if not all flows are listed. The slowest are always listed.
    std::vector<CollectiveOverlay> overlays; ///< Slowest first, up to the size limit.

    QStringList jobs;
    IdVector<RankId, TracedRank> ranks;
    std::vector<Track> tracks;
    /// Track indices and spans in time order; each span is the last dependency of the next to finish.
    std::vector<std::pair<int, Span>> criticalPath;
    std::optional<RankId> straggler; ///< Set if one GPU or its link delays the others.

    const TimeSeries &getSeries(DirectedLink link) const { return series[links[link].seriesIndex]; }
    /// Returns the state of each series at `time`. Index it with TracedLink::seriesIndex.
    std::vector<LinkState> statesAt(Seconds time) const;
    /// The first moment after `time` at which any link changes, or else the duration.
    Seconds findNextChange(Seconds time) const;
};

/// Returns the equal-length steps of `span` between `from` and `to`; empty if there are more than `maxSteps`.
std::vector<Span> splitIntoSteps(const Span &span, Seconds from, Seconds to, std::size_t maxSteps);

} // namespace railyard::sim
