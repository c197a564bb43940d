#include "model/catalog/catalog.h"

#include "model/catalog/part_reader.h"
#include "model/formats/file_io.h"

#include <QDir>

namespace railyard {
namespace {

constexpr std::size_t maxVariants = 1000;

/// Returns one entry for each combination of the alternatives under "each", with their {placeholders} substituted.
std::vector<Yaml> expandVariants(const Yaml &entry)
{
    std::vector<Yaml> variants{entry};
    const std::vector<Yaml> &choices = entry.listAt("each");
    variants[0].remove("each");
    for (const Yaml &choice : choices) {
        if (variants.size() * choice.list().size() > maxVariants)
            choice.throwParseError(Tr::tr("\"each\" expands to more than %1 parts.").arg(maxVariants));
        std::vector<Yaml> expanded;
        for (const Yaml &variant : variants)
            for (const Yaml &alternative : choice.list()) {
                expanded.push_back(variant);
                for (const QString &key : alternative.keys())
                    expanded.back().substitute('{' + key + '}', alternative.at(key).text());
            }
        variants = std::move(expanded);
    }
    return variants;
}

} // namespace

const Catalog &Catalog::builtIn()
{
    static const Catalog catalog = [] {
        Catalog parts;
        const QStringList errors = parts.addDirectory(":/catalog");
        if (!errors.isEmpty())
            qFatal("%s", qPrintable(errors.join('\n')));
        return parts;
    }();
    return catalog;
}

Result<void> Catalog::addFile(const QString &path)
{
    return readFile(path).and_then([&](const QByteArray &bytes) { return addText(bytes, path); });
}

Result<void> Catalog::addText(const QByteArray &yaml, const QString &fileName)
{
    Result<Catalog> extended = catchParseError(fileName, [&] {
        Catalog copy = *this;
        QStringList seenIds;
        const Yaml document = Yaml::parse(yaml);
        if (document.kind() == Yaml::Kind::Scalar)
            document.throwParseError(Tr::tr("The file contains neither a part nor a list of parts."));
        const std::vector<Yaml> single{document};
        for (const Yaml &entry : document.kind() == Yaml::Kind::Map ? single : document.list())
            for (const Yaml &variant : expandVariants(entry)) {
                const PartPtr part = readPart(copy.resolveDefinition(variant));
                if (seenIds.contains(part->id, Qt::CaseInsensitive))
                    variant.throwParseError(Tr::tr("The id \"%1\" appears twice.").arg(part->id));
                seenIds << part->id;
                copy.add(part);
            }
        copy.updateServerAdapters();
        return copy;
    });
    if (!extended)
        return makeError(extended.error());
    *this = std::move(*extended);
    return {};
}

QStringList Catalog::addDirectory(const QString &path)
{
    QStringList errors;
    for (const QFileInfo &file : QDir(path).entryInfoList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name))
        if (const Result<void> added = addFile(file.filePath()); !added)
            errors << added.error();
    return errors;
}

/// Inlines what `entry` inherits from other parts, so that the definition is self-contained in a plan file.
Yaml Catalog::resolveDefinition(const Yaml &entry) const
{
    const auto findDefinition = [&](const Yaml &id) {
        const PartPtr part = find(id.text());
        if (!part)
            id.throwParseError(Tr::tr("No part \"%1\" is defined before this point.").arg(id.text()));
        return part->definition;
    };
    Yaml definition = entry;
    if (const Yaml *baseId = entry.find("like")) {
        const QString id = entry.at("id").text();
        Yaml base = findDefinition(*baseId);
        if (id.compare(baseId->text(), Qt::CaseInsensitive) != 0)
            base.remove("order-numbers"); // Another part must not be ordered as this one.
        definition.remove("like");
        for (const QString &key : base.keys())
            if (!definition.find(key))
                definition.set(key, base.at(key));
    }
    if (const Yaml *adapter = definition.find("adapter"); adapter && adapter->kind() == Yaml::Kind::Scalar)
        definition.set("adapter", findDefinition(*adapter));
    return definition;
}

/// Updates the copy of the adapter's definition inside each server's, after a library changes the adapter's price or
/// qualified list.
void Catalog::updateServerAdapters()
{
    for (const DevicePartPtr &server : devices(PartKind::Server)) {
        const DevicePartPtr &fitted = server->server.fittedAdapter;
        const PartPtr current = fitted ? find(fitted->id) : nullptr;
        if (!current || current->definition == fitted->definition)
            continue;
        Yaml definition = server->definition;
        definition.set("adapter", current->definition);
        add(readPart(definition));
    }
}

