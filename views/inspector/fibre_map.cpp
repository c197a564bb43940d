#include "views/inspector/fibre_map.h"

#include "views/common/theme.h"

#include <QPainter>

namespace railyard {

FibreMap::FibreMap(AnalysisPtr analysis, PhysicalChannel channel) : m_drawing(std::move(analysis), std::move(channel))
{
    setFixedHeight(int(m_drawing.height()));
    setAccessibleName(tr("Fibre map"));
}

void FibreMap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_drawing.paint(painter, width(), Theme::current());
}

Meter::Meter(QString text, double fraction) : m_text(std::move(text)), m_fraction(fraction)
{
    setFixedHeight(fontMetrics().height() + 8);
}

void Meter::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Theme &theme = Theme::current();
    const bool isOver = m_fraction > 1 + 1e-9;
    painter.setPen(isOver ? theme.error : theme.text);
    painter.drawText(rect(), Qt::AlignTop, m_text);
    painter.fillRect(QRectF(0, height() - 5, width(), 4), theme.border);
    painter.fillRect(QRectF(0, height() - 5, width() * std::min(1.0, m_fraction), 4),
                     isOver ? theme.error : theme.success);
}

} // namespace railyard
