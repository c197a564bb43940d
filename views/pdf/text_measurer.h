#pragma once

#include "views/pdf/print_style.h"

#include <QFontMetricsF>
#include <QHash>

namespace railyard {

/// Measures and wraps text of one style. It caches widths, since a cable list repeats the same few texts.
class TextMeasurer {
public:
    explicit TextMeasurer(PrintRole style) : m_font(getPrintFont(style)), m_metrics(m_font) {}

    double lineHeight() const { return m_font.pixelSize() * 1.35; }
    /// The baseline's offset from the top of a line.
    double baseline() const { return m_font.pixelSize(); }
    double measureWidth(const QString &text);
    /// Returns at least one line. Breaks inside a word if necessary, so that no text is lost.
    QStringList wrapText(const QString &text, double lineWidth);

private:
    QFont m_font;
    QFontMetricsF m_metrics;
    QHash<QString, double> m_widths;
};

/// Returns widths that add up to `available`. If `naturalWidths` do not fit, the widest shrink first.
std::vector<double> fitColumnWidths(std::vector<double> naturalWidths, double available);

} // namespace railyard
