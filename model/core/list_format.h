#pragma once

#include "model/core/tr.h"

#include <QStringList>

namespace railyard {

/// Joins at most `maxCount` items: "a, b, c and 12 more".
inline QString joinTruncated(const QStringList &items, qsizetype maxCount = 8, const QString &separator = ", ")
{
    const QString first = items.mid(0, maxCount).join(separator);
    return items.size() <= maxCount ? first
                                    : Tr::tr("%1 and %2 more").arg(first, QString::number(items.size() - maxCount));
}

} // namespace railyard
