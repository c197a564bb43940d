#pragma once

#include "views/common/document.h"

#include <QMainWindow>

class QStackedWidget;

namespace railyard {

class FileActions;
class FindField;
class Presenter;
class Workspace;

class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget *parent = nullptr);
    ~MainWindow() override;

    Document &document() { return m_document; }
    void openFiles(const QStringList &paths);
    /// Loads the parts, offers to recover the unsaved work of a crashed run, and opens `paths`.
    void start(const QStringList &paths);
    /// Loads the personal and team libraries, and reports the files that failed to load.
    void loadParts();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addDesignMenu();
    void addCompareMenu();
    void addModes(QMenu &viewMenu);
    void addHelpMenu();
    void showWorkspace(bool isShown);
    void updateWindowTitle();

    Document m_document;
    FileActions *m_files;
    Workspace *m_workspace;
    Presenter *m_presenter;
    QStackedWidget *m_pages;
    QToolBar *m_toolBar;
    FindField *m_find;
    QList<QAction *> m_planActions;
};

} // namespace railyard
