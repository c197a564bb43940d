#include "model/core/tr.h"
#include "sim/network/cluster.h"

namespace railyard::sim {

Cluster buildCluster(const LeafSpineShape &shape)
{
    Cluster cluster;
    std::vector<SwitchLink> links;
    IdVector<HostPortId, SwitchId> leaves;
    const QString hostName = Tr::tr("host %1");
    for (int leaf = 0; leaf < shape.leafCount; ++leaf) {
        const SwitchId id = cluster.switchNames.add(Tr::tr("leaf %1").arg(leaf));
        for (int spine = 0; spine < shape.spineCount; ++spine)
            links.push_back({id, SwitchId(shape.leafCount + spine), shape.rate});
        for (int host = 0; host < shape.hostsPerLeaf; ++host) {
            const QString name = hostName.arg(cluster.ranks.size());
            const RankId rank = cluster.ranks.add({name, {leaves.add(id)}});
            cluster.ports.add({{shape.rate}, rank});
            cluster.domains.add({name, {rank}});
        }
    }
    for (int spine = 0; spine < shape.spineCount; ++spine)
        cluster.switchNames.add(Tr::tr("spine %1").arg(spine));
    cluster.switchLinks.assign(links.size(), {shape.rate});
    cluster.graph = SwitchGraph(cluster.switchNames.size(), std::move(links), std::move(leaves));
    return cluster;
}

} // namespace railyard::sim
