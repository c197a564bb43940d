#include "views/scenarios/scenario_actions.h"

#include "model/generator/pod_options.h"
#include "model/scenarios/equivalent_design.h"
#include "model/scenarios/redesign.h"
#include "views/common/actions.h"
#include "views/common/background.h"
#include "views/common/widgets.h"
#include "views/design/new_pod_dialog.h"

#include <QComboBox>
#include <QInputDialog>
#include <QMenu>

namespace railyard {
namespace {

QString askScenarioName(QWidget *window, const QString &title, const QString &suggestion)
{
    return QInputDialog::getText(window, title, Tr::tr("Name:"), QLineEdit::Normal, suggestion).trimmed();
}

void createAndOpenScenario(Document &document, const ScenarioFactory &factory, QWidget *window)
{
    if (const std::optional<ScenarioId> id = createScenario(document, Tr::tr("New scenario"), factory, window))
        openScenario(document, *id, window);
}

void askAndCreateScenario(Document &document, QWidget *window)
{
    const QString name = askScenarioName(window, Tr::tr("New scenario"), Tr::tr("What if"));
    if (!name.isEmpty())
        createAndOpenScenario(
            document,
            [name, sourceScenario = document.scenario()](Plan &plan, const Catalog &library) {
                return addScenario(plan, library, name, sourceScenario);
            },
            window);
}

/// Returns the options that differ between `from` and `to`, with the values of `to`.
Options diffPodRequests(const PodRequest &from, const PodRequest &to)
{
    const Options before = toOptionValues(from);
    Options changes = toOptionValues(to);
    for (const auto &[option, value] : before)
        if (changes[option] == value)
            changes.erase(option);
    return changes;
}

void redesignScenario(Document &document, QWidget *window)
{
    const Result<PodRequest> currentRequest = getDesignOptions(*document.analysis()).and_then(parsePodRequest);
    if (!currentRequest)
        return showMessage(window, Tr::tr("Cannot redesign"), currentRequest.error());
    const auto generate = [analysis = document.analysis(), from = *currentRequest](const Catalog &catalog,
                                                                                   const PodRequest &to) {
        return redesignPlan(*analysis, catalog, diffPodRequests(from, to), analysis->plan().header.nextIds);
    };
    NewPodDialog dialog(Tr::tr("Scenario with another design"), document.catalog(), *currentRequest, generate, window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Options changes = diffPodRequests(*currentRequest, dialog.request());
    QStringList nameParts;
    for (const auto &[option, value] : changes)
        nameParts << (value.isEmpty() ? Tr::tr("usual %1").arg(option) : option + ' ' + value);
    createAndOpenScenario(
        document,
        [changes, name = nameParts.isEmpty() ? Tr::tr("What if") : nameParts.join(" + "),
         sourceScenario = document.scenario()](Plan &plan, const Catalog &library) {
            return addScenario(plan, library, name, sourceScenario, changes);
        },
        window);
}

void renameActiveScenario(Document &document, QWidget *window)
{
    const ScenarioId id = document.scenario();
    const QString name =
        askScenarioName(window, Tr::tr("Rename scenario"), document.plan().header.review->getScenarioName(id));
    if (!name.isEmpty())
        document.editBaseline(Tr::tr("Rename scenario"), [&](Plan &plan) { return renameScenario(plan, id, name); });
}

void askToRemoveScenario(Document &document, QWidget *window)
{
    const Review &review = *document.baseline().header.review;
    ScenarioId id = document.scenario();
    if (id == ScenarioId::Baseline) {
        QStringList names;
        for (const Scenario &scenario : review.scenarios)
            names << scenario.name;
        bool isAccepted = false;
        const QString name =
            QInputDialog::getItem(window, Tr::tr("Remove scenario"), Tr::tr("Scenario:"), names, 0, false, &isAccepted);
        if (!isAccepted)
            return;
        id = review.scenarios[std::size_t(names.indexOf(name))].id;
    }
    document.editBaseline(Tr::tr("Remove scenario"),
                          [&](Plan &plan) { return removeScenario(plan, id), Result<void>(); });
}

} // namespace

bool openScenario(Document &document, ScenarioId id, QWidget *window)
{
    if (id == document.scenario())
        return true;
    document.completeRegeneration();
    const auto opened = std::make_shared<Result<std::pair<ResolvedScenario, AnalysisPtr>>>();
    const auto work = [opened, id, baseline = document.baseline(), library = document.library(),
                       earlier = document.analysis()] {
        *opened = resolveScenario(baseline, id, library).transform([&](const ResolvedScenario &resolved) {
            return std::pair(resolved, std::make_shared<const Analysis>(resolved.plan, *earlier));
        });
    };
    if (!runInBackground(window, Tr::tr("Opening the scenario…"), work))
        return false;
    if (*opened)
        document.showScenario(id, (*opened)->first, (*opened)->second);
    else
        showMessage(window, Tr::tr("The scenario cannot be built on the current baseline"), opened->error());
    return opened->has_value();
}

std::optional<ScenarioId> createScenario(Document &document, const QString &title, const ScenarioFactory &factory,
                                         QWidget *window)
{
    document.completeRegeneration();
    const auto result = std::make_shared<std::pair<Plan, Result<ScenarioId>>>(document.baseline(), ScenarioId());
    if (!runInBackground(window, title, [result, factory, library = document.library()] {
            result->second = factory(result->first, library);
        }))
        return std::nullopt;
    if (!result->second) {
        showMessage(window, title, result->second.error());
        return std::nullopt;
    }
    document.editBaseline(title, [&](Plan &plan) { return plan = result->first, Result<void>(); });
    return *result->second;
}

QString getEquivalentDesignActionText(const Document &document)
{
    return getAlternativeProtocol(document.baseline()) == Protocol::Ethernet ? Tr::tr("Compare with Ethernet")
                                                                             : Tr::tr("Compare with InfiniBand");
}

bool createEquivalentDesign(Document &document, QWidget *window)
{
    const auto factory = [](Plan &plan, const Catalog &library) { return addEquivalentDesign(plan, library); };
    return createScenario(document, getEquivalentDesignActionText(document), factory, window).has_value();
}

void addScenarioActions(QMenu &menu, Document &document, QWidget *window)
{
    const auto addAction = [&](const QString &text, void (*handler)(Document &, QWidget *)) {
        QAction *action =
            createAction(window, text, {}, {}, [&document, window, handler] { handler(document, window); });
        menu.addAction(action);
        return action;
    };
    addAction(Tr::tr("&New scenario…"), askAndCreateScenario);
    addAction(Tr::tr("Scenario with another &design…"), redesignScenario);
    addAction(Tr::tr("Re&name scenario…"), renameActiveScenario);
    QAction *remove = addAction(Tr::tr("Re&move scenario"), askToRemoveScenario);
    QAction *adopt = addAction(Tr::tr("Make this scenario the &baseline"), [](Document &activeDocument, QWidget *) {
        activeDocument.editBaseline(Tr::tr("Make it the baseline"), [&](Plan &plan) {
            return adoptScenario(plan, activeDocument.scenario(), activeDocument.library());
        });
    });
    QObject::connect(&document, &Document::changed, &menu, [=, &document] {
        remove->setEnabled(!document.baseline().header.review->scenarios.empty());
        adopt->setEnabled(document.scenario() != ScenarioId::Baseline);
    });
}

QWidget *createScenarioComboBox(Document &document)
{
    auto *box = new QComboBox;
    box->setAccessibleName(Tr::tr("Scenario"));
    box->setToolTip(
        Tr::tr("The current scenario. Edits apply only to it; changes to the baseline apply to all scenarios."));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(16);
    const auto populate = [box, &document] {
        const Review &review = *document.baseline().header.review;
        box->clear();
        for (const ScenarioId id : review.ids())
            box->addItem(id == ScenarioId::Baseline && !review.baselineName.isEmpty()
                             ? Tr::tr("%1 (baseline)").arg(review.baselineName)
                             : review.getScenarioName(id),
                         int(id));
        box->addItem(Tr::tr("New scenario…"));
        box->setCurrentIndex(box->findData(int(document.scenario())));
    };
    QObject::connect(&document, &Document::changed, box, populate);
    QObject::connect(box, &QComboBox::activated, box, [box, &document, populate] {
        if (box->currentData().isValid())
            openScenario(document, ScenarioId(box->currentData().toInt()), box->window());
        else
            askAndCreateScenario(document, box->window());
        populate();
    });
    populate();
    return box;
}

} // namespace railyard
