#include "views/import/import_actions.h"

#include "model/catalog/library.h"
#include "views/common/background.h"
#include "views/common/document.h"
#include "views/common/widgets.h"
#include "views/import/column_dialog.h"

#include <QFileDialog>

namespace railyard {
namespace {

/// A part that is already in the library is kept, as the user may have edited it.
QStringList addToLibrary(Document &document, const std::vector<DevicePartPtr> &parts)
{
    QStringList notes;
    Catalog library = document.library();
    for (const DevicePartPtr &part : parts) {
        if (library.find(part->id)) {
            notes << Tr::tr("The library already has a part %1, which was not replaced.").arg(part->id);
            continue;
        }
        const Result<QString> saved = saveToLibrary(*part, getPersonalLibraryDirectory());
        notes << (saved ? Tr::tr("Added %1 to your library, as %2.").arg(part->id, QDir::toNativeSeparators(*saved))
                        : saved.error());
        library.add(part);
    }
    if (!parts.empty())
        document.setLibrary(std::move(library));
    return notes;
}

} // namespace

void importIntoWindow(Document &document, const QStringList &paths, QWidget *window,
                      const std::function<bool()> &mayDiscard)
{
    const std::optional<ImportOptions> options = paths.isEmpty() ? std::nullopt : askImportOptions(paths, window);
    if (!options)
        return;
    const auto importResult = std::make_shared<Result<std::pair<AnalysisPtr, ImportResult>>>();
    const auto work = [importResult, paths, options, catalog = document.library()] {
        *importResult = importFiles(catalog, paths, *options).transform([](const ImportResult &imported) {
            return std::pair(std::make_shared<const Analysis>(imported.plan), imported);
        });
    };
    if (!runInBackground(window, Tr::tr("Importing…"), work))
        return;
    if (!*importResult)
        return showMessage(window, Tr::tr("Cannot import"), importResult->error());
    const auto &[analysis, imported] = **importResult;
    const bool hasLinks = imported.plan.cables().size() > 0;
    if (hasLinks && !mayDiscard())
        return;
    const QStringList notes = imported.notes + addToLibrary(document, imported.parts);
    if (!hasLinks)
        return showMessage(window, Tr::tr("Imported"), notes.join("\n\n"));
    document.reset(analysis);
    showModelsDialog(document, notes, window);
}

QStringList askImportPaths(QWidget *window, const QString &title, const QString &directory)
{
    return QFileDialog::getOpenFileNames(window, title, directory,
                                         Tr::tr("Captures, LLDP, sheets, topologies and device types (*)"));
}

} // namespace railyard
