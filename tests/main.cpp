#include "model/core/application_setup.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

/// Runs every suite, or the one whose class is named first: `test_model PlanFileTest [QTEST-ARGUMENTS]`.
int main(int argc, char **argv)
{
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1"); // RapidCheck tries the same cases on every run.
    const TestApplication application(argc, argv);
    railyard::initializeApplication();

    QStringList arguments = QCoreApplication::arguments();
    const QString requestedSuite = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
    int failureCount = 0;
    int suiteCount = 0;
    for (const auto createSuite : railyard::test::suiteFactories()) {
        const std::unique_ptr<QObject> suite = createSuite();
        if (requestedSuite.isEmpty() || QString(suite->metaObject()->className()).section("::", -1) == requestedSuite) {
            failureCount += QTest::qExec(suite.get(), arguments);
            ++suiteCount;
        }
    }
    return failureCount > 0 || suiteCount == 0 ? 1 : 0;
}
