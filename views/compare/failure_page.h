#pragma once

#include "sim/studies/failures.h"
#include "views/compare/study_page.h"

class QTreeWidget;

namespace railyard {

/// Every single failure of the active scenario, in descending order of impact.
class FailurePage final : public StudyPage {
    Q_OBJECT

public:
    explicit FailurePage(Document &document);

private:
    void runStudy() override;
    void clearResult() override;
    void showResult(sim::FailureStudy result);
    const sim::FailureResult *getSelectedFailure() const;
    void showOnCanvas();
    void openAsScenario();

    QTreeWidget *m_list;
    sim::FailureStudy m_result;
};

} // namespace railyard
