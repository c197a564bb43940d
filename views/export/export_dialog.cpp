#include "views/export/export_dialog.h"

#include "model/documents/cable_sheet.h"
#include "model/plan/phases.h"
#include "model/rules/fabric/subnets.h"
#include "views/cabling_plan/sections.h"
#include "views/common/document.h"
#include "views/common/widgets.h"
#include "views/documents/document_actions.h"
#include "views/export/check_list.h"
#include "views/export/export_actions.h"
#include "views/export/export_preview.h"
#include "views/export/label_pages.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace railyard {
namespace {

/// Creates a list with the ids in `selected` checked, or all ids if none of `selected` remains.
template <typename Id, typename Title>
CheckList *createScopeList(const QString &title, const std::vector<Id> &ids, const std::set<Id> &selected,
                           Title getTitle)
{
    QStringList titles;
    for (const Id id : ids)
        titles << getTitle(id);
    const bool isAll = std::ranges::none_of(ids, [&](Id id) { return selected.contains(id); });
    return new CheckList(title, titles, [&](int row) { return isAll || selected.contains(ids[row]); });
}

/// Returns the checked ids; empty if all are checked, so that later additions to the plan are included too.
template <typename Id>
std::set<Id> getCheckedIds(const CheckList &list, const std::vector<Id> &ids)
{
    std::set<Id> selected;
    for (const int row : list.getIndices(true))
        selected.insert(ids[row]);
    return selected.size() == ids.size() ? std::set<Id>() : selected;
}

QString getFormatTitle(ExportKind kind, ExportFormat format)
{
    const QString name = getFileExtension(kind, format).toUpper();
    if (kind == ExportKind::NetBox)
        return (format == ExportFormat::Zip ? Tr::tr("%1 of all import files") : Tr::tr("%1 of the cables only"))
            .arg(name);
    return kind == ExportKind::P2p && format == ExportFormat::Zip ? Tr::tr("ZIP of the workbook and its HCA mapping")
                                                                  : name;
}

} // namespace

const std::vector<ExportMenuEntry> &getExportMenuEntries()
{
    static const std::vector<ExportMenuEntry> entries = [] {
        // The PDF of the cable list is a document of its own.
        std::vector<ExportMenuEntry> all{
            {Tr::tr("Cabling plan"), Tr::tr("Cabling &plan…"), ExportKind::Cables, {ExportFormat::Pdf}}};
        for (const ExportSpec &spec : getExportSpecs()) {
            if (!spec.title.isEmpty())
                all.push_back({spec.title, spec.menuText, spec.kind, spec.formats});
            if (spec.kind == ExportKind::Cables)
                std::erase(all.back().formats, ExportFormat::Pdf);
        }
        return all;
    }();
    return entries;
}

const ExportMenuEntry &findExportMenuEntry(ExportKind kind)
{
    return *std::ranges::find(getExportMenuEntries(), kind, &ExportMenuEntry::kind);
}

ExportDialog::ExportDialog(Document &document, const ExportMenuEntry &entry, QWidget *parent)
    : QDialog(parent), m_document(document), m_savedOptions(document.plan().header.documents->exportOptions),
      m_form(new QFormLayout), m_entryBox(new QComboBox), m_format(new QComboBox), m_paper(new QComboBox),
      m_drawsOnA3(new QCheckBox(tr("Drawings on A3"))), m_stock(new QComboBox),
      m_template(new QLineEdit(m_savedOptions.labelTemplate)), m_since(new QComboBox), m_linkPool(new QLineEdit),
      m_loopbackPool(new QLineEdit), m_firstAs(new QLineEdit), m_preview(new ExportPreview)
{
    setWindowTitle(tr("Export"));
    addFields();
    m_entryBox->setCurrentIndex(int(&entry - getExportMenuEntries().data()));
    auto *choices = new QWidget;
    choices->setFixedWidth(fontMetrics().averageCharWidth() * 50);
    auto *optionsLayout = new QVBoxLayout(choices);
    optionsLayout->setContentsMargins({});
    optionsLayout->addLayout(m_form);
    optionsLayout->addWidget(createCheckLists(), 1);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *exportButton = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::runExport);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_preview, &ExportPreview::readyChanged, exportButton, &QWidget::setEnabled);
    auto *layout = new QGridLayout(this);
    layout->addWidget(choices, 0, 0, 2, 1);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(buttons, 1, 1);
    resize(1220, 680);
    populateFormats();
}

