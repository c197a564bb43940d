#include "views/tables/bom_table.h"

#include "model/documents/bom_sheet.h"
#include "model/documents/totals.h"

namespace railyard {
namespace {

std::shared_ptr<const Sheet> makeBomSheet(const AnalysisPtr &analysis)
{
    return std::make_shared<BomSheet>(analysis->plan());
}

const Bom &getSheetBom(const Sheet &sheet)
{
    return static_cast<const BomSheet &>(sheet).bom();
}

} // namespace

BomTable::BomTable(Document &document, QWidget *parent)
    : SheetPane(document,
                {makeBomSheet,
                 tr("BOM"),
                 tr("Nothing to order yet. Drag devices from the palette onto the canvas, or start from New pod."),
                 {"vendor", "unit_watts"}},
                parent)
{
}

QString BomTable::formatSummary(const ArrangedSheet &arranged) const
{
    return formatBomTotals(getSheetBom(*arranged.sheet));
}

void BomTable::addToSelection(const Sheet &sheet, int row, Selection &selection) const
{
    const BomLine &line = getSheetBom(sheet).lines[row];
    for (const Device &device : document().plan().devices())
        if (line.includes(device))
            selection.devices.insert(device.id);
    for (const Cable &cable : document().plan().cables())
        if (line.includes(cable))
            selection.cables.insert(cable.id);
}

bool BomTable::isSelected(const Sheet &sheet, int row, const Selection &selection) const
{
    const BomLine &line = getSheetBom(sheet).lines[row];
    const auto countsAny = [&](const auto &table, const auto &ids) {
        return std::ranges::any_of(ids, [&](auto id) { return table.find(id) && line.includes(table[id]); });
    };
    return countsAny(document().plan().devices(), selection.devices) ||
           countsAny(document().plan().cables(), selection.cables);
}

} // namespace railyard
