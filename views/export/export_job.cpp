#include "views/export/export_job.h"

#include "model/core/invariant_locale.h"
#include "model/formats/sheet_text.h"
#include "model/scenarios/resolved_scenario.h"

namespace railyard {
namespace {

ExportScope restrictScope(ExportScope scope, const ApplicableExportOptions &options)
{
    if (!options.racksAndNetworks)
        scope = {.phases = scope.phases};
    if (!options.phases)
        scope.phases.clear();
    return scope;
}

AnalysisPtr withScenarioTitle(const AnalysisPtr &analysis, const ExportRequest &request)
{
    if (request.scenario.isEmpty())
        return analysis;
    Plan plan = analysis->plan();
    plan.header.settings.title = formatScenarioTitle(plan, request.scenario);
    return std::make_shared<const Analysis>(Analysis(std::move(plan)).runSlowChecks());
}

} // namespace

ExportJob::ExportJob(const AnalysisPtr &plan, const ExportRequest &exportRequest, ExportFormat exportFormat,
                     ProgressReporter reporter)
    : analysis(withScenarioTitle(plan, exportRequest)), request(exportRequest), format(exportFormat),
      options(request.resolveOptions(analysis->plan())),
      filteredPlan(std::make_shared<const FilteredPlan>(
          analysis, restrictScope(options.scope, getApplicableOptions(request.kind, format)))),
      progress(std::move(reporter))
{
    if (const QString scopeDescription = filteredPlan->formatScope(); !scopeDescription.isEmpty())
        notes << Tr::tr("This covers only %1.").arg(scopeDescription);
}

Result<QByteArray> ExportJob::generateBytes()
{
    const ExportSpec &spec = getExportSpec(request.kind);
    std::optional<ScopedInvariantLocale> invariantLocale;
    if (!isGraphicalFormat(format) && !spec.isLocalised)
        invariantLocale.emplace();
    if (format != ExportFormat::Pdf || !spec.layOut)
        return spec.write(*this);
    return generatePages().transform(
        [&](const Pages &laidOutPages) { return renderPdf(laidOutPages, progress.createSubrange(layoutFraction, 1)); });
}

Result<Pages> ExportJob::generatePages()
{
    return getExportSpec(request.kind).layOut(*this);
}

Result<QByteArray> ExportJob::serialiseTables(const std::vector<Tab> &tables) const
{
    return format == ExportFormat::Csv ? toCsv(*tables[0].sheet, progress) : toXlsx(tables, formatImprint(), progress);
}

Pages ExportJob::layOutFlow(const std::function<void(PageFlow &)> &layOutContent) const
{
    return layOutPages({createLetterhead(), options.paper, options.drawsOnA3}, layOutContent,
                       progress.createSubrange(0, layoutFraction));
}

Letterhead ExportJob::createLetterhead() const
{
    Letterhead head = Letterhead::fromAnalysis(*analysis);
    head.scopeDescription = filteredPlan->formatScope();
    return head;
}

QString ExportJob::formatImprint() const
{
    const Letterhead head = createLetterhead();
    return QStringList{head.formatDraftStamp(), head.revision, head.title}.join("   ").trimmed();
}

} // namespace railyard
