#include "model/scenarios/slides.h"

namespace railyard {

std::vector<Slide> getSlides(const Plan &baseline)
{
    const Review &review = *baseline.header.review;
    if (!review.slides.empty())
        return review.slides;
    const QString &title = baseline.header.settings.title;
    std::vector<Slide> slides{{.title = title.isEmpty() ? review.getScenarioName(ScenarioId::Baseline) : title}};
    for (const SavedView &view : baseline.header.views)
        slides.push_back({.title = view.name, .view = view.name});
    for (const Scenario &scenario : review.scenarios)
        slides.push_back({.title = scenario.name, .scenario = scenario.id});
    slides.push_back({.kind = SlideKind::Playback, .title = Tr::tr("The traffic")});
    if (!review.scenarios.empty()) {
        slides.back().comparedScenario = review.scenarios.front().id;
        slides.push_back({.kind = SlideKind::Comparison, .title = Tr::tr("Side by side")});
        slides.push_back({.kind = SlideKind::Recommendation, .title = Tr::tr("Recommendation")});
    }
    return slides;
}

} // namespace railyard
