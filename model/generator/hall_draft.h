#pragma once

#include "model/generator/clos.h"

// One hall of a design while it is drafted, and the networks that are added to its compute fabric.
namespace railyard {

struct HallDraft {
    Plan &plan;
    const Catalog &catalog;
    const PodRequest &request; ///< Has this hall's own server count.
    QString prefix;
    RequiredLinks &links;

    PodShape shape;
    std::vector<DeviceId> servers;
    Clos compute;
    RackBlock services; ///< Storage nodes and fabric managers.
    HallContents contents;

    /// Returns the rack block of a host, by its index in `servers` followed by the hosts of `services`.
    RackBlock &getHostBlock(std::size_t hostIndex)
    {
        return hostIndex < servers.size() ? contents.blocks[hostIndex / shape.serversPerUnit] : services;
    }
    std::vector<DeviceId> listAllHosts() const;
};

/// Returns the number of leaves that the storage ports need on the compute fabric.
Result<int> countConvergedLeaves(const Catalog &catalog, const PodRequest &request, const PodShape &shape);
Result<void> addStorage(HallDraft &hall);
Result<void> addFabricManagers(HallDraft &hall);
Result<void> addManagement(HallDraft &hall);

/// Border switches connect to each hall's spines, and carry the long-haul links.
inline constexpr int bordersPerPlane = 2;
Result<void> joinHalls(HallDraft &first, HallDraft &second);

} // namespace railyard
