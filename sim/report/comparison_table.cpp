// The rows of a comparison, as text.
#include "sim/report/comparison_table.h"
#include "model/plan/labels.h"
#include "model/scenarios/panel_ratio.h"
#include "sim/report/statement_text.h"

#include <QLocale>

namespace railyard::sim {
namespace {

using OptionalValue = std::optional<double>;
using RunMember = SimulationResult<RunResult> ScenarioEvaluation::*;

/// Ranks a column, given its value minus the baseline's.
using RankingFunction = std::function<Ranking(const ScenarioEvaluation &, double difference)>;

enum class Objective : std::uint8_t { Minimize, Maximize };

Ranking rankDifference(double difference, Objective objective)
{
    if (difference == 0)
        return Ranking::Neutral;
    return (difference < 0) == (objective == Objective::Minimize) ? Ranking::Better : Ranking::Worse;
}

QString formatSigned(double difference, const std::function<QString(double)> &format)
{
    return (difference < 0 ? QString(u'−') : QString('+')) + format(std::abs(difference));
}

QString formatPercentCell(double share)
{
    return Tr::tr("%1%").arg(toDisplayString(100 * share, std::abs(share) < 0.0995 ? 1 : 0));
}

QString formatCountCell(double count)
{
    return toDisplayString(count);
}

QString formatTimeCell(double seconds)
{
    return toDisplayString(Seconds{seconds});
}

QString formatWattsCell(double watts)
{
    return Tr::tr("%1 kW").arg(toDisplayString(watts / 1000, 1));
}

Money sumCostByKind(const ScenarioEvaluation &column, const std::set<PartKind> &kinds)
{
    Money sum;
    for (const BomLine &line : column.bom.lines)
        sum += kinds.contains(line.kind) && line.basis != PriceBasis::Server ? line.cost() : Money{};
    return sum;
}

QString formatSuppliers(const ScenarioEvaluation &column, const std::set<PartKind> &kinds)
{
    std::set<QString> vendors;
    for (const BomLine &line : column.bom.lines)
        if (kinds.contains(line.kind))
            vendors.insert(!line.part || line.basis == PriceBasis::NotKnown ? Tr::tr("not known")
                           : line.part->vendor.isEmpty()                    ? Tr::tr("any vendor")
                                                                            : line.part->vendor);
    return QStringList(vendors.begin(), vendors.end()).join(", ");
}

QString formatSwitchModels(const ScenarioEvaluation &column)
{
    QStringList models;
    for (const BomLine &line : column.bom.lines)
        if (line.kind == PartKind::Switch)
            models << Tr::tr("%1 × %2").arg(toDisplayString(line.inUseCount()), getModelName(*line.part));
    return models.join(", ");
}

QString describeStorageNetwork(const ScenarioEvaluation &column)
{
    const Analysis &analysis = *column.analysis;
    const bool hasStorage = std::ranges::any_of(analysis.links(), [&](const Link &link) {
        return analysis.fabric().network(analysis.plan(), link) == Network::Storage;
    });
    if (hasStorage)
        return analysis.fabric().counts().storageSwitchCount > 0 ? Tr::tr("Dedicated network")
                                                                 : Tr::tr("Converged on the compute switches");
    return column.protocol == Protocol::Ethernet ? Tr::tr("None planned. Ethernet storage can share the fabric")
                                                 : Tr::tr("None planned. Only InfiniBand storage can share the fabric");
}

/// Whether `run` sends the same traffic in both scenarios. Placement, transport and faults may differ.
bool hasSameTraffic(const ScenarioEvaluation &lhs, const ScenarioEvaluation &rhs, RunMember run)
{
    const auto extractTraffic = [&](const ScenarioEvaluation &evaluation) {
        Options options = run == &ScenarioEvaluation::trainingRun ? asTrainingStep(evaluation.workload)
                                                                  : asTrafficRun(evaluation.workload);
        std::erase_if(options,
                      [](const auto &option) { return !isTrafficOption(option.first) || option.first == "placement"; });
        return options;
    };
    return (lhs.*run)->rankCount == (rhs.*run)->rankCount && extractTraffic(lhs) == extractTraffic(rhs);
}

class ComparisonTableBuilder {
public:
    explicit ComparisonTableBuilder(const ScenarioComparison &comparison)
        : m_comparison(comparison), m_baseline(comparison.columns[0])
    {
    }

