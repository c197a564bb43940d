#pragma once

#include <cstdint>

namespace railyard::sim {

/// What a rank spends time on. Communication is any operation other than ReduceScatter and AllGather.
enum class Activity : std::uint8_t { Compute, ReduceScatter, AllGather, Communication, Waiting };

} // namespace railyard::sim
