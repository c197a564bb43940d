#include "tests/views/support/window_driver.h"

#include "tests/support/plan_dsl.h"
#include "views/canvas/faceplate.h"
#include "views/canvas/part_drop.h"

#include <QAction>
#include <QComboBox>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace railyard::test {

WindowDriver::WindowDriver(Plan plan) : canvas(*window.findChild<Canvas *>())
{
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
    document().reset(std::move(plan));
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active.");
}

QPoint WindowDriver::getNamePosition(const QString &device)
{
    return canvas.viewport().toScreen(canvas.scene().cardRect(getDeviceId(plan(), device)).center()).toPoint();
}

QPoint WindowDriver::getPortPosition(const QString &name, int cage, int port)
{
    const Device &device = plan().devices()[getDeviceId(plan(), name)];
    const QRectF card = canvas.viewport().toScreen(canvas.scene().cardRect(device.id));
    return Faceplate(device, getFaceplateFrame(*device.part, card)).portRect(cage, port).center().toPoint();
}

void WindowDriver::dropPart(const QString &partId, QPoint position, Tier tier)
{
    const std::unique_ptr<QMimeData> mime(PaletteItem{partId, tier}.toMime());
    QDragEnterEvent enter(position, Qt::CopyAction, mime.get(), Qt::LeftButton, {});
    QDropEvent release(position, Qt::CopyAction, mime.get(), Qt::LeftButton, {});
    QCoreApplication::sendEvent(&canvas, &enter);
    QCoreApplication::sendEvent(&canvas, &release);
}

void WindowDriver::beginDrag(QPoint from, QPoint to)
{
    QTest::mousePress(&canvas, Qt::LeftButton, {}, from);
    QTest::mouseMove(&canvas, (from + to) / 2);
    QTest::mouseMove(&canvas, to);
    canvas.repaint();
}

void WindowDriver::drag(QPoint from, QPoint to)
{
    beginDrag(from, to);
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, to);
}

void WindowDriver::click(QPoint position, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(&canvas, Qt::LeftButton, modifiers, position);
}

void WindowDriver::triggerAction(const QString &text)
{
    for (QAction *action : window.findChildren<QAction *>())
        if (action->text().remove('&') == text && action->isEnabled() && !action->menu())
            return action->trigger();
    qFatal("No action \"%s\" is enabled.", qPrintable(text));
}

void WindowDriver::selectComboItem(const QString &name, const QString &text)
{
    auto *box = waitForWidget<QComboBox>(name);
    const int index = box->findText(text, Qt::MatchStartsWith);
    if (index < 0)
        qFatal("\"%s\" does not offer \"%s\".", qPrintable(name), qPrintable(text));
    box->setCurrentIndex(index);
    Q_EMIT box->activated(index);
}

} // namespace railyard::test
