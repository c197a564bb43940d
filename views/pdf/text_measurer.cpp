#include "views/pdf/text_measurer.h"

#include <QTextLayout>

#include <numeric>

namespace railyard {

double TextMeasurer::measureWidth(const QString &text)
{
    double &cachedWidth = m_widths[text];
    if (cachedWidth == 0)
        cachedWidth = m_metrics.horizontalAdvance(text);
    return cachedWidth;
}

QStringList TextMeasurer::wrapText(const QString &text, double lineWidth)
{
    constexpr double roundingSlack = 0.01;
    if (measureWidth(text) <= lineWidth + roundingSlack && !text.contains('\n'))
        return {text};
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), m_font);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(lineWidth);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

std::vector<double> fitColumnWidths(std::vector<double> naturalWidths, double available)
{
    const double spare = available - std::accumulate(naturalWidths.begin(), naturalWidths.end(), 0.0);
    if (spare >= 0 && !naturalWidths.empty()) {
        constexpr double maxGap = 60; // Wider gaps make a row hard to follow.
        const double gap = std::min(spare / double(naturalWidths.size()), maxGap);
        for (double &width : naturalWidths)
            width += gap;
        naturalWidths.back() += spare - gap * double(naturalWidths.size());
        return naturalWidths;
    }
    std::vector<double> ascending = naturalWidths;
    std::ranges::sort(ascending);
    double cap = available;
    for (std::size_t i = 0; i < ascending.size(); ++i) {
        cap = available / double(ascending.size() - i);
        if (ascending[i] > cap)
            break;
        available -= ascending[i];
    }
    for (double &width : naturalWidths)
        width = std::min(width, cap);
    return naturalWidths;
}

} // namespace railyard
