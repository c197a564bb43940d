#pragma once

#include <QCoreApplication>

namespace railyard {

/// Translation context of text that belongs to no widget. Substitute user-supplied text with the multi-argument
/// QString::arg(): chained calls would expand a "%2" inside a name.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr) // The context that lupdate also gives where it fails to follow the includes.
};

} // namespace railyard
