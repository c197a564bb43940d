#include "model/documents/quote.h"

#include "model/core/invariant_locale.h"
#include "model/core/list_format.h"
#include "model/documents/bom.h"
#include "model/formats/file_io.h"
#include "model/formats/grid.h"

#include <QLocale>
#include <QRegularExpression>

namespace railyard {
namespace {

/// Returns the columns whose heading matches the first of `patterns` that matches any heading.
QList<int> findColumnsByPattern(const QStringList &headings, const QStringList &patterns)
{
    QList<int> columns;
    for (const QString &pattern : patterns) {
        const QRegularExpression regex(QRegularExpression::anchoredPattern(pattern));
        for (int column = 0; column < headings.size(); ++column)
            if (normalizeHeading(headings[column]).contains(regex))
                columns << column;
        if (!columns.isEmpty())
            break;
    }
    return columns;
}

struct QuoteColumns {
    explicit QuoteColumns(const QStringList &headings)
        : parts(findColumnsByPattern(headings, {"(mfr |manufacturer |vendor )?(part ?(number|no|id)?|p ?n|mpn|opn)",
                                                "sku", "model", "item( number| no)?|product( code)?|article"})),
          prices(findColumnsByPattern(headings, {R"((net |your |quoted )(unit )?price( \w{3})?)",
                                                 R"((unit ?(price|cost)|price (per unit|each)|each)( \w{3})?)",
                                                 R"(price( \w{3})?)"})),
          currency(findColumnsByPattern(headings, {"currency"}).value(0, -1)),
          notes(findColumnsByPattern(headings, {"notes"}).value(0, -1))
    {
    }
    bool isComplete() const { return !parts.isEmpty() && !prices.isEmpty(); }

    QList<int> parts;
    QList<int> prices;
    int currency;
    int notes;
};

bool isQuoteHeader(const QStringList &cells)
{
    return QuoteColumns(cells).isComplete();
}

/// Returns the placeholder note as an exported BOM has it, whatever the user's language.
QString getInvariantPlaceholderNote()
{
    const ScopedInvariantLocale invariantLocale;
    return Tr::tr("placeholder price");
}

class QuoteReader {
public:
    explicit QuoteReader(const QString &currency) : m_currency(currency)
    {
        for (const QLocale &locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory))
            if (locale.currencySymbol(QLocale::CurrencyIsoCode) == currency)
                m_currencySymbols += locale.currencySymbol();
    }

    std::map<QString, Money> prices;
    QStringList withoutPrice;
    QStringList placeholders;

    void read(const Grid &grid)
    {
        const std::optional<std::size_t> index = grid.findHeader(isQuoteHeader);
        if (!index)
            return;
        const GridRow *header = &grid.rows[*index];
        const QuoteColumns columns(header->texts());
        for (const QList<int> &choice : {columns.parts, columns.prices})
            if (choice.size() > 1)
                grid.throwParseError(*header, Tr::tr("The columns \"%1\" and \"%2\" are ambiguous. Rename one of them.")
                                                  .arg(header->text(choice[0]), header->text(choice[1])));
        checkCurrencyMentions(grid, *header, header->text(columns.prices[0]));
        for (const GridRow &row : std::span(grid.rows).subspan(*index + 1))
            if (!row.text(columns.parts[0]).isEmpty() && row.texts() != header->texts())
                readRow(grid, row, columns);
    }

private:
    void checkCurrencyMentions(const Grid &grid, const GridRow &row, const QString &text) const
    {
        static const QRegularExpression mention(R"(\p{Sc}|(?<!\p{L})\p{L}{3}(?!\p{L}))");
        for (const QRegularExpressionMatch &match : mention.globalMatch(text)) {
            const QString token = match.captured().toUpper();
            if (token.size() == 1 ? !m_currencySymbols.contains(token)
                                  : token != m_currency && checkCurrency(token).has_value())
                grid.throwParseError(
                    row, Tr::tr("The quote is in %1, but the plan's currency is %2. Change the plan's currency "
                                "first.")
                             .arg(token, m_currency));
        }
    }

