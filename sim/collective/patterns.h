#pragma once

#include "sim/collective/collective_router.h"

// What each algorithm sends for a collective of one byte. Its time in the fabric grows in proportion to the size.
namespace railyard::sim {

/// Numbers of sequential steps, each of which has a latency.
struct StepCounts {
    double nvlink = 0;
    double network = 0;
};

struct StepSchedule {
    StepCounts pipelineFill; ///< Steps before the pipeline is full. Their latency adds to the transfer time.
    StepCounts
        total; ///< All steps. Those after pipelineFill overlap with the transfer and give a lower bound on the time.
    std::optional<Note> samplingNote; ///< Set if only a sample of the traffic was run.
};

/// Each channel runs at one rate around the whole ring, since no hop can run ahead of the slowest.
StepSchedule sendRing(CollectiveRouter &router, Collective collective);

/// All-reduce over two binary trees of members. Inside a member it uses a chain, or NVLS if `nvlsRate` is positive.
StepSchedule sendTrees(CollectiveRouter &router, double nvlsRate);

/// All-reduce in the switches, one tree for each channel.
StepSchedule sendSharp(CollectiveRouter &router, double nvlsRate);

/// Sends from the first member to the second, from the third to the fourth, and so on.
StepSchedule sendPairs(CollectiveRouter &router);

/// Sends rounds in which each member sends to the member at a fixed distance, a few rounds at a time. With more than
/// about `maxFlows` flows, or three times as many under load-oblivious routing, a seeded sample of the rounds
/// represents all.
StepSchedule sendAllToAll(CollectiveRouter &router, std::size_t maxFlows, std::uint64_t seed);

} // namespace railyard::sim
