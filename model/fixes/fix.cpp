#include "model/fixes/fix.h"

#include "model/analysis/analysis.h"
#include "model/cabling/forced_parts.h"
#include "model/fixes/fix_candidates.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"

#include <QSet>

namespace railyard {
namespace {

bool containsFinding(const std::vector<Finding> &findings, const Finding &finding)
{
    return std::ranges::any_of(findings, [&](const Finding &candidate) {
        return candidate.rule == finding.rule && candidate.cages == finding.cages && candidate.cables == finding.cables;
    });
}

/// Returns `cages` plus the cages whose state an edit may have changed. A changed mode can disable the next cage, or
/// exhaust the ASIC's ports.
std::set<CageRef> findAffectedCages(const Plan &before, const Plan &after, std::set<CageRef> cages)
{
    after.cables().forEachDifference(before.cables(), [&](CableId id) {
        for (const Plan *plan : {&before, &after})
            if (const Cable *cable = plan->cables().find(id))
                cages.merge(getCableCages(*cable));
    });
    after.devices().forEachDifference(before.devices(), [&](DeviceId id) {
        const Device &oldDevice = before.devices()[id];
        const Device &newDevice = after.devices()[id];
        bool affectsOtherCages = oldDevice.part != newDevice.part;
        for (int cage = 0; !newDevice.part->isPanel() && cage < newDevice.part->slotCount(); ++cage)
            affectsOtherCages |=
                newDevice.part->maxPorts > 0 && newDevice.mode(cage).portCount() > oldDevice.mode(cage).portCount();
        for (int cage = 0; affectsOtherCages && cage < newDevice.part->slotCount(); ++cage)
            cages.insert({id, cage});
    });
    return cages;
}

bool keepsEveryLink(const LocalReport &before, const LocalReport &after)
{
    const auto countUpLinks = [](const LocalReport &report) {
        return std::ranges::count(report.links, true, &Link::up);
    };
    return after.computeBandwidth() >= before.computeBandwidth() && countUpLinks(after) >= countUpLinks(before) &&
           (after.links.size() >= before.links.size() || after.computeBandwidth() > before.computeBandwidth());
}

class FixSearch {
public:
    FixSearch(const Plan &plan, const Finding &finding) : m_plan(plan), m_finding(finding), m_site(plan, finding) {}

    /// Tries the candidates of `kind` first, and sets `kind` to that of the best fix.
    std::optional<Fix> run(const Catalog &catalog, QString &kind)
    {
        std::vector<FixCandidate> candidates = listFixCandidates(m_plan, catalog, m_finding, m_site);
        std::ranges::stable_sort(candidates, {}, [&](const FixCandidate &fixCandidate) {
            return std::tuple(fixCandidate.kind != kind, fixCandidate.price > Dollars{},
                              !fixCandidate.isForSeveralLinks, fixCandidate.price);
        });
        std::optional<Fix> best;
        Mbps bestGain;
        QString bestKind;
        for (const FixCandidate &candidate : candidates) {
            // A higher price is justified only to bring a link up. Among free fixes, the most bandwidth wins.
            const bool isStillDown =
                m_finding.severity == Severity::Error && bestGain == Mbps{} && !std::isinf(candidate.price.value);
            if (best && (bestKind == kind || (!isStillDown && candidate.price > Dollars{})))
                break;
            Plan trial = m_plan;
            const std::optional<Mbps> gain = candidate.apply(trial) ? computeBandwidthGain(trial) : std::nullopt;
            if (!gain || (best && *gain <= bestGain))
                continue;
            bestKind = candidate.kind;
            bestGain = *gain;
            best = describeNewParts(candidate.title(), trial);
            if (!std::isinf(candidate.price.value))
                best->title = candidate.title(); // The candidate's title already names its part.
            moveReplacementsToLastPhase(trial, m_plan);
            best->edit = Edit::computeDiff(m_plan, trial);
        }
        if (best)
            kind = bestKind;
        return best;
    }

private:
    /// Returns the bandwidth gained by `trial`; nullopt unless it fixes the finding.
    std::optional<Mbps> computeBandwidthGain(const Plan &trial)
    {
        const std::set<CageRef> cages = findAffectedCages(m_plan, trial, m_site.cages);
        const auto [entry, isNew] = m_reportsBefore.try_emplace(cages);
        if (isNew)
            entry->second = inspectReachableCages(m_plan, cages);
        const LocalReport &before = entry->second;
        const LocalReport after = inspectReachableCages(trial, cages);
        const auto isNewFault = [&](const Finding &finding) {
            return finding.severity != Severity::Note && !containsFinding(before.findings, finding);
        };
        if (containsFinding(after.findings, m_finding) || std::ranges::any_of(after.findings, isNewFault) ||
            !keepsEveryLink(before, after) || (m_finding.rule == Rule::Rail && !fixesRailFinding(trial)))
            return std::nullopt;
        return after.computeBandwidth() - before.computeBandwidth();
    }

