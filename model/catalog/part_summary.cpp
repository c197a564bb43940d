#include "model/catalog/part_summary.h"

#include <QHash>

namespace railyard {
namespace {

QString formatPlugRates(const Plug &plug)
{
    QStringList rates;
    for (const Mbps rate : plug.laneRates)
        rates << toDisplayString(rate);
    return Tr::tr("%1, %2 × %3").arg(toDisplayString(plug.shell), toDisplayString(plug.lanes), rates.join(" / "));
}

/// Returns "2 × text" for each run of equal `texts`, joined by `separator`.
QString formatRunLengths(const QStringList &texts, const QString &separator)
{
    QStringList runs;
    for (qsizetype first = 0, end = 1; first < texts.size(); first = end++) {
        while (end < texts.size() && texts[end] == texts[first])
            ++end;
        runs << Tr::tr("%1 × %2").arg(QString::number(end - first), texts[first]);
    }
    return runs.join(separator);
}

/// Returns the display title of the definition field `key`.
QString getFieldTitle(const QString &key)
{
    const QHash<QString, QString> titles{{"adapter", Tr::tr("the installed NIC")},
                                         {"buffer-mb", Tr::tr("the packet buffer")},
                                         {"built-in-adapter", Tr::tr("the built-in NIC")},
                                         {"channel-reach", Tr::tr("the reach")},
                                         {"ends", Tr::tr("the connectors")},
                                         {"lane-rates", Tr::tr("the lane rates")},
                                         {"lc-loss-db", Tr::tr("the insertion loss per LC connection")},
                                         {"leaves-per-pod", Tr::tr("the leaves per pod")},
                                         {"lengths", Tr::tr("the lengths")},
                                         {"loss-db-per-km", Tr::tr("the fibre attenuation")},
                                         {"map", Tr::tr("the fibre map")},
                                         {"max-ports", Tr::tr("the maximum port count")},
                                         {"mpo-loss-db", Tr::tr("the insertion loss per MPO connection")},
                                         {"number", Tr::tr("the part number")},
                                         {"nvlink-ring-gbs", Tr::tr("the NVLink bandwidth")},
                                         {"order-numbers", Tr::tr("the ordering part numbers")},
                                         {"price-per-metre", Tr::tr("the price per metre")},
                                         {"protocols", Tr::tr("the protocols")},
                                         {"rack-units", Tr::tr("the height")},
                                         {"subnet-manager-nodes", Tr::tr("the maximum managed subnet size")},
                                         {"unit", Tr::tr("the servers per scalable unit (SU)")},
                                         {"watts", Tr::tr("the power consumption")}};
    return titles.value(key, key);
}

/// Collects summary lines, and tracks which of the part's estimated keys they have marked.
class PartSummaryBuilder {
public:
    explicit PartSummaryBuilder(const Part &part) : m_part(part), m_unmarkedKeys(part.estimatedKeys)
    {
        m_unmarkedKeys.removeAll("price");
    }

    QString buildText()
    {
        m_lines << (m_part.vendor.isEmpty() ? m_part.name : m_part.vendor + ' ' + m_part.name);
        if (m_part.kind == PartKind::Module)
            addModule(static_cast<const ModulePart &>(m_part));
        else if (m_part.kind == PartKind::Cable)
            addCable(static_cast<const CablePart &>(m_part));
        else
            addDevice(static_cast<const DevicePart &>(m_part));
        if (const std::optional<Protocol> soleProtocol = m_part.protocols.getSoleProtocol())
            m_lines << formatField("protocols", Tr::tr("%1 only").arg(toDisplayString(*soleProtocol)));
        if (m_part.kind != PartKind::Server)
            m_lines << Tr::tr("Library price: %1").arg(formatPrice(m_part));
        if (const Yaml *numbers = m_part.definition.find("order-numbers"); numbers && !numbers->list().empty())
            m_lines << Tr::tr("Ordering part numbers: %1")
                           .arg(formatField("order-numbers", numbers->toStringList().join(", ")));
        std::ranges::transform(m_unmarkedKeys, m_unmarkedKeys.begin(), getFieldTitle);
        if (!m_unmarkedKeys.isEmpty())
            m_lines << Tr::tr("Also estimated: %1").arg(m_unmarkedKeys.join(", "));
        m_lines << Tr::tr("Source: %1").arg(m_part.source);
        return m_lines.join('\n');
    }

private:
    QString formatField(const QString &key, const QString &value)
    {
        m_unmarkedKeys.removeAll(key);
        return markIfEstimated(m_part.isEstimated(key), value);
    }

