#pragma once

#include "model/physical/link.h"
#include "model/plan/settings.h"
#include "sim/network/cluster.h"

namespace railyard::sim {

/// Converts a plan's port settings to link settings. The plan must outlive the reader.
class PlanSettingsReader {
public:
    explicit PlanSettingsReader(const Plan &plan);

    /// Returns the id of the settings for the direction of `link` that leaves `sender`.
    SettingsId internSettings(const Link &link, PortRef sender);
    void moveTo(Cluster &cluster);

private:
    bool isOverridden(PortRef port, Setting setting) const
    {
        return m_effective.findValue(port, setting) != m_effective.findPlanValue(setting);
    }
    std::optional<Bytes> findSizeOverride(PortRef port, Setting setting) const;
    void readMtu(PortRef port, LinkSettings &settings) const;
    void readQos(const Link &link, PortRef port, LinkSettings &settings) const;

    const Plan &m_plan;
    EffectiveSettings m_effective;
    FabricSettings m_fabric;
    std::map<LinkSettings, SettingsId> m_ids{{{}, {}}};
};

} // namespace railyard::sim
