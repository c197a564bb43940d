#pragma once

#include "sim/studies/failures.h"

// Formats a FailureStudy for display.
namespace railyard::sim {

/// Failures of one kind with the same impact.
struct FailureImpactGroup {
    std::vector<std::size_t> members; ///< Indices into FailureStudy::failures.
    QString title;
    QString time;
    QString impact;
};

/// Returns the groups in descending order of impact.
std::vector<FailureImpactGroup> groupByImpact(const FailureStudy &study);

/// Returns a description of the baseline run, followed by the study's notes.
QStringList summarizeFailureStudy(const FailureStudy &study);

} // namespace railyard::sim
