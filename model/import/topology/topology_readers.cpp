// topology.dot and NVIDIA Air's JSON.
#include "model/import/list_plan.h"
#include "model/import/listed_quantities.h"
#include "model/import/readers.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTextStream>

#include <graphviz/cgraph.h>
#include <mutex>

namespace railyard {
namespace {

using DotGraph = std::unique_ptr<Agraph_t, int (*)(Agraph_t *)>;

/// Returns the buffer for cgraph's errors. cgraph reports through a plain function, and keeps its parser's state in
/// globals.
QString &getDotErrorBuffer()
{
    static QString errors;
    return errors;
}

QString getDotAttribute(void *object, QByteArray name)
{
    return QString::fromUtf8(agget(object, name.data()));
}

DotGraph parseDot(const QByteArray &text)
{
    getDotErrorBuffer().clear();
    agseterrf([](char *message) { return getDotErrorBuffer().append(QString::fromUtf8(message)).isEmpty() ? 1 : 0; });
    agreadline(1);
    DotGraph graph(agmemread(text.constData()), agclose);
    bool hasMore = false;
    while (const DotGraph extraGraph{agmemread(""), agclose}) // What follows stays in the lexer until it is read.
        hasMore = true;
    static const QRegularExpression syntax(R"(syntax error in line (\d+)(.*))");
    if (const QRegularExpressionMatch match = syntax.match(getDotErrorBuffer()); match.hasMatch() || !graph)
        throw ParseError{match.captured(1).toInt(), Tr::tr("Not valid DOT, or truncated (%1).")
                                                        .arg(match.hasMatch() ? "syntax error" + match.captured(2)
                                                                              : getDotErrorBuffer().simplified())};
    if (hasMore)
        throw ParseError{0, Tr::tr("The file contains more than one graph.")};
    return graph;
}

std::optional<PartKind> inferAirNodeKind(const QJsonObject &node)
{
    static const QRegularExpression networkOs("cumulus|sonic|nvos|onyx", QRegularExpression::CaseInsensitiveOption);
    const QString os = node["os"].toString();
    return os.isEmpty() ? std::nullopt : std::optional(os.contains(networkOs) ? PartKind::Switch : PartKind::Server);
}

QJsonObject getAirContent(const QJsonObject &document)
{
    return document.contains("content") ? document["content"].toObject() : document;
}

} // namespace

bool isDot(const QByteArray &text)
{
    static const QRegularExpression opening(R"(^\x{FEFF}?\h*(strict\s+)?(di)?graph\b\s*("[^\n]*"|\w+)?\s*\{)",
                                            QRegularExpression::MultilineOption |
                                                QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype sniffedBytes = 1 << 16;
    return QString::fromUtf8(text.left(sniffedBytes)).contains(opening);
}

void readDot(const QByteArray &text, const QString &fileName, LinkList &list)
{
    // An edge between two lists of nodes stands for every pair of them.
    static const QRegularExpression product(R"(\}\s*-[->]|-[->]\s*(\{|subgraph\b))");
    const QString decoded = QTextStream(text).readAll();
    if (const qsizetype matchIndex = decoded.indexOf(product); matchIndex >= 0)
        throw ParseError{int(decoded.left(matchIndex).count('\n')) + 1,
                         Tr::tr("An edge must connect one port to one port, not groups of nodes.")};
    if (text.count("--") + text.count("->") > LinkList::maxLinks)
        throw ParseError{0, Tr::tr("The limit of %1 links is exceeded.").arg(toDisplayString(LinkList::maxLinks))};
    static std::mutex parserMutex;
    const std::lock_guard lock(parserMutex);
    const DotGraph graph = parseDot(decoded.toUtf8());
    const auto addDotNode = [&](Agnode_t *node) {
        return list.addDevice(
            ListedDevice{QString::fromUtf8(agnameof(node)),
                         inferKindFromName(getDotAttribute(node, "function") + ' ' + getDotAttribute(node, "role"))});
    };
    const std::size_t previousLinkCount = list.links().size();
    for (Agnode_t *node = agfstnode(graph.get()); node; node = agnxtnode(graph.get(), node)) {
        const int device = addDotNode(node);
        for (Agedge_t *edge = agfstout(graph.get(), node); edge; edge = agnxtout(graph.get(), edge))
            list.addLink(ListedLink{.ends = {ListedEnd{device, getDotAttribute(edge, "tailport")},
                                             {addDotNode(aghead(edge)), getDotAttribute(edge, "headport")}},
                                    .speed = parseListedSpeed(getDotAttribute(edge, "gbps"), "gbps")});
    }
    list.notes << Tr::tr("%1: %Ln link(s).", nullptr, int(list.links().size() - previousLinkCount)).arg(fileName);
}

bool isAirTopology(const QJsonObject &document)
{
    return getAirContent(document)["nodes"].isObject() && getAirContent(document)["links"].isArray();
}

void readAirTopology(const QJsonObject &document, const QString &fileName, LinkList &list)
{
    const QJsonObject content = getAirContent(document);
    const QJsonObject nodes = content["nodes"].toObject();
    for (auto node = nodes.begin(); node != nodes.end(); ++node)
        list.addDevice(ListedDevice{node.key(), inferAirNodeKind(node->toObject())});
    const QJsonArray links = content["links"].toArray();
    const std::size_t previousLinkCount = list.links().size();
    for (qsizetype index = 0; index < links.size(); ++index) {
        const QJsonArray ends = links[index].toArray();
        const QString location = Tr::tr("%1, link %2").arg(fileName, QString::number(index + 1));
        if (ends.size() == 2 && (ends[0].isString() || ends[1].isString())) {
            list.recordSkipped(Tr::tr("they are unconnected or lead out of the topology"), location);
            continue;
        }
        if (ends.size() != 2 || ends[0][u"node"].toString().isEmpty() || ends[1][u"node"].toString().isEmpty())
            throw ParseError{0, Tr::tr("Link %1 must have two ends, each with a \"node\".").arg(index + 1)};
        const auto parseAirEnd = [&](const QJsonValue &end) {
            return ListedEnd{list.addDevice(ListedDevice{end[u"node"].toString()}), end[u"interface"].toString()};
        };
        list.addLink(ListedLink{.ends = {parseAirEnd(ends[0]), parseAirEnd(ends[1])}, .protocol = Protocol::Ethernet});
    }
    list.notes << Tr::tr("%1: %Ln link(s).", nullptr, int(list.links().size() - previousLinkCount)).arg(fileName);
}

} // namespace railyard
