#pragma once

#include "model/core/result.h"
#include "sim/workload/collective.h"

namespace railyard::sim {

/// One run of nccl-tests, or of a bandwidth test of perftest.
struct Measurement {
    struct Row {
        Bytes size;
        double rate = 0; ///< Bytes per second: the out-of-place bus bandwidth, or a link's average in one direction.
    };

    QString test; ///< "all_reduce_perf" or "RDMA_Write"; empty if an old log omits it.
    int line = 0;
    bool isLinkTest = false;
    std::optional<Collective> collective; ///< Unset if the user must specify it, or the simulator does not model it.
    QStringList hostByRank;
    std::vector<Row> rows; ///< As printed, including rows of size 0.
    bool hasWrongResults = false;
    bool isComplete = false;
    std::optional<int> mtu; ///< Set only by perftest.

    QStringList listHosts() const;
    /// Returns a title such as "all_reduce_perf, 80 ranks on 10 hosts".
    QString formatTitle() const;
};

/// Returns all runs in `log`, ignoring other content. `name` is used in error messages.
Result<std::vector<Measurement>> parseMeasurements(const QByteArray &log, const QString &name);

} // namespace railyard::sim
