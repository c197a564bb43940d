#pragma once

#include <QHash>

#include <optional>

namespace railyard {

/// Case-insensitive device lookup by name, with or without a domain. "gpu1.east" never matches "gpu1.west".
class DeviceNameIndex {
public:
    void add(const QString &name, int index);
    /// Returns nullopt if `name` is unknown or ambiguous.
    std::optional<int> find(const QString &name) const;

private:
    static constexpr int ambiguous = -1;
    QHash<QString, int> m_byFullName;
    QHash<QString, int> m_byHostName; ///< Covers only the names that have a domain.
};

bool isMacAddress(const QString &text);

} // namespace railyard
