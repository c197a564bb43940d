#include "views/export/label_pages.h"

#include <QPainter>

namespace railyard {
namespace {

/// In millimetres.
struct StockGeometry {
    QString name;
    QSizeF page;
    QSizeF label;
    QPointF first;
    double pitch = 0; ///< From one column to the next. Rows touch.
    int columns = 1;
    int rows = 1;
    double verticalMargin =
        1.5; ///< Clear margin above and below, for printer misalignment or a tape's unprintable edge.

    int labelsPerPage() const { return columns * rows; }
};

const StockGeometry &getStockGeometry(LabelStock stock)
{
    constexpr QSizeF a4(210, 297);
    constexpr QSizeF letter(215.9, 279.4);
    static const std::array<StockGeometry, 6> stocks{
        {{"Avery L7160, A4", a4, {63.5, 38.1}, {7.21, 15.15}, 66.04, 3, 7},
         {"Avery L7651, A4", a4, {38.1, 21.2}, {4.67, 10.7}, 40.64, 5, 13},
         {"Avery 5160, Letter", letter, {66.675, 25.4}, {4.7625, 12.7}, 69.85, 3, 10},
         {"Avery 5167, Letter", letter, {44.45, 12.7}, {7.62, 12.7}, 52.07, 4, 20, 1},
         {{}, {50, 9}, {50, 9}, {}, 0, 1, 1, 1},
         {{}, {60, 12}, {60, 12}, {}, 0, 1, 1, 1.1}}};
    return stocks[std::size_t(stock)];
}

constexpr double pixelsPerMillimetre = printDpi / 25.4;

QRectF toPixels(const QRectF &millimetres)
{
    return {millimetres.topLeft() * pixelsPerMillimetre, millimetres.size() * pixelsPerMillimetre};
}

void paintLabel(QPainter &painter, const QRectF &box, const QStringList &lines)
{
    constexpr double maxLineHeight = 22;
    const double height = std::min(maxLineHeight, box.height() / double(lines.size()));
    QRectF line(box.left(), box.center().y() - height * double(lines.size()) / 2, box.width(), height);
    for (qsizetype index = 0; index < lines.size(); ++index, line.translate(0, height)) {
        QFont font = getPrintFont(index == 0 ? PrintRole::CellHeading : PrintRole::Cell);
        font.setPixelSize(std::max(4, int(height * (index == 0 || height < 12 ? 0.9 : 0.7))));
        painter.setFont(font);
        drawFittedText(painter, line, lines[index]);
    }
}

void paintLabelPage(QPainter &painter, const LabelSheet &labels, const StockGeometry &stock,
                    const Letterhead &letterhead, int page, int pages)
{
    constexpr double sideMargin = 2;
    const bool isTape = stock.labelsPerPage() == 1;
    if (!isTape) {
        const QRectF margin = toPixels({stock.first.x() + sideMargin, stock.first.y() - 6,
                                        stock.page.width() - 2 * (stock.first.x() + sideMargin), 4});
        letterhead.paint(painter, margin,
                         letterhead.revision + "  ·  " + Tr::tr("Page %1 of %2").arg(page + 1).arg(pages));
    }
    painter.setPen(Qt::black);
    for (int slot = 0; slot < stock.labelsPerPage() && page * stock.labelsPerPage() + slot < labels.rowCount();
         ++slot) {
        const int row = slot / stock.columns;
        const QRectF label(stock.first + QPointF(slot % stock.columns * stock.pitch, row * stock.label.height()),
                           stock.label);
        QStringList lines = labels.formatLines(page * stock.labelsPerPage() + slot);
        if (isTape && letterhead.openErrorCount > 0)
            lines[0] = Tr::tr("%1 (DRAFT)").arg(lines[0]);
        paintLabel(painter,
                   toPixels(label.adjusted(sideMargin, stock.verticalMargin, -sideMargin, -stock.verticalMargin)),
                   lines);
    }
}

} // namespace

QString toDisplayString(LabelStock stock)
{
    const StockGeometry &geometry = getStockGeometry(stock);
    if (geometry.labelsPerPage() == 1)
        return Tr::tr("%1 mm tape").arg(geometry.label.height());
    return Tr::tr("%1: %2 × %3 mm")
        .arg(geometry.name, toDisplayString(geometry.label.width(), 1), toDisplayString(geometry.label.height(), 1));
}

Pages layOutLabelPages(const std::shared_ptr<const LabelSheet> &labels, LabelStock stock, const Letterhead &letterhead)
{
    const StockGeometry &geometry = getStockGeometry(stock);
    const int count = std::max(1, (labels->rowCount() + geometry.labelsPerPage() - 1) / geometry.labelsPerPage());
    return {.title = letterhead.title,
            .sizes = std::vector(count, geometry.page * pixelsPerMillimetre),
            .paint = [=](QPainter &painter, std::size_t page) {
                paintLabelPage(painter, *labels, geometry, letterhead, int(page), count);
            }};
}

} // namespace railyard
