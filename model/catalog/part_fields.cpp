#include "model/catalog/part_fields.h"

#include <QRegularExpression>

namespace railyard::fields {
namespace {

/// "2:12-9" is positions 12, 11, 10 and 9 of end 2.
std::vector<Contact> readContacts(const QString &text)
{
    static const QRegularExpression pattern(R"(^(\d{1,2}):(\d{1,2})(?:-(\d{1,2}))?$)");
    const QRegularExpressionMatch match = pattern.match(text.trimmed());
    if (!match.hasMatch())
        return {};
    const int end = match.captured(1).toInt() - 1;
    const int first = match.captured(2).toInt() - 1;
    const int last = match.hasCaptured(3) ? match.captured(3).toInt() - 1 : first;
    std::vector<Contact> contacts;
    for (int step = 0; step <= std::abs(last - first); ++step)
        contacts.push_back({end, last >= first ? first + step : first - step});
    return contacts;
}

Wiring readNamedWiring(const Yaml &node, const std::vector<int> &positionsPerEnd)
{
    enum class Shape { Straight, Reversed, PairSwapped, Split };
    static const EnumNames<Shape> shapes{{Shape::Straight, "straight"},
                                         {Shape::Reversed, "reversed"},
                                         {Shape::PairSwapped, "pair-swapped"},
                                         {Shape::Split, "split"}};
    const Shape shape = node.toEnum(shapes);
    const int count = positionsPerEnd[0];
    const int legCount = int(positionsPerEnd.size()) - 1;
    if (shape == Shape::Split ? count % legCount != 0 : legCount != 1 || positionsPerEnd[1] != count)
        node.throwParseError(Tr::tr("The fibre map \"%1\" does not match these connectors. List its positions instead.")
                                 .arg(node.text()));

    Wiring wiring(positionsPerEnd);
    for (int position = 0; position < count; ++position) {
        const Contact to = shape == Shape::Split
                               ? Contact{1 + position / (count / legCount), position % (count / legCount)}
                           : shape == Shape::Straight ? Contact{1, position}
                           : shape == Shape::Reversed ? Contact{1, count - 1 - position}
                                                      : Contact{1, position ^ 1};
        if (!wiring.connectContacts({0, position}, to))
            node.throwParseError(
                Tr::tr("The fibre map \"%1\" needs more positions than the connectors have.").arg(node.text()));
    }
    return wiring;
}

} // namespace

void readCommonFields(const Yaml &definition, const QStringList &kindKeys, Part &part)
{
    const QStringList keys =
        QStringList{"id", "kind", "name", "vendor", "source", "price", "protocols", "estimated"} + kindKeys;
    definition.checkAllowedKeys(keys);
    part.kind = definition.at("kind").toEnum(partKindNames);
    part.id = definition.at("id").text();
    static const QRegularExpression idPattern(R"(^[\w./+-]{1,80}\z)");
    if (!idPattern.match(part.id).hasMatch())
        definition.at("id").throwParseError(
            Tr::tr("The id \"%1\" must consist of 1 to 80 letters, digits and the characters _ . / + -").arg(part.id));
    part.name = definition.textOr("name", part.id);
    part.vendor = definition.textOr("vendor");
    part.source = definition.at("source").text();
    part.price = {definition.numberOr("price", 0, 1e9, 0)};
    part.protocols = readProtocols(definition, {});
    for (const Yaml &key : definition.listAt("estimated")) {
        if (!keys.contains(key.text()))
            key.throwParseError(
                Tr::tr("\"%1\" is marked as estimated, but is not a key for this kind of part.").arg(key.text()));
        part.estimatedKeys << key.text();
    }
    part.definition = definition;
}

Protocols readProtocols(const Yaml &owner, Protocols defaultProtocols)
{
    const Yaml *node = owner.find("protocols");
    if (!node)
        return defaultProtocols;
    Protocols protocols{false, false};
    for (const Yaml &token : node->list())
        (token.toEnum(protocolNames) == Protocol::InfiniBand ? protocols.infiniBand : protocols.ethernet) = true;
    if (node->list().empty())
        node->throwParseError(Tr::tr("Specify at least one protocol."));
    return protocols;
}

MechanicalSpec readShell(const Yaml &node)
{
    const std::optional<MechanicalSpec> shell = MechanicalSpec::parse(node.text());
    if (!shell)
        node.throwParseError(
            Tr::tr("\"%1\" is not a form factor such as qsfp56, qsfp-dd, \"osfp finned\" or \"osfp flat twin\".")
                .arg(node.text()));
    return *shell;
}

Connector readConnector(const Yaml &node)
{
    const std::optional<Connector> connector = Connector::parse(node.text());
    if (!connector)
        node.throwParseError(
            Tr::tr("\"%1\" is not a connector such as \"mpo12 apc unpinned\" or \"lc upc\".").arg(node.text()));
    return *connector;
}

Plug readPlug(const Yaml &owner)
{
    Plug plug{.shell = readShell(owner.at("shell")),
              .lanes = owner.at("lanes").toInteger(1, 16),
              .allowsMixedPorts = !owner.boolAt("uniform-ports"),
              .watts = {owner.numberOr("watts", 0, 100, 0)}};
    for (const Yaml &rate : owner.at("lane-rates").list())
        plug.laneRates.push_back(gbps(rate.toNumber(0.01, 1000)));
    if (plug.laneRates.empty())
        owner.at("lane-rates").throwParseError(Tr::tr("Specify at least one lane rate."));
    for (const Yaml &width : owner.listAt("port-widths"))
        plug.portWidths.push_back(width.toInteger(1, plug.lanes));
    return plug;
}

Wiring readWiring(const Yaml &node, const std::vector<int> &positionsPerEnd)
{
    if (node.kind() == Yaml::Kind::Scalar)
        return readNamedWiring(node, positionsPerEnd);
    Wiring wiring(positionsPerEnd);
    for (const Yaml &run : node.list()) {
        const QStringList sides = run.text().split('=');
        const std::vector<Contact> from = readContacts(sides[0]);
        const std::vector<Contact> to = readContacts(sides.value(1));
        if (sides.size() != 2 || from.empty() || from.size() != to.size())
            run.throwParseError(
                Tr::tr("\"%1\" is not two position ranges of equal length, as in \"1:1-4 = 2:12-9\".").arg(run.text()));
        for (std::size_t i = 0; i < from.size(); ++i)
            if (!wiring.connectContacts(from[i], to[i]))
                run.throwParseError(
                    Tr::tr("\"%1\" uses a position that does not exist or is already mapped.").arg(run.text()));
    }
    return wiring;
}

} // namespace railyard::fields
