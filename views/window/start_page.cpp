#include "views/window/start_page.h"

#include "model/generator/examples.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/window/file_actions.h"

#include <QAction>
#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QDir>
#include <QLabel>

namespace railyard {
namespace {

constexpr int columnWidth = 270;

QVBoxLayout *addStartColumn(QHBoxLayout *row, const QString &title)
{
    auto *container = new QWidget;
    container->setFixedWidth(columnWidth);
    auto *column = new QVBoxLayout(container);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(createLabel(title, TextStyle::Title));
    column->addSpacing(10);
    row->addWidget(container, 0, Qt::AlignTop);
    return column;
}

} // namespace

StartPage::StartPage(FileActions &files, QWidget *parent) : QWidget(parent), m_files(files)
{
    auto *columns = new QHBoxLayout;
    columns->setSpacing(36);
    QVBoxLayout *beginColumn = addStartColumn(columns, tr("Get started"));
    for (const auto &[action, detail] :
         {std::pair{files.newPod, tr("Enter a GPU count to get a racked, cabled and checked fabric")},
          {files.newPlan, tr("Drag servers, switches and cables onto the canvas")},
          {files.open, tr("A previously saved plan")},
          {files.import, tr("A running cluster, from ibnetdiscover, LLDP or a spreadsheet")}}) {
        auto *button = new QCommandLinkButton(action->iconText(), detail);
        button->setIcon(action->icon());
        button->setFixedHeight(72);
        connect(button, &QCommandLinkButton::clicked, action, &QAction::trigger);
        beginColumn->addWidget(button);
        beginColumn->addSpacing(6);
    }
    QVBoxLayout *examples = addStartColumn(columns, tr("Examples"));
    QVBoxLayout *guided = addStartColumn(columns, tr("Guided demos"));
    for (const Example &example : listBundledExamples())
        addEntry(example.isGuided ? guided : examples, example.title, example.summary, example.path);
    QVBoxLayout *recent = addStartColumn(columns, tr("Recent"));
    for (const QString &path : FileActions::recentFiles())
        addEntry(recent, QFileInfo(path).fileName(), QDir::toNativeSeparators(QFileInfo(path).path()), path);
    if (FileActions::recentFiles().isEmpty())
        recent->addWidget(createLabel(tr("Plans that you open or save are listed here."), TextStyle::Muted));

    QLabel *name = createLabel(tr("Railyard"), TextStyle::Title);
    QFont titleFont = name->font();
    titleFont.setPointSizeF(titleFont.pointSizeF() * 2);
    name->setFont(titleFont);
    auto *page = new QVBoxLayout;
    page->addStretch(2);
    page->addWidget(name);
    page->addWidget(
        createLabel(tr("Plan a GPU fabric, verify that every link will come up, and simulate training traffic on it."),
                    TextStyle::Muted));
    page->addSpacing(24);
    page->addLayout(columns);
    page->addStretch(3);
    auto *centred = new QHBoxLayout(this);
    centred->addStretch();
    centred->addLayout(page);
    centred->addStretch();
}

void StartPage::addEntry(QVBoxLayout *column, const QString &title, const QString &detail, const QString &path)
{
    column->addWidget(createLinkButton(title, [this, path] { m_files.openFiles({path}); }));
    column->addWidget(createLabel(fontMetrics().elidedText(detail, Qt::ElideMiddle, columnWidth), TextStyle::Muted));
    column->addSpacing(7);
}

} // namespace railyard
