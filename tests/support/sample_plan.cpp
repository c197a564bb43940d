#include "tests/support/sample_plan.h"

#include "model/formats/file_io.h"
#include "model/formats/file_output.h"
#include "model/scenarios/plan_migration.h"

namespace railyard::test {

QString samplePlanPath()
{
    return RAILYARD_SOURCE_DIR "/tests/data/format-1.yaml";
}

QByteArray readSamplePlanText()
{
    return readFile(samplePlanPath())->replace("railyard-plan: 1", "railyard-plan: 2");
}

Plan loadSamplePlan()
{
    return loadPlan(samplePlanPath()).value();
}

QString TempDirectory::write(const QString &name, const QByteArray &bytes) const
{
    if (const Result<void> written = writeFile(filePath(name), bytes, Backup::None); !written)
        qFatal("%s", qPrintable(written.error()));
    return filePath(name);
}

QByteArray TempDirectory::read(const QString &name) const
{
    return readFile(filePath(name)).value_or(QByteArray());
}

} // namespace railyard::test
