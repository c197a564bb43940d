#include "views/parts/part_update_bar.h"

#include "views/common/document.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTextDocument>
#include <QTreeWidget>

namespace railyard {
namespace {

QTreeWidget *createDifferenceTree(const std::vector<PartUpdate> &updates)
{
    auto *tree = new QTreeWidget;
    tree->setHeaderLabels({Tr::tr("Part and property"), Tr::tr("In this plan"), Tr::tr("In the library")});
    tree->setWordWrap(true);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    const auto formatValue = [](const QString &value) { return value.isEmpty() ? Tr::tr("(none)") : value; };
    for (const PartUpdate &update : updates) {
        auto *part = new QTreeWidgetItem(tree, {update.inPlan->id});
        for (const PartUpdate::Difference &difference : update.computeDifferences()) {
            auto *row = new QTreeWidgetItem(
                part, {difference.key, formatValue(difference.inPlan), formatValue(difference.inLibrary)});
            for (const int column : {1, 2})
                row->setToolTip(column, Qt::convertFromPlainText(row->text(column), Qt::WhiteSpaceNormal));
        }
    }
    tree->expandAll();
    tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    return tree;
}

} // namespace

PartUpdateBar::PartUpdateBar(Document &document, QWidget *parent)
    : QFrame(parent), m_document(document), m_message(new QLabel)
{
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 6, 4);
    layout->addWidget(m_message, 1);
    const auto addButton = [&](const QString &text, auto action) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, action);
        layout->addWidget(button);
    };
    addButton(tr("Show differences…"), &PartUpdateBar::showDifferences);
    addButton(tr("Update plan"), &PartUpdateBar::updatePlan);
    addButton(tr("Not now"), [this] {
        m_isDismissed = true;
        hide();
    });

    connect(&document, &Document::changed, this, &PartUpdateBar::compareParts);
    connect(&document, &Document::replaced, this, &PartUpdateBar::resetAndCompareParts);
    connect(&document, &Document::libraryChanged, this, &PartUpdateBar::resetAndCompareParts);
    compareParts();
}

void PartUpdateBar::compareParts()
{
    if (m_isDismissed)
        return;
    m_updates = listPartUpdates(m_document.plan(), m_document.library());
    m_message->setText(
        m_updates.size() == 1
            ? tr("This plan's %1 differs from the library's.").arg(m_updates.front().inPlan->id)
            : tr("In this plan, %n part(s) are different from the library.", nullptr, int(m_updates.size())));
    setVisible(!m_updates.empty());
}

void PartUpdateBar::resetAndCompareParts()
{
    m_isDismissed = false;
    compareParts();
}

void PartUpdateBar::showDifferences()
{
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Parts that differ from the library"));
    dialog.resize(760, 420);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(tr("Update plan"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(createDifferenceTree(m_updates));
    layout->addWidget(buttons);
    if (dialog.exec() == QDialog::Accepted)
        updatePlan();
}

void PartUpdateBar::updatePlan()
{
    m_document.editPlan(tr("Update parts"), [this](Plan &plan) { return updateParts(plan, m_document.library()); });
}

} // namespace railyard
