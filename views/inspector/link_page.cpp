#include "views/inspector/inspector_page.h"

#include "model/cabling/couplers.h"
#include "model/cabling/forced_parts.h"
#include "model/catalog/part_summary.h"
#include "model/physical/route.h"
#include "model/plan/labels.h"
#include "model/plan/trunks.h"
#include "views/inspector/fibre_map.h"

namespace railyard {
namespace {

void addOpticalLimits(InspectorPage &page, const PhysicalChannel &channel)
{
    const Plan &plan = page.plan();
    const PathTotals totals = channel.computeTotals(plan);
    const ModulePart *near = CageView(plan, channel.near.cageRef()).module;
    const ModulePart *far = channel.far() ? CageView(plan, channel.far()->cageRef()).module : nullptr;
    const std::optional<OpticalLimits> limits =
        near && far ? computeOpticalLimits(*near, *far, totals.fibres.front()) : std::nullopt;
    if (!limits)
        return page.addValueRow(Tr::tr("Length"), toDisplayString(totals.length));
    const Millimetres reach = std::min(limits->reach, totals.cableReach.value_or(limits->reach));
    page.addRow(Tr::tr("Reach"),
                new Meter(Tr::tr("%1 of %2").arg(toDisplayString(totals.length), toDisplayString(reach)),
                          toMetres(totals.length) / toMetres(reach)));
    page.addRow(Tr::tr("Insertion loss"),
                new Meter(Tr::tr("%1 of %2")
                              .arg(toDisplayString(totals.loss),
                                   markIfEstimated(limits->lossIsEstimated, toDisplayString(limits->loss))),
                          totals.loss.value / limits->loss.value));
}

void addLength(InspectorPage &page, const Cable &cable)
{
    const CableId id = cable.id;
    page.addLengthField(
        Tr::tr("Length"), cable.length, {}, [id](Plan &plan, std::optional<Millimetres> length) -> Result<void> {
            Cable changed = plan.cables()[id];
            if (!length || *length == Millimetres{})
                return makeError(Tr::tr("A cable needs a length."));
            if (changed.part && !changed.part->madeToLength && changed.part->findShortestLength(*length) != length) {
                QStringList stocked;
                for (const StockLength &stock : changed.part->stock)
                    stocked << toDisplayString(stock.length);
                return makeError(Tr::tr("%1 is available in %2.").arg(changed.part->id, stocked.join(", ")));
            }
            changed.length = *length;
            putWithTrunkStrands(plan, changed);
            return {};
        });
    Cable withoutStatedRoute = cable;
    withoutStatedRoute.measuredRoute.reset();
    const std::optional<Millimetres> routed = computeLegRouteLength(page.plan(), withoutStatedRoute, 1);
    page.addLengthField(Tr::tr("Route length"), cable.measuredRoute,
                        routed ? Tr::tr("%1, from rack positions").arg(toDisplayString(*routed)) : Tr::tr("Unknown"),
                        [id](Plan &plan, std::optional<Millimetres> route) {
                            Cable changed = plan.cables()[id];
                            changed.measuredRoute = route;
                            putWithTrunkStrands(plan, changed);
                            return Result<void>();
                        });
}

void addCable(InspectorPage &page, const Cable &cable, int farEnd)
{
    page.addHeading(Tr::tr("Cable %1").arg(formatLabel(cable)));
    if (findSheath(cable).second)
        page.addText(Tr::tr("A trunk part, the length and the route apply to the whole trunk. Selecting any other part "
                            "removes this leg from the trunk."),
                     TextStyle::Muted);
    addCableChoice(page, Tr::tr("Part"), {cable.id});
    if (!cable.part)
        return;
    addLength(page, cable);
    if (!cable.part->isSplitter())
        page.addButtons({{Tr::tr("Swap ends"), Tr::tr("Swap the two ends of the cable."),
                          makeInfallibleOperation([id = cable.id](Plan &plan) { swapCableEnds(plan, id); })}});
    if (!cable.part->isFibre() || !cable.ends[farEnd])
        return;
    std::vector<InspectorPage::Choice> choices{{Tr::tr("Fibre adapter after this cable…")}};
    for (const DevicePartPtr &panel : page.document().catalog().devices(PartKind::Panel))
        if (panel->panelUnit.keying)
            choices.push_back({panel->name, describePart(*panel),
                               [&document = page.document(), end = CableEnd{cable.id, farEnd}, panel](Plan &plan) {
                                   return insertCoupler(plan, document.catalog(), end, panel);
                               }});
    page.addChoice(Tr::tr("Insert"), choices, 0);
}

void addEnd(InspectorPage &page, CageRef cage)
{
    if (!CageView(page.plan(), cage).directCable) {
        page.addHeading(formatEndpoint(page.plan(), cage));
        addModuleChoice(page, Tr::tr("Transceiver"), cage);
    }
}

void addParts(InspectorPage &page, const PhysicalChannel &channel)
{
    const Plan &plan = page.plan();
    const LaneTrace &mainTrace = channel.primaryTrace();
    addEnd(page, channel.near.cageRef());
    if (mainTrace.strand.hops.empty())
        addCable(page,
                 plan.cables()[plan.findCableEnd(mainTrace.origin)
                                   .value_or(plan.getPluggedEnds(channel.near.cageRef())[0].end)
                                   .cable],
                 1);
    for (const Hop &hop : mainTrace.strand.hops) {
        if (hop.isCable()) {
            addCable(page, plan.cables()[hop.cable], hop.out ? hop.out->end : 1);
            continue;
        }
        page.addHeading(formatEndpoint(plan, hop.panel));
        addModelChoice(page, {hop.panel.device});
        page.addButtons({{Tr::tr("Remove"), Tr::tr("Remove this fibre adapter and reconnect the channel."),
                          [position = hop.panel](Plan &changed) { return removeCoupler(changed, position); }}});
    }
    if (mainTrace.strand.socket.cageRef() != channel.near.cageRef() &&
        !plan.devices()[mainTrace.strand.socket.device].part->isPanel())
        addEnd(page, mainTrace.strand.socket.cageRef());
}

QString formatLinkStatus(const Link *link)
{
    if (!link || !link->up)
        return Tr::tr("Link down");
    if (!link->checked)
        return Tr::tr("%1, not checked").arg(toDisplayString(link->speed.total()));
    return Tr::tr("Link up, %1 %2 (%3)")
        .arg(toDisplayString(link->speed.total()), toDisplayString(link->protocol), toDisplayString(link->speed));
}

} // namespace

void fillLinkPage(InspectorPage &page, CableId id)
{
    const Plan &plan = page.plan();
    std::vector<PhysicalChannel> channels = traceChannelsThroughCable(plan, id);
    std::ranges::stable_partition(channels, [](const PhysicalChannel &channel) { return channel.far().has_value(); });
    std::set<CableId> cables{id};
    std::set<CageRef> cages = getCableCages(plan.cables()[id]);
    std::vector<const Link *> links;
    for (const Link &link : page.analysis().links())
        if (std::ranges::contains(link.legs, id, &CableLeg::cable)) {
            links.push_back(&link);
            cages.insert({link.a.cageRef(), link.b.cageRef()});
            for (const CableLeg &leg : link.legs)
                cables.insert(leg.cable);
        }
    const bool isSpare = channels.empty() && plan.cables()[id].trunk;
    page.addText(isSpare ? Tr::tr("Spare trunk leg") : formatLinkStatus(links.empty() ? nullptr : links[0]),
                 TextStyle::Title);
    page.addFindings([&](const Finding &finding) {
        return finding.cables.empty()
                   ? !finding.cages.empty() && cages.contains(finding.cages[0])
                   : std::ranges::any_of(finding.cables, [&](CableId cable) { return cables.contains(cable); });
    });
    if (channels.empty()) {
        for (const std::optional<Socket> &end : plan.cables()[id].ends)
            page.addValueRow(Tr::tr("End"), end ? formatEndpoint(plan, *end) : Tr::tr("Not connected"));
        return addCable(page, plan.cables()[id], 1);
    }
    for (std::size_t index = 0; index < channels.size() && (index == 0 || channels[index].far()); ++index) {
        if (index > 0)
            page.addHeading(Tr::tr("Other links on this cable"));
        page.addFullWidthRow(new FibreMap(page.document().analysis(), channels[index]));
        addOpticalLimits(page, channels[index]);
    }
    addParts(page, channels[0]);
}

} // namespace railyard
