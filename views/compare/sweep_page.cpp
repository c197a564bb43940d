#include "views/compare/sweep_page.h"

#include "sim/report/statement_text.h"
#include "views/charts/plot_view.h"
#include "views/scenarios/scenario_actions.h"

#include <QComboBox>
#include <QLineEdit>

namespace railyard {
namespace {

enum SweepMetric { TimeMetric, BandwidthMetric, TailMetric, CostMetric };

std::optional<double> getSweepMetric(const sim::Trial &trial, int metric)
{
    if (!trial.result)
        return std::nullopt;
    if (metric == BandwidthMetric)
        return trial.result->busBandwidth;
    return metric == CostMetric ? trial.bom.cost.value
                                : (metric == TailMetric ? trial.result->p99Completion : trial.result->time).value;
}

/// Numbers and sizes are plotted at their values, and other strings in list order.
std::pair<PlotAxis, std::vector<double>> createSweepAxis(const QString &parameter, const QStringList &values)
{
    std::vector<double> positions;
    bool areNumbers = true;
    for (const QString &value : values) {
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        areNumbers &= isNumber;
        positions.push_back(isNumber ? number : double(parseBytes(value).value_or(Bytes{-1}).value));
    }
    const auto [min, max] = std::ranges::minmax(positions);
    if (min > 0 && (!areNumbers || max >= 8 * min))
        return {areNumbers ? PlotAxis::createNumberAxis(parameter, "value",
                                                        max > 1e4 ? PlotAxis::Scale::Log10 : PlotAxis::Scale::Log2)
                           : PlotAxis::createSizeAxis(parameter),
                positions};
    if (areNumbers)
        return {PlotAxis::createNumberAxis(parameter, "value", PlotAxis::Scale::Tight), positions};
    std::iota(positions.begin(), positions.end(), 0);
    return {{parameter, "index",
             [values](double position) {
                 return position == std::floor(position) ? values.value(int(position))
                                                         : QString(int(position * 10), ' ');
             }},
            positions};
}

} // namespace

QComboBox *createWorkloadComboBox()
{
    auto *box = new QComboBox;
    box->addItem(Tr::tr("The plan's workload"));
    for (const auto &[title, option, value] : {std::tuple{Tr::tr("Training, dense"), "training", "dense"},
                                               {Tr::tr("Training, mixture of experts"), "training", "moe"},
                                               {Tr::tr("All-reduce"), "collective", "all-reduce"},
                                               {Tr::tr("All-to-all"), "collective", "all-to-all"},
                                               {Tr::tr("Incast"), "pattern", "incast"}})
        box->addItem(title, QStringList{option, value});
    return box;
}

Options getSelectedWorkload(const QComboBox &comboBox, const Plan &plan)
{
    const QStringList option = comboBox.currentData().toStringList();
    Options options = plan.header.workloadOptions;
    if (!option.isEmpty()) {
        options = sim::removeTrafficOptions(options);
        options[option[0]] = option[1];
    }
    options.erase("versus");
    return options;
}

bool openTrial(Document &document, const sim::Trial &trial, QWidget *window)
{
    const auto addScenario = [trial, sourceScenario = document.scenario()](Plan &plan, const Catalog &library) {
        return sim::addTrial(plan, library, sourceScenario, trial);
    };
    const std::optional<ScenarioId> id = createScenario(document, Tr::tr("New scenario"), addScenario, window);
    return id && openScenario(document, *id, window);
}

SweepPage::SweepPage(Document &document)
    : StudyPage(document, tr("Select a parameter and its values, then press Run. You can also type any generator, "
                             "simulation or transport option.")),
      m_parameter(new QComboBox), m_values(new QLineEdit), m_traffic(createWorkloadComboBox()), m_metric(new QComboBox),
      m_plot(new PlotView)
{
    for (const sim::SweepParameter &parameter : sim::listCommonSweepParameters())
        m_parameter->addItem(parameter.title, QStringList{parameter.name, parameter.defaultValues});
    m_parameter->setEditable(true);
    m_parameter->setInsertPolicy(QComboBox::NoInsert);
    m_metric->addItems({tr("Time"), tr("Bus bandwidth"), tr("Tail latency"), tr("Hardware cost")});
    m_values->setMinimumWidth(220);
    addOptionField(tr("Parameter"), m_parameter);
    addOptionField(tr("Values"), m_values, 1);
    addOptionField(tr("Traffic"), m_traffic);
    addOptionField(tr("Metric"), m_metric);
    setResultView(m_plot);
    const auto suggestValues = [this] { m_values->setText(m_parameter->currentData().toStringList().value(1)); };
    connect(m_parameter, &QComboBox::currentIndexChanged, this, suggestValues);
    connect(m_metric, &QComboBox::currentIndexChanged, this, &SweepPage::updatePlot);
    connect(m_plot, &PlotView::pointClicked, this, [this](int, int index) {
        if (openTrial(this->document(), m_trials[m_plottedTrials[std::size_t(index)]], this))
            Q_EMIT canvasRequested();
    });
    suggestValues();
}

void SweepPage::runStudy()
{
    const int itemIndex = m_parameter->findText(m_parameter->currentText());
    m_sweptParameter = m_parameter->currentText().trimmed();
    m_sweptValues = m_values->text().split(' ', Qt::SkipEmptyParts);
    worker().start(
        [analysis = document().analysis(), library = document().library(), values = m_sweptValues,
         workload = getSelectedWorkload(*m_traffic, document().plan()),
         parameter = itemIndex < 0 ? m_sweptParameter : m_parameter->itemData(itemIndex).toStringList()[0]](
            const ProgressReporter &progress) {
            return sim::runSweep(*analysis, library, workload, parameter, values, {progress});
        },
        [this](const Result<std::vector<sim::Trial>> &trials) {
            m_trials = trials.value_or(std::vector<sim::Trial>());
            trials ? updatePlot() : setStatus(trials.error());
        });
}

void SweepPage::clearResult()
{
    m_trials.clear();
    m_plot->setPlot({});
}

void SweepPage::updatePlot()
{
    if (m_trials.empty())
        return;
    const auto [xAxis, positions] = createSweepAxis(m_sweptParameter, m_sweptValues);
    PlotSeries series{.name = m_metric->currentText(), .type = PlotSeries::SeriesType::MarkedLine};
    m_plottedTrials.clear();
    for (std::size_t index = 0; index < m_trials.size(); ++index)
        if (getSweepMetric(m_trials[index], m_metric->currentIndex()))
            m_plottedTrials.push_back(index);
    std::ranges::stable_sort(m_plottedTrials, {},
                             [&, &positions = positions](std::size_t index) { return positions[index]; });
    for (const std::size_t index : m_plottedTrials) {
        series.points.append({positions[index], *getSweepMetric(m_trials[index], m_metric->currentIndex())});
        series.labels << m_trials[index].label;
    }
    PlotAxis yAxis = m_metric->currentIndex() == BandwidthMetric ? PlotAxis::createRateAxis(series.name)
                                                                 : PlotAxis::createTimeAxis(series.name);
    if (!series.points.isEmpty() && series.points.front().y() > 0 &&
        series.points.back().y() > 50 * series.points.front().y())
        yAxis.scale = PlotAxis::Scale::Log10;
    if (m_metric->currentIndex() == CostMetric)
        yAxis = createCostAxis(m_trials);
    m_plot->setPlot({xAxis, yAxis, {series}});
    setStatus((sim::formatNotes(sim::collectTrialNotes(m_trials)) << tr("Click a point to open it as a scenario."))
                  .join(' '));
}

PlotAxis createCostAxis(const std::vector<sim::Trial> &trials)
{
    const bool hasPlaceholders =
        std::ranges::any_of(trials, [](const sim::Trial &trial) { return trial.bom.hasPlaceholderPrices; });
    const QString currency =
        std::ranges::max(trials, {}, [](const sim::Trial &trial) { return trial.bom.cost; }).bom.currency;
    return {hasPlaceholders ? Tr::tr("Hardware cost, at placeholder prices") : Tr::tr("Hardware cost"),
            currency.toLower(), [currency](double amount) { return toDisplayString(Money{amount}, currency); }};
}

} // namespace railyard
