#include "model/analysis/topic_status.h"

namespace railyard {

const EnumNames<TopicStatus> topicStatusNames{{TopicStatus::Error, "error"},
                                              {TopicStatus::Warning, "warning"},
                                              {TopicStatus::Note, "note"},
                                              {TopicStatus::Ready, "ok"},
                                              {TopicStatus::NotChecked, "not-checked"},
                                              {TopicStatus::NotApplicable, "not-applicable"},
                                              {TopicStatus::Pending, "pending"}};

QString toDisplayString(TopicStatus status)
{
    switch (status) {
    case TopicStatus::Error:
        return toDisplayString(Severity::Error);
    case TopicStatus::Warning:
        return toDisplayString(Severity::Warning);
    case TopicStatus::Note:
        return toDisplayString(Severity::Note);
    case TopicStatus::Ready:
        return Tr::tr("OK");
    case TopicStatus::NotChecked:
        return Tr::tr("Not checked");
    case TopicStatus::NotApplicable:
        return Tr::tr("Not applicable");
    case TopicStatus::Pending:
        break;
    }
    return Tr::tr("Pending");
}

TopicStatus toTopicStatus(Severity severity)
{
    return severity == Severity::Error     ? TopicStatus::Error
           : severity == Severity::Warning ? TopicStatus::Warning
                                           : TopicStatus::Note;
}

std::vector<Finding> listTopicFindings(const Analysis &analysis, Topic topic)
{
    std::vector<Finding> topicFindings;
    std::ranges::copy_if(analysis.findings(), std::back_inserter(topicFindings),
                         [rule = getTopicRule(topic)](const Finding &finding) { return finding.rule == rule; });
    return topicFindings;
}

TopicStatus getTopicStatus(const Analysis &analysis, Topic topic)
{
    const std::optional<Rule> rule = getTopicRule(topic);
    for (const Finding &finding : analysis.findings())
        if (finding.rule == rule && finding.isOpen())
            return toTopicStatus(finding.severity);
    switch (analysis.readiness().topics.at(topic).state) {
    case TopicReport::State::Checked:
        return TopicStatus::Ready;
    case TopicReport::State::NotChecked:
        return TopicStatus::NotChecked;
    case TopicReport::State::NotApplicable:
        return TopicStatus::NotApplicable;
    case TopicReport::State::Pending:
        break;
    }
    return TopicStatus::Pending;
}

} // namespace railyard
