#pragma once

#include <QFrame>

class QLabel;

namespace railyard {

class RackFocus;

/// Shows how many cables are too short, and offers to reselect them. Hidden while there are none.
class ShortCablesBar final : public QFrame {
    Q_OBJECT

public:
    explicit ShortCablesBar(RackFocus &focus);

    void refresh();

private:
    void reselectCables();

    RackFocus &m_focus;
    QLabel *m_icon;
    QLabel *m_text;
};

} // namespace railyard
