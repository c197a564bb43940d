#pragma once

#include "model/plan/plan.h"

class QMimeData;

namespace railyard {

class Canvas;

/// The payload of a drag from the palette.
struct PaletteItem {
    QString partId; ///< Empty for an automatically selected cable.
    Tier tier = Tier::Leaf;

    QMimeData *toMime() const;
    static std::optional<PaletteItem> fromMime(const QMimeData &mime);
};

/// Places a device at `pixel`, or inserts a module into the cage there. A cable replaces the cable under `pixel`, or
/// plugs into that cage if it is a breakout cable, or else arms the cable tool.
void dropPart(Canvas &canvas, const PaletteItem &item, QPointF pixel);

/// Like dropPart() without a pointer: a device goes to a free visible position, and a module or cable to the selection.
void insertPart(Canvas &canvas, const PaletteItem &item);

} // namespace railyard
