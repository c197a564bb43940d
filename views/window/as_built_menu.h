#pragma once

class QMenu;

namespace railyard {

class AsBuiltPanel;
class Document;

/// Adds the actions that compare, map, extend and sign off a real cluster.
void addAsBuiltActions(QMenu &menu, Document &document, AsBuiltPanel &panel);

} // namespace railyard
