#pragma once

#include "model/catalog/part.h"

namespace railyard {

/// Returns a few lines of plain text: the name, the key specifications with estimates marked, and the source.
QString describePart(const Part &part);

/// Returns `value`, followed by "(estimated)" if `estimated` is true.
QString markIfEstimated(bool estimated, const QString &value);

/// Returns "$1,500 (placeholder)" or "no price". For a cable this is the base price, independent of length.
QString formatPrice(const Part &part);

} // namespace railyard
