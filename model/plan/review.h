#pragma once

#include "model/plan/plan.h"

// What a plan holds for its design review: scenarios, the assumptions of their comparison, and slides.
namespace railyard {

/// Starts at 1, and is never reused in a plan.
enum class ScenarioId : std::uint16_t { Baseline };

inline constexpr int maxScenarios = 64;

/// The fabric that the generator built for a scenario. It is stored, so opening a plan never runs the generator.
struct GeneratedFabric {
    Plan rows;              ///< Every rack, device, cable and intent. Its header holds only the request and the halls.
    QString baselineDigest; ///< computeGeneratorInputDigest() of the baseline that the rows were generated from.
};

/// How a scenario's GeneratedFabric relates to the baseline. It is derived on opening, and not saved.
enum class GenerationState : std::uint8_t {
    Current,
    Pending, ///< An edit changed the baseline, and regeneratePendingScenarios() has not stored the new rows yet.
    Outdated ///< The baseline was edited outside Railyard, or regeneration failed. The stored rows stay in use.
};

/// A variant of the plan. Its edits are stored as differences, so that a correction to the baseline reaches it.
struct Scenario {
    ScenarioId id{};
    QString name;
    /// The generator's options that differ from the baseline's; an empty value leaves that choice to the generator.
    /// If there are any, the edits apply to `generated` and not to the baseline.
    Options redesign;
    /// The parts that the generator chose. Regeneration prefers these definitions to the library's.
    std::vector<PartPtr> parts;
    /// The half-open range of ids that is reserved for the generator.
    std::pair<NextIds, NextIds> generatedIds;
    /// The same rows before and after the user's edits. Their headers hold only what a scenario can change.
    Edit before;
    Edit after;
    /// Null without `redesign`, and for a format 1 scenario that is not migrated or that the generator rejects.
    std::shared_ptr<const GeneratedFabric> generated;
    GenerationState generationState = GenerationState::Current;
    QString generationError; ///< Why the last regeneration failed; empty if it succeeded.
};

enum class SlideKind : std::uint8_t { Diagram, Racks, Comparison, Recommendation, Playback };
inline const EnumNames<SlideKind> slideKindNames{{SlideKind::Diagram, "diagram"},
                                                 {SlideKind::Racks, "racks"},
                                                 {SlideKind::Comparison, "comparison"},
                                                 {SlideKind::Recommendation, "recommendation"},
                                                 {SlideKind::Playback, "playback"}};

/// Specifies what to show, and holds no image or result, so that it follows the live plan.
struct Slide {
    SlideKind kind = SlideKind::Diagram;
    QString title;
    QString caption;
    ScenarioId scenario = ScenarioId::Baseline;
    std::optional<ScenarioId> comparedScenario; ///< A second scenario, played back on the same clock.
    QString view;                               ///< The name of a saved view; empty shows the whole plan.

    bool operator==(const Slide &) const = default;
};

struct Review {
    QString baselineName; ///< Empty until the baseline is named.
    std::vector<Scenario> scenarios;
    int nextScenarioId = 1;
    Options assumptions; ///< The assumptions that differ from the defaults; assumptions.h has the keys.
    std::vector<Slide> slides;

    /// Returns null for the baseline, and for a removed scenario.
    const Scenario *find(ScenarioId id) const;
    Scenario *find(ScenarioId id) { return const_cast<Scenario *>(std::as_const(*this).find(id)); }
    QString getScenarioName(ScenarioId id) const;
    /// Returns all scenario ids, the baseline's first.
    std::vector<ScenarioId> ids() const;
    bool hasSameScenariosAs(const Review &other) const;
    /// Looks up a scenario by name, case-insensitively.
    std::optional<ScenarioId> findByName(const QString &name) const;
};

} // namespace railyard
