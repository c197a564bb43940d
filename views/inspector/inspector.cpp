#include "views/inspector/inspector.h"

#include "model/physical/physical_channel.h"
#include "model/plan/labels.h"
#include "views/canvas/scene_painter.h"
#include "views/inspector/inspector_page.h"

#include <QApplication>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <QtEvents>

namespace railyard {
namespace {

bool isSingleChannel(const Plan &plan, const std::set<CableId> &cables)
{
    constexpr std::size_t maxChannelCables = 16;
    if (cables.size() == 1 || cables.size() > maxChannelCables)
        return cables.size() == 1;
    return std::ranges::any_of(traceChannelsThroughCable(plan, *cables.begin()), [&](const PhysicalChannel &channel) {
        const auto legs = channel.collectLegs();
        return std::ranges::all_of(cables,
                                   [&](CableId id) { return std::ranges::contains(legs, id, &CableLeg::cable); });
    });
}

} // namespace

Inspector::Inspector(Canvas &canvas, QWidget *parent) : QScrollArea(parent), m_canvas(canvas)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(320);
    setAccessibleName(tr("Inspector"));
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &Inspector::refresh);
    const Document *document = &canvas.document();
    for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::libraryChanged})
        connect(document, signal, &m_refreshTimer, qOverload<>(&QTimer::start));
    connect(document, &Document::editRejected, &m_refreshTimer, qOverload<>(&QTimer::start));
}

void Inspector::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        m_refreshTimer.start();
    QScrollArea::changeEvent(event);
}

void Inspector::refresh()
{
    if (!isVisible())
        return;
    Document &document = m_canvas.document();
    const Selection &selection = document.selection();
    auto *page = new InspectorPage(document);
    const bool isCageOfSwitch = selection.cage && !document.plan().devices()[selection.cage->device].part->isPanel();
    if (selection.isEmpty()) {
        fillPlanPage(*page);
    } else if (selection.devices.size() == 1 && (selection.cables.empty() || isCageOfSwitch)) {
        const DeviceId device = *selection.devices.begin();
        page->addText(document.plan().devices()[device].name, TextStyle::Title);
        page->addFullWidthRow(new FaceplateView(m_canvas, device));
        fillDevicePage(*page, device, selection.cage);
    } else if (!selection.cables.empty() && selection.devices.size() <= 1 &&
               isSingleChannel(document.plan(), selection.cables)) {
        fillLinkPage(*page, *selection.cables.begin());
    } else {
        fillGroupPage(*page, selection);
    }

    const bool isSameSubject =
        std::exchange(m_displayedSelection, selection).devices == selection.devices && selection.cables.empty();
    const int scrollPosition = verticalScrollBar()->value();
    const QString focusedName =
        isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget()->accessibleName() : QString();
    setWidget(page);
    verticalScrollBar()->setValue(isSameSubject || !focusedName.isEmpty() ? scrollPosition : 0);
    for (QWidget *field : page->findChildren<QWidget *>())
        if (!focusedName.isEmpty() && field->accessibleName() == focusedName)
            field->setFocus();
}

void Inspector::editName()
{
    m_refreshTimer.stop();
    refresh();
    if (auto *field = findChild<QLineEdit *>("name")) {
        field->setFocus();
        field->selectAll();
    }
}

FaceplateView::FaceplateView(Canvas &canvas, DeviceId device) : m_canvas(canvas), m_device(device)
{
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Faceplate"));
}

int FaceplateView::heightForWidth(int width) const
{
    return device() ? int(Faceplate::computeHeight(*device()->part, width)) + 20 : 0;
}

void FaceplateView::paintEvent(QPaintEvent *)
{
    if (!device())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const PaintContext context{painter, m_canvas.scene(), m_canvas.viewport(), Theme::current(), m_canvas.overlays()};
    painter.setPen(context.theme.border);
    painter.setBrush(context.theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    paintFaceplate(context, *device(), frame());
}

void FaceplateView::selectCage(int cage)
{
    if (cage >= 0 && cage < device()->part->slotCount())
        m_canvas.document().select({.devices = {m_device}, .cage = CageRef{m_device, cage}});
}

void FaceplateView::mousePressEvent(QMouseEvent *event)
{
    if (device())
        selectCage(Faceplate(*device(), frame()).findNearestCage(event->position()));
}

void FaceplateView::keyPressEvent(QKeyEvent *event)
{
    if (!device() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return QWidget::keyPressEvent(event);
    const std::optional<CageRef> current = m_canvas.document().selection().cage;
    selectCage(current ? current->cage + (event->key() == Qt::Key_Left ? -1 : 1) : 0);
}

bool FaceplateView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !device())
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), escapeToolTip(formatCageName(
                                              *device(), Faceplate(*device(), frame()).findNearestCage(help->pos()))));
    return true;
}

} // namespace railyard
