#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

#include <set>

// Installs the part that the user names, compatible or not. The rules then report any faults.
namespace railyard {

/// Ranks the states of a plan around some cages: fewest errors, then fewest warnings, then most bandwidth.
using FindingScore = std::tuple<int, int, std::int64_t>;
FindingScore computeFindingScore(const Plan &plan, const std::set<CageRef> &cages);

std::set<CageRef> getCableCages(const Cable &cable);

/// Selects the best module and mode for the cage of a newly plugged cable end, where they are not yet set. Never splits
/// a cage for a splitter: that changes the switch configuration, which the user should see.
void configureCageForCable(Plan &plan, const Catalog &catalog, CableEnd end);

/// Replaces the cable with `family` between the same sockets, in the better orientation. A cable with its own plugs
/// displaces the contents of the cages. A strand is detached from its trunk.
void replaceCable(Plan &plan, const Catalog &catalog, CableId id, const CablePartPtr &family);

/// Replaces `cables` with `family`. A trunk part replaces the whole trunk of each strand, any other part only the
/// selected strands. Fails for cables to a device of unknown model, which has no cage to check them against.
Result<void> replaceCables(Plan &plan, const Catalog &catalog, const std::set<CableId> &cables,
                           const CablePartPtr &family);

/// Swaps the ends of a two-ended cable, or of the whole trunk that it is a strand of.
void swapCableEnds(Plan &plan, CableId id);

/// Inserts `module`; null empties the cage. A cable plugged directly into the cage is unplugged.
void insertModule(Plan &plan, CageRef cage, const ModulePartPtr &module);

/// Adds a cable with its first end in `socket` and its other ends loose. It displaces any conflicting cable or module.
CableId plugInNewCable(Plan &plan, const Catalog &catalog, Socket socket, const CablePartPtr &family);

} // namespace railyard
