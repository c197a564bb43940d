#include "model/core/hash.h"
#include "sim/collective/patterns.h"
#include "sim/workload/nccl.h"

namespace railyard::sim {
namespace {

constexpr std::size_t minSampledWaves = 12;

/// With PXN a round connects equal rails of two domains: NVLink first moves each GPU's data to the rail of its
/// destination. Without PXN, each distance between domains takes one round for each distance between rails.
class AllToAll {
public:
    explicit AllToAll(CollectiveRouter &router)
        : m_router(router), m_roundsPerDistance(router.transport().usesPxn ? 1 : router.railCount()),
          m_roundCount((router.memberCount() - 1) * m_roundsPerDistance),
          m_roundsPerWave(std::max<std::size_t>(1, std::size_t(NcclParameters::builtIn().pointToPointChannels) *
                                                       m_roundsPerDistance / router.railCount()))
    {
    }

    std::size_t waveCount() const { return (m_roundCount + m_roundsPerWave - 1) / m_roundsPerWave; }
    std::size_t flowsPerWave() const { return m_roundsPerWave * m_router.rankCount(); }

    /// Runs `wave` as the representative of the waves in [first, end).
    void sendWaves(std::size_t wave, std::size_t first, std::size_t end)
    {
        const double roundCount = double(firstRound(end) - firstRound(first));
        const double repeatCount = roundCount / double(firstRound(wave + 1) - firstRound(wave));
        m_router.beginStage(wave);
        for (std::size_t round = firstRound(wave); round < firstRound(wave + 1); ++round)
            sendRound(round, repeatCount);
        sendOverNvlink(roundCount / double(m_roundCount));
        const QString name = roundCount == 1 ? Tr::tr("Round %1").arg(firstRound(end))
                                             : Tr::tr("Rounds %1–%2").arg(firstRound(first) + 1).arg(firstRound(end));
        m_router.endStage(name, repeatCount, double(end) / double(waveCount()));
    }

    void sendOverNvlink(double share)
    {
        const auto rankCount = double(m_router.rankCount());
        for (std::size_t memberIndex = 0; memberIndex < m_router.memberCount(); ++memberIndex) {
            const auto gpuCount = double(m_router.rankCountAt(memberIndex));
            m_router.useNvlink(memberIndex,
                               share * (gpuCount - 1) * (m_router.transport().usesPxn ? 1 : gpuCount / rankCount));
        }
        m_router.endChannel();
    }

private:
    std::size_t firstRound(std::size_t wave) const { return std::min(m_roundCount, wave * m_roundsPerWave); }

    void sendRound(std::size_t round, double repeatCount)
    {
        const double pairBytes = repeatCount / double(m_router.rankCount());
        const bool usesPxn = m_router.transport().usesPxn;
        for (std::size_t from = 0; from < m_router.memberCount(); ++from) {
            const std::size_t to = (from + 1 + round / m_roundsPerDistance) % m_router.memberCount();
            const std::size_t senderCount = m_router.rankCountAt(from);
            for (std::size_t rail = 0; rail < m_router.rankCountAt(to); ++rail) {
                const std::size_t fromRail = (rail + round % m_roundsPerDistance) % m_router.railCount();
                if (!usesPxn && fromRail >= senderCount)
                    continue;
                m_router.addConnection({from, fromRail}, {to, rail},
                                       usesPxn ? pairBytes * double(senderCount) : pairBytes, round);
            }
        }
    }

    CollectiveRouter &m_router;
    std::size_t m_roundsPerDistance;
    std::size_t m_roundCount;
    std::size_t m_roundsPerWave;
};

} // namespace

StepSchedule sendAllToAll(CollectiveRouter &router, std::size_t maxFlows, std::uint64_t seed)
{
    router.requireFullConnectivity();
    AllToAll traffic(router);
    const std::size_t waveCount = traffic.waveCount();
    if (waveCount == 0) {
        traffic.sendOverNvlink(1);
        router.endStage(Tr::tr("Exchange over NVLink"));
    }
    // Load-oblivious routing has the highest variance between waves, and is the fastest to compute.
    const bool isLoadOblivious = !router.transport().spraysPackets() && !router.transport().balancesByLoad();
    const std::size_t sampleBudget = std::min(waveCount, maxFlows / traffic.flowsPerWave()) * (isLoadOblivious ? 3 : 1);
    const std::size_t sampleCount = std::min(waveCount, std::max(minSampledWaves, sampleBudget));
    for (std::size_t sample = 0; sample < sampleCount; ++sample) {
        const std::size_t first = sample * waveCount / sampleCount;
        const std::size_t end = (sample + 1) * waveCount / sampleCount;
        // The last wave may be short, so it represents only itself.
        const std::size_t choiceCount = std::max<std::size_t>(1, std::min(end, waveCount - 1) - first);
        traffic.sendWaves(first + hashCombine(hashCombine(2, seed), sample) % choiceCount, first, end);
    }

    const double nvlinkSteps = router.railCount() > 1 ? 1 : 0;
    StepSchedule schedule{{nvlinkSteps, std::min(1.0, double(waveCount))}, {nvlinkSteps, double(waveCount)}};
    if (sampleCount < waveCount)
        schedule.samplingNote = Note{NoteKind::SampledRounds, {Number{double(sampleCount)}, Number{double(waveCount)}}};
    return schedule;
}

} // namespace railyard::sim
