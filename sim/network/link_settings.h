#pragma once

#include "model/core/units.h"

// A plan's switch and adapter settings, converted for the simulator.
namespace railyard::sim {

inline constexpr int maxVirtualLanes = 15;

/// Plan-wide settings. An unset value keeps the transport's default.
struct FabricSettings {
    std::optional<Bytes> payload; ///< Payload size of a RoCE packet.
    bool hasPfc = true;
    std::optional<Bytes> ecnMin;
    std::optional<Bytes> ecnMax;
    std::optional<Bytes> xoffThreshold;
    std::optional<Bytes> laneBuffer; ///< Buffer size of one InfiniBand virtual lane.
    int activeLaneCount = 1;
};

/// Overrides of FabricSettings for one direction of a link.
struct LinkSettings {
    std::optional<Bytes> hostPayload; ///< Payload size that the link's host advertises to its peers.
    std::optional<Bytes> maxPayload;  ///< Largest payload that the link's switch ports forward.
    std::optional<Bytes> ecnMin;
    std::optional<Bytes> ecnMax;
    std::optional<Bytes> xoffThreshold;
    std::optional<Bytes> laneBuffer;
    bool lacksPfc = false;
    bool lacksEcn = false;

    auto operator<=>(const LinkSettings &) const = default;
};

/// Index into Cluster::linkSettings. Entry 0 has no overrides.
enum class SettingsId : std::uint32_t {};

} // namespace railyard::sim
