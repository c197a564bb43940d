#pragma once

#include "model/editing/search.h"

#include <QLineEdit>

class QStringListModel;

namespace railyard {

class Document;

/// Finds any device, rack, port or cable label, and shows it.
class FindField final : public QLineEdit {
    Q_OBJECT

public:
    explicit FindField(Document &document, QWidget *parent = nullptr);

Q_SIGNALS:
    void hitRevealed();

private:
    void updateHits();
    void revealHit(int index);

    Document &m_document;
    QStringListModel *m_texts;
    QCompleter *m_popup;
    std::vector<SearchHit> m_hits;
};

} // namespace railyard
