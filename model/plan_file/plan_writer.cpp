#include "model/plan/plan_parts.h"
#include "model/plan/review.h"
#include "model/plan_file/plan_configuration.h"
#include "model/plan_file/plan_documents.h"
#include "model/plan_file/plan_file.h"
#include "model/plan_file/plan_format.h"
#include "model/plan_file/plan_review.h"

namespace railyard {
namespace {

using format::KeysByPart;

template <typename Integer>
Yaml encodeInteger(Integer value)
{
    return QString::number(qint64(value));
}

Yaml encodeMetres(Millimetres length)
{
    return toCanonicalString(toMetres(length));
}

Yaml makeYamlMap(std::initializer_list<std::pair<QString, Yaml>> entries)
{
    Yaml map = Yaml::makeMap();
    for (const auto &[key, value] : entries)
        map.set(key, value);
    return map;
}

void setUnlessEmpty(Yaml &map, const QString &key, const QString &text)
{
    if (!text.isEmpty())
        map.set(key, text);
}

/// Returns each distinct part definition once, sorted by id, and fills `keys`.
Yaml encodePartDefinitions(const Plan &plan, KeysByPart &keys)
{
    std::map<QString, std::vector<const Yaml *>> distinctById;
    std::vector<PartPtr> parts = listUsedParts(plan);
    std::ranges::copy(format::listScenarioParts(*plan.header.review), std::back_inserter(parts));
    for (const PartPtr &part : parts) {
        std::vector<const Yaml *> &distinct = distinctById[part->id];
        const auto match =
            std::ranges::find_if(distinct, [&](const Yaml *candidate) { return *candidate == part->definition; });
        keys.insert(part.get(), format::makePartKey(part->id, int(match - distinct.begin())));
        if (match == distinct.end())
            distinct.push_back(&part->definition);
    }
    Yaml definitions = Yaml::makeList();
    for (const auto &[id, distinct] : distinctById)
        for (const Yaml *definition : distinct)
            definitions.append(*definition);
    return definitions;
}

/// Returns one entry for each run of cages with equal setups.
Yaml encodeSetups(const Device &device, const KeysByPart &keys)
{
    const auto areSetupsEqual = [&](const CageSetup &a, CageSetup b) {
        if (keys[a.module.get()] == keys[b.module.get()])
            b.module = a.module;
        return a == b;
    };
    Yaml entries = Yaml::makeList();
    const int count = int(device.setups.size());
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && areSetupsEqual(device.setups[first], device.setups[end]))
            ++end;
        if (device.setups[first] != CageSetup())
            entries.append(format::encodeSetup(device.setups[first], first + 1, end, keys));
    }
    return entries;
}

template <typename Items, typename Encoder>
void setList(Yaml &map, const QString &key, const Items &items, const Encoder &encode)
{
    Yaml list = Yaml::makeList();
    for (const auto &item : items)
        list.append(encode(item));
    if (!list.list().empty())
        map.set(key, std::move(list));
}

QByteArray encodeHallRow(const Hall &hall)
{
    Yaml entry = makeYamlMap({{"name", hall.name}, {"distance", encodeMetres(hall.distance)}});
    setList(entry, "cross-trays", hall.crossTrays, encodeMetres);
    return entry.write(0);
}

QByteArray encodeNoteRow(const CanvasNote &note)
{
    return makeYamlMap(
               {{"text", note.text}, {"x", encodeInteger(note.position.x())}, {"y", encodeInteger(note.position.y())}})
        .write(0);
}

QByteArray encodeViewRow(const SavedView &view)
{
    Yaml entry = makeYamlMap({{"name", view.name},
                              {"x", encodeInteger(view.area.x())},
                              {"y", encodeInteger(view.area.y())},
                              {"width", encodeInteger(view.area.width())},
                              {"height", encodeInteger(view.area.height())},
                              {"colour-by", colourByNames(view.options.colourBy)}});
    setList(entry, "hidden", view.options.hiddenNetworks, networkNames);
    setList(entry, "collapsed", view.options.collapsedGroups, std::identity());
    if (view.options.lastPhase)
        entry.set("last-phase", encodeInteger(*view.options.lastPhase));
    return entry.write(0);
}

Yaml encodeWaiver(const Waiver &waiver)
{
    return makeYamlMap({{"finding", waiver.findingKey}, {"state", waiver.partsDigest}, {"reason", waiver.reason}});
}

QByteArray encodePlanSettings(const PlanSettings &settings)
{
    return makeYamlMap({{"tray-height", encodeMetres(settings.trayHeight)},
                        {"slack-per-end", encodeMetres(settings.slackPerEnd)},
                        {"sketch-route", encodeMetres(settings.defaultRoute)}})
               .write(1) +
           '\n';
}

QByteArray encodeConfigurationSection(const FabricConfiguration &configuration)
{
    return configuration == FabricConfiguration()
               ? QByteArray()
               : makeYamlMap({{"configuration", format::encodeConfiguration(configuration)}}).write(3) + '\n';
}

/// One line for each row, and nothing for a table without rows.
template <typename Rows, typename Encoder>
QByteArray encodeTable(const char *key, const Rows &rows, const Encoder &encode)
{
    QByteArray text;
    for (const auto &row : rows)
        text += "  - " + encode(row) + '\n';
    return text.isEmpty() ? text : key + (":\n" + text);
}

} // namespace

