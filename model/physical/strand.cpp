#include "model/physical/strand.h"

#include "model/physical/joint.h"

namespace railyard {
namespace {

/// Records whether `joint` is valid in `strand`. Returns false if the plug cannot be seated.
bool passJoint(Strand &strand, const Joint &joint)
{
    strand.areJointsValid &= joint.isValid();
    return joint.cable->part && joint.seating == Joint::Seating::Seated;
}

std::optional<Contact> crossPanel(const PanelUnit &unit, const Joint &joint, Contact in)
{
    if (!unit.keying)
        return unit.wiring.findPeer(in);
    const int last = getPositionCount(joint.plug->ferrule) - 1;
    return Contact{1 - in.end, joint.keysAligned ? last - in.position : in.position};
}

Strand::Termination walkStrand(const Plan &plan, Strand &strand)
{
    using Termination = Strand::Termination;
    for (;;) {
        const std::optional<CableEnd> entry = plan.findCableEnd(strand.socket);
        if (!entry)
            return strand.hops.empty() ? Termination::NoCable : Termination::EmptySocket;
        if (!passJoint(strand, Joint(plan, strand.socket, *entry)))
            return Termination::IncompatiblePlug;

        const Cable &cable = plan.cables()[entry->cable];
        const Contact in{entry->end, strand.position};
        const std::optional<Contact> out = cable.part->wiring.findPeer(in);
        strand.hops.push_back({cable.id, {}, in, out});
        if (!out)
            return Termination::NoFibre;
        if (!cable.ends[out->end])
            return Termination::LooseEnd;
        strand.socket = *cable.ends[out->end];
        strand.position = out->position;
        const Joint exit(plan, strand.socket, {cable.id, out->end});
        if (!passJoint(strand, exit))
            return Termination::IncompatiblePlug;

        const DevicePart &part = *plan.devices()[strand.socket.device].part;
        if (!part.isPanel())
            return Termination::InCage;
        const Contact front{strand.socket.connector, strand.position};
        const std::optional<Contact> back = crossPanel(part.panelUnit, exit, front);
        strand.hops.push_back({{}, strand.socket.cageRef(), front, back});
        if (!back)
            return Termination::NoFibre;
        strand.socket.connector = back->end;
        strand.position = back->position;
    }
}

} // namespace

Strand traceStrand(const Plan &plan, Socket from, int position)
{
    Strand strand{.socket = from, .position = position};
    strand.termination = walkStrand(plan, strand);
    return strand;
}

void forEachReachableCage(const Plan &plan, CageRef from, const std::function<void(CageRef)> &visit)
{
    std::set<CageRef> visited{from};
    std::vector<CageRef> pending{from};
    visit(from);
    while (!pending.empty()) {
        const CageRef cage = pending.back();
        pending.pop_back();
        for (const PluggedEnd &plugged : plan.getPluggedEnds(cage))
            for (const std::optional<Socket> &end : plan.cables()[plugged.end.cable].ends) {
                if (!end || !visited.insert(end->cageRef()).second)
                    continue;
                visit(end->cageRef());
                if (plan.devices()[end->device].part->isPanel())
                    pending.push_back(end->cageRef());
            }
    }
}

} // namespace railyard
