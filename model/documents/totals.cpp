#include "model/documents/totals.h"

#include <QLocale>

namespace railyard {
namespace {

/// Returns "12 (leaf 8, spine 4)", omitting subtotals that are zero.
QString formatBreakdown(int total, std::initializer_list<std::pair<QString, int>> subtotals)
{
    QStringList texts;
    for (const auto &[pattern, count] : subtotals)
        if (count > 0)
            texts << pattern.arg(toDisplayString(count));
    return texts.isEmpty() ? toDisplayString(total) : Tr::tr("%1 (%2)").arg(toDisplayString(total), texts.join(", "));
}

QString formatGpuCount(const Analysis &analysis)
{
    const int knownGpuCount = analysis.fabric().counts().gpuCount;
    if (std::ranges::none_of(analysis.plan().devices(),
                             [](const Device &device) { return device.part->isHost() && !device.part->isKnown(); }))
        return toDisplayString(knownGpuCount);
    return knownGpuCount == 0 ? Tr::tr("not known")
                              : Tr::tr("%1, excluding imported hosts").arg(toDisplayString(knownGpuCount));
}

} // namespace

QList<QStringList> formatTotals(const Analysis &analysis, const Bom &bom)
{
    const FabricCounts &counts = analysis.fabric().counts();
    QList<QStringList> rows{
        {Tr::tr("GPUs"), formatGpuCount(analysis)},
        {Tr::tr("Servers"), toDisplayString(counts.serverCount)},
        {Tr::tr("NICs"), toDisplayString(counts.adapterCount)},
        {Tr::tr("Switches"), formatBreakdown(counts.switchCount, {{Tr::tr("%1 leaf"), counts.leafCount},
                                                                  {Tr::tr("%1 spine"), counts.spineCount},
                                                                  {Tr::tr("%1 core"), counts.coreCount}})},
        {Tr::tr("Links"), formatBreakdown(counts.linkCount, {{Tr::tr("%1 host"), counts.hostLinkCount},
                                                             {Tr::tr("%1 leaf-spine"), counts.leafSpineLinkCount},
                                                             {Tr::tr("%1 spine-core"), counts.spineCoreLinkCount}})}};
    if (counts.downLinkCount > 0)
        rows << QStringList{Tr::tr("Links down"), toDisplayString(counts.downLinkCount)};
    const double ratio = roundToHundredths(counts.oversubscription);
    return rows << QStringList{Tr::tr("Oversubscription"), Tr::tr("%1:1").arg(QLocale().toString(ratio))}
                << QStringList{Tr::tr("Network cost"), formatCost(bom)}
                << QStringList{Tr::tr("Network power"), formatPower(bom)}
                << QStringList{Tr::tr("Open findings"),
                               Tr::tr("%n error(s)", nullptr, analysis.countOpenFindings(Severity::Error)) + ", " +
                                   Tr::tr("%n warning(s)", nullptr, analysis.countOpenFindings(Severity::Warning))};
}

QString formatBomTotals(const Bom &bom)
{
    return Tr::tr("Network cost: %1. Power: %2.").arg(formatExactCost(bom, bom.currency), formatPower(bom));
}

} // namespace railyard
