#include "views/canvas/part_drop.h"

#include "model/cabling/forced_parts.h"
#include "model/layout/arrange.h"
#include "model/plan/cage_view.h"
#include "model/plan/labels.h"
#include "views/canvas/canvas.h"
#include "views/canvas/faceplate.h"
#include "views/canvas/select_tools.h"
#include "views/canvas/strokes.h"

#include <QMimeData>

namespace railyard {
namespace {

constexpr const char *partMimeType = "application/x-railyard-part";

QString getNamePrefix(const DevicePart &part, Tier tier)
{
    if (part.isSwitch())
        return tierNames(tier);
    return part.isPanel()                   ? "panel"
           : part.kind == PartKind::Adapter ? "nic"
           : part.server.gpuCount == 1      ? "gpu"
                                            : "node";
}

void addDevice(Document &document, const DevicePartPtr &part, Tier tier, QPointF centre)
{
    DeviceId id{};
    document.editPlan(Tr::tr("Add %1").arg(getModelName(*part)), [&](Plan &plan) {
        id = plan.put(Device{.name = NameAllocator(plan).allocateName(getNamePrefix(*part, tier)),
                             .part = part,
                             .intendedTier = tier,
                             .position = snapToGrid(centre - QPointF(deviceSize.width(), deviceSize.height()) / 2)});
        return Result<void>();
    });
    document.select({.devices = {id}});
}

void insertModule(Document &document, const ModulePartPtr &module, std::optional<CageRef> cage)
{
    const bool succeeded = document.editPlan(Tr::tr("Insert %1").arg(module->id), [&](Plan &plan) -> Result<void> {
        const DevicePart *part = cage ? plan.devices()[cage->device].part.get() : nullptr;
        if (!part || part->isPanel() || !part->isKnown())
            return makeError(Tr::tr("Drop a transceiver on a cage of a server or switch of known model."));
        insertModule(plan, *cage, module);
        return {};
    });
    if (succeeded)
        document.select({.devices = {cage->device}, .cage = cage});
}

void applyCablePart(Canvas &canvas, const CablePartPtr &family, const std::set<CableId> &cables,
                    std::optional<CageRef> cage)
{
    Document &document = canvas.document();
    const bool isPluggable = cage && document.plan().devices()[cage->device].part->isKnown();
    if (family && !cables.empty()) {
        if (document.editPlan(Tr::tr("Replace cable"),
                              [&](Plan &plan) { return replaceCables(plan, document.catalog(), cables, family); }))
            document.select({.cables = cables});
    } else if (family && family->isSplitter() && isPluggable) {
        document.editPlan(Tr::tr("Plug in %1").arg(family->id), [&](Plan &plan) {
            plugInNewCable(plan, document.catalog(), {cage->device, cage->cage}, family);
            return Result<void>();
        });
        document.select({.devices = {cage->device}, .cage = cage});
    } else {
        canvas.armCable(family);
    }
}

/// Returns the free position nearest to the centre of the view, in the band of the device's tier.
QPointF findFreePosition(const Canvas &canvas, const DevicePart &part, Tier tier)
{
    const QPointF half = QPointF(deviceSize.width(), deviceSize.height()) / 2;
    const QPointF band(0, part.isHost() ? 150 : part.isPanel() ? 75 : -150.0 * int(tier));
    return findFreePositionNear(canvas.document().plan(), snapToGrid(canvas.viewport().centre + band - half)) + half;
}

} // namespace

QMimeData *PaletteItem::toMime() const
{
    auto *mime = new QMimeData;
    mime->setData(partMimeType, (tierNames(tier) + ' ' + partId).toUtf8());
    return mime;
}

std::optional<PaletteItem> PaletteItem::fromMime(const QMimeData &mime)
{
    const QString text = QString::fromUtf8(mime.data(partMimeType));
    const std::optional<Tier> tier = tierNames.find(text.section(' ', 0, 0));
    return tier ? std::optional(PaletteItem{text.section(' ', 1), *tier}) : std::nullopt;
}

void dropPart(Canvas &canvas, const PaletteItem &item, QPointF pixel)
{
    Document &document = canvas.document();
    const PartPtr part = document.catalog().find(item.partId);
    const QPointF point = canvas.viewport().toPlane(pixel);
    if (const DevicePartPtr device = asDevice(part))
        return addDevice(document, device, item.tier, point);
    std::optional<CageRef> cage;
    if (const std::optional<DeviceId> id = canvas.findDeviceAt(pixel)) {
        const Device &device = document.plan().devices()[*id];
        cage = {
            *id,
            Faceplate(device, getFaceplateFrame(*device.part, canvas.scene().cardRect(*id))).findNearestCage(point)};
    }
    if (const ModulePartPtr module = asModule(part))
        return insertModule(document, module, cage);
    applyCablePart(
        canvas, asCable(part),
        cage ? std::set<CableId>() : findCablesAt(canvas.scene(), canvas.viewport(), canvas.overlays(), pixel), cage);
}

void insertPart(Canvas &canvas, const PaletteItem &item)
{
    Document &document = canvas.document();
    const PartPtr part = document.catalog().find(item.partId);
    const Selection selection = document.selection();
    if (const DevicePartPtr device = asDevice(part)) {
        addDevice(document, device, item.tier, findFreePosition(canvas, *device, item.tier));
        document.revealSelection(document.selection());
    } else if (const ModulePartPtr module = asModule(part)) {
        insertModule(document, module, selection.cage);
    } else {
        applyCablePart(canvas, asCable(part), selection.cables, selection.cage);
    }
}

} // namespace railyard
