#include "views/window/edit_actions.h"

#include "model/editing/fragment.h"
#include "model/layout/arrange.h"
#include "model/plan/removal.h"
#include "model/plan_file/plan_file.h"
#include "views/canvas/canvas.h"
#include "views/canvas/select_tools.h"
#include "views/common/actions.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>

namespace railyard {
namespace {

constexpr const char *planMimeType = "application/x-railyard-plan";

void copySelection(const Document &document)
{
    auto *mime = new QMimeData;
    mime->setData(planMimeType, encodePlan(extractFragment(document.plan(), document.selection().devices)));
    QApplication::clipboard()->setMimeData(mime);
}

/// If cables are selected with their device only to show a finding, only the cables are deleted.
void deleteSelection(Document &document)
{
    const Selection selection = document.selection();
    document.editPlan(Tr::tr("Delete"), [&](Plan &plan) {
        removeCables(plan, selection.cables);
        if (!selection.cage || selection.cables.empty())
            removeDevices(plan, selection.devices);
        return Result<void>();
    });
}

QRect computeDeviceBounds(const Plan &plan)
{
    QRect area;
    for (const Device &device : plan.devices())
        area |= QRect(device.position, deviceSize);
    return area;
}

/// Returns the first offset, from `offset` rightward, at which `area` overlaps no device.
QPoint findFreeOffset(const Plan &plan, const QRect &area, QPoint offset)
{
    constexpr int gap = 24;
    for (bool moved = true; moved;) {
        moved = false;
        for (const Device &device : plan.devices())
            if (const QRect card(device.position, deviceSize); card.intersects(area.translated(offset))) {
                offset.setX(card.x() + card.width() + (area.width() > deviceSize.width() ? 4 * gap : gap) - area.x());
                moved = true;
            }
    }
    return offset;
}

void insertFragment(Canvas &canvas, const QString &title, const Plan &fragment)
{
    Document &document = canvas.document();
    const QRect area = computeDeviceBounds(fragment);
    const bool isInView = canvas.viewport().visibleRect().intersects(area);
    const QPoint offset = findFreeOffset(document.plan(), area,
                                         isInView ? QPoint() : snapToGrid(canvas.viewport().centre - area.center()));
    Selection pasted;
    document.editPlan(title, [&](Plan &plan) {
        pasted.devices = pasteFragment(plan, document.catalog(), fragment, offset);
        return Result<void>();
    });
    document.revealSelection(pasted);
}

void pasteFromClipboard(Canvas &canvas)
{
    const QMimeData *mime = QApplication::clipboard()->mimeData();
    const Result<Plan> fragment = mime && mime->hasFormat(planMimeType)
                                      ? decodePlan(mime->data(planMimeType), Tr::tr("The clipboard"))
                                      : makeError(Tr::tr("The clipboard contains no devices."));
    if (fragment)
        insertFragment(canvas, Tr::tr("Paste"), *fragment);
    else
        Q_EMIT canvas.document().editRejected(fragment.error());
}

} // namespace

void addEditActions(QMenu &menu, Canvas &canvas)
{
    Document &document = canvas.document();
    QAction *cut = createAction(&canvas, Tr::tr("Cu&t"), {}, QKeySequence::Cut, [&] {
        copySelection(document);
        deleteSelection(document);
    });
    QAction *copy = createAction(&canvas, Tr::tr("&Copy"), {}, QKeySequence::Copy, [&] { copySelection(document); });
    QAction *duplicate = createAction(&canvas, Tr::tr("D&uplicate"), {}, QKeySequence("Ctrl+D"), [&] {
        insertFragment(canvas, Tr::tr("Duplicate"), extractFragment(document.plan(), document.selection().devices));
    });
    QAction *remove =
        createAction(&canvas, Tr::tr("&Delete"), {}, QKeySequence::Delete, [&] { deleteSelection(document); });
    QAction *selectAll = createAction(&canvas, Tr::tr("Select &all"), {}, QKeySequence::SelectAll, [&] {
        Selection all;
        for (const Device &device : document.plan().devices())
            if (canvas.scene().isVisible(device))
                all.devices.insert(device.id);
        document.select(all);
    });
    QAction *selectSameModel =
        createAction(&canvas, Tr::tr("Select all of this &model"), {}, QKeySequence("Ctrl+Shift+A"), [&] {
            std::set<QString> models;
            for (const DeviceId device : document.selection().devices)
                models.insert(document.plan().devices()[device].part->id);
            Selection sameModel;
            for (const Device &device : document.plan().devices())
                if (models.contains(device.part->id))
                    sameModel.devices.insert(device.id);
            document.select(sameModel);
        });
    const QList<QAction *> actions{
        cut,
        copy,
        createAction(&canvas, Tr::tr("&Paste"), {}, QKeySequence::Paste, [&] { pasteFromClipboard(canvas); }),
        duplicate,
        remove,
        selectAll,
        selectSameModel};
    menu.addActions(actions);
    canvas.addActions(actions);
    // Tables have their own copy and select all.
    for (QAction *action : {cut, copy, selectAll})
        action->setShortcutContext(Qt::WidgetShortcut);

    const auto updateEnabled = [=, &document] {
        for (QAction *action : {cut, copy, duplicate, selectSameModel})
            action->setEnabled(!document.selection().devices.empty());
        remove->setEnabled(!document.selection().isEmpty());
    };
    QObject::connect(&document, &Document::selectionChanged, &canvas, updateEnabled);
    updateEnabled();
}

} // namespace railyard
