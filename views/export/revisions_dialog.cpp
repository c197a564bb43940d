#include "views/export/revisions_dialog.h"

#include "model/documents/revisions.h"
#include "views/common/background.h"
#include "views/common/document.h"
#include "views/common/widgets.h"
#include "views/documents/document_actions.h"
#include "views/export/export_dialog.h"
#include "views/tables/table_preview.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace railyard {
namespace {

class RevisionsDialog final : public QDialog {
public:
    RevisionsDialog(Document &document, QWidget *parent) : QDialog(parent), m_document(document)
    {
        setWindowTitle(Tr::tr("Revisions"));
        m_name->setAccessibleName(Tr::tr("Name"));
        m_name->setMaximumWidth(fontMetrics().averageCharWidth() * 10);
        m_note->setPlaceholderText(Tr::tr("Description"));
        auto *row = new QHBoxLayout;
        row->addWidget(new QLabel(Tr::tr("Next revision")));
        row->addWidget(m_name);
        row->addWidget(m_note, 1);
        row->addWidget(createButton(Tr::tr("Issue"), [this] { issueNextRevision(); }));
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->addButton(m_changeOrder, QDialogButtonBox::ActionRole);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(m_state);
        layout->addWidget(createLabel(Tr::tr("Issue a revision when you release the plan. The change order then lists "
                                             "what to add, move, remove and buy for any later edits."),
                                      TextStyle::Muted));
        layout->addWidget(m_revisionTable, 1);
        layout->addLayout(row);
        layout->addWidget(buttons);
        refresh();
        m_note->setFocus();
        resize(600, 380);
    }

private:
    void refresh()
    {
        const Plan &plan = m_document.plan();
        const auto sheet = std::make_shared<StoredSheet>(
            std::vector<Column>{{"name", Tr::tr("Revision")}, {"date", Tr::tr("Issued")}, {"note", Tr::tr("Note")}});
        for (const Revision &revision : plan.header.documents->revisions)
            sheet->addRow({revision.name, revision.date.toString(Qt::ISODate), revision.note});
        m_revisionTable->showSheet(sheet);
        m_state->setText(formatRevisionCaption(plan));
        m_name->setText(suggestRevisionName(plan));
        m_note->clear();
        m_changeOrder->setEnabled(sheet->rowCount() > 0);
    }

    void issueNextRevision()
    {
        const auto issued = std::make_shared<Result<Plan>>(m_document.plan());
        const auto work = [issued, name = m_name->text(), note = m_note->text()] {
            if (const Result<void> result = issueRevision(**issued, name, note, QDate::currentDate()); !result)
                *issued = makeError(result.error());
        };
        if (!runInBackground(this, Tr::tr("Issuing…"), work))
            return;
        if (!*issued)
            return showMessage(this, windowTitle(), issued->error());
        setDocumentData(m_document, Tr::tr("Issue a revision"), *(*issued)->header.documents);
        refresh();
    }

    Document &m_document;
    QLabel *m_state = createLabel({}, TextStyle::Title);
    TablePreview *m_revisionTable = new TablePreview;
    QLineEdit *m_name = new QLineEdit;
    QLineEdit *m_note = new QLineEdit;
    QPushButton *m_changeOrder = createButton(Tr::tr("Change order…"), [this] {
        ExportDialog(m_document, findExportMenuEntry(ExportKind::ChangeOrder), this).exec();
    });
};

} // namespace

void showRevisionsDialog(Document &document, QWidget *window)
{
    RevisionsDialog(document, window).exec();
}

} // namespace railyard
