#include "model/editing/naming.h"

#include <QRegularExpression>

namespace railyard {
namespace {

Result<void> checkNames(const Plan &plan, const std::vector<DeviceId> &renamed)
{
    QHash<QString, int> useCounts;
    for (const Device &device : plan.devices())
        ++useCounts[device.name.toLower()];
    for (const DeviceId id : renamed) {
        const QString &name = plan.devices()[id].name;
        if (name.isEmpty())
            return makeError(Tr::tr("A device needs a name."));
        if (useCounts[name.toLower()] > 1)
            return makeError(Tr::tr("Two devices would be named \"%1\".").arg(name));
    }
    return {};
}

QString expandNamePattern(const Plan &plan, const Device &device, const QString &pattern, int number)
{
    static const QRegularExpression placeholder(R"(#+|\{name\}|\{rack\}|\{u\})");
    QString name;
    qsizetype consumedLength = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(pattern)) {
        name += pattern.mid(consumedLength, match.capturedStart() - consumedLength);
        consumedLength = match.capturedEnd();
        const QString token = match.captured();
        if (token == "{name}")
            name += device.name;
        else if (token.startsWith('#'))
            name += QString::number(number).rightJustified(token.size(), '0');
        else if (device.rackPosition)
            name += token == "{u}" ? QString::number(device.rackPosition->unit)
                                   : plan.racks()[device.rackPosition->rack].name;
    }
    return (name + pattern.mid(consumedLength)).trimmed();
}

} // namespace

Result<void> renameByPattern(Plan &plan, const std::vector<DeviceId> &devices, const QString &pattern, int first)
{
    for (const DeviceId id : devices) {
        QString name = expandNamePattern(plan, plan.devices()[id], pattern, first++);
        plan.modify(id).name = std::move(name);
    }
    return checkNames(plan, devices);
}

Result<void> renameDevice(Plan &plan, DeviceId device, const QString &name)
{
    if (plan.devices()[device].name != name.trimmed())
        plan.modify(device).name = name.trimmed();
    return checkNames(plan, {device});
}

} // namespace railyard
