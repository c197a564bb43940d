#pragma once

#include "model/core/parse_error.h"
#include "model/plan/plan.h"

#include <QHash>

namespace railyard {

/// A device as a file describes it. Every field but the name may be absent.
struct ListedDevice {
    QString name;
    std::optional<PartKind> kind;
    QString hall;
    QString rack;
    std::optional<int> unit;
    std::map<QString, QString> attributes;
    /// Whether its ports are numbered as in NVIDIA's validation tool: on a host, port n is mlx5_(n-1).
    bool usesCardNumbers = false;
};

enum class PanelSide : std::uint8_t { None, Front, Rear };

struct ListedEnd {
    int device = 0; ///< Index into LinkList::devices().
    QString port;
    PanelSide side = PanelSide::None;
};

struct ListedLink {
    std::array<ListedEnd, 2> ends;
    std::optional<Mbps> speed;
    Millimetres length;
    std::optional<Protocol> protocol;
    std::map<QString, QString> attributes;
};

/// Links identified by device and port names, as sheets, LLDP and topology files give them. Several files can add to
/// one list. Functions throw ParseError.
class LinkList {
public:
    static constexpr int maxDevices = 200'000;
    static constexpr int maxLinks = 1'000'000;

    /// Returns the index of the device with that name (case-insensitive), adding it if it is new. The first value given
    /// for each field is kept.
    int addDevice(const ListedDevice &device);
    /// A duplicate link, listed from either end, only fills in fields that are still unset.
    void addLink(ListedLink link);
    /// Records, for the report, that the item at `location` was read but not used.
    void recordSkipped(const QString &reason, const QString &location);

    const std::vector<ListedDevice> &devices() const { return m_devices; }
    const std::vector<ListedLink> &links() const { return m_links; }
    /// Replaces each run of cables through patch panels with the link that it makes.
    void joinThroughPanels();

    QStringList notes;
    /// Returns `notes`, and a line for each reason for skipping items.
    QStringList formatNotes() const;

private:
    std::vector<ListedDevice> m_devices;
    QHash<QString, int> m_deviceByName;
    std::vector<ListedLink> m_links;
    QHash<QString, std::size_t> m_linkByEnds;
    int m_duplicateCount = 0;
    std::set<int> m_rackConflicts;
    std::map<QString, QStringList> m_skipped;
};

} // namespace railyard
