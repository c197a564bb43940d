#include "views/window/file_actions.h"

#include "model/generator/examples.h"
#include "model/import/import.h"
#include "model/plan_file/plan_file.h"
#include "views/common/actions.h"
#include "views/common/background.h"
#include "views/common/document.h"
#include "views/common/widgets.h"
#include "views/design/new_pod_dialog.h"
#include "views/documents/document_actions.h"
#include "views/import/import_actions.h"
#include "views/window/autosave_manager.h"
#include "views/window/plan_opening.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace railyard {
namespace {

constexpr const char *recentKey = "recentFiles";
constexpr int maxRecentFiles = 8;

void addRecentFile(const QString &path)
{
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, maxRecentFiles));
}

} // namespace

FileActions::FileActions(Document &document, QWidget *window)
    : QObject(window), newPlan(createAction(window, tr("&New empty plan"), "new", QKeySequence::New,
                                            [this] {
                                                if (confirmDiscard())
                                                    m_document.reset(Plan());
                                            })),
      newPod(createAction(window, tr("New &pod…"), "pod", QKeySequence("Ctrl+Shift+N"), [this] { generatePod(); })),
      open(createAction(window, tr("&Open…"), "open", QKeySequence::Open,
                        [this] {
                            const QString path = QFileDialog::getOpenFileName(
                                m_window, tr("Open"), getLastDirectory(),
                                tr("Railyard plans (*.railyard *.yaml *.yml);;All files (*)"));
                            if (!path.isEmpty())
                                loadFile(path);
                        })),
      import(createAction(window, tr("&Import…"), "import", QKeySequence("Ctrl+I"),
                          [this] { importFrom(askImportPaths(m_window, tr("Import"), getLastDirectory())); })),
      save(createAction(window, tr("&Save"), "save", QKeySequence::Save, [this] { saveTo(m_document.path()); })),
      saveAs(createAction(window, tr("Save &as…"), {}, QKeySequence("Ctrl+Shift+S"), [this] { saveTo({}); })),
      autosaveManager(new AutosaveManager(document, window)), m_document(document), m_window(window)
{
}

void FileActions::fillMenu(QMenu &menu)
{
    menu.addActions({newPod, newPlan, open});
    QMenu *recent = menu.addMenu(tr("Open &recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : recentFiles())
            recent->addAction(escapeMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { loadFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu *examples = menu.addMenu(tr("Open e&xample"));
    for (const Example &example : listBundledExamples())
        examples->addAction(example.title, this, [this, path = example.path] { loadFile(path); });
    menu.addAction(import);
    menu.addSeparator();
    menu.addActions({save, saveAs});
}

QStringList FileActions::recentFiles()
{
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

QString FileActions::getLastDirectory() const
{
    const QString last = m_document.path().isEmpty() ? recentFiles().value(0) : m_document.path();
    return last.isEmpty() ? QDir::currentPath() : QFileInfo(last).path();
}

bool FileActions::confirmDiscard()
{
    if (QWidget *field = m_window->focusWidget())
        field->clearFocus(); // Commits any typed text as an edit.
    if (!m_document.isModified())
        return true;
    const auto answer =
        QMessageBox::warning(m_window, tr("Unsaved work"), tr("This plan has unsaved changes. Save them?"),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveTo(m_document.path()));
}

void FileActions::generatePod()
{
    NewPodDialog dialog(m_document.library(), {}, m_window);
    if (dialog.exec() == QDialog::Accepted && dialog.pod() && confirmDiscard())
        m_document.reset(dialog.pod());
}

void FileActions::openFiles(const QStringList &paths)
{
    if (paths.size() == 1 && isPlanFile(paths[0]))
        loadFile(paths[0]);
    else
        importFrom(paths);
}

void FileActions::loadFile(const QString &path)
{
    const AnalysisPtr analysis = confirmDiscard() ? openPlanInBackground(path, m_window) : nullptr;
    if (!analysis)
        return;
    const bool isExample = path.startsWith(":/");
    m_document.reset(analysis, isExample ? QString() : path);
    isExample ? m_document.undoStack().setClean() : addRecentFile(path);
    if (std::ranges::any_of(listBundledExamples(),
                            [&](const Example &example) { return example.isGuided && example.path == path; }))
        Q_EMIT guidedExampleOpened();
}

void FileActions::importFrom(const QStringList &paths)
{
    importIntoWindow(m_document, paths, m_window, [this] { return confirmDiscard(); });
}

void FileActions::dropFiles(const QStringList &paths)
{
    if (m_document.plan().cables().size() == 0 || (paths.size() == 1 && isPlanFile(paths[0])))
        return openFiles(paths);
    QMessageBox question(QMessageBox::NoIcon, tr("Dropped files"),
                         tr("What should be done with %Ln file(s)?", nullptr, int(paths.size())), QMessageBox::Cancel,
                         m_window);
    const QPushButton *compare = question.addButton(tr("Compare with this plan"), QMessageBox::AcceptRole);
    const QPushButton *replace = question.addButton(tr("Import"), QMessageBox::AcceptRole);
    const bool isSheet =
        paths.size() == 1 && QStringList{"csv", "xlsx"}.contains(QFileInfo(paths[0]).suffix(), Qt::CaseInsensitive);
    const QPushButton *edit =
        isSheet ? question.addButton(tr("Apply as an edited cable list"), QMessageBox::AcceptRole) : nullptr;
    question.exec();
    if (question.clickedButton() == compare)
        Q_EMIT comparisonRequested(paths);
    else if (question.clickedButton() == replace)
        importFrom(paths);
    else if (edit && question.clickedButton() == edit)
        previewAndImportCableList(m_document, paths[0], m_window);
}

bool FileActions::saveTo(QString path)
{
    if (QWidget *field = m_window->focusWidget(); field && field->inherits("QLineEdit"))
        field->clearFocus();
    if (path.isEmpty()) {
        QFileDialog dialog(m_window, tr("Save as"), getLastDirectory(),
                           tr("Railyard plan (*.railyard);;Text, for version control (*.yaml)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("railyard");
        connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString &filter) {
            dialog.setDefaultSuffix(filter.contains("*.yaml") ? "yaml" : "railyard");
        });
        if (dialog.exec() != QDialog::Accepted)
            return false;
        path = dialog.selectedFiles().front();
    }
    if (!autosaveManager->confirmOverwrite(path))
        return false;
    m_document.completeRegeneration();
    // The background thread only encodes, so a cancelled save cannot reach the file afterwards.
    const auto encoded = std::make_shared<Result<QByteArray>>();
    if (!runInBackground(m_window, tr("Saving…"),
                         [encoded, path, plan = m_document.baseline()] { *encoded = encodePlanFile(plan, path); }))
        return false;
    const Backup backup = autosaveManager->isUnchangedOnDisk(path) ? Backup::None : Backup::Numbered;
    if (const Result<void> written =
            encoded->and_then([&](const QByteArray &bytes) { return writeFile(path, bytes, backup); });
        !written) {
        showMessage(m_window, tr("Cannot save"), written.error());
        return false;
    }
    m_document.markSaved(path);
    autosaveManager->handleSaved();
    addRecentFile(path);
    Q_EMIT saved();
    return true;
}

} // namespace railyard
