#include "views/window/main_window.h"

#include "model/catalog/library.h"
#include "views/as_built/as_built_panel.h"
#include "views/canvas/canvas.h"
#include "views/common/actions.h"
#include "views/common/glossary.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/compare/compare_view.h"
#include "views/documents/document_actions.h"
#include "views/export/export_actions.h"
#include "views/export/revisions_dialog.h"
#include "views/parts/parts_dialog.h"
#include "views/scenarios/scenario_actions.h"
#include "views/window/as_built_menu.h"
#include "views/window/autosave_manager.h"
#include "views/window/command_palette.h"
#include "views/window/edit_actions.h"
#include "views/window/file_actions.h"
#include "views/window/find_field.h"
#include "views/window/manual.h"
#include "views/window/preferences.h"
#include "views/window/presenter.h"
#include "views/window/start_page.h"
#include "views/window/status_line.h"
#include "views/window/view_actions.h"
#include "views/window/workspace.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>

#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>
#include <QtEvents>

namespace railyard {

MainWindow::MainWindow(QWidget *parent)
    : QMainWindow(parent), m_files(new FileActions(m_document, this)), m_workspace(new Workspace(m_document)),
      m_presenter(new Presenter(m_document, *m_workspace)), m_pages(new QStackedWidget),
      m_toolBar(addToolBar(tr("Tools"))), m_find(new FindField(m_document))
{
    m_pages->addWidget(new StartPage(*m_files));
    m_pages->addWidget(m_workspace);
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_presenter);
    layout->addWidget(m_pages, 1);
    setStatusBar(new StatusLine(m_document));
    new GlossaryTips(this);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setWindowIcon(loadThemedIcon("railyard", Theme::light().accent));
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({20, 20});

    addFileMenu();
    addEditMenu();
    QMenu *view = menuBar()->addMenu(tr("&View"));
    addViewActions(*view, *m_toolBar, m_workspace->canvas());
    m_workspace->addPanelActions(*view->addMenu(tr("Pa&nel")));
    addPreferences(*view);
    addDesignMenu();
    addCompareMenu();
    addModes(*view);
    QMenu *asBuilt = menuBar()->addMenu(tr("As &built"));
    addAsBuiltActions(*asBuilt, m_document, m_workspace->asBuilt());
    m_planActions << asBuilt->menuAction();
    connect(m_files, &FileActions::comparisonRequested, &m_workspace->asBuilt(), &AsBuiltPanel::compareWith);
    addHelpMenu();
    m_toolBar->addWidget(createScenarioComboBox(m_document));
    m_toolBar->addWidget(m_find);
    connect(m_find, &FindField::hitRevealed, &m_workspace->canvas(), qOverload<>(&QWidget::setFocus));

    connect(&m_document, &Document::replaced, this, [this] {
        m_workspace->setMode(Workspace::Mode::Design);
        showWorkspace(true);
    });
    connect(&m_document, &Document::changed, this, &MainWindow::updateWindowTitle);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateWindowTitle);
    connect(m_presenter, &Presenter::chromeHidden, this, [this](bool isHidden) {
        for (QWidget *bar : std::initializer_list<QWidget *>{menuBar(), m_toolBar, statusBar()})
            bar->setVisible(!isHidden);
    });
    connect(m_files, &FileActions::guidedExampleOpened, this,
            [this] { m_presenter->startPresentation(Presenter::DisplayMode::InWindow); });
    connect(m_files, &FileActions::saved, this, &MainWindow::updateWindowTitle);
    showWorkspace(false);
    restoreLayout(*this);
}

