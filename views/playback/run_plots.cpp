#include "views/playback/run_plots.h"

namespace railyard {
namespace {

/// More points than a chart has pixels across.
constexpr std::size_t maxPlotPoints = 600;

template <typename PointGetter>
void addSeriesPerRun(Plot &plot, const PlaybackRuns &runs, PlotSeries::SeriesType form, PointGetter getPoints)
{
    for (int side = 0; const sim::PlaybackRunPtr &run : runs) {
        if (QList<QPointF> points = getPoints(*run); !points.isEmpty())
            plot.series.push_back({run->title, std::move(points), form, side});
        ++side;
    }
}

/// Returns the CDF of `values`, which are (value, weight) pairs.
QList<QPointF> computeCdf(std::vector<std::pair<double, double>> values)
{
    std::ranges::sort(values);
    double total = 0;
    for (const auto &value : values)
        total += value.second;
    QList<QPointF> points;
    double cumulativeWeight = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (index == 0)
            points.append({values[0].first, 0});
        cumulativeWeight += values[index].second;
        if (index % (values.size() / maxPlotPoints + 1) == 0 || index + 1 == values.size())
            points.append({values[index].first, cumulativeWeight / total});
    }
    return points;
}

QList<QPointF> extractPoints(const sim::TimeSeries &series, float sim::LinkState::*field, Seconds end)
{
    QList<QPointF> points{{0, 0}};
    for (const sim::TimeSeries::Sample &sample : series.samples())
        points.append({sample.start.value, sample.state.*field});
    points.append({std::max(end.value, points.back().x()), points.back().y()});
    return points;
}

} // namespace

Plot buildBandwidthPlot(const PlaybackRuns &runs)
{
    Plot plot;
    for (int side = 0; const sim::PlaybackRunPtr &run : runs)
        addBandwidthCurve(plot, run->title, run->result, side++);
    return plot;
}

void addBandwidthCurve(Plot &plot, const QString &name, const sim::RunResult &result, int style)
{
    plot.x = PlotAxis::createSizeAxis(Tr::tr("Message size"));
    plot.y = PlotAxis::createRateAxis(Tr::tr("Bus bandwidth"));
    PlotSeries curve{.name = name, .style = style};
    for (const sim::CollectiveTiming &timing : result.sweep)
        curve.points.append({double(timing.size.value), timing.busBandwidth});
    if (!curve.points.isEmpty())
        plot.series.push_back(std::move(curve));
}

Plot buildCompletionPlot(const PlaybackRuns &runs)
{
    Plot plot{PlotAxis::createTimeAxis(Tr::tr("Flow completion time (FCT)")),
              PlotAxis::createPercentAxis(Tr::tr("Fraction of flows"))};
    std::vector<double> allTimes;
    addSeriesPerRun(plot, runs, PlotSeries::SeriesType::Steps, [&](const sim::PlaybackRun &run) {
        std::vector<std::pair<double, double>> times;
        for (const Seconds percentile : run.result.completionPercentiles)
            if (percentile > Seconds{})
                times.emplace_back(allTimes.emplace_back(percentile.value), 1);
        return computeCdf(std::move(times));
    });
    if (!allTimes.empty() && std::ranges::max(allTimes) > 30 * std::ranges::min(allTimes))
        plot.x.scale = PlotAxis::Scale::Log10;
    return plot;
}

Plot buildLinkLoadPlot(const PlaybackRuns &runs)
{
    Plot plot{PlotAxis::createPercentAxis(Tr::tr("Mean utilisation")),
              PlotAxis::createPercentAxis(Tr::tr("Fraction of links"))};
    addSeriesPerRun(plot, runs, PlotSeries::SeriesType::Steps, [](const sim::PlaybackRun &run) {
        std::vector<std::pair<double, double>> loads;
        for (const sim::SeriesLinkGroup &group : run.summary.groups())
            if (group.count > 0)
                loads.emplace_back(group.meanLoad, group.count);
        return computeCdf(std::move(loads));
    });
    return plot;
}

Plot buildFabricLoadPlot(const PlaybackRuns &runs)
{
    Plot plot{PlotAxis::createTimeAxis(Tr::tr("Time")), PlotAxis::createPercentAxis(Tr::tr("Mean utilisation"))};
    for (const auto &[name, links] : {std::pair{Tr::tr("%1, host links"), &sim::Trace::hostLinks},
                                      {Tr::tr("%1, uplinks"), &sim::Trace::switchLinks}})
        for (const sim::PlaybackRunPtr &run : runs)
            if (const sim::TimeSeries &series = run->trace().*links; !series.samples().empty())
                plot.series.push_back({name.arg(run->title),
                                       extractPoints(series, &sim::LinkState::load, run->trace().duration),
                                       PlotSeries::SeriesType::Steps, int(plot.series.size())});
    return plot;
}

Plot buildLoadPlot(const sim::Trace &trace, sim::DirectedLink link)
{
    Plot plot{PlotAxis::createTimeAxis({}), PlotAxis::createPercentAxis(Tr::tr("Utilisation"))};
    plot.series.push_back({Tr::tr("Utilisation"),
                           extractPoints(trace.getSeries(link), &sim::LinkState::load, trace.duration),
                           PlotSeries::SeriesType::Steps});
    if (const QList<QPointF> pausedPoints =
            extractPoints(trace.getSeries(link), &sim::LinkState::pauseFraction, trace.duration);
        std::ranges::any_of(pausedPoints, [](QPointF point) { return point.y() > 0; }))
        plot.series.push_back({trace.usesCredits ? Tr::tr("Credit stall") : Tr::tr("Paused"), pausedPoints,
                               PlotSeries::SeriesType::Steps, 1});
    return plot;
}

Plot buildQueuePlot(const sim::Trace &trace, sim::DirectedLink link)
{
    Plot plot{PlotAxis::createTimeAxis({}), PlotAxis::createKilobyteAxis(Tr::tr("Queue"))};
    for (const auto &[name, field] : {std::pair{Tr::tr("Upstream"), &sim::LinkState::queueBytes},
                                      {Tr::tr("Downstream"), &sim::LinkState::backlogBytes}})
        plot.series.push_back({name, extractPoints(trace.getSeries(link), field, trace.duration),
                               PlotSeries::SeriesType::Steps, int(plot.series.size())});
    return plot;
}

Plot buildSenderRatePlot(const sim::Trace &trace, const std::vector<std::size_t> &flows)
{
    Plot plot{PlotAxis::createTimeAxis({}), PlotAxis::createRateAxis(Tr::tr("Sender rate"))};
    plot.hasLegend = false;
    for (const std::size_t index : flows) {
        const sim::TracedFlow &flow = trace.flows[index];
        QList<QPointF> points{{0, 0}};
        for (const sim::TracedFlow::Rate &rate : flow.rates)
            if (rate.start < flow.end)
                points.append({rate.start.value, rate.bytesPerSecond});
        points << QPointF(flow.end.value, 0) << QPointF(trace.duration.value, 0);
        plot.series.push_back({flow.name, points, PlotSeries::SeriesType::Steps, int(plot.series.size())});
    }
    return plot;
}

} // namespace railyard
