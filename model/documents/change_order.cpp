#include "model/documents/change_order.h"

#include "model/documents/bom_sheet.h"
#include "model/documents/cable_records.h"
#include "model/physical/breakouts.h"
#include "model/plan/labels.h"

#include <ranges>

namespace railyard {
namespace {

using Action = ChangeOrder::Action;
using Steps = std::vector<ChangeOrder::Step>;

QString formatCableRun(const CableRecord &leg)
{
    return Tr::tr("%1 to %2").arg(leg.ends[0].formatLocation(), leg.ends[1].formatLocation());
}

void compareLeg(const CableRecord &oldLeg, const CableRecord &newLeg, Steps &steps)
{
    const QString part = formatPartNumber(*newLeg.cable);
    if (part != formatPartNumber(*oldLeg.cable))
        return steps.push_back({Action::Replace, PartKind::Cable, newLeg.label(),
                                formatPartNumber(*oldLeg.cable) + ", " + formatCableRun(oldLeg), formatCableRun(newLeg),
                                part});
    for (const int end : {0, 1}) {
        const CableEndRecord &from = oldLeg.ends[end];
        const CableEndRecord &to = newLeg.ends[end];
        if (from.socket != to.socket || from.rackPosition != to.rackPosition)
            steps.push_back(
                {Action::Move, PartKind::Cable, newLeg.label(), from.formatLocation(), to.formatLocation(), part});
        else if (from.formatLocation() != to.formatLocation())
            steps.push_back(
                {Action::Relabel, PartKind::Cable, newLeg.label(), from.formatLocation(), to.formatLocation(), part});
    }
}

void compareCables(const CableLegIndex &before, const CableLegIndex &after, Steps &steps)
{
    for (const CableLeg leg : before.allLegs())
        if (!std::ranges::binary_search(after.allLegs(), leg)) {
            const CableRecord oldLeg = before.buildRecord(leg);
            steps.push_back({Action::Remove,
                             PartKind::Cable,
                             oldLeg.label(),
                             formatCableRun(oldLeg),
                             {},
                             formatPartNumber(*oldLeg.cable)});
        }
    for (const CableLeg leg : after.allLegs()) {
        const CableRecord newLeg = after.buildRecord(leg);
        if (std::ranges::binary_search(before.allLegs(), leg))
            compareLeg(before.buildRecord(leg), newLeg, steps);
        else
            steps.push_back({Action::Add,
                             PartKind::Cable,
                             newLeg.label(),
                             {},
                             formatCableRun(newLeg),
                             formatPartNumber(*newLeg.cable)});
    }
}

QString formatFecSetting(Fec fec)
{
    return "FEC " + fecNames(fec);
}

/// Cages with the same change make one step.
void compareCages(const Device *oldDevice, const Device &newDevice, Steps &steps)
{
    std::map<std::tuple<Action, QString, QString>, std::vector<int>> changes;
    for (int cage = 0; cage < std::ssize(newDevice.part->cages); ++cage) {
        const ModulePartPtr oldModule = oldDevice ? oldDevice->setup(cage).module : nullptr;
        const ModulePartPtr &newModule = newDevice.setup(cage).module;
        const QString from = oldModule ? oldModule->id : QString();
        const QString to = newModule ? newModule->id : QString();
        if (from != to)
            changes[{!oldModule  ? Action::Add
                     : newModule ? Action::Replace
                                 : Action::Remove,
                     from, to}]
                .push_back(cage);
        const Mode &oldMode = oldDevice ? oldDevice->mode(cage) : newDevice.part->cages[cage].type->modes[0].mode;
        if (oldMode != newDevice.mode(cage))
            changes[{Action::Set, toDisplayString(oldMode), toDisplayString(newDevice.mode(cage))}].push_back(cage);
        if (const Fec oldFec = oldDevice ? oldDevice->setup(cage).fec : CageSetup().fec;
            oldFec != newDevice.setup(cage).fec)
            changes[{Action::Set, formatFecSetting(oldFec), formatFecSetting(newDevice.setup(cage).fec)}].push_back(
                cage);
    }
    for (const auto &[change, cages] : changes) {
        const auto &[action, from, to] = change;
        steps.push_back({action, action == Action::Set ? newDevice.part->kind : PartKind::Module,
                         Tr::tr("%1, cages %2").arg(newDevice.name, formatCageRanges(newDevice, cages)), from, to,
                         action == Action::Set ? QString()
                         : to.isEmpty()        ? from
                                               : to});
    }
    if (needsSplitProfile(newDevice) && !(oldDevice && needsSplitProfile(*oldDevice)))
        steps.push_back({Action::Set,
                         newDevice.part->kind,
                         newDevice.name,
                         {},
                         Tr::tr("split-ready profile, which takes a reboot")});
}

void compareDevices(const Plan &before, const Plan &after, Steps &steps)
{
    for (const Device &oldDevice : before.devices())
        if (!after.devices().find(oldDevice.id))
            steps.push_back({Action::Remove,
                             oldDevice.part->kind,
                             oldDevice.name,
                             formatRackPosition(before, oldDevice),
                             {},
                             oldDevice.part->id});
    for (const Device &newDevice : after.devices()) {
        const Device *oldDevice = before.devices().find(newDevice.id);
        const auto addStep = [&](Action action, const QString &from, const QString &to) {
            steps.push_back({action, newDevice.part->kind, newDevice.name, from, to, newDevice.part->id});
        };
        if (!oldDevice)
            addStep(Action::Add, {}, formatRackPosition(after, newDevice));
        else if (oldDevice->part->id != newDevice.part->id)
            addStep(Action::Replace, oldDevice->part->id + ' ' + formatRackPosition(before, *oldDevice),
                    formatRackPosition(after, newDevice));
        else if (oldDevice->rackPosition != newDevice.rackPosition)
            addStep(Action::Move, formatRackPosition(before, *oldDevice), formatRackPosition(after, newDevice));
        if (oldDevice && oldDevice->name != newDevice.name)
            addStep(Action::Relabel, oldDevice->name, newDevice.name);
        const bool hasSameCages = oldDevice && oldDevice->part->id == newDevice.part->id &&
                                  oldDevice->part->slotCount() == newDevice.part->slotCount();
        compareCages(hasSameCages ? oldDevice : nullptr, newDevice, steps);
    }
}

std::vector<ChangeOrder::Purchase> computePurchases(const Plan &before, const Plan &after)
{
    std::map<std::tuple<PartKind, QString, Millimetres>, ChangeOrder::Purchase> byPart;
    for (const auto &[plan, sign] : {std::pair{&before, -1}, {&after, 1}})
        for (const BomLine &line : buildBom(*plan).lines) {
            ChangeOrder::Purchase &purchase = byPart[{line.kind, line.number, line.length}];
            purchase = {line, purchase.quantity + sign * line.inUseCount()};
        }
    std::vector<ChangeOrder::Purchase> purchases;
    for (const auto &[part, purchase] : byPart)
        if (purchase.quantity != 0)
            purchases.push_back(purchase);
    std::ranges::stable_partition(purchases, [](const ChangeOrder::Purchase &entry) { return entry.quantity > 0; });
    return purchases;
}

QString formatPurchaseAction(const ChangeOrder::Purchase &purchase)
{
    return purchase.quantity > 0 ? Tr::tr("Buy") : Tr::tr("Left over");
}

/// Appends the quantity, cost and notes cells.
void appendPurchaseCells(std::vector<Cell> &cells, const ChangeOrder::Purchase &purchase)
{
    const bool isPriced = purchase.quantity > 0 && purchase.line.basis <= PriceBasis::Placeholder;
    cells.insert(cells.end(), {double(std::abs(purchase.quantity)),
                               isPriced ? roundToHundredths(purchase.line.unitPrice.value * purchase.quantity) : Cell(),
                               purchase.quantity > 0 ? formatBomNotes(purchase.line) : Cell()});
}

} // namespace

ChangeOrder::ChangeOrder(const AnalysisPtr &before, const AnalysisPtr &after)
    : purchases(computePurchases(before->plan(), after->plan())), currency(getCurrency(after->plan()))
{
    compareDevices(before->plan(), after->plan(), steps);
    compareCables(CableLegIndex(FilteredPlan(before)), CableLegIndex(FilteredPlan(after)), steps);
    // Removal starts with cables, and installation with devices.
    std::ranges::stable_sort(steps, {}, [](const Step &step) {
        return std::pair(step.action, step.action == Action::Remove ? -int(step.kind) : int(step.kind));
    });
    for (const Purchase &purchase : purchases)
        costSummary.add(purchase.line, std::max(0, purchase.quantity));
}

StoredSheet ChangeOrder::buildStepSheet() const
{
    StoredSheet sheet({{"action", Tr::tr("Action")},
                       {"kind", Tr::tr("Kind")},
                       {"item", Tr::tr("Item")},
                       {"was", Tr::tr("Before")},
                       {"becomes", Tr::tr("After")},
                       {"part", Tr::tr("Part")}});
    for (const Step &step : steps)
        sheet.addRow({toDisplayString(step.action), toDisplayString(step.kind), step.item, step.oldValue, step.newValue,
                      step.part});
    return sheet;
}

StoredSheet ChangeOrder::buildPartSheet() const
{
    StoredSheet sheet({{"action", Tr::tr("Action")},
                       {"kind", Tr::tr("Kind")},
                       {"item", Tr::tr("Description")},
                       {"part", Tr::tr("Part")},
                       {"quantity", Tr::tr("Quantity"), true},
                       {"cost_" + currency.toLower(), Tr::tr("Cost (%1)").arg(currency), true, 2},
                       {"notes", Tr::tr("Notes")}});
    for (const Purchase &purchase : purchases) {
        std::vector<Cell> cells{formatPurchaseAction(purchase), toDisplayString(purchase.line.kind),
                                purchase.line.description, purchase.line.orderedAs};
        appendPurchaseCells(cells, purchase);
        sheet.addRow(std::move(cells));
    }
    return sheet;
}

StoredSheet ChangeOrder::buildCombinedSheet() const
{
    // Scripts match the released values of the "kind" column, which differ from the terms in the PDF.
    const std::map<PartKind, QString> releasedKindNames{{PartKind::Adapter, Tr::tr("Adapter")},
                                                        {PartKind::Module, Tr::tr("Module")},
                                                        {PartKind::Panel, Tr::tr("Panel")}};
    std::vector<PartKind> kinds(std::from_range, steps | std::views::transform(&Step::kind));
    kinds.append_range(purchases | std::views::transform([](const Purchase &purchase) { return purchase.line.kind; }));
    const std::array sheets{buildStepSheet(), buildPartSheet()};
    std::vector<Column> columns = sheets[0].columns();
    for (const Column &column : sheets[1].columns())
        if (!std::ranges::contains(columns, column.key, &Column::key))
            columns.push_back(column);
    StoredSheet combined(columns);
    for (const StoredSheet &sheet : sheets)
        for (int row = 0; row < sheet.rowCount(); ++row) {
            const std::vector<Cell> sourceCells = sheet.row(row);
            std::vector<Cell> cells(columns.size());
            for (std::size_t column = 0; column < sourceCells.size(); ++column)
                cells[combined.columnIndex(sheet.columns()[column].key)] = sourceCells[column];
            if (const auto name = releasedKindNames.find(kinds[combined.rowCount()]); name != releasedKindNames.end())
                cells[combined.columnIndex("kind")] = name->second;
            combined.addRow(std::move(cells));
        }
    return combined;
}

QString toDisplayString(ChangeOrder::Action action)
{
    return QStringList{Tr::tr("Remove"), Tr::tr("Move"), Tr::tr("Replace"),
                       Tr::tr("Set"),    Tr::tr("Add"),  Tr::tr("Relabel")}[int(action)];
}

} // namespace railyard
