#pragma once

#include "model/plan/plan.h"

namespace railyard {

/// Cages of one device that have the same mode and FEC.
struct CageSetupGroup {
    std::vector<int> cages;
    Mode mode;
    Fec fec = Fec::ReedSolomon;
    bool isDefault = false;
    bool needsSplitProfile = false;

    bool operator==(const CageSetupGroup &) const = default;
};

/// Groups the cages that have a cable or an explicit mode. Returns no groups for an unknown model.
std::vector<CageSetupGroup> groupCageSetups(const Plan &plan, const Device &device);

/// Whether some cage needs the switch-wide profile that takes a reboot.
bool needsSplitProfile(const Device &device);

/// Formats ascending `numbers` as "1-16, 33".
QString formatNumberRanges(const std::vector<int> &numbers);
/// Formats `cages` by their faceplate numbers or names.
QString formatCageRanges(const Device &device, const std::vector<int> &cages);

} // namespace railyard
