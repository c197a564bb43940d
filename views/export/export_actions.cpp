#include "views/export/export_actions.h"

#include "views/common/background.h"
#include "views/common/document.h"
#include "views/common/save_as.h"
#include "views/common/widgets.h"
#include "views/export/export_dialog.h"
#include "views/export/review_pdf.h"

#include <QAction>
#include <QMessageBox>
#include <QPushButton>

namespace railyard {
namespace {

bool confirmDraft(int openErrors, ExportFormat format, QWidget *window)
{
    QMessageBox box(QMessageBox::Warning, Tr::tr("Export"),
                    Tr::tr("This plan has %n open error(s).", nullptr, openErrors), QMessageBox::Cancel, window);
    box.setInformativeText(isGraphicalFormat(format) ? Tr::tr("Every page will be stamped as a draft.")
                                                     : Tr::tr("This file format has no draft stamp."));
    const QPushButton *exportButton = box.addButton(Tr::tr("Export anyway"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == exportButton;
}

/// Returns the extension of `format`, followed by those of the same document's other formats.
QStringList listExportExtensions(ExportKind kind, ExportFormat format)
{
    QStringList extensions{getFileExtension(kind, format)};
    for (const ExportMenuEntry &entry : getExportMenuEntries())
        if (entry.kind == kind && std::ranges::contains(entry.formats, format))
            for (const ExportFormat otherFormat : entry.formats)
                extensions << getFileExtension(kind, otherFormat);
    extensions.removeDuplicates();
    return extensions;
}

} // namespace

bool askAndExport(const Document &document, const ExportRequest &request, ExportFormat format, QWidget *window,
                  AnalysisPtr analysis)
{
    if (!analysis)
        analysis = document.analysis();
    const int openErrors = analysis->countOpenFindings(Severity::Error);
    if (openErrors > 0 && !confirmDraft(openErrors, format, window))
        return false;
    const QString path =
        askExportPath(document, getExportSpec(request.kind).name, listExportExtensions(request.kind, format), window);
    if (path.isEmpty() || !exportWithProgress(analysis, request, path, window))
        return false;
    showExportStatus(path, window);
    return true;
}

std::vector<QAction *> createExportActions(Document &document, QWidget *window)
{
    std::vector<QAction *> actions;
    const auto addAction = [&](const QString &text, const std::function<void()> &handler) {
        auto *action = actions.emplace_back(new QAction(text, window));
        QObject::connect(action, &QAction::triggered, &document, handler);
        const auto updateEnabled = [&document, action] { action->setEnabled(document.plan().devices().size() > 0); };
        QObject::connect(&document, &Document::changed, action, updateEnabled);
        updateEnabled();
    };
    for (const ExportMenuEntry &entry : getExportMenuEntries())
        if (!entry.menuText.isEmpty())
            addAction(entry.menuText, [&document, &entry, window] { ExportDialog(document, entry, window).exec(); });
    actions[0]->setShortcut(QKeySequence("Ctrl+E"));
    addAction(Tr::tr("Design &review (PDF)…"), [&document, window] { askAndExportReview(document, window); });
    return actions;
}

bool exportWithProgress(const AnalysisPtr &analysis, const ExportRequest &request, const QString &path, QWidget *window)
{
    Result<QStringList> result;
    const auto work = [&](const ProgressReporter &progress) {
        result = exportPlan(std::make_shared<const Analysis>(analysis->runSlowChecks()), request, path, progress);
    };
    if (!runWithProgress(window, Tr::tr("Exporting…"), work))
        return false;
    if (!result)
        showMessage(window, Tr::tr("Cannot export"), result.error());
    return result.has_value();
}

} // namespace railyard
