#include "model/formats/xlsx_writer.h"

#include "model/core/invariant_locale.h"
#include "model/core/tr.h"
#include "model/formats/xlsx_zip_target.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace railyard {
namespace {

/// A workbook would read "_x0041_" in a name as "A".
QByteArray encodeCellText(QString text)
{
    static const QRegularExpression escapeLikePattern("_(?=x[0-9A-Fa-f]{4}_)");
    return (text.contains(u"_x") ? text.replace(escapeLikePattern, "_x005F_") : text).toUtf8();
}

class WorkbookWriter {
public:
    explicit WorkbookWriter(lxw_workbook *book)
        : m_book(book), m_heading(workbook_add_format(book)), m_text(workbook_add_format(book))
    {
        format_set_bold(m_heading);
        format_set_bottom(m_heading, LXW_BORDER_THIN);
        format_set_bg_color(m_heading, 0xE8EAED);
        format_set_num_format(m_text, "@"); // What is typed over it stays text too.
    }

    lxw_error write(const Tab &tab, const QString &pageHeader, const ProgressReporter &progress)
    {
        lxw_worksheet *worksheet = workbook_add_worksheet(m_book, qUtf8Printable(tab.name));
        if (!worksheet)
            return LXW_ERROR_PARAMETER_VALIDATION;
        const std::vector<Column> &columns = tab.sheet->columns();
        const int rowCount = tab.sheet->rowCount();
        std::vector<qsizetype> widths;
        for (const Column &column : columns) {
            worksheet_write_string(worksheet, 0, lxw_col_t(widths.size()), encodeCellText(column.title), m_heading);
            widths.push_back(column.title.size() + 3); // With its filter button.
        }
        for (int row = 0; row < rowCount; ++row) {
            progress.reportProgress(row, rowCount);
            if (const lxw_error error = writeRow(worksheet, row + 1, tab.sheet->row(row), widths))
                return error;
        }
        constexpr qsizetype maxColumnWidth = 70;
        for (std::size_t column = 0; column < columns.size(); ++column)
            worksheet_set_column(worksheet, lxw_col_t(column), lxw_col_t(column),
                                 double(std::min(widths[column] + 2, maxColumnWidth)), nullptr);
        worksheet_freeze_panes(worksheet, 1, 0);
        worksheet_autofilter(worksheet, 0, 0, rowCount, lxw_col_t(columns.size() - 1));
        worksheet_repeat_rows(worksheet, 0, 0);
        worksheet_set_landscape(worksheet);
        worksheet_fit_to_pages(worksheet, 1, 0);
        constexpr qsizetype maxHeaderLength = 120;
        worksheet_set_header(worksheet,
                             qUtf8Printable("&L" + pageHeader.left(maxHeaderLength).replace('&', "&&") + "&R&P / &N"));
        return LXW_NO_ERROR;
    }

private:
    lxw_error writeRow(lxw_worksheet *worksheet, int row, const std::vector<Cell> &cells,
                       std::vector<qsizetype> &widths)
    {
        constexpr qsizetype numberWidth = 8;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const Cell &cell = cells[column];
            widths[column] = std::max(widths[column], cell.number ? numberWidth : cell.text.size());
            const lxw_error error =
                cell.number ? worksheet_write_number(worksheet, row, lxw_col_t(column), *cell.number, nullptr)
                : cell.text.isEmpty()
                    ? LXW_NO_ERROR
                    : worksheet_write_string(worksheet, row, lxw_col_t(column), encodeCellText(cell.text), m_text);
            if (error)
                return error;
        }
        return LXW_NO_ERROR;
    }

    lxw_workbook *m_book;
    lxw_format *m_heading;
    lxw_format *m_text;
};

} // namespace

Result<QByteArray> toXlsx(const std::vector<Tab> &tabs, const QString &pageHeader, const ProgressReporter &progress)
{
    const QTemporaryDir directory; // libxlsxwriter buffers the rows of each worksheet in a temporary file.
    if (!directory.isValid())
        return makeError(UserMessage::tr("The workbook could not be created: %1").arg(directory.errorString()));
    QByteArray directoryName = QFile::encodeName(directory.path());
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = directoryName.data()};
    XlsxZipTarget target;
    lxw_workbook *book = workbook_new_opt("workbook.xlsx", &options);
    auto closeGuard = qScopeGuard([book] { workbook_close(book); });
    WorkbookWriter writer(book);
    lxw_error error = LXW_NO_ERROR;
    for (std::size_t tab = 0; tab < tabs.size() && !error; ++tab)
        error = writer.write(tabs[tab], pageHeader, progress.createStep(tab, tabs.size() + 1));
    if (!error) {
        closeGuard.dismiss();
        error = workbook_close(book);
    }
    if (error)
        return makeError(UserMessage::tr("The workbook could not be created: %1").arg(lxw_strerror(error)));
    return target.bytes();
}

} // namespace railyard
