#include "model/import/extension.h"

#include "model/cabling/cable_ports.h"
#include "model/cabling/structured_cabling.h"
#include "model/layout/arrange.h"
#include "model/physical/breakouts.h"
#include "model/physical/plug_compatibility.h"
#include "model/plan/cage_view.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"
#include "model/plan/port_names.h"

namespace railyard {
namespace {

struct Uplink {
    PortRef host;
    PortRef leaf;
    const Link *link = nullptr;
};

/// The leaf for each port of the model server, in the same order.
using LeafGroup = std::vector<DeviceId>;

/// The change that using a port requires of its switch, from least to most disruptive.
enum class DisruptionLevel : std::uint8_t { None, SharedCage, NewMode, Reboot };

class FabricExtender {
public:
    FabricExtender(const Analysis &analysis, const Catalog &catalog, DeviceId server)
        : m_analysis(analysis), m_before(analysis.plan()), m_catalog(catalog),
          m_modelServer(m_before.devices()[server]),
          m_result{m_before, BuildPhase(int(findLastPhase(m_before)) + int(hasPlannedWork()))}, m_plan(m_result.plan),
          m_nameAllocator(m_before)
    {
        for (const Link &link : analysis.links()) {
            m_usedPorts.insert({link.a, link.b});
            if (const std::optional<PortRef> host = findHostEnd(m_before, link))
                m_uplinks[host->device].push_back({*host, getOtherEnd(link, *host), &link});
        }
        for (auto &[host, uplinks] : m_uplinks)
            std::ranges::sort(uplinks, {}, &Uplink::host);
    }

    Result<ExtensionResult> addServers(int count)
    {
        if (!m_modelServer.part->isHost() || !m_uplinks.contains(m_modelServer.id))
            return makeError(Tr::tr("%1 is not a server with links to switches.").arg(m_modelServer.name));
        if (hasRailFinding(m_modelServer.id))
            return makeError(
                Tr::tr("%1 is cabled differently from its peers. Select a server with no rail alignment problem.")
                    .arg(m_modelServer.name));
        if (int(m_result.phase) > maxPhase)
            return makeError(Tr::tr("The plan already has the maximum number of phases."));
        const std::vector<LeafGroup> groups = listLeafGroups();
        int addedCount = 0;
        for (const DisruptionLevel allowed :
             {DisruptionLevel::None, DisruptionLevel::SharedCage, DisruptionLevel::NewMode, DisruptionLevel::Reboot})
            for (const LeafGroup &group : groups)
                while (addedCount < count && addServer(group, allowed))
                    ++addedCount;
        if (addedCount < count)
            return makeError(Tr::tr("The leaves on these rails have free ports for %Ln more server(s). Additional "
                                    "servers require new leaves.",
                                    nullptr, addedCount));
        return finish(count);
    }

private:
    bool hasPlannedWork() const
    {
        return !m_before.header.phaseNames.isEmpty() ||
               std::ranges::any_of(m_before.devices(),
                                   [](const Device &device) { return device.phase != BuildPhase::Installed; }) ||
               std::ranges::any_of(m_before.cables(),
                                   [](const Cable &cable) { return cable.phase != BuildPhase::Installed; });
    }

    bool hasRailFinding(DeviceId host) const
    {
        return std::ranges::any_of(m_analysis.findings(), [&](const Finding &finding) {
            return finding.rule == Rule::Rail && finding.cages[0].device == host;
        });
    }

    std::vector<LeafGroup> listLeafGroups() const
    {
        const auto listHostPortKeys = [&](DeviceId host) {
            QStringList keys;
            for (const Uplink &uplink : m_uplinks.at(host))
                keys << normalizePortName(formatPortName(m_before.devices()[host], uplink.host.cage, uplink.host.port));
            return keys;
        };
        std::vector<LeafGroup> groups;
        std::set<LeafGroup> seen;
        const QStringList expectedKeys = listHostPortKeys(m_modelServer.id);
        const auto addGroupOfHost = [&](DeviceId host) {
            LeafGroup group;
            for (const Uplink &uplink : m_uplinks.at(host))
                group.push_back(uplink.leaf.device);
            if (!seen.contains(group) && listHostPortKeys(host) == expectedKeys && !hasRailFinding(host)) {
                seen.insert(group);
                groups.push_back(group);
            }
        };
        addGroupOfHost(m_modelServer.id);
        for (const auto &[host, uplinks] : m_uplinks)
            addGroupOfHost(host);
        return groups;
    }

