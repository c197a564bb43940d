#include "sim/workload/training.h"

#include "sim/network/simulation_error.h"
#include "sim/workload/nccl.h"

namespace railyard::sim {
namespace {

constexpr double maxPasses = 1.2e6;
constexpr double forwardFlopsPerParameter = 2; ///< Per token. The backward pass takes twice as many.
constexpr double exchangesPerLayer = 2;        ///< All-reduces, or all-to-alls, in each pass.

/// An ExpertGroup is the replicas that share their experts on one pipeline stage. Its GPUs work in lockstep.
class TrainingStepBuilder {
public:
    TrainingStepBuilder(TaskGraph &graph, const Communicator &communicator, const TrainingModel &model,
                        Parallelism parallelism, double flops)
        : m_graph(graph), m_model(model), m_parallelism(parallelism), m_job(int(graph.jobs.size())),
          m_firstRankGroup(int(graph.rankGroups.size())), m_groupsPerStage(parallelism.data / parallelism.expert),
          m_layersPerStage(double(model.layerCount) / parallelism.pipeline),
          m_activationBytes(double(model.microBatchSize) * model.sequenceLength * model.hiddenSize *
                            model.activationBytes),
          m_forwardTime{forwardFlopsPerParameter *
                        (model.activeParameters > 0 ? model.activeParameters : model.parameters) *
                        model.microBatchSize * model.sequenceLength / (parallelism.tensor * parallelism.pipeline) /
                        (flops * model.efficiency)}
    {
        for (const CommunicatorMember &member : communicator)
            for (const RankId rank : member.ranks)
                m_rankMembers.push_back({member.domain, {rank}});
    }

    void build()
    {
        for (int stage = 0; stage < m_parallelism.pipeline; ++stage)
            for (int expertGroup = 0; expertGroup < m_groupsPerStage; ++expertGroup)
                addExpertGroup(stage, expertGroup);
        for (ExpertGroup &expertGroup : m_expertGroups)
            addPasses(expertGroup);
        for (std::size_t upper = m_groupsPerStage; upper < m_expertGroups.size(); ++upper)
            joinStages(m_expertGroups[upper - m_groupsPerStage], m_expertGroups[upper]);
        for (int stage = 0; stage < m_parallelism.pipeline && m_parallelism.data > 1; ++stage)
            addGradientExchange(stage);
    }

private:
    enum TrafficClass : std::uint8_t { Tensor, Expert, Pipeline, Gradients, Weights };
    enum Direction : std::uint8_t { Forward, Backward };
    struct ExpertGroup {
        int stage = 0;
        IndexRange rankGroup;
        IndexRange tensor;
        IndexRange expert;
        std::array<IndexRange, 2> sends; ///< Indexed by Direction, as are firstTasks and sendTasks.
        std::array<std::vector<int>, 2> firstTasks;
        std::array<std::vector<int>, 2> sendTasks;
        int lastTask = -1;
        int lastPassStartTask = -1;
    };

    const CommunicatorMember &getMember(int stage, int replica, int shard) const
    {
        return m_rankMembers[std::size_t(stage * m_parallelism.data + replica) * std::size_t(m_parallelism.tensor) +
                             std::size_t(shard)];
    }

    /// Adds an operation on `count` ranks, unless `count` is 1.
    void addOperation(Collective collective, double bytes, TrafficClass trafficClass, int count,
                      const std::function<const CommunicatorMember &(int)> &memberAt)
    {
        Communicator communicator;
        for (int index = 0; index < count; ++index) {
            const CommunicatorMember &next = memberAt(index);
            if (collective != Collective::Send && !communicator.empty() && communicator.back().domain == next.domain)
                communicator.back().ranks.push_back(next.ranks.front());
            else
                communicator.push_back(next);
        }
        if (bytes > double(maxCollectiveSize.value))
            throw makeInvalidRequestError(
                Tr::tr("A collective of this model exceeds the size limit of %1. Increase the parallelism.")
                    .arg(toDisplayString(maxCollectiveSize)));
        if (count > 1 && bytes > 0)
            m_graph.operations.push_back(
                {{collective, {std::int64_t(std::ceil(bytes))}}, std::move(communicator), m_job, trafficClass});
    }

    IndexRange collectOperations(const std::function<void()> &addOperations)
    {
        const auto first = int(m_graph.operations.size());
        addOperations();
        return {first, int(m_graph.operations.size()) - first};
    }

