#pragma once

#include "model/plan/plan.h"

#include <QRectF>

namespace railyard {

/// The layout of a device's cages and ports within a frame. Switch cages are in column-major order, as on the hardware.
/// A host's fabric cages come first and take most of the width.
class Faceplate {
public:
    Faceplate(const Device &device, const QRectF &frame);

    QRectF cageRect(int index) const;
    /// On a panel, `port` is a side or a receptacle.
    QRectF portRect(int cage, int port) const;
    int portCount(int cage) const;
    std::optional<PortRef> findPortAt(QPointF point) const;
    /// The cage nearest to the point, which may be outside the frame.
    int findNearestCage(QPointF point) const;

    /// The height that gives its cages a natural shape at this width.
    static double computeHeight(const DevicePart &part, double width);

private:
    const Device &m_device;
    QRectF m_frame;
    int m_mainCageCount;
    int m_rowCount;
    double m_mainWidth;
};

/// The faceplate's frame on a card. A host has its ports at the top, towards its leaves.
QRectF getFaceplateFrame(const DevicePart &part, const QRectF &card);

} // namespace railyard
