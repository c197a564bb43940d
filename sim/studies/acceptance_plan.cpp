#include "sim/studies/acceptance_plan.h"

#include "model/core/parallel_for.h"
#include "model/export/export_names.h"
#include "model/plan/settings.h"
#include "sim/network/transport.h"
#include "sim/studies/acceptance_run.h"
#include "sim/studies/fault_cost.h"
#include "sim/studies/measurement_evaluation.h"

namespace railyard::sim {
namespace {

constexpr Bytes testCollectiveSize{std::int64_t(8) << 30};
constexpr Bytes testMessageSize{1 << 20};

QString quoteShellArgument(const QString &argument)
{
    static const QRegularExpression safePattern(R"(^\w[\w.:,/-]*\z)");
    return argument.contains(safePattern) ? argument : '\'' + argument.simplified().replace('\'', R"('\'')") + '\'';
}

class AcceptancePlanBuilder {
public:
    AcceptancePlanBuilder(const Analysis &analysis, const RunOptions &runOptions)
        : m_analysis(analysis), m_plan(analysis.plan()), m_runOptions(runOptions), m_cluster(buildCluster(analysis)),
          m_servers(listServers(m_cluster)), m_thresholds(m_plan.header.documents->passThresholds),
          m_isEthernet(m_cluster.hardware.protocols.contains(Protocol::Ethernet))
    {
        if (m_servers.isEmpty())
            throw makeInvalidRequestError(
                Tr::tr("No server is linked to the compute network, so there is nothing to test."));
        AdapterPorts adapters(m_plan);
        for (const Rank &rank : m_cluster.ranks) {
            ++m_gpuCountByServer[rank.server];
            for (const HostPortId port : rank.server == m_servers[0] ? rank.ports : decltype(rank.ports)()) {
                const LinkProperties &properties = m_cluster.ports[port].properties;
                const Link &link = analysis.links()[properties.planLinkIndex];
                m_firstPort = m_firstPort.value_or(properties.isReversed ? link.b : link.a);
                m_adapterNames << quoteShellArgument(adapters[properties.isReversed ? link.b : link.a].card);
            }
        }
        m_adapterNames.removeDuplicates();
        // A capture may name an adapter "HCA-1", which is not a valid device name for these commands.
        static const QRegularExpression deviceName("^[a-z]\\w*$");
        if (m_adapterNames.filter(deviceName).size() < m_adapterNames.size()) {
            m_adapterNames = {"$(ibstat -l)"};
            m_result.notes << Tr::tr(
                "The NIC device names are unknown, so the commands use all devices that a server lists.");
        }
        adapters.addNote(m_result.notes);
    }

    AcceptancePlan build()
    {
        addMtuTests();
        if (m_servers.size() > 1)
            addLinkTest();
        addCounterTests(addCollectiveTests());
        m_result.notes << Tr::tr("The values are simulated, and each range is the known model error. The pass "
                                 "thresholds are set in the plan.");
        return std::move(m_result);
    }

private:
    void addPredictedTest(AcceptancePlan::Test test, const AcceptanceRun &testRun, const RunResult &result,
                          bool isLinkTest)
    {
        const double rate = *result.busBandwidth;
        const double percent = isLinkTest ? m_thresholds.linkPercent : m_thresholds.collectivePercent;
        const double lineRate = testRun.computeMaxBusBandwidth(m_analysis, result);
        test.expected =
            Tr::tr("%1 at %2\n(%3 to %4)")
                .arg(formatTestRate(rate, isLinkTest), toDisplayString(result.size),
                     formatTestRate(rate / (1 + result.errorEstimate.relativeError), isLinkTest),
                     formatTestRate(std::min(lineRate, rate / (1 - result.errorEstimate.relativeError)), isLinkTest));
        test.passCriterion = Tr::tr("At least %1 (%2%)")
                                 .arg(formatTestRate(rate * percent / 100, isLinkTest), toCanonicalString(percent));
        m_result.tests.push_back(std::move(test));
        if (const QString note = Tr::tr("Predicted with the transport %1.").arg(result.transport);
            !m_result.notes.contains(note))
            m_result.notes << note;
    }

