#include "model/export/addressing.h"
#include "model/export/export_names.h"
#include "model/export/writers.h"
#include "model/physical/breakouts.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"
#include "model/plan/settings.h"

namespace railyard {
namespace {

/// Quotes `text`, marking it !unsafe where Ansible would evaluate its braces as a template.
QString quoteForAnsible(const QString &text)
{
    static const QRegularExpression jinja(R"(\{[{%#])");
    return (text.contains(jinja) ? "!unsafe " : "") + quoteForJson(text);
}

class InventoryWriter {
public:
    InventoryWriter(const FilteredPlan &filtered, Addressing addressing, QStringList &notes)
        : m_analysis(*filtered.analysis()), m_plan(filtered.plan()), m_settings(m_plan),
          m_addressing(std::move(addressing)), m_names(m_plan, R"([\[\]:{}\x00-\x1f])", maxNameLength, notes)
    {
        for (const Link *link : filtered.listLinks())
            for (const PortRef &port : {link->a, link->b})
                m_linksByDevice[port.device][port] = link;
    }

    QByteArray serialize() const
    {
        std::map<QString, QString> groups;
        for (const auto &[id, links] : m_linksByDevice) {
            const Device &device = m_plan.devices()[id];
            const QString group = device.part->isHost() ? "servers"
                                                        : networkNames(m_analysis.fabric().network(id)) + '_' +
                                                              tierNames(m_analysis.fabric().tier(id));
            groups[group] += "        " + quoteForJson(m_names[id]) + ":\n" + formatVariables(device, links);
        }
        QString inventory = "all:\n  children:" + QString(groups.empty() ? " {}\n" : "\n");
        for (const auto &[group, hosts] : groups)
            inventory += "    " + group + ":\n      hosts:\n" + hosts;
        return inventory.toUtf8();
    }

private:
    static constexpr int maxNameLength = 255;

    QString formatVariables(const Device &device, const std::map<PortRef, const Link *> &links) const
    {
        QStringList lines{"device_name: " + quoteForAnsible(device.name), "model: " + quoteForAnsible(device.part->id)};
        if (m_addressing.asNumbers.contains(device.id))
            lines << "bgp_as: " + QString::number(m_addressing.asNumbers.at(device.id))
                  << "loopback: " + quoteForJson(m_addressing.loopbacks.at(device.id) + "/32");
        if (needsSplitProfile(device))
            lines << "split_ready_profile: true";
        const std::vector<CageSetupGroup> runs = groupCageSetups(m_plan, device);
        lines << (runs.empty() ? "breakouts: []" : "breakouts:");
        for (const CageSetupGroup &run : runs)
            for (const int cage : run.cages)
                lines << QString("  - {cage: %1, mode: %2, ports: %3, fec: %4, as_shipped: %5}")
                             .arg(quoteForAnsible(device.part->cages[cage].label), quoteForJson(run.mode.toString()),
                                  QString::number(run.mode.portCount()), quoteForJson(fecNames(run.fec)),
                                  run.isDefault ? "true" : "false");
        lines << "ports:";
        for (const auto &[port, link] : links)
            lines << "  - {" + formatPortSettings(port, *link).join(", ") + '}';
        const QString indent(10, ' ');
        return indent + lines.join('\n' + indent) + '\n';
    }

    QStringList formatPortSettings(PortRef port, const Link &link) const
    {
        const PortRef far = getOtherEnd(link, port);
        const auto formatName = [&](PortRef namedPort) {
            return quoteForAnsible(formatPortName(m_plan.devices()[namedPort.device], namedPort.cage, namedPort.port));
        };
        QStringList pairs{"name: " + formatName(port), "peer: " + quoteForAnsible(m_plan.devices()[far.device].name),
                          "peer_port: " + formatName(far), "protocol: " + protocolNames(link.protocol)};
        if (!hasAssumedSpeed(m_plan.cables()[link.legs[0].cable]))
            pairs << "gbps: " + toCanonicalString(toGbps(link.speed.total()));
        if (link.checked)
            pairs << "lanes: " + QString::number(link.speed.lanes);
        if (m_analysis.fabric().network(m_plan, link) == Network::Management)
            return pairs;
        for (const SettingSpec &spec : getSettingSpecs())
            if (const std::optional<int> value = m_settings.findValue(port, spec.setting);
                value && spec.protocol == link.protocol)
                pairs << settingNames(spec.setting).replace('-', '_') + ": " + QString::number(*value);
        if (m_addressing.ports.contains(port))
            pairs << "address: " + quoteForJson(m_addressing.ports.at(port) + "/31")
                  << "peer_address: " + quoteForJson(m_addressing.ports.at(far));
        if (m_addressing.asNumbers.contains(port.device) && m_addressing.asNumbers.contains(far.device))
            pairs << "peer_as: " + QString::number(m_addressing.asNumbers.at(far.device));
        return pairs;
    }

    const Analysis &m_analysis;
    const Plan &m_plan;
    EffectiveSettings m_settings;
    Addressing m_addressing;
    ExportNameMap m_names;
    std::map<DeviceId, std::map<PortRef, const Link *>> m_linksByDevice;
};

} // namespace

Result<QByteArray> writePortSettingsYaml(const FilteredPlan &filtered, const AddressPools &pools, QStringList &notes)
{
    return assignAddresses(*filtered.analysis(), pools).transform([&](Addressing addressing) {
        const Profile &profile = findProfile(filtered.plan().header.configuration);
        const QString source =
            Tr::tr("MTU and QoS start from the profile \"%1\". Its source: %2.").arg(profile.name, profile.source);
        if (!addressing.ports.empty())
            notes << source;
        return ("# " + source + '\n').toUtf8() + InventoryWriter(filtered, std::move(addressing), notes).serialize();
    });
}

} // namespace railyard
