#pragma once

class QMenuBar;

namespace railyard {

/// Lists every enabled menu command, filters the list as the user types, and triggers the selected command.
void showCommandPalette(QMenuBar &menus);

} // namespace railyard
