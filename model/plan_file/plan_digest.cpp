#include "model/plan_file/plan_digest.h"

#include "model/plan_file/plan_configuration.h"

namespace railyard {

void PlanDigest::addText(QStringView text)
{
    const QByteArray bytes = text.toUtf8();
    m_hash.addData(QByteArray(QByteArray::number(bytes.size()) + ':' + bytes));
}

/// Omits the keys at every depth. The order of keys has no effect.
void PlanDigest::addEntry(const Yaml &entry, const QStringList &omittedKeys)
{
    if (entry.kind() == Yaml::Kind::Scalar)
        return addText(entry.text());
    m_hash.addData(QByteArrayView("["));
    if (entry.kind() == Yaml::Kind::List) {
        for (const Yaml &item : entry.list())
            addEntry(item, omittedKeys);
    } else {
        QStringList keys = entry.keys();
        keys.sort();
        for (const QString &key : keys)
            if (!omittedKeys.contains(key)) {
                addText(key);
                addEntry(entry.at(key), omittedKeys);
            }
    }
    m_hash.addData(QByteArrayView("]"));
}

void PlanDigest::registerPart(const Part *part)
{
    if (!part || m_partDigests.contains(part))
        return;
    static const QStringList commercialKeys{"price", "price-per-metre", "source", "estimated", "name"};
    PlanDigest definition(m_plan, m_scope);
    definition.addEntry(part->definition, m_scope.commercial ? QStringList() : commercialKeys);
    m_partDigests.insert(part, definition.toString());
}

void PlanDigest::addDevice(DeviceId id)
{
    Device device = m_plan.devices()[id];
    const std::vector<CageSetup> setups = std::exchange(device.setups, {});
    device.position = {};
    device.group.clear();
    if (!m_scope.identity) {
        device.name.clear();
        device.attributes.clear();
        device.intendedTier = Device().intendedTier;
        device.phase = Device().phase;
    }
    if (!m_scope.placement)
        device.rackPosition.reset();
    if (!m_scope.configuration)
        device.configuration = {};
    registerPart(device.part.get());
    addEntry(format::encodeDevice(device, m_partDigests));
    if (m_scope.cages)
        for (int cage = 0; cage < std::ssize(setups); ++cage)
            addCage({id, cage});
}

void PlanDigest::addCage(CageRef cage)
{
    CageSetup setup = m_plan.devices()[cage.device].setup(cage.cage);
    if (!m_scope.identity) {
        setup.alias.clear();
        setup.modulePhase.reset();
    }
    if (setup == CageSetup())
        return;
    registerPart(setup.module.get());
    addEntry(format::encodeSetup(setup, cage.cage + 1, cage.cage + 1, m_partDigests));
}

void PlanDigest::addCable(CableId id)
{
    Cable cable = m_plan.cables()[id];
    if (!m_scope.identity) {
        cable.attributes.clear();
        cable.phase = Cable().phase;
    }
    registerPart(cable.part.get());
    m_hash.addData(QByteArray(format::encodeCableRow(cable, m_partDigests.value(cable.part.get())) + '\n'));
}

void PlanDigest::addRack(RackId id)
{
    addEntry(format::encodeRack(m_plan.racks()[id]), m_scope.identity ? QStringList() : QStringList{"name"});
}

void PlanDigest::addRouteSettings()
{
    Plan site;
    site.header.settings = m_plan.header.settings;
    site.header.halls = m_plan.header.halls;
    if (!m_scope.identity)
        for (Hall &hall : site.header.halls)
            hall.name.clear();
    m_hash.addData(format::encodeEdit({.header = site.header}, {}));
}

void PlanDigest::addConfiguration()
{
    addEntry(format::encodeConfiguration(m_plan.header.configuration));
    for (const Device &device : m_plan.devices())
        if (device.configuration != DeviceConfiguration()) {
            addText(QString::number(std::to_underlying(device.id)));
            addEntry(format::encodeConfiguration(device.configuration));
        }
}

void PlanDigest::addWholePlan()
{
    addRouteSettings();
    addConfiguration();
    if (m_scope.identity)
        for (const QString &name : m_plan.header.phaseNames)
            addText(name);
    for (const Rack &rack : m_plan.racks())
        addRack(rack.id);
    for (const Device &device : m_plan.devices())
        addDevice(device.id);
    for (const Cable &cable : m_plan.cables())
        addCable(cable.id);
    for (const IntendedLink &intent : m_plan.intendedLinks())
        m_hash.addData(QByteArray(format::encodeIntendedLinkRow(intent) + '\n'));
}

QString PlanDigest::toString() const
{
    return m_hash.result().first(16).toHex();
}

QString computeRevisionDigest(const Plan &plan)
{
    PlanDigest digest(plan, {});
    digest.addWholePlan();
    return digest.toString();
}

QString computeGeneratorInputDigest(const Plan &baseline)
{
    PlanDigest digest(baseline, {.commercial = true});
    digest.addWholePlan();
    for (const auto &[option, value] : baseline.header.generatorOptions) {
        digest.addText(option);
        digest.addText(value);
    }
    return digest.toString();
}

} // namespace railyard
