#include "model/import/sheet/sheet_layout.h"

#include "model/core/enum_names.h"

#include <QRegularExpression>

namespace railyard {
namespace {

const EnumNames<SheetField> sheetFieldNames{
    {SheetField::Device, "device"}, {SheetField::Port, "port"},     {SheetField::Slot, "slot"},
    {SheetField::Rack, "rack"},     {SheetField::Unit, "u"},        {SheetField::Aisle, "aisle"},
    {SheetField::Hall, "hall"},     {SheetField::Kind, "type"},     {SheetField::Model, "model"},
    {SheetField::Speed, "speed"},   {SheetField::Length, "length"}, {SheetField::LengthUnit, "length-unit"},
    {SheetField::Label, "label"},   {SheetField::Extra, "keep"},    {SheetField::Ignored, "ignore"}};

bool isPerEndField(SheetField field)
{
    return field <= SheetField::Model;
}

/// The interpretation of one heading in isolation.
struct ParsedHeading {
    SheetField field = SheetField::Extra;
    std::optional<int> end;
    QString normalized; ///< The normalised heading, without the end marker.
};

std::optional<int> extractEndMarker(QString &normalized)
{
    static const std::array markerPatterns{
        QRegularExpression(
            R"(\b((side|end) a|a (side|end)|a|source|src|start|from|local|near|left|origin)\b|(?<=[a-z]) ?1$)"),
        QRegularExpression(
            R"(\b((side|end) [bz]|[bz] (side|end)|[bz]|destination|dest|dst|end|to|remote|far|peer|neighbou?r|right|target)\b|(?<=[a-z]) ?2$)")};
    for (const int end : {0, 1})
        if (normalized.contains(markerPatterns[end])) {
            normalized = normalized.remove(markerPatterns[end]).simplified();
            return end;
        }
    return std::nullopt;
}

ParsedHeading parseHeading(const QString &heading)
{
    static const std::vector<std::pair<SheetField, QRegularExpression>> fieldPatterns = [] {
        const QString deviceNoun = "(device|host|node|system|switch|server|equipment|leaf|spine)";
        std::vector<std::pair<SheetField, QRegularExpression>> compiled;
        for (const auto &[field, pattern] : std::initializer_list<std::pair<SheetField, QString>>{
                 {SheetField::Device, '(' + deviceNoun + " ?)?(host ?)?(name|id)?"},
                 {SheetField::Port,
                  '(' + deviceNoun +
                      " ?|hca ?|nic ?)?(port|interface|intf|int|if|termination|nic|hca)( ?(name|id|no|number))?"},
                 {SheetField::Slot, "slot|tray|card|blade"},
                 {SheetField::Rack, '(' + deviceNoun + " )?(rack|cabinet|cab)( (name|id|no|number))?"},
                 {SheetField::Unit,
                  '(' + deviceNoun +
                      " )?(shelf u|u|ru|rack ?unit|rack u|u (height|position)|position|elevation|location)"},
                 {SheetField::Aisle, "aisle|row"},
                 {SheetField::Hall, "(data )?hall|room"},
                 {SheetField::Kind, '(' + deviceNoun + " )?(type|role|function)"},
                 {SheetField::Model, '(' + deviceNoun + " )?(model|hw ?sku|platform)"},
                 {SheetField::Speed, R"(((link|port) )?(speed|band ?width|rate)( \w+( s)?)?|[gm]bps|[gm]b s)"},
                 {SheetField::LengthUnit, "length units?"},
                 {SheetField::Length, R"((cable )?(length|len)( \w+)?|ordered m)"},
                 {SheetField::Label, "(cable )?label|cable( (id|no|number))?"}})
            compiled.emplace_back(field, QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
        return compiled;
    }();
    ParsedHeading parsed{.normalized = normalizeHeading(heading).remove(QRegularExpression("^fields "))};
    if (parsed.normalized.isEmpty() || parsed.normalized == "id")
        return parsed;
    parsed.end = extractEndMarker(parsed.normalized);
    for (const auto &[field, fieldPattern] : fieldPatterns)
        if (parsed.normalized.contains(fieldPattern) && (isPerEndField(field) || !parsed.end)) {
            parsed.field = field;
            break;
        }
    return parsed;
}

class LayoutGuesser {
public:
    LayoutGuesser(const Grid &grid, std::size_t firstRow, const QStringList &headings)
        : m_grid(grid), m_layout{firstRow, headings, std::vector<ColumnRole>(headings.size())}
    {
        for (const QString &heading : headings)
            m_parsedHeadings.push_back(parseHeading(heading));
    }

    SheetLayout guess()
    {
        correctFieldsFromCells();
        for (const auto &[field, name] : sheetFieldNames)
            if (isPerEndField(field))
                assignEnds(field);
            else if (const std::vector<int> columns = findColumns(field);
                     !columns.empty() && field != SheetField::Extra)
                m_layout.roles[columns[0]] = {field};
        return std::move(m_layout);
    }

private:
    std::vector<int> findColumns(SheetField field) const
    {
        std::vector<int> columns;
        for (int column = 0; column < std::ssize(m_parsedHeadings); ++column)
            if (m_parsedHeadings[column].field == field)
                columns.push_back(column);
        return columns;
    }

    bool containsRackUnits(int column) const
    {
        static const QRegularExpression unit(R"(^((r?u ?)?\d{1,2}( ?u)?)?$)",
                                             QRegularExpression::CaseInsensitiveOption);
        const std::span rows = std::span(m_grid.rows).subspan(m_layout.firstRow);
        const std::span sampleRows = rows.first(std::min<std::size_t>(rows.size(), Grid::maxRowsAboveHeader));
        return 2 * std::ranges::count_if(sampleRows,
                                         [&](const GridRow &row) { return row.text(column).contains(unit); }) >
               std::ssize(sampleRows);
    }

    void correctFieldsFromCells()
    {
        const auto hasEndField = [&](std::optional<int> end, SheetField field, const QString &excludedHeading) {
            return std::ranges::any_of(m_parsedHeadings, [&](const ParsedHeading &candidate) {
                return candidate.end == end && candidate.field == field && candidate.normalized != excludedHeading;
            });
        };
        for (int column = 0; column < std::ssize(m_parsedHeadings); ++column) {
            ParsedHeading &parsed = m_parsedHeadings[column];
            // A location is a U in some sheets, a rack in others, and a room in NetBox.
            if (parsed.normalized.endsWith("location") && !containsRackUnits(column))
                parsed.field = hasEndField(parsed.end, SheetField::Rack, {}) ? SheetField::Hall : SheetField::Rack;
            // NetBox's side_a_name is the port of side_a_device.
            if (parsed.field == SheetField::Device && parsed.normalized == "name" && parsed.end &&
                hasEndField(parsed.end, SheetField::Device, "name") && !hasEndField(parsed.end, SheetField::Port, {}))
                parsed.field = SheetField::Port;
            // NVIDIA's InfiniBand sheet heads the far end's U "Name".
            if (parsed.field == SheetField::Device && findColumns(SheetField::Device).size() == 3 &&
                column + 1 < std::ssize(m_parsedHeadings) && m_parsedHeadings[column + 1].field == SheetField::Device &&
                containsRackUnits(column))
                parsed.field = SheetField::Unit;
        }
    }

    /// A heading that names no end goes with the device column before it.
    int inferEndByPosition(int column) const
    {
        const int first = m_layout.findColumn(SheetField::Device, 0);
        const int second = m_layout.findColumn(SheetField::Device, 1);
        return int(second >= 0 && (column > std::max(first, second)) == (second > first));
    }

    void assignEnds(SheetField field)
    {
        std::array<std::vector<int>, 2> candidates;
        std::vector<int> unmarked;
        for (const int column : findColumns(field))
            (m_parsedHeadings[column].end ? candidates[*m_parsedHeadings[column].end] : unmarked).push_back(column);
        const bool isEssential = field == SheetField::Device || field == SheetField::Port;
        // A single "Type" or "Model" column describes the cable; a single "Switch model" does not.
        const bool describesCable = (field == SheetField::Kind || field == SheetField::Model) && unmarked.size() == 1 &&
                                    m_layout.listsLinks() && !m_parsedHeadings[unmarked[0]].normalized.contains(' ');
        if (candidates[0].empty() && candidates[1].empty() && unmarked.size() == 2)
            candidates = {{{unmarked[0]}, {unmarked[1]}}};
        else if (isEssential && candidates[0].empty() != candidates[1].empty())
            candidates[int(candidates[1].empty())] = unmarked;
        else if (isEssential && unmarked.size() > 2 && candidates[0].empty())
            candidates = {unmarked, std::vector(unmarked.begin() + 1, unmarked.end())};
        else if (unmarked.size() == 1 && !describesCable && candidates[inferEndByPosition(unmarked[0])].empty())
            candidates[inferEndByPosition(unmarked[0])] = unmarked;
        for (const int end : {0, 1}) {
            if (candidates[end].empty())
                continue;
            m_layout.roles[candidates[end][0]] = {field, end};
            if (isEssential && candidates[end].size() > 1)
                m_layout.ambiguities << Tr::tr("%1 could be column %2 (\"%3\") or %4 (\"%5\").")
                                            .arg(toDisplayString(ColumnRole{field, end}),
                                                 formatColumnLetters(candidates[end][0]),
                                                 m_layout.headings[candidates[end][0]],
                                                 formatColumnLetters(candidates[end][1]),
                                                 m_layout.headings[candidates[end][1]]);
        }
    }

    const Grid &m_grid;
    SheetLayout m_layout;
    std::vector<ParsedHeading> m_parsedHeadings;
};

/// The upper heading spans the columns up to the next one.
QStringList joinHeadings(const GridRow &upper, const GridRow &lower)
{
    QStringList headings;
    QString span;
    for (int column = 0; column < int(std::max(upper.cells.size(), lower.cells.size())); ++column) {
        span = upper.text(column).isEmpty() ? span : upper.text(column);
        const bool isSpanned = parseHeading(span).end.has_value() && !lower.text(column).isEmpty();
        headings << ((isSpanned ? span : upper.text(column)) + ' ' + lower.text(column)).trimmed();
    }
    return headings;
}

/// Scores how completely the headings of `layout` identify a table of links.
int scoreLayout(const SheetLayout &layout)
{
    constexpr int essentialWeight = 100;
    int score = 0;
    for (const ColumnRole role : layout.roles)
        score += role.field <= SheetField::Port ? essentialWeight : int(role.field != SheetField::Extra);
    return layout.listsLinks() || layout.listsDevices() ? score - int(layout.ambiguities.size()) : 0;
}

/// Adds the columns without a heading. Those among the headed columns, and the next one after them, are kept; the rest
/// are ignored.
void addUnheadedColumns(const Grid &grid, SheetLayout &layout)
{
    const qsizetype headedCount = layout.headings.size();
    std::size_t maxColumnCount = headedCount;
    for (const GridRow &row : std::span(grid.rows).subspan(layout.firstRow))
        maxColumnCount = std::max(maxColumnCount, row.cells.size());
    layout.headings.resize(qsizetype(maxColumnCount));
    layout.roles.resize(std::min<std::size_t>(maxColumnCount, headedCount + 1));
    layout.roles.resize(maxColumnCount, {SheetField::Ignored});
}

} // namespace

const std::vector<ColumnRole> &getColumnRoles()
{
    static const std::vector<ColumnRole> roles = [] {
        std::vector<ColumnRole> allRoles;
        for (const int end : {0, 1, 2})
            for (const auto &[field, name] : sheetFieldNames)
                if (isPerEndField(field) == (end < 2))
                    allRoles.push_back({field, end % 2});
        return allRoles;
    }();
    return roles;
}

QString getRoleName(ColumnRole role)
{
    return (!isPerEndField(role.field) ? "" : role.end == 0 ? "a-" : "b-") + sheetFieldNames(role.field);
}

QString toDisplayString(ColumnRole role)
{
    const QStringList titles{Tr::tr("%1 device"),   Tr::tr("%1 port"),
                             Tr::tr("%1 slot"),     Tr::tr("%1 rack"),
                             Tr::tr("%1 U"),        Tr::tr("%1 aisle"),
                             Tr::tr("%1 hall"),     Tr::tr("%1 type"),
                             Tr::tr("%1 model"),    Tr::tr("Speed"),
                             Tr::tr("Length"),      Tr::tr("Length unit"),
                             Tr::tr("Cable label"), Tr::tr("Keep as attribute"),
                             Tr::tr("Ignore")};
    return isPerEndField(role.field) ? titles[int(role.field)].arg(role.end == 0 ? 'A' : 'B') : titles[int(role.field)];
}

int SheetLayout::findColumn(SheetField field, int end) const
{
    const auto found = std::ranges::find(roles, ColumnRole{field, end});
    return found == roles.end() ? -1 : int(found - roles.begin());
}

bool SheetLayout::listsLinks() const
{
    return findColumn(SheetField::Device, 0) >= 0 && findColumn(SheetField::Device, 1) >= 0;
}

bool SheetLayout::listsDevices() const
{
    const auto hasField = [&](SheetField field) { return findColumn(field) >= 0; };
    return !listsLinks() && hasField(SheetField::Device) && !hasField(SheetField::Port) &&
           (hasField(SheetField::Model) || hasField(SheetField::Kind) || hasField(SheetField::Rack));
}

QString SheetLayout::signature() const
{
    return headings.join('\t').trimmed().toLower();
}

bool looksLikeLinkHeader(const QStringList &cells)
{
    return std::ranges::count_if(
               cells, [](const QString &cell) { return parseHeading(cell).field != SheetField::Extra; }) >= 2;
}

std::optional<SheetLayout> guessLayout(const Grid &grid)
{
    const std::size_t rowCount = std::min<std::size_t>(grid.rows.size(), Grid::maxRowsAboveHeader);
    std::optional<SheetLayout> best;
    const auto tryLayout = [&](std::size_t firstRow, const QStringList &headings) {
        if (SheetLayout layout = LayoutGuesser(grid, firstRow, headings).guess();
            scoreLayout(layout) > (best ? scoreLayout(*best) : 0))
            best = std::move(layout);
    };
    for (std::size_t row = 0; row < rowCount; ++row) {
        if (!looksLikeLinkHeader(grid.rows[row].texts()))
            continue;
        if (row > 0 && std::ranges::count_if(grid.rows[row - 1].cells, [](const Cell &cell) {
                           return parseHeading(cell.text).end.has_value();
                       }) >= 2)
            tryLayout(row + 1, joinHeadings(grid.rows[row - 1], grid.rows[row]));
        tryLayout(row + 1, grid.rows[row].texts());
    }
    if (!best && rowCount > 1) {
        const std::span top = std::span(grid.rows).first(rowCount);
        const auto widestRow = std::ranges::max_element(top, {}, [](const GridRow &row) { return row.cells.size(); });
        if (widestRow->cells.size() < 2)
            return std::nullopt;
        best = LayoutGuesser(grid, widestRow - top.begin() + 1, widestRow->texts()).guess();
        best->ambiguities = QStringList{Tr::tr("No device column was found for one or both ends of a link.")};
    }
    if (best)
        addUnheadedColumns(grid, *best);
    return best;
}

QString formatColumnLetters(int column)
{
    constexpr int letterCount = 26;
    return (column < letterCount ? QString() : formatColumnLetters(column / letterCount - 1)) +
           QChar('A' + column % letterCount);
}

} // namespace railyard
