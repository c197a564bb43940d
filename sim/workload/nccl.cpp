#include "sim/workload/nccl.h"

#include "model/formats/file_io.h"
#include "sim/engine/max_min_solver.h"

namespace railyard::sim {
namespace {

constexpr double gigabyte = 1e9;

NcclProtocol readNcclProtocol(const Yaml &entry)
{
    const auto readMicroseconds = [&](const char *key) { return Seconds{entry.numberOr(key, 0, 1e3, 0) * 1e-6}; };
    NcclProtocol protocol{entry.at("name").text(),
                          readMicroseconds("start"),
                          readMicroseconds("nvlink"),
                          readMicroseconds("spanning"),
                          readMicroseconds("network"),
                          entry.at("trips").toInteger(1, 2),
                          entry.at("efficiency").toNumber(0, 1)};
    for (const Yaml &scale : entry.listAt("by-size"))
        protocol.scaleBySize.push_back(scale.toNumber(0, 1));
    return protocol;
}

GpuGeneration readGeneration(const Yaml &entry)
{
    GpuGeneration generation{entry.at("name").text(), entry.at("from-nvlink").toNumber(0, 1e4) * gigabyte,
                             entry.numberOr("nvls", 0, 1e4, 0) * gigabyte, entry.at("tflops").toNumber(1, 1e6) * 1e12};
    const Yaml &ceilings = entry.at("ceilings");
    for (const QString &key : ceilings.keys())
        std::ranges::transform(ceilings.listAt(key), generation.maxBusBandwidths[key].begin(),
                               [](const Yaml &rate) { return rate.toNumber(0, 1e4) * gigabyte; });
    return generation;
}

NcclParameters readNccl(const Yaml &file)
{
    const Yaml &efficiency = file.at("adapter-efficiency");
    NcclParameters nccl{file.at("channels-per-adapter").toInteger(2, 2),
                        file.at("point-to-point-channels").toInteger(1, 64),
                        {{NcclProfile::None, 1},
                         {NcclProfile::Default, efficiency.at("default").toNumber(0, 1)},
                         {NcclProfile::Tuned, efficiency.at("tuned").toNumber(0, 1)}},
                        file.at("latency-scale").toNumber(0, 10),
                        file.at("one-domain-latency-scale").toNumber(0, 10)};
    for (const Algorithm algorithm :
         {Algorithm::Ring, Algorithm::Tree, Algorithm::Nvls, Algorithm::Sharp, Algorithm::Pairwise})
        for (const Yaml &entry : file.at("protocols").listAt(getAlgorithmName(algorithm)))
            nccl.protocols[algorithm].push_back(readNcclProtocol(entry));
    for (const Yaml &entry : file.listAt("generations"))
        nccl.generations.push_back(readGeneration(entry));
    return nccl;
}

} // namespace

double NcclProtocol::interpolateScale(Bytes size) const
{
    // The entries are a factor of four apart from 1 KiB, and the one after the last is 1.
    const double position = std::max(0.0, std::log2(double(size.value) / 1024) / 2);
    const auto getScale = [&](std::size_t index) { return index < scaleBySize.size() ? scaleBySize[index] : 1.0; };
    return std::lerp(getScale(std::size_t(position)), getScale(std::size_t(position) + 1), std::fmod(position, 1));
}

double GpuGeneration::getMaxBusBandwidth(const QString &algorithmOrProtocol, std::size_t domainCount) const
{
    const auto found = maxBusBandwidths.find(algorithmOrProtocol.toLower());
    const double rate = found == maxBusBandwidths.end() ? 0 : found->second[std::min<std::size_t>(domainCount, 3) - 1];
    return rate > 0 ? rate : unlimited;
}

const NcclParameters &NcclParameters::builtIn()
{
    static const NcclParameters nccl = readNccl(Yaml::parse(readFile(":/collectives/nccl.yaml").value()));
    return nccl;
}

const GpuGeneration *NcclParameters::findGeneration(double nvlinkRate) const
{
    const GpuGeneration *found = nullptr;
    for (const GpuGeneration &generation : generations)
        if (nvlinkRate > 0 && nvlinkRate >= generation.minNvlinkRate)
            found = &generation;
    return found;
}

} // namespace railyard::sim
