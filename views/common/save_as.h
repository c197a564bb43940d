#pragma once

#include "model/core/result.h"

#include <QStringList>

#include <functional>

class QPainter;
class QSize;
class QWidget;

namespace railyard {

class Document;

/// Asks for a save path with one of `extensions`; the first is the default. Returns an empty string if the user
/// cancels.
QString askSavePath(QWidget *parent, const QString &title, const QString &stem, const QStringList &extensions);

/// Offers PLAN-PURPOSE.EXTENSION beside the plan. Empty if the user cancels, or picks the plan's own file.
QString askExportPath(const Document &document, const QString &purpose, const QStringList &extensions, QWidget *window);
/// Reports the exported `path` in the status bar.
void showExportStatus(const QString &path, QWidget *window);

/// Writes `bytes` to `path`, or shows the error.
bool saveOrShowError(QWidget *parent, const QString &path, const QByteArray &bytes);

/// Returns SVG if `path` ends in .svg, and otherwise PNG at twice `size`.
QByteArray renderImageBytes(const QString &path, QSize size, const std::function<void(QPainter &)> &paint);

} // namespace railyard
