#pragma once

#include "views/racks/elevation_layout.h"

#include <QAbstractScrollArea>

namespace railyard {

/// Racks from the front: the selected racks, or the whole row of a single selected rack. Devices are dragged within and
/// between them, and to and from the shelf of unracked devices.
class ElevationView final : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ElevationView(RackFocus &focus);

    ElevationLayout computeLayout() const;
    /// Returns the selected devices from the bottom up, followed by the unracked ones.
    std::vector<DeviceId> getSelectedDevices() const;

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Drag {
        DeviceId device{};
        int grabOffset = 0; ///< Offset in U from the device's lowest unit to the pointer.
        QPointF start;
        std::optional<QPointF> pointer; ///< Set once the pointer has moved away from `start`.
    };

    void syncWithFocus();
    void scrollToSelectedRacks();
    /// Applies to `plan` the drop of `drag` at its current position.
    Result<void> applyDrop(Plan &plan, const Drag &drag) const;
    void paintDrag(QPainter &painter, const Drag &drag) const;

    RackFocus &m_focus;
    std::vector<RackId> m_racks;
    std::set<RackId> m_scrolledTo;
    int m_firstShelfRow = 0;
    std::optional<Drag> m_drag;
};

} // namespace railyard
