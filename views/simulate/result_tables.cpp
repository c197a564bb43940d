#include "views/simulate/result_tables.h"

#include "sim/report/result_metrics.h"
#include "sim/routing/forwarding_table.h"
#include "views/common/widgets.h"
#include "views/common/worker.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

namespace railyard {
namespace {

struct TextTable {
    QString caption;
    QList<QStringList> rows; ///< The first row holds the column titles.
};

class TextTableModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRows(QList<QStringList> rows)
    {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }
    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : std::max(0, int(m_rows.size()) - 1);
    }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_rows.value(0).size());
    }
    QVariant data(const QModelIndex &index, int role) const override
    {
        const QString &text = m_rows[index.row() + 1][index.column()];
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignVCenter | (!text.isEmpty() && text.front().isDigit() ? Qt::AlignRight : Qt::AlignLeft));
        return role == Qt::DisplayRole ? text : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_rows.value(0).value(section) : QVariant();
    }

private:
    QList<QStringList> m_rows;
};

/// `buildTable` runs off the GUI thread, and must own all its data.
void showTables(QWidget *parent, const QString &title, const QStringList &choices, qsizetype first,
                const std::function<TextTable(int)> &buildTable)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *choice = new QComboBox;
    choice->setAccessibleName(title);
    choice->addItems(choices);
    choice->setCurrentIndex(int(std::max<qsizetype>(0, first)));
    QLabel *caption = createLabel({}, TextStyle::Muted);
    auto *model = new TextTableModel(dialog);
    auto *view = new QTableView;
    view->setModel(model);
    view->setAccessibleName(title);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 6);
    view->horizontalHeader()->setResizeContentsPrecision(100);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(choice);
    layout->addWidget(caption);
    layout->addWidget(view, 1);

    auto *worker = new Worker(dialog);
    const auto loadTable = [=] {
        worker->start(
            [buildTable, index = choice->currentIndex()](const ProgressReporter &) { return buildTable(index); },
            [=](TextTable table) {
                caption->setText(table.caption);
                model->setRows(std::move(table.rows));
                view->resizeColumnsToContents();
            });
    };
    QObject::connect(choice, &QComboBox::currentIndexChanged, dialog, loadTable);
    loadTable();
    dialog->resize(780, 500);
    dialog->show();
}

void showTablesBySide(QWidget *parent, const QString &title, const TransportComparisonPtr &comparison,
                      const std::function<TextTable(const sim::RunResult &)> &buildSideTable)
{
    showTables(parent, title, {comparison->names[0], comparison->names[1]}, qsizetype(comparison->primarySide()),
               [comparison, buildSideTable](int side) {
                   const sim::SimulationResult<sim::RunResult> &result = comparison->sides[side];
                   return result ? buildSideTable(*result) : TextTable{result.error().message};
               });
}

} // namespace

void showPortCounters(QWidget *parent, const TransportComparisonPtr &comparison)
{
    showTablesBySide(parent, Tr::tr("Port Counters"), comparison, [](const sim::RunResult &result) {
        return TextTable{result.ports.empty()
                             ? Tr::tr("No port has queuing, PFC pauses, credit stalls, ECN marks or drops in this run.")
                             : Tr::tr("Estimated for the egress port of each link, worst first."),
                         sim::buildCountersTable(result, SIZE_MAX)};
    });
}

void showSweeps(QWidget *parent, const TransportComparisonPtr &comparison)
{
    showTablesBySide(parent, Tr::tr("Message Sizes"), comparison, [](const sim::RunResult &result) {
        return TextTable{Tr::tr("The same traffic at each message size."), sim::buildSweepTable(result)};
    });
}

void showForwardingTables(QWidget *parent, const AnalysisPtr &analysis, const std::set<DeviceId> &selected)
{
    QStringList names;
    qsizetype first = -1;
    for (const Device &device : analysis->plan().devices()) {
        if (!device.part->isSwitch() || analysis->fabric().network(device.id) != Network::Compute)
            continue;
        first = first < 0 && selected.contains(device.id) ? names.size() : first;
        names << device.name;
    }
    showTables(parent, Tr::tr("Forwarding Tables"), names, first, [analysis, names](int index) {
        const auto table = sim::buildForwardingTable(*analysis, sim::buildCluster(*analysis), names.value(index));
        if (!table)
            return TextTable{names.isEmpty() ? Tr::tr("The plan has no compute switch.") : table.error()};
        return TextTable{
            Tr::tr(
                "The table that a subnet manager programs for static routing (ib-static). This switch has LID %1. %2")
                .arg(QString::number(table->lid), table->engineDescription),
            table->toRows()};
    });
}

} // namespace railyard
