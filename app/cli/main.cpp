#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/files.h"
#include "app/cli/output_guard.h"

#include <QIODevice>
#include <QJsonDocument>
#include <QTextStream>

namespace railyard::cli {
namespace {

enum ExitStatus { Success = 0, FindingsReported = 1, UsageFailure = 2 };

std::vector<Command> makeAllCommands()
{
    std::vector<Command> commands;
    commands.insert(commands.end(), {makeDesignCommand(), makeGrowCommand(), makeCheckCommand(), makeLinkCommand()});

    commands.push_back(makeInfoCommand());
    commands.insert(commands.end(),
                    {makeImportCommand(), makeExtendCommand(), makeDiffCommand(), makeSignOffCommand()});
    commands.push_back(makeExportCommand());
    commands.insert(commands.end(), {makeUpdateCommand(), makePriceCommand(), makeIssueCommand()});
    commands.push_back(makeCatalogCommand());

    commands.push_back(makeSimulateCommand());
    commands.push_back(makeRoutesCommand());
    commands.insert(commands.end(), {makePlayCommand(), makeCompareCommand(), makeSweepCommand(), makeFailuresCommand(),
                                     makeSearchCommand()});

    return commands;
}

QString formatUsage()
{
    QList<QStringList> rows;
    for (const Command &command : makeAllCommands())
        rows << QStringList{"  " + command.name + ' ' + command.operandSyntax, command.summary};
    return Tr::tr("Usage: railyard-cli COMMAND [OPTIONS]\n\n%1\nEvery command accepts --help and --json.\nExit status: "
                  "0 success; 1 problems found; 2 could not run.\n")
        .arg(formatTable(rows));
}

int runCommand(const Command &command, const QStringList &tokens, QTextStream &out)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({"library", Tr::tr("Additional part library directory. Repeatable."), "DIR"});
    parser.addOptions({{"json", Tr::tr("Print one JSON object.")}, {{"h", "help"}, Tr::tr("Print this help.")}});
    parser.addPositionalArgument(command.name, command.summary, command.name + ' ' + command.operandSyntax);
    if (!parser.parse(tokens))
        throw UsageError{parser.errorText()};
    if (parser.isSet("help")) {
        out << parser.helpText();
        return Success;
    }
    const qsizetype operandCount = parser.positionalArguments().size();
    if (operandCount < command.minOperands || operandCount > command.maxOperands)
        throw UsageError{Tr::tr("Usage: railyard-cli %1 %2 [OPTIONS]").arg(command.name, command.operandSyntax)};

    const Arguments arguments(parser, command.options, command.outputs);
    const OutputGuard guard(command, arguments);
    const CommandResult result = command.run(arguments);
    printNotes(guard.describeNewBackups());
    out << (parser.isSet("json") ? QString::fromUtf8(QJsonDocument(result.json).toJson()) : result.text);
    return result.hasFindings ? FindingsReported : Success;
}

int dispatchCommand(const QStringList &tokens, QTextStream &out)
{
    const QString name = tokens.value(0);
    if (name == "--version") {
        out << "railyard-cli " RAILYARD_VERSION "\n";
        return Success;
    }
    if (name == "--help" || name == "-h" || name == "help") {
        out << formatUsage();
        return Success;
    }
    for (const Command &command : makeAllCommands())
        if (command.name == name)
            return runCommand(command, tokens, out);
    const QString errorPrefix = name.isEmpty() ? QString() : Tr::tr("Unknown command \"%1\".\n").arg(name);
    throw UsageError{errorPrefix + formatUsage().trimmed()};
}

} // namespace
} // namespace railyard::cli

int main(int argc, char **argv)
{
    using namespace railyard;
    const cli::Application application(argc, argv);
    try {
        QTextStream out(stdout);
        const int status = cli::dispatchCommand(QCoreApplication::arguments().mid(1), out);
        out.flush();
        if (out.status() != QTextStream::Ok)
            throw UsageError{Tr::tr("Standard output cannot be written: %1.").arg(out.device()->errorString())};
        return status;
    } catch (const UsageError &error) {
        QTextStream(stderr) << error.message << '\n';
        return cli::UsageFailure;
    } catch (const std::exception &error) {
        QTextStream(stderr) << Tr::tr("Internal error: %1").arg(error.what()) << '\n';
        return cli::UsageFailure;
    }
}
