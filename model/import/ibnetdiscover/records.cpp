#include "model/import/ibnetdiscover/lines.h"

#include "model/core/enum_names.h"

#include <QRegularExpression>

namespace railyard::capture {
namespace {

class RecordReader {
public:
    explicit RecordReader(DiscoveredFabric &discovered) : m_discovered(discovered) {}

    bool parseLine(const Line &line)
    {
        static const QRegularExpression header(R"(^(Switch|Ca|Hca|Rt)\s*\d+(\s*"|\s*$))");
        static const QRegularExpression port(R"(^\[\d+\]|^\[\d*$)");
        static const QRegularExpression preamble(R"(^(vendid|devid|\w+guid)=|^Non-Chassis Nodes|^Chassis \d)");
        if (port.match(line.text).hasMatch())
            parsePortLine(line);
        else if (header.match(line.text).hasMatch())
            parseHeaderLine(line);
        else
            return preamble.match(line.text).hasMatch();
        return true;
    }

    /// A complete capture has a record for every node and lists every link from both ends, so any truncation is
    /// detected.
    void finish(const QString &fileName)
    {
        const bool hasRates = std::ranges::any_of(m_portLines, &PortLine::hasRate);
        for (const PortLine &port : m_portLines) {
            if (hasRates && !port.hasRate)
                throw ParseError{port.line, Tr::tr("This line is truncated or corrupt: it has no link rate.")};
            if (port.hasRate && !port.speed && !findPeerRate(port))
                throwUnknownRateError(port.line);
            constexpr Speed ibsimDefault{4, {2000}};
            const Speed speed = port.speed ? *port.speed : findPeerRate(port).value_or(ibsimDefault);
            m_discovered.addLink(port.from, resolvePeer(port), speed, port.line);
        }
        if (!hasRates)
            m_discovered.notes
                << Tr::tr("%1: The file specifies no link rates. All links are assumed to be 4xSDR, as in ibsim.")
                       .arg(fileName);
    }

private:
    struct PortLine {
        int line = 0;
        DiscoveredFabric::Port from;
        QString peerId;
        int peerPort = 0;
        QString peerDescription;
        bool hasRate = false;
        std::optional<Speed> speed;
    };

    static QString parseNodeId(const QString &quoted)
    {
        static const QRegularExpression guid("^[SHR]-[0-9a-fA-F]{16}$");
        return guid.match(quoted).hasMatch() ? normalizeGuid(quoted.mid(2)) : quoted;
    }

    void parseHeaderLine(const Line &line)
    {
        static const QRegularExpression pattern(R"re(^([A-Za-z]+)\s*(\d+)\s*"([^"]+)"(?:\s*#[^"]*"(.*)")?)re");
        static const EnumNames<DiscoveredFabric::Role> roles{{DiscoveredFabric::Role::Switch, "Switch"},
                                                             {DiscoveredFabric::Role::Adapter, "Ca"},
                                                             {DiscoveredFabric::Role::Adapter, "Hca"},
                                                             {DiscoveredFabric::Role::Router, "Rt"}};
        const QRegularExpressionMatch match = pattern.match(line.text);
        if (!match.hasMatch())
            line.throwMalformedError();
        const QString id = parseNodeId(match.captured(3));
        m_node = m_discovered.addNode(
            {id, *roles.find(match.captured(1)), match.captured(4).simplified(), match.captured(2).toInt()},
            line.number);
        m_records.insert(id, *m_node);
    }

    void parsePortLine(const Line &line)
    {
        static const QRegularExpression pattern(R"re(^\[(\d+)\][^"]*"([^"]+)"\s*\[(\d+)\][^"]*(?:"(.*)")?)re");
        static const QRegularExpression rate(R"(\s((?:1|2|4|8|12)x|\?\?)([\w?]+)[^"]*$)");
        const QRegularExpressionMatch match = pattern.match(line.text);
        if (!match.hasMatch())
            line.throwMalformedError();
        if (!m_node)
            throw ParseError{line.number, Tr::tr("A port comes before any node: the start of the file is missing.")};
        PortLine port{line.number,
                      {*m_node, match.captured(1).toInt()},
                      parseNodeId(match.captured(2)),
                      match.captured(3).toInt(),
                      match.captured(4).simplified()};
        if (const QRegularExpressionMatch found = rate.match(line.text); found.hasMatch()) {
            port.hasRate = true;
            port.speed = parseLinkRate(line, found.captured(1), found.captured(2));
        }
        if (std::ssize(m_portLines) > DiscoveredFabric::maxPorts)
            throw ParseError{
                0, Tr::tr("The file lists more than %1 ports.").arg(toDisplayString(DiscoveredFabric::maxPorts))};
        m_listedPorts[port.from] = port.speed;
        m_portLines.push_back(std::move(port));
    }

    DiscoveredFabric::Port resolvePeer(const PortLine &port)
    {
        const DiscoveredFabric::Port peer{m_records.value(port.peerId, -1), port.peerPort};
        if (m_listedPorts.contains(peer))
            return peer;
        const DiscoveredFabric::Node unlisted{port.peerId, DiscoveredFabric::Role::Adapter, port.peerDescription,
                                              port.peerPort};
        if (!unlisted.isAggregationNode()) // An aggregation node is omitted anyway.
            throw ParseError{port.line,
                             Tr::tr("The file is truncated or incomplete: %1 leads to \"%2\" (%3), whose end of the "
                                    "link is not listed.")
                                 .arg(m_discovered.formatPort(port.from), port.peerDescription, port.peerId)};
        return {m_discovered.addNode(unlisted, port.line), port.peerPort};
    }

    std::optional<Speed> findPeerRate(const PortLine &port) const
    {
        const auto found = m_listedPorts.find({m_records.value(port.peerId, -1), port.peerPort});
        return found == m_listedPorts.end() ? std::nullopt : found->second;
    }

    DiscoveredFabric &m_discovered;
    std::optional<int> m_node;
    QHash<QString, int> m_records;
    std::vector<PortLine> m_portLines;
    std::map<DiscoveredFabric::Port, std::optional<Speed>> m_listedPorts;
};

} // namespace

void readRecords(const QByteArray &text, const QString &fileName, DiscoveredFabric &discovered)
{
    RecordReader reader(discovered);
    parseLines(text, fileName, discovered, [&](const Line &line) { return reader.parseLine(line); });
    reader.finish(fileName);
}

} // namespace railyard::capture
