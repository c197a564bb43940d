#include "model/plan/assumptions.h"

#include "model/formats/file_io.h"
#include "model/plan/document_data.h"
#include "model/plan/review.h"

#include <QLocale>

namespace railyard {
namespace {

AssumptionSpec makeChoiceSpec(Assumption assumption, const char *key, const QString &title,
                              std::vector<std::pair<QString, QString>> choices)
{
    return {.assumption = assumption, .key = key, .title = title, .choices = std::move(choices)};
}

std::vector<AssumptionSpec> buildAssumptionSpecs()
{
    const QString yearlyPercentUnit = Tr::tr("% of hardware per year");
    const QString perPortUnit = Tr::tr("%1 per host port per year");
    const QString staffUnit = Tr::tr("FTE per 1,000 GPUs");
    return {
        makeChoiceSpec(Assumption::WorkloadType, "work", Tr::tr("Primary workload"),
                       {{"training", Tr::tr("Training")}, {"inference", Tr::tr("Inference")}}),
        makeChoiceSpec(Assumption::Tenants, "tenants", Tr::tr("Tenants"),
                       {{"one", Tr::tr("One")}, {"many", Tr::tr("Many")}}),
        {Assumption::LatencyLimit, "latency-us", Tr::tr("Latency SLA"), Tr::tr("µs max"), 0, 1e6, Tr::tr("None")},
        makeChoiceSpec(Assumption::Skills, "skills", Tr::tr("Team expertise"),
                       {{"both", Tr::tr("Both")},
                        {"infiniband", Tr::tr("InfiniBand only")},
                        {"ethernet", Tr::tr("Ethernet only")}}),
        makeChoiceSpec(
            Assumption::Suppliers, "suppliers", Tr::tr("Supplier policy"),
            {{"any", Tr::tr("Single source acceptable")}, {"second-source", Tr::tr("Second source required")}}),
        {Assumption::SiteDistance, "sites-km", Tr::tr("Distance between sites"), Tr::tr("km"), 0, 1e4,
         Tr::tr("One site")},
        {Assumption::Years, "years", Tr::tr("TCO period"), Tr::tr("years"), 1, 30},
        {Assumption::EnergyPrice, "energy-price", Tr::tr("Energy"), Tr::tr("%1 per kWh"), 0, 1e4},
        {Assumption::CoolingOverhead, "cooling", Tr::tr("Cooling"), Tr::tr("% of IT power"), 0, 300},
        {Assumption::RackUnitPrice, "rack-unit-price", Tr::tr("Rack space"), Tr::tr("%1 per U per year"), 0, 1e8},
        {Assumption::InfiniBandSupport, "infiniband-support", Tr::tr("Support, InfiniBand"), yearlyPercentUnit, 0, 100},
        {Assumption::EthernetSupport, "ethernet-support", Tr::tr("Support, Ethernet"), yearlyPercentUnit, 0, 100},
        {Assumption::InfiniBandSoftware, "infiniband-software", Tr::tr("Software, InfiniBand"), perPortUnit, 0, 1e8},
        {Assumption::EthernetSoftware, "ethernet-software", Tr::tr("Software, Ethernet"), perPortUnit, 0, 1e8},
        {Assumption::InfiniBandStaff, "infiniband-staff", Tr::tr("Staff, InfiniBand"), staffUnit, 0, 100},
        {Assumption::EthernetStaff, "ethernet-staff", Tr::tr("Staff, Ethernet"), staffUnit, 0, 100},
        {Assumption::Salary, "salary", Tr::tr("Cost per FTE"), Tr::tr("%1 per year"), 0, 1e10},
        {Assumption::GpuHourPrice, "gpu-hour-price", Tr::tr("GPU time"), Tr::tr("%1 per hour"), 0, 1e6},
        {Assumption::Utilisation, "busy", Tr::tr("Time spent training"), Tr::tr("% of the period"), 0, 100},
        {Assumption::CostMargin, "cost-margin", Tr::tr("Cost tolerance"), Tr::tr("% of the total"), 0, 100}};
}

Result<double> parseAssumptionValue(const AssumptionSpec &spec, const QString &token)
{
    QStringList allowed;
    for (const auto &choice : spec.choices) {
        if (choice.first.compare(token, Qt::CaseInsensitive) == 0)
            return double(allowed.size());
        allowed << choice.first;
    }
    bool isNumber = false;
    if (const double value = token.toDouble(&isNumber);
        allowed.isEmpty() && isNumber && value >= spec.minValue && value <= spec.maxValue)
        return value;
    return makeError(Tr::tr("Invalid value \"%2\" for the assumption \"%1\". Expected: %3.")
                         .arg(spec.key, token,
                              allowed.isEmpty()
                                  ? Tr::tr("a number from %1 to %2")
                                        .arg(toCanonicalString(spec.minValue), toCanonicalString(spec.maxValue))
                                  : allowed.join(", ")));
}

} // namespace

const std::vector<AssumptionSpec> &getAssumptionSpecs()
{
    static const std::vector<AssumptionSpec> specs = buildAssumptionSpecs();
    return specs;
}

Result<Assumptions> Assumptions::fromPlan(const Plan &plan, const Options &overrides)
{
    Options specified = overrides;
    specified.insert(plan.header.review->assumptions.begin(), plan.header.review->assumptions.end());
    const Pricing &pricing = plan.header.documents->pricing;
    return fromOptions(specified, pricing.currency == Pricing().currency ? 1 : pricing.exchangeRate.value_or(0));
}

Result<Assumptions> Assumptions::fromOptions(const Options &specified, double exchangeRate)
{
    static const Yaml defaults = Yaml::parse(readFile(":/review/premises.yaml").value());
    for (const auto &entry : specified)
        if (!defaults.find(entry.first))
            return makeError(Tr::tr("Unknown assumption \"%1\". Valid assumptions: %2.")
                                 .arg(entry.first, defaults.keys().join(", ")));
    Assumptions assumptions;
    for (const AssumptionSpec &spec : getAssumptionSpecs()) {
        const Result<double> value = parseAssumptionValue(
            spec, specified.contains(spec.key) ? specified.at(spec.key) : defaults.textOr(spec.key));
        if (!value)
            return makeError(value.error());
        const bool isInDollars = spec.unit.contains("%1") && !specified.contains(spec.key);
        assumptions.m_values.push_back(isInDollars ? roundToHundredths(*value * exchangeRate) : *value);
    }
    return assumptions;
}

Assumptions Assumptions::withValue(Assumption assumption, double value) const
{
    Assumptions changed = *this;
    changed.m_values[std::size_t(assumption)] = value;
    return changed;
}

QString Assumptions::toOptionValue(Assumption assumption) const
{
    const AssumptionSpec &spec = getAssumptionSpecs()[std::size_t(assumption)];
    return spec.choices.empty() ? toCanonicalString((*this)[assumption])
                                : spec.choices[choice<std::size_t>(assumption)].first;
}

QString Assumptions::formatValue(Assumption assumption, const QString &currency) const
{
    const AssumptionSpec &spec = getAssumptionSpecs()[std::size_t(assumption)];
    if (!spec.choices.empty())
        return spec.choices[choice<std::size_t>(assumption)].second;
    if ((*this)[assumption] == 0 && !spec.zeroLabel.isEmpty())
        return spec.zeroLabel;
    return QLocale().toString((*this)[assumption], 'f', QLocale::FloatingPointShortest) +
           (spec.unit.startsWith("% ") ? "" : " ") + QString(spec.unit).replace("%1", currency);
}

} // namespace railyard
