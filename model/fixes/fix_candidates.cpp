#include "model/fixes/fix_candidates.h"

#include "model/cabling/cable_ports.h"
#include "model/cabling/forced_parts.h"
#include "model/cabling/recable.h"
#include "model/physical/physical_channel.h"
#include "model/physical/route.h"
#include "model/plan/labels.h"
#include "model/plan/removal.h"
#include "model/plan/trunks.h"
#include "model/rules/local_report.h"

namespace railyard {
namespace {

class FixCandidateEnumerator {
public:
    FixCandidateEnumerator(const Plan &plan, const Catalog &catalog, const Finding &finding, const FindingSite &site)
        : m_plan(plan), m_catalog(catalog), m_finding(finding), m_site(site)
    {
    }

    std::vector<FixCandidate> enumerate()
    {
        if (m_finding.rule == Rule::Rail || m_finding.rule == Rule::Miswired) {
            addSwaps();
            return std::move(m_candidates);
        }
        std::vector<CageRef> cages;
        for (const CageRef cage : m_site.cages) {
            const DevicePart &part = *m_plan.devices()[cage.device].part;
            if (!part.isPanel() && part.isKnown())
                cages.push_back(cage);
        }
        for (const CageRef cage : cages) {
            addSettings(cage);
            addModules(cage);
        }
        if (cages.size() == 2)
            addModePairs(cages[0], cages[1]);
        for (std::size_t index = 0; index < m_site.cables.size(); ++index)
            if (const Cable &cable = m_plan.cables()[m_site.cables[index]]; cable.part)
                addCables(cable, QString::number(index));
        addPanels();
        return std::move(m_candidates);
    }

private:
    void addSettings(CageRef ref)
    {
        const CageView cage(m_plan, ref);
        const QString location = formatEndpoint(m_plan, ref);
        for (const ModeOption &option : cage.type().modes)
            if (option.mode != *cage.mode)
                m_candidates.push_back(
                    {"mode " + cage.device->part->id + option.mode.toString(),
                     {},
                     [location, &option] { return Tr::tr("Set %1 to %2").arg(location, toDisplayString(option.mode)); },
                     [ref, &option](Plan &plan) { return setMode(plan, ref, option.mode), true; }});
        if (cage.setup->protocol)
            m_candidates.push_back({"protocol",
                                    {},
                                    [location] { return Tr::tr("Set %1 to match its peer's protocol").arg(location); },
                                    [ref](Plan &plan) { return plan.modify(ref).protocol.reset(), true; }});
        if (m_finding.rule == Rule::Fec)
            m_candidates.push_back({"fec",
                                    {},
                                    [] { return Tr::tr("Set both ends to RS FEC"); },
                                    [cages = m_finding.cages](Plan &plan) {
                                        for (const CageRef end : cages)
                                            plan.modify(end).fec = Fec::ReedSolomon;
                                        return true;
                                    }});
    }

    void addModePairs(CageRef a, CageRef b)
    {
        for (const ModeOption &option : CageView(m_plan, a).type().modes)
            if (CageView(m_plan, b).type().find(option.mode))
                m_candidates.push_back(
                    {"modes " + option.mode.toString(),
                     {},
                     [&option] { return Tr::tr("Set both cages to %1").arg(toDisplayString(option.mode)); },
                     [a, b, &option](Plan &plan) {
                         setMode(plan, a, option.mode);
                         setMode(plan, b, option.mode);
                         return true;
                     }});
    }

    void addModules(CageRef ref)
    {
        const CageView cage(m_plan, ref);
        if (cage.directCable)
            return;
        for (const ModulePartPtr &module : m_catalog.modules())
            if (module.get() != cage.module && isPlugCompatible(*cage.cage, *cage.mode, module->plug))
                m_candidates.push_back({"module " + cage.device->part->id + module->id, module->price,
                                        [&plan = m_plan, ref, module] {
                                            return Tr::tr("Use %1 in %2").arg(module->id, formatEndpoint(plan, ref));
                                        },
                                        [ref, module](Plan &plan) { return insertModule(plan, ref, module), true; }});
    }

