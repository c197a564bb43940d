#pragma once

#include "model/analysis/analysis.h"
#include "model/documents/bom.h"
#include "model/formats/sheet.h"

namespace railyard {

/// The steps and purchases that turn one state of a plan into another.
struct ChangeOrder {
    /// In the order in which the work is done.
    enum class Action : std::uint8_t { Remove, Move, Replace, Set, Add, Relabel };
    struct Step {
        Action action = Action::Add;
        PartKind kind = PartKind::Cable;
        QString item; ///< A cable's label, a device or a cage.
        QString oldValue;
        QString newValue;
        QString part;
    };
    struct Purchase {
        BomLine line;
        int quantity = 0; ///< Negative for surplus parts. A removed part is reused where possible.
    };

    std::vector<Step> steps;
    std::vector<Purchase> purchases;
    CostSummary costSummary;
    QString currency;

    ChangeOrder(const AnalysisPtr &before, const AnalysisPtr &after);

    StoredSheet buildStepSheet() const;
    StoredSheet buildPartSheet() const;
    /// Returns the steps and the parts in one table, for CSV.
    StoredSheet buildCombinedSheet() const;
};

QString toDisplayString(ChangeOrder::Action action);

} // namespace railyard