    std::vector<ComparisonSection> build()
    {
        addDesign();
        addPerformance();
        addHardwareCosts();
        addPowerAndSpace();
        addTco();
        addOperation();
        return std::move(m_sections);
    }

private:
    void addRow(const QString &title, bool isText,
                const std::function<ComparisonCell(const ScenarioEvaluation &)> &makeCell)
    {
        ComparisonRow row{title, {}, isText};
        for (const ScenarioEvaluation &column : m_comparison.columns)
            row.cells.push_back(column.analysis ? makeCell(column) : ComparisonCell());
        if (std::ranges::any_of(row.cells, [](const ComparisonCell &cell) { return !cell.text.isEmpty(); }))
            m_sections.back().rows.push_back(std::move(row));
    }

    void addTextRow(const QString &title, const std::function<QString(const ScenarioEvaluation &)> &getText)
    {
        addRow(title, true, [&](const ScenarioEvaluation &column) { return ComparisonCell{getText(column)}; });
    }

    void addProtocolRow(const QString &title, const QString &infiniBand, const QString &ethernet)
    {
        addTextRow(title, [&](const ScenarioEvaluation &column) {
            return !column.protocol ? QString() : column.protocol == Protocol::InfiniBand ? infiniBand : ethernet;
        });
    }

    void addValueRow(const QString &title, const std::function<OptionalValue(const ScenarioEvaluation &)> &getValue,
                     const std::function<QString(double)> &format, const RankingFunction &rank = {})
    {
        const OptionalValue base = getValue(m_baseline);
        addRow(title, false, [&](const ScenarioEvaluation &column) {
            const OptionalValue value = getValue(column);
            ComparisonCell cell{value ? format(*value) : QString()};
            if (!value || !base || &column == &m_baseline)
                return cell;
            cell.ranking = rank ? rank(column, *value - *base) : Ranking::Neutral;
            if (cell.ranking == Ranking::Tie)
                cell.difference = Tr::tr("not significant");
            else if (cell.text != format(*base))
                cell.difference = formatSigned(*value - *base, format);
            return cell;
        });
    }

    /// A value derived from a run's time ties whenever the times tie.
    RankingFunction makeRunRanking(RunMember run, Objective objective) const
    {
        return [this, run, objective](const ScenarioEvaluation &column, double difference) {
            const RunResult &columnRun = *(column.*run);
            const RunResult &base = *(m_baseline.*run);
            return !hasSameTraffic(column, m_baseline, run) ? Ranking::Neutral
                   : isTie(columnRun, base)                 ? Ranking::Tie
                                                            : rankDifference(difference, objective);
        };
    }

    void addRunValueRow(const QString &title, RunMember run,
                        const std::function<OptionalValue(const RunResult &)> &getValue,
                        const std::function<QString(double)> &format, std::optional<Objective> objective = {})
    {
        addValueRow(
            title,
            [&](const ScenarioEvaluation &column) { return column.*run ? getValue(*(column.*run)) : std::nullopt; },
            format, objective ? makeRunRanking(run, *objective) : nullptr);
    }

