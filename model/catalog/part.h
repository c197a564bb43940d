#pragma once

#include "model/catalog/connector.h"
#include "model/catalog/mode.h"
#include "model/formats/yaml.h"

#include <map>
#include <memory>

namespace railyard {

enum class PartKind : std::uint8_t { Server, Adapter, Switch, Panel, Module, Cable };
inline const EnumNames<PartKind> partKindNames{{PartKind::Server, "server"}, {PartKind::Adapter, "adapter"},
                                               {PartKind::Switch, "switch"}, {PartKind::Panel, "panel"},
                                               {PartKind::Module, "module"}, {PartKind::Cable, "cable"}};
QString toDisplayString(PartKind kind);

/// An immutable definition from the catalogue. A plan shares the definitions that it uses, and is saved with them.
struct Part {
    PartKind kind = PartKind::Module;
    QString id;
    QString name;
    QString vendor; ///< Empty for a generic part.
    QString source;
    Dollars price;
    Protocols protocols;
    QStringList estimatedKeys; ///< The keys of `definition` whose values are estimates.
    Yaml definition;           ///< Self-contained: parsing it reproduces this part.

    bool isEstimated(const QString &key) const { return estimatedKeys.contains(key); }
    bool hasPrice() const { return definition.find("price") || definition.find("price-per-metre"); }
    bool hasPlaceholderPrice() const { return isEstimated("price") || isEstimated("price-per-metre"); }
};
using PartPtr = std::shared_ptr<const Part>;

struct ModeOption {
    Mode mode;
    Protocols protocols;
    bool oddCagesOnly = false;
    bool disablesNextCage = false;
    bool needsSplitProfile = false; ///< A switch-wide setting that takes a reboot.
};

enum class Network : std::uint8_t { Compute, Storage, Management };
inline const EnumNames<Network> networkNames{
    {Network::Compute, "compute"}, {Network::Storage, "storage"}, {Network::Management, "management"}};

/// Properties shared by the cages of one faceplate group.
struct CageType {
    MechanicalSpec shell;
    int lanes = 0;
    Network network = Network::Compute;
    Protocols protocols;
    std::vector<ModeOption> modes; ///< The first is the factory default.
    bool allowsMixedPorts = false;
    std::map<int, QString> portNames; ///< Name patterns by port count; key 0 is the fallback.

    const ModeOption *find(const Mode &mode) const;
};

struct Cage {
    std::shared_ptr<const CageType> type;
    int number = 1; ///< 1-based within the cage's group.
    QString label;  ///< The label printed on the faceplate.
    std::optional<Watts> maxWatts;
    std::vector<int> gpus; ///< The GPUs that the cage serves, each on an equal share of its lanes.
    QStringList hostNames; ///< The host's adapter name for each entry of `gpus`.

    std::optional<int> findGpuOnLane(int lane) const;
    /// Returns the network OS name of `port` in `mode`.
    QString formatPortName(const Mode &mode, int port) const;
};

enum class Keying : std::uint8_t { Opposed, Aligned };

/// One position of a panel: a coupler that joins two plugs, or a cassette with fibre and receptacles of its own.
struct PanelUnit {
    std::optional<Keying> keying;   ///< Set for a coupler.
    std::optional<Ferrule> ferrule; ///< Ferrule type of a coupler; unset accepts any pair of matching plugs.
    std::vector<Connector> receptacles;
    Wiring wiring;
    std::optional<Fibre> fibre;
    Decibels mpoLoss; ///< Per mated pair.
    Decibels lcLoss;

    int socketCount() const { return keying ? 2 : int(receptacles.size()); }
    Decibels getMatedLoss(Ferrule mated) const { return mated == Ferrule::DuplexLc ? lcLoss : mpoLoss; }
};

struct DevicePart;
using DevicePartPtr = std::shared_ptr<const DevicePart>;

enum class HostRole : std::uint8_t { Compute, Storage, FabricManager };
inline const EnumNames<HostRole> hostRoleNames{
    {HostRole::Compute, "compute"}, {HostRole::Storage, "storage"}, {HostRole::FabricManager, "fabric-manager"}};

struct ServerSpec {
    int gpuCount = 0;
    /// What one GPU sustains into a ring over NVLink, in bytes per second; 0 without NVLink.
    double nvlinkRate = 0;
    bool nvlinkSpansRack = false;
    int serversPerUnit = 1; ///< Server count of a scalable unit: servers are ordered and cabled in multiples of it.
    int leavesPerPod = 0;   ///< The vendor's value for three tiers; 0 derives it from the switch radix.
    QString builtInAdapter;
    DevicePartPtr fittedAdapter; ///< Bought separately, one for each GPU.
    HostRole role = HostRole::Compute;
};

struct DevicePart : Part {
    int rackUnits = 1;
    Watts watts; ///< Without optics.
    std::vector<Cage> cages;
    int maxPorts = 0; ///< Logical ports on the whole switch; 0 is no limit.
    /// Number of separate switches sold in one chassis. The part is one switch, with its share of height, power and
    /// price.
    int switchesPerBox = 1;
    Bytes buffer;               ///< The packet buffer that a switch's ports share; 0 where not known.
    int subnetManagerNodes = 0; ///< The largest subnet that a switch can manage itself; 0 if it cannot.
    /// Qualified module ids in lower case, each with its qualified firmware (empty allows any). Unset: not checked.
    std::optional<std::map<QString, QStringList>> qualifiedModules;
    bool supportsLpo = false;
    ServerSpec server;
    int panelPositions = 0;
    PanelUnit panelUnit;

