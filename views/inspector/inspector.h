#pragma once

#include "views/canvas/canvas.h"

#include <QScrollArea>
#include <QTimer>

namespace railyard {

/// Shows and edits whatever is selected.
class Inspector final : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Canvas &canvas, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {340, 400}; }
    /// Puts the cursor in the first field, which is the name.
    void editName();

protected:
    void showEvent(QShowEvent *) override { m_refreshTimer.start(); }
    void changeEvent(QEvent *event) override;

private:
    void refresh();

    Canvas &m_canvas;
    Selection m_displayedSelection;
    QTimer m_refreshTimer; ///< Defers refresh(), as a page cannot be replaced from inside one of its own signals.
};

/// The device's faceplate, large, as the canvas colours it. A click opens a cage.
class FaceplateView final : public QWidget {
    Q_OBJECT

public:
    FaceplateView(Canvas &canvas, DeviceId device);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    const Device *device() const { return m_canvas.scene().plan().devices().find(m_device); }
    QRectF frame() const { return QRectF(rect()).adjusted(5, 5, -5, -5); }
    void selectCage(int cage);

    Canvas &m_canvas;
    DeviceId m_device;
};

} // namespace railyard
