#pragma once

#include "model/import/link_list.h"

namespace railyard {

/// Builds a plan of placeholder switches and hosts with the ports and racks that `list` names, connected by cables that
/// have no part. A link without a speed gets `assumedSpeed`, and is marked. Appends to `notes`. Throws ParseError.
Plan buildPlanFromList(const LinkList &list, Mbps assumedSpeed, QStringList &notes);

/// Infers a device kind from names such as "Switch", "leaf", "Host" and "server".
std::optional<PartKind> inferKindFromName(const QString &name);

} // namespace railyard
