#pragma once

#include "model/core/result.h"
#include "model/plan/plan.h"

namespace railyard {

/// The inputs of a comparison: the requirements that the user specifies, and the assumptions behind the costs.
enum class Assumption : std::uint8_t {
    WorkloadType,
    Tenants,
    LatencyLimit,
    Skills,
    Suppliers,
    SiteDistance,
    Years,
    EnergyPrice,
    CoolingOverhead,
    RackUnitPrice,
    InfiniBandSupport,
    EthernetSupport,
    InfiniBandSoftware,
    EthernetSoftware,
    InfiniBandStaff,
    EthernetStaff,
    Salary,
    GpuHourPrice,
    Utilisation,
    CostMargin
};

// The values of the assumptions that have choices, in the order of AssumptionSpec::choices.
enum class WorkloadType : std::uint8_t { Training, Inference };
enum class Tenancy : std::uint8_t { One, Many };
enum class Skills : std::uint8_t { Both, InfiniBand, Ethernet };
enum class SupplierPolicy : std::uint8_t { Any, SecondSource };

struct AssumptionSpec {
    Assumption assumption;
    QString key; ///< The name in files and on the command line.
    QString title;
    QString unit; ///< "%1" stands for the currency.
    double minValue = 0;
    double maxValue = 0;
    QString zeroLabel;
    std::vector<std::pair<QString, QString>>
        choices; ///< The option value and title of each choice. Empty for a numeric assumption.

    bool isRequirement() const { return assumption < Assumption::Years; }
};
/// In the order of the enum.
const std::vector<AssumptionSpec> &getAssumptionSpecs();

class Assumptions {
public:
    /// Returns the built-in defaults, overridden by `specified`. Default amounts are in dollars, and are converted at
    /// `exchangeRate`.
    static Result<Assumptions> fromOptions(const Options &specified, double exchangeRate = 1);
    /// Returns the plan's assumptions in its currency. Without an exchange rate, an unspecified amount is 0.
    static Result<Assumptions> fromPlan(const Plan &plan, const Options &overrides = {});

    /// Returns the value; for a choice, its index.
    double operator[](Assumption assumption) const { return m_values[std::size_t(assumption)]; }
    template <typename Choice>
    Choice choice(Assumption assumption) const
    {
        return Choice(int((*this)[assumption]));
    }
    Assumptions withValue(Assumption assumption, double value) const;

    /// Returns the value as Review::assumptions stores it.
    QString toOptionValue(Assumption assumption) const;
    /// Formats the value with its unit.
    QString formatValue(Assumption assumption, const QString &currency) const;

private:
    std::vector<double> m_values;
};

} // namespace railyard
