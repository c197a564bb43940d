#pragma once

#include "views/common/worker.h"

#include <QLockFile>
#include <QTimer>

namespace railyard {

class Document;

/// Autosaves unsaved changes for recovery after a crash, and asks before overwriting a file that another process has
/// changed or has open.
class AutosaveManager final : public QObject {
    Q_OBJECT

public:
    AutosaveManager(Document &document, QWidget *window);
    ~AutosaveManager() override;

    /// Offers the autosave of a run that ended without closing its window. Returns true if the user recovered one.
    bool offerRecovery();
    /// Asks for confirmation if saving to `path` would overwrite changes that this window has not loaded.
    bool confirmOverwrite(const QString &path);
    /// Whether `path` is the document's file and still holds what this window last read or wrote.
    bool isUnchangedOnDisk(const QString &path) const;
    /// Call after the document has been saved.
    void handleSaved();
    /// Autosaves immediately, without waiting for the timer.
    void autosave();

Q_SIGNALS:
    void autosaved();

private:
    void trackFile();
    void discardAutosave();
    bool recoverAutosave(const QString &stem);

    Document &m_document;
    QWidget *m_window;
    const QString m_stem; ///< Path, without suffix, of this window's autosave, origin record and lock file.
    QLockFile m_processLock;
    std::unique_ptr<QLockFile> m_fileLock;
    QByteArray m_digest; ///< Hash of the plan's file when this window last read or wrote it.
    QTimer m_autosaveTimer;
    Worker m_writer;
};

} // namespace railyard
