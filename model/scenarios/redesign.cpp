#include "model/scenarios/redesign.h"

#include "model/generator/blueprint.h"
#include "model/generator/growth.h"
#include "model/generator/pod_options.h"
#include "model/plan/labels.h"
#include "model/plan/removal.h"
#include "model/plan/row_fields.h"
#include "model/scenarios/panel_ratio.h"

#include <QSet>

#include <deque>

namespace railyard {
namespace {

bool isGpuServer(const Device &device)
{
    return device.part->server.gpuCount > 0;
}

/// Maps a draft onto the plan, device by device.
class Redesigner {
public:
    Redesigner(const Analysis &analysis, const Plan &draft, NextIds firstIds)
        : m_analysis(analysis), m_before(analysis.plan()), m_draft(draft), m_plan(m_before)
    {
        m_plan.header.nextIds = firstIds;
    }

    Result<Plan> run(const Catalog &catalog, const PodRequest &request, Blueprint blueprint)
    {
        matchDevices();
        stripFabric();
        for (const Device &drafted : m_draft.devices())
            adoptDevice(drafted);
        remapBlueprintIds(blueprint);
        const Plan site = m_plan;
        return buildBlueprint(m_plan, site, catalog, request, blueprint, HallFullPolicy::AddRows).transform([&] {
            preserveCableLabels(site);
            return std::move(m_plan);
        });
    }

private:
    bool isDesigned(const Device &device) const
    {
        return isGpuServer(device) || !getDesignSlot(device).isEmpty() ||
               (device.part->isSwitch() && m_analysis.fabric().network(device.id) == Network::Compute);
    }

    /// Matches devices by design slot. Servers without a match take the remaining slots, in order.
    void matchDevices()
    {
        QHash<QString, DeviceId> drafted;
        for (const Device &device : m_draft.devices())
            drafted.insert(getDesignSlot(device), device.id);
        std::deque<DeviceId> spareServers;
        for (const Device &device : m_before.devices())
            if (const DeviceId match = drafted.take(getDesignSlot(device)); match != DeviceId{})
                m_planIdByDraftId[match] = device.id;
            else if (isGpuServer(device))
                spareServers.push_back(device.id);
        for (const Device &device : m_draft.devices())
            if (isGpuServer(device) && !m_planIdByDraftId.contains(device.id) && !spareServers.empty()) {
                m_planIdByDraftId[device.id] = spareServers.front();
                spareServers.pop_front();
            }
    }

    /// Removes the generated fabric. Keeps the manually built networks, and the panels that they pass through.
    void stripFabric()
    {
        std::set<DeviceId> keptHosts;
        for (const auto &[drafted, planId] : m_planIdByDraftId)
            if (const Device &old = m_before.devices()[planId];
                old.part->isHost() && isSame(old.part, m_draft.devices()[drafted].part))
                keptHosts.insert(planId);
        const auto isKept = [&](DeviceId id) { return keptHosts.contains(id) || !isDesigned(m_before.devices()[id]); };
        std::set<CableId> keptCables;
        std::set<DeviceId> keptPanels;
        for (const Link &link : m_analysis.links())
            if (isKept(link.a.device) && isKept(link.b.device) &&
                m_analysis.fabric().network(m_before, link) != Network::Compute)
                for (const CableLeg &leg : link.legs) {
                    keptCables.insert(leg.cable);
                    for (const std::optional<Socket> &end : m_before.cables()[leg.cable].ends)
                        keptPanels.insert(end.value_or(Socket()).device);
                }
        std::set<CableId> removedCables;
        for (const Cable &cable : m_before.cables())
            if (!keptCables.contains(cable.id))
                removedCables.insert(cable.id);
        removeCables(m_plan, removedCables);
        for (const Device &device : m_before.devices())
            if (device.part->isPanel() ? !keptPanels.contains(device.id) : !isKept(device.id))
                m_plan.remove(device.id);
    }

    void adoptDevice(Device device)
    {
        DeviceId &planId = m_planIdByDraftId[device.id];
        device.id = planId;
        if (const Device *old = m_before.devices().find(planId)) {
            device.name = old->name;
            device.attributes.insert(old->attributes.begin(), old->attributes.end());
            if (isSame(old->part, device.part)) {
                device.rackPosition = old->rackPosition;
                device.phase = old->phase;
                device.configuration = old->configuration;
            }
        } else {
            while (m_names.contains(device.name.toLower()))
                device.name = m_nameAllocator.allocateName(device.name);
        }
        for (const PluggedEnd &kept : m_plan.getPluggedEnds(planId))
            device.modifySetup(kept.socket.cage) = m_plan.devices()[planId].setup(kept.socket.cage);
        planId == DeviceId{} ? void(planId = m_plan.put(std::move(device)))
                             : m_plan.applyEdit({.devices = {{planId, std::make_shared<Device>(std::move(device))}}});
    }

