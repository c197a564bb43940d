#pragma once

#include "model/core/result.h"
#include "sim/network/cluster.h"

namespace railyard::sim {

/// What the subnet manager of `ib-static` writes into one switch.
struct ForwardingTable {
    struct Entry {
        int lid = 0; ///< The destination's base LID.
        QString destination;
        QString port; ///< `port` and `nextHop` are empty if no route to the destination passes this switch.
        QString nextHop;
        int hopCount = 0;
    };

    int lid = 0;                ///< The LID of the switch.
    QString engineDescription;  ///< Describes the routing engine.
    std::vector<Entry> entries; ///< One for each host port of the subnet, in LID order.

    /// The first row is the header.
    QList<QStringList> toRows() const;
};

/// LIDs are assigned in discovery order from the subnet's first switch. A real subnet manager may assign others.
Result<ForwardingTable> buildForwardingTable(const Analysis &analysis, const Cluster &cluster,
                                             const QString &switchName);

} // namespace railyard::sim
