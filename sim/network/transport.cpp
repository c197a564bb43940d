#include "sim/network/transport.h"

#include "sim/network/settings_file.h"

namespace railyard::sim {
namespace {

const EnumNames<FlowControl> flowControlNames{
    {FlowControl::None, "none"}, {FlowControl::Credits, "credits"}, {FlowControl::Pfc, "pfc"}};
const EnumNames<CongestionControl> congestionControlNames{{CongestionControl::None, "none"},
                                                          {CongestionControl::Dcqcn, "dcqcn"},
                                                          {CongestionControl::Telemetry, "telemetry"},
                                                          {CongestionControl::Window, "window"}};
const EnumNames<LoadBalancing> loadBalancingNames{
    {LoadBalancing::Static, "static"}, {LoadBalancing::Ecmp, "ecmp"},         {LoadBalancing::Dlb, "dlb"},
    {LoadBalancing::Glb, "glb"},       {LoadBalancing::Adaptive, "adaptive"}, {LoadBalancing::Spray, "spray"}};
const EnumNames<LossRecovery> lossRecoveryNames{{LossRecovery::GoBackN, "go-back-n"},
                                                {LossRecovery::Selective, "selective"}};
const EnumNames<NcclProfile> ncclProfileNames{
    {NcclProfile::None, "none"}, {NcclProfile::Default, "default"}, {NcclProfile::Tuned, "tuned"}};

const QStringList presetNames{"ideal",    "ib-static", "ib-adaptive", "ib-sharp",   "roce-pfc", "roce-ecmp",
                              "roce-dlb", "roce-glb",  "roce-lossy",  "spectrum-x", "uec"};

Seconds parseNanoseconds(const Yaml &value)
{
    return {value.toNumber(0, 1e9) * 1e-9};
}

Seconds parseMicroseconds(double min, const Yaml &value)
{
    return {value.toNumber(min, 1e6) * 1e-6};
}

Seconds parseMilliseconds(double min, const Yaml &value)
{
    return {value.toNumber(min, 1e6) * 1e-3};
}

HardwareRequirements readRequirements(const Yaml &value)
{
    value.checkAllowedKeys({"protocol", "switches", "adapters", "from-lane-gbps"});
    HardwareRequirements requirements{.protocol = value.at("protocol").toEnum(protocolNames)};
    if (const Yaml *switches = value.find("switches"))
        requirements.switches = switches->toStringList();
    if (const Yaml *adapters = value.find("adapters"))
        requirements.adapters = adapters->toStringList();
    if (const Yaml *laneRate = value.find("from-lane-gbps"))
        requirements.laneRate = gbps(laneRate->toNumber(0, 1e4));
    return requirements;
}

const SettingReaders<Transport> settingReaders{
    {"flow-control", [](Transport &t, const Yaml &v) { t.flowControl = v.toEnum(flowControlNames); }},
    {"congestion-control", [](Transport &t, const Yaml &v) { t.congestionControl = v.toEnum(congestionControlNames); }},
    {"load-balancing", [](Transport &t, const Yaml &v) { t.loadBalancing = v.toEnum(loadBalancingNames); }},
    {"sharp", [](Transport &t, const Yaml &v) { t.hasSharp = v.toBool(); }},
    {"mtu", [](Transport &t, const Yaml &v) { t.mtu = {v.toInteger(64, 65536)}; }},
    {"header-bytes", [](Transport &t, const Yaml &v) { t.header = {v.toInteger(0, 1024)}; }},
    {"credit-buffer-bytes", [](Transport &t, const Yaml &v) { t.creditBuffer = {v.toInteger(64, 1 << 30)}; }},
    {"link-latency-ns", [](Transport &t, const Yaml &v) { t.linkLatency = parseNanoseconds(v); }},
    {"cable-ns-per-m", [](Transport &t, const Yaml &v) { t.cableLatencyPerMetre = parseNanoseconds(v); }},
    {"switch-latency-ns", [](Transport &t, const Yaml &v) { t.switchLatency = parseNanoseconds(v); }},
    {"adapter-latency-ns", [](Transport &t, const Yaml &v) { t.adapterLatency = parseNanoseconds(v); }},
    {"store-and-forward", [](Transport &t, const Yaml &v) { t.storesAndForwards = v.toBool(); }},
    {"qps", [](Transport &t, const Yaml &v) { t.queuePairCount = v.toInteger(1, 128); }},
    {"spray-efficiency", [](Transport &t, const Yaml &v) { t.sprayEfficiency = v.toNumber(0.1, 1); }},
    {"ecn-min-bytes", [](Transport &t, const Yaml &v) { t.ecnProfile.kMin = {v.toInteger(0, 1 << 30)}; }},
    {"ecn-max-bytes", [](Transport &t, const Yaml &v) { t.ecnProfile.kMax = {v.toInteger(0, 1 << 30)}; }},
    {"ecn-max-share", [](Transport &t, const Yaml &v) { t.ecnProfile.pMax = v.toNumber(0, 1); }},
    {"queue-limit-bytes", [](Transport &t, const Yaml &v) { t.queueLimit = {v.toInteger(4096, 1 << 30)}; }},
    {"resume-gap-bytes", [](Transport &t, const Yaml &v) { t.resumeGap = {v.toInteger(0, 1 << 30)}; }},
    {"virtual-lanes", [](Transport &t, const Yaml &v) { t.laneCount = v.toInteger(1, maxVirtualLanes); }},
    {"watchdog-ms", [](Transport &t, const Yaml &v) { t.watchdogTimeout = parseMilliseconds(0, v); }},
    {"watchdog-restore-ms", [](Transport &t, const Yaml &v) { t.watchdogRestoreTime = parseMilliseconds(0.001, v); }},
    {"reroute-ms", [](Transport &t, const Yaml &v) { t.rerouteTime = parseMilliseconds(0, v); }},
    {"flowlet-gap-us", [](Transport &t, const Yaml &v) { t.flowletGap = parseMicroseconds(1, v); }},
    {"loss-recovery", [](Transport &t, const Yaml &v) { t.lossRecovery = v.toEnum(lossRecoveryNames); }},
    {"first-window-trips", [](Transport &t, const Yaml &v) { t.initialWindowRtts = v.toNumber(0, 100); }},
    {"trimming", [](Transport &t, const Yaml &v) { t.trimsPackets = v.toBool(); }},
    {"timeout-us", [](Transport &t, const Yaml &v) { t.retransmitTimeout = parseMicroseconds(1, v); }},
    {"message-ns", [](Transport &t, const Yaml &v) { t.messageTime = parseNanoseconds(v); }},
    {"pcie", [](Transport &t, const Yaml &v) { t.hasPcie = v.toBool(); }},
    {"nccl-latency-scale", [](Transport &t, const Yaml &v) { t.ncclLatencyScale = v.toNumber(0, 100); }},
    {"dcqcn-gain", [](Transport &t, const Yaml &v) { t.dcqcn.gain = v.toNumber(0, 1); }},
    {"dcqcn-alpha-us", [](Transport &t, const Yaml &v) { t.dcqcn.alphaInterval = parseMicroseconds(0.1, v); }},
    {"dcqcn-cut-us", [](Transport &t, const Yaml &v) { t.dcqcn.decreaseInterval = {v.toNumber(1, 100) * 1e-6}; }},
    {"dcqcn-raise-us", [](Transport &t, const Yaml &v) { t.dcqcn.increaseInterval = parseMicroseconds(1, v); }},
    {"dcqcn-step-gbps", [](Transport &t, const Yaml &v) { t.dcqcn.additiveIncrease = gbps(v.toNumber(0.001, 1e4)); }},
    {"dcqcn-large-step-gbps",
     [](Transport &t, const Yaml &v) { t.dcqcn.hyperIncrease = gbps(v.toNumber(0.001, 1e4)); }},
    {"dcqcn-least-gbps", [](Transport &t, const Yaml &v) { t.dcqcn.minRate = gbps(v.toNumber(0.001, 1e4)); }},
    {"nccl", [](Transport &t, const Yaml &v) { t.nccl = v.toEnum(ncclProfileNames); }},
    {"pxn", [](Transport &t, const Yaml &v) { t.usesPxn = v.toBool(); }},
};

const Transport *findPreset(const std::vector<Transport> &candidates, const QString &name)
{
    const auto found = std::ranges::find(candidates, name.toLower(), &Transport::name);
    return found == candidates.end() ? nullptr : &*found;
}

Result<Transport> readTransport(const QString &path, const std::vector<Transport> &bases)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return makeError(bytes.error());
    return catchParseError(path, [&] {
        const Yaml file = Yaml::parse(*bytes);
        const Transport *base = findPreset(bases, file.textOr("like", presetNames.front()));
        if (!base && !bases.empty())
            file.at("like").throwParseError(Tr::tr("\"like\" must be a preset: %1.").arg(presetNames.join(", ")));
        Transport transport = base ? *base : Transport{};
        transport.name = QFileInfo(path).completeBaseName();
        transport.summary = file.textOr("summary");
        for (const QString &key : file.keys()) {
            if (key == "runs-on")
                transport.requirements = readRequirements(file.at(key));
            else if (key != "like" && key != "summary")
                applySetting(settingReaders, transport, key, file.at(key));
            transport.explicitKeys.insert(key);
        }
        return transport;
    });
}

} // namespace

