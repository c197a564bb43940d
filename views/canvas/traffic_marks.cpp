#include "views/canvas/traffic_marks.h"

#include "views/canvas/strokes.h"

#include <numeric>

namespace railyard {
namespace {

constexpr std::size_t wireKind = 3;

std::size_t getStrokeKind(const Stroke &stroke)
{
    return stroke.level ? std::size_t(*stroke.level) : wireKind;
}

std::size_t countLines(const Scene &scene, std::size_t kind)
{
    return kind == wireKind ? scene.wires().size() : scene.bundles(Scene::Level(kind)).size();
}

/// Calls visit(kind, index, isForward) for each wire and bundle that the link runs along.
template <typename Visitor>
void forEachLinkLine(const Scene &scene, const sim::TracedLink &traced, Visitor visit)
{
    if (traced.planLinkIndex < 0)
        return;
    const Link &link = scene.analysis().links()[std::size_t(traced.planLinkIndex)];
    DeviceId reached = link.a.device;
    for (const CableLeg &leg : link.legs) {
        const int index = scene.findWireIndex(leg);
        if (index < 0)
            continue;
        const Scene::Wire &wire = scene.wires()[index];
        const bool leavesFirstEnd = wire.ends[0].device == reached;
        reached = wire.ends[int(leavesFirstEnd)].device;
        const bool isForward = leavesFirstEnd != traced.isReversed;
        visit(wireKind, index, isForward);
        const auto representsEnd = [&](int node, const Scene::Anchor &end) {
            return node == int(end.device) || (node < 0 && node == -1 - scene.getGroupIndex(end.device));
        };
        for (const auto level : {Scene::ByDevice, Scene::BySwitch, Scene::ByGroup})
            if (const int bundle = wire.bundle[level]; bundle >= 0) {
                const std::array<int, 2> &nodes = scene.bundles(level)[bundle].nodes;
                visit(level, bundle,
                      isForward == (representsEnd(nodes[0], wire.ends[0]) && representsEnd(nodes[1], wire.ends[1])));
            }
    }
}

} // namespace

TrafficMarks::TrafficMarks(const Scene &scene, sim::PlaybackRunPtr run)
{
    if (!run || !run->analysis->sharesLinksWith(scene.analysis()))
        return;
    m_run = std::move(run);
    const sim::Trace &trace = m_run->trace();
    ByKind<std::vector<std::pair<std::uint32_t, std::uint32_t>>> pairs; // Lane and series.
    for (const sim::TracedLink &link : trace.links)
        forEachLinkLine(scene, link, [&](std::size_t kind, int index, bool isForward) {
            pairs[kind].emplace_back(2 * index + int(isForward), link.seriesIndex);
        });
    auto members = std::make_shared<ByKind<Members>>();
    for (std::size_t kind = 0; kind < pairs.size(); ++kind) {
        std::ranges::sort(pairs[kind]);
        pairs[kind].erase(std::ranges::unique(pairs[kind]).begin(), pairs[kind].end());
        Members &kindMembers = (*members)[kind];
        kindMembers.starts.resize(2 * countLines(scene, kind) + 1);
        for (const auto &[lane, series] : pairs[kind]) {
            ++kindMembers.starts[lane + 1];
            kindMembers.series.push_back(series);
        }
        std::partial_sum(kindMembers.starts.begin(), kindMembers.starts.end(), kindMembers.starts.begin());
    }
    m_members = std::move(members);
    setFrame({});
    setHighlight(scene, {});
}

void TrafficMarks::setFrame(TrafficFrame frame)
{
    m_frame = std::move(frame);
    if (m_run)
        m_states = m_run->trace().statesAt(m_frame.time);
}

void TrafficMarks::setHighlight(const Scene &scene, TrafficHighlight highlight)
{
    if (!m_run)
        return;
    m_highlight = std::move(highlight);
    for (std::size_t kind = 0; kind < m_highlighted.size(); ++kind)
        m_highlighted[kind].assign(countLines(scene, kind), false);
    for (const sim::DirectedLink link : m_highlight.links)
        forEachLinkLine(scene, m_run->trace().links[link],
                        [&](std::size_t kind, int index, bool) { m_highlighted[kind][index] = true; });
}

TrafficMarks::Lane TrafficMarks::computeLane(const Stroke &stroke, bool isForward) const
{
    const Members &members = (*m_members)[getStrokeKind(stroke)];
    const std::size_t index = 2 * std::size_t(stroke.index) + std::size_t(isForward);
    Lane worst;
    for (std::uint32_t position = members.starts[index]; position < members.starts[index + 1]; ++position) {
        const sim::LinkState &state = m_states[members.series[position]];
        const sim::TracedLink &link = m_run->trace().links[m_run->summary.groups()[members.series[position]].firstLink];
        for (const auto field : {&sim::LinkState::load, &sim::LinkState::peakLoad, &sim::LinkState::pauseFraction,
                                 &sim::LinkState::markRate, &sim::LinkState::dropRate})
            worst.state.*field = std::max(worst.state.*field, state.*field);
        worst.state.speedFactor = std::min(worst.state.speedFactor, state.speedFactor);
        worst.queueFraction = std::max(worst.queueFraction, sim::computeQueueFraction(state, link));
        worst.backlogFraction = std::max(worst.backlogFraction, sim::computeBacklogFraction(state, link));
        worst.congestion = std::max(worst.congestion, sim::classifyCongestion(state, link));
        worst.carriesLinks = true;
    }
    return worst;
}

bool TrafficMarks::isHighlighted(const Stroke &stroke) const
{
    return m_highlighted[getStrokeKind(stroke)][stroke.index];
}

const Stroke *TrafficMarks::findStroke(const Scene &scene, const std::vector<Stroke> &strokes,
                                       sim::DirectedLink link) const
{
    const Stroke *found = nullptr;
    forEachLinkLine(scene, m_run->trace().links[link], [&](std::size_t kind, int index, bool) {
        const auto stroke = std::ranges::find_if(strokes, [&](const Stroke &candidate) {
            return candidate.index == index && getStrokeKind(candidate) == kind;
        });
        found = found || stroke == strokes.end() ? found : &*stroke;
    });
    return found;
}

QString TrafficMarks::describeState() const
{
    return m_run->summary.describeStateAt(m_run->trace(), m_states, m_frame.time);
}

} // namespace railyard
