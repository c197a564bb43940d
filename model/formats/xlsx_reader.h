#pragma once

#include "model/formats/grid.h"

namespace railyard {

/// Reads every worksheet, in tab order. A formula gives its cached value. Throws ParseError.
std::vector<Grid> readXlsx(const QByteArray &bytes);

} // namespace railyard
