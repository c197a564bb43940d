#pragma once

#include "model/generator/blueprint.h"

namespace railyard {

/// Allocates a switch's ports in order, starting at `firstCage`, and sets the modes of their cages.
struct PortAllocator {
    DeviceId device{};
    int firstCage = 0;
    int allocatedCount = 0;

    PortRef allocatePort(Plan &plan, const Mode &mode);
};

/// The switches of one network, plane by plane.
struct Clos {
    struct Plane {
        std::vector<PortAllocator>
            leaves; ///< In scalable unit order, then the extra leaves. Each allocator is at its first free port.
        std::vector<PortAllocator> spines; ///< Each allocator is at its first free port.
    };
    std::vector<Plane> planes;
    std::vector<DeviceId> upperSwitches;
};

/// Adds the switches, with `prefix` before their names, and the links between them and to the hosts.
Clos buildClos(Plan &plan, const PodShape &shape, const std::vector<DeviceId> &hosts, const QString &prefix,
               RequiredLinks &links);

/// Spreads `linksPerSwitch` links of every `lower` switch evenly over the `upper` switches. Any remainder is assigned
/// round-robin.
void meshSwitches(Plan &plan, std::span<PortAllocator> lower, int linksPerSwitch, std::span<PortAllocator> upper,
                  const ModePair &modes, std::vector<PortPair> &links);

/// Returns the index of the part's first cage on `network`; -1 if there is none.
int findFirstCage(const DevicePart &part, Network network);

} // namespace railyard
