#include "sim/network/fault.h"

#include "model/core/enum_names.h"
#include "model/core/parse_error.h"

#include <QRegularExpression>

#include <span>

namespace railyard::sim {
namespace {

enum class FaultKind : std::uint8_t { LinkDown, SlowLink, FlappingLink, SwitchDown, PlaneDown, Straggler };
const EnumNames<FaultKind> faultKindNames{
    {FaultKind::LinkDown, "dead-link"},         {FaultKind::SlowLink, "slow-link"},
    {FaultKind::FlappingLink, "flapping-link"}, {FaultKind::SwitchDown, "dead-switch"},
    {FaultKind::PlaneDown, "dead-plane"},       {FaultKind::Straggler, "straggler"}};

class FaultParser {
public:
    FaultParser(const QString &text, const Cluster &cluster) : m_cluster(cluster), m_fault{text.simplified()}
    {
        for (const QString &token : m_fault.text.split(' ')) {
            if (!token.contains('='))
                m_targets << token;
            else if (!m_values.try_emplace(token.section('=', 0, 0).toLower(), token.section('=', 1)).second)
                throwParseError(Tr::tr("\"%1\" is given twice.").arg(token.section('=', 0, 0)));
        }
    }

    Fault parse()
    {
        const std::optional<FaultKind> kind =
            m_targets.isEmpty() ? std::nullopt : faultKindNames.find(m_targets.takeFirst());
        if (!kind)
            throwParseError(Tr::tr("A fault must start with its type: %1.").arg(faultKindNames.joinNames()));
        parseTarget(*kind);
        if (kind == FaultKind::SlowLink || kind == FaultKind::Straggler)
            m_fault.speedFactor = takeSpeedFactor();
        m_fault.startTime = takeTime("at").value_or(Seconds());
        m_fault.duration = takeTime("for").value_or(m_fault.duration);
        if (kind == FaultKind::FlappingLink) {
            m_fault.period = takeTime("every").value_or(Seconds());
            if (m_fault.period <= m_fault.duration)
                throwParseError(Tr::tr("A link flap needs a downtime and a longer period, such as for=2s every=10s."));
        }
        if (m_fault.duration == Seconds())
            throwParseError(Tr::tr("\"for\" must be greater than zero."));
        if (!m_values.empty())
            throwParseError(Tr::tr("\"%1\" does not apply to this kind of fault.").arg(m_values.begin()->first));
        return m_fault;
    }

private:
    [[noreturn]] static void throwParseError(const QString &cause) { throw ParseError{0, cause}; }
    /// Compares case-insensitively, ignoring the spaces in `name`.
    static bool matchesName(QString name, const QString &token)
    {
        return name.remove(' ').compare(token, Qt::CaseInsensitive) == 0;
    }

    std::optional<QString> takeValue(const QString &key)
    {
        auto entry = m_values.extract(key);
        return entry ? std::optional(entry.mapped()) : std::nullopt;
    }

    std::optional<Seconds> takeTime(const QString &key)
    {
        static const QRegularExpression pattern(QStringLiteral(R"(^(\d{1,9}(?:\.\d+)?)(us|µs|ms|s)$)"));
        const std::optional<QString> text = takeValue(key);
        if (!text)
            return std::nullopt;
        const QRegularExpressionMatch match = pattern.match(*text);
        if (!match.hasMatch())
            throwParseError(Tr::tr("\"%1\" is not a time with its unit, such as 50us, 5ms or 1.5s.").arg(*text));
        const QString unit = match.captured(2);
        return Seconds{match.captured(1).toDouble() * (unit == "s" ? 1 : unit == "ms" ? 1e-3 : 1e-6)};
    }

    double takeSpeedFactor()
    {
        const double share = takeValue("share").value_or("0.5").toDouble();
        if (!(share >= 0.001 && share < 1))
            throwParseError(
                Tr::tr("\"share\" is the remaining fraction of the speed: at least 0.001 and less than 1."));
        return share;
    }

    void parseTarget(FaultKind kind)
    {
        const bool isLink =
            kind == FaultKind::LinkDown || kind == FaultKind::SlowLink || kind == FaultKind::FlappingLink;
        if (m_targets.isEmpty() || m_targets.size() > (isLink ? 2 : 1))
            throwParseError(isLink ? Tr::tr("Specify two switches, or one GPU as SERVER:GPU. Omit spaces from names.")
                                   : Tr::tr("Specify one target, and omit spaces from its name."));
        if (isLink)
            parseLinks();
        else if (kind == FaultKind::SwitchDown)
            m_fault.links = listSwitchLinks(m_cluster, findSwitch(m_targets.front()));
        else if (kind == FaultKind::PlaneDown)
            parsePlane();
        else
            m_fault.stragglers = findRanks(m_targets.front());
    }

    SwitchId findSwitch(const QString &token) const
    {
        for (const SwitchId id : m_cluster.switchNames.ids())
            if (matchesName(m_cluster.switchNames[id], token))
                return id;
        throwParseError(Tr::tr("The fabric has no switch \"%1\".").arg(token));
    }

