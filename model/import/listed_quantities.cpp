#include "model/import/listed_quantities.h"

#include "model/formats/grid.h"

#include <QHash>
#include <QRegularExpression>

namespace railyard {
namespace {

/// Returns the SI prefix for a speed that has no unit.
QString inferSpeedPrefix(double number, const QString &heading)
{
    for (QString prefix : {"g", "m", "k"})
        if (heading.contains(prefix + 'b', Qt::CaseInsensitive))
            return prefix;
    return number < 1000 ? "g" : "m";
}

/// Returns the size in metres of the first length unit in `text`.
std::optional<double> findMetresPerUnit(const QString &text)
{
    static const QRegularExpression tokenPattern(R"([a-z]+|['"](?!\d)|\p{Han}+)");
    static const std::vector<std::pair<QStringList, double>> units{
        {{"m", "mtr", "meter", "metre", "米"}, 1},
        {{"km", "kilometer", "kilometre", "千米", "公里"}, 1000},
        {{"cm", "centimeter", "centimetre", "厘米"}, 0.01},
        {{"mm", "millimeter", "millimetre", "毫米"}, 0.001},
        {{"ft", "foot", "feet", "'"}, 0.3048},
        {{"in", "inch", "inches", "\""}, 0.0254},
        {{"yd", "yard"}, 0.9144},
        {{"mi", "mile"}, 1609.344}};
    for (const QRegularExpressionMatch &match : tokenPattern.globalMatch(text.toLower())) {
        const QString token = match.captured();
        const QString singular = token.endsWith('s') ? token.chopped(1) : token;
        for (const auto &[names, size] : units)
            if (names.contains(token) || names.contains(singular))
                return size;
    }
    return std::nullopt;
}

} // namespace

std::optional<Mbps> parseListedSpeed(const QString &text, const QString &heading)
{
    static const QRegularExpression speedPattern(
        R"(^(\d{1,10}(?:[.,]\d{1,2})?) ?(?:([mgt])(?:b|be|bps|b/s|bit/s|ig)?)?$)");
    static const QRegularExpression generation(R"(^(?:4x ?)?(edr|hdr|ndr|xdr) ?(\d{3})?$)");
    static const QHash<QString, double> gbpsByGeneration{{"edr", 100}, {"hdr", 200}, {"ndr", 400}, {"xdr", 800}};
    static const QHash<QString, double> gbpsByPrefix{{"k", 1e-6}, {"m", 1e-3}, {"g", 1}, {"t", 1e3}};
    if (const QRegularExpressionMatch match = generation.match(text.toLower()); match.hasMatch())
        return gbps(match.hasCaptured(2) ? match.captured(2).toDouble() : gbpsByGeneration[match.captured(1)]);
    const QRegularExpressionMatch match = speedPattern.match(text.toLower());
    const double number = match.captured(1).replace(',', '.').toDouble();
    const QString prefix = match.hasCaptured(2) ? match.captured(2) : inferSpeedPrefix(number, heading);
    const Mbps speed = gbps(number * gbpsByPrefix[prefix]);
    return speed >= gbps(0.01) && speed <= gbps(1e4) ? std::optional(speed) : std::nullopt;
}

Millimetres parseListedLength(double value, const QString &cell, const QString &unitCell, const QString &heading)
{
    static const QRegularExpression unitSuffixPattern(R"(\d\s*\p{L}+$)");
    constexpr double maxMetres = 1e6;
    const std::optional<double> explicitUnit = findMetresPerUnit(cell + ' ' + unitCell);
    if (!explicitUnit && (!unitCell.isEmpty() || cell.contains(unitSuffixPattern)))
        return {};
    const double length =
        value * explicitUnit.value_or(findMetresPerUnit(normalizeHeading(heading).replace(" in ", " ")).value_or(1));
    return length > 0 && length <= maxMetres ? metres(length) : Millimetres();
}

} // namespace railyard
