// Runs a benchmark's flow list in SimGrid, with pure max-min sharing on a two-tier fat tree.
//   simgrid-peer LEAVES SPINES HOSTS_PER_LEAF GBPS FLOWS.csv FINISH.csv [--cfg=network/optim:Full]
// Ids count from 0 in file order, and every start time is 0. A flow is made only when it is due, by an actor that is
// already running where one is free: making them all beforehand slows SimGrid by ten times and more.
#include <simgrid/s4u.hpp>

#include <cstdio>
#include <fstream>

namespace {

namespace s4u = simgrid::s4u;

class Replay {
public:
    void buildTree(unsigned leaves, unsigned spines, unsigned hostsPerLeaf, double gbps)
    {
        const s4u::ClusterCallbacks callbacks(
            [this](s4u::NetZone *zone, const std::vector<unsigned long> &, unsigned long number) {
                m_hosts.push_back(zone->create_host(std::to_string(number), 1)->seal());
                return std::pair<simgrid::kernel::routing::NetPoint *, simgrid::kernel::routing::NetPoint *>(
                    m_hosts.back()->get_netpoint(), nullptr);
            });
        const s4u::FatTreeParams shape(2, {hostsPerLeaf, leaves}, {1, spines}, {1, 1});
        s4u::create_fatTree_zone("tree", nullptr, shape, callbacks, gbps * 125e6, 0,
                                 s4u::Link::SharingPolicy::SPLITDUPLEX)
            ->seal();
    }

    void readFlows(const char *path)
    {
        std::ifstream file(path);
        std::string line;
        for (std::getline(file, line); std::getline(file, line);) {
            char *cursor = line.data();
            const auto parseNextField = [&] { return std::strtoull(cursor + 1, &cursor, 10); };
            cursor += line.find(',');
            m_flows.push_back({parseNextField(), parseNextField(), parseNextField()});
            for (parseNextField(); cursor[0] != '\0' && cursor[1] != '\0'; ++m_flows.back().pendingCount)
                m_flows[parseNextField()].successors.push_back(m_flows.size() - 1);
        }
    }

    void launchReadyFlows()
    {
        for (std::size_t flow = 0; flow < m_flows.size(); ++flow)
            if (m_flows[flow].pendingCount == 0)
                spawnSender(flow);
    }

    void writeFinishTimes(const char *path) const
    {
        std::FILE *file = std::fopen(path, "w");
        std::fputs("id,finish_us\n", file);
        for (std::size_t flow = 0; flow < m_flows.size(); ++flow)
            std::fprintf(file, "%zu,%.12g\n", flow, m_flows[flow].finish * 1e6);
        std::fclose(file);
    }

private:
    struct Flow {
        std::size_t source = 0;
        std::size_t destination = 0;
        std::uint64_t bytes = 0;
        int pendingCount = 0;
        std::vector<std::size_t> successors;
        double finish = 0;
    };

    void spawnSender(std::size_t flow)
    {
        s4u::Actor::create("sender", m_hosts[m_flows[flow].source], [this, flow] { sendFrom(flow); });
    }

    void sendFrom(std::size_t first)
    {
        for (std::vector ready{first}; !ready.empty();) {
            std::for_each(ready.begin() + 1, ready.end(), [this](std::size_t flowIndex) { spawnSender(flowIndex); });
            Flow &flow = m_flows[ready.front()];
            s4u::Comm::sendto(m_hosts[flow.source], m_hosts[flow.destination], flow.bytes);
            flow.finish = s4u::Engine::get_clock();
            ready.clear();
            for (const std::size_t successor : flow.successors)
                if (--m_flows[successor].pendingCount == 0)
                    ready.push_back(successor);
        }
    }

    std::vector<s4u::Host *> m_hosts;
    std::vector<Flow> m_flows;
};

} // namespace

int main(int argc, char **argv)
{
    const s4u::Engine engine(&argc, argv);
    if (argc != 7)
        return 2;
    // Plain sharing, without TCP's corrections.
    for (const char *setting :
         {"network/model:CM02", "network/TCP-gamma:0", "network/weight-S:0", "network/crosstraffic:0"})
        s4u::Engine::set_config(setting);
    // Fine enough for microseconds, and light enough for many actors.
    for (const char *setting :
         {"maxmin/precision:1e-9", "surf/precision:1e-12", "contexts/guard-size:0", "contexts/stack-size:64"})
        s4u::Engine::set_config(setting);
    Replay replay;
    replay.buildTree(std::stoul(argv[1]), std::stoul(argv[2]), std::stoul(argv[3]), std::stod(argv[4]));
    replay.readFlows(argv[5]);
    replay.launchReadyFlows();
    engine.run();
    replay.writeFinishTimes(argv[6]);
    std::_Exit(0); // Excludes SimGrid's teardown from the measured time.
}
