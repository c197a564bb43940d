#include "model/plan/device_names.h"

#include <QRegularExpression>

namespace railyard {
namespace {

/// Returns the host part of `name`; empty if it has no domain. The text after the dot in "10.0.0.1" or "rack1.2" is not
/// a domain.
QString stripDomain(const QString &name)
{
    const qsizetype dot = name.indexOf('.');
    return dot > 0 && dot + 1 < name.size() && name[dot + 1].isLetter() && !isMacAddress(name) ? name.left(dot)
                                                                                               : QString();
}

} // namespace

void DeviceNameIndex::add(const QString &name, int index)
{
    const auto insertKey = [&](QHash<QString, int> &table, const QString &key) {
        table[key] = table.value(key, index) == index ? index : ambiguous;
    };
    const QString key = name.simplified().toLower();
    insertKey(m_byFullName, key);
    if (!stripDomain(key).isEmpty())
        insertKey(m_byHostName, stripDomain(key));
}

std::optional<int> DeviceNameIndex::find(const QString &name) const
{
    const QString key = name.simplified().toLower();
    const QString host = stripDomain(key);
    const int index = m_byFullName.value(key, host.isEmpty() ? m_byHostName.value(key, ambiguous)
                                                             : m_byFullName.value(host, ambiguous));
    return index == ambiguous ? std::nullopt : std::optional(index);
}

bool isMacAddress(const QString &text)
{
    static const QRegularExpression pattern(R"(^(([0-9a-f]{2}[:-]){5}[0-9a-f]{2}|([0-9a-f]{4}\.){2}[0-9a-f]{4})$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return text.contains(pattern);
}

} // namespace railyard
