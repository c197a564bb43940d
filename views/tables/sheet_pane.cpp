#include "views/tables/sheet_pane.h"

#include "views/tables/page_pane.h"
#include "views/tables/sheet_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace railyard {

SheetPane::SheetPane(Document &document, Setup setup, QWidget *parent)
    : QWidget(parent), m_document(document), m_setup(std::move(setup)), m_filter(new QLineEdit), m_summary(new QLabel),
      m_emptyLabel(new QLabel), m_table(new SheetView(m_setup.hiddenColumns))
{
    buildLayout();
    connect(m_filter, &QLineEdit::textChanged, this, &SheetPane::markStale);
    connect(&document, &Document::changed, this, &SheetPane::markStale);
    connect(&document, &Document::replaced, m_filter, &QLineEdit::clear);
    connect(&document, &Document::selectionChanged, this, &SheetPane::syncWithSelection);
    connect(m_table, &SheetView::orderChanged, this, &SheetPane::markStale);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { publishSelection(&Document::select); });
    connect(m_table, &SheetView::activated, this, [this] { publishSelection(&Document::revealSelection); });
}

void SheetPane::buildLayout()
{
    m_table->setAccessibleName(m_setup.name);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFixedWidth(fontMetrics().averageCharWidth() * 30);
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_emptyLabel->setTextFormat(Qt::PlainText);
    m_emptyLabel->setAlignment(Qt::AlignCenter);
    m_emptyLabel->setWordWrap(true);
    m_emptyLabel->setForegroundRole(QPalette::PlaceholderText);
    m_emptyLabel->hide();
    auto *copy = new QPushButton(tr("Copy"));
    copy->setToolTip(tr("Copy the selected rows, or all that are shown, for a spreadsheet"));
    connect(copy, &QPushButton::clicked, m_table, &SheetView::copyRows);

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 4);
    bar->setSpacing(12);
    bar->addWidget(m_filter);
    bar->addWidget(m_summary, 1);
    bar->addWidget(copy);
    m_bar = bar;
    auto *rows = new QVBoxLayout;
    rows->addLayout(bar);
    rows->addWidget(m_table, 1);
    rows->addWidget(m_emptyLabel, 1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(rows, 1);
}

void SheetPane::addRowEditor(std::function<void(InspectorPage &)> fillPage)
{
    m_editor = new PagePane(m_document, std::move(fillPage));
    m_editor->setFixedWidth(340);
    m_editor->hide();
    layout()->addWidget(m_editor);
    auto *edit = new QPushButton(tr("Edit rows"));
    edit->setObjectName("editRows");
    edit->setCheckable(true);
    edit->setToolTip(tr("Change all the selected rows at once"));
    connect(edit, &QPushButton::toggled, m_editor, &QWidget::setVisible);
    m_bar->addWidget(edit);
}

QString SheetPane::formatFilterSummary(const ArrangedSheet &arranged, const QString &text)
{
    const int rows = arranged.sheet->rowCount();
    return std::ssize(arranged.rows) < rows
               ? tr("%1 of %2 rows").arg(toDisplayString(double(arranged.rows.size())), toDisplayString(rows))
               : text;
}

const ArrangedSheet &SheetPane::visibleRows() const
{
    return m_table->arranged();
}

void SheetPane::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
    syncWithSelection();
}

void SheetPane::markStale()
{
    m_isStale = true;
    refresh();
}

void SheetPane::refresh()
{
    if (!m_isStale || m_worker.isRunning() || !isVisible())
        return;
    m_isStale = false;
    // Everything is copied, so the work may outlive the pane.
    m_worker.start(
        [makeSheet = m_setup.makeSheet, analysis = m_document.analysis(), filter = m_filter->text(),
         column = m_table->sortColumn(), order = m_table->sortOrder()](const ProgressReporter &) {
            const std::shared_ptr<const Sheet> sheet = makeSheet(analysis);
            return ArrangedSheet{sheet, filterAndSortRows(*sheet, filter, column, order)};
        },
        [this](ArrangedSheet arranged) {
            showSheet(std::move(arranged));
            refresh();
        });
}

void SheetPane::showSheet(ArrangedSheet arranged)
{
    const bool isEmpty = arranged.rows.empty();
    m_summary->setText(arranged.sheet->rowCount() == 0 ? QString() : formatSummary(arranged));
    m_emptyLabel->setText(arranged.sheet->rowCount() == 0 ? m_setup.emptyText : tr("No row matches the filter."));
    m_emptyLabel->setVisible(isEmpty);
    m_table->setVisible(!isEmpty);
    m_table->showSheet(std::move(arranged));
    syncWithSelection();
    if (m_editor && !m_editor->isAncestorOf(focusWidget()))
        m_editor->markStale();
}

void SheetPane::publishSelection(void (Document::*selectMethod)(Selection))
{
    if (m_isSyncingSelection)
        return;
    const QScopedValueRollback syncGuard(m_isSyncingSelection, true);
    Selection selection;
    for (const int row : m_table->getSelectedRows())
        addToSelection(*m_table->arranged().sheet, row, selection);
    (m_document.*selectMethod)(std::move(selection));
}

void SheetPane::syncWithSelection()
{
    if (m_isSyncingSelection || !isVisible())
        return;
    const QScopedValueRollback syncGuard(m_isSyncingSelection, true);
    m_table->selectMatchingRows(
        [this](int row) { return isSelected(*m_table->arranged().sheet, row, m_document.selection()); });
}

} // namespace railyard
