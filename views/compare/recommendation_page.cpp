#include "views/compare/recommendation_page.h"

#include "sim/report/comparison_table.h"
#include "sim/report/recommendation_text.h"

namespace railyard {
namespace {

QString formatHtmlList(const QString &heading, const QStringList &items, const QString &tag = "ul")
{
    QString html;
    for (const QString &item : items)
        html += "<li style='margin-bottom: 3px'>" + item.toHtmlEscaped() + "</li>";
    return html.isEmpty() ? html
                          : QString("<h3 style='margin-bottom: 4px'>%1</h3><%2 style='margin-top: 0'>%3</%2>")
                                .arg(heading.toHtmlEscaped(), tag, html);
}

} // namespace

RecommendationPage::RecommendationPage(QWidget *parent) : QTextBrowser(parent)
{
    setAccessibleName(tr("Recommendation"));
    setFrameShape(QFrame::NoFrame);
    document()->setDocumentMargin(18);
    document()->setIndentWidth(24);
}

void RecommendationPage::showComparison(const sim::ScenarioComparison *comparison)
{
    if (!comparison)
        return clear();
    const sim::RecommendationText recommendation = sim::formatRecommendation(sim::recommendScenario(*comparison));
    setHtml("<h1>" + recommendation.headline.toHtmlEscaped() + "</h1>" +
            formatHtmlList(tr("Rationale"), recommendation.reasons) +
            formatHtmlList(tr("What would change the recommendation"), recommendation.sensitivities) +
            formatHtmlList(tr("Decision criteria"), sim::listDecisionRules(), "ol") +
            formatHtmlList(tr("Model limitations"), sim::listModelLimits(*comparison)));
}

} // namespace railyard
