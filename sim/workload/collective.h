#pragma once

#include "model/core/enum_names.h"
#include "model/core/units.h"

namespace railyard::sim {

inline constexpr Bytes maxCollectiveSize{std::int64_t(1) << 40};

/// Send pairs up consecutive members of its communicator. It is internal and not user-selectable.
enum class Collective : std::uint8_t { AllReduce, AllGather, ReduceScatter, AllToAll, Broadcast, Send };
inline const EnumNames<Collective> collectiveNames{{Collective::AllReduce, "all-reduce"},
                                                   {Collective::AllGather, "all-gather"},
                                                   {Collective::ReduceScatter, "reduce-scatter"},
                                                   {Collective::AllToAll, "all-to-all"},
                                                   {Collective::Broadcast, "broadcast"}};

/// Pairwise is the algorithm of all-to-all and send. It is internal and not user-selectable.
enum class Algorithm : std::uint8_t { Auto, Ring, Tree, Nvls, Sharp, Pairwise };
inline const EnumNames<Algorithm> algorithmChoices{{Algorithm::Auto, "auto"},
                                                   {Algorithm::Ring, "ring"},
                                                   {Algorithm::Tree, "tree"},
                                                   {Algorithm::Nvls, "nvls"},
                                                   {Algorithm::Sharp, "sharp"}};
inline QString getAlgorithmName(Algorithm algorithm)
{
    return algorithm == Algorithm::Pairwise ? "pairwise" : algorithmChoices(algorithm);
}

/// Random shuffles whole NVLink domains.
enum class Placement : std::uint8_t { Ordered, Random };
inline const EnumNames<Placement> placementNames{{Placement::Ordered, "ordered"}, {Placement::Random, "random"}};

/// Bus bandwidth over algorithm bandwidth, as nccl-tests defines it.
inline double computeBusFactor(Collective collective, std::size_t rankCount)
{
    const double remoteFraction = double(rankCount - 1) / double(rankCount);
    if (collective == Collective::Broadcast || collective == Collective::Send)
        return 1;
    return collective == Collective::AllReduce ? 2 * remoteFraction : remoteFraction;
}

} // namespace railyard::sim
