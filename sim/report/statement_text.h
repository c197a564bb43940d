#pragma once

#include "sim/run/result.h"

namespace railyard::sim {

using railyard::toDisplayString;
QString toDisplayString(TimeCategory category);

// The translated text of a kind, with its placeholders. `count` selects the plural form.
QString getTemplate(BottleneckKind kind, int count);
QString getTemplate(NoteKind kind, int count);
QString getTemplate(ReasonKind kind, int count);

/// Instantiated for the three kinds above.
template <typename Kind>
QString formatStatement(const Statement<Kind> &statement);

QStringList formatNotes(const Notes &notes);
QString formatParagraph(const Reasons &reasons);
/// The cause between its context and its details.
QString formatBottleneck(const Bottleneck &bottleneck);
/// The error estimate of the run, and why it is hypothetical if it is.
QString formatAccuracy(const RunResult &result);
/// "a, b and c".
QString joinNames(QStringList names);

} // namespace railyard::sim
