#pragma once

#include "sim/engine/max_min_solver.h"

#include <QString>

namespace railyard::sim {

/// The egress queue of a switch port. For merged links, the values are per link.
struct QueueState {
    double bytes = 0;
    double markRate = 0; ///< Packets per second, as is dropRate.
    double dropRate = 0;
};

enum class EventKind : std::uint8_t { Fault, Recovery, Deadlock, Watchdog };

/// Observer of link state. Each state is valid from its time until the next state of that link.
class PortWatcher {
public:
    virtual ~PortWatcher() = default;

    virtual void setQueue(ResourceId link, double now, const QueueState &state) = 0;
    /// Reports the `bytes` received over `link` that are blocked, and the fraction of the time its sender is paused.
    virtual void setBacklog(ResourceId link, double now, double bytes, double pauseFraction) = 0;
    virtual void reportEvent(EventKind kind, double now, const QString &message, std::span<const ResourceId> links) = 0;
    /// Returns whether the watcher needs intermediate buffer occupancies, and not only full buffers.
    virtual bool isTracing() const = 0;
};

} // namespace railyard::sim
