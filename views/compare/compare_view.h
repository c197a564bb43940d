#pragma once

#include "views/compare/comparison_controller.h"

class QLabel;
class QPushButton;
class QTabWidget;

namespace railyard {

class ComparisonPage;
class RecommendationPage;

/// The scenarios side by side, the recommendation and the studies.
class CompareView final : public QWidget {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Comparison, Recommendation, Sweep, Failures, Search };

    explicit CompareView(Document &document, QWidget *parent = nullptr);

    ComparisonController &controller() { return m_controller; }
    Page page() const;
    void showPage(Page page);
    /// Hides the tabs, the buttons and the assumptions, for a slide.
    void setPresentationMode(bool isPresentationMode);

Q_SIGNALS:
    void canvasRequested();
    void reviewExportRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *createHeaderRow();
    void syncWithController();
    void updateState();

    Document &m_document;
    ComparisonController m_controller;
    std::shared_ptr<const sim::ScenarioComparison> m_displayedComparison;
    QString m_recommendationHeadline;
    QTabWidget *m_tabs;
    ComparisonPage *m_comparison;
    RecommendationPage *m_recommendationPage;
    QWidget *m_assumptionsForm;
    QLabel *m_headline;
    QWidget *m_buttons;
    QPushButton *m_equivalentDesignButton = nullptr;
    QPushButton *m_recomputeButton = nullptr;
    bool m_isPresentationMode = false;
};

} // namespace railyard