    void addMtuTests()
    {
        constexpr int pingHeaderBytes = 28;   // IPv4 and ICMP.
        constexpr int defaultIpoibMtu = 2044; // MTU of the default partition.
        const int mtu = m_isEthernet ? EffectiveSettings(m_plan).getValue(*m_firstPort, Setting::Mtu) : defaultIpoibMtu;
        const Bytes payload = parseRequest(m_cluster, extractTransportOptions(m_plan)).transport.mtu;
        m_result.tests.push_back(
            {Tr::tr("MTU"),
             m_isEthernet ? Tr::tr("Full-size frames cross the fabric, on each rail")
                          : Tr::tr("IP over InfiniBand crosses the fabric, if it is set up"),
             Tr::tr("# On %1, to each fabric address of %2")
                     .arg(quoteShellArgument(m_servers.front()), quoteShellArgument(m_servers.back())) +
                 QString("\nping -M do -s %1 -c 3 ADDRESS").arg(mtu - pingHeaderBytes),
             Tr::tr("3 replies"), Tr::tr("No loss, and no \"message too long\"")});
        m_result.tests.push_back(
            {Tr::tr("MTU"), Tr::tr("RDMA uses the largest payload, on every server"),
             QString("for d in %1; do\n  ibv_devinfo -d $d | grep active_mtu\ndone").arg(m_adapterNames.join(' ')),
             QString::number(payload.value), Tr::tr("On every NIC")});
    }

    void addLinkTest()
    {
        const AcceptanceRun testRun = makeLinkRun(m_plan, m_cluster, testMessageSize);
        const QString command = QString("ib_write_bw -d $d -s %1 -D 10 -F --report_gbits").arg(testMessageSize.value);
        const QString loop = QString("for d in %1; do\n  ").arg(m_adapterNames.join(' '));
        addPredictedTest(
            {Tr::tr("Links"),
             Tr::tr("Each rail, from the first server to the last; then in pairs until every server has been tested"),
             Tr::tr("# On %1").arg(quoteShellArgument(m_servers.back())) + '\n' + loop + command + "\ndone\n" +
                 Tr::tr("# On %1").arg(quoteShellArgument(m_servers.front())) + '\n' + loop + "sleep 2; " + command +
                 ' ' + quoteShellArgument(m_servers.back()) + "\ndone"},
            testRun, testRun.simulate({.progress = m_runOptions.progress.withoutListener()}), true);
    }

    QString formatNcclCommand(Collective collective, const std::vector<std::pair<QString, int>> &servers) const
    {
        int rankCount = 0;
        QStringList hosts;
        for (const auto &[server, gpuCount] : servers) {
            rankCount += gpuCount;
            hosts << QString("%1:%2").arg(server, QString::number(gpuCount));
        }
        const QString program =
            (collective == Collective::AllToAll ? "alltoall" : collectiveNames(collective).replace('-', '_')) + "_perf";
        const QString hostfile = Tr::tr("# hosts: all servers sorted by name, as \"%1 slots=%2\"")
                                     .arg(servers[0].first.simplified(), QString::number(servers[0].second));
        return (servers.size() > 2 ? hostfile + '\n' : QString()) +
               QString("mpirun -np %1 %2 %3 -b 8 -e 8G -f 2 -g 1")
                   .arg(QString::number(rankCount),
                        servers.size() > 2 ? "--hostfile hosts" : "-H " + quoteShellArgument(hosts.join(',')), program);
    }

