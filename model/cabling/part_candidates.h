#pragma once

#include "model/cabling/part_constraints.h"
#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

namespace railyard {

/// Requested links that share cages, so their parts must be selected together: a twin-port module serves two links.
struct SharedCageLinkGroup {
    struct End {
        int cage = 0; ///< Index into `cages`.
        int port = 0;
    };
    std::vector<CageRef> cages;
    std::vector<std::array<End, 2>> links;
    std::vector<std::optional<Millimetres>> routes; ///< Indexed by link; unset for devices outside racks.

    PortRef port(End end) const { return {cages[end.cage].device, cages[end.cage].cage, end.port}; }
};

/// One way to equip every link group with the same signature: a module or none for each cage, and the cables that
/// tracing showed to link.
struct PartCandidateSet {
    struct GroupSocket {
        int cage = 0; ///< Index into SharedCageLinkGroup::cages.
        int connector = 0;
        bool operator==(const GroupSocket &) const = default;
    };
    struct CableOption {
        CablePartPtr family;
        std::vector<std::optional<GroupSocket>> ends;
        Millimetres maxLength; ///< Maximum length that the optics allow.
        int penalty = 0;       ///< Compared before price; lower is better.
    };
    /// The sockets that one cable must join.
    struct CableRun {
        std::vector<GroupSocket> sockets;
        std::vector<int> links; ///< Indices into SharedCageLinkGroup::links.
        std::vector<CableOption> options;
    };

    std::vector<ModulePartPtr> modules; ///< Indexed by cage; all null for directly attached cables.
    int vendorRank = 0;
    Dollars price;
    Millimetres reach;                         ///< Reach on the best fibre grade.
    std::optional<std::vector<CableRun>> runs; ///< Unset until traceCableRuns() has been called.

    bool isOptical() const { return modules.front() != nullptr; }
};

/// Returns the candidate sets that the cages of `group` accept, the preferred first and the set without modules last.
std::vector<PartCandidateSet> listPartCandidates(const Plan &plan, const Catalog &catalog,
                                                 const SharedCageLinkGroup &group, const PartConstraints &constraints);

/// Finds the cable options for each run of `candidate` by inserting and tracing them. If `forbidsExtraLinks` is set,
/// omits a cable that would also create an unrequested link.
std::vector<PartCandidateSet::CableRun> traceCableRuns(const Plan &plan, const Catalog &catalog,
                                                       const SharedCageLinkGroup &group,
                                                       const PartCandidateSet &candidate,
                                                       const PartConstraints &constraints, bool forbidsExtraLinks);

Cable makeCableFromOption(const SharedCageLinkGroup &group, const PartCandidateSet::CableOption &option,
                          Millimetres length);

} // namespace railyard
