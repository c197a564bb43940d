#include "views/scenarios/scenario_banner.h"

#include "model/scenarios/difference.h"
#include "views/canvas/canvas.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace railyard {
namespace {

QString summariseSettingChanges(const PlanHeader &baseline, const PlanHeader &scenarioHeader)
{
    QStringList options;
    for (const auto &option : scenarioHeader.workloadOptions)
        if (!std::ranges::contains(baseline.workloadOptions, option))
            options << (option.first + ' ' + option.second).trimmed().left(60);
    QStringList messages;
    if (!options.isEmpty())
        messages << Tr::tr("Runs with %1.").arg(options.join(", "));
    if (scenarioHeader.configuration != baseline.configuration)
        messages << Tr::tr("Has different fabric settings.");
    return messages.join(' ');
}

QBoxLayout *createWarningRow(QWidget *row, QLabel *message)
{
    auto *icon = new QLabel;
    icon->setPixmap(loadThemedIcon("warning", Theme::current().warning).pixmap(18));
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(icon);
    layout->addWidget(message, 1);
    return layout;
}

} // namespace

ScenarioBanner::ScenarioBanner(Canvas &canvas, QWidget *parent)
    : QWidget(parent), m_canvas(canvas), m_summary(createLabel({})),
      m_markChangesBox(new QCheckBox(tr("Highlight changes"))), m_conflictRow(new QWidget),
      m_conflicts(createLabel({})), m_outdatedRow(new QWidget), m_outdatedReason(createLabel({}))
{
    Document &document = canvas.document();
    m_summary->setObjectName("scenario-summary");
    m_conflicts->setObjectName("clashes");
    m_markChangesBox->setChecked(true);
    m_outdatedReason->setObjectName("outdated-reason");
    createWarningRow(m_outdatedRow, m_outdatedReason)->addWidget(createButton(tr("Regenerate"), [&document] {
        document.regenerateOutdatedScenarios();
    }));
    QBoxLayout *conflictRow = createWarningRow(m_conflictRow, m_conflicts);
    for (const auto &[text, winner] : {std::pair{tr("Keep baseline changes"), ConflictWinner::Baseline},
                                       {tr("Keep scenario changes"), ConflictWinner::Scenario}})
        conflictRow->addWidget(createButton(text, [&document, winner = winner] {
            document.editBaseline(tr("Resolve conflicts"), [&](Plan &plan) {
                return resolveConflicts(plan, document.scenario(), winner), Result<void>();
            });
        }));
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->addWidget(m_summary, 0, 0);
    layout->addWidget(m_markChangesBox, 0, 1);
    layout->addWidget(m_conflictRow, 1, 0, 1, 2);
    layout->addWidget(m_outdatedRow, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    connect(&document, &Document::changed, this, &ScenarioBanner::syncWithPlan);
    connect(m_markChangesBox, &QCheckBox::toggled, this, &ScenarioBanner::syncWithPlan);
    hide();
}

void ScenarioBanner::syncWithPlan()
{
    const Document &document = m_canvas.document();
    const bool isScenario = document.scenario() != ScenarioId::Baseline;
    setVisible(isScenario);
    if (!isScenario) {
        if (std::exchange(m_isMarking, false))
            m_canvas.showDifference(nullptr);
        return;
    }
    const auto overlay = std::make_shared<const DifferenceOverlay>(
        DifferenceOverlay{{document.baseline(), document.plan()}, {tr("Added"), tr("Removed"), tr("Changed")}});
    const Review &review = *document.plan().header.review;
    const QString settings = summariseSettingChanges(document.baseline().header, document.plan().header);
    const QString description = !overlay->difference.isEmpty()
                                    ? tr("has its own hardware. %1").arg(overlay->difference.formatSummary())
                                : settings.isEmpty() && document.resolvedScenario().conflicts.isEmpty()
                                    ? tr("is identical to the baseline. Edits apply only to this scenario.")
                                    : tr("has the same cabling as the baseline.");
    m_summary->setText(
        tr("Scenario \"%1\" %2 %3").arg(review.getScenarioName(document.scenario()), description, settings).trimmed());
    m_markChangesBox->setVisible(!overlay->difference.isEmpty());
    m_isMarking = m_markChangesBox->isChecked() && !overlay->difference.isEmpty();
    m_canvas.showDifference(m_isMarking ? overlay : nullptr);

    m_outdatedRow->setVisible(!document.resolvedScenario().outdatedReason.isEmpty());
    m_outdatedReason->setText(document.resolvedScenario().outdatedReason);

    const QStringList &conflicts = document.resolvedScenario().conflicts;
    m_conflictRow->setVisible(!conflicts.isEmpty());
    m_conflicts->setText(tr("%Ln conflict(s) with the baseline.", nullptr, int(conflicts.size())) + ' ' +
                         conflicts.mid(0, 2).join(' '));
    m_conflicts->setToolTip(escapeToolTip(conflicts.mid(0, 30).join('\n')));
}

} // namespace railyard
