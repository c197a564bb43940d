#pragma once

#include "model/analysis/analysis.h"
#include "model/import/import.h"

namespace railyard {

enum class MismatchKind : std::uint8_t {
    Miswired, ///< Connects two ports of the plan, one of which should lead elsewhere.
    Missing,
    Extra,
    Slow,      ///< Wired as planned, but at a lower speed.
    Unverified ///< The files can neither confirm nor refute the link.
};
inline const EnumNames<MismatchKind> mismatchKindNames{{MismatchKind::Miswired, "miswired"},
                                                       {MismatchKind::Missing, "missing"},
                                                       {MismatchKind::Extra, "extra"},
                                                       {MismatchKind::Slow, "slow"},
                                                       {MismatchKind::Unverified, "unverified"}};
QString toDisplayString(MismatchKind kind);

/// An end of a built link, mapped to the plan's device and port where the plan has them.
struct BuiltEnd {
    PortRef builtPort; ///< The port in the built plan.
    std::optional<DeviceId> device;
    std::optional<PortRef> port;
};

/// One link that is not as planned.
struct Mismatch {
    MismatchKind kind = MismatchKind::Missing;
    const Link *planned = nullptr; ///< Null for an extra link.
    const Link *built = nullptr;   ///< Null if no link was discovered.
    /// The ends of the built link. For a miswired link, the first is in its planned port and the second is not.
    std::array<BuiltEnd, 2> ends;
};

/// One action for an installer, which fixes one or two mismatches.
struct PunchItem {
    QString instruction;
    std::optional<RackId> rack;
    std::vector<Mismatch> mismatches;

    MismatchKind kind() const { return mismatches.front().kind; }
};

/// The differences between a built fabric and its plan.
struct AsBuiltDiff {
    AsBuiltDiff(AnalysisPtr plan, AnalysisPtr fabric, DiscoveryScope scope);

    AnalysisPtr planned;
    AnalysisPtr built;
    int matchedCount = 0;         ///< Includes slow links.
    int outOfScopeCount = 0;      ///< Planned links of networks that the files do not cover.
    std::vector<PunchItem> items; ///< Sorted by kind, then by rack.
    QStringList notes;

    /// Returns the number of links with a mismatch of `kind`.
    int countLinks(MismatchKind kind) const;
    /// Returns whether any link differs from the plan. Unverified links do not count.
    bool hasDifferences() const;
    /// "5,414 links match. 4 missing, 109 extra."
    QString formatSummary() const;
    /// Formats `end` with the plan's names, where the plan has the device or port.
    QString formatEnd(const BuiltEnd &end) const;
};

} // namespace railyard
