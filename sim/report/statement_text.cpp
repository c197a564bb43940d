#include "sim/report/statement_text.h"

#include "model/plan/prices.h"

#include <QRegularExpression>

#include <ranges>

namespace railyard::sim {
namespace {

struct ArgumentFormatter {
    QString operator()(const QString &text) const { return text; }
    QString operator()(const QStringList &names) const { return joinNames(names); }
    QString operator()(Plural plural) const { return toDisplayString(plural.count); }
    QString operator()(Number number) const { return toDisplayString(number.value, number.decimals); }
    QString operator()(const Price &price) const { return toDisplayString(price.amount, price.currency); }
    QString operator()(const TransportName &transport) const { return getTransportTitle(transport.id); }
    QString operator()(NoteKind clause) const { return getTemplate(clause, 0); }
    QString operator()(const TiedScenarios &tied) const
    {
        return tied.names.size() == 1 ? tied.names[0]
                                      : Tr::tr("%1 (no significant difference)").arg(joinNames(tied.names));
    }
    QString operator()(const auto &value) const { return toDisplayString(value); }
};

/// Substitutes in one pass, so that a "%2" in a user's name stays text.
QString fillPlaceholders(const QString &text, const QStringList &values)
{
    static const QRegularExpression placeholder(R"(%(\d))");
    QString filled;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        filled += text.mid(end, match.capturedStart() - end) + values.value(match.captured(1).toInt() - 1);
        end = match.capturedEnd();
    }
    return filled + text.mid(end);
}

} // namespace

template <typename Kind>
QString formatStatement(const Statement<Kind> &statement)
{
    int count = 0;
    QStringList values;
    for (const Argument &argument : statement.arguments)
        if (const auto *plural = std::get_if<Plural>(&argument))
            count = plural->count;
        else
            values << std::visit(ArgumentFormatter(), argument);
    return fillPlaceholders(getTemplate(statement.kind, count), values);
}

template QString formatStatement(const BottleneckCause &);
template QString formatStatement(const Note &);
template QString formatStatement(const Reason &);

QStringList formatNotes(const Notes &notes)
{
    return notes | std::views::transform(formatStatement<NoteKind>) | std::ranges::to<QStringList>();
}

QString formatParagraph(const Reasons &reasons)
{
    return (reasons | std::views::transform(formatStatement<ReasonKind>) | std::ranges::to<QStringList>()).join(' ');
}

QString formatBottleneck(const Bottleneck &bottleneck)
{
    QStringList sentences = formatNotes(bottleneck.context) << formatStatement(bottleneck.cause);
    if (bottleneck.secondaryCause)
        sentences << formatStatement(*bottleneck.secondaryCause);
    return (sentences << formatNotes(bottleneck.details)).join(' ');
}

QString formatAccuracy(const RunResult &result)
{
    Notes notes{result.errorEstimate.basis};
    if (result.unsupportedReason)
        notes << *result.unsupportedReason;
    return formatNotes(notes).join(' ');
}

QString joinNames(QStringList names)
{
    const QString last = names.isEmpty() ? QString() : names.takeLast();
    return names.isEmpty() ? last : Tr::tr("%1 and %2").arg(names.join(", "), last);
}

} // namespace railyard::sim
