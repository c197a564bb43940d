#include "model/import/link_list.h"

#include "model/core/list_format.h"
#include "model/plan/port_names.h"

namespace railyard {
namespace {

QString makeListedEndKey(const ListedEnd &end)
{
    return QString::number(end.device) + ' ' + QString::number(int(end.side)) + normalizePortName(end.port);
}

} // namespace

int LinkList::addDevice(const ListedDevice &device)
{
    const QString key = device.name.toLower();
    const int index = m_deviceByName.value(key, int(m_devices.size()));
    if (index == std::ssize(m_devices)) {
        if (index == maxDevices)
            throw ParseError{0, Tr::tr("The limit of %1 devices is exceeded.").arg(toDisplayString(maxDevices))};
        m_deviceByName.insert(key, index);
        m_devices.push_back(device);
        return index;
    }
    ListedDevice &existing = m_devices[index];
    if ((!existing.rack.isEmpty() && !device.rack.isEmpty() && existing.rack != device.rack) ||
        (existing.unit && device.unit && existing.unit != device.unit))
        m_rackConflicts.insert(index);
    if (existing.rack.isEmpty()) {
        existing.rack = device.rack;
        existing.hall = device.hall;
    }
    existing.unit = existing.unit ? existing.unit : device.unit;
    existing.kind = existing.kind ? existing.kind : device.kind;
    existing.usesCardNumbers |= device.usesCardNumbers;
    existing.attributes.insert(device.attributes.begin(), device.attributes.end());
    return index;
}

void LinkList::addLink(ListedLink link)
{
    const std::array keys{makeListedEndKey(link.ends[0]), makeListedEndKey(link.ends[1])};
    const QString key = std::min(keys[0], keys[1]) + '\n' + std::max(keys[0], keys[1]);
    // Where neither port is named, a second row between two devices is a second cable.
    const bool hasPorts = !link.ends[0].port.isEmpty() || !link.ends[1].port.isEmpty();
    if (hasPorts && m_linkByEnds.contains(key)) {
        ListedLink &existing = m_links[m_linkByEnds[key]];
        existing.speed = existing.speed ? existing.speed : link.speed;
        existing.protocol = existing.protocol ? existing.protocol : link.protocol;
        existing.length = std::max(existing.length, link.length);
        existing.attributes.merge(link.attributes);
        ++m_duplicateCount;
        return;
    }
    if (std::ssize(m_links) == maxLinks)
        throw ParseError{0, Tr::tr("The limit of %1 links is exceeded.").arg(toDisplayString(maxLinks))};
    m_linkByEnds.insert(key, m_links.size());
    m_links.push_back(std::move(link));
}

void LinkList::recordSkipped(const QString &reason, const QString &location)
{
    m_skipped[reason] << location;
}

void LinkList::joinThroughPanels()
{
    QHash<QString, std::pair<std::size_t, int>> linkByPanelEnd;
    for (std::size_t index = 0; index < m_links.size(); ++index)
        for (const int side : {0, 1})
            if (m_links[index].ends[side].side != PanelSide::None)
                linkByPanelEnd.insert(makeListedEndKey(m_links[index].ends[side]), {index, side});
    if (linkByPanelEnd.isEmpty())
        return;
    std::vector<bool> isUsed(m_links.size());
    std::vector<ListedLink> joined;
    for (std::size_t index = 0; index < m_links.size(); ++index) {
        ListedLink link = m_links[index];
        if (link.ends[0].side != PanelSide::None)
            std::swap(link.ends[0], link.ends[1]);
        if (isUsed[index] || link.ends[0].side != PanelSide::None)
            continue;
        std::vector run{index};
        while (link.ends[1].side != PanelSide::None) {
            ListedEnd oppositeSide = link.ends[1];
            oppositeSide.side = oppositeSide.side == PanelSide::Front ? PanelSide::Rear : PanelSide::Front;
            if (!linkByPanelEnd.contains(makeListedEndKey(oppositeSide)))
                break;
            const auto [next, side] = linkByPanelEnd.take(makeListedEndKey(oppositeSide));
            const bool hasLengths = link.length > Millimetres() && m_links[next].length > Millimetres();
            link.length = hasLengths ? link.length + m_links[next].length : Millimetres();
            link.ends[1] = m_links[next].ends[1 - side];
            run.push_back(next);
        }
        if (link.ends[1].side != PanelSide::None)
            continue;
        for (const std::size_t used : run)
            isUsed[used] = true;
        joined.push_back(std::move(link));
    }
    for (std::size_t index = 0; index < m_links.size(); ++index)
        if (const ListedEnd &end = m_links[index].ends[0]; !isUsed[index])
            recordSkipped(Tr::tr("they end at a patch panel with no device connected"),
                          m_devices[end.device].name + ' ' + end.port);
    notes << Tr::tr("Each cable run through patch panels is imported as one link. The panels are omitted.");
    // A workbook may also list the same links from end to end.
    m_links.clear();
    m_linkByEnds.clear();
    for (ListedLink &link : joined)
        addLink(std::move(link));
}

QStringList LinkList::formatNotes() const
{
    QStringList lines = notes;
    if (m_duplicateCount > 0)
        lines << Tr::tr("%Ln link(s) are listed from both ends and counted once.", nullptr, m_duplicateCount);
    QStringList conflictNames;
    for (const int device : m_rackConflicts)
        conflictNames << m_devices[device].name;
    if (!conflictNames.isEmpty())
        lines << Tr::tr("These devices have more than one rack or U position; the first is used: %1.")
                     .arg(joinTruncated(conflictNames));
    for (const auto &[reason, locations] : m_skipped)
        lines << Tr::tr("Skipped %Ln item(s), since %1: %2.", nullptr, int(locations.size()))
                     .arg(reason, joinTruncated(locations, 5, "; "));
    return lines;
}

} // namespace railyard
