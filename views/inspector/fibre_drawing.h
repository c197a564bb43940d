#pragma once

#include "model/analysis/analysis.h"
#include "model/physical/physical_channel.h"

#include <QRectF>

class QPainter;

namespace railyard {

struct Theme;

/// A channel from cage to cage, top to bottom: every part as a band, every fibre position, and the path of each
/// transmitter's lane. Joints show their pins, polish and keys.
class FibreDrawing {
public:
    FibreDrawing(AnalysisPtr analysis, PhysicalChannel channel);

    double height() const;
    /// Paints from the painter's origin, in the painter's font family.
    void paint(QPainter &painter, double width, const Theme &theme);

private:
    struct Band {
        QString title;
        QString detail;
        QString joint; ///< Describes the joint with the band above.
        bool isJointValid = true;
        int positionsIn = 0;
        int positionsOut = 0;
    };

    Band createHopBand(const Hop &hop, std::optional<Socket> entry) const;
    Band createCageBand(Socket socket, bool isFar) const;
    QRectF bandRect(std::size_t index) const;
    double getPositionX(int position, int positions) const;
    void paintBand(QPainter &painter, std::size_t index) const;
    void paintPositions(QPainter &painter, Socket socket, std::size_t band) const;
    void paintLaneTrace(QPainter &painter, const LaneTrace &trace) const;

    AnalysisPtr m_analysis;
    PhysicalChannel m_channel;
    std::vector<Band>
        m_bands; ///< The near cage, each hop of the main lane trace, and the far cage if the trace reaches it.
    double m_width = 0;
    const Theme *m_theme = nullptr;
};

} // namespace railyard
