#pragma once

#include <QAction>

#include <functional>

namespace railyard {

/// Creates an action owned by `owner`. `icon` is a name for loadThemedIcon(), or empty.
QAction *createAction(QWidget *owner, const QString &text, const QString &icon, const QKeySequence &shortcut,
                      const std::function<void()> &handler);

} // namespace railyard
