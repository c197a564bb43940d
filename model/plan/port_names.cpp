#include "model/plan/port_names.h"

#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"

#include <QRegularExpression>

namespace railyard {
namespace {

QString stripLeadingZeros(const QString &text)
{
    QString result;
    for (qsizetype index = 0; index < text.size(); ++index)
        if (text[index] != '0' || index + 1 == text.size() || !text[index + 1].isDigit() ||
            (!result.isEmpty() && result.back().isDigit()))
            result += text[index];
    return result;
}

AdapterPort parseAdapterPort(const QString &name)
{
    static const QRegularExpression twoPort(R"(^(\D[^/]*)/[Pp]?([1-9])$)");
    const QRegularExpressionMatch match = twoPort.match(name);
    return match.hasMatch() ? AdapterPort{match.captured(1), match.captured(2).toInt()} : AdapterPort{name};
}

std::vector<std::vector<AdapterPort>> listImportedAdapterPorts(const Device &host)
{
    std::vector<std::vector<AdapterPort>> ports(host.part->cages.size());
    for (int cage = 0; cage < std::ssize(ports); ++cage)
        ports[cage] = {parseAdapterPort(formatPortName(host, cage, 0))};
    return ports;
}

/// Gives unnamed ports the lowest unused numbers, GPU ports first.
void numberUnnamedCards(const Device &host, std::vector<std::vector<AdapterPort>> &ports)
{
    QSet<QString> usedNames;
    std::multimap<int, AdapterPort *> unnamed;
    for (int cage = 0; cage < std::ssize(ports); ++cage)
        for (int port = 0; port < std::ssize(ports[cage]); ++port) {
            const std::optional<int> gpu = host.part->cages[cage].findGpuOnLane(host.mode(cage).ports[port].firstLane);
            if (ports[cage][port].card.isEmpty())
                unnamed.emplace(gpu.value_or(std::numeric_limits<int>::max()), &ports[cage][port]);
            usedNames << normalizePortName(ports[cage][port].card);
        }
    int number = 0;
    for (const auto &[gpu, port] : unnamed)
        do
            *port = {QString("mlx5_%1").arg(number++), 1, true};
        while (usedNames.contains(port->card));
}

} // namespace

int countIbPortsPerCage(const Device &device)
{
    const CageType &type = *device.part->cages[0].type;
    int maxPortCount = type.modes[0].mode.portCount();
    for (const CageSetup &setup : device.setups)
        if (setup.mode)
            for (const LogicalPort &port : setup.mode->ports)
                maxPortCount = std::max(maxPortCount, type.lanes / port.speed.lanes);
    return maxPortCount;
}

int getIbPortNumber(const Device &device, int cage, int port)
{
    if (!device.part->isKnown()) {
        const int aliasNumber = normalizePortName(device.setup(cage).alias).toInt();
        return aliasNumber > 0 ? aliasNumber : cage + 1;
    }
    const int perCage = countIbPortsPerCage(device);
    const Mode &mode = device.mode(cage);
    const int lane = mode.ports[std::min(port, mode.portCount() - 1)].firstLane;
    return cage * perCage + lane * perCage / device.part->cages[cage].type->lanes + 1;
}

std::vector<std::vector<AdapterPort>> listAdapterPorts(const Device &host)
{
    if (!host.part->isKnown())
        return listImportedAdapterPorts(host);
    std::vector<std::vector<AdapterPort>> ports(host.part->cages.size());
    QHash<QString, int> portCountByCard;
    for (int index = 0; index < std::ssize(ports); ++index) {
        const Cage &cage = host.part->cages[index];
        for (const LogicalPort &port : host.mode(index).ports) {
            const QString card = cage.hostNames.value(port.firstLane * cage.hostNames.size() / cage.type->lanes);
            const auto reported =
                host.attributes.find(makeReportedNameAttribute(formatPortName(host, index, int(ports[index].size()))));
            ports[index].push_back(reported == host.attributes.end() ? AdapterPort{card, ++portCountByCard[card]}
                                                                     : parseAdapterPort(reported->second));
        }
    }
    numberUnnamedCards(host, ports);
    return ports;
}

QString normalizePortName(const QString &name)
{
    static const QRegularExpression blade(R"(^blade ?(\d+)[ _]port ?(\d+)/(\d+)$)");
    static const QRegularExpression card(R"(^(?:hca-(\d+)|(mlx\d_\d+|ib[a-z]\w+))(?:[/: ](?:p|port ?)?(\d))?$)");
    static const QRegularExpression prefixed(R"(^([a-z]+) ?(\d[\d/]*)$)");
    static const QHash<QString, QString> prefixes{{"port", ""},
                                                  {"p", ""},
                                                  {"et", "ethernet"},
                                                  {"ma", "management"},
                                                  {"gi", "gigabitethernet"},
                                                  {"te", "tengigabitethernet"},
                                                  {"twe", "twentyfivegige"},
                                                  {"fo", "fortygigabitethernet"},
                                                  {"hu", "hundredgige"}};
    QString key = stripLeadingZeros(name.simplified().toLower());
    if (key.isEmpty() || key[0].isDigit())
        return key;
    if (const QRegularExpressionMatch match = prefixed.match(key); match.hasMatch()) {
        const QString prefix = match.captured(1);
        // Without a slash, eth0 and ib0 are a host's own interfaces.
        if (key.contains('/') && (prefix == "eth" || prefix == "ib"))
            return (prefix == "eth" ? "ethernet" : "") + match.captured(2);
        return prefixes.value(prefix, prefix) + match.captured(2);
    }
    if (const QRegularExpressionMatch match = card.match(key); match.hasMatch())
        return (match.hasCaptured(1) ? QString("mlx5_%1").arg(match.captured(1).toInt() - 1) : match.captured(2)) +
               (match.captured(3).toInt() > 1 ? '/' + match.captured(3) : QString());
    return key.replace(blade, R"(l\1/u\2/\3)"); // The chip's own name, followed by its port.
}

std::vector<std::pair<QString, PortRef>> listPortKeys(const Device &device)
{
    std::array<std::vector<std::pair<QString, PortRef>>, 3> keysByPriority;
    const DevicePart &part = *device.part;
    const bool hasOtherNames = part.isKnown() && !part.isPanel();
    const auto cards =
        hasOtherNames && part.isHost() ? listAdapterPorts(device) : std::vector<std::vector<AdapterPort>>();
    for (int cage = 0; cage < std::ssize(part.cages); ++cage)
        for (int port = 0; port < device.mode(cage).portCount(); ++port) {
            const PortRef ref{device.id, cage, port};
            const QString key = normalizePortName(formatPortName(device, cage, port));
            keysByPriority[0].emplace_back(key, ref);
            if (!hasOtherNames)
                continue;
            if (part.isHost()) {
                const AdapterPort &adapter = cards[cage][port];
                keysByPriority[1].emplace_back(
                    normalizePortName(adapter.number == 1 ? adapter.card
                                                          : adapter.card + '/' + QString::number(adapter.number)),
                    ref);
            } else if (!part.protocols.ethernet) {
                keysByPriority[1].emplace_back(QString::number(getIbPortNumber(device, cage, port)), ref);
                if (key.count('/') > 1) // ibdiagnet leaves out the leading "1/".
                    keysByPriority[2].emplace_back(key.section('/', 1), ref);
            } else if (device.mode(cage).portCount() == 1) {
                keysByPriority[2].emplace_back(normalizePortName(part.cages[cage].label), ref);
            }
        }
    for (const int priority : {1, 2})
        keysByPriority[0].insert(keysByPriority[0].end(), keysByPriority[priority].begin(),
                                 keysByPriority[priority].end());
    return std::move(keysByPriority[0]);
}

std::optional<PortRef> findPort(const Device &device, const QString &name)
{
    const std::vector<std::pair<QString, PortRef>> keys = listPortKeys(device);
    const auto found = std::ranges::find(keys, normalizePortName(name), &std::pair<QString, PortRef>::first);
    return found == keys.end() ? std::nullopt : std::optional(found->second);
}

} // namespace railyard
