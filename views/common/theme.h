#pragma once

#include "model/rules/finding.h"

#include <QColor>
#include <QIcon>

namespace railyard {

/// Neutral surfaces and one accent. Every other colour has a meaning and is distinguishable with colour blindness.
struct Theme {
    QColor window;  ///< Behind panels.
    QColor surface; ///< Cards, lists and devices.
    QColor canvas;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor wire; ///< A cable that belongs to no rail.
    QColor success;
    QColor warning;
    QColor error;
    bool isDark = false;

    static const Theme &light();
    static const Theme &dark();
    /// The theme from which the application's palette was made.
    static const Theme &current();

    QColor getRailColour(int index) const;
    /// Returns the colour for a utilisation from 0 (idle) to 1 (full).
    QColor getLoadColour(double fraction) const;
    QColor getSeverityColour(Severity severity) const;
};

/// Returns the opaque linear interpolation between `from` and `to` at `fraction`.
QColor blendColours(const QColor &from, const QColor &to, float fraction);

/// resources/icons/NAME.svg, drawn in the current theme's text colour unless another is given.
QIcon loadThemedIcon(const QString &name, const QColor &colour = {});

} // namespace railyard
