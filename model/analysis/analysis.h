#pragma once

#include "model/rules/fabric/readiness.h"
#include "model/rules/local_report.h"
#include "model/topology/fabric.h"

namespace railyard {

/// A plan snapshot with all its derived data. Immutable, so workers can share it without locks.
class Analysis {
public:
    explicit Analysis(Plan plan);
    /// Equal to Analysis(plan), but retraces only what differs from the plan of `previous`.
    Analysis(Plan plan, const Analysis &previous);

    const Plan &plan() const { return m_plan; }
    /// Up and down links, ordered by Link::a.
    const std::vector<Link> &links() const { return m_wiring->links; }
    const Fabric &fabric() const { return m_wiring->fabric; }
    /// Open and waived, worst first.
    const std::vector<Finding> &findings() const { return m_findings; }
    int countOpenFindings(Severity severity) const;
    /// Until runSlowChecks() is called, some topics are pending and findings() omits all readiness notes.
    const Readiness &readiness() const { return m_completeReadiness ? *m_completeReadiness : *m_readiness; }
    /// Returns a copy that includes the checks too slow to run on every edit. Its findings() are complete.
    Analysis runSlowChecks() const;

    /// Returns whether the edits between the two analyses left every link unchanged, as moving a device on the canvas
    /// does.
    bool sharesLinksWith(const Analysis &other) const { return m_wiring == other.m_wiring; }
    /// Returns whether those edits also left the findings and readiness unchanged. runSlowChecks() does not count as an
    /// edit.
    bool sharesFindingsWith(const Analysis &other) const;

private:
    struct WiringState {
        Table<DeviceId, LocalReport> reports;
        std::vector<Link> links;
        std::vector<Finding> findings;
        Fabric fabric;
    };

    void deriveWiring(Table<DeviceId, LocalReport> reports, const std::vector<DeviceId> &stale);
    void updateReadiness();
    void collectFindings();

    Plan m_plan;
    std::shared_ptr<const WiringState> m_wiring;
    std::shared_ptr<const Readiness> m_readiness;
    std::shared_ptr<const Readiness> m_completeReadiness;
    std::vector<Finding> m_findings;
};
using AnalysisPtr = std::shared_ptr<const Analysis>;

} // namespace railyard
