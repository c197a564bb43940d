// PFC, ECN and headroom on Ethernet.
#include "model/rules/fabric/topics.h"

namespace railyard::topics {
namespace {

TopicReport makeNoRoceReport()
{
    return makeNotApplicableReport(Tr::tr("No RDMA over Ethernet"));
}

/// Returns the value of `setting` on most ports of `subnet`, whatever the profile specifies.
int findMajoritySetting(const Subnets &subnets, const Subnet &subnet, Setting setting)
{
    if (subnets.settings.isUniform())
        return subnets.settings.findPlanValue(setting).value_or(0);
    std::map<int, int> counts;
    subnet.forEachPort([&](PortRef port, const Link &) { ++counts[subnets.settings.getValue(port, setting)]; });
    const int planned = subnets.settings.findPlanValue(setting).value_or(0);
    const int mostCommon = findMostCommon(counts);
    return counts[planned] == counts[mostCommon] ? planned : mostCommon;
}

void reportDisagreement(const Subnets &subnets, PortRef port, const Link &link, Setting setting, int majority,
                        PortFaultCollector &faults)
{
    const QString portValue = toDisplayString(subnets.settings.getValue(port, setting));
    const auto addFault = [&](Severity severity, const ProblemText &problem) {
        faults.add(port, severity, int(setting), problem);
    };
    if (setting == Setting::Priority)
        addFault(Severity::Error,
                 ProblemText::tr("RDMA uses priority %1 here and %2 elsewhere, so PFC pauses the wrong "
                                 "traffic. Use the same priority throughout.")
                     .arg(portValue, toDisplayString(majority)));
    else if (setting == Setting::Dscp)
        addFault(Severity::Error,
                 ProblemText::tr("RDMA uses DSCP %1 here and %2 elsewhere, so its packets are mapped to a "
                                 "queue without PFC or ECN. Use the same DSCP throughout.")
                     .arg(portValue, toDisplayString(majority)));
    else if (setting == Setting::Queue)
        addFault(Severity::Warning, ProblemText::tr("RDMA uses queue %1 here and %2 elsewhere, so the intended ECN and "
                                                    "scheduling settings may not apply. Use the same queue throughout.")
                                        .arg(portValue, toDisplayString(majority)));
    else if (subnets.settings.getValue(getOtherEnd(link, port), setting) == majority)
        addFault(Severity::Error,
                 ProblemText::tr("PFC is enabled at only one end of the link, so pause frames are ignored and "
                                 "packets are dropped. Configure both ends the same."));
    else
        addFault(
            Severity::Note,
            majority != 0
                ? ProblemText::tr("PFC is disabled at both ends of the link, which can cause drops in an otherwise "
                                  "lossless fabric.")
                : ProblemText::tr("PFC is enabled at both ends of the link, but disabled in the rest of the fabric."));
}

template <typename Visitor>
void forEachRoceSwitchPort(const Subnets &subnets, Visitor visit)
{
    for (const Subnet *subnet : subnets.filterByProtocol(Protocol::Ethernet))
        subnet->forEachPort([&](PortRef port, const Link &link) {
            if (subnets.device(port.device).part->isSwitch())
                visit(port, link);
        });
}

Bytes computeRequiredHeadroom(const Subnets &subnets, PortRef port, const Link &link)
{
    return computeHeadroom(link.speed.total(), link.length, subnets.settings.getValue(port, Setting::Mtu));
}

/// Returns the buffer that each switch reserves as headroom for its lossless ports.
IdVector<DeviceId, Bytes> computeReservedHeadroom(const Subnets &subnets)
{
    IdVector<DeviceId, Bytes> reserved(subnets.plan.devices().idBound());
    forEachRoceSwitchPort(subnets, [&](PortRef port, const Link &link) {
        const std::optional<int> configured = subnets.settings.findValue(port, Setting::Headroom);
        if (subnets.settings.getValue(port, Setting::Pfc) != 0)
            reserved[port.device] += configured ? kilobytes(*configured) : computeRequiredHeadroom(subnets, port, link);
    });
    return reserved;
}

QString formatKilobytes(Bytes size)
{
    return size.value < 10'000'000 ? Tr::tr("%1 kB").arg(toDisplayString(std::ceil(double(size.value) / 1e3)))
                                   : Tr::tr("%1 MB").arg(toDisplayString(double(size.value) / 1e6, 1));
}

QString formatBufferSize(const DevicePart &part)
{
    return part.isEstimated("buffer-mb") ? Tr::tr("an estimated %1").arg(formatKilobytes(part.buffer))
                                         : formatKilobytes(part.buffer);
}

} // namespace

TopicReport assessQos(const Subnets &subnets, Findings &out)
{
    PortFaultCollector faults(subnets, Rule::Qos);
    QStringList summaries;
    for (const Subnet *subnet : subnets.filterByProtocol(Protocol::Ethernet)) {
        std::map<Setting, int> majority;
        for (const Setting setting : {Setting::Pfc, Setting::Priority, Setting::Dscp, Setting::Queue}) {
            const int expected = majority[setting] = findMajoritySetting(subnets, *subnet, setting);
            if (!subnets.settings.isUniform())
                subnet->forEachPort([&](PortRef port, const Link &link) {
                    if (subnets.settings.getValue(port, setting) != expected)
                        reportDisagreement(subnets, port, link, setting, expected, faults);
                });
        }
        summaries << (majority[Setting::Pfc] != 0 ? Tr::tr("PFC on priority %1, DSCP %2, queue %3")
                                                  : Tr::tr("No PFC; priority %1, DSCP %2, queue %3"))
                         .arg(toDisplayString(majority[Setting::Priority]), toDisplayString(majority[Setting::Dscp]),
                              toDisplayString(majority[Setting::Queue]));
    }
    faults.flushTo(out);
    summaries.removeDuplicates();
    return summaries.isEmpty() ? makeNoRoceReport() : TopicReport{.summary = summaries.join("; ")};
}

TopicReport assessEcn(const Subnets &subnets, Findings &out)
{
    const IdVector<DeviceId, Bytes> reserved = computeReservedHeadroom(subnets);
    PortFaultCollector faults(subnets, Rule::Ecn);
    std::optional<Bytes> maxMarkThreshold;
    std::optional<std::pair<Bytes, bool>> minPauseThreshold; // The flag is true if the threshold is an estimate.
    bool hasPfc = false;
    forEachRoceSwitchPort(subnets, [&](PortRef port, const Link &) {
        const Bytes mark = kilobytes(subnets.settings.getValue(port, Setting::EcnMin));
        maxMarkThreshold = std::max(maxMarkThreshold.value_or(mark), mark);
        if (mark > kilobytes(subnets.settings.getValue(port, Setting::EcnMax)))
            faults.add(port, Severity::Error, 1,
                       ProblemText::tr(
                           "The ECN minimum threshold (Kmin) exceeds the maximum (Kmax). Lower Kmin or raise Kmax."));
        const std::optional<int> configured = subnets.settings.findValue(port, Setting::Xoff);
        const Bytes shared = subnets.device(port.device).part->buffer - reserved[port.device];
        const bool isLossless = subnets.settings.getValue(port, Setting::Pfc) != 0;
        hasPfc |= isLossless;
        if (!isLossless || (!configured && shared <= Bytes{}))
            return;
        const std::pair pause(configured ? kilobytes(*configured) : estimatePauseThreshold(shared), !configured);
        minPauseThreshold = std::min(minPauseThreshold.value_or(pause), pause);
        if (mark >= pause.first)
            faults.add(port, Severity::Warning, 0,
                       (configured
                            ? ProblemText::tr("ECN marking starts at %1, but PFC pauses at %2, so congestion spreads "
                                              "before senders slow down. Lower the ECN threshold.")
                            : ProblemText::tr("ECN marking starts at %1, but PFC pauses at an estimated %2, so "
                                              "congestion spreads before senders slow down. Lower the ECN threshold."))
                           .arg(formatKilobytes(mark), formatKilobytes(pause.first)));
    });
    faults.flushTo(out);
    if (!maxMarkThreshold)
        return makeNoRoceReport();
    if (!minPauseThreshold)
        return hasPfc
                   ? TopicReport{TopicReport::State::NotChecked, Tr::tr("ECN threshold %1; PFC threshold unknown")
                                                                     .arg(formatKilobytes(*maxMarkThreshold))}
                   : TopicReport{.summary = Tr::tr("ECN threshold %1; no PFC").arg(formatKilobytes(*maxMarkThreshold))};
    return {.summary = (minPauseThreshold->second ? Tr::tr("ECN threshold %1; PFC threshold %2 (estimated)")
                                                  : Tr::tr("ECN threshold %1; PFC threshold %2"))
                           .arg(formatKilobytes(*maxMarkThreshold), formatKilobytes(minPauseThreshold->first))};
}

TopicReport assessHeadroom(const Subnets &subnets, Findings &out)
{
    PortFaultCollector faults(subnets, Rule::Headroom);
    forEachRoceSwitchPort(subnets, [&](PortRef port, const Link &link) {
        const std::optional<int> configured = subnets.settings.findValue(port, Setting::Headroom);
        if (configured && subnets.settings.getValue(port, Setting::Pfc) != 0 &&
            kilobytes(*configured) < computeRequiredHeadroom(subnets, port, link))
            faults.add(
                port, Severity::Error, 0,
                ProblemText::tr("The PFC headroom is %1, but %2 can still arrive over %3 of cable after a pause, so "
                                "packets are dropped. Increase the headroom.")
                    .arg(formatKilobytes(kilobytes(*configured)),
                         formatKilobytes(computeRequiredHeadroom(subnets, port, link)), toDisplayString(link.length)));
    });
    faults.flushTo(out);

    const IdVector<DeviceId, Bytes> reserved = computeReservedHeadroom(subnets);
    const auto getBufferUtilisation = [&](const Device *device) {
        return double(reserved[device->id].value) / double(device->part->buffer.value);
    };
    const Device *fullest = nullptr;
    std::vector<DeviceId> unknownBufferDevices;
    for (const Device &device : subnets.plan.devices()) {
        if (reserved[device.id] == Bytes{})
            continue;
        if (device.part->buffer == Bytes{}) {
            unknownBufferDevices.push_back(device.id);
            continue;
        }
        if (!fullest || getBufferUtilisation(&device) > getBufferUtilisation(fullest))
            fullest = &device;
        if (reserved[device.id] > device.part->buffer)
            out.push_back(makeDeviceFinding(
                Rule::Headroom, device.part->isEstimated("buffer-mb") ? Severity::Warning : Severity::Error,
                Tr::tr("%1, %2 of %3")
                    .arg(device.name, formatKilobytes(reserved[device.id]), formatBufferSize(*device.part)),
                ProblemText::tr(
                    "The total headroom of the lossless ports exceeds the switch buffer. Spread the long links over "
                    "more switches, or run them without PFC."),
                {device.id}, 1));
    }
    if (!fullest && unknownBufferDevices.empty())
        return subnets.filterByProtocol(Protocol::Ethernet).empty()
                   ? makeNoRoceReport()
                   : makeNotApplicableReport(Tr::tr("No port has PFC"));
    TopicReport report{unknownBufferDevices.empty() ? TopicReport::State::Checked : TopicReport::State::NotChecked};
    if (fullest)
        report.details.push_back(
            {Tr::tr("Up to %1 of the %2 buffer, on %3")
                 .arg(formatKilobytes(reserved[fullest->id]), formatBufferSize(*fullest->part), fullest->name),
             {fullest->id}});
    if (!unknownBufferDevices.empty())
        report.details.push_back(
            {Tr::tr("The buffer size of %1 is unknown").arg(subnets.formatDeviceNames(unknownBufferDevices)),
             unknownBufferDevices});
    report.summary = report.details.back().text;
    return report;
}

} // namespace railyard::topics
