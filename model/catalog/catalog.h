#pragma once

#include "model/catalog/part.h"
#include "model/core/result.h"

#include <QHash>

namespace railyard {

/// A part as it is ordered: for a cable, a family and a length.
struct OrderItem {
    PartPtr part;
    Millimetres length;
    bool isReversed = false; ///< True if the item's name lists the ends in the reverse order of its definition.
};

/// The available parts. A later part with the same id replaces an earlier one. Lookup is case-insensitive.
class Catalog {
public:
    static const Catalog &builtIn();

    /// Adds all parts of one file, or none on error.
    Result<void> addFile(const QString &path);
    Result<void> addText(const QByteArray &yaml, const QString &fileName);
    /// Adds every .yaml and .yml file of the directory in name order, and returns an error for each rejected file.
    QStringList addDirectory(const QString &path);
    void add(const PartPtr &part);

    const std::vector<PartPtr> &parts() const { return m_parts; }
    std::vector<DevicePartPtr> devices(PartKind kind) const { return filterByKind<DevicePart>(kind); }
    std::vector<ModulePartPtr> modules() const { return filterByKind<ModulePart>(PartKind::Module); }
    std::vector<CablePartPtr> cables() const { return filterByKind<CablePart>(PartKind::Cable); }

    /// Returns the parts that match `query`, sorted by kind and then id.
    std::vector<PartPtr> search(const QString &query) const;
    /// Returns null if no part has `id`. "SERVER+ADAPTER" is that server fitted with that adapter.
    PartPtr find(const QString &id) const;
    DevicePartPtr device(const QString &id) const;
    ModulePartPtr module(const QString &id) const;
    CablePartPtr cable(const QString &id) const;
    /// Looks up an item by id or part number. A generic fibre cable is named by its id with the length inserted:
    /// "B/uu/OM4/5/UPC".
    Result<OrderItem> findItem(const QString &name) const;

private:
    template <typename Derived>
    std::vector<std::shared_ptr<const Derived>> filterByKind(PartKind kind) const
    {
        std::vector<std::shared_ptr<const Derived>> result;
        for (const PartPtr &part : m_parts)
            if (part->kind == kind)
                result.push_back(std::static_pointer_cast<const Derived>(part));
        return result;
    }
    std::optional<OrderItem> findMadeToLengthItem(const QString &name) const;
    Yaml resolveDefinition(const Yaml &entry) const;
    void updateServerAdapters();

    std::vector<PartPtr> m_parts;
    QHash<QString, std::size_t> m_indexById;
};

/// Returns whether every token of `query` appears in the part's id, name, vendor, kind or a part number.
bool matchesQuery(const Part &part, const QString &query);

/// Downcasts `part`; returns null if it is of another kind.
DevicePartPtr asDevice(const PartPtr &part);
ModulePartPtr asModule(const PartPtr &part);
CablePartPtr asCable(const PartPtr &part);

} // namespace railyard
