#pragma once

#include "model/catalog/mode.h"
#include "model/plan/ids.h"

#include <QVarLengthArray>

namespace railyard {

/// The segment of a cable that a link uses. A splitter has one for each leg, identified by its end index; a two-ended
/// cable has only leg 1.
struct CableLeg {
    CableId cable{};
    int leg = 1;

    auto operator<=>(const CableLeg &) const = default;
};

/// Two logical ports with an optical or electrical path between them. Derived from the plan, never stored.
struct Link {
    PortRef a; ///< a < b
    PortRef b;
    Speed speed;
    Protocol protocol = Protocol::InfiniBand;
    Millimetres length; ///< Total length of the link's cables; 0 if unknown.
    Decibels loss;
    bool up = false;     ///< False if a physical rule reported an error; the link then carries no traffic.
    bool checked = true; ///< False if the link's parts are unknown; it is then assumed to be up.
    QVarLengthArray<CableLeg, 3> legs; ///< From a to b.

    bool operator==(const Link &) const = default;
};

} // namespace railyard
