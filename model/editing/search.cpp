#include "model/editing/search.h"

#include "model/plan/labels.h"

namespace railyard {
namespace {

class HitList {
public:
    HitList(QString query, std::size_t maxCount) : m_query(std::move(query)), m_maxCount(maxCount) {}

    /// Calls `makeHit` only if `name` matches and the hit will be kept.
    template <typename HitFactory>
    void addIfMatching(const QString &name, HitFactory makeHit)
    {
        if (name.compare(m_query, Qt::CaseInsensitive) == 0)
            m_hits.insert(m_hits.begin(), makeHit());
        else if (!isFull() && name.contains(m_query, Qt::CaseInsensitive))
            m_hits.push_back(makeHit());
    }

    bool isFull() const { return m_hits.size() >= m_maxCount; }
    std::vector<SearchHit> takeHits() { return std::move(m_hits); }

private:
    QString m_query;
    std::size_t m_maxCount;
    std::vector<SearchHit> m_hits;
};

void addPortHits(const Plan &plan, const Device &device, HitList &hits)
{
    for (int cage = 0; cage < std::ssize(device.part->cages); ++cage)
        for (int port = 0; port < device.mode(cage).portCount(); ++port) {
            const QString name = formatEndpoint(plan, PortRef{device.id, cage, port});
            hits.addIfMatching(name, [&] { return SearchHit{name, {device.id}, CageRef{device.id, cage}}; });
        }
}

} // namespace

std::vector<SearchHit> searchPlan(const Plan &plan, const QString &query, std::size_t maxCount)
{
    const QString text = query.simplified();
    if (text.isEmpty())
        return {};
    HitList hits(text, maxCount);
    for (const Device &device : plan.devices())
        hits.addIfMatching(device.name, [&] {
            return SearchHit{Tr::tr("%1 · %2").arg(device.name, getModelName(*device.part)), {device.id}};
        });
    for (const Rack &rack : plan.racks())
        hits.addIfMatching(rack.name, [&] {
            SearchHit hit{Tr::tr("Rack %1").arg(rack.name)};
            for (const Device &device : plan.devices())
                if (device.rackPosition && device.rackPosition->rack == rack.id)
                    hit.devices.insert(device.id);
            return hit;
        });
    for (const Cable &cable : plan.cables())
        hits.addIfMatching(formatLabel(cable), [&] {
            return SearchHit{.text = Tr::tr("%1 · %2").arg(formatLabel(cable), formatPartNumber(cable)),
                             .cable = cable.id};
        });

    // Port names are generated only for the devices that the query can match.
    const QString deviceQuery = text.contains(' ') ? text.section(' ', 0, -2) : QString();
    std::set<const DevicePart *> partsWithoutMatch;
    for (const Device &device : plan.devices()) {
        if (hits.isFull() || !device.name.endsWith(deviceQuery, Qt::CaseInsensitive) ||
            partsWithoutMatch.contains(device.part.get()))
            continue;
        HitList probe(text, 1);
        addPortHits(plan, device, probe);
        if (probe.isFull())
            addPortHits(plan, device, hits);
        else if (deviceQuery.isEmpty() && device.part->isKnown() &&
                 std::ranges::none_of(device.setups, [](const CageSetup &setup) { return setup.mode.has_value(); }))
            partsWithoutMatch.insert(device.part.get());
    }
    return hits.takeHits();
}

} // namespace railyard
