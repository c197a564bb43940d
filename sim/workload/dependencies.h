#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace railyard::sim {

/// Item `successor` starts only when item `predecessor` has finished. Both are indices.
struct Dependency {
    int predecessor = 0;
    int successor = 0;
};

/// Counts the unfinished predecessors of each item.
class DependencyTracker {
public:
    DependencyTracker(std::size_t itemCount, std::span<const Dependency> dependencies)
        : m_pendingCounts(itemCount), m_successorOffsets(itemCount + 1), m_successors(dependencies.size())
    {
        for (const Dependency &dependency : dependencies) {
            ++m_pendingCounts[dependency.successor];
            ++m_successorOffsets[dependency.predecessor];
        }
        std::partial_sum(m_successorOffsets.begin(), m_successorOffsets.end(), m_successorOffsets.begin());
        for (std::size_t index = dependencies.size(); index-- > 0;)
            m_successors[--m_successorOffsets[dependencies[index].predecessor]] = dependencies[index].successor;
    }

    bool isReady(int item) const { return m_pendingCounts[item] == 0; }
    std::span<const int> successors(int item) const
    {
        return {m_successors.data() + m_successorOffsets[item], m_successors.data() + m_successorOffsets[item + 1]};
    }

    /// Calls onReady(index) for each successor whose last unfinished predecessor was `item`.
    template <typename Visitor>
    void markFinished(int item, Visitor onReady)
    {
        for (const int successor : successors(item))
            if (--m_pendingCounts[successor] == 0)
                onReady(successor);
    }

private:
    std::vector<int> m_pendingCounts;
    std::vector<int> m_successorOffsets;
    std::vector<int> m_successors;
};

} // namespace railyard::sim