    /// Rail findings depend on the whole fabric, so this needs a full analysis.
    bool fixesRailFinding(const Plan &trial)
    {
        if (!m_analysis)
            m_analysis.emplace(m_plan);
        const Analysis after(trial, *m_analysis);
        return std::ranges::none_of(after.findings(), [&](const Finding &finding) {
            return finding.rule == Rule::Rail &&
                   (finding.cables == m_finding.cables || !containsFinding(m_analysis->findings(), finding));
        });
    }

    /// Returns a Fix whose title and price list the parts that `trial` adds.
    Fix describeNewParts(const QString &title, const Plan &trial) const
    {
        Money price;
        bool isPriced = true;
        QStringList parts;
        const auto addPurchase = [&](const Part &part, Millimetres length = {}) {
            const UnitPrice unitPrice = getUnitPrice(m_plan, part, length);
            parts << getOrderNumber(part, length);
            price += unitPrice.amount;
            isPriced &= unitPrice.exists();
        };
        std::set<CableId> sheaths;
        trial.cables().forEachDifference(m_plan.cables(), [&](CableId id) {
            const Cable *oldCable = m_plan.cables().find(id);
            const Cable *newCable = trial.cables().find(id);
            if (newCable && newCable->part &&
                (!oldCable || oldCable->part != newCable->part || oldCable->length != newCable->length) &&
                sheaths.insert(findSheath(*newCable).first).second)
                addPurchase(*newCable->part, newCable->length);
        });
        trial.devices().forEachDifference(m_plan.devices(), [&](DeviceId id) {
            if (trial.devices()[id].part != m_plan.devices()[id].part)
                addPurchase(*trial.devices()[id].part);
            const std::vector<CageSetup> &setups = trial.devices()[id].setups;
            for (int cage = 0; cage < std::ssize(setups); ++cage)
                if (setups[cage].module && setups[cage].module != m_plan.devices()[id].setup(cage).module)
                    addPurchase(*setups[cage].module);
        });
        parts.removeDuplicates();
        return {Tr::tr("%1: %2").arg(title, parts.join(", ")), isPriced ? price : Money()};
    }

    const Plan &m_plan;
    const Finding &m_finding;
    const FindingSite m_site;
    std::map<std::set<CageRef>, LocalReport> m_reportsBefore;
    std::optional<Analysis> m_analysis;
};

bool isFindingPresent(const Plan &plan, const Finding &finding)
{
    if (!std::ranges::all_of(finding.cables, [&](CableId id) { return plan.cables().find(id) != nullptr; }))
        return false;
    if (finding.rule == Rule::Rail)
        return containsFinding(Analysis(plan).findings(), finding);
    return containsFinding(inspectReachableCages(plan, {finding.cages.begin(), finding.cages.end()}).findings, finding);
}

} // namespace

std::optional<Fix> findCheapestFix(const Plan &plan, const Catalog &catalog, const Finding &finding)
{
    QString kind;
    if (finding.severity == Severity::Note || !isFixableByParts(finding.rule))
        return std::nullopt;
    return FixSearch(plan, finding).run(catalog, kind);
}

int fixAllFindings(Plan &plan, const Catalog &catalog, const std::vector<Finding> &findings)
{
    QString kind;
    int fixedCount = 0;
    for (const Finding &finding : findings) {
        if (!isFixableByParts(finding.rule))
            continue;
        if (!isFindingPresent(plan, finding)) {
            ++fixedCount;
        } else if (const std::optional<Fix> fix = FixSearch(plan, finding).run(catalog, kind)) {
            plan.applyUndoableEdit(fix->edit);
            ++fixedCount;
        }
    }
    return fixedCount;
}

} // namespace railyard
