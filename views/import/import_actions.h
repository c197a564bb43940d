#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace railyard {

class Document;

/// Asks for the columns of sheets, imports `paths`, and shows the report. Device types go into the user's library. The
/// open plan is replaced only by files with links, and only if `mayDiscard` returns true.
void importIntoWindow(Document &document, const QStringList &paths, QWidget *window,
                      const std::function<bool()> &mayDiscard);

QStringList askImportPaths(QWidget *window, const QString &title, const QString &directory);

/// The notes of an import, if any, above a choice of part for each group of devices whose model is not known.
void showModelsDialog(Document &document, const QStringList &notes, QWidget *window);

/// Adds servers modelled on the single selected server. Returns true if the user then asks for their cabling plan.
bool askAndAddServers(Document &document, QWidget *window);

} // namespace railyard
