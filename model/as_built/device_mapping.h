#pragma once

#include "model/analysis/analysis.h"

#include <QHash>

namespace railyard {

/// Maps each device and port of a built fabric to its counterpart in a plan. Name matching ignores case, domain and
/// spelling variants.
class DeviceMapping {
public:
    DeviceMapping(const Analysis &planned, const Analysis &built);

    std::optional<DeviceId> findDevice(DeviceId built) const;
    /// Returns the planned ports for `built`: none if the plan lacks the port, several if an imported plan uses one
    /// name twice.
    QList<PortRef> findPorts(PortRef built) const
    {
        return m_ports.contains(built) ? m_ports.at(built) : QList<PortRef>();
    }
    /// Returns false if the plan and the built fabric name this device's ports by unrelated schemes, as with a MAC
    /// address.
    bool isComparable(PortRef built) const;

    QStringList notes;

private:
    void matchByName();
    void matchPorts(const Device &built, const std::vector<DeviceId> &planned);
    bool matchSwitchesByNeighbours();
    void inferHostPortNames();
    void reportUnplannedDevices();
    /// Returns the far end of the planned link on the port that `built` maps to.
    std::optional<PortRef> findPlannedPeer(PortRef built) const;

    const Plan &m_planned;
    const Analysis &m_built;
    std::map<PortRef, PortRef> m_plannedPeers;
    std::map<DeviceId, DeviceId> m_devices;
    std::map<PortRef, QList<PortRef>> m_ports;
    std::set<DeviceId> m_comparable;
};

/// Returns whether `link` connects two chips of one chassis switch, and so has no cable.
bool isInsideChassis(const Plan &plan, const Link &link);

} // namespace railyard
