#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace railyard::sim {

/// Stores one time per index and tracks the minimum.
class TournamentTree {
public:
    double minTime() const { return std::bit_cast<double>(m_nodes[1].time); }
    std::size_t minIndex() const { return m_nodes[1].index; }

    /// `time` must not be negative. Recomputes every node up to the root, which is faster than an early-exit branch.
    void setTime(std::size_t index, double time)
    {
        if (index >= leafCount())
            grow(std::bit_ceil(index + 1));
        Entry winner{std::bit_cast<std::uint64_t>(time), index};
        std::size_t node = leafCount() + index;
        if (m_nodes[node].time == winner.time)
            return;
        for (; node > 0; node /= 2) {
            m_nodes[node] = winner;
            const Entry sibling = m_nodes[node ^ 1];
            winner.index ^= (winner.index ^ sibling.index) & -std::size_t(sibling.time < winner.time);
            winner.time = sibling.time < winner.time ? sibling.time : winner.time;
        }
    }

private:
    struct Entry {
        /// Bit pattern of the time. Non-negative doubles have the same order as their bit patterns, which compare
        /// faster.
        std::uint64_t time = std::bit_cast<std::uint64_t>(std::numeric_limits<double>::infinity());
        std::size_t index = 0;
    };

    std::size_t leafCount() const { return m_nodes.size() / 2; }

    void grow(std::size_t count)
    {
        const std::vector<Entry> oldNodes = std::exchange(m_nodes, std::vector<Entry>(2 * count));
        for (std::size_t index = 0; index < oldNodes.size() / 2; ++index)
            setTime(index, std::bit_cast<double>(oldNodes[oldNodes.size() / 2 + index].time));
    }

    std::vector<Entry> m_nodes = std::vector<Entry>(2); ///< Node n has the children 2n and 2n + 1.
};

} // namespace railyard::sim
