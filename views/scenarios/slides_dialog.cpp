#include "views/scenarios/slides_dialog.h"

#include "model/scenarios/slides.h"
#include "views/common/document.h"
#include "views/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace railyard {
namespace {

QString formatSlideSubject(const Slide &slide, const Review &review)
{
    const QString scenario = slide.comparedScenario ? Tr::tr("%1 vs %2")
                                                          .arg(review.getScenarioName(slide.scenario),
                                                               review.getScenarioName(*slide.comparedScenario))
                                                    : review.getScenarioName(slide.scenario);
    switch (slide.kind) {
    case SlideKind::Diagram:
        return Tr::tr("Diagram: %1").arg(scenario);
    case SlideKind::Racks:
        return Tr::tr("Racks: %1").arg(scenario);
    case SlideKind::Playback:
        return Tr::tr("Playback: %1").arg(scenario);
    case SlideKind::Comparison:
        return Tr::tr("Comparison");
    case SlideKind::Recommendation:
        break;
    }
    return Tr::tr("Recommendation");
}

} // namespace

void editSlides(Document &document, QWidget *window)
{
    enum { TitleColumn, CaptionColumn, SubjectColumn };
    const std::vector<Slide> slides = getSlides(document.baseline());
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Slides"));
    dialog.resize(860, 380);
    auto *list = new QTreeWidget;
    list->setHeaderLabels({Tr::tr("Title"), Tr::tr("Caption"), Tr::tr("Content")});
    list->setRootIsDecorated(false);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setColumnWidth(TitleColumn, 240);
    list->setColumnWidth(CaptionColumn, 340);
    for (int index = 0; const Slide &slide : slides) {
        auto *item = new QTreeWidgetItem(
            list, {slide.title, slide.caption, formatSlideSubject(slide, *document.baseline().header.review)});
        item->setData(TitleColumn, Qt::UserRole, index++);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    list->setCurrentItem(list->topLevelItem(0));
    QObject::connect(list, &QTreeWidget::itemActivated, list, [list](QTreeWidgetItem *item, int column) {
        list->editItem(item, column == SubjectColumn ? int(TitleColumn) : column);
    });
    const auto moveSlide = [list](int step) {
        const int row = list->currentIndex().row();
        if (QTreeWidgetItem *item = list->topLevelItem(row + step) ? list->takeTopLevelItem(row) : nullptr) {
            list->insertTopLevelItem(row + step, item);
            list->setCurrentItem(item);
        }
    };
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->addButton(createButton(Tr::tr("Move up"), [=] { moveSlide(-1); }), QDialogButtonBox::ResetRole);
    buttons->addButton(createButton(Tr::tr("Move down"), [=] { moveSlide(1); }), QDialogButtonBox::ResetRole);
    buttons->addButton(createButton(Tr::tr("Remove"), [list] { delete list->currentItem(); }),
                       QDialogButtonBox::ResetRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QGridLayout(&dialog);
    layout->addWidget(createLabel(Tr::tr("Double-click a title or a caption to change it."), TextStyle::Muted));
    layout->addWidget(list);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return;

    std::vector<Slide> edited;
    for (int row = 0; row < list->topLevelItemCount(); ++row) {
        const QTreeWidgetItem &item = *list->topLevelItem(row);
        Slide &slide = edited.emplace_back(slides[item.data(TitleColumn, Qt::UserRole).toUInt()]);
        slide.title = item.text(TitleColumn);
        slide.caption = item.text(CaptionColumn);
    }
    if (edited != slides)
        document.editBaseline(Tr::tr("Edit slides"),
                              [&](Plan &plan) { return plan.header.review.modify().slides = edited, Result<void>(); });
}

} // namespace railyard
