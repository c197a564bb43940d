#include "model/documents/bom.h"

#include "model/catalog/catalog.h"
#include "model/plan/phases.h"

namespace railyard {
namespace {

/// Quantities by definition, length and phase. A null part is a cable whose part is unknown.
class PartCounts {
public:
    struct Entry {
        PartPtr part;
        int quantity = 0;
    };
    std::map<std::tuple<const Part *, Millimetres, BuildPhase>, Entry> entries;

    template <typename Pointer>
    void add(const Pointer &part, BuildPhase phase, int quantity = 1, Millimetres length = {})
    {
        Entry &entry = entries[{part.get(), length, phase}];
        if (entry.quantity == 0)
            entry.part = part;
        entry.quantity += quantity;
    }
};

/// Counts the cables. A trunk counts once for all its strands, in the earliest of their phases.
void countCableParts(const Plan &plan, PartCounts &partCounts)
{
    struct Sheath {
        CablePartPtr part;
        BuildPhase phase;
        int strandCount = 0;
    };
    std::map<std::tuple<CableId, const Part *, Millimetres>, Sheath> trunks;
    for (const Cable &cable : plan.cables()) {
        const BuildPhase phase = getBuildPhase(plan, cable);
        if (!cable.part || cable.part->subunitCount == 1) {
            partCounts.add(cable.part, phase, 1, cable.length);
            continue;
        }
        const std::tuple key(cable.trunk.value_or(cable.id), cable.part.get(), cable.length);
        Sheath &sheath = trunks.try_emplace(key, Sheath{cable.part, phase}).first->second;
        sheath.phase = std::min(sheath.phase, phase);
        ++sheath.strandCount;
    }
    for (const auto &[key, sheath] : trunks)
        partCounts.add(sheath.part, sheath.phase, (sheath.strandCount - 1) / sheath.part->subunitCount + 1,
                       std::get<Millimetres>(key));
}

PartCounts countParts(const Plan &plan)
{
    PartCounts partCounts;
    countCableParts(plan, partCounts);
    // Where every cable is of one phase, so is every module that has a cable.
    std::set<BuildPhase> cablePhases;
    for (const auto &[key, entry] : partCounts.entries)
        cablePhases.insert(std::get<BuildPhase>(key));
    for (const Device &device : plan.devices()) {
        partCounts.add(device.part, device.phase);
        if (const ServerSpec &server = device.part->server; server.fittedAdapter && server.gpuCount > 0)
            partCounts.add(server.fittedAdapter, device.phase, server.gpuCount);
        const bool isSinglePhase = cablePhases.empty() || *cablePhases.rbegin() <= device.phase;
        for (int cage = 0; cage < std::ssize(device.setups); ++cage)
            if (const CageSetup &setup = device.setups[cage]; setup.module)
                partCounts.add(setup.module, isSinglePhase && !setup.modulePhase
                                                 ? device.phase
                                                 : getBuildPhase(plan, CageRef{device.id, cage}));
    }
    return partCounts;
}

BomLine makeBomLine(const Plan &plan, const PartPtr &part, Millimetres length)
{
    if (!part)
        return {.length = length, .description = Tr::tr("Cable, with any modules"), .basis = PriceBasis::NotKnown};
    const UnitPrice price = getUnitPrice(plan, *part, length);
    BomLine line{.kind = part->kind,
                 .number = price.basis == PriceBasis::NotKnown ? QString() : getOrderNumber(*part, length),
                 .orderedAs = price.basis == PriceBasis::NotKnown ? QString() : selectOrderNumber(plan, *part, length),
                 .length = length,
                 .description = part->name,
                 .unitPrice = price.amount,
                 .basis = price.basis,
                 .part = part};
    if (price.basis >= PriceBasis::Server)
        return line;
    line.wattsEstimated = part->isEstimated("watts");
    if (const CablePartPtr family = asCable(part)) {
        line.wattsEstimated = !family->isFibre() && family->isEstimated("ends");
        for (const Plug &plug : family->plugs)
            line.unitWatts += plug.watts;
    } else if (const ModulePartPtr module = asModule(part)) {
        line.unitWatts = module->plug.watts;
    } else {
        line.unitWatts = asDevice(part)->watts;
    }
    return line;
}

/// Converts switch counts to chassis counts. A multi-switch chassis is bought whole, in the first phase that needs one
/// of its switches.
void convertToChassisCounts(BomLine &line)
{
    const DevicePartPtr device = asDevice(line.part);
    if (!device || device->switchesPerBox == 1)
        return;
    const int perBox = device->switchesPerBox;
    line.description = Tr::tr("Box of %1: %2").arg(QString::number(perBox), line.description);
    line.unitWatts = line.unitWatts * perBox;
    int switchCount = 0;
    int chassisCount = 0;
    for (auto &[phase, count] : line.byPhase) {
        switchCount += count;
        count = (switchCount + perBox - 1) / perBox - chassisCount;
        chassisCount += count;
    }
}

void computeQuantities(BomLine &line, const Pricing &pricing, const std::set<BuildPhase> &phases)
{
    std::erase_if(line.byPhase, [&](const auto &entry) {
        return entry.second == 0 || (!phases.empty() && !phases.contains(entry.first));
    });
    if (const auto installed = line.byPhase.extract(BuildPhase::Installed))
        line.installedCount = installed.mapped();
    for (const auto &[phase, count] : line.byPhase)
        line.quantity += count;
    constexpr double roundingSlack = 1e-9;
    if (const auto percent = pricing.sparePercent.find(line.kind); percent != pricing.sparePercent.end())
        line.spareCount = int(std::ceil(line.quantity * percent->second / 100 - roundingSlack));
    line.quantity += line.spareCount;
}

void addToTotals(Bom &bom, const BomLine &line)
{
    bom.add(line, line.quantity);
    for (const auto &[phase, count] : line.byPhase)
        bom.byPhase[phase].add(line, count);
    if (line.spareCount > 0)
        (bom.spares ? *bom.spares : bom.spares.emplace()).add(line, line.spareCount);
    bom.watts += line.watts();
    bom.hasEstimatedWatts |= line.wattsEstimated;
    bom.unknownItemCount += line.basis == PriceBasis::NotKnown ? line.inUseCount() : 0;
    bom.installedItemCount += line.installedCount;
}

/// Lines with equal keys are one line, though their definitions were read separately.
auto makeOrderingKey(const BomLine &line)
{
    const QString family = line.kind == PartKind::Cable && line.part ? line.part->id : line.number;
    return std::tuple(line.kind, family, line.length, line.number, line.description, line.unitPrice, line.unitWatts,
                      line.basis, line.wattsEstimated);
}

QString appendCaveats(const QString &total, const QStringList &caveats)
{
    return caveats.isEmpty() ? total : Tr::tr("%1 (%2)").arg(total, caveats.join("; "));
}

QString formatCostWithCaveats(const CostSummary &costSummary, const QString &total)
{
    if (costSummary.unpricedItemCount > 0 && costSummary.cost == Money())
        return Tr::tr("not known");
    QStringList caveats;
    if (costSummary.hasPlaceholderPrices)
        caveats << Tr::tr("placeholder prices");
    if (costSummary.unpricedItemCount > 0)
        caveats << Tr::tr("%n item(s) not priced", nullptr, costSummary.unpricedItemCount);
    return appendCaveats(total, caveats);
}

} // namespace

bool BomLine::includes(const Device &device) const
{
    const auto isLinePart = [&](const auto &candidate) { return part && candidate && candidate->id == part->id; };
    return isLinePart(device.part) || isLinePart(device.part->server.fittedAdapter) ||
           (kind == PartKind::Module && std::ranges::any_of(device.setups, isLinePart, &CageSetup::module));
}

bool BomLine::includes(const Cable &cable) const
{
    return kind == PartKind::Cable && cable.length == length &&
           (part && cable.part ? part->id == cable.part->id : !part && !cable.part);
}

void CostSummary::add(const BomLine &line, int quantity)
{
    cost += line.unitPrice * quantity;
    hasPlaceholderPrices |= quantity > 0 && line.basis == PriceBasis::Placeholder;
    unpricedItemCount += line.basis == PriceBasis::Missing || line.basis == PriceBasis::NotKnown ? quantity : 0;
}

Bom buildBom(const Plan &plan, const std::set<BuildPhase> &phases)
{
    std::map<decltype(makeOrderingKey({})), BomLine> merged;
    for (const auto &[key, entry] : countParts(plan).entries) {
        const BomLine line = makeBomLine(plan, entry.part, std::get<Millimetres>(key));
        merged.try_emplace(makeOrderingKey(line), line).first->second.byPhase[std::get<BuildPhase>(key)] +=
            entry.quantity;
    }
    Bom bom;
    bom.currency = getCurrency(plan);
    for (auto &[key, line] : merged) {
        convertToChassisCounts(line);
        computeQuantities(line, plan.header.documents->pricing, phases);
        if (line.inUseCount() == 0)
            continue;
        addToTotals(bom, line);
        bom.lines.push_back(std::move(line));
    }
    return bom;
}

QString formatCost(const Bom &bom)
{
    if (bom.byPhase.empty() && bom.installedItemCount > 0)
        return Tr::tr("nothing to buy");
    return formatCostWithCaveats(bom, toDisplayString(bom.cost, bom.currency));
}

QString formatExactCost(const CostSummary &costSummary, const QString &currency)
{
    return formatCostWithCaveats(costSummary, formatExactMoney(costSummary.cost, currency));
}

QString formatPower(const Bom &bom)
{
    if (bom.unknownItemCount > 0 && bom.watts == Watts())
        return Tr::tr("not known");
    QStringList caveats;
    if (bom.hasEstimatedWatts)
        caveats << Tr::tr("partly estimated");
    if (bom.unknownItemCount > 0)
        caveats << Tr::tr("%n item(s) not known", nullptr, bom.unknownItemCount);
    return appendCaveats(toDisplayString(bom.watts), caveats);
}

} // namespace railyard
