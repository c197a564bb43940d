#include "views/parts/parts_dialog.h"

#include "model/catalog/library.h"
#include "model/catalog/part_edit.h"
#include "model/catalog/part_summary.h"
#include "views/common/document.h"
#include "views/parts/part_editor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTextDocument>
#include <QTreeWidget>

namespace railyard {
namespace {

/// Creates a button that is not auto-default, as Enter must only finish a field here.
QPushButton *createNonDefaultButton(const QString &text)
{
    auto *button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

} // namespace

PartsDialog::PartsDialog(Document &document, QWidget *parent)
    : QDialog(parent), m_document(document), m_search(new QLineEdit), m_list(new QTreeWidget),
      m_editor(new PartEditor(document)), m_directory(new QComboBox), m_status(new QLabel)
{
    setWindowTitle(tr("Part library"));
    resize(1120, 640);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setWordWrap(true);
    auto *halves = new QHBoxLayout;
    halves->setSpacing(12);
    halves->addWidget(buildBrowser(), 6);
    halves->addWidget(m_editor, 5);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(halves, 1);
    layout->addWidget(m_status);
    layout->addLayout(buildButtons());

    listDirectories();
    reloadLibrary();
    selectPart(m_list->topLevelItem(0)->text(0));
    m_search->setFocus();
}

void PartsDialog::reject()
{
    if (confirmDiscardEdits())
        QDialog::reject();
}

QWidget *PartsDialog::buildBrowser()
{
    m_search->setPlaceholderText(tr("Search by part number, name, vendor or kind"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_list->setAccessibleName(tr("Parts"));
    m_list->setHeaderLabels({tr("Id"), tr("Kind"), tr("Name"), tr("From")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    connect(m_search, &QLineEdit::textChanged, this, &PartsDialog::listParts);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        // Queued, since a cancelled switch moves the highlight back, which the list ignores during a click.
        if (item)
            QMetaObject::invokeMethod(this, [this, id = item->text(0)] { selectPart(id); }, Qt::QueuedConnection);
    });

    auto *browser = new QWidget;
    auto *layout = new QVBoxLayout(browser);
    layout->setContentsMargins({});
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    return browser;
}

QLayout *PartsDialog::buildButtons()
{
    QPushButton *directoriesButton = createNonDefaultButton(tr("&Team folders"));
    QPushButton *duplicate = createNonDefaultButton(tr("&Duplicate"));
    QPushButton *saveButton = createNonDefaultButton(tr("&Save"));
    QPushButton *close = createNonDefaultButton(tr("Close"));
    auto *menu = new QMenu(directoriesButton);
    menu->addAction(tr("Add a folder…"), this, &PartsDialog::addTeamDirectory);
    QAction *remove = menu->addAction(tr("Stop using the selected folder"), this, &PartsDialog::removeTeamDirectory);
    directoriesButton->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [=, this] { remove->setEnabled(m_directory->currentIndex() > 0); });
    connect(duplicate, &QPushButton::clicked, this,
            [this] { m_editor->setText(duplicateDefinition(*m_editor->part(), m_document.library())); });
    connect(saveButton, &QPushButton::clicked, this, &PartsDialog::savePart);
    connect(close, &QPushButton::clicked, this, &PartsDialog::reject);
    connect(m_editor, &PartEditor::changed, this, [=, this] {
        duplicate->setEnabled(bool(m_editor->part()));
        saveButton->setEnabled(bool(m_editor->part()));
    });

    auto *label = new QLabel(tr("Save &to:"));
    label->setBuddy(m_directory);
    m_directory->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto *row = new QHBoxLayout;
    row->addWidget(duplicate);
    row->addSpacing(24);
    row->addWidget(label);
    row->addWidget(m_directory, 1);
    row->addWidget(directoriesButton);
    row->addSpacing(24);
    row->addWidget(saveButton);
    row->addWidget(close);
    return row;
}

void PartsDialog::listParts()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const PartPtr &part : m_document.library().search(m_search->text())) {
        const PartPtr builtIn = Catalog::builtIn().find(part->id);
        const QString origin = builtIn == part ? tr("built in") : builtIn ? tr("changed") : tr("added");
        auto *item = new QTreeWidgetItem(m_list, {part->id, toDisplayString(part->kind), part->name, origin});
        item->setToolTip(2, Qt::convertFromPlainText(part->name));
    }
    highlightOpenPart();
}

void PartsDialog::listDirectories()
{
    m_directory->clear();
    const auto addDirectory = [this](const QString &pattern, const QString &directory) {
        m_directory->addItem(pattern.arg(QDir::toNativeSeparators(directory)), directory);
    };
    addDirectory(tr("Personal: %1"), getPersonalLibraryDirectory());
    for (const QString &directory : getTeamLibraryDirectories())
        addDirectory(tr("Team: %1"), directory);
}

void PartsDialog::highlightOpenPart()
{
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentItem(m_list->findItems(m_openId, Qt::MatchFixedString).value(0));
}

void PartsDialog::selectPart(const QString &id)
{
    if (id != m_openId && confirmDiscardEdits()) {
        m_openId = id;
        m_editor->openPart(m_document.library().find(id));
    }
    highlightOpenPart();
}

bool PartsDialog::confirmDiscardEdits()
{
    return !m_editor->isModified() ||
           QMessageBox::question(this, windowTitle(), tr("Discard the unsaved changes to this part?"),
                                 QMessageBox::Discard | QMessageBox::Cancel,
                                 QMessageBox::Cancel) == QMessageBox::Discard;
}

void PartsDialog::savePart()
{
    setFocus(); // A price that is still being typed is taken when its field loses the focus.
    const PartPtr part = m_editor->part();
    const Result<QString> path = saveToLibrary(*part, m_directory->currentData().toString());
    if (!path) {
        m_status->setText(path.error());
        m_status->show();
        return;
    }
    m_openId = part->id;
    reloadLibrary(tr("Saved as %1. A plan that already uses this part keeps its own definition until you update it.")
                      .arg(QDir::toNativeSeparators(*path)));
    m_editor->openPart(part);
    if (const PartPtr effectivePart = m_document.library().find(part->id);
        !effectivePart || effectivePart->definition != part->definition)
        m_status->setText(tr("Saved as %1, but a file that is loaded later also defines %2 and takes precedence.")
                              .arg(QDir::toNativeSeparators(*path), part->id));
}

void PartsDialog::addTeamDirectory()
{
    const QString directory = QFileDialog::getExistingDirectory(this, tr("Add a team folder"));
    if (directory.isEmpty())
        return;
    QStringList directories = getTeamLibraryDirectories() << directory;
    directories.removeDuplicates();
    setTeamLibraryDirectories(directories);
    listDirectories();
    m_directory->setCurrentIndex(m_directory->findData(directory));
    reloadLibrary();
}

void PartsDialog::removeTeamDirectory()
{
    QStringList directories = getTeamLibraryDirectories();
    directories.removeAll(m_directory->currentData().toString());
    setTeamLibraryDirectories(directories);
    listDirectories();
    reloadLibrary();
}

void PartsDialog::reloadLibrary(const QString &statusText)
{
    constexpr int maxErrors = 4;
    QStringList errors;
    m_document.setLibrary(loadLibrary(errors));
    QStringList lines = QStringList{statusText} + errors.mid(0, maxErrors);
    if (errors.size() > maxErrors)
        lines << tr("%n more file(s) could not be read.", nullptr, int(errors.size()) - maxErrors);
    m_status->setText(lines.join('\n').trimmed());
    m_status->setVisible(!m_status->text().isEmpty());
    listParts();
    if (!m_editor->isModified())
        m_editor->openPart(m_document.library().find(m_openId));
}

} // namespace railyard
