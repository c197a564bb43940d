#include "views/window/preferences.h"

#include "model/core/application_setup.h"
#include "model/core/tr.h"
#include "views/common/widgets.h"

#include <QActionGroup>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace railyard {
namespace {

void addPreference(QMenu &parent, const QString &title, const QString &key,
                   const QList<std::pair<QString, QString>> &choices)
{
    QMenu *menu = parent.addMenu(title);
    auto *group = new QActionGroup(menu);
    for (const auto &[text, value] : choices) {
        QAction *action = group->addAction(menu->addAction(text, menu, [menu, key, value = value] {
            QSettings().setValue(key, value);
            showMessage(menu->parentWidget(), menu->menuAction()->iconText(),
                        Tr::tr("This takes effect when Railyard next starts."));
        }));
        action->setCheckable(true);
        action->setChecked(QSettings().value(key).toString() == value);
    }
}

} // namespace

void addPreferences(QMenu &menu)
{
    addPreference(menu, Tr::tr("&Language"), languageKey,
                  {{Tr::tr("System default"), {}},
                   {"English", "en"},
                   {"Deutsch (maschinell übersetzt)", "de"},
                   {"简体中文（模型翻译）", "zh_CN"}});
    addPreference(menu, Tr::tr("Len&gths"), lengthUnitKey, {{Tr::tr("Metres"), {}}, {Tr::tr("Feet"), "feet"}});
}

void saveLayout(const QWidget &window)
{
    QSettings settings;
    settings.setValue("geometry", window.saveGeometry());
    for (const QSplitter *splitter : window.findChildren<QSplitter *>())
        if (!splitter->objectName().isEmpty())
            settings.setValue("splitters/" + splitter->objectName(), splitter->saveState());
}

void restoreLayout(QWidget &window)
{
    const QSettings settings;
    if (!window.restoreGeometry(settings.value("geometry").toByteArray()))
        window.resize(QSize(1600, 960).boundedTo(window.screen()->availableSize() - QSize(0, 24)));
    for (QSplitter *splitter : window.findChildren<QSplitter *>())
        if (!splitter->objectName().isEmpty())
            splitter->restoreState(settings.value("splitters/" + splitter->objectName()).toByteArray());
}

} // namespace railyard
