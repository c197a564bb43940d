#include "views/parts/part_editor.h"

#include "model/catalog/part_edit.h"
#include "model/catalog/part_summary.h"
#include "views/common/document.h"
#include "views/common/theme.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QFontDatabase>
#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace railyard {
namespace {

QDoubleSpinBox *createPriceField(double max, const QString &suffix, const QString &name)
{
    auto *field = new QDoubleSpinBox;
    field->setRange(0, max);
    field->setPrefix("$");
    field->setSuffix(suffix);
    field->setAccessibleName(name);
    field->setKeyboardTracking(false);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return field;
}

} // namespace

PartEditor::PartEditor(const Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_summary(new QPlainTextEdit),
      m_price(createPriceField(1e9, {}, tr("Price"))),
      m_pricePerMetre(createPriceField(1e6, tr(" per metre"), tr("Price per metre"))),
      m_qualified(new QPushButton(tr("&Qualified optics…"))), m_text(new QPlainTextEdit), m_statusLabel(new QLabel)
{
    buildLayout();
    connect(m_text, &QPlainTextEdit::textChanged, this, &PartEditor::parseText);
    connect(m_qualified, &QPushButton::clicked, this, &PartEditor::askForQualifiedList);
    for (const QDoubleSpinBox *field : {m_price, m_pricePerMetre})
        connect(field, &QDoubleSpinBox::valueChanged, this, [this] {
            setText(formatDefinitionWithPrice(*m_part, {m_price->value()}, {m_pricePerMetre->value()}));
        });
    openPart(nullptr);
}

void PartEditor::buildLayout()
{
    constexpr int summaryLines = 9;
    m_summary->setReadOnly(true);
    m_summary->setAccessibleName(tr("Summary"));
    m_summary->setFixedHeight(fontMetrics().lineSpacing() * summaryLines + 14);
    m_summary->setPlaceholderText(tr("Choose a part from the list."));
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setAccessibleName(tr("Definition"));
    m_text->setTabChangesFocus(true);
    m_statusLabel->setTextFormat(Qt::PlainText);
    m_statusLabel->setWordWrap(true);
    m_qualified->setAutoDefault(false);

    auto *priceLabel = new QLabel(tr("&Price:"));
    priceLabel->setBuddy(m_price);
    auto *fields = new QHBoxLayout;
    fields->addWidget(priceLabel);
    fields->addWidget(m_price);
    fields->addWidget(m_pricePerMetre);
    fields->addStretch();
    fields->addWidget(m_qualified);
    auto *textLabel = new QLabel(tr("De&finition:"));
    textLabel->setBuddy(m_text);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_summary);
    layout->addLayout(fields);
    layout->addWidget(textLabel);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_statusLabel);
}

void PartEditor::openPart(const PartPtr &part)
{
    m_originalPart = part;
    setEnabled(bool(part));
    m_summary->clear();
    m_text->setPlainText(part ? QString::fromUtf8(formatEditableDefinition(*part)) : QString());
    parseText();
}

void PartEditor::setText(const QByteArray &text)
{
    // Through a cursor, so that the change can be undone in the text.
    QTextCursor cursor(m_text->document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(QString::fromUtf8(text));
    m_text->moveCursor(QTextCursor::Start);
}

bool PartEditor::isModified() const
{
    return m_originalPart && (!m_part || m_part->definition != m_originalPart->definition);
}

void PartEditor::parseText()
{
    const Result<PartPtr> parsed =
        m_originalPart ? readEditedPart(m_text->toPlainText().toUtf8(), m_document.library(), tr("Definition"))
                       : PartPtr();
    m_part = parsed.value_or(nullptr);
    m_statusLabel->setText(parsed ? collectWarnings() : parsed.error());
    m_statusLabel->setVisible(!m_statusLabel->text().isEmpty());
    QPalette colours;
    colours.setColor(QPalette::WindowText, parsed ? Theme::current().warning : Theme::current().error);
    m_statusLabel->setPalette(colours);
    showFields();
    Q_EMIT changed();
}

void PartEditor::showFields()
{
    const DevicePartPtr device = asDevice(m_part);
    m_qualified->setEnabled(device && !device->isPanel());
    m_price->setEnabled(m_part && m_part->kind != PartKind::Server);
    m_pricePerMetre->setEnabled(bool(m_part));
    if (!m_part)
        return;
    const CablePartPtr cable = asCable(m_part);
    const QSignalBlocker priceBlocker(m_price);
    const QSignalBlocker perMetreBlocker(m_pricePerMetre);
    m_price->setValue(m_part->price.value);
    m_pricePerMetre->setValue(cable ? cable->pricePerMetre.value : 0);
    m_pricePerMetre->setVisible(bool(cable));
    m_summary->setPlainText(describePart(*m_part));
}

void PartEditor::askForQualifiedList()
{
    bool accepted = false;
    const QString list = QInputDialog::getMultiLineText(
        this, tr("Qualified optics"),
        tr("One transceiver per line: its part number, followed by any qualified firmware versions.\nYou can paste "
           "from a spreadsheet. If the list is empty, this device's optics are not checked."),
        formatQualifiedList(*m_part), &accepted);
    if (accepted)
        setText(formatDefinitionWithQualifiedList(*m_part, list));
}

/// Returns warnings about content that is valid but probably a mistake.
QString PartEditor::collectWarnings() const
{
    QStringList warnings;
    if (m_part && m_part->id.compare(m_originalPart->id, Qt::CaseInsensitive) != 0 &&
        m_document.library().find(m_part->id))
        warnings << tr("The library already has a part %1, which this one would replace.").arg(m_part->id);
    QStringList unknown;
    if (const DevicePartPtr device = asDevice(m_part); device && device->qualifiedModules)
        for (const auto &[id, firmware] : *device->qualifiedModules)
            if (!m_document.library().find(id))
                unknown << id;
    constexpr int maxNamed = 5;
    if (!unknown.isEmpty())
        warnings << tr("The library does not have %n of the qualified part(s), such as: %1", nullptr,
                       int(unknown.size()))
                        .arg(unknown.mid(0, maxNamed).join(", "));
    return warnings.join('\n');
}

} // namespace railyard
