#include "views/tables/cables_table.h"

#include "model/cabling/lengths.h"
#include "model/documents/cable_sheet.h"
#include "model/plan/trunks.h"
#include "views/tables/page_pane.h"

namespace railyard {
namespace {

std::shared_ptr<const Sheet> makeCableSheet(const AnalysisPtr &analysis)
{
    return std::make_shared<CableSheet>(analysis);
}

CableId getCableForRow(const Sheet &sheet, int row)
{
    return static_cast<const CableSheet &>(sheet).cableAt(row);
}

void fillCablesEditor(InspectorPage &page)
{
    const std::set<CableId> &cables = page.document().selection().cables;
    if (cables.empty())
        return page.addText(Tr::tr("Select the rows to edit together."), TextStyle::Muted);
    page.addText(formatCableCount(page.plan(), cables), TextStyle::Heading);
    addCableChoice(page, Tr::tr("Part"), cables);
    page.addLengthField(
        Tr::tr("Length"), findCommonValue(cables, [&](CableId id) { return page.plan().cables()[id].length; }),
        Tr::tr("Multiple"), [cables](Plan &plan, std::optional<Millimetres> length) -> Result<void> {
            return length ? setCableLengths(plan, cables, *length) : makeError(Tr::tr("A cable needs a length."));
        });
}

} // namespace

CablesTable::CablesTable(Document &document, QWidget *parent)
    : SheetPane(document,
                {makeCableSheet,
                 tr("Cables"),
                 tr("No cables yet. Drag from one device to another on the canvas, or start from New pod."),
                 {"network", "a_u", "a_connector", "b_u", "b_connector", "polarity", "gender", "routed_m"}},
                parent)
{
    addRowEditor(fillCablesEditor);
}

QString CablesTable::formatSummary(const ArrangedSheet &arranged) const
{
    CableCount count;
    for (const Cable &cable : document().plan().cables())
        count.add(findTrunk(cable));
    return formatFilterSummary(arranged, count.toString());
}

void CablesTable::addToSelection(const Sheet &sheet, int row, Selection &selection) const
{
    // The sheet can be one edit behind the plan.
    if (const CableId cable = getCableForRow(sheet, row); document().plan().cables().find(cable))
        selection.cables.insert(cable);
}

bool CablesTable::isSelected(const Sheet &sheet, int row, const Selection &selection) const
{
    return selection.cables.contains(getCableForRow(sheet, row));
}

} // namespace railyard
