#include "sim/trace/trace.h"

#include "model/core/tr.h"

namespace railyard::sim {

std::vector<LinkState> Trace::statesAt(Seconds time) const
{
    std::vector<LinkState> states(series.size());
    std::ranges::transform(series, states.begin(),
                           [time](const TimeSeries &linkSeries) { return linkSeries.at(time); });
    return states;
}

Seconds Trace::findNextChange(Seconds time) const
{
    Seconds first = duration;
    for (const TimeSeries &linkSeries : series)
        if (const auto next = std::ranges::upper_bound(linkSeries.samples(), time, {}, &TimeSeries::Sample::start);
            next != linkSeries.samples().end())
            first = std::min(first, next->start);
    return first;
}

std::vector<Span> splitIntoSteps(const Span &span, Seconds from, Seconds to, std::size_t maxSteps)
{
    if (span.stepCount == 0 || span.end <= span.start)
        return {};
    const Seconds stepDuration = (span.end - span.start) * (1.0 / span.stepCount);
    const auto toStepPosition = [&](Seconds time) {
        return std::clamp<double>((time - span.start).value / stepDuration.value, 0, span.stepCount);
    };
    const auto first = int(std::floor(toStepPosition(from)));
    const auto end = int(std::ceil(toStepPosition(to)));
    std::vector<Span> steps;
    for (int step = first; step < end && std::size_t(end - first) <= maxSteps; ++step)
        steps.push_back({span.start + stepDuration * step, span.start + stepDuration * (step + 1), span.activity,
                         Tr::tr("Step %1 of %2").arg(toDisplayString(step + 1), toDisplayString(span.stepCount))});
    return steps;
}

} // namespace railyard::sim
