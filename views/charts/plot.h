#pragma once

#include <QList>
#include <QPointF>
#include <QStringList>

#include <functional>
#include <optional>

// A chart as plain data. Values are in base units: seconds, bytes, bytes per second, fractions from 0 to 1.
namespace railyard {

struct PlotAxis {
    enum class Scale : std::uint8_t {
        FromZero,
        Tight,
        Log10,
        Log2 ///< For sizes, whose round values are powers of two.
    };

    QString title;
    QString key; ///< The heading of the axis's column in a CSV file, with the unit.
    std::function<QString(double)> formatValue;
    Scale scale = Scale::FromZero;

    static PlotAxis createTimeAxis(const QString &title, Scale scale = Scale::FromZero);
    static PlotAxis createSizeAxis(const QString &title);
    static PlotAxis createKilobyteAxis(const QString &title);
    static PlotAxis createRateAxis(const QString &title);
    static PlotAxis createPercentAxis(const QString &title);
    static PlotAxis createNumberAxis(const QString &title, const QString &key, Scale scale = Scale::FromZero);

    /// toAxisPosition() maps a value to its position along the axis; fromAxisPosition() is the inverse.
    double toAxisPosition(double value) const;
    double fromAxisPosition(double position) const;
    /// Round values that enclose the range.
    std::vector<double> computeTicks(double min, double max) const;
};

struct PlotSeries {
    enum class SeriesType : std::uint8_t {
        Line,
        MarkedLine,
        Steps, ///< Each value holds until the next.
        Points,
        Band ///< Shaded between two edges. `points` holds the lower edge and then the upper edge, in the same
             ///< direction.
    };

    QString name;
    QList<QPointF> points;
    SeriesType type = SeriesType::Line;
    int style = 0; ///< Selects colour and dash pattern, so that coincident curves both show. A negative value is grey.
    QStringList labels; ///< Optional names of the points.
};

struct Plot {
    PlotAxis x;
    PlotAxis y;
    std::vector<PlotSeries> series;
    bool hasLegend = true; ///< Applies only if there are several series.

    QByteArray toCsv() const;
};

} // namespace railyard
