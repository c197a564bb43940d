#include "model/rules/rack_rules.h"

#include "model/plan/labels.h"
#include "model/rules/rack_load.h"

namespace railyard {
namespace {

enum class SpaceFault : std::uint8_t { Overlap, Blocked, TooTall };

void checkRackSpace(const Plan &plan, const Rack &rack, const RackLoad &load, std::vector<Finding> &out)
{
    const Device *topDevice = nullptr;
    for (const DeviceId id : load.devices) {
        const Device &device = plan.devices()[id];
        if (device.part->rackUnits == 0)
            continue;
        const auto report = [&](SpaceFault fault, const QString &deviceNames, const ProblemText &problem) -> Finding & {
            return out.emplace_back(Finding{Rule::RackSpace,
                                            Severity::Error,
                                            Tr::tr("%1 at %2").arg(deviceNames, formatRackPosition(plan, device)),
                                            problem,
                                            {{id, 0}},
                                            {},
                                            int(fault)});
        };
        if (topDevice && getTopUnit(*topDevice) >= device.rackPosition->unit)
            report(SpaceFault::Overlap, Tr::tr("%1 and %2").arg(topDevice->name, device.name),
                   ProblemText::tr("Two devices occupy the same rack space. Move one of them."))
                .cages.push_back({topDevice->id, 0});
        if (const auto blocked = std::ranges::lower_bound(rack.blockedUnits, device.rackPosition->unit);
            blocked != rack.blockedUnits.end() && *blocked <= getTopUnit(device))
            report(SpaceFault::Blocked, device.name,
                   ProblemText::tr("The device occupies blocked rack space. Move it."));
        if (getTopUnit(device) > rack.unitCount)
            report(
                SpaceFault::TooTall, device.name,
                ProblemText::tr("The device extends above the top of its rack. Move it down, or use a taller rack."));
        if (!topDevice || getTopUnit(device) > getTopUnit(*topDevice))
            topDevice = &device;
    }
}

void checkRackPower(const Rack &rack, const RackLoad &load, std::vector<Finding> &out)
{
    if (!load.exceedsPowerLimit(rack))
        return;
    Finding finding{
        Rule::RackPower, load.isEstimated ? Severity::Warning : Severity::Error,
        Tr::tr("Rack %1, %2 of %3").arg(rack.name, formatRackPower(load), toDisplayString(*rack.maxWatts)),
        ProblemText::tr(
            "The rack exceeds its power limit, including optics. Move a device to another rack, or raise the limit.")};
    for (const DeviceId device : load.devices)
        finding.cages.push_back({device, 0});
    out.push_back(std::move(finding));
}

} // namespace

void checkRacks(const Plan &plan, std::vector<Finding> &out)
{
    const RackLoads loads = computeRackLoads(plan);
    for (const Rack &rack : plan.racks()) {
        checkRackSpace(plan, rack, loads[rack.id], out);
        checkRackPower(rack, loads[rack.id], out);
    }
}

} // namespace railyard
