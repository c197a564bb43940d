#pragma once

#include "model/physical/physical_channel.h"
#include "model/rules/finding.h"

namespace railyard {

/// A channel that reaches a far port: the context for the rules on whole links.
class LinkCheck {
public:
    LinkCheck(const Plan &plan, const PhysicalChannel &channel, std::vector<Finding> &out);

    const Plan &plan;
    const PhysicalChannel &channel;
    const CageView near;
    const PortRef farPort;
    const CageView far;
    const PathTotals totals;
    /// The protocol that the link runs, or would run if its ends agreed.
    const Protocol protocol;

    /// first() and second() order the ends by id, so that a finding is identical whichever end it was found from.
    const CageView &first() const { return channel.near < farPort ? near : far; }
    const CageView &second() const { return channel.near < farPort ? far : near; }

    void report(Rule rule, Severity severity, const ProblemText &problem);
    void reportError(Rule rule, const ProblemText &problem) { report(rule, Severity::Error, problem); }
    bool hasFailed() const { return m_failed; }
    /// Marks the link as down for a cause that is reported elsewhere.
    void markDownWithoutFinding() { m_failed = true; }

private:
    std::vector<Finding> &m_out;
    bool m_failed = false;
};

/// Checks the protocol of the ends and of the parts between them. Returns false if the ends differ.
bool checkProtocol(LinkCheck &link);
void checkFec(LinkCheck &link);

/// Returns false on a polarity error (Tx to Tx).
bool checkPolarity(LinkCheck &link);
/// Checks the lane rate, the port width, and the far lane that each lane maps to.
void checkLaneMap(LinkCheck &link);

/// Checks fibre type, reach and insertion loss.
void checkOptics(LinkCheck &link);

} // namespace railyard
