#pragma once

#include "model/core/parse_error.h"
#include "model/import/discovered_fabric.h"

#include <functional>

// Helpers shared by the readers of both capture formats. Every function throws ParseError.
namespace railyard::capture {

struct Line {
    int number = 0;
    QString text; ///< Trimmed.

    [[noreturn]] void throwMalformedError() const;
};

/// Calls `parseLine` for each line that is neither blank nor a comment, and adds a note on the lines for which it
/// returns false.
void parseLines(const QByteArray &text, const QString &fileName, DiscoveredFabric &discovered,
                const std::function<bool(const Line &)> &parseLine);

/// Returns nullopt for "??" and "???", which an old ibnetdiscover prints on newer hardware. Rates are data rates, after
/// line coding.
std::optional<Speed> parseLinkRate(const Line &line, const QString &width, const QString &generation);
[[noreturn]] void throwUnknownRateError(int line);
/// "4xHDR"; empty for a rate that InfiniBand does not have.
QString formatIbRate(Speed speed);

QString normalizeGuid(const QString &hexDigits);

/// The usual form: a header line for each node, then a line for each of its cabled ports.
void readRecords(const QByteArray &text, const QString &fileName, DiscoveredFabric &discovered);
/// The form of `ibnetdiscover -p`, in which each line stands alone.
void readPortList(const QByteArray &text, const QString &fileName, DiscoveredFabric &discovered);

} // namespace railyard::capture
