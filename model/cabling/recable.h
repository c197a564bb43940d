#pragma once

#include "model/cabling/part_constraints.h"
#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

namespace railyard {

/// Reselects modules and cables for the direct links that run over `cables`, and for those that share a module with
/// them. The same ports stay connected, and cables keep their labels.
Result<void> reselectParts(Plan &plan, const Catalog &catalog, const std::set<CableId> &cables,
                           const PartConstraints &constraints = {});

using PortMap = std::map<PortRef, PortRef>;

/// Like reselectParts(), for a plan whose devices have changed since `before` and whose ports have moved by `moves`.
Result<void> reselectPartsAfterMove(Plan &plan, const Plan &before, const Catalog &catalog,
                                    const std::set<CableId> &cables, const PortMap &moves,
                                    const PartConstraints &constraints = {});

/// Swaps the cable ends in sockets `a` and `b`. Either may be empty.
void swapSocketContents(Plan &plan, Socket a, Socket b);

} // namespace railyard
