#pragma once

#include "sim/congestion/sender.h"
#include "sim/congestion/steady_state_congestion.h"

#include <memory>

namespace railyard::sim {

/// Limits raw senders below their max-min rates by setting the caps of an engine's flows.
class RatePolicy {
public:
    virtual ~RatePolicy() = default;

    /// The sender's flow must have been started with a cap. Its uses must stay valid until it is removed.
    virtual void addSender(const Sender &sender) = 0;
    virtual void removeSender(int tag) = 0;
    /// Call before Engine::advance(). Returns the deadline for the next call.
    virtual double update() = 0;
    /// The tags of the senders whose streams have had a gap long enough to start a new flowlet.
    virtual std::vector<int> takeFlowlets() { return {}; }
    /// Approximate number of sender updates performed.
    virtual std::size_t workCount() const { return 0; }
    /// Messages about the policy's assumptions.
    virtual Notes notes() const { return {}; }
};

/// Returns null if senders run at their max-min rates. The arguments must outlive the result.
std::unique_ptr<RatePolicy> makeRatePolicy(SteadyStateCongestionModel &congestionModel, Engine &engine,
                                           PortWatcher &watcher, std::uint64_t seed);

/// Creates the policy for a congestion window, which is assumed to hold senders at their fair rates after the first
/// burst.
std::unique_ptr<RatePolicy> makeWindowPolicy(const Resources &resources, Engine &engine, PortWatcher &watcher);

} // namespace railyard::sim
