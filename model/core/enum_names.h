#pragma once

#include <QStringList>

#include <algorithm>
#include <optional>
#include <vector>

namespace railyard {

/// Maps the values of an enum to the names that files and the command line use. Lookup is case-insensitive.
template <typename Value>
class EnumNames {
public:
    EnumNames(std::initializer_list<std::pair<Value, QString>> entries) : m_entries(entries) {}

    void add(Value value, const QString &name) { m_entries.emplace_back(value, name); }

    QString operator()(Value value) const
    {
        return std::ranges::find(m_entries, value, &std::pair<Value, QString>::first)->second;
    }

    std::optional<Value> find(QStringView token) const
    {
        for (const auto &[value, name] : m_entries)
            if (token.compare(name, Qt::CaseInsensitive) == 0)
                return value;
        return std::nullopt;
    }

    QString joinNames() const
    {
        QStringList names;
        for (const auto &entry : m_entries)
            names << entry.second;
        return names.join(", ");
    }

    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }

private:
    std::vector<std::pair<Value, QString>> m_entries;
};

/// Orders "leaf2" before "leaf10", the same in every locale.
bool naturalLess(QStringView a, QStringView b);

} // namespace railyard
