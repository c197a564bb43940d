#include "model/plan/cage_view.h"
#include "model/plan/labels.h"
#include "views/cabling_plan/print_colors.h"
#include "views/cabling_plan/sections.h"
#include "views/canvas/faceplate.h"

namespace railyard {
namespace {

constexpr double mapLineHeight = 11.5;

/// Returns the text lines drawn in a cage below its name.
using CageLines = std::function<QStringList(int cage)>;

QStringList formatCageCables(const FilteredPlan &filteredPlan, const Device &device, int cage)
{
    const Plan &plan = filteredPlan.plan();
    const ModulePartPtr &module = device.setup(cage).module;
    const bool hasMultipleSockets =
        device.part->isPanel() || (module ? module->connectorCount > 1 : device.mode(cage).portCount() > 1);
    QStringList lines;
    for (const PluggedEnd &plugged : plan.getPluggedEnds(CageRef{device.id, cage})) {
        const Cable &cable = plan.cables()[plugged.end.cable];
        QString text =
            formatLabel(cable) +
            (cable.ends.size() > 2 && plugged.end.end > 0 ? '.' + QString::number(plugged.end.end) : QString());
        if (!filteredPlan.contains(cable.id))
            text = '(' + text + ')';
        const QString socket = !device.part->isPanel() || !device.part->panelUnit.keying
                                   ? QString::number(plugged.socket.connector + 1)
                               : plugged.socket.connector == 0 ? Tr::tr("F", "front")
                                                               : Tr::tr("R", "rear");
        lines << (hasMultipleSockets && (!cable.part || cable.part->isFibre()) ? socket + ": " + text : text);
    }
    return lines;
}

QStringList formatCagePorts(const Device &host, int cage)
{
    QStringList lines;
    const Mode &mode = host.mode(cage);
    for (int port = 0; port < mode.portCount(); ++port)
        if (const std::optional<int> gpu = host.part->cages[cage].findGpuOnLane(mode.ports[port].firstLane))
            lines << Tr::tr("%1: GPU %2").arg(formatPortName(host, cage, port), QString::number(*gpu));
    return lines.isEmpty() ? QStringList{QString()} : lines; // Not shaded as idle.
}

void paintFaceplateMap(QPainter &painter, const QRectF &frame, const Device &device, const CageLines &getLines)
{
    monochrome::drawBox(painter, frame);
    const Faceplate faceplate(device, frame.adjusted(2, 2, -2, -2));
    for (int cage = 0; cage < device.part->slotCount(); ++cage) {
        const QRectF box = faceplate.cageRect(cage);
        const QStringList lines = getLines(cage);
        monochrome::drawBox(painter, box, lines.isEmpty() ? monochrome::shade : QColor(Qt::white), monochrome::grey);
        QRectF line(box.left() + 1.5, box.top() + 1, box.width() - 3,
                    std::min(mapLineHeight, (box.height() - 2) / double(lines.size() + 1)));
        const QString name = device.part->isPanel()               ? QString::number(cage + 1)
                             : device.setup(cage).alias.isEmpty() ? device.part->cages[cage].label
                                                                  : device.setup(cage).alias;
        monochrome::drawText(painter, line, name, PrintRole::CellHeading);
        for (const QString &text : lines) {
            line.translate(0, line.height());
            monochrome::drawText(painter, line, text);
        }
    }
}

void addFaceplateMap(PageFlow &flow, const QString &title, const Device &device, int maxLineCount,
                     const CageLines &getLines)
{
    // Cages take a fixed fraction of the frame's height, provided that it is low enough for the gaps between them to
    // scale with it.
    const double heightFraction = Faceplate(device, {0, 0, flow.body().width(), 1}).cageRect(0).height();
    const double height =
        std::min(((maxLineCount + 1) * mapLineHeight + 3) / heightFraction + 4, flow.body().height() * 0.85);
    flow.startPart(title, height);
    flow.addFigure([&device, getLines](QPainter &painter,
                                       const QRectF &frame) { paintFaceplateMap(painter, frame, device, getLines); },
                   height);
}

} // namespace

void addFaceplates(PageFlow &flow, const FilteredPlanPtr &filteredPlan)
{
    const Plan &plan = filteredPlan->plan();
    std::map<QString, const Device *> hostByModel;
    std::vector<const Device *> networkDevices;
    for (const RackContents &rack : groupDevicesByRack(*filteredPlan))
        for (const Device *device : rack.devices) {
            if (!device->part->isHost())
                networkDevices.push_back(device);
            else if (device->part->isKnown() && device->part->server.gpuCount > 0)
                hostByModel.try_emplace(device->part->id, device);
        }
    if (hostByModel.empty() && networkDevices.empty())
        return;
    flow.startHeadedSection(toDisplayString(PlanSection::Faceplates), PageFlow::Content::Drawings);
    flow.addText(
        Tr::tr("Each cage shows its number, followed by the cable in each of its ports. Cables in brackets are outside "
               "the scope of this document. The layout is schematic: follow the port numbers printed on the device."));
    for (const auto &[id, host] : hostByModel)
        addFaceplateMap(flow, Tr::tr("Every %1").arg(getModelName(*host->part)), *host, host->mode(0).portCount(),
                        [filteredPlan, host = host](int cage) { return formatCagePorts(*host, cage); });
    for (const Device *device : networkDevices) {
        int maxLineCount = 1;
        for (int cage = 0; cage < device->part->slotCount(); ++cage)
            maxLineCount = std::max(maxLineCount, int(plan.getPluggedEnds(CageRef{device->id, cage}).size()));
        addFaceplateMap(flow, formatDeviceTitle(plan, *device), *device, maxLineCount,
                        [filteredPlan, device](int cage) { return formatCageCables(*filteredPlan, *device, cage); });
    }
}

} // namespace railyard
