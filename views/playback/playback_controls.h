#pragma once

#include <QWidget>

namespace railyard {

class Playback;

/// Play, step, loop, speed, the scrubber and the clock. Its actions hold the keyboard shortcuts.
class PlaybackControls final : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackControls(Playback &playback);

private:
    QAction *addControl(const QString &text, const QString &icon, Qt::Key key, const std::function<void()> &handler);
    QWidget *createSpeedComboBox();
    QWidget *createScrubber();

    Playback &m_playback;
};

} // namespace railyard
