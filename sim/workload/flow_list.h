#pragma once

#include "model/core/result.h"
#include "sim/network/transport.h"

#include "sim/workload/dependencies.h"

#include <span>
#include <string>

namespace railyard::sim {

/// One connection, which sends once.
struct Transfer {
    RankId source{};
    RankId destination{};
    Bytes size;
    Seconds earliestStart;
    int lane = 0; ///< Taken modulo the transport's lane count.
};

/// Stores many short strings in one contiguous buffer.
class StringTable {
public:
    void add(std::string_view text) { m_ends.push_back(std::uint32_t(m_text.append(text).size())); }
    std::string_view operator[](std::size_t index) const
    {
        return {m_text.data() + m_ends[index], m_ends[index + 1] - m_ends[index]};
    }

    bool isEmpty() const { return m_ends.size() == 1; }

private:
    std::string m_text;
    std::vector<std::uint32_t> m_ends{0};
};

struct FlowList {
    std::vector<Transfer> transfers;
    std::vector<Dependency> dependencies; ///< Acyclic.
    StringTable ids;                      ///< Transfer ids, if the list was read from a file.
    /// If set, each transfer is a stream of writes of this size, with at most messagesInFlight unacknowledged.
    std::optional<Bytes> messageSize;
    int messagesInFlight = 0;

    /// Returns the size of transfer `index` in payload bytes of full packets, the unit of capacities. A short packet
    /// still has a whole header.
    double computeWireBytes(std::size_t index, const Transport &transport) const;
    QString formatId(std::size_t index) const;

    std::size_t size() const { return transfers.size(); }
    const Transfer &operator[](std::size_t index) const { return transfers[index]; }
};

inline constexpr std::size_t maxTransfers = 5'000'000;

/// Reads a CSV file with the columns id, src, dst, bytes, start_us, after and lane, for a cluster with `rankCount`
/// ranks.
Result<FlowList> readFlowList(const QString &path, std::size_t rankCount);
/// Parses `rows` with the columns of readFlowList(), in that order. The columns after bytes are optional.
Result<FlowList> readFlowRows(const QStringList &rows, std::size_t rankCount);

} // namespace railyard::sim
