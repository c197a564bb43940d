#include "views/export/acceptance_pages.h"

#include <QPainter>

namespace railyard {
namespace {

/// Adds a blank line to write on for each caption, side by side.
void addBlanks(PageFlow &flow, const QStringList &captions, double height)
{
    flow.addFigure(
        [captions](QPainter &painter, const QRectF &frame) {
            constexpr double captionHeight = 14;
            constexpr double gap = 24;
            QRectF box(frame.left(), frame.bottom() - captionHeight, frame.width() / double(captions.size()) - gap,
                       captionHeight);
            painter.setFont(getPrintFont(PrintRole::Margin));
            painter.setPen(QPen(getPrintColour(PrintRole::Margin), 0.6));
            for (const QString &caption : captions) {
                painter.drawLine(box.topLeft(), box.topRight());
                drawFittedText(painter, box, caption);
                box.translate(box.width() + gap, 0);
            }
        },
        height);
}

} // namespace

void layOutAcceptanceSheet(PageFlow &flow, const sim::AcceptancePlan &acceptance)
{
    constexpr double lineHeight = 15;
    constexpr double blankHeight = 32;
    flow.startHeadedSection(Tr::tr("Acceptance sheet"));
    flow.addText(acceptance.notes.join(' '));
    for (int number = 1; const sim::AcceptancePlan::Test &test : acceptance.tests) {
        flow.startPart(Tr::tr("%1. %2").arg(QString::number(number++), test.title),
                       double(test.commands.count('\n') + 4) * lineHeight + blankHeight);
        flow.addText(test.commands, PrintRole::Code);
        flow.addText(Tr::tr("Expected: %1. Pass criterion: %2.").arg(test.expected.simplified(), test.passCriterion));
        addBlanks(flow, {Tr::tr("Measured"), Tr::tr("Pass or fail"), Tr::tr("Initials"), Tr::tr("Date")}, blankHeight);
    }
    flow.startPart(Tr::tr("Sign-off"));
    addBlanks(flow, {Tr::tr("Tested by"), Tr::tr("Accepted by"), Tr::tr("Date")}, 2 * blankHeight);
}

} // namespace railyard
