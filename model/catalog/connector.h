#pragma once

#include "model/core/enum_names.h"
#include "model/core/units.h"

#include <optional>
#include <vector>

namespace railyard {

enum class FormFactor : std::uint8_t { Unknown, Rj45, Sfp, Qsfp, QsfpDd, Osfp };
enum class Heatsink : std::uint8_t { None, Finned, Flat };
/// Flat-top OSFP comes as single-port and twin-port parts with the same body, and most cages take only one of them.
enum class Housing : std::uint8_t { Either, Single, Twin };

/// The mechanical properties of a cage or of a plug.
struct MechanicalSpec {
    QString name; ///< As printed: "QSFP112".
    FormFactor formFactor = FormFactor::Unknown;
    Heatsink heatsink = Heatsink::None;
    Housing housing = Housing::Either;

    /// Reads "qsfp56" or "osfp flat twin".
    static std::optional<MechanicalSpec> parse(const QString &text);
};
QString toDisplayString(const MechanicalSpec &shell);

/// The cage-side interface of a module or a cable end.
struct Plug {
    MechanicalSpec shell;
    int lanes = 0;
    std::vector<Mbps> laneRates;
    std::vector<int> portWidths;  ///< Lane counts that one port may span; empty allows any.
    bool allowsMixedPorts = true; ///< Whether ports of different speeds may share the plug.
    Watts watts;
};

enum class Ferrule : std::uint8_t { Mpo12, Mpo16, DuplexLc };
enum class Polish : std::uint8_t { Apc, Upc };
inline const EnumNames<Ferrule> ferruleNames{
    {Ferrule::Mpo12, "mpo12"}, {Ferrule::Mpo16, "mpo16"}, {Ferrule::DuplexLc, "lc"}};
QString toDisplayString(Ferrule ferrule);
QString toDisplayString(Polish polish);
int getPositionCount(Ferrule ferrule);

/// An optical plug or receptacle.
struct Connector {
    Ferrule ferrule = Ferrule::Mpo12;
    Polish polish = Polish::Apc;
    bool pinned = false; ///< Never set for LC.

    /// Reads "mpo12 apc unpinned" or "lc upc".
    static std::optional<Connector> parse(const QString &text);
    bool isMpo() const { return ferrule != Ferrule::DuplexLc; }
    bool operator==(const Connector &) const = default;
};
QString toDisplayString(const Connector &connector);

/// Ordered from the worst multimode grade to single-mode.
enum class Fibre : std::uint8_t { Om3, Om4, Om5, Os2 };
inline const EnumNames<Fibre> fibreNames{
    {Fibre::Om3, "OM3"}, {Fibre::Om4, "OM4"}, {Fibre::Om5, "OM5"}, {Fibre::Os2, "OS2"}};

/// A fibre position or an electrical lane on one end of a part. Both count from 0.
struct Contact {
    int end = 0;
    int position = 0;

    bool operator==(const Contact &) const = default;
};

/// Maps each contact of a passive part to the contact it is connected to. This one map models polarity, breakouts and
/// shuffles.
class Wiring {
public:
    Wiring() = default;
    explicit Wiring(const std::vector<int> &positionsPerEnd);

    /// Connects `a` to `b`. Returns false if either contact does not exist or is already connected.
    bool connectContacts(Contact a, Contact b);
    std::optional<Contact> findPeer(Contact from) const
    {
        return hasContact(from) ? m_peers[from.end][from.position] : std::nullopt;
    }
    int positionCount(int end) const { return int(m_peers[end].size()); }

private:
    bool hasContact(Contact contact) const
    {
        return std::size_t(contact.end) < m_peers.size() && std::size_t(contact.position) < m_peers[contact.end].size();
    }

    std::vector<std::vector<std::optional<Contact>>> m_peers;
};

} // namespace railyard
