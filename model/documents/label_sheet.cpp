#include "model/documents/label_sheet.h"

#include "model/core/invariant_locale.h"
#include "model/plan/labels.h"

#include <QRegularExpression>

namespace railyard {
namespace {

struct LabelField {
    QString name;
    std::function<QString(const CableRecord &, int end)> fill;
};

QString formatUnitForLabel(const CableEndRecord &end)
{
    return end.rackPosition ? QString::number(end.rackPosition->unit).rightJustified(2, '0') : QString();
}

/// Formats RACK-UU:PORT following TIA-606, in which a slash would separate the two ends. The device's name follows.
QString formatEndForLabel(const CableEndRecord &end)
{
    const QString port = QString(end.portOrPosition()).replace('/', '.');
    if (!end.rackPosition)
        return end.socket ? end.device + ':' + port : end.device;
    return end.rack + '-' + formatUnitForLabel(end) + ':' + port + ' ' + end.device;
}

const std::vector<LabelField> &getLabelFields()
{
    static const std::vector<LabelField> fields = [] {
        std::vector<LabelField> allFields{
            {"cable", [](const CableRecord &leg, int) { return leg.label(); }},
            {"part",
             [](const CableRecord &leg, int) { return leg.cable->part ? formatPartNumber(*leg.cable) : QString(); }},
            {"length",
             [](const CableRecord &leg, int) {
                 return leg.cable->length > Millimetres() ? toDisplayString(leg.cable->length) : QString();
             }},
            {"network",
             [](const CableRecord &leg, int) { return leg.network ? networkNames(*leg.network) : QString(); }},
            {"rail", [](const CableRecord &leg, int) { return leg.rails; }}};
        const std::vector<std::pair<QString, std::function<QString(const CableEndRecord &)>>> endFields{
            {"", formatEndForLabel},
            {".rack", &CableEndRecord::rack},
            {".u", formatUnitForLabel},
            {".device", &CableEndRecord::device},
            {".port", &CableEndRecord::portOrPosition},
            {".faceplate", &CableEndRecord::faceplate}};
        for (const int side : {0, 1})
            for (const auto &[suffix, fill] : endFields)
                allFields.push_back(
                    {(side == 0 ? "near" : "far") + suffix,
                     [side, fill = fill](const CableRecord &leg, int end) { return fill(leg.ends[end ^ side]); }});
        return allFields;
    }();
    return fields;
}

} // namespace

QStringList LabelTemplate::listFields()
{
    QStringList names;
    for (const LabelField &field : getLabelFields())
        names << '{' + field.name + '}';
    return names;
}

Result<LabelTemplate> LabelTemplate::parse(const QString &text)
{
    static const QRegularExpression segmentPattern(R"(([^{]*)(\{[^}]*\}?)?)");
    constexpr int maxLineCount = 6;
    const QStringList knownFields = listFields();
    LabelTemplate parsed;
    for (const QString &line : text.split('|')) {
        std::vector<Segment> &segments = parsed.m_lines.emplace_back();
        for (const QRegularExpressionMatch &match : segmentPattern.globalMatch(line.trimmed())) {
            const qsizetype field = knownFields.indexOf(match.captured(2).toLower());
            if (match.hasCaptured(2) && field < 0)
                return makeError(UserMessage::tr("Unknown label field %1. Valid fields: %2")
                                     .arg(match.captured(2), knownFields.join(' ')));
            segments.push_back({match.captured(1), field < 0 ? std::nullopt : std::optional(std::size_t(field))});
        }
    }
    if (!text.contains('{') || parsed.lineCount() > maxLineCount)
        return makeError(UserMessage::tr("A label needs at least one field, and at most %1 lines.").arg(maxLineCount));
    return parsed;
}

QStringList LabelTemplate::formatLines(const CableRecord &leg, int end) const
{
    QStringList lines;
    for (const std::vector<Segment> &segments : m_lines) {
        QString &line = lines.emplace_back();
        for (const Segment &segment : segments)
            line += segment.field ? segment.text + getLabelFields()[*segment.field].fill(leg, end) : segment.text;
    }
    return lines;
}

LabelSheet::LabelSheet(const FilteredPlan &filtered, LabelTemplate labelTemplate)
    : m_legs(filtered), m_template(std::move(labelTemplate)),
      m_columns{{"cable", Tr::tr("Cable")}, {"end", Tr::tr("End")}}
{
    for (int line = 1; line <= m_template.lineCount(); ++line)
        m_columns.push_back({QString("line_%1").arg(line), Tr::tr("Line %1").arg(line)});
}

std::vector<Cell> LabelSheet::row(int index) const
{
    const CableRecord leg = m_legs.buildRecord(m_legs.allLegs()[index / 2]);
    std::vector<Cell> cells{leg.label(), QString(index % 2 == 0 ? "A" : "B")};
    for (const QString &line : m_template.formatLines(leg, index % 2))
        cells.emplace_back(line);
    return cells;
}

QStringList LabelSheet::formatLines(int index) const
{
    return m_template.formatLines(m_legs.buildRecord(m_legs.allLegs()[index / 2]), index % 2);
}

} // namespace railyard
