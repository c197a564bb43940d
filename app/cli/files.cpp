#include "app/cli/files.h"

#include <QElapsedTimer>
#include <QTextStream>

namespace railyard::cli {

QJsonArray printNotes(const QStringList &notes)
{
    for (const QString &note : notes)
        QTextStream(stderr) << note << '\n';
    return QJsonArray::fromStringList(notes);
}

QJsonArray sheetToJson(const Sheet &sheet)
{
    QJsonArray rows;
    for (int row = 0; row < sheet.rowCount(); ++row) {
        const std::vector<Cell> cells = sheet.row(row);
        QJsonObject object;
        for (std::size_t column = 0; column < cells.size(); ++column)
            object[sheet.columns()[column].key] =
                cells[column].number ? QJsonValue(*cells[column].number) : cells[column].text;
        rows << object;
    }
    return rows;
}

QString formatTable(const Sheet &sheet)
{
    QList<QStringList> rows(1);
    for (const Column &column : sheet.columns())
        rows[0] << column.title;
    for (int row = 0; row < sheet.rowCount(); ++row)
        rows << sheet.formatRow(row);
    return formatTable(rows);
}

ProgressReporter createTerminalProgress()
{
    QElapsedTimer sinceLastPrint;
    sinceLastPrint.start();
    return ProgressReporter([timer = std::make_shared<QElapsedTimer>(sinceLastPrint)](double fraction) {
        constexpr int intervalMilliseconds = 2000;
        if (timer->hasExpired(intervalMilliseconds)) {
            QTextStream(stderr) << Tr::tr("%1% done").arg(int(fraction * 100)) << '\n';
            timer->restart();
        }
    });
}

} // namespace railyard::cli
