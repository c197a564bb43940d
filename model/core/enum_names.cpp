#include "model/core/enum_names.h"

namespace railyard {
namespace {

/// Removes the leading digits from `text` and returns them without leading zeros.
QStringView takeDigits(QStringView &text)
{
    qsizetype end = 0;
    while (end < text.size() && text[end].isDigit())
        ++end;
    QStringView digits = text.first(end);
    text = text.sliced(end);
    while (digits.startsWith('0'))
        digits = digits.sliced(1);
    return digits;
}

} // namespace

bool naturalLess(QStringView a, QStringView b)
{
    while (!a.isEmpty() && !b.isEmpty()) {
        if (a[0].isDigit() && b[0].isDigit()) {
            const QStringView x = takeDigits(a);
            const QStringView y = takeDigits(b);
            if (x != y)
                return x.size() != y.size() ? x.size() < y.size() : x < y;
        } else if (a[0].toLower() != b[0].toLower()) {
            return a[0].toLower() < b[0].toLower();
        } else {
            a = a.sliced(1);
            b = b.sliced(1);
        }
    }
    return a.isEmpty() && !b.isEmpty();
}

} // namespace railyard
