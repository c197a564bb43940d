#pragma once

#include "model/catalog/part.h"

namespace railyard {

/// Parses a complete definition; docs/parts.md gives the keys. Throws ParseError.
PartPtr readPart(const Yaml &definition);

/// Parses a cage mode. Throws ParseError.
Mode readMode(const Yaml &text);

/// Returns `server` with one `adapter` in the slot of each GPU.
DevicePartPtr fitServerWithAdapter(const DevicePart &server, const DevicePart &adapter);

/// Returns a placeholder part for a switch or host of which only the port count is known.
DevicePartPtr makePlaceholderDevice(PartKind kind, int portCount, Protocol protocol);

} // namespace railyard
