#pragma once

#include "model/cabling/cable_ports.h"
#include "model/generator/pod_shape.h"
#include "model/generator/racking.h"

namespace railyard {

/// The links that a design requires, grouped by the constraints that cable them.
struct RequiredLinks {
    std::vector<PortPair> hostLeaf;
    std::vector<PortPair> leafSpine;
    std::vector<PortPair> spineCore;
    std::vector<PortPair> auxiliary; ///< Management, separate storage network and inter-hall links.
};

/// A design before racks and cables.
struct Blueprint {
    PodShape shape; ///< Shape of the first hall's compute fabric.
    RequiredLinks links;
    std::vector<HallContents> halls;
    RackLimits limits;
};

/// The attribute that identifies a device's slot in the design, so that growth finds the device after a rename.
inline constexpr const char *designSlotKey = "design slot";

/// Returns an empty string for a device that the generator did not create.
QString getDesignSlot(const Device &device);

/// Adds the devices, with their phases, and sets the mode of every cage that gets a link.
Result<Blueprint> draftPod(Plan &plan, const Catalog &catalog, const PodRequest &request, const QString &prefix = {});

/// Adds a device named like "leaf-007": numbered from 1, and zero-padded to the width of `count`.
DeviceId addNumberedDevice(Plan &plan, const QString &stem, int index, int count, const DevicePartPtr &part,
                           Tier tier = Tier::Leaf);

enum class HallFullPolicy : std::uint8_t { Fail, AddRows };

/// Assigns a rack position to each device of the blueprint that has none.
Result<void> rackBlueprint(Plan &plan, const PodRequest &request, const Blueprint &blueprint,
                           HallFullPolicy fullPolicy);

/// Racks and cables the blueprint, assigns phases and arranges the canvas. Equipment in `site` keeps its phase.
Result<void> buildBlueprint(Plan &plan, const Plan &site, const Catalog &catalog, const PodRequest &request,
                            const Blueprint &blueprint, HallFullPolicy fullPolicy);

/// Cables all the links, through panels where the request says so.
Result<void> cableBlueprint(Plan &plan, const Catalog &catalog, const PodRequest &request, const RequiredLinks &links);

} // namespace railyard
