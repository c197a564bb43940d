#include "app/cli/simulate_options.h"

#include "sim/run/options.h"

namespace railyard::cli {

QList<QCommandLineOption> makeRunCommandOptions()
{
    QList<QCommandLineOption> options;
    for (const sim::OptionSpec &spec : sim::getOptionSpecs())
        options << QCommandLineOption(spec.name, spec.help, spec.valueName);
    return options;
}

Options parseRunOptions(const Arguments &arguments)
{
    Options options;
    for (const sim::OptionSpec &spec : sim::getOptionSpecs())
        if (arguments.has(spec.name))
            for (const QString &value :
                 spec.form == sim::OptionSpec::Form::Flag ? QStringList{QString()} : arguments.texts(spec.name))
                sim::addOption(options, spec, value);
    return options;
}

} // namespace railyard::cli
