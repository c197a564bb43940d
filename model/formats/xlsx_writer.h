#pragma once

#include "model/core/progress_reporter.h"
#include "model/core/result.h"
#include "model/formats/sheet.h"

namespace railyard {

struct Tab {
    QString name;
    const Sheet *sheet = nullptr;
};

/// Writes each sheet under its column titles, which are frozen and have filters. Text is always a text cell, so it
/// never becomes a formula or a date. `pageHeader` heads each printed page.
Result<QByteArray> toXlsx(const std::vector<Tab> &tabs, const QString &pageHeader,
                          const ProgressReporter &progress = {});

} // namespace railyard