    /// `token` is a rank number, a rank name, SERVER:GPU, or a server name, which selects all its ranks.
    std::vector<RankId> findRanks(const QString &token) const
    {
        std::vector<RankId> found = m_cluster.ranks.ids();
        std::erase_if(found, [&](RankId id) {
            const Rank &rank = m_cluster.ranks[id];
            return token != QString::number(int(id)) && !matchesName(rank.name, token) &&
                   !matchesName(rank.server, token) &&
                   !matchesName(rank.server + ':' + QString::number(rank.railIndex), token);
        });
        if (found.empty())
            throwParseError(
                Tr::tr("The fabric has no host \"%1\". Specify a GPU as SERVER:GPU or by its zero-based index.")
                    .arg(token));
        return found;
    }

    void parseLinks()
    {
        std::vector<std::size_t> &links = m_fault.links;
        if (m_targets.size() == 1) {
            for (const RankId rank : findRanks(m_targets.front()))
                for (const HostPortId port : m_cluster.ranks[rank].ports)
                    links.push_back(m_cluster.switchLinks.size() + std::size_t(port));
        } else {
            const SwitchId peer = findSwitch(m_targets.back());
            for (const ParallelLinkGroup &linkGroup : m_cluster.graph.linkGroups(findSwitch(m_targets.front())))
                if (linkGroup.to == peer)
                    for (const ArcId arc : linkGroup.arcs)
                        links.push_back(std::size_t(arc) / 2);
        }
        if (links.empty())
            throwParseError(Tr::tr("No link is up at that location."));
        bool isNumber = false;
        const uint first = takeValue("first").value_or("0").toUInt(&isNumber);
        if (!isNumber || first >= links.size())
            throwParseError(Tr::tr("\"first\" must be a number from 0 to %1.").arg(links.size() - 1));
        links.erase(links.begin(), links.begin() + first);
        const QString countText = takeValue("count").value_or("1");
        const std::size_t count = countText == "all" ? links.size() : countText.toUInt();
        if (count < 1 || count > links.size())
            throwParseError(Tr::tr("\"count\" must be \"all\" or a number from 1 to %1.").arg(links.size()));
        links.resize(count);
    }

    /// A plane is the leaves that one port of each complete adapter leads to.
    void parsePlane()
    {
        const qsizetype planeCount = countPlanes(m_cluster);
        bool isNumber = false;
        const int plane = m_targets.front().toInt(&isNumber);
        if (!isNumber || plane < 0 || plane >= planeCount)
            throwParseError(Tr::tr("The fabric has %Ln plane(s), numbered from 0.", nullptr, int(planeCount)));
        std::set<SwitchId> leaves;
        for (const Rank &rank : m_cluster.ranks)
            if (rank.ports.size() == planeCount)
                leaves.insert(m_cluster.graph.getLeaf(rank.ports[plane]));
        for (const SwitchId leaf : leaves)
            for (const HostPortId port : m_cluster.graph.hostPorts(leaf))
                m_fault.links.push_back(m_cluster.switchLinks.size() + std::size_t(port));
    }

    const Cluster &m_cluster;
    Fault m_fault;
    QStringList m_targets;
    std::map<QString, QString> m_values;
};

} // namespace

Result<Fault> parseFault(const QString &text, const Cluster &cluster)
{
    return catchParseError("--fault \"" + text + '"', [&] { return FaultParser(text, cluster).parse(); });
}

qsizetype countPlanes(const Cluster &cluster)
{
    qsizetype planeCount = 0;
    for (const Rank &rank : std::span(cluster.ranks).first(cluster.gpuCount()))
        planeCount = std::max(planeCount, rank.ports.size());
    return planeCount;
}

std::vector<std::size_t> listSwitchLinks(const Cluster &cluster, SwitchId id)
{
    std::vector<std::size_t> links;
    for (const ParallelLinkGroup &linkGroup : cluster.graph.linkGroups(id))
        for (const ArcId arc : linkGroup.arcs)
            links.push_back(std::size_t(arc) / 2);
    for (const HostPortId port : cluster.graph.hostPorts(id))
        links.push_back(cluster.switchLinks.size() + std::size_t(port));
    return links;
}

Cluster applyDegradation(const Cluster &cluster, const LinkDegradation &degradation, bool routesByRate)
{
    Cluster result = cluster;
    result.switchLinks.clear();
    std::vector<SwitchLink> links;
    IdVector<HostPortId, SwitchId> leaves;
    for (std::size_t link = 0; link < cluster.linkCount(); ++link) {
        const auto found = degradation.find(link);
        const double speedFactor = found == degradation.end() ? 1 : found->second;
        LinkProperties properties = cluster.linkProperties(link);
        if (speedFactor > 0)
            properties.rate.value =
                std::max<std::int64_t>(1, std::llround(double(properties.rate.value) * speedFactor));
        if (const std::optional<HostPortId> port = cluster.findHostPort(link)) {
            leaves.add(cluster.graph.getLeaf(*port));
            result.ports[*port].properties = properties;
            if (speedFactor == 0)
                result.ranks[cluster.ports[*port].rank].ports.removeAll(*port);
        } else if (speedFactor > 0) {
            links.push_back(cluster.graph.links()[link]);
            if (routesByRate)
                links.back().rate = properties.rate;
            result.switchLinks.push_back(properties);
        }
    }
    result.graph = SwitchGraph(cluster.graph.switchCount(), std::move(links), std::move(leaves));
    return result;
}

} // namespace railyard::sim
