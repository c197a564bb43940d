#include "model/as_built/as_built_diff.h"
#include "model/generator/pod.h"
#include "tests/bench/bench.h"
#include "views/export/export.h"

#include <QTemporaryDir>

namespace railyard::bench {

bool timeDocuments()
{
    printHeading("Documents, in seconds", {"GPUs", "Cable list, CSV", "Cable list, XLSX", "Cabling plan, PDF",
                                           "Labels, PDF", "Import the XLSX", "Compare it with the plan"});
    const QTemporaryDir directory;
    bool isCorrect = true;
    for (const int serverCount : {128, 2048}) {
        const auto analysis = std::make_shared<const Analysis>(
            designPod(Catalog::builtIn(), {"dgx-h100", serverCount, "qm9700"}).value());
        QStringList row{toDisplayString(8 * serverCount)};
        const auto timeStep = [&](auto work) {
            row << toDisplayString(measureCpuSeconds([&] { isCorrect &= work(); }), 2);
        };
        for (const auto &file : {std::pair{ExportKind::Cables, "list.csv"},
                                 {ExportKind::Cables, "list.xlsx"},
                                 {ExportKind::Cables, "plan.pdf"},
                                 {ExportKind::Labels, "labels.pdf"}})
            timeStep([&] { return bool(exportPlan(analysis, file.first, directory.filePath(file.second))); });
        AnalysisPtr built;
        timeStep([&] {
            built = std::make_shared<const Analysis>(
                importFiles(Catalog::builtIn(), {directory.filePath("list.xlsx")}).value().plan);
            return true;
        });
        timeStep([&] { return !AsBuiltDiff(analysis, built, DiscoveryScope::Complete).hasDifferences(); });
        printRow(row);
    }
    return isCorrect;
}

} // namespace railyard::bench
