#pragma once

#include "model/documents/filtered_plan.h"
#include "model/plan/port_names.h"

#include <QRegularExpression>

namespace railyard {

/// Device names for a format that forbids some characters or duplicate names. A name is kept wherever possible, and the
/// notes list the changes.
class ExportNameMap {
public:
    ExportNameMap(const Plan &plan, const QString &forbiddenPattern, int maxLength, QStringList &notes);

    const QString &operator[](DeviceId device) const { return m_names[std::size_t(device)]; }
    /// Returns `preferredName`, with a numeric suffix if it is in use.
    QString makeUnique(const QString &preferredName);
    /// Comment lines that give the plan's name for each one that was changed.
    QString legend() const { return m_legend; }

private:
    std::vector<QString> m_names;
    QHash<QString, int> m_useCounts; ///< Keyed by lower-case name.
    QString m_legend;
};

/// The adapter ports of hosts, computed once per host.
class AdapterPorts {
public:
    explicit AdapterPorts(const Plan &plan) : m_plan(plan) {}

    const AdapterPort &operator[](PortRef port);
    /// Warns of the hosts whose adapter names were assumed.
    void addNote(QStringList &notes) const;

private:
    const Plan &m_plan;
    std::map<DeviceId, std::vector<std::vector<AdapterPort>>> m_portsByHost;
    std::set<QString> m_assumedModels;
};

/// Quotes `text` as a JSON and YAML string.
QString quoteForJson(const QString &text);

/// Returns the InfiniBand links, or an error if there are none.
Result<std::vector<const Link *>> listInfiniBandLinks(const FilteredPlan &filtered, QStringList &notes);

} // namespace railyard