MainWindow::~MainWindow()
{
    // The views refer to the document, which would otherwise be destroyed before them.
    m_document.undoStack().disconnect(this);
    delete takeCentralWidget();
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    m_files->fillMenu(*menu);
    menu->addSeparator();
    const QList<QAction *> documentActions =
        createDocumentActions(m_document, this)
        << createAction(this, tr("Re&visions…"), {}, {}, [this] { showRevisionsDialog(m_document, this); });
    menu->addActions(documentActions);
    m_planActions << documentActions;
    QMenu *exports = menu->addMenu(loadThemedIcon("export"), tr("&Export"));
    for (QAction *action : createExportActions(m_document, this))
        exports->addAction(action);
    menu->addSeparator();
    menu->addAction(createAction(this, tr("&Quit"), {}, QKeySequence("Ctrl+Q"), [this] { close(); }));

    m_toolBar->addActions({m_files->newPod, m_files->open, m_files->save, exports->menuAction()});
    static_cast<QToolButton *>(m_toolBar->widgetForAction(exports->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    m_planActions << m_files->save << m_files->saveAs << exports->menuAction();
}

void MainWindow::addEditMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_document.undoStack().createUndoAction(this);
    QAction *redo = m_document.undoStack().createRedoAction(this);
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    undo->setIcon(loadThemedIcon("undo"));
    redo->setIcon(loadThemedIcon("redo"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    addEditActions(*menu, m_workspace->canvas());
    QAction *rename =
        createAction(this, tr("&Rename"), {}, QKeySequence("F2"), [this] { m_workspace->renameSelection(); });
    menu->addAction(rename);
    menu->addAction(createAction(this, tr("&Find"), {}, QKeySequence::Find, [this] {
        m_find->setFocus();
        m_find->selectAll();
    }));
    m_workspace->canvas().addAction(rename);
    m_toolBar->addSeparator();
    m_toolBar->addActions({undo, redo});
    m_toolBar->addSeparator();
    m_planActions << menu->menuAction();
}

void MainWindow::addDesignMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Design"));
    addDesignActions(*menu, m_workspace->canvas());
    menu->addSeparator();
    menu->addAction(
        createAction(this, tr("Part &library…"), "module", {}, [this] { PartsDialog(m_document, this).exec(); }));
    QMenu *simulate = menuBar()->addMenu(tr("&Simulate"));
    simulate->addAction(
        createAction(this, tr("&Run"), "play", QKeySequence("F5"), [this] { m_workspace->runSimulation(); }));
    m_planActions << simulate->menuAction();
}

void MainWindow::addCompareMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Compare"));
    const auto showPage = [this](CompareView::Page page) {
        m_workspace->compareView().showPage(page);
        m_workspace->setMode(Workspace::Mode::Compare);
    };
    QAction *equivalentDesignAction =
        createAction(this, getEquivalentDesignActionText(m_document), {}, {}, [this, showPage] {
            if (createEquivalentDesign(m_document, this))
                showPage(CompareView::Page::Comparison);
        });
    connect(&m_document, &Document::changed, equivalentDesignAction, [this, equivalentDesignAction] {
        equivalentDesignAction->setText(getEquivalentDesignActionText(m_document));
    });
    menu->addAction(equivalentDesignAction);
    menu->addSeparator();
    addScenarioActions(*menu, m_document, this);
    menu->addSeparator();
    for (const auto &[text, page] : {std::pair{tr("S&weep a parameter"), CompareView::Page::Sweep},
                                     {tr("&Failure analysis"), CompareView::Page::Failures},
                                     {tr("Search &catalogue designs"), CompareView::Page::Search}})
        menu->addAction(text, this, [showPage, page = page] { showPage(page); });
    menu->addSeparator();
    m_presenter->addActions(*menu);
    m_planActions << menu->menuAction();
}

void MainWindow::addModes(QMenu &viewMenu)
{
    const auto addStretch = [this] {
        auto *stretch = new QWidget;
        stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        m_toolBar->addWidget(stretch);
    };
    addStretch();
    auto *group = new QActionGroup(this);
    for (const auto &[text, mode] : {std::pair{tr("Design"), Workspace::Mode::Design},
                                     {tr("Racks"), Workspace::Mode::Racks},
                                     {tr("Simulate"), Workspace::Mode::Simulate},
                                     {tr("Compare"), Workspace::Mode::Compare}}) {
        const QKeySequence shortcut(QString("Ctrl+%1").arg(group->actions().size() + 1));
        QAction *action = group->addAction(
            createAction(this, text, {}, shortcut, [this, mode = mode] { m_workspace->setMode(mode); }));
        action->setCheckable(true);
        connect(m_workspace, &Workspace::modeChanged, action,
                [action, mode = mode](Workspace::Mode currentMode) { action->setChecked(currentMode == mode); });
        m_toolBar->addAction(action);
        m_toolBar->widgetForAction(action)->setMinimumWidth(88);
    }
    addStretch();
    QAction *first = viewMenu.actions().front();
    viewMenu.insertActions(first, group->actions());
    viewMenu.insertSeparator(first);
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(createAction(this, tr("&Manual"), {}, QKeySequence::HelpContents, [this] {
        auto *manual = findChild<Manual *>();
        (manual ? manual : new Manual(this))
            ->showPage(m_pages->currentIndex() == 0 ? "README" : m_workspace->manualPage());
    }));
    menu->addAction(createAction(this, tr("&Commands…"), {}, QKeySequence("Ctrl+Shift+P"),
                                 [this] { showCommandPalette(*menuBar()); }));
    menu->addAction(createAction(this, tr("&About Railyard"), {}, {}, [this] {
        showMessage(this, tr("About Railyard"),
                    tr("Railyard %1 plans, checks and simulates GPU cluster networks.\n\nIt only reads and writes "
                       "files, and makes no network connections.\n\nIt links to Qt Charts, so distributed builds are "
                       "licensed under the GPL, version 3. The German and Chinese texts are model-translated.")
                        .arg(RAILYARD_VERSION));
    }));
}

void MainWindow::showWorkspace(bool isShown)
{
    m_pages->setCurrentIndex(int(isShown));
    m_toolBar->setVisible(isShown);
    statusBar()->setVisible(isShown);
    for (QAction *action : m_planActions)
        action->setEnabled(isShown);
    if (isShown)
        m_workspace->canvas().setFocus();
    updateWindowTitle();
}

void MainWindow::updateWindowTitle()
{
    const QString &title = m_document.plan().header.settings.title;
    QString name = !m_document.path().isEmpty() ? QFileInfo(m_document.path()).fileName()
                   : title.isEmpty()            ? tr("Untitled")
                                                : title;
    setWindowTitle(m_pages->currentIndex() == 0 ? tr("Railyard[*]")
                                                : tr("%1[*] – Railyard").arg(name.replace("[*]", "[*][*]")));
    setWindowModified(m_document.isModified());
}

void MainWindow::openFiles(const QStringList &paths)
{
    m_files->openFiles(paths);
}

void MainWindow::start(const QStringList &paths)
{
    loadParts();
    if (!m_files->autosaveManager->offerRecovery() ||
        (!paths.isEmpty() && QFileInfo(paths[0]) != QFileInfo(m_document.path())))
        openFiles(paths);
}

void MainWindow::loadParts()
{
    QStringList errors;
    m_document.setLibrary(loadLibrary(errors));
    if (!errors.isEmpty())
        showMessage(this, tr("Some parts were not loaded"), errors.join("\n\n"));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_presenter->endPresentation();
    event->setAccepted(m_files->confirmDiscard());
    if (event->isAccepted()) {
        m_workspace->setMode(Workspace::Mode::Design); // The next run starts in this mode.
        saveLayout(*this);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls())
        paths << url.toLocalFile();
    // Queued until the drop has ended, so that the drag's source program does not block on a dialog here.
    QMetaObject::invokeMethod(this, [this, paths] { m_files->dropFiles(paths); }, Qt::QueuedConnection);
}

} // namespace railyard