    void addRunRows(const QString &title, const QString &timeTitle, RunMember run)
    {
        addTextRow(title, [&](const ScenarioEvaluation &column) {
            return column.*run ? (column.*run)->workload : (column.*run).error().message;
        });
        addRunValueRow(
            timeTitle, run, [](const RunResult &result) { return result.time.value; }, formatTimeCell,
            Objective::Minimize);
        addRow(Tr::tr("Run-to-run variation"), false, [&](const ScenarioEvaluation &column) {
            const TimeRange spread = column.*run ? (column.*run)->seedSpread : TimeRange();
            return ComparisonCell{
                !(column.*run) ? QString()
                : toDisplayString(spread.min) == toDisplayString(spread.max)
                    ? Tr::tr("none")
                    : Tr::tr("%1 to %2").arg(toDisplayString(spread.min), toDisplayString(spread.max))};
        });
        addRow(Tr::tr("Known model error"), false, [&](const ScenarioEvaluation &column) {
            const ErrorEstimate errorEstimate = column.*run ? (column.*run)->errorEstimate : ErrorEstimate();
            return ComparisonCell{!(column.*run) ? QString() : u'±' + formatPercentCell(errorEstimate.relativeError),
                                  !(column.*run) || errorEstimate.isValidated ? QString() : Tr::tr("not validated")};
        });
    }

    void addDesign()
    {
        m_sections.push_back({Tr::tr("Design")});
        ComparisonRow &kindRow = m_sections.back().rows.emplace_back(ComparisonRow{Tr::tr("Scenario type"), {}, true});
        for (const ScenarioEvaluation &column : m_comparison.columns)
            kindRow.cells.push_back({describeScenarioKind(m_comparison, column)});
        addTextRow(Tr::tr("Switches"), formatSwitchModels);
        addTextRow(Tr::tr("Transport"), [](const ScenarioEvaluation &evaluation) {
            return evaluation.workloadRun() ? getTransportTitle(evaluation.workloadRun()->transport) : QString();
        });
        addTextRow(Tr::tr("Faults"), [](const ScenarioEvaluation &evaluation) {
            return evaluation.workload.contains("fault") ? evaluation.workload.at("fault") : QString();
        });
        addValueRow(
            Tr::tr("GPUs"), [](const ScenarioEvaluation &evaluation) { return evaluation.gpuCount(); },
            formatCountCell);
        addRow(Tr::tr("Oversubscription"), false, [](const ScenarioEvaluation &evaluation) {
            const double ratio = evaluation.analysis->fabric().counts().oversubscription;
            return ComparisonCell{Tr::tr("%1:1").arg(QLocale().toString(ratio, 'g', 3))};
        });
        if (std::ranges::any_of(m_comparison.columns, [](const ScenarioEvaluation &evaluation) {
                return evaluation.analysis && countLinksThroughPanels(*evaluation.analysis) > 0;
            }))
            addValueRow(
                Tr::tr("Links through patch panels"),
                [](const ScenarioEvaluation &evaluation) { return countLinksThroughPanels(*evaluation.analysis); },
                formatCountCell);
        addRow(Tr::tr("Checks"), true, [](const ScenarioEvaluation &evaluation) {
            const int errorCount = evaluation.analysis->countOpenFindings(Severity::Error);
            QStringList parts{
                Tr::tr("%Ln error(s)", nullptr, errorCount),
                Tr::tr("%Ln warning(s)", nullptr, evaluation.analysis->countOpenFindings(Severity::Warning))};
            if (!evaluation.conflicts.isEmpty())
                parts << Tr::tr("%Ln conflict(s) with the baseline", nullptr, int(evaluation.conflicts.size()));
            return ComparisonCell{parts.join(", "),
                                  {},
                                  errorCount > 0 || !evaluation.conflicts.isEmpty() ? Ranking::Worse
                                                                                    : Ranking::Neutral};
        });
    }

