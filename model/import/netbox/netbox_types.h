#pragma once

#include "model/catalog/part.h"

namespace railyard {

bool isNetBoxType(const QByteArray &text);

/// Converts a NetBox device type or module type to a switch, server or panel. Returns null, with a note, if it has
/// nothing to cable or no part can describe it. Throws ParseError.
DevicePartPtr readNetBoxType(const QByteArray &text, const QString &fileName, QStringList &notes);

} // namespace railyard
