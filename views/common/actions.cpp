#include "views/common/actions.h"

#include "views/common/theme.h"

#include <QWidget>

namespace railyard {

QAction *createAction(QWidget *owner, const QString &text, const QString &icon, const QKeySequence &shortcut,
                      const std::function<void()> &handler)
{
    auto *action = new QAction(icon.isEmpty() ? QIcon() : loadThemedIcon(icon), text, owner);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(Tr::tr("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, handler);
    return action;
}

} // namespace railyard
