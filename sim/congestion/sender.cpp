#include "sim/congestion/sender.h"

namespace railyard::sim {

void Sender::applyOutcome(const Transport &transport, const QueueOutcome &outcome, double randomValue)
{
    const auto mtu = double(transport.mtu.value);
    const double rate = demand() * outcome.forwarded;
    deliveredRate = rate;
    // Go-back-N discards the data sent between a loss and its notification.
    if (outcome.overflowed > 0 && isLossy(transport) && transport.lossRecovery == LossRecovery::GoBackN)
        deliveredRate /= 1 + (std::max(1.0, demand() * roundTrip.value / mtu) - 1) * outcome.overflowed;
    if (transport.congestionControl != CongestionControl::Dcqcn || qosMismatch.lacksEcn)
        return;

    const DcqcnSettings &settings = transport.dcqcn;
    double markedFraction = 0;
    if (outcome.marked > 0) {
        const double logUnmarkedPerSecond = std::log1p(-std::min(outcome.marked, 1 - 1e-12)) * rate / mtu;
        const auto computeMarkProbability = [&](Seconds time) {
            return -std::expm1(logUnmarkedPerSecond * time.value);
        };
        markBits |= std::uint64_t(randomValue < computeMarkProbability(settings.decreaseInterval))
                    << int(std::min(63.0, roundTrip.value / settings.decreaseInterval.value));
        markedFraction = computeMarkProbability(settings.alphaInterval);
    }
    dcqcn.advanceInterval(settings, (markBits & 1) != 0, markedFraction);
    markBits >>= 1;
}

} // namespace railyard::sim
