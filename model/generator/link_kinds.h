#pragma once

#include "model/generator/pod_shape.h"

// Determines how two models link by cabling a trial pair.
namespace railyard {

/// Returns the host link kind with the most bandwidth on the ports in use: `planeCount` ports of each GPU, or all of
/// them if it is 0.
Result<LinkKind> findHostLinkKind(const Catalog &catalog, const DevicePartPtr &server, int serverCage,
                                  const DevicePartPtr &switchPart, int planeCount, const PartConstraints &constraints);

/// The mode in which a cage of the part links to a switch cage that is set to `switchMode`.
std::optional<Mode> findLinkingMode(const Catalog &catalog, const DevicePartPtr &part, int cage,
                                    const DevicePartPtr &switchPart, const Mode &switchMode);

/// Returns the link kind between two `switchPart` switches at `speed` over `distance`. Its power is that of the module
/// used.
std::optional<LinkKind> findLongHaulLinkKind(const Catalog &catalog, const DevicePartPtr &switchPart, Mbps speed,
                                             Millimetres distance);

/// Returns the link kind that uses the whole cage, with one cable for each link, at the speed nearest to
/// `hostLinkSpeed`.
Result<LinkKind> findFabricLinkKind(const Catalog &catalog, const DevicePartPtr &lower, int lowerCage,
                                    const DevicePartPtr &upper, Mbps hostLinkSpeed);

} // namespace railyard
