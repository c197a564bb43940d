#pragma once

#include "model/analysis/analysis.h"
#include "model/scenarios/resolved_scenario.h"

namespace railyard {

/// Returns the protocol of most links of the compute network; nullopt if it has no links.
std::optional<Protocol> findComputeProtocol(const Analysis &analysis);

/// Returns Ethernet, or InfiniBand if most of the plan's fabric switches are already Ethernet.
Protocol getAlternativeProtocol(const Plan &plan);

/// Returns the option changes with which the generator builds the plan's fabric on the switch `model`. Options specific
/// to the current switch are reset to the generator's choice.
Options makeSwitchChanges(const Options &design, const DevicePart &model);

/// Adds an equivalent design as a scenario: the same servers in the same racks, with the port counts, modules and
/// cables of the switch `switchId`. An empty `switchId` selects the default switch of the other protocol for these
/// servers.
Result<ScenarioId> addEquivalentDesign(Plan &baseline, const Catalog &library, const QString &switchId = {});

} // namespace railyard
