#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace railyard {

class Document;

/// The plan's totals, live after each edit.
class StatusLine final : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Document &document, QWidget *parent = nullptr);

private:
    void syncWithPlan();

    Document &m_document;
    QLabel *m_totals;
    QLabel *m_statusIcon;
    QLabel *m_findingCounts;
};

/// Says for a few seconds, over the top of its parent, why an edit was refused or which scenarios it regenerated.
void installEditErrorOverlay(QWidget *parent, Document &document);

} // namespace railyard
