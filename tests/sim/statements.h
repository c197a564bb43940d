#pragma once

#include "sim/run/result.h"

// Checks on the kinds and arguments of a result, which do not depend on its wording.
namespace railyard::test {

inline bool hasNote(const sim::Notes &notes, sim::NoteKind kind)
{
    return std::ranges::contains(notes, kind, &sim::Note::kind);
}

/// Whether the statement has a text argument, such as the name of a link, that contains `fragment`.
template <typename Kind>
bool mentions(const sim::Statement<Kind> &statement, const QString &fragment)
{
    return std::ranges::any_of(statement.arguments, [&](const sim::Argument &argument) {
        return std::holds_alternative<QString>(argument) && std::get<QString>(argument).contains(fragment);
    });
}

template <typename Kind>
double getNumber(const sim::Statement<Kind> &statement, std::size_t index)
{
    return std::get<sim::Number>(statement.arguments.at(index)).value;
}

} // namespace railyard::test