    /// Returns the counters of the all-reduce on all servers, where that can be predicted.
    std::optional<CongestionCounters> addCollectiveTests()
    {
        if (!m_plan.devices()[m_firstPort->device].part->isKnown()) {
            m_result.notes << Tr::tr("The server model is unknown, so there are no predictions for nccl-tests. Map the "
                                     "imported hosts to a model.");
            return std::nullopt;
        }
        std::vector<std::pair<QString, int>> allServers;
        for (const QString &server : m_servers)
            allServers.emplace_back(server, m_gpuCountByServer[server]);
        std::vector<std::pair<Collective, std::size_t>> stages;
        for (const std::size_t serverCount : {1U, 2U})
            if (serverCount < allServers.size() && serverCount * allServers[0].second > 1)
                stages.emplace_back(Collective::AllReduce, serverCount);
        const std::size_t fullAllReduceIndex = stages.size();
        for (const Collective collective : {Collective::AllReduce, Collective::AllGather, Collective::AllToAll})
            stages.emplace_back(collective, allServers.size());
        std::optional<CongestionCounters> counters;
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            const auto [collective, count] = stages[stage];
            const std::vector servers(allServers.begin(), allServers.begin() + std::ptrdiff_t(count));
            const AcceptanceRun testRun = makeCollectiveRun(m_plan, m_cluster, servers, collective, testCollectiveSize);
            const RunResult result = testRun.simulate({m_runOptions.progress.createStep(stage, stages.size())});
            addPredictedTest(
                {Tr::tr("Collectives"),
                 Tr::tr("Bus bandwidth of %1 on %Ln server(s)", nullptr, int(count)).arg(collectiveNames(collective)),
                 formatNcclCommand(collective, servers)},
                testRun, result, false);
            if (stage == fullAllReduceIndex)
                counters = result.counters;
        }
        return counters;
    }

    void addCounterTests(const std::optional<CongestionCounters> &predicted)
    {
        const auto addCounterTest = [&](const QString &title, const QString &commands, bool isExpected) {
            m_result.tests.push_back(
                {Tr::tr("Counters"), title, commands,
                 isExpected ? Tr::tr("Increasing: the model predicts congestion here") : Tr::tr("Not increasing"),
                 isExpected ? Tr::tr("No outlier ports") : Tr::tr("Unchanged by the all-reduce")});
        };
        const auto formatCounterCommand = [](const QString &directory, const QString &names) {
            return QString("cd /sys/class/infiniband\ngrep . */ports/1/%1/{%2}").arg(directory, names);
        };
        if (m_isEthernet) {
            addCounterTest(Tr::tr("Pause frames of the RoCE priority"),
                           QString("ethtool -S INTERFACE | grep prio%1_pause")
                               .arg(EffectiveSettings(m_plan).getValue(*m_firstPort, Setting::Priority)),
                           predicted && predicted->pauseFrames >= 1);
            addCounterTest(Tr::tr("ECN marks and CNPs"),
                           formatCounterCommand("hw_counters", "np_ecn_marked_roce_packets,np_cnp_sent,rp_cnp_handled"),
                           predicted && predicted->marks >= 1);
        }
        addCounterTest(Tr::tr("Packet loss"),
                       formatCounterCommand("hw_counters", "packet_seq_err,out_of_sequence,local_ack_timeout_err"),
                       predicted && predicted->drops >= 1);
        addCounterTest(
            Tr::tr("Link errors"),
            m_isEthernet
                ? "ethtool -S INTERFACE | grep -E 'crc_errors_phy|link_down_events_phy|discards_phy'"
                : formatCounterCommand("counters", "symbol_error,link_downed,port_rcv_errors,port_xmit_discards"),
            false);
    }

    const Analysis &m_analysis;
    const Plan &m_plan;
    const RunOptions &m_runOptions;
    Cluster m_cluster;
    QStringList m_servers;
    PassThresholds m_thresholds;
    bool m_isEthernet;
    QHash<QString, int> m_gpuCountByServer;
    QStringList m_adapterNames;
    std::optional<PortRef> m_firstPort;
    AcceptancePlan m_result;
};

} // namespace

StoredSheet AcceptancePlan::toSheet() const
{
    StoredSheet table({{"topic", Tr::tr("Topic")},
                       {"test", Tr::tr("Test")},
                       {"commands", Tr::tr("Commands")},
                       {"expected", Tr::tr("Expected")},
                       {"pass", Tr::tr("Pass criterion")}});
    for (const Test &test : tests)
        table.addRow({test.topic, test.title, test.commands, test.expected, test.passCriterion});
    return table;
}

SimulationResult<AcceptancePlan> buildAcceptancePlan(const Analysis &analysis, const RunOptions &runOptions)
{
    return catchSimulationError([&] { return AcceptancePlanBuilder(analysis, runOptions).build(); });
}

} // namespace railyard::sim
