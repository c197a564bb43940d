#pragma once

class QMenu;
class QWidget;

namespace railyard {

/// Submenus for the language and the unit of length.
void addPreferences(QMenu &menu);

/// Saves the window's size and the sizes of its named splitters, for restoreLayout() in the next run.
void saveLayout(const QWidget &window);
void restoreLayout(QWidget &window);

} // namespace railyard
