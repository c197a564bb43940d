#include "model/core/list_format.h"
#include "model/import/list_plan.h"
#include "model/import/listed_quantities.h"
#include "model/import/readers.h"
#include "model/layout/floor_edits.h"
#include "model/plan/import_attributes.h"

#include <QRegularExpression>

namespace railyard {
namespace {

class LinkSheetReader {
public:
    LinkSheetReader(const Grid &grid, const SheetLayout &layout, const QString &fileName, LinkList &list)
        : m_grid(grid), m_layout(layout), m_fileName(fileName), m_list(list),
          m_isValidationSheet(normalizeHeading(heading(SheetField::Port)) == "hca port")
    {
    }

    void read()
    {
        std::set<int> ignored;
        const QStringList header = m_grid.rows[m_layout.firstRow - 1].texts();
        const std::size_t previousLinkCount = m_list.links().size();
        for (const GridRow &row : std::span(m_grid.rows).subspan(m_layout.firstRow)) {
            m_row = &row;
            if (row.texts() == header)
                skipRow(Tr::tr("they repeat the header"));
            else if (m_layout.listsLinks())
                readLink();
            else
                readDevice();
            for (int column = 0; column < std::ssize(row.cells); ++column)
                if (m_layout.roles[column].field == SheetField::Ignored && !row.text(column).isEmpty())
                    ignored.insert(column);
        }
        const QString location =
            m_grid.name.isEmpty() ? m_fileName : Tr::tr("%1, sheet \"%2\"").arg(m_fileName, m_grid.name);
        m_list.notes
            << (m_layout.listsLinks()
                    ? Tr::tr("%1: %Ln link(s), with the columns %2.", nullptr,
                             int(m_list.links().size() - previousLinkCount))
                          .arg(location, formatColumnMapping())
                    : Tr::tr("%1: A table of devices, with the columns %2.").arg(location, formatColumnMapping()));
        QStringList letters;
        for (const int column : ignored)
            letters << formatColumnLetters(column);
        if (!letters.isEmpty())
            m_list.notes << Tr::tr("%1: Ignored the columns %2.").arg(location, joinTruncated(letters));
        if (m_repeatedNameCount > 0)
            m_list.notes << Tr::tr("%1: Filled %Ln empty device cell(s) with the name from the row above.", nullptr,
                                   m_repeatedNameCount)
                                .arg(location);
    }

private:
    const QString &cellText(SheetField field, int end = 0) const
    {
        return m_row->text(m_layout.findColumn(field, end));
    }
    QString heading(SheetField field, int end = 0) const
    {
        return m_layout.headings.value(m_layout.findColumn(field, end));
    }
    void skipRow(const QString &reason) const
    {
        m_list.recordSkipped(reason, Tr::tr("%1, %2").arg(m_fileName, m_grid.formatRowLocation(*m_row)));
    }

    QString formatColumnMapping() const
    {
        QStringList pairs;
        for (int column = 0; column < std::ssize(m_layout.roles); ++column)
            if (m_layout.roles[column].field < SheetField::Extra)
                pairs << getRoleName(m_layout.roles[column]) + '=' + formatColumnLetters(column);
        return pairs.join(',');
    }

    void storeAsAttribute(std::map<QString, QString> &attributes, int column) const
    {
        const QString &title = m_layout.headings[column];
        const bool needsLetters = title.isEmpty() || m_layout.headings.count(title) > 1;
        if (!m_row->text(column).isEmpty())
            attributes[needsLetters ? Tr::tr("%1 column %2").arg(title, formatColumnLetters(column)).trimmed()
                                    : title] = m_row->text(column);
    }

    void storeExtraColumns(std::map<QString, QString> &attributes) const
    {
        for (int column = 0; column < std::ssize(m_row->cells); ++column)
            if (m_layout.roles[column].field == SheetField::Extra)
                storeAsAttribute(attributes, column);
    }

