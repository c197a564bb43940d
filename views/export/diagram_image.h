#pragma once

#include "model/analysis/analysis.h"

// The diagram under its letterhead, as the bytes of a file.
namespace railyard {

QByteArray renderDiagramSvg(const Analysis &analysis);
QByteArray renderDiagramPng(const Analysis &analysis);

} // namespace railyard
