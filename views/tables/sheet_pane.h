#pragma once

#include "views/common/document.h"
#include "views/common/worker.h"
#include "views/tables/sheet_model.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace railyard {

class InspectorPage;
class PagePane;
class SheetView;

/// A sheet of the open plan that can be filtered, sorted and copied. It does nothing while it is hidden, and makes and
/// arranges its sheet on another thread.
class SheetPane : public QWidget {
    Q_OBJECT

public:
    /// Whether the pane shows the current plan under the current filter and sort order.
    bool isCurrent() const { return !m_isStale && !m_worker.isRunning(); }

protected:
    struct Setup {
        std::shared_ptr<const Sheet> (*makeSheet)(const AnalysisPtr &) = nullptr;
        QString name;
        QString emptyText;         ///< Shown instead of a sheet with no rows.
        QStringList hiddenColumns; ///< Keys of the columns that are hidden until the user enables them.
    };
    SheetPane(Document &document, Setup setup, QWidget *parent);

    virtual QString formatSummary(const ArrangedSheet &arranged) const = 0;
    /// Adds the devices or cables that `row` represents to `selection`.
    virtual void addToSelection(const Sheet &sheet, int row, Selection &selection) const = 0;
    virtual bool isSelected(const Sheet &sheet, int row, const Selection &selection) const = 0;

    /// Adds a button that opens, beside the rows, a form for the selected ones.
    void addRowEditor(std::function<void(InspectorPage &)> fillPage);
    /// Returns the number of rows that pass the filter, or `text` if all do.
    static QString formatFilterSummary(const ArrangedSheet &arranged, const QString &text);
    const ArrangedSheet &visibleRows() const;
    const Document &document() const { return m_document; }
    void showEvent(QShowEvent *event) override;

private:
    void buildLayout();
    void markStale();
    void refresh();
    void showSheet(ArrangedSheet arranged);
    void publishSelection(void (Document::*selectMethod)(Selection));
    void syncWithSelection();

    Document &m_document;
    Setup m_setup;
    Worker m_worker;
    QLineEdit *m_filter;
    QLabel *m_summary;
    QLabel *m_emptyLabel;
    SheetView *m_table;
    QBoxLayout *m_bar = nullptr;
    PagePane *m_editor = nullptr;
    bool m_isStale = true;
    bool m_isSyncingSelection = false;
};

} // namespace railyard
