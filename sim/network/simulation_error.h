#pragma once

#include "model/core/option_reader.h"
#include "model/core/result.h"

#include <functional>

namespace railyard::sim {

/// The reason why a run has no result. Thrown inside the simulator, and returned as a value by its public API.
struct SimulationError {
    enum class Kind : std::uint8_t {
        InvalidRequest, ///< The request is not valid for this cluster.
        Unreachable     ///< The traffic cannot complete.
    };
    Kind kind = Kind::InvalidRequest;
    QString message;
};

inline SimulationError makeInvalidRequestError(QString message)
{
    return {SimulationError::Kind::InvalidRequest, std::move(message)};
}

template <typename Value>
Value valueOrThrow(Result<Value> result)
{
    if (!result)
        throw makeInvalidRequestError(result.error());
    return std::move(*result);
}

template <typename Value>
using SimulationResult = std::expected<Value, SimulationError>;

/// Calls `run` and converts a thrown SimulationError or UsageError to an error value. Cancelled passes through.
template <typename Run>
SimulationResult<std::invoke_result_t<Run>> catchSimulationError(Run run)
{
    try {
        return run();
    } catch (const SimulationError &error) {
        return std::unexpected(error);
    } catch (const UsageError &error) {
        return std::unexpected(makeInvalidRequestError(error.message));
    }
}

} // namespace railyard::sim