    void addPerformance()
    {
        constexpr RunMember traffic = &ScenarioEvaluation::trafficRun;
        constexpr RunMember step = &ScenarioEvaluation::trainingRun;
        m_sections.push_back({Tr::tr("Performance")});
        addRunRows(Tr::tr("Traffic"), Tr::tr("Time"), traffic);
        addRunValueRow(
            Tr::tr("Bus bandwidth"), traffic, [](const RunResult &result) { return result.busBandwidth; },
            [](double rate) { return Tr::tr("%1 GB/s").arg(toDisplayString(rate / 1e9, 1)); }, Objective::Maximize);
        addRunValueRow(
            Tr::tr("Tail latency (p99)"), traffic, [](const RunResult &result) { return result.p99Completion.value; },
            formatTimeCell, Objective::Minimize);
        addRunValueRow(
            Tr::tr("Unloaded latency, worst pair"), traffic,
            [](const RunResult &result) {
                return result.latency ? OptionalValue(result.latency->max.value) : std::nullopt;
            },
            formatTimeCell);
        addRunValueRow(
            Tr::tr("PFC pauses"), traffic, [](const RunResult &result) { return result.counters.pauseFrames; },
            formatCountCell);
        addRunValueRow(
            Tr::tr("ECN marks"), traffic, [](const RunResult &result) { return result.counters.marks; },
            formatCountCell);
        addRunRows(Tr::tr("Training"), Tr::tr("Step time"), step);
        addRunValueRow(
            Tr::tr("GPU utilisation"), step,
            [](const RunResult &result) {
                return result.training ? OptionalValue(result.training->gpuUtilisation) : std::nullopt;
            },
            formatPercentCell, Objective::Maximize);
    }

    /// A cost is ranked only if both scenarios have quoted prices.
    void addMoneyRow(const QString &title, const std::function<OptionalValue(const ScenarioEvaluation &)> &getAmount,
                     bool isRanked = false)
    {
        const auto rank = [&](const ScenarioEvaluation &column, double difference) {
            const bool areBothQuoted = isQuoted(column) && isQuoted(m_baseline) && column.hasSameWorkloadAs(m_baseline);
            return isRanked && areBothQuoted ? rankDifference(difference, Objective::Minimize) : Ranking::Neutral;
        };
        addValueRow(title, getAmount, [this](double amount) { return m_comparison.formatMoney({amount}); }, rank);
    }

    void addHardwareCosts()
    {
        using enum PartKind;
        m_sections.push_back(
            {m_comparison.hasPlaceholderPrices() ? Tr::tr("Hardware, at placeholder prices") : Tr::tr("Hardware")});
        for (const auto &[title, kinds] : {std::pair{Tr::tr("Switches"), std::set{Switch}},
                                           {Tr::tr("Add-in NICs"), {Adapter}},
                                           {Tr::tr("Optics"), {Module}},
                                           {Tr::tr("Cables and panels"), {Cable, Panel}}})
            addMoneyRow(title, [&kinds = kinds](const ScenarioEvaluation &evaluation) {
                return sumCostByKind(evaluation, kinds).value;
            });
        addMoneyRow(
            Tr::tr("Total hardware"), [](const ScenarioEvaluation &evaluation) { return evaluation.bom.cost.value; },
            true);
        addTextRow(Tr::tr("Not included"), [](const ScenarioEvaluation &evaluation) {
            const int itemCount = evaluation.bom.unpricedItemCount;
            return itemCount > 0 ? Tr::tr("%Ln item(s) without a price", nullptr, itemCount) : QString();
        });
        addTextRow(Tr::tr("Reused"), [](const ScenarioEvaluation &evaluation) {
            const int itemCount = evaluation.bom.installedItemCount;
            return itemCount > 0 ? Tr::tr("%Ln installed item(s)", nullptr, itemCount) : QString();
        });
        const auto computeRatio = [](double amount, double count) {
            return count > 0 ? OptionalValue(amount / count) : std::nullopt;
        };
        addValueRow(
            Tr::tr("Share of optics and cables"),
            [&](const ScenarioEvaluation &evaluation) {
                return computeRatio(sumCostByKind(evaluation, {Module, Cable, Panel}).value, evaluation.bom.cost.value);
            },
            formatPercentCell);
        addMoneyRow(Tr::tr("Per host port"), [&](const ScenarioEvaluation &evaluation) {
            return computeRatio(evaluation.bom.cost.value, evaluation.countHostPorts());
        });
        addMoneyRow(Tr::tr("Per GPU"), [&](const ScenarioEvaluation &evaluation) {
            return computeRatio(evaluation.bom.cost.value, evaluation.gpuCount());
        });
    }

