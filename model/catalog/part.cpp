#include "model/catalog/part.h"

#include "model/core/invariant_locale.h"

namespace railyard {

QString toDisplayString(PartKind kind)
{
    switch (kind) {
    case PartKind::Server:
        return Tr::tr("Server");
    case PartKind::Adapter:
        return selectTerm("Adapter", Tr::tr("NIC"));
    case PartKind::Switch:
        return Tr::tr("Switch");
    case PartKind::Panel:
        return selectTerm("Panel", Tr::tr("Patch panel"));
    case PartKind::Module:
        return selectTerm("Module", Tr::tr("Transceiver"));
    case PartKind::Cable:
        break;
    }
    return Tr::tr("Cable");
}

const ModeOption *CageType::find(const Mode &mode) const
{
    const auto found = std::ranges::find(modes, mode, &ModeOption::mode);
    return found == modes.end() ? nullptr : &*found;
}

std::optional<int> Cage::findGpuOnLane(int lane) const
{
    if (gpus.empty() || lane >= type->lanes)
        return std::nullopt;
    return gpus[lane * gpus.size() / type->lanes];
}

QString Cage::formatPortName(const Mode &mode, int port) const
{
    auto pattern = type->portNames.find(mode.portCount());
    if (pattern == type->portNames.end())
        pattern = type->portNames.find(0);
    if (pattern == type->portNames.end())
        return mode.portCount() == 1 ? label : label + '/' + QString::number(port + 1);

    const int firstLane = mode.ports[port].firstLane;
    const int halfLanes = std::max(1, type->lanes / 2);
    const int half = firstLane / halfLanes;
    const int firstPortInHalf = mode.findPortOnLane(half * halfLanes).value_or(0);
    QString name = pattern->second;
    for (const auto &[placeholder, value] : {std::pair{"{cage}", number},
                                             {"{cage0}", number - 1},
                                             {"{port}", port + 1},
                                             {"{port0}", port},
                                             {"{lane}", firstLane + 1},
                                             {"{boxlane0}", (number - 1) * type->lanes + firstLane},
                                             {"{half}", half + 1},
                                             {"{split}", port - firstPortInHalf + 1}})
        if (name.contains(QLatin1String(placeholder)))
            name.replace(QLatin1String(placeholder), QString::number(value));
    return name.replace("{label}", label);
}

LaneOptics ModulePart::getLaneOptics(int mediaLane) const
{
    const int pair = mediaLane % lanesPerConnector() / wavelengths;
    return {mediaLane / lanesPerConnector(), pair, getPositionCount(connector.ferrule) - 1 - pair};
}

std::optional<Fibre> ModulePart::findRatedGrade(Fibre fibre) const
{
    // A better multimode grade is at least as good as the best rated one below it.
    std::optional<Fibre> rated;
    for (const auto &[grade, length] : reach)
        if (grade <= fibre && (grade == Fibre::Os2) == (fibre == Fibre::Os2))
            rated = grade;
    return rated;
}

QString CablePart::formatPartNumber(Millimetres length) const
{
    const auto stocked = std::ranges::find(stock, length, &StockLength::length);
    if (stocked != stock.end() && !stocked->partNumber.isEmpty())
        return stocked->partNumber;
    // A length code has three characters, and a final A adds half a metre: 003, 01A.
    const QString wholeMetres = QString::number(length.value / 1000);
    const QString code =
        length.value % 1000 == 0 ? wholeMetres.rightJustified(3, '0') : wholeMetres.rightJustified(2, '0') + 'A';
    return QString(numberPattern).replace("{code}", code).replace("{metres}", toCanonicalString(toMetres(length)));
}

std::optional<Millimetres> CablePart::findShortestLength(Millimetres route) const
{
    for (const StockLength &stocked : stock)
        if (stocked.length >= route)
            return stocked.length;
    if (!madeToLength)
        return std::nullopt;
    constexpr std::int64_t step = 10'000;
    return Millimetres{(route.value + step - 1) / step * step};
}

QString CablePart::getPolarityType() const
{
    if (!isFibre() || isSplitter() || connectors[0].ferrule != connectors[1].ferrule)
        return {};
    const int count = wiring.positionCount(0);
    const auto matchesMapping = [&](auto rule) {
        for (int position = 0; position < count; ++position)
            if (const auto to = wiring.findPeer({0, position}); to && *to != Contact{1, rule(position)})
                return false;
        return true;
    };
    const bool mpo = connectors[0].isMpo();
    if (matchesMapping([](int position) { return position; }))
        return mpo ? "A" : "A-to-A";
    if (matchesMapping([&](int position) { return count - 1 - position; }))
        return mpo ? "B" : "A-to-B";
    return matchesMapping([](int position) { return position ^ 1; }) ? "C" : "";
}

} // namespace railyard
