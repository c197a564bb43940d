#pragma once

#include "model/catalog/part.h"
#include "model/core/option_reader.h"
#include "model/plan/configuration.h"
#include "model/plan/copy_on_write.h"
#include "model/plan/ids.h"
#include "model/plan/table.h"

#include <QRect>

#include <set>
#include <span>

namespace railyard {

enum class Tier : std::uint8_t { Leaf, Spine, Core };
inline const EnumNames<Tier> tierNames{{Tier::Leaf, "leaf"}, {Tier::Spine, "spine"}, {Tier::Core, "core"}};

enum class Fec : std::uint8_t { ReedSolomon, FireCode, None };
inline const EnumNames<Fec> fecNames{{Fec::ReedSolomon, "rs"}, {Fec::FireCode, "fc"}, {Fec::None, "none"}};

/// Equipment is either installed or belongs to one of the plan's phases, numbered from 1 in build order.
enum class BuildPhase : std::uint8_t { Installed, First };

inline constexpr int maxPhase = 99;

/// What is plugged into a cage and configured on it.
struct CageSetup {
    ModulePartPtr module;
    std::optional<Mode> mode;         ///< Unset: the cage's default mode.
    std::optional<Protocol> protocol; ///< Unset: a dual-protocol cage follows its peer.
    Fec fec = Fec::ReedSolomon;
    QString firmware;                      ///< Module firmware version; empty if unknown.
    QString alias;                         ///< The port's name in an imported file.
    std::optional<BuildPhase> modulePhase; ///< Unset: the module is fitted with its first cable.

    /// Sets the module. Clears `firmware` and `modulePhase` unless `newModule` has the same id as the old module.
    void setModule(const ModulePartPtr &newModule);

    bool operator==(const CageSetup &) const = default;
};

struct RackPosition {
    RackId rack{};
    int unit = 1; ///< The lowest U that the device occupies, from 1 at the bottom.

    bool operator==(const RackPosition &) const = default;
};

struct Device {
    DeviceId id{};
    QString name;
    DevicePartPtr part;
    Tier intendedTier = Tier::Leaf; ///< Tier of a switch whose links do not determine one.
    QString group;                  ///< Devices with the same non-empty group are framed and bundled together.
    QPoint position;                ///< Top left corner on the canvas.
    std::optional<RackPosition> rackPosition;
    std::vector<CageSetup> setups; ///< Indexed by cage; trailing default entries may be absent.
    std::map<QString, QString> attributes;
    BuildPhase phase = BuildPhase::First;
    DeviceConfiguration configuration;

    const CageSetup &setup(int cage) const;
    CageSetup &modifySetup(int cage);
    const Mode &mode(int cage) const;
};

struct Cable {
    CableId id{};
    CablePartPtr part; ///< Null for an imported cable, which is drawn and simulated but not checked.
    Millimetres length;
    /// In the part's order; unset for a loose end. Without a part, a socket's connector is the logical port.
    std::vector<std::optional<Socket>> ends;
    std::optional<Millimetres> measuredRoute; ///< A measured route length, which overrides the one computed from racks.
    Speed reportedSpeed;                      ///< Speed of a cable without a part.
    BuildPhase phase = BuildPhase::First;
    /// Id of the first cable of this cable's trunk. A trunk holds several cables in one sheath and is ordered once.
    std::optional<CableId> trunk;
    std::map<QString, QString>
        attributes; ///< From an imported sheet: the cable's original label, and columns that have no field here.
};

struct Rack {
    RackId id{};
    QString name;
    Millimetres x; ///< Floor coordinate of the rack's centre. Rows run along x.
    Millimetres y;
    int unitCount = 48;
    int hall = 0; ///< Index into PlanHeader::halls.
    std::optional<Watts> maxWatts;
    bool isForNetwork = false;     ///< The generator puts switches and panels here, and no servers.
    std::vector<int> blockedUnits; ///< Ascending.
};

/// A room with a floor of its own. A tray runs above each row of racks.
struct Hall {
    QString name;
    Millimetres distance; ///< Length of the fibre route from the first hall.
    /// The x coordinates at which trays cross the rows. If empty, a cable may cross anywhere.
    std::vector<Millimetres> crossTrays;

    bool operator==(const Hall &) const = default;
};

struct CanvasNote {
    QString text;
    QPoint position;

    bool operator==(const CanvasNote &) const = default;
};

enum class ColourBy : std::uint8_t { Rail, Medium, Speed, Status };
inline const EnumNames<ColourBy> colourByNames{
    {ColourBy::Rail, "rail"}, {ColourBy::Medium, "medium"}, {ColourBy::Speed, "speed"}, {ColourBy::Status, "status"}};

/// What a canvas shows of the plan.
struct ViewOptions {
    ColourBy colourBy = ColourBy::Rail;
    std::set<Network> hiddenNetworks;
    std::set<QString> collapsedGroups;
    std::optional<BuildPhase> lastPhase; ///< Unset shows all.

    bool operator==(const ViewOptions &) const = default;
};

struct SavedView {
    QString name;
    QRect area;
    ViewOptions options;

