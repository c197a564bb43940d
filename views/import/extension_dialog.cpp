#include "model/import/extension.h"
#include "model/plan/document_data.h"
#include "views/common/background.h"
#include "views/common/document.h"
#include "views/common/widgets.h"
#include "views/import/import_actions.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace railyard {
namespace {

/// Returns true if the user asks to export the documents.
bool showExtension(const ExtensionResult &added, int count, QWidget *window)
{
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Servers added"));
    auto *ports = new QPlainTextEdit(added.portsToVerify.join('\n'));
    ports->setReadOnly(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(Tr::tr("Expansion documents…"), QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(createLabel(Tr::tr("Added %Ln server(s) as a new phase", nullptr, count), TextStyle::Title));
    layout->addWidget(
        added.switchesToReboot.isEmpty()
            ? createLabel(Tr::tr("No switch needs a reboot."))
            : createLabel(Tr::tr("These switches need the split-ready profile, which requires a reboot: %1.")
                              .arg(added.switchesToReboot.join(", ")),
                          TextStyle::Heading));
    layout->addWidget(createLabel(added.notes.join('\n'), TextStyle::Muted));
    layout->addWidget(createLabel(
        Tr::tr("Verify that these ports are free. A capture does not show a port that is cabled but down.")));
    layout->addWidget(ports, 1);
    layout->addWidget(buttons);
    dialog.resize(620, 480);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

bool askAndAddServers(Document &document, QWidget *window)
{
    const QString title = Tr::tr("Add servers like this one");
    const std::set<DeviceId> &selectedDevices = document.selection().devices;
    if (selectedDevices.size() != 1 || !document.plan().devices()[*selectedDevices.begin()].part->isHost()) {
        showMessage(window, title, Tr::tr("First select one server as the cabling template."));
        return false;
    }
    constexpr int defaultCount = 16;
    constexpr int maxCount = 4096;
    bool isAccepted = false;
    const QString question = Tr::tr("Number of servers to add on the selected server's rails:");
    const int count = QInputDialog::getInt(window, title, question, defaultCount, 1, maxCount, 1, &isAccepted);
    const auto added = std::make_shared<Result<ExtensionResult>>();
    const auto work = [added, count, templateServer = *selectedDevices.begin(), analysis = document.analysis(),
                       catalog = document.catalog()] {
        *added = addServersLike(*analysis, catalog, templateServer, count);
    };
    if (!isAccepted || !runInBackground(window, Tr::tr("Adding…"), work))
        return false;
    if (!*added) {
        showMessage(window, title, added->error());
        return false;
    }
    const bool isApplied = document.editPlan(title, [&](Plan &plan) {
        plan = (*added)->plan;
        plan.header.documents.modify().exportOptions.scope = {.phases = {(*added)->phase}};
        return Result<void>();
    });
    return isApplied && showExtension(**added, count, window);
}

} // namespace railyard
