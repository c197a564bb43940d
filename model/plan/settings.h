#pragma once

#include "model/plan/plan.h"

namespace railyard {

struct SettingSpec {
    Setting setting;
    Protocol protocol;
    int minValue;
    int maxValue;
    QString title;
    QString unsetLabel; ///< Describes what applies if no profile or override gives a value.
};
const std::vector<SettingSpec> &getSettingSpecs();

struct Profile {
    QString id;
    QString name;
    QString source;
    Settings settings;
};
const std::vector<Profile> &getProfiles();
const Profile &findProfile(const FabricConfiguration &configuration);

/// Throws ParseError.
Settings readSettings(const Yaml &map);

/// The effective settings: a port's override, else its device's, else the plan's, else the profile's.
class EffectiveSettings {
public:
    explicit EffectiveSettings(const Plan &plan);

    std::optional<int> findPlanValue(Setting setting) const { return m_planValues[std::size_t(setting)]; }
    std::optional<int> findValue(DeviceId device, Setting setting) const;
    std::optional<int> findValue(PortRef port, Setting setting) const;
    /// Returns the value of a `setting` that every profile defines.
    int getValue(PortRef port, Setting setting) const { return findValue(port, setting).value_or(0); }
    /// Whether every port has the plan's settings.
    bool isUniform() const { return m_isUniform; }

private:
    const Plan &m_plan;
    std::vector<std::optional<int>> m_planValues;
    bool m_isUniform;
};

inline Bytes kilobytes(int count)
{
    return {std::int64_t(count) * 1000};
}

/// Returns the buffer of an InfiniBand port: the plan's value, or else the one that the simulator assumes, as no vendor
/// publishes it.
Bytes getCreditBuffer(const Plan &plan);
/// Returns the bytes that a port sends at `rate` during one round trip over `length` of cable.
Bytes computeRoundTripBytes(Mbps rate, Millimetres length);
/// Returns the bytes that may still arrive at a port after it has sent a pause, with full-size packets.
Bytes computeHeadroom(Mbps rate, Millimetres length, int mtu);
/// Estimates how far one queue can grow into the `shared` buffer before the switch pauses its sender.
Bytes estimatePauseThreshold(Bytes shared);

} // namespace railyard
