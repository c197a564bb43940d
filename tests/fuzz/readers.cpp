// The libFuzzer entry point for each parser of external input. RAILYARD_READER selects one, by its directory name in
// seeds/.
#include "model/documents/list_import.h"
#include "model/documents/quote.h"
#include "model/generator/pod.h"
#include "model/import/import.h"
#include "model/scenarios/plan_migration.h"
#include "model/scenarios/resolved_scenario.h"
#include "sim/run/run.h"
#include "sim/studies/measurement.h"

#include <QTemporaryFile>

namespace railyard {
namespace {

const AnalysisPtr &getSmallPod()
{
    static const AnalysisPtr pod =
        std::make_shared<const Analysis>(designPod(Catalog::builtIn(), {"dgx-h100", 2, "qm9700"}).value());
    return pod;
}

/// A plan that a parser accepts must also be safe to check, save and reload.
void exercisePlan(const Plan &plan)
{
    const Analysis analysis(plan);
    if (!decodePlan(encodePlan(plan), "saved"))
        qFatal("A plan that was read does not survive saving.");
    for (const ScenarioId id : plan.header.review->ids())
        Analysis(applyScenario(plan, id).plan, analysis);
}

void runReader(const QString &reader, const QString &path, const QByteArray &bytes)
{
    if (reader == "plan") {
        std::ignore = decodeVersionedPlan(bytes, path).transform(migratePlan).transform([](const OpenedPlan &opened) {
            exercisePlan(opened.plan);
        });
    } else if (reader == "parts") {
        std::ignore = Catalog().addText(bytes, path);
    } else if (reader == "import") {
        std::ignore = importFiles(Catalog::builtIn(), {path}).transform([](const ImportResult &imported) {
            exercisePlan(imported.plan);
        });
    } else if (reader == "quote") {
        Plan plan = getSmallPod()->plan();
        std::ignore = importQuote(plan, path).transform([&](const QStringList &) { exercisePlan(plan); });
    } else if (reader == "cable-list") {
        std::ignore =
            importCableList(getSmallPod(), Catalog::builtIn(), path).transform([](const CableListImport &imported) {
                exercisePlan(imported.plan);
            });
    } else if (reader == "flows") {
        std::ignore = sim::runSimulation(*getSmallPod(), {{"flows", path}, {"transport", "ideal"}});
    } else if (reader == "transport") {
        std::ignore = sim::loadTransport(path);
    } else if (reader == "results") {
        std::ignore = sim::parseMeasurements(bytes, path);
    } else {
        qFatal("RAILYARD_READER must name a folder of tests/fuzz/seeds.");
    }
}

} // namespace
} // namespace railyard

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static QTemporaryFile file;
    const QByteArray bytes(data, qsizetype(size));
    if (file.open() && file.resize(0) && file.write(bytes) == bytes.size() && file.flush())
        railyard::runReader(qEnvironmentVariable("RAILYARD_READER"), file.fileName(), bytes);
    return 0;
}
