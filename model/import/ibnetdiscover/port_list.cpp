#include "model/import/ibnetdiscover/lines.h"

#include "model/core/enum_names.h"

#include <QRegularExpression>

#include <set>

namespace railyard::capture {
namespace {

class PortListReader {
public:
    explicit PortListReader(DiscoveredFabric &discovered) : m_discovered(discovered) {}

    bool parseLine(const Line &line)
    {
        static const QString end = R"((SW|CA|RT)\s+\d+\s+(\d+)\s+0x([0-9a-fA-F]{1,16})\s+)";
        static const QRegularExpression start(R"(^(SW|CA|RT)(\s+\d|$))");
        static const QRegularExpression pattern('^' + end + R"(((?:1|2|4|8|12)x|\?\?)\s+(\S+)\s+(?:-\s+)" + end +
                                                R"(\(\s*'(.*)'\s+-\s+'(.*)'\s*\)|'(.*)')$)");
        if (!start.match(line.text).hasMatch())
            return line.text.startsWith("DR path");
        const QRegularExpressionMatch match = pattern.match(line.text);
        if (!match.hasMatch())
            line.throwMalformedError();
        const bool isCabled = match.hasCaptured(6);
        const DiscoveredFabric::Port from = addPort(line, match, 1, match.captured(isCabled ? 9 : 11));
        if (!isCabled)
            return true;
        const std::optional<Speed> speed = parseLinkRate(line, match.captured(4), match.captured(5));
        if (!speed)
            throwUnknownRateError(line.number);
        m_discovered.addLink(from, addPort(line, match, 6, match.captured(10)), *speed, line.number);
        m_listedPorts.insert(from);
        return true;
    }

    void finish(const QString &fileName)
    {
        const auto oneSidedCount = std::ranges::count_if(m_listedPorts, [&](DiscoveredFabric::Port port) {
            const auto peer = m_discovered.peers().find(port);
            return peer != m_discovered.peers().end() && !m_listedPorts.contains(peer->second.port);
        });
        if (oneSidedCount > 0)
            m_discovered.notes << Tr::tr("%1: The capture is partial: it lists %n link(s) from one end only.", nullptr,
                                         int(oneSidedCount))
                                      .arg(fileName);
    }

private:
    /// Adds the port whose type, number and GUID are the three capture groups of `match` starting at `group`.
    DiscoveredFabric::Port addPort(const Line &line, const QRegularExpressionMatch &match, int group,
                                   const QString &text)
    {
        static const EnumNames<DiscoveredFabric::Role> roles{{DiscoveredFabric::Role::Switch, "SW"},
                                                             {DiscoveredFabric::Role::Adapter, "CA"},
                                                             {DiscoveredFabric::Role::Router, "RT"}};
        const int number = match.captured(group + 1).toInt();
        const DiscoveredFabric::Node node{normalizeGuid(match.captured(group + 2)), *roles.find(match.captured(group)),
                                          text.simplified(), number};
        return {m_discovered.addNode(node, line.number), number};
    }

    DiscoveredFabric &m_discovered;
    std::set<DiscoveredFabric::Port> m_listedPorts;
};

} // namespace

void readPortList(const QByteArray &text, const QString &fileName, DiscoveredFabric &discovered)
{
    PortListReader reader(discovered);
    parseLines(text, fileName, discovered, [&](const Line &line) { return reader.parseLine(line); });
    reader.finish(fileName);
}

} // namespace railyard::capture
