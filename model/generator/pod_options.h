#pragma once

#include "model/generator/pod.h"

// A PodRequest as option names and values: the form of both the command-line options and a plan's record of its
// request.
namespace railyard {

using PodOptionValues = std::map<QString, QString>;

struct PodOption {
    QString name;
    QString valueName; ///< Empty for a flag, whose value is "yes".
    QString help;
    /// Parses the value into the request. Returns a description of the accepted values if it is invalid.
    std::function<std::optional<QString>(PodRequest &, const QString &)> read;
    std::function<QString(const PodRequest &)> write;
};

const std::vector<PodOption> &getPodOptions();

Result<PodRequest> parsePodRequest(const PodOptionValues &values);
/// Returns the options of `request` that differ from the defaults.
PodOptionValues toOptionValues(const PodRequest &request);

/// Parses lengths in metres, in any order: "1,2,3.5". An empty `text` gives an empty list.
std::optional<std::vector<Millimetres>> parseLengths(const QString &text);

} // namespace railyard
