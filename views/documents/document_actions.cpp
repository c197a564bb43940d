#include "views/documents/document_actions.h"

#include "views/common/actions.h"
#include "views/common/document.h"

#include <QFileDialog>

namespace railyard {

QList<QAction *> createDocumentActions(Document &document, QWidget *window)
{
    const auto importList = [&document, window] {
        const QString path = QFileDialog::getOpenFileName(window, Tr::tr("Import an edited cable list"),
                                                          QFileInfo(document.path()).path(),
                                                          Tr::tr("Cable lists (*.xlsx *.csv);;All files (*)"));
        if (!path.isEmpty())
            previewAndImportCableList(document, path, window);
    };
    return {createAction(window, Tr::tr("Import an edited cable &list…"), {}, {}, importList),
            createAction(window, Tr::tr("Prices, q&uotes and spares…"), {}, {},
                         [&document, window] { showPricesDialog(document, window); })};
}

void setDocumentData(Document &document, const QString &title, const DocumentData &documentData)
{
    if (documentData != *document.plan().header.documents)
        document.editPlan(title, [&](Plan &plan) {
            plan.header.documents.modify() = documentData;
            return Result<void>();
        });
}

} // namespace railyard
