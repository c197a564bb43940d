<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ProblemText</name>
    <message numerus="yes">
        <source>With the port buffer shared by %Ln virtual lane(s), credits limit throughput to %1% of line rate over %2. Use fewer virtual lanes or a shorter link.</source>
        <translation><numerusform>With the port buffer shared by %Ln virtual lane, credits limit throughput to %1% of line rate over %2. Use fewer virtual lanes or a shorter link.</numerusform><numerusform>With the port buffer shared by %Ln virtual lanes, credits limit throughput to %1% of line rate over %2. Use fewer virtual lanes or a shorter link.</numerusform></translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation><numerusform>%Ln error</numerusform><numerusform>%Ln errors</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation><numerusform>%Ln warning</numerusform><numerusform>%Ln warnings</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s) must be moved.</source>
        <translation><numerusform>%Ln cable must be moved.</numerusform><numerusform>%Ln cables must be moved.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln cable(s) that the file does not list; --remove-unlisted removes them.</source>
        <translation><numerusform>Kept %Ln cable that the file does not list; --remove-unlisted removes them.</numerusform><numerusform>Kept %Ln cables that the file does not list; --remove-unlisted removes them.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>This is a draft: the plan has %n open error(s).</source>
        <translation><numerusform>This is a draft: the plan has %n open error.</numerusform><numerusform>This is a draft: the plan has %n open errors.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Mapped %Ln device(s) to %1.</source>
        <translation><numerusform>Mapped %Ln device to %1.</numerusform><numerusform>Mapped %Ln devices to %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>--counters writes these and %Ln more port(s).</source>
        <translation><numerusform>--counters writes these and %Ln more port.</numerusform><numerusform>--counters writes these and %Ln more ports.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation><numerusform>%Ln cable</numerusform><numerusform>%Ln cables</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln internal link(s) of chassis switches.</source>
        <translation><numerusform>Skipped %Ln internal link of chassis switches.</numerusform><numerusform>Skipped %Ln internal links of chassis switches.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln planned link(s) are in networks that these files do not cover, and cannot be checked.</source>
        <translation><numerusform>%Ln planned link is in networks that these files do not cover, and cannot be checked.</numerusform><numerusform>%Ln planned links are in networks that these files do not cover, and cannot be checked.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es) are named differently in the plan. Matched by neighbours: %1.</source>
        <translation><numerusform>%Ln switch is named differently in the plan. Matched by neighbours: %1.</numerusform><numerusform>%Ln switches are named differently in the plan. Matched by neighbours: %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s) are not in the plan: %1.</source>
        <translation><numerusform>%Ln device is not in the plan: %1.</numerusform><numerusform>%Ln devices are not in the plan: %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation><numerusform>%n GPU</numerusform><numerusform>%n GPUs</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n position(s), %1</source>
        <translation><numerusform>%n position, %1</numerusform><numerusform>%n positions, %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n qualified transceiver(s)</source>
        <translation><numerusform>%n qualified transceiver</numerusform><numerusform>%n qualified transceivers</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) not priced</source>
        <translation><numerusform>%n item not priced</numerusform><numerusform>%n items not priced</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) not known</source>
        <translation><numerusform>%n item not known</numerusform><numerusform>%n items not known</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Priced %n part(s) of the plan in %1.</source>
        <translation><numerusform>Priced %n part of the plan in %1.</numerusform><numerusform>Priced %n parts of the plan in %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation><numerusform>%n error</numerusform><numerusform>%n errors</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation><numerusform>%n warning</numerusform><numerusform>%n warnings</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Replace %n panel(s) with %1</source>
        <translation><numerusform>Replace %n panel with %1</numerusform><numerusform>Replace %n panels with %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The plan already has %Ln server(s). Specify a larger number.</source>
        <translation><numerusform>The plan already has %Ln server. Specify a larger number.</numerusform><numerusform>The plan already has %Ln servers. Specify a larger number.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The hall&apos;s racks have power and space for %Ln server(s). Reduce the number of servers, or add racks.</source>
        <translation><numerusform>The hall&apos;s racks have power and space for %Ln server. Reduce the number of servers, or add racks.</numerusform><numerusform>The hall&apos;s racks have power and space for %Ln servers. Reduce the number of servers, or add racks.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The %n ASIC(s) in chassis switches are shown as individual switches, and internal chassis links are listed as cables.</source>
        <translation><numerusform>The %n ASIC in chassis switches are shown as individual switches, and internal chassis links are listed as cables.</numerusform><numerusform>The %n ASICs in chassis switches are shown as individual switches, and internal chassis links are listed as cables.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n HCA(s) with no link.</source>
        <translation><numerusform>Skipped %n HCA with no link.</numerusform><numerusform>Skipped %n HCAs with no link.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Found no host name for %n HCA(s). Each is shown as a separate host.</source>
        <translation><numerusform>Found no host name for %n HCA. Each is shown as a separate host.</numerusform><numerusform>Found no host name for %n HCAs. Each is shown as a separate host.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n SHARP aggregation node(s): each is internal to a switch and has no cable.</source>
        <translation><numerusform>Skipped %n SHARP aggregation node: each is internal to a switch and has no cable.</numerusform><numerusform>Skipped %n SHARP aggregation nodes: each is internal to a switch and has no cable.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n router(s) and the attached links: a plan covers a single subnet.</source>
        <translation><numerusform>Skipped %n router and the attached links: a plan covers a single subnet.</numerusform><numerusform>Skipped %n routers and the attached links: a plan covers a single subnet.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The leaves on these rails have free ports for %Ln more server(s). Additional servers require new leaves.</source>
        <translation><numerusform>The leaves on these rails have free ports for %Ln more server. Additional servers require new leaves.</numerusform><numerusform>The leaves on these rails have free ports for %Ln more servers. Additional servers require new leaves.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln more server(s)</source>
        <translation><numerusform>%Ln more server</numerusform><numerusform>%Ln more servers</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s) have no part assigned, because the device model or the installed transceiver at one end is unknown.</source>
        <translation><numerusform>%Ln cable has no part assigned, because the device model or the installed transceiver at one end is unknown.</numerusform><numerusform>%Ln cables have no part assigned, because the device model or the installed transceiver at one end is unknown.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1: Skipped %n unrecognised line(s), starting at line %2: %3</source>
        <translation><numerusform>%1: Skipped %n unrecognised line, starting at line %2: %3</numerusform><numerusform>%1: Skipped %n unrecognised lines, starting at line %2: %3</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1: The capture is partial: it lists %n link(s) from one end only.</source>
        <translation><numerusform>%1: The capture is partial: it lists %n link from one end only.</numerusform><numerusform>%1: The capture is partial: it lists %n links from one end only.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n switch(es)</source>
        <translation><numerusform>%n switch</numerusform><numerusform>%n switches</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n host(s)</source>
        <translation><numerusform>%n host</numerusform><numerusform>%n hosts</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation><numerusform>%n link</numerusform><numerusform>%n links</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln LLDP file(s). Each file name is used as the name of the local device.</source>
        <translation><numerusform>Read %Ln LLDP file. Each file name is used as the name of the local device.</numerusform><numerusform>Read %Ln LLDP files. Each file name is used as the name of the local device.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>No speed is specified for %Ln link(s). The simulation uses the port speed if the model is known, and %1 otherwise.</source>
        <translation><numerusform>No speed is specified for %Ln link. The simulation uses the port speed if the model is known, and %1 otherwise.</numerusform><numerusform>No speed is specified for %Ln links. The simulation uses the port speed if the model is known, and %1 otherwise.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) are listed from both ends and counted once.</source>
        <translation><numerusform>%Ln link is listed from both ends and counted once.</numerusform><numerusform>%Ln links are listed from both ends and counted once.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln item(s), since %1: %2.</source>
        <translation><numerusform>Skipped %Ln item, since %1: %2.</numerusform><numerusform>Skipped %Ln items, since %1: %2.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln device(s) with no link: %1.</source>
        <translation><numerusform>Skipped %Ln device with no link: %1.</numerusform><numerusform>Skipped %Ln devices with no link: %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) have more than one link, which indicates a breakout or an error. All links are kept: %1.</source>
        <translation><numerusform>%Ln port has more than one link, which indicates a breakout or an error. All links are kept: %1.</numerusform><numerusform>%Ln ports have more than one link, which indicates a breakout or an error. All links are kept: %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The role (switch or host) of %Ln device(s) was inferred from the links: %1.</source>
        <translation><numerusform>The role (switch or host) of %Ln device was inferred from the links: %1.</numerusform><numerusform>The role (switch or host) of %Ln devices was inferred from the links: %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The file has no positions for %Ln rack(s), so racks are arranged in rows by name. Correct the positions before relying on cable route lengths.</source>
        <translation><numerusform>The file has no positions for %Ln rack, so racks are arranged in rows by name. Correct the positions before relying on cable route lengths.</numerusform><numerusform>The file has no positions for %Ln racks, so racks are arranged in rows by name. Correct the positions before relying on cable route lengths.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Switches with %Ln port(s)</source>
        <translation><numerusform>Switches with %Ln port</numerusform><numerusform>Switches with %Ln ports</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Recognised %Ln device(s) of the model %1 as the part %2.</source>
        <translation><numerusform>Recognised %Ln device of the model %1 as the part %2.</numerusform><numerusform>Recognised %Ln devices of the model %1 as the part %2.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1: Skipped %Ln interface(s) of an unsupported type: %2.</source>
        <translation><numerusform>%1: Skipped %Ln interface of an unsupported type: %2.</numerusform><numerusform>%1: Skipped %Ln interfaces of an unsupported type: %2.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1: The %2 %3, %4 U high, with %Ln port(s).</source>
        <translation><numerusform>%1: The %2 %3, %4 U high, with %Ln port.</numerusform><numerusform>%1: The %2 %3, %4 U high, with %Ln ports.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln link(s), with the columns %2.</source>
        <translation><numerusform>%1: %Ln link, with the columns %2.</numerusform><numerusform>%1: %Ln links, with the columns %2.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1: Filled %Ln empty device cell(s) with the name from the row above.</source>
        <translation><numerusform>%1: Filled %Ln empty device cell with the name from the row above.</numerusform><numerusform>%1: Filled %Ln empty device cells with the name from the row above.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln link(s).</source>
        <translation><numerusform>%1: %Ln link.</numerusform><numerusform>%1: %Ln links.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln trunk(s)</source>
        <translation><numerusform>%Ln trunk</numerusform><numerusform>%Ln trunks</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Cyclic buffer dependency in %Ln fabric(s)</source>
        <translation><numerusform>Cyclic buffer dependency in %Ln fabric</numerusform><numerusform>Cyclic buffer dependency in %Ln fabrics</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln subnet(s)</source>
        <translation><numerusform>%Ln subnet</numerusform><numerusform>%Ln subnets</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln host port(s)</source>
        <translation><numerusform>%Ln host port</numerusform><numerusform>%Ln host ports</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln fabric(s)</source>
        <translation><numerusform>%Ln fabric</numerusform><numerusform>%Ln fabrics</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>a leaf failure disconnects up to %Ln host port(s)</source>
        <translation><numerusform>a leaf failure disconnects up to %Ln host port</numerusform><numerusform>a leaf failure disconnects up to %Ln host ports</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln single-homed host(s)</source>
        <translation><numerusform>%1: %Ln single-homed host</numerusform><numerusform>%1: %Ln single-homed hosts</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln tenant(s)</source>
        <translation><numerusform>%Ln tenant</numerusform><numerusform>%Ln tenants</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln host(s)</source>
        <translation><numerusform>%1: %Ln host</numerusform><numerusform>%1: %Ln hosts</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln port(s)</source>
        <translation><numerusform>%1, %Ln port</numerusform><numerusform>%1, %Ln ports</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1, excluding %Ln imported device(s)</source>
        <translation><numerusform>%1, excluding %Ln imported device</numerusform><numerusform>%1, excluding %Ln imported devices</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation><numerusform>%Ln device</numerusform><numerusform>%Ln devices</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Deadlock: cyclic buffer dependency across %Ln link(s), including %1.</source>
        <translation><numerusform>Deadlock: cyclic buffer dependency across %Ln link, including %1.</numerusform><numerusform>Deadlock: cyclic buffer dependency across %Ln links, including %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The fabric has %Ln plane(s), numbered from 0.</source>
        <translation><numerusform>The fabric has %Ln plane, numbered from 0.</numerusform><numerusform>The fabric has %Ln planes, numbered from 0.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 (+%n equivalent)</source>
        <translation><numerusform>%1 (+%n equivalent)</numerusform><numerusform>%1 (+%n equivalent)</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) with the baseline</source>
        <translation><numerusform>%Ln conflict with the baseline</numerusform><numerusform>%Ln conflicts with the baseline</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) without a price</source>
        <translation><numerusform>%Ln item without a price</numerusform><numerusform>%Ln items without a price</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln installed item(s)</source>
        <translation><numerusform>%Ln installed item</numerusform><numerusform>%Ln installed items</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1, or %Ln other switch(es)</source>
        <translation><numerusform>%1, or %Ln other switch</numerusform><numerusform>%1, or %Ln other switches</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1, or %Ln other link(s)</source>
        <translation><numerusform>%1, or %Ln other link</numerusform><numerusform>%1, or %Ln other links</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The GPUs of %n imported host(s) are unknown: one rank per NIC and no NVLink are assumed.</source>
        <translation><numerusform>The GPUs of %n imported host is unknown: one rank per NIC and no NVLink are assumed.</numerusform><numerusform>The GPUs of %n imported hosts are unknown: one rank per NIC and no NVLink are assumed.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) are down and excluded from the simulation.</source>
        <translation><numerusform>%n link is down and excluded from the simulation.</numerusform><numerusform>%n links are down and excluded from the simulation.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Found %n unracked tray(s). Each is treated as a separate NVLink domain.</source>
        <translation><numerusform>Found %n unracked tray. Each is treated as a separate NVLink domain.</numerusform><numerusform>Found %n unracked trays. Each is treated as a separate NVLink domain.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>This parallelism leaves %Ln GPU(s) idle.</source>
        <translation><numerusform>This parallelism leaves %Ln GPU idle.</numerusform><numerusform>This parallelism leaves %Ln GPUs idle.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The watchdog breaks the deadlock %Ln time(s).</source>
        <translation><numerusform>The watchdog breaks the deadlock %Ln time.</numerusform><numerusform>The watchdog breaks the deadlock %Ln times.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Run-to-run variation over %Ln seed(s): %1 to %2.</source>
        <translation><numerusform>Run-to-run variation over %Ln seed: %1 to %2.</numerusform><numerusform>Run-to-run variation over %Ln seeds: %1 to %2.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>With %Ln other seed(s), the traffic cannot complete.</source>
        <translation><numerusform>With %Ln other seed, the traffic cannot complete.</numerusform><numerusform>With %Ln other seeds, the traffic cannot complete.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Found %n GPU(s) with no working link, starting with %1. That traffic is forwarded over NVLink to other NICs.</source>
        <translation><numerusform>Found %n GPU with no working link, starting with %1. That traffic is forwarded over NVLink to other NICs.</numerusform><numerusform>Found %n GPUs with no working link, starting with %1. That traffic is forwarded over NVLink to other NICs.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The plan has no %1, so the prediction is for its first %Ln server(s). Make sure that this is the right plan.</source>
        <translation><numerusform>The plan has no %1, so the prediction is for its first %Ln server. Make sure that this is the right plan.</numerusform><numerusform>The plan has no %1, so the prediction is for its first %Ln servers. Make sure that this is the right plan.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>it has %Ln open error(s).</source>
        <translation><numerusform>it has %Ln open error.</numerusform><numerusform>it has %Ln open errors.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln flow(s)</source>
        <translation><numerusform>%Ln flow</numerusform><numerusform>%Ln flows</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>an incast of %1 from each of %Ln GPU(s) into %2</source>
        <translation><numerusform>an incast of %1 from each of %Ln GPU into %2</numerusform><numerusform>an incast of %1 from each of %Ln GPUs into %2</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>a permutation of %1 on %Ln GPU(s)</source>
        <translation><numerusform>a permutation of %1 on %Ln GPU</numerusform><numerusform>a permutation of %1 on %Ln GPUs</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>KV caches of %1 from %Ln prefill server(s) to %2 for decode</source>
        <translation><numerusform>KV caches of %1 from %Ln prefill server to %2 for decode</numerusform><numerusform>KV caches of %1 from %Ln prefill servers to %2 for decode</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln different host(s) from 0 to %1</source>
        <translation><numerusform>%Ln different host from 0 to %1</numerusform><numerusform>%Ln different hosts from 0 to %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln concurrent job(s)</source>
        <translation><numerusform>%Ln concurrent job</numerusform><numerusform>%Ln concurrent jobs</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The server count must be at least 1 and at most the number of free servers (%Ln).</source>
        <translation><numerusform>The server count must be at least 1 and at most the number of free servers (%Ln).</numerusform><numerusform>The server count must be at least 1 and at most the number of free servers (%Ln).</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Bus bandwidth of %1 on %Ln server(s)</source>
        <translation><numerusform>Bus bandwidth of %1 on %Ln server</numerusform><numerusform>Bus bandwidth of %1 on %Ln servers</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln rank(s)</source>
        <translation><numerusform>%Ln rank</numerusform><numerusform>%Ln ranks</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation><numerusform>%Ln host</numerusform><numerusform>%Ln hosts</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The design has %Ln error(s).</source>
        <translation><numerusform>The design has %Ln error.</numerusform><numerusform>The design has %Ln errors.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) dropping packets, causing retransmissions</source>
        <translation><numerusform>%Ln port dropping packets, causing retransmissions</numerusform><numerusform>%Ln ports dropping packets, causing retransmissions</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) under back-pressure from a full downstream buffer</source>
        <translation><numerusform>%Ln link under back-pressure from a full downstream buffer</numerusform><numerusform>%Ln links under back-pressure from a full downstream buffer</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln flow(s) colliding on %1</source>
        <translation><numerusform>%Ln flow colliding on %1</numerusform><numerusform>%Ln flows colliding on %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) marking packets with ECN to slow the senders</source>
        <translation><numerusform>%Ln port marking packets with ECN to slow the senders</numerusform><numerusform>%Ln ports marking packets with ECN to slow the senders</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) queuing: the ingress rate exceeds the egress rate</source>
        <translation><numerusform>%Ln port queuing: the ingress rate exceeds the egress rate</numerusform><numerusform>%Ln ports queuing: the ingress rate exceeds the egress rate</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) sending at line rate</source>
        <translation><numerusform>%Ln port sending at line rate</numerusform><numerusform>%Ln ports sending at line rate</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 on %Ln GPU(s)</source>
        <translation><numerusform>%1 of %2 on %Ln GPU</numerusform><numerusform>%1 of %2 on %Ln GPUs</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>a training step of %1 (%2 billion parameters) on %Ln GPU(s), with TP %3, PP %4, DP %5, EP %6</source>
        <translation><numerusform>a training step of %1 (%2 billion parameters) on %Ln GPU, with TP %3, PP %4, DP %5, EP %6</numerusform><numerusform>a training step of %1 (%2 billion parameters) on %Ln GPUs, with TP %3, PP %4, DP %5, EP %6</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>--pp cannot exceed the model&apos;s %Ln layer(s).</source>
        <translation><numerusform>--pp cannot exceed the model&apos;s %Ln layer.</numerusform><numerusform>--pp cannot exceed the model&apos;s %Ln layers.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The plan has %Ln open error(s). Do not order or install from it.</source>
        <translation><numerusform>The plan has %Ln open error. Do not order or install from it.</numerusform><numerusform>The plan has %Ln open errors. Do not order or install from it.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) of %1</source>
        <translation><numerusform>%Ln link of %1</numerusform><numerusform>%Ln links of %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) of %1, DOWN</source>
        <translation><numerusform>%Ln link of %1, DOWN</numerusform><numerusform>%Ln links of %1, DOWN</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln panel(s)</source>
        <translation><numerusform>%Ln panel</numerusform><numerusform>%Ln panels</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s)</source>
        <translation><numerusform>%Ln server</numerusform><numerusform>%Ln servers</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln spine(s)</source>
        <translation><numerusform>%Ln spine</numerusform><numerusform>%Ln spines</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation><numerusform>%Ln core</numerusform><numerusform>%Ln cores</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Also remove the %Ln cable(s) that the file does not list</source>
        <translation><numerusform>Also remove the %Ln cable that the file does not list</numerusform><numerusform>Also remove the %Ln cables that the file does not list</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation><numerusform>%Ln change</numerusform><numerusform>%Ln changes</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln price(s)</source>
        <translation><numerusform>%Ln price</numerusform><numerusform>%Ln prices</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>This plan has %n open error(s).</source>
        <translation><numerusform>This plan has %n open error.</numerusform><numerusform>This plan has %n open errors.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The first %1 of %Ln row(s).</source>
        <translation><numerusform>The first %1 of %Ln row.</numerusform><numerusform>The first %1 of %Ln rows.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation><numerusform>%Ln row.</numerusform><numerusform>%Ln rows.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln server(s) as a new phase</source>
        <translation><numerusform>Added %Ln server as a new phase</numerusform><numerusform>Added %Ln servers as a new phase</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation><numerusform>%Ln switch</numerusform><numerusform>%Ln switches</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>DRAFT: %n open error(s)</source>
        <translation><numerusform>DRAFT: %n open error</numerusform><numerusform>DRAFT: %n open errors</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) are not racked, so the lengths of the attached cables are not checked against a route.</source>
        <translation><numerusform>%n device is not racked, so the lengths of the attached cables are not checked against a route.</numerusform><numerusform>%n devices are not racked, so the lengths of the attached cables are not checked against a route.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The part is unknown for %n item(s). The affected links are assumed to be up and are not checked.</source>
        <translation><numerusform>The part is unknown for %n item. The affected links are assumed to be up and are not checked.</numerusform><numerusform>The part is unknown for %n items. The affected links are assumed to be up and are not checked.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation><numerusform>%Ln rack</numerusform><numerusform>%Ln racks</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Select %Ln device(s) with overrides</source>
        <translation><numerusform>Select %Ln device with overrides</numerusform><numerusform>Select %Ln devices with overrides</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The plan has %Ln server(s). Expand to:</source>
        <translation><numerusform>The plan has %Ln server. Expand to:</numerusform><numerusform>The plan has %Ln servers. Expand to:</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s) must be moved. See the details.</source>
        <translation><numerusform>%Ln cable must be moved. See the details.</numerusform><numerusform>%Ln cables must be moved. See the details.</numerusform></translation>
    </message>
