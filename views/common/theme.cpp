#include "views/common/theme.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include <array>

namespace railyard {
namespace {

/// Tints at paint time, so that icons follow a theme change.
class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString path, const QColor &colour) : m_path(std::move(path)), m_colour(colour) {}

    QIconEngine *clone() const override { return new TintedIcon(m_path, m_colour); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        QColor colour = m_colour.isValid() ? m_colour : Theme::current().text;
        colour.setAlphaF(mode == QIcon::Disabled ? 0.3F : 1);
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), colour);
        return result;
    }

private:
    QString m_path;
    QColor m_colour;
};

} // namespace

const Theme &Theme::light()
{
    static const Theme theme{0xf3f4f6, 0xffffff, 0xfafbfc, 0xd3d7de, 0x1c2330, 0x626c7c,
                             0x2563d9, 0x8793a5, 0x1a7f55, 0xa86400, 0xc82d2d, false};
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme{0x1e222a, 0x282d37, 0x171a20, 0x3e4553, 0xe5e8ee, 0x9aa4b4,
                             0x5b94f5, 0x707c90, 0x4cc38a, 0xe8a838, 0xf26d6d, true};
    return theme;
}

const Theme &Theme::current()
{
    return QGuiApplication::palette().window().color().lightness() < 128 ? dark() : light();
}

QColor Theme::getRailColour(int index) const
{
    // The Okabe-Ito palette, with yellow darkened to show on white and violet in place of black.
    static constexpr std::array<QRgb, 8> colours{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                                 0x56b4e9, 0xd55e00, 0xa8a120, 0x7b5fc7};
    return QColor(colours[std::size_t(index) % colours.size()]).lighter(isDark ? 115 : 100);
}

QColor Theme::getLoadColour(double fraction) const
{
    // Lightness changes steadily along each scale, so it also reads in grey.
    static constexpr std::array<QRgb, 4> onLight{0xd5dae2, 0x6db4d8, 0x8a5fc0, 0xb3123e};
    static constexpr std::array<QRgb, 4> onDark{0x3a4150, 0x2f7fb8, 0xd4699e, 0xffc94d};
    const auto &stops = isDark ? onDark : onLight;
    const double position = std::clamp(fraction, 0.0, 1.0) * double(stops.size() - 1);
    const std::size_t lowerIndex = std::min(std::size_t(position), stops.size() - 2);
    return blendColours(stops[lowerIndex], stops[lowerIndex + 1], float(position - double(lowerIndex)));
}

QColor blendColours(const QColor &from, const QColor &to, float fraction)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), fraction),
                            std::lerp(from.greenF(), to.greenF(), fraction),
                            std::lerp(from.blueF(), to.blueF(), fraction))
        .rgb();
}

QColor Theme::getSeverityColour(Severity severity) const
{
    return severity == Severity::Error ? error : severity == Severity::Warning ? warning : mutedText;
}

QIcon loadThemedIcon(const QString &name, const QColor &colour)
{
    return QIcon(new TintedIcon(":/icons/" + name + ".svg", colour));
}

} // namespace railyard
