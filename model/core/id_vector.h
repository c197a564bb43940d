#pragma once

#include <cstddef>
#include <vector>

namespace railyard {

/// A vector indexed by one kind of id, which counts from 0.
template <typename Id, typename Value>
class IdVector : public std::vector<Value> {
    using Base = std::vector<Value>;

public:
    using Base::Base;

    Value &operator[](Id id) { return Base::operator[](std::size_t(id)); }
    const Value &operator[](Id id) const { return Base::operator[](std::size_t(id)); }

    Id add(Value value)
    {
        this->push_back(std::move(value));
        return Id(this->size() - 1);
    }

    std::vector<Id> ids() const
    {
        std::vector<Id> allIds(this->size());
        for (std::size_t index = 0; index < allIds.size(); ++index)
            allIds[index] = Id(index);
        return allIds;
    }
};

} // namespace railyard
