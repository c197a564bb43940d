#include "tests/support/suite.h"

#include <QFileInfo>

namespace railyard::test {

std::vector<std::unique_ptr<QObject> (*)()> &suiteFactories()
{
    static std::vector<std::unique_ptr<QObject> (*)()> factories;
    return factories;
}

QString findSample(const QString &name)
{
    const QString path =
        qEnvironmentVariable("RAILYARD_SAMPLES", RAILYARD_SOURCE_DIR "/../shared/samples") + '/' + name;
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace railyard::test
