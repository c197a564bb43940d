#include "model/cabling/chain.h"

#include "model/cabling/cable_ports.h"
#include "model/cabling/mode_choice.h"
#include "model/physical/plug_compatibility.h"

#include <QRegularExpression>

namespace railyard {
namespace {

constexpr int maxChainParts = 64;

struct ChainEnd {
    CageRef cage;
    std::vector<Mode> modes;
};

Result<int> findCageByName(const DevicePart &part, const QString &name)
{
    const auto isFabric = [](const Cage &cage) { return cage.type->network == Network::Compute; };
    const auto hasName = [&](const Cage &cage) {
        const auto equalsName = [&](const QString &text) { return text.compare(name, Qt::CaseInsensitive) == 0; };
        const Mode &defaultMode = cage.type->modes[0].mode;
        return equalsName(cage.label) || equalsName(cage.formatPortName(defaultMode, 0)) ||
               equalsName(QString::number(cage.number));
    };
    const auto found =
        name.isEmpty() ? std::ranges::find_if(part.cages, isFabric) : std::ranges::find_if(part.cages, hasName);
    if (found == part.cages.end() && !name.isEmpty())
        return makeError(Tr::tr("%1 has no cage \"%2\". Its cages are %3 to %4.")
                             .arg(part.id, name, part.cages.front().label, part.cages.back().label));
    return found == part.cages.end() ? 0 : int(found - part.cages.begin());
}

/// Returns the modes that `name` selects: "4x200" is every mode of the cage with such ports; "4x200/2" also gives the
/// lanes per port. A mode that the cage lacks is a finding, not a usage error, so it is synthesised here.
Result<std::vector<Mode>> findModesByName(const CageType &type, const QString &name)
{
    if (const std::optional<Mode> exact = Mode::parse(name); exact && exact->ports.back().endLane() <= type.lanes)
        return std::vector{*exact};
    static const QRegularExpression shortPattern(R"(^(\d{1,2})x(\d+(?:\.\d+)?)?G?$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = shortPattern.match(name);
    const int portCount = match.captured(1).toInt();
    std::vector<Mode> modes;
    for (const ModeOption &option : type.modes)
        if (name.isEmpty() ||
            (option.mode.portCount() == portCount &&
             (!match.hasCaptured(2) || option.mode.ports[0].speed.total() == gbps(match.captured(2).toDouble()))))
            modes.push_back(option.mode);
    if (modes.empty() && portCount >= 1 && portCount <= type.lanes)
        if (const auto synthesized =
                Mode::parse(QString("%1x%2/%3").arg(portCount).arg(match.captured(2)).arg(type.lanes / portCount)))
            modes.push_back(*synthesized);
    if (modes.empty())
        return makeError(Tr::tr("\"%1\" is not a valid mode for a cage with %2 lanes. Use the form 2x400, or 2x400/4 "
                                "to include the lanes per port.")
                             .arg(name, toDisplayString(type.lanes)));
    return modes;
}

Result<ChainEnd> addEnd(Plan &plan, const Catalog &catalog, const QString &token, const QString &name,
                        std::optional<Protocol> protocol)
{
    const QString deviceAndCage = token.section('@', 0, 0);
    const DevicePartPtr part = catalog.device(deviceAndCage.section(':', 0, 0));
    if (!part || part->isPanel())
        return makeError(
            Tr::tr("\"%1\" is not a switch, server or NIC. A link must start and end with one of these.").arg(token));
    return findCageByName(*part, deviceAndCage.section(':', 1)).and_then([&](int cage) {
        const CageType &type = *part->cages[cage].type;
        return findModesByName(type, token.section('@', 1)).transform([&](const std::vector<Mode> &modes) {
            const CageRef ref{plan.put(Device{.name = name.arg(part->id), .part = part}), cage};
            if (!type.protocols.getSoleProtocol())
                plan.modify(ref).protocol = protocol;
            return ChainEnd{ref, modes};
        });
    });
}

/// Adds the parts from left to right, and returns the cables.
Result<std::vector<CableId>> addParts(Plan &plan, std::span<const OrderItem> items, CageRef first, CageRef last)
{
    for (const bool atStart : {true, false})
        if (const ModulePartPtr module =
                items.empty() ? nullptr : asModule((atStart ? items.front() : items.back()).part)) {
            plan.modify(atStart ? first : last).setModule(module);
            items = atStart ? items.subspan(1) : items.first(items.size() - 1);
        }
    std::vector<CableId> cables;
    Socket from{first.device, first.cage};
    for (std::size_t index = 0; index < items.size(); index += 2) {
        const CablePartPtr family = asCable(items[index].part);
        const DevicePartPtr panel = index + 2 < items.size() ? asDevice(items[index + 1].part) : nullptr;
        if (!family || (index + 1 < items.size() && !(panel && panel->isPanel())))
            return makeError(Tr::tr("%1 is not valid in that position. A transceiver must be next to an end, and a "
                                    "fibre adapter such as key-opposed between two cables.")
                                 .arg(items[family ? index + 1 : index].part->id));
        Socket to{last.device, last.cage};
        int exitSide = 1;
        if (panel) {
            to = {plan.put(Device{.name = Tr::tr("fibre adapter %1").arg(index / 2 + 1), .part = panel}), 0, 0};
            // A cassette is entered on whichever side takes the plug.
            const std::vector<Connector> &receptacles = panel->panelUnit.receptacles;
            if (!receptacles.empty() && family->isFibre() && receptacles[0].ferrule != family->connectors[1].ferrule)
                std::swap(to.connector, exitSide);
            else if (!receptacles.empty())
                exitSide = panel->panelUnit.wiring.findPeer({0, 0}).value_or(Contact{1}).end;
        }
        Cable cable{.part = family,
                    .length = items[index].length,
                    .ends = {items[index].isReversed ? to : from, items[index].isReversed ? from : to}};
        cable.ends.resize(std::size_t(family->endCount()));
        cables.push_back(plan.put(std::move(cable)));
        from = {to.device, 0, exitSide};
    }
    if (cables.empty())
        return makeError(Tr::tr("Specify at least one cable between the ends."));
    return cables;
}

/// Returns a sort key, lowest best. A wrong mode weighs more than other faults, so that a mode is reported only when no
/// other mode works.
auto scoreChain(const Plan &plan, CageRef a, CageRef b)
{
    const LocalReport report = inspectReachableCages(plan, {a, b});
    int weight = 0;
    for (const Finding &finding : report.findings)
        weight += finding.severity == Severity::Error ? (finding.rule == Rule::BreakoutMode ? 5 : 4)
                                                      : int(finding.severity == Severity::Warning);
    const Mbps first = report.links.empty() || !report.links[0].up ? Mbps{} : report.links[0].speed.total();
    return std::tuple(weight, -first.value, -report.computeBandwidth().value);
}

/// Returns a copy of `plan` for each orientation of the cables whose direction the tokens do not specify.
std::vector<Plan> enumerateOrientations(const Plan &plan, const std::vector<CableId> &cables)
{
    std::vector<Plan> plans{plan};
    for (const CableId id : cables) {
        Cable cable = plan.cables()[id];
        if ((cable.part->isFibre() && !cable.part->isSplitter()) || plans.size() > 8)
            continue;
        std::swap(cable.ends[0], cable.ends[1]);
        for (Plan reversedPlan : std::vector(plans)) {
            reversedPlan.put(cable);
            plans.push_back(std::move(reversedPlan));
        }
    }
    return plans;
}

} // namespace

Result<Analysis> analyseChain(const Catalog &catalog, const QStringList &tokens, std::optional<Protocol> protocol)
{
    if (tokens.size() < 3 || tokens.size() > maxChainParts + 2)
        return makeError(Tr::tr("A link consists of two ends with 1 to %1 parts between them.").arg(maxChainParts));
    Plan plan;
    const Result<ChainEnd> a = addEnd(plan, catalog, tokens.front(), Tr::tr("%1 (A)"), protocol);
    const Result<ChainEnd> b = addEnd(plan, catalog, tokens.back(), Tr::tr("%1 (B)"), protocol);
    if (!a || !b)
        return makeError(a ? b.error() : a.error());
    std::vector<OrderItem> items;
    for (const QString &token : tokens.mid(1, tokens.size() - 2)) {
        const Result<OrderItem> item = catalog.findItem(token);
        if (!item)
            return makeError(item.error());
        items.push_back(*item);
    }
    const Result<std::vector<CableId>> cables = addParts(plan, items, a->cage, b->cage);
    if (!cables)
        return makeError(cables.error());

    std::optional<decltype(scoreChain(plan, {}, {}))> bestRank;
    for (Plan trial : enumerateOrientations(plan, *cables))
        for (const Mode &near : a->modes)
            for (const Mode &far : b->modes) {
                setMode(trial, a->cage, near);
                setMode(trial, b->cage, far);
                if (const auto rank = scoreChain(trial, a->cage, b->cage); !bestRank || rank < *bestRank) {
                    bestRank = rank;
                    plan = trial;
                }
            }
    return Analysis(std::move(plan));
}

} // namespace railyard