    /// "Use a Type A cord (A/uu/OM4/3) at the leaf-01 end"
    static QString formatCableTitle(const Plan &plan, const Cable &cable, bool isOneOfSeveral)
    {
        const QString type = cable.part->getPolarityType();
        const QString partDescription =
            type.size() == 1 ? Tr::tr("%1 (Type %2)").arg(formatPartNumber(cable), type) : formatPartNumber(cable);
        for (const std::optional<Socket> &end : cable.ends)
            if (isOneOfSeveral && end && !plan.devices()[end->device].part->isPanel())
                return Tr::tr("Use %1 at the %2 end").arg(partDescription, plan.devices()[end->device].name);
        return Tr::tr("Replace %1 with %2").arg(formatLabel(findSheath(cable).first), partDescription);
    }

    bool isValidReplacement(const Cable &cable, const CablePart &family) const
    {
        if (family.isFibre() != cable.part->isFibre() || family.endCount() != cable.part->endCount() ||
            (family.subunitCount != cable.part->subunitCount && (cable.trunk || family.subunitCount > 1)))
            return false;
        // A lower fibre grade is only marginally cheaper, and reduces the margin without being asked to.
        return !family.isFibre() || family.fibre >= std::min(cable.part->fibre, Fibre::Om4);
    }

    void addCables(const Cable &cable, const QString &role)
    {
        if (m_finding.rule == Rule::OpenEnd && m_finding.cables == std::vector{cable.id} &&
            !std::ranges::all_of(cable.ends, &std::optional<Socket>::has_value))
            m_candidates.push_back({"delete",
                                    {},
                                    [id = cable.id] { return Tr::tr("Delete %1").arg(formatLabel(id)); },
                                    [id = cable.id](Plan &plan) { return removeCables(plan, {id}), true; }});
        if (m_finding.rule == Rule::OpenEnd)
            return;
        if (cable.ends.size() == 2)
            m_candidates.push_back(
                {"turn " + role,
                 {},
                 [id = findSheath(cable).first] { return Tr::tr("Swap the ends of %1").arg(formatLabel(id)); },
                 [id = cable.id](Plan &plan) { return swapCableEnds(plan, id), true; }});
        const std::vector<CableId> strands = findTrunkStrands(m_plan, cable.id);
        Millimetres route;
        for (const CableId id : strands)
            route = std::max(route, computeMaxRouteLength(m_plan, m_plan.cables()[id], cable.length));
        const bool isForSeveralLinks =
            strands.size() > 1 && cable.phase != BuildPhase::Installed && isFaultShared(strands);
        for (const CablePartPtr &family : m_catalog.cables()) {
            const std::optional<Millimetres> length =
                isValidReplacement(cable, *family) ? family->findShortestLength(route) : std::nullopt;
            if (!length)
                continue;
            Cable replacement = cable;
            replacement.part = family;
            replacement.length = *length;
            addReplacement(replacement, role, false, isForSeveralLinks);
            if (replacement.ends.size() == 2 && (!family->isFibre() || family->connectors[0] != family->connectors[1]))
                addReplacement(replacement, role + " turned", true, isForSeveralLinks);
        }
        addPartReselection(cable);
    }

    /// Returns whether more than one of `strands` has a finding of the same rule.
    bool isFaultShared(const std::vector<CableId> &strands) const
    {
        std::set<CageRef> cages;
        for (const CableId id : strands)
            cages.merge(getCableCages(m_plan.cables()[id]));
        const LocalReport report = inspectReachableCages(m_plan, cages);
        return std::ranges::count_if(strands, [&](CableId id) {
                   return std::ranges::any_of(report.findings, [&](const Finding &finding) {
                       return finding.rule == m_finding.rule && std::ranges::binary_search(finding.cables, id);
                   });
               }) > 1;
    }

    /// Adds a candidate that replaces `cable`, or its whole trunk if it is a strand.
    void addReplacement(const Cable &cable, const QString &role, bool isReversed, bool isForSeveralLinks)
    {
        m_candidates.push_back({"cable " + role + cable.part->id, cable.part->computePrice(cable.length),
                                [&plan = m_plan, cable, isOneOfSeveral = m_site.cables.size() > 2] {
                                    return formatCableTitle(plan, cable, isOneOfSeveral);
                                },
                                [cable, isReversed](Plan &plan) {
                                    putWithTrunkStrands(plan, cable);
                                    if (isReversed)
                                        swapCableEnds(plan, cable.id);
                                    return true;
                                },
                                isForSeveralLinks});
    }

