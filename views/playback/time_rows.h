#pragma once

#include "views/playback/playback.h"

#include <QAbstractScrollArea>

namespace railyard {

/// Named rows under a ruler of simulated time, with the playhead. The wheel zooms in time, and over the names it
/// scrolls.
class TimeRows : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TimeRows(Playback &playback);

    /// Returns the pixel at which `row` is drawn at `time`.
    QPoint mapToPixel(int row, Seconds time) const;

protected:
    struct Label {
        QString text;
        bool isHeading = false;
        bool isFocused = false;
        bool isAlert = false;
    };

    Playback &playback() const { return m_playback; }
    /// Call after the rows or their appearance have changed.
    void refresh();
    void scrollToRow(int row);
    double mapTimeToX(Seconds time) const;

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    virtual int rowCount() const = 0;
    virtual Label getRowLabel(int row) const = 0;
    virtual void paintRow(QPainter &painter, const QRectF &lane, int row) const = 0;
    virtual QString formatToolTipAt(int row, Seconds time) const = 0;
    virtual void focusRow(int row) = 0;

    int rowHeight() const { return fontMetrics().height() + 2; }
    QRectF laneArea() const;
    Seconds mapXToTime(double x) const;
    std::optional<int> findRowAt(double y) const;
    void zoomBy(double factor, Seconds around);
    void paintRuler(QPainter &painter) const;
    void paintRows(QPainter &painter) const;

    Playback &m_playback;
    QPixmap m_cachedPixmap; ///< Everything except the playhead.
};

} // namespace railyard
