#include "views/compare/assumptions_form.h"

#include "model/plan/prices.h"
#include "views/common/document.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QWheelEvent>

namespace railyard {
namespace {

/// Shows no trailing zeros, and passes wheel events to the enclosing panel.
class AssumptionSpinBox final : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override
    {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest);
    }

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace

AssumptionsForm::AssumptionsForm(Document &document, QWidget *parent) : QScrollArea(parent), m_document(document)
{
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->setVerticalSpacing(4);
    form->addRow(createLabel(tr("Requirements"), TextStyle::Heading));
    for (const AssumptionSpec &spec : getAssumptionSpecs()) {
        if (spec.assumption == Assumption::Years) {
            form->addItem(new QSpacerItem(0, 8));
            form->addRow(createLabel(tr("Assumptions"), TextStyle::Heading));
            form->addRow(
                createLabel(tr("These are rough placeholder values until you change them."), TextStyle::Muted));
        }
        QWidget *field = createField(spec);
        field->setAccessibleName(spec.title);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form->addRow(spec.title, field);
    }
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::changed, this, &AssumptionsForm::syncWithPlan);
    syncWithPlan();
}

QWidget *AssumptionsForm::createField(const AssumptionSpec &spec)
{
    if (!spec.choices.empty()) {
        auto *box = new QComboBox;
        for (const auto &choice : spec.choices)
            box->addItem(choice.second);
        connect(box, &QComboBox::activated, this, [this, &spec](int index) { setAssumption(spec, index); });
        m_fieldUpdaters.emplace_back([box, &spec](const Assumptions &assumptions, const QString &) {
            box->setCurrentIndex(assumptions.choice<int>(spec.assumption));
        });
        return box;
    }
    auto *box = new AssumptionSpinBox;
    box->setDecimals(3);
    box->setRange(spec.minValue, spec.maxValue);
    box->setSpecialValueText(spec.zeroLabel);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &spec](double value) { setAssumption(spec, value); });
    m_fieldUpdaters.emplace_back([box, &spec](const Assumptions &assumptions, const QString &currency) {
        const QSignalBlocker blocker(box);
        box->setSuffix(' ' + QString(spec.unit).replace("%1", currency));
        box->setValue(assumptions[spec.assumption]);
    });
    return box;
}

void AssumptionsForm::setAssumption(const AssumptionSpec &spec, double value)
{
    m_document.editBaseline(spec.title, [&](Plan &plan) {
        return Assumptions::fromPlan(plan).transform([&](const Assumptions &assumptions) {
            if (assumptions[spec.assumption] != value)
                plan.header.review.modify().assumptions[spec.key] =
                    assumptions.withValue(spec.assumption, value).toOptionValue(spec.assumption);
        });
    });
}

void AssumptionsForm::syncWithPlan()
{
    const Assumptions assumptions = Assumptions::fromPlan(m_document.baseline()).value();
    for (const auto &updateField : m_fieldUpdaters)
        updateField(assumptions, getCurrency(m_document.baseline()));
}

} // namespace railyard
