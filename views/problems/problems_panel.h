#pragma once

#include "model/rules/finding.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeView;

namespace railyard {

class Document;
class ProblemsModel;
class Worker;
struct Fix;

/// The findings, live. A click selects a finding's cause and offers its cheapest fix.
class ProblemsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document &document, QWidget *parent = nullptr);

private:
    QWidget *createDetailsPane();
    void syncWithPlan();
    void showDetails();
    void showFix(const Fix &found);
    void selectCause();
    void applyFixes(const std::vector<Finding> &findings);
    void toggleWaiver();
    std::vector<Finding> getCurrentFindings() const;
    std::vector<Finding> getCurrentGroupFindings() const;

    Document &m_document;
    Worker *m_fixFinder = nullptr;
    ProblemsModel *m_model;
    QTreeView *m_tree;
    QLabel *m_emptyLabel;
    QWidget *m_details = nullptr;
    QLabel *m_message = nullptr;
    QLabel *m_fixLabel = nullptr;
    QPushButton *m_fixButton = nullptr;
    QPushButton *m_fixAllButton = nullptr;
    QPushButton *m_waiveButton = nullptr;
};

} // namespace railyard
