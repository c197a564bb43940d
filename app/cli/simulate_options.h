#pragma once

#include "app/cli/command.h"
#include "model/plan/plan.h"

// The options that describe a run, shared by every command that simulates.
namespace railyard::cli {

QList<QCommandLineOption> makeRunCommandOptions();

/// Returns the options given on the command line. sim::mergeOptions() merges them with a plan's saved options.
Options parseRunOptions(const Arguments &arguments);

} // namespace railyard::cli
