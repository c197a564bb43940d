#pragma once

#include "model/plan/prices.h"

namespace railyard {

/// Everything that is ordered under one part number.
struct BomLine {
    PartKind kind = PartKind::Cable;
    QString number;    ///< The part number, or the id of a device; empty if the part is unknown.
    QString orderedAs; ///< Equal to `number`, except for a device that has ordering numbers.
    Millimetres length;
    QString description;
    Money unitPrice;
    Watts unitWatts;
    PriceBasis basis = PriceBasis::Stated;
    bool wattsEstimated = false;
    PartPtr part;     ///< Null for cables whose part is not known.
    int quantity = 0; ///< Quantity to order: that of every phase, plus the spares.
    int spareCount = 0;
    int installedCount = 0;            ///< Installed items draw power, but are not purchased again.
    std::map<BuildPhase, int> byPhase; ///< Quantity purchased in each phase.

    int inUseCount() const { return quantity - spareCount + installedCount; }
    Money cost() const { return unitPrice * quantity; }
    Watts watts() const { return unitWatts * inUseCount(); }
    /// Returns whether the line includes `device` itself, or an adapter or a module in it.
    bool includes(const Device &device) const;
    bool includes(const Cable &cable) const;
};

/// A cost with its caveats.
struct CostSummary {
    Money cost;
    bool hasPlaceholderPrices = false;
    int unpricedItemCount = 0; ///< Items to buy that `cost` omits, because the part has no price or is unknown.

    void add(const BomLine &line, int quantity);
};

/// The bill of materials. Its totals are those of the network: they leave out servers and the adapters built into them.
/// The cost is of what is still to be bought, and the power of all that is in use.
struct Bom : CostSummary {
    std::vector<BomLine> lines; ///< By kind, then part, then length.
    QString currency;
    Watts watts;
    bool hasEstimatedWatts = false;
    int unknownItemCount = 0; ///< Items whose part is not known, which `watts` leaves out.
    int installedItemCount = 0;
    std::map<BuildPhase, CostSummary> byPhase;
    std::optional<CostSummary> spares;
};

/// Builds the bill of materials. A non-empty `phases` limits it to what those phases buy or hold.
Bom buildBom(const Plan &plan, const std::set<BuildPhase> &phases = {});

/// Formats the total cost with its caveats: "$1.62M (placeholder prices)", or "not known".
QString formatCost(const Bom &bom);
/// Like formatCost(), but to the whole currency unit.
QString formatExactCost(const CostSummary &costSummary, const QString &currency);
QString formatPower(const Bom &bom);

} // namespace railyard