    void readRow(const Grid &grid, const GridRow &row, const QuoteColumns &columns)
    {
        static const QRegularExpression multiplied(R"(\d\s*([kKmM](?!\p{L})|[千万]))");
        const QString part = row.text(columns.parts[0]).toUpper();
        const QString &text = row.text(columns.prices[0]);
        if (std::ranges::none_of(text, [](QChar character) { return character.isDigit(); })) {
            withoutPrice << part;
            return;
        }
        checkCurrencyMentions(grid, row, text + ' ' + row.text(columns.currency));
        const std::optional<double> price = grid.parseNumber(row, columns.prices[0]);
        if (!price || *price < 0 || *price > maxPrice.value || text.contains(multiplied))
            grid.throwParseError(row, Tr::tr("\"%1\" is not a price.").arg(text));
        if (prices.try_emplace(part, Money{*price}).first->second != Money{*price})
            grid.throwParseError(row, Tr::tr("%1 has a different price in an earlier row.").arg(part));
        if (row.text(columns.notes).contains(getInvariantPlaceholderNote()))
            placeholders << part;
    }

    QString m_currency;
    QString m_currencySymbols;
};

QStringList applyQuotePrices(Plan &plan, const QuoteReader &quote)
{
    QStringList unquoted;
    QStringList unchangedPlaceholders;
    std::map<QString, Money> accepted = quote.prices;
    std::map<QString, Money> unused = quote.prices;
    for (const Bom bom = buildBom(plan); const BomLine &line : bom.lines) {
        if (line.basis >= PriceBasis::Server)
            continue;
        QStringList numbers = line.part ? listQuotableNumbers(*line.part, line.length) : QStringList{line.number};
        for (QString &number : numbers)
            number = number.toUpper();
        const auto found =
            std::ranges::find_if(numbers, [&](const QString &candidate) { return quote.prices.contains(candidate); });
        if (found == numbers.end()) {
            if (line.basis != PriceBasis::Quoted && line.quantity > 0)
                unquoted << line.orderedAs;
            continue;
        }
        unused.erase(*found);
        // A line returned unchanged from the exported BOM does not turn a placeholder price into a quote.
        if (line.basis == PriceBasis::Placeholder && quote.placeholders.contains(*found) &&
            quote.prices.at(*found).value == roundToHundredths(line.unitPrice.value)) {
            accepted.erase(*found);
            unchangedPlaceholders << line.orderedAs;
            continue;
        }
        for (const QString &number : numbers) // An earlier quote may have named the part otherwise.
            plan.header.documents.modify().pricing.quote.erase(number);
    }
    for (const auto &[number, price] : accepted)
        plan.header.documents.modify().pricing.quote[number] = price;

    QStringList notes{Tr::tr("Priced %n part(s) of the plan in %1.", nullptr, int(accepted.size() - unused.size()))
                          .arg(getCurrency(plan))};
    QStringList unusedNumbers;
    for (const auto &[number, price] : unused)
        unusedNumbers << number;
    for (const auto &[message, numbers] :
         {std::pair{Tr::tr("Still not quoted: %1."), unquoted},
          {Tr::tr("Kept as placeholder prices, because the file only repeats them: %1."), unchangedPlaceholders},
          {Tr::tr("Not in this design, and kept for other scenarios and later edits: %1."), unusedNumbers},
          {Tr::tr("Skipped (no price): %1."), quote.withoutPrice}})
        if (!numbers.isEmpty())
            notes << message.arg(joinTruncated(numbers));
    return notes;
}

} // namespace

Result<QStringList> importQuote(Plan &plan, const QString &path)
{
    return readFile(path).and_then([&](const QByteArray &bytes) {
        return catchParseError(path, [&] {
            QuoteReader quote(getCurrency(plan));
            for (const Grid &grid : readGrids(bytes, isQuoteHeader))
                quote.read(grid);
            if (quote.prices.empty())
                throw ParseError{0, Tr::tr("Found no prices. A quote needs a column headed \"part\" and one headed "
                                           "\"price\" or \"unit price\".")};
            return applyQuotePrices(plan, quote);
        });
    });
}

} // namespace railyard
