#include "views/signoff/signoff_dialog.h"

#include "model/formats/file_io.h"
#include "sim/report/statement_text.h"
#include "sim/studies/fault_cost.h"
#include "views/charts/plot_view.h"
#include "views/common/actions.h"
#include "views/common/background.h"
#include "views/common/document.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/documents/document_actions.h"
#include "views/tables/table_preview.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace railyard {
namespace {

Plot buildMeasurementPlot(const sim::Measurement &run, const sim::MeasurementEvaluation *evaluation)
{
    Plot plot{PlotAxis::createSizeAxis(Tr::tr("Size")),
              run.isLinkTest ? PlotAxis::createNumberAxis(Tr::tr("Bandwidth (Gb/s)"), "gbps")
                             : PlotAxis::createRateAxis(Tr::tr("Bus bandwidth"))};
    const double scale = run.isLinkTest ? 8e-9 : 1;
    if (evaluation) {
        PlotSeries band{.name = Tr::tr("Model error"), .type = PlotSeries::SeriesType::Band};
        PlotSeries predicted{Tr::tr("Predicted")};
        for (const int side : {1, -1})
            for (const sim::MeasurementEvaluation::Point &point : evaluation->curve)
                band.points << QPointF(double(point.size.value),
                                       scale * std::min(point.rate / (1 + side * point.relativeError),
                                                        std::max(point.rate, evaluation->maxRate)));
        for (const sim::MeasurementEvaluation::Point &point : evaluation->curve)
            predicted.points << QPointF(double(point.size.value), scale * point.rate);
        // Qt Charts sizes each entry of the legend for the widest marker so far, and that of a line is the widest.
        plot.series = {predicted, band};
    }
    PlotSeries measured{.name = Tr::tr("Measured"), .type = PlotSeries::SeriesType::Points, .style = 1};
    for (const sim::Measurement::Row &row : run.rows)
        if (row.size > Bytes())
            measured.points << QPointF(double(row.size.value), scale * row.rate);
    plot.series.push_back(measured);
    return plot;
}

} // namespace

SignOffDialog::SignOffDialog(Document &document, QWidget *parent)
    : QDialog(parent), m_document(document), m_list(new QListWidget), m_collectiveThreshold(new QDoubleSpinBox),
      m_linkThreshold(new QDoubleSpinBox), m_resultLabel(createLabel({}, TextStyle::Title)),
      m_collective(new QComboBox), m_chart(new PlotView), m_candidates(new TablePreview),
      m_notes(createLabel({}, TextStyle::Muted))
{
    setWindowTitle(tr("Sign off test results"));
    m_collective->setPlaceholderText(tr("Collective used in the test"));
    for (const auto &[collective, name] : sim::collectiveNames)
        m_collective->addItem(name);
    connect(m_collective, &QComboBox::activated, this, [this](int index) {
        const auto row = std::size_t(m_list->currentRow());
        m_runs[row].collective = sim::collectiveNames.find(m_collective->itemText(index));
        evaluateRuns(row, row + 1);
    });
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *result = new QVBoxLayout;
    result->addWidget(m_resultLabel);
    result->addWidget(m_collective, 0, Qt::AlignLeft);
    result->addWidget(m_chart, 5);
    result->addWidget(m_candidates, 3);
    result->addWidget(m_notes);
    result->addWidget(buttons);
    auto *layout = new QHBoxLayout(this);
    layout->addLayout(createSidePanel());
    layout->addLayout(result, 1);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    connect(m_list, &QListWidget::currentRowChanged, this, &SignOffDialog::showCurrentRun);
    showCurrentRun();
    resize(1180, 680);
}

QLayout *SignOffDialog::createSidePanel()
{
    const auto pasteLog = [this] { addLog(QGuiApplication::clipboard()->text().toUtf8(), tr("Pasted text")); };
    addAction(createAction(this, tr("Paste"), {}, QKeySequence::Paste, pasteLog));
    auto *sources = new QHBoxLayout;
    sources->addWidget(createButton(tr("Open…"), [this] { openLogs(); }));
    sources->addWidget(createButton(tr("Paste"), pasteLog));
    auto *thresholdForm = new QFormLayout;
    const PassThresholds &thresholds = m_document.plan().header.documents->passThresholds;
    for (const auto &[box, title, value] :
         {std::tuple{m_collectiveThreshold, tr("nccl-tests pass threshold"), thresholds.collectivePercent},
          {m_linkThreshold, tr("perftest pass threshold"), thresholds.linkPercent}}) {
        box->setAccessibleName(title);
        box->setRange(1, 200);
        box->setDecimals(0);
        box->setSuffix(tr("% of predicted"));
        box->setValue(value);
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, &SignOffDialog::applyPassThresholds, Qt::QueuedConnection);
        thresholdForm->addRow(title, box);
    }
    m_list->setAccessibleName(tr("Runs"));
    m_list->setMinimumWidth(fontMetrics().averageCharWidth() * 50);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *side = new QVBoxLayout;
    side->addLayout(sources);
    side->addWidget(m_list, 1);
    side->addLayout(thresholdForm);
    return side;
}

