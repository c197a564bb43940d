#pragma once

#include "model/core/enum_names.h"
#include "model/core/units.h"

#include <map>

namespace railyard {

/// Values by the long names of command-line options, without the dashes.
using Options = std::map<QString, QString>;

/// An option or an operand is missing or invalid. The command line exits with status 2.
struct UsageError {
    QString message;
};

/// Converts option values to types, for the command line and for the options saved in a plan. Each accessor throws a
/// UsageError that names the option, its value and the accepted values.
class OptionReader {
public:
    explicit OptionReader(Options options) : m_options(std::move(options)) {}

    const Options &all() const { return m_options; }
    bool has(const QString &name) const { return m_options.contains(name); }
    QString text(const QString &name, const QString &defaultValue = {}) const;
    QString requireValue(const QString &name) const;
    double number(const QString &name, double min, double max, double defaultValue) const;
    int integer(const QString &name, int min, int max, int defaultValue) const;
    /// Accepts 1 B to `max`.
    Bytes size(const QString &name, Bytes max, Bytes defaultValue) const;
    template <typename Value>
    Value enumValue(const QString &name, const EnumNames<Value> &names, Value defaultValue) const
    {
        const std::optional<Value> value = has(name) ? names.find(text(name)) : defaultValue;
        if (!value)
            throwInvalidValue(name, names.joinNames());
        return *value;
    }

    [[noreturn]] void throwInvalidValue(const QString &name, const QString &allowed) const;

private:
    Options m_options;
};

} // namespace railyard
