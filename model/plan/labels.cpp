#include "model/plan/labels.h"

#include "model/plan/cage_view.h"

#include <QRegularExpression>

namespace railyard {
namespace {

struct NumberedName {
    QString stem;
    int number = 0;
    int digitCount = 2;
};

NumberedName splitNumber(const QString &name)
{
    static const QRegularExpression numberedPattern(R"(^(.*?)([0-9]{1,9})\z)",
                                                    QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = numberedPattern.match(name);
    if (!match.hasMatch())
        return {name + '-'};
    return {match.captured(1), match.captured(2).toInt(), int(match.capturedLength(2))};
}

QString formatPanelSocketName(const DevicePart &panel, Socket socket)
{
    const QString position = QString::number(socket.cage + 1);
    if (panel.panelUnit.keying)
        return (socket.connector == 0 ? Tr::tr("%1 front") : Tr::tr("%1 rear")).arg(position);
    return position + '.' + QString::number(socket.connector + 1);
}

} // namespace

QString formatLabel(CableId cable)
{
    return 'C' + QString::number(std::to_underlying(cable)).rightJustified(4, '0');
}

std::pair<CableId, std::optional<int>> findSheath(const Cable &cable)
{
    if (!cable.trunk || !cable.part || cable.part->subunitCount == 1)
        return {cable.id, std::nullopt};
    return {*cable.trunk, int(cable.id) - int(*cable.trunk) + 1};
}

QString formatLabel(const Cable &cable)
{
    const auto [sheath, strand] = findSheath(cable);
    return strand ? formatLabel(sheath) + '.' + QString::number(*strand) : formatLabel(sheath);
}

QString formatPartNumber(const Cable &cable)
{
    return cable.part ? cable.part->formatPartNumber(cable.length) : Tr::tr("not known");
}

QString getFamilyName(const Cable &cable)
{
    return cable.part ? cable.part->id : Tr::tr("The cable");
}

QString getModelName(const Part &part)
{
    return part.name.section(", ", 0, 0);
}

QString formatTier(Tier tier)
{
    return tier == Tier::Leaf ? Tr::tr("Leaf") : tier == Tier::Spine ? Tr::tr("Spine") : Tr::tr("Core");
}

QString formatPortName(const Device &device, int cage, int port)
{
    const QString &alias = device.setup(cage).alias;
    if (!alias.isEmpty())
        return alias;
    const Mode &mode = device.mode(cage);
    return port < mode.portCount() ? device.part->cages[cage].formatPortName(mode, port) : formatCageName(device, cage);
}

QString formatCageName(const Device &device, int cage)
{
    if (device.part->isPanel())
        return Tr::tr("position %1").arg(cage + 1);
    if (!device.setup(cage).alias.isEmpty())
        return device.setup(cage).alias;
    const QString &faceplateLabel = device.part->cages[cage].label;
    return device.part->isSwitch() ? Tr::tr("cage %1").arg(faceplateLabel) : faceplateLabel;
}

QString formatSocketName(const Plan &plan, Socket socket)
{
    const Device &device = plan.devices()[socket.device];
    if (device.part->isPanel())
        return formatPanelSocketName(*device.part, socket);
    QStringList names;
    for (const int port : CageView(plan, socket.cageRef()).getConnectorPorts(socket.connector))
        names << formatPortName(device, socket.cage, port);
    return names.isEmpty() ? formatCageName(device, socket.cage) : names.join(" + ");
}

QString formatEndpoint(const Plan &plan, PortRef port)
{
    const Device &device = plan.devices()[port.device];
    return device.part->isPanel() ? formatEndpoint(plan, Socket{port.device, port.cage, port.port})
                                  : device.name + ' ' + formatPortName(device, port.cage, port.port);
}

QString formatEndpoint(const Plan &plan, CageRef cage)
{
    const Device &device = plan.devices()[cage.device];
    return device.name + ' ' + formatCageName(device, cage.cage);
}

QString formatEndpoint(const Plan &plan, Socket socket)
{
    return plan.devices()[socket.device].name + ' ' + formatSocketName(plan, socket);
}

QString formatRackPosition(const Plan &plan, const Device &device)
{
    if (!device.rackPosition)
        return {};
    return Tr::tr("%1 U%2").arg(plan.racks()[device.rackPosition->rack].name,
                                QString::number(device.rackPosition->unit));
}

std::optional<DeviceId> findDevice(const Plan &plan, const QString &name)
{
    for (const Device &device : plan.devices())
        if (device.name.compare(name, Qt::CaseInsensitive) == 0)
            return device.id;
    return std::nullopt;
}

NameAllocator::NameAllocator(const Plan &plan)
{
    for (const Device &device : plan.devices()) {
        const NumberedName name = splitNumber(device.name);
        int &maxNumber = m_maxNumberByStem[name.stem.toLower()];
        maxNumber = std::max(maxNumber, name.number);
    }
}

QString NameAllocator::allocateName(const QString &templateName)
{
    const NumberedName name = splitNumber(templateName);
    return name.stem + QString::number(++m_maxNumberByStem[name.stem.toLower()]).rightJustified(name.digitCount, '0');
}

} // namespace railyard
