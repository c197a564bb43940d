#pragma once

#include "model/cabling/free_ports.h"
#include "views/canvas/canvas_tool.h"
#include "views/canvas/layer_cache.h"
#include "views/canvas/scene_overlays.h"

#include <QWidget>

namespace railyard {

class Minimap;

/// The plan as a diagram to edit. It owns the view and hands each gesture to a tool.
class Canvas final : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Document &document, QWidget *parent = nullptr);
    ~Canvas() override;

    Document &document() const { return m_document; }
    const Scene &scene() const { return m_scene; }
    const SceneOverlays &overlays() const { return m_overlays; }
    const Viewport &viewport() const { return m_view; }

    std::optional<DeviceId> findDeviceAt(QPointF pixel) const;
    /// Returns the device under `pixel`, with the port if ports are large enough to click.
    std::optional<Endpoint> findEndpointAt(QPointF pixel) const;

    void fitToView();
    void zoomBy(double factor);
    void panBy(QPointF pixels);
    void setView(QPointF centre, double zoom);
    void setOptions(const ViewOptions &options);
    /// Collapses the groups of the selected devices, or expands them if all are collapsed.
    void toggleSelectedGroups();
    /// Starts displaying `run`. A null run, or an edit that changes the links, ends the display.
    void showRun(sim::PlaybackRunPtr run);
    void showFrame(TrafficFrame frame);
    void showHighlight(TrafficHighlight highlight);
    /// Allows viewing and selection, but no editing.
    void setReadOnly();
    bool showsWholePlan() const { return m_isAutoFit && !m_fittedArea; }
    /// Marks differences against the active plan until the next edit. Null clears the marks.
    void showDifference(std::shared_ptr<const DifferenceOverlay> overlay);
    void showView(const SavedView &view);
    SavedView captureView(const QString &name) const
    {
        return {name, m_view.visibleRect().toAlignedRect(), m_scene.options()};
    }

    /// Until disarmCable(), a drag from any device creates a cable of `family`; null selects the part automatically.
    void armCable(CablePartPtr family);
    void disarmCable();

    // For the tools.
    void displaceSelection(QPoint offset);
    void highlightPorts(std::function<bool(PortRef)> acceptsCable);

Q_SIGNALS:
    void armedChanged(bool armed);
    void sceneChanged();
    void viewMoved();
    void deviceActivated();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void syncWithPlan();
    void rebuildScene(const ViewOptions &options);
    void revealSelection();
    double textScale() const;
    void refit();
    void handleViewChange();
    std::unique_ptr<CanvasTool> createTool(const QMouseEvent &press);
    bool isOnFaceplate(QPointF pixel) const;
    std::optional<CableEnd> findLooseEndAt(QPointF pixel) const;
    Selection findSelectionAt(QPointF pixel) const;
    QString formatToolTipAt(QPointF pixel) const;

    Document &m_document;
    Scene m_scene;
    ScenarioId m_scenario = ScenarioId::Baseline;
    SceneOverlays m_overlays;
    LayerCache m_layers;
    bool m_isReadOnly = false;
    Viewport m_view;
    bool m_isAutoFit = true;            ///< Until the user moves the view.
    std::optional<QRectF> m_fittedArea; ///< Unset for the whole plan.
    std::optional<CablePartPtr> m_armedCable;
    Minimap *m_minimap;
    std::unique_ptr<CanvasTool> m_tool;
};

} // namespace railyard
