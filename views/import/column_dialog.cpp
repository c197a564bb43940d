#include "views/import/column_dialog.h"

#include "views/common/background.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCryptographicHash>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>

namespace railyard {
namespace {

QString getColumnSettingKey(const SheetLayout &layout)
{
    return "columns/" + QCryptographicHash::hash(layout.signature().toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// Columns beyond the end of `names` keep their detected role.
void applyRoleNames(const QStringList &names, SheetLayout &layout)
{
    for (qsizetype column = 0; column < std::min(names.size(), qsizetype(layout.roles.size())); ++column)
        if (const auto role = std::ranges::find(getColumnRoles(), names[column], getRoleName);
            role != getColumnRoles().end())
            layout.roles[column] = *role;
    if (!names.isEmpty())
        layout.ambiguities.clear();
}

} // namespace

ColumnDialog::ColumnDialog(SheetSample sample, QWidget *parent)
    : QDialog(parent), m_sample(std::move(sample)), m_table(new QTableWidget), m_hint(createLabel({}))
{
    setWindowTitle(tr("Import a sheet"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_acceptButton = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_skipButton = buttons->addButton(tr("Skip this sheet"), QDialogButtonBox::ActionRole);
    m_acceptButton->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_skipButton, &QPushButton::clicked, this, [this] {
        std::ranges::fill(m_sample.layout.roles, ColumnRole{SheetField::Ignored});
        accept();
    });
    auto *box = new QVBoxLayout(this);
    box->addWidget(createLabel(m_sample.title, TextStyle::Title));
    box->addWidget(m_hint);
    box->addWidget(m_table, 1);
    box->addWidget(buttons);
    fillTable();
    refresh();
    resize(1180, 560);
}

void ColumnDialog::fillTable()
{
    const SheetLayout &layout = m_sample.layout;
    const std::span rows = std::span(m_sample.grid.rows).subspan(layout.firstRow);
    m_table->setEditTriggers(QTableWidget::NoEditTriggers);
    m_table->setSelectionMode(QTableWidget::NoSelection);
    m_table->setHorizontalScrollMode(QTableWidget::ScrollPerPixel);
    m_table->setWordWrap(false);
    m_table->setColumnCount(int(layout.roles.size()));
    m_table->setRowCount(int(rows.size()) + 1);
    QStringList numbers{tr("Field")};
    for (const GridRow &row : rows)
        numbers << QString::number(row.number);
    m_table->setVerticalHeaderLabels(numbers);
    for (int column = 0; column < m_table->columnCount(); ++column) {
        m_table->setHorizontalHeaderItem(
            column, new QTableWidgetItem(tr("%1: %2").arg(formatColumnLetters(column), layout.headings[column])));
        auto *choice = new QComboBox;
        choice->setAccessibleName(formatColumnLetters(column));
        for (const ColumnRole role : getColumnRoles())
            choice->addItem(toDisplayString(role));
        connect(choice, &QComboBox::activated, this,
                [this, column](int index) { setRole(column, getColumnRoles()[index]); });
        m_table->setCellWidget(0, column, choice);
        bool isEmpty = layout.headings[column].isEmpty();
        for (int row = 0; row < std::ssize(rows); ++row) {
            m_table->setItem(row + 1, column, new QTableWidgetItem(rows[row].text(column)));
            isEmpty &= rows[row].text(column).isEmpty();
        }
        m_table->setColumnHidden(column, isEmpty);
    }
    m_table->resizeColumnsToContents();
    m_table->resizeRowsToContents();
}

void ColumnDialog::setRole(int column, ColumnRole role)
{
    if (role.field < SheetField::Extra)
        std::ranges::replace(m_sample.layout.roles, role, ColumnRole());
    m_sample.layout.roles[column] = role;
    refresh();
}

void ColumnDialog::refresh()
{
    const SheetLayout &layout = m_sample.layout;
    for (int column = 0; column < m_table->columnCount(); ++column) {
        auto *choice = static_cast<QComboBox *>(m_table->cellWidget(0, column));
        choice->setCurrentIndex(
            int(std::ranges::find(getColumnRoles(), layout.roles[column]) - getColumnRoles().begin()));
        QFont weight = font();
        weight.setBold(layout.roles[column].field <= SheetField::Port);
        choice->setFont(weight);
    }
    const bool isUsable = layout.listsLinks() || layout.listsDevices();
    m_acceptButton->setEnabled(isUsable);
    m_skipButton->setHidden(m_sample.grid.name.isEmpty());
    m_hint->setText(!isUsable ? tr("Select the columns for A device and B device, and for their ports if present.")
                    : !layout.ambiguities.isEmpty()
                        ? tr("Ambiguous columns. %1").arg(layout.ambiguities.join(' '))
                        : tr("Check the column mapping and correct it if needed. A and B are the two ends of a link."));
}

std::optional<ImportOptions> askImportOptions(const QStringList &paths, QWidget *window)
{
    const auto samples = std::make_shared<std::vector<SheetSample>>();
    if (!runInBackground(window, Tr::tr("Reading…"), [samples, paths] { *samples = sampleSheets(paths); }))
        return std::nullopt;
    // If any sheet lists links, skip the workbook's cover pages and notes without asking.
    const bool hasLinks =
        std::ranges::any_of(*samples, [](const SheetSample &candidate) { return candidate.layout.listsLinks(); });
    QHash<QString, QStringList> rolesByKey;
    for (SheetSample &sample : *samples) {
        const QString key = getColumnSettingKey(sample.layout);
        applyRoleNames(QSettings().value(key).toStringList(), sample.layout);
        if (hasLinks && !sample.grid.name.isEmpty() && !sample.layout.listsLinks() &&
            sample.layout.findColumn(SheetField::Port) < 0)
            continue;
        ColumnDialog dialog(std::move(sample), window);
        if (dialog.exec() != QDialog::Accepted)
            return std::nullopt;
        std::ranges::transform(dialog.sheetLayout().roles, std::back_inserter(rolesByKey[key]), getRoleName);
        if (dialog.sheetLayout().listsLinks())
            QSettings().setValue(key, rolesByKey[key]);
    }
    return ImportOptions{.adjustLayout = [rolesByKey](SheetLayout &layout) {
        applyRoleNames(rolesByKey.value(getColumnSettingKey(layout)), layout);
    }};
}

} // namespace railyard
