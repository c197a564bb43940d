#include "tests/support/plan_dsl.h"

#include "model/plan/labels.h"

namespace railyard::test {
namespace {

constexpr const char *fixtureParts = R"(
- {id: DAC-DD-TO-OSFP, like: DAC-QSFPDD-400G, ends: [{shell: qsfp-dd, lanes: 8, lane-rates: [100, 50]},
                                                     {shell: osfp flat, lanes: 8, lane-rates: [100, 50]}]}
- {id: SPLITTER-UNSHIFTED, like: MFP7E20, number: "SPLITTER-UNSHIFTED/{metres}",
   map: ["1:1-2 = 2:12-11", "1:11-12 = 2:2-1", "1:3-4 = 3:10-9", "1:9-10 = 3:4-3"]}
- {id: listed-switch, like: sn5600, qualified: [MMA4Z00-NS 46.1 46.2]}
)";

Socket parseSocket(const Plan &plan, const QString &token)
{
    const QString location = token.section(':', 1);
    return {getDeviceId(plan, token.section(':', 0, 0)), location.section('.', 0, 0).toInt() - 1,
            std::max(0, location.section('.', 1).toInt() - 1)};
}

void setUpCage(Plan &plan, const Catalog &catalog, const QStringList &tokens)
{
    CageSetup &setup = plan.modify(parseSocket(plan, tokens[0]).cageRef());
    for (const QString &token : tokens.mid(1)) {
        if (const std::optional<Mode> mode = Mode::parse(token))
            setup.mode = mode;
        else if (const std::optional<Protocol> protocol = protocolNames.find(token))
            setup.protocol = protocol;
        else
            setup.module = asModule(catalog.findItem(token).value().part);
    }
}

void addCable(Plan &plan, const Catalog &catalog, const QStringList &tokens)
{
    const OrderItem item = catalog.findItem(tokens[0]).value();
    Cable cable{.part = asCable(item.part), .length = item.length};
    for (const QString &token : tokens.mid(1)) {
        if (token.startsWith("route="))
            cable.measuredRoute = metres(token.section('=', 1).toDouble());
        else
            cable.ends.push_back(token == "-" ? std::nullopt : std::optional(parseSocket(plan, token)));
    }
    cable.ends.resize(std::size_t(cable.part->endCount()));
    plan.put(std::move(cable));
}

} // namespace

const Catalog &fixtureCatalog()
{
    static const Catalog catalog = [] {
        Catalog parts = Catalog::builtIn();
        if (const Result<void> added = parts.addText(fixtureParts, "fixtures"); !added)
            qFatal("%s", qPrintable(added.error()));
        return parts;
    }();
    return catalog;
}

Plan parsePlanDsl(const QString &text, const Catalog &catalog)
{
    Plan plan;
    for (const QString &statement : text.split(';', Qt::SkipEmptyParts)) {
        const QStringList tokens = statement.simplified().split(' ');
        if (tokens.value(1) == "=")
            plan.put(Device{.name = tokens[0],
                            .part = asDevice(catalog.findItem(tokens[2]).value().part),
                            .position = {plan.devices().size() % 3 * 260, plan.devices().size() / 3 * 220}});
        else if (tokens[0].contains(':'))
            setUpCage(plan, catalog, tokens);
        else
            addCable(plan, catalog, tokens);
    }
    return plan;
}

DeviceId getDeviceId(const Plan &plan, const QString &name)
{
    return findDevice(plan, name).value();
}

QString summarizeFindings(const Analysis &analysis)
{
    QStringList summaries;
    for (const Finding &finding : analysis.findings())
        if (finding.isOpen() && finding.severity != Severity::Note)
            summaries << severityNames(finding.severity) + ' ' + ruleNames(finding.rule);
    summaries.sort();
    summaries.removeDuplicates();
    return summaries.join(", ");
}

} // namespace railyard::test
