#include "views/window/view_actions.h"

#include "model/plan/phases.h"
#include "views/canvas/canvas.h"
#include "views/common/actions.h"
#include "views/common/style.h"
#include "views/common/widgets.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

namespace railyard {
namespace {

constexpr const char *darkKey = "darkTheme";
constexpr double zoomStep = 1.5;

void addTools(QToolBar &toolBar, Canvas &canvas)
{
    QAction *select =
        createAction(&canvas, Tr::tr("Select and move"), "select", QKeySequence("V"), [&] { canvas.disarmCable(); });
    QAction *cable =
        createAction(&canvas, Tr::tr("Draw cables"), "cable", QKeySequence("C"), [&] { canvas.armCable(nullptr); });
    auto *tools = new QActionGroup(&canvas);
    for (QAction *tool : {select, cable}) {
        tool->setCheckable(true);
        tools->addAction(tool);
        toolBar.addAction(tool);
    }
    select->setChecked(true);
    QObject::connect(&canvas, &Canvas::armedChanged, tools,
                     [=](bool armed) { (armed ? cable : select)->setChecked(true); });
}

void addOption(QMenu &menu, Canvas &canvas, const QString &text, bool isChecked,
               const std::function<void(ViewOptions &)> &change)
{
    QAction *action = menu.addAction(escapeMnemonics(text), &canvas, [&canvas, change] {
        ViewOptions options = canvas.scene().options();
        change(options);
        canvas.setOptions(options);
    });
    action->setCheckable(true);
    action->setChecked(isChecked);
}

/// Adds a submenu that is repopulated each time it opens.
void addDynamicMenu(QMenu &parent, const QString &title, Canvas &canvas, void (*populate)(QMenu &, Canvas &))
{
    QMenu *menu = parent.addMenu(title);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &canvas, populate] {
        menu->clear();
        populate(*menu, canvas);
    });
    populate(*menu, canvas);
}

void addLayers(QMenu &menu, Canvas &canvas)
{
    for (const auto &[text, network] : {std::pair{Tr::tr("Compute"), Network::Compute},
                                        {Tr::tr("Storage"), Network::Storage},
                                        {Tr::tr("Management"), Network::Management}})
        addOption(menu, canvas, text, !canvas.scene().options().hiddenNetworks.contains(network),
                  [network = network](ViewOptions &options) {
                      if (options.hiddenNetworks.erase(network) == 0)
                          options.hiddenNetworks.insert(network);
                  });
}

void addPhases(QMenu &menu, Canvas &canvas)
{
    const Plan &plan = canvas.document().plan();
    const std::optional<BuildPhase> currentPhase = canvas.scene().options().lastPhase;
    addOption(menu, canvas, Tr::tr("All phases"), !currentPhase,
              [](ViewOptions &options) { options.lastPhase.reset(); });
    for (int number = 0; number <= int(findLastPhase(plan)); ++number)
        addOption(menu, canvas, getPhaseName(plan, BuildPhase(number)), currentPhase == BuildPhase(number),
                  [number](ViewOptions &options) { options.lastPhase = BuildPhase(number); });
}

void saveView(Canvas &canvas)
{
    const QString name = QInputDialog::getText(&canvas, Tr::tr("Save view"), Tr::tr("Name:")).trimmed();
    if (name.isEmpty())
        return;
    canvas.document().editPlan(Tr::tr("Save view"), [&](Plan &plan) {
        std::erase_if(plan.header.views, [&](const SavedView &view) { return view.name == name; });
        plan.header.views.push_back(canvas.captureView(name));
        return Result<void>();
    });
}

void addSavedViews(QMenu &menu, Canvas &canvas)
{
    const std::vector<SavedView> &views = canvas.document().plan().header.views;
    for (const SavedView &view : views)
        menu.addAction(escapeMnemonics(view.name), &canvas, [&canvas, view] { canvas.showView(view); });
    menu.addSeparator();
    menu.addAction(Tr::tr("&Save this view…"), &canvas, [&canvas] { saveView(canvas); });
    for (const SavedView &view : views)
        menu.addAction(Tr::tr("Remove %1").arg(escapeMnemonics(view.name)), &canvas, [&canvas, view] {
            canvas.document().editPlan(Tr::tr("Remove view"),
                                       [&](Plan &plan) { return std::erase(plan.header.views, view), Result<void>(); });
        });
}

void addColourChoices(QMenu &menu, Canvas &canvas)
{
    for (const auto &[text, choice] : {std::pair{Tr::tr("Rail"), ColourBy::Rail},
                                       {Tr::tr("Media type"), ColourBy::Medium},
                                       {Tr::tr("Speed"), ColourBy::Speed},
                                       {Tr::tr("Status"), ColourBy::Status}})
        addOption(menu, canvas, text, canvas.scene().options().colourBy == choice,
                  [choice = choice](ViewOptions &options) { options.colourBy = choice; });
}

} // namespace

void addViewActions(QMenu &menu, QToolBar &toolBar, Canvas &canvas)
{
    addTools(toolBar, canvas);
    toolBar.addSeparator();
    const QList<QAction *> zooms{
        createAction(&canvas, Tr::tr("Zoom &in"), "zoom-in", QKeySequence::ZoomIn, [&] { canvas.zoomBy(zoomStep); }),
        createAction(&canvas, Tr::tr("Zoom &out"), "zoom-out", QKeySequence::ZoomOut,
                     [&] { canvas.zoomBy(1 / zoomStep); }),
        createAction(&canvas, Tr::tr("&Fit"), "fit", QKeySequence("Ctrl+0"), [&] { canvas.fitToView(); })};
    zooms[0]->setShortcuts({QKeySequence::ZoomIn, QKeySequence("Ctrl+=")});
    menu.addActions(zooms);
    toolBar.addActions(zooms);
    menu.addSeparator();
    addDynamicMenu(menu, Tr::tr("&Colour cables by"), canvas, addColourChoices);
    addDynamicMenu(menu, Tr::tr("&Networks"), canvas, addLayers);
    addDynamicMenu(menu, Tr::tr("Up to &phase"), canvas, addPhases);
    addDynamicMenu(menu, Tr::tr("&Saved views"), canvas, addSavedViews);
    QAction *collapse = createAction(&canvas, Tr::tr("Collapse or expand &group"), {}, QKeySequence("Ctrl+G"),
                                     [&] { canvas.toggleSelectedGroups(); });
    menu.addAction(collapse);
    canvas.addAction(collapse);
    menu.addSeparator();

    QAction *dark = menu.addAction(Tr::tr("&Dark theme"));
    dark->setCheckable(true);
    dark->setChecked(QSettings().value(darkKey).toBool());
    QObject::connect(dark, &QAction::toggled, &menu, [](bool isDark) {
        QSettings().setValue(darkKey, isDark);
        applySavedTheme();
    });
}

void applySavedTheme()
{
    applyTheme(QSettings().value(darkKey).toBool() ? Theme::dark() : Theme::light());
}

} // namespace railyard
