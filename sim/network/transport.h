#pragma once

#include "model/formats/yaml.h"
#include "sim/network/cluster.h"
#include "sim/network/dcqcn.h"

#include <map>

namespace railyard::sim {

enum class FlowControl : std::uint8_t { None, Credits, Pfc };
/// Telemetry and Window are modelled in steady state from the start: senders hold their fair rates and no buffer fills.
enum class CongestionControl : std::uint8_t { None, Dcqcn, Telemetry, Window };
enum class LoadBalancing : std::uint8_t { Static, Ecmp, Dlb, Glb, Adaptive, Spray };
enum class LossRecovery : std::uint8_t { GoBackN, Selective };
/// Tuning level of the collective library. None omits it: no software latency, and adapters at line rate.
enum class NcclProfile : std::uint8_t { None, Default, Tuned };

/// The hardware that supports a transport. An unset list allows any part.
struct HardwareRequirements {
    std::optional<Protocol> protocol;
    std::optional<QStringList> switches;
    std::optional<QStringList> adapters;
    std::optional<Mbps> laneRate; ///< A switch of unknown model counts as listed if it has lanes this fast.
};

/// A combination of mechanisms with their constants. docs/simulator.md describes each key.
struct Transport {
    QString name;
    QString summary;
    HardwareRequirements requirements;
    QStringList overrides;             ///< KEY=VALUE assignments. They do not affect `requirements`.
    std::map<QString, QString> values; ///< Source text of each setting.
    std::set<QString> explicitKeys;    ///< Keys set by the user, which take precedence over a plan's settings.
    Notes planNotes;                   ///< Messages about the settings taken from the plan.

    FlowControl flowControl = FlowControl::None;
    CongestionControl congestionControl = CongestionControl::None;
    LoadBalancing loadBalancing = LoadBalancing::Static;
    LossRecovery lossRecovery = LossRecovery::GoBackN;
    NcclProfile nccl = NcclProfile::None;
    bool hasSharp = false;
    bool trimsPackets = false;
    bool hasPcie = false;
    bool storesAndForwards = false;
    bool usesPxn = true;
    int laneCount = 1;
    int queuePairCount = 1;

    Bytes mtu;
    Bytes header;
    Bytes creditBuffer;
    Bytes queueLimit; ///< Per sender under PFC; per link if packets are dropped.
    Bytes resumeGap;  ///< Bytes that a buffer drains before its sender resumes.
    EcnProfile ecnProfile;
    DcqcnSettings dcqcn;
    double initialWindowRtts = 0;
    double sprayEfficiency = 1;

    Seconds linkLatency;
    Seconds cableLatencyPerMetre;
    Seconds switchLatency;
    Seconds adapterLatency;
    Seconds messageTime;
    std::optional<double> ncclLatencyScale;
    Seconds watchdogTimeout; ///< 0 disables the watchdog.
    Seconds watchdogRestoreTime;
    Seconds flowletGap;
    Seconds rerouteTime;
    Seconds retransmitTimeout;

    bool spraysPackets() const
    {
        return loadBalancing == LoadBalancing::Adaptive || loadBalancing == LoadBalancing::Spray;
    }
    bool hasRandomPaths() const { return loadBalancing != LoadBalancing::Static && !spraysPackets(); }
    Seconds propagationDelay(Millimetres length) const { return linkLatency + cableLatencyPerMetre * toMetres(length); }
    bool balancesByLoad() const { return loadBalancing == LoadBalancing::Dlb || loadBalancing == LoadBalancing::Glb; }
    double payloadShare() const { return payloadShare(mtu); }
    double payloadShare(Bytes payload) const { return double(payload.value) / double((payload + header).value); }
};

/// Within a protocol, the simplest preset comes first.
const std::vector<Transport> &presets();

/// The name of a preset for people, such as "RoCEv2, DLB". Returns any other `name` unchanged.
QString getTransportTitle(const QString &name);

/// Loads a preset by name, or else a settings file. Each override is "KEY=VALUE".
Result<Transport> loadTransport(const QString &presetOrPath, const QStringList &overrides = {});

/// Returns `transport` with the plan's MTU, thresholds and lanes for its protocol, except for explicitKeys.
Transport applyPlanSettings(Transport transport, const Cluster &cluster);

/// Returns why the hardware cannot run the transport, or nullopt if it can.
std::optional<Note> findUnsupportedReason(const Transport &transport, const HardwareInventory &hardware);

/// Returns the best lossless preset of `protocol` that the hardware supports without SHARP, or the protocol's default
/// if it supports none. On Ethernet without PFC it is "roce-lossy".
const Transport &selectBestPreset(Protocol protocol, const Cluster &cluster);
/// Returns selectBestPreset() for the hardware's protocol; "ideal" if it has none.
const Transport &selectDefaultPreset(const Cluster &cluster);

} // namespace railyard::sim
