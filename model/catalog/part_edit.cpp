#include "model/catalog/part_edit.h"

#include <QRegularExpression>

namespace railyard {
namespace {

QByteArray serializeDefinition(Yaml definition)
{
    if (const Yaml *adapter = definition.find("adapter"))
        definition.set("adapter", adapter->at("id"));
    return definition.write(2) + '\n';
}

void setListUnlessEmpty(Yaml &definition, const QString &key, const QStringList &texts)
{
    Yaml list = Yaml::makeList();
    for (const QString &text : texts)
        list.append(text);
    if (texts.isEmpty())
        definition.remove(key);
    else
        definition.set(key, list);
}

} // namespace

QByteArray formatEditableDefinition(const Part &part)
{
    return serializeDefinition(part.definition);
}

Result<PartPtr> readEditedPart(const QByteArray &text, const Catalog &library, const QString &fileName)
{
    Catalog extended = library;
    const auto parsePartId = [&] {
        const Yaml definition = Yaml::parse(text);
        if (const Yaml *variants = definition.find("each"))
            variants->throwParseError(
                Tr::tr("The editor handles one part at a time. To use \"each\", write a separate library file."));
        return definition.at("id").text();
    };
    return catchParseError(fileName, parsePartId).and_then([&](const QString &id) {
        return extended.addText(text, fileName).transform([&] { return extended.find(id); });
    });
}

QByteArray duplicateDefinition(const Part &part, const Catalog &library)
{
    QString id = part.id + "-copy";
    for (int number = 2; library.find(id); ++number)
        id = part.id + "-copy" + QString::number(number);
    Yaml definition = part.definition;
    definition.set("id", id);
    definition.set("name", Tr::tr("%1 (copy)").arg(part.name));
    definition.set("source", Tr::tr("Copied from %1: %2").arg(part.id, part.source));
    // The copy must not be ordered under the original's part numbers.
    definition.remove("order-numbers");
    if (part.kind == PartKind::Cable) {
        QStringList lengths;
        for (const StockLength &stocked : static_cast<const CablePart &>(part).stock)
            lengths << toCanonicalString(toMetres(stocked.length));
        setListUnlessEmpty(definition, "lengths", lengths);
        definition.remove("number");
    }
    return serializeDefinition(definition);
}

QByteArray formatDefinitionWithPrice(const Part &part, Dollars price, Dollars perMetre)
{
    Yaml definition = part.definition;
    definition.set("price", toCanonicalString(price.value));
    if (part.kind == PartKind::Cable && perMetre > Dollars())
        definition.set("price-per-metre", toCanonicalString(perMetre.value));
    else
        definition.remove("price-per-metre");
    QStringList estimated = part.estimatedKeys;
    estimated.removeIf([](const QString &key) { return key.startsWith("price"); });
    setListUnlessEmpty(definition, "estimated", estimated);
    return serializeDefinition(definition);
}

QString formatQualifiedList(const Part &part)
{
    const Yaml *list = part.definition.find("qualified");
    return list ? list->toStringList().join('\n') : QString();
}

QByteArray formatDefinitionWithQualifiedList(const Part &part, const QString &list)
{
    static const QRegularExpression separators(R"([,;"])");
    QStringList entries;
    for (QString line : list.split('\n'))
        entries << line.replace(separators, " ").simplified();
    entries.removeAll(QString());
    Yaml definition = part.definition;
    setListUnlessEmpty(definition, "qualified", entries);
    return serializeDefinition(definition);
}

} // namespace railyard
