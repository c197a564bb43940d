#pragma once

#include "model/catalog/part.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace railyard {

class Document;
class PartEditor;

/// Browses the library, and saves changed or new parts to one of its directories. It never changes the open plan.
class PartsDialog final : public QDialog {
    Q_OBJECT

public:
    explicit PartsDialog(Document &document, QWidget *parent = nullptr);

    void reject() override;

private:
    QWidget *buildBrowser();
    QLayout *buildButtons();
    void listParts();
    void listDirectories();
    void highlightOpenPart();
    void selectPart(const QString &id);
    bool confirmDiscardEdits();
    void savePart();
    void addTeamDirectory();
    void removeTeamDirectory();
    /// Reloads the directories, and shows `statusText` followed by each file that failed to load.
    void reloadLibrary(const QString &statusText = {});

    Document &m_document;
    QString m_openId;
    QLineEdit *m_search;
    QTreeWidget *m_list;
    PartEditor *m_editor;
    QComboBox *m_directory;
    QLabel *m_status;
};

} // namespace railyard
