#include "views/compare/comparison_page.h"

#include "sim/report/comparison_table.h"
#include "views/common/theme.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace railyard {
namespace {

enum ComparisonRole { KindRole = Qt::UserRole, DifferenceRole, RankingRole };
enum ComparisonCellKind { HeadingCell, TitleCell, TextCell, NumberCell };

constexpr int barsMargin = 14;
/// More bars would leave no space for the table.
constexpr std::size_t maxBars = 8;

/// Right-aligns each number at a fixed position in its column, followed by its difference from the baseline.
class ComparisonCellDelegate final : public QStyledItemDelegate {
public:
    explicit ComparisonCellDelegate(QTableWidget *table) : QStyledItemDelegate(table), m_table(*table) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme &theme = Theme::current();
        const int kind = index.data(KindRole).toInt();
        const auto ranking = sim::Ranking(index.data(RankingRole).toInt());
        const QColor rankingColour = ranking == sim::Ranking::Better  ? theme.success
                                     : ranking == sim::Ranking::Worse ? theme.error
                                                                      : theme.mutedText;
        painter->save();
        if (kind == HeadingCell || option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect, theme.window);
        painter->setPen(blendColours(theme.surface, theme.border, 0.4F));
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        QFont font = option.font;
        font.setWeight(kind == HeadingCell ? QFont::DemiBold : QFont::Normal);
        painter->setFont(font);
        const bool isFault = kind == TextCell && ranking == sim::Ranking::Worse;
        painter->setPen(isFault ? theme.error : kind == TitleCell ? theme.mutedText : theme.text);
        QRect box = option.rect.marginsRemoved(padding);
        if (kind == NumberCell) {
            const int split = box.left() + std::min(box.width() * 11 / 20, option.fontMetrics.height() * 8);
            painter->drawText(QRect(box.topLeft(), QPoint(split, box.bottom())), Qt::AlignRight | Qt::TextDontClip,
                              index.data().toString());
            box.setLeft(split + 10);
            painter->setPen(rankingColour);
            painter->drawText(
                box, Qt::AlignLeft,
                option.fontMetrics.elidedText(index.data(DifferenceRole).toString(), Qt::ElideRight, box.width()));
        } else {
            painter->drawText(box, Qt::TextWordWrap, index.data().toString());
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int kind = index.data(KindRole).toInt();
        const int width = m_table.columnWidth(index.column()) - padding.left() - padding.right();
        const QString text = kind == TextCell || kind == TitleCell ? index.data().toString() : "0";
        return option.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).size().grownBy(padding);
    }

private:
    static constexpr QMargins padding{barsMargin, 4, 6, 4};
    QTableWidget &m_table;
};

void setComparisonCell(QTableWidget &table, int column, ComparisonCellKind kind, const sim::ComparisonCell &cell)
{
    auto *item = new QTableWidgetItem(cell.text);

    item->setData(KindRole, kind);
    item->setData(DifferenceRole, cell.formatDifference());
    item->setData(RankingRole, int(cell.ranking));
    table.setItem(table.rowCount() - 1, column, item);
}

void addComparisonRow(QTableWidget &table, const sim::ComparisonRow &row)
{
    table.insertRow(table.rowCount());
    setComparisonCell(table, 0, row.cells.empty() ? HeadingCell : TitleCell, {row.title});
    if (row.cells.empty())
        table.setSpan(table.rowCount() - 1, 0, 1, table.columnCount());
    for (int column = 0; const sim::ComparisonCell &cell : row.cells)
        setComparisonCell(table, ++column, row.isText ? TextCell : NumberCell, cell);
}

} // namespace

ComparisonPage::ComparisonPage(QWidget *parent) : QWidget(parent), m_table(new QTableWidget(this))
{
    m_table->setAccessibleName(tr("Comparison"));
    m_table->setItemDelegate(new ComparisonCellDelegate(m_table));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_table->setShowGrid(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->verticalHeader()->hide();
    QHeaderView &header = *m_table->horizontalHeader();
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setSectionResizeMode(QHeaderView::Fixed);
    header.setTextElideMode(Qt::ElideRight);
    header.setStyleSheet("QHeaderView::section { padding: 5px 10px; font-weight: 600; border: 0; "
                         "border-top: 1px solid palette(mid); background: palette(base); }");
    header.setToolTip(tr("Double-click a scenario to see it on the canvas."));
    connect(&header, &QHeaderView::sectionDoubleClicked, this, [this](int column) {
        if (column > 0)
            Q_EMIT scenarioActivated(m_ids[std::size_t(column - 1)]);
    });
}

void ComparisonPage::showComparison(const sim::ScenarioComparison *comparison)
{
    m_table->clearSpans();
    m_table->setRowCount(0);
    m_table->setColumnCount(0);
    m_charts.clear();
    m_ids.clear();
    if (comparison) {
        QStringList names{QString()};
        for (const sim::ScenarioEvaluation &column : comparison->columns) {
            names << column.name;
            m_ids.push_back(column.id);
        }
        m_table->setColumnCount(int(names.size()));
        m_table->setHorizontalHeaderLabels(names);
        for (const sim::ComparisonSection &section : sim::buildComparisonTable(*comparison)) {
            addComparisonRow(*m_table, {section.title});
            for (const sim::ComparisonRow &row : section.rows)
                addComparisonRow(*m_table, row);
        }
        if (comparison->columns.size() <= maxBars)
            m_charts = buildBarCharts(*comparison);
    }
    updateLayout();
    update();
}

void ComparisonPage::updateLayout()
{
    const int line = fontMetrics().height();
    const int top = m_charts.empty() ? 0 : int(getBarChartLineCount(m_charts) * line) + 2 * barsMargin - 6;
    m_table->setGeometry(rect().adjusted(0, top, 0, 0));
    const int titleWidth = line * 13;
    const int availableWidth = width() - titleWidth - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    for (int column = 0; column < m_table->columnCount(); ++column)
        m_table->setColumnWidth(
            column, column == 0 ? titleWidth : std::max(line * 14, availableWidth / (m_table->columnCount() - 1)));
    m_table->resizeRowsToContents();
}

void ComparisonPage::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().surface);
    if (!m_charts.empty())
        paintBarCharts(painter, rect().adjusted(barsMargin, barsMargin - 2, -barsMargin, 0), m_charts,
                       Theme::current());
}

void ComparisonPage::resizeEvent(QResizeEvent *)
{
    updateLayout();
}

void ComparisonPage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &ComparisonPage::updateLayout, Qt::QueuedConnection);
    QWidget::changeEvent(event);
}

} // namespace railyard
