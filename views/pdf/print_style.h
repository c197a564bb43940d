#pragma once

#include "model/analysis/analysis.h"
#include "model/plan/document_data.h"

#include <QFont>
#include <QRectF>

class QPainter;

// Styles common to every exported page and image. Lengths are in pixels of 1/96 inch.
namespace railyard {

inline constexpr int printDpi = 96;

enum class PrintRole : std::uint8_t { Cell, CellHeading, Code, Body, Margin, Step, Subheading, Heading, Title };
QFont getPrintFont(PrintRole style);
QColor getPrintColour(PrintRole style);

/// Draws one line in the painter's font, condensed and shrunk as necessary to fit `box` without truncation.
void drawFittedText(QPainter &painter, const QRectF &box, const QString &text, Qt::Alignment alignment = Qt::AlignLeft);

struct Letterhead {
    QString title;
    int openErrorCount = 0;
    QString revision;
    QString scopeDescription; ///< Describes the scope of a document that includes only part of the plan.

    static Letterhead fromAnalysis(const Analysis &analysis);
    /// One line: the title at the left, the subject at the right, and between them a draft stamp if errors are open.
    void paint(QPainter &painter, const QRectF &line, const QString &subject) const;
    /// Returns the draft stamp; empty unless errors are open.
    QString formatDraftStamp() const;
    /// The revision, the date and the program.
    QString formatImprint() const;
};

} // namespace railyard
