#include "model/plan_file/plan_configuration.h"

#include "model/plan/settings.h"

namespace railyard::format {
namespace {

void putSettings(Yaml &entry, const Settings &settings)
{
    Yaml map = Yaml::makeMap();
    for (const auto &[setting, value] : settings)
        map.set(settingNames(setting), QString::number(value));
    if (!settings.empty())
        entry.set("settings", std::move(map));
}

void putUnlessEmpty(Yaml &entry, const QString &key, Yaml list)
{
    if (!list.list().empty())
        entry.set(key, std::move(list));
}

Settings readSettingsEntry(const Yaml &entry)
{
    const Yaml *map = entry.find("settings");
    return map ? readSettings(*map) : Settings();
}

} // namespace

Yaml encodeConfiguration(const FabricConfiguration &configuration)
{
    Yaml entry = Yaml::makeMap();
    if (!configuration.profile.isEmpty())
        entry.set("profile", configuration.profile);
    putSettings(entry, configuration.overrides);
    Yaml tenants = Yaml::makeList();
    for (const Tenant &tenant : configuration.tenants) {
        Yaml row = Yaml::makeMap();
        row.set("name", tenant.name);
        row.set("pkey", QString::number(tenant.partitionKey));
        row.set("vni", QString::number(tenant.vni));
        tenants.append(std::move(row));
    }
    putUnlessEmpty(entry, "tenants", std::move(tenants));
    return entry;
}

Yaml encodeConfiguration(const DeviceConfiguration &configuration)
{
    Yaml entry = Yaml::makeMap();
    putSettings(entry, configuration.overrides);
    Yaml ports = Yaml::makeList();
    for (const auto &[port, settings] : configuration.portOverrides) {
        Yaml row = Yaml::makeMap();
        row.set("cage", QString::number(port.cage + 1));
        row.set("port", QString::number(port.port + 1));
        putSettings(row, settings);
        ports.append(std::move(row));
    }
    putUnlessEmpty(entry, "ports", std::move(ports));
    if (configuration.runsSubnetManager)
        entry.set("subnet-manager", "true");
    Yaml tenants = Yaml::makeList();
    for (const QString &name : configuration.tenants)
        tenants.append(name);
    putUnlessEmpty(entry, "tenants", std::move(tenants));
    return entry;
}

FabricConfiguration readFabricConfiguration(const Yaml &entry)
{
    entry.checkAllowedKeys({"profile", "settings", "tenants"});
    FabricConfiguration configuration{entry.textOr("profile"), readSettingsEntry(entry)};
    if (!configuration.profile.isEmpty() && findProfile(configuration).id != configuration.profile)
        entry.throwParseError(Tr::tr("There is no profile \"%1\".").arg(configuration.profile));
    std::set<QString> names;
    for (const Yaml &row : entry.listAt("tenants")) {
        row.checkAllowedKeys({"name", "pkey", "vni"});
        if (!names.insert(row.at("name").text()).second)
            row.throwParseError(Tr::tr("The tenant \"%1\" appears twice.").arg(row.at("name").text()));
        configuration.tenants.push_back({row.at("name").text(), row.at("pkey").toInteger(1, Tenant::defaultPartition),
                                         row.at("vni").toInteger(1, Tenant::maxVni)});
    }
    return configuration;
}

DeviceConfiguration readDeviceConfiguration(const Yaml &entry)
{
    entry.checkAllowedKeys({"settings", "ports", "subnet-manager", "tenants"});
    DeviceConfiguration configuration{.overrides = readSettingsEntry(entry),
                                      .runsSubnetManager = entry.boolAt("subnet-manager")};
    for (const Yaml &row : entry.listAt("ports")) {
        row.checkAllowedKeys({"cage", "port", "settings"});
        const PortIndex port{row.at("cage").toInteger(1, maxId) - 1, row.at("port").toInteger(1, maxId) - 1};
        if (Settings settings = readSettingsEntry(row);
            settings.empty() || !configuration.portOverrides.emplace(port, std::move(settings)).second)
            row.throwParseError(Tr::tr("Each port must appear once, with at least one setting."));
    }
    for (const Yaml &name : entry.listAt("tenants"))
        configuration.tenants.insert(name.text());
    return configuration;
}

} // namespace railyard::format
