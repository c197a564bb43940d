#include "sim/studies/measurement.h"

#include "model/core/parse_error.h"

#include <QRegularExpression>
#include <QTextStream>

namespace railyard::sim {
namespace {

constexpr std::size_t maxRuns = 1000;
constexpr std::size_t maxRowsPerRun = 100'000;
constexpr qsizetype maxLogLineLength = 1000;

std::optional<Collective> findCollectiveByProgram(const QString &program)
{
    for (const auto &[collective, name] : collectiveNames)
        if (QString(program).remove('_').startsWith(QString(name).remove('-') + "perf"))
            return collective;
    return std::nullopt;
}

class BenchmarkLogParser {
public:
    std::vector<Measurement> runs;

    void parseLine(const QString &line, int lineNumber)
    {
        static const QRegularExpression rowPattern(R"(^\d+ \d+ )");
        m_line = lineNumber;
        if (line.startsWith('#'))
            parseComment(line);
        else if (line.contains(rowPattern) && !m_headings.isEmpty())
            runs.back().isLinkTest ? parseLinkRow(line.split(' ')) : parseCollectiveRow(line);
        else
            parsePerftestHeading(line);
    }

private:
    void startRun(Measurement run)
    {
        if (runs.size() == maxRuns)
            throw ParseError{m_line, Tr::tr("The log exceeds the limit of %1 runs.").arg(maxRuns)};
        run.line = m_line;
        runs.push_back(std::move(run));
        m_headings.clear();
    }

    void parseComment(const QString &line)
    {
        static const QRegularExpression rank(R"(^# Rank \d+ .*?Pid \d+ on (\S+) device)");
        const bool isInNcclRun = !runs.empty() && !runs.back().isLinkTest;
        if (line.startsWith("# Collective test starting:")) {
            m_program = line.section(' ', -1);
        } else if (line.startsWith("# nThread")) {
            startRun({.test = m_program, .collective = findCollectiveByProgram(m_program)});
            m_program.clear();
        } else if (line.startsWith("#bytes") && line.contains("BW average")) {
            if (runs.empty() || !runs.back().isLinkTest || !runs.back().rows.empty())
                startRun({.test = "perftest", .isLinkTest = true});
            // perftest's MB are MiB.
            m_bytesPerUnit = line.contains("average[Gb/sec]") ? 1e9 / 8 : 1 << 20;
            m_headings = line.split(' ');
        } else if (const QRegularExpressionMatch match = rank.match(line); isInNcclRun && match.hasMatch()) {
            runs.back().hostByRank << match.captured(1);
        } else if (line.startsWith("# size") && line.contains("busbw")) {
            if (!isInNcclRun || !runs.back().rows.empty())
                throw ParseError{m_line, Tr::tr("The start of this run is missing. The lines from \"# nThread\" "
                                                "onwards are needed to identify the participating GPUs.")};
            m_headings = line.split(' ').mid(1);
        } else if (isInNcclRun && line.startsWith("# Avg bus bandwidth")) {
            runs.back().isComplete = true;
            m_headings.clear();
        } else if (isInNcclRun && line.startsWith("# Out of bounds") && line.contains("FAILED")) {
            runs.back().hasWrongResults = true;
        }
    }

    void parsePerftestHeading(const QString &line)
    {
        static const QRegularExpression title(R"(^(\w+) (?:Post List )?(Bidirectional )?(?:Post List )?BW Test)");
        static const QRegularExpression mtu(R"(^Mtu : (\d{1,5})\[B\])");
        if (const QRegularExpressionMatch match = title.match(line); match.hasMatch()) {
            startRun({.test = match.captured(1), .isLinkTest = true});
            m_directionCount = match.captured(2).isEmpty() ? 1 : 2;
        } else if (const QRegularExpressionMatch size = mtu.match(line); size.hasMatch() && !runs.empty()) {
            runs.back().mtu = size.captured(1).toInt();
        }
    }

    double parseNumber(const QStringList &tokens, qsizetype index) const
    {
        constexpr double maxValue = 1e15;
        bool isNumber = false;
        const double value = tokens.value(index).replace(',', '.').toDouble(&isNumber);
        if (!isNumber || !(value >= 0 && value < maxValue))
            throw ParseError{m_line, Tr::tr("This row is truncated or corrupt: %1").arg(tokens.join(' '))};
        return value;
    }

