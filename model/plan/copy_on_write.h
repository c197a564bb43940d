#pragma once

#include <memory>

namespace railyard {

/// A value that snapshots share until one of them modifies it. Equality is pointer identity, so copying and comparing
/// take constant time, and a holder needs no definition of the type.
template <typename Value>
class CopyOnWrite {
public:
    const Value &operator*() const
    {
        static const Value initial{};
        return m_value ? *m_value : initial;
    }
    const Value *operator->() const { return &**this; }

    /// Returns a mutable reference, valid until this object is next copied.
    Value &modify()
    {
        if (m_value.use_count() != 1)
            m_value = std::make_shared<Value>(**this);
        return *m_value;
    }

    bool operator==(const CopyOnWrite &) const = default;

private:
    std::shared_ptr<Value> m_value;
};

} // namespace railyard
