#pragma once

#include "views/common/document.h"
#include "views/common/worker.h"

#include <QWidget>

class QDialog;
class QTreeWidget;
class QTreeWidgetItem;

namespace railyard {

/// One line for each topic of readiness, with its findings below it. It runs the slow searches on another thread.
class ReadinessPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ReadinessPanel(Document &document, QWidget *parent = nullptr);

Q_SIGNALS:
    /// Reports the number of topics that have an open error or warning.
    void faultCountChanged(int topicCount);

protected:
    bool event(QEvent *event) override;

private:
    void syncWithPlan();
    void startSearch();
    void finishSearch(const AnalysisPtr &checked);
    void populateTree();
    void addTopic(Topic topic, bool isExpanded);
    QTreeWidgetItem *addLine(QTreeWidgetItem *parent, const QStringList &texts, const Selection &cause);
    void openSettings();

    Document &m_document;
    AnalysisPtr m_analysis; ///< The document's analysis, replaced by the completed one when the search finishes.
    Worker m_search;
    QTreeWidget *m_tree;
    QHash<const QTreeWidgetItem *, Selection> m_causes;
    QDialog *m_settings = nullptr;
};

} // namespace railyard
