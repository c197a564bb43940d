#pragma once

#include "model/plan/configuration.h"

namespace railyard {

class InspectorPage;

void fillProfilePage(InspectorPage &page);
/// Adds the overrides of the selected devices, or of `port` if a single device is selected.
void fillOverridesPage(InspectorPage &page, std::optional<PortIndex> port);
void fillTenantsPage(InspectorPage &page);

} // namespace railyard
