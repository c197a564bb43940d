#include "model/core/units.h"

#include "model/core/invariant_locale.h"
#include "model/core/tr.h"

#include <QLocale>
#include <QRegularExpression>

namespace railyard {
namespace {

constexpr double metresPerFoot = 0.3048;
bool displaysFeet = false;

QLocale getNumberLocale()
{
    return ScopedInvariantLocale::isActive() ? QLocale::c() : QLocale();
}

QString formatShortest(double number)
{
    return getNumberLocale().toString(number, 'f', QLocale::FloatingPointShortest);
}

QString formatThreeDigits(double number)
{
    return toDisplayString(number, number >= 100 ? 0 : number >= 10 ? 1 : 2);
}

} // namespace

QString toCanonicalString(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString toDisplayString(double number, int decimals)
{
    return getNumberLocale().toString(number, 'f', decimals);
}

void setDisplayInFeet(bool inFeet)
{
    displaysFeet = inFeet;
}

std::optional<Millimetres> parseLength(QString text)
{
    text = text.trimmed();
    const bool isInFeet = text.endsWith("ft") || (displaysFeet && !text.endsWith('m'));

    bool isNumber = false;
    const double length =
        QLocale().toDouble(text.remove("ft").remove('m').trimmed(), &isNumber) * (isInFeet ? metresPerFoot : 1);
    return isNumber && length >= 0 && length <= 1e6 ? std::optional(metres(length)) : std::nullopt;
}

QString toDisplayString(Millimetres length)
{
    if (displaysFeet && !ScopedInvariantLocale::isActive())
        return Tr::tr("%1 ft").arg(formatShortest(std::ceil(toMetres(length) / metresPerFoot * 10 - 0.02) / 10));
    return Tr::tr("%1 m").arg(formatShortest(std::ceil(double(length.value) / 10) / 100));
}

QString toDisplayString(Mbps rate)
{
    return Tr::tr("%1G").arg(toCanonicalString(toGbps(rate)));
}

QString toDisplayString(Bytes size)
{
    static const QStringList units{"B", "KiB", "MiB", "GiB", "TiB"};
    auto count = double(size.value);
    int unit = 0;
    for (; count >= 1024 && unit + 1 < units.size(); ++unit)
        count /= 1024;
    return formatShortest(std::round(count * 100) / 100) + ' ' + units[unit];
}

QString toDisplayString(Seconds time)
{
    if (time.value >= 1)
        return Tr::tr("%1 s").arg(formatThreeDigits(time.value));
    if (time.value >= 1e-3)
        return Tr::tr("%1 ms").arg(formatThreeDigits(time.value * 1e3));
    return Tr::tr("%1 µs").arg(time.value == 0 ? toDisplayString(0) : formatThreeDigits(time.value * 1e6));
}

QString toDisplayString(Decibels loss)
{
    return Tr::tr("%1 dB").arg(toDisplayString(loss.value, 2));
}

QString toDisplayString(Watts power)
{
    if (power.value >= 1e6)
        return Tr::tr("%1 MW").arg(formatThreeDigits(power.value / 1e6));
    if (power.value >= 1e4)
        return Tr::tr("%1 kW").arg(formatThreeDigits(power.value / 1e3));
    return Tr::tr("%1 W").arg(formatShortest(std::round(power.value * 10) / 10));
}

QString toDisplayString(Dollars price)
{
    return price.value >= 1e6 ? Tr::tr("$%1M").arg(formatThreeDigits(price.value / 1e6))
                              : Tr::tr("$%1").arg(toDisplayString(price.value));
}

QString toDisplayString(Speed speed)
{
    return Tr::tr("%1 × %2").arg(toDisplayString(speed.lanes), toDisplayString(speed.laneRate));
}

std::optional<Bytes> parseBytes(const QString &text)
{
    static const QRegularExpression pattern(R"(^\s*(\d+(?:\.\d+)?)\s*(?:([kmgt])(ib|b)?|b)?\s*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto exponent = match.hasCaptured(2) ? QString("kmgt").indexOf(match.captured(2).toLower()) + 1 : 0;
    const double base = match.captured(3).toLower() == "b" ? 1000 : 1024;
    const double count = match.captured(1).toDouble() * std::pow(base, exponent);
    if (count > 1e18)
        return std::nullopt;
    return Bytes{std::llround(count)};
}

} // namespace railyard
