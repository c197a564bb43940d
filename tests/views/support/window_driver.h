#pragma once

#include "views/canvas/canvas.h"
#include "views/window/main_window.h"

#include <QTest>

namespace railyard::test {

/// The real window, driven by the events that a user's mouse and keys would send.
class WindowDriver {
public:
    explicit WindowDriver(Plan plan = {});

    MainWindow window;
    Canvas &canvas;

    Document &document() { return window.document(); }
    const Plan &plan() { return document().plan(); }
    const FabricCounts &counts() { return document().analysis()->fabric().counts(); }

    /// Return the pixel at the device's name, and the pixel at a port of its faceplate.
    QPoint getNamePosition(const QString &device);
    QPoint getPortPosition(const QString &name, int cage, int port = 0);

    void dropPart(const QString &partId, QPoint position, Tier tier = Tier::Leaf);
    void beginDrag(QPoint from, QPoint to);
    void drag(QPoint from, QPoint to);
    void click(QPoint position, Qt::KeyboardModifiers modifiers = {});
    /// Triggers the action whose text, without the ampersand, is `text`.
    void triggerAction(const QString &text);

    /// Returns the visible widget whose accessible or object name is `name`, once pending updates have run.
    template <typename Widget>
    Widget *waitForWidget(const QString &name)
    {
        for (const QDeadlineTimer deadline(20'000); !deadline.hasExpired();) {
            QTest::qWait(1);
            for (Widget *widget : window.findChildren<Widget *>())
                if (widget->isVisible() && (widget->accessibleName() == name || widget->objectName() == name))
                    return widget;
        }
        qFatal("No field \"%s\" is on show.", qPrintable(name));
    }
    /// Selects the first item that starts with `text` in the combo box `name`.
    void selectComboItem(const QString &name, const QString &text);
};

} // namespace railyard::test
