#pragma once

#include <boost/pending/disjoint_sets.hpp>

#include <vector>

namespace railyard {

/// Union-find over the integers in [0, elementCount).
class DisjointSets {
public:
    explicit DisjointSets(std::size_t elementCount) : m_sets(elementCount), m_elementCount(elementCount) {}

    void unite(std::size_t a, std::size_t b) { m_sets.union_set(a, b); }

    /// Returns the set index of each element. Sets are numbered from 0 in the order of their first members.
    std::vector<int> computeSetIndices()
    {
        std::vector<int> setIndexByRoot(m_elementCount, -1);
        std::vector<int> result(m_elementCount);
        int setCount = 0;
        for (std::size_t member = 0; member < m_elementCount; ++member) {
            int &set = setIndexByRoot[m_sets.find_set(member)];
            if (set < 0)
                set = setCount++;
            result[member] = set;
        }
        return result;
    }

private:
    boost::disjoint_sets_with_storage<> m_sets;
    std::size_t m_elementCount;
};

} // namespace railyard
