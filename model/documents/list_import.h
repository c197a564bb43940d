#pragma once

#include "model/analysis/analysis.h"
#include "model/catalog/catalog.h"
#include "model/formats/sheet.h"

namespace railyard {

/// The result of applying an exported cable list, edited in a spreadsheet, to the plan.
struct CableListImport {
    struct Change {
        QString cable;
        QString column;
        QString oldValue;
        QString newValue;
    };

    Plan plan;
    std::vector<Change> changes;
    /// Cables that the file does not list.
    std::set<CableId> unlisted;
    QStringList notes;

    StoredSheet buildChangeSheet() const;
};

/// What to do with cables that the file does not list. Keep is safe: the list may cover only some racks or networks.
enum class UnlistedCablePolicy : std::uint8_t { Keep, Remove };

/// Rows are matched by label and leg, and a row without a label is a new cable. The whole file is rejected, with the
/// location, if it names something that is not in the plan or puts two plugs in one port.
Result<CableListImport> importCableList(const AnalysisPtr &analysis, const Catalog &catalog, const QString &path,
                                        UnlistedCablePolicy policy = UnlistedCablePolicy::Keep);

} // namespace railyard
