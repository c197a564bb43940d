#pragma once

#include "model/plan/plan.h"

#include <QVarLengthArray>

#include <functional>

namespace railyard {

/// One part that a strand runs through: a cable, or else a position of a panel.
struct Hop {
    CableId cable{};
    CageRef panel;
    Contact in;
    std::optional<Contact> out; ///< Unset where the part has no fibre on that position.

    bool isCable() const { return cable != CableId{}; }
};

/// One fibre or electrical lane, traced from a cage through every passive part to its termination.
struct Strand {
    enum class Termination : std::uint8_t { InCage, NoCable, LooseEnd, EmptySocket, NoFibre, IncompatiblePlug };

    QVarLengthArray<Hop, 3> hops;
    Termination termination = Termination::NoCable;
    Socket socket; ///< The last socket that the strand reached.
    int position = 0;
    bool areJointsValid = true;

    bool endsInCage() const { return termination == Termination::InCage; }
};

/// Traces the strand at `position` of the socket `from`. Always terminates: each contact is connected to at most one
/// contact on either side, and the first has only one side.
Strand traceStrand(const Plan &plan, Socket from, int position);

/// Calls visit(cage) for the cage itself and for each cage or panel position that its cables lead to, through panels.
void forEachReachableCage(const Plan &plan, CageRef from, const std::function<void(CageRef)> &visit);

} // namespace railyard
