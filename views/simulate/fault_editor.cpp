#include "views/simulate/fault_editor.h"

#include "sim/network/fault.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace railyard {

FaultEditor::FaultEditor(const sim::Cluster &cluster, const QStringList &faults, QWidget *parent)
    : QWidget(parent), m_cluster(cluster), m_form(new QFormLayout), m_kind(new QComboBox), m_location(new QComboBox),
      m_neighbour(new QComboBox), m_errorLabel(createLabel({})), m_list(new QListWidget)
{
    for (const auto &[title, kind] : {std::pair{tr("Link failure"), "dead-link"},
                                      {tr("Degraded link"), "slow-link"},
                                      {tr("Flapping link"), "flapping-link"},
                                      {tr("Switch failure"), "dead-switch"},
                                      {tr("Plane failure"), "dead-plane"},
                                      {tr("Straggler GPU"), "straggler"}})
        m_kind->addItem(title, QString(kind));
    m_kind->setObjectName("faultKind");
    m_location->setObjectName("faultPlace");
    m_location->setEditable(true);
    m_location->setInsertPolicy(QComboBox::NoInsert);
    m_location->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_form->addRow(tr("Kind"), m_kind);
    m_form->addRow(tr("Target"), m_location);
    m_form->addRow(tr("Link peer"), m_neighbour);
    for (const auto &[key, title, placeholder] : {std::tuple{"share", tr("Remaining speed"), tr("0.5")},
                                                  {"at", tr("Start time"), tr("From the start, or e.g. 5ms")},
                                                  {"for", tr("Duration"), tr("Permanent, or e.g. 2s")},
                                                  {"every", tr("Repeat interval"), tr("e.g. 10s")}}) {
        m_values[key] = new QLineEdit;
        m_values[key]->setPlaceholderText(placeholder);
        m_form->addRow(title, m_values[key]);
    }
    QPushButton *addButton = createButton(tr("Add"), [this] { addFault(); });
    addButton->setObjectName("addFault");
    QPushButton *removeButton = createButton(tr("Remove"), [this] { delete m_list->currentItem(); });
    m_list->setAccessibleName(tr("Faults"));
    m_list->addItems(faults);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_errorLabel, 1);
    for (QPushButton *button : {addButton, removeButton}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addLayout(buttons);
    layout->addWidget(m_list, 1);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &FaultEditor::updateFieldsForKind);
    connect(m_location, &QComboBox::currentTextChanged, this, &FaultEditor::listNeighbours);
    const auto beginDraft = [this] { m_hasDraft = true; };
    for (QComboBox *box : {m_kind, m_location, m_neighbour})
        connect(box, &QComboBox::activated, this, beginDraft);
    for (QLineEdit *field : findChildren<QLineEdit *>())
        connect(field, &QLineEdit::textEdited, this, beginDraft);
    updateFieldsForKind();
}

QString FaultEditor::addDraft()
{
    if (m_hasDraft)
        addFault();
    return m_hasDraft ? m_errorLabel->text() : QString();
}

QStringList FaultEditor::faults() const
{
    QStringList faultTexts;
    for (int row = 0; row < m_list->count(); ++row)
        faultTexts << m_list->item(row)->text();
    return faultTexts;
}

void FaultEditor::updateFieldsForKind()
{
    const QString kind = m_kind->currentData().toString();
    QStringList locations;
    if (kind == "dead-plane")
        for (qsizetype plane = 0; plane < sim::countPlanes(m_cluster); ++plane)
            locations << QString::number(plane);
    if (kind == "dead-switch" || kind.endsWith("link"))
        locations << QStringList(m_cluster.switchNames.begin(), m_cluster.switchNames.end());
    if (kind == "straggler" || kind.endsWith("link"))
        for (const sim::Rank &rank : std::span(m_cluster.ranks).first(m_cluster.gpuCount()))
            locations << rank.server + ':' + QString::number(rank.railIndex);
    locations.removeAll(QString());
    m_location->clear();
    m_location->addItems(locations);
    m_form->setRowVisible(m_values["share"], kind == "slow-link" || kind == "straggler");
    m_form->setRowVisible(m_values["every"], kind == "flapping-link");
    listNeighbours();
}

void FaultEditor::listNeighbours()
{
    m_neighbour->clear();
    const auto switchName = std::ranges::find(m_cluster.switchNames, m_location->currentText());
    if (switchName != m_cluster.switchNames.end() && m_kind->currentData().toString().endsWith("link"))
        for (const ParallelLinkGroup &linkGroup :
             m_cluster.graph.linkGroups(SwitchId(switchName - m_cluster.switchNames.begin())))
            m_neighbour->addItem(m_cluster.switchNames[linkGroup.to]);
    m_form->setRowVisible(m_neighbour, m_neighbour->count() > 0);
}

void FaultEditor::addFault()
{
    QStringList tokens{m_kind->currentData().toString(), m_location->currentText(), m_neighbour->currentText()};
    for (const auto &[key, field] : m_values)
        if (m_form->isRowVisible(field) && !field->text().trimmed().isEmpty())
            tokens << key + '=' + field->text();
    const QString text = tokens.replaceInStrings(" ", "").join(' ').simplified();
    const Result<sim::Fault> fault = sim::parseFault(text, m_cluster);
    m_errorLabel->setText(fault ? QString() : fault.error());
    if (!fault)
        return;
    m_list->addItem(text);
    m_hasDraft = false;
}

} // namespace railyard
