#pragma once

namespace railyard {

// QSettings keys. Empty values select the system language and metres.
inline constexpr const char *languageKey = "language";
inline constexpr const char *lengthUnitKey = "lengthUnit";

/// Sets the application name and applies the user's language and length unit. Call after the application object is
/// constructed.
void initializeApplication();

} // namespace railyard
