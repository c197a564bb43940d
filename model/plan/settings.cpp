#include "model/plan/settings.h"

#include "model/core/invariant_locale.h"
#include "model/formats/file_io.h"

#include <QFile>

namespace railyard {
namespace {

struct SettingsData {
    std::vector<Profile> profiles;
    double cableMetresPerSecond = 0;
    Seconds pipeline;
    std::vector<std::pair<Mbps, Bytes>> peerResponse;
    double dynamicThreshold = 0;
};

SettingsData readSettingsData(const Yaml &document)
{
    constexpr std::int64_t quantumBytes = 64;
    SettingsData data{.cableMetresPerSecond = document.at("cable-metres-per-second").toNumber(1, 3e8),
                      .pipeline = {document.at("pipeline-ns").toNumber(0, 1e6) * 1e-9},
                      .dynamicThreshold = document.at("dynamic-threshold").toNumber(0, 100)};
    for (const Yaml &entry : document.listAt("profiles"))
        data.profiles.push_back({entry.at("id").text(), entry.at("name").text(), entry.at("source").text(),
                                 readSettings(entry.at("settings"))});
    for (const Yaml &entry : document.listAt("peer-response"))
        data.peerResponse.emplace_back(gbps(entry.at("gbps").toNumber(0, 1e6)),
                                       Bytes{entry.at("quanta").toInteger(0, 65535) * quantumBytes});
    return data;
}

const SettingsData &getSettingsData()
{
    static const SettingsData data = [] {
        QFile file(":/readiness/settings.yaml");
        file.open(QIODevice::ReadOnly);
        return readSettingsData(Yaml::parse(file.readAll()));
    }();
    return data;
}

std::vector<SettingSpec> buildSettingSpecs()
{
    constexpr int maxKilobytes = 10'000'000;
    constexpr Protocol ethernet = Protocol::Ethernet;
    constexpr Protocol infiniBand = Protocol::InfiniBand;
    return {{Setting::Mtu, ethernet, 576, 16'000, Tr::tr("MTU (bytes)")},
            {Setting::Pfc, ethernet, 0, 1, Tr::tr("PFC")},
            {Setting::Priority, ethernet, 0, 7, Tr::tr("Priority")},
            {Setting::Dscp, ethernet, 0, 63, Tr::tr("DSCP")},
            {Setting::Queue, ethernet, 0, 7, Tr::tr("Queue")},
            {Setting::EcnMin, ethernet, 0, maxKilobytes, Tr::tr("ECN Kmin (kB)")},
            {Setting::EcnMax, ethernet, 0, maxKilobytes, Tr::tr("ECN Kmax (kB)")},
            {Setting::Xoff, ethernet, 0, maxKilobytes, Tr::tr("PFC XOFF (kB)"), Tr::tr("Dynamic")},
            {Setting::Headroom, ethernet, 0, maxKilobytes, Tr::tr("Headroom (kB)"), Tr::tr("From cable length")},
            {Setting::VirtualLanes, infiniBand, 1, 15, Tr::tr("Virtual lanes")},
            {Setting::LanesInUse, infiniBand, 1, 15, Tr::tr("VLs in use")},
            {Setting::Lmc, infiniBand, 0, 7, Tr::tr("LMC")},
            {Setting::CreditBuffer, infiniBand, 1, maxKilobytes, Tr::tr("Port buffer (kB)"), Tr::tr("Unknown")}};
}

} // namespace

const EnumNames<Setting> settingNames{{Setting::Mtu, "mtu"},
                                      {Setting::Pfc, "pfc"},
                                      {Setting::Priority, "priority"},
                                      {Setting::Dscp, "dscp"},
                                      {Setting::Queue, "queue"},
                                      {Setting::EcnMin, "ecn-min-kb"},
                                      {Setting::EcnMax, "ecn-max-kb"},
                                      {Setting::Xoff, "xoff-kb"},
                                      {Setting::Headroom, "headroom-kb"},
                                      {Setting::VirtualLanes, "virtual-lanes"},
                                      {Setting::LanesInUse, "lanes-in-use"},
                                      {Setting::Lmc, "lmc"},
                                      {Setting::CreditBuffer, "credit-buffer-kb"}};

const std::vector<SettingSpec> &getSettingSpecs()
{
    // One table for each locale, since the first one built would otherwise serve both.
    if (ScopedInvariantLocale::isActive()) {
        static const std::vector<SettingSpec> invariantSpecs = buildSettingSpecs();
        return invariantSpecs;
    }
    static const std::vector<SettingSpec> localizedSpecs = buildSettingSpecs();
    return localizedSpecs;
}

const std::vector<Profile> &getProfiles()
{
    return getSettingsData().profiles;
}

const Profile &findProfile(const FabricConfiguration &configuration)
{
    const auto found = std::ranges::find(getProfiles(), configuration.profile, &Profile::id);
    return found == getProfiles().end() ? getProfiles().front() : *found;
}

Settings readSettings(const Yaml &map)
{
    Settings settings;
    for (const QString &key : map.keys()) {
        const std::optional<Setting> setting = settingNames.find(key);
        if (!setting)
            map.throwParseError(
                Tr::tr("Unknown setting \"%1\". Valid settings: %2.").arg(key, settingNames.joinNames()));
        const SettingSpec &spec = *std::ranges::find(getSettingSpecs(), *setting, &SettingSpec::setting);
        settings[*setting] = map.at(key).toInteger(spec.minValue, spec.maxValue);
    }
    return settings;
}

EffectiveSettings::EffectiveSettings(const Plan &plan)
    : m_plan(plan), m_planValues(getSettingSpecs().size()),
      m_isUniform(std::ranges::all_of(plan.devices(), [](const Device &device) {
          return device.configuration.overrides.empty() && device.configuration.portOverrides.empty();
      }))
{
    const FabricConfiguration &configuration = plan.header.configuration;
    for (const Settings *layer : {&findProfile(configuration).settings, &configuration.overrides})
        for (const auto &[setting, value] : *layer)
            m_planValues[std::size_t(setting)] = value;
}

std::optional<int> EffectiveSettings::findValue(DeviceId device, Setting setting) const
{
    const Settings &deviceOverrides = m_plan.devices()[device].configuration.overrides;
    const auto found = deviceOverrides.find(setting);
    return found == deviceOverrides.end() ? findPlanValue(setting) : found->second;
}

std::optional<int> EffectiveSettings::findValue(PortRef port, Setting setting) const
{
    if (m_isUniform)
        return findPlanValue(setting);
    const auto &ports = m_plan.devices()[port.device].configuration.portOverrides;
    const auto portEntry = ports.find({port.cage, port.port});
    return portEntry != ports.end() && portEntry->second.contains(setting) ? portEntry->second.at(setting)
                                                                           : findValue(port.device, setting);
}

Bytes getCreditBuffer(const Plan &plan)
{
    static const Bytes assumed{
        Yaml::parse(readFile(":/transports/ideal.yaml").value()).at("credit-buffer-bytes").toInteger(1, 1 << 30)};
    const std::optional<int> configured = EffectiveSettings(plan).findPlanValue(Setting::CreditBuffer);
    return configured ? kilobytes(*configured) : assumed;
}

Bytes computeRoundTripBytes(Mbps rate, Millimetres length)
{
    return {std::llround(2 * toMetres(length) / getSettingsData().cableMetresPerSecond * toBytesPerSecond(rate))};
}

Bytes computeHeadroom(Mbps rate, Millimetres length, int mtu)
{
    const SettingsData &data = getSettingsData();
    const auto response = std::find_if(data.peerResponse.begin(), data.peerResponse.end() - 1,
                                       [&](const auto &entry) { return entry.first >= rate; });
    // One packet delays the pause, and the peer finishes the one that it has begun.
    return Bytes{mtu} * 2 + computeRoundTripBytes(rate, length) + response->second +
           Bytes{std::llround(data.pipeline.value * toBytesPerSecond(rate))};
}

Bytes estimatePauseThreshold(Bytes shared)
{
    const double alpha = getSettingsData().dynamicThreshold;
    return {std::llround(double(shared.value) * alpha / (1 + alpha))};
}

} // namespace railyard
