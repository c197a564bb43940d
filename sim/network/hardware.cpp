#include "sim/network/transport.h"

namespace railyard::sim {
namespace {

QString findFirstUnlisted(const std::set<QString> &parts, const std::optional<QStringList> &allowed)
{
    for (const QString &part : parts)
        if (allowed && !allowed->contains(part, Qt::CaseInsensitive))
            return part;
    return {};
}

} // namespace

std::optional<Note> findUnsupportedReason(const Transport &transport, const HardwareInventory &hardware)
{
    const HardwareRequirements &requirements = transport.requirements;
    for (const Protocol protocol : hardware.protocols)
        if (requirements.protocol && protocol != requirements.protocol)
            return Note{NoteKind::OtherProtocol, {protocol, TransportName{transport.name}}};
    for (const QString &part : {findFirstUnlisted(hardware.switches, requirements.switches),
                                findFirstUnlisted(hardware.adapters, requirements.adapters)})
        if (!part.isEmpty())
            return Note{NoteKind::PartLacksTransport, {part, TransportName{transport.name}}};
    if (hardware.unknownSwitchLaneRate && requirements.switches &&
        !(requirements.laneRate && hardware.unknownSwitchLaneRate >= requirements.laneRate))
        return Note{NoteKind::UnknownSwitchModels, {TransportName{transport.name}}};
    return {};
}

Transport applyPlanSettings(Transport transport, const Cluster &cluster)
{
    if (!cluster.settings || !transport.requirements.protocol)
        return transport;
    const FabricSettings &plan = *cluster.settings;
    QStringList appliedSettings;
    const auto applyPlanSetting = [&](const QString &key, Bytes &setting, std::optional<Bytes> value) {
        if (value && !transport.explicitKeys.contains(key)) {
            setting = *value;
            appliedSettings << key + '=' + (transport.values[key] = QString::number(value->value));
        }
    };
    if (transport.requirements.protocol == Protocol::InfiniBand) {
        applyPlanSetting("credit-buffer-bytes", transport.creditBuffer, plan.laneBuffer);
        if (plan.activeLaneCount > 1 && !transport.explicitKeys.contains("virtual-lanes"))
            appliedSettings << "virtual-lanes=" + (transport.values["virtual-lanes"] =
                                                       toCanonicalString(transport.laneCount = plan.activeLaneCount));
    } else {
        applyPlanSetting("mtu", transport.mtu, plan.payload);
        applyPlanSetting("queue-limit-bytes", transport.queueLimit, plan.xoffThreshold);
        if (transport.congestionControl == CongestionControl::Dcqcn) {
            applyPlanSetting("ecn-min-bytes", transport.ecnProfile.kMin, plan.ecnMin);
            applyPlanSetting("ecn-max-bytes", transport.ecnProfile.kMax, plan.ecnMax);
        }
        if (!plan.hasPfc && transport.flowControl == FlowControl::Pfc)
            transport.planNotes << Note{NoteKind::PfcEnabledByTransport, {transport.name}};
    }
    if (!appliedSettings.isEmpty())
        transport.planNotes << Note{NoteKind::PlanSettingsApplied, {appliedSettings.join(", ")}};
    return transport;
}

const Transport &selectBestPreset(Protocol protocol, const Cluster &cluster)
{
    if (protocol == Protocol::Ethernet && cluster.settings && !cluster.settings->hasPfc)
        return *std::ranges::find(presets(), "roce-lossy", &Transport::name);
    const HardwareInventory &hardware = cluster.hardware;
    // Every Ethernet switch has ECMP. If the plan has none, compare with the features of a current model.
    const QString defaultName = protocol == Protocol::InfiniBand        ? "ib-adaptive"
                                : hardware.protocols.contains(protocol) ? "roce-ecmp"
                                                                        : "roce-dlb";
    const Transport *best = &*std::ranges::find(presets(), defaultName, &Transport::name);
    for (const Transport &preset : presets())
        if (hardware.protocols.contains(protocol) && preset.requirements.protocol == protocol && !preset.hasSharp &&
            preset.flowControl != FlowControl::None && !findUnsupportedReason(preset, hardware))
            best = &preset;
    return *best;
}

const Transport &selectDefaultPreset(const Cluster &cluster)
{
    const std::set<Protocol> &protocols = cluster.hardware.protocols;
    return protocols.empty() ? presets().front() : selectBestPreset(*protocols.begin(), cluster);
}

} // namespace railyard::sim
