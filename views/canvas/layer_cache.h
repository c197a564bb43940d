#pragma once

#include "views/canvas/scene_painter.h"

#include <QImage>

namespace railyard {

/// Caches the layers below and above the wires as two images while only the wires change, as in a playback.
class LayerCache {
public:
    /// Call after any change other than a viewport change.
    void clear() { m_layers = {}; }
    /// Paints the whole picture. While the view moves it paints directly, which costs less than filling the images.
    void paint(const PaintContext &context, QSize size);

private:
    std::array<QImage, 2> m_layers;
    QRectF m_visible;
    QSize m_size;
};

} // namespace railyard
