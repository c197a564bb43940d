#include "sim/run/error_estimate.h"

#include "model/formats/file_io.h"

namespace railyard::sim {
namespace {

double readKnownErrorValue(const QString &key)
{
    static const Yaml file = Yaml::parse(readFile(":/accuracy/known-errors.yaml").value());
    return file.at(key).toNumber(0, 1e12);
}

double getFlowError(const Transport &transport)
{
    if (transport.congestionControl == CongestionControl::None)
        return readKnownErrorValue("flows");
    return readKnownErrorValue(transport.congestionControl == CongestionControl::Dcqcn ? "flows-dcqcn"
                                                                                       : "flows-window");
}

double getCollectiveError(const RunTraits &traits)
{
    if (double(traits.collective->size.value) < readKnownErrorValue("large-from-bytes"))
        return readKnownErrorValue(traits.isOneDomain ? "one-domain-small" : "small");
    return readKnownErrorValue(traits.collective->collective == Collective::AllToAll ? "all-to-all" : "large");
}

/// Returns nullopt if a measurement or a packet-level run covers the case.
std::optional<NoteKind> findUnvalidatedFeature(const RunSetup &setup, const RunResult &result, const RunTraits &traits)
{
    const Transport &transport = setup.transport;
    if (traits.unvalidatedWorkload)
        return traits.unvalidatedWorkload;
    if (!setup.faults.empty())
        return NoteKind::RunWithFaults;
    if (traits.isOneDomain)
        return {};
    if (transport.congestionControl == CongestionControl::Telemetry)
        return NoteKind::TelemetryControl;
    if (result.counters.drops > 0 && transport.congestionControl != CongestionControl::Window)
        return NoteKind::LossyRoce;
    if (transport.loadBalancing == LoadBalancing::Glb ||
        (traits.collective && (transport.balancesByLoad() || transport.loadBalancing == LoadBalancing::Spray)))
        return NoteKind::ThisLoadBalancing;
    if (traits.collective && transport.flowControl == FlowControl::None)
        return NoteKind::LossyCollectives;
    return traits.hasCollisions ? std::optional(NoteKind::CollidingCollective) : std::nullopt;
}

} // namespace

ErrorEstimate estimateError(const RunSetup &setup, const RunResult &result, const RunTraits &traits)
{
    const Transport &transport = setup.transport;
    if (transport.flowControl == FlowControl::None && transport.congestionControl == CongestionControl::None)
        return {0, false, Note{NoteKind::IdealSharing}};
    const double error = std::max(traits.collective ? getCollectiveError(traits) : 0,
                                  !traits.collective || traits.hasCollisions ? getFlowError(transport) : 0);
    const Number percent{100 * error};
    if (const std::optional<NoteKind> feature = findUnvalidatedFeature(setup, result, traits))
        return {error, false, Note{NoteKind::NotValidated, {*feature, percent}}};
    return {error, true,
            (traits.collective ? Note{NoteKind::ValidatedByMeasurement, {percent}}
                               : Note{NoteKind::ValidatedByPacketRuns, {percent}})};
}

} // namespace railyard::sim
