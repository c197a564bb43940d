#pragma once

#include "model/plan/plan.h"

// Moves one end of a cable, without reselecting parts.
namespace railyard {

/// Plugs `end` into `socket`, which must be free; nullopt leaves the end loose.
void setCableEnd(Plan &plan, CableEnd end, std::optional<Socket> socket);

/// If `cage` is idle, copies the module and, where supported, the mode of the cage `source` in `before`.
void copyCageSetup(Plan &plan, CageRef cage, const Plan &before, CageRef source);

} // namespace railyard
