#pragma once

#include "model/analysis/analysis.h"
#include "model/catalog/catalog.h"

namespace railyard {

/// Builds and checks the small plan that the tokens "END PART... END" describe. An END is ID[:CAGE][@MODE]; without a
/// mode, the cage gets the mode that best matches the parts. Dual-protocol ends are set to `protocol`, if given.
Result<Analysis> analyseChain(const Catalog &catalog, const QStringList &tokens, std::optional<Protocol> protocol = {});

} // namespace railyard
