#include "model/physical/route.h"

namespace railyard {
namespace {

constexpr Millimetres rackUnitHeight{44};
/// Distance from a port to the side of its rack, where cables run.
constexpr Millimetres toRackSide{250};

Millimetres getMountHeight(const Device &device)
{
    return rackUnitHeight * device.rackPosition->unit;
}

Millimetres computeAxisDistance(Millimetres a, Millimetres b)
{
    return {std::abs(a.value - b.value)};
}

Millimetres computeTrayDistance(const std::vector<Hall> &halls, const Rack &a, const Rack &b)
{
    // Fibre between halls leaves each floor at its origin, and passes through the first hall.
    if (a.hall != b.hall)
        return computeAxisDistance(a.x, {}) + computeAxisDistance(a.y, {}) + halls[a.hall].distance +
               halls[b.hall].distance + computeAxisDistance(b.x, {}) + computeAxisDistance(b.y, {});
    const std::vector<Millimetres> &trays = halls[a.hall].crossTrays;
    const auto computeDistanceVia = [&](Millimetres x) {
        return computeAxisDistance(a.x, x) + computeAxisDistance(b.x, x);
    };
    return computeDistanceVia(a.y == b.y || trays.empty() ? a.x : std::ranges::min(trays, {}, computeDistanceVia)) +
           computeAxisDistance(a.y, b.y);
}

} // namespace

std::optional<Millimetres> computeRouteLength(const Plan &plan, DeviceId a, DeviceId b)
{
    const Device &from = plan.devices()[a];
    const Device &to = plan.devices()[b];
    if (!from.rackPosition || !to.rackPosition)
        return std::nullopt;
    const PlanSettings &settings = plan.header.settings;
    if (from.rackPosition->rack == to.rackPosition->rack)
        return computeAxisDistance(getMountHeight(from), getMountHeight(to)) + toRackSide * 2;
    const Rack &first = plan.racks()[from.rackPosition->rack];
    const Rack &second = plan.racks()[to.rackPosition->rack];
    return computeAxisDistance(settings.trayHeight, getMountHeight(from)) +
           computeAxisDistance(settings.trayHeight, getMountHeight(to)) +
           computeTrayDistance(plan.header.halls, first, second) + (toRackSide + settings.slackPerEnd) * 2;
}

std::optional<Millimetres> computeLegRouteLength(const Plan &plan, const Cable &cable, int leg)
{
    // The rack positions of an imported cable are generated, so they do not determine its route.
    if (cable.measuredRoute || !cable.ends[0] || !cable.ends[leg] ||
        (!cable.part && cable.phase == BuildPhase::Installed))
        return cable.measuredRoute;
    return computeRouteLength(plan, cable.ends[0]->device, cable.ends[leg]->device);
}

Millimetres computeMaxRouteLength(const Plan &plan, const Cable &cable, Millimetres defaultLength)
{
    Millimetres maxLength;
    for (int leg = 1; leg < std::ssize(cable.ends); ++leg)
        maxLength = std::max(maxLength, computeLegRouteLength(plan, cable, leg).value_or(defaultLength));
    return maxLength;
}

bool isLegTooShort(const Plan &plan, const Cable &cable, int leg)
{
    return cable.part && computeLegRouteLength(plan, cable, leg).value_or(Millimetres{}) > cable.length;
}

} // namespace railyard