    bool isHost() const { return kind == PartKind::Server || kind == PartKind::Adapter; }
    bool isSwitch() const { return kind == PartKind::Switch; }
    bool isPanel() const { return kind == PartKind::Panel; }
    /// False for the placeholder parts that an import creates.
    bool isKnown() const { return cages.empty() || cages.front().type->shell.formFactor != FormFactor::Unknown; }
    /// Returns the number of cages, or of positions for a panel.
    int slotCount() const { return isPanel() ? panelPositions : int(cages.size()); }
};

/// The connector and fibre positions of one media lane of a module.
struct LaneOptics {
    int connector = 0;
    int transmitPosition = 0;
    int receivePosition = 0;
};

struct ModulePart : Part {
    Plug plug;
    int mediaLanes = 0;       ///< Differs from plug.lanes where there is a gearbox.
    int wavelengths = 1;      ///< Lanes that share one fibre.
    QString opticalInterface; ///< Optical interface type; two modules link only if their values are equal.
    int connectorCount = 1;
    Connector connector;
    std::map<Fibre, Millimetres> reach;
    std::map<Fibre, Decibels> lossBudget;
    bool isLinear = false; ///< LPO: no DSP of its own.

    int lanesPerConnector() const { return mediaLanes / connectorCount; }
    LaneOptics getLaneOptics(int mediaLane) const;
    /// Returns the rated grade whose reach and loss apply on `fibre`; nullopt if the module does not support it.
    std::optional<Fibre> findRatedGrade(Fibre fibre) const;
};
using ModulePartPtr = std::shared_ptr<const ModulePart>;

enum class Medium : std::uint8_t { Fibre, PassiveCopper, ActiveCopper, ActiveOptical };
inline const EnumNames<Medium> mediumNames{{Medium::Fibre, "fibre"},
                                           {Medium::PassiveCopper, "dac"},
                                           {Medium::ActiveCopper, "acc"},
                                           {Medium::ActiveOptical, "aoc"}};

struct StockLength {
    Millimetres length;
    QString partNumber; ///< Empty if CablePart::numberPattern generates it.
};

/// A family of cables that differ in length alone. End 0 of a splitter is its head.
struct CablePart : Part {
    Medium medium = Medium::Fibre;
    std::vector<Plug> plugs;           ///< One for each end, unless the medium is fibre.
    std::vector<Connector> connectors; ///< One for each end of a fibre cable.
    Wiring wiring;
    Fibre fibre = Fibre::Om4;
    double lossPerKm = 0;
    std::optional<Millimetres> channelReach; ///< Maximum length of any channel that includes this cable.
    std::vector<StockLength> stock;          ///< Ascending.
    bool madeToLength = false;
    QString numberPattern;
    Dollars pricePerMetre;
    std::optional<Protocol> unconfirmedProtocol; ///< A protocol whose support the vendor's documents disagree on.
    QStringList qualifiedHosts;                  ///< Empty allows any.
    int subunitCount = 1; ///< For a trunk: the number of such cables that share its sheath, part number and price.

    bool isFibre() const { return medium == Medium::Fibre; }
    int endCount() const { return int(isFibre() ? connectors.size() : plugs.size()); }
    bool isSplitter() const { return endCount() > 2; }
    QString formatPartNumber(Millimetres length) const;
    Dollars computePrice(Millimetres length) const { return price + pricePerMetre * toMetres(length); }
    std::optional<Millimetres> findShortestLength(Millimetres route) const;
    /// Returns "A", "B" or "C" for a two-ended MPO cable with a standard map, "A-to-B" or "A-to-A" for duplex;
    /// otherwise an empty string.
    QString getPolarityType() const;
};
using CablePartPtr = std::shared_ptr<const CablePart>;

} // namespace railyard
