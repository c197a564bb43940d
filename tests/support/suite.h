#pragma once

#include <QTest>

#include <memory>
#include <vector>

namespace railyard::test {

std::vector<std::unique_ptr<QObject> (*)()> &suiteFactories();

/// A constant of this type beside a Qt Test class makes main() run that class.
template <typename Suite>
struct SuiteRegistration {
    SuiteRegistration()
    {
        suiteFactories().push_back([]() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
    }
};

/// Returns the path of a real-world file below $RAILYARD_SAMPLES, or else below ../shared/samples; empty if it is
/// absent.
QString findSample(const QString &name);

} // namespace railyard::test

/// Declares `path`, or skips the test if the sample `name` is missing.
#define SAMPLE_OR_SKIP(path, name)                                                                                     \
    const QString path = railyard::test::findSample(name);                                                             \
    if ((path).isEmpty())                                                                                              \
    QSKIP("The real-world sample files are not here; set RAILYARD_SAMPLES to their directory.")

/// Verifies a Result, and prints its error message if it failed.
#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto &verified = (result);                                                                               \
        QVERIFY2(verified.has_value(), verified ? "" : qPrintable(verified.error()));                                  \
    } while (false)
