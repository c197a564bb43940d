#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/review.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace railyard::cli {

/// The output of a command. main() prints either `json` or `text`.
struct CommandResult {
    QJsonObject json;
    QString text;
    bool hasFindings = false; ///< Exit status 1.
};

/// An option that names a file to write.
struct OutputOption {
    enum class Kind : std::uint8_t {
        NewFile,
        UpdatedPlan ///< It may replace the plan that the command reads.
    };

    QString name;
    Kind kind = Kind::NewFile;
};

/// A command's parsed arguments. Each accessor throws UsageError on an invalid value.
class Arguments : public OptionReader {
public:
    Arguments(const QCommandLineParser &parser, const QList<QCommandLineOption> &options,
              std::span<const OutputOption> outputs);

    QStringList operands() const { return m_parser.positionalArguments(); }
    /// Every value of an option that was given more than once; text() returns the last.
    QStringList texts(const QString &option) const { return m_parser.values(option); }

    /// Loads the built-in parts, the user's library, and each directory given with --library.
    Catalog loadCatalog() const;
    /// The plan that the first operand names, with all its scenarios.
    Plan loadBaseline() const;
    /// Regenerates the scenarios that the command's changes have outdated, and saves the plan at the option's path.
    void saveOutputPlan(Plan plan, const QString &option = "output") const;
    /// Loads the plan in the first operand, or its scenario named by --scenario.
    Plan loadSelectedPlan() const;
    /// As loadSelectedPlan(), for a baseline that is already loaded.
    Plan selectScenario(const Plan &baseline) const;
    /// Returns the scenario that `option` names; the baseline if `option` is not set.
    ScenarioId resolveScenarioId(const QString &option, const Plan &baseline) const;

private:
    const QCommandLineParser &m_parser;
    std::span<const OutputOption> m_outputs;
};

template <typename T>
T valueOrUsageError(Result<T> result)
{
    if (!result)
        throw UsageError{result.error()};
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

struct Command {
    QString name;
    QString summary;
    QString operandSyntax;
    int minOperands = 0;
    int maxOperands = 0;
    QList<QCommandLineOption> options;
    CommandResult (*run)(const Arguments &) = nullptr;
    std::vector<OutputOption> outputs;
};

/// Regenerates each scenario that was generated for another baseline, and reports it on standard error.
void regenerateOutdatedScenarios(Plan &baseline, const Catalog &library);

QCommandLineOption makeScenarioOption();

/// Formats `rows` with aligned columns.
QString formatTable(const QList<QStringList> &rows);

} // namespace railyard::cli
