#pragma once

#include "views/canvas/part_drop.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace railyard {

class Document;

/// The library's parts by kind, to search and to drag onto the canvas.
class Palette final : public QWidget {
    Q_OBJECT

public:
    explicit Palette(Document &document, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {230, 400}; }

Q_SIGNALS:
    /// Emitted on a double click or Enter.
    void partActivated(const railyard::PaletteItem &item);

private:
    void populateTree();
    void applyFilter();

    Document &m_document;
    QLineEdit *m_search;
    QTreeWidget *m_tree;
};

} // namespace railyard