void SignOffDialog::openLogs()
{
    for (const QString &path : QFileDialog::getOpenFileNames(this, tr("Open the output of nccl-tests or perftest"),
                                                             QFileInfo(m_document.path()).path())) {
        const Result<QByteArray> log = readMaybeGzipped(path);
        log ? addLog(*log, path) : showMessage(this, windowTitle(), log.error());
    }
}

void SignOffDialog::addLog(const QByteArray &log, const QString &name)
{
    Result<std::vector<sim::Measurement>> measurements;
    if (!runWithProgress(this, tr("Reading…"),
                         [&](const ProgressReporter &) { measurements = sim::parseMeasurements(log, name); }))
        return;
    if (!measurements)
        return showMessage(this, windowTitle(), measurements.error());
    const std::size_t first = m_runs.size();
    m_runs.insert(m_runs.end(), measurements->begin(), measurements->end());
    m_evaluations.resize(m_runs.size());
    for (const sim::Measurement &run : *measurements)
        m_list->addItem(run.formatTitle());
    evaluateRuns(first, m_runs.size());
    m_list->setCurrentRow(int(first));
}

void SignOffDialog::evaluateRuns(std::size_t first, std::size_t end)
{
    std::vector<sim::SimulationResult<sim::MeasurementEvaluation>> evaluations(
        end - first, std::unexpected(sim::makeInvalidRequestError(tr("Cancelled."))));
    const AnalysisPtr analysis = m_document.analysis();
    runWithProgress(this, tr("Simulating…"), [&](const ProgressReporter &progress) {
        for (std::size_t index = 0; index < evaluations.size(); ++index) {
            const ProgressReporter step = progress.createStep(index, evaluations.size());
            const auto evaluation = sim::evaluateMeasurement(*analysis, m_runs[first + index],
                                                             analysis->plan().header.documents->passThresholds, {step});
            step.reportProgress(1);
            evaluations[index] = evaluation;
        }
    });
    const Theme &theme = Theme::current();
    for (std::size_t row = first; row < end; ++row) {
        const sim::SimulationResult<sim::MeasurementEvaluation> &evaluation = m_evaluations[row] =
            evaluations[row - first];
        m_list->item(int(row))->setText(m_runs[row].formatTitle());
        m_list->item(int(row))->setIcon(!evaluation          ? loadThemedIcon("note", theme.mutedText)
                                        : evaluation->passes ? loadThemedIcon("check", theme.success)
                                                             : loadThemedIcon("error", theme.error));
    }
    showCurrentRun();
}

void SignOffDialog::applyPassThresholds()
{
    DocumentData documentData = *m_document.plan().header.documents;
    documentData.passThresholds = {m_collectiveThreshold->value(), m_linkThreshold->value()};
    setDocumentData(m_document, tr("Change pass thresholds"), documentData);
    if (!m_runs.empty())
        evaluateRuns(0, m_runs.size());
}

void SignOffDialog::showCurrentRun()
{
    const int row = m_list->currentRow();
    const sim::MeasurementEvaluation *evaluation = row >= 0 && m_evaluations[row] ? &*m_evaluations[row] : nullptr;
    m_collective->setVisible(row >= 0 && m_runs[row].test.isEmpty());
    m_candidates->setVisible(evaluation && !evaluation->candidates.empty());
    m_notes->setText(evaluation ? sim::formatNotes(evaluation->notes).join('\n') : QString());
    if (row < 0)
        return m_resultLabel->setText(tr("Open or paste the output of nccl-tests or ib_write_bw."));
    const sim::Measurement &run = m_runs[row];
    m_collective->setCurrentIndex(run.collective ? int(*run.collective) : -1);
    m_resultLabel->setText(evaluation ? evaluation->formatSummary(run.isLinkTest)
                                      : tr("Not evaluated. %1").arg(m_evaluations[row].error().message));
    m_chart->setPlot(buildMeasurementPlot(run, evaluation));
    if (evaluation)
        m_candidates->showSheet(std::make_shared<StoredSheet>(evaluation->buildCandidateSheet(run.isLinkTest)));
}

} // namespace railyard
