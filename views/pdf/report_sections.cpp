#include "views/pdf/report_sections.h"

#include "model/catalog/catalog.h"
#include "model/core/list_format.h"
#include "model/documents/bom_sheet.h"
#include "model/documents/totals.h"

namespace railyard {
namespace {

PrintTable buildSourceTable(const Bom &bom)
{
    PrintTable table{{{Tr::tr("Part")}, {Tr::tr("Estimated values")}, {Tr::tr("Source")}}};
    for (const BomLine &line : bom.lines) {
        if (line.basis == PriceBasis::NotKnown)
            continue;
        QStringList estimated = line.part->estimatedKeys;
        if (line.basis == PriceBasis::Quoted)
            estimated.removeIf([](const QString &key) { return key.startsWith("price"); });
        const QStringList row{line.part->id, estimated.join(", "), line.part->source};
        if (table.rows.empty() || table.rows.back() != row)
            table.rows.push_back(row);
    }
    return table;
}

void addPricingTerms(PageFlow &flow, const Plan &plan, const Bom &bom)
{
    const Pricing &pricing = plan.header.documents->pricing;
    QStringList terms{Tr::tr("Cost and power cover the network only, excluding servers and their built-in NICs.")};
    if (bom.installedItemCount > 0)
        terms << Tr::tr("Installed equipment is not included in the order.");
    if (bom.hasPlaceholderPrices)
        terms << Tr::tr(
            "Placeholder prices are accurate to within a factor of two. Replace them with quotes before ordering.");
    if (pricing.currency != "USD" && pricing.exchangeRate)
        terms << Tr::tr("Prices that are not quoted are converted at %1 %2 to the US dollar.")
                     .arg(toCanonicalString(*pricing.exchangeRate), pricing.currency);
    QStringList spares;
    for (const auto &[kind, percent] : pricing.sparePercent)
        spares << Tr::tr("%1 %2%").arg(toDisplayString(kind).toLower(), toCanonicalString(percent));
    terms << (spares.isEmpty() ? Tr::tr("No spares are added.")
                               : Tr::tr("Spares, rounded up for each part: %1.").arg(spares.join(", ")));
    flow.addText(terms.join(' '));
}

} // namespace

void addTableOrNone(PageFlow &flow, const PrintTable &table)
{
    table.rows.empty() ? flow.addText(Tr::tr("None.")) : flow.addTable(table);
}

PrintTable withCheckBoxes(PrintTable table)
{
    table.columns.insert(table.columns.begin(), {.title = Tr::tr("Done"), .isCheckBox = true});
    for (QStringList &row : table.rows)
        row.prepend(QString());
    return table;
}

void addTotals(PageFlow &flow, const Analysis &analysis)
{
    flow.addText(Tr::tr("Totals of the whole plan"), PrintRole::Heading);
    const QList<QStringList> totals = formatTotals(analysis, buildBom(analysis.plan()));
    flow.addTable({{{}, {}}, {totals.begin(), totals.end()}}, PrintRole::Body);
}

void addAssumptions(PageFlow &flow, const Analysis &analysis)
{
    const Plan &plan = analysis.plan();
    const Bom bom = buildBom(plan);
    flow.addText(Tr::tr("Assumptions"), PrintRole::Heading);
    addPricingTerms(flow, plan, bom);
    if (plan.racks().size() > 0)
        flow.addText(Tr::tr("Route lengths are calculated from rack positions, with a tray height of %1 and %2 of "
                            "slack at each end, unless a cable has a measured route. U positions count from the "
                            "bottom, and a device is identified by its lowest U.")
                         .arg(toDisplayString(plan.header.settings.trayHeight),
                              toDisplayString(plan.header.settings.slackPerEnd)));
    const auto unracked =
        std::ranges::count_if(plan.devices(), [](const Device &device) { return !device.rackPosition; });
    if (unracked > 0)
        flow.addText(Tr::tr(
            "%n device(s) are not racked, so the lengths of the attached cables are not checked against a route.",
            nullptr, int(unracked)));
    if (bom.unknownItemCount > 0)
        flow.addText(
            Tr::tr("The part is unknown for %n item(s). The affected links are assumed to be up and are not checked.",
                   nullptr, bom.unknownItemCount));
}

void addFindings(PageFlow &flow, const Analysis &analysis)
{
    std::vector<Finding> open;
    PrintTable waived{{{Tr::tr("Severity")}, {Tr::tr("Rule")}, {Tr::tr("Finding")}, {Tr::tr("Waiver reason")}}};
    for (const Finding &finding : analysis.findings()) {
        if (finding.isOpen())
            open.push_back(finding);
        else
            waived.rows.push_back(
                {toDisplayString(finding.severity), ruleNames(finding.rule), finding.message(), *finding.waiverReason});
    }
    PrintTable groupedTable{
        {{Tr::tr("Severity")}, {Tr::tr("Rule")}, {Tr::tr("Count"), true}, {Tr::tr("Problem")}, {Tr::tr("Location")}}};
    for (const std::vector<int> &group : groupFindings(open)) {
        const Finding &first = open[group.front()];
        QStringList locations;
        for (const int index : group)
            locations << open[index].location;
        constexpr int maxLocations = 8;
        groupedTable.rows.push_back({toDisplayString(first.severity), ruleNames(first.rule),
                                     toDisplayString(double(group.size())), first.problem.text(),
                                     joinTruncated(locations, maxLocations, "; ")});
    }
    flow.addText(Tr::tr("Open findings"), PrintRole::Heading);
    addTableOrNone(flow, groupedTable);
    flow.addText(Tr::tr("Waivers"), PrintRole::Heading);
    addTableOrNone(flow, waived);
}

void addBomSection(PageFlow &flow, const Plan &plan, const std::set<BuildPhase> &phases)
{
    const BomSheet sheet(plan, phases);
    flow.startHeadedSection(Tr::tr("Bill of materials"));
    flow.addText(formatBomTotals(sheet.bom()) + ' ' + Tr::tr("The BOM covers all racks and networks."));
    addPricingTerms(flow, plan, sheet.bom());
    addTableOrNone(flow, PrintTable::fromSheet(sheet));
    if (const StoredSheet totals = buildCostTotalsSheet(plan, sheet.bom()); totals.rowCount() > 2)
        flow.addTable(PrintTable::fromSheet(totals), PrintRole::Body);
    if (const PrintTable sources = buildSourceTable(sheet.bom()); !sources.rows.empty()) {
        flow.addText(Tr::tr("Sources and estimates"), PrintRole::Heading);
        flow.addTable(sources);
    }
}

} // namespace railyard
