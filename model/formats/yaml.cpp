#include "model/formats/yaml.h"

#include "model/core/units.h"

namespace railyard {

const QString &Yaml::text() const
{
    if (m_kind != Kind::Scalar)
        throwParseError(Tr::tr("Expected a scalar value, not a list or a mapping."));
    return m_text;
}

double Yaml::toNumber(double minValue, double maxValue) const
{
    bool ok = false;
    const double value = text().toDouble(&ok);
    if (!ok || !(value >= minValue && value <= maxValue))
        throwParseError(Tr::tr("\"%1\" is not a number from %2 to %3.")
                            .arg(m_text, toCanonicalString(minValue), toCanonicalString(maxValue)));
    return value;
}

int Yaml::toInteger(int minValue, int maxValue) const
{
    const double value = toNumber(minValue, maxValue);
    if (value != std::floor(value))
        throwParseError(Tr::tr("\"%1\" is not an integer.").arg(m_text));
    return int(value);
}

bool Yaml::toBool() const
{
    static const EnumNames<bool> flags{{true, "true"}, {false, "false"}};
    return toEnum(flags);
}

const std::vector<Yaml> &Yaml::list() const
{
    if (m_kind != Kind::List)
        throwParseError(Tr::tr("Expected a list."));
    return m_items;
}

QStringList Yaml::toStringList() const
{
    QStringList result;
    for (const Yaml &item : list())
        result << item.text();
    return result;
}

const QStringList &Yaml::keys() const
{
    if (m_kind != Kind::Map)
        throwParseError(Tr::tr("Expected a mapping of keys to values."));
    return m_keys;
}

const Yaml *Yaml::find(const QString &key) const
{
    const qsizetype index = keys().indexOf(key);
    return index < 0 ? nullptr : &m_items[index];
}

const Yaml &Yaml::at(const QString &key) const
{
    const Yaml *value = find(key);
    if (!value)
        throwParseError(Tr::tr("The key \"%1\" is missing.").arg(key));
    return *value;
}

QString Yaml::textOr(const QString &key, const QString &defaultValue) const
{
    const Yaml *value = find(key);
    return value ? value->text() : defaultValue;
}

double Yaml::numberOr(const QString &key, double minValue, double maxValue, double defaultValue) const
{
    const Yaml *value = find(key);
    return value ? value->toNumber(minValue, maxValue) : defaultValue;
}

bool Yaml::boolAt(const QString &key) const
{
    const Yaml *value = find(key);
    return value && value->toBool();
}

const std::vector<Yaml> &Yaml::listAt(const QString &key) const
{
    static const std::vector<Yaml> emptyList;
    const Yaml *value = find(key);
    return value ? value->list() : emptyList;
}

void Yaml::checkAllowedKeys(const QStringList &allowed) const
{
    for (const QString &key : keys())
        if (!allowed.contains(key))
            at(key).throwParseError(Tr::tr("Unknown key \"%1\". Valid keys: %2.").arg(key, allowed.join(", ")));
}

void Yaml::set(const QString &key, Yaml value)
{
    const qsizetype index = keys().indexOf(key);
    if (index >= 0) {
        m_items[index] = std::move(value);
    } else {
        m_keys << key;
        m_items.push_back(std::move(value));
    }
}

void Yaml::remove(const QString &key)
{
    if (const qsizetype index = keys().indexOf(key); index >= 0) {
        m_keys.removeAt(index);
        m_items.erase(m_items.begin() + index);
    }
}

void Yaml::substitute(const QString &placeholder, const QString &value)
{
    if (m_text.contains(placeholder))
        m_text.replace(placeholder, value);
    for (Yaml &item : m_items)
        item.substitute(placeholder, value);
}

bool Yaml::operator==(const Yaml &other) const
{
    if (m_kind != other.m_kind || m_text != other.m_text || m_items.size() != other.m_items.size())
        return false;
    if (m_kind != Kind::Map)
        return m_items == other.m_items;
    return std::ranges::all_of(m_keys, [&](const QString &key) {
        const Yaml *value = other.find(key);
        return value && *value == at(key);
    });
}

} // namespace railyard