    /// Adds the fallback candidate: reselect all modules and cables.
    void addPartReselection(const Cable &cable)
    {
        if (!m_candidates.empty() && std::ranges::contains(m_candidates, "fresh", &FixCandidate::kind))
            return;
        m_candidates.push_back({"fresh",
                                {std::numeric_limits<double>::infinity()},
                                [] { return Tr::tr("Reselect optics and cables"); },
                                [&catalog = m_catalog, id = cable.id](Plan &plan) {
                                    return reselectParts(plan, catalog, {id}).has_value();
                                }});
    }

    /// Adds candidates that replace every panel of the channel with another model of the same size, as keying must
    /// change in pairs.
    void addPanels()
    {
        std::set<DeviceId> panels;
        for (const CageRef cage : m_site.cages)
            if (m_plan.devices()[cage.device].part->panelUnit.keying)
                panels.insert(cage.device);
        for (const DevicePartPtr &model :
             panels.empty() ? std::vector<DevicePartPtr>() : m_catalog.devices(PartKind::Panel)) {
            std::vector<DeviceId> replacedPanels;
            std::ranges::copy_if(panels, std::back_inserter(replacedPanels), [&](DeviceId id) {
                const DevicePart &currentPart = *m_plan.devices()[id].part;
                return model->panelUnit.keying && currentPart.id != model->id &&
                       currentPart.panelPositions == model->panelPositions;
            });
            const int count = int(replacedPanels.size());
            if (count > 0)
                m_candidates.push_back(
                    {"panel " + model->id, model->price * count,
                     [model, count] { return Tr::tr("Replace %n panel(s) with %1", nullptr, count).arg(model->id); },
                     [model, replacedPanels](Plan &plan) {
                         for (const DeviceId id : replacedPanels)
                             plan.modify(id).part = model;
                         return true;
                     }});
        }
    }

    /// Adds candidates that swap a misplaced cable end with another on the same device, or move it to a free socket.
    void addSwaps()
    {
        for (const CableId id : m_finding.cables)
            for (const std::optional<Socket> &end : m_plan.cables()[id].ends) {
                const DevicePart *part = end ? m_plan.devices()[end->device].part.get() : nullptr;
                if (!part || (m_finding.rule == Rule::Rail ? !part->isHost() : !part->isPanel()))
                    continue;
                for (const PluggedEnd &plugged : m_plan.getPluggedEnds(end->device))
                    if (plugged.end.cable != id && (!part->isPanel() || plugged.socket.connector == end->connector))
                        addMove(*end, plugged.socket);
                for (int position = 0; position < part->panelPositions; ++position)
                    if (const Socket freeSocket{end->device, position, end->connector};
                        !m_plan.findCableEnd(freeSocket))
                        addMove(*end, freeSocket);
            }
    }

    void addMove(Socket from, Socket to)
    {
        m_candidates.push_back({"move",
                                {},
                                [&plan = m_plan, from, to] {
                                    return (plan.findCableEnd(to) ? Tr::tr("Swap the cables in %1 and %2")
                                                                  : Tr::tr("Move the cable from %1 to %2"))
                                        .arg(formatEndpoint(plan, from), formatSocketName(plan, to));
                                },
                                [from, to](Plan &plan) { return swapSocketContents(plan, from, to), true; }});
    }

    const Plan &m_plan;
    const Catalog &m_catalog;
    const Finding &m_finding;
    const FindingSite &m_site;
    std::vector<FixCandidate> m_candidates;
};

} // namespace

FindingSite::FindingSite(const Plan &plan, const Finding &finding) : cages(finding.cages.begin(), finding.cages.end())
{
    std::vector<CableId> seeds = finding.cables;
    for (const CageRef cage : finding.cables.empty() ? finding.cages : std::vector<CageRef>())
        for (const PluggedEnd &plugged : plan.getPluggedEnds(cage))
            seeds.push_back(plugged.end.cable);
    const auto addCable = [&](CableId cable) {
        if (!std::ranges::contains(cables, cable))
            cables.push_back(cable);
        cages.merge(getCableCages(plan.cables()[cable]));
    };
    for (const CableId seed : seeds) {
        for (const PhysicalChannel &channel : traceChannelsThroughCable(plan, seed))
            for (const CableLeg &leg : channel.collectLegs())
                addCable(leg.cable);
        addCable(seed);
    }
}

std::vector<FixCandidate> listFixCandidates(const Plan &plan, const Catalog &catalog, const Finding &finding,
                                            const FindingSite &site)
{
    return FixCandidateEnumerator(plan, catalog, finding, site).enumerate();
}

} // namespace railyard
