#pragma once

#include "model/catalog/part.h"

#include <set>

namespace railyard {

/// Constraints on which parts may be selected.
struct PartConstraints {
    /// The allowed media. Medium::Fibre means modules with cords. Empty: fibre, or any other cable where no modules
    /// link.
    std::set<Medium> media;
    /// Supplier of modules and of cables with plugs. Empty prefers the device's vendor; "any" selects by price alone.
    QString supplier;
    std::vector<Millimetres> lengths; ///< Ascending; empty allows every stocked length.
    CablePartPtr requiredCable;

    bool allows(const ModulePart &module) const;
    bool allows(const CablePart &cable) const;
    /// Returns 0 for the preferred supplier, 1 for a generic part, 2 for another vendor's.
    int getVendorRank(const Part &part, const DevicePart &host) const;
    /// The shortest allowed length that covers the route.
    std::optional<Millimetres> selectLength(const CablePart &cable, Millimetres route) const;
};

/// Returns the shortest length that covers `route`, or else the longest stocked length.
Millimetres findNearestLength(const CablePart &cable, Millimetres route);

/// Returns the connector of `module` that carries the whole `port`; nullopt if the port spans several connectors or
/// exceeds the module's lanes.
std::optional<int> findSoleConnector(const ModulePart &module, const LogicalPort &port);

/// Returns whether end `end` of the fibre cable mates with `module`, and the module supports its fibre grade.
bool canMateWithModule(const CablePart &cable, int end, const ModulePart &module);

/// Returns the leg of `splitter` that carries `port`, when its head is in `module` or, if that is null, directly in the
/// cage.
std::optional<int> findSplitterLeg(const CablePart &splitter, const ModulePart *module, const LogicalPort &port);

} // namespace railyard
