#include "model/core/option_reader.h"

#include "model/core/tr.h"

namespace railyard {

QString OptionReader::text(const QString &name, const QString &defaultValue) const
{
    return has(name) ? m_options.at(name) : defaultValue;
}

double OptionReader::number(const QString &name, double min, double max, double defaultValue) const
{
    if (!has(name))
        return defaultValue;
    bool ok = false;
    const double value = text(name).toDouble(&ok);
    if (!ok || !(value >= min && value <= max))
        throwInvalidValue(name, Tr::tr("a number from %1 to %2").arg(toCanonicalString(min), toCanonicalString(max)));
    return value;
}

int OptionReader::integer(const QString &name, int min, int max, int defaultValue) const
{
    const double value = number(name, min, max, defaultValue);
    if (value != std::floor(value))
        throwInvalidValue(name, Tr::tr("an integer"));
    return int(value);
}

Bytes OptionReader::size(const QString &name, Bytes max, Bytes defaultValue) const
{
    const std::optional<Bytes> value = has(name) ? parseBytes(text(name)) : defaultValue;
    if (!value || value->value < 1 || value > max)
        throwInvalidValue(name, Tr::tr("a size from 1 B to %1, such as 8GiB").arg(toDisplayString(max)));
    return *value;
}

void OptionReader::throwInvalidValue(const QString &name, const QString &allowed) const
{
    throw UsageError{Tr::tr("Invalid value \"%2\" for --%1. Expected: %3.").arg(name, text(name), allowed)};
}

QString OptionReader::requireValue(const QString &name) const
{
    if (!has(name))
        throw UsageError{Tr::tr("The option --%1 is required.").arg(name)};
    return text(name);
}

} // namespace railyard