    void addExpertGroup(int stage, int groupIndex)
    {
        const int shardCount = m_parallelism.tensor;
        const int replica = groupIndex * m_parallelism.expert;
        const auto getGroupMember = [&](int stageIndex, int index) -> const CommunicatorMember & {
            return getMember(stageIndex, replica + index / shardCount, index % shardCount);
        };
        ExpertGroup expertGroup{stage, {int(m_graph.rankGroups.size()), 1}};
        m_graph.rankGroups.push_back({{}, m_job});
        for (int index = 0; index < shardCount * m_parallelism.expert; ++index)
            m_graph.rankGroups.back().ranks.push_back(getGroupMember(stage, index).ranks.front());
        expertGroup.tensor = collectOperations([&] {
            for (int expertIndex = 0; expertIndex < m_parallelism.expert; ++expertIndex)
                addOperation(Collective::AllReduce, m_activationBytes, Tensor, shardCount,
                             [&](int shard) -> const CommunicatorMember & {
                                 return getMember(stage, replica + expertIndex, shard);
                             });
        });
        expertGroup.expert = collectOperations([&] {
            for (int shard = 0; shard < shardCount; ++shard)
                addOperation(Collective::AllToAll, m_activationBytes * m_model.expertsPerToken / shardCount, Expert,
                             m_parallelism.expert, [&](int expertIndex) -> const CommunicatorMember & {
                                 return getMember(stage, replica + expertIndex, shard);
                             });
        });
        for (const Direction direction : {Forward, Backward})
            if (const int next = stage + (direction == Forward ? 1 : -1); next >= 0 && next < m_parallelism.pipeline)
                expertGroup.sends[direction] = collectOperations([&] {
                    addOperation(Collective::Send, m_activationBytes / shardCount, Pipeline,
                                 2 * shardCount * m_parallelism.expert, [&](int index) -> const CommunicatorMember & {
                                     return getGroupMember(index % 2 == 0 ? stage : next, index / 2);
                                 });
                });
        m_expertGroups.push_back(std::move(expertGroup));
    }

    int appendTask(ExpertGroup &expertGroup, Task task)
    {
        task.rankGroups = expertGroup.rankGroup;
        const int index = m_graph.addTask(task, {&expertGroup.lastTask, 1});
        if (!task.isBackground)
            expertGroup.lastTask = index;
        return index;
    }

    void addPass(ExpertGroup &expertGroup, Direction direction)
    {
        // An empty task marks the moment at which the pass can begin.
        expertGroup.lastPassStartTask = appendTask(expertGroup, {m_labels.passes[direction]});
        expertGroup.firstTasks[direction].push_back(expertGroup.lastPassStartTask);
        appendTask(expertGroup, {.label = m_labels.passes[direction],
                                 .computeTime = m_forwardTime * (direction == Forward ? 1 : 2)});
        for (const auto &[label, operations] :
             {std::pair{m_labels.tensor, expertGroup.tensor}, {m_labels.expert, expertGroup.expert}})
            if (operations.count > 0)
                appendTask(
                    expertGroup,
                    {.label = label, .operations = operations, .repeatCount = exchangesPerLayer * m_layersPerStage});
        if (expertGroup.sends[direction].count > 0)
            expertGroup.sendTasks[direction].push_back(
                appendTask(expertGroup,
                           {.label = m_labels.send, .operations = expertGroup.sends[direction], .isBackground = true}));
    }

    /// A stage runs one warm-up forward pass for each later stage, then alternates forward and backward passes.
    void addPasses(ExpertGroup &expertGroup)
    {
        const int batchCount = m_model.microBatchCount;
        const int warmUpCount = std::min(batchCount, m_parallelism.pipeline - 1 - expertGroup.stage);
        for (int step = 0; step < batchCount + warmUpCount; ++step) {
            if (step < batchCount)
                addPass(expertGroup, Forward);
            if (step >= warmUpCount)
                addPass(expertGroup, Backward);
        }
    }

    void joinStages(const ExpertGroup &lower, const ExpertGroup &upper)
    {
        for (int batch = 0; batch < m_model.microBatchCount; ++batch) {
            m_graph.dependencies.push_back({lower.sendTasks[Forward][batch], upper.firstTasks[Forward][batch]});
            m_graph.dependencies.push_back({upper.sendTasks[Backward][batch], lower.firstTasks[Backward][batch]});
        }
    }

    /// Expert parameters are exchanged only among the replicas that hold the same experts.
    IndexRange addStageExchange(int stage, Collective collective, double bytesPerParameter)
    {
        const double shardBytesPerParameter = bytesPerParameter / (m_parallelism.tensor * m_parallelism.pipeline);
        const TrafficClass trafficClass = collective == Collective::AllGather ? Weights : Gradients;
        return collectOperations([&] {
            for (int shard = 0; shard < m_parallelism.tensor; ++shard) {
                addOperation(collective, (m_model.parameters - m_model.expertParameters) * shardBytesPerParameter,
                             trafficClass, m_parallelism.data, [&](int replica) -> const CommunicatorMember & {
                                 return getMember(stage, replica, shard);
                             });
                for (int expertIndex = 0; expertIndex < m_parallelism.expert; ++expertIndex)
                    addOperation(collective, m_model.expertParameters * shardBytesPerParameter / m_parallelism.expert,
                                 trafficClass, m_groupsPerStage, [&](int expertGroup) -> const CommunicatorMember & {
                                     return getMember(stage, expertGroup * m_parallelism.expert + expertIndex, shard);
                                 });
            }
        });
    }