void Catalog::add(const PartPtr &part)
{
    const std::size_t index = m_indexById.value(part->id.toLower(), m_parts.size());
    m_indexById.insert(part->id.toLower(), index);
    m_parts.resize(std::max(m_parts.size(), index + 1));
    m_parts[index] = part;
}

std::vector<PartPtr> Catalog::search(const QString &query) const
{
    std::vector<PartPtr> found = m_parts;
    std::erase_if(found, [&](const PartPtr &part) { return !matchesQuery(*part, query); });
    std::ranges::sort(found, [](const PartPtr &a, const PartPtr &b) {
        return a->kind != b->kind ? a->kind < b->kind : naturalLess(a->id, b->id);
    });
    return found;
}

PartPtr Catalog::find(const QString &id) const
{
    if (const auto found = m_indexById.find(id.toLower()); found != m_indexById.end())
        return m_parts[*found];
    if (id.count('+') != 1)
        return nullptr;
    const DevicePartPtr server = device(id.section('+', 0, 0));
    const DevicePartPtr adapter = device(id.section('+', 1));
    if (!server || !server->server.fittedAdapter || !adapter || adapter->kind != PartKind::Adapter)
        return nullptr;
    return fitServerWithAdapter(*server, *adapter);
}

DevicePartPtr Catalog::device(const QString &id) const
{
    return asDevice(find(id));
}

ModulePartPtr Catalog::module(const QString &id) const
{
    return asModule(find(id));
}

CablePartPtr Catalog::cable(const QString &id) const
{
    return asCable(find(id));
}

Result<OrderItem> Catalog::findItem(const QString &name) const
{
    if (const PartPtr part = find(name)) {
        if (const CablePartPtr family = asCable(part))
            return makeError(Tr::tr("%1 is a cable family. Specify a length, as in %2.")
                                 .arg(name, family->formatPartNumber(family->stock.front().length)));
        return OrderItem{part};
    }
    for (const CablePartPtr &family : cables())
        for (const StockLength &stocked : family->stock)
            if (family->formatPartNumber(stocked.length).compare(name, Qt::CaseInsensitive) == 0)
                return OrderItem{family, stocked.length};
    if (const std::optional<OrderItem> customItem = findMadeToLengthItem(name))
        return *customItem;
    return makeError(Tr::tr("Unknown part \"%1\". Run \"railyard-cli catalog\" to list the parts.").arg(name));
}

std::optional<OrderItem> Catalog::findMadeToLengthItem(const QString &name) const
{
    QStringList tokens = name.toLower().split('/');
    tokens.removeAll("apc"); // APC is the default polish of an MPO cord.
    const bool isReversed = tokens.value(1) == "up";
    if (isReversed)
        tokens[1] = "pu";
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        const double length = tokens[i].toDouble();
        if (!(length >= 0.01 && length <= 2e6))
            continue;
        const CablePartPtr family = cable((tokens.mid(0, i) + tokens.mid(i + 1)).join('/'));
        if (family && family->madeToLength)
            return OrderItem{family, metres(length), isReversed};
    }
    return std::nullopt;
}

bool matchesQuery(const Part &part, const QString &query)
{
    QStringList texts{part.id, part.name, part.vendor, partKindNames(part.kind)};
    if (part.kind == PartKind::Cable) {
        const auto &family = static_cast<const CablePart &>(part);
        for (const StockLength &stocked : family.stock)
            texts << family.formatPartNumber(stocked.length);
    }
    const QString searchText = texts.join(' ');
    return std::ranges::all_of(query.split(' ', Qt::SkipEmptyParts),
                               [&](const QString &token) { return searchText.contains(token, Qt::CaseInsensitive); });
}

DevicePartPtr asDevice(const PartPtr &part)
{
    const bool isDevice = part && part->kind != PartKind::Module && part->kind != PartKind::Cable;
    return isDevice ? std::static_pointer_cast<const DevicePart>(part) : nullptr;
}

ModulePartPtr asModule(const PartPtr &part)
{
    return part && part->kind == PartKind::Module ? std::static_pointer_cast<const ModulePart>(part) : nullptr;
}

CablePartPtr asCable(const PartPtr &part)
{
    return part && part->kind == PartKind::Cable ? std::static_pointer_cast<const CablePart>(part) : nullptr;
}

} // namespace railyard
