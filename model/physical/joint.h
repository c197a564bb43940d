#pragma once

#include "model/plan/plan.h"

namespace railyard {

/// The cable end in a socket, and its mate: a module, a cassette, or another plug through a coupler.
struct Joint {
    enum class Seating : std::uint8_t {
        Seated,
        NeedsModule,  ///< A fibre plug in an empty cage.
        NeedsCage,    ///< A cable with its own plug, in a module or a panel.
        NoSuchSocket, ///< The module has fewer connectors.
        WrongFerrule
    };

    Joint(const Plan &plan, Socket socket, CableEnd end);

    const Cable *cable;
    Seating seating = Seating::Seated;
    const Connector *plug = nullptr; ///< Null for a DAC, ACC or AOC.
    const Connector *mate = nullptr; ///< Null if the plug has no mate.
    std::optional<CableEnd> coupled; ///< The cable end on the far side of a coupler.
    bool keysAligned = false;

    bool isMated() const { return seating == Seating::Seated && plug && mate; }
    bool hasPolishMismatch() const { return isMated() && plug->polish != mate->polish; }
    /// APC end faces mate only when the keys are opposed.
    bool hasAngleMismatch() const { return isMated() && keysAligned && plug->isMpo() && plug->polish == Polish::Apc; }
    bool hasGenderMismatch() const { return isMated() && plug->isMpo() && plug->pinned == mate->pinned; }
    bool isValid() const
    {
        return seating == Seating::Seated && !hasPolishMismatch() && !hasAngleMismatch() && !hasGenderMismatch();
    }
};

} // namespace railyard
