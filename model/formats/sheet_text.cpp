#include "model/formats/sheet_text.h"

#include "model/core/units.h"

#include <QLocale>

namespace railyard {
namespace {

QString escapeSpreadsheetField(QString text, FormulaGuard guard = FormulaGuard::Apostrophe)
{
    const QStringView visible = QStringView(text).trimmed();
    if (!visible.isEmpty() && QStringView(u"=+-@").contains(visible.front()))
        text.prepend(guard == FormulaGuard::Space ? ' ' : '\'');
    // Semicolons and tabs are quoted too, since some spreadsheets split on them whatever the file's name.
    const auto needsQuotes = [](QChar character) {
        return character == u',' || character == u';' || character == u'"' || character < u' ';
    };
    if (std::ranges::any_of(std::as_const(text), needsQuotes))
        return '"' + text.replace('"', "\"\"") + '"';
    return text;
}

} // namespace

QByteArray encodeCsvField(const QString &text)
{
    return escapeSpreadsheetField(text).toUtf8();
}

QByteArray toCsv(const Sheet &sheet, const ProgressReporter &progress, FormulaGuard guard)
{
    QStringList fields;
    for (const Column &column : sheet.columns())
        fields << escapeSpreadsheetField(column.key, guard);
    QByteArray bytes = fields.join(',').toUtf8() + "\r\n";
    for (int row = 0; row < sheet.rowCount(); ++row) {
        progress.reportProgress(row, sheet.rowCount());
        fields.clear();
        for (Cell &cell : sheet.row(row))
            fields << (cell.number ? toCanonicalString(*cell.number)
                                   : escapeSpreadsheetField(std::move(cell.text), guard));
        bytes += fields.join(',').toUtf8() + "\r\n";
    }
    // Excel needs the byte-order mark to read anything but ASCII; scripts work better without it.
    const bool isAscii = std::ranges::all_of(std::as_const(bytes), [](char byte) { return uchar(byte) < 0x80; });
    return isAscii ? bytes : bytes.prepend("\xEF\xBB\xBF");
}

QString toClipboardText(const Sheet &sheet, const std::vector<int> &rows, const std::vector<int> &columns)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QStringList fields;
    for (const int column : columns)
        fields << escapeSpreadsheetField(sheet.columns()[column].title);
    QString text = fields.join('\t') + '\n';
    for (const int row : rows) {
        const std::vector<Cell> cells = sheet.row(row);
        fields.clear();
        for (const int column : columns)
            fields << (cells[column].number
                           ? locale.toString(*cells[column].number, 'f', QLocale::FloatingPointShortest)
                           : escapeSpreadsheetField(cells[column].text));
        text += fields.join('\t') + '\n';
    }
    return text;
}

} // namespace railyard
