#include "sim/network/plan_settings.h"

#include "model/rules/fabric/topics.h"

namespace railyard::sim {
namespace {

std::optional<Bytes> kilobytesToBytes(std::optional<int> count, int divisor = 1)
{
    // A zero-size buffer would block all traffic, whereas real hardware still holds one cell.
    return count ? std::optional(Bytes{std::max<std::int64_t>(64, kilobytes(*count).value / divisor)}) : std::nullopt;
}

} // namespace

PlanSettingsReader::PlanSettingsReader(const Plan &plan)
    : m_plan(plan), m_effective(plan),
      m_fabric{
          Bytes{topics::computeRdmaMtu(m_effective.findPlanValue(Setting::Mtu).value_or(0))},
          m_effective.findPlanValue(Setting::Pfc) != 0,
          kilobytesToBytes(m_effective.findPlanValue(Setting::EcnMin)),
          kilobytesToBytes(m_effective.findPlanValue(Setting::EcnMax)),
          kilobytesToBytes(m_effective.findPlanValue(Setting::Xoff)),
          kilobytesToBytes(m_effective.findPlanValue(Setting::CreditBuffer),
                           m_effective.findPlanValue(Setting::VirtualLanes).value_or(1)),
          std::min(m_effective.findPlanValue(Setting::LanesInUse), m_effective.findPlanValue(Setting::VirtualLanes))
              .value_or(1)}
{
}

std::optional<Bytes> PlanSettingsReader::findSizeOverride(PortRef port, Setting setting) const
{
    return isOverridden(port, setting) ? kilobytesToBytes(m_effective.findValue(port, setting)) : std::nullopt;
}

void PlanSettingsReader::readMtu(PortRef port, LinkSettings &settings) const
{
    const int mtu = m_effective.getValue(port, Setting::Mtu);
    if (m_plan.devices()[port.device].part->isSwitch()) {
        if (const Bytes forwardedPayload{mtu - topics::roceBytesWithinMtu}; forwardedPayload < m_fabric.payload)
            settings.maxPayload = std::min(forwardedPayload, settings.maxPayload.value_or(forwardedPayload));
    } else if (const Bytes advertisedPayload{topics::computeRdmaMtu(mtu)}; advertisedPayload < m_fabric.payload) {
        settings.hostPayload = advertisedPayload;
    }
}

void PlanSettingsReader::readQos(const Link &link, PortRef port, LinkSettings &settings) const
{
    const std::optional<int> headroom = m_effective.findValue(port, Setting::Headroom);
    const bool lacksHeadroom = headroom && m_plan.devices()[port.device].part->isSwitch() &&
                               kilobytes(*headroom) < computeHeadroom(link.speed.total(), link.length,
                                                                      m_effective.getValue(port, Setting::Mtu));
    settings.lacksPfc |= lacksHeadroom || isOverridden(port, Setting::Priority) || isOverridden(port, Setting::Dscp) ||
                         (m_fabric.hasPfc && isOverridden(port, Setting::Pfc));
    settings.lacksEcn |= isOverridden(port, Setting::Dscp) || isOverridden(port, Setting::Queue);
}

SettingsId PlanSettingsReader::internSettings(const Link &link, PortRef sender)
{
    if (m_effective.isUniform() && !m_effective.findPlanValue(Setting::Headroom))
        return {};
    const PortRef receiver = getOtherEnd(link, sender);
    LinkSettings settings{.ecnMin = findSizeOverride(sender, Setting::EcnMin),
                          .ecnMax = findSizeOverride(sender, Setting::EcnMax),
                          .xoffThreshold = findSizeOverride(receiver, Setting::Xoff)};
    const int laneCount = std::min(m_effective.getValue(sender, Setting::VirtualLanes),
                                   m_effective.getValue(receiver, Setting::VirtualLanes));
    if (const auto buffer = kilobytesToBytes(m_effective.findValue(receiver, Setting::CreditBuffer), laneCount);
        buffer != m_fabric.laneBuffer)
        settings.laneBuffer = buffer;
    for (const PortRef port : {sender, receiver}) {
        readMtu(port, settings);
        readQos(link, port, settings);
    }
    return m_ids.try_emplace(settings, SettingsId(m_ids.size())).first->second;
}

void PlanSettingsReader::moveTo(Cluster &cluster)
{
    cluster.settings = m_fabric;
    cluster.linkSettings.resize(m_ids.size());
    for (const auto &[settings, id] : m_ids)
        cluster.linkSettings[id] = settings;
}

} // namespace railyard::sim
