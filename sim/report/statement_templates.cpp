// The text of each kind of statement. Placeholder %N stands for its N-th argument, not counting a Plural.
#include "sim/report/statement_text.h"

namespace railyard::sim {

QString getTemplate(BottleneckKind kind, int /*count*/)
{
    using enum BottleneckKind;
    switch (kind) {
    case Latency:
        return Tr::tr(
            "Latency is the bottleneck: launch and per-step latency take %1, while the data transfer alone needs %2.");
    case GpuKernels:
        return Tr::tr("The GPUs are the bottleneck: with the %1 algorithm and the %2 protocol, NCCL reaches about %3 "
                      "GB/s on %4. The links alone would need %5.");
    case NoTraffic:
        return Tr::tr("No data is sent.");
    case Nvlink:
        return Tr::tr("NVLink is the bottleneck, at %1 GB/s per GPU.");
    case Pcie:
        return Tr::tr("PCIe is the bottleneck: a NIC's slot carries about %1, less than its ports.");
    case Credits:
        return Tr::tr(
            "Credits are the bottleneck: a buffer of %2 is too small to sustain line rate over the length of %1.");
    case SlowNic:
        return Tr::tr("A slow NIC is the bottleneck: %1 runs at %2, while most run at %3.");
    case OverloadedNic:
        return Tr::tr("One NIC is the bottleneck: %1 carries %2 times the typical traffic.");
    case OverloadedNics:
        return Tr::tr("%1 NICs are the bottleneck: each, such as %2, carries %3 times the typical traffic.");
    case SmallMtu:
        return Tr::tr("A small MTU is the bottleneck: packets on %1 are limited to %2.");
    case NicRate:
        return Tr::tr("The %1 NICs are the bottleneck.");
    case SlowLink:
        return Tr::tr("A slow link is the bottleneck: the rate of %1 is %2% of that of the parallel links.");
    case Collision:
        return Tr::tr(
            "Flows collide on %1: the load is %2 times the mean of the %3 links that could share it, because %4.");
    case FabricCapacity:
        return Tr::tr("The inter-switch links are the bottleneck: there is no spare capacity on %1, and every "
                      "alternative link is at or near saturation.");
    case PacketLoss:
        return Tr::tr("Packet loss is the bottleneck: the busiest link delivers useful data %1% of the time.");
    case MessageRate:
        return Tr::tr(
            "The NIC message rate or the round-trip time is the bottleneck: the link is busy %1% of the time.");
    case NotBandwidth:
        return Tr::tr("Bandwidth is not the bottleneck: no link is busy more than %1% of the time. The rest is due to "
                      "latency, start times, congestion control and dependencies between flows.");
    case Deadlock:
        return "%1";
    case Fault:
        return Tr::tr(
            "A fault is the bottleneck: traffic stalls for %1 until \"%2\" ends or is bypassed by rerouting.");
    case Straggler:
        return Tr::tr("A straggler is the bottleneck: %1 runs at %2% of its speed, and the other GPUs wait for it.");
    case IntermittentCollision:
        return Tr::tr("Connections intermittently collide on the same links, for example from %1 to %2.");
    case Compute:
        return Tr::tr("The step is compute-bound: no data is sent.");
    }
    std::unreachable();
}

QString toDisplayString(TimeCategory category)
{
    using enum TimeCategory;
    switch (category) {
    case ForwardPass:
        return Tr::tr("Forward pass");
    case BackwardPass:
        return Tr::tr("Backward pass");
    case TensorParallel:
        return Tr::tr("Tensor-parallel all-reduce");
    case ExpertAllToAll:
        return Tr::tr("Expert all-to-all");
    case PipelineSend:
        return Tr::tr("Pipeline send");
    case GradientReduceScatter:
        return Tr::tr("Gradient reduce-scatter");
    case WeightAllGather:
        return Tr::tr("Weight all-gather");
    case StartDelay:
        return Tr::tr("Start delay");
    case LineRateTransfer:
        return Tr::tr("Bytes at line rate");
    case Latency:
        return Tr::tr("Latency");
    case Contention:
        return Tr::tr("Contention and congestion");
    case ContentionAndFaults:
        return Tr::tr("Contention, congestion and faults");
    case Launch:
        return Tr::tr("Launch overhead");
    case HostTransfer:
        return Tr::tr("Transfer at NIC and NVLink rate");
    case InterSwitchLinks:
        return Tr::tr("Inter-switch links");
    case StepLatency:
        return Tr::tr("Per-step latency");
    case GpuKernels:
        return Tr::tr("GPU kernels");
    case OtherTraffic:
        return Tr::tr("Other traffic");
    case FaultsAndOtherTraffic:
        return Tr::tr("Faults and other traffic");
    }
    std::unreachable();
}

QString getTemplate(NoteKind kind, int count)
{
    using enum NoteKind;
    switch (kind) {
    case ImportedHosts:
        return Tr::tr("The GPUs of %n imported host(s) are unknown: one rank per NIC and no NVLink are assumed.",
                      nullptr, count);
    case DownLinksExcluded:
        return Tr::tr("%n link(s) are down and excluded from the simulation.", nullptr, count);
    case UnrackedTrays:
        return Tr::tr("Found %n unracked tray(s). Each is treated as a separate NVLink domain.", nullptr, count);
    case OtherProtocol:
        return Tr::tr("Hypothetical: this plan runs %1. The result is for %2 on the same cabling.");
    case PartLacksTransport:
        return Tr::tr("Hypothetical: %1 is not known to support %2. The result is for the same cabling.");
    case UnknownSwitchModels:
        return Tr::tr("Hypothetical: the switch models are unknown, and not all models support %1.");
    case PfcEnabledByTransport:
        return Tr::tr("PFC is disabled in the plan, but enabled in this run because %1 uses it.");
    case PlanSettingsApplied:
        return Tr::tr("From the plan's settings: %1.");
    case BatchedBackPressure:
        return Tr::tr("With this many flows, back-pressure is recalculated after batches of flow starts and "
                      "completions, not after each one.");
    case DcqcnSteppedUntil:
        return Tr::tr("The run is long, so DCQCN is simulated in detail only for the first %1. After that, senders are "
                      "assumed to converge instantly, and each saturated link keeps its mean queue depth.");
    case ConvergedAfterLastStart:
        return Tr::tr("From %1 after the last flow starts, senders are assumed to have converged, and each saturated "
                      "link keeps its mean queue depth.");
    case WindowConverged:
        return Tr::tr("After the initial window, senders are assumed to stay at their fair-share rates.");
    case CheckpointOnGpuNics:
        return Tr::tr("The checkpoint is sent through the GPUs' NICs. Storage is assumed to accept data at line rate.");
    case CheckpointOnStoragePorts:
        return Tr::tr("The checkpoint is sent through the servers' storage ports. Storage is assumed to accept data at "
                      "line rate.");
    case ComputeRateAssumed:
        return Tr::tr(
            "A GPU is assumed to compute at %1% of %2 TFLOP/s. Whether the model fits in its memory is not checked.");
    case IdleGpus:
        return Tr::tr("This parallelism leaves %Ln GPU(s) idle.", nullptr, count);
    case SampledRounds:
        return Tr::tr("Sampled: %1 of %2 groups of rounds were simulated, and the rest extrapolated.");
    case FabricHasHeadroom:
        return Tr::tr("The inter-switch links have sufficient capacity.");
    case OtherTrafficCrossesSwitches:
        return Tr::tr("That traffic crosses no inter-switch link, but other traffic does.");
    case RailsFitOneLeaf:
        return Tr::tr("Each rail fits on one leaf, so no traffic crosses a spine and no flows collide: InfiniBand and "
                      "RoCE differ only in header overhead.");
    case NoInterSwitchTraffic:
        return Tr::tr("There is no inter-switch traffic, so load balancing has no effect.");
    case Oversubscribed:
        return Tr::tr("%1 is oversubscribed %2:1.");
    case IdealSharing:
        return Tr::tr("This assumes ideal bandwidth sharing, which no real fabric achieves.");
    case NotValidated:
        return Tr::tr(
            "Modelled, not validated: there is no public measurement of %1. Allow for an error of at least %2%.");
    case ValidatedByMeasurement:
        return Tr::tr("P90 error against measured runs of this kind: %1%.");
    case ValidatedByPacketRuns:
        return Tr::tr("P90 error against packet-level simulations of this kind: %1%.");
    case StragglerWithoutEffect:
        return Tr::tr("A straggler has no effect: the NICs send these flows without involving the GPUs.");
    case UnusedSetting:
        return Tr::tr("%1 has no effect: it applies only with one of %2.");
    case TelemetryConverged:
        return Tr::tr(
            "Congestion control is assumed to have converged to fair rates from the start, so no buffer fills.");
    case DcqcnWithoutEffect:
        return Tr::tr("DCQCN has no effect: no packet is marked.");
    case PfcWithoutEffect:
        return Tr::tr("PFC has no effect: no buffer fills.");
    case NoCreditStalls:
        return Tr::tr("No port stalls for credits because of congestion: no buffer fills.");
    case GoBackNDrops:
        return Tr::tr(
            "Packets are dropped. Each loss wastes one round trip of data; retransmission timeouts are not modelled.");
    case SelectiveDrops:
        return Tr::tr("Packets are dropped and selectively retransmitted.");
    case QosOverridesWithoutEffect:
        return Tr::tr("Some ports have QoS or ECN overrides. They have no effect: no queue builds up.");
    case QosOverridesApplied:
        return Tr::tr("Some ports have QoS or ECN overrides. Flows through a port with an incorrect mapping are not "
                      "paused or not marked.");
    case TransportOverrides:
        return Tr::tr("Overrides of %1, not checked against hardware support: %2.");
    case FaultAfterEnd:
        return Tr::tr("The fault \"%1\" has no effect: it starts after the run ends.");
    case FaultApplied:
        return Tr::tr("With the fault \"%1\".");
    case WatchdogRecoveries:
        return Tr::tr("The watchdog breaks the deadlock %Ln time(s).", nullptr, count);
    case SeedVariation:
        return Tr::tr("Run-to-run variation over %Ln seed(s): %1 to %2.", nullptr, count);
    case DependsOnSeed:
        return Tr::tr("This result depends on the random seed. Try other seeds to see the run-to-run variation.");
    case OtherSeedsFail:
        return Tr::tr("With %Ln other seed(s), the traffic cannot complete.", nullptr, count);
    case FaultFreeTime:
        return Tr::tr("Without faults, the run takes %1.");
    case LossWastesCapacity:
        return Tr::tr("Packet loss wastes %1% of that link's capacity.");
    case DcqcnLeavesCapacity:
        return Tr::tr("DCQCN rate reductions leave %1% of that link's capacity unused.");
    case JobsContend:
        return Tr::tr("The jobs contend for the same links.");
    case CommunicationMostAffected:
        return Tr::tr("Communication adds %1% to the step time. \"%2\" is most affected, taking %3.");
    case CommunicationOverhead:
        return Tr::tr("Communication adds %1% to the step time. \"%2\" contributes most, with %3.");
    case AlgorithmWithoutEffect:
        return Tr::tr("The algorithm setting has no effect: an all-to-all always uses pairwise transfers.");
    case SharpWithoutEffect:
        return Tr::tr("SHARP has no effect: it applies only to an all-reduce with the sharp algorithm.");
    case PxnWithoutEffect:
        return Tr::tr("pxn has no effect: only an all-to-all crosses rails.");
    case NvlinkOnly:
        return Tr::tr("All traffic stays on NVLink, so the fabric and its transport have no effect.");
    case GpusWithoutLink:
        return Tr::tr("Found %n GPU(s) with no working link, starting with %1. That traffic is forwarded over NVLink "
                      "to other NICs.",
                      nullptr, count);
    case PausesDoNotSpread:
        return Tr::tr("Concurrent collectives share links fairly. PFC pauses and credit stalls are counted only for "
                      "collisions within one collective, and do not spread to others.");
    case RoundsWaitForSlowest:
        return Tr::tr("Each group of all-to-all rounds waits for its slowest flow. When flows collide, some ranks of a "
                      "real job proceed earlier, so it may be faster.");
    case NcclTuned:
        return Tr::tr("NCCL is assumed to be tuned: NICs reach %1% of line rate (%2% with default settings).");
    case NcclDefault:
        return Tr::tr("NCCL is assumed to use default settings: NICs reach %2% of line rate (%1% if tuned).");
    case WorkloadReplaced:
        return Tr::tr("Failures are evaluated with one collective across all GPUs, not with the requested workload. "
                      "That workload may depend on links whose failure has no impact here.");
    case FaultExcluded:
        return Tr::tr("The fault \"%1\" is excluded.");
    case FailureBeforeStart:
        return Tr::tr("Modelled, not validated. Each result is for a job that starts after the failure.");
    case PartialRerouting:
        return Tr::tr("Only the affected connections are rerouted, and NCCL keeps its algorithm, so a new run with the "
                      "same fault can differ.");
    case RandomRerouting:
        return Tr::tr("The new path of a rerouted connection is random, so equivalent failures give different results, "
                      "and a few even remove a collision.");
    case UnknownHosts:
        return Tr::tr("The plan has no %1, so the prediction is for its first %Ln server(s). Make sure that this is "
                      "the right plan.",
                      nullptr, count);
    case PerftestHostsAssumed:
        return Tr::tr("perftest does not report its hosts, so the prediction is for the first port of the first and "
                      "last servers.");
    case WrongTestResults:
        return Tr::tr("The test reported incorrect results, so it fails regardless of bandwidth.");
    case IncompleteTestRun:
        return Tr::tr("The run has no final line: it was aborted or the log is truncated, so it fails.");
    case TestSizeTooSmall:
        return Tr::tr("The largest message size is too small to load the fabric. Run the test with -e 8G.");
    case MeasurementAbovePrediction:
        return Tr::tr(
            "The measurement is well above the prediction. The plan or its transport may not match the tested system.");
    case NoCandidateCause:
        return Tr::tr("No single candidate cause explains the measurement. There may be several faults, or a fault in "
                      "the hosts.");
    case PredictedWith:
        return Tr::tr("Predicted with the transport %1.");
    case TrialFailed:
        return Tr::tr("%1: %2");
    case ParameterWithoutEffect:
        return Tr::tr("The parameter has no effect on the time here.");
    case TrialsTie:
        return Tr::tr("No significant difference: all times are within the known model error.");
    case FatTreePaths:
        return Tr::tr("static fat-tree routing uses one path per destination");
    case MinHopPaths:
        return Tr::tr("static min-hop routing uses one path per destination");
    case EcmpPaths:
        return Tr::tr("ECMP hashes each connection to one path regardless of load (hash collision)");
    case GlbPaths:
        return Tr::tr("GLB assigns each connection a path once, based on the load of the next two hops");
    case DlbPaths:
        return Tr::tr("DLB considers only the local link load, not downstream collisions");
    case SprayedPaths:
        return Tr::tr("the fabric is asymmetric, and packets are sprayed by capacity, not by load");
    case RunWithFaults:
        return Tr::tr("a run with faults");
    case TelemetryControl:
        return Tr::tr("telemetry-based congestion control");
    case LossyRoce:
        return Tr::tr("lossy RoCE");
    case ThisLoadBalancing:
        return Tr::tr("this load-balancing scheme");
    case LossyCollectives:
        return Tr::tr("collectives without flow control");
    case CollidingCollective:
        return Tr::tr("a collective with flow collisions");
    case SharedFabric:
        return Tr::tr("jobs that share a fabric");
    case TrainingStep:
        return Tr::tr("a whole training step");
    }
    std::unreachable();
}

QString getTemplate(ReasonKind kind, int count)
{
    using enum ReasonKind;
    switch (kind) {
    case DifferentWorkload:
        return Tr::tr("its GPUs, traffic or faults differ from the baseline, so it is not comparable.");
    case UnsupportedTransport:
        return Tr::tr("its hardware does not support that transport.");
    case ConflictsWithBaseline:
        return Tr::tr("it conflicts with the baseline.");
    case OpenErrors:
        return Tr::tr("it has %Ln open error(s).", nullptr, count);
    case LatencyAboveLimit:
        return Tr::tr("its worst-case latency of %1 exceeds the SLA of %2.");
    case SingleVendor:
        return Tr::tr("the catalogue has only one vendor for such switches, but the supplier policy requires two.");
    case ReachTooShort:
        return Tr::tr("it sustains line rate only up to %1, but the sites are %2 apart.");
    case StepTimesTie:
        return Tr::tr("%1 show no significant difference in step time: the model cannot resolve differences below %2.");
    case StepDoesNotRun:
        return Tr::tr("Step time is not considered: the training step does not run on every scenario.");
    case InferenceWorkload:
        return Tr::tr("Step time is not considered: the primary workload is inference.");
    case CostsTie:
        return Tr::tr("%1 show no significant difference in cost.");
    case PlaceholderPrices:
        return Tr::tr("Cost is not considered, because some prices are placeholders.");
    case HigherCost:
        return Tr::tr("it costs %1 more than %2 over the TCO period, including exposed communication.");
    case Slower:
        return Tr::tr("%1 takes %2, compared with %3 on %4.");
    case UnfamiliarProtocol:
        return Tr::tr("the team currently operates only %1.");
    case SharedAddressSpace:
        return Tr::tr("its tenants share one address space.");
    case RunFailed:
        return "%1";
    case RequirementChangesOutcome:
        return Tr::tr("With \"%1: %2\", the recommendation is %3.");
    case UnpricedParts:
        return Tr::tr("Some parts have no price, so the costs cannot be compared. Import a quote.");
    case QuotesNeeded:
        return Tr::tr("Placeholder prices are no basis for a decision. Request quotes.");
    case BreakEvenPrice:
        return Tr::tr("With %1 hardware at %2, %3 has the lower TCO if its hardware costs less than %4.");
    case NoBreakEvenPrice:
        return Tr::tr("With %1 hardware at %2, %3 has the higher TCO even if its hardware is free.");
    case GpuPriceWithoutEffect:
        return Tr::tr("Step times do not differ significantly, so the price of GPU time does not affect the result.");
    case BreakEvenGpuPrice:
        return Tr::tr("%1 is cheaper up to a break-even GPU price of %2 %3 per hour.");
    case PlaceholderBreakEvenGpuPrice:
        return Tr::tr("At placeholder prices, %1 is cheaper up to a break-even GPU price of %2 %3 per hour.");
    }
    std::unreachable();
}

} // namespace railyard::sim
