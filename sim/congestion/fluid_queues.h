#pragma once

#include "sim/congestion/port_watcher.h"
#include "sim/congestion/sender.h"

namespace railyard::sim {

/// The egress queue of one link, as a fluid in steps of DCQCN's decrease interval. Service is FIFO, so a flow's share
/// of a saturated link is proportional to its offered rate.
struct FluidQueue {
    double offeredRate = 0; ///< Bytes per second.
    double bytes = 0;
    double maxBytes = unlimited; ///< Total bytes that the senders have yet to deliver.
    QueueOutcome outcome;
    int senderCount = 0;
    int lossySenderCount = 0; ///< Senders that flow control does not protect.

    /// Sets the fraction of the offered bytes that is forwarded in this step.
    void computeService(double capacity, Seconds step)
    {
        outcome.forwarded = offeredRate > 0 ? std::min(capacity, offeredRate + bytes / step.value) / offeredRate : 1;
    }
    /// Updates the occupancy and the outcome at the end of the step.
    QueueState updateOccupancy(const Resources &resources, ResourceId link);
};

/// The queues of all switches. Only links with senders or queued bytes are processed.
class FluidQueues {
public:
    FluidQueues(const Resources &resources, PortWatcher &watcher);

    void addSender(const Sender &sender) { updateSenderCounts(sender, 1); }
    void removeSender(const Sender &sender) { updateSenderCounts(sender, -1); }
    void advanceStep(std::span<Sender> senders, double now);
    /// Resets every queue that was reported to the watcher.
    void clearReportedQueues(double now);

    // These functions describe the last step.
    QueueOutcome computePathOutcome(std::span<const ResourceUse> uses) const;
    bool areEmpty() const { return m_reportedLinks.empty(); }
    bool hasPausedSender() const { return m_hasPausedSender; }
    bool isQueueFull(ResourceId link) const { return m_queues[link].outcome.overflowed > 0; }

private:
    void updateSenderCounts(const Sender &sender, int change);
    /// Returns false if no link's forwarded fraction changed.
    bool propagateRates(std::span<Sender> senders);

    const Resources &m_resources;
    PortWatcher &m_watcher;
    IdVector<ResourceId, FluidQueue> m_queues;
    IdVector<ResourceId, std::uint8_t> m_isActive;
    std::vector<ResourceId> m_activeLinks;
    std::vector<ResourceId> m_reportedLinks;
    bool m_hasPausedSender = false;
};

} // namespace railyard::sim
