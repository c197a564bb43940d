#include "views/export/export.h"

#include "model/formats/file_output.h"
#include "views/export/export_job.h"

#include <QFileInfo>

namespace railyard {
namespace {

const EnumNames<ExportFormat> formatExtensions{{ExportFormat::Csv, "csv"}, {ExportFormat::Xlsx, "xlsx"},
                                               {ExportFormat::Pdf, "pdf"}, {ExportFormat::Svg, "svg"},
                                               {ExportFormat::Png, "png"}, {ExportFormat::Zip, "zip"}};

} // namespace

const ExportSpec &getExportSpec(ExportKind kind)
{
    return *std::ranges::find(getExportSpecs(), kind, &ExportSpec::kind);
}

EnumNames<ExportKind> getExportKindNames()
{
    EnumNames<ExportKind> names{};
    for (const ExportSpec &spec : getExportSpecs())
        names.add(spec.kind, spec.name);
    return names;
}

QString getFileExtension(ExportKind kind, ExportFormat format)
{
    return format == ExportFormat::Text ? getExportSpec(kind).textExtension : formatExtensions(format);
}

Result<ExportFormat> detectExportFormat(ExportKind kind, const QString &path)
{
    const ExportFormat pathFormat = formatExtensions.find(QFileInfo(path).suffix()).value_or(ExportFormat::Text);
    QStringList allowed;
    for (const ExportFormat format : getExportSpec(kind).formats) {
        if (format == pathFormat)
            return format;
        allowed << '.' + getFileExtension(kind, format);
    }
    return makeError(Tr::tr("%1: The file extension for this export must be one of: %2").arg(path, allowed.join(' ')));
}

bool isGraphicalFormat(ExportFormat format)
{
    return format == ExportFormat::Pdf || format == ExportFormat::Svg || format == ExportFormat::Png;
}

ApplicableExportOptions getApplicableOptions(ExportKind kind, ExportFormat format)
{
    const ExportSpec::Granularity granularity = getExportSpec(kind).granularity;
    const bool isPdf = format == ExportFormat::Pdf;
    return {.racksAndNetworks = granularity == ExportSpec::Granularity::Racks,
            .phases = granularity != ExportSpec::Granularity::WholePlan,
            .sections = kind == ExportKind::Cables && isPdf,
            .columns = kind == ExportKind::Cables && !isPdf,
            .paper = isPdf && kind != ExportKind::Labels && kind != ExportKind::Report};
}

ExportOptions ExportRequest::resolveOptions(const Plan &plan) const
{
    if (options)
        return *options;
    ExportOptions wholePlanOptions = plan.header.documents->exportOptions;
    wholePlanOptions.scope = {};
    wholePlanOptions.omittedSections.clear();
    wholePlanOptions.omittedColumns.clear();
    return wholePlanOptions;
}

Result<QStringList> exportPlan(const AnalysisPtr &analysis, const ExportRequest &request, const QString &path,
                               const ProgressReporter &progress)
{
    const Result<ExportFormat> format = detectExportFormat(request.kind, path);
    if (!format)
        return makeError(format.error());
    ExportJob job(analysis, request, *format, progress);
    const Result<QByteArray> bytes = job.generateBytes();
    progress.reportProgress(1);
    if (!bytes || bytes->isEmpty())
        return makeError(Tr::tr("%1: Not written. %2").arg(path, bytes ? QString() : bytes.error()));
    return writeFile(path, *bytes).transform([&] { return job.notes; });
}

} // namespace railyard