    void addPowerAndSpace()
    {
        const bool isEstimated = std::ranges::any_of(m_comparison.columns, [](const ScenarioEvaluation &evaluation) {
            return evaluation.bom.hasEstimatedWatts;
        });
        addValueRow(
            isEstimated ? Tr::tr("Power, partly estimated") : Tr::tr("Power"),
            [](const ScenarioEvaluation &evaluation) { return evaluation.bom.watts.value; }, formatWattsCell);
        addValueRow(
            Tr::tr("Cooling, assumed"),
            [&](const ScenarioEvaluation &evaluation) {
                return evaluation.bom.watts.value * m_comparison.assumptions[Assumption::CoolingOverhead] / 100;
            },
            formatWattsCell);
        addValueRow(
            Tr::tr("Rack space"),
            [&](const ScenarioEvaluation &evaluation) { return computeTco(evaluation).rackUnits; },
            [](double units) { return Tr::tr("%1 U").arg(toDisplayString(units)); });
    }

    TotalCostOfOwnership computeTco(const ScenarioEvaluation &column) const
    {
        return {column, m_comparison.assumptions};
    }

    void addTco()
    {
        const QString period = m_comparison.assumptions.formatValue(Assumption::Years, {});
        m_sections.push_back({(m_comparison.hasPlaceholderPrices() ? Tr::tr("TCO over %1, at placeholder prices")
                                                                   : Tr::tr("TCO over %1, based on the assumptions"))
                                  .arg(period)});
        for (const auto &[title, field] : {std::pair{Tr::tr("Energy and cooling"), &TotalCostOfOwnership::energy},
                                           {Tr::tr("Rack space"), &TotalCostOfOwnership::space},
                                           {Tr::tr("Support"), &TotalCostOfOwnership::support},
                                           {Tr::tr("Management software"), &TotalCostOfOwnership::software},
                                           {Tr::tr("Staff"), &TotalCostOfOwnership::staff}})
            addMoneyRow(title, [&, field = field](const ScenarioEvaluation &evaluation) {
                return (computeTco(evaluation).*field).value;
            });
        addMoneyRow(
            Tr::tr("%1-year TCO, including hardware")
                .arg(QLocale().toString(m_comparison.assumptions[Assumption::Years])),
            [&](const ScenarioEvaluation &evaluation) { return computeTco(evaluation).total().value; }, true);
        addValueRow(
            Tr::tr("Cost of exposed communication, incl. NVLink"),
            [&](const ScenarioEvaluation &evaluation) {
                const OptionalValue hours = computeTco(evaluation).gpuHoursLost;
                return hours ? OptionalValue(*hours * m_comparison.assumptions[Assumption::GpuHourPrice])
                             : std::nullopt;
            },
            [this](double amount) { return m_comparison.formatMoney({amount}); },
            makeRunRanking(&ScenarioEvaluation::trainingRun, Objective::Minimize));
        addTextRow(Tr::tr("Break-even"), [&](const ScenarioEvaluation &evaluation) {
            return formatParagraph(m_comparison.findBreakEven(evaluation, m_baseline));
        });
    }

