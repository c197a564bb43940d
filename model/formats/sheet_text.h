#pragma once

#include "model/core/progress_reporter.h"
#include "model/formats/sheet.h"

#include <QByteArray>

// Sheets as text for spreadsheets. Text that a spreadsheet would evaluate as a formula is prefixed with an apostrophe.
namespace railyard {

/// The prefix that prevents formula evaluation. With Space, a program that trims its cells reads the text unchanged.
enum class FormulaGuard : std::uint8_t { Apostrophe, Space };

/// Returns one text field, guarded and quoted as in toCsv().
QByteArray encodeCsvField(const QString &text);

/// RFC 4180 in UTF-8, headed by the columns' keys, and the same in every locale.
QByteArray toCsv(const Sheet &sheet, const ProgressReporter &progress = {},
                 FormulaGuard guard = FormulaGuard::Apostrophe);

/// Returns `rows` and `columns` as tab-separated text under the column titles, with numbers in the user's locale.
QString toClipboardText(const Sheet &sheet, const std::vector<int> &rows, const std::vector<int> &columns);

} // namespace railyard
