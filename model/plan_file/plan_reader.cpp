#include "model/catalog/catalog.h"
#include "model/catalog/part_reader.h"
#include "model/plan/plan_invariants.h"
#include "model/plan/review.h"
#include "model/plan_file/plan_configuration.h"
#include "model/plan_file/plan_documents.h"
#include "model/plan_file/plan_file.h"
#include "model/plan_file/plan_format.h"
#include "model/plan_file/plan_review.h"

#include <QRegularExpression>

namespace railyard {
namespace {

constexpr int maxCagesPerPlan = 2'000'000;
constexpr int canvasExtent = 100'000'000;
constexpr int maxRackUnits = 1000;
constexpr int maxHallsPerScenario = 1000;
constexpr double maxSiteMetres = 1e6;

/// Returns 0 if the text does not start as a plan does.
int parseFormatVersion(const QByteArray &text)
{
    static const QRegularExpression headerPattern("^\\x{FEFF}?railyard-plan: *[\"']?(\\d{1,9})[\"']?\\s",
                                                  QRegularExpression::MultilineOption);
    return headerPattern.match(QString::fromUtf8(text.left(format::prefixBytes))).captured(1).toInt();
}

/// Whether the end marker is followed by nothing but blank lines, comments and YAML's own end of document.
bool hasEndMarker(const QByteArray &text)
{
    static const QRegularExpression ending(R"(\A(?:\s++|(?<=\s)#[^\n]*+|(?<=\n)\.\.\.)*+\z)");
    const qsizetype index = text.lastIndexOf('\n' + format::endMarker.toByteArray());
    return index >= 0 && ending.match(QString::fromUtf8(text.mid(index + 1 + format::endMarker.size()))).hasMatch();
}

/// Runs before the YAML parser, so that a foreign, newer or truncated file is rejected at once and for the right cause.
/// Returns the format version.
int checkEnvelope(const QByteArray &text)
{
    const int version = parseFormatVersion(text);
    if (version < 1)
        throw ParseError{0,
                         Tr::tr("This is not a Railyard plan: it must start with \"railyard-plan:\" and a version.")};
    if (version > format::version)
        throw ParseError{
            0, Tr::tr("This plan uses format version %1, but this version of Railyard supports only up to %2.")
                   .arg(version)
                   .arg(format::version)};
    if (const qsizetype maxBytes = format::findMaxTextBytes(text); text.size() > maxBytes)
        throw ParseError{0, Tr::tr("The plan exceeds the size limit of %1.").arg(toDisplayString(Bytes{maxBytes}))};
    if (!hasEndMarker(text)) {
        Yaml::rejectMergeConflict(text);
        throw ParseError{
            int(QByteArrayView(text).chopped(1).count('\n')) + 1,
            Tr::tr("The plan is truncated: its last line should be \"%1\".").arg(QString::fromUtf8(format::endMarker))};
    }
    return version;
}

Millimetres readMetres(const Yaml &node, double minValue = 0)
{
    return metres(node.toNumber(minValue, maxSiteMetres));
}

QPoint readPosition(const Yaml &entry)
{
    return {entry.at("x").toInteger(-canvasExtent, canvasExtent), entry.at("y").toInteger(-canvasExtent, canvasExtent)};
}

Hall readHallEntry(const Yaml &entry)
{
    entry.checkAllowedKeys({"name", "distance", "cross-trays"});
    Hall hall{entry.at("name").text(), readMetres(entry.at("distance"))};
    for (const Yaml &tray : entry.listAt("cross-trays"))
        hall.crossTrays.push_back(readMetres(tray, -maxSiteMetres));
    return hall;
}

SavedView readViewEntry(const Yaml &entry)
{
    entry.checkAllowedKeys({"name", "x", "y", "width", "height", "colour-by", "hidden", "collapsed", "last-phase"});
    const QSize size(entry.at("width").toInteger(1, canvasExtent), entry.at("height").toInteger(1, canvasExtent));
    SavedView view{entry.at("name").text(), {readPosition(entry), size}, {entry.at("colour-by").toEnum(colourByNames)}};
    for (const Yaml &network : entry.listAt("hidden"))
        view.options.hiddenNetworks.insert(network.toEnum(networkNames));
    for (const Yaml &group : entry.listAt("collapsed"))
        view.options.collapsedGroups.insert(group.text());
    if (const Yaml *phase = entry.find("last-phase"))
        view.options.lastPhase = BuildPhase(phase->toInteger(0, maxPhase));
    return view;
}

PlanHeader readPlanHeader(const Yaml &document)
{
    PlanHeader header{{document.textOr("title"), readMetres(document.at("tray-height")),
                       readMetres(document.at("slack-per-end")), readMetres(document.at("sketch-route"))}};
    for (const Yaml &entry : document.listAt("waivers")) {
        entry.checkAllowedKeys({"finding", "state", "reason"});
        header.waivers.push_back({entry.at("finding").text(), entry.at("state").text(), entry.at("reason").text()});
    }
    if (const Yaml *configuration = document.find("configuration"))
        header.configuration = format::readFabricConfiguration(*configuration);
    if (const Yaml *documents = document.find("paperwork"))
        header.documents.modify() = format::readDocumentData(*documents);
    format::readHeaderLists(document, header);
    return header;
}

Rack readRackEntry(const Yaml &entry, int hallCount)
{
    entry.checkAllowedKeys({"id", "name", "x", "y", "units", "hall", "max-watts", "for-network", "blocked"});
    Rack rack{RackId(entry.at("id").toInteger(1, maxId)), entry.at("name").text(),
              readMetres(entry.at("x"), -maxSiteMetres), readMetres(entry.at("y"), -maxSiteMetres),
              entry.at("units").toInteger(1, maxRackUnits)};
    if (const Yaml *hall = entry.find("hall"))
        rack.hall = hall->toInteger(1, hallCount) - 1;
    if (const Yaml *limit = entry.find("max-watts"))
        rack.maxWatts = Watts{limit->toNumber(0, 1e8)};
    rack.isForNetwork = entry.boolAt("for-network");
    for (const Yaml &unit : entry.listAt("blocked"))
        rack.blockedUnits.push_back(
            unit.toInteger(rack.blockedUnits.empty() ? 1 : rack.blockedUnits.back() + 1, maxRackUnits));
    return rack;
}

CageSetup readSetupEntry(const Yaml &entry, const format::PartsByKey &parts)
{
    entry.checkAllowedKeys({"cages", "module", "module-phase", "mode", "protocol", "fec", "firmware", "alias"});
    CageSetup setup{.firmware = entry.textOr("firmware"), .alias = entry.textOr("alias")};
    if (const Yaml *module = entry.find("module")) {
        setup.module = asModule(format::findPartByKey(module->text(), parts, *module));
        if (!setup.module)
            module->throwParseError(Tr::tr("The part %1 is not a transceiver.").arg(module->text()));
    }
    if (const Yaml *phase = entry.find("module-phase"))
        setup.modulePhase = BuildPhase(phase->toInteger(0, maxPhase));
    if (const Yaml *mode = entry.find("mode"))
        setup.mode = readMode(*mode);
    if (const Yaml *protocol = entry.find("protocol"))
        setup.protocol = protocol->toEnum(protocolNames);
    if (const Yaml *fec = entry.find("fec"))
        setup.fec = fec->toEnum(fecNames);
    return setup;
}

void readSetupEntries(const Yaml &deviceEntry, const format::PartsByKey &parts, Device &device)
{
    for (const Yaml &entry : deviceEntry.listAt("setups")) {
        const QString &run = entry.at("cages").text();
        const QStringList bounds = run.split('-');
        const int first = bounds.front().toInt();
        const int last = bounds.back().toInt();
        if (bounds.size() > 2 || first <= std::ssize(device.setups) || last < first ||
            last > std::ssize(device.part->cages))
            entry.throwParseError(
                Tr::tr("\"%1\" is not a valid range of the %2 cages of %3, or does not follow the previous range.")
                    .arg(run, QString::number(device.part->cages.size()), device.name));
        device.setups.resize(first - 1);
        device.setups.resize(last, readSetupEntry(entry, parts));
    }
}

Device readDeviceEntry(const Yaml &entry, const format::PartsByKey &parts)
{
    entry.checkAllowedKeys({"id", "name", "part", "x", "y", "tier", "group", "rack", "unit", "setups", "attributes",
                            "phase", "configuration"});
    Device device{.id = DeviceId(entry.at("id").toInteger(1, maxId)),
                  .name = entry.at("name").text(),
                  .part = asDevice(format::findPartByKey(entry.at("part").text(), parts, entry)),
                  .group = entry.textOr("group"),
                  .position = readPosition(entry)};
    if (const Yaml *phase = entry.find("phase"))
        device.phase = BuildPhase(phase->toInteger(0, maxPhase));
    if (!device.part)
        entry.throwParseError(Tr::tr("The part %1 is not a device.").arg(entry.at("part").text()));
    if (const Yaml *tier = entry.find("tier"))
        device.intendedTier = tier->toEnum(tierNames);
    if (entry.find("rack") || entry.find("unit"))
        device.rackPosition = {RackId(entry.at("rack").toInteger(1, maxId)),
                               entry.at("unit").toInteger(1, maxRackUnits)};
    if (const Yaml *configuration = entry.find("configuration"))
        device.configuration = format::readDeviceConfiguration(*configuration);
    readSetupEntries(entry, parts, device);
    for (const Yaml &attribute : entry.listAt("attributes")) {
        attribute.checkAllowedKeys({"name", "value"});
        if (!device.attributes.emplace(attribute.at("name").text(), attribute.at("value").text()).second)
            attribute.throwParseError(Tr::tr("The attribute \"%1\" appears twice.").arg(attribute.at("name").text()));
    }
    return device;
}

/// One line can define thousands of cages, so the size of the file does not bound their number.
void countCages(const Yaml &sourceNode, const DevicePart &part, int &cageCount)
{
    cageCount += part.slotCount();
    if (cageCount > maxCagesPerPlan)
        sourceNode.throwParseError(
            Tr::tr("The plan exceeds the limit of %1 cages.").arg(toDisplayString(maxCagesPerPlan)));
}

format::PartsByKey readPartDefinitions(const Yaml &document)
{
    format::PartsByKey parts;
    QHash<QString, int> countById;
    int cageCount = 0;
    for (const Yaml &definition : document.listAt("parts")) {
        const PartPtr part = readPart(definition);
        if (const DevicePartPtr device = asDevice(part))
            countCages(definition, *device, cageCount);
        parts.insert(format::makePartKey(part->id, countById[part->id]++), part);
    }
    return parts;
}

template <typename Id, typename Row>
void addValidatedRow(Plan &plan, const Yaml &sourceNode, Row row, const Table<Id, Row> &table, std::uint32_t nextId)
{
    const auto number = std::to_underlying(row.id);
    if (table.find(row.id))
        sourceNode.throwParseError(Tr::tr("The id %1 appears twice in this table.").arg(number));
    if (number >= nextId)
        sourceNode.throwParseError(Tr::tr("The id %1 must be less than the value in \"next-ids\".").arg(number));
    if constexpr (!std::is_same_v<Row, Rack>)
        if (const Result<void> valid = validate(plan, row); !valid)
            sourceNode.throwParseError(valid.error());
    plan.put(std::move(row));
}

Plan readPlanDocument(const Yaml &document)
{
    document.checkAllowedKeys(
        {"railyard-plan", "title",    "tray-height", "slack-per-end", "sketch-route", "next-ids", "parts", "racks",
         "devices",       "cables",   "intents",     "waivers",       "phases",       "halls",    "notes", "views",
         "request",       "workload", "review",      "configuration", "paperwork",    "end"});
    Plan plan;
    plan.header = readPlanHeader(document);
    plan.header.nextIds = format::readIds(document.at("next-ids"));
    const format::PartsByKey parts = readPartDefinitions(document);
    format::readTables(document, parts, plan);
    if (const Yaml *review = document.find("review"))
        plan.header.review.modify() = format::readReview(*review, parts, plan.header.nextIds);
    return plan;
}

} // namespace

NextIds format::readIds(const Yaml &ids)
{
    ids.checkAllowedKeys({"device", "cable", "rack", "intent"});
    const auto readNextId = [&](const char *key) { return std::uint32_t(ids.at(key).toInteger(1, maxId + 1)); };
    return {readNextId("device"), readNextId("cable"), readNextId("rack"), readNextId("intent")};
}

Edit format::readEdit(const Yaml &map, const PartsByKey &parts)
{
    map.checkAllowedKeys({"tray-height", "slack-per-end", "sketch-route", "racks", "devices", "cables", "intents",
                          "waivers", "phases", "halls", "notes", "request", "workload", "configuration"});
    Edit edit;
    if (map.find("tray-height"))
        edit.header = readPlanHeader(map);
    const auto addRow = []<typename Row>(auto &rows, Row row) {
        const auto id = row.id;
        rows.emplace_back(id, std::make_shared<Row>(std::move(row)));
    };
    for (const Yaml &entry : map.listAt("racks"))
        addRow(edit.racks, readRackEntry(entry, maxHallsPerScenario));
    for (const Yaml &entry : map.listAt("devices"))
        addRow(edit.devices, readDeviceEntry(entry, parts));
    for (const Yaml &row : map.listAt("cables"))
        addRow(edit.cables, readCableRow(row, parts));
    for (const Yaml &row : map.listAt("intents"))
        addRow(edit.intendedLinks, readIntendedLinkRow(row));
    return edit;
}

Options format::readOptions(const std::vector<Yaml> &entries)
{
    Options options;
    for (const Yaml &entry : entries) {
        entry.checkAllowedKeys({"option", "value"});
        options[entry.at("option").text()] = entry.at("value").text();
    }
    return options;
}

void format::readHeaderLists(const Yaml &map, PlanHeader &header)
{
    for (const Yaml &entry : map.listAt("phases")) {
        entry.checkAllowedKeys({"name"});
        header.phaseNames << entry.at("name").text();
    }
    header.generatorOptions = readOptions(map.listAt("request"));
    header.workloadOptions = readOptions(map.listAt("workload"));
    if (!map.listAt("halls").empty())
        header.halls.clear();
    for (const Yaml &entry : map.listAt("halls"))
        header.halls.push_back(readHallEntry(entry));
    for (const Yaml &entry : map.listAt("notes")) {
        entry.checkAllowedKeys({"text", "x", "y"});
        header.notes.push_back({entry.at("text").text(), readPosition(entry)});
    }
    for (const Yaml &entry : map.listAt("views"))
        header.views.push_back(readViewEntry(entry));
}

void format::readTables(const Yaml &map, const PartsByKey &parts, Plan &plan)
{
    const NextIds next = plan.header.nextIds;
    for (const Yaml &entry : map.listAt("racks"))
        addValidatedRow(plan, entry, readRackEntry(entry, int(plan.header.halls.size())), plan.racks(), next.rack);
    int cageCount = 0;
    for (const Yaml &entry : map.listAt("devices")) {
        Device device = readDeviceEntry(entry, parts);
        countCages(entry, *device.part, cageCount);
        addValidatedRow(plan, entry, std::move(device), plan.devices(), next.device);
    }
    for (const Yaml &row : map.listAt("cables"))
        addValidatedRow(plan, row, readCableRow(row, parts), plan.cables(), next.cable);
    for (const Yaml &row : map.listAt("intents"))
        addValidatedRow(plan, row, readIntendedLinkRow(row), plan.intendedLinks(), next.intendedLink);
}

qsizetype format::findMaxTextBytes(const QByteArray &prefix)
{
    constexpr qsizetype maxFormat1TextBytes = qsizetype(64) << 20;
    return parseFormatVersion(prefix) > 1 ? maxTextBytes : maxFormat1TextBytes;
}

Result<VersionedPlan> decodeVersionedPlan(const QByteArray &text, const QString &fileName)
{
    return catchParseError(fileName, [&] {
        const int version = checkEnvelope(text);
        return VersionedPlan{readPlanDocument(Yaml::parse(text, format::maxNodes)), version};
    });
}

Result<Plan> decodePlan(const QByteArray &text, const QString &fileName)
{
    return decodeVersionedPlan(text, fileName).transform([](VersionedPlan decoded) { return std::move(decoded.plan); });
}

} // namespace railyard
