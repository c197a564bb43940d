#include "model/catalog/mode.h"

#include "model/core/tr.h"

#include <QRegularExpression>

namespace railyard {
namespace {

constexpr int maxModeLanes = 16;

/// Returns each run of consecutive ports of one speed as (port count, speed).
std::vector<std::pair<int, Speed>> groupPortsBySpeed(const Mode &mode)
{
    std::vector<std::pair<int, Speed>> runs;
    for (const LogicalPort &port : mode.ports) {
        if (runs.empty() || runs.back().second != port.speed)
            runs.emplace_back(0, port.speed);
        ++runs.back().first;
    }
    return runs;
}

} // namespace

QString toDisplayString(Protocol protocol)
{
    return protocol == Protocol::InfiniBand ? Tr::tr("InfiniBand") : Tr::tr("Ethernet");
}

std::optional<Protocol> Protocols::getSoleProtocol() const
{
    if (infiniBand == ethernet)
        return std::nullopt;
    return infiniBand ? Protocol::InfiniBand : Protocol::Ethernet;
}

std::optional<Mode> Mode::parse(QStringView text)
{
    static const QRegularExpression pattern(R"(^(\d{1,2})x(\d{1,5}(?:\.\d+)?)G?/(\d{1,2})$)",
                                            QRegularExpression::CaseInsensitiveOption);
    Mode mode;
    int lane = 0;
    for (const QStringView run : text.split('+')) {
        const QRegularExpressionMatch match = pattern.match(run.toString());
        const int count = match.captured(1).toInt();
        const double total = match.captured(2).toDouble();
        const int lanes = match.captured(3).toInt();
        if (count < 1 || lanes < 1 || gbps(total / lanes) <= Mbps() || lane + count * lanes > maxModeLanes)
            return std::nullopt;
        for (int i = 0; i < count; ++i, lane += lanes)
            mode.ports.push_back({lane, {lanes, gbps(total / lanes)}});
    }
    return mode;
}

QString Mode::toString() const
{
    QStringList runs;
    for (const auto &[count, speed] : groupPortsBySpeed(*this))
        runs << QString("%1x%2/%3").arg(count).arg(toCanonicalString(toGbps(speed.total()))).arg(speed.lanes);
    return runs.join('+');
}

bool Mode::isMixed() const
{
    return std::ranges::any_of(ports, [&](const LogicalPort &port) { return port.speed != ports.front().speed; });
}

std::optional<int> Mode::findPortOnLane(int lane) const
{
    for (int i = 0; i < portCount(); ++i)
        if (lane >= ports[i].firstLane && lane < ports[i].endLane())
            return i;
    return std::nullopt;
}

QString toDisplayString(const Mode &mode)
{
    QStringList runs;
    for (const auto &[count, speed] : groupPortsBySpeed(mode))
        runs
            << Tr::tr("%1x%2 (%3)").arg(toDisplayString(count), toDisplayString(speed.total()), toDisplayString(speed));
    return runs.join(" + ");
}

} // namespace railyard
