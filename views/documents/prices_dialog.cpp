#include "model/documents/bom_sheet.h"
#include "views/common/document.h"
#include "views/common/widgets.h"
#include "views/documents/document_actions.h"
#include "views/documents/quote_action.h"
#include "views/tables/table_preview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace railyard {
namespace {

/// Each change is applied at once as an undo step, so that the totals update.
class PricesDialog final : public QDialog {
public:
    PricesDialog(Document &document, QWidget *parent) : QDialog(parent), m_document(document)
    {
        setWindowTitle(Tr::tr("Prices, quotes and spares"));
        m_currency->addItems(getCurrencyCodes());
        m_currency->setStyleSheet("combobox-popup: 0;");
        connect(m_currency, &QComboBox::textActivated, this, [this](const QString &code) {
            editPricing(Tr::tr("Change the currency"), [&](Pricing &pricing) {
                if (std::exchange(pricing.currency, code) != code)
                    pricing.exchangeRate.reset();
            });
        });
        m_rate->setDecimals(4);
        m_rate->setRange(0, maxExchangeRate);
        m_rate->setSpecialValueText(Tr::tr("Not set: only quoted parts have a price"));
        connectSpinBox(m_rate, Tr::tr("Change the exchange rate"), [](Pricing &pricing, double rate) {
            pricing.exchangeRate = rate > 0 ? std::optional(rate) : std::nullopt;
        });

        auto *quote = new QHBoxLayout;
        quote->addWidget(m_quoted, 1);
        quote->addWidget(createButton(Tr::tr("Import a quote…"), [this] { askAndImportQuote(m_document, this); }));
        quote->addWidget(m_clearButton);
        m_form->addRow(Tr::tr("Currency"), m_currency);
        m_form->addRow(Tr::tr("Exchange rate per USD"), m_rate);
        m_form->addRow(Tr::tr("Quote"), quote);
        addSpares();
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto *layout = new QVBoxLayout(this);
        layout->addLayout(m_form);
        layout->addWidget(m_totals, 1);
        layout->addWidget(buttons);
        for (QPushButton *button : findChildren<QPushButton *>())
            button->setAutoDefault(false);
        connect(&document, &Document::changed, this, &PricesDialog::refresh);
        refresh();
        resize(560, 440);
    }

private:
    void editPricing(const QString &title, const std::function<void(Pricing &)> &edit)
    {
        DocumentData documentData = *m_document.plan().header.documents;
        edit(documentData.pricing);
        setDocumentData(m_document, title, documentData);
    }

    void connectSpinBox(QDoubleSpinBox *box, const QString &title, const std::function<void(Pricing &, double)> &edit)
    {
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, title, edit](double value) {
            editPricing(title, [&](Pricing &pricing) { edit(pricing, value); });
        });
    }

    void addSpares()
    {
        for (const auto &[kind, title] : {std::pair{PartKind::Cable, Tr::tr("Spare cables")},
                                          {PartKind::Module, Tr::tr("Spare transceivers")},
                                          {PartKind::Adapter, Tr::tr("Spare NICs")},
                                          {PartKind::Switch, Tr::tr("Spare switches")}}) {
            auto *box = m_spares[kind] = new QDoubleSpinBox;
            box->setAccessibleName(title);
            box->setDecimals(1);
            box->setRange(0, 100);
            box->setSuffix(Tr::tr(" %"));
            connectSpinBox(box, Tr::tr("Change spares"), [kind = kind](Pricing &pricing, double percent) {
                percent > 0 ? void(pricing.sparePercent[kind] = percent) : void(pricing.sparePercent.erase(kind));
            });
            m_form->addRow(title, box);
        }
    }

    void refresh()
    {
        const Plan &plan = m_document.plan();
        const Pricing &pricing = plan.header.documents->pricing;
        const auto setSpinValue = [](QDoubleSpinBox *box, double value) {
            const QSignalBlocker blocker(box);
            box->setValue(value);
        };
        m_currency->setCurrentText(pricing.currency);
        m_currency->setEnabled(pricing.quote.empty());
        m_currency->setToolTip(pricing.quote.empty() ? QString()
                                                     : Tr::tr("The quote is in this currency. Clear it first."));
        setSpinValue(m_rate, pricing.exchangeRate.value_or(0));
        m_rate->setSuffix(' ' + pricing.currency);
        m_form->setRowVisible(m_rate, pricing.currency != "USD");
        for (const auto &[kind, box] : m_spares)
            setSpinValue(box, pricing.sparePercent.contains(kind) ? pricing.sparePercent.at(kind) : 0);
        m_quoted->setText(Tr::tr("%Ln price(s)", nullptr, int(pricing.quote.size())));
        m_clearButton->setEnabled(!pricing.quote.empty());
        m_totals->showSheet(std::make_shared<StoredSheet>(buildCostTotalsSheet(plan, buildBom(plan))));
    }

    Document &m_document;
    QFormLayout *m_form = new QFormLayout;
    QComboBox *m_currency = new QComboBox;
    QDoubleSpinBox *m_rate = new QDoubleSpinBox;
    QLabel *m_quoted = createLabel({});
    QPushButton *m_clearButton = createButton(Tr::tr("Clear"), [this] {
        editPricing(Tr::tr("Clear the quote"), [](Pricing &pricing) { pricing.quote.clear(); });
    });
    std::map<PartKind, QDoubleSpinBox *> m_spares;
    TablePreview *m_totals = new TablePreview;
};

} // namespace

void showPricesDialog(Document &document, QWidget *window)
{
    PricesDialog(document, window).exec();
}

} // namespace railyard
