#include "views/tables/page_pane.h"

#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>

namespace railyard {

PagePane::PagePane(Document &document, std::function<void(InspectorPage &)> fillPage)
    : m_document(document), m_fillPage(std::move(fillPage))
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    m_rebuildTimer.setSingleShot(true);
    connect(&m_rebuildTimer, &QTimer::timeout, this, &PagePane::rebuildPage);
    connect(&document, &Document::changed, this, &PagePane::markStale);
    connect(&document, &Document::selectionChanged, this, &PagePane::markStale);
    connect(&document, &Document::editRejected, this, &PagePane::markStale);
}

void PagePane::showEvent(QShowEvent *event)
{
    QScrollArea::showEvent(event);
    rebuildPage();
}

void PagePane::rebuildPage()
{
    if (!isVisible())
        return;
    const QWidget *focus = QApplication::focusWidget();
    const qsizetype focusIndex = widget() ? widget()->findChildren<QWidget *>().indexOf(focus) : -1;
    const QString name = focusIndex < 0 ? QString() : focus->accessibleName();
    const int top = verticalScrollBar()->value();
    auto *page = new InspectorPage(m_document);
    m_fillPage(*page);
    // In a dialog, Enter in a field would otherwise press the first button.
    for (QPushButton *button : page->findChildren<QPushButton *>())
        button->setAutoDefault(false);
    setWidget(page);
    verticalScrollBar()->setValue(top);
    if (QWidget *newFocus = page->findChildren<QWidget *>().value(focusIndex);
        newFocus && newFocus->accessibleName() == name)
        newFocus->setFocus();
}

Result<double> parseNumberInRange(const QString &text, double min, double max)
{
    bool isNumber = false;
    const double number = QLocale().toDouble(text.trimmed(), &isNumber);
    if (isNumber && number >= min && number <= max)
        return number;
    return makeError(
        Tr::tr("\"%1\" is not a number from %2 to %3.").arg(text, toDisplayString(min), toDisplayString(max)));
}

Result<int> parseIntegerInRange(const QString &text, int min, int max)
{
    return parseNumberInRange(text, min, max).and_then([&](double number) -> Result<int> {
        if (number != std::floor(number))
            return makeError(Tr::tr("\"%1\" is not an integer.").arg(text));
        return int(number);
    });
}

QLineEdit *addMultiValueField(InspectorPage &page, const QString &label, const std::optional<QString> &value,
                              const QString &placeholder,
                              const std::function<Result<void>(Plan &, const QString &)> &setValue)
{
    QLineEdit *field = page.addField(label, value.value_or(QString()), setValue);
    field->setPlaceholderText(value ? placeholder : Tr::tr("Multiple"));
    return field;
}

void addCheckBox(InspectorPage &page, const QString &text, std::optional<bool> value,
                 const std::function<void(Plan &, bool)> &setValue)
{
    auto *box = new QCheckBox(escapeMnemonics(text));
    box->setAccessibleName(text);
    box->setCheckState(!value ? Qt::PartiallyChecked : *value ? Qt::Checked : Qt::Unchecked);
    QObject::connect(box, &QCheckBox::clicked, box, [&document = page.document(), text, setValue](bool isChecked) {
        document.editPlan(Tr::tr("Change \"%1\"").arg(text),
                          makeInfallibleOperation([&](Plan &plan) { setValue(plan, isChecked); }));
    });
    page.addFullWidthRow(box);
}

} // namespace railyard
