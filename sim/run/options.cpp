#include "sim/run/options.h"

#include "model/core/tr.h"
#include "sim/workload/collective.h"
#include "sim/workload/flow_patterns.h"

#include <ranges>

namespace railyard::sim {
namespace {

const OptionSpec *findOptionSpec(const QString &key)
{
    const auto found = std::ranges::find(getOptionSpecs(), key.section('.', 0, 0), &OptionSpec::name);
    return found == getOptionSpecs().end() || key.contains('.') != (found->form == OptionSpec::Form::Keyed) ? nullptr
                                                                                                            : &*found;
}

} // namespace

bool isTrafficOption(const QString &key)
{
    const OptionSpec *spec = findOptionSpec(key);
    return spec && spec->isTraffic;
}

const std::vector<OptionSpec> &getOptionSpecs()
{
    using enum OptionSpec::Form;
    static const std::vector<OptionSpec> specs{
        {"collective", "NAME", Tr::tr("One of: %1. Default: the first.").arg(collectiveNames.joinNames())},
        {"size", "SIZE",
         Tr::tr(
             "Total buffer size, as in nccl-tests. Default: 8GiB. For a traffic pattern, the size of each transfer.")},
        {"algorithm", "NAME", Tr::tr("One of: %1.").arg(algorithmChoices.joinNames())},
        {"placement", "NAME", Tr::tr("One of: %1.").arg(placementNames.joinNames())},
        {"exact", {}, Tr::tr("Simulate every round of a large all-to-all instead of a sample."), Flag},
        {"training", "MODEL", Tr::tr("One training step of a model: dense, moe or a YAML file.")},
        {"tp", "N", Tr::tr("Tensor parallelism (TP).")},
        {"pp", "N", Tr::tr("Pipeline parallelism (PP).")},
        {"dp", "N", Tr::tr("Data parallelism (DP). Default: enough to fill the cluster.")},
        {"ep", "N", Tr::tr("Expert parallelism (EP), within the data-parallel replicas.")},
        {"model", "KEY=VALUE", Tr::tr("Override one model setting, such as parameters=405e9."), Keyed},
        {"jobs", "N|tenants", Tr::tr("Run the traffic as N identical concurrent jobs, or one per tenant.")},
        {"job", "\"KEY=VALUE ...\"",
         Tr::tr("One of several jobs, such as \"servers=8 collective=all-to-all\" or \"tenant=blue training=moe\"."),
         List},
        {"checkpoint", "SIZE",
         Tr::tr("Checkpoint size that each GPU also writes to storage, from the start of the run.")},
        {"storage-servers", "N", Tr::tr("Use the last N servers as storage targets. They run no job.")},
        {"pattern", "NAME", Tr::tr("One of: incast, permutation, pair (as ib_write_bw), prefill-decode.")},
        {"hosts", "A,B", Tr::tr("Zero-based indices of the two hosts in a pair test, or of the incast receiver.")},
        {"senders", "N", Tr::tr("Number of incast senders. Default: 16.")},
        {"prefill-servers", "N", Tr::tr("Number of servers that send KV caches to the decode servers. Default: half.")},
        {"requests", "N", Tr::tr("KV cache transfers per prefill server. Default: 16.")},
        {"load", "SHARE",
         Tr::tr("Offered load on each prefill server's NICs, as a fraction of capacity. Default: 0.5.")},
        {"flows", "FILE", Tr::tr("A table of flows: id,src,dst,bytes,start_us,after,lane.")},
        {"flow", "ROW", Tr::tr("One flow, such as a,0,9,1048576, instead of a file: id,src,dst,bytes and so on."),
         List},
        {"fault", "\"KIND PLACE ...\"",
         Tr::tr("Such as \"dead-link leaf-01 spine-02 at=5ms\". The kinds are dead-link, slow-link, flapping-link, "
                "dead-switch, dead-plane and straggler."),
         List, false},
        {"transport", "NAME", Tr::tr("A preset, such as ideal, ib-adaptive or roce-ecmp, or a YAML file."), Single,
         false},
        {"versus", "NAME", Tr::tr("A second transport to simulate on the same cabling."), Single, false},
        {"set", "KEY=VALUE", Tr::tr("Override one setting of the transport."), Keyed, false},
        {"seed", "N", Tr::tr("Random seed for hashing and placement. Default: 1."), Single, false}};
    return specs;
}

void addOption(Options &options, const OptionSpec &spec, const QString &value)
{
    if (spec.form == OptionSpec::Form::Keyed)
        options[spec.name + '.' + value.section('=', 0, 0).trimmed()] = value.section('=', 1).trimmed();
    else if (spec.form == OptionSpec::Form::List && options.contains(spec.name))
        options[spec.name] += listSeparator + value;
    else
        options[spec.name] = value;
}

Options mergeOptions(const Options &saved, const Options &overrides)
{
    Options result = overrides;
    if (std::ranges::none_of(overrides, isTrafficOption, &Options::value_type::first))
        result.insert(saved.begin(), saved.end());
    return result;
}

void rejectUnknownOptions(const Options &options)
{
    for (const QString &key : options | std::views::keys)
        if (!findOptionSpec(key))
            throw UsageError{Tr::tr("Unknown simulation option \"%1\".").arg(key)};
}

QStringList listApplicableTrafficOptions(const Options &options)
{
    if (options.contains("pattern")) {
        static const std::map<std::optional<Pattern>, QStringList> keysByPattern{
            {Pattern::Incast, {"hosts", "senders"}},
            {Pattern::Pair, {"hosts"}},
            {Pattern::PrefillDecode, {"placement", "prefill-servers", "requests", "load"}}};
        const auto found = keysByPattern.find(patternNames.find(options.at("pattern")));
        return QStringList{"pattern", "size"} + (found == keysByPattern.end() ? QStringList() : found->second);
    }
    for (const char *key : {"flows", "flow"})
        if (options.contains(key))
            return {key};
    const QStringList clusterKeys{"placement", "checkpoint", "storage-servers"};
    if (options.contains("job"))
        return clusterKeys + QStringList{"job"};
    return (options.contains("training") ? trainingKeys : collectiveKeys) + clusterKeys + QStringList{"jobs"};
}

} // namespace railyard::sim
