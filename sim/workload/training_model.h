#pragma once

#include "model/core/result.h"

#include <QStringList>

#include <map>

namespace railyard::sim {

/// The TP, PP, DP and EP degrees. 0 selects a degree automatically.
struct Parallelism {
    int tensor = 0;
    int pipeline = 0;
    int data = 0;
    int expert = 0; ///< Must divide `data`.
};

/// resources/training/dense.yaml documents each value.
struct TrainingModel {
    QString name;
    std::map<QString, QString> values; ///< Source text of each value.
    double parameters = 0;
    double expertParameters = 0;
    double activeParameters = 0;
    int expertsPerToken = 0;
    int layerCount = 0;
    int hiddenSize = 0;
    int sequenceLength = 0;
    int microBatchSize = 0;
    int microBatchCount = 0;
    double activationBytes = 0;
    double gradientBytes = 0;
    double weightBytes = 0;
    bool overlapsCommunication = false;
    Parallelism maxParallelism;
    double flops = 0;
    double fallbackFlops = 0;
    double efficiency = 0;
};

inline const QStringList trainingPresets{"dense", "moe"};

/// Loads a preset by name, or else a file. Each override is "KEY=VALUE".
Result<TrainingModel> loadTrainingModel(const QString &presetOrPath, const QStringList &overrides = {});

/// Chooses the degrees that are 0 in `requested`, to use as many GPUs as possible. Throws SimulationError if the
/// degrees do not fit the model or `gpuCount`.
Parallelism fitParallelism(const TrainingModel &model, Parallelism requested, int gpuCount);

} // namespace railyard::sim