void ExportDialog::addFields()
{
    const DocumentData &documents = *m_document.plan().header.documents;
    for (const ExportMenuEntry &item : getExportMenuEntries())
        m_entryBox->addItem(item.title);
    m_entryBox->setMaxVisibleItems(m_entryBox->count());
    m_paper->addItems({tr("A4"), tr("Letter")});
    m_paper->setCurrentIndex(int(m_savedOptions.paper));
    m_drawsOnA3->setChecked(m_savedOptions.drawsOnA3);
    for (const auto &[stock, name] : labelStockNames)
        m_stock->addItem(toDisplayString(stock));
    m_stock->setCurrentIndex(int(m_savedOptions.labelStock));
    m_template->setToolTip(
        escapeToolTip(tr("\"|\" starts a new line. Available fields: %1").arg(LabelTemplate::listFields().join(' '))));
    for (const Revision &revision : documents.revisions)
        m_since->insertItem(0, revision.name);
    m_since->setCurrentIndex(0);
    m_linkPool->setText(documents.pools.links);
    m_loopbackPool->setText(documents.pools.loopbacks);
    m_firstAs->setText(QString::number(documents.pools.firstAs));

    const std::vector<std::pair<QString, QWidget *>> rows{{tr("Export"), m_entryBox},
                                                          {tr("Format"), m_format},
                                                          {tr("Paper"), m_paper},
                                                          {{}, m_drawsOnA3},
                                                          {tr("Label stock"), m_stock},
                                                          {tr("Template"), m_template},
                                                          {tr("Since revision"), m_since},
                                                          {tr("Link address pool"), m_linkPool},
                                                          {tr("Loopback pool"), m_loopbackPool},
                                                          {tr("First ASN"), m_firstAs}};
    for (const auto &[title, field] : rows) {
        field->setAccessibleName(title);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_form->addRow(title, field);
    }
    connect(m_entryBox, &QComboBox::activated, this, &ExportDialog::populateFormats);
    for (const QComboBox *box : {m_format, m_paper, m_stock, m_since})
        connect(box, &QComboBox::activated, this, &ExportDialog::refresh);
    for (const QLineEdit *field : {m_template, m_linkPool, m_loopbackPool, m_firstAs})
        connect(field, &QLineEdit::textEdited, this, &ExportDialog::refresh);
    connect(m_drawsOnA3, &QCheckBox::clicked, this, &ExportDialog::refresh);
}

QWidget *ExportDialog::createCheckLists()
{
    const Plan &plan = m_document.plan();
    const Analysis &analysis = *m_document.analysis();
    std::set<Network> networks;
    std::set<BuildPhase> phases;
    for (const Link &link : analysis.links())
        networks.insert(analysis.fabric().network(plan, link));
    for (const Device &device : plan.devices())
        phases.insert(device.phase);
    for (const Cable &cable : plan.cables())
        phases.insert(getBuildPhase(plan, cable));
    m_rackIds = FilteredPlan(m_document.analysis()).listRacks();
    m_networkIds = {networks.begin(), networks.end()};
    m_phaseIds = {phases.begin(), phases.end()};
    const ExportScope &scope = m_savedOptions.scope;
    m_racks = createScopeList(tr("Racks"), m_rackIds, scope.racks,
                              [&](RackId id) { return formatRackTitle(plan, plan.racks()[id]); });
    m_networks = createScopeList(tr("Networks"), m_networkIds, scope.networks, getNetworkTitle);
    m_phases = createScopeList(tr("Phases"), m_phaseIds, scope.phases,
                               [&](BuildPhase phase) { return getPhaseName(plan, phase); });

    QStringList sections;
    for (const auto &[section, name] : planSectionNames)
        sections << toDisplayString(section);
    m_sections = new CheckList(tr("Sections"), sections,
                               [&](int row) { return !m_savedOptions.omittedSections.contains(PlanSection(row)); });
    QStringList columns;
    const CableSheet sheet(m_document.analysis());
    for (const Column &column : sheet.columns()) {
        columns << column.title;
        m_columnKeys << column.key;
    }
    m_columns = new CheckList(tr("Columns"), columns,
                              [&](int row) { return !m_savedOptions.omittedColumns.contains(m_columnKeys[row]); });

    auto *lists = new QWidget;
    auto *layout = new QVBoxLayout(lists);
    layout->setContentsMargins({});
    for (CheckList *list : {m_sections, m_columns, m_networks, m_phases, m_racks}) {
        layout->addWidget(list);
        connect(list, &CheckList::changed, this, &ExportDialog::refresh);
    }
    layout->addStretch();
    return lists;
}

