#pragma once

#include <cstdint>

namespace railyard {

/// Combines `state` and `value` into a hash that is identical on every platform. The constants are those of SplitMix64.
constexpr std::uint64_t hashCombine(std::uint64_t state, std::uint64_t value)
{
    std::uint64_t mixed = state + (value + 1) * 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

/// A deterministic pseudo-random number generator.
class SplitMix64 {
public:
    explicit SplitMix64(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t nextInteger() { return m_state = hashCombine(m_state, 0); }
    /// Returns a number in [0, 1).
    double nextDouble() { return double(nextInteger() >> 11) * 0x1p-53; }

private:
    std::uint64_t m_state;
};

} // namespace railyard
