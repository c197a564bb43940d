#pragma once

#include "model/formats/sheet.h"
#include "sim/run/run.h"

namespace railyard::sim {

/// The acceptance tests for a built cluster, from one link up to the whole cluster, with the plan's prediction for
/// each.
struct AcceptancePlan {
    struct Test {
        QString topic;
        QString title;
        QString commands; ///< One command per line.
        QString expected;
        QString passCriterion;
    };

    std::vector<Test> tests;
    QStringList notes;

    StoredSheet toSheet() const;
};

SimulationResult<AcceptancePlan> buildAcceptancePlan(const Analysis &analysis, const RunOptions &runOptions = {});

} // namespace railyard::sim
