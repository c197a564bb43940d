#include "views/export/review_pdf.h"

#include "sim/report/comparison_table.h"
#include "sim/report/recommendation_text.h"
#include "sim/report/statement_text.h"
#include "views/canvas/diagram.h"
#include "views/common/document.h"
#include "views/common/theme.h"
#include "views/compare/bar_charts.h"
#include "views/export/export_actions.h"

#include <QPainter>

namespace railyard {
namespace {

/// Approximate fraction of the export time spent simulating.
constexpr double simulationFraction = 0.7;
/// Scenarios per table, in addition to the baseline.
constexpr std::size_t maxScenariosPerTable = 3;

void addHeadedList(PageFlow &flow, const QString &heading, const QStringList &items, bool isNumbered = false)
{
    if (items.isEmpty())
        return;
    flow.addText(heading, PrintRole::Subheading);
    for (int number = 0; const QString &item : items)
        flow.addText((isNumbered ? QString::number(++number) + ". " : QString(u'•') + ' ') + item);
}

void addBarFigure(PageFlow &flow, const sim::ScenarioComparison &comparison)
{
    const std::vector<BarChart> charts = buildBarCharts(comparison);
    const QFont font = getPrintFont(PrintRole::Body);
    const double line = QFontMetricsF(font).height();
    flow.addFigure(
        [charts, font, line](QPainter &painter, const QRectF &frame) {
            painter.setFont(font);
            paintBarCharts(painter, frame.adjusted(0, line, 0, 0), charts, Theme::light());
        },
        std::min(flow.body().height(), (getBarChartLineCount(charts) + 1.5) * line));
}

void addRecommendation(PageFlow &flow, const sim::ScenarioComparison &comparison)
{
    const sim::RecommendationText recommendation = sim::formatRecommendation(sim::recommendScenario(comparison));
    flow.startSection(Tr::tr("Recommendation"));
    flow.addText(recommendation.headline, PrintRole::Title);
    addHeadedList(flow, Tr::tr("Rationale"), recommendation.reasons);
    addHeadedList(flow, Tr::tr("What would change the recommendation"), recommendation.sensitivities);
    addBarFigure(flow, comparison);
    addHeadedList(flow, Tr::tr("Decision criteria"), sim::listDecisionRules(), true);
}

void addComparisonTables(PageFlow &flow, const sim::ScenarioComparison &comparison)
{
    flow.startHeadedSection(Tr::tr("Comparison"));
    const std::vector<sim::ComparisonSection> sections = sim::buildComparisonTable(comparison);
    const std::size_t count = comparison.columns.size();
    for (std::size_t first = 1; first < std::max<std::size_t>(2, count); first += maxScenariosPerTable) {
        std::vector<std::size_t> columnIndices{0};
        for (std::size_t column = first; column < std::min(count, first + maxScenariosPerTable); ++column)
            columnIndices.push_back(column);
        for (const sim::ComparisonSection &section : sections) {
            PrintTable table{{{section.title}}};
            for (const std::size_t column : columnIndices)
                table.columns.push_back({comparison.columns[column].name});
            for (const sim::ComparisonRow &row : section.rows) {
                QStringList &cells = table.rows.emplace_back(QStringList{row.title});
                for (const std::size_t column : columnIndices)
                    cells << row.cells[column].toSingleLine();
            }
            flow.startPart(section.title, 120);
            flow.addTable(table, PrintRole::Body);
        }
    }
}

void addDiagrams(PageFlow &flow, const sim::ScenarioComparison &comparison)
{
    for (const sim::ScenarioEvaluation &column : comparison.columns)
        if (column.analysis &&
            std::none_of(comparison.columns.data(), &column,
                         [&](const sim::ScenarioEvaluation &earlier) { return earlier.hasSameHardwareAs(column); })) {
            flow.startHeadedSection(Tr::tr("Diagram: %1").arg(column.name));
            addDiagram(flow, column.analysis);
        }
}

void addAssumptionTable(PageFlow &flow, const sim::ScenarioComparison &comparison, const Review &review)
{
    flow.startHeadedSection(Tr::tr("Requirements and assumptions"));
    PrintTable table{{{Tr::tr("Parameter")}, {Tr::tr("Value")}, {Tr::tr("Basis")}}};
    for (const AssumptionSpec &spec : getAssumptionSpecs())
        table.rows.push_back({spec.title, comparison.assumptions.formatValue(spec.assumption, comparison.currency()),
                              review.assumptions.contains(spec.key) ? Tr::tr("Set in the plan")
                              : spec.isRequirement()                ? Tr::tr("Default value")
                                                                    : Tr::tr("Placeholder")});
    flow.addTable(table, PrintRole::Body);
}

void addModelLimits(PageFlow &flow, const sim::ScenarioComparison &comparison)
{
    flow.startHeadedSection(Tr::tr("Model limitations"));
    addHeadedList(flow, Tr::tr("Accuracy of the results"), sim::listModelLimits(comparison));
    for (const sim::ScenarioEvaluation &column : comparison.columns) {
        QStringList notes = column.conflicts;
        for (const sim::SimulationResult<sim::RunResult> *run : {&column.trafficRun, &column.trainingRun})
            if (*run)
                notes << Tr::tr("%1: %2").arg((*run)->workload, sim::formatBottleneck((*run)->bottleneck))
                      << sim::formatNotes((*run)->notes);
        notes.removeDuplicates();
        addHeadedList(flow, column.name, notes);
    }
}

} // namespace

QByteArray renderReviewPdf(const Plan &baseline, const Catalog &library, const ProgressReporter &progress)
{
    const sim::ScenarioComparison comparison{
        sim::evaluateScenarios(baseline, library, {}, {progress.createSubrange(0, simulationFraction)}),
        Assumptions::fromPlan(baseline).value()};
    const auto layOutReview = [&](PageFlow &flow) {
        addRecommendation(flow, comparison);
        addComparisonTables(flow, comparison);
        addDiagrams(flow, comparison);
        addAssumptionTable(flow, comparison, *baseline.header.review);
        addModelLimits(flow, comparison);
    };
    return buildPagedPdf(PdfSetup::fromAnalysis(*comparison.columns[0].analysis), layOutReview,
                         progress.createSubrange(simulationFraction, 1));
}

void askAndExportReview(const Document &document, QWidget *window)
{
    ExportRequest request(ExportKind::Report);
    request.library = document.library();
    const AnalysisPtr baseline = document.scenario() == ScenarioId::Baseline
                                     ? document.analysis()
                                     : std::make_shared<const Analysis>(document.baseline(), *document.analysis());
    askAndExport(document, request, ExportFormat::Pdf, window, baseline);
}

} // namespace railyard
