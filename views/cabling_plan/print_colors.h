#pragma once

#include "views/pdf/print_style.h"

#include <QPainter>

// Drawings of the cabling plan use black and greys alone, so that they lose nothing on a site printer.
namespace railyard::monochrome {

inline const QColor black(Qt::black);
inline const QColor grey(0x70, 0x70, 0x70);
inline const QColor lightGrey(0xC8, 0xC8, 0xC8);
inline const QColor shade(0xE4, 0xE4, 0xE4);

inline void drawText(QPainter &painter, const QRectF &box, const QString &text, PrintRole style = PrintRole::Cell,
                     Qt::Alignment alignment = Qt::AlignHCenter, const QColor &colour = black)
{
    painter.setFont(getPrintFont(style));
    painter.setPen(colour);
    drawFittedText(painter, box, text, alignment);
}

inline void drawBox(QPainter &painter, const QRectF &frame, const QBrush &fill = Qt::NoBrush,
                    const QColor &line = black)
{
    painter.setPen(QPen(line, 0.7));
    painter.setBrush(fill);
    painter.drawRect(frame);
}

} // namespace railyard::monochrome