const std::vector<Transport> &presets()
{
    static const std::vector<Transport> allPresets = [] {
        std::vector<Transport> loaded;
        for (const QString &name : presetNames) {
            loaded.push_back(readTransport(":/transports/" + name + ".yaml", loaded).value());
            loaded.back().explicitKeys.clear();
        }
        return loaded;
    }();
    return allPresets;
}

Result<Transport> loadTransport(const QString &presetOrPath, const QStringList &overrides)
{
    const Transport *preset = findPreset(presets(), presetOrPath);
    if (!preset && !QFileInfo::exists(presetOrPath))
        return makeError(formatUnknownPresetError(presetOrPath, presetNames));
    const Result<Transport> loaded = preset ? *preset : readTransport(presetOrPath, presets());
    Result<Transport> transport = loaded ? applyOverrides(settingReaders, *loaded, "--set", overrides) : loaded;
    if (transport) {
        transport->overrides = overrides;
        for (const QString &assignment : overrides)
            transport->explicitKeys.insert(parseSettingKey(assignment));
    }
    if (transport && transport->ecnProfile.kMax < transport->ecnProfile.kMin)
        return makeError(Tr::tr("%1: ecn-max-bytes is below ecn-min-bytes.").arg(presetOrPath));
    return transport;
}

QString getTransportTitle(const QString &name)
{
    const std::map<QString, QString> titles{{"ideal", Tr::tr("Ideal (max-min fair)")},
                                            {"ib-static", Tr::tr("InfiniBand, static routing")},
                                            {"ib-adaptive", Tr::tr("InfiniBand, adaptive routing")},
                                            {"ib-sharp", Tr::tr("InfiniBand, SHARP")},
                                            {"roce-pfc", Tr::tr("RoCEv2, PFC only")},
                                            {"roce-ecmp", Tr::tr("RoCEv2, ECMP")},
                                            {"roce-dlb", Tr::tr("RoCEv2, DLB")},
                                            {"roce-glb", Tr::tr("RoCEv2, GLB")},
                                            {"roce-lossy", Tr::tr("RoCEv2, lossy")},
                                            {"spectrum-x", Tr::tr("Spectrum-X")},
                                            {"uec", Tr::tr("Ultra Ethernet (UEC)")}};
    const auto found = titles.find(name);
    return found == titles.end() ? name : found->second;
}

} // namespace railyard::sim
