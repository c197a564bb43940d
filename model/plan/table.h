#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace railyard {

/// Rows by id, in id order. A copy shares every row with its original until one of them changes it, so snapshots are
/// cheap, and two snapshots can be compared by pointer.
template <typename Id, typename Row>
class Table {
public:
    using Entry = std::shared_ptr<const Row>;

    const Entry &entry(Id id) const
    {
        static const Entry nullEntry;
        const auto index = std::size_t(id);
        return index / chunkSize < m_chunks.size() && m_chunks[index / chunkSize]
                   ? (*m_chunks[index / chunkSize])[index % chunkSize]
                   : nullEntry;
    }
    const Row *find(Id id) const { return entry(id).get(); }
    const Row &operator[](Id id) const { return *find(id); }
    int size() const { return m_size; }

    /// Stores `row` under `id`; null removes the row.
    void set(Id id, Entry row)
    {
        Entry &slot = detachSlot(id);
        m_size += int(bool(row)) - int(bool(slot));
        slot = std::move(row);
    }

    /// Returns the row for in-place modification, creating it if absent. The reference is valid until the table is next
    /// copied.
    Row &modify(Id id)
    {
        Entry &slot = detachSlot(id);
        m_size += int(!slot);
        if (slot.use_count() != 1)
            slot = slot ? std::make_shared<Row>(*slot) : std::make_shared<Row>();
        return const_cast<Row &>(*slot); // Every row is made non-const, and this table is its only owner.
    }

    /// Calls visit(id) for each row that was added, removed or modified since the two tables diverged.
    template <typename Visitor>
    void forEachDifference(const Table &other, Visitor visit) const
    {
        for (std::size_t chunk = 0; chunk < std::max(m_chunks.size(), other.m_chunks.size()); ++chunk) {
            if (chunk < std::min(m_chunks.size(), other.m_chunks.size()) && m_chunks[chunk] == other.m_chunks[chunk])
                continue;
            for (std::size_t index = chunk * chunkSize; index < (chunk + 1) * chunkSize; ++index)
                if (entry(Id(index)) != other.entry(Id(index)))
                    visit(Id(index));
        }
    }

    class Iterator {
    public:
        using value_type = Row;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const Table *table, std::size_t index) : m_table(table), m_index(index) { skipGaps(); }
        const Row &operator*() const { return (*m_table)[Id(m_index)]; }
        const Row *operator->() const { return &**this; }
        Iterator &operator++()
        {
            ++m_index;
            skipGaps();
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, Iterator(m_table, m_index + 1)); }
        bool operator==(const Iterator &) const = default;

    private:
        void skipGaps()
        {
            while (m_index < m_table->idBound() && !m_table->find(Id(m_index)))
                ++m_index;
        }

        const Table *m_table = nullptr;
        std::size_t m_index = 0;
    };
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, idBound()}; }

    /// Returns an exclusive upper bound on the ids in the table: the size of an array indexed by id.
    std::size_t idBound() const { return m_chunks.size() * chunkSize; }

private:
    static constexpr std::size_t chunkSize = 128;
    using Chunk = std::array<Entry, chunkSize>;

    Entry &detachSlot(Id id)
    {
        const auto index = std::size_t(id);
        m_chunks.resize(std::max(m_chunks.size(), index / chunkSize + 1));
        std::shared_ptr<Chunk> &chunk = m_chunks[index / chunkSize];
        if (chunk.use_count() != 1)
            chunk = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
        return (*chunk)[index % chunkSize];
    }

    std::vector<std::shared_ptr<Chunk>> m_chunks;
    int m_size = 0;
};

} // namespace railyard
