#include "views/playback/time_rows.h"

#include "views/charts/plot.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <QtEvents>

namespace railyard {
namespace {

/// Formats `seconds` with enough decimals to distinguish ticks that are `step` apart.
QString formatTick(double seconds, double step, double maxSeconds)
{
    const auto [unit, name] = maxSeconds >= 1      ? std::pair(1.0, Tr::tr("%1 s"))
                              : maxSeconds >= 1e-3 ? std::pair(1e-3, Tr::tr("%1 ms"))
                                                   : std::pair(1e-6, Tr::tr("%1 µs"));
    return name.arg(toDisplayString(seconds / unit, std::max(0, int(std::ceil(-std::log10(step / unit) - 1e-6)))));
}

} // namespace

TimeRows::TimeRows(Playback &playback) : m_playback(playback)
{
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&playback, &Playback::timeRangeChanged, this, &TimeRows::refresh);
    connect(&playback, &Playback::timeChanged, viewport(), qOverload<>(&QWidget::update));
}

QRectF TimeRows::laneArea() const
{
    return QRectF(viewport()->rect()).adjusted(std::min(width() * 0.34, rowHeight() * 12.0), rowHeight() + 2, -8, 0);
}

double TimeRows::mapTimeToX(Seconds time) const
{
    const auto [from, to] = m_playback.timeRange();
    return laneArea().left() + std::clamp((time - from).value / (to - from).value, -1.0, 2.0) * laneArea().width();
}

Seconds TimeRows::mapXToTime(double x) const
{
    const auto [from, to] = m_playback.timeRange();
    return from + (to - from) * std::clamp((x - laneArea().left()) / laneArea().width(), 0.0, 1.0);
}

std::optional<int> TimeRows::findRowAt(double y) const
{
    const int row = verticalScrollBar()->value() + int((y - laneArea().top()) / rowHeight());
    return y >= laneArea().top() && row < rowCount() ? std::optional(row) : std::nullopt;
}

QPoint TimeRows::mapToPixel(int row, Seconds time) const
{
    return QPointF(mapTimeToX(time), laneArea().top() + (row - verticalScrollBar()->value() + 0.5) * rowHeight())
        .toPoint();
}

void TimeRows::refresh()
{
    const int visibleRowCount = std::max(1, int(laneArea().height() / rowHeight()));
    verticalScrollBar()->setRange(0, std::max(0, rowCount() - visibleRowCount));
    verticalScrollBar()->setPageStep(visibleRowCount);
    m_cachedPixmap = {};
    viewport()->update();
}

void TimeRows::scrollToRow(int row)
{
    QScrollBar &bar = *verticalScrollBar();
    if (row < bar.value() || row >= bar.value() + bar.pageStep())
        bar.setValue(row - bar.pageStep() / 2);
}

void TimeRows::paintRuler(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    const auto [from, to] = m_playback.timeRange();
    const std::vector<double> ticks =
        PlotAxis::createTimeAxis({}, PlotAxis::Scale::Tight).computeTicks(from.value, to.value);
    for (const double tick : ticks) {
        const double x = std::floor(mapTimeToX({tick}));
        const QString text = formatTick(tick, ticks[1] - ticks[0], to.value);
        if (x < laneArea().left() - 1 || x > laneArea().right())
            continue;
        painter.fillRect(QRectF(x, 2, 1, viewport()->height()), theme.border);
        painter.setPen(theme.mutedText);
        if (x + fontMetrics().horizontalAdvance(text) < laneArea().right())
            painter.drawText(QRectF(x + 4, 0, 200, rowHeight()), Qt::AlignVCenter, text);
    }
}