    void addOperation()
    {
        using enum PartKind;
        m_sections.push_back({Tr::tr("Operations")});
        addTextRow(Tr::tr("Switch vendor"),
                   [](const ScenarioEvaluation &evaluation) { return formatSuppliers(evaluation, {Switch}); });
        addTextRow(Tr::tr("Available switch vendors"),
                   [](const ScenarioEvaluation &evaluation) { return evaluation.switchVendors.join(", "); });
        addTextRow(Tr::tr("NIC vendor"),
                   [](const ScenarioEvaluation &evaluation) { return formatSuppliers(evaluation, {Adapter}); });
        addTextRow(Tr::tr("Optics and cable vendor"),
                   [](const ScenarioEvaluation &evaluation) { return formatSuppliers(evaluation, {Module, Cable}); });
        addProtocolRow(Tr::tr("Management"), Tr::tr("Centralised: a subnet manager assigns addresses and routes"),
                       Tr::tr("Per switch: BGP, PFC and ECN must be configured consistently"));
        addProtocolRow(Tr::tr("Multi-tenancy"), Tr::tr("Partition keys, in one address space"),
                       Tr::tr("EVPN-VXLAN: each tenant has its own addresses and routes"));
        addTextRow(Tr::tr("Inter-site reach"), [](const ScenarioEvaluation &evaluation) {
            return !evaluation.protocol ? QString()
                   : evaluation.protocol == Protocol::InfiniBand
                       ? Tr::tr("About %1 at line rate, limited by credits. Longer distances need gateways")
                             .arg(toDisplayString(evaluation.maxReach))
                       : Tr::tr("Routed, up to %1 km with coherent optics and amplifiers. Lossless links need PFC "
                                "headroom")
                             .arg(toDisplayString(toMetres(evaluation.maxReach) / 1000));
        });
        addTextRow(Tr::tr("Storage"), describeStorageNetwork);
    }

    const ScenarioComparison &m_comparison;
    const ScenarioEvaluation &m_baseline;
    std::vector<ComparisonSection> m_sections;
};

} // namespace

QString ComparisonCell::formatDifference() const
{
    if (difference.isEmpty() || (ranking != Ranking::Better && ranking != Ranking::Worse))
        return difference;
    return (ranking == Ranking::Better ? Tr::tr("%1 better") : Tr::tr("%1 worse")).arg(difference);
}

QString ComparisonCell::toSingleLine() const
{
    return difference.isEmpty() ? text : QString("%1 (%2)").arg(text, formatDifference());
}

std::vector<ComparisonSection> buildComparisonTable(const ScenarioComparison &comparison)
{
    return ComparisonTableBuilder(comparison).build();
}

QString describeScenarioKind(const ScenarioComparison &comparison, const ScenarioEvaluation &column)
{
    const ScenarioEvaluation &baseline = comparison.columns.front();
    if (!column.analysis)
        return Tr::tr("Cannot be built: %1").arg(column.buildError);
    if (column.isHypothetical())
        return Tr::tr("Hypothetical: %1 on hardware that does not support it")
            .arg(getTransportTitle(column.workloadRun()->transport));
    if (column.id == ScenarioId::Baseline)
        return Tr::tr("The baseline");

    if (const auto first = std::ranges::find_if(
            comparison.columns,
            [&](const ScenarioEvaluation &evaluation) { return evaluation.hasSameHardwareAs(column); });
        first->id != column.id)
        return Tr::tr("Same cabling as %1, different settings").arg(first->name);
    return column.protocol == baseline.protocol ? Tr::tr("The baseline with different hardware")
                                                : Tr::tr("Equivalent design with its own switches, optics and cables");
}

QStringList listModelLimits(const ScenarioComparison &comparison)
{
    QStringList messages;
    for (const ScenarioEvaluation &column : comparison.columns)
        for (const SimulationResult<RunResult> *result : {&column.trafficRun, &column.trainingRun})
            if (*result)
                messages << Tr::tr("%1, %2 on %3: %4")
                                .arg(column.name, (*result)->workload, getTransportTitle((*result)->transport),
                                     formatAccuracy(**result));
    messages
        << Tr::tr(
               "A time difference smaller than the known model error or the run-to-run variation is not significant.")
        << Tr::tr("PFC pause and ECN counts are estimates from a fluid model.")
        << Tr::tr("Cost and power cover the network only, excluding servers and their built-in NICs.");
    return messages;
}

} // namespace railyard::sim
