#pragma once

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QPushButton;

namespace railyard {

class Document;
class ElevationView;
class FloorView;
class RackFocus;
class ShortCablesBar;

/// The floor plan of one hall beside the elevations of its racks.
class RacksView final : public QWidget {
    Q_OBJECT

public:
    explicit RacksView(Document &document, QWidget *parent = nullptr);

    /// Creates the form for the selected racks and their hall. The caller owns it and adds it to a layout.
    QWidget *createSidePanel();
    RackFocus &focus() const { return *m_focus; }

protected:
    bool event(QEvent *event) override;

private:
    QBoxLayout *createToolRow();
    void refresh();
    void askForRow();
    void addRack();
    void addCrossTray();
    void addNewHall();
    void deleteRacks();
    void unrackSelection();

    RackFocus *m_focus;
    FloorView *m_floor;
    ElevationView *m_elevations;
    ShortCablesBar *m_shortCables;
    QComboBox *m_halls;
    QList<QPushButton *> m_rackButtons;
    QPushButton *m_unrackButton = nullptr;
};

} // namespace railyard
