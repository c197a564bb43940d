#pragma once

#include "model/plan/plan.h"

#include <QTemporaryDir>

namespace railyard::test {

/// tests/data/format-1.yaml: a leaf, a spine, a host and a panel, made of parts with round figures.
QString samplePlanPath();
/// The sample with the current format version, which is the only difference that saving it makes.
QByteArray readSamplePlanText();
Plan loadSamplePlan();

/// A temporary directory for one test's files.
class TempDirectory : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &bytes) const;
    /// Returns an empty array if the file does not exist.
    QByteArray read(const QString &name) const;
};

} // namespace railyard::test
