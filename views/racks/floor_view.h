#pragma once

#include "views/racks/floor_painter.h"

#include <QWidget>

namespace railyard {

/// A hall from above. Racks and cross trays are dragged, a rubber band selects racks, and the wheel zooms.
class FloorView final : public QWidget {
    Q_OBJECT

public:
    explicit FloorView(RackFocus &focus);

    const Viewport &viewport() const { return m_viewport; }
    /// Shows the whole hall, and keeps doing so until the user pans or zooms.
    void fitToView();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Gesture : std::uint8_t { None, Pan, RubberBand, Drag };

    std::optional<RackId> findRackAt(QPointF pixel) const;
    std::optional<int> findTrayAt(QPointF pixel) const;
    void handleRackPress(RackId rack, bool isAdding);
    void selectRubberBandRacks(bool isAdding);
    void applyDrop(const FloorDrag &drag);
    void endGesture();

    RackFocus &m_focus;
    Viewport m_viewport{.minZoom = 0.0005, .maxZoom = 0.25};
    bool m_isAutoFit = true;
    Gesture m_gesture = Gesture::None;
    QPointF m_pressPosition; ///< In pixels, as is m_pointer.
    QPointF m_pointer;
    FloorDrag m_drag;
};

} // namespace railyard
