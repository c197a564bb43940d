#pragma once

#include "model/plan/plan.h"

namespace railyard {

struct ModePair {
    Mode a;
    Mode b;

    Mbps portSpeed() const { return a.ports.front().speed.total(); }
};

/// Returns the modes that may be selected automatically for `cage`: its current mode if it has a cable or was set
/// manually, otherwise every mode that disables no neighbouring cage.
std::vector<Mode> listSelectableModes(const Plan &plan, CageRef cage, std::optional<Protocol> protocol);

/// Returns the pairs of selectable modes of cages `a` and `b` whose ports have the same speed: fastest first, then
/// those that use most of each cage.
std::vector<ModePair> findCommonModes(const Plan &plan, CageRef a, CageRef b);

Mbps computeModeBandwidth(const Mode &mode);

} // namespace railyard