Yaml format::encodeSetup(const CageSetup &setup, int first, int last, const KeysByPart &keys)
{
    Yaml entry = makeYamlMap({{"cages", first == last ? encodeInteger(first) : QString("%1-%2").arg(first).arg(last)}});
    if (setup.module)
        entry.set("module", keys[setup.module.get()]);
    if (setup.mode)
        entry.set("mode", setup.mode->toString());
    if (setup.protocol)
        entry.set("protocol", protocolNames(*setup.protocol));
    if (setup.fec != CageSetup().fec)
        entry.set("fec", fecNames(setup.fec));
    if (setup.modulePhase)
        entry.set("module-phase", encodeInteger(*setup.modulePhase));
    setUnlessEmpty(entry, "firmware", setup.firmware);
    setUnlessEmpty(entry, "alias", setup.alias);
    return entry;
}

Yaml format::encodeDevice(const Device &device, const KeysByPart &keys)
{
    Yaml entry = makeYamlMap({{"id", encodeInteger(device.id)},
                              {"name", device.name},
                              {"part", keys[device.part.get()]},
                              {"x", encodeInteger(device.position.x())},
                              {"y", encodeInteger(device.position.y())}});
    if (device.intendedTier != Tier::Leaf)
        entry.set("tier", tierNames(device.intendedTier));
    setUnlessEmpty(entry, "group", device.group);
    if (device.phase != BuildPhase::First)
        entry.set("phase", encodeInteger(device.phase));
    if (device.rackPosition) {
        entry.set("rack", encodeInteger(device.rackPosition->rack));
        entry.set("unit", encodeInteger(device.rackPosition->unit));
    }
    if (Yaml setups = encodeSetups(device, keys); !setups.list().empty())
        entry.set("setups", std::move(setups));
    if (device.configuration != DeviceConfiguration())
        entry.set("configuration", format::encodeConfiguration(device.configuration));
    if (!device.attributes.empty()) {
        Yaml attributes = Yaml::makeList(); // Not a map: YAML limits the length of a key.
        for (const auto &[name, value] : device.attributes)
            attributes.append(makeYamlMap({{"name", name}, {"value", value}}));
        entry.set("attributes", std::move(attributes));
    }
    return entry;
}

Yaml format::encodeRack(const Rack &rack)
{
    Yaml entry = makeYamlMap({{"id", encodeInteger(rack.id)},
                              {"name", rack.name},
                              {"x", encodeMetres(rack.x)},
                              {"y", encodeMetres(rack.y)},
                              {"units", encodeInteger(rack.unitCount)}});
    if (rack.hall > 0)
        entry.set("hall", encodeInteger(rack.hall + 1));
    if (rack.maxWatts)
        entry.set("max-watts", toCanonicalString(rack.maxWatts->value));
    if (rack.isForNetwork)
        entry.set("for-network", "true");
    setList(entry, "blocked", rack.blockedUnits, encodeInteger<int>);
    return entry;
}

QByteArray format::encodeTables(const Plan &plan, const KeysByPart &keys)
{
    QByteArray text = format::encodeOptions("request", plan.header.generatorOptions);
    text += format::encodeOptions("workload", plan.header.workloadOptions);
    text += encodeTable("phases", plan.header.phaseNames,
                        [](const QString &name) { return makeYamlMap({{"name", name}}).write(0); });
    if (plan.header.halls != PlanHeader().halls)
        text += encodeTable("halls", plan.header.halls, encodeHallRow);
    text += encodeTable("racks", plan.racks(), [](const Rack &rack) { return encodeRack(rack).write(0); });
    text += encodeTable("devices", plan.devices(),
                        [&](const Device &device) { return encodeDevice(device, keys).write(0); });
    text += encodeTable("cables", plan.cables(), [&](const Cable &cable) {
        return format::encodeCableRow(cable, keys.value(cable.part.get()));
    });
    text += encodeTable("intents", plan.intendedLinks(), format::encodeIntendedLinkRow);
    text +=
        encodeTable("waivers", plan.header.waivers, [](const Waiver &waiver) { return encodeWaiver(waiver).write(0); });
    text += encodeTable("notes", plan.header.notes, encodeNoteRow);
    return text;
}

Yaml format::encodeIds(NextIds ids)
{
    return makeYamlMap({{"device", encodeInteger(ids.device)},
                        {"cable", encodeInteger(ids.cable)},
                        {"rack", encodeInteger(ids.rack)},
                        {"intent", encodeInteger(ids.intendedLink)}});
}

QByteArray format::encodeOptions(const char *key, const Options &options)
{
    return encodeTable(key, options, [](const auto &option) {
        return makeYamlMap({{"option", option.first}, {"value", option.second}}).write(0);
    });
}

QByteArray format::encodeEdit(const Edit &edit, const KeysByPart &keys)
{
    Plan rows;
    rows.applyEdit(edit);
    return (edit.header ? encodePlanSettings(rows.header.settings) : QByteArray()) +
           encodeConfigurationSection(rows.header.configuration) + encodeTables(rows, keys);
}

QByteArray encodePlan(const Plan &plan)
{
    const PlanHeader &header = plan.header;
    KeysByPart keys;
    QByteArray text =
        makeYamlMap({{"railyard-plan", encodeInteger(format::version)}, {"title", header.settings.title}}).write(1) +
        '\n';
    text += encodePlanSettings(header.settings);
    text += makeYamlMap({{"next-ids", format::encodeIds(header.nextIds)}}).write(1) + '\n';
    text += encodeConfigurationSection(header.configuration);
    text += makeYamlMap({{"parts", encodePartDefinitions(plan, keys)}}).write(3) + '\n';
    text += format::encodeTables(plan, keys);
    text += encodeTable("views", header.views, encodeViewRow);
    text += format::encodeReview(*header.review, keys);
    text += format::encodeDocumentData(*header.documents);
    return text.append(format::endMarker).append('\n');
}

} // namespace railyard