    ListedDevice parseDevice(int end, const QString &name) const
    {
        static const QRegularExpression unitPattern(R"(^(?:r?u ?)?(\d{1,3})(?:[.,]0| ?u| ?- ?u?\d+)?$)",
                                                    QRegularExpression::CaseInsensitiveOption);
        const QString &type = cellText(SheetField::Kind, end);
        ListedDevice device{.name = name,
                            .kind = inferKindFromName(type),
                            .hall = cellText(SheetField::Hall, end),
                            .usesCardNumbers = m_isValidationSheet};
        if (!device.kind && !cellText(SheetField::Slot, end).isEmpty() &&
            !normalizeHeading(heading(SheetField::Slot, end)).contains("blade"))
            device.kind = inferKindFromName(name).value_or(PartKind::Server);
        if (!device.kind &&
            normalizeHeading(heading(SheetField::Device, end)).contains(QRegularExpression("switch|leaf|spine|server")))
            device.kind = inferKindFromName(heading(SheetField::Device, end));
        if (!cellText(SheetField::Rack, end).isEmpty())
            device.rack = cellText(SheetField::Aisle, end) + cellText(SheetField::Rack, end);
        if (const int unit = unitPattern.match(cellText(SheetField::Unit, end)).captured(1).toInt(); unit > 0)
            device.unit = unit;
        else if (!cellText(SheetField::Unit, end).isEmpty())
            device.attributes["U"] = cellText(SheetField::Unit, end);
        // A type that is no role is a model.
        const QString &model =
            cellText(SheetField::Model, end).isEmpty() && !inferKindFromName(type) && !type.contains('.')
                ? type
                : cellText(SheetField::Model, end);
        if (!model.isEmpty())
            device.attributes[modelAttribute] = model;
        return device;
    }

    void readDevice() const
    {
        if (cellText(SheetField::Device).isEmpty())
            return skipRow(Tr::tr("they name no device"));
        ListedDevice device = parseDevice(0, cellText(SheetField::Device));
        storeExtraColumns(device.attributes);
        m_list.addDevice(device);
    }

    /// Returns the port in the row's cell, or the ports of a breakout that share the cell.
    QStringList parsePorts(int end, const QString &device) const
    {
        static const QRegularExpression separator(R"(\s*,\s*|\s+\+\s+)");
        QString cell = cellText(SheetField::Port, end);
        if (looksLikeDate(cell))
            m_grid.throwParseError(*m_row, Tr::tr("The port \"%1\" looks like a date; spreadsheets convert values such "
                                                  "as 1/2 to dates. Format the column as text and re-enter the ports.")
                                               .arg(cell));
        if (cell.startsWith(device + ' ', Qt::CaseInsensitive))
            cell = cell.mid(device.size()).trimmed();
        if (cell.isEmpty()) // Railyard's own cable list has a panel's position under "faceplate".
            cell = m_row->text(int(
                m_layout.headings.indexOf(QRegularExpression(QString("(?i)%1.faceplate").arg(end == 0 ? 'a' : 'b')))));
        QStringList ports = cell.split(separator);
        if (const QString &slot = cellText(SheetField::Slot, end); !slot.isEmpty())
            for (QString &port : ports)
                port = port.isEmpty() ? slot : slot + '/' + port;
        return ports;
    }

    ListedEnd parseEnd(int end, int device, QString port) const
    {
        static const QRegularExpression side(R"((?<![a-z])(front|rear)(port|(?![a-z])))",
                                             QRegularExpression::CaseInsensitiveOption);
        const QString sideName = side.match(cellText(SheetField::Kind, end) + ' ' + port).captured(1).toLower();
        return {device, sideName.isEmpty() ? port : port.remove(side).trimmed(),
                sideName.isEmpty()    ? PanelSide::None
                : sideName == "front" ? PanelSide::Front
                                      : PanelSide::Rear};
    }

    Millimetres parseRowLength() const
    {
        return parseListedLength(m_grid.parseNumber(*m_row, m_layout.findColumn(SheetField::Length)).value_or(0),
                                 cellText(SheetField::Length), cellText(SheetField::LengthUnit),
                                 heading(SheetField::Length));
    }

