#pragma once

#include "views/playback/playback.h"

#include <QSplitter>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace railyard {

class PlotView;

/// The focused link with its flows and plots; if no link is focused, the flows of the whole run.
class LinkPanel final : public QSplitter {
    Q_OBJECT

public:
    explicit LinkPanel(Playback &playback);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void syncWithFocus();
    void listFlows();
    void updatePlots();
    void syncWithTime();

    Playback &m_playback;
    QLabel *m_title;
    QPushButton *m_reverseButton;
    QTreeWidget *m_flows;
    std::array<PlotView *, 3> m_plots;
    std::vector<sim::FlowCrossing> m_listedFlows;
    std::optional<PlaybackFocus> m_displayedFocus; ///< Unset once the runs have changed.
};

} // namespace railyard
