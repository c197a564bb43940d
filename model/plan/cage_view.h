#pragma once

#include "model/plan/plan.h"

namespace railyard {

/// A range of lanes on the media side of a module, or of the cage's own lanes for a directly attached cable.
struct MediaLanes {
    int first = 0;
    Speed speed;

    int end() const { return first + speed.lanes; }
    bool contains(int lane) const { return lane >= first && lane < end(); }
};

/// One cage of a switch or host with its contents. Valid while the plan is unchanged.
struct CageView {
    CageView(const Plan &plan, CageRef cageRef);

    CageRef ref;
    const Device *device;
    const Cage *cage;
    const CageSetup *setup;
    const Mode *mode;
    const ModulePart *module;
    std::span<const PluggedEnd> plugged;
    const Cable *directCable = nullptr; ///< A DAC, ACC or AOC plugged directly into the cage.
    const Plug *plug = nullptr;         ///< Plug of the module or the direct cable; null for an empty cage.

    const CageType &type() const { return *cage->type; }
    /// Returns the part of the module or the direct cable. Requires `plug`.
    const Part &plugPart() const;
    QString plugName() const;

    /// Returns the media lanes of `port`; nullopt if the plug does not carry the whole port.
    std::optional<MediaLanes> mediaLanes(int port) const;
    std::optional<int> findPortOnMediaLane(int lane) const;
    std::vector<int> getConnectorPorts(int connector) const;
    /// The connector that carries the port's first lane.
    int getConnectorIndex(int port) const;
    /// Returns the configured or only supported protocol; nullopt if the cage follows its peer.
    std::optional<Protocol> fixedProtocol() const
    {
        return setup->protocol ? setup->protocol : type().protocols.getSoleProtocol();
    }
};

} // namespace railyard
