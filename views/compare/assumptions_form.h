#pragma once

#include "model/plan/assumptions.h"

#include <QScrollArea>

namespace railyard {

class Document;

/// The requirements behind the recommendation and the assumptions behind the costs. Each change is an undo step.
class AssumptionsForm final : public QScrollArea {
    Q_OBJECT

public:
    explicit AssumptionsForm(Document &document, QWidget *parent = nullptr);

private:
    QWidget *createField(const AssumptionSpec &spec);
    void setAssumption(const AssumptionSpec &spec, double value);
    void syncWithPlan();

    Document &m_document;
    std::vector<std::function<void(const Assumptions &, const QString &currency)>> m_fieldUpdaters;
};

} // namespace railyard