</context>
<context>
    <name>UserMessage</name>
    <message numerus="yes">
        <source>Skipped %Ln port name(s) that the spreadsheet converted to dates. Edit the faceplate column, or use XLSX.</source>
        <translation><numerusform>Skipped %Ln port name that the spreadsheet converted to dates. Edit the faceplate column, or use XLSX.</numerusform><numerusform>Skipped %Ln port names that the spreadsheet converted to dates. Edit the faceplate column, or use XLSX.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Omitted %Ln Ethernet link(s).</source>
        <translation><numerusform>Omitted %Ln Ethernet link.</numerusform><numerusform>Omitted %Ln Ethernet links.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) are InfiniBand, which PTM and Air do not support.</source>
        <translation><numerusform>%Ln link is InfiniBand, which PTM and Air do not support.</numerusform><numerusform>%Ln links are InfiniBand, which PTM and Air do not support.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Omitted %Ln cable(s) or leg(s) with no link or with a shared port.</source>
        <translation><numerusform>Omitted %Ln cable or leg with no link or with a shared port.</numerusform><numerusform>Omitted %Ln cables or legs with no link or with a shared port.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The tool has no name for the second port of an HCA. %Ln such port(s) are listed under the HCA&apos;s number.</source>
        <translation><numerusform>The tool has no name for the second port of an HCA. %Ln such port is listed under the HCA&apos;s number.</numerusform><numerusform>The tool has no name for the second port of an HCA. %Ln such ports are listed under the HCA&apos;s number.</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::DevicesTable</name>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation><numerusform>%Ln device</numerusform><numerusform>%Ln devices</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::ElevationView</name>
    <message numerus="yes">
        <source>Move %Ln device(s)</source>
        <translation><numerusform>Move %Ln device</numerusform><numerusform>Move %Ln devices</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::FileActions</name>
    <message numerus="yes">
        <source>What should be done with %Ln file(s)?</source>
        <translation><numerusform>What should be done with %Ln file?</numerusform><numerusform>What should be done with %Ln files?</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::FloorView</name>
    <message numerus="yes">
        <source>Move %Ln rack(s)</source>
        <translation><numerusform>Move %Ln rack</numerusform><numerusform>Move %Ln racks</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::LinkPanel</name>
    <message numerus="yes">
        <source>%Ln flow(s)</source>
        <translation><numerusform>%Ln flow</numerusform><numerusform>%Ln flows</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::PartEditor</name>
    <message numerus="yes">
        <source>The library does not have %n of the qualified part(s), such as: %1</source>
        <translation><numerusform>The library does not have %n of the qualified part, such as: %1</numerusform><numerusform>The library does not have %n of the qualified parts, such as: %1</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::PartUpdateBar</name>
    <message numerus="yes">
        <source>In this plan, %n part(s) are different from the library.</source>
        <translation><numerusform>In this plan, %n part is different from the library.</numerusform><numerusform>In this plan, %n parts are different from the library.</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::PartsDialog</name>
    <message numerus="yes">
        <source>%n more file(s) could not be read.</source>
        <translation><numerusform>%n more file could not be read.</numerusform><numerusform>%n more files could not be read.</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::ProblemsModel</name>
    <message numerus="yes">
        <source>%Ln occurrence(s)</source>
        <translation><numerusform>%Ln occurrence</numerusform><numerusform>%Ln occurrences</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::ProblemsPanel</name>
    <message numerus="yes">
        <source>No problems. %Ln link(s) traced end to end.</source>
        <translation><numerusform>No problems. %Ln link traced end to end.</numerusform><numerusform>No problems. %Ln links traced end to end.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln problem(s)</source>
        <translation><numerusform>Fix %Ln problem</numerusform><numerusform>Fix %Ln problems</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>No fix was found for %Ln of them.</source>
        <translation><numerusform>No fix was found for %Ln of them.</numerusform><numerusform>No fix was found for %Ln of them.</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::RacksView</name>
    <message numerus="yes">
        <source>Delete %Ln rack(s)</source>
        <translation><numerusform>Delete %Ln rack</numerusform><numerusform>Delete %Ln racks</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::ScenarioBanner</name>
    <message numerus="yes">
        <source>%Ln conflict(s) with the baseline.</source>
        <translation><numerusform>%Ln conflict with the baseline.</numerusform><numerusform>%Ln conflicts with the baseline.</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::ShortCablesBar</name>
    <message numerus="yes">
        <source>Too short for the route: %Ln cable(s).</source>
        <translation><numerusform>Too short for the route: %Ln cable.</numerusform><numerusform>Too short for the route: %Ln cables.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>No part in the library has enough reach for %Ln cable(s).</source>
        <translation><numerusform>No part in the library has enough reach for %Ln cable.</numerusform><numerusform>No part in the library has enough reach for %Ln cables.</numerusform></translation>
    </message>
</context>
<context>
    <name>railyard::StatusLine</name>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation><numerusform>%Ln GPU</numerusform><numerusform>%Ln GPUs</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln NIC(s)</source>
        <translation><numerusform>%Ln NIC</numerusform><numerusform>%Ln NICs</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation><numerusform>%Ln switch</numerusform><numerusform>%Ln switches</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation><numerusform>%Ln link</numerusform><numerusform>%Ln links</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation><numerusform>%Ln error</numerusform><numerusform>%Ln errors</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation><numerusform>%Ln warning</numerusform><numerusform>%Ln warnings</numerusform></translation>
    </message>
</context>
</TS>
