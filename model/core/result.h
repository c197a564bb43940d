#pragma once

#include <QString>

#include <expected>

namespace railyard {

/// A value, or an error message for the user that gives the cause and its location.
template <typename T>
using Result = std::expected<T, QString>;

inline std::unexpected<QString> makeError(QString message)
{
    return std::unexpected<QString>(std::move(message));
}

} // namespace railyard
