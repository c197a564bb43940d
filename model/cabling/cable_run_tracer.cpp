#include "model/cabling/part_candidates.h"

#include "model/physical/plug_compatibility.h"
#include "model/rules/local_report.h"

namespace railyard {
namespace {

class RunTracer {
public:
    RunTracer(Plan plan, const SharedCageLinkGroup &group, const PartCandidateSet &candidate,
              const PartConstraints &constraints, bool forbidsExtraLinks)
        : m_plan(std::move(plan)), m_group(group), m_candidate(candidate), m_constraints(constraints),
          m_forbidsExtraLinks(forbidsExtraLinks)
    {
        for (std::size_t cage = 0; cage < group.cages.size(); ++cage)
            m_plan.modify(group.cages[cage]).setModule(candidate.modules[cage]);
    }

    /// Links that share a socket share a cable.
    std::vector<PartCandidateSet::CableRun> buildRuns() const
    {
        std::vector<PartCandidateSet::CableRun> runs;
        for (int link = 0; link < std::ssize(m_group.links); ++link) {
            PartCandidateSet::CableRun merged{{getSocket(m_group.links[link][0]), getSocket(m_group.links[link][1])},
                                              {link}};
            std::erase_if(runs, [&](const PartCandidateSet::CableRun &run) {
                if (std::ranges::find_first_of(run.sockets, merged.sockets) == run.sockets.end())
                    return false;
                merged.links.append_range(run.links);
                for (const PartCandidateSet::GroupSocket socket : run.sockets)
                    if (!std::ranges::contains(merged.sockets, socket))
                        merged.sockets.push_back(socket);
                return true;
            });
            runs.push_back(std::move(merged));
        }
        return runs;
    }

    void addCableOption(PartCandidateSet::CableRun &run, const CablePartPtr &family) const
    {
        if (family->isFibre() != m_candidate.isOptical() || !m_constraints.allows(*family))
            return;
        for (const PartCandidateSet::GroupSocket head : run.sockets) {
            PartCandidateSet::CableOption option{family, assignEnds(run, *family, head)};
            if (option.ends.empty() || !fitsSockets(option) || !createsRequestedLinks(run, option))
                continue;
            option.maxLength = computeMaxLength(option);
            // OM3 is only marginally cheaper and halves the reach; a splitter with unused legs is the least preferred.
            option.penalty = 4 * int(std::ssize(option.ends) > std::ssize(run.sockets)) +
                             2 * int(family->isFibre() && family->fibre == Fibre::Om3) +
                             std::min(1, m_constraints.getVendorRank(*family, *getDevice(head).part));
            return run.options.push_back(std::move(option));
        }
    }

private:
    const Device &getDevice(PartCandidateSet::GroupSocket socket) const
    {
        return m_plan.devices()[m_group.cages[socket.cage].device];
    }
    const Mode &getMode(PartCandidateSet::GroupSocket socket) const
    {
        return getDevice(socket).mode(m_group.cages[socket.cage].cage);
    }

    PartCandidateSet::GroupSocket getSocket(SharedCageLinkGroup::End end) const
    {
        const ModulePartPtr &module = m_candidate.modules[end.cage];
        return {end.cage, module ? *findSoleConnector(*module, getMode({end.cage}).ports[end.port]) : 0};
    }

    /// Assigns a socket to each end of `family`, with end 0 at `head`. Returns an empty list if its ends cannot serve
    /// `run`.
    std::vector<std::optional<PartCandidateSet::GroupSocket>>
    assignEnds(const PartCandidateSet::CableRun &run, const CablePart &family, PartCandidateSet::GroupSocket head) const
    {
        std::vector<std::optional<PartCandidateSet::GroupSocket>> ends(std::size_t(family.endCount()));
        ends[0] = head;
        for (const int index : run.links) {
            auto [near, far] = m_group.links[index];
            if (getSocket(far) == head)
                std::swap(near, far);
            if (getSocket(near) != head)
                return {};
            const std::optional<int> leg =
                family.isSplitter()
                    ? findSplitterLeg(family, m_candidate.modules[head.cage].get(), getMode(head).ports[near.port])
                    : 1;
            if (!leg || ends[*leg].value_or(getSocket(far)) != getSocket(far))
                return {};
            if (!ends[*leg] && std::ranges::contains(ends, std::optional(getSocket(far))))
                return {};
            ends[*leg] = getSocket(far);
        }
        return ends;
    }

