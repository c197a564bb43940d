#include "views/playback/playback_controls.h"

#include "views/common/actions.h"
#include "views/common/theme.h"
#include "views/playback/playback.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace railyard {

PlaybackControls::PlaybackControls(Playback &playback) : m_playback(playback)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    addControl(tr("Back to the start"), "rewind", Qt::Key_Home, [this] { m_playback.seek({}); });
    QAction *play = addControl(tr("Play or pause"), "play", Qt::Key_Space,
                               [this] { m_playback.setPlaying(!m_playback.isPlaying()); });
    addControl(tr("Next event"), "step", Qt::Key_Period, [this] { m_playback.stepToEvent(true); });
    addControl(tr("Previous event"), {}, Qt::Key_Comma, [this] { m_playback.stepToEvent(false); });
    QAction *loop = addControl(tr("Loop"), "loop", Qt::Key_L, [] {});
    loop->setCheckable(true);
    connect(loop, &QAction::toggled, &playback, &Playback::setLooping);
    connect(&playback, &Playback::playingChanged, play,
            [play](bool isPlaying) { play->setIcon(loadThemedIcon(isPlaying ? "pause" : "play")); });

    auto *clock = new QLabel;
    clock->setObjectName("clock");
    clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(&playback, &Playback::runsChanged, this, [this, clock] {
        setEnabled(!m_playback.runs().empty());
        // A fixed size avoids a relayout on every clock update.
        clock->setFixedSize(clock->fontMetrics().size(0, tr("%1 of %2").arg("888.8 ms", "888.8 ms")));
    });
    connect(&playback, &Playback::timeChanged, clock, [this, clock] {
        clock->setText(
            m_playback.runs().empty()
                ? QString()
                : tr("%1 of %2").arg(toDisplayString(m_playback.time()), toDisplayString(m_playback.duration())));
    });
    row->addWidget(createSpeedComboBox());
    row->addSpacing(6);
    row->addWidget(createScrubber(), 1);
    row->addWidget(clock);
    row->addSpacing(8);
    setEnabled(false);
}

QAction *PlaybackControls::addControl(const QString &text, const QString &icon, Qt::Key key,
                                      const std::function<void()> &handler)
{
    QAction *action = createAction(this, text, icon, key, handler);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(action);
    if (!icon.isEmpty()) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setIconSize({18, 18});
        layout()->addWidget(button);
    }
    return action;
}

QWidget *PlaybackControls::createSpeedComboBox()
{
    auto *speeds = new QComboBox;
    speeds->setAccessibleName(tr("Speed"));
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        speeds->addItem(tr("%1×").arg(QLocale().toString(speed)), speed);
    speeds->setCurrentIndex(speeds->findData(1.0));
    connect(speeds, &QComboBox::currentIndexChanged, this,
            [this, speeds] { m_playback.setSpeed(speeds->currentData().toDouble()); });
    connect(&m_playback, &Playback::timeRangeChanged, speeds, [this, speeds] {
        speeds->setToolTip(
            tr("One second of playback shows %1. Zoom in on the timeline to slow down further. ([ and ])")
                .arg(toDisplayString(m_playback.simulatedTimePerSecond())));
    });
    const auto shiftSpeed = [speeds](int delta) {
        speeds->setCurrentIndex(std::clamp(speeds->currentIndex() + delta, 0, speeds->count() - 1));
    };
    addControl(tr("Slower"), {}, Qt::Key_BracketLeft, [shiftSpeed] { shiftSpeed(-1); });
    addControl(tr("Faster"), {}, Qt::Key_BracketRight, [shiftSpeed] { shiftSpeed(1); });
    return speeds;
}

QWidget *PlaybackControls::createScrubber()
{
    constexpr int steps = 1000;
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Playhead"));
    slider->setRange(0, steps);
    slider->setSingleStep(steps / 200);
    slider->setPageStep(steps / 10);
    connect(slider, &QSlider::valueChanged, this, [this](int value) {
        m_playback.setPlaying(false);
        m_playback.seek(m_playback.duration() * (double(value) / steps));
    });
    connect(&m_playback, &Playback::timeChanged, slider, [this, slider] {
        const QSignalBlocker blocker(slider);
        slider->setValue(m_playback.runs().empty()
                             ? 0
                             : int(std::lround(steps * m_playback.time().value / m_playback.duration().value)));
    });
    return slider;
}

} // namespace railyard
