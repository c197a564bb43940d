// The plan file on disk: plain text, or the same text as the single entry of a zip.
#include "model/plan_file/plan_file.h"

#include "model/core/parallel_for.h"
#include "model/formats/file_io.h"
#include "model/formats/file_output.h"
#include "model/formats/zip.h"
#include "model/plan/plan_invariants.h"
#include "model/plan_file/plan_format.h"

#include <QFileInfo>
#include <QtEndian>

namespace railyard {
namespace {

constexpr const char *planEntryName = "plan.yaml";

Result<QByteArray> extractPlanText(const QByteArray &bytes, const QString &path)
{
    return catchParseError(path, [&] {
        const QByteArray prefix = ZipReader(bytes, 0).readPrefix(planEntryName, format::prefixBytes);
        const std::optional<QByteArray> text =
            ZipReader(bytes, format::findMaxTextBytes(prefix)).readEntry(planEntryName);
        if (!text)
            throw ParseError{
                0, Tr::tr("This is not a Railyard plan: the ZIP archive does not contain %1.").arg(planEntryName)};
        return *text;
    });
}

} // namespace

Result<VersionedPlan> readPlanFile(const QString &path)
{
    return readFile(path, std::max(maxInputBytes, format::findMaxTextBytes(readFilePrefix(path, format::prefixBytes))))
        .and_then(
            [&](const QByteArray &bytes) { return bytes.startsWith("PK") ? extractPlanText(bytes, path) : bytes; })
        .and_then([&](const QByteArray &text) { return decodeVersionedPlan(text, path); });
}

Result<QByteArray> encodePlanFile(const Plan &plan, const QString &path)
{
    const auto makeUnreadableError = [&](const QString &cause) {
        return makeError(Tr::tr("%1: Not saved, because the file could not have been reopened. %2").arg(path, cause));
    };
    if (const Result<void> valid = validate(plan); !valid)
        return makeUnreadableError(valid.error());
    const QByteArray text = encodePlan(plan);
    const bool isZip = !QStringList{"yaml", "yml"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    // The reader itself decides what can be saved, so that the two cannot disagree on a limit or a range.
    Result<Plan> decoded;
    Result<QByteArray> bytes = text;
    parallelFor(2, [&](std::size_t task) {
        if (task == 0)
            decoded = decodePlan(text, QFileInfo(path).fileName());
        else if (isZip)
            bytes = createZip({{planEntryName, text}});
    });
    if (!decoded)
        return makeUnreadableError(decoded.error());
    if (isZip && bytes && bytes->size() > maxInputBytes)
        return makeUnreadableError(
            Tr::tr("The plan exceeds the size limit of %1.").arg(toDisplayString(Bytes{maxInputBytes})));
    return bytes;
}

Result<void> savePlan(const Plan &plan, const QString &path, Backup backup)
{
    return encodePlanFile(plan, path).and_then([&](const QByteArray &bytes) { return writeFile(path, bytes, backup); });
}

Result<Plan> decodeRevisionPlan(const Revision &revision)
{
    // The text's size comes first.
    const bool isSane = revision.packedPlan.size() > 4 &&
                        qFromBigEndian<quint32>(revision.packedPlan.constData()) <= format::maxTextBytes;
    const QByteArray text = isSane ? qUncompress(revision.packedPlan) : QByteArray();
    if (text.isEmpty())
        return makeError(Tr::tr("The plan's copy of revision %1 is corrupt.").arg(revision.name));
    return decodePlan(text, Tr::tr("Revision %1").arg(revision.name));
}

} // namespace railyard
