#pragma once

#include "model/analysis/analysis.h"

namespace railyard {

enum class TopicStatus : std::uint8_t { Error, Warning, Note, Ready, NotChecked, NotApplicable, Pending };
extern const EnumNames<TopicStatus> topicStatusNames;
QString toDisplayString(TopicStatus status);
TopicStatus toTopicStatus(Severity severity);

/// Returns the open and waived findings of `topic`, worst first.
std::vector<Finding> listTopicFindings(const Analysis &analysis, Topic topic);
/// Returns the status for the topic's worst open finding, or else for its report state.
TopicStatus getTopicStatus(const Analysis &analysis, Topic topic);

} // namespace railyard
