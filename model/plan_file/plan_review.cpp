#include "model/plan_file/plan_review.h"

#include "model/plan/assumptions.h"
#include "model/plan/plan_parts.h"
#include "model/plan/review.h"

namespace railyard::format {
namespace {

constexpr int maxScenarioId = 60'000;

QByteArray indentLines(const QByteArray &lines, int spaces)
{
    const QByteArray margin(spaces, ' ');
    return lines.isEmpty() ? lines : margin + lines.chopped(1).replace('\n', '\n' + margin) + '\n';
}

QByteArray encodeSection(const char *key, const QByteArray &lines)
{
    return lines.isEmpty() ? lines : key + (":\n" + indentLines(lines, 2));
}

QByteArray encodeLine(const QString &key, const Yaml &value)
{
    Yaml map = Yaml::makeMap();
    map.set(key, value);
    return map.write(1) + '\n';
}

QByteArray encodeScenario(const Scenario &scenario, const KeysByPart &keys)
{
    QByteArray text = encodeLine("name", scenario.name) + encodeOptions("redesign", scenario.redesign);
    if (!scenario.redesign.empty()) {
        std::set<QString> sorted;
        for (const PartPtr &part : scenario.parts)
            sorted.insert(keys[part.get()]);
        Yaml parts = Yaml::makeList();
        for (const QString &key : sorted)
            parts.append(key);
        text += encodeLine("parts", parts) + encodeLine("first-ids", encodeIds(scenario.generatedIds.first)) +
                encodeLine("next-ids", encodeIds(scenario.generatedIds.second));
    }
    if (scenario.generated)
        text += encodeSection("generated", encodeLine("baseline-digest", scenario.generated->baselineDigest) +
                                               encodeTables(scenario.generated->rows, keys));
    text += encodeSection("was", encodeEdit(scenario.before, keys)) +
            encodeSection("now", encodeEdit(scenario.after, keys));
    return "- " + encodeLine("id", QString::number(int(scenario.id))) + indentLines(text, 2);
}

QByteArray encodeSlideRow(const Slide &slide)
{
    Yaml entry = Yaml::makeMap();
    entry.set("shows", slideKindNames(slide.kind));
    entry.set("title", slide.title);
    entry.set("scenario", QString::number(int(slide.scenario)));
    if (slide.comparedScenario)
        entry.set("beside", QString::number(int(*slide.comparedScenario)));
    if (!slide.view.isEmpty())
        entry.set("view", slide.view);
    if (!slide.caption.isEmpty())
        entry.set("caption", slide.caption);
    return "- " + entry.write(0) + '\n';
}

/// Aligns `before` and `after` so that both list every id of either, in order, with null where a side lacks the row.
template <typename Id, typename Row>
void pairRows(const Yaml &sourceNode, Edit::Rows<Id, Row> &before, Edit::Rows<Id, Row> &after, std::uint32_t nextId)
{
    std::map<Id, std::array<std::shared_ptr<const Row>, 2>> sides;
    for (const int side : {0, 1})
        for (const auto &[id, row] : std::exchange(side == 0 ? before : after, {}))
            if (std::exchange(sides[id][side], row) || std::to_underlying(id) >= nextId)
                sourceNode.throwParseError(
                    Tr::tr("The id %1 appears twice, or is not less than the value in \"next-ids\".")
                        .arg(std::to_underlying(id)));
    for (const auto &[id, rows] : sides) {
        before.emplace_back(id, rows[0]);
        after.emplace_back(id, rows[1]);
    }
}

GeneratedFabric readGeneratedFabric(const Yaml &entry, const PartsByKey &parts, NextIds nextIds)
{
    entry.checkAllowedKeys({"baseline-digest", "request", "halls", "racks", "devices", "cables", "intents"});
    GeneratedFabric fabric{.baselineDigest = entry.at("baseline-digest").text()};
    fabric.rows.header.nextIds = nextIds;
    readHeaderLists(entry, fabric.rows.header);
    readTables(entry, parts, fabric.rows);
    return fabric;
}

Scenario readScenario(const Yaml &entry, const PartsByKey &parts, NextIds nextIds, int nextScenario)
{
    entry.checkAllowedKeys({"id", "name", "redesign", "parts", "first-ids", "next-ids", "generated", "was", "now"});
    Scenario scenario{ScenarioId(entry.at("id").toInteger(1, nextScenario - 1)), entry.at("name").text(),
                      readOptions(entry.listAt("redesign"))};
    for (const Yaml &key : entry.listAt("parts"))
        scenario.parts.push_back(findPartByKey(key.text(), parts, key));
    if (!scenario.redesign.empty())
        scenario.generatedIds = {readIds(entry.at("first-ids")), readIds(entry.at("next-ids"))};
    if (const Yaml *generated = entry.find("generated")) {
        if (scenario.redesign.empty())
            generated->throwParseError(Tr::tr("The key \"%1\" is missing.").arg("redesign"));
        scenario.generated = std::make_shared<GeneratedFabric>(readGeneratedFabric(*generated, parts, nextIds));
    }
    for (const auto &[key, edit] : {std::pair{"was", &scenario.before}, {"now", &scenario.after}})
        if (const Yaml *side = entry.find(key))
            *edit = readEdit(*side, parts);
    if (scenario.before.header.has_value() != scenario.after.header.has_value())
        entry.throwParseError(Tr::tr("The settings must appear under both \"was\" and \"now\"."));
    pairRows(entry, scenario.before.devices, scenario.after.devices, nextIds.device);
    pairRows(entry, scenario.before.cables, scenario.after.cables, nextIds.cable);
    pairRows(entry, scenario.before.racks, scenario.after.racks, nextIds.rack);
    pairRows(entry, scenario.before.intendedLinks, scenario.after.intendedLinks, nextIds.intendedLink);
    return scenario;
}

Slide readSlide(const Yaml &entry, const Review &review)
{
    entry.checkAllowedKeys({"shows", "title", "scenario", "beside", "view", "caption"});
    const auto readScenarioId = [&](const Yaml &node) {
        const auto id = ScenarioId(node.toInteger(0, maxScenarioId));
        if (id != ScenarioId::Baseline && !review.find(id))
            node.throwParseError(Tr::tr("There is no scenario with the id %1.").arg(int(id)));
        return id;
    };
    Slide slide{.kind = entry.at("shows").toEnum(slideKindNames),
                .title = entry.at("title").text(),
                .caption = entry.textOr("caption"),
                .scenario = readScenarioId(entry.at("scenario")),
                .view = entry.textOr("view")};
    if (const Yaml *comparedNode = entry.find("beside"))
        slide.comparedScenario = readScenarioId(*comparedNode);
    return slide;
}

} // namespace

QByteArray encodeReview(const Review &review, const KeysByPart &keys)
{
    QByteArray scenarios;
    for (const Scenario &scenario : review.scenarios)
        scenarios += encodeScenario(scenario, keys);
    QByteArray slides;
    for (const Slide &slide : review.slides)
        slides += encodeSlideRow(slide);
    QByteArray text;
    if (!review.baselineName.isEmpty())
        text += encodeLine("baseline", review.baselineName);
    if (review.nextScenarioId > 1)
        text += encodeLine("next-scenario", QString::number(review.nextScenarioId));
    return encodeSection("review", text + encodeOptions("premises", review.assumptions) +
                                       encodeSection("scenarios", scenarios) + encodeSection("slides", slides));
}

std::vector<PartPtr> listScenarioParts(const Review &review)
{
    std::vector<PartPtr> parts;
    for (const Scenario &scenario : review.scenarios) {
        parts.append_range(scenario.parts);
        if (scenario.generated)
            parts.append_range(listUsedParts(scenario.generated->rows));
        for (const Edit *edit : {&scenario.before, &scenario.after}) {
            Plan rows;
            rows.applyEdit({.devices = edit->devices, .cables = edit->cables});
            parts.append_range(listUsedParts(rows));
        }
    }
    return parts;
}

Review readReview(const Yaml &map, const PartsByKey &parts, NextIds nextIds)
{
    map.checkAllowedKeys({"baseline", "next-scenario", "premises", "scenarios", "slides"});
    Review review{.baselineName = map.textOr("baseline"), .assumptions = readOptions(map.listAt("premises"))};
    if (const Yaml *nextScenarioNode = map.find("next-scenario"))
        review.nextScenarioId = nextScenarioNode->toInteger(1, maxScenarioId);
    if (const Result<Assumptions> assumptions = Assumptions::fromOptions(review.assumptions); !assumptions)
        map.at("premises").throwParseError(assumptions.error());
    for (const Yaml &entry : map.listAt("scenarios")) {
        Scenario scenario = readScenario(entry, parts, nextIds, review.nextScenarioId);
        if (review.find(scenario.id) || std::ssize(review.scenarios) == maxScenarios)
            entry.throwParseError(
                Tr::tr("A plan supports at most %1 scenarios, each with a unique id.").arg(maxScenarios));
        review.scenarios.push_back(std::move(scenario));
    }
    for (const Yaml &entry : map.listAt("slides"))
        review.slides.push_back(readSlide(entry, review));
    return review;
}

} // namespace railyard::format
