#include "model/catalog/part_reader.h"

#include "model/catalog/part_fields.h"

namespace railyard {

PartPtr readPart(const Yaml &definition)
{
    switch (definition.at("kind").toEnum(partKindNames)) {
    case PartKind::Module:
        return std::make_shared<const ModulePart>(fields::readModule(definition));
    case PartKind::Cable:
        return std::make_shared<const CablePart>(fields::readCable(definition));
    default:
        return std::make_shared<const DevicePart>(fields::readDevice(definition));
    }
}

Mode readMode(const Yaml &text)
{
    const std::optional<Mode> mode = Mode::parse(text.text());
    if (!mode)
        text.throwParseError(
            Tr::tr("\"%1\" is not a mode such as 2x400/4 (ports x Gb/s / lanes per port).").arg(text.text()));
    return *mode;
}

DevicePartPtr fitServerWithAdapter(const DevicePart &server, const DevicePart &adapter)
{
    Yaml definition = server.definition;
    definition.set("id", QString(server.id.section('+', 0, 0) + '+' + adapter.id));
    definition.set("adapter", adapter.definition);
    return std::make_shared<const DevicePart>(fields::readDevice(definition));
}

DevicePartPtr makePlaceholderDevice(PartKind kind, int portCount, Protocol protocol)
{
    // The single mode only gives each cage one port: an unchecked cable carries its own speed.
    const QString text = QString("{id: unknown-%1-%2-%3, kind: %2, source: import, protocols: [%1], "
                                 "cages: [{count: %3, shell: unknown, lanes: 1, modes: [1x1/1]}]}")
                             .arg(protocolNames(protocol), partKindNames(kind), QString::number(portCount));
    Yaml definition = Yaml::parse(text.toUtf8());
    definition.set("name", kind == PartKind::Switch ? Tr::tr("%1-port switch").arg(portCount) : Tr::tr("Host"));
    if (kind == PartKind::Server)
        definition.set("gpus", "0");
    return std::make_shared<const DevicePart>(fields::readDevice(definition));
}

} // namespace railyard
