#pragma once

#include "model/plan_file/plan_format.h"

#include <QCryptographicHash>

namespace railyard {

/// The properties of a row that a digest can omit. Every other saved property is always covered, apart from the
/// position and the group on the canvas.
struct DigestScope {
    bool identity = true;      ///< Names, attributes, aliases, tiers and phases.
    bool placement = true;     ///< The rack and the U of a device.
    bool cages = true;         ///< All cages of a device. Without it, only those passed to PlanDigest::addCage().
    bool configuration = true; ///< The settings of a device and its ports.
    bool commercial = false;   ///< Prices, sources and descriptions in part definitions.
};

/// The one definition of the state that a waiver, a revision or a generated scenario covers. It hashes rows as the plan
/// file stores them, so a new field is covered as soon as it is saved. Digests are saved in plans: changing the result
/// for an existing plan needs a migration.
class PlanDigest {
public:
    PlanDigest(const Plan &plan, DigestScope scope) : m_plan(plan), m_scope(scope) {}

    void addDevice(DeviceId id);
    void addCage(CageRef cage);
    void addCable(CableId id);
    void addRack(RackId id);
    /// Adds the tray height, the slack, the default route length and the halls.
    void addRouteSettings();
    /// Adds the fabric's settings and every device's overrides.
    void addConfiguration();
    /// Adds every row, the route settings, the configuration and the phase names.
    void addWholePlan();
    void addText(QStringView text);

    /// 32 hexadecimal digits.
    QString toString() const;

private:
    void addEntry(const Yaml &entry, const QStringList &omittedKeys = {});
    void registerPart(const Part *part);

    const Plan &m_plan;
    DigestScope m_scope;
    format::KeysByPart m_partDigests;
    QCryptographicHash m_hash{QCryptographicHash::Sha1};
};

/// The state that a revision covers: everything that is ordered, installed or configured.
QString computeRevisionDigest(const Plan &plan);

/// The state of a baseline that its generated scenarios depend on.
QString computeGeneratorInputDigest(const Plan &baseline);

} // namespace railyard
