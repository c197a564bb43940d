#include "views/readiness/settings_pages.h"

#include "model/plan/settings.h"
#include "model/rules/fabric/configuration_edits.h"
#include "views/tables/page_pane.h"

#include <QLineEdit>
#include <QPushButton>

namespace railyard {
namespace {

/// One layer of overrides, as a form edits it. A text is empty for no value, and nullopt if the selected items differ.
struct OverrideLayer {
    std::function<std::optional<QString>(Setting)> getOverride;
    std::function<std::optional<int>(Setting)> getInherited;
    std::function<void(Plan &, Setting, std::optional<int>)> setOverride;
};

QString formatOverride(const Settings &settings, Setting setting)
{
    return settings.contains(setting) ? QString::number(settings.at(setting)) : QString();
}

void addOnOffSetting(InspectorPage &page, const SettingSpec &spec, const OverrideLayer &layer)
{
    const auto createChoice = [&](const QString &text, std::optional<int> value) {
        return InspectorPage::Choice{
            text,
            {},
            makeInfallibleOperation([setOverride = layer.setOverride, setting = spec.setting, value](Plan &plan) {
                setOverride(plan, setting, value);
            })};
    };
    const std::optional<QString> overrideValue = layer.getOverride(spec.setting);
    const QString inherited =
        layer.getInherited(spec.setting) == 1 ? Tr::tr("Inherited: on") : Tr::tr("Inherited: off");
    page.addChoice(
        spec.title,
        {createChoice(inherited, std::nullopt), createChoice(Tr::tr("Off"), 0), createChoice(Tr::tr("On"), 1)},
        !overrideValue             ? -1
        : overrideValue->isEmpty() ? 0
                                   : 1 + overrideValue->toInt());
}

void addSettingFields(InspectorPage &page, const OverrideLayer &layer)
{
    std::optional<Protocol> section;
    for (const SettingSpec &spec : getSettingSpecs()) {
        if (std::exchange(section, spec.protocol) != spec.protocol)
            page.addHeading(toDisplayString(spec.protocol));
        if (spec.maxValue == 1) {
            addOnOffSetting(page, spec, layer);
            continue;
        }
        const std::optional<int> inherited = layer.getInherited(spec.setting);
        addMultiValueField(
            page, spec.title, layer.getOverride(spec.setting),
            inherited ? QString::number(*inherited) : spec.unsetLabel,
            [&spec, setOverride = layer.setOverride](Plan &plan, const QString &text) -> Result<void> {
                if (!text.trimmed().isEmpty())
                    return parseIntegerInRange(text, spec.minValue, spec.maxValue).transform([&](int value) {
                        setOverride(plan, spec.setting, value);
                    });
                setOverride(plan, spec.setting, std::nullopt);
                return {};
            });
    }
}

void addPortSettings(InspectorPage &page, PortRef port)
{
    const EffectiveSettings effectiveSettings(page.plan());
    const auto &ports = page.plan().devices()[port.device].configuration.portOverrides;
    const auto portOverrides = ports.find({port.cage, port.port});
    addSettingFields(page, {[&](Setting setting) {
                                return portOverrides == ports.end() ? QString()
                                                                    : formatOverride(portOverrides->second, setting);
                            },
                            [&](Setting setting) { return effectiveSettings.findValue(port.device, setting); },
                            [port](Plan &plan, Setting setting, std::optional<int> value) {
                                overrideSetting(plan, port, setting, value);
                            }});
}

void addDeviceSettings(InspectorPage &page, const std::set<DeviceId> &devices)
{
    const EffectiveSettings effectiveSettings(page.plan());
    const auto getConfiguration = [&](DeviceId id) -> const DeviceConfiguration & {
        return page.plan().devices()[id].configuration;
    };
    addCheckBox(page, Tr::tr("Runs a subnet manager"),
                findCommonValue(devices, [&](DeviceId id) { return getConfiguration(id).runsSubnetManager; }),
                [devices](Plan &plan, bool isChecked) {
                    for (const DeviceId id : devices)
                        plan.modify(id).configuration.runsSubnetManager = isChecked;
                });
    addSettingFields(page, {[&](Setting setting) {
                                return findCommonValue(devices, [&](DeviceId id) {
                                    return formatOverride(getConfiguration(id).overrides, setting);
                                });
                            },
                            [&](Setting setting) { return effectiveSettings.findPlanValue(setting); },
                            [devices](Plan &plan, Setting setting, std::optional<int> value) {
                                for (const DeviceId id : devices)
                                    overrideSetting(plan.modify(id).configuration.overrides, setting, value);
                            }});
    page.addButtons(
        {{Tr::tr("Clear overrides"), Tr::tr("Including port overrides"), makeInfallibleOperation([devices](Plan &plan) {
              for (const DeviceId id : devices) {
                  plan.modify(id).configuration.overrides.clear();
                  plan.modify(id).configuration.portOverrides.clear();
              }
          })}});
}

} // namespace

void fillProfilePage(InspectorPage &page)
{
    const FabricConfiguration &configuration = page.plan().header.configuration;
    const Profile &current = findProfile(configuration);
    std::vector<InspectorPage::Choice> choices;
    for (const Profile &profile : getProfiles())
        choices.push_back({profile.name, profile.source, makeInfallibleOperation([id = profile.id](Plan &plan) {
                               plan.header.configuration.profile = id;
                           })});
    page.addChoice(Tr::tr("Profile"), choices, int(&current - getProfiles().data()));
    page.addText(Tr::tr("Grey values come from the profile: common defaults, not confirmed. Values that you enter "
                        "apply to every switch and NIC."),
                 TextStyle::Muted);
    addSettingFields(page, {[&](Setting setting) { return formatOverride(configuration.overrides, setting); },
                            [&](Setting setting) {
                                return current.settings.contains(setting) ? std::optional(current.settings.at(setting))
                                                                          : std::nullopt;
                            },
                            [](Plan &plan, Setting setting, std::optional<int> value) {
                                overrideSetting(plan.header.configuration.overrides, setting, value);
                            }});
    Selection customisedDevices;
    for (const Device &device : page.plan().devices())
        if (const DeviceConfiguration &deviceConfiguration = device.configuration;
            !deviceConfiguration.overrides.empty() || !deviceConfiguration.portOverrides.empty() ||
            deviceConfiguration.runsSubnetManager)
            customisedDevices.devices.insert(device.id);
    if (!customisedDevices.isEmpty())
        page.addFullWidthRow(createLinkButton(
            Tr::tr("Select %Ln device(s) with overrides", nullptr, int(customisedDevices.devices.size())),
            [&document = page.document(), customisedDevices] { document.revealSelection(customisedDevices); }));
}

void fillOverridesPage(InspectorPage &page, std::optional<PortIndex> port)
{
    const std::set<DeviceId> &devices = page.document().selection().devices;
    if (devices.empty())
        page.addText(Tr::tr("Select devices on the canvas or in a table to override their device or port settings, or "
                            "to run the subnet manager on them."),
                     TextStyle::Muted);
    else if (port)
        addPortSettings(page, {*devices.begin(), port->cage, port->port});
    else
        addDeviceSettings(page, devices);
}

} // namespace railyard