    /// Returns the mode in which the cage `ref` could serve a link like `modelUplink`, and the disruption that using it
    /// causes.
    std::optional<std::pair<Mode, DisruptionLevel>> findUsableMode(const Plan &plan, CageRef ref,
                                                                   const Uplink &modelUplink) const
    {
        const Device &leaf = plan.devices()[ref.device];
        if (!leaf.part->isKnown())
            return std::pair(leaf.mode(ref.cage), DisruptionLevel::None);
        const Device &modelLeaf = m_before.devices()[modelUplink.leaf.device];
        const CageType &type = *leaf.part->cages[ref.cage].type;
        const Mode &currentMode = leaf.mode(ref.cage);
        const bool isModelLeafKnown = modelLeaf.part->isKnown();
        const Speed requiredSpeed = isModelLeafKnown
                                        ? modelLeaf.mode(modelUplink.leaf.cage).ports[modelUplink.leaf.port].speed
                                        : modelUplink.link->speed;
        const auto supportsSpeed = [&](const Mode &mode) {
            return isModelLeafKnown ? mode.ports[0].speed == requiredSpeed
                                    : mode.ports[0].speed.total() >= requiredSpeed.total();
        };
        const std::span<const PluggedEnd> plugged = m_before.getPluggedEnds(ref);
        if (supportsSpeed(currentMode) && std::ranges::all_of(plugged, [&](const PluggedEnd &pluggedEnd) {
                return !m_before.cables()[pluggedEnd.end.cable].part;
            }))
            return std::pair(currentMode, plugged.empty() ? DisruptionLevel::None : DisruptionLevel::SharedCage);
        if (supportsSpeed(currentMode) && leaf.setup(ref.cage).module &&
            leaf.setup(ref.cage).module->connectorCount == currentMode.portCount())
            return std::pair(currentMode, DisruptionLevel::None);
        const auto option = std::ranges::find_if(type.modes, [&](const ModeOption &modeOption) {
            return !modeOption.oddCagesOnly && supportsSpeed(modeOption.mode);
        });
        if (!plugged.empty() || m_claimedCages.contains(ref) || option == type.modes.end())
            return std::nullopt;
        return std::pair(option->mode, option->needsSplitProfile && !needsSplitProfile(leaf)
                                           ? DisruptionLevel::Reboot
                                           : DisruptionLevel::NewMode);
    }

    /// Claims the lowest usable port of `leaf`; hosts use a leaf's ports from its first upward.
    std::optional<PortRef> claimPort(Plan &plan, DeviceId leaf, const Uplink &modelUplink, DisruptionLevel allowed,
                                     std::set<PortRef> &claimedPorts) const
    {
        for (int cage = 0; cage < plan.devices()[leaf].part->slotCount(); ++cage) {
            const auto usableMode = findUsableMode(plan, {leaf, cage}, modelUplink);
            for (int port = 0; usableMode && usableMode->second <= allowed && port < usableMode->first.portCount();
                 ++port) {
                const PortRef ref{leaf, cage, port};
                if (m_usedPorts.contains(ref) || claimedPorts.contains(ref) || plan.findCableEnd({leaf, cage, port}))
                    continue;
                if (usableMode->first != plan.devices()[leaf].mode(cage))
                    setMode(plan, ref.cageRef(), usableMode->first);
                claimedPorts.insert(ref);
                return ref;
            }
        }
        return std::nullopt;
    }

    Device cloneModelServer()
    {
        Device device = m_modelServer;
        device.id = {};
        device.name = m_nameAllocator.allocateName(m_modelServer.name);
        device.phase = m_result.phase;
        device.rackPosition.reset();
        device.position = findFreePositionNear(m_plan, m_modelServer.position);
        device.configuration.runsSubnetManager = false;
        std::erase_if(device.attributes, [](const auto &attribute) {
            return attribute.first != modelAttribute && !attribute.first.startsWith(makeRailAttribute({})) &&
                   !attribute.first.startsWith(makeReportedNameAttribute({}));
        });
        for (CageSetup &setup : device.setups)
            setup.setModule(nullptr);
        return device;
    }

    bool addServer(const LeafGroup &group, DisruptionLevel allowed)
    {
        const std::vector<Uplink> &uplinks = m_uplinks.at(m_modelServer.id);
        Plan trial = m_plan;
        std::set<PortRef> claimedPorts;
        std::vector<PortRef> ports;
        for (std::size_t index = 0; index < uplinks.size(); ++index) {
            const std::optional<PortRef> port = claimPort(trial, group[index], uplinks[index], allowed, claimedPorts);
            if (!port)
                return false;
            ports.push_back(*port);
        }
        m_plan = std::move(trial);
        const DeviceId id = m_plan.put(cloneModelServer());
        // Parts can be selected only if every cage is of a known model and holds no cable without a part.
        const bool canChooseParts =
            m_modelServer.part->isKnown() && std::ranges::all_of(ports, [&](PortRef port) {
                return m_plan.devices()[port.device].part->isKnown() &&
                       std::ranges::all_of(m_plan.getPluggedEnds(port.cageRef()), [&](const PluggedEnd &plugged) {
                           return bool(m_plan.cables()[plugged.end.cable].part);
                       });
            });
        for (std::size_t index = 0; index < uplinks.size(); ++index) {
            const PortRef host{id, uplinks[index].host.cage, uplinks[index].host.port};
            m_usedPorts.insert(ports[index]);
            m_claimedCages.insert(ports[index].cageRef());
            m_leafPorts.insert(ports[index]);
            if (canChooseParts && uplinks[index].link->legs.size() > 1)
                m_throughPanels.insert(host.cageRef());
            canChooseParts ? m_pairs.push_back({host, ports[index]})
                           : addUncheckedCable(host, ports[index], *uplinks[index].link);
        }
        return true;
    }

