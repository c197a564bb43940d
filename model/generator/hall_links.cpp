#include "model/generator/hall_draft.h"

#include "model/generator/link_kinds.h"
#include "model/plan/labels.h"
#include "model/plan/settings.h"

namespace railyard {
namespace {

constexpr int defaultHallLinks = 16;
/// Fraction of a border switch's buffer available as headroom. The rest is for its other ports and for queues.
constexpr double headroomShare = 0.6;
/// Route length from a rack to the fibre entrance, summed over both halls.
const Millimetres hallAllowance = metres(120);

struct Border {
    DevicePartPtr part;
    Mode longHaulMode;
    ModePair toSpine;
    std::vector<int> longHaulCages; ///< The cages with enough power for long-haul optics, last cage first.
    int maxLinkCount = 0;
};

/// Returns how many links of length `distance` the switch's buffers keep lossless and at full rate.
int countLosslessLinks(const HallDraft &hall, const DevicePart &part, Mbps rate, Millimetres distance)
{
    constexpr int unlimited = std::numeric_limits<int>::max();
    if (part.protocols.infiniBand)
        return computeRoundTripBytes(rate, distance) <= getCreditBuffer(hall.plan) ? unlimited : 0;
    const int mtu = EffectiveSettings(hall.plan).findPlanValue(Setting::Mtu).value_or(0);
    return part.buffer == Bytes{}
               ? unlimited
               : int(double(part.buffer.value) * headroomShare / double(computeHeadroom(rate, distance, mtu).value));
}

std::optional<Border> designBorder(const HallDraft &hall, const DevicePartPtr &part, Millimetres distance)
{
    const PodShape &shape = hall.shape;
    const std::optional<Mode> toSpine = findLinkingMode(hall.catalog, part, 0, shape.switchPart, shape.fabric.modes.b);
    const auto longHaul =
        toSpine ? findLongHaulLinkKind(hall.catalog, part, toSpine->ports[0].speed.total(), distance) : std::nullopt;
    if (!longHaul)
        return std::nullopt;
    Border border{part, longHaul->modes.a, {*toSpine, shape.fabric.modes.b}};
    for (int cage = countFabricCages(*part) - 1; cage >= 0; --cage)
        if (part->cages[cage].maxWatts.value_or(longHaul->plugWatts) >= longHaul->plugWatts)
            border.longHaulCages.push_back(cage);
    const auto upperHalfCageCount =
        std::ranges::count_if(border.longHaulCages, [&](int cage) { return 2 * cage >= countFabricCages(*part); });
    border.maxLinkCount = bordersPerPlane * std::min(int(upperHalfCageCount) * border.longHaulMode.portCount(),
                                                     countLosslessLinks(hall, *part, longHaul->speed(), distance));
    return border.maxLinkCount > 0 ? std::optional(border) : std::nullopt;
}

/// Selects the fabric's own switch model if it supports the link count, or else the cheapest that does, or else the
/// model that supports most.
Result<Border> chooseBorder(const HallDraft &hall)
{
    const Millimetres distance = hall.request.secondHallDistance + hallAllowance;
    std::vector<DevicePartPtr> models = hall.catalog.devices(PartKind::Switch);
    std::ranges::stable_sort(models, {}, [&](const DevicePartPtr &part) {
        return std::pair(part->id != hall.shape.switchPart->id, part->price);
    });
    std::optional<Border> best;
    for (const DevicePartPtr &model : models) {
        const std::optional<Border> border = designBorder(hall, model, distance);
        if (border &&
            border->maxLinkCount >= (hall.request.hallLinkCount > 0 ? hall.request.hallLinkCount : defaultHallLinks))
            return *border;
        if (border && (!best || border->maxLinkCount > best->maxLinkCount))
            best = border;
    }
    if (best)
        return *best;

    Millimetres reach;
    for (Millimetres step{distance.value / 2}; step > metres(5); step = {step.value / 2})
        if (std::ranges::any_of(models, [&](const DevicePartPtr &model) {
                return designBorder(hall, model, reach + step).has_value();
            }))
            reach += step;
    const QString maxDistance =
        toDisplayString(metres(std::max(0.0, std::floor(toMetres(reach - hallAllowance) / 10) * 10)));
    if (!hall.shape.switchPart->protocols.infiniBand)
        return makeError(Tr::tr("Without amplifiers, the optics in the catalogue reach about %1. Reduce the distance "
                                "between the halls.")
                             .arg(maxDistance));
    return makeError(
        Tr::tr("With an assumed port buffer of %1, optics and link credits limit InfiniBand to about %2 between halls. "
               "Longer distances need gateways, which Railyard does not plan. Reduce the distance, or use Ethernet.")
            .arg(toDisplayString(getCreditBuffer(hall.plan)), maxDistance));
}

/// Adds the border switches, and returns their long-haul ports in switch order.
std::vector<PortRef> addBorders(HallDraft &hall, int plane, const Border &border, int linksPerBorder)
{
    std::vector<PortAllocator> borders;
    std::vector<PortRef> longHaulPorts;
    const QString stem =
        hall.prefix + (hall.shape.planeCount > 1 ? QString("p%1-").arg(plane + 1) : QString()) + "border";
    for (int index = 0; index < bordersPerPlane; ++index) {
        const DeviceId device = addNumberedDevice(hall.plan, stem, index, bordersPerPlane, border.part, Tier::Core);
        hall.contents.central.push_back(device);
        borders.push_back({device});
        for (int link = 0; link < linksPerBorder; ++link) {
            longHaulPorts.push_back({device, border.longHaulCages[link / border.longHaulMode.portCount()],
                                     link % border.longHaulMode.portCount()});
            setMode(hall.plan, longHaulPorts.back().cageRef(), border.longHaulMode);
        }
    }
    const std::span spines = std::span(hall.compute.planes[plane].spines).last(hall.shape.spinesPerPod);
    const int downlinkPortCount = longHaulPorts.back().cage * border.toSpine.a.portCount();
    const int requiredDownlinkCount =
        (linksPerBorder - 1) / int(spines.size()) * int(spines.size()) + int(spines.size());
    meshSwitches(hall.plan, borders, std::min({requiredDownlinkCount, downlinkPortCount, hall.shape.uplinksPerLeaf}),
                 spines, border.toSpine, hall.links.auxiliary);
    return longHaulPorts;
}

} // namespace

Result<void> joinHalls(HallDraft &first, HallDraft &second)
{
    const Result<Border> border = chooseBorder(first);
    if (!border)
        return makeError(border.error());
    const int maxLinkCount = border->maxLinkCount;
    const int linkCount =
        first.request.hallLinkCount > 0 ? first.request.hallLinkCount : std::min(defaultHallLinks, maxLinkCount);
    if (linkCount > maxLinkCount || linkCount % bordersPerPlane != 0 || linkCount == 0)
        return makeError(Tr::tr("The inter-hall links must divide evenly over two %1 border switches, up to %2 links. "
                                "The nearest valid value is %3.")
                             .arg(getModelName(*border->part), toDisplayString(maxLinkCount),
                                  toDisplayString(std::min(maxLinkCount, linkCount + linkCount % bordersPerPlane))));
    for (int plane = 0; plane < first.shape.planeCount; ++plane) {
        const std::vector<PortRef> near = addBorders(first, plane, *border, linkCount / bordersPerPlane);
        const std::vector<PortRef> far = addBorders(second, plane, *border, linkCount / bordersPerPlane);
        for (std::size_t index = 0; index < near.size(); ++index)
            first.links.auxiliary.push_back({near[index], far[index]});
    }
    return {};
}

} // namespace railyard
