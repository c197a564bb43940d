#include "model/import/lldp/lldp.h"

#include <QRegularExpression>
#include <QTextStream>

namespace railyard {
namespace {

/// lldpctl and Arista's detail print a block of "key: value" lines for each neighbour.
std::vector<LldpNeighbour> parseNeighbourBlocks(const QStringList &lines)
{
    static const QRegularExpression port(R"(^Interface(?::\s+(\S+), via| (\S+) detected))");
    static const QRegularExpression pair(
        R"re(^[\s-]*(SysName|System Name|ChassisID|Chassis ID|PortID|Port ID|PortDescr|Port Description)\s*:\s*"?(.*?)"?\s*$)re");
    std::vector<LldpNeighbour> neighbours;
    QString localPort;
    for (const QString &line : lines) {
        const QRegularExpressionMatch opening = port.match(line);
        if (opening.hasMatch())
            localPort = opening.captured(1) + opening.captured(2);
        if (!opening.captured(1).isEmpty() || line.startsWith("  Neighbor "))
            neighbours.push_back({localPort});
        const QRegularExpressionMatch match = pair.match(line);
        if (!match.hasMatch() || neighbours.empty())
            continue;
        const QString key = match.captured(1);
        // lldpctl puts the type of an id before it.
        const QString value =
            key.endsWith("ID") && !key.contains(' ') ? match.captured(2).section(' ', 1) : match.captured(2);
        LldpNeighbour &last = neighbours.back();
        if (key.startsWith("Sys") || (key.startsWith("Chassis") && last.system.isEmpty()))
            last.system = value;
        else if (key.contains("Descr"))
            last.portDescription = value;
        else if (key.startsWith("Port") && last.portId.isEmpty())
            last.portId = value;
    }
    return neighbours;
}

struct NeighbourTableFormat {
    QRegularExpression header;
    QRegularExpression row; ///< Has the capture groups local, system, port and optionally description.
};

const std::vector<NeighbourTableFormat> &getNeighbourTableFormats()
{
    static const std::vector<NeighbourTableFormat> tables{
        {QRegularExpression(R"(^\s*Port\s+Neighbor Device ID\s+Neighbor Port ID)"),
         QRegularExpression(R"(^\s*(?<local>\S+)\s+(?<system>\S+)\s+(?<port>\S.*?)\s+\d+\s*$)")},
        {QRegularExpression(R"(^\s*LocalPort\s+RemoteDevice\s+RemotePortID)"),
         QRegularExpression(
             R"(^\s*(?<local>\w[\w/]*\d)\s+(?<system>\S+)\s+(?<port>\S+)(\s+[BROWPSTC]+(?=\s|$))?\s*(?<description>.*?)\s*$)")},
        {QRegularExpression(R"(^\s*Local Interface\s+Parent Interface\s+Chassis Id)"),
         QRegularExpression(R"(^\s*(?<local>\S+)\s+\S+\s+\S+\s+(?<port>\S.*?)\s{2,}(?<system>\S+)\s*$)")},
        {QRegularExpression(R"(^\s*Device ID\s+Local Intf\s+Hold-time)"),
         QRegularExpression(R"(^(?<system>\S+)\s+(?<local>\S+)\s+\d+\s+([A-Z,]+\s+)?(?<port>\S+)\s*$)")}};
    return tables;
}

std::vector<LldpNeighbour> parseNeighbourTable(const NeighbourTableFormat &table, std::span<const QString> lines,
                                               int firstLine)
{
    static const QRegularExpression ignoredLinePattern(R"(^[\s-]*$|^Total entries|[#>$]\s*$)");
    std::vector<LldpNeighbour> neighbours;
    QString pendingPrefix; // NX-OS gives a long name a line of its own.
    int number = firstLine;
    for (const QString &line : lines) {
        const QRegularExpressionMatch match = table.row.match(std::exchange(pendingPrefix, {}) + line);
        if (match.hasMatch() && !line.contains(ignoredLinePattern))
            neighbours.push_back(
                {match.captured("local"), match.captured("system"), match.captured("port"),
                 table.row.pattern().contains("description") ? match.captured("description") : QString()});
        else if (!line.contains(ignoredLinePattern) && !line.trimmed().contains(' '))
            pendingPrefix = line;
        else if (!line.contains(ignoredLinePattern))
            throw ParseError{number,
                             Tr::tr("This row of the LLDP table is truncated or corrupt: %1").arg(line.simplified())};
        ++number;
    }
    return neighbours;
}

} // namespace

bool isLldpText(const QByteArray &text)
{
    constexpr qsizetype sniffedBytes = 1 << 14;
    const QStringList lines = QTextStream(text.left(sniffedBytes)).readAll().split('\n');
    return !lines.filter(QRegularExpression(R"(LLDP neighbors?:\s*$)")).isEmpty() ||
           std::ranges::any_of(getNeighbourTableFormats(), [&](const NeighbourTableFormat &table) {
               return !lines.filter(table.header).isEmpty();
           });
}

std::vector<LldpNeighbour> parseLldpText(const QByteArray &text)
{
    constexpr qsizetype maxLineLength = 400;
    QStringList lines = QTextStream(text).readAll().remove('\r').split('\n');
    for (QString &line : lines)
        line.truncate(maxLineLength);
    for (const NeighbourTableFormat &table : getNeighbourTableFormats())
        for (int index = 0; index < lines.size(); ++index)
            if (lines[index].contains(table.header))
                return parseNeighbourTable(table, std::span(std::as_const(lines)).subspan(index + 1), index + 2);
    return parseNeighbourBlocks(lines);
}

} // namespace railyard
