#pragma once

#include "sim/run/result.h"

namespace railyard::sim {

/// The properties of a run that determine its error estimate.
struct RunTraits {
    std::optional<CollectiveRequest> collective; ///< The dominant collective. Unset for a flow list.
    bool isOneDomain = false;
    bool hasCollisions = false;                  ///< Links between switches limit the rate of `collective`.
    std::optional<NoteKind> unvalidatedWorkload; ///< Names the workload if no measurement of its kind exists.
};

/// Looks the error up in resources/accuracy/known-errors.yaml.
ErrorEstimate estimateError(const RunSetup &setup, const RunResult &result, const RunTraits &traits);

} // namespace railyard::sim
