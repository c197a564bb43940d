#include "model/documents/bom_sheet.h"

#include "model/catalog/catalog.h"
#include "model/plan/phases.h"

namespace railyard {

QString formatBomNotes(const BomLine &line)
{
    QStringList notes;
    if (line.basis == PriceBasis::Server)
        notes << Tr::tr("not in the totals");
    else if (line.basis == PriceBasis::NotKnown)
        notes << Tr::tr("part not known");
    else if (line.basis == PriceBasis::Missing)
        notes << Tr::tr("no price");
    else if (line.basis == PriceBasis::Placeholder)
        notes << Tr::tr("placeholder price");
    else if (line.basis == PriceBasis::Quoted)
        notes << Tr::tr("quoted");
    if (line.wattsEstimated)
        notes << Tr::tr("watts estimated");
    if (const CablePartPtr family = asCable(line.part)) {
        if (!family->madeToLength && family->findShortestLength(line.length) != line.length)
            notes << Tr::tr("not made in this length");
        else if (family->isEstimated("number") || family->isEstimated("lengths"))
            notes << Tr::tr("confirm the part number");
    } else if (line.basis < PriceBasis::Server && (line.kind == PartKind::Switch || line.kind == PartKind::Adapter)) {
        QStringList alternativeNumbers = listQuotableNumbers(*line.part);
        alternativeNumbers.removeLast();
        if (alternativeNumbers.isEmpty())
            notes << Tr::tr("ordering number not known");
        alternativeNumbers.removeAll(line.orderedAs);
        if (!alternativeNumbers.isEmpty())
            notes << Tr::tr("confirm the variant, also sold as %1").arg(alternativeNumbers.join(" / "));
    }
    return notes.join("; ");
}

BomSheet::BomSheet(const Plan &plan, const std::set<BuildPhase> &phases)
    : m_bom(buildBom(plan, phases)), m_columns{{"kind", Tr::tr("Kind")},
                                               {"part", Tr::tr("Part number")},
                                               {"vendor", Tr::tr("Vendor")},
                                               {"description", Tr::tr("Description")},
                                               {"length_m", Tr::tr("Length (m)"), true},
                                               {"quantity", Tr::tr("Order quantity"), true}}
{
    const QString &currency = m_bom.currency;
    m_columns.insert(m_columns.end(),
                     {{"unit_price_" + currency.toLower(), Tr::tr("Unit price (%1)").arg(currency), true, 2},
                      {"cost_" + currency.toLower(), Tr::tr("Cost (%1)").arg(currency), true, 2},
                      {"unit_watts", Tr::tr("Unit power (W)"), true, 1},
                      {"watts", Tr::tr("Power (W)"), true, 1},
                      {"notes", Tr::tr("Notes")}});
    for (const auto &[phase, costSummary] : m_bom.byPhase)
        if (m_bom.byPhase.size() > 1) {
            m_phases.push_back(phase);
            m_columns.push_back({QString("phase_%1").arg(int(phase)), getPhaseName(plan, phase), true});
        }
    if (m_bom.spares)
        m_columns.push_back({"spares", Tr::tr("Of which spares"), true});
    if (m_bom.installedItemCount > 0)
        m_columns.push_back({"installed", Tr::tr("Installed"), true});
}

std::vector<Cell> BomSheet::row(int index) const
{
    const BomLine &line = m_bom.lines[index];
    const bool isPriced = line.basis <= PriceBasis::Placeholder;
    const bool isCounted = line.basis <= PriceBasis::Missing;
    std::vector<Cell> cells{toDisplayString(line.kind),
                            line.orderedAs,
                            line.part ? line.part->vendor : QString(),
                            line.description,
                            line.length > Millimetres() ? toMetres(line.length) : Cell(),
                            double(line.quantity),
                            isPriced ? roundToHundredths(line.unitPrice.value) : Cell(),
                            isPriced ? roundToHundredths(line.cost().value) : Cell(),
                            isCounted ? roundToHundredths(line.unitWatts.value) : Cell(),
                            isCounted ? roundToHundredths(line.watts().value) : Cell(),
                            formatBomNotes(line)};
    for (const BuildPhase phase : m_phases)
        cells.emplace_back(line.byPhase.contains(phase) ? line.byPhase.at(phase) : 0);
    if (m_bom.spares)
        cells.emplace_back(line.spareCount);
    if (m_bom.installedItemCount > 0)
        cells.emplace_back(line.installedCount);
    return cells;
}

StoredSheet buildCostTotalsSheet(const Plan &plan, const Bom &bom)
{
    StoredSheet sheet({{"for", Tr::tr("Scope")}, {"cost", Tr::tr("Network cost")}});
    for (const auto &[phase, costSummary] : bom.byPhase)
        sheet.addRow({getPhaseName(plan, phase), formatExactCost(costSummary, bom.currency)});
    if (bom.spares)
        sheet.addRow({Tr::tr("Spares"), formatExactCost(*bom.spares, bom.currency)});
    sheet.addRow({Tr::tr("Total"), formatExactCost(bom, bom.currency)});
    return sheet;
}

} // namespace railyard
