#include "model/plan_file/plan_documents.h"

#include "model/plan/prices.h"

namespace railyard::format {
namespace {

Yaml makeMapEntry(std::initializer_list<std::pair<QString, Yaml>> values)
{
    Yaml entry = Yaml::makeMap();
    for (const auto &[key, value] : values)
        if (value != Yaml::makeList())
            entry.set(key, value);
    return entry;
}

template <typename Items, typename Encoder>
Yaml makeYamlList(const Items &items, const Encoder &encode)
{
    Yaml list = Yaml::makeList();
    for (const auto &item : items)
        list.append(encode(item));
    return list;
}

Yaml encodePricing(const Pricing &pricing)
{
    Yaml entry = makeMapEntry({{"currency", pricing.currency}});
    if (pricing.exchangeRate)
        entry.set("per-dollar", toCanonicalString(*pricing.exchangeRate));
    entry.set("spares", makeYamlList(pricing.sparePercent, [](const auto &spare) {
                  return makeMapEntry(
                      {{"kind", partKindNames(spare.first)}, {"percent", toCanonicalString(spare.second)}});
              }));
    entry.set("quote", makeYamlList(pricing.quote, [](const auto &line) {
                  return makeMapEntry({{"part", line.first}, {"price", toCanonicalString(line.second.value)}});
              }));
    return entry;
}

Pricing readPricing(const Yaml &entry)
{
    entry.checkAllowedKeys({"currency", "per-dollar", "spares", "quote"});
    Pricing pricing{entry.at("currency").text()};
    if (const Result<void> currencyCheck = checkCurrency(pricing.currency); !currencyCheck)
        entry.at("currency").throwParseError(currencyCheck.error());
    if (const Yaml *rate = entry.find("per-dollar"))
        pricing.exchangeRate = rate->toNumber(minExchangeRate, maxExchangeRate);
    for (const Yaml &spare : entry.listAt("spares")) {
        spare.checkAllowedKeys({"kind", "percent"});
        pricing.sparePercent[spare.at("kind").toEnum(partKindNames)] = spare.at("percent").toNumber(0, 100);
    }
    for (const Yaml &line : entry.listAt("quote")) {
        line.checkAllowedKeys({"part", "price"});
        pricing.quote[line.at("part").text().toUpper()] = {line.at("price").toNumber(0, maxPrice.value)};
    }
    return pricing;
}

Yaml encodeExportOptions(const ExportOptions &exportOptions)
{
    const auto formatId = [](auto id) { return QString::number(std::to_underlying(id)); };
    return makeMapEntry({{"paper", paperNames(exportOptions.paper)},
                         {"a3-drawings", exportOptions.drawsOnA3 ? "true" : "false"},
                         {"label-stock", labelStockNames(exportOptions.labelStock)},
                         {"label-template", exportOptions.labelTemplate},
                         {"racks", makeYamlList(exportOptions.scope.racks, formatId)},
                         {"networks", makeYamlList(exportOptions.scope.networks, networkNames)},
                         {"phases", makeYamlList(exportOptions.scope.phases, formatId)},
                         {"omitted-sections", makeYamlList(exportOptions.omittedSections, planSectionNames)},
                         {"omitted-columns", makeYamlList(exportOptions.omittedColumns, std::identity())}});
}

ExportOptions readExportOptions(const Yaml &entry)
{
    entry.checkAllowedKeys({"paper", "a3-drawings", "label-stock", "label-template", "racks", "networks", "phases",
                            "omitted-sections", "omitted-columns"});
    ExportOptions exportOptions{.paper = entry.at("paper").toEnum(paperNames),
                                .drawsOnA3 = entry.boolAt("a3-drawings"),
                                .labelStock = entry.at("label-stock").toEnum(labelStockNames),
                                .labelTemplate = entry.at("label-template").text()};
    for (const Yaml &rack : entry.listAt("racks"))
        exportOptions.scope.racks.insert(RackId(rack.toInteger(1, maxId)));
    for (const Yaml &network : entry.listAt("networks"))
        exportOptions.scope.networks.insert(network.toEnum(networkNames));
    for (const Yaml &phase : entry.listAt("phases"))
        exportOptions.scope.phases.insert(BuildPhase(phase.toInteger(0, maxPhase)));
    for (const Yaml &section : entry.listAt("omitted-sections"))
        exportOptions.omittedSections.insert(section.toEnum(planSectionNames));
    for (const Yaml &column : entry.listAt("omitted-columns"))
        exportOptions.omittedColumns.insert(column.text());
    return exportOptions;
}

Yaml encodeRevision(const Revision &revision)
{
    return makeMapEntry({{"name", revision.name},
                         {"date", revision.date.toString(Qt::ISODate)},
                         {"note", revision.note},
                         {"state", revision.stateDigest},
                         {"plan", QString::fromLatin1(revision.packedPlan.toBase64())}});
}

Revision readRevision(const Yaml &entry)
{
    entry.checkAllowedKeys({"name", "date", "note", "state", "plan"});
    Revision revision{entry.at("name").text(), QDate::fromString(entry.at("date").text(), Qt::ISODate),
                      entry.textOr("note"), entry.at("state").text(),
                      QByteArray::fromBase64(entry.at("plan").text().toLatin1())};
    if (!revision.date.isValid())
        entry.throwParseError(Tr::tr("\"%1\" is not a date such as 2026-12-31.").arg(entry.at("date").text()));
    return revision;
}

} // namespace

QByteArray encodeDocumentData(const DocumentData &documents)
{
    Yaml entry = Yaml::makeMap();
    if (documents.pricing != Pricing())
        entry.set("pricing", encodePricing(documents.pricing));
    if (documents.exportOptions != ExportOptions())
        entry.set("export", encodeExportOptions(documents.exportOptions));
    if (const AddressPools &pools = documents.pools; pools != AddressPools())
        entry.set("pools", makeMapEntry({{"links", pools.links},
                                         {"loopbacks", pools.loopbacks},
                                         {"first-as", QString::number(pools.firstAs)}}));
    if (const PassThresholds &thresholds = documents.passThresholds; thresholds != PassThresholds())
        entry.set("pass-marks", makeMapEntry({{"collective", toCanonicalString(thresholds.collectivePercent)},
                                              {"link", toCanonicalString(thresholds.linkPercent)}}));
    if (!documents.revisions.empty())
        entry.set("revisions", makeYamlList(documents.revisions, encodeRevision));
    return entry.keys().isEmpty() ? QByteArray() : makeMapEntry({{"paperwork", entry}}).write(4) + '\n';
}

DocumentData readDocumentData(const Yaml &entry)
{
    entry.checkAllowedKeys({"pricing", "export", "pools", "pass-marks", "revisions"});
    DocumentData documents;
    if (const Yaml *pricing = entry.find("pricing"))
        documents.pricing = readPricing(*pricing);
    if (const Yaml *exportOptions = entry.find("export"))
        documents.exportOptions = readExportOptions(*exportOptions);
    if (const Yaml *pools = entry.find("pools")) {
        pools->checkAllowedKeys({"links", "loopbacks", "first-as"});
        documents.pools = {pools->at("links").text(), pools->at("loopbacks").text(),
                           std::uint32_t(pools->at("first-as").toNumber(1, std::numeric_limits<std::uint32_t>::max()))};
    }
    if (const Yaml *thresholds = entry.find("pass-marks")) {
        thresholds->checkAllowedKeys({"collective", "link"});
        documents.passThresholds = {thresholds->at("collective").toNumber(1, 200),
                                    thresholds->at("link").toNumber(1, 200)};
    }
    for (const Yaml &revision : entry.listAt("revisions"))
        documents.revisions.push_back(readRevision(revision));
    return documents;
}

} // namespace railyard::format