    void addUncheckedCable(PortRef host, PortRef leaf, const Link &modelLink)
    {
        Cable cable{.ends = {Socket{host.device, host.cage, host.port}, Socket{leaf.device, leaf.cage, leaf.port}},
                    .reportedSpeed = modelLink.speed,
                    .phase = m_result.phase};
        if (hasAssumedSpeed(m_before.cables()[modelLink.legs[0].cable]))
            cable.attributes[assumedSpeedAttribute] = toCanonicalString(toGbps(modelLink.speed.total()));
        m_plan.put(std::move(cable));
        ++m_uncheckedCount;
    }

    Result<void> routeLikeModelServer()
    {
        const auto firstPanel = DeviceId(m_plan.header.nextIds.device);
        std::set<CableId> cables;
        for (const CageRef cage : m_throughPanels)
            for (const PluggedEnd &plugged : m_plan.getPluggedEnds(cage))
                cables.insert(plugged.end.cable);
        return routeThroughPanels(m_plan, m_catalog, cables).transform([&](int) {
            for (const Plan routed = m_plan; const Device &device : routed.devices())
                if (device.id >= firstPanel)
                    m_plan.modify(device.id).phase = m_result.phase;
        });
    }

    Result<ExtensionResult> finish(int count)
    {
        const Result<std::vector<CableId>> cables = cablePorts(m_plan, m_catalog, m_pairs);
        if (!cables)
            return makeError(cables.error());
        setPhase(m_plan, {}, {cables->begin(), cables->end()}, m_result.phase);
        if (const Result<void> routed = routeLikeModelServer(); !routed)
            return makeError(routed.error());
        setPhaseName(m_plan, m_result.phase, Tr::tr("%Ln more server(s)", nullptr, count));
        std::set<DeviceId> leaves;
        for (const PortRef port : m_leafPorts) {
            m_result.portsToVerify << formatEndpoint(m_plan, port);
            if (const Device &leaf = m_plan.devices()[port.device]; leaves.insert(leaf.id).second &&
                                                                    needsSplitProfile(leaf) &&
                                                                    !needsSplitProfile(m_before.devices()[leaf.id]))
                m_result.switchesToReboot << leaf.name;
        }
        m_result.notes << Tr::tr("The new servers are not racked, so their cables are assumed to be %1 long. Rack them "
                                 "to have the lengths checked.")
                              .arg(toDisplayString(m_plan.header.settings.defaultRoute));
        if (m_uncheckedCount > 0)
            m_result.notes << Tr::tr("%Ln cable(s) have no part assigned, because the device model or the installed "
                                     "transceiver at one end is unknown.",
                                     nullptr, m_uncheckedCount);
        const double oldRatio = m_analysis.fabric().counts().oversubscription;
        if (const double newRatio = Analysis(m_plan, m_analysis).fabric().counts().oversubscription;
            roundToHundredths(newRatio) > roundToHundredths(std::max(1.0, oldRatio)))
            m_result.notes << Tr::tr(
                                  "No uplinks are added, so the worst leaf oversubscription rises from %1:1 to %2:1.")
                                  .arg(toDisplayString(oldRatio, 2), toDisplayString(newRatio, 2));
        return std::move(m_result);
    }

    const Analysis &m_analysis;
    const Plan &m_before;
    const Catalog &m_catalog;
    const Device &m_modelServer;
    ExtensionResult m_result;
    Plan &m_plan;
    NameAllocator m_nameAllocator;
    std::map<DeviceId, std::vector<Uplink>> m_uplinks;
    std::set<PortRef> m_usedPorts;
    std::set<CageRef> m_claimedCages;
    std::set<CageRef> m_throughPanels; ///< Cages of the new servers whose links run through panels.
    std::set<PortRef> m_leafPorts;
    std::vector<PortPair> m_pairs;
    int m_uncheckedCount = 0;
};

} // namespace

Result<ExtensionResult> addServersLike(const Analysis &analysis, const Catalog &catalog, DeviceId server, int count)
{
    for (const Finding &finding : analysis.findings())
        if (finding.rule == Rule::Rail && finding.isOpen() &&
            std::ranges::contains(finding.cages, server, &CageRef::device))
            return makeError(
                Tr::tr("%1 has a port on another rail's leaf, and the new servers would repeat that. Choose "
                       "another server, or fix this one first.")
                    .arg(analysis.plan().devices()[server].name));
    return FabricExtender(analysis, catalog, server).addServers(count);
}

} // namespace railyard
