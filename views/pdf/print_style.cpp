#include "views/pdf/print_style.h"

#include "model/documents/revisions.h"
#include "views/common/theme.h"

#include <QGuiApplication>
#include <QPainter>

namespace railyard {

QFont getPrintFont(PrintRole style)
{
    static const std::map<PrintRole, int> pixels{
        {PrintRole::Cell, 10},       {PrintRole::CellHeading, 10}, {PrintRole::Code, 11},
        {PrintRole::Body, 12},       {PrintRole::Margin, 10},      {PrintRole::Step, 12},
        {PrintRole::Subheading, 14}, {PrintRole::Heading, 18},     {PrintRole::Title, 30}};
    QFont font(QStringList{style == PrintRole::Code ? "monospace" : "Inter", QGuiApplication::font().family()});
    font.setPixelSize(pixels.at(style));
    font.setBold(style == PrintRole::CellHeading || style >= PrintRole::Step);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in alternates of "-" and "x" beside digits, which a search of the PDF would not find.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QColor getPrintColour(PrintRole style)
{
    return style == PrintRole::Margin ? Theme::light().mutedText : Theme::light().text;
}

void drawFittedText(QPainter &painter, const QRectF &box, const QString &text, Qt::Alignment alignment)
{
    constexpr double minAspect = 0.7; // Minimum ratio of horizontal to vertical scale; below it the height shrinks too.
    const QString line = text.simplified();
    const double size = painter.font().pixelSize();
    const double width = QFontMetricsF(painter.font()).horizontalAdvance(line);
    if (width <= 0 || box.width() <= 0)
        return;
    const double scaleX = std::min({1.0, box.width() / width, box.height() / size});
    const double scaleY = std::min({1.0, scaleX / minAspect, box.height() / size});
    const double spare = box.width() - width * scaleX;
    const QPointF start(box.left() + (alignment & Qt::AlignRight     ? spare
                                      : alignment & Qt::AlignHCenter ? spare / 2
                                                                     : 0),
                        box.center().y() + 0.36 * size * scaleY);
    if (scaleX == 1)
        return painter.drawText(start, line);
    const QTransform before = painter.transform();
    painter.setTransform(QTransform(scaleX, 0, 0, scaleY, start.x(), start.y()), true);
    painter.drawText(QPointF(), line);
    painter.setTransform(before);
}

QString Letterhead::formatImprint() const
{
    const QString printedBy =
        Tr::tr("Printed %1 by Railyard %2").arg(QDate::currentDate().toString(Qt::ISODate), RAILYARD_VERSION);
    QStringList parts{revision, scopeDescription.isEmpty() ? QString() : Tr::tr("Only %1").arg(scopeDescription),
                      printedBy};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QString Letterhead::formatDraftStamp() const
{
    return openErrorCount == 0 ? QString() : Tr::tr("DRAFT: %n open error(s)", nullptr, openErrorCount);
}

Letterhead Letterhead::fromAnalysis(const Analysis &analysis)
{
    const QString &title = analysis.plan().header.settings.title;
    return {title.trimmed().isEmpty() ? Tr::tr("Untitled plan") : title, analysis.countOpenFindings(Severity::Error),
            formatRevisionCaption(analysis.plan())};
}

void Letterhead::paint(QPainter &painter, const QRectF &line, const QString &subject) const
{
    painter.setFont(getPrintFont(PrintRole::Margin));
    painter.setPen(getPrintColour(PrintRole::Margin));
    const double inset = line.width() * 0.6;
    drawFittedText(painter, line.adjusted(0, 0, -inset, 0), title);
    drawFittedText(painter, line.adjusted(inset, 0, 0, 0), subject, Qt::AlignRight);
    if (openErrorCount == 0)
        return;

    painter.setFont(getPrintFont(PrintRole::CellHeading));
    painter.setPen(QPen(Theme::light().error, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(painter.boundingRect(line, Qt::AlignCenter, formatDraftStamp()).adjusted(-10, -3, 10, 3));
    painter.drawText(line, Qt::AlignCenter, formatDraftStamp());
}

} // namespace railyard
