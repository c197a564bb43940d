#include "sim/run/request.h"

#include "sim/network/simulation_error.h"
#include "sim/run/options.h"

#include <ranges>

namespace railyard::sim {
namespace {

constexpr qsizetype maxFaults = 1000;
constexpr int maxJobs = 256;
constexpr Bytes kibibyte{1024};

QStringList splitListOption(const OptionReader &options, const QString &name)
{
    QStringList values;
    for (const QString &value : options.text(name).split(listSeparator))
        if (!value.trimmed().isEmpty())
            values << value.trimmed();
    return values;
}

/// Returns the entries of the keyed option `name`, each as KEY=VALUE.
QStringList listAssignments(const OptionReader &options, const QString &name)
{
    QStringList assignments;
    for (const auto &[key, value] : options.all())
        if (key.startsWith(name + '.'))
            assignments << key.section('.', 1) + (value.isEmpty() ? QString() : '=' + value);
    return assignments;
}

/// `traffic` completes the message "--size does not apply to ...".
void rejectInapplicableOptions(const OptionReader &options, const QString &traffic)
{
    const QStringList applicable = listApplicableTrafficOptions(options.all());
    for (const QString &key : options.all() | std::views::keys)
        if (const QString name = key.section('.', 0, 0); isTrafficOption(key) && !applicable.contains(name))
            throw UsageError{Tr::tr("--%1 does not apply to %2.").arg(name, traffic)};
}

std::vector<Fault> parseFaults(const Cluster &cluster, const OptionReader &options)
{
    const QStringList texts = splitListOption(options, "fault");
    if (texts.size() > maxFaults)
        throw UsageError{Tr::tr("The limit of %1 faults is exceeded.").arg(toDisplayString(double(maxFaults)))};
    return texts | std::views::transform([&](const QString &text) { return valueOrThrow(parseFault(text, cluster)); }) |
           std::ranges::to<std::vector>();
}

std::vector<RankId> parseHosts(const Cluster &cluster, const OptionReader &options, qsizetype count)
{
    std::vector<RankId> hosts;
    for (const QString &token : options.text("hosts").split(',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const uint host = token.trimmed().toUInt(&isNumber);
        if (isNumber && host < cluster.gpuCount() && (hosts.empty() || hosts.back() != RankId(host)))
            hosts.push_back(RankId(host));
    }
    if (options.has("hosts") && (std::ssize(hosts) != count || options.text("hosts").count(',') != count - 1))
        options.throwInvalidValue(
            "hosts", Tr::tr("%Ln different host(s) from 0 to %1", nullptr, int(count)).arg(cluster.gpuCount() - 1));
    return hosts;
}

IncastRequest parseIncast(const Cluster &cluster, const OptionReader &options)
{
    const std::vector<RankId> hosts = parseHosts(cluster, options, 1);
    const RankId receiver = hosts.empty() ? listLinkedDomains(cluster).front().ranks.front() : hosts.front();
    const auto maxSenders = int(listIncastCandidates(cluster, receiver).size());
    return {receiver, options.integer("senders", 1, maxSenders, std::min(16, maxSenders)),
            options.size("size", maxCollectiveSize, kibibyte * 65536)};
}

PairRequest parsePair(const Cluster &cluster, const OptionReader &options)
{
    std::vector<RankId> hosts = parseHosts(cluster, options, 2);
    if (hosts.empty()) {
        const Communicator linked = listLinkedDomains(cluster);
        hosts = {linked.front().ranks.front(), linked.back().ranks.front()};
    }
    return {hosts[0], hosts[1], options.size("size", maxCollectiveSize, kibibyte * 64)};
}

KvCacheTransferSpec parsePrefillDecode(const Cluster &cluster, const OptionReader &options)
{
    // The cache of 8,192 tokens of Llama 3 70B: 80 layers, keys and values, 8 heads of 128 numbers of 2 bytes.
    constexpr Bytes defaultCacheSize{std::int64_t(8192) * 80 * 2 * 8 * 128 * 2};
    const auto domainCount = int(listLinkedDomains(cluster).size());
    return {std::size_t(options.integer("prefill-servers", 1, domainCount - 1, domainCount / 2)),
            options.integer("requests", 1, 100'000, 16), options.size("size", maxCollectiveSize, defaultCacheSize),
            options.number("load", 0.01, 10, 0.5)};
}

FlowsRequest parseFlows(const Cluster &cluster, const OptionReader &options)
{
    if (cluster.gpuCount() < 2)
        throw UsageError{Tr::tr("Flows need a fabric with at least two hosts.")};
    const Pattern pattern = options.enumValue("pattern", patternNames, Pattern::Incast);
    rejectInapplicableOptions(options, options.has("pattern") ? "--pattern " + patternNames(pattern)
                                                              : Tr::tr("a list of flows"));
    if (options.has("flows"))
        return FlowFileRequest{options.text("flows")};
    if (options.has("flow"))
        return FlowRowsRequest{splitListOption(options, "flow")};
    switch (pattern) {
    case Pattern::Incast:
        return parseIncast(cluster, options);
    case Pattern::Pair:
        return parsePair(cluster, options);
    case Pattern::PrefillDecode:
        return parsePrefillDecode(cluster, options);
    default:
        return PermutationRequest{options.size("size", maxCollectiveSize, kibibyte * 65536)};
    }
}

JobTraffic parseJobTraffic(const OptionReader &options)
{
    rejectInapplicableOptions(options, options.has("training") ? Tr::tr("training") : Tr::tr("a collective"));
    if (options.has("training")) {
        const auto readDegree = [&](const QString &name) { return options.integer(name, 1, 1'000'000, 0); };
        return TrainingRequest{
            valueOrThrow(loadTrainingModel(options.text("training"), listAssignments(options, "model"))),
            {readDegree("tp"), readDegree("pp"), readDegree("dp"), readDegree("ep")}};
    }
    CollectiveRequest request;
    request.collective = options.enumValue("collective", collectiveNames, request.collective);
    request.size = options.size("size", maxCollectiveSize, request.size);
    request.algorithm = options.enumValue("algorithm", algorithmChoices, request.algorithm);
    if (options.has("exact"))
        request.maxFlows = SIZE_MAX;
    return request;
}

JobRequest parseListedJob(const QString &text)
{
    Options options;
    for (const QString &token : text.split(' ', Qt::SkipEmptyParts))
        options[token.section('=', 0, 0)] = token.section('=', 1);
    JobRequest job{.optionText = text};
    if (const auto tenant = options.extract("tenant"))
        job.tenant = tenant.mapped();
    if (const auto servers = options.extract("servers"))
        job.serverCount = servers.mapped().toUInt();
    const QStringList validKeys = collectiveKeys + trainingKeys;
    const SimulationResult<JobTraffic> traffic = catchSimulationError([&] {
        for (const QString &key : options | std::views::keys)
            if (!validKeys.contains(key.section('.', 0, 0)))
                throw UsageError{
                    Tr::tr("Unknown job key \"%2\". Valid keys: servers, tenant, %1.").arg(validKeys.join(", "), key)};
        rejectUnknownOptions(options);
        return parseJobTraffic(OptionReader(options));
    });
    if (!traffic)
        throw UsageError{Tr::tr("--job \"%1\": %2").arg(text, traffic.error().message)};
    job.traffic = *traffic;
    return job;
}

std::vector<JobRequest> parseJobList(const OptionReader &options)
{
    rejectInapplicableOptions(options, Tr::tr("a list of jobs, each of which specifies its own traffic"));
    const QStringList texts = splitListOption(options, "job");
    if (texts.isEmpty() || texts.size() > maxJobs)
        options.throwInvalidValue("job", Tr::tr("1 to %1 jobs").arg(maxJobs));
    return texts | std::views::transform(parseListedJob) | std::ranges::to<std::vector>();
}

std::vector<JobRequest> parseTenantJobs(const Cluster &cluster, const OptionReader &options)
{
    std::set<QString> tenants;
    for (const NvlinkDomain &domain : cluster.domains)
        tenants.insert_range(domain.tenants);
    if (tenants.empty())
        throw UsageError{Tr::tr("No GPU server of this plan belongs to a tenant.")};
    const JobTraffic traffic = parseJobTraffic(options);
    return tenants | std::views::transform([&](const QString &tenant) { return JobRequest{traffic, tenant}; }) |
           std::ranges::to<std::vector>();
}

JobsRequest parseJobs(const Cluster &cluster, const OptionReader &options)
{
    if (options.has("storage-servers") && !options.has("checkpoint"))
        throw UsageError{Tr::tr("--storage-servers requires --checkpoint.")};
    const auto domainCount = int(cluster.domains.size());
    const int storageServerCount = options.integer("storage-servers", 1, domainCount - 1, 0);
    JobsRequest request{.storageServerCount = std::size_t(storageServerCount)};
    if (options.has("job")) {
        request.jobs = parseJobList(options);
    } else if (options.text("jobs") == "tenants") {
        request.jobs = parseTenantJobs(cluster, options);
    } else {
        const int jobCount = options.integer("jobs", 1, std::clamp(domainCount - storageServerCount, 1, maxJobs), 1);
        request.jobs.assign(std::size_t(jobCount), {parseJobTraffic(options)});
    }
    if (options.has("checkpoint"))
        request.checkpointSize = options.size("checkpoint", maxCollectiveSize, {});
    return request;
}

} // namespace

SimulationRequest parseRequest(const Cluster &cluster, const Options &options)
{
    rejectUnknownOptions(options);
    const OptionReader reader(options);
    const QString transport = reader.text("transport", selectDefaultPreset(cluster).name);
    SimulationRequest request{
        applyPlanSettings(valueOrThrow(loadTransport(transport, listAssignments(reader, "set"))), cluster),
        parseFaults(cluster, reader), std::uint64_t(reader.integer("seed", 0, std::numeric_limits<int>::max(), 1)),
        reader.enumValue("placement", placementNames, Placement::Ordered)};
    if (reader.has("flows") || reader.has("flow") || reader.has("pattern"))
        request.traffic = parseFlows(cluster, reader);
    else
        request.traffic = parseJobs(cluster, reader);
    return request;
}

} // namespace railyard::sim
