#include "views/racks/racks_view.h"

#include "model/layout/floor_edits.h"
#include "model/layout/placement.h"
#include "views/racks/elevation_view.h"
#include "views/racks/floor_view.h"
#include "views/racks/rack_page.h"
#include "views/racks/short_cables_bar.h"
#include "views/tables/page_pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QKeyEvent>
#include <QPushButton>
#include <QSplitter>

namespace railyard {

RacksView::RacksView(Document &document, QWidget *parent)
    : QWidget(parent), m_focus(new RackFocus(document, this)), m_floor(new FloorView(*m_focus)),
      m_elevations(new ElevationView(*m_focus)), m_shortCables(new ShortCablesBar(*m_focus)), m_halls(new QComboBox)
{
    auto *splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_floor);
    splitter->addWidget(m_elevations);
    splitter->setSizes({1100, 1000});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createToolRow());
    layout->addWidget(splitter, 1);
    layout->addWidget(m_shortCables);
    setFocusProxy(m_floor);
    connect(m_focus, &RackFocus::changed, this, &RacksView::refresh);
    connect(m_halls, &QComboBox::activated, m_focus, &RackFocus::showHall);
}

QWidget *RacksView::createSidePanel()
{
    auto *pane = new PagePane(m_focus->document(), [this](InspectorPage &page) { fillRackPage(page, *m_focus); });
    pane->setMinimumWidth(270);
    connect(m_focus, &RackFocus::changed, pane, &PagePane::markStale);
    return pane;
}

QBoxLayout *RacksView::createToolRow()
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 8, 4);
    m_halls->setAccessibleName(tr("Hall"));
    m_halls->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_halls->setMinimumContentsLength(10);
    row->addWidget(m_halls);
    const auto addButton = [&](const QString &text, const QString &tip, void (RacksView::*action)()) {
        QPushButton *button = createButton(text, [this, action] { (this->*action)(); });
        button->setAccessibleName(text);
        button->setToolTip(tip);
        row->addWidget(button);
        return button;
    };
    addButton(tr("Add hall"), tr("Another room or site"), &RacksView::addNewHall);
    addButton(tr("Add row…"), tr("Add a row of empty racks like the selected rack, behind the last row"),
              &RacksView::askForRow);
    m_rackButtons << addButton(tr("Add rack"), tr("Add a rack like the selected rack, at the end of its row"),
                               &RacksView::addRack);
    addButton(tr("Add cross tray"), tr("Cables pass between rows only along cross trays"), &RacksView::addCrossTray);
    m_rackButtons << addButton(tr("Delete racks"), tr("Their devices stay in the plan, unracked"),
                               &RacksView::deleteRacks);
    row->addStretch();
    m_unrackButton =
        addButton(tr("Remove from rack"), tr("The selected devices stay in the plan"), &RacksView::unrackSelection);
    return row;
}

/// Handles Delete for the focused view. The window's action would delete the selected racks' devices from the plan.
bool RacksView::event(QEvent *event)
{
    if (event->type() == QEvent::Show)
        refresh();
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Delete)
        return QWidget::event(event);
    if (event->type() == QEvent::KeyPress)
        m_elevations->hasFocus() ? unrackSelection() : deleteRacks();
    event->accept();
    return true;
}

void RacksView::refresh()
{
    if (!isVisible())
        return;
    const Plan &plan = m_focus->plan();
    m_halls->clear();
    for (int hall = 0; hall < std::ssize(plan.header.halls); ++hall)
        m_halls->addItem(getHallName(plan, hall));
    m_halls->setCurrentIndex(m_focus->hall());
    for (QPushButton *button : m_rackButtons)
        button->setEnabled(!m_focus->racks().empty());
    m_unrackButton->setEnabled(std::ranges::any_of(m_focus->document().selection().devices, [&](DeviceId id) {
        return plan.devices()[id].rackPosition.has_value();
    }));
    m_shortCables->refresh();
}

void RacksView::askForRow()
{
    constexpr int defaultRackCount = 12;
    constexpr int maxRackCount = 200;
    const bool hasTemplate = !m_focus->racks().empty();
    const Rack templateRack =
        hasTemplate ? m_focus->plan().racks()[*m_focus->racks().begin()] : Rack{.hall = m_focus->hall()};
    bool isAccepted = false;
    const int count = QInputDialog::getInt(this, tr("Add row"), tr("Racks in the row:"),
                                           hasTemplate ? int(listRowRacks(m_focus->plan(), templateRack.id).size())
                                                       : defaultRackCount,
                                           1, maxRackCount, 1, &isAccepted);
    if (!isAccepted)
        return;
    std::vector<RackId> row;
    m_focus->document().editPlan(tr("Add row"),
                                 makeInfallibleOperation([&](Plan &plan) { row = addRow(plan, templateRack, count); }));
    m_focus->selectRacks({row.begin(), row.end()});
    m_floor->fitToView();
}

void RacksView::addRack()
{
    RackId added{};
    m_focus->document().editPlan(tr("Add rack"), makeInfallibleOperation([&](Plan &plan) {
                                     added = extendRow(plan, *m_focus->racks().begin());
                                 }));
    m_focus->selectRacks({added});
}

void RacksView::addCrossTray()
{
    m_focus->document().editPlan(tr("Add cross tray"), makeInfallibleOperation([&](Plan &plan) {
                                     const QRectF area = computeFloorArea(plan, m_focus->hall());
                                     std::vector<Millimetres> &trays = plan.header.halls[m_focus->hall()].crossTrays;
                                     // The first tray goes before the rows, and each further tray beyond the floor
                                     // area.
                                     trays.push_back(trays.empty()
                                                         ? Millimetres{std::llround(area.left())} - rackWidth
                                                         : Millimetres{std::llround(area.right())} + rackWidth);
                                 }));
}

void RacksView::addNewHall()
{
    int hall = 0;
    m_focus->document().editPlan(tr("Add hall"), makeInfallibleOperation([&](Plan &plan) { hall = addHall(plan); }));
    m_focus->showHall(hall);
}

void RacksView::deleteRacks()
{
    m_focus->document().editPlan(tr("Delete %Ln rack(s)", nullptr, int(m_focus->racks().size())),
                                 makeInfallibleOperation([&](Plan &plan) { removeRacks(plan, m_focus->racks()); }));
}

void RacksView::unrackSelection()
{
    m_focus->document().editPlan(tr("Remove from rack"), makeInfallibleOperation([&](Plan &plan) {
                                     unrackDevices(plan, m_elevations->getSelectedDevices());
                                 }));
}

} // namespace railyard
