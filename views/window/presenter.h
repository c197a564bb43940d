#pragma once

#include "views/common/document.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;

namespace railyard {

class Workspace;

/// Steps the live workspace through the plan's slides, under a bar with the title and the caption.
class Presenter final : public QWidget {
    Q_OBJECT

public:
    Presenter(Document &document, Workspace &workspace);

    enum class DisplayMode : std::uint8_t { InWindow, FullScreen };
    void startPresentation(DisplayMode displayMode);
    void endPresentation();
    void showSlide(int index);
    void addActions(QMenu &menu);

Q_SIGNALS:
    /// Whether the window should hide its menus and bars.
    void chromeHidden(bool isHidden);

private:
    QAction *addShortcut(const QList<QKeySequence> &keys, const std::function<void()> &handler);
    void showPanels(bool areShown);
    void addCurrentScreenAsSlide();

    Document &m_document;
    Workspace &m_workspace;
    QLabel *m_title;
    QLabel *m_caption;
    QLabel *m_number;
    QPushButton *m_previous;
    QPushButton *m_next;
    QPushButton *m_panels;
    QList<QAction *>
        m_slideOnlyShortcuts; ///< Shortcuts that are disabled while the panels, which need those keys, are shown.
    int m_index = 0;
    std::optional<DisplayMode> m_displayMode;
    QFont m_savedFont;
    Qt::WindowStates m_savedWindowState;
};

} // namespace railyard
