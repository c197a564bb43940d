#include "sim/trace/time_series.h"

#include <algorithm>

namespace railyard::sim {
namespace {

void mergeLinkStates(LinkState &state, const LinkState &next, float nextShare)
{
    for (const auto mean : {&LinkState::load, &LinkState::pauseFraction, &LinkState::markRate, &LinkState::dropRate})
        state.*mean += (next.*mean - state.*mean) * nextShare;
    for (const auto peak : {&LinkState::peakLoad, &LinkState::queueBytes, &LinkState::backlogBytes})
        state.*peak = std::max(state.*peak, next.*peak);
    state.speedFactor = std::min(state.speedFactor, next.speedFactor);
}

} // namespace

LinkState TimeSeries::at(Seconds time) const
{
    const auto next = std::ranges::upper_bound(m_samples, time, {}, &Sample::start);
    return next == m_samples.begin() ? LinkState() : std::prev(next)->state;
}

void TimeSeries::append(Seconds time, const LinkState &state, std::size_t maxSamples)
{
    if (!m_samples.empty() && m_samples.back().start == time)
        m_samples.pop_back();
    if (state == (m_samples.empty() ? LinkState() : m_samples.back().state))
        return;
    m_samples.push_back({time, state});
    if (m_samples.size() >= maxSamples)
        downsample(maxSamples);
}

/// Keeps about half of the samples: two adjacent samples are merged only if they last at most `minDuration` together,
/// so a long steady interval is never merged with the short ones beside it.
void TimeSeries::downsample(std::size_t maxSamples)
{
    const Seconds minDuration = (m_samples.back().start - m_samples.front().start) * (4 / double(maxSamples));
    std::size_t outputIndex = 0;
    for (std::size_t index = 1; index + 1 < m_samples.size(); ++index) {
        const Seconds end = m_samples[index + 1].start;
        const Seconds combinedDuration = end - m_samples[outputIndex].start;
        if (combinedDuration <= minDuration)
            mergeLinkStates(m_samples[outputIndex].state, m_samples[index].state,
                            float((end - m_samples[index].start).value / combinedDuration.value));
        else
            m_samples[++outputIndex] = m_samples[index];
    }
    m_samples[++outputIndex] = m_samples.back();
    m_samples.resize(outputIndex + 1);
}

} // namespace railyard::sim