    ListedLink parseLinkDetails() const
    {
        static const QRegularExpression generation(R"(\b([EHNXFQ]DR|InfiniBand)\b)",
                                                   QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression speedPattern(R"((?<![\w.])\d{2,4}G(?![a-z]))");
        ListedLink link{.speed = parseListedSpeed(cellText(SheetField::Speed), heading(SheetField::Speed)),
                        .length = parseRowLength()};
        storeExtraColumns(link.attributes);
        for (const auto &[field, isRead] :
             {std::pair{SheetField::Speed, link.speed.has_value()}, {SheetField::Length, link.length > Millimetres()}})
            if (!isRead && !cellText(field).isEmpty())
                storeAsAttribute(link.attributes, m_layout.findColumn(field));
        if (!cellText(SheetField::Label).isEmpty())
            link.attributes[labelAttribute] = cellText(SheetField::Label);
        QString description = cellText(SheetField::Speed);
        for (const auto &[name, value] : link.attributes) {
            description += ' ' + value;
            if (!link.speed && name.contains("type", Qt::CaseInsensitive))
                link.speed = parseListedSpeed(speedPattern.match(value).captured());
        }
        // UFM's own sheets spell a port "Port 21".
        if (m_isValidationSheet || description.contains(generation) ||
            (m_layout.headings.contains("LinkType") && cellText(SheetField::Port, 1).contains("Port ")))
            link.protocol = Protocol::InfiniBand;
        return link;
    }

    /// Adds the device. A rack or U that differs from the device's first, as for the blades of a chassis, is stored on
    /// the cable.
    int addDevice(int end, const QString &name, ListedLink &link) const
    {
        const ListedDevice rowDevice = parseDevice(end, name);
        const int index = m_list.addDevice(rowDevice);
        if (rowDevice.rack != m_list.devices()[index].rack && !rowDevice.rack.isEmpty())
            storeAsAttribute(link.attributes, m_layout.findColumn(SheetField::Rack, end));
        if (rowDevice.unit != m_list.devices()[index].unit && rowDevice.unit)
            storeAsAttribute(link.attributes, m_layout.findColumn(SheetField::Unit, end));
        return index;
    }

    void readLink()
    {
        std::array names{cellText(SheetField::Device, 0), cellText(SheetField::Device, 1)};
        for (const int end : {0, 1})
            if (names[end].isEmpty() && !names[1 - end].isEmpty() && !cellText(SheetField::Port, end).isEmpty() &&
                !m_previousNames[end].isEmpty()) {
                names[end] = m_previousNames[end];
                ++m_repeatedNameCount;
            }
        const auto isAbsent = [](const QString &name) {
            return QStringList{"", "-", "n/a", "tbd", "(loose)"}.contains(name, Qt::CaseInsensitive);
        };
        if (isAbsent(names[0]) || isAbsent(names[1]))
            return skipRow(isAbsent(names[0]) && isAbsent(names[1]) ? Tr::tr("they name no device")
                                                                    : Tr::tr("they name a device for only one end"));
        m_previousNames = names;
        const std::array ports{parsePorts(0, names[0]), parsePorts(1, names[1])};
        if (names[0].compare(names[1], Qt::CaseInsensitive) == 0 && ports[0] == ports[1])
            return skipRow(Tr::tr("they connect a port to itself"));
        ListedLink link = parseLinkDetails();
        const std::array devices{addDevice(0, names[0], link), addDevice(1, names[1], link)};
        const qsizetype count = std::max(ports[0].size(), ports[1].size());
        if (link.speed &&
            cellText(SheetField::Port).contains('+')) // Railyard's own list gives the total speed of the cable.
            link.speed->value /= count;
        for (qsizetype index = 0; index < count; ++index) {
            for (const int end : {0, 1})
                link.ends[end] = parseEnd(end, devices[end], ports[end].value(index, ports[end].back()));
            m_list.addLink(link);
        }
    }

    const Grid &m_grid;
    const SheetLayout &m_layout;
    const QString &m_fileName;
    LinkList &m_list;
    bool m_isValidationSheet;
    const GridRow *m_row = nullptr;
    std::array<QString, 2> m_previousNames;
    int m_repeatedNameCount = 0;
};

} // namespace

void readLinkSheet(const Grid &grid, const SheetLayout &layout, const QString &fileName, LinkList &list)
{
    LinkSheetReader(grid, layout, fileName, list).read();
}

} // namespace railyard
