#include "model/export/export_names.h"

#include "model/core/invariant_locale.h"
#include "model/core/list_format.h"
#include "model/plan/labels.h"

namespace railyard {

ExportNameMap::ExportNameMap(const Plan &plan, const QString &forbiddenPattern, int maxLength, QStringList &notes)
    : m_names(plan.devices().idBound())
{
    const QRegularExpression forbidden(forbiddenPattern);
    constexpr int suffixLength = 8;
    const auto isValidName = [&](const QString &name) {
        return !name.isEmpty() && name.size() <= maxLength && !name.contains(forbidden);
    };
    // Valid names are assigned first, so that a generated name never displaces a real one.
    for (const Device &device : plan.devices())
        if (isValidName(device.name) && !m_useCounts.contains(device.name.toLower()))
            m_names[std::size_t(device.id)] = makeUnique(device.name);

    QStringList changes;
    for (const Device &device : plan.devices()) {
        QString &name = m_names[std::size_t(device.id)];
        if (!name.isEmpty())
            continue;
        const QString sanitized = device.name.left(maxLength - suffixLength).replace(forbidden, "_");
        name = makeUnique(sanitized.isEmpty() ? "_" : sanitized);
        changes << UserMessage::tr("%1 is %2").arg(quoteForJson(device.name), name);
        m_legend += "# " + changes.back() + '\n';
    }
    if (!changes.isEmpty())
        notes << UserMessage::tr("Some device names are not valid in this format and were changed: %1.")
                     .arg(joinTruncated(changes));
}

QString ExportNameMap::makeUnique(const QString &preferredName)
{
    QString name = preferredName;
    while (m_useCounts.contains(name.toLower()))
        name = preferredName + '_' + QString::number(++m_useCounts[preferredName.toLower()]);
    m_useCounts.insert(name.toLower(), 1);
    return name;
}

const AdapterPort &AdapterPorts::operator[](PortRef port)
{
    const Device &host = m_plan.devices()[port.device];
    auto &ports = m_portsByHost[port.device];
    if (ports.empty())
        ports = listAdapterPorts(host);
    const AdapterPort &found = ports[port.cage][std::min(std::size_t(port.port), ports[port.cage].size() - 1)];
    if (found.isAssumed)
        m_assumedModels.insert(
            UserMessage::tr("the %1 ports of %2")
                .arg(networkNames(host.part->cages[port.cage].type->network), getModelName(*host.part)));
    return found;
}

void AdapterPorts::addNote(QStringList &notes) const
{
    if (!m_assumedModels.empty())
        notes << UserMessage::tr("HCA names are assumed for %1: numbered from mlx5_0, GPU HCAs first. Verify them on "
                                 "one host, and set \"host-names\" in the part if they differ.")
                     .arg(joinTruncated({m_assumedModels.begin(), m_assumedModels.end()}));
}

QString quoteForJson(const QString &text)
{
    QString quoted = "\"";
    for (const QChar character : text) {
        if (character == '"' || character == '\\')
            quoted += '\\';
        quoted += character.isSurrogate() || (character.isPrint() && (character == ' ' || !character.isSpace()))
                      ? QString(character)
                      : QString("\\u%1").arg(int(character.unicode()), 4, 16, QChar('0'));
    }
    return quoted + '"';
}

Result<std::vector<const Link *>> listInfiniBandLinks(const FilteredPlan &filtered, QStringList &notes)
{
    std::vector<const Link *> links = filtered.listLinks();
    const auto omittedCount =
        std::erase_if(links, [](const Link *link) { return link->protocol != Protocol::InfiniBand; });
    if (links.empty())
        return makeError(UserMessage::tr("This format is for InfiniBand, and there is no InfiniBand link to export."));
    if (omittedCount > 0)
        notes << UserMessage::tr("Omitted %Ln Ethernet link(s).", nullptr, int(omittedCount));
    return links;
}

} // namespace railyard
