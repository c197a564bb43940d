#include "model/export/export_names.h"
#include "model/export/writers.h"
#include "model/import/ibnetdiscover/lines.h"
#include "model/plan/import_attributes.h"

namespace railyard {
namespace {

/// One chip as a subnet sees it: a switch, or one card of a host.
struct IbNode {
    DeviceId device{};
    QString card;

    bool operator<(const IbNode &other) const { return std::tie(device, card) < std::tie(other.device, other.card); }
};

struct IbPeer {
    IbNode node;
    int port = 0;
    const Link *link = nullptr;
};

using IbNodes = std::map<IbNode, std::map<int, IbPeer>>;

IbNodes buildIbNodes(const Plan &plan, const std::vector<const Link *> &links, QStringList &notes)
{
    AdapterPorts adapters(plan);
    const auto makePeer = [&](PortRef port, const Link *link) {
        const Device &device = plan.devices()[port.device];
        return device.part->isHost() ? IbPeer{{device.id, adapters[port].card}, adapters[port].number, link}
                                     : IbPeer{{device.id}, getIbPortNumber(device, port.cage, port.port), link};
    };
    IbNodes nodes;
    for (const Link *link : links) {
        const IbPeer a = makePeer(link->a, link);
        const IbPeer b = makePeer(link->b, link);
        nodes[a.node][a.port] = b;
        nodes[b.node][b.port] = a;
    }
    adapters.addNote(notes);
    return nodes;
}

/// NVIDIA's tools identify its switches by order code, which is the model with an M prefix.
QString getIbdmSystemType(const Device &device)
{
    static const QRegularExpression unsafe(R"([^\w-])");
    if (device.part->isHost())
        return "HCA_mlx5_3";
    if (const auto reported = device.attributes.find(modelAttribute); reported != device.attributes.end())
        return QString(reported->second).replace(unsafe, "_");
    const QString id = device.part->id.toUpper().replace(unsafe, "_");
    return id.startsWith("QM") ? 'M' + id : id;
}

QString formatIbdmPort(const IbNode &node, int port)
{
    static const QRegularExpression unsafe(R"([^\w.-])");
    return (node.card.isEmpty() ? QString() : QString(node.card).replace(unsafe, "_") + '/') + 'P' +
           QString::number(port);
}

/// The lane rate may follow the width, but IBDM skips every line with a rate newer than it knows.
QString formatIbdmArrow(const Plan &plan, const Link &link)
{
    return hasAssumedSpeed(plan.cables()[link.legs[0].cable]) ? "->" : QString("-%1x->").arg(link.speed.lanes);
}

class IbsimWriter {
public:
    IbsimWriter(const Plan &plan, IbNodes nodes, QStringList &notes)
        : m_plan(plan), m_nodes(std::move(nodes)), m_names(plan, R"([\s"#\x00-\x1f])", maxNameLength, notes)
    {
        constexpr quint64 firstGuid = 0x0200000000000000; // Locally administered.
        for (const auto &[node, ports] : m_nodes)         // A port's GUID is its node's plus its number.
            m_guids.emplace(node, firstGuid + 0x100 * (m_guids.size() + 1));
    }

    QByteArray serialize() const
    {
        QString records = m_names.legend();
        for (const bool switches : {true, false}) // The tools attach at the first node.
            for (const auto &[node, ports] : m_nodes)
                if (isSwitch(node) == switches)
                    records += formatRecord(node, ports) + '\n';
        return records.toUtf8();
    }

private:
    static constexpr int maxNameLength = 50; // A description holds 64 bytes.

    bool isSwitch(const IbNode &node) const { return m_plan.devices()[node.device].part->isSwitch(); }
    QString formatNodeId(const IbNode &node) const
    {
        return QString("\"%1-%2\"").arg(isSwitch(node) ? 'S' : 'H').arg(m_guids.at(node), 16, 16, QChar('0'));
    }
    QString formatDescription(const IbNode &node) const
    {
        return '"' + (m_names[node.device] + ' ' + QString(node.card).remove('"')).simplified() + '"';
    }

    QString formatRecord(const IbNode &node, const std::map<int, IbPeer> &ports) const
    {
        const Device &device = m_plan.devices()[node.device];
        const int count = std::max(ports.rbegin()->first,
                                   isSwitch(node) ? device.part->slotCount() * countIbPortsPerCage(device) : 1);
        QString record = QString("%1guid=0x%2\n%3\t%4 %5\t# %6\n")
                             .arg(isSwitch(node) ? "switch" : "ca", QString::number(m_guids.at(node), 16),
                                  isSwitch(node) ? "Switch" : "Ca", QString::number(count), formatNodeId(node),
                                  formatDescription(node));
        for (const auto &[number, peer] : ports)
            record += QString("[%1]\t%2[%3]\t# %4%5 lid 0 %6\n")
                          .arg(QString::number(number), formatNodeId(peer.node), QString::number(peer.port),
                               isSwitch(node) ? "" : "lid 0 lmc 0 ", formatDescription(peer.node),
                               capture::formatIbRate(peer.link->speed));
        return record;
    }

    const Plan &m_plan;
    IbNodes m_nodes;
    ExportNameMap m_names;
    std::map<IbNode, quint64> m_guids;
};

} // namespace

Result<QByteArray> writeIbdmTopology(const FilteredPlan &filtered, QStringList &notes)
{
    const Plan &plan = filtered.plan();
    return listInfiniBandLinks(filtered, notes).transform([&](const std::vector<const Link *> &links) {
        constexpr int maxNameLength = 64;
        const ExportNameMap names(plan, R"([^A-Za-z0-9_.-])", maxNameLength, notes);
        const auto formatSystem = [&](DeviceId id) { return getIbdmSystemType(plan.devices()[id]) + ' ' + names[id]; };
        QString text = names.legend();
        DeviceId currentDevice{};
        for (const auto &[node, ports] : buildIbNodes(plan, links, notes))
            for (const auto &[number, peer] : ports) {
                // A host has a section only for its links to other hosts.
                if (!node.card.isEmpty() && peer.node.card.isEmpty())
                    continue;
                if (std::exchange(currentDevice, node.device) != node.device)
                    text += '\n' + formatSystem(node.device) + '\n';
                text += QStringList{"  ", formatIbdmPort(node, number), formatIbdmArrow(plan, *peer.link),
                                    formatSystem(peer.node.device), formatIbdmPort(peer.node, peer.port)}
                            .join(' ') +
                        '\n';
            }
        return (text.trimmed() + '\n').toUtf8();
    });
}

Result<QByteArray> writeIbsimNet(const FilteredPlan &filtered, QStringList &notes)
{
    return listInfiniBandLinks(filtered, notes).transform([&](const std::vector<const Link *> &links) {
        return IbsimWriter(filtered.plan(), buildIbNodes(filtered.plan(), links, notes), notes).serialize();
    });
}

} // namespace railyard
