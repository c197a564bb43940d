#pragma once

#include "model/cabling/part_constraints.h"
#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

namespace railyard {

enum class PodTopology : std::uint8_t { Rail, TopOfRack, RailOnly };
inline const EnumNames<PodTopology> podTopologyNames{
    {PodTopology::Rail, "rail"}, {PodTopology::TopOfRack, "tor"}, {PodTopology::RailOnly, "rail-only"}};

enum class PodCabling : std::uint8_t { Direct, StructuredUplinks, Structured };
inline const EnumNames<PodCabling> podCablingNames{{PodCabling::Direct, "direct"},
                                                   {PodCabling::StructuredUplinks, "structured-uplinks"},
                                                   {PodCabling::Structured, "structured"}};

enum class PodStorage : std::uint8_t { None, Separate, Converged };
inline const EnumNames<PodStorage> podStorageNames{
    {PodStorage::None, "none"}, {PodStorage::Separate, "separate"}, {PodStorage::Converged, "converged"}};

/// The generator's input. A zero value leaves that choice to the generator.
struct PodRequest {
    QString server;
    int serverCount = 0;
    QString switchModel;
    QString adapter; ///< Empty selects the server's default adapter.
    PodTopology topology = PodTopology::Rail;
    double oversubscription = 1;
    int tierCount = 0;
    int spineCount = 0; ///< Per hall, over all planes.
    int planeCount = 0;
    int serversPerLeaf = 0;
    int adaptersPerServer = 0; ///< Number of cabled adapters. An inference pod has 1.
    int finalServerCount = 0; ///< Server count at full build-out. Servers beyond `serverCount` form a second phase, for
                              ///< which the first is sized.

    PodStorage storage = PodStorage::None;
    QString storageSwitch; ///< Switch model of a separate storage network; empty selects the compute fabric's.
    int storageNodeCount = 0;
    bool hasManagement = false;
    bool hasFabricManagers = false;

    Millimetres secondHallDistance; ///< If above 0, half of the servers are in a second hall at this distance, on a
                                    ///< separate fabric.
    int hallLinkCount = 0;          ///< Links between the halls, per plane.
    Watts rackPower{45'000};        ///< Power limit for a rack that has none of its own.

    PodCabling cabling = PodCabling::Direct;
    PartConstraints hostLinkConstraints;
    PartConstraints spineLinkConstraints;
    PartConstraints coreLinkConstraints;
};

/// Returns a racked, cabled and arranged cluster, or an error that names the limit the request exceeds. If `site` has
/// racks, the cluster is placed in them around the existing equipment.
Result<Plan> designPod(const Catalog &catalog, const PodRequest &request, const Plan &site = {});

} // namespace railyard
