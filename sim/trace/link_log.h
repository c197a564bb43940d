#pragma once

#include "sim/congestion/fault_schedule.h"
#include "sim/network/counters.h"
#include "sim/trace/trace.h"

namespace railyard::sim {

/// The counters of the port that sends on a link.
struct PortCounters {
    QString sender; ///< Name of the switch or the GPU.
    QString receiver;
    QString port;           ///< The port's name in the plan; empty on a synthetic fabric.
    int planLinkIndex = -1; ///< Index in Analysis::links().
    bool isReversed = false;
    CongestionCounters counters;
    Bytes maxQueue;
};

/// Records the counters of every link during a run and, in a traced run, their time series.
class LinkLog final : public PortWatcher {
public:
    explicit LinkLog(const RunSetup &setup);

    /// Switches to the resources of the current network, all of which start idle.
    void switchNetwork(const FaultSchedule &faultSchedule, double now);
    /// In a traced run, call whenever the engine's loads may have changed.
    void observe(double now, MaxMinSolver &solver);
    void reportEvent(const FaultSchedule::Change &change, double now);

    void setQueue(ResourceId link, double now, const QueueState &state) override;
    void setBacklog(ResourceId link, double now, double bytes, double pauseFraction) override;
    void reportEvent(EventKind kind, double now, const QString &message, std::span<const ResourceId> links) override;
    bool isTracing() const override { return m_setup.isTraced; }

    const Resources &resources() const { return m_network->resources(); }
    /// `link` must not be an NVLink resource.
    const LinkState &state(ResourceId link) const { return m_records[m_recordsByResource[link].front()].state; }
    /// Returns `uses` as links of the healthy cluster. Valid only in a traced run.
    TracedPath buildPath(std::span<const ResourceUse> uses) const;
    const std::vector<TraceEvent> &events() const { return m_events; }

    void finish(double now);
    // These hold after finish().
    /// Returns the ports with a non-zero counter or a queue, most congested first.
    std::vector<PortCounters> collectPortCounters() const;
    void moveTo(Trace &trace);

private:
    /// Shared by links that have had the same resource and speed factor in every network state.
    struct Record {
        LinkState state;
        double updateTime = 0;
        double pauseTime = 0; ///< Seconds.
        double marks = 0;
        double drops = 0;
        float maxQueue = 0;
        TimeSeries series;
    };

    template <typename Change>
    void updateState(ResourceId link, double now, Change apply);
    void setRecordState(Record &record, double now, const LinkState &state) const;
    TimeSeries buildOverview(const Trace &trace, bool forHostLinks) const;

    const RunSetup &m_setup;
    const RoutedNetwork *m_network = nullptr;
    std::size_t m_maxSamples;
    std::vector<Record> m_records;
    IdVector<DirectedLink, std::uint32_t> m_recordByLink;
    IdVector<ResourceId, QVarLengthArray<std::uint32_t, 1>> m_recordsByResource;
    IdVector<ResourceId, std::vector<DirectedLink>> m_linksByResource;
    std::vector<TraceEvent> m_events;
    double m_endTime = 0;
};

} // namespace railyard::sim
