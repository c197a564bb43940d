#include "model/physical/breakouts.h"

#include "model/physical/plug_compatibility.h"

namespace railyard {
namespace {

bool cageNeedsSplitProfile(const Device &device, int cage)
{
    return device.setup(cage).mode &&
           findModeOption(*device.part->cages[cage].type, device.mode(cage)).value_or(ModeOption{}).needsSplitProfile;
}

} // namespace

std::vector<CageSetupGroup> groupCageSetups(const Plan &plan, const Device &device)
{
    std::vector<CageSetupGroup> runs;
    for (int cage = 0; device.part->isKnown() && cage < std::ssize(device.part->cages); ++cage) {
        const CageSetup &setup = device.setup(cage);
        if (!setup.mode && plan.getPluggedEnds(CageRef{device.id, cage}).empty())
            continue;
        const Mode &mode = device.mode(cage);
        auto run = std::ranges::find_if(
            runs, [&](const CageSetupGroup &group) { return group.mode == mode && group.fec == setup.fec; });
        if (run == runs.end())
            run = runs.insert(run, {{}, mode, setup.fec, true, cageNeedsSplitProfile(device, cage)});
        run->cages.push_back(cage);
        run->isDefault &= mode == device.part->cages[cage].type->modes[0].mode && setup.fec == CageSetup().fec;
    }
    return runs;
}

bool needsSplitProfile(const Device &device)
{
    for (int cage = 0; cage < std::ssize(device.setups); ++cage)
        if (cageNeedsSplitProfile(device, cage))
            return true;
    return false;
}

QString formatNumberRanges(const std::vector<int> &numbers)
{
    QStringList runs;
    for (std::size_t first = 0, end = 1; first < numbers.size(); first = end++) {
        while (end < numbers.size() && numbers[end] == numbers[end - 1] + 1)
            ++end;
        runs << (end == first + 1 ? QString::number(numbers[first])
                                  : QString("%1-%2").arg(numbers[first]).arg(numbers[end - 1]));
    }
    return runs.join(", ");
}

QString formatCageRanges(const Device &device, const std::vector<int> &cages)
{
    std::vector<int> numbers;
    QStringList names;
    for (const int cage : cages) {
        const QString &faceplateLabel = device.part->cages[cage].label;
        bool isNumber = false;
        const int number = faceplateLabel.toInt(&isNumber);
        isNumber ? numbers.push_back(number) : names.append(faceplateLabel);
    }
    return (numbers.empty() ? names : QStringList{formatNumberRanges(numbers)} + names).join(", ");
}

} // namespace railyard
