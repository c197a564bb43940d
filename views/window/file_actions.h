#pragma once

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace railyard {

class Document;
class AutosaveManager;

/// Starting, opening, importing and saving plans. Nothing replaces unsaved work without asking.
class FileActions final : public QObject {
    Q_OBJECT

public:
    FileActions(Document &document, QWidget *window);

    QAction *const newPlan;
    QAction *const newPod;
    QAction *const open;
    QAction *const import;
    QAction *const save;
    QAction *const saveAs;

    AutosaveManager *const autosaveManager;

    void fillMenu(QMenu &menu);
    /// Opens a plan file, and imports any other file.
    void openFiles(const QStringList &paths);
    /// Handles dropped files; if a plan is open, asks what to do with them.
    void dropFiles(const QStringList &paths);
    /// Returns whether the open plan may be discarded: it is saved, or the user has confirmed.
    bool confirmDiscard();

    static QStringList recentFiles();

Q_SIGNALS:
    void saved();
    void comparisonRequested(const QStringList &paths);
    void guidedExampleOpened();

private:
    void generatePod();
    void loadFile(const QString &path);
    void importFrom(const QStringList &paths);
    bool saveTo(QString path);
    QString getLastDirectory() const;

    Document &m_document;
    QWidget *m_window;
};

} // namespace railyard
