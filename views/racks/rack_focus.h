#pragma once

#include "model/rules/rack_load.h"
#include "views/common/document.h"

namespace railyard {

/// The state that the parts of the racks view share: the displayed hall, the selected racks, and data derived from the
/// plan. The racks track the document's selection, and selecting a rack selects its devices.
class RackFocus final : public QObject {
    Q_OBJECT

public:
    RackFocus(Document &document, QObject *parent);

    Document &document() const { return m_document; }
    const Plan &plan() const { return m_document.plan(); }

    int hall() const { return m_hall; }
    void showHall(int hall);
    const std::set<RackId> &racks() const { return m_racks; }
    void selectRacks(std::set<RackId> racks);

    const RackLoad &load(RackId rack) const { return getDerivedData().loads[rack]; }
    const std::set<CableId> &shortCables() const { return getDerivedData().shortCables; }
    /// The severity of the worst open finding on the rack's space or power.
    std::optional<Severity> worstSeverity(RackId rack) const { return getDerivedData().worstSeverities[rack]; }

    /// Sets the number of punch list items at each device.
    void showPunchItems(std::map<DeviceId, int> counts);
    int countDevicePunchItems(DeviceId device) const
    {
        return m_punchItems.contains(device) ? m_punchItems.at(device) : 0;
    }
    int countRackPunchItems(RackId rack) const;

Q_SIGNALS:
    /// After any change to the plan, the selection or the focus.
    void changed();
    void hallChanged();

private:
    struct DerivedData {
        RackLoads loads;
        std::set<CableId> shortCables;
        IdVector<RackId, std::optional<Severity>> worstSeverities;
    };

    const DerivedData &getDerivedData() const;
    void syncWithPlan();
    void syncWithSelection();

    Document &m_document;
    int m_hall = 0;
    std::set<RackId> m_racks;
    mutable std::optional<DerivedData> m_derived; ///< Computed on first use, so that a hidden view costs nothing.
    std::map<DeviceId, int> m_punchItems;
    bool m_isSelecting = false;
};

} // namespace railyard
