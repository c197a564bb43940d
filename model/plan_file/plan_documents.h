#pragma once

#include "model/plan/document_data.h"

// The "paperwork" entry of the plan file, which holds only what differs from the defaults.
namespace railyard::format {

/// Returns complete lines; nothing for a plan that keeps the defaults.
QByteArray encodeDocumentData(const DocumentData &documents);
/// Throws ParseError.
DocumentData readDocumentData(const Yaml &entry);

} // namespace railyard::format
