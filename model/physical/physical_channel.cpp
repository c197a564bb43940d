#include "model/physical/physical_channel.h"

namespace railyard {
namespace {

/// Sets the far lane and port of `trace` from the position at which its strand terminates.
void resolveFarLane(const Plan &plan, LaneTrace &trace, int wavelength)
{
    const CageView far(plan, trace.strand.socket.cageRef());
    const int position = trace.strand.position;
    if (!far.module) {
        trace.farLane = position;
    } else {
        const ModulePart &module = *far.module;
        const int pair = std::min(position, getPositionCount(module.connector.ferrule) - 1 - position);
        if (pair >= module.lanesPerConnector() / module.wavelengths)
            return;
        trace.farLane = trace.strand.socket.connector * module.lanesPerConnector() + pair * module.wavelengths +
                        wavelength % module.wavelengths;
        trace.hasPolarityError = trace.isTransmit == (position == pair);
    }
    if (const std::optional<int> port = far.findPortOnMediaLane(*trace.farLane))
        trace.farPort = PortRef{far.ref.device, far.ref.cage, *port};
}

LaneTrace traceLane(const Plan &plan, const CageView &cage, int lane, bool isTransmit)
{
    LaneTrace trace{
        .origin = {cage.ref.device, cage.ref.cage}, .originPosition = lane, .lane = lane, .isTransmit = isTransmit};
    if (cage.module) {
        const LaneOptics optics = cage.module->getLaneOptics(lane);
        trace.origin.connector = optics.connector;
        trace.originPosition = isTransmit ? optics.transmitPosition : optics.receivePosition;
    }
    trace.strand = traceStrand(plan, trace.origin, trace.originPosition);
    if (trace.strand.endsInCage())
        resolveFarLane(plan, trace, cage.module ? lane % cage.module->wavelengths : 0);
    return trace;
}

void addHop(const Plan &plan, const Strand &strand, qsizetype index, PathTotals &totals)
{
    const auto addFibreGrade = [&](Fibre fibre) {
        if (!std::ranges::contains(totals.fibres, fibre))
            totals.fibres.insert(std::ranges::lower_bound(totals.fibres, fibre), fibre);
    };
    const Hop &hop = strand.hops[index];
    if (hop.isCable()) {
        const Cable &cable = plan.cables()[hop.cable];
        totals.length += cable.length;
        totals.loss += {toMetres(cable.length) / 1000 * cable.part->lossPerKm};
        if (const std::optional<Millimetres> limit = cable.part->channelReach)
            totals.cableReach = std::min(*limit, totals.cableReach.value_or(*limit));
        if (cable.part->isFibre())
            addFibreGrade(cable.part->fibre);
        return;
    }
    // A coupler is one mated pair; a cassette has one on each side.
    const PanelUnit &unit = plan.devices()[hop.panel.device].part->panelUnit;
    const Hop &before = strand.hops[index - 1];
    totals.loss += unit.getMatedLoss(plan.cables()[before.cable].part->connectors[before.out->end].ferrule);
    if (unit.fibre && hop.out) {
        totals.loss += unit.getMatedLoss(unit.receptacles[hop.out->end].ferrule);
        addFibreGrade(*unit.fibre);
    }
}

} // namespace

PhysicalChannel::PhysicalChannel(const Plan &plan, const CageView &cage, int port)
    : near{cage.ref.device, cage.ref.cage, port}, lanes(*cage.mediaLanes(port))
{
    traces.reserve(2 * std::size_t(lanes.speed.lanes));
    for (int lane = lanes.first; lane < lanes.end(); ++lane) {
        traces.push_back(traceLane(plan, cage, lane, true));
        if (cage.module)
            traces.push_back(traceLane(plan, cage, lane, false));
    }
}

const LaneTrace &PhysicalChannel::primaryTrace() const
{
    if (traces.front().farPort)
        return traces.front();
    return *std::ranges::max_element(traces, {}, [](const LaneTrace &trace) {
        return std::tuple(trace.farPort.has_value(), trace.strand.endsInCage(),
                          trace.farPort ? 0 : trace.strand.hops.size());
    });
}

const Hop *PhysicalChannel::findSplittingHop() const
{
    const Strand &primaryStrand = primaryTrace().strand;
    for (const LaneTrace &trace : traces) {
        if (primaryStrand.endsInCage() && trace.strand.endsInCage() &&
            trace.strand.socket.cageRef() == primaryStrand.socket.cageRef())
            continue;
        for (qsizetype i = 0; i < std::min(primaryStrand.hops.size(), trace.strand.hops.size()); ++i) {
            const Hop &hop = primaryStrand.hops[i];
            const Hop &otherHop = trace.strand.hops[i];
            if (hop.cable != otherHop.cable || hop.panel != otherHop.panel || !hop.out || !otherHop.out)
                break;
            if (hop.out->end != otherHop.out->end)
                return &hop;
        }
    }
    return nullptr;
}

QVarLengthArray<CableLeg, 3> PhysicalChannel::collectLegs() const
{
    QVarLengthArray<CableLeg, 3> result;
    const std::optional<PortRef> target = far();
    for (const LaneTrace &trace : traces)
        for (const Hop &hop : trace.strand.hops) {
            if (!hop.isCable() || trace.farPort != target)
                continue;
            const CableLeg leg{hop.cable, std::max({1, hop.in.end, hop.out ? hop.out->end : 0})};
            if (!result.contains(leg))
                result.push_back(leg);
        }
    return result;
}

PathTotals PhysicalChannel::computeTotals(const Plan &plan) const
{
    PathTotals worst;
    const LaneTrace *previous = nullptr;
    for (const LaneTrace &trace : traces) {
        const auto isSameHop = [](const Hop &a, const Hop &b) { return a.cable == b.cable && a.panel == b.panel; };
        if (trace.farPort != far() ||
            (previous && std::ranges::equal(trace.strand.hops, previous->strand.hops, isSameHop)))
            continue;
        previous = &trace;
        const Millimetres length = std::exchange(worst.length, {});
        const Decibels loss = std::exchange(worst.loss, {});
        for (qsizetype index = 0; index < trace.strand.hops.size(); ++index)
            addHop(plan, trace.strand, index, worst);
        worst.length = std::max(worst.length, length);
        worst.loss = std::max(worst.loss, loss);
    }
    return worst;
}

std::vector<PhysicalChannel> traceChannels(const Plan &plan, CageRef cage)
{
    std::vector<PhysicalChannel> channels;
    const CageView view(plan, cage);
    for (int port = 0; !view.plugged.empty() && port < view.mode->portCount(); ++port) {
        if (!view.mediaLanes(port))
            continue;
        channels.emplace_back(plan, view, port);
        if (std::ranges::all_of(channels.back().traces, [](const LaneTrace &trace) {
                return trace.strand.termination == Strand::Termination::NoCable;
            }))
            channels.pop_back();
    }
    return channels;
}

std::vector<PhysicalChannel> traceChannelsThroughCable(const Plan &plan, CableId cable)
{
    std::vector<CageRef> cages;
    for (const std::optional<Socket> &end : plan.cables()[cable].ends) {
        if (!end)
            continue;
        forEachReachableCage(plan, end->cageRef(), [&](CageRef cage) {
            if (!plan.devices()[cage.device].part->isPanel() && !std::ranges::contains(cages, cage))
                cages.push_back(cage);
        });
    }
    std::vector<PhysicalChannel> found;
    for (const CageRef cage : cages)
        for (PhysicalChannel &channel : traceChannels(plan, cage)) {
            const bool usesCable = std::ranges::any_of(channel.traces, [&](const LaneTrace &trace) {
                return plan.findCableEnd(trace.origin).value_or(CableEnd{}).cable == cable ||
                       std::ranges::contains(trace.strand.hops, cable, &Hop::cable);
            });
            const auto isReverseChannel = [&](const PhysicalChannel &earlier) { return earlier.far() == channel.near; };
            if (usesCable && std::ranges::none_of(found, isReverseChannel))
                found.push_back(std::move(channel));
        }
    return found;
}

bool canRemapLanes(const Plan &plan, const Hop &hop)
{
    return hop.isCable() ? plan.cables()[hop.cable].part->isSplitter()
                         : !plan.devices()[hop.panel.device].part->panelUnit.keying;
}

} // namespace railyard
