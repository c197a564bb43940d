#include "views/charts/plot.h"

#include "model/core/tr.h"
#include "model/core/units.h"
#include "model/formats/sheet_text.h"

#include <QLocale>

namespace railyard {
namespace {

constexpr double maxTicks = 6;

QString formatShortNumber(double value)
{
    return QLocale().toString(value, std::abs(value) < 1000 ? 'g' : 'f', std::abs(value) < 1000 ? 4 : 0);
}

/// 1, 2 or 5 times a power of ten.
double computeTickStep(double span)
{
    const double power = std::pow(10, std::floor(std::log10(span / 4)));
    const double steps = span / power;
    return power * (steps <= 5 ? 1 : steps <= 10 ? 2 : steps <= 25 ? 5 : 10);
}

} // namespace

PlotAxis PlotAxis::createTimeAxis(const QString &title, Scale scale)
{
    const auto formatValue = [](double value) {
        return value == 0      ? toDisplayString(0.0)
               : value >= 1    ? Tr::tr("%1 s").arg(formatShortNumber(value))
               : value >= 1e-3 ? Tr::tr("%1 ms").arg(formatShortNumber(value * 1e3))
                               : Tr::tr("%1 µs").arg(formatShortNumber(value * 1e6));
    };
    return {title, "seconds", formatValue, scale};
}

PlotAxis PlotAxis::createKilobyteAxis(const QString &title)
{
    return {title, "bytes", [](double value) { return Tr::tr("%1 kB").arg(formatShortNumber(value / 1000)); }};
}

PlotAxis PlotAxis::createSizeAxis(const QString &title)
{
    return {title, "bytes", [](double value) { return toDisplayString(Bytes{std::llround(value)}); }, Scale::Log2};
}

PlotAxis PlotAxis::createRateAxis(const QString &title)
{
    return {title, "bytes_per_second",
            [](double value) { return Tr::tr("%1 GB/s").arg(formatShortNumber(value / 1e9)); }};
}

PlotAxis PlotAxis::createPercentAxis(const QString &title)
{
    return {title, "share",
            [](double value) { return Tr::tr("%1%").arg(formatShortNumber(std::round(value * 1000) / 10)); }};
}

PlotAxis PlotAxis::createNumberAxis(const QString &title, const QString &key, Scale scale)
{
    return {title, key, formatShortNumber, scale};
}

double PlotAxis::toAxisPosition(double value) const
{
    return scale == Scale::Log10 ? std::log10(value) : scale == Scale::Log2 ? std::log2(value) : value;
}

double PlotAxis::fromAxisPosition(double position) const
{
    return scale == Scale::Log10 ? std::pow(10, position) : scale == Scale::Log2 ? std::exp2(position) : position;
}

std::vector<double> PlotAxis::computeTicks(double min, double max) const
{
    double from = scale == Scale::FromZero ? 0 : toAxisPosition(min);
    double to = toAxisPosition(max);
    const bool isLinear = scale == Scale::FromZero || scale == Scale::Tight;
    if (to - from <= std::abs(to) * 1e-9) {
        from -= scale == Scale::Tight ? std::abs(to) / 20 : 0;
        to += isLinear && to != 0 ? std::abs(to) / 20 : 1;
    }
    const double step = isLinear ? computeTickStep(to - from) : std::ceil((to - from) / maxTicks);
    const double first = isLinear ? std::floor(from / step + 1e-9) * step : std::floor(from + 1e-9);
    std::vector<double> ticks;
    for (int index = 0; index <= int(std::ceil((to - first) / step - 1e-9)); ++index)
        ticks.push_back(fromAxisPosition(first + index * step));
    return ticks;
}

QByteArray Plot::toCsv() const
{
    StoredSheet sheet({{"series"}, {"label"}, {"x_" + x.key, {}, true}, {"y_" + y.key, {}, true}});
    for (const PlotSeries &plotSeries : series)
        for (qsizetype index = 0; index < plotSeries.points.size(); ++index)
            sheet.addRow({plotSeries.name, plotSeries.labels.value(index), plotSeries.points[index].x(),
                          plotSeries.points[index].y()});
    return railyard::toCsv(sheet);
}

} // namespace railyard