    void addRow(double size, double rate)
    {
        if (runs.back().rows.size() == maxRowsPerRun)
            throw ParseError{
                m_line, Tr::tr("The run exceeds the limit of %1 rows.").arg(toDisplayString(double(maxRowsPerRun)))};
        runs.back().rows.push_back({{std::int64_t(size)}, rate});
    }

    void parseLinkRow(const QStringList &tokens)
    {
        constexpr int averageColumn = 3;
        parseNumber(tokens,
                    averageColumn + 1); // Requires the message rate column; without it the average may be truncated.
        addRow(parseNumber(tokens, 0), parseNumber(tokens, averageColumn) * m_bytesPerUnit / m_directionCount);
        runs.back().isComplete = true;
    }

    /// An old log leaves the redop column empty, and NCCL's debug messages can interrupt a row.
    void parseCollectiveRow(const QString &line)
    {
        static const QRegularExpression message(R"( ?[^ ]+:\d+:\d+ \[\d+\] NCCL .*)");
        const QStringList tokens = QString(line).remove(message).split(' ');
        const bool isInterrupted = line.contains(" NCCL ");
        const qsizetype busColumn = m_headings.indexOf("busbw");
        if (isInterrupted && tokens.size() <= busColumn + 1)
            return;
        const qsizetype shift = !isInterrupted && tokens.size() < m_headings.size() && m_headings.contains("redop") &&
                                        tokens.value(3).contains(QRegularExpression(R"(^-?\d)"))
                                    ? 1
                                    : 0;
        if (!isInterrupted && tokens.size() + shift < m_headings.size())
            parseNumber(tokens, tokens.size());
        Measurement &run = runs.back();
        const double busRate = parseNumber(tokens, busColumn - shift);
        addRow(parseNumber(tokens, 0), busRate * 1e9);
        run.hasWrongResults |=
            m_headings.value(busColumn + 1) == "#wrong" && tokens.value(busColumn + 1 - shift).toDouble() > 0;
        // Among more than two ranks, only an all-reduce has a bus bandwidth above that of its algorithm.
        constexpr double minAllReduceRatio = 1.25;
        if (const double algorithmRate = parseNumber(tokens, busColumn - 1 - shift);
            run.test.isEmpty() && algorithmRate >= 1 && busRate > minAllReduceRatio * algorithmRate)
            run.collective = Collective::AllReduce;
    }

    int m_line = 0;
    QString m_program;
    QStringList m_headings; ///< Empty outside a table.
    double m_bytesPerUnit = 1;
    int m_directionCount = 1;
};

} // namespace

QStringList Measurement::listHosts() const
{
    QStringList names = hostByRank;
    names.removeDuplicates();
    return names;
}

QString Measurement::formatTitle() const
{
    if (isLinkTest)
        return Tr::tr("%1, one link").arg(test);
    const QString name = !test.isEmpty() ? test : collective ? collectiveNames(*collective) : Tr::tr("nccl-tests");
    return Tr::tr("%1, %2 on %3")
        .arg(name, Tr::tr("%Ln rank(s)", nullptr, int(hostByRank.size())),
             Tr::tr("%Ln host(s)", nullptr, int(listHosts().size())));
}

Result<std::vector<Measurement>> parseMeasurements(const QByteArray &log, const QString &name)
{
    return catchParseError(name, [&] {
        // The line prefix added by mpirun, srun or a terminal.
        static const QRegularExpression tag(R"(^\s*(\[\d+,\d+\]<stdout>:|\d+: )|\x1b\[[\d;]*m)");
        BenchmarkLogParser parser;
        QTextStream lines(log);
        for (int lineNumber = 1; !lines.atEnd(); ++lineNumber)
            if (const QString line = lines.readLine().left(maxLogLineLength); !line.isEmpty())
                parser.parseLine(QString(line).remove(tag).simplified(), lineNumber);
        for (const Measurement &run : parser.runs)
            if (run.rows.empty())
                throw ParseError{run.line,
                                 Tr::tr("This run has no results. The test failed, or the log is truncated.")};
        if (parser.runs.empty())
            throw ParseError{
                0, Tr::tr("This is not output from nccl-tests or from a perftest bandwidth test such as ib_write_bw.")};
        return std::move(parser.runs);
    });
}

} // namespace railyard::sim
