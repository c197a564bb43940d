#include "sim/report/run_files.h"

#include "model/formats/sheet_text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <charconv>

namespace railyard::sim {
namespace {

void appendNumber(QByteArray &text, double number)
{
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), &digits.back(), number).ptr - digits.data());
}

/// Writes one event at a time: millions of events would not fit in memory as JSON values.
class ChromeTraceWriter {
public:
    explicit ChromeTraceWriter(const Trace &trace)
    {
        for (const RankId rank : trace.ranks.ids()) {
            beginEvent(rank, "M", "thread_name");
            m_text += R"(,"args":{"name":)" + quoteName(trace.ranks[rank].name) + "}}";
        }
    }

    void addSpan(RankId rank, const QString &name, Seconds start, Seconds end)
    {
        beginEvent(rank, "X", name);
        appendNumber(m_text.append(R"(,"ts":)"), start.value * 1e6);
        appendNumber(m_text.append(R"(,"dur":)"), (end - start).value * 1e6);
        m_text += '}';
    }

    QByteArray toJson() { return "{\"traceEvents\":[\n" + m_text + "\n]}\n"; }

private:
    const QByteArray &quoteName(const QString &name)
    {
        constexpr qsizetype maxCacheSize = 1000;
        if (m_quotedNames.size() > maxCacheSize)
            m_quotedNames.clear();
        QByteArray &text = m_quotedNames[name];
        if (text.isEmpty())
            text = QJsonDocument(QJsonArray{name}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
        return text;
    }

    void beginEvent(RankId rank, const char *phase, const QString &name)
    {
        m_text.append(m_text.isEmpty() ? "" : ",\n").append(R"({"pid":0,"tid":)").append(QByteArray::number(int(rank)));
        m_text.append(R"(,"ph":")").append(phase).append(R"(","name":)").append(quoteName(name));
    }

    QByteArray m_text;
    QHash<QString, QByteArray> m_quotedNames;
};

} // namespace

QByteArray formatFinishTimesCsv(const FlowTimes &times)
{
    const FlowList &flows = times.flows;
    QByteArray text = "id,finish_us\n";
    text.reserve(qsizetype(flows.size()) * 32);
    for (std::size_t index = 0; index < flows.size(); ++index) {
        if (flows.ids.isEmpty())
            text.append(QByteArray::number(qint64(index)));
        else
            text.append(encodeCsvField(QString::fromUtf8(flows.ids[index].data(), qsizetype(flows.ids[index].size()))));
        appendNumber(text.append(','), times.finishTimes[index].value * 1e6);
        text.append('\n');
    }
    return text;
}

QByteArray formatCountersCsv(const RunResult &result)
{
    QByteArray text = "from,to,port,pause_frames,paused_us,credit_wait_us,ecn_marks,drops,longest_queue_bytes\n";
    for (const PortCounters &port : result.ports) {
        text.append(encodeCsvField(port.sender));
        for (const QString &name : {port.receiver, port.port})
            text.append(',').append(encodeCsvField(name));
        const CongestionCounters &counters = port.counters;
        for (const double number :
             {counters.pauseFrames, counters.pauseTime.value * 1e6, counters.creditWait.value * 1e6, counters.marks,
              counters.drops, double(port.maxQueue.value)})
            text.append(',').append(toCanonicalString(roundToHundredths(number)).toUtf8());
        text.append('\n');
    }
    return text;
}

QByteArray formatChromeTrace(const RunResult &result)
{
    const Trace &trace = *result.trace;
    ChromeTraceWriter writer(trace);
    if (result.flows) {
        const auto &[flows, startTimes, finishTimes] = *result.flows;
        const QString name = Tr::tr("Flow %1 to %2");
        for (std::size_t index = 0; index < flows.size(); ++index)
            writer.addSpan(flows[index].source,
                           name.arg(flows.formatId(index), trace.ranks[flows[index].destination].name),
                           startTimes[index], finishTimes[index]);
        return writer.toJson();
    }
    for (const RankId rank : trace.ranks.ids())
        if (const int track = trace.ranks[rank].track; track >= 0)
            for (const Span &span : trace.tracks[track].spans)
                writer.addSpan(rank, span.name, span.start, span.end);
    return writer.toJson();
}

} // namespace railyard::sim
