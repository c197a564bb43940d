#include "views/common/save_as.h"

#include "model/core/tr.h"
#include "model/formats/file_output.h"
#include "views/common/document.h"
#include "views/common/widgets.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMainWindow>
#include <QPainter>
#include <QStatusBar>
#include <QSvgGenerator>

namespace railyard {

QString askSavePath(QWidget *parent, const QString &title, const QString &stem, const QStringList &extensions)
{
    QStringList filters;
    for (const QString &extension : extensions)
        filters << Tr::tr("%1 file (*.%2)").arg(extension.toUpper(), extension);
    QFileDialog dialog(parent, title, QFileInfo(stem).absolutePath());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensions.front());
    dialog.selectFile(QFileInfo(stem).fileName() + '.' + extensions.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString &filter) {
        dialog.setDefaultSuffix(extensions.value(filters.indexOf(filter)));
    });
    while (dialog.exec() == QDialog::Accepted) {
        if (QString path = dialog.selectedFiles().value(0);
            extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return path;
        showMessage(parent, title, Tr::tr("The file extension must be one of: .%1").arg(extensions.join(" .")));
    }
    return {};
}

bool saveOrShowError(QWidget *parent, const QString &path, const QByteArray &bytes)
{
    const Result<void> written = writeFile(path, bytes);
    if (!written)
        showMessage(parent, Tr::tr("Cannot save"), written.error());
    return written.has_value();
}

QByteArray renderImageBytes(const QString &path, QSize size, const std::function<void(QPainter &)> &paint)
{
    const auto paintOnDevice = [&](QPaintDevice &device) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
    };
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(96);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        paintOnDevice(svg);
    } else {
        QImage image(size * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paintOnDevice(image);
        image.save(&buffer, "PNG");
    }
    return buffer.data();
}

QString askExportPath(const Document &document, const QString &purpose, const QStringList &extensions, QWidget *window)
{
    const QFileInfo plan(document.path().isEmpty() ? Tr::tr("plan") : document.path());
    QString path =
        askSavePath(window, Tr::tr("Export"), plan.dir().filePath(plan.completeBaseName() + '-' + purpose), extensions);
    if (path.isEmpty() || !plan.exists() || QFileInfo(path) != plan)
        return path;
    showMessage(window, Tr::tr("Export"), Tr::tr("%1: The export would overwrite the plan file.").arg(path));
    return {};
}

void showExportStatus(const QString &path, QWidget *window)
{
    constexpr int messageMilliseconds = 8000;
    for (QObject *owner = window; owner; owner = owner->parent())
        if (const auto *mainWindow = qobject_cast<QMainWindow *>(owner))
            mainWindow->statusBar()->showMessage(Tr::tr("Exported %1").arg(QDir::toNativeSeparators(path)),
                                                 messageMilliseconds);
}

} // namespace railyard
