#include "model/import/lldp/lldp.h"

#include "model/plan/device_names.h"
#include "model/plan/import_attributes.h"
#include "model/plan/port_names.h"

#include <QRegularExpression>

namespace railyard {
namespace {

/// A Linux host sends its MAC address as the id, and Junos an index, with the port's name as the description.
QString getReportedPortName(const LldpNeighbour &neighbour)
{
    const bool isIdUninformative =
        neighbour.portId.isEmpty() || isMacAddress(neighbour.portId) || neighbour.portId.toInt() > 0;
    return isIdUninformative && !neighbour.portDescription.isEmpty() && !neighbour.portDescription.contains(' ')
               ? neighbour.portDescription
               : neighbour.portId;
}

} // namespace

QString getLldpDeviceName(const QString &fileName)
{
    static const QRegularExpression extension(R"((\.(json|txt|log|out|gz))+$)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression affix(
        R"(^(show[-_.])?lldp(ctl|cli)?([-_.]neighbou?rs?)?[-_.]|[-_.](show[-_.])?lldp(ctl|cli)?([-_.]neighbou?rs?)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return QString(fileName).remove(extension).remove(affix);
}

void addLldpViews(const std::vector<LldpView> &views, LinkList &list)
{
    DeviceNameIndex reporters;
    std::vector<int> devices;
    std::map<std::pair<int, QString>, std::vector<const LldpNeighbour *>> neighboursByPort; // By view and port key.
    for (int view = 0; view < std::ssize(views); ++view) {
        reporters.add(views[view].device, view);
        devices.push_back(
            list.addDevice(ListedDevice{.name = views[view].device, .attributes = {{reporterAttribute, "lldp"}}}));
        for (const LldpNeighbour &neighbour : views[view].neighbours)
            neighboursByPort[{view, normalizePortName(neighbour.localPort)}].push_back(&neighbour);
    }
    // For each port of a view, the port that sees it, under the name that the reporting neighbour itself uses.
    std::map<std::tuple<int, int, QString>, QString> reciprocalPorts;
    for (int view = 0; view < std::ssize(views); ++view)
        for (const LldpNeighbour &neighbour : views[view].neighbours)
            if (const std::optional<int> far = reporters.find(neighbour.system))
                for (const QString &name : {neighbour.portId, neighbour.portDescription})
                    if (neighboursByPort.contains({*far, normalizePortName(name)})) {
                        reciprocalPorts.try_emplace({view, *far, normalizePortName(name)}, neighbour.localPort);
                        reciprocalPorts.try_emplace({*far, view, normalizePortName(neighbour.localPort)}, name);
                        break;
                    }
    for (int view = 0; view < std::ssize(views); ++view)
        for (const LldpNeighbour &neighbour : views[view].neighbours) {
            if (neighbour.system.isEmpty() || neighbour.localPort.isEmpty()) {
                list.recordSkipped(Tr::tr("the neighbour has neither a name nor a chassis id"),
                                   views[view].device + ' ' + neighbour.localPort);
                continue;
            }
            const std::optional<int> far = reporters.find(neighbour.system);
            const auto reciprocal = far ? reciprocalPorts.find({*far, view, normalizePortName(neighbour.localPort)})
                                        : reciprocalPorts.end();
            ListedDevice peer{far ? views[*far].device : neighbour.system, neighbour.kind};
            if (isMacAddress(peer.name))
                peer.attributes[unnamedAttribute] = Tr::tr("No system name advertised");
            list.addLink(ListedLink{
                .ends = {ListedEnd{devices[view], neighbour.localPort},
                         {list.addDevice(peer),
                          reciprocal == reciprocalPorts.end() ? getReportedPortName(neighbour) : reciprocal->second}},
                .protocol = Protocol::Ethernet});
        }
}

} // namespace railyard
