#pragma once

#include "model/plan/plan.h"
#include "model/rules/problem_text.h"

namespace railyard {

enum class Severity : std::uint8_t { Error, Warning, Note };
inline const EnumNames<Severity> severityNames{
    {Severity::Error, "error"}, {Severity::Warning, "warning"}, {Severity::Note, "note"}};
QString toDisplayString(Severity severity);

/// Each has an entry in docs/rules.md, docs/racks.md or docs/readiness.md.
enum class Rule : std::uint8_t {
    Cage,
    Heatsink,
    Power,
    Protocol,
    LaneRate,
    BreakoutMode,
    LaneMap,
    Polarity,
    Gender,
    Polish,
    Connector,
    FibreType,
    Reach,
    LossBudget,
    Fec,
    Qualified,
    Lpo,
    SplitProfile,
    OpenEnd,
    Miswired,
    Rail,
    Trunk,
    RackSpace,
    RackPower,
    Planes,
    Uplinks,
    SinglePoint,
    Unreachable,
    Mtu,
    Qos,
    Ecn,
    Headroom,
    SubnetManager,
    Lids,
    VirtualLanes,
    Tenants,
    Deadlock,
    NotChecked
};
extern const EnumNames<Rule> ruleNames;

/// Returns whether other parts, modes or sockets on the same links can fix a finding of `rule`. False for rack and
/// readiness rules.
inline bool isFixableByParts(Rule rule)
{
    return rule <= Rule::Rail;
}

struct Finding {
    Rule rule = Rule::Cage;
    Severity severity = Severity::Error;
    QString location;    ///< The affected devices and ports.
    ProblemText problem; ///< The part, the fault and the fix. Names no device, so that similar findings can be grouped.
    std::vector<CageRef> cages;  ///< Sorted.
    std::vector<CableId> cables; ///< Sorted.
    int discriminator = 0;       ///< Distinguishes findings of one rule on the same cages and cables.
    std::optional<QString> waiverReason;

    QString message() const { return Tr::tr("%1: %2").arg(location, problem.text()); }
    /// Returns an identifier that is stable across edits and languages: the rule and the ids.
    QString key() const;
    QStringList getDeviceNames(const Plan &plan) const;
    bool isOpen() const { return !waiverReason; }
    bool operator==(const Finding &) const = default;
};

/// Sorts the findings, worst first, and keeps one of those with the same key.
void deduplicateFindings(std::vector<Finding> &findings);

/// Groups the indices of findings that report the same problem at different locations, worst first.
std::vector<std::vector<int>> groupFindings(const std::vector<Finding> &findings);

} // namespace railyard
