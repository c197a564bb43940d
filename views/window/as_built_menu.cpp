#include "views/window/as_built_menu.h"

#include "views/as_built/as_built_panel.h"
#include "views/common/actions.h"
#include "views/export/export_dialog.h"
#include "views/import/import_actions.h"
#include "views/signoff/signoff_dialog.h"

#include <QMenu>

namespace railyard {

void addAsBuiltActions(QMenu &menu, Document &document, AsBuiltPanel &panel)
{
    QWidget *window = menu.parentWidget()->window();
    const auto addAction = [&](const QString &text, const std::function<void()> &handler) {
        menu.addAction(createAction(window, text, {}, {}, handler));
    };
    addAction(Tr::tr("&Compare with as-built…"), [&panel] { panel.askAndCompare(); });
    menu.addSeparator();
    addAction(Tr::tr("&Map imported devices to parts…"),
              [&document, window] { showModelsDialog(document, {}, window); });
    addAction(Tr::tr("Add servers &like this one…"), [&document, window] {
        if (askAndAddServers(document, window))
            ExportDialog(document, getExportMenuEntries()[0], window).exec();
    });
    menu.addSeparator();
    addAction(Tr::tr("Export &acceptance sheet…"), [&document, window] {
        ExportDialog(document, findExportMenuEntry(ExportKind::Acceptance), window).exec();
    });
    addAction(Tr::tr("&Sign off test results…"), [&document, window] { SignOffDialog(document, window).exec(); });
}

} // namespace railyard
