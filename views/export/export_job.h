#pragma once

#include "model/documents/filtered_plan.h"
#include "model/formats/xlsx_writer.h"
#include "views/export/export.h"

namespace railyard {

/// Makes one export, for a file or for a preview, and holds what the writer of its kind needs. Its steps throw
/// Cancelled.
class ExportJob {
public:
    ExportJob(const AnalysisPtr &plan, const ExportRequest &exportRequest, ExportFormat exportFormat,
              ProgressReporter reporter);

    Result<QByteArray> generateBytes();
    /// Lays out the pages of the export's PDF.
    Result<Pages> generatePages();

    /// Serialises `tables`. A CSV file holds only the first table.
    Result<QByteArray> serialiseTables(const std::vector<Tab> &tables) const;
    Pages layOutFlow(const std::function<void(PageFlow &)> &layOutContent) const;
    Letterhead createLetterhead() const;
    /// The letterhead on one line, for a workbook.
    QString formatImprint() const;

    const AnalysisPtr analysis;
    const ExportRequest request;
    const ExportFormat format;
    const ExportOptions options;
    const std::shared_ptr<const FilteredPlan> filteredPlan;
    const ProgressReporter progress;
    QStringList notes;
};

} // namespace railyard
