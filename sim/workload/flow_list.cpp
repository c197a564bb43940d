#include "sim/workload/flow_list.h"

#include "model/formats/csv_reader.h"
#include "model/formats/file_io.h"

#include <charconv>
#include <unordered_map>

namespace railyard::sim {
namespace {

constexpr std::size_t minRowBytes = 16; ///< Holds for all but tiny files. Unused reserved memory has no cost.

class FlowListReader {
public:
    explicit FlowListReader(std::size_t rankCount) : m_lastRank(std::int64_t(rankCount) - 1) {}

    FlowList read(const QByteArray &bytes)
    {
        const auto rowCapacity = std::min(std::size_t(bytes.size()) / minRowBytes, maxTransfers);
        m_flows.transfers.reserve(rowCapacity);
        m_flows.dependencies.reserve(rowCapacity);
        m_lines.reserve(rowCapacity);
        readCsv(bytes, {{"id"}, {"src"}, {"dst"}, {"bytes"}, {"start_us"}, {"after", false}, {"lane", false}},
                [this](const CsvRow &row) { parseRow(row); });
        if (m_flows.transfers.empty())
            throw ParseError{0, Tr::tr("There are no flows below the header.")};
        if (!m_isNumbered)
            indexIds();
        for (int index = 0; index < std::ssize(m_flows); ++index)
            resolveAfter(index);
        if (std::ranges::any_of(m_flows.dependencies,
                                [](Dependency dependency) { return dependency.predecessor >= dependency.successor; }))
            checkAcyclic();
        return std::move(m_flows);
    }

private:
    enum Column { Id, Source, Destination, Size, Start, After, Lane };

    static std::optional<int> asIndex(std::string_view id)
    {
        int number = 0;
        const auto [end, error] = std::from_chars(id.data(), id.data() + id.size(), number);
        return error == std::errc() && end == id.data() + id.size() && number >= 0 ? std::optional(number)
                                                                                   : std::nullopt;
    }

    void parseRow(const CsvRow &row)
    {
        if (m_flows.size() == maxTransfers)
            row.throwParseError(
                Tr::tr("The file exceeds the limit of %1 flows.").arg(toDisplayString(double(maxTransfers))));
        if (row.text(Id).empty() || row.text(Id).find(' ') != std::string_view::npos)
            row.throwParseError(Tr::tr("A flow needs an id without spaces."));
        m_isNumbered = m_isNumbered && asIndex(row.text(Id)) == std::ssize(m_flows);
        const Transfer transfer{RankId(row.toInteger(Source, 0, m_lastRank)),
                                RankId(row.toInteger(Destination, 0, m_lastRank)),
                                {row.toInteger(Size, 0, std::int64_t(1) << 50)},
                                {row.text(Start).empty() ? 0 : row.toNumber(Start, 0, 1e9) * 1e-6},
                                row.text(Lane).empty() ? 0 : int(row.toInteger(Lane, 0, maxVirtualLanes - 1))};
        if (transfer.source == transfer.destination)
            row.throwParseError(
                Tr::tr("The flow's source and destination are the same host, so it never enters the fabric."));
        m_flows.transfers.push_back(transfer);
        m_flows.ids.add(row.text(Id));
        m_afterCells.add(row.text(After));
        m_lines.push_back(row.line());
    }

    [[noreturn]] void throwParseError(int index, const QString &cause, std::string_view id) const
    {
        throw ParseError{m_lines[index], cause.arg(QString::fromStdString(std::string(id)))};
    }

    void indexIds()
    {
        for (int index = 0; index < std::ssize(m_flows); ++index)
            if (!m_indexById.try_emplace(m_flows.ids[index], index).second)
                throwParseError(index, Tr::tr("The id \"%1\" is used twice."), m_flows.ids[index]);
    }

    std::optional<int> findIndex(std::string_view id) const
    {
        if (m_isNumbered) {
            const std::optional<int> index = asIndex(id);
            return index < std::ssize(m_flows) ? index : std::nullopt;
        }
        const auto found = m_indexById.find(id);
        return found == m_indexById.end() ? std::nullopt : std::optional(found->second);
    }

    void resolveAfter(int index)
    {
        for (std::string_view rest = m_afterCells[index]; !rest.empty();) {
            const std::string_view id = rest.substr(0, rest.find(' '));
            rest.remove_prefix(std::min(rest.size(), id.size() + 1));
            if (const std::optional<int> predecessor = findIndex(id))
                m_flows.dependencies.push_back({*predecessor, index});
            else if (!id.empty())
                throwParseError(index,
                                Tr::tr("\"after\" names \"%1\", but no flow has that id. Separate ids by spaces."), id);
        }
    }

    void checkAcyclic() const
    {
        DependencyTracker tracker(m_flows.size(), m_flows.dependencies);
        std::vector<int> ready;
        for (int index = 0; index < std::ssize(m_flows); ++index)
            if (tracker.isReady(index))
                ready.push_back(index);
        for (std::size_t next = 0; next < ready.size(); ++next)
            tracker.markFinished(ready[next], [&](int index) { ready.push_back(index); });
        for (int index = 0; index < std::ssize(m_flows); ++index)
            if (!tracker.isReady(index))
                throwParseError(index, Tr::tr("Flow \"%1\" can never start: its \"after\" dependencies form a cycle."),
                                m_flows.ids[index]);
    }

    std::int64_t m_lastRank;
    FlowList m_flows;
    StringTable m_afterCells;
    std::vector<int> m_lines;
    bool m_isNumbered = true; ///< Each id equals its row index, so no lookup is needed.
    std::unordered_map<std::string_view, int> m_indexById;
};

} // namespace

Result<FlowList> readFlowList(const QString &path, std::size_t rankCount)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return makeError(bytes.error());
    return catchParseError(path, [&] { return FlowListReader(rankCount).read(*bytes); });
}

Result<FlowList> readFlowRows(const QStringList &rows, std::size_t rankCount)
{
    QByteArray table = "id,src,dst,bytes,start_us,after,lane\n";
    for (const QString &row : rows)
        table += row.toUtf8() + QByteArray(std::max<qsizetype>(0, 6 - row.count(',')), ',') + '\n';
    try {
        return FlowListReader(rankCount).read(table);
    } catch (const ParseError &error) {
        return makeError(Tr::tr("--flow \"%1\": %2").arg(rows.value(error.line - 2), error.message));
    }
}

double FlowList::computeWireBytes(std::size_t index, const Transport &transport) const
{
    const Bytes size = transfers[index].size;
    if (transport.header == Bytes())
        return double(size.value);
    const std::int64_t packetCount = (messageSize.value_or(size).value + transport.mtu.value - 1) /
                                     transport.mtu.value * (messageSize ? size.value / messageSize->value : 1);
    return double((size + transport.header * packetCount).value) * transport.payloadShare();
}

QString FlowList::formatId(std::size_t index) const
{
    return ids.isEmpty() ? QString::number(index) : QString::fromUtf8(ids[index].data(), qsizetype(ids[index].size()));
}

} // namespace railyard::sim
