#pragma once

#include "model/plan/plan.h"

#include <QHash>

// Declarations shared by the reader and the writer of the plan file. In the file, cages, connectors and ports are
// 1-based.
namespace railyard::format {

inline constexpr int version = 2;
/// The last line. Without it, a file truncated between two rows would parse as a smaller plan.
inline constexpr QByteArrayView endMarker = "end: railyard-plan";
/// The limits apply to the baseline and the generated rows of all 64 scenarios together.
inline constexpr qsizetype maxTextBytes = qsizetype(2000) << 20;
inline constexpr int maxNodes = 65 * Yaml::defaultMaxNodes;
/// The version must appear within this many bytes from the start.
inline constexpr qsizetype prefixBytes = 4096;

/// Parts by the key with which rows refer to them.
using PartsByKey = QHash<QString, PartPtr>;

using KeysByPart = QHash<const Part *, QString>;

/// Returns `id`, with the suffix "~2" and so on for a further definition with the same id, which pasting can introduce.
inline QString makePartKey(const QString &id, int duplicateIndex)
{
    return duplicateIndex == 0 ? id : id + '~' + QString::number(duplicateIndex + 1);
}

/// Encode one row of the cables or intents table.
QByteArray encodeCableRow(const Cable &cable, const QString &partKey);
QByteArray encodeIntendedLinkRow(const IntendedLink &intendedLink);

Yaml encodeIds(NextIds ids);
Yaml encodeDevice(const Device &device, const KeysByPart &keys);
/// `first` and `last` are the numbers of the cages that the entry covers.
Yaml encodeSetup(const CageSetup &setup, int first, int last, const KeysByPart &keys);
Yaml encodeRack(const Rack &rack);
/// The rows, and the lists of the header that a scenario can change.
QByteArray encodeTables(const Plan &plan, const KeysByPart &keys);
/// Returns complete lines; nothing if `options` is empty.
QByteArray encodeOptions(const char *key, const Options &options);
/// Encodes the header, if `edit` has one, and the rows that are not removals, under the same keys as in a plan.
QByteArray encodeEdit(const Edit &edit, const KeysByPart &keys);

/// The size limit of the text that starts with `prefix`, which depends on its format version.
qsizetype findMaxTextBytes(const QByteArray &prefix);

// These throw ParseError.
/// Reads the tables of `map` into `plan`, whose header must already hold the halls and the next ids.
void readTables(const Yaml &map, const PartsByKey &parts, Plan &plan);
void readHeaderLists(const Yaml &map, PlanHeader &header);
NextIds readIds(const Yaml &ids);
Edit readEdit(const Yaml &map, const PartsByKey &parts);
Options readOptions(const std::vector<Yaml> &entries);
Cable readCableRow(const Yaml &row, const PartsByKey &parts);
IntendedLink readIntendedLinkRow(const Yaml &row);
PartPtr findPartByKey(const QString &key, const PartsByKey &parts, const Yaml &sourceNode);

} // namespace railyard::format
