#include "views/window/plan_opening.h"

#include "model/scenarios/plan_migration.h"
#include "views/common/background.h"
#include "views/common/widgets.h"

namespace railyard {

AnalysisPtr openPlanInBackground(const QString &path, QWidget *window)
{
    const auto result = std::make_shared<Result<std::pair<AnalysisPtr, QStringList>>>();
    const auto open = [result, path] {
        *result = openPlan(path).transform([](OpenedPlan opened) {
            return std::pair(std::make_shared<const Analysis>(std::move(opened.plan)), opened.notes);
        });
    };
    if (!runInBackground(window, Tr::tr("Opening…"), open))
        return nullptr;
    if (!*result) {
        showMessage(window, Tr::tr("Cannot open"), result->error());
        return nullptr;
    }
    const auto &[analysis, notes] = **result;
    if (!notes.isEmpty())
        showMessage(window, Tr::tr("Scenarios"), notes.join('\n'));
    return analysis;
}

} // namespace railyard
