// The sections that say how links must be set up: their polarity, and the breakouts at their ends.
#include "model/core/list_format.h"
#include "model/documents/link_sheet.h"
#include "model/physical/breakouts.h"
#include "model/plan/labels.h"
#include "views/cabling_plan/print_colors.h"
#include "views/cabling_plan/sections.h"
#include "views/common/theme.h"
#include "views/inspector/fibre_drawing.h"

namespace railyard {
namespace {

/// Returns the parts in the link's optical path, without lengths, in an order that is independent of direction.
QStringList buildSchemeKey(const Plan &plan, const Link &link)
{
    const auto getModuleId = [&](PortRef port) { return plan.devices()[port.device].setup(port.cage).module->id; };
    QStringList parts{getModuleId(link.a)};
    if (link.legs.size() == 1) {
        const Cable &cable = plan.cables()[link.legs[0].cable];
        parts << cable.part->id + (cable.part->isSplitter() ? '/' + QString::number(link.legs[0].leg) : QString());
    } else {
        const PhysicalChannel channel(plan, CageView(plan, link.a.cageRef()), link.a.port);
        for (const Hop &hop : channel.primaryTrace().strand.hops)
            parts << (hop.isCable() ? plan.cables()[hop.cable].part->id : plan.devices()[hop.panel.device].part->id);
    }
    parts << getModuleId(link.b);
    return QStringList(std::min(parts, QStringList(parts.rbegin(), parts.rend())))
           << toDisplayString(link.speed) << QString::number(int(link.up));
}

struct LinkScheme {
    FibreDrawing drawing;
    QString title;
    QString example;
};

std::vector<LinkScheme> collectLinkSchemes(const FilteredPlan &filteredPlan)
{
    const Plan &plan = filteredPlan.plan();
    const auto hasModule = [&](PortRef port) { return bool(plan.devices()[port.device].setup(port.cage).module); };
    std::map<QStringList, std::vector<const Link *>> kinds;
    for (const Link *link : filteredPlan.listLinks())
        if (link->checked && hasModule(link->a) && hasModule(link->b) &&
            CageView(plan, link->a.cageRef()).mediaLanes(link->a.port))
            kinds[buildSchemeKey(plan, *link)].push_back(link);
    std::vector<LinkScheme> schemes;
    for (const auto &[parts, links] : kinds) {
        const Link &link = *links[0];
        schemes.push_back(
            {{filteredPlan.analysis(), PhysicalChannel(plan, CageView(plan, link.a.cageRef()), link.a.port)},
             (link.up ? Tr::tr("%Ln link(s) of %1", nullptr, int(links.size()))
                      : Tr::tr("%Ln link(s) of %1, DOWN", nullptr, int(links.size())))
                 .arg(toDisplayString(link.speed.total())),
             Tr::tr("For example %1").arg(formatCablePath(plan, link))});
    }
    std::ranges::stable_sort(schemes, {}, [](const LinkScheme &scheme) { return scheme.drawing.height(); });
    return schemes;
}

constexpr double schemeHeadingHeight = 36;

void paintScheme(QPainter &painter, const QRectF &box, LinkScheme scheme)
{
    monochrome::drawText(painter, {box.topLeft(), QSizeF(box.width(), 18)}, scheme.title, PrintRole::Subheading,
                         Qt::AlignLeft);
    monochrome::drawText(painter, {box.left(), box.top() + 18, box.width(), 14}, scheme.example, PrintRole::Cell,
                         Qt::AlignLeft);
    const double scale = std::min(1.0, (box.height() - schemeHeadingHeight) / scheme.drawing.height());
    Theme printTheme = Theme::light();
    printTheme.border = printTheme.mutedText = monochrome::grey;
    painter.save();
    painter.translate(box.left(), box.top() + schemeHeadingHeight);
    painter.scale(scale, scale);
    scheme.drawing.paint(painter, box.width() / scale, printTheme);
    painter.restore();
}

QString formatPortNames(const Device &device, const CageSetupGroup &run)
{
    QStringList names;
    for (int port = 0; port < run.mode.portCount(); ++port)
        names << formatPortName(device, run.cages[0], port);
    return names.join(", ");
}

} // namespace

void addPolarity(PageFlow &flow, const FilteredPlan &filteredPlan)
{
    const std::vector<LinkScheme> schemes = collectLinkSchemes(filteredPlan);
    if (schemes.empty())
        return;
    flow.startHeadedSection(toDisplayString(PlanSection::Polarity));
    flow.addText(
        Tr::tr("Each type of optical channel, from transceiver to transceiver. Thick lines run down from the "
               "transmitters (T), and each must end at a receiver (R). Thin lines show the return direction."));
    constexpr std::size_t perRow = 2;
    constexpr double gap = 24;
    for (std::size_t first = 0; first < schemes.size(); first += perRow) {
        const std::span part = std::span(schemes).subspan(first, std::min(perRow, schemes.size() - first));
        const double height = std::min(part.back().drawing.height() + schemeHeadingHeight, flow.body().height() * 0.85);
        flow.addFigure(
            [row = std::vector(part.begin(), part.end())](QPainter &painter, const QRectF &frame) {
                QRectF box(frame.topLeft(), QSizeF((frame.width() + gap) / perRow - gap, frame.height()));
                for (const LinkScheme &scheme : row) {
                    paintScheme(painter, box, scheme);
                    box.translate(box.width() + gap, 0);
                }
            },
            height);
    }
}

void addBreakouts(PageFlow &flow, const FilteredPlan &filteredPlan)
{
    struct BreakoutGroup {
        const Device *example;
        std::vector<CageSetupGroup> runs;
        QStringList names;
    };
    std::map<QString, BreakoutGroup> groups;
    for (const Device &device : filteredPlan.plan().devices()) {
        const std::vector<CageSetupGroup> runs = filteredPlan.contains(device)
                                                     ? groupCageSetups(filteredPlan.plan(), device)
                                                     : std::vector<CageSetupGroup>();
        if (runs.empty() || (device.part->isHost() && std::ranges::all_of(runs, &CageSetupGroup::isDefault)))
            continue;
        QString key = device.part->id;
        for (const CageSetupGroup &run : runs)
            key += ' ' + formatNumberRanges(run.cages) + run.mode.toString() + fecNames(run.fec);
        groups.try_emplace(key, BreakoutGroup{&device, runs}).first->second.names << device.name;
    }
    if (groups.empty())
        return;
    flow.startHeadedSection(toDisplayString(PlanSection::Breakouts));
    flow.addText(Tr::tr("A switch does not detect breakout cables: configure the cage modes before the links can come "
                        "up. Devices with the same configuration are listed together."));
    for (const auto &[key, group] : groups) {
        const Device &device = *group.example;
        flow.startPart(Tr::tr("%1 × %2").arg(QString::number(group.names.size()), getModelName(*device.part)));
        flow.addText(group.names.join(", "), PrintRole::Cell);
        if (needsSplitProfile(device))
            flow.addText(Tr::tr("First set the switch-wide split-ready profile. This requires a reboot."),
                         PrintRole::Step);
        PrintTable table{{{Tr::tr("Cages")},
                          {Tr::tr("Mode")},
                          {Tr::tr("FEC")},
                          {Tr::tr("Ports of the first cage")},
                          {Tr::tr("Action")}}};
        for (const CageSetupGroup &run : group.runs)
            table.rows.push_back({formatCageRanges(device, run.cages), toDisplayString(run.mode),
                                  run.fec == CageSetup().fec ? QString() : fecNames(run.fec),
                                  formatPortNames(device, run),
                                  run.isDefault ? Tr::tr("Default, no action") : Tr::tr("Set this mode")});
        flow.addTable(table);
    }
}

} // namespace railyard
