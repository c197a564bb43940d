#pragma once

#include "views/common/worker.h"
#include "views/export/export.h"

#include <QImage>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QSpinBox;
class QStackedWidget;

namespace railyard {

class TablePreview;

/// The pages of an export, or the start of its table or text, made on another thread.
class ExportPreview final : public QWidget {
    Q_OBJECT

public:
    ExportPreview();

    void startPreview(const AnalysisPtr &analysis, const ExportRequest &request, ExportFormat format);
    void showError(const QString &reason);

Q_SIGNALS:
    void readyChanged(bool canExport);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Content;
    static Result<Content> buildContent(const AnalysisPtr &analysis, const ExportRequest &request, ExportFormat format,
                                        const ProgressReporter &progress);
    void showContent(const Content &content);
    void renderPage();

    QStackedWidget *m_stack;
    QLabel *m_message;
    QLabel *m_page;
    TablePreview *m_table;
    QPlainTextEdit *m_text;
    QSpinBox *m_pageNumber;
    QLabel *m_notes;
    std::optional<Pages> m_pages;
    Worker m_worker;
};

} // namespace railyard
