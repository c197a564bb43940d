#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

// Replaces the placeholder devices of an import with catalogue parts. Their cables stay unchecked.
namespace railyard {

/// Placeholder devices that are likely to be of one model.
struct PlaceholderGroup {
    QString title; ///< "MQM9701" or "Hosts with 8 ports: mlx5_0, …".
    std::set<DeviceId> devices;
};
std::vector<PlaceholderGroup> groupPlaceholderDevices(const Plan &plan);

/// Assigns `model` to all of `devices`, or to none on error. Each link keeps its port: the one with the same name or
/// InfiniBand number or, on a host, the GPU of the same rank. A host's old port names are kept for later comparisons.
Result<void> assignModel(Plan &plan, const std::set<DeviceId> &devices, const DevicePartPtr &model);

/// Assigns a part to each switch and server whose reported model contains that part's id or name. Appends to `notes`.
void recogniseModels(Plan &plan, const Catalog &catalog, QStringList &notes);

/// Treats host port names as rails where each leaf carries only a few of those names.
void inferRails(Plan &plan, QStringList &notes);

} // namespace railyard