    void remapBlueprintIds(Blueprint &blueprint)
    {
        const auto remapIds = [&](std::vector<DeviceId> &devices, bool keepsPlaced) {
            for (DeviceId &device : devices)
                device = m_planIdByDraftId[device];
            std::erase_if(devices, [&](DeviceId id) { return !keepsPlaced && m_plan.devices()[id].rackPosition; });
        };
        for (HallContents &hall : blueprint.halls) {
            remapIds(hall.central, false);
            for (RackBlock &block : hall.blocks) {
                remapIds(block.hosts, true);
                remapIds(block.switches, false);
            }
        }
        RequiredLinks &links = blueprint.links;
        for (std::vector<PortPair> *tier : {&links.hostLeaf, &links.leafSpine, &links.spineCore, &links.auxiliary})
            for (PortPair &pair : *tier) {
                pair.a.device = m_planIdByDraftId[pair.a.device];
                pair.b.device = m_planIdByDraftId[pair.b.device];
            }
    }

    /// A cable between the same sockets as before keeps its label.
    void preserveCableLabels(const Plan &site)
    {
        for (const Plan built = m_plan; Cable cable : built.cables()) {
            const std::optional<CableEnd> old = cable.ends[0] ? m_before.findCableEnd(*cable.ends[0]) : std::nullopt;
            if (!old || site.cables().find(cable.id) || m_before.cables()[old->cable].ends != cable.ends)
                continue;
            const Cable &existing = m_before.cables()[old->cable];
            m_plan.remove(std::exchange(cable.id, existing.id));
            const bool isUnchanged = isSame(cable.part, existing.part) && cable.length == existing.length;
            m_plan.applyEdit({.cables = {{existing.id, isUnchanged ? m_before.cables().entry(existing.id)
                                                                   : std::make_shared<Cable>(std::move(cable))}}});
        }
    }

    static QSet<QString> collectDeviceNames(const Plan &plan)
    {
        QSet<QString> names;
        for (const Device &device : plan.devices())
            names << device.name.toLower();
        return names;
    }

    const Analysis &m_analysis;
    const Plan &m_before;
    const Plan &m_draft;
    Plan m_plan;
    std::map<DeviceId, DeviceId> m_planIdByDraftId; ///< Maps the draft's device ids to the plan's.
    const QSet<QString> m_names = collectDeviceNames(m_before);
    NameAllocator m_nameAllocator{m_draft};
};

} // namespace

Result<Options> getDesignOptions(const Analysis &analysis)
{
    const Plan &plan = analysis.plan();
    std::map<QString, int> servers;
    std::map<QString, int> leaves;
    for (const Device &device : plan.devices())
        if (isGpuServer(device))
            ++servers[device.part->id];
        else if (device.part->isSwitch() && analysis.fabric().tier(device.id) == Tier::Leaf &&
                 analysis.fabric().network(device.id) == Network::Compute)
            ++leaves[device.part->id];
    if (servers.size() != 1)
        return makeError(
            servers.empty()
                ? Tr::tr("The plan has no GPU servers of a known model to design a fabric for. Add some, or assign a "
                         "model to its hosts.")
                : Tr::tr("The generator supports one server model, but the plan has %1.").arg(servers.size()));
    Options options = plan.header.generatorOptions;
    const auto [server, count] = *servers.begin();
    if (server.compare(options["server"], Qt::CaseInsensitive) != 0) {
        options["server"] = server;
        options.erase("nic");
    }
    if (count != countGeneratedServers(plan)) {
        options["servers"] = QString::number(count);
        options.erase("final-servers");
    }
    if (!leaves.empty())
        options["switch"] = std::ranges::max_element(leaves, {}, [](const auto &entry) { return entry.second; })->first;
    if (plan.header.generatorOptions.empty())
        options["oversubscription"] =
            toCanonicalString(std::max(1.0, roundToHundredths(analysis.fabric().counts().oversubscription)));
    return options;
}

Options applyOptionChanges(Options options, const Options &changes)
{
    for (const auto &[option, value] : changes)
        value.isEmpty() ? void(options.erase(option)) : void(options[option] = value);
    return options;
}

Result<Plan> redesignPlan(const Analysis &analysis, const Catalog &catalog, const Options &changes, NextIds firstIds)
{
    const Result<PodRequest> request = getDesignOptions(analysis).and_then(
        [&](const Options &designOptions) { return parsePodRequest(applyOptionChanges(designOptions, changes)); });
    if (!request)
        return makeError(request.error());
    const bool followsPanels = !changes.contains("cabling") && countLinksThroughPanels(analysis) > 0;
    PodRequest draftRequest = *request; // The draft only reserves rack space for panels.
    if (followsPanels)
        draftRequest.cabling = PodCabling::Structured;
    Plan draft;
    return draftPod(draft, catalog, draftRequest)
        .and_then([&](const Blueprint &blueprint) {
            return Redesigner(analysis, draft, firstIds).run(catalog, *request, blueprint);
        })
        .and_then([&](Plan result) {
            return (followsPanels ? matchPanelRatio(result, catalog, *request, analysis) : Result<void>())
                .transform([&] { return std::move(result); });
        })
        .transform([&](Plan result) {
            result.header.generatorOptions = toOptionValues(*request);
            return result;
        });
}

} // namespace railyard
