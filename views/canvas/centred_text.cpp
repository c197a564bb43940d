#include "views/canvas/centred_text.h"

#include <QCache>
#include <QPainter>

namespace railyard {
namespace {

constexpr int maxCachedTexts = 4000;

struct TextKey {
    QString text;
    QFont font;
    int maxWidth = 0;
    Qt::TextElideMode elide = Qt::ElideNone;

    bool operator==(const TextKey &) const = default;
};

std::size_t qHash(const TextKey &key, std::size_t seed)
{
    return qHashMulti(seed, key.text, key.font.pixelSize(), key.maxWidth);
}

} // namespace

CentredText::CentredText(QPainter &painter, const QString &text, int maxWidth, Qt::TextElideMode elide)
    : m_painter(painter)
{
    // Font engines are per thread, and exports paint on separate threads.
    thread_local QCache<TextKey, QStaticText> cache(maxCachedTexts);
    const TextKey key{text, painter.font(), maxWidth, elide};
    if (const QStaticText *found = cache.object(key)) {
        m_text = *found;
        return;
    }
    m_text.setTextFormat(Qt::PlainText);
    m_text.setText(painter.fontMetrics().elidedText(text, elide, maxWidth));
    m_text.prepare({}, painter.font());
    cache.insert(key, new QStaticText(m_text));
}

void CentredText::drawAt(QPointF centre) const
{
    m_painter.drawStaticText((centre - QPointF(size().width(), size().height()) / 2).toPoint(), m_text);
}

} // namespace railyard