void TimeRows::paintRows(QPainter &painter) const
{
    const Theme &theme = Theme::current();
    QRectF lane(laneArea().topLeft(), QSizeF(laneArea().width(), rowHeight()));
    for (int row = verticalScrollBar()->value(); row < rowCount() && lane.top() < laneArea().bottom(); ++row) {
        const Label label = getRowLabel(row);
        if (label.isFocused)
            painter.fillRect(QRectF(0, lane.top(), lane.right(), lane.height()),
                             blendColours(theme.surface, theme.accent, 0.2F));
        QFont rowFont = font();
        rowFont.setWeight(label.isHeading || label.isAlert ? QFont::DemiBold : QFont::Normal);
        painter.setFont(rowFont);
        painter.setPen(label.isAlert ? theme.error : theme.text);
        const QRectF box(8, lane.top(), lane.left() - 12, lane.height());
        painter.drawText(box, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(label.text, Qt::ElideMiddle, int(box.width())));
        painter.setFont(font());
        painter.setClipRect(lane);
        paintRow(painter, lane.adjusted(0, 1, 0, -1), row);
        painter.setClipping(false);
        lane.translate(0, lane.height());
    }
}

void TimeRows::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    if (m_cachedPixmap.isNull()) {
        m_cachedPixmap = QPixmap(viewport()->size() * devicePixelRatioF());
        m_cachedPixmap.setDevicePixelRatio(devicePixelRatioF());
        m_cachedPixmap.fill(theme.surface);
        QPainter painter(&m_cachedPixmap);
        painter.setFont(font());
        if (!m_playback.runs().empty()) {
            paintRuler(painter);
            paintRows(painter);
        }
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_cachedPixmap);
    if (const double x = m_playback.runs().empty() ? 0 : mapTimeToX(m_playback.time());
        x >= laneArea().left() && x <= laneArea().right())
        painter.fillRect(QRectF(x - 1, 0, 2, viewport()->height()), theme.text);
}

void TimeRows::resizeEvent(QResizeEvent *)
{
    refresh();
}

void TimeRows::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        m_cachedPixmap = {};
    QAbstractScrollArea::changeEvent(event);
}

void TimeRows::scrollContentsBy(int, int)
{
    refresh();
}

void TimeRows::mousePressEvent(QMouseEvent *event)
{
    if (const std::optional<int> row = findRowAt(event->position().y()))
        focusRow(*row);
    mouseMoveEvent(event);
}

void TimeRows::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() == Qt::LeftButton && event->position().x() >= laneArea().left() - 6) {
        m_playback.setPlaying(false);
        m_playback.seek(mapXToTime(event->position().x()));
    }
}

void TimeRows::mouseDoubleClickEvent(QMouseEvent *)
{
    m_playback.setTimeRange({}, m_playback.duration());
}

void TimeRows::zoomBy(double factor, Seconds around)
{
    const auto [from, to] = m_playback.timeRange();
    m_playback.setTimeRange(around - (around - from) * (1 / factor), (to - from) * (1 / factor));
}

void TimeRows::wheelEvent(QWheelEvent *event)
{
    const auto [from, to] = m_playback.timeRange();
    const double notches = (event->angleDelta().x() + event->angleDelta().y()) / 120.0;
    if (event->position().x() < laneArea().left())
        QAbstractScrollArea::wheelEvent(event);
    else if (event->angleDelta().x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier))
        m_playback.setTimeRange(from - (to - from) * (notches / 8), to - from);
    else
        zoomBy(std::pow(1.5, notches), mapXToTime(event->position().x()));
}

void TimeRows::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus)
        zoomBy(event->key() == Qt::Key_Minus ? 0.5 : 2, m_playback.time());
    else
        QAbstractScrollArea::keyPressEvent(event);
}

bool TimeRows::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const std::optional<int> row = findRowAt(help->y());
    const QString hint = !row ? tr("Scroll to zoom, or hold Shift to pan. Double-click to show the whole run.")
                         : help->x() < laneArea().left() ? getRowLabel(*row).text
                                                         : formatToolTipAt(*row, mapXToTime(help->x()));
    QToolTip::showText(help->globalPos(), escapeToolTip(hint), this, QRect(help->pos() - QPoint(2, 2), QSize(4, 4)));
    return true;
}

} // namespace railyard
