#pragma once

#include "model/plan/plan.h"

// The attributes that an import interprets. Any other attribute is a column of the imported file.
namespace railyard {

inline const QString modelAttribute = "model";
/// The cable's label in an imported sheet.
inline const QString labelAttribute = "label";
/// Set on a cable whose file gave no speed. The cable gets an assumed speed so that it can be simulated.
inline const QString assumedSpeedAttribute = "assumed gbps";
/// Set on a host that consists of a single adapter, because the adapter reported no host name.
inline const QString unnamedAttribute = "description";

/// Set on a device whose own neighbour report was imported.
inline const QString reporterAttribute = "reports";
/// The alias of a port that its file does not name.
inline const QString unknownPortName = "?";

/// Returns the attribute of a placeholder host that holds the rail of the port `alias`.
inline QString makeRailAttribute(const QString &alias)
{
    return "rail of " + alias;
}

/// Returns the attribute, on a host that was assigned a model, that holds the imported name of `port`.
inline QString makeReportedNameAttribute(const QString &port)
{
    return "name of " + port;
}

inline bool hasAssumedSpeed(const Cable &cable)
{
    return !cable.part && cable.attributes.contains(assumedSpeedAttribute);
}

} // namespace railyard
