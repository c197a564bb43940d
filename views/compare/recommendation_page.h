#pragma once

#include "sim/studies/scenario_comparison.h"

#include <QTextBrowser>

namespace railyard {

/// The recommendation, its reasons, the conditions that would change it, and the full decision rule.
class RecommendationPage final : public QTextBrowser {
    Q_OBJECT

public:
    explicit RecommendationPage(QWidget *parent = nullptr);

    void showComparison(const sim::ScenarioComparison *comparison);
};

} // namespace railyard
