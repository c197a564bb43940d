#pragma once

#include <QDialog>

namespace railyard {

class Document;

/// The profile, overrides and tenants. It stays open beside the canvas and follows the selection; each change is an
/// undo step.
QDialog *createSettingsDialog(Document &document, QWidget *parent);

} // namespace railyard
