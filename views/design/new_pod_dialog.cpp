#include "views/design/new_pod_dialog.h"

#include "model/documents/bom.h"
#include "model/generator/examples.h"
#include "views/canvas/scene_painter.h"
#include "views/common/widgets.h"
#include "views/design/pod_form.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace railyard {

class PodPreview final : public QWidget {
public:
    PodPreview() { setMinimumSize(560, 380); }

    void showPod(const Result<AnalysisPtr> &pod)
    {
        m_scene = pod ? Scene(*pod) : Scene();
        m_errorMessage = pod ? QString() : pod.error();
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        Viewport view{rect()};
        view.fit(m_scene.bounds(), 0.8, 20);
        const SceneOverlays noOverlays;
        const PaintContext context{painter, m_scene, view, Theme::current(), noOverlays};
        painter.setPen(context.theme.border);
        painter.setBrush(context.theme.canvas);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
        paintScene(context);
        context.setFont(14);
        painter.setPen(context.theme.error);
        painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, m_errorMessage);
    }

private:
    Scene m_scene;
    QString m_errorMessage;
};

namespace {

QString formatPodTotals(const Analysis &analysis)
{
    const FabricCounts &counts = analysis.fabric().counts();
    const Bom bom = buildBom(analysis.plan());
    return Tr::
        tr("%1 GPUs · %2 leaves · %3 spines · %4 cores · %5 racks\n%6 host, %7 leaf-spine and %8 spine-core links\n%9")
            .arg(toDisplayString(counts.gpuCount), toDisplayString(counts.leafCount),
                 toDisplayString(counts.spineCount), toDisplayString(counts.coreCount),
                 toDisplayString(analysis.plan().racks().size()), toDisplayString(counts.hostLinkCount),
                 toDisplayString(counts.leafSpineLinkCount), toDisplayString(counts.spineCoreLinkCount),
                 Tr::tr("Network: %1 · %2").arg(formatCost(bom), formatPower(bom)));
}

} // namespace

NewPodDialog::NewPodDialog(Catalog catalog, const Plan &site, QWidget *parent)
    : NewPodDialog(
          site.racks().size() > 0 ? tr("Fill these racks") : tr("New pod"), std::move(catalog), loadSuggestedPod(),
          [site](const Catalog &parts, const PodRequest &request) { return designPod(parts, request, site); }, parent)
{
}

NewPodDialog::NewPodDialog(const QString &title, Catalog catalog, const PodRequest &initial, Generator generator,
                           QWidget *parent)
    : QDialog(parent), m_catalog(std::move(catalog)), m_generator(std::move(generator)),
      m_form(new PodForm(m_catalog, initial)), m_preview(new PodPreview), m_totals(createLabel({}))
{
    setWindowTitle(title);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_createButton = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    m_createButton->setDefault(true);
    m_totals->setMinimumHeight(3 * fontMetrics().lineSpacing() + 4);

    auto *layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
    layout->addWidget(m_form, 0, 0, 2, 1);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_totals, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);

    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(120);
    connect(&m_debounceTimer, &QTimer::timeout, this, &NewPodDialog::generatePod);
    connect(m_form, &PodForm::changed, this, &NewPodDialog::invalidatePod);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    invalidatePod();
    generatePod();
}

PodRequest NewPodDialog::request() const
{
    return m_form->request();
}

void NewPodDialog::invalidatePod()
{
    m_isCurrent = false;
    m_hasChangedSinceStart = true;
    m_createButton->setEnabled(false);
    m_totals->setText(tr("Designing…"));
    m_debounceTimer.start();
}

void NewPodDialog::generatePod()
{
    m_debounceTimer.stop();
    if (m_worker.isRunning())
        return;
    m_hasChangedSinceStart = false;
    m_worker.start(
        [catalog = m_catalog, generator = m_generator, request = m_form->request()](const ProgressReporter &) {
            return generator(catalog, request).transform([](Plan plan) {
                return std::make_shared<const Analysis>(std::move(plan));
            });
        },
        [this](const Result<AnalysisPtr> &pod) { showResult(pod); });
}

void NewPodDialog::showResult(const Result<AnalysisPtr> &pod)
{
    if (m_hasChangedSinceStart)
        return generatePod();
    m_pod = pod.value_or(nullptr);
    m_isCurrent = true;
    m_preview->showPod(pod);
    m_totals->setText(pod ? formatPodTotals(*m_pod) : QString());
    m_createButton->setEnabled(pod.has_value());
}

} // namespace railyard
