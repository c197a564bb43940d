#include "app/cli/commands.h"
#include "app/cli/findings.h"

#include "model/analysis/topic_status.h"
#include "model/plan/plan_catalog.h"

#include <QJsonArray>

namespace railyard::cli {
namespace {

void addReadiness(const Analysis &analysis, CommandResult &result)
{
    constexpr int topicWidth = 26;
    constexpr int statusWidth = 13;
    QJsonArray topics;
    QString text;
    for (const auto &[topic, report] : analysis.readiness().topics) {
        const TopicStatus status = getTopicStatus(analysis, topic);
        QJsonArray details;
        for (const TopicDetail &detail : report.details)
            details.append(detail.text);
        topics.append(QJsonObject{{"topic", topicNames(topic)},
                                  {"verdict", topicStatusNames(status)},
                                  {"figure", report.summary},
                                  {"details", details}});
        if (status != TopicStatus::NotApplicable)
            text += toDisplayString(topic).leftJustified(topicWidth) +
                    toDisplayString(status).leftJustified(statusWidth) + report.summary + '\n';
    }
    result.json.insert("readiness", topics);
    result.text.prepend(text.isEmpty() ? text : text + '\n');
}

CommandResult runCheck(const Arguments &arguments)
{
    const Analysis analysis = Analysis(arguments.loadSelectedPlan()).runSlowChecks();
    CommandResult result = makeFindingsResult(analysis, mergePlanParts(analysis.plan(), arguments.loadCatalog()));
    addReadiness(analysis, result);
    result.text += Tr::tr("%1, %2.\n")
                       .arg(Tr::tr("%Ln error(s)", nullptr, analysis.countOpenFindings(Severity::Error)),
                            Tr::tr("%Ln warning(s)", nullptr, analysis.countOpenFindings(Severity::Warning)));
    return result;
}

} // namespace

Command makeCheckCommand()
{
    return {"check", Tr::tr("Check a plan against all rules."), "PLAN", 1, 1, {makeScenarioOption()}, runCheck};
}

} // namespace railyard::cli
