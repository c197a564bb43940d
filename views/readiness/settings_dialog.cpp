#include "views/readiness/settings_dialog.h"

#include "model/plan/labels.h"
#include "views/readiness/settings_pages.h"
#include "views/tables/page_pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QTabWidget>

namespace railyard {
namespace {

/// The overrides of the selection, with a choice among the ports of a single device.
class OverridesTab final : public QWidget {
public:
    explicit OverridesTab(Document &document)
        : m_pane(new PagePane(document, [this](InspectorPage &page) { fillPage(page); }))
    {
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_pane);
        connect(&document, &Document::selectionChanged, this, [this] { m_port.reset(); });
    }

private:
    void fillPage(InspectorPage &page)
    {
        const std::set<DeviceId> &devices = page.document().selection().devices;
        if (devices.size() == 1) {
            const Device &device = page.plan().devices()[*devices.begin()];
            page.addText(device.name, TextStyle::Heading);
            page.addRow(Tr::tr("Applies to"), createPortComboBox(device));
        } else if (!devices.empty()) {
            page.addText(Tr::tr("%Ln device(s)", nullptr, int(devices.size())), TextStyle::Heading);
        }
        fillOverridesPage(page, devices.size() == 1 ? m_port : std::nullopt);
    }

    QComboBox *createPortComboBox(const Device &device)
    {
        auto *box = new QComboBox;
        box->setStyleSheet("combobox-popup: 0;");
        box->addItem(Tr::tr("The whole device"));
        std::vector<std::optional<PortIndex>> ports{std::nullopt};
        for (int cage = 0; cage < std::ssize(device.part->cages); ++cage)
            for (int port = 0; port < device.mode(cage).portCount(); ++port) {
                const bool isOverridden = device.configuration.portOverrides.contains({cage, port});
                ports.emplace_back(PortIndex{cage, port});
                box->addItem((isOverridden ? Tr::tr("Port %1 (has overrides)") : Tr::tr("Port %1"))
                                 .arg(formatPortName(device, cage, port)));
            }
        if (!std::ranges::contains(ports, m_port))
            m_port.reset();
        box->setCurrentIndex(int(std::ranges::find(ports, m_port) - ports.begin()));
        connect(box, &QComboBox::activated, this, [this, ports](int index) {
            m_port = ports[index];
            m_pane->markStale();
        });
        return box;
    }

    PagePane *m_pane;
    std::optional<PortIndex> m_port;
};

} // namespace

QDialog *createSettingsDialog(Document &document, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Network settings"));
    auto *tabs = new QTabWidget;
    tabs->addTab(new PagePane(document, fillProfilePage), Tr::tr("Profile"));
    tabs->addTab(new OverridesTab(document), Tr::tr("Selected devices"));
    tabs->addTab(new PagePane(document, fillTenantsPage), Tr::tr("Tenants"));
    tabs->setCurrentIndex(int(!document.selection().devices.empty()));
    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(tabs);
    dialog->resize(400, 640);
    dialog->move(parent->window()->geometry().topRight() + QPoint(-dialog->width() - 8, 30));
    return dialog;
}

} // namespace railyard
