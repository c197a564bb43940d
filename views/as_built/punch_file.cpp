#include "views/as_built/punch_file.h"

#include "model/as_built/punch_list.h"
#include "model/formats/file_output.h"
#include "model/formats/sheet_subset.h"
#include "model/formats/sheet_text.h"
#include "model/formats/xlsx_writer.h"
#include "views/pdf/paged_pdf.h"
#include "views/pdf/report_sections.h"

#include <QFileInfo>

namespace railyard {
namespace {

void layOutPunchList(PageFlow &flow, const AsBuiltDiff &diff, const QStringList &remarks)
{
    flow.startHeadedSection(Tr::tr("Punch list"));
    flow.addText(diff.formatSummary(), PrintRole::Subheading);
    for (const QString &remark : diff.notes + remarks)
        flow.addText(remark);
    const StoredSheet sheet = buildPunchSheet(diff);
    std::map<MismatchKind, std::vector<int>> rows;
    for (int row = 0; row < sheet.rowCount(); ++row)
        rows[diff.items[row].kind()].push_back(row);
    for (const auto &[kind, rowIndices] : rows) {
        flow.startPart(toDisplayString(kind));
        flow.addTable(
            withCheckBoxes(PrintTable::fromSheet(SheetSubset(sheet, rowIndices, {"kind", "rack", "planned", "built"}))),
            PrintRole::Body);
    }
}

} // namespace

Result<void> writePunchList(const AsBuiltDiff &diff, const QStringList &remarks, const QString &path,
                            const ProgressReporter &progress)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto serialise = [&]() -> Result<QByteArray> {
        if (extension == "pdf")
            return buildPagedPdf(
                PdfSetup::fromAnalysis(*diff.planned), [&](PageFlow &flow) { layOutPunchList(flow, diff, remarks); },
                progress);
        const StoredSheet sheet = buildPunchSheet(diff);
        if (extension == "csv")
            return toCsv(sheet, progress);
        if (const Tab tab{Tr::tr("Punch list"), &sheet}; extension == "xlsx")
            return toXlsx({tab}, diff.formatSummary(), progress);
        return makeError(
            Tr::tr("%1: The file extension for this export must be one of: %2").arg(path, ".pdf .csv .xlsx"));
    };
    return serialise().and_then([&](const QByteArray &bytes) {
        progress.reportProgress(1);
        return writeFile(path, bytes);
    });
}

} // namespace railyard
