#pragma once

#include "model/catalog/part.h"

// Compatibility of a module or a cable end with a cage. Used by both the rules and part selection.
namespace railyard {

enum class MechanicalFault : std::uint8_t { None, Form, Heatsink, Housing };
MechanicalFault findMechanicalFault(const MechanicalSpec &cage, const MechanicalSpec &plug);

enum class LaneFault : std::uint8_t { None, Rate, TooFewLanes, Width, MixedPorts };
struct PortFault {
    LaneFault fault = LaneFault::None;
    Speed speed; ///< Speed of the first port that the plug cannot serve.
};
/// Returns the first lane fault of `plug` in `mode`. Ports entirely beyond the plug's lanes are idle, which is not a
/// fault.
PortFault findPortFault(const Mode &mode, const Plug &plug);

bool exceedsPower(const Cage &cage, const Plug &plug);

/// Returns the listed option for `mode`, or the combined requirements of a mix of port widths; nullopt if the cage does
/// not support the mode.
std::optional<ModeOption> findModeOption(const CageType &type, const Mode &mode);

/// Returns whether `plug` fits mechanically, is within the power limit and serves every port of `mode` that its lanes
/// cover.
bool isPlugCompatible(const Cage &cage, const Mode &mode, const Plug &plug);

struct OpticalLimits {
    Millimetres reach;
    Decibels loss;
    bool lossIsEstimated = false;
};
/// Returns the stricter limits of modules `a` and `b`; nullopt if either does not support `fibre`.
std::optional<OpticalLimits> computeOpticalLimits(const ModulePart &a, const ModulePart &b, Fibre fibre);

} // namespace railyard
