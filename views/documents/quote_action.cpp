#include "views/documents/quote_action.h"

#include "model/documents/quote.h"
#include "model/plan/prices.h"
#include "views/common/background.h"
#include "views/common/document.h"
#include "views/common/widgets.h"

#include <QFileDialog>

namespace railyard {

void askAndImportQuote(Document &document, QWidget *window)
{
    const QString title = Tr::tr("Import a quote in %1").arg(getCurrency(document.plan()));
    const QString path = QFileDialog::getOpenFileName(window, title, QFileInfo(document.path()).path(),
                                                      Tr::tr("Quotes (*.csv *.xlsx *.tsv *.txt);;All files (*)"));
    const auto priced = std::make_shared<Plan>(document.plan());
    const auto notes = std::make_shared<Result<QStringList>>();
    if (path.isEmpty() || !runInBackground(window, Tr::tr("Importing…"), [=] { *notes = importQuote(*priced, path); }))
        return;
    if (!*notes)
        return showMessage(window, Tr::tr("Cannot import"), notes->error());
    document.editPlan(Tr::tr("Import a quote"), [&](Plan &plan) {
        plan.header.documents = priced->header.documents;
        return Result<void>();
    });
    showMessage(window, title, (*notes)->join("\n\n"));
}

} // namespace railyard
