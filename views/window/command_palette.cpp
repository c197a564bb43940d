#include "views/window/command_palette.h"

#include "model/core/tr.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTreeWidget>

namespace railyard {
namespace {

void collectCommands(const QList<QAction *> &actions, const QString &path, QTreeWidget &list,
                     QList<QPointer<QAction>> &commands)
{
    for (QAction *action : actions) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator())
            continue;
        if (QMenu *menu = action->menu()) {
            Q_EMIT menu->aboutToShow(); // Some menus are populated only on this signal.
            collectCommands(menu->actions(), path + action->iconText() + " › ", list, commands);
            continue;
        }
        auto *item = new QTreeWidgetItem(
            &list, {path + action->iconText(), action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, commands.size());
        commands << action;
    }
}

/// Forwards the arrow keys to the list while it keeps the focus.
class CommandField final : public QLineEdit {
public:
    explicit CommandField(QTreeWidget &list) : m_list(list) {}

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            QApplication::sendEvent(&m_list, event);
        else
            QLineEdit::keyPressEvent(event);
    }

private:
    QTreeWidget &m_list;
};

} // namespace

void showCommandPalette(QMenuBar &menus)
{
    QDialog dialog(menus.window());
    dialog.setWindowTitle(Tr::tr("Commands"));
    dialog.resize(560, 380);
    auto *list = new QTreeWidget;
    list->setAccessibleName(dialog.windowTitle());
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QList<QPointer<QAction>> commands;
    collectCommands(menus.actions(), {}, *list, commands);
    auto *field = new CommandField(*list);
    field->setPlaceholderText(Tr::tr("Type a command"));
    field->setAccessibleName(field->placeholderText());
    const auto applyFilter = [list](const QString &query) {
        list->setCurrentItem(nullptr);
        for (int row = 0; row < list->topLevelItemCount(); ++row) {
            QTreeWidgetItem *item = list->topLevelItem(row);
            item->setHidden(std::ranges::any_of(query.split(' '), [&](const QString &token) {
                return !item->text(0).contains(token, Qt::CaseInsensitive);
            }));
            // "New scenario" means that command, and not "Undo New scenario".
            const auto startsWithQuery = [&](const QTreeWidgetItem *candidate) {
                return candidate->text(0).section(" › ", -1).startsWith(query.trimmed(), Qt::CaseInsensitive);
            };
            if (!item->isHidden() &&
                (!list->currentItem() || (startsWithQuery(item) && !startsWithQuery(list->currentItem()))))
                list->setCurrentItem(item);
        }
    };
    applyFilter({});
    QObject::connect(field, &QLineEdit::textChanged, list, applyFilter);
    QObject::connect(field, &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(list, &QTreeWidget::itemActivated, &dialog, &QDialog::accept);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(field);
    layout->addWidget(list);
    if (dialog.exec() == QDialog::Accepted && list->currentItem())
        if (QAction *action = commands[list->currentItem()->data(0, Qt::UserRole).toInt()])
            action->trigger();
}

} // namespace railyard
