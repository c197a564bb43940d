#include "model/formats/file_io.h"
#include "model/formats/file_output.h"
#include "model/generator/pod.h"
#include "model/scenarios/plan_migration.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QThread>

#include <csignal>
#include <random>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace railyard::test {

class InterruptedSaveTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    QString m_path;
    std::array<Plan, 2> m_plans{designPod(Catalog::builtIn(), {"dgx-h100", 2, "qm9700"}).value(),
                                designPod(Catalog::builtIn(), {"dgx-h100", 3, "sn5600"}).value()};

private Q_SLOTS:
    /// Killed child processes can leave temporary files with the names that the parent would generate next.
    void init() { m_path = m_directory.filePath(QTest::currentTestFunction() + QString(".railyard")); }

    void leavesOldOrNewFileWhenKilled()
    {
        std::array<QByteArray, 2> completeFiles;
        QElapsedTimer saveTimer;
        saveTimer.start();
        for (std::size_t index = 0; index < completeFiles.size(); ++index) {
            VERIFY_OK(savePlan(m_plans[index], m_path));
            completeFiles[index] = readFile(m_path).value();
        }
        const auto span = static_cast<unsigned long>(saveTimer.nsecsElapsed() / 1000);
        std::mt19937 random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const pid_t child = fork();
            QVERIFY(child >= 0);
            // Most kills must occur during the write, which is shorter than the encoding.
            if (child == 0)
                for (std::size_t round = 0;; ++round)
                    std::ignore = trial % 4 == 0 ? savePlan(m_plans[round % 2], m_path, Backup::None)
                                                 : writeFile(m_path, completeFiles[round % 2], Backup::None);
            QThread::usleep(random() % span);
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            QVERIFY(std::ranges::count(completeFiles, readFile(m_path).value_or("")) == 1);
        }
    }

    void keepsOldFileWhenDiskIsFull()
    {
        VERIFY_OK(savePlan(m_plans[0], m_path));
        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        const rlimit reducedLimit{100, originalLimit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &reducedLimit);
        const Result<void> saved = savePlan(m_plans[1], m_path);
        setrlimit(RLIMIT_FSIZE, &originalLimit);
        std::ignore = std::signal(SIGXFSZ, handler);
        QVERIFY(!saved && saved.error().startsWith(m_path + ": Cannot be written"));
        QCOMPARE(encodePlan(loadPlan(m_path).value()), encodePlan(m_plans[0]));
    }

    void keepsOldFileInReadOnlyDirectory()
    {
        VERIFY_OK(savePlan(m_plans[0], m_path));
        QFile::setPermissions(m_directory.path(),
                              QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        constexpr uid_t nobody = 65534; // Permissions do not apply to root.
        const uid_t originalUid = geteuid();
        const bool hasDroppedRoot = originalUid == 0 && seteuid(nobody) == 0;
        const Result<void> saved = savePlan(m_plans[1], m_path);
        QVERIFY(!hasDroppedRoot || seteuid(originalUid) == 0);
        QFile::setPermissions(m_directory.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (originalUid == 0 && !hasDroppedRoot)
            QSKIP("This runs as root, and cannot become another user.");
        QVERIFY(!saved && saved.error().startsWith(m_path + ": Cannot be written"));
        QCOMPARE(encodePlan(loadPlan(m_path).value()), encodePlan(m_plans[0]));
    }
};

const SuiteRegistration<InterruptedSaveTest> interruptedSaveTest;

} // namespace railyard::test

#include "interrupted_save_test.moc"
