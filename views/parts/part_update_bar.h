#pragma once

#include "model/editing/part_update.h"

#include <QFrame>

class QLabel;

namespace railyard {

class Document;

/// Visible while the plan's parts differ from the library's; offers to update them.
class PartUpdateBar final : public QFrame {
    Q_OBJECT

public:
    explicit PartUpdateBar(Document &document, QWidget *parent = nullptr);

private:
    void compareParts();
    void resetAndCompareParts();
    void showDifferences();
    void updatePlan();

    Document &m_document;
    QLabel *m_message;
    std::vector<PartUpdate> m_updates;
    bool m_isDismissed = false;
};

} // namespace railyard
