#include "model/catalog/connector.h"

#include "model/core/tr.h"

namespace railyard {

std::optional<MechanicalSpec> MechanicalSpec::parse(const QString &text)
{
    // Generations of one form factor differ only in lane rate, which parts specify separately.
    static const EnumNames<FormFactor> formFactorNames{
        {FormFactor::Unknown, "unknown"},  {FormFactor::Rj45, "rj45"},      {FormFactor::Sfp, "sfp+"},
        {FormFactor::Sfp, "sfp28"},        {FormFactor::Qsfp, "qsfp28"},    {FormFactor::Qsfp, "qsfp56"},
        {FormFactor::Qsfp, "qsfp112"},     {FormFactor::QsfpDd, "qsfp-dd"}, {FormFactor::Osfp, "osfp"},
        {FormFactor::QsfpDd, "qsfp-dd800"}};
    static const EnumNames<Heatsink> heatsinks{
        {Heatsink::None, ""}, {Heatsink::Finned, "finned"}, {Heatsink::Flat, "flat"}};
    static const EnumNames<Housing> housings{
        {Housing::Either, ""}, {Housing::Single, "single"}, {Housing::Twin, "twin"}};

    const QStringList tokens = text.simplified().split(' ');
    const auto formFactor = formFactorNames.find(tokens[0]);
    const auto heatsink = heatsinks.find(tokens.value(1));
    const auto housing = housings.find(tokens.value(2));
    if (tokens.size() > 3 || !formFactor || !heatsink || !housing ||
        (formFactor == FormFactor::Osfp) == (heatsink == Heatsink::None))
        return std::nullopt;
    return MechanicalSpec{tokens[0].toUpper(), *formFactor, *heatsink, *housing};
}

QString toDisplayString(const MechanicalSpec &shell)
{
    if (shell.formFactor == FormFactor::Unknown)
        return Tr::tr("unknown");
    QString text = shell.name;
    if (shell.housing != Housing::Either)
        text = (shell.housing == Housing::Twin ? Tr::tr("twin-port %1") : Tr::tr("single-port %1")).arg(text);
    if (shell.heatsink != Heatsink::None)
        text = (shell.heatsink == Heatsink::Finned ? Tr::tr("finned %1") : Tr::tr("flat-top %1")).arg(text);
    return text;
}

QString toDisplayString(Ferrule ferrule)
{
    return ferrule == Ferrule::DuplexLc ? Tr::tr("duplex LC") : Tr::tr("MPO-%1").arg(getPositionCount(ferrule));
}

QString toDisplayString(Polish polish)
{
    return polish == Polish::Apc ? Tr::tr("APC") : Tr::tr("UPC");
}

int getPositionCount(Ferrule ferrule)
{
    return ferrule == Ferrule::Mpo12 ? 12 : ferrule == Ferrule::Mpo16 ? 16 : 2;
}

std::optional<Connector> Connector::parse(const QString &text)
{
    static const EnumNames<Polish> polishes{{Polish::Apc, "apc"}, {Polish::Upc, "upc"}};
    static const EnumNames<bool> pins{{true, "pinned"}, {false, "unpinned"}};

    const QStringList tokens = text.simplified().split(' ');
    const auto ferrule = ferruleNames.find(tokens[0]);
    const auto polish = polishes.find(tokens.value(1));
    const auto pinned = ferrule == Ferrule::DuplexLc ? false : pins.find(tokens.value(2));
    if (!ferrule || !polish || !pinned || tokens.size() != (ferrule == Ferrule::DuplexLc ? 2 : 3))
        return std::nullopt;
    return Connector{*ferrule, *polish, *pinned};
}

QString toDisplayString(const Connector &connector)
{
    QString text = toDisplayString(connector.ferrule) + ' ' + toDisplayString(connector.polish);
    if (!connector.isMpo())
        return text;
    return (connector.pinned ? Tr::tr("%1 male (pinned)") : Tr::tr("%1 female (unpinned)")).arg(text);
}

Wiring::Wiring(const std::vector<int> &positionsPerEnd)
{
    for (const int positions : positionsPerEnd)
        m_peers.emplace_back(positions);
}

bool Wiring::connectContacts(Contact a, Contact b)
{
    if (!hasContact(a) || !hasContact(b) || a == b || findPeer(a) || findPeer(b))
        return false;
    m_peers[a.end][a.position] = b;
    m_peers[b.end][b.position] = a;
    return true;
}

} // namespace railyard
