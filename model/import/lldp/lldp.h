#pragma once

#include "model/import/link_list.h"

#include <QJsonObject>

// LLDP neighbours. Each file is one device's view. Functions throw ParseError.
namespace railyard {

struct LldpNeighbour {
    QString localPort;
    QString system; ///< The neighbour's system name, or else its chassis id.
    QString portId;
    QString portDescription;
    std::optional<PartKind> kind;
};

struct LldpView {
    QString device; ///< Derived from the file name.
    std::vector<LldpNeighbour> neighbours;
};

/// Parses both JSON formats of lldpd, which SONiC and Cumulus print, and Arista's. Returns nullopt for other JSON.
std::optional<std::vector<LldpNeighbour>> parseLldpJson(const QJsonObject &document);
/// Detects lldpctl output, and the tables of Arista, SONiC, Junos and NX-OS.
bool isLldpText(const QByteArray &text);
std::vector<LldpNeighbour> parseLldpText(const QByteArray &text);

/// Returns "leaf01" for "leaf01.json", "leaf01_lldp.txt" or "lldp-leaf01.json.gz".
QString getLldpDeviceName(const QString &fileName);

/// A link that both ends report is added once, with each end's own name for its port.
void addLldpViews(const std::vector<LldpView> &views, LinkList &list);

} // namespace railyard
