#pragma once

#include "model/plan/document_data.h"
#include "sim/network/statement_kinds.h"

#include <QList>

#include <variant>

// Results are data: the simulator states a kind with arguments, and only sim/report turns that into text.
namespace railyard::sim {

/// The count that selects the plural form. It takes no numbered placeholder.
struct Plural {
    int count = 0;
    bool operator==(const Plural &) const = default;
};
struct Number {
    double value = 0;
    int decimals = 0;
    bool operator==(const Number &) const = default;
};
struct Price {
    Money amount;
    QString currency;
    bool operator==(const Price &) const = default;
};
struct TransportName {
    QString id;
    bool operator==(const TransportName &) const = default;
};
struct TiedScenarios {
    QStringList names;
    bool operator==(const TiedScenarios &) const = default;
};

using Argument = std::variant<QString, QStringList, Plural, Number, Seconds, Bytes, Mbps, Millimetres, Price, Protocol,
                              TransportName, TiedScenarios, TimeCategory, NoteKind>;

template <typename Kind>
struct Statement {
    Kind kind{};
    std::vector<Argument> arguments;

    bool operator==(const Statement &) const = default;
};

using BottleneckCause = Statement<BottleneckKind>;
using Note = Statement<NoteKind>;
using Notes = QList<Note>;
using Reason = Statement<ReasonKind>;
using Reasons = QList<Reason>;

/// Keeps the first of equal notes.
inline void removeDuplicates(Notes &notes)
{
    Notes distinct;
    for (const Note &note : std::as_const(notes))
        if (!distinct.contains(note))
            distinct << note;
    notes = std::move(distinct);
}

} // namespace railyard::sim
