#include "model/cabling/mode_choice.h"

#include "model/plan/cage_view.h"

namespace railyard {

std::vector<Mode> listSelectableModes(const Plan &plan, CageRef cage, std::optional<Protocol> protocol)
{
    const CageView view(plan, cage);
    if (view.setup->mode || !view.plugged.empty())
        return {*view.mode};
    std::vector<Mode> modes;
    for (const ModeOption &option : view.type().modes)
        if (!option.oddCagesOnly && !option.disablesNextCage && (!protocol || option.protocols.has(*protocol)))
            modes.push_back(option.mode);
    return modes;
}

std::vector<ModePair> findCommonModes(const Plan &plan, CageRef a, CageRef b)
{
    const std::optional<Protocol> protocolA = CageView(plan, a).fixedProtocol();
    const std::optional<Protocol> protocolB = CageView(plan, b).fixedProtocol();
    std::vector<ModePair> pairs;
    if (protocolA && protocolB && protocolA != protocolB)
        return pairs;
    const std::optional<Protocol> protocol = protocolA ? protocolA : protocolB;
    const std::vector<Mode> farModes = listSelectableModes(plan, b, protocol);
    for (const Mode &near : listSelectableModes(plan, a, protocol))
        for (const Mode &far : farModes)
            if (near.isMixed() || far.isMixed() || near.ports[0].speed.total() == far.ports[0].speed.total())
                pairs.push_back({near, far});
    std::ranges::stable_sort(pairs, std::greater(), [](const ModePair &pair) {
        return std::tuple(pair.portSpeed(), computeModeBandwidth(pair.a) + computeModeBandwidth(pair.b),
                          pair.a.ports[0].speed == pair.b.ports[0].speed);
    });
    return pairs;
}

Mbps computeModeBandwidth(const Mode &mode)
{
    Mbps sum;
    for (const LogicalPort &port : mode.ports)
        sum += port.speed.total();
    return sum;
}

} // namespace railyard
