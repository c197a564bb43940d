#include "views/window/edit_actions.h"

#include "model/cabling/recable.h"
#include "model/cabling/structured_cabling.h"
#include "model/generator/bulk_wiring.h"
#include "model/generator/growth.h"
#include "model/layout/arrange.h"
#include "views/canvas/canvas.h"
#include "views/canvas/notes.h"
#include "views/common/actions.h"
#include "views/common/background.h"
#include "views/design/new_pod_dialog.h"

#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

namespace railyard {
namespace {

/// More new panels than this need a row of their own in the drawing.
constexpr int maxPanelsWithoutRelayout = 4;

using BulkEdit = std::function<Result<void>(Plan &, const Catalog &, const Selection &)>;

/// The selected cables, or else those of the selected devices.
std::set<CableId> findTargetCables(const Plan &plan, const Selection &selection)
{
    std::set<CableId> cables = selection.cables;
    for (const DeviceId device : cables.empty() ? selection.devices : std::set<DeviceId>())
        for (const PluggedEnd &plugged : plan.getPluggedEnds(device))
            cables.insert(plugged.end.cable);
    return cables;
}

void replacePlan(Document &document, const QString &title, const Result<Plan> &changed)
{
    document.editPlan(title, [&](Plan &plan) { return changed.transform([&](const Plan &result) { plan = result; }); });
}

/// Computes `edit` in the background, and applies it as one undo step.
void runBulkEdit(Canvas &canvas, const QString &title, const BulkEdit &edit)
{
    Document &document = canvas.document();
    const auto editedPlan = std::make_shared<Result<Plan>>(document.plan());
    if (runInBackground(&canvas, title,
                        [editedPlan, edit, catalog = document.catalog(), selection = document.selection()] {
                            if (const Result<void> result = edit(**editedPlan, catalog, selection); !result)
                                *editedPlan = makeError(result.error());
                        })) {
        const int devices = document.plan().devices().size();
        replacePlan(document, title, *editedPlan);
        if (document.plan().devices().size() > devices)
            canvas.fitToView();
    }
}

QAction *addSelectionAction(QMenu &menu, Canvas &canvas, const QString &text, const BulkEdit &edit)
{
    QAction *action = createAction(&canvas, text, {}, {}, [&canvas, edit, title = QString(text).remove('&')] {
        runBulkEdit(canvas, title, edit);
    });
    action->setEnabled(false);
    const Document &document = canvas.document();
    QObject::connect(&document, &Document::selectionChanged, action,
                     [&document, action] { action->setEnabled(!document.selection().isEmpty()); });
    menu.addAction(action);
    return action;
}

void fillRacks(Canvas &canvas)
{
    Document &document = canvas.document();
    if (document.plan().racks().size() == 0) {
        Q_EMIT document.editRejected(Tr::tr("This plan has no racks yet. Lay out a hall under Racks first."));
        return;
    }
    if (NewPodDialog dialog(document.catalog(), document.plan(), &canvas);
        dialog.exec() == QDialog::Accepted && dialog.pod()) {
        replacePlan(document, Tr::tr("Fill racks"), dialog.pod()->plan());
        canvas.fitToView();
    }
}

void askAndGrowPod(Canvas &canvas)
{
    Document &document = canvas.document();
    const int serverCount = countGeneratedServers(document.plan());
    bool accepted = true;
    const int servers =
        serverCount == 0 ? 0
                         : QInputDialog::getInt(&canvas, Tr::tr("Expand"),
                                                Tr::tr("The plan has %Ln server(s). Expand to:", nullptr, serverCount),
                                                2 * serverCount, serverCount + 1, 1 << 18, 1, &accepted);
    const auto growth = std::make_shared<Result<GrowthResult>>();
    if (!accepted || !runInBackground(&canvas, Tr::tr("Expanding…"),
                                      [growth, servers, plan = document.plan(), catalog = document.catalog()] {
                                          *growth = growPod(plan, catalog, servers);
                                      }))
        return;
    if (*growth && !(*growth)->moves.isEmpty()) {
        QMessageBox question(
            QMessageBox::NoIcon, Tr::tr("Expand"),
            Tr::tr("%Ln cable(s) must be moved. See the details.", nullptr, int((*growth)->moves.size())),
            QMessageBox::Ok | QMessageBox::Cancel, &canvas);
        question.setDetailedText((*growth)->moves.join('\n'));
        if (question.exec() != QMessageBox::Ok)
            return;
    }
    replacePlan(document, Tr::tr("Expand"), growth->transform([](const GrowthResult &grown) { return grown.plan; }));
    canvas.fitToView();
}

} // namespace

void addDesignActions(QMenu &menu, Canvas &canvas)
{
    canvas.addActions(
        {addSelectionAction(menu, canvas, Tr::tr("&Wire servers to leaves by rail"),
                            [](Plan &plan, const Catalog &catalog, const Selection &selection) {
                                return wireByRail(plan, catalog, selection.devices);
                            }),
         addSelectionAction(menu, canvas, Tr::tr("&Mesh leaves to spines"),
                            [](Plan &plan, const Catalog &catalog, const Selection &selection) {
                                return meshLeavesToSpines(plan, catalog, selection.devices);
                            }),
         addSelectionAction(menu, canvas, Tr::tr("Route through &patch panels"),
                            [](Plan &plan, const Catalog &catalog, const Selection &selection) {
                                const int devices = plan.devices().size();
                                return routeThroughPanels(plan, catalog, findTargetCables(plan, selection))
                                    .and_then([&](int routed) -> Result<void> {
                                        if (plan.devices().size() > devices + maxPanelsWithoutRelayout)
                                            arrangeByTier(plan);
                                        return routed > 0 ? Result<void>()
                                                          : makeError(Tr::tr(
                                                                "The selection contains no direct inter-rack links."));
                                    });
                            }),
         addSelectionAction(menu, canvas, Tr::tr("Reselect opt&ics and cables"),
                            [](Plan &plan, const Catalog &catalog, const Selection &selection) {
                                return reselectParts(plan, catalog, findTargetCables(plan, selection));
                            })});
    addSelectionAction(menu, canvas, Tr::tr("Align in a &row"),
                       [](Plan &plan, const Catalog &, const Selection &selection) {
                           return alignDevices(plan, selection.devices, Qt::Horizontal), Result<void>();
                       });
    addSelectionAction(menu, canvas, Tr::tr("Align in a &column"),
                       [](Plan &plan, const Catalog &, const Selection &selection) {
                           return alignDevices(plan, selection.devices, Qt::Vertical), Result<void>();
                       });
    menu.addAction(createAction(&canvas, Tr::tr("&Arrange by tier"), "arrange", QKeySequence("Ctrl+L"), [&] {
        runBulkEdit(canvas, Tr::tr("Arrange by tier"),
                    [](Plan &plan, const Catalog &, const Selection &) { return arrangeByTier(plan), Result<void>(); });
        canvas.fitToView();
    }));
    QAction *note = createAction(&canvas, Tr::tr("Add a &note…"), {}, {},
                                 [&] { editNote(canvas, int(canvas.document().plan().header.notes.size())); });
    menu.addAction(note);
    canvas.addAction(note);
    menu.addSeparator();
    menu.addAction(createAction(&canvas, Tr::tr("Fill these racks with a p&od…"), {}, {}, [&] { fillRacks(canvas); }));
    menu.addAction(createAction(&canvas, Tr::tr("E&xpand…"), {}, {}, [&] { askAndGrowPod(canvas); }));
}

} // namespace railyard
