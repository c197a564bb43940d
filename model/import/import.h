#pragma once

#include "model/catalog/catalog.h"
#include "model/import/sheet/sheet_layout.h"
#include "model/plan/plan.h"

namespace railyard {

/// What the absence of a link from a file means.
enum class DiscoveryScope : std::uint8_t {
    Complete,  ///< A plan or a sheet: an absent link does not exist.
    Subnets,   ///< A capture covers all of the InfiniBand subnets that it was run in, and nothing else.
    Neighbours ///< LLDP covers only the LLDP-enabled Ethernet neighbours of the queried devices.
};

struct ImportResult {
    Plan plan;         ///< Arranged by tier, with all equipment marked as installed.
    QStringList notes; ///< What was read, and what was skipped and why.
    DiscoveryScope scope = DiscoveryScope::Complete;
    std::vector<DevicePartPtr>
        parts; ///< Parts from NetBox device types. If there are no links to read, the plan has one device of each.
};

struct ImportOptions {
    /// Speed of links for which neither the files nor the model of an end gives one.
    Mbps assumedSpeed = gbps(100);
    /// May change the detected column layout of a sheet. A sheet whose layout is still ambiguous afterwards is
    /// rejected.
    std::function<void(SheetLayout &)> adjustLayout;
};

/// Builds one plan from external files, gzipped or not, whose formats are detected from their content. Captures of one
/// fabric are merged by GUID, and all other files by name.
Result<ImportResult> importFiles(const Catalog &catalog, const QStringList &paths, const ImportOptions &options = {});

/// Loads a plan file unchanged, and any other files with importFiles().
Result<ImportResult> loadOrImport(const Catalog &catalog, const QStringList &paths, const ImportOptions &options = {});
bool isPlanFile(const QString &path);

struct SheetSample {
    QString title;
    Grid grid; ///< The sheet's first rows.
    SheetLayout layout;
};
/// Returns one sample for each distinct point-to-point sheet layout in `paths`. Unreadable files are skipped.
std::vector<SheetSample> sampleSheets(const QStringList &paths);

} // namespace railyard
