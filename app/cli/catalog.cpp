#include "app/cli/commands.h"
#include "model/catalog/part_summary.h"

#include <QJsonArray>

namespace railyard::cli {
namespace {

QJsonObject partToJson(const PartPtr &part)
{
    QJsonObject json{{"id", part->id},
                     {"kind", partKindNames(part->kind)},
                     {"name", part->name},
                     {"vendor", part->vendor},
                     {"price", part->hasPrice() ? part->price.value : QJsonValue()},
                     {"estimated", QJsonArray::fromStringList(part->estimatedKeys)},
                     {"source", part->source},
                     {"summary", describePart(*part)}};
    if (const CablePartPtr family = asCable(part)) {
        QJsonArray lengths;
        for (const StockLength &stocked : family->stock)
            lengths << QJsonObject{{"metres", toMetres(stocked.length)},
                                   {"number", family->formatPartNumber(stocked.length)}};
        json["lengths"] = lengths;
        json["price_per_metre"] = family->pricePerMetre.value;
    }
    return json;
}

CommandResult runCatalog(const Arguments &arguments)
{
    const QString query = arguments.operands().join(' ');
    const Catalog catalog = arguments.loadCatalog();
    const std::vector<PartPtr> found = catalog.search(query);
    QJsonArray parts;
    QList<QStringList> rows{{Tr::tr("Id"), Tr::tr("Kind"), Tr::tr("Name"), Tr::tr("Price")}};
    for (const PartPtr &part : found) {
        parts << partToJson(part);
        rows << QStringList{part->id, toDisplayString(part->kind), part->name, formatPrice(*part)};
    }
    QString text = found.empty() ? Tr::tr("No part matches \"%1\".\n").arg(query) : formatTable(rows);
    if (const PartPtr selected = found.size() == 1 ? found.front() : catalog.find(query))
        text += '\n' + describePart(*selected) + '\n';
    return {{{"parts", parts}}, text};
}

} // namespace

Command makeCatalogCommand()
{
    return {.name = "catalog",
            .summary = Tr::tr(
                "List all parts, or those that match every search term. Given an id, show that part's specifications."),
            .operandSyntax = "[WORD...]",
            .maxOperands = std::numeric_limits<int>::max(),
            .run = runCatalog};
}

} // namespace railyard::cli
