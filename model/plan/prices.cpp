#include "model/plan/prices.h"

#include <QLocale>

namespace railyard {
namespace {

QString addCurrencySymbol(const QString &digits, Money amount, const QString &currency)
{
    const QString text = currency == "USD" ? Tr::tr("$%1").arg(digits) : Tr::tr("%1 %2").arg(currency, digits);
    return amount.value <= -0.5 ? QLocale().negativeSign() + text : text;
}

Dollars getListPrice(const Part &part, Millimetres length)
{
    if (part.kind == PartKind::Cable)
        return static_cast<const CablePart &>(part).computePrice(length);
    return part.kind == PartKind::Switch ? part.price * static_cast<const DevicePart &>(part).switchesPerBox
                                         : part.price;
}

} // namespace

QString getOrderNumber(const Part &part, Millimetres length)
{
    if (part.kind == PartKind::Cable)
        return static_cast<const CablePart &>(part).formatPartNumber(length);
    const bool isFitted = part.kind == PartKind::Server && static_cast<const DevicePart &>(part).server.fittedAdapter;
    return isFitted ? part.id.section('+', 0, 0) : part.id;
}

QStringList listQuotableNumbers(const Part &part, Millimetres length)
{
    QStringList numbers;
    for (const Yaml &number : part.definition.listAt("order-numbers"))
        numbers << number.text().trimmed();
    return numbers << getOrderNumber(part, length);
}

QString selectOrderNumber(const Plan &plan, const Part &part, Millimetres length)
{
    const QStringList numbers = listQuotableNumbers(part, length);
    // The last number is the catalogue id, which is not orderable if there are others.
    const auto quoted = std::find_if(numbers.begin(), numbers.end() - 1, [&](const QString &number) {
        return plan.header.documents->pricing.quote.contains(number.toUpper());
    });
    return quoted == numbers.end() - 1 ? numbers.front() : *quoted;
}

UnitPrice getUnitPrice(const Plan &plan, const Part &part, Millimetres length)
{
    if (part.kind <= PartKind::Panel && !static_cast<const DevicePart &>(part).isKnown())
        return {.basis = PriceBasis::NotKnown};
    if (part.kind == PartKind::Server)
        return {.basis = PriceBasis::Server};
    const Pricing &pricing = plan.header.documents->pricing;
    for (const QString &number : listQuotableNumbers(part, length))
        if (const auto quoted = pricing.quote.find(number.toUpper()); quoted != pricing.quote.end())
            return {quoted->second, PriceBasis::Quoted};
    const std::optional<double> rate = pricing.currency == "USD" ? 1 : pricing.exchangeRate;
    if (!part.hasPrice() || !rate)
        return {};
    return {{getListPrice(part, length).value * *rate},
            part.hasPlaceholderPrice() ? PriceBasis::Placeholder : PriceBasis::Stated};
}

const QString &getCurrency(const Plan &plan)
{
    return plan.header.documents->pricing.currency;
}

QStringList getCurrencyCodes()
{
    static const QStringList codes = [] {
        std::set<QString> inUse;
        for (const QLocale &locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory))
            inUse.insert(locale.currencySymbol(QLocale::CurrencyIsoCode));
        inUse.erase(QString());
        return QStringList(inUse.begin(), inUse.end());
    }();
    return codes;
}

Result<void> checkCurrency(const QString &code)
{
    if (!getCurrencyCodes().contains(code))
        return makeError(Tr::tr("\"%1\" is not a currency code such as USD or EUR.").arg(code));
    return {};
}

QString toDisplayString(Money amount, const QString &currency)
{
    const double millions = std::abs(amount.value) / 1e6;
    if (millions < 1)
        return formatExactMoney(amount, currency);
    const int decimals = millions >= 100 ? 0 : millions >= 10 ? 1 : 2;
    return addCurrencySymbol(Tr::tr("%1M").arg(toDisplayString(millions, decimals)), amount, currency);
}

QString formatExactMoney(Money amount, const QString &currency)
{
    return addCurrencySymbol(toDisplayString(std::abs(amount.value)), amount, currency);
}

} // namespace railyard
