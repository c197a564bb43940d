#pragma once

#include "model/formats/sheet.h"
#include "model/plan/document_data.h"
#include "sim/run/run.h"
#include "sim/studies/measurement.h"

namespace railyard::sim {

/// A fault that would slow the test down, with the resulting rate.
struct CandidateCause {
    QString cause;
    double rate = 0;
    bool matchesMeasurement = false; ///< `rate` is within the model's error of the measured rate.
};

/// A measurement compared with the plan's prediction. Rates are in bytes per second, at the largest size.
struct MeasurementEvaluation {
    struct Point {
        Bytes size;
        double rate = 0;
        double relativeError = 0; ///< Relative error of the time.
    };

    Bytes size;
    double measured = 0;
    double predicted = 0;
    double relativeError = 0;
    double maxRate = 0; ///< Limit set by the adapters' line rate; infinite if they impose none.
    double passPercent = 0;
    bool passes = false;
    std::vector<Point> curve; ///< Predicted rates over the measured sizes.
    std::vector<CandidateCause>
        candidates; ///< Filled if the rate is below the threshold; nearest to the measurement first.
    Notes notes;

    double percentOfPredicted() const { return 100 * measured / predicted; }
    /// Returns the PASS or FAIL message, with the measured rate, the predicted rate and the threshold.
    QString formatSummary(bool isLinkTest) const;
    StoredSheet buildCandidateSheet(bool isLinkTest) const;
};

/// Predicts for the servers that the log names or, if the plan lacks any of them, for the same number of its first
/// servers.
SimulationResult<MeasurementEvaluation> evaluateMeasurement(const Analysis &analysis, const Measurement &measurement,
                                                            const PassThresholds &thresholds,
                                                            const RunOptions &runOptions = {});

/// Formats in GB/s as nccl-tests does or, if `isLinkTest`, in Gb/s as perftest does.
QString formatTestRate(double bytesPerSecond, bool isLinkTest);

} // namespace railyard::sim
