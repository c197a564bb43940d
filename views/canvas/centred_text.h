#pragma once

#include <QStaticText>

class QPainter;

namespace railyard {

/// One line of text in the painter's font. Its layout is cached across frames, as layout costs more than drawing.
class CentredText {
public:
    /// Elides `text` according to `elide` if it is wider than `maxWidth` pixels.
    CentredText(QPainter &painter, const QString &text, int maxWidth = 0, Qt::TextElideMode elide = Qt::ElideNone);

    QSizeF size() const { return m_text.size(); }
    void drawAt(QPointF centre) const;

private:
    QPainter &m_painter;
    QStaticText m_text;
};

} // namespace railyard
