#pragma once

#include "model/core/result.h"
#include "model/core/tr.h"

#include <type_traits>

namespace railyard {

/// Thrown inside a parser, and converted to a Result by catchParseError() at the parser's entry point.
struct ParseError {
    int line = 0; ///< 1-based; 0 if the error has no line.
    QString message;
};

template <typename Reader>
Result<std::invoke_result_t<Reader>> catchParseError(const QString &file, Reader reader)
{
    try {
        return reader();
    } catch (const ParseError &error) {
        if (error.line == 0)
            return makeError(Tr::tr("%1: %2").arg(file, error.message));
        return makeError(Tr::tr("%1, line %2: %3").arg(file, QString::number(error.line), error.message));
    }
}

} // namespace railyard
