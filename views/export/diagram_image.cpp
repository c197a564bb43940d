#include "views/export/diagram_image.h"

#include "views/canvas/diagram.h"
#include "views/pdf/print_style.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

namespace railyard {
namespace {

constexpr QRect diagramImageBounds(0, 0, 1600, 900);

void paintDiagramImage(QPaintDevice &device, const Analysis &analysis)
{
    constexpr int margin = 24;
    constexpr int letterheadHeight = 20;
    const QRectF inner = diagramImageBounds.adjusted(margin, margin, -margin, -margin);
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(diagramImageBounds, Qt::white);
    Letterhead::fromAnalysis(analysis).paint(painter, {inner.topLeft(), QSizeF(inner.width(), letterheadHeight)}, {});
    paintDiagram(painter, inner.adjusted(0, letterheadHeight + margin / 2.0, 0, 0), analysis);
}

} // namespace

QByteArray renderDiagramSvg(const Analysis &analysis)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(printDpi);
    svg.setSize(diagramImageBounds.size());
    svg.setViewBox(diagramImageBounds);
    paintDiagramImage(svg, analysis);
    // XML forbids these control characters, and Qt would copy them from a name.
    return buffer.buffer().removeIf([](char byte) { return uchar(byte) < ' ' && byte != '\n'; });
}

QByteArray renderDiagramPng(const Analysis &analysis)
{
    constexpr int pixelsPerUnit = 2;
    QImage image(diagramImageBounds.size() * pixelsPerUnit, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelsPerUnit);
    paintDiagramImage(image, analysis);
    QBuffer buffer;
    return image.save(&buffer, "PNG") ? buffer.data() : QByteArray();
}

} // namespace railyard
