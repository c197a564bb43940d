#pragma once

#include "model/cabling/connect.h"
#include "views/canvas/canvas_tool.h"

#include <variant>

namespace railyard {

class Canvas;

/// Drags a cable from a device, a port or a loose end. Compatible ports are highlighted; an incompatible port shows the
/// reason.
class CableTool final : public CanvasTool {
public:
    using Origin = std::variant<Endpoint, CableEnd>;

    CableTool(Canvas &canvas, Origin origin, QPointF pixel, CablePartPtr forcedPart);
    ~CableTool() override;
    void move(QPointF pixel) override;
    void release(QPointF pixel) override;
    void paint(const PaintContext &context) const override;

private:
    Result<CableId> connectTo(Plan &plan, const Endpoint &target) const;
    bool acceptsCable(PortRef port);
    void updatePreview();

    Canvas &m_canvas;
    Origin m_origin;
    CablePartPtr m_forcedPart;
    QPointF m_start; ///< In canvas coordinates, so that it stays valid while the view moves.
    QPointF m_pointer;
    bool m_isDragging = false;
    std::optional<Endpoint> m_target;
    Result<QString> m_preview;
    /// Cache of acceptsCable(), shared by equivalent ports.
    std::map<std::tuple<const void *, const void *, QString, std::size_t, int>, bool> m_acceptanceCache;
};

} // namespace railyard