const ExportMenuEntry &ExportDialog::currentEntry() const
{
    return getExportMenuEntries()[m_entryBox->currentIndex()];
}

ExportFormat ExportDialog::format() const
{
    return currentEntry().formats[m_format->currentIndex()];
}

AddressPools ExportDialog::pools() const
{
    return {m_linkPool->text().trimmed(), m_loopbackPool->text().trimmed(), m_firstAs->text().toUInt()};
}

void ExportDialog::populateFormats()
{
    m_format->clear();
    for (const ExportFormat item : currentEntry().formats)
        m_format->addItem(getFormatTitle(currentEntry().kind, item));
    refresh();
}

Result<ExportRequest> ExportDialog::request() const
{
    for (const CheckList *list : {m_racks, m_networks, m_phases})
        if (!list->isHidden() && list->getIndices(true).empty())
            return makeError(tr("Select at least one rack, one network and one phase."));
    if (currentEntry().kind == ExportKind::PortSettings && pools().firstAs == 0)
        return makeError(tr("The first ASN must be an integer from 1 to 4294967294."));
    ExportOptions choices{.scope = {getCheckedIds(*m_racks, m_rackIds), getCheckedIds(*m_networks, m_networkIds),
                                    getCheckedIds(*m_phases, m_phaseIds)},
                          .paper = Paper(m_paper->currentIndex()),
                          .drawsOnA3 = m_drawsOnA3->isChecked(),
                          .labelStock = LabelStock(m_stock->currentIndex()),
                          .labelTemplate = m_template->text()};
    for (const int row : m_sections->getIndices(false))
        choices.omittedSections.insert(PlanSection(row));
    for (const int row : m_columns->getIndices(false))
        choices.omittedColumns.insert(m_columnKeys[row]);
    ExportRequest exportRequest(currentEntry().kind);
    exportRequest.options = choices;
    if (m_document.scenario() != ScenarioId::Baseline)
        exportRequest.scenario = m_document.plan().header.review->getScenarioName(m_document.scenario());
    exportRequest.since = m_since->currentText();
    if (currentEntry().kind == ExportKind::PortSettings)
        exportRequest.pools = pools();
    return exportRequest;
}

void ExportDialog::refresh()
{
    const ExportKind kind = currentEntry().kind;
    const ApplicableExportOptions options = getApplicableOptions(kind, format());
    m_form->setRowVisible(m_format, currentEntry().formats.size() > 1);
    m_form->setRowVisible(m_paper, options.paper);
    m_form->setRowVisible(m_drawsOnA3, options.sections || (options.paper && kind == ExportKind::Diagram));
    m_form->setRowVisible(m_stock, kind == ExportKind::Labels && format() == ExportFormat::Pdf);
    m_form->setRowVisible(m_template, kind == ExportKind::Labels);
    m_form->setRowVisible(m_since, kind == ExportKind::ChangeOrder);
    for (QLineEdit *field : {m_linkPool, m_loopbackPool, m_firstAs})
        m_form->setRowVisible(field, kind == ExportKind::PortSettings);
    m_sections->setVisible(options.sections);
    m_columns->setVisible(options.columns);
    m_racks->setVisible(options.racksAndNetworks && m_racks->count() > 1);
    m_networks->setVisible(options.racksAndNetworks && m_networks->count() > 1);
    m_phases->setVisible(options.phases && m_phases->count() > 1);

    const Result<ExportRequest> exportRequest = request();
    exportRequest ? m_preview->startPreview(m_document.analysis(), *exportRequest, format())
                  : m_preview->showError(exportRequest.error());
}

void ExportDialog::runExport()
{
    const Result<ExportRequest> exportRequest = request();
    if (!exportRequest || !askAndExport(m_document, *exportRequest, format(), this))
        return;
    DocumentData documents = *m_document.plan().header.documents;
    documents.exportOptions = *exportRequest->options;
    documents.pools = exportRequest->pools.value_or(documents.pools);
    setDocumentData(m_document, tr("Remember export choices"), documents);
    accept();
}

} // namespace railyard
