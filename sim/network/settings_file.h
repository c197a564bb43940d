#pragma once

#include "model/formats/file_io.h"
#include "model/formats/yaml.h"

#include <QFileInfo>

#include <map>

// Settings that come from a preset or a file, and can be overridden one by one.
namespace railyard::sim {

template <typename Target>
using SettingReaders = std::map<QString, void (*)(Target &, const Yaml &)>;

/// Also stores the text of `value` in the target's `values`. Throws ParseError.
template <typename Target>
void applySetting(const SettingReaders<Target> &readers, Target &target, const QString &key, const Yaml &value)
{
    if (const auto reader = readers.find(key); reader != readers.end()) {
        reader->second(target, value);
        target.values[key] = value.text();
        return;
    }
    QStringList knownKeys;
    for (const auto &entry : readers)
        knownKeys << entry.first;
    value.throwParseError(Tr::tr("Unknown setting \"%1\". Valid settings: %2.").arg(key, knownKeys.join(", ")));
}

inline QString parseSettingKey(const QString &assignment)
{
    return assignment.section('=', 0, 0).trimmed();
}

/// Each assignment is "KEY=VALUE", as passed to the command-line `option`.
template <typename Target>
Result<Target> applyOverrides(const SettingReaders<Target> &readers, Target target, const QString &option,
                              const QStringList &assignments)
{
    for (const QString &assignment : assignments) {
        const Result<bool> applied = catchParseError(option + ' ' + assignment, [&] {
            if (!assignment.contains('='))
                throw ParseError{0, Tr::tr("Use the form KEY=VALUE.")};
            applySetting(readers, target, parseSettingKey(assignment), assignment.section('=', 1).trimmed());
            return true;
        });
        if (!applied)
            return makeError(applied.error());
    }
    return target;
}

inline QString formatUnknownPresetError(const QString &name, const QStringList &presets)
{
    return Tr::tr("%1: There is no such preset or file. The presets are: %2.").arg(name, presets.join(", "));
}

} // namespace railyard::sim
