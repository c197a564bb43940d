#pragma once

#include "model/documents/filtered_plan.h"

// The cable data shared by the cable list, the labels, the cut sheets and the change order.
namespace railyard {

struct CableEndRecord {
    std::optional<Socket> socket; ///< Unset for a loose end.
    std::optional<RackPosition> rackPosition;
    QString rack;
    QString device;
    QString faceplate; ///< The position as printed on the chassis; empty if the model is unknown.
    QString port;      ///< The port name in the network OS; empty on a panel.
    QString module;
    QString connector;

    const QString &portOrPosition() const { return port.isEmpty() ? faceplate : port; }
    /// "A01 U40 leaf-01 1/2/1".
    QString formatLocation() const;
};

enum class LegStatus : std::uint8_t { Up, Down, NotChecked, NoLink };
QString toDisplayString(LegStatus status);

/// A cable, a leg of a splitter or a strand of a trunk. End 0 is the part's first: the head of a splitter.
struct CableRecord {
    const Cable *cable = nullptr;
    QString sheath;            ///< "C0042".
    std::optional<int> number; ///< Number of the leg or strand.
    std::optional<Network> network;
    QString rails;
    std::array<CableEndRecord, 2> ends;
    std::optional<Millimetres> route;
    Mbps bandwidth; ///< Total speed of the links that are up; 0 if there are none or the speed is unknown.
    LegStatus status = LegStatus::NoLink;

    /// "C0042" or "C0042.2".
    QString label() const { return number ? sheath + '.' + QString::number(*number) : sheath; }
};

/// The cable legs within an export scope, in label order. Records are computed on demand, on any thread.
class CableLegIndex {
public:
    explicit CableLegIndex(const FilteredPlan &filtered);

    const Plan &plan() const { return m_analysis->plan(); }
    const std::vector<CableLeg> &allLegs() const { return m_legs; }
    CableRecord buildRecord(CableLeg leg) const;
    std::vector<const Link *> findLinksThrough(CableLeg leg) const;
    /// Returns nullopt for an imported fabric, which does not specify its network.
    std::optional<Network> findNetwork(CableLeg leg) const;

private:
    AnalysisPtr m_analysis;
    std::vector<CableLeg> m_legs;
    std::vector<std::pair<CableLeg, const Link *>> m_linksByLeg; ///< Sorted.
};

/// Returns the cable's label, followed for a splitter by the leg number: "C0042.2".
QString formatLegLabel(const Plan &plan, CableLeg leg);

/// "cage 7 port 2", "OSFP1 port 1" or "position 3 rear".
QString formatFaceplatePosition(const Plan &plan, Socket socket);

} // namespace railyard
