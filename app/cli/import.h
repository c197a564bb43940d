#pragma once

#include "app/cli/command.h"
#include "model/import/import.h"

// Options shared by every command that imports external files.
namespace railyard::cli {

QList<QCommandLineOption> makeImportOptions();
ImportOptions parseImportOptions(const Arguments &arguments);

} // namespace railyard::cli
