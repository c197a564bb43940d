#include "app/cli/commands.h"
#include "model/analysis/analysis.h"
#include "sim/routing/forwarding_table.h"

#include <QJsonArray>

namespace railyard::cli {
namespace {

CommandResult runRoutes(const Arguments &arguments)
{
    const Analysis analysis(arguments.loadBaseline());
    const QString name = arguments.operands().back();
    const sim::ForwardingTable forwarding =
        valueOrUsageError(sim::buildForwardingTable(analysis, sim::buildCluster(analysis), name));
    QJsonArray entries;
    for (const sim::ForwardingTable::Entry &entry : forwarding.entries)
        entries << QJsonObject{{"lid", entry.lid},
                               {"destination", entry.destination},
                               {"port", entry.port},
                               {"next_hop", entry.nextHop},
                               {"hops", entry.hopCount}};
    return {{{"switch", name}, {"lid", forwarding.lid}, {"engine", forwarding.engineDescription}, {"entries", entries}},
            Tr::tr("%1 has LID %2. %3").arg(name, QString::number(forwarding.lid), forwarding.engineDescription) +
                "\n\n" + formatTable(forwarding.toRows())};
}

} // namespace

Command makeRoutesCommand()
{
    return {"routes",
            Tr::tr("Print the forwarding table that a subnet manager would program into a switch."),
            "PLAN SWITCH",
            2,
            2,
            {},
            runRoutes};
}

} // namespace railyard::cli
