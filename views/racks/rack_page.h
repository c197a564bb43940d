#pragma once

namespace railyard {

class InspectorPage;
class RackFocus;

/// Adds the fields of the selected racks, and then those of their hall.
void fillRackPage(InspectorPage &page, const RackFocus &focus);

} // namespace railyard
