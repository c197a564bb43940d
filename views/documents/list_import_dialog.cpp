#include "model/documents/list_import.h"
#include "views/common/background.h"
#include "views/common/document.h"
#include "views/common/widgets.h"
#include "views/documents/document_actions.h"
#include "views/tables/table_preview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace railyard {

void previewAndImportCableList(Document &document, const QString &path, QWidget *window)
{
    // Indexed by whether unlisted cables are removed. A list that puts new cables in their ports imports only if they
    // are.
    const auto importResults = std::make_shared<std::array<Result<CableListImport>, 2>>();
    const auto work = [importResults, path, analysis = document.analysis(), catalog = document.catalog()] {
        auto &[keepResult, removeResult] = *importResults;
        keepResult = importCableList(analysis, catalog, path);
        removeResult = keepResult && keepResult->unlisted.empty()
                           ? keepResult
                           : importCableList(analysis, catalog, path, UnlistedCablePolicy::Remove);
    };
    if (!runInBackground(window, Tr::tr("Reading…"), work))
        return;
    const Result<CableListImport> &keepResult = importResults->front();
    const Result<CableListImport> &removeResult = importResults->back();
    if (!keepResult && !removeResult)
        return showMessage(window, Tr::tr("Cannot import"), keepResult.error());
    const auto unlistedCount = int((keepResult ? keepResult : removeResult)->unlisted.size());

    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Import an edited cable list"));
    QLabel *title = createLabel({}, TextStyle::Title);
    auto *table = new TablePreview;
    QLabel *notes = createLabel({}, TextStyle::Muted);
    auto *removal =
        new QCheckBox(Tr::tr("Also remove the %Ln cable(s) that the file does not list", nullptr, unlistedCount));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *apply = buttons->addButton(Tr::tr("Apply"), QDialogButtonBox::AcceptRole);
    const auto getSelectedResult = [&]() -> const Result<CableListImport> & {
        return removal->isChecked() ? removeResult : keepResult;
    };
    const auto updatePreview = [&] {
        const CableListImport list = getSelectedResult().value_or(
            CableListImport{.notes = {getSelectedResult() ? QString() : getSelectedResult().error()}});
        title->setText(!getSelectedResult()   ? Tr::tr("Cannot import")
                       : list.changes.empty() ? Tr::tr("The cable list contains no changes")
                                              : Tr::tr("%Ln change(s)", nullptr, int(list.changes.size())));
        table->showSheet(std::make_shared<StoredSheet>(list.buildChangeSheet()));
        notes->setText(list.notes.join('\n'));
        apply->setEnabled(!list.changes.empty());
    };
    updatePreview();
    QObject::connect(removal, &QCheckBox::toggled, apply, updatePreview);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(title);
    layout->addWidget(table, 1);
    layout->addWidget(notes);
    layout->addWidget(removal);
    layout->addWidget(buttons);
    removal->setHidden(unlistedCount == 0);
    dialog.resize(760, 480);
    if (dialog.exec() == QDialog::Accepted)
        document.editPlan(Tr::tr("Import a cable list"),
                          [&](Plan &plan) { return plan = getSelectedResult()->plan, Result<void>(); });
}

} // namespace railyard