    void addDevice(const DevicePart &device)
    {
        if (!device.isKnown()) {
            m_lines << Tr::tr("The model is unknown, so its cabling is not checked.");
            return;
        }
        if (device.kind == PartKind::Server)
            m_lines << formatField("gpus", Tr::tr("%n GPU(s)", nullptr, device.server.gpuCount));
        QStringList cages;
        for (const Cage &cage : device.cages)
            cages << toDisplayString(cage.type->shell);
        const QString height = formatField("rack-units", Tr::tr("%1U").arg(device.rackUnits));
        if (device.isPanel()) {
            m_lines << Tr::tr("%n position(s), %1", nullptr, device.panelPositions).arg(height);
            return;
        }
        m_lines << Tr::tr("Cages: %1").arg(formatField("cages", formatRunLengths(cages, ", ")));
        const QString power = Tr::tr("%1 without optics").arg(formatField("watts", toDisplayString(device.watts)));
        m_lines << (device.kind == PartKind::Adapter ? power : height + ", " + power);
        if (device.qualifiedModules)
            m_lines << Tr::tr("%n qualified transceiver(s)", nullptr, int(device.qualifiedModules->size()));
    }

    void addModule(const ModulePart &module)
    {
        QStringList reaches;
        QStringList losses;
        for (const auto &[grade, length] : module.reach) {
            reaches << Tr::tr("%1 on %2").arg(toDisplayString(length), fibreNames(grade));
            losses << Tr::tr("%1 on %2").arg(toDisplayString(module.lossBudget.at(grade)), fibreNames(grade));
        }
        m_lines << formatPlugRates(module.plug) + ", " + formatField("watts", toDisplayString(module.plug.watts))
                << formatField("connector", Tr::tr("%1 × %2").arg(toDisplayString(module.connectorCount),
                                                                  toDisplayString(module.connector)))
                << Tr::tr("Reach: %1").arg(formatField("reach", reaches.join(", ")))
                << Tr::tr("Loss budget: %1").arg(formatField("loss-db", losses.join(", ")));
    }

    void addCable(const CablePart &cable)
    {
        QStringList ends;
        for (const Connector &connector : cable.connectors)
            ends << toDisplayString(connector);
        for (const Plug &plug : cable.plugs)
            ends << formatPlugRates(plug);
        m_lines << Tr::tr("Connectors: %1").arg(formatField("ends", formatRunLengths(ends, "; ")));
        if (const QString polarity = cable.getPolarityType(); !polarity.isEmpty())
            m_lines << Tr::tr("Polarity: %1").arg(formatField("map", polarity));
        const QString range =
            Tr::tr("%1 to %2")
                .arg(toDisplayString(cable.stock.front().length), toDisplayString(cable.stock.back().length));
        m_lines
            << Tr::tr("Lengths: %1").arg(cable.madeToLength ? Tr::tr("made to order") : formatField("lengths", range));
    }

    const Part &m_part;
    QStringList m_unmarkedKeys;
    QStringList m_lines;
};

} // namespace

QString describePart(const Part &part)
{
    return PartSummaryBuilder(part).buildText();
}

QString markIfEstimated(bool estimated, const QString &value)
{
    return estimated ? Tr::tr("%1 (estimated)").arg(value) : value;
}

QString formatPrice(const Part &part)
{
    if (!part.hasPrice())
        return Tr::tr("no price");
    QString price = toDisplayString(part.price);
    if (part.kind == PartKind::Cable)
        if (const Dollars perMetre = static_cast<const CablePart &>(part).pricePerMetre; perMetre > Dollars())
            price = Tr::tr("%1 + $%2/m").arg(price, toDisplayString(perMetre.value, 2));
    return part.hasPlaceholderPrice() ? Tr::tr("%1 (placeholder)").arg(price) : price;
}

} // namespace railyard
