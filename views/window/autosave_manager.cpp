#include "views/window/autosave_manager.h"

#include "model/formats/file_io.h"
#include "model/formats/file_output.h"
#include "model/plan_file/plan_file.h"
#include "model/scenarios/regeneration.h"
#include "views/common/document.h"
#include "views/common/widgets.h"
#include "views/window/plan_opening.h"

#include <QCryptographicHash>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

namespace railyard {
namespace {

constexpr std::chrono::seconds autosaveDelay(20);
const QString autosaveSuffix = ".railyard";
const QString originSuffix = ".origin";
const QString lockSuffix = ".lock";

QDir getRecoveryDirectory()
{
    QDir directory(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    directory.mkpath(".");
    QFile::setPermissions(directory.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return directory;
}

QByteArray computeHexDigest(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// Returns an empty array if `path` cannot be read.
QByteArray computeFileDigest(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex()
                                                                                             : QByteArray();
}

/// Creates a lock that never goes stale while its process is alive.
std::unique_ptr<QLockFile> createLockFile(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(0);
    return lock;
}

std::unique_ptr<QLockFile> createPlanLock(const QString &path)
{
    return createLockFile(
        getRecoveryDirectory().filePath(computeHexDigest(QFileInfo(path).canonicalFilePath().toUtf8()) + lockSuffix));
}

bool isHeldElsewhere(QLockFile &lock)
{
    return !lock.isLocked() && !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError;
}

bool confirmDestructiveAction(QWidget *window, const QString &title, const QString &text, const QString &action)
{
    QMessageBox box(QMessageBox::Warning, title, text, QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton *confirmButton = box.addButton(action, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == confirmButton;
}

void removeAutosaveFiles(const QString &stem)
{
    QFile::remove(stem + autosaveSuffix);
    QFile::remove(stem + originSuffix);
}

} // namespace

AutosaveManager::AutosaveManager(Document &document, QWidget *window)
    : QObject(window), m_document(document), m_window(window),
      m_stem(getRecoveryDirectory().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_processLock(m_stem + lockSuffix)
{
    m_processLock.setStaleLockTime(0);
    m_processLock.tryLock(0);
    m_autosaveTimer.setSingleShot(true);
    m_autosaveTimer.setInterval(autosaveDelay);
    connect(&m_autosaveTimer, &QTimer::timeout, this, &AutosaveManager::autosave);
    connect(&document, &Document::changed, this,
            [this] { m_autosaveTimer.isActive() ? void() : m_autosaveTimer.start(); });
    connect(&document, &Document::replaced, this, [this] {
        discardAutosave();
        m_autosaveTimer.start();
        trackFile();
        if (m_fileLock && isHeldElsewhere(*m_fileLock))
            QMetaObject::invokeMethod(
                this,
                [this] {
                    showMessage(m_window, tr("Already open"),
                                tr("%1 is also open in another window. You will be asked before saving overwrites that "
                                   "window's changes.")
                                    .arg(QDir::toNativeSeparators(m_document.path())));
                },
                Qt::QueuedConnection);
    });
}

AutosaveManager::~AutosaveManager()
{
    m_writer.cancel();
    m_writer.waitForJob();
    removeAutosaveFiles(m_stem);
}

void AutosaveManager::trackFile()
{
    m_fileLock.reset();
    const QString &path = m_document.path();
    m_digest = path.isEmpty() ? QByteArray() : computeFileDigest(path);
    if (path.isEmpty())
        return;
    m_fileLock = createPlanLock(path);
    if (!isHeldElsewhere(*m_fileLock) && !m_fileLock->isLocked())
        m_fileLock.reset(); // No lock can be made here.
}

void AutosaveManager::handleSaved()
{
    discardAutosave();
    trackFile();
}

void AutosaveManager::discardAutosave()
{
    m_autosaveTimer.stop();
    m_writer.cancel();
    m_writer.waitForJob();
    removeAutosaveFiles(m_stem);
}

void AutosaveManager::autosave()
{
    if (!m_document.isModified())
        return discardAutosave();
    if (m_writer.isRunning() || hasPendingScenarios(m_document.baseline()))
        return m_autosaveTimer.start();
    m_writer.start(
        [plan = m_document.baseline(), stem = m_stem,
         origin = m_digest + '\n' + m_document.path().toUtf8() + '\n'](const ProgressReporter &) {
            return writeFile(stem + originSuffix, '#' + origin, Backup::None).and_then([&] {
                return savePlan(plan, stem + autosaveSuffix, Backup::None);
            });
        },
        [this](const Result<void> &written) {
            written ? Q_EMIT autosaved()
                    : Q_EMIT m_document.editRejected(tr("The autosave failed. %1").arg(written.error()));
        });
}

bool AutosaveManager::confirmOverwrite(const QString &path)
{
    const QString name = QDir::toNativeSeparators(path);
    const bool isCurrentFile = !m_document.path().isEmpty() && QFileInfo(path) == QFileInfo(m_document.path());
    if (!isCurrentFile)
        return !QFileInfo::exists(path) || !isHeldElsewhere(*createPlanLock(path)) ||
               confirmDestructiveAction(m_window, tr("Already open"), tr("%1 is open in another window.").arg(name),
                                        tr("Overwrite"));
    const QByteArray digest = computeFileDigest(path);
    return digest.isEmpty() || digest == m_digest ||
           confirmDestructiveAction(
               m_window, tr("Changed on disk"),
               tr("%1 has changed on disk since this window read it. Saving would discard those changes. To keep both, "
                  "cancel and use Save as.")
                   .arg(name),
               tr("Overwrite"));
}

bool AutosaveManager::isUnchangedOnDisk(const QString &path) const
{
    return !m_document.path().isEmpty() && QFileInfo(path) == QFileInfo(m_document.path()) &&
           computeFileDigest(path) == m_digest;
}

bool AutosaveManager::offerRecovery()
{
    for (const QFileInfo &autosaveFile :
         getRecoveryDirectory().entryInfoList({'*' + autosaveSuffix}, QDir::Files, QDir::Time)) {
        const QString stem = autosaveFile.filePath().chopped(autosaveSuffix.size());
        if (const std::unique_ptr<QLockFile> lock = createLockFile(stem + lockSuffix);
            lock->tryLock(0) && recoverAutosave(stem))
            return true;
    }
    return false;
}

bool AutosaveManager::recoverAutosave(const QString &stem)
{
    const QByteArray origin = readFile(stem + originSuffix).value_or("#\n\n");
    const QByteArray digest = origin.mid(1, origin.indexOf('\n') - 1);
    const QString path = QString::fromUtf8(origin.mid(digest.size() + 2).chopped(1));
    QMessageBox box(QMessageBox::Question, tr("Unsaved work"),
                    tr("Railyard did not shut down properly. Unsaved changes to %1 were autosaved at %2.")
                        .arg(path.isEmpty() ? tr("a new plan") : QDir::toNativeSeparators(path),
                             QLocale().toString(QFileInfo(stem + autosaveSuffix).lastModified(), QLocale::ShortFormat)),
                    QMessageBox::Discard, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setEscapeButton(box.addButton(tr("Later"), QMessageBox::RejectRole));
    box.setDefaultButton(box.addButton(tr("Recover"), QMessageBox::AcceptRole));
    if (box.exec() == QMessageBox::Discard)
        removeAutosaveFiles(stem);
    const AnalysisPtr analysis = box.buttonRole(box.clickedButton()) == QMessageBox::AcceptRole
                                     ? openPlanInBackground(stem + autosaveSuffix, m_window)
                                     : nullptr;
    if (!analysis)
        return false;
    m_document.reset(analysis, path);
    m_document.undoStack().resetClean();
    m_digest = digest;
    for (const QString &suffix : {autosaveSuffix, originSuffix})
        QFile::rename(stem + suffix, m_stem + suffix);
    return true;
}

} // namespace railyard
