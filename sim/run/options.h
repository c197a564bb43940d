#pragma once

#include "model/plan/plan.h"

// The saved and typed-in form of a run: Options whose keys are the long options of `railyard-cli simulate`.
// parseRequest() converts them to a SimulationRequest.
namespace railyard::sim {

struct OptionSpec {
    enum class Form : std::uint8_t {
        Single,
        Flag, ///< Present with an empty value, or absent.
        List, ///< May be repeated. Its values are joined by listSeparator.
        Keyed ///< May be repeated as KEY=VALUE. Each is kept under "NAME.KEY".
    };
    QString name;
    QString valueName;
    QString help;
    Form form = Form::Single;
    bool isTraffic = true; ///< The option describes the traffic, not the transport or the fabric.
};
inline constexpr QChar listSeparator = u';';

inline const QStringList collectiveKeys{"collective", "size", "algorithm", "exact"};
inline const QStringList trainingKeys{"training", "tp", "pp", "dp", "ep", "model"};

const std::vector<OptionSpec> &getOptionSpecs();

/// Returns whether `key` belongs to an option that describes the traffic.
bool isTrafficOption(const QString &key);

/// Adds a value as the command line gives it.
void addOption(Options &options, const OptionSpec &spec, const QString &value);

/// Returns `overrides` alone if it has a traffic option, and otherwise `saved` with `overrides` applied.
Options mergeOptions(const Options &saved, const Options &overrides);

/// Throws UsageError on a key that getOptionSpecs() does not list.
void rejectUnknownOptions(const Options &options);
/// Returns the traffic options that apply to the kind of traffic that `options` requests.
QStringList listApplicableTrafficOptions(const Options &options);

} // namespace railyard::sim
