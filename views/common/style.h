#pragma once

#include "views/common/theme.h"

namespace railyard {

/// Applies the theme's palette and style sheet to the application.
void applyTheme(const Theme &theme);

/// Also updates existing widgets, which a style sheet would otherwise keep at their initial font.
void setApplicationFont(const QFont &font);

} // namespace railyard
