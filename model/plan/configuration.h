#pragma once

#include "model/core/enum_names.h"

#include <map>
#include <set>

// The switch and adapter configuration that a plan specifies.
namespace railyard {

/// Each setting is an integer; settings.h has the units and ranges.
enum class Setting : std::uint8_t {
    Mtu,
    Pfc,
    Priority,
    Dscp,
    Queue,
    EcnMin,
    EcnMax,
    Xoff,
    Headroom,
    VirtualLanes,
    LanesInUse,
    Lmc,
    CreditBuffer
};
extern const EnumNames<Setting> settingNames;

using Settings = std::map<Setting, int>;

/// A logical port of some device. Both indices are 0-based.
struct PortIndex {
    int cage = 0;
    int port = 0;

    auto operator<=>(const PortIndex &) const = default;
};

struct DeviceConfiguration {
    Settings overrides;
    std::map<PortIndex, Settings> portOverrides; ///< No entry is empty.
    bool runsSubnetManager = false;              ///< If no device of a subnet has this set, the default choice applies.
    std::set<QString> tenants;                   ///< Names of a host's tenants.

    bool operator==(const DeviceConfiguration &) const = default;
};

/// A partition where its hosts are on InfiniBand, and an EVPN-VXLAN segment where they are on Ethernet.
struct Tenant {
    /// A partition key has 15 bits beside its membership bit. The highest is the partition that every port is in.
    static constexpr int defaultPartition = 0x7fff;
    static constexpr int maxVni = 0xffffff;

    QString name; ///< Unique in the plan.
    int partitionKey = 1;
    int vni = 1;

    bool operator==(const Tenant &) const = default;
};

struct FabricConfiguration {
    QString profile; ///< The id of a built-in profile; empty for the first.
    Settings overrides;
    std::vector<Tenant> tenants;

    bool operator==(const FabricConfiguration &) const = default;
};

} // namespace railyard