    bool operator==(const SavedView &) const = default;
};

/// Two ports that a channel through panels is meant to join.
struct IntendedLink {
    IntendedLinkId id{};
    PortRef a;
    PortRef b;
};

/// Suppresses one finding while the parts that it concerns are unchanged.
struct Waiver {
    QString findingKey;  ///< Finding::key()
    QString partsDigest; ///< Digest of the parts that the finding concerns.
    QString reason;

    bool operator==(const Waiver &) const = default;
};

struct PlanSettings {
    QString title;
    Millimetres trayHeight = metres(2.6);
    Millimetres slackPerEnd = metres(0.5);
    Millimetres defaultRoute = metres(10); ///< Assumed when choosing a cable for a device that is in no rack.

    bool operator==(const PlanSettings &) const = default;
};

struct NextIds {
    std::uint32_t device = 1;
    std::uint32_t cable = 1;
    std::uint32_t rack = 1;
    std::uint32_t intendedLink = 1;

    bool operator==(const NextIds &) const = default;
};

struct DocumentData;
struct Review;

/// Everything about a plan that is not a row of a table.
struct PlanHeader {
    PlanSettings settings;
    NextIds nextIds;
    std::vector<Waiver> waivers;
    std::vector<Hall> halls = std::vector<Hall>(1); ///< Never empty.
    QStringList phaseNames;   ///< Trailing phases may be absent, and are then displayed by number.
    Options generatorOptions; ///< The options that generated the plan; empty if it was drawn or imported.
    Options workloadOptions;  ///< Options of `simulate`: the traffic that the plan is evaluated with.
    std::vector<CanvasNote> notes;
    std::vector<SavedView> views;
    FabricConfiguration configuration;
    CopyOnWrite<DocumentData> documents;
    CopyOnWrite<Review> review;

    bool operator==(const PlanHeader &) const = default;
};

struct PluggedEnd {
    Socket socket;
    CableEnd end;
};

struct Edit;

/// The cable plan: the single source from which links, findings, totals and exports are derived. A copy is a cheap
/// snapshot. Invariant: every socket that a cable references is on a device of the plan, and holds only that cable end.
class Plan {
public:
    PlanHeader header;

    const Table<DeviceId, Device> &devices() const { return m_devices; }
    const Table<CableId, Cable> &cables() const { return m_cables; }
    const Table<RackId, Rack> &racks() const { return m_racks; }
    const Table<IntendedLinkId, IntendedLink> &intendedLinks() const { return m_intendedLinks; }

    // put() keeps a row's id if it has one, and otherwise assigns the next id.
    DeviceId put(Device device);
    CableId put(Cable cable);
    RackId put(Rack rack);
    IntendedLinkId put(IntendedLink intendedLink);

    Device &modify(DeviceId id) { return m_devices.modify(id); }
    CageSetup &modify(CageRef cage) { return modify(cage.device).modifySetup(cage.cage); }

    /// Removes the device and leaves the ends of its cables loose.
    void remove(DeviceId id);
    void remove(CableId id) { setCable(id, nullptr); }
    void remove(RackId id) { m_racks.set(id, nullptr); }
    void remove(IntendedLinkId id) { setIntendedLink(id, nullptr); }

    /// Returns the cable ends plugged into `device`, in socket order.
    std::span<const PluggedEnd> getPluggedEnds(DeviceId device) const;
    std::span<const PluggedEnd> getPluggedEnds(CageRef cage) const;
    std::optional<CableEnd> findCableEnd(Socket socket) const;
    std::span<const IntendedLinkId> getIntendedLinks(DeviceId device) const;

    void applyEdit(const Edit &edit);
    /// Applies `edit` and returns the inverse edit.
    Edit applyUndoableEdit(const Edit &edit);

private:
    void setCable(CableId id, std::shared_ptr<const Cable> cable);
    void setIntendedLink(IntendedLinkId id, std::shared_ptr<const IntendedLink> intendedLink);

    Table<DeviceId, Device> m_devices;
    Table<CableId, Cable> m_cables;
    Table<RackId, Rack> m_racks;
    Table<IntendedLinkId, IntendedLink> m_intendedLinks;
    Table<DeviceId, std::vector<PluggedEnd>> m_pluggedEnds;
    Table<DeviceId, std::vector<IntendedLinkId>> m_intendedLinksByDevice;
};

/// Any change to a plan, as data: the new rows by id, with null for a removal.
struct Edit {
    template <typename Id, typename Row>
    using Rows = std::vector<std::pair<Id, std::shared_ptr<const Row>>>;

    Rows<DeviceId, Device> devices;
    Rows<CableId, Cable> cables;
    Rows<RackId, Rack> racks;
    Rows<IntendedLinkId, IntendedLink> intendedLinks;
    std::optional<PlanHeader> header;

    /// Returns the edit that turns the snapshot `before` into its modified copy `after`. Takes time proportional to the
    /// change.
    static Edit computeDiff(const Plan &before, const Plan &after);
    bool isEmpty() const
    {
        return devices.empty() && cables.empty() && racks.empty() && intendedLinks.empty() && !header;
    }
};

} // namespace railyard
