#pragma once

#include "model/plan/plan.h"

namespace railyard {

/// "Installed", the name that the user gave, or "Phase 2".
QString getPhaseName(const Plan &plan, BuildPhase phase);
void setPhaseName(Plan &plan, BuildPhase phase, const QString &name);
/// Returns the last phase that has a name or any equipment.
BuildPhase findLastPhase(const Plan &plan);

/// Returns the effective phase of `cable`, which is never earlier than that of a device it plugs into.
BuildPhase getBuildPhase(const Plan &plan, const Cable &cable);

/// Returns the phase in which the module in `cage` is fitted: CageSetup::modulePhase, or else that of its first cable.
BuildPhase getBuildPhase(const Plan &plan, CageRef cage);

/// Moves the cables and modules that have replaced installed ones since `before` to the last phase, so that they are
/// purchased. The modules that such cables connect to stay installed.
void moveReplacementsToLastPhase(Plan &plan, const Plan &before);

/// Moves `devices` and `cables` to `phase`. A device's cables move with it, as far as their other ends allow.
void setPhase(Plan &plan, const std::set<DeviceId> &devices, std::set<CableId> cables, BuildPhase phase);

/// Returns the plan without the equipment of phases after `phase`.
Plan filterPlanByPhase(Plan plan, BuildPhase phase);

} // namespace railyard
