// The big tables of the plan file hold one scalar for each row, which YAML reads five times faster than a map.
#include "model/catalog/catalog.h"
#include "model/plan_file/plan_format.h"

namespace railyard::format {
namespace {

constexpr double maxCableMetres = 1e7;

QByteArray encodeAddress(DeviceId device, int cage, int index)
{
    return QByteArray::number(std::to_underlying(device)) + '/' + QByteArray::number(cage + 1) + '/' +
           QByteArray::number(index + 1);
}

/// NAME=VALUE, both percent-encoded.
std::pair<QString, QString> decodeAttribute(QStringView token)
{
    const auto decodeField = [&](qsizetype index) {
        return QString::fromUtf8(QByteArray::fromPercentEncoding(token.toString().section('=', index, index).toUtf8()));
    };
    return {decodeField(0), decodeField(1)};
}

class RowTokenizer {
public:
    explicit RowTokenizer(const Yaml &row)
        : m_row(row), m_tokens(QStringView(row.text()).split(' ', Qt::SkipEmptyParts))
    {
    }

    bool atEnd() const { return m_next == m_tokens.size(); }
    QStringView takeToken()
    {
        if (atEnd())
            m_row.throwParseError(Tr::tr("The row \"%1\" is incomplete.").arg(m_row.text()));
        return m_tokens[m_next++];
    }

    int parseCount(QStringView token, int maxValue = maxId) const
    {
        const int value = token.toInt();
        if (value < 1 || value > maxValue)
            m_row.throwParseError(
                Tr::tr("\"%1\" is not an integer from 1 to %2.").arg(token, QString::number(maxValue)));
        return value;
    }

    double parseNumber(QStringView token, double minValue, double maxValue) const
    {
        bool ok = false;
        const double value = token.toDouble(&ok);
        if (!ok || !(value >= minValue && value <= maxValue))
            m_row.throwParseError(Tr::tr("\"%1\" is not a number from %2 to %3.")
                                      .arg(token, toCanonicalString(minValue), toCanonicalString(maxValue)));
        return value;
    }

    Millimetres parseMetres(QStringView token) const { return metres(parseNumber(token, 0, maxCableMetres)); }

    /// Parses a Socket or a PortRef.
    template <typename Address>
    Address parseAddress(QStringView token) const
    {
        const QList<QStringView> numbers = token.split('/');
        if (numbers.size() != 3)
            m_row.throwParseError(
                Tr::tr("\"%1\" is not in the form device/cage/connector, such as 7/32/1.").arg(token));
        return {DeviceId(parseCount(numbers[0])), parseCount(numbers[1]) - 1, parseCount(numbers[2]) - 1};
    }

    Speed parseSpeed(QStringView token) const
    {
        const QList<QStringView> factors = token.split('x');
        if (factors.size() != 2)
            m_row.throwParseError(Tr::tr("\"%1\" is not in the form lanes x Gb/s, such as 4x100.").arg(token));
        return {parseCount(factors[0], 16), gbps(parseNumber(factors[1], 0.001, 1e4))};
    }

private:
    const Yaml &m_row;
    QList<QStringView> m_tokens;
    qsizetype m_next = 0;
};

} // namespace

QByteArray encodeCableRow(const Cable &cable, const QString &partKey)
{
    QByteArray row = QByteArray::number(std::to_underlying(cable.id)) + ' ' + (cable.part ? partKey.toUtf8() : "?") +
                     ' ' + toCanonicalString(toMetres(cable.length)).toUtf8();
    for (const std::optional<Socket> &end : cable.ends)
        row += ' ' + (end ? encodeAddress(end->device, end->cage, end->connector) : "loose");
    if (cable.measuredRoute)
        row += " route=" + toCanonicalString(toMetres(*cable.measuredRoute)).toUtf8();
    if (const Speed speed = cable.reportedSpeed; speed != Speed())
        row += " speed=" + QByteArray::number(speed.lanes) + 'x' + toCanonicalString(toGbps(speed.laneRate)).toUtf8();
    if (cable.phase != BuildPhase::First)
        row += " phase=" + QByteArray::number(int(cable.phase));
    if (cable.trunk)
        row += " trunk=" + QByteArray::number(std::to_underlying(*cable.trunk));
    for (const auto &[name, value] : cable.attributes)
        row += " attribute=" + name.toUtf8().toPercentEncoding() + '=' + value.toUtf8().toPercentEncoding("/");
    return row;
}

QByteArray encodeIntendedLinkRow(const IntendedLink &intendedLink)
{
    QByteArray row = QByteArray::number(std::to_underlying(intendedLink.id));
    for (const PortRef &port : {intendedLink.a, intendedLink.b})
        row += ' ' + encodeAddress(port.device, port.cage, port.port);
    return row;
}

Cable readCableRow(const Yaml &row, const PartsByKey &parts)
{
    RowTokenizer tokens(row);
    Cable cable{.id = CableId(tokens.parseCount(tokens.takeToken()))};
    if (const QString key = tokens.takeToken().toString(); key != "?") {
        cable.part = asCable(findPartByKey(key, parts, row));
        if (!cable.part)
            row.throwParseError(Tr::tr("The part %1 is not a cable.").arg(key));
    }
    cable.length = tokens.parseMetres(tokens.takeToken());
    while (!tokens.atEnd()) {
        const QStringView token = tokens.takeToken();
        const QStringView value = token.mid(token.indexOf('=') + 1);
        if (token.startsWith(u"route="))
            cable.measuredRoute = tokens.parseMetres(value);
        else if (token.startsWith(u"speed="))
            cable.reportedSpeed = tokens.parseSpeed(value);
        else if (token.startsWith(u"phase="))
            cable.phase = value == u"0" ? BuildPhase::Installed : BuildPhase(tokens.parseCount(value, maxPhase));
        else if (token.startsWith(u"trunk="))
            cable.trunk = CableId(tokens.parseCount(value));
        else if (token.startsWith(u"attribute="))
            cable.attributes.insert(decodeAttribute(value));
        else if (token == u"loose")
            cable.ends.emplace_back();
        else
            cable.ends.emplace_back(tokens.parseAddress<Socket>(token));
    }
    return cable;
}

IntendedLink readIntendedLinkRow(const Yaml &row)
{
    RowTokenizer tokens(row);
    const IntendedLink intendedLink{IntendedLinkId(tokens.parseCount(tokens.takeToken())),
                                    tokens.parseAddress<PortRef>(tokens.takeToken()),
                                    tokens.parseAddress<PortRef>(tokens.takeToken())};
    if (!tokens.atEnd())
        row.throwParseError(Tr::tr("An intended link must consist of exactly an id and two ports."));
    return intendedLink;
}

PartPtr findPartByKey(const QString &key, const PartsByKey &parts, const Yaml &sourceNode)
{
    PartPtr part = parts.value(key);
    if (!part)
        sourceNode.throwParseError(Tr::tr("The part \"%1\" is not defined under \"parts\".").arg(key));
    return part;
}

} // namespace railyard::format
