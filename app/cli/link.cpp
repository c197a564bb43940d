#include "app/cli/commands.h"
#include "app/cli/findings.h"
#include "model/cabling/chain.h"

namespace railyard::cli {
namespace {

CommandResult runLink(const Arguments &arguments)
{
    const Catalog catalog = arguments.loadCatalog();
    std::optional<Protocol> protocol;
    if (arguments.has("protocol"))
        protocol = arguments.enumValue("protocol", protocolNames, Protocol::InfiniBand);
    const Analysis analysis = valueOrUsageError(analyseChain(catalog, arguments.operands(), protocol));
    CommandResult result = makeFindingsResult(analysis, catalog);

    const Link link = analysis.links().empty() ? Link() : analysis.links().front();
    result.hasFindings |= !link.up;
    result.json.insert("gbps", link.up ? toGbps(link.speed.total()) : 0);
    result.json.insert("loss_db", std::round(link.loss.value * 1e4) / 1e4);
    result.json.insert("length_m", toMetres(link.length));
    result.json.insert("links", analysis.fabric().counts().linkCount);
    if (!link.up) {
        result.text += Tr::tr("Link down.\n");
        return result;
    }
    const auto formatCageMode = [&](PortRef port) {
        return analysis.plan().devices()[port.device].mode(port.cage).toString();
    };
    result.json.insert("protocol", protocolNames(link.protocol));
    result.text += Tr::tr("Link up, %1 %2 (%3), length %4, insertion loss %5. Cage modes: %6 and %7.\n")
                       .arg(toDisplayString(link.speed.total()), toDisplayString(link.protocol),
                            toDisplayString(link.speed), toDisplayString(link.length), toDisplayString(link.loss),
                            formatCageMode(link.a), formatCageMode(link.b));
    return result;
}

} // namespace

Command makeLinkCommand()
{
    return {"link",
            Tr::tr("Check whether a link built from these parts comes up. An END is ID[:CAGE][@MODE]."),
            "END PART... END",
            3,
            std::numeric_limits<int>::max(),
            {{"protocol", Tr::tr("Set dual-protocol (VPI) ports to ib or ethernet."), "PROTOCOL"}},
            runLink};
}

} // namespace railyard::cli
