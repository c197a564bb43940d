#pragma once

#include "model/import/discovered_fabric.h"

namespace railyard {

/// Returns whether `text` is ibnetdiscover output, as records or as the port list of its -p option, or an ibsim net
/// file.
bool isIbnetdiscover(const QByteArray &text);

/// `fileName` is used in notes. Throws ParseError.
void readIbnetdiscover(const QByteArray &text, const QString &fileName, DiscoveredFabric &discovered);

} // namespace railyard
