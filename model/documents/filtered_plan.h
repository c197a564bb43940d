#pragma once

#include "model/analysis/analysis.h"
#include "model/plan/document_data.h"

namespace railyard {

/// The part of one plan within an ExportScope. A cable is included if either end is in a selected rack.
class FilteredPlan {
public:
    explicit FilteredPlan(AnalysisPtr analysis, ExportScope exportScope = {});

    const AnalysisPtr &analysis() const { return m_analysis; }
    const Plan &plan() const { return m_analysis->plan(); }
    const ExportScope &scope() const { return m_scope; }

    bool contains(CableId cable) const { return m_cables[std::size_t(cable)]; }
    bool contains(const Link &link) const;
    /// Returns whether `device` is in a selected rack and either matches the phase and network filters or has an
    /// included cable.
    bool contains(const Device &device) const;
    /// Returns whether `device` is of a selected phase and network, whatever its rack.
    bool matchesPhaseAndNetwork(const Device &device) const;
    /// Returns the included links, both up and down.
    std::vector<const Link *> listLinks() const;
    /// Returns the racks of included devices, sorted by hall and then by name.
    std::vector<RackId> listRacks() const;

    /// "racks A01, A02; phases Phase 2", or empty for the whole plan.
    QString formatScope() const;

private:
    bool isInSelectedRack(const Device &device) const;

    AnalysisPtr m_analysis;
    ExportScope m_scope;
    std::vector<bool> m_cables; ///< Inclusion flags, indexed by cable id.
};

} // namespace railyard
