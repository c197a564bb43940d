#pragma once

#include "model/core/result.h"
#include "model/plan/document_data.h"

// Every cost that the program shows is looked up here.
namespace railyard {

enum class PriceBasis : std::uint8_t {
    Quoted,
    Stated, ///< Specified in the user's own definition of the part.
    Placeholder,
    Missing,  ///< The part has no price in the plan's currency.
    Server,   ///< Listed, but its price and power are excluded from the network totals.
    NotKnown, ///< An imported device or cable whose part is not known.
};

struct UnitPrice {
    Money amount;
    PriceBasis basis = PriceBasis::Missing;

    bool exists() const { return basis <= PriceBasis::Placeholder; }
};

inline constexpr Money maxPrice{1e12};
inline constexpr double minExchangeRate = 1e-4;
inline constexpr double maxExchangeRate = 1e6;

/// Returns the part's identifier in a BOM: its part number, or the id of a device. `length` applies to cables.
QString getOrderNumber(const Part &part, Millimetres length = {});
/// Returns every number that a quote may use for the part: the vendor's ordering numbers of a switch or adapter, then
/// getOrderNumber().
QStringList listQuotableNumbers(const Part &part, Millimetres length = {});
/// Returns the first of listQuotableNumbers() that the plan has a quote for, or else the first.
QString selectOrderNumber(const Plan &plan, const Part &part, Millimetres length = {});

/// Returns the quoted price if the plan has one, and otherwise the catalogue's. For a multi-switch chassis this is the
/// price of the whole chassis.
UnitPrice getUnitPrice(const Plan &plan, const Part &part, Millimetres length = {});

const QString &getCurrency(const Plan &plan);
/// Accepts the ISO 4217 codes of the currencies in use, in upper case.
Result<void> checkCurrency(const QString &code);
QStringList getCurrencyCodes();

/// "$1.62M" or "EUR 48,200".
QString toDisplayString(Money amount, const QString &currency);
/// Formats `amount` to the whole currency unit.
QString formatExactMoney(Money amount, const QString &currency);

} // namespace railyard
