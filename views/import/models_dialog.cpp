#include "model/import/models.h"
#include "model/plan/labels.h"
#include "views/common/document.h"
#include "views/common/widgets.h"
#include "views/import/import_actions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace railyard {
namespace {

class ModelsDialog final : public QDialog {
public:
    ModelsDialog(Document &document, const QStringList &notes, QWidget *parent)
        : QDialog(parent), m_document(document), m_groups(groupPlaceholderDevices(document.plan()))
    {
        setWindowTitle(notes.isEmpty() ? Tr::tr("Map imported devices to parts") : Tr::tr("Imported"));
        auto *layout = new QVBoxLayout(this);
        if (!notes.isEmpty()) {
            auto *report = new QPlainTextEdit(notes.mid(1).join("\n\n"));
            report->setReadOnly(true);
            layout->addWidget(createLabel(notes[0], TextStyle::Title));
            layout->addWidget(report, 3);
        }
        layout->addWidget(createLabel(
            m_groups.empty()
                ? Tr::tr("The model of every device is known.")
                : Tr::tr("The models of these devices are unknown. Assign a part to give their ports faceplate names "
                         "and to add GPUs to servers. Unassigned devices are not changed.")));
        if (!m_groups.empty())
            layout->addWidget(createTable(), 2);
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
        connect(buttons, &QDialogButtonBox::accepted, this, &ModelsDialog::applyMapping);
        layout->addWidget(buttons);
        resize(780, notes.isEmpty() ? 340 : 580);
    }

private:
    QWidget *createTable()
    {
        constexpr std::size_t maxGroups = 200;
        m_groups.resize(std::min(m_groups.size(), maxGroups));
        auto *table = new QTableWidget(int(m_groups.size()), 3);
        table->setHorizontalHeaderLabels({Tr::tr("Devices"), Tr::tr("Example"), Tr::tr("Part")});
        table->setEditTriggers(QTableWidget::NoEditTriggers);
        table->setSelectionMode(QTableWidget::NoSelection);
        table->setWordWrap(false);
        table->verticalHeader()->hide();
        table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        table->setColumnWidth(1, 170);
        table->setColumnWidth(2, 210);
        for (int row = 0; row < table->rowCount(); ++row) {
            const Device &first = m_document.plan().devices()[*m_groups[row].devices.begin()];
            table->setItem(row, 0,
                           new QTableWidgetItem(Tr::tr("%1 × %2").arg(
                               toDisplayString(double(m_groups[row].devices.size())), m_groups[row].title)));
            table->setItem(row, 1, new QTableWidgetItem(first.name));
            auto *choice = m_choices.emplace_back(new QComboBox);
            choice->setAccessibleName(m_groups[row].title);
            choice->addItem(Tr::tr("Unknown"));
            for (const PartPtr &part : m_document.catalog().parts())
                if (const DevicePartPtr model = asDevice(part);
                    model && model->isKnown() && !model->isPanel() && model->isHost() == first.part->isHost())
                    choice->addItem(getModelName(*model), model->id);
            table->setCellWidget(row, 2, choice);
        }
        return table;
    }

    void applyMapping()
    {
        Plan mapped = m_document.plan();
        bool isChanged = false;
        for (std::size_t row = 0; row < m_choices.size(); ++row) {
            if (m_choices[row]->currentIndex() == 0)
                continue;
            const Result<void> result = assignModel(
                mapped, m_groups[row].devices, m_document.catalog().device(m_choices[row]->currentData().toString()));
            if (!result)
                return showMessage(this, windowTitle(), result.error());
            isChanged = true;
        }
        if (isChanged)
            m_document.editPlan(Tr::tr("Map devices to parts"), [&](Plan &plan) {
                plan = mapped;
                return Result<void>();
            });
        accept();
    }

    Document &m_document;
    std::vector<PlaceholderGroup> m_groups;
    std::vector<QComboBox *> m_choices;
};

} // namespace

void showModelsDialog(Document &document, const QStringList &notes, QWidget *window)
{
    ModelsDialog(document, notes, window).exec();
}

} // namespace railyard
