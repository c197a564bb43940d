#pragma once

#include "app/cli/command.h"

namespace railyard::cli {

Command makeCatalogCommand();

Command makeCheckCommand();

Command makeCompareCommand();

Command makeDesignCommand();

Command makeExportCommand();

Command makeFailuresCommand();

Command makeGrowCommand();

Command makeImportCommand();
Command makeDiffCommand();
Command makeSignOffCommand();
Command makeExtendCommand();

Command makeIssueCommand();
Command makePriceCommand();
Command makeUpdateCommand();

Command makeInfoCommand();

Command makeLinkCommand();

Command makePlayCommand();

Command makeSearchCommand();

Command makeSimulateCommand();
Command makeRoutesCommand();

Command makeSweepCommand();

} // namespace railyard::cli
