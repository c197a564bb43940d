#pragma once

#include "model/plan/review.h"

#include <QWidget>

class QMenu;
class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace railyard {

class AsBuiltPanel;
class Canvas;
class CompareView;
class Document;
class Inspector;
class Palette;
class PlaybackPanel;
class RacksView;
class SimulatePanel;

/// The panels around the canvas, arranged for one kind of work at a time.
class Workspace final : public QWidget {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Design, Racks, Simulate, Compare };

    explicit Workspace(Document &document, QWidget *parent = nullptr);

    Canvas &canvas() const { return *m_canvas; }
    AsBuiltPanel &asBuilt() const { return *m_asBuilt; }
    void setMode(Mode mode);
    CompareView &compareView() const { return *m_compare; }
    /// Hides the side panels and the tables, for a slide.
    void setPresentationMode(bool isPresentationMode);
    /// The slide's scenario must already be active.
    void showSlide(const Slide &slide);
    /// Returns the current screen as a slide without a title.
    Slide captureSlide() const;
    /// The page of the manual that explains the present mode.
    QString manualPage() const { return QStringList{"drawing", "racks", "playback", "review"}[int(m_mode)]; }
    /// Adds an action for each panel below the canvas, which shows it and gives it the keyboard focus.
    void addPanelActions(QMenu &menu);
    void renameSelection();
    void runSimulation();

Q_SIGNALS:
    void modeChanged(railyard::Workspace::Mode mode);

private:
    QTabWidget *createTabs(Document &document);

    Canvas *m_canvas;
    RacksView *m_racks;
    QWidget *m_rackPanel;
    QStackedWidget *m_centre;
    Palette *m_palette;
    Inspector *m_inspector;
    SimulatePanel *m_simulate;
    PlaybackPanel *m_playback;
    AsBuiltPanel *m_asBuilt;
    QTabWidget *m_tabs;
    CompareView *m_compare;
    QStackedWidget *m_pages;
    QWidget *m_bannerContainer;
    QSplitter *m_rows = nullptr;
    QList<int> m_otherRowSizes{440, 220};
    Mode m_mode = Mode::Design;
    bool m_isPresentationMode = false;
};

} // namespace railyard
