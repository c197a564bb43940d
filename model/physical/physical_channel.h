#pragma once

#include "model/physical/link.h"
#include "model/physical/plug_compatibility.h"
#include "model/physical/strand.h"
#include "model/plan/cage_view.h"

namespace railyard {

/// The strand from one transmitter or receiver of a port, and where it terminates. Copper has one trace for each lane.
struct LaneTrace {
    Socket origin;
    int originPosition = 0;
    int lane = 0; ///< A media lane of the near cage.
    bool isTransmit = true;
    Strand strand;
    std::optional<int> farLane; ///< Unset unless the strand terminates on a position that the far plug uses.
    std::optional<PortRef> farPort;
    bool hasPolarityError = false; ///< A transmitter connected to a transmitter, or a receiver to a receiver.
};

/// Totals over the parts that a strand passes through.
struct PathTotals {
    Millimetres length;
    Decibels loss;
    std::optional<Millimetres> cableReach; ///< The strictest limit that one of its cables sets on the channel.
    std::vector<Fibre> fibres;             ///< Each grade once, worst first.
};

/// The lane traces of one logical port.
struct PhysicalChannel {
    /// Requires a `port` that the cage's plug carries.
    PhysicalChannel(const Plan &plan, const CageView &cage, int port);

    PortRef near;
    MediaLanes lanes;
    std::vector<LaneTrace> traces;

    /// Returns the first trace that reaches a port, or else a cage, or else the trace with the most hops.
    const LaneTrace &primaryTrace() const;
    std::optional<PortRef> far() const { return primaryTrace().farPort; }
    /// Returns the splitter or cassette at which the port's lanes diverge; null if they all terminate in one cage.
    const Hop *findSplittingHop() const;
    /// Returns the distinct cable legs, in order from the near end.
    QVarLengthArray<CableLeg, 3> collectLegs() const;
    /// Returns the worst-case totals over all traces.
    PathTotals computeTotals(const Plan &plan) const;
};

/// The channels of the cage's ports that have a cable.
std::vector<PhysicalChannel> traceChannels(const Plan &plan, CageRef cage);

/// One channel for each link or loose port that runs through the cable.
std::vector<PhysicalChannel> traceChannelsThroughCable(const Plan &plan, CableId cable);

/// Whether the hop is a splitter or a cassette, which may move a lane to another position by design.
bool canRemapLanes(const Plan &plan, const Hop &hop);

} // namespace railyard