    /// With overlap, only the gradients of the layer that is done last have to wait for the whole backward pass.
    void addGradientExchange(int stage)
    {
        const IndexRange rankGroups{m_firstRankGroup + stage * m_groupsPerStage, m_groupsPerStage};
        std::vector<int> startTasks;
        std::vector<int> endTasks;
        for (const ExpertGroup &expertGroup :
             std::span(m_expertGroups).subspan(std::size_t(stage) * m_groupsPerStage, m_groupsPerStage)) {
            startTasks.push_back(expertGroup.lastPassStartTask);
            endTasks.push_back(expertGroup.lastTask);
        }
        const IndexRange gradients = addStageExchange(stage, Collective::ReduceScatter, m_model.gradientBytes);
        const double exposedFraction = m_model.overlapsCommunication ? std::min(1.0, 1 / m_layersPerStage) : 1;
        if (exposedFraction < 1)
            endTasks.push_back(m_graph.addTask(
                {m_labels.gradients, rankGroups, {}, gradients, 1 - exposedFraction, true}, startTasks));
        const int reduceTask =
            m_graph.addTask({m_labels.gradients, rankGroups, {}, gradients, exposedFraction}, endTasks);
        m_graph.addTask(
            {m_labels.weights, rankGroups, {}, addStageExchange(stage, Collective::AllGather, m_model.weightBytes)},
            {&reduceTask, 1});
    }

    TaskGraph &m_graph;
    const TrainingModel &m_model;
    Parallelism m_parallelism;
    int m_job;
    int m_firstRankGroup;
    int m_groupsPerStage;
    double m_layersPerStage;
    double m_activationBytes; ///< Per micro-batch.
    Seconds m_forwardTime;
    struct {
        std::array<int, 2> passes;
        int tensor, expert, send, gradients, weights;
    } m_labels{
        {m_graph.addLabel({Tr::tr("Forward pass"), Activity::Compute, TimeCategory::ForwardPass}),
         m_graph.addLabel({Tr::tr("Backward pass"), Activity::Compute, TimeCategory::BackwardPass})},
        m_graph.addLabel({Tr::tr("Tensor-parallel all-reduce"), Activity::Communication, TimeCategory::TensorParallel}),
        m_graph.addLabel({Tr::tr("Expert all-to-all"), Activity::Communication, TimeCategory::ExpertAllToAll}),
        m_graph.addLabel({Tr::tr("Pipeline send"), Activity::Communication, TimeCategory::PipelineSend}),
        m_graph.addLabel(
            {Tr::tr("Gradient reduce-scatter"), Activity::ReduceScatter, TimeCategory::GradientReduceScatter}),
        m_graph.addLabel({Tr::tr("Weight all-gather"), Activity::AllGather, TimeCategory::WeightAllGather})};
    Communicator m_rankMembers; ///< One member for each rank.
    std::vector<ExpertGroup> m_expertGroups;
};

} // namespace

void addTrainingStep(TaskGraph &graph, const Cluster &cluster, const Communicator &communicator,
                     const TrainingModel &model, Parallelism requested)
{
    const auto gpuCount = int(listRanks(communicator).size());
    if (gpuCount == 0)
        throw makeInvalidRequestError(Tr::tr("Training needs a GPU. Add servers first."));
    const Parallelism parallelism = fitParallelism(model, requested, gpuCount);
    const int expertGroupCount = parallelism.pipeline * (parallelism.data / parallelism.expert);
    if (2.0 * expertGroupCount * model.microBatchCount > maxPasses)
        throw makeInvalidRequestError(
            Tr::tr("This combination of DP, PP and micro-batches exceeds the limit of %1 passes per step.")
                .arg(toDisplayString(maxPasses)));

    const GpuGeneration *generation =
        NcclParameters::builtIn().findGeneration(cluster.domains[*communicator.front().domain].nvlinkRate);
    const double flops = model.flops > 0 ? model.flops : generation ? generation->flops : model.fallbackFlops;
    TrainingStepBuilder(graph, communicator, model, parallelism, flops).build();

    const int usedGpuCount = parallelism.tensor * parallelism.pipeline * parallelism.data;
    graph.jobs.push_back(
        {Tr::tr("a training step of %1 (%2 billion parameters) on %Ln GPU(s), with TP %3, PP %4, DP %5, EP %6", nullptr,
                usedGpuCount)
             .arg(model.name, toDisplayString(model.parameters / 1e9), toDisplayString(parallelism.tensor),
                  toDisplayString(parallelism.pipeline), toDisplayString(parallelism.data),
                  toDisplayString(parallelism.expert)),
         TaskGraph::JobKind::Training});
    graph.notes << Note{NoteKind::ComputeRateAssumed, {Number{100 * model.efficiency}, Number{flops / 1e12}}};
    if (usedGpuCount < gpuCount)
        graph.notes << Note{NoteKind::IdleGpus, {Plural{gpuCount - usedGpuCount}}};
}

} // namespace railyard::sim