    bool fitsSockets(const PartCandidateSet::CableOption &option) const
    {
        for (int end = 0; end < std::ssize(option.ends); ++end) {
            const std::optional<PartCandidateSet::GroupSocket> &socket = option.ends[end];
            if (!socket)
                continue;
            const CageRef cage = m_group.cages[socket->cage];
            if (m_plan.findCableEnd({cage.device, cage.cage, socket->connector}))
                return false;
            if (m_candidate.isOptical() ? !canMateWithModule(*option.family, end, *m_candidate.modules[socket->cage])
                                        : !isPlugCompatible(getDevice(*socket).part->cages[cage.cage], getMode(*socket),
                                                            option.family->plugs[end]))
                return false;
        }
        return true;
    }

    bool createsRequestedLinks(const PartCandidateSet::CableRun &run, const PartCandidateSet::CableOption &option) const
    {
        Plan trial = m_plan;
        Cable cable = makeCableFromOption(m_group, option, option.family->stock.front().length);
        cable.measuredRoute = Millimetres{};
        const CableId id = trial.put(std::move(cable));
        const LocalReport report = inspectReachableCages(trial, {m_group.cages[option.ends[0]->cage]});
        const Severity severityThreshold = m_constraints.requiredCable ? Severity::Error : Severity::Warning;
        for (const Finding &finding : report.findings) {
            const bool isOnNewModule = finding.cables.empty() && std::ranges::contains(m_group.cages, finding.cages[0]);
            if (finding.severity <= severityThreshold && (isOnNewModule || std::ranges::contains(finding.cables, id)))
                return false;
        }
        const auto isUpOverCable = [&](const Link &link) { return link.up && link.legs[0].cable == id; };
        const auto isLinkCreated = [&](int index) {
            const PortRef a = m_group.port(m_group.links[index][0]);
            const PortRef b = m_group.port(m_group.links[index][1]);
            return std::ranges::any_of(report.links, [&](const Link &link) {
                return isUpOverCable(link) && link.a == std::min(a, b) && link.b == std::max(a, b);
            });
        };
        return std::ranges::all_of(run.links, isLinkCreated) &&
               (!m_forbidsExtraLinks || std::ranges::count_if(report.links, isUpOverCable) == std::ssize(run.links));
    }

    Millimetres computeMaxLength(const PartCandidateSet::CableOption &option) const
    {
        const CablePart &family = *option.family;
        Millimetres maxLength = family.channelReach.value_or(Millimetres{std::numeric_limits<std::int64_t>::max()});
        for (const std::optional<PartCandidateSet::GroupSocket> &end : option.ends) {
            if (!end || !family.isFibre())
                continue;
            const ModulePart &module = *m_candidate.modules[end->cage];
            const OpticalLimits limits = *computeOpticalLimits(module, module, family.fibre);
            maxLength = std::min(maxLength, limits.reach);
            if (family.lossPerKm > 0)
                maxLength = std::min(maxLength, metres(1000 * limits.loss.value / family.lossPerKm));
        }
        return maxLength;
    }

    Plan m_plan;
    const SharedCageLinkGroup &m_group;
    const PartCandidateSet &m_candidate;
    const PartConstraints &m_constraints;
    bool m_forbidsExtraLinks;
};

} // namespace

std::vector<PartCandidateSet::CableRun> traceCableRuns(const Plan &plan, const Catalog &catalog,
                                                       const SharedCageLinkGroup &group,
                                                       const PartCandidateSet &candidate,
                                                       const PartConstraints &constraints, bool forbidsExtraLinks)
{
    const RunTracer tracer(plan, group, candidate, constraints, forbidsExtraLinks);
    std::vector<PartCandidateSet::CableRun> runs = tracer.buildRuns();
    const std::vector<CablePartPtr> families =
        constraints.requiredCable ? std::vector{constraints.requiredCable} : catalog.cables();
    for (PartCandidateSet::CableRun &run : runs) {
        for (const CablePartPtr &family : families)
            tracer.addCableOption(run, family);
        if (run.options.empty())
            break;
    }
    return runs;
}

} // namespace railyard
