#include "model/layout/arrange.h"

#include "model/layout/grouping.h"

namespace railyard {
namespace {

constexpr int columnPitch = deviceSize.width() + 24;
constexpr int switchRowPitch = deviceSize.height() + 24;
/// Leaves room above each row of hosts for its rails.
constexpr int hostRowPitch = deviceSize.height() + 56;
/// Up to this many scalable units stay in one row, where no cable has to pass behind another unit.
constexpr int maxUnitsPerRow = 10;
constexpr QSize boxGap{160, 150};
/// Aspect ratio of a canvas on a wide screen.
constexpr double targetAspectRatio = 1.9;

/// Devices at positions relative to the box's top left corner.
struct LayoutBox {
    std::vector<std::pair<DeviceId, QPoint>> devices;
    QSize size{0, 0};

    void add(const LayoutBox &child, QPoint offset)
    {
        for (const auto &[device, position] : child.devices)
            devices.emplace_back(device, position + offset);
        size = size.expandedTo(child.size + QSize(offset.x(), offset.y()));
    }
};

LayoutBox layOutGrid(const std::vector<DeviceId> &devices, int columnCount, QSize pitch)
{
    LayoutBox box;
    for (int index = 0; index < std::ssize(devices); ++index)
        box.add({{{devices[index], {}}}, deviceSize},
                {index % columnCount * pitch.width(), index / columnCount * pitch.height()});
    return box;
}

/// Stacks `boxes` vertically, centred.
LayoutBox stackBoxes(const std::vector<LayoutBox> &boxes, int gap)
{
    LayoutBox combined;
    int width = 0;
    for (const LayoutBox &box : boxes)
        width = std::max(width, box.size.width());
    for (const LayoutBox &box : boxes)
        if (!box.devices.empty())
            combined.add(box,
                         {(width - box.size.width()) / 2, combined.devices.empty() ? 0 : combined.size.height() + gap});
    return combined;
}

/// Places `boxes` side by side, wrapping to a new row at `width`.
LayoutBox flowBoxes(const std::vector<LayoutBox> &boxes, int width)
{
    std::vector<LayoutBox> rows;
    for (const LayoutBox &box : boxes) {
        if (rows.empty() || rows.back().size.width() + boxGap.width() + box.size.width() > width)
            rows.emplace_back();
        rows.back().add(box, {rows.back().devices.empty() ? 0 : rows.back().size.width() + boxGap.width(), 0});
    }
    return stackBoxes(rows, boxGap.height());
}

/// Lays out one scalable unit. The larger `unitsInRow`, the narrower and taller the box.
LayoutBox layOutUnit(const Grouping::ScalableUnit &unit, int unitsInRow)
{
    const int naturalColumnCount =
        std::max({1,
                  unit.hosts.size() < unit.leaves.size() ? int(std::sqrt(2.0 * double(unit.leaves.size())))
                                                         : std::min(int(unit.leaves.size()), 16),
                  int(std::ceil(std::sqrt(double(unit.hosts.size()))))});
    const int columnCount =
        unitsInRow > 2 && naturalColumnCount > 4 ? std::max(4, naturalColumnCount / 2) : naturalColumnCount;
    // Room for a title at the zoom level that fits all units.
    const int leafHostGap = 100 + std::min(unitsInRow - 1, 8) * columnCount * 6;
    return stackBoxes({layOutGrid(unit.leaves, columnCount, {columnPitch, switchRowPitch}),
                       layOutGrid(unit.hosts, columnCount, {columnPitch, hostRowPitch}),
                       layOutGrid(unit.managers, columnCount, {columnPitch, hostRowPitch})},
                      leafHostGap);
}

LayoutBox layOutUnits(const std::vector<Grouping::ScalableUnit> &units)
{
    std::vector<LayoutBox> boxes;
    double area = 0;
    int maxWidth = 0;
    for (const Grouping::ScalableUnit &unit : units) {
        boxes.push_back(layOutUnit(unit, std::ssize(units) <= maxUnitsPerRow ? int(units.size()) : 1));
        const QSize size = boxes.back().size + boxGap;
        area += double(size.width()) * size.height();
        maxWidth = std::max(maxWidth, size.width());
    }
    // The upper tiers add about a third.
    const int perRow = int(std::ceil(std::sqrt(area * 1.3 * targetAspectRatio) / std::max(1, maxWidth)));
    return flowBoxes(boxes, maxWidth * (std::ssize(units) <= maxUnitsPerRow ? maxUnitsPerRow : perRow));
}

LayoutBox layOutTier(const std::vector<std::vector<DeviceId>> &sets, int width)
{
    std::vector<LayoutBox> boxes;
    for (const std::vector<DeviceId> &set : sets) {
        const int setWidth = (width + boxGap.width()) / int(sets.size()) - boxGap.width();
        const int columnCount =
            std::clamp(setWidth / columnPitch, std::clamp(int(set.size()), 1, 4), std::max(1, int(set.size())));
        const int pitch =
            std::clamp(setWidth / columnCount, columnPitch, (sets.size() == 1 && set.size() > 4 ? 6 : 2) * columnPitch);
        // Centring the set in its share of the width places it above the devices that it serves.
        boxes.push_back(
            stackBoxes({layOutGrid(set, columnCount, {pitch, switchRowPitch}), {.size = {setWidth, 0}}}, 0));
        boxes.back().size.setWidth(std::max(setWidth, boxes.back().size.width()));
    }
    return flowBoxes(boxes, std::max(width, 4 * columnPitch));
}

void nameGroup(Plan &plan, const std::vector<DeviceId> &members, const QString &name)
{
    for (const DeviceId device : members)
        plan.modify(device).group = members.size() > 1 ? name : QString();
}

/// Group names are saved, so they are language-independent; translateGroupName() translates them.
void nameGroups(Plan &plan, const Grouping &grouping, Network network)
{
    const bool isStorage = network == Network::Storage;
    const auto addNetworkPrefix = [&](const QString &name) {
        return network == Network::Compute ? name : (isStorage ? "Storage " : "Management ") + name.toLower();
    };
    const auto nameSets = [&](const auto &sets, auto getMembers, const QString &singleName,
                              const QString &numberedName) {
        for (std::size_t index = 0; index < sets.size(); ++index)
            nameGroup(plan, std::invoke(getMembers, sets[index]),
                      sets.size() == 1 ? addNetworkPrefix(singleName) : numberedName.arg(index + 1));
    };
    nameSets(grouping.units, &Grouping::ScalableUnit::hosts, "Servers", "Unit %1 servers");
    nameSets(grouping.units, &Grouping::ScalableUnit::leaves, "Leaves", "Unit %1 leaves");
    nameSets(grouping.spineSets, std::identity(), "Spines", "Spines %1");
    nameSets(grouping.coreSets, std::identity(), "Cores", "Cores %1");
    nameGroup(plan, grouping.panels, "Panels");
    for (const Grouping::ScalableUnit &unit : grouping.units)
        nameGroup(plan, unit.managers, "Fabric managers");
}

/// Lays out, from the top: cores, spines, panels, and the leaves above their hosts.
LayoutBox layOutComputeNetwork(const Grouping &grouping)
{
    const LayoutBox units = layOutUnits(grouping.units);
    const int width = units.size.width();
    return stackBoxes({layOutTier(grouping.coreSets, width), layOutTier(grouping.spineSets, width),
                       layOutTier({grouping.panels}, width), units},
                      std::max(170, width / (std::ssize(grouping.units) <= maxUnitsPerRow ? 9 : 16)));
}

/// Lays out a service network below the servers, inverted so that its leaves are on top. Its own hosts are placed
/// beside it.
std::vector<LayoutBox> layOutServiceNetwork(const Grouping &grouping, int width, int gap)
{
    if (grouping.units.empty() && grouping.spineSets.empty())
        return {};
    const Grouping::ScalableUnit unit = grouping.units.empty() ? Grouping::ScalableUnit() : grouping.units.front();
    return {
        stackBoxes({layOutTier({unit.leaves}, width), layOutTier(grouping.spineSets, width),
                    layOutTier(grouping.coreSets, width)},
                   gap),
        layOutGrid(unit.hosts, std::max(1, int(std::sqrt(double(unit.hosts.size())))), {columnPitch, hostRowPitch})};
}

} // namespace

QPoint findFreePositionNear(const Plan &plan, QPoint preferred)
{
    std::vector<int> occupiedX;
    for (const Device &device : plan.devices())
        if (std::abs(device.position.y() - preferred.y()) < deviceSize.height())
            occupiedX.push_back(device.position.x());
    for (int step = 0;; ++step) {
        const int x = preferred.x() + columnPitch * (step % 2 == 0 ? -step / 2 : (step + 1) / 2);
        if (std::ranges::none_of(occupiedX, [&](int otherX) { return std::abs(otherX - x) < deviceSize.width(); }))
            return {x, preferred.y()};
    }
}

void alignDevices(Plan &plan, const std::set<DeviceId> &devices, Qt::Orientation direction)
{
    if (devices.size() < 2)
        return;
    const bool isRow = direction == Qt::Horizontal;
    const auto getCoordinate = [&](DeviceId id) {
        return isRow ? plan.devices()[id].position.x() : plan.devices()[id].position.y();
    };
    std::vector<DeviceId> inOrder(devices.begin(), devices.end());
    std::ranges::stable_sort(inOrder, {}, getCoordinate);
    const int pitch =
        std::max(isRow ? columnPitch : switchRowPitch,
                 (getCoordinate(inOrder.back()) - getCoordinate(inOrder.front())) / int(inOrder.size() - 1));
    QPoint position = plan.devices()[inOrder.front()].position;
    for (const DeviceId device : inOrder) {
        plan.modify(device).position = position;
        position += isRow ? QPoint(pitch, 0) : QPoint(0, pitch);
    }
}

void arrangeByTier(Plan &plan)
{
    const Analysis analysis(plan);
    const auto groupAndName = [&](Network network) {
        Grouping grouping = groupByWiring(analysis, network);
        nameGroups(plan, grouping, network);
        return grouping;
    };
    const LayoutBox compute = layOutComputeNetwork(groupAndName(Network::Compute));
    const int width = compute.size.width();
    const int gap = std::max(170, width / 16);
    std::vector<LayoutBox> services = layOutServiceNetwork(groupAndName(Network::Storage), width / 2, gap);
    std::ranges::move(layOutServiceNetwork(groupAndName(Network::Management), width / 5, gap),
                      std::back_inserter(services));
    std::erase_if(services, [](const LayoutBox &box) { return box.devices.empty(); });
    const LayoutBox combined = stackBoxes({compute, flowBoxes(services, std::numeric_limits<int>::max())}, gap);
    for (const auto &[id, position] : combined.devices) {
        Device &device = plan.modify(id);
        device.position = position;
        if (device.part->isSwitch())
            device.intendedTier = analysis.fabric().tier(id);
    }
}

QString translateGroupName(const QString &name)
{
    const QHash<QString, QString> names{{"Servers", Tr::tr("Servers")},
                                        {"Leaves", Tr::tr("Leaves")},
                                        {"Spines", Tr::tr("Spines")},
                                        {"Cores", Tr::tr("Cores")},
                                        {"Panels", Tr::tr("Panels")},
                                        {"Fabric managers", Tr::tr("Fabric managers")},
                                        {"Storage servers", Tr::tr("Storage servers")},
                                        {"Storage leaves", Tr::tr("Storage leaves")},
                                        {"Storage spines", Tr::tr("Storage spines")},
                                        {"Management leaves", Tr::tr("Management leaves")},
                                        {"Management spines", Tr::tr("Management spines")},
                                        {"Unit %1 servers", Tr::tr("SU %1 servers")},
                                        {"Unit %1 leaves", Tr::tr("SU %1 leaves")},
                                        {"Spines %1", Tr::tr("Spine group %1")},
                                        {"Cores %1", Tr::tr("Core group %1")}};
    const QString number = name.section(' ', 1, 1);
    if (const QString pattern = number.toInt() > 0 ? QString(name).replace(number, "%1") : QString();
        names.contains(pattern))
        return names[pattern].arg(number);
    return names.value(name, name);
}

} // namespace railyard
