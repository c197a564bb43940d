#include "model/formats/xlsx_reader.h"

#include "model/core/units.h"
#include "model/formats/file_io.h"
#include "model/formats/zip.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace railyard {
namespace {

/// Decodes the escapes, such as _x000D_, with which a workbook encodes characters that XML forbids.
QString unescapeCellText(QString text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString plainText;
    qsizetype consumedLength = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plainText += text.mid(consumedLength, match.capturedStart() - consumedLength) +
                     QChar(match.captured(1).toUShort(nullptr, 16));
        consumedLength = match.capturedEnd();
    }
    return plainText + text.mid(consumedLength);
}

/// Reads the text inside the current element: a value, or the runs of a string without their phonetic guides.
QString readNestedText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement())
            --depth;
        else if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v"))
            text += xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else if (xml.isStartElement())
            ++depth;
    }
    return unescapeCellText(std::move(text)).trimmed();
}

/// Returns the 0-based column of a cell reference such as "AB14".
int parseColumnIndex(QStringView reference)
{
    int column = 0;
    for (const QChar letter : reference.left(4))
        if (letter.isLetter())
            column = column * 26 + (letter.toUpper().unicode() - 'A' + 1);
    return column - 1;
}

class WorkbookReader {
public:
    explicit WorkbookReader(const QByteArray &bytes) : m_zip(bytes, maxInputBytes) {}

    std::vector<Grid> read()
    {
        QHash<QString, QString> partById;
        forEachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader &xml) {
            const QString target = xml.attributes().value("Target").toString();
            const QString part = target.startsWith('/') ? target.mid(1) : "xl/" + target;
            partById.insert(xml.attributes().value("Id").toString(), part);
            if (xml.attributes().value("Type").endsWith(u"/sharedStrings") && m_strings.isEmpty())
                readStrings(part);
        });
        std::vector<Grid> grids;
        forEachElement("xl/workbook.xml", [&](QXmlStreamReader &xml) {
            for (const QXmlStreamAttribute &attribute : xml.attributes())
                if (xml.name() == u"sheet" && attribute.name() == u"id")
                    grids.push_back(readSheet(xml.attributes().value("name").toString(),
                                              partById.take(attribute.value().toString())));
        });
        return grids;
    }

private:
    void forEachElement(const QString &part, const std::function<void(QXmlStreamReader &)> &visit)
    {
        const std::optional<QByteArray> text = m_zip.readEntry(part);
        if (!text)
            throw ParseError{0,
                             Tr::tr("This ZIP archive is not an XLSX workbook: the part \"%1\" is missing.").arg(part)};
        QXmlStreamReader xml(*text);
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement)
                visit(xml);
            else if (xml.isDTD())
                xml.raiseError(Tr::tr("It declares custom XML entities."));
        if (xml.hasError())
            throw ParseError{0, Tr::tr("The part \"%1\" of the workbook is corrupt: %2").arg(part, xml.errorString())};
    }

    void readStrings(const QString &part)
    {
        forEachElement(part, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"si") {
                countCells(1);
                m_strings << readNestedText(xml);
            }
        });
    }

    Cell readCell(QXmlStreamReader &xml) const
    {
        const QString type = xml.attributes().value("t").toString();
        Cell cell(readNestedText(xml));
        bool isNumber = false;
        const double number = cell.text.toDouble(&isNumber);
        if (type == "s" && !cell.text.isEmpty()) {
            if (!(isNumber && number >= 0 && number < double(m_strings.size())))
                xml.raiseError(Tr::tr("A cell refers to a missing shared string."));
            return m_strings.value(cell.text.toInt());
        }
        if ((type.isEmpty() || type == "n") && isNumber && std::isfinite(number)) {
            cell.number = number;
            cell.text = toCanonicalString(number);
        }
        return cell;
    }

    Grid readSheet(const QString &name, const QString &part)
    {
        Grid grid{name};
        int row = 0;
        int column = -1;
        forEachElement(part, [&](QXmlStreamReader &xml) {
            const QString reference = xml.attributes().value("r").toString();
            if (xml.name() == u"row") {
                row = reference.isEmpty() ? row + 1 : reference.toInt();
                column = -1;
            } else if (xml.name() == u"c") {
                column = reference.isEmpty() ? column + 1 : parseColumnIndex(reference);
                if (Cell cell = readCell(xml); !cell.text.isEmpty())
                    putCell(grid, row, column, std::move(cell));
            }
        });
        return grid;
    }

    void putCell(Grid &grid, int row, int column, Cell cell)
    {
        if (grid.rows.empty() || grid.rows.back().number != row)
            grid.rows.push_back({row});
        std::vector<Cell> &cells = grid.rows.back().cells;
        if (column < std::ssize(cells) || column >= Grid::maxColumns)
            grid.throwParseError(
                grid.rows.back(),
                Tr::tr("A cell is out of order, or beyond the limit of %1 columns.").arg(Grid::maxColumns));
        countCells(column + 1 - int(cells.size()));
        cells.resize(column);
        cells.push_back(std::move(cell));
    }

    void countCells(int count)
    {
        m_cellCount += count;
        if (m_cellCount > Grid::maxCells)
            throw ParseError{0,
                             Tr::tr("The table exceeds the limit of %1 cells.").arg(toDisplayString(Grid::maxCells))};
    }

    ZipReader m_zip;
    QStringList m_strings;
    int m_cellCount = 0;
};

} // namespace

std::vector<Grid> readXlsx(const QByteArray &bytes)
{
    return WorkbookReader(bytes).read();
}

} // namespace railyard
