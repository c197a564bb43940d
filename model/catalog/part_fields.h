#pragma once

#include "model/catalog/part.h"

// Helpers shared by the readers of all part kinds. Every function throws ParseError.
namespace railyard::fields {

/// Reads the keys that every part has, and rejects any other key that is not in `kindKeys`.
void readCommonFields(const Yaml &definition, const QStringList &kindKeys, Part &part);

Protocols readProtocols(const Yaml &owner, Protocols defaultProtocols);
MechanicalSpec readShell(const Yaml &node);
Connector readConnector(const Yaml &node);
/// Reads the keys shell, lanes, lane-rates, port-widths, uniform-ports and watts of `owner`.
Plug readPlug(const Yaml &owner);
Wiring readWiring(const Yaml &node, const std::vector<int> &positionsPerEnd);

DevicePart readDevice(const Yaml &definition);
ModulePart readModule(const Yaml &definition);
CablePart readCable(const Yaml &definition);

} // namespace railyard::fields
