#pragma once

#include "model/plan/plan.h"

#include <tuple>

// Field-by-field access to rows, the basis for merging and comparing two plans.
namespace railyard {

/// Ties a device's fields, except its canvas position, which affects nothing that is built, and its cage setups.
template <typename Row>
    requires std::same_as<std::remove_const_t<Row>, Device>
auto tieFields(Row &row)
{
    return std::tie(row.name, row.part, row.intendedTier, row.rackPosition, row.attributes, row.phase,
                    row.configuration);
}

template <typename Row>
    requires std::same_as<std::remove_const_t<Row>, CageSetup>
auto tieFields(Row &row)
{
    return std::tie(row.module, row.mode, row.protocol, row.fec, row.firmware, row.alias, row.modulePhase);
}

template <typename Row>
    requires std::same_as<std::remove_const_t<Row>, Cable>
auto tieFields(Row &row)
{
    return std::tie(row.part, row.length, row.ends, row.measuredRoute, row.reportedSpeed, row.phase, row.trunk,
                    row.attributes);
}

template <typename Row>
    requires std::same_as<std::remove_const_t<Row>, Rack>
auto tieFields(Row &row)
{
    return std::tie(row.name, row.x, row.y, row.unitCount, row.hall, row.maxWatts, row.isForNetwork, row.blockedUnits);
}

template <typename Row>
    requires std::same_as<std::remove_const_t<Row>, IntendedLink>
auto tieFields(Row &row)
{
    return std::tie(row.a, row.b);
}

template <typename Value>
bool isSame(const Value &a, const Value &b)
{
    return a == b;
}

/// Separately parsed copies of one definition are the same part.
template <std::derived_from<Part> Kind>
bool isSame(const std::shared_ptr<const Kind> &a, const std::shared_ptr<const Kind> &b)
{
    return a == b || (a && b && a->id == b->id && a->definition == b->definition);
}

/// Calls visit() with the first field of each tuple, then with the second, and so on.
template <typename Visitor, typename First, typename... Others>
void forEachField(Visitor visit, const First &first, const Others &...others)
{
    const auto visitAt = [&]<std::size_t Index>(std::integral_constant<std::size_t, Index>) {
        visit(std::get<Index>(first), std::get<Index>(others)...);
    };
    [&]<std::size_t... Indices>(std::index_sequence<Indices...>) {
        (visitAt(std::integral_constant<std::size_t, Indices>()), ...);
    }(std::make_index_sequence<std::tuple_size_v<First>>());
}

template <typename Row>
bool isSameRow(const Row &a, const Row &b)
{
    bool same = true;
    forEachField([&](const auto &x, const auto &y) { same = same && isSame(x, y); }, tieFields(a), tieFields(b));
    if constexpr (std::is_same_v<Row, Device>)
        for (int cage = 0; same && cage < std::max(std::ssize(a.setups), std::ssize(b.setups)); ++cage)
            same = isSameRow(a.setup(cage), b.setup(cage));
    return same;
}

} // namespace railyard
