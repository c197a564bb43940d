#pragma once

#include "model/core/progress_reporter.h"
#include "views/pdf/text_measurer.h"

#include <functional>

namespace railyard {

class Sheet;

struct PrintColumn {
    QString title;
    bool alignsRight = false;
    bool isCheckBox = false;
};

struct PrintTable {
    std::vector<PrintColumn> columns;
    std::vector<QStringList> rows;

    static PrintTable fromSheet(const Sheet &sheet);
};

/// Everything on one page, placed but not yet painted.
struct PrintedPage {
    struct Text {
        QPointF baseline;
        QString text;
        PrintRole style = PrintRole::Body;
    };
    struct Bookmark {
        QString title;
        bool isPart = false; ///< True if it is nested under the preceding section's bookmark.
    };

    QSizeF size;
    QString section;
    std::vector<Text> texts;
    std::vector<QRectF> bands; ///< Shaded, behind column headings.
    std::vector<QLineF> rules;
    std::vector<QRectF> boxes;
    std::vector<std::function<void(QPainter &)>> figures;
    std::vector<Bookmark> bookmarks;
    std::vector<std::pair<QRectF, std::size_t>> links; ///< Each link's rectangle and the index of its target page.

    void paint(QPainter &painter) const;
};

/// Lays out text and tables on pages, so that the page count is known before the first is painted. Text wraps and is
/// never truncated; a table repeats its headings on each page. Any step may throw Cancelled.
class PageFlow {
public:
    struct Format {
        QSizeF size;
        QRectF body;
    };
    /// Drawings may go on larger paper.
    enum class Content : std::uint8_t { Text, Drawings };
    /// Called when the page is painted, so it must own its data.
    using Figure = std::function<void(QPainter &, const QRectF &)>;

    static constexpr double minSpaceBelowHeading = 90;

    PageFlow(const Format &text, const Format &drawings, ProgressReporter progress);

    /// Starts a page, with a bookmark and a line in the contents. The name heads each page until the next section.
    void startSection(const QString &name, Content content = Content::Text);
    /// Like startSection(), and also adds `name` as a heading.
    void startHeadedSection(const QString &name, Content content = Content::Text);
    /// Adds a heading with a bookmark under the section's. It starts a page unless `minSpace` remains below it.
    void startPart(const QString &name, double minSpace = minSpaceBelowHeading);
    /// Adds a bookmark under the section's, on the current page.
    void addPartBookmark(const QString &name);
    void startPage();
    /// A page that lists and links all later sections. A new section must follow.
    void addContents();

    void addText(const QString &text, PrintRole style = PrintRole::Body);
    void addSpace(double height) { m_top += height; }
    /// Leaves out the columns that no row fills.
    void addTable(const PrintTable &table, PrintRole style = PrintRole::Cell);
    /// Adds a figure that takes the rest of the page, or else `height`, on the next page if necessary.
    void addFigure(const Figure &paint, std::optional<double> height = {});

    const QRectF &body() const { return m_format->body; }
    double remainingHeight() const { return body().bottom() - m_top; }
    /// Reports the completed `fraction` of the layout.
    void reportProgress(double fraction);

    std::vector<PrintedPage> finish();

private:
    struct PlacedColumn {
        PrintColumn column;
        qsizetype index = 0; ///< Index of the column in a table row.
        double left = 0;
        double width = 0;
    };
    using Columns = std::vector<PlacedColumn>;

    TextMeasurer &getMeasurer(PrintRole style) { return m_measurers.try_emplace(style, style).first->second; }
    void ensureSpace(double height);
    Columns placeColumns(const PrintTable &table, PrintRole style);
    void addHeadings(const Columns &columns);
    void addRow(const Columns &columns, const QStringList &cells, PrintRole style);
    void fillContents(std::size_t index);

    Format m_text;
    Format m_drawings;
    const Format *m_format = &m_text;
    ProgressReporter m_progress;
    double m_progressFraction = 0;
    QString m_section;
    QString m_runningHead;
    double m_top = 0; ///< Top of the free area of the last page.
    std::optional<std::pair<std::size_t, double>>
        m_contents; ///< The contents page's index, and the y coordinate of its first line.
    std::vector<PrintedPage> m_pages;
    std::map<PrintRole, TextMeasurer> m_measurers;
};

} // namespace railyard
