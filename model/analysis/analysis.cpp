#include "model/analysis/analysis.h"

#include "model/core/parallel_for.h"
#include "model/physical/strand.h"
#include "model/rules/joint_rules.h"
#include "model/rules/rack_rules.h"
#include "model/rules/rail_rule.h"
#include "model/rules/trunk_rule.h"
#include "model/rules/waivers.h"

#include <ranges>

namespace railyard {
namespace {

/// Tracing fewer devices takes less time than starting threads.
constexpr std::size_t minParallelDeviceCount = 256;

bool hasNonVisualChange(const Device *a, const Device *b)
{
    return !a || !b || a->name != b->name || a->part != b->part || a->rackPosition != b->rackPosition ||
           a->setups != b->setups || a->intendedTier != b->intendedTier;
}

/// Returns the devices that an edit changed, or whose cables, intended links or rack it changed.
std::set<DeviceId> findChangedDevices(const Plan &before, const Plan &after)
{
    std::set<DeviceId> changedDevices;
    after.devices().forEachDifference(before.devices(), [&](DeviceId id) {
        if (hasNonVisualChange(before.devices().find(id), after.devices().find(id)))
            changedDevices.insert(id);
    });
    std::set<RackId> racks;
    after.racks().forEachDifference(before.racks(), [&](RackId id) { racks.insert(id); });
    const bool routesChanged =
        before.header.settings != after.header.settings || before.header.halls != after.header.halls;
    if (routesChanged || !racks.empty())
        for (const Device &device : after.devices())
            if (routesChanged || (device.rackPosition && racks.contains(device.rackPosition->rack)))
                changedDevices.insert(device.id);
    for (const Plan *plan : {&before, &after}) {
        after.cables().forEachDifference(before.cables(), [&](CableId id) {
            if (const Cable *cable = plan->cables().find(id))
                for (const std::optional<Socket> &end : cable->ends)
                    changedDevices.insert(end.value_or(Socket{}).device);
        });
        after.intendedLinks().forEachDifference(before.intendedLinks(), [&](IntendedLinkId id) {
            if (const IntendedLink *intendedLink = plan->intendedLinks().find(id))
                changedDevices.insert(intendedLink->a.device);
        });
    }
    return changedDevices;
}

/// Downgrades unreachable findings on miswired cages to notes: a cable in the wrong port is one fault, though it also
/// isolates that port.
void downgradeFindingsCausedByMiswiring(const std::vector<Finding> &wiring, std::vector<Finding> &readiness)
{
    std::set<CageRef> miswired;
    for (const Finding &finding : wiring)
        if (finding.rule == Rule::Rail || finding.rule == Rule::Miswired)
            miswired.insert(finding.cages.begin(), finding.cages.end());
    for (Finding &finding : readiness)
        if (finding.rule == Rule::Unreachable &&
            std::ranges::all_of(finding.cages, [&](CageRef cage) { return miswired.contains(cage); }))
            finding.severity = Severity::Note;
}

/// Requires `before` and `after` to have the same devices.
bool hasEqualConfiguration(const Plan &before, const Plan &after)
{
    bool isEqual = before.header.configuration == after.header.configuration;
    after.devices().forEachDifference(before.devices(), [&](DeviceId id) {
        isEqual = isEqual && before.devices()[id].configuration == after.devices()[id].configuration;
    });
    return isEqual;
}

std::vector<DeviceId> expandToAffectedDevices(const Plan &plan, const std::set<DeviceId> &changedDevices)
{
    std::set<DeviceId> stale = changedDevices;
    if (std::ssize(changedDevices) >
        plan.devices().size() / 4) { // Finding their neighbours would cost more than it saves.
        for (const Device &device : plan.devices())
            stale.insert(device.id);
        return {stale.begin(), stale.end()};
    }
    for (const DeviceId device : changedDevices) {
        for (const PluggedEnd &plugged : plan.getPluggedEnds(device))
            forEachReachableCage(plan, plugged.socket.cageRef(), [&](CageRef cage) { stale.insert(cage.device); });
        for (const IntendedLinkId intendedLink : plan.getIntendedLinks(device))
            stale.insert(plan.intendedLinks()[intendedLink].a.device);
    }
    return {stale.begin(), stale.end()};
}

/// Checks the cables that no device's report covers: those plugged in nowhere, and those without a part.
void checkUnattachedCables(const Plan &plan, std::vector<Finding> &out)
{
    int uncheckedCount = 0;
    for (const Cable &cable : plan.cables()) {
        uncheckedCount += int(!cable.part);
        if (std::ranges::none_of(cable.ends, &std::optional<Socket>::has_value))
            checkCableRun(plan, cable, out);
    }
    if (uncheckedCount > 0)
        out.push_back(
            {Rule::NotChecked, Severity::Note, Tr::tr("%Ln cable(s)", nullptr, uncheckedCount),
             ProblemText::tr("Transceivers, fibre and lengths are unknown, so these links are assumed to be up and "
                             "are not checked.")});
}

} // namespace

Analysis::Analysis(Plan plan) : m_plan(std::move(plan))
{
    std::vector<DeviceId> deviceIds;
    for (const Device &device : m_plan.devices())
        deviceIds.push_back(device.id);
    deriveWiring({}, deviceIds);
    updateReadiness();
    collectFindings();
}

Analysis::Analysis(Plan plan, const Analysis &previous) : m_plan(std::move(plan)), m_wiring(previous.m_wiring)
{
    if (const std::set<DeviceId> changedDevices = findChangedDevices(previous.m_plan, m_plan); !changedDevices.empty())
        deriveWiring(m_wiring->reports, expandToAffectedDevices(m_plan, changedDevices));
    if (sharesLinksWith(previous) && hasEqualConfiguration(previous.m_plan, m_plan))
        m_readiness = previous.m_readiness;
    else
        updateReadiness();
    collectFindings();
}

Analysis Analysis::runSlowChecks() const
{
    Readiness fullReadiness = readiness();
    completeReadiness(m_plan, links(), fabric(), fullReadiness);
    Analysis result = *this;
    result.m_completeReadiness = std::make_shared<const Readiness>(std::move(fullReadiness));
    result.collectFindings();
    return result;
}

bool Analysis::sharesFindingsWith(const Analysis &other) const
{
    return m_readiness == other.m_readiness && m_plan.header.waivers == other.m_plan.header.waivers;
}

void Analysis::updateReadiness()
{
    Readiness readiness = assessReadiness(m_plan, links(), fabric());
    downgradeFindingsCausedByMiswiring(m_wiring->findings, readiness.findings);
    m_readiness = std::make_shared<const Readiness>(std::move(readiness));
}

void Analysis::collectFindings()
{
    m_findings = m_wiring->findings;
    std::ranges::copy_if(readiness().findings, std::back_inserter(m_findings), [&](const Finding &finding) {
        return m_completeReadiness || finding.severity != Severity::Note;
    });
    if (m_findings.size() > m_wiring->findings.size())
        deduplicateFindings(m_findings);
    applyWaivers(m_plan, m_findings);
}

int Analysis::countOpenFindings(Severity severity) const
{
    return int(std::ranges::count_if(
        m_findings, [&](const Finding &finding) { return finding.isOpen() && finding.severity == severity; }));
}

void Analysis::deriveWiring(Table<DeviceId, LocalReport> reports, const std::vector<DeviceId> &stale)
{
    std::vector<std::shared_ptr<const LocalReport>> newReports(stale.size());
    const auto inspectStaleDevice = [&](std::size_t index) {
        if (m_plan.devices().find(stale[index]))
            newReports[index] = std::make_shared<LocalReport>(inspectDevice(m_plan, stale[index]));
    };
    if (stale.size() >= minParallelDeviceCount)
        parallelFor(stale.size(), inspectStaleDevice);
    else
        for (std::size_t index = 0; index < stale.size(); ++index)
            inspectStaleDevice(index);
    for (const auto &[device, report] : std::views::zip(stale, newReports))
        reports.set(device, std::move(report));
    LocalReport merged;
    merged.links.reserve(std::size_t(m_plan.cables().size()));
    for (const LocalReport &report : reports) {
        merged.links.append_range(report.links);
        merged.findings.append_range(report.findings);
    }
    merged.deduplicate();
    Fabric fabric(m_plan, merged.links);
    checkRails(m_plan, merged.links, merged.findings);
    checkRacks(m_plan, merged.findings);
    checkTrunks(m_plan, merged.findings);
    checkUnattachedCables(m_plan, merged.findings);
    deduplicateFindings(merged.findings);
    m_wiring = std::make_shared<const WiringState>(
        WiringState{std::move(reports), std::move(merged.links), std::move(merged.findings), std::move(fabric)});
}

} // namespace railyard
