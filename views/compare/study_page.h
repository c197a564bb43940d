#pragma once

#include "model/plan/plan.h"
#include "views/common/worker.h"

class QHBoxLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace railyard {

class Document;

/// Base of the study pages: a row of options, Run with progress and Cancel, and a status line that summarises the
/// result or marks it stale.
class StudyPage : public QWidget {
    Q_OBJECT

public:
    StudyPage(Document &document, const QString &prompt);

    bool isRunning() const { return m_worker.isRunning(); }

Q_SIGNALS:
    /// Emitted when a click has created a scenario or a selection that the canvas should show.
    void canvasRequested();

protected:
    void addOptionField(const QString &label, QWidget *field, int stretch = 0);
    void setResultView(QWidget *view);
    void setStatus(const QString &text);
    /// Whether the plan has changed since the study began. A click on its result then does nothing.
    bool isStale() const { return m_isStale; }

    Document &document() const { return m_document; }
    Worker &worker() { return m_worker; }

private:
    /// Starts the worker.
    virtual void runStudy() = 0;
    virtual void clearResult() = 0;
    void startStudy();
    void syncWithPlan();

    Document &m_document;
    Worker m_worker;
    const QString m_prompt;
    QHBoxLayout *m_choices;
    QVBoxLayout *m_layout;
    QLabel *m_status;
    QWidget *m_resultView = nullptr;
    std::optional<Plan> m_studiedPlan;
    bool m_isStale = false;
};

} // namespace railyard
