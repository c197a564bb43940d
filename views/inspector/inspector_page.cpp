#include "views/inspector/inspector_page.h"

#include "views/common/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QWheelEvent>

namespace railyard {
namespace {

/// Ignores the wheel, so that scrolling the page never changes a part by accident.
class NoWheelComboBox final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
    void showPopup() override
    {
        view()->setMinimumWidth(std::min(520, view()->sizeHintForColumn(0) + 30));
        QComboBox::showPopup();
    }
};

} // namespace

InspectorPage::InspectorPage(Document &document)
    : m_document(document), m_analysis(document.analysis()), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins(12, 10, 12, 12);
    m_form->setVerticalSpacing(5);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void InspectorPage::applyEdit(const QString &title, const Operation &operation)
{
    if (m_analysis == m_document.analysis() && operation)
        m_document.editPlan(title, operation);
}

void InspectorPage::addText(const QString &text, TextStyle style)
{
    addFullWidthRow(createLabel(text, style));
}

void InspectorPage::addHeading(const QString &text)
{
    QLabel *heading = createLabel(text, TextStyle::Heading);
    heading->setContentsMargins(0, 10, 0, 0);
    addFullWidthRow(heading);
}

void InspectorPage::addFullWidthRow(QWidget *widget)
{
    m_form->addRow(widget);
}

void InspectorPage::addRow(const QString &label, QWidget *field)
{
    QLabel *caption = createLabel(label, TextStyle::Muted);
    caption->setFixedWidth(fontMetrics().horizontalAdvance('0') * 12);
    field->setAccessibleName(label);
    m_form->addRow(caption, field);
}

void InspectorPage::addValueRow(const QString &label, const QString &value)
{
    addRow(label, createLabel(value));
}

QLineEdit *InspectorPage::addField(const QString &label, const QString &value,
                                   const std::function<Result<void>(Plan &, const QString &)> &setValue)
{
    auto *field = new QLineEdit(value);
    field->setCursorPosition(0);
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        if (field->text() != value)
            applyEdit(tr("Change %1").arg(label.toLower()), [&](Plan &plan) { return setValue(plan, field->text()); });
    });
    addRow(label, field);
    return field;
}

void InspectorPage::addLengthField(const QString &label, std::optional<Millimetres> value, const QString &placeholder,
                                   const std::function<Result<void>(Plan &, std::optional<Millimetres>)> &setValue)
{

    QLineEdit *field = addField(label, value ? toDisplayString(*value) : QString(),
                                [setValue](Plan &plan, const QString &text) -> Result<void> {
                                    const std::optional<Millimetres> length = parseLength(text);
                                    if (!length && !text.trimmed().isEmpty())
                                        return makeError(tr("\"%1\" is not a length, such as 5 m or 16 ft.").arg(text));
                                    return setValue(plan, length);
                                });
    field->setPlaceholderText(placeholder);
}

QComboBox *InspectorPage::addChoice(const QString &label, const std::vector<Choice> &choices, int current)
{
    auto *box = new NoWheelComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(20);
    box->setStyleSheet("combobox-popup: 0;");
    for (const Choice &choice : choices) {
        box->addItem(choice.text);
        box->setItemData(box->count() - 1, escapeToolTip(choice.tip), Qt::ToolTipRole);
    }
    box->setCurrentIndex(current);
    box->setToolTip(box->currentData(Qt::ToolTipRole).toString());
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        if (index != current)
            applyEdit(tr("Change %1").arg(label.toLower()), choices[index].apply);
    });
    addRow(label, box);
    return box;
}

void InspectorPage::addButtons(const std::vector<Choice> &buttons)
{
    auto *row = new QHBoxLayout;
    for (const Choice &choice : buttons) {
        QPushButton *button = createButton(choice.text, [=, this] { applyEdit(choice.text, choice.apply); });
        button->setToolTip(escapeToolTip(choice.tip));
        row->addWidget(button);
    }
    m_form->addRow(row);
}

void InspectorPage::addFindings(const std::function<bool(const Finding &)> &isAboutSelection)
{
    constexpr int maxFindings = 3;
    QList<ProblemText> seen;
    for (const Finding &finding : analysis().findings()) {
        if (!finding.isOpen() || !isAboutSelection(finding) || seen.contains(finding.problem) ||
            seen.size() == maxFindings)
            continue;
        seen << finding.problem;
        QLabel *label = createLabel(finding.problem.text());
        label->setStyleSheet(QString("QLabel { border: 0 solid %1; border-left-width: 3px; padding-left: 4px; }")
                                 .arg(Theme::current().getSeverityColour(finding.severity).name()));
        addFullWidthRow(label);
    }
}

} // namespace railyard
