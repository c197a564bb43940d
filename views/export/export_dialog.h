#pragma once

#include "views/export/export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace railyard {

class CheckList;
class Document;
class ExportPreview;

/// One entry of the dialog's list.
struct ExportMenuEntry {
    QString title;
    QString menuText; ///< Empty if the entry appears only in the dialog.
    ExportKind kind;
    std::vector<ExportFormat> formats;
};
const std::vector<ExportMenuEntry> &getExportMenuEntries();
/// Returns the first entry of `kind`.
const ExportMenuEntry &findExportMenuEntry(ExportKind kind);

/// Selects an export's kind and scope, beside a preview. An export stores its options in the plan.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    /// `entry` must be an element of getExportMenuEntries().
    ExportDialog(Document &document, const ExportMenuEntry &entry, QWidget *parent);

    Result<ExportRequest> request() const;

private:
    const ExportMenuEntry &currentEntry() const;
    ExportFormat format() const;
    AddressPools pools() const;
    void addFields();
    QWidget *createCheckLists();
    void populateFormats();
    void refresh();
    void runExport();

    Document &m_document;
    const ExportOptions m_savedOptions;
    std::vector<RackId> m_rackIds;
    std::vector<Network> m_networkIds;
    std::vector<BuildPhase> m_phaseIds;
    QStringList m_columnKeys;

    QFormLayout *m_form;
    QComboBox *m_entryBox;
    QComboBox *m_format;
    QComboBox *m_paper;
    QCheckBox *m_drawsOnA3;
    QComboBox *m_stock;
    QLineEdit *m_template;
    QComboBox *m_since;
    QLineEdit *m_linkPool;
    QLineEdit *m_loopbackPool;
    QLineEdit *m_firstAs;
    CheckList *m_sections = nullptr;
    CheckList *m_columns = nullptr;
    CheckList *m_racks = nullptr;
    CheckList *m_networks = nullptr;
    CheckList *m_phases = nullptr;
    ExportPreview *m_preview;
};

} // namespace railyard
