#include "model/documents/cable_files.h"

#include "model/core/invariant_locale.h"
#include "model/documents/cable_sheet.h"
#include "model/documents/link_sheet.h"
#include "model/formats/sheet_subset.h"
#include "model/formats/sheet_text.h"
#include "model/formats/xlsx_writer.h"

#include <deque>

namespace railyard {
namespace {

Result<void> checkHasColumns(const Sheet &sheet, const std::set<QString> &omittedColumns)
{
    if (std::ranges::all_of(sheet.columns(), [&](const Column &column) { return omittedColumns.contains(column.key); }))
        return makeError(UserMessage::tr("Select at least one column."));
    return {};
}

QString getNetworkTabName(Network network)
{
    return QStringList{Tr::tr("Compute"), Tr::tr("Storage"), Tr::tr("Management")}[int(network)];
}

} // namespace

Result<QByteArray> writeCableListCsv(const FilteredPlan &filtered, const std::set<QString> &omittedColumns,
                                     const ProgressReporter &progress)
{
    const CableSheet sheet(filtered);
    return checkHasColumns(sheet, omittedColumns).transform([&] {
        return toCsv(SheetSubset(sheet, filterAndSortRows(sheet, {}, {}, {}), omittedColumns), progress);
    });
}

Result<QByteArray> writeCableListXlsx(const FilteredPlan &filtered, const std::set<QString> &omittedColumns,
                                      const QString &pageHeader, const ProgressReporter &progress)
{
    const CableSheet sheet(filtered);
    std::map<Network, std::vector<int>> rowsByNetwork;
    std::vector<int> unassignedRows;
    for (int row = 0; row < sheet.rowCount(); ++row) {
        const std::optional<Network> network = sheet.legs().findNetwork(sheet.legs().allLegs()[row]);
        (network ? rowsByNetwork[*network] : unassignedRows).push_back(row);
    }
    std::deque<SheetSubset> subsets;
    std::vector<Tab> tabs;
    tabs.reserve(rowsByNetwork.size() + 2);
    for (const auto &[network, rows] : rowsByNetwork)
        tabs.push_back({getNetworkTabName(network), &subsets.emplace_back(sheet, rows, omittedColumns)});
    if (!unassignedRows.empty() || tabs.empty())
        tabs.push_back({tabs.empty() ? Tr::tr("Cables") : Tr::tr("Other cables"),
                        &subsets.emplace_back(sheet, unassignedRows, omittedColumns)});
    const LinkSheet links(filtered);
    tabs.push_back({Tr::tr("Links"), &links});
    return checkHasColumns(sheet, omittedColumns).and_then([&] { return toXlsx(tabs, pageHeader, progress); });
}

} // namespace railyard
