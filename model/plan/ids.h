#pragma once

#include <compare>
#include <cstdint>

namespace railyard {

// Ids start at 1 and are never reused in a plan, so a printed label stays valid.
enum class DeviceId : std::uint32_t {};
enum class CableId : std::uint32_t {};
enum class RackId : std::uint32_t {};
enum class IntendedLinkId : std::uint32_t {};

/// Tables are indexed by id, so a file may not name a larger one.
inline constexpr int maxId = 8'000'000;

/// A cage, or a position of a panel. Indices here are 0-based.
struct CageRef {
    DeviceId device{};
    int cage = 0;

    auto operator<=>(const CageRef &) const = default;
};

/// Where a cable end can go: a connector of the module in a cage, the cage itself (connector 0), or one side of a panel
/// position.
struct Socket {
    DeviceId device{};
    int cage = 0;
    int connector = 0;

    CageRef cageRef() const { return {device, cage}; }
    auto operator<=>(const Socket &) const = default;
};

/// A logical port, by its index in the mode of its cage.
struct PortRef {
    DeviceId device{};
    int cage = 0;
    int port = 0;

    CageRef cageRef() const { return {device, cage}; }
    auto operator<=>(const PortRef &) const = default;
};

struct CableEnd {
    CableId cable{};
    int end = 0;

    auto operator<=>(const CableEnd &) const = default;
};

} // namespace railyard
