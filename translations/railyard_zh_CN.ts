<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ProblemText</name>
    <message>
        <source>Transceivers, fibre and lengths are unknown, so these links are assumed to be up and are not checked.</source>
        <translation>光模块、光纤和长度未知，因此假定这些链路为 Up，不作检查。</translation>
    </message>
    <message>
        <source>The cage is set to %1, which %2 does not support. Clear the setting.</source>
        <translation>笼位设为 %1，而 %2 不支持。请清除该设置。</translation>
    </message>
    <message>
        <source>%1 does not support mode %2. Select a supported mode.</source>
        <translation>%1 没有模式 %2。请选择其支持的模式。</translation>
    </message>
    <message>
        <source>%1 is %2 and does not fit this cage. Use a %3 part.</source>
        <translation>%1 为 %2，插不进此笼位。请使用 %3 部件。</translation>
    </message>
    <message>
        <source>%1 is finned, but this cage has its own heat sink. Use a flat-top part.</source>
        <translation>%1 带鳍片，但此笼位自带散热器。请使用平顶部件。</translation>
    </message>
    <message>
        <source>%1 is flat-top, but this cage has no heat sink for it. Use a finned part.</source>
        <translation>%1 为平顶，但此笼位没有散热器。请使用带鳍片的部件。</translation>
    </message>
    <message>
        <source>%1 draws %2, but this cage supplies only %3. Use a higher-power cage or a lower-power part.</source>
        <translation>%1 功耗为 %2，但此笼位仅供 %3。请换用供电更高的笼位或功耗更低的部件。</translation>
    </message>
    <message>
        <source>The port uses %1 lanes, but %2 has %3 at this end. Select a cage mode with fewer lanes per port.</source>
        <translation>端口使用 %1 个通道，但 %2 在此端只有 %3 个。请选择每端口通道数更少的笼位模式。</translation>
    </message>
    <message>
        <source>%1 does not support a %2 port. Change the cage mode.</source>
        <translation>%1 没有支持 %2 端口的模式。请更改笼位模式。</translation>
    </message>
    <message>
        <source>Both halves of %1 must be split, or neither. Use a symmetric breakout mode.</source>
        <translation>%1 的两半必须同时拆分或都不拆分。请使用对称的拆分模式。</translation>
    </message>
    <message>
        <source>Lane rate mismatch: %1 uses %2 lanes, but the cage is set to %3 lanes. Change the cage mode.</source>
        <translation>%1 的通道速率为 %2，但笼位设为 %3。请更改笼位模式。</translation>
    </message>
    <message>
        <source>%1 uses %2 lanes, which this cage does not support. Use a part with %3 lanes.</source>
        <translation>%1 的通道速率为 %2，此笼位无法提供。请使用通道速率为 %3 的部件。</translation>
    </message>
    <message>
        <source>%1 is a linear (LPO) transceiver, and %2 is not qualified for LPO. Use a DSP-based transceiver.</source>
        <translation>%1 是线性（LPO）光模块，%2 未对此认证。请使用带 DSP 的光模块。</translation>
    </message>
    <message>
        <source>%1 is qualified only for %2. Use another cable.</source>
        <translation>%1 仅对 %2 认证。请换用其他线缆。</translation>
    </message>
    <message>
        <source>%1 is not on the qualified list of %2. Use a listed part.</source>
        <translation>%1 不在 %2 的认证列表中。请使用列表内的部件。</translation>
    </message>
    <message>
        <source>Firmware %1 of %2 is not on the qualified list of %3. Install %4.</source>
        <translation>%2 的固件 %1 不在 %3 的认证列表中。请加载 %4。</translation>
    </message>
    <message>
        <source>The cage is disabled because the preceding cage is split as %1. Use another cage.</source>
        <translation>前一个笼位拆分为 %1，此笼位已被禁用。请换用其他笼位。</translation>
    </message>
    <message>
        <source>%1 supports %2 only on odd-numbered cages. Use an odd-numbered cage.</source>
        <translation>%1 仅在奇数笼位支持 %2。请使用奇数笼位。</translation>
    </message>
    <message>
        <source>Splitting this cage makes %1 exceed its limit of %2 ports. Split fewer cages.</source>
        <translation>拆分此笼位会使 %1 超过 %2 个端口的上限。请少拆分一些笼位。</translation>
    </message>
    <message>
        <source>Shortest-path routing would create a cyclic buffer dependency among these buffers. The import does not include the routes in use.</source>
        <translation>最短路径路由会在这些缓冲区之间形成循环缓冲区依赖。导入数据不含实际使用的路由。</translation>
    </message>
    <message>
        <source>Shortest-path routing creates a cyclic buffer dependency (credit loop), which can deadlock. Use a tree topology or up/down routing.</source>
        <translation>最短路径路由形成循环缓冲区依赖（信用环路），可能死锁。请使用树形拓扑或 up/down 路由。</translation>
    </message>
    <message>
        <source>Shortest-path routing creates a cyclic buffer dependency, which can cause a PFC deadlock. Use a tree topology, or disable PFC on one hop.</source>
        <translation>最短路径路由形成循环缓冲区依赖，可能造成 PFC 死锁。请使用树形拓扑，或在某一跳关闭 PFC。</translation>
    </message>
    <message>
        <source>This model has no embedded subnet manager. Run it on a host or a managed switch.</source>
        <translation>此型号没有内置子网管理器。请在主机或可管理交换机上运行。</translation>
    </message>
    <message>
        <source>This switch&apos;s embedded subnet manager supports about %1 nodes, but the subnet has more. Run it on a host.</source>
        <translation>此交换机的子网管理器约可管理 %1 个节点，而子网节点更多。请在主机上运行。</translation>
    </message>
    <message numerus="yes">
        <source>With the port buffer shared by %Ln virtual lane(s), credits limit throughput to %1% of line rate over %2. Use fewer virtual lanes or a shorter link.</source>
        <translation>
            <numerusform>端口缓冲区分给 %Ln 条虚通道后，在 %2 的距离上信用最多支持线速的 %1%。请减少虚通道或缩短链路。</numerusform>
        </translation>
    </message>
    <message>
        <source>The subnet manager has no standby, so no rerouting is possible if it fails. Configure a standby.</source>
        <translation>子网管理器没有备用，一旦故障便无法重新路由。请再指定一个。</translation>
    </message>
    <message>
        <source>The subnet needs %1 LIDs, but InfiniBand allows %2. Lower the LMC, or split the subnet.</source>
        <translation>子网需要 %1 个 LID，而 InfiniBand 只有 %2 个。请降低 LMC 或拆分子网。</translation>
    </message>
    <message>
        <source>Traffic uses %1 virtual lanes but the port has %2, so classes share a lane, which causes head-of-line blocking. Configure more virtual lanes.</source>
        <translation>流量使用 %1 条虚通道，而端口只有 %2 条，不同类别共用通道会造成队头阻塞。请增加虚通道。</translation>
    </message>
    <message>
        <source>RDMA uses priority %1 here and %2 elsewhere, so PFC pauses the wrong traffic. Use the same priority throughout.</source>
        <translation>RDMA 在此处的优先级为 %1，别处为 %2，暂停会作用于错误的流量。请保持一致。</translation>
    </message>
    <message>
        <source>RDMA uses DSCP %1 here and %2 elsewhere, so its packets are mapped to a queue without PFC or ECN. Use the same DSCP throughout.</source>
        <translation>RDMA 在此处的 DSCP 为 %1，别处为 %2，报文会落入没有 PFC 或 ECN 的队列。请保持一致。</translation>
    </message>
    <message>
        <source>RDMA uses queue %1 here and %2 elsewhere, so the intended ECN and scheduling settings may not apply. Use the same queue throughout.</source>
        <translation>RDMA 在此处使用队列 %1，别处为 %2，可能得不到该队列的 ECN 和调度。请保持一致。</translation>
    </message>
    <message>
        <source>PFC is enabled at only one end of the link, so pause frames are ignored and packets are dropped. Configure both ends the same.</source>
        <translation>PFC 只在链路一端开启，暂停会被忽略并导致丢包。请使两端一致。</translation>
    </message>
    <message>
        <source>PFC is disabled at both ends of the link, which can cause drops in an otherwise lossless fabric.</source>
        <translation>链路两端都关闭了 PFC，在原本无损的网络中可能丢包。</translation>
    </message>
    <message>
        <source>PFC is enabled at both ends of the link, but disabled in the rest of the fabric.</source>
        <translation>链路两端开启了 PFC，而网络其余部分未使用。</translation>
    </message>
    <message>
        <source>The ECN minimum threshold (Kmin) exceeds the maximum (Kmax). Lower Kmin or raise Kmax.</source>
        <translation>ECN 下门限（Kmin）高于上门限（Kmax）。请降低 Kmin 或提高 Kmax。</translation>
    </message>
    <message>
        <source>ECN marking starts at %1, but PFC pauses at %2, so congestion spreads before senders slow down. Lower the ECN threshold.</source>
        <translation>ECN 从 %1 开始标记，但 PFC 在 %2 即暂停，拥塞会在发送方降速前扩散。请降低 ECN 门限。</translation>
    </message>
    <message>
        <source>ECN marking starts at %1, but PFC pauses at an estimated %2, so congestion spreads before senders slow down. Lower the ECN threshold.</source>
        <translation>ECN 从 %1 开始标记，但 PFC 估计在 %2 即暂停，拥塞会在发送方降速前扩散。请降低 ECN 门限。</translation>
    </message>
    <message>
        <source>The PFC headroom is %1, but %2 can still arrive over %3 of cable after a pause, so packets are dropped. Increase the headroom.</source>
        <translation>PFC Headroom 为 %1，但暂停后经 %3 线缆仍可能到达 %2，会造成丢包。请调高 Headroom。</translation>
    </message>
    <message>
        <source>The total headroom of the lossless ports exceeds the switch buffer. Spread the long links over more switches, or run them without PFC.</source>
        <translation>无损端口的 Headroom 之和超过交换机缓冲区。请将长链路分散到更多交换机，或不用 PFC。</translation>
    </message>
    <message>
        <source>With an MTU of %1, the host&apos;s connections carry %2 bytes per packet instead of %3, and are %4% slower. Increase its MTU.</source>
        <translation>MTU 为 %1 时，该主机的连接每包承载 %2 字节，而其他为 %3。可以工作，但慢 %4%。请调高其 MTU。</translation>
    </message>
    <message>
        <source>An MTU of %1 drops the %2-byte RDMA packets (including VXLAN) that hosts send through this port. Pings succeed but transfers stall. Increase the MTU.</source>
        <translation>MTU 为 %1 会丢弃主机经此发送的 %2 字节（含 VXLAN）RDMA 报文。Ping 正常但传输停滞。请调高。</translation>
    </message>
    <message>
        <source>An MTU of %1 drops the %2-byte RDMA packets that hosts send through this port. Pings succeed but transfers stall. Increase the MTU.</source>
        <translation>MTU 为 %1 会丢弃主机经此发送的 %2 字节 RDMA 报文。Ping 正常但传输停滞。请调高。</translation>
    </message>
    <message>
        <source>Two ports of one NIC are on the same plane, so both go down if that plane fails, and the NIC is missing from the other plane. Cable it like its peers.</source>
        <translation>同一网卡的两个端口接在同一平面，该平面故障时两者皆失，且未接入另一平面。请按同类设备布线。</translation>
    </message>
    <message>
        <source>The link connects otherwise separate planes, so a fault in one can spread to the other. Remove it.</source>
        <translation>此链路连通了本应隔离的平面，故障可能相互蔓延。请移除。</translation>
    </message>
    <message>
        <source>The host has no compute or storage link, so it is unreachable.</source>
        <translation>该主机没有计算或存储链路，其他主机无法访问。</translation>
    </message>
    <message>
        <source>%1 network: there is no path from these hosts to the others. Interconnect their switches.</source>
        <translation>%1网络：这些主机没有通往其他主机的路径。请连通它们的交换机。</translation>
    </message>
    <message>
        <source>There is no path from this port to the same port on the other servers. Connect its leaf to theirs, or move the cable.</source>
        <translation>此端口没有通往其他服务器同一端口的路径。请连通相应的 Leaf，或移动线缆。</translation>
    </message>
    <message>
        <source>Failure of this switch partitions the network between hosts on other switches.</source>
        <translation>此交换机故障会造成网络分区，使其他交换机上的主机彼此不可达。</translation>
    </message>
    <message>
        <source>This switch has a single uplink, whose failure partitions the network.</source>
        <translation>此交换机只有一条上行链路，其故障会造成网络分区。</translation>
    </message>
    <message>
        <source>%1 network: these hosts are single-homed, so one switch failure disconnects them.</source>
        <translation>%1网络：只要一台交换机故障，这些主机就会断开。</translation>
    </message>
    <message>
        <source>The tenant uses the default partition, which includes every port, so it is not isolated. Assign a unique partition key (PKey).</source>
        <translation>该租户使用所有端口都在其中的默认分区，因此未被隔离。请为其分配独立的分区键。</translation>
    </message>
    <message>
        <source>Two tenants have the same partition key, so they are not isolated. Assign unique keys.</source>
        <translation>两个租户的分区键相同，其主机可互访。请分别分配。</translation>
    </message>
    <message>
        <source>Two tenants have the same VNI, so they are not isolated. Assign unique VNIs.</source>
        <translation>两个租户的 VNI 相同，其主机可互访。请分别分配。</translation>
    </message>
    <message>
        <source>The server belongs to several tenants and can forward traffic between them. Assign it to one tenant.</source>
        <translation>该服务器属于多个租户，可在其间转发流量。请只保留一个。</translation>
    </message>
    <message>
        <source>These servers are not assigned to a tenant.</source>
        <translation>这些服务器不属于任何租户。</translation>
    </message>
    <message>
        <source>The uplinks do not divide evenly: each upstream switch gets %1 or %2.</source>
        <translation>上行链路分配不均：每台上层交换机得到 %1 或 %2 条。</translation>
    </message>
    <message>
        <source>The switch has less uplink bandwidth than its peers, and a collective is limited by its slowest path. Restore the uplinks.</source>
        <translation>该交换机的上行带宽低于同类，而集合通信的速度取决于最慢的部分。请恢复上行链路。</translation>
    </message>
    <message>
        <source>The switch has fewer links than usual to some upstream switches, so its paths are asymmetric.</source>
        <translation>该交换机到部分上层交换机的链路少于常规，路径不均衡。</translation>
    </message>
    <message>
        <source>%1 is a fibre cable, but the cage has no transceiver. Insert a transceiver.</source>
        <translation>%1 是光缆，但笼位中没有光模块。请插入光模块。</translation>
    </message>
    <message>
        <source>%1 is a direct-attach cable, which plugs into an empty cage, not into %2. Use a fibre cable.</source>
        <translation>%1 是直连线缆，应插入空笼位而非 %2。请使用光缆。</translation>
    </message>
    <message>
        <source>%1 has no connector %2 for %3. Use a part with more connectors, or move the cable.</source>
        <translation>%1 没有供 %3 使用的接口 %2。请换用接口更多的部件，或移动线缆。</translation>
    </message>
    <message>
        <source>The %2 connector of %1 does not mate with the %3 connector of %4. Use a cable with %3 connectors.</source>
        <translation>%1 的 %2 连接器与 %4 的 %3 连接器不匹配。请使用带 %3 连接器的线缆。</translation>
    </message>
    <message>
        <source>Gender mismatch: %1 and %2 are both male (pinned). Use a cable that is female (unpinned) at this end.</source>
        <translation>公母不匹配：%1 和 %2 都是公头（有针）。请使用此端为母头（无针）的线缆。</translation>
    </message>
    <message>
        <source>Gender mismatch: %1 and %2 are both female (unpinned), so the fibres are not aligned. Use a cable that is male (pinned) at this end.</source>
        <translation>公母不匹配：%1 和 %2 都是母头（无针），光纤无法对准。请使用此端为公头（有针）的线缆。</translation>
    </message>
    <message>
        <source>Polish mismatch: %1 is %2 and %3 is %4, so the end faces do not mate. Use a cable with %4 connectors.</source>
        <translation>端面类型不匹配：%1 为 %2，%3 为 %4，端面无法贴合。请使用带 %4 连接器的线缆。</translation>
    </message>
    <message>
        <source>The APC end faces of %1 and %2 do not mate in a key-up to key-up adapter. Use a key-up to key-down adapter.</source>
        <translation>%1 和 %2 的 APC 端面在 Key-up/Key-up 适配器中无法贴合。请使用 Key-up/Key-down 适配器。</translation>
    </message>
    <message>
        <source>%1 has an unconnected end. Connect it, or delete the cable.</source>
        <translation>%1 有一端未连接。请连接或删除该线缆。</translation>
    </message>
    <message>
        <source>%1 is %2 long, but its route needs %3. Use a longer cable.</source>
        <translation>%1 长 %2，但走线需要 %3。请使用更长的线缆。</translation>
    </message>
    <message>
        <source>Polarity error (Tx to Tx): %1 is an A-to-A patch cord. Use an A-to-B patch cord.</source>
        <translation>极性错误（Tx 对 Tx）：%1 是 A-A 跳线。请使用 A-B 跳线。</translation>
    </message>
    <message>
        <source>Polarity error (Tx to Tx): %1 is a Type %2 patch cord. Use a Type B patch cord.</source>
        <translation>极性错误（Tx 对 Tx）：%1 是 %2 型跳线。请使用 B 型跳线。</translation>
    </message>
    <message>
        <source>Polarity error (Tx to Tx): %1 reverse the fibre order an even number of times. Change one patch cord from Type A (straight) to Type B (crossover), or vice versa.</source>
        <translation>极性错误（Tx 对 Tx）：%1 使纤序反转了偶数次。请将其中一根跳线在 A 型（直通）与 B 型（交叉）之间互换。</translation>
    </message>
    <message>
        <source>Both cages have the same number of ports but use different lanes: %1 and %2. Configure the same lanes at both ends.</source>
        <translation>两个笼位拆分份数相同，但通道不同：%1 对 %2。请使两端通道一致。</translation>
    </message>
    <message>
        <source>Port width mismatch: one cage is set to %1 and the other to %2. Set both to the same mode.</source>
        <translation>一个笼位设为 %1，另一个为 %2，端口宽度不同。请设为一致。</translation>
    </message>
    <message>
        <source>The cabling swaps lanes, so each port connects to the peer of the adjacent port. Use Type C parts in pairs, or not at all.</source>
        <translation>布线交换了通道，各端口连到了相邻端口的对端。C 型部件应成对使用或不用。</translation>
    </message>
    <message>
        <source>The lanes arrive out of order. A single port normally reorders them, but a future breakout will not. Use Type C parts in pairs, or not at all.</source>
        <translation>通道顺序错乱。单个端口通常能纠正，但以后拆分时不能。C 型部件应成对使用或不用。</translation>
    </message>
    <message>
        <source>The lanes arrive out of order, and InfiniBand does not reorder them. Use Type C parts in pairs, or not at all.</source>
        <translation>通道顺序错乱，InfiniBand 不会纠正。C 型部件应成对使用或不用。</translation>
    </message>
    <message>
        <source>Lane rate mismatch: one end transmits %1 and the other %2. Use parts and modes with the same lane rate at both ends.</source>
        <translation>通道速率不匹配：一端发送 %1，另一端发送 %2。请在两端使用通道速率相同的部件和模式。</translation>
    </message>
    <message>
        <source>The %1 port spans several connectors of %2, and not all are cabled. Split the cage, or cable the remaining connectors.</source>
        <translation>%1 端口跨越 %2 的多个接口，但并非都接了线缆。请拆分笼位或接好其余接口。</translation>
    </message>
    <message>
        <source>Only some lanes of the port reach its peer. Use cabling that carries all lanes, in both directions, to a single port.</source>
        <translation>该端口只有部分通道到达对端。请使用能将每条通道双向送到同一端口的布线。</translation>
    </message>
    <message>
        <source>%1 spreads the lanes of one port over several legs, because the cage is set to %2. Select a breakout mode with one port per leg.</source>
        <translation>笼位设为 %2，因此 %1 把一个端口的通道分到了多个分支。请拆分笼位，使每个分支各有一个端口。</translation>
    </message>
    <message>
        <source>The channel ends at an unpatched panel position. Patch it through.</source>
        <translation>信道止于配线架上未跳接的位置。请完成跳接。</translation>
    </message>
    <message>
        <source>The lanes arrive on unused lanes of the far cage. Use cabling that maps them to its first lanes.</source>
        <translation>通道接到了对端笼位未使用的通道上。请使用能将其映射到起始通道的布线。</translation>
    </message>
    <message>
        <source>The channel ends at a different port than planned. Move the patch cord to the planned panel position.</source>
        <translation>信道到达的端口与规划不符。请把跳线移到规划的配线架位置。</translation>
    </message>
    <message>
        <source>Split cages need the switch-wide split-ready profile, which requires a reboot.</source>
        <translation>拆分笼位需要整机启用 split-ready 配置，且须重启。</translation>
    </message>
    <message>
        <source>Optical mismatch: %1 transmits %2 and %3 transmits %4. Use the same transceiver type at both ends.</source>
        <translation>光口类型不匹配：%1 发送 %2，而 %3 发送 %4。请在两端使用同类光模块。</translation>
    </message>
    <message>
        <source>%1 does not support %2 fibre. Use %3 throughout.</source>
        <translation>%1 不支持 %2 光纤。请全程使用 %3。</translation>
    </message>
    <message>
        <source>The channel is %1 long, but the reach of %2 is %3 on %4. Shorten it, or use longer-reach optics and fibre.</source>
        <translation>信道长 %1，但 %2 在 %4 上的传输距离为 %3。请缩短信道，或使用距离更远的光模块和光纤。</translation>
    </message>
    <message>
        <source>The channel is %1 long, but one of its cables is rated for channels of %2. Shorten it.</source>
        <translation>信道长 %1，但其中一根线缆的额定信道长度为 %2。请缩短信道。</translation>
    </message>
    <message>
        <source>The channel&apos;s insertion loss is %1, but the transceivers&apos; loss budget is %2. Use fewer panels, less fibre, or optics with a larger budget. Amplifiers are not modelled.</source>
        <translation>信道插入损耗为 %1，但光模块的损耗预算为 %2。请减少配线架或光纤，或使用预算更大的光模块。放大器未建模。</translation>
    </message>
    <message>
        <source>%1 supports only %2, but the link is %3. Use a part that supports %3.</source>
        <translation>%1 仅支持 %2，但链路为 %3。请使用支持 %3 的部件。</translation>
    </message>
    <message>
        <source>The vendor&apos;s documentation is inconsistent on whether %1 supports %2. Confirm before ordering.</source>
        <translation>厂商文档对 %1 是否支持 %2 说法不一。请在订购前确认。</translation>
    </message>
    <message>
        <source>Protocol mismatch: one end runs %1 and the other %2. Set the NIC to its peer&apos;s protocol.</source>
        <translation>一端运行 %1，另一端运行 %2。请将网卡设为对端的协议。</translation>
    </message>
    <message>
        <source>One end supports only %1 and the other only %2. They cannot be cabled directly: use a gateway.</source>
        <translation>一端仅支持 %1，另一端仅支持 %2。没有线缆能连接二者：请使用网关。</translation>
    </message>
    <message>
        <source>%1 does not support mode %2 on %3. Change the cage mode.</source>
        <translation>%1 在 %3 上没有 %2 模式。请更改笼位模式。</translation>
    </message>
    <message>
        <source>Lanes of 50G and above require Reed-Solomon FEC. Set both ends to RS.</source>
        <translation>50G 及以上的通道只有使用 Reed-Solomon FEC 才能连通。请将两端设为 RS。</translation>
    </message>
    <message>
        <source>FEC mismatch: one end is set to &quot;%1&quot; and the other to &quot;%2&quot;. Set both to the same FEC.</source>
        <translation>一端的 FEC 为“%1”，另一端为“%2”。请将两端设为一致。</translation>
    </message>
    <message>
        <source>Two devices occupy the same rack space. Move one of them.</source>
        <translation>两台设备占用了同一机柜位置。请移动其中一台。</translation>
    </message>
    <message>
        <source>The device occupies blocked rack space. Move it.</source>
        <translation>设备位于被禁用的机柜位置。请移动。</translation>
    </message>
    <message>
        <source>The device extends above the top of its rack. Move it down, or use a taller rack.</source>
        <translation>设备超出了机柜顶部。请下移，或使用更高的机柜。</translation>
    </message>
    <message>
        <source>The rack exceeds its power limit, including optics. Move a device to another rack, or raise the limit.</source>
        <translation>连同光模块，机柜功耗超过上限。请移出设备或提高上限。</translation>
    </message>
    <message>
        <source>The port is connected to another rail&apos;s leaf, so its traffic crosses the spines. Cable it like the other servers.</source>
        <translation>该端口接在另一轨道的 Leaf 上，流量因此要经过 Spine。请按其他服务器的方式布线。</translation>
    </message>
    <message>
        <source>The legs of one trunk differ: %1 and %2. The BOM includes both. Select the legs and assign one part and one length.</source>
        <translation>同一主干光缆的子缆不一致：%1 和 %2。物料清单会两者都采购。请选中这些子缆，并选择同一部件和同一长度。</translation>
    </message>
    <message>
        <source>The legs of one trunk are in different phases. Select them and assign one phase.</source>
        <translation>同一主干光缆的子缆处于不同阶段。请选中它们，并选择同一阶段。</translation>
    </message>
    <message>
        <source>The trunk has %1 legs, but %2 has only %3. Reselect its part.</source>
        <translation>该主干光缆有 %1 条子缆，但 %2 只容纳 %3 条。请重新为其选择部件。</translation>
    </message>
</context>
<context>
    <name>Topic</name>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>Rail alignment</source>
        <translation>轨道对齐</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>上行链路</translation>
    </message>
    <message>
        <source>Single points of failure</source>
        <translation>单点故障</translation>
    </message>
    <message>
        <source>Reachability</source>
        <translation>可达性</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>PFC, DSCP and queue</source>
        <translation>PFC、DSCP 和队列</translation>
    </message>
    <message>
        <source>ECN before PFC</source>
        <translation>ECN 先于 PFC</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Headroom</translation>
    </message>
    <message>
        <source>Subnet manager</source>
        <translation>子网管理器</translation>
    </message>
    <message>
        <source>LIDs</source>
        <translation>LID</translation>
    </message>
    <message>
        <source>Virtual lanes</source>
        <translation>虚通道</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Bisection bandwidth</source>
        <translation>对分带宽</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>理由：%1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Reduce-scatter</source>
        <translation>Reduce-Scatter</translation>
    </message>
    <message>
        <source>All-gather</source>
        <translation>All-Gather</translation>
    </message>
    <message>
        <source>Other traffic</source>
        <translation>其他流量</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>No part matches &quot;%1&quot;.
</source>
        <translation>没有与“%1”匹配的部件。
</translation>
    </message>
    <message>
        <source>%1, %2.
</source>
        <translation>%1, %2.
</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>Generate a racked and cabled cluster.</source>
        <translation>生成已上架、已布线的集群。</translation>
    </message>
    <message>
        <source>Fill the racks of this plan.</source>
        <translation>填入此方案的机柜。</translation>
    </message>
    <message>
        <source>The new phase&apos;s name.</source>
        <translation>新阶段的名称。</translation>
    </message>
    <message>
        <source>Simulated %1</source>
        <translation>已仿真 %1</translation>
    </message>
    <message>
        <source>Write the punch list: a .pdf, .csv or .xlsx file.</source>
        <translation>写出整改清单：.pdf、.csv 或 .xlsx 文件。</translation>
    </message>
    <message>
        <source>--%1 does not apply to this export.</source>
        <translation>--%1 不适用于此导出。</translation>
    </message>
    <message numerus="yes">
        <source>This is a draft: the plan has %n open error(s).</source>
        <translation>
            <numerusform>这是草稿：方案还有 %n 个未解决的错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote %1
</source>
        <translation>已写入 %1
</translation>
    </message>
    <message>
        <source>Write the cabling plan, lists, labels, the bill of materials, or files for other tools.</source>
        <translation>输出布线方案、清单、标签、物料清单或供其他工具使用的文件。</translation>
    </message>
    <message>
        <source>Only these racks.</source>
        <translation>仅限这些机柜。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选：%1。</translation>
    </message>
    <message>
        <source>Labels: one of %1.</source>
        <translation>标签：%1 之一。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>已完成 %1%</translation>
    </message>
    <message numerus="yes">
        <source>Mapped %Ln device(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 台设备映射为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Verify that these ports are free:</source>
        <translation>请确认这些端口空闲：</translation>
    </message>
    <message>
        <source>No switch needs a reboot.</source>
        <translation>没有交换机需要重启。</translation>
    </message>
    <message>
        <source>Print the totals of a plan.</source>
        <translation>输出方案的汇总。</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: railyard-cli %1 %2 [OPTIONS]</source>
        <translation>用法：railyard-cli %1 %2 [选项]</translation>
    </message>
    <message>
        <source>The plan&apos;s quote is in %1. Add --clear-quote to change the currency.</source>
        <translation>方案的报价以 %1 计。要更改货币，请加上 --clear-quote。</translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln cable(s) that the file does not list; --remove-unlisted removes them.</source>
        <translation>
            <numerusform>已保留文件未列出的 %Ln 根线缆；--remove-unlisted 可将其删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a preview. Add -o to write the changed plan.</source>
        <translation>这是预览。加上 -o 以写入更改后的方案。</translation>
    </message>
    <message>
        <source>Set a plan&apos;s currency and spares, and import quotes.</source>
        <translation>设置方案的货币和备件，并导入报价。</translation>
    </message>
    <message>
        <source>A .png or .svg frame, or through ffmpeg an .mp4, .webm or .gif.</source>
        <translation>.png 或 .svg 单帧，或经 ffmpeg 生成 .mp4、.webm、.gif。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Write each flow&apos;s finish time as CSV.</source>
        <translation>以 CSV 写出每条流的完成时间。</translation>
    </message>
    <message>
        <source>Write a Chrome trace with a track for each rank.</source>
        <translation>写出 Chrome 跟踪文件，每个 rank 一条轨道。</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message numerus="yes">
        <source>--counters writes these and %Ln more port(s).</source>
        <translation>
            <numerusform>--counters 可写出这些及另外 %Ln 个端口。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has LID %2. %3</source>
        <translation>%1 的 LID 为 %2。%3</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Bus GB/s</source>
        <translation>总线 GB/s</translation>
    </message>
    <message>
        <source>A plan to open, or a capture to import.</source>
        <translation>要打开的方案或要导入的采集文件。</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>第 %1 项：%2</translation>
    </message>
    <message>
        <source>The cable from %1 carries other links too.</source>
        <translation>来自 %1 的线缆还承载其他链路。</translation>
    </message>
    <message>
        <source>Nothing was adopted</source>
        <translation>未采纳任何内容</translation>
    </message>
    <message>
        <source>Miswired</source>
        <translation>接错</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>多余</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>降速</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未核实</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 not checked</source>
        <translation>%1 条未检查</translation>
    </message>
    <message>
        <source>Matching links: %1.</source>
        <translation>一致的链路：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2</source>
        <translation>“%1”即 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s) are not in the plan: %1.</source>
        <translation>
            <numerusform>有 %Ln 台设备不在方案中：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in rack %2</source>
        <translation>机柜 %2 中的 %1</translation>
    </message>
    <message>
        <source>swap ports %1 and %2 of %3.</source>
        <translation>对调 %3 的端口 %1 和 %2。</translation>
    </message>
    <message>
        <source>swap the cables in %1 and %2.</source>
        <translation>对调 %1 和 %2 中的线缆。</translation>
    </message>
    <message>
        <source>move the cable from %1 to %2. It comes from %3.</source>
        <translation>把线缆从 %1 移到 %2。它来自 %3。</translation>
    </message>
    <message>
        <source>remove the link from %1 to %2, or add it to the plan.</source>
        <translation>拆除从 %1 到 %2 的链路，或将其加入方案。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>At rack %1, %2</source>
        <translation>在机柜 %1，%2</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>操作说明</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>%1: Cannot be opened: %2.</source>
        <translation>%1：无法打开：%2。</translation>
    </message>
    <message>
        <source>%1: The file is empty.</source>
        <translation>%1：文件为空。</translation>
    </message>
    <message>
        <source>%1: Cannot be written: %2.</source>
        <translation>%1：无法写入：%2。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 ft</source>
        <translation>%1 ft</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1G</source>
        <translation>%1G</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>%1 MW</source>
        <translation>%1 MW</translation>
    </message>
    <message>
        <source>%1 kW</source>
        <translation>%1 kW</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>$%1M</source>
        <translation>$%1M</translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>$%1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>“%1”不属于：%2。</translation>
    </message>
    <message>
        <source>Nested more than %1 levels deep.</source>
        <translation>嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice.</source>
        <translation>键“%1”出现了两次。</translation>
    </message>
    <message>
        <source>Not valid YAML (%1).</source>
        <translation>不是有效的 YAML（%1）。</translation>
    </message>
    <message>
        <source>%1 (A)</source>
        <translation>%1 (A)</translation>
    </message>
    <message>
        <source>%1 (B)</source>
        <translation>%1 (B)</translation>
    </message>
    <message>
        <source>%1 has no free port.</source>
        <translation>%1 没有空闲端口。</translation>
    </message>
    <message>
        <source>%1 is in use.</source>
        <translation>%1 已被占用。</translation>
    </message>
    <message>
        <source>%1 runs %2, and %3 runs %4.</source>
        <translation>%1 运行 %2，而 %3 运行 %4。</translation>
    </message>
    <message>
        <source>%1 and %2 have no port speed in common.</source>
        <translation>%1 和 %2 没有共同的端口速率。</translation>
    </message>
    <message>
        <source>A cable needs two different cages.</source>
        <translation>线缆需要两个不同的笼位。</translation>
    </message>
    <message>
        <source>No cable in the catalogue extends %1.</source>
        <translation>目录中没有可延长 %1 的线缆。</translation>
    </message>
    <message>
        <source>The catalogue has no patch panel for %1.</source>
        <translation>目录中没有适用于 %1 的配线架。</translation>
    </message>
    <message>
        <source>Rack %1 has no room for another patch panel.</source>
        <translation>机柜 %1 没有空间再放配线架。</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; appears twice.</source>
        <translation>ID“%1”出现了两次。</translation>
    </message>
    <message>
        <source>No part &quot;%1&quot; is defined before this point.</source>
        <translation>此前未定义部件“%1”。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>twin-port %1</source>
        <translation>双端口 %1</translation>
    </message>
    <message>
        <source>single-port %1</source>
        <translation>单端口 %1</translation>
    </message>
    <message>
        <source>finned %1</source>
        <translation>带鳍片 %1</translation>
    </message>
    <message>
        <source>flat-top %1</source>
        <translation>平顶 %1</translation>
    </message>
    <message>
        <source>duplex LC</source>
        <translation>双工 LC</translation>
    </message>
    <message>
        <source>MPO-%1</source>
        <translation>MPO-%1</translation>
    </message>
    <message>
        <source>APC</source>
        <translation>APC</translation>
    </message>
    <message>
        <source>UPC</source>
        <translation>UPC</translation>
    </message>
    <message>
        <source>The mode %1 needs more lanes than the cage has.</source>
        <translation>模式 %1 所需通道多于笼位的通道数。</translation>
    </message>
    <message>
        <source>A cage needs at least one mode.</source>
        <translation>笼位至少需要一种模式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a port count nor &quot;other&quot;.</source>
        <translation>“%1”既不是端口数，也不是“other”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs one entry for each cage.</source>
        <translation>“%1”需要为每个笼位各给一项。</translation>
    </message>
    <message>
        <source>%1 has no cages.</source>
        <translation>%1 没有笼位。</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Ethernet</source>
        <translation>以太网</translation>
    </message>
    <message>
        <source>%1x%2 (%3)</source>
        <translation>%1x%2 (%3)</translation>
    </message>
    <message>
        <source>The media lanes do not divide evenly over these connectors&apos; fibres.</source>
        <translation>介质通道无法平均分配到这些连接器的光纤上。</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Copied from %1: %2</source>
        <translation>复制自 %1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a connector such as &quot;mpo12 apc unpinned&quot; or &quot;lc upc&quot;.</source>
        <translation>“%1”不是“mpo12 apc unpinned”或“lc upc”之类的连接器。</translation>
    </message>
    <message>
        <source>%1-port switch</source>
        <translation>%1 端口交换机</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Also estimated: %1</source>
        <translation>其他估计值：%1</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>%1U</source>
        <translation>%1U</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s), %1</source>
        <translation>
            <numerusform>%n 个位置，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Cages: %1</source>
        <translation>笼位：%1</translation>
    </message>
    <message>
        <source>%1 without optics</source>
        <translation>%1（不含光模块）</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Reach: %1</source>
        <translation>传输距离：%1</translation>
    </message>
    <message>
        <source>Loss budget: %1</source>
        <translation>损耗预算：%1</translation>
    </message>
    <message>
        <source>Polarity: %1</source>
        <translation>极性：%1</translation>
    </message>
    <message>
        <source>Lengths: %1</source>
        <translation>长度：%1</translation>
    </message>
    <message>
        <source>made to order</source>
        <translation>定制</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1（估计）</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>%1 + $%2/m</source>
        <translation>%1 + $%2/m</translation>
    </message>
    <message>
        <source>%1 (placeholder)</source>
        <translation>%1（占位值）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation>
            <numerusform>%Ln 根线缆</numerusform>
        </translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>来自 %2 的 %1</translation>
    </message>
    <message>
        <source>%1 to %2, planned to %3</source>
        <translation>%1 至 %2，规划为 %3</translation>
    </message>
    <message>
        <source>an estimated %1</source>
        <translation>估计 %1</translation>
    </message>
    <message>
        <source>%1 on %2, where its peers use %3</source>
        <translation>%1 接在 %2，而同类端口使用 %3</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>配线架</translation>
    </message>
    <message>
        <source>Fabric managers</source>
        <translation>网络管理节点</translation>
    </message>
    <message>
        <source>Storage servers</source>
        <translation>存储服务器</translation>
    </message>
    <message>
        <source>Storage leaves</source>
        <translation>存储 Leaf</translation>
    </message>
    <message>
        <source>Storage spines</source>
        <translation>存储 Spine</translation>
    </message>
    <message>
        <source>Management leaves</source>
        <translation>管理 Leaf</translation>
    </message>
    <message>
        <source>Management spines</source>
        <translation>管理 Spine</translation>
    </message>
    <message>
        <source>Two halls need at least two servers.</source>
        <translation>两个机房至少需要两台服务器。</translation>
    </message>
    <message>
        <source>Select leaves and the spines to mesh them to.</source>
        <translation>请选择 Leaf 以及要全互联的 Spine。</translation>
    </message>
    <message>
        <source>There are too few free ports for one link from every leaf to every spine.</source>
        <translation>空闲端口不足，无法让每台 Leaf 与每台 Spine 各有一条链路。</translation>
    </message>
    <message>
        <source>%1 has no free port for the larger fabric.</source>
        <translation>%1 没有空闲端口可用于扩大后的网络。</translation>
    </message>
    <message>
        <source>%1: remove it.</source>
        <translation>%1：拆除。</translation>
    </message>
    <message>
        <source>%1: move it from %2 to %3.</source>
        <translation>%1：从 %2 移到 %3。</translation>
    </message>
    <message>
        <source>%1 has no management port, or the catalogue has no management switch.</source>
        <translation>%1 没有管理端口，或目录中没有管理交换机。</translation>
    </message>
    <message>
        <source>rail (the default), tor or rail-only.</source>
        <translation>rail（默认）、tor 或 rail-only。</translation>
    </message>
    <message>
        <source>none (the default), separate, or converged on Ethernet.</source>
        <translation>none（默认）、separate，或以太网上的 converged。</translation>
    </message>
    <message>
        <source>Add a management network for the hosts&apos; BMC ports.</source>
        <translation>为主机的 BMC 端口添加管理网络。</translation>
    </message>
    <message>
        <source>Add two UFM hosts to each InfiniBand plane.</source>
        <translation>为每个 InfiniBand 平面添加两台 UFM 主机。</translation>
    </message>
    <message>
        <source>direct (the default), structured-uplinks or structured.</source>
        <translation>direct（默认）、structured-uplinks 或 structured。</translation>
    </message>
    <message>
        <source>--%1 has no effect without --%2.</source>
        <translation>没有 --%2 时 --%1 不起作用。</translation>
    </message>
    <message>
        <source>There is no GPU server &quot;%1&quot; in the catalogue.</source>
        <translation>目录中没有 GPU 服务器“%1”。</translation>
    </message>
    <message>
        <source>There is no switch &quot;%1&quot; in the catalogue.</source>
        <translation>目录中没有交换机“%1”。</translation>
    </message>
    <message>
        <source>%1 has no storage ports.</source>
        <translation>%1 没有存储端口。</translation>
    </message>
    <message>
        <source>UFM manages InfiniBand, and %1 is an Ethernet switch.</source>
        <translation>UFM 管理 InfiniBand，而 %1 是以太网交换机。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>A device needs a name.</source>
        <translation>设备需要名称。</translation>
    </message>
    <message>
        <source>Two devices would be named &quot;%1&quot;.</source>
        <translation>会有两台设备都叫“%1”。</translation>
    </message>
    <message>
        <source>%1 has no free %2 port for %3.</source>
        <translation>%1 没有供 %3 使用的空闲 %2 端口。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>MTU and QoS start from the profile &quot;%1&quot;. Its source: %2.</source>
        <translation>MTU 和 QoS 基于配置“%1”。来源：%2。</translation>
    </message>
    <message>
        <source>For TopologyPlugin=topology/tree. The leaves that share servers are one switch here.</source>
        <translation>用于 TopologyPlugin=topology/tree。共用服务器的 Leaf 在此算作一台交换机。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column &quot;%2&quot; %3</source>
        <translation>列“%2”中的“%1”%3</translation>
    </message>
    <message>
        <source>is not a number from %1 to %2.</source>
        <translation>不是 %1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>The rate of this link is &quot;???&quot;. Capture again with a newer ibnetdiscover.</source>
        <translation>此链路的速率为“???”。请用较新的 ibnetdiscover 重新采集。</translation>
    </message>
    <message>
        <source>A port comes before any node: the start of the file is missing.</source>
        <translation>端口出现在任何节点之前：文件开头缺失。</translation>
    </message>
    <message>
        <source>The file lists more than %1 ports.</source>
        <translation>文件列出的端口超过 %1 个。</translation>
    </message>
    <message>
        <source>Read %1, %2 and %3.</source>
        <translation>已读取 %1、%2 和 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n switch(es)</source>
        <translation>
            <numerusform>%n 台交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s)</source>
        <translation>
            <numerusform>%n 台主机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n 条链路</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: The file adds no link.</source>
        <translation>%1：该文件没有新增链路。</translation>
    </message>
    <message>
        <source>%1, sheet &quot;%2&quot;</source>
        <translation>%1，工作表“%2”</translation>
    </message>
    <message>
        <source>The table has ports but no devices. From NetBox, export all data, or add the columns Device A and Device B.</source>
        <translation>表中有端口但没有设备。请从 NetBox 导出全部数据，或添加 Device A 和 Device B 列。</translation>
    </message>
    <message>
        <source>If it is a sheet: %1</source>
        <translation>如果这是表格：%1</translation>
    </message>
    <message>
        <source>There is no link or part to import.</source>
        <translation>没有可导入的链路或部件。</translation>
    </message>
    <message>
        <source>The parts were not updated. %1</source>
        <translation>部件未更新。%1</translation>
    </message>
    <message>
        <source>The kind of %1 is &quot;%2&quot; in the plan, but &quot;%3&quot; in the library.</source>
        <translation>%1 的类别在方案中是“%2”，在部件库中却是“%3”。</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;.</source>
        <translation>没有配置“%1”。</translation>
    </message>
    <message>
        <source>The tenant &quot;%1&quot; appears twice.</source>
        <translation>租户“%1”出现了两次。</translation>
    </message>
    <message>
        <source>There is no device with the id %1.</source>
        <translation>没有 ID 为 %1 的设备。</translation>
    </message>
    <message>
        <source>%1 has no cage or position %2; %3 has %4.</source>
        <translation>%1 没有笼位或位置 %2；%3 共有 %4 个。</translation>
    </message>
    <message>
        <source>%1 has no connector %2.</source>
        <translation>%1 没有接口 %2。</translation>
    </message>
    <message>
        <source>Cage %1 of %2 is in use, but %3 has no such cage.</source>
        <translation>%2 的笼位 %1 在使用中，但 %3 没有该笼位。</translation>
    </message>
    <message>
        <source>The mode %1 needs more lanes than cage %2 of %3 has.</source>
        <translation>模式 %1 所需通道多于 %3 的笼位 %2。</translation>
    </message>
    <message>
        <source>Cable %1 lists %2 ends, but its part has %3.</source>
        <translation>线缆 %1 列出了 %2 个端头，但其部件有 %3 个。</translation>
    </message>
    <message>
        <source>Cable %1 has neither a part nor a speed.</source>
        <translation>线缆 %1 既没有部件也没有速率。</translation>
    </message>
    <message>
        <source>Cable %1: %2</source>
        <translation>线缆 %1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date such as 2026-12-31.</source>
        <translation>“%1”不是 2026-12-31 这样的日期。</translation>
    </message>
    <message>
        <source>The part %1 is not a device.</source>
        <translation>部件 %1 不是设备。</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; appears twice.</source>
        <translation>属性“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The id %1 appears twice in this table.</source>
        <translation>ID %1 在此表中出现了两次。</translation>
    </message>
    <message>
        <source>There is no scenario with the id %1.</source>
        <translation>没有 ID 为 %1 的场景。</translation>
    </message>
    <message>
        <source>The part %1 is not a cable.</source>
        <translation>部件 %1 不是线缆。</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; is not defined under &quot;parts&quot;.</source>
        <translation>部件“%1”未在“parts”下定义。</translation>
    </message>
    <message>
        <source>%1 is linked to itself.</source>
        <translation>%1 连到了自身。</translation>
    </message>
    <message>
        <source>%1 does not exist: the node&apos;s last port is %2.</source>
        <translation>%1 不存在：该节点的最后一个端口是 %2。</translation>
    </message>
    <message>
        <source>%1 is linked both to %2 and to %3.</source>
        <translation>%1 同时连到了 %2 和 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; port %2</source>
        <translation>“%1”端口 %2</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>Set both ends to RS FEC</source>
        <translation>将两端设为 RS FEC</translation>
    </message>
    <message>
        <source>Set both cages to %1</source>
        <translation>将两个笼位都设为 %1</translation>
    </message>
    <message>
        <source>Use %1 in %2</source>
        <translation>在 %2 中使用 %1</translation>
    </message>
    <message>
        <source>%1 (Type %2)</source>
        <translation>%1（%2 型）</translation>
    </message>
    <message>
        <source>Use %1 at the %2 end</source>
        <translation>在 %2 一端使用 %1</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>将 %1 替换为 %2</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n panel(s) with %1</source>
        <translation>
            <numerusform>将 %n 个配线架替换为 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Move the cable from %1 to %2</source>
        <translation>将线缆从 %1 移到 %2</translation>
    </message>
    <message>
        <source>%1 is not a server with links to switches.</source>
        <translation>%1 不是连有交换机的服务器。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more server(s)</source>
        <translation>
            <numerusform>新增 %Ln 台服务器</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a port on another rail&apos;s leaf, and the new servers would repeat that. Choose another server, or fix this one first.</source>
        <translation>%1 有一个端口接在另一轨道的 Leaf 上，新服务器会重复这个错误。请选择其他服务器，或先修正这一台。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln item(s), since %1: %2.</source>
        <translation>
            <numerusform>已跳过 %Ln 项，因为%1：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>the neighbour has neither a name nor a chassis id</source>
        <translation>邻居既没有名称也没有机箱 ID</translation>
    </message>
    <message>
        <source>Hosts with %1</source>
        <translation>带 %1 的主机</translation>
    </message>
    <message numerus="yes">
        <source>Switches with %Ln port(s)</source>
        <translation>
            <numerusform>%Ln 端口交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recognised %Ln device(s) of the model %1 as the part %2.</source>
        <translation>
            <numerusform>已将 %Ln 台型号为 %1 的设备识别为部件 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The hosts are cabled in rails, which are numbered from 0 in this order: %1.</source>
        <translation>主机按轨道布线，轨道按此顺序从 0 编号：%1。</translation>
    </message>
    <message>
        <source>NetBox device type %1</source>
        <translation>NetBox 设备类型 %1</translation>
    </message>
    <message>
        <source>%1: Skipped, since it has no port to cable.</source>
        <translation>%1：已跳过，因为没有可布线的端口。</translation>
    </message>
    <message numerus="yes">
        <source>%1: The %2 %3, %4 U high, with %Ln port(s).</source>
        <translation>
            <numerusform>%1：%2 %3，高 %4 U，%Ln 个端口。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could be column %2 (&quot;%3&quot;) or %4 (&quot;%5&quot;).</source>
        <translation>%1 可能是 %2 列（“%3”）或 %4 列（“%5”）。</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>%1 设备</translation>
    </message>
    <message>
        <source>%1 port</source>
        <translation>%1 端口</translation>
    </message>
    <message>
        <source>%1 slot</source>
        <translation>%1 槽位</translation>
    </message>
    <message>
        <source>%1 rack</source>
        <translation>%1 机柜</translation>
    </message>
    <message>
        <source>%1 U</source>
        <translation>%1 U</translation>
    </message>
    <message>
        <source>%1 aisle</source>
        <translation>%1 通道</translation>
    </message>
    <message>
        <source>%1 hall</source>
        <translation>%1 机房</translation>
    </message>
    <message>
        <source>%1 type</source>
        <translation>%1 类型</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>%1 型号</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation>长度单位</translation>
    </message>
    <message>
        <source>Cable label</source>
        <translation>线缆标签</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>they repeat the header</source>
        <translation>它们重复了表头</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln link(s), with the columns %2.</source>
        <translation>
            <numerusform>%1：%Ln 条链路，使用的列：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: A table of devices, with the columns %2.</source>
        <translation>%1：设备表，使用的列：%2。</translation>
    </message>
    <message>
        <source>%1: Ignored the columns %2.</source>
        <translation>%1：已忽略列 %2。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 column %2</source>
        <translation>%1 第 %2 列</translation>
    </message>
    <message>
        <source>they name no device</source>
        <translation>它们没有给出设备</translation>
    </message>
    <message>
        <source>they name a device for only one end</source>
        <translation>它们只给出了一端的设备</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln link(s).</source>
        <translation>
            <numerusform>%1：%Ln 条链路。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, link %2</source>
        <translation>%1，链路 %2</translation>
    </message>
    <message>
        <source>they are unconnected or lead out of the topology</source>
        <translation>它们未连接或通向拓扑之外</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>%1 faceplate</source>
        <translation>%1 面板</translation>
    </message>
    <message>
        <source>%1 connector</source>
        <translation>%1 连接器</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Polarity</source>
        <translation>极性</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>公母</translation>
    </message>
    <message>
        <source>Route (m)</source>
        <translation>走线 (m)</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>长度 (m)</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1（导入）</translation>
    </message>
    <message>
        <source>(loose)</source>
        <translation>（未连接）</translation>
    </message>
    <message>
        <source>%1 U%2</source>
        <translation>%1 U%2</translation>
    </message>
    <message>
        <source>up</source>
        <translation>Up</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>no link</source>
        <translation>无链路</translation>
    </message>
    <message>
        <source>position %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation>%1 端口 %2</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>limit estimated</source>
        <translation>限值为估计值</translation>
    </message>
    <message>
        <source>Cable, with any modules</source>
        <translation>线缆（含光模块）</translation>
    </message>
    <message>
        <source>Box of %1: %2</source>
        <translation>%1 合一机箱：%2</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>placeholder prices</source>
        <translation>占位价格</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) not priced</source>
        <translation>
            <numerusform>%n 项未计价</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing to buy</source>
        <translation>无需采购</translation>
    </message>
    <message>
        <source>partly estimated</source>
        <translation>部分为估计值</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) not known</source>
        <translation>
            <numerusform>%n 项未知</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the totals</source>
        <translation>不计入合计</translation>
    </message>
    <message>
        <source>part not known</source>
        <translation>部件未知</translation>
    </message>
    <message>
        <source>placeholder price</source>
        <translation>占位价格</translation>
    </message>
    <message>
        <source>quoted</source>
        <translation>已报价</translation>
    </message>
    <message>
        <source>watts estimated</source>
        <translation>功率为估计值</translation>
    </message>
    <message>
        <source>not made in this length</source>
        <translation>无此长度规格</translation>
    </message>
    <message>
        <source>confirm the part number</source>
        <translation>请确认部件号</translation>
    </message>
    <message>
        <source>Part number</source>
        <translation>部件号</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Cost (%1)</source>
        <translation>金额 (%1)</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>功率 (W)</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Network cost</source>
        <translation>网络成本</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>备件</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1 leaf</source>
        <translation>%1 台 Leaf</translation>
    </message>
    <message>
        <source>%1 spine</source>
        <translation>%1 台 Spine</translation>
    </message>
    <message>
        <source>%1 core</source>
        <translation>%1 台 Core</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>%1 leaf-spine</source>
        <translation>%1 条 Leaf–Spine</translation>
    </message>
    <message>
        <source>%1 spine-core</source>
        <translation>%1 条 Spine–Core</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>Network power</source>
        <translation>网络功耗</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>未解决的问题</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Network cost: %1. Power: %2.</source>
        <translation>网络成本：%1。功耗：%2。</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Other cables</source>
        <translation>其他线缆</translation>
    </message>
    <message>
        <source>%1, cages %2</source>
        <translation>%1，笼位 %2</translation>
    </message>
    <message>
        <source>split-ready profile, which takes a reboot</source>
        <translation>split-ready 配置，需要重启</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>采购</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>重贴标签</translation>
    </message>
    <message>
        <source>racks: %1</source>
        <translation>机柜：%1</translation>
    </message>
    <message>
        <source>networks: %1</source>
        <translation>网络：%1</translation>
    </message>
    <message>
        <source>phases: %1</source>
        <translation>阶段：%1</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Totals and assumptions</source>
        <translation>汇总与假设</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>Rack elevations</source>
        <translation>机柜立面图</translation>
    </message>
    <message>
        <source>Faceplate maps</source>
        <translation>面板图</translation>
    </message>
    <message>
        <source>Cut sheets</source>
        <translation>布线工单</translation>
    </message>
    <message>
        <source>Trunks and panels</source>
        <translation>主干与配线架</translation>
    </message>
    <message>
        <source>Breakout settings</source>
        <translation>分支设置</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Findings and waivers</source>
        <translation>问题与豁免</translation>
    </message>
    <message>
        <source>The quote is in %1, but the plan&apos;s currency is %2. Change the plan&apos;s currency first.</source>
        <translation>报价以 %1 计，但方案的货币是 %2。请先更改方案的货币。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a price.</source>
        <translation>“%1”不是价格。</translation>
    </message>
    <message numerus="yes">
        <source>Priced %n part(s) of the plan in %1.</source>
        <translation>
            <numerusform>已按 %1 为方案中的 %n 个部件定价。</numerusform>
        </translation>
    </message>
    <message>
        <source>Still not quoted: %1.</source>
        <translation>仍未报价：%1。</translation>
    </message>
    <message>
        <source>Found no prices. A quote needs a column headed &quot;part&quot; and one headed &quot;price&quot; or &quot;unit price&quot;.</source>
        <translation>未找到价格。报价需要“part”列以及“price”或“unit price”列。</translation>
    </message>
    <message>
        <source>A revision needs a name.</source>
        <translation>修订版需要名称。</translation>
    </message>
    <message>
        <source>No revision of this plan has been issued.</source>
        <translation>此方案尚未发布修订版。</translation>
    </message>
    <message>
        <source>There is no revision &quot;%1&quot;. The plan has: %2.</source>
        <translation>没有修订版“%1”。方案现有：%2。</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>No revision issued</source>
        <translation>未发布修订版</translation>
    </message>
    <message>
        <source>Revision %1 of %2</source>
        <translation>修订版 %1（%2）</translation>
    </message>
    <message>
        <source>Changed since revision %1; not issued</source>
        <translation>自修订版 %1 后有更改；未发布</translation>
    </message>
    <message>
        <source>%1 front</source>
        <translation>%1 正面</translation>
    </message>
    <message>
        <source>%1 rear</source>
        <translation>%1 背面</translation>
    </message>
    <message>
        <source>The cable</source>
        <translation>该线缆</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>cage %1</source>
        <translation>笼位 %1</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>机房 %1</translation>
    </message>
    <message>
        <source>A plan needs at least one hall.</source>
        <translation>方案至少需要一个机房。</translation>
    </message>
    <message>
        <source>A rack needs a name.</source>
        <translation>机柜需要名称。</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Rack %1, %2 of %3</source>
        <translation>机柜 %1，%2 / %3</translation>
    </message>
    <message>
        <source>No switch has both hosts and uplinks</source>
        <translation>没有同时连接主机和上行的交换机</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <translation>%1 台 Leaf</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1 最高 %2</translation>
    </message>
    <message>
        <source>No two hosts share a network</source>
        <translation>没有两台主机处于同一网络</translation>
    </message>
    <message>
        <source>Tenant %1</source>
        <translation>租户 %1</translation>
    </message>
    <message>
        <source>No InfiniBand</source>
        <translation>没有 InfiniBand</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1, with no standby</source>
        <translation>%1，无备用</translation>
    </message>
    <message>
        <source>%1, with standby %2</source>
        <translation>%1，备用为 %2</translation>
    </message>
    <message>
        <source>%1, by default</source>
        <translation>%1（默认）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln subnet(s)</source>
        <translation>
            <numerusform>%Ln 个子网</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 in the largest subnet</source>
        <translation>最大子网中使用 %1 / %2</translation>
    </message>
    <message>
        <source>No RDMA over Ethernet</source>
        <translation>没有以太网 RDMA</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>PFC on priority %1, DSCP %2, queue %3</source>
        <translation>PFC 优先级 %1，DSCP %2，队列 %3</translation>
    </message>
    <message>
        <source>No PFC; priority %1, DSCP %2, queue %3</source>
        <translation>无 PFC；优先级 %1，DSCP %2，队列 %3</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1，%2 / %3</translation>
    </message>
    <message>
        <source>No port has PFC</source>
        <translation>没有端口启用 PFC</translation>
    </message>
    <message>
        <source>%1 separate planes</source>
        <translation>%1 个独立平面</translation>
    </message>
    <message>
        <source>No host is linked to a switch</source>
        <translation>没有主机连到交换机</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1：%3 上的 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln host port(s)</source>
        <translation>
            <numerusform>%Ln 个主机端口</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fabric(s)</source>
        <translation>
            <numerusform>%Ln 个网络</numerusform>
        </translation>
    </message>
    <message>
        <source>None between switches</source>
        <translation>交换机之间没有</translation>
    </message>
    <message>
        <source>%1 between switches</source>
        <translation>交换机之间有 %1</translation>
    </message>
    <message>
        <source>MTU (bytes)</source>
        <translation>MTU（字节）</translation>
    </message>
    <message>
        <source>PFC</source>
        <translation>PFC</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>DSCP</source>
        <translation>DSCP</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Headroom (kB)</source>
        <translation>Headroom (kB)</translation>
    </message>
    <message>
        <source>Virtual lanes</source>
        <translation>虚通道</translation>
    </message>
    <message>
        <source>LMC</source>
        <translation>LMC</translation>
    </message>
    <message>
        <source>Port buffer (kB)</source>
        <translation>端口缓冲区 (kB)</translation>
    </message>
    <message>
        <source>%1 network of %2</source>
        <translation>%2 的%1网络</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>No tenants</source>
        <translation>没有租户</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tenant(s)</source>
        <translation>
            <numerusform>%Ln 个租户</numerusform>
        </translation>
    </message>
    <message>
        <source>partitions on InfiniBand</source>
        <translation>InfiniBand 分区</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln host(s)</source>
        <translation>
            <numerusform>%1：%Ln 台主机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln port(s)</source>
        <translation>
            <numerusform>%1，%Ln 个端口</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Gb/s</source>
        <translation>%1 Gb/s</translation>
    </message>
    <message>
        <source>%1 Tb/s</source>
        <translation>%1 Tb/s</translation>
    </message>
    <message>
        <source>no link to %1</source>
        <translation>没有到 %1 的链路</translation>
    </message>
    <message>
        <source>%1 of %2 links to %3</source>
        <translation>到 %3 的链路为 %1 / %2</translation>
    </message>
    <message>
        <source>No leaf has uplinks</source>
        <translation>没有 Leaf 带上行链路</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>Adds %1.</source>
        <translation>新增 %1。</translation>
    </message>
    <message>
        <source>Removes %1.</source>
        <translation>移除 %1。</translation>
    </message>
    <message>
        <source>Changes %1.</source>
        <translation>更改 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln 台设备</numerusform>
        </translation>
    </message>
    <message>
        <source>The baseline has changed the same settings, halls, phases, notes or waivers.</source>
        <translation>基线更改了相同的设置、机房、阶段、注释或豁免。</translation>
    </message>
    <message>
        <source>%1: the baseline has moved or replaced it.</source>
        <translation>%1：基线已将其移动或替换。</translation>
    </message>
    <message>
        <source>%1: this scenario changes it, and the baseline has removed it.</source>
        <translation>%1：此场景更改了它，而基线已将其移除。</translation>
    </message>
    <message>
        <source>%1: this scenario removes it, and the baseline has since cabled it.</source>
        <translation>%1：此场景移除了它，而基线此后为其接了线。</translation>
    </message>
    <message>
        <source>%1: this scenario removes the rack, and the baseline has since put a device there.</source>
        <translation>%1：此场景移除了该机柜，而基线此后在其中放了设备。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>One</source>
        <translation>单个</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>多个</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者皆可</translation>
    </message>
    <message>
        <source>InfiniBand only</source>
        <translation>仅 InfiniBand</translation>
    </message>
    <message>
        <source>Ethernet only</source>
        <translation>仅以太网</translation>
    </message>
    <message>
        <source>Supplier policy</source>
        <translation>供应商政策</translation>
    </message>
    <message>
        <source>Distance between sites</source>
        <translation>站点间距离</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>One site</source>
        <translation>单一站点</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>电价</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>制冷</translation>
    </message>
    <message>
        <source>Rack space</source>
        <translation>机柜空间</translation>
    </message>
    <message>
        <source>Support, InfiniBand</source>
        <translation>维保，InfiniBand</translation>
    </message>
    <message>
        <source>Support, Ethernet</source>
        <translation>维保，以太网</translation>
    </message>
    <message>
        <source>Software, InfiniBand</source>
        <translation>软件，InfiniBand</translation>
    </message>
    <message>
        <source>Software, Ethernet</source>
        <translation>软件，以太网</translation>
    </message>
    <message>
        <source>Staff, InfiniBand</source>
        <translation>人员，InfiniBand</translation>
    </message>
    <message>
        <source>Staff, Ethernet</source>
        <translation>人员，以太网</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU 机时</translation>
    </message>
    <message>
        <source>Time spent training</source>
        <translation>训练时间占比</translation>
    </message>
    <message>
        <source>% of the period</source>
        <translation>% 周期</translation>
    </message>
    <message>
        <source>% of the total</source>
        <translation>% 总额</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>The traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并列对比</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;, row %2</source>
        <translation>工作表“%1”第 %2 行</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This is an old or encrypted Office file. Save it as XLSX or CSV.</source>
        <translation>这是旧版或加密的 Office 文件。请另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>A cell is out of order, or beyond the limit of %1 columns.</source>
        <translation>某单元格顺序错乱，或超出 %1 列的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>“%1”指定了两次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to this kind of fault.</source>
        <translation>“%1”不适用于此类故障。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time with its unit, such as 50us, 5ms or 1.5s.</source>
        <translation>“%1”不是带单位的时间，如 50us、5ms 或 1.5s。</translation>
    </message>
    <message>
        <source>The fabric has no switch &quot;%1&quot;.</source>
        <translation>网络中没有交换机“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>The fabric has %Ln plane(s), numbered from 0.</source>
        <translation>
            <numerusform>网络有 %Ln 个平面，从 0 开始编号。</numerusform>
        </translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>%1 GPU %2</source>
        <translation>%1 GPU %2</translation>
    </message>
    <message>
        <source>host %1</source>
        <translation>主机 %1</translation>
    </message>
    <message>
        <source>leaf %1</source>
        <translation>leaf %1</translation>
    </message>
    <message>
        <source>spine %1</source>
        <translation>spine %1</translation>
    </message>
    <message>
        <source>paused by PFC</source>
        <translation>被 PFC 暂停</translation>
    </message>
    <message>
        <source>%1: %2 for %3</source>
        <translation>%1：%2，持续 %3</translation>
    </message>
    <message>
        <source>The fabric is idle</source>
        <translation>网络空闲</translation>
    </message>
    <message>
        <source>hypothetical</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Done in %1</source>
        <translation>%1 完成</translation>
    </message>
    <message>
        <source>Cannot be built: %1</source>
        <translation>无法构建：%1</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Some parts have no price, so the costs cannot be compared. Import a quote.</source>
        <translation>部分部件没有价格，无法比较成本。请导入报价。</translation>
    </message>
    <message>
        <source>%1, %2 on %3: %4</source>
        <translation>%1，%2（%3）：%4</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>None planned. Ethernet storage can share the fabric</source>
        <translation>未规划。以太网存储可共用此网络</translation>
    </message>
    <message>
        <source>None planned. Only InfiniBand storage can share the fabric</source>
        <translation>未规划。只有 InfiniBand 存储可共用此网络</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not validated</source>
        <translation>未经验证</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>性能</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>总线带宽</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>PFC pauses</source>
        <translation>PFC 暂停</translation>
    </message>
    <message>
        <source>ECN marks</source>
        <translation>ECN 标记</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>单步耗时</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>GPU 利用率</translation>
    </message>
    <message>
        <source>Hardware, at placeholder prices</source>
        <translation>硬件（占位价格）</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>Cables and panels</source>
        <translation>线缆和配线架</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) without a price</source>
        <translation>
            <numerusform>%Ln 项没有价格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln installed item(s)</source>
        <translation>
            <numerusform>%Ln 项已安装</numerusform>
        </translation>
    </message>
    <message>
        <source>Share of optics and cables</source>
        <translation>光模块和线缆占比</translation>
    </message>
    <message>
        <source>Power, partly estimated</source>
        <translation>功耗（部分估计）</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Cooling, assumed</source>
        <translation>制冷（假定）</translation>
    </message>
    <message>
        <source>Energy and cooling</source>
        <translation>电费和制冷</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>维保</translation>
    </message>
    <message>
        <source>Management software</source>
        <translation>管理软件</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>盈亏平衡</translation>
    </message>
    <message>
        <source>Partition keys, in one address space</source>
        <translation>分区键，共用一个地址空间</translation>
    </message>
    <message>
        <source>EVPN-VXLAN: each tenant has its own addresses and routes</source>
        <translation>EVPN-VXLAN：每个租户有独立的地址和路由</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>%1 更优</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>%1 更差</translation>
    </message>
    <message numerus="yes">
        <source>it has %Ln open error(s).</source>
        <translation>
            <numerusform>它有 %Ln 个未解决的错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>its tenants share one address space.</source>
        <translation>其租户共用一个地址空间。</translation>
    </message>
    <message>
        <source>%1 is the only candidate so far</source>
        <translation>目前只有 %1 一个候选</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>选择 %1</translation>
    </message>
    <message>
        <source>%1% slower</source>
        <translation>慢 %1%</translation>
    </message>
    <message numerus="yes">
        <source>%1, or %Ln other switch(es)</source>
        <translation>
            <numerusform>%1，或另外 %Ln 台交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, or %Ln other link(s)</source>
        <translation>
            <numerusform>%1，或另外 %Ln 条链路</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, rails, %2:1</source>
        <translation>%1，轨道优化，%2:1</translation>
    </message>
    <message>
        <source>%1, top of rack, %2:1</source>
        <translation>%1，柜顶，%2:1</translation>
    </message>
    <message numerus="yes">
        <source>The design has %Ln error(s).</source>
        <translation>
            <numerusform>该设计有 %Ln 个错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of GPUs.</source>
        <translation>“%1”不是 GPU 数量。</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>消息大小</translation>
    </message>
    <message>
        <source>Queue pairs</source>
        <translation>队列对</translation>
    </message>
    <message>
        <source>ECN threshold, bytes</source>
        <translation>ECN 门限（字节）</translation>
    </message>
    <message>
        <source>The parameter has no effect on the time here.</source>
        <translation>此参数在这里对时间没有影响。</translation>
    </message>
    <message>
        <source>No server is linked to the compute network, so there is nothing to test.</source>
        <translation>没有服务器连到计算网，因此没有可测试的内容。</translation>
    </message>
    <message>
        <source>%1 at %2
(%3 to %4)</source>
        <translation>%2 时 %1
（%3 至 %4）</translation>
    </message>
    <message>
        <source>At least %1 (%2%)</source>
        <translation>至少 %1（%2%）</translation>
    </message>
    <message>
        <source>Predicted with the transport %1.</source>
        <translation>按传输方式 %1 预测。</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Full-size frames cross the fabric, on each rail</source>
        <translation>最大帧能通过每条轨道穿越网络</translation>
    </message>
    <message>
        <source>IP over InfiniBand crosses the fabric, if it is set up</source>
        <translation>IPoIB 能穿越网络（若已配置）</translation>
    </message>
    <message>
        <source># On %1, to each fabric address of %2</source>
        <translation># 在 %1 上，对 %2 的每个网络地址执行</translation>
    </message>
    <message>
        <source>3 replies</source>
        <translation>3 次应答</translation>
    </message>
    <message>
        <source>No loss, and no &quot;message too long&quot;</source>
        <translation>无丢包，且没有 &quot;message too long&quot;</translation>
    </message>
    <message>
        <source>RDMA uses the largest payload, on every server</source>
        <translation>每台服务器上的 RDMA 都使用最大载荷</translation>
    </message>
    <message>
        <source># On %1</source>
        <translation># 在 %1 上</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>集合通信</translation>
    </message>
    <message numerus="yes">
        <source>Bus bandwidth of %1 on %Ln server(s)</source>
        <translation>
            <numerusform>%Ln 台服务器上 %1 的总线带宽</numerusform>
        </translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Pause frames of the RoCE priority</source>
        <translation>RoCE 优先级的暂停帧</translation>
    </message>
    <message>
        <source>Link errors</source>
        <translation>链路错误</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>The test used %1 GPUs of a host, but %2 has %3.</source>
        <translation>测试在一台主机上用了 %1 个 GPU，但 %2 只有 %3 个。</translation>
    </message>
    <message>
        <source>The plan itself cannot be simulated. %1</source>
        <translation>方案本身无法仿真。%1</translation>
    </message>
    <message>
        <source>%1: %2 as planned. As built, only %3 GPUs can take part.</source>
        <translation>%1：按方案为 %2。按实际情况只有 %3 个 GPU 能参与。</translation>
    </message>
    <message>
        <source>within 1%</source>
        <translation>相差不到 1%</translation>
    </message>
    <message>
        <source>%1% longer</source>
        <translation>长 %1%</translation>
    </message>
    <message>
        <source>%1% shorter</source>
        <translation>短 %1%</translation>
    </message>
    <message>
        <source>%1: %2 as planned, %3 as built (%4).</source>
        <translation>%1：按方案为 %2，按实际为 %3（%4）。</translation>
    </message>
    <message>
        <source>The test ran on %1 hosts, but the plan has %2 on its fabric.</source>
        <translation>测试在 %1 台主机上运行，但方案的网络上只有 %2 台。</translation>
    </message>
    <message numerus="yes">
        <source>The plan has no %1, so the prediction is for its first %Ln server(s). Make sure that this is the right plan.</source>
        <translation>
            <numerusform>方案中没有 %1，因此预测针对其前 %Ln 台服务器。请确认方案无误。</numerusform>
        </translation>
    </message>
    <message>
        <source>The simulator has no model of %1.</source>
        <translation>仿真器没有 %1 的模型。</translation>
    </message>
    <message>
        <source>One server&apos;s link at half its speed</source>
        <translation>一台服务器的链路速率减半</translation>
    </message>
    <message>
        <source>One server&apos;s link at a quarter of its speed</source>
        <translation>一台服务器的链路只有四分之一速率</translation>
    </message>
    <message>
        <source>One link between switches at half its speed</source>
        <translation>一条交换机间链路速率减半</translation>
    </message>
    <message>
        <source>Two rails swapped on one server</source>
        <translation>一台服务器上两条轨道接反</translation>
    </message>
    <message>
        <source>A small MTU: %1 bytes of payload</source>
        <translation>MTU 过小：载荷 %1 字节</translation>
    </message>
    <message>
        <source>ECMP collisions</source>
        <translation>ECMP 冲突</translation>
    </message>
    <message>
        <source>Collisions on static routes, with adaptive routing off</source>
        <translation>自适应路由关闭，静态路由上发生冲突</translation>
    </message>
    <message>
        <source>NCCL left at its default settings</source>
        <translation>NCCL 使用默认设置</translation>
    </message>
    <message>
        <source>SHARP off</source>
        <translation>SHARP 关闭</translation>
    </message>
    <message>
        <source>PASS</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Candidate cause</source>
        <translation>候选原因</translation>
    </message>
    <message>
        <source>%1, one link</source>
        <translation>%1，单条链路</translation>
    </message>
    <message>
        <source>nccl-tests</source>
        <translation>nccl-tests</translation>
    </message>
    <message>
        <source>%1, %2 on %3</source>
        <translation>%1，%2，位于 %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rank(s)</source>
        <translation>
            <numerusform>%Ln 个 Rank</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln 个主机</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is oversubscribed %2:1.</source>
        <translation>%1 的收敛比为 %2:1。</translation>
    </message>
    <message>
        <source>%1, channel %2</source>
        <translation>%1，通道 %2</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>With the fault &quot;%1&quot;.</source>
        <translation>含故障“%1”。</translation>
    </message>
    <message>
        <source>about %1 ECN marks</source>
        <translation>约 %1 次 ECN 标记</translation>
    </message>
    <message>
        <source>about %1 packets dropped or trimmed</source>
        <translation>约 %1 个报文被丢弃或裁剪</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Algorithm bandwidth</source>
        <translation>算法带宽</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>未重叠通信</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Time (µs)</source>
        <translation>时间 (µs)</translation>
    </message>
    <message>
        <source>algbw (GB/s)</source>
        <translation>algbw (GB/s)</translation>
    </message>
    <message>
        <source>busbw (GB/s)</source>
        <translation>busbw (GB/s)</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>To</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>丢包</translation>
    </message>
    <message>
        <source>Flow %1</source>
        <translation>流 %1</translation>
    </message>
    <message>
        <source>Bytes at line rate</source>
        <translation>线速传输</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>时延</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>发送</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flow(s)</source>
        <translation>
            <numerusform>%Ln 条流</numerusform>
        </translation>
    </message>
    <message>
        <source>LID</source>
        <translation>LID</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>Next hop</source>
        <translation>下一跳</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>跳数</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>The plan has no switch &quot;%1&quot;.</source>
        <translation>方案中没有交换机“%1”。</translation>
    </message>
    <message>
        <source>One training step of a model: dense, moe or a YAML file.</source>
        <translation>模型的一个训练步：dense、moe 或 YAML 文件。</translation>
    </message>
    <message>
        <source>One of several jobs, such as &quot;servers=8 collective=all-to-all&quot; or &quot;tenant=blue training=moe&quot;.</source>
        <translation>多个作业之一，如 &quot;servers=8 collective=all-to-all&quot; 或 &quot;tenant=blue training=moe&quot;。</translation>
    </message>
    <message>
        <source>One of: incast, permutation, pair (as ib_write_bw), prefill-decode.</source>
        <translation>可选：incast、permutation、pair（同 ib_write_bw）、prefill-decode。</translation>
    </message>
    <message>
        <source>A table of flows: id,src,dst,bytes,start_us,after,lane.</source>
        <translation>流的表格：id,src,dst,bytes,start_us,after,lane。</translation>
    </message>
    <message>
        <source>Such as &quot;dead-link leaf-01 spine-02 at=5ms&quot;. The kinds are dead-link, slow-link, flapping-link, dead-switch, dead-plane and straggler.</source>
        <translation>例如 &quot;dead-link leaf-01 spine-02 at=5ms&quot;。类型有 dead-link、slow-link、flapping-link、dead-switch、dead-plane 和 straggler。</translation>
    </message>
    <message>
        <source>A preset, such as ideal, ib-adaptive or roce-ecmp, or a YAML file.</source>
        <translation>预设（如 ideal、ib-adaptive、roce-ecmp）或 YAML 文件。</translation>
    </message>
    <message>
        <source>Override one setting of the transport.</source>
        <translation>覆盖传输方式的一项设置。</translation>
    </message>
    <message>
        <source>a size from 1 B to %1, such as 8GiB</source>
        <translation>1 B 到 %1 的大小，如 8GiB</translation>
    </message>
    <message>
        <source>--%1 does not apply to %2.</source>
        <translation>--%1 不适用于 %2。</translation>
    </message>
    <message>
        <source>SHARP needs several servers, all cabled to switches.</source>
        <translation>SHARP 需要多台服务器，且都已连接交换机。</translation>
    </message>
    <message>
        <source>GPU kernels</source>
        <translation>GPU 内核</translation>
    </message>
    <message>
        <source>Faults and other traffic</source>
        <translation>故障和其他流量</translation>
    </message>
    <message>
        <source>All traffic stays on NVLink, so the fabric and its transport have no effect.</source>
        <translation>所有流量都在 NVLink 上，因此网络及其传输方式没有影响。</translation>
    </message>
    <message>
        <source>jobs that share a fabric</source>
        <translation>共用网络的多个作业</translation>
    </message>
    <message>
        <source>a whole training step</source>
        <translation>完整的训练步</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，来自 %2</translation>
    </message>
    <message>
        <source>DCQCN has no effect: no packet is marked.</source>
        <translation>DCQCN 无效：没有报文被标记。</translation>
    </message>
    <message>
        <source>PFC has no effect: no buffer fills.</source>
        <translation>PFC 无效：没有缓冲区被填满。</translation>
    </message>
    <message>
        <source>%1 takes %2% longer than %3.</source>
        <translation>%1 比 %3 多用 %2% 的时间。</translation>
    </message>
    <message>
        <source>%1 takes %2 times as long as %3.</source>
        <translation>%1 的用时是 %3 的 %2 倍。</translation>
    </message>
    <message>
        <source>Flow %1 to %2</source>
        <translation>流 %1 至 %2</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>a collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>No GPU server of this plan belongs to a tenant.</source>
        <translation>本方案中没有属于租户的 GPU 服务器。</translation>
    </message>
    <message>
        <source>1 to %1 jobs</source>
        <translation>1 到 %1 个作业</translation>
    </message>
    <message>
        <source>--job &quot;%1&quot;: %2</source>
        <translation>--job &quot;%1&quot;：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln different host(s) from 0 to %1</source>
        <translation>
            <numerusform>0 到 %1 之间的 %Ln 个不同主机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>an incast of %1 from each of %Ln GPU(s) into %2</source>
        <translation>
            <numerusform>%Ln 个 GPU 各向 %2 发送 %1 的 Incast</numerusform>
        </translation>
    </message>
    <message>
        <source>writes of %1 from %2 to %3</source>
        <translation>从 %2 到 %3 的 %1 写操作</translation>
    </message>
    <message>
        <source>Flows need a fabric with at least two hosts.</source>
        <translation>流需要至少有两个主机的网络。</translation>
    </message>
    <message>
        <source>a list of flows</source>
        <translation>流列表</translation>
    </message>
    <message numerus="yes">
        <source>a permutation of %1 on %Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln 个 GPU 上 %1 的置换流量</numerusform>
        </translation>
    </message>
    <message>
        <source>a run with faults</source>
        <translation>带故障的运行</translation>
    </message>
    <message>
        <source>collectives without flow control</source>
        <translation>没有流控的集合通信</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>A fault begins: %1.</source>
        <translation>故障开始：%1。</translation>
    </message>
    <message>
        <source>A fault ends: %1.</source>
        <translation>故障结束：%1。</translation>
    </message>
    <message>
        <source>From the plan&apos;s settings: %1.</source>
        <translation>来自方案的设置：%1。</translation>
    </message>
    <message>
        <source>With no watchdog, the traffic cannot complete.</source>
        <translation>没有看门狗，流量无法完成。</translation>
    </message>
    <message>
        <source>the link from %1</source>
        <translation>来自 %1 的链路</translation>
    </message>
    <message>
        <source>the link to %1</source>
        <translation>通往 %1 的链路</translation>
    </message>
    <message>
        <source>%1: There is no such preset or file. The presets are: %2.</source>
        <translation>%1：没有这个预设或文件。预设有：%2。</translation>
    </message>
    <message>
        <source>%1: ecn-max-bytes is below ecn-min-bytes.</source>
        <translation>%1：ecn-max-bytes 小于 ecn-min-bytes。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Rounds %1–%2</source>
        <translation>第 %1–%2 轮</translation>
    </message>
    <message>
        <source>Exchange over NVLink</source>
        <translation>经 NVLink 交换</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Tree</translation>
    </message>
    <message>
        <source>SHARP tree</source>
        <translation>SHARP 树</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>There are no flows below the header.</source>
        <translation>表头下方没有流。</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is used twice.</source>
        <translation>ID“%1”重复。</translation>
    </message>
    <message>
        <source>&quot;after&quot; names &quot;%1&quot;, but no flow has that id. Separate ids by spaces.</source>
        <translation>“after”指定了“%1”，但没有流使用该 ID。请用空格分隔 ID。</translation>
    </message>
    <message>
        <source>--flow &quot;%1&quot;: %2</source>
        <translation>--flow &quot;%1&quot;：%2</translation>
    </message>
    <message>
        <source>%1 has no working link to the fabric, so the traffic cannot complete.</source>
        <translation>%1 没有通往网络的可用链路，流量无法完成。</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-All</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>广播</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-Reduce</translation>
    </message>
    <message>
        <source>A collective needs at least two GPUs. Add servers first.</source>
        <translation>集合通信至少需要两个 GPU。请先添加服务器。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 on %Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln 个 GPU 上 %2 的 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a checkpoint of %1 from each GPU</source>
        <translation>每个 GPU 写 %1 的检查点</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Forward pass</source>
        <translation>前向传播</translation>
    </message>
    <message>
        <source>Backward pass</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>Tensor-parallel all-reduce</source>
        <translation>张量并行 All-Reduce</translation>
    </message>
    <message>
        <source>Expert all-to-all</source>
        <translation>专家 All-to-All</translation>
    </message>
    <message>
        <source>Pipeline send</source>
        <translation>流水线发送</translation>
    </message>
    <message>
        <source>Training needs a GPU. Add servers first.</source>
        <translation>训练需要 GPU。请先添加服务器。</translation>
    </message>
    <message>
        <source>A GPU is assumed to compute at %1% of %2 TFLOP/s. Whether the model fits in its memory is not checked.</source>
        <translation>假定 GPU 以 %2 TFLOP/s 的 %1% 计算。未检查模型能否放入显存。</translation>
    </message>
    <message numerus="yes">
        <source>This parallelism leaves %Ln GPU(s) idle.</source>
        <translation>
            <numerusform>该并行方式使 %Ln 个 GPU 闲置。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: expert-parameters and active-parameters cannot exceed parameters.</source>
        <translation>%1：expert-parameters 和 active-parameters 不能超过 parameters。</translation>
    </message>
    <message>
        <source>This parallelism needs %1 GPUs, and the job has %2.</source>
        <translation>该并行方式需要 %1 个 GPU，而作业只有 %2 个。</translation>
    </message>
    <message numerus="yes">
        <source>--pp cannot exceed the model&apos;s %Ln layer(s).</source>
        <translation>
            <numerusform>--pp 不能超过模型的 %Ln 层。</numerusform>
        </translation>
    </message>
    <message>
        <source>--ep does not apply to %1, which has no experts.</source>
        <translation>--ep 不适用于没有专家的 %1。</translation>
    </message>
    <message>
        <source>--ep %1 does not divide --dp %2.</source>
        <translation>--ep %1 不能整除 --dp %2。</translation>
    </message>
    <message>
        <source>&amp;Map imported devices to parts…</source>
        <translation>将导入的设备映射到部件(&amp;M)…</translation>
    </message>
    <message>
        <source>Add servers &amp;like this one…</source>
        <translation>添加与此相同的服务器(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Sign off test results…</source>
        <translation>验收测试结果(&amp;S)…</translation>
    </message>
    <message>
        <source>Has an extra link</source>
        <translation>有多余链路</translation>
    </message>
    <message>
        <source>Miswired or slow</source>
        <translation>接错或降速</translation>
    </message>
    <message>
        <source>Punch list</source>
        <translation>整改清单</translation>
    </message>
    <message>
        <source>Cabling plan</source>
        <translation>布线方案</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The whole plan</source>
        <translation>整个方案</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message numerus="yes">
        <source>The plan has %Ln open error(s). Do not order or install from it.</source>
        <translation>
            <numerusform>方案有 %Ln 个未解决的错误。请勿据此订购或安装。</numerusform>
        </translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>已发布</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>变更单</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Verify that these ports of installed devices are free</source>
        <translation>请确认已安装设备的这些端口空闲</translation>
    </message>
    <message>
        <source>Cable them to each other</source>
        <translation>在设备之间布线</translation>
    </message>
    <message>
        <source>Cable within the rack</source>
        <translation>机柜内布线</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 × %2 in %3</source>
        <translation>%1 × %2，位于 %3</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Faceplate</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>To rack</source>
        <translation>对端机柜</translation>
    </message>
    <message>
        <source>To device</source>
        <translation>对端设备</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>已测试</translation>
    </message>
    <message>
        <source>leg here</source>
        <translation>分支在此</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>%1 在此</translation>
    </message>
    <message>
        <source>F</source>
        <comment>front</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>R</source>
        <comment>rear</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>%1: GPU %2</source>
        <translation>%1：GPU %2</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>每台 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) of %1</source>
        <translation>
            <numerusform>%Ln 条 %1 链路</numerusform>
        </translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>笼位</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>FEC</source>
        <translation>FEC</translation>
    </message>
    <message>
        <source>Ports of the first cage</source>
        <translation>第一个笼位的端口</translation>
    </message>
    <message>
        <source>Set this mode</source>
        <translation>设置此模式</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>%1 %2, positions %3</source>
        <translation>%1 %2，位置 %3</translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation>主干光缆</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Receptacle %1</source>
        <translation>接口 %1</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Trunk schedule</source>
        <translation>主干光缆表</translation>
    </message>
    <message>
        <source>Add cable</source>
        <translation>添加线缆</translation>
    </message>
    <message>
        <source>Text of the note (leave it empty to remove the note):</source>
        <translation>备注文字（留空则删除备注）：</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Move note</source>
        <translation>移动备注</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Replace cable</source>
        <translation>更换线缆</translation>
    </message>
    <message>
        <source>Plug in %1</source>
        <translation>插入 %1</translation>
    </message>
    <message>
        <source>Single-mode</source>
        <translation>单模</translation>
    </message>
    <message>
        <source>Multimode</source>
        <translation>多模</translation>
    </message>
    <message>
        <source>Passive copper</source>
        <translation>无源铜缆</translation>
    </message>
    <message>
        <source>Active copper</source>
        <translation>有源铜缆</translation>
    </message>
    <message>
        <source>Active optical</source>
        <translation>有源光缆</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>轨道 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln panel(s)</source>
        <translation>
            <numerusform>%Ln 个配线架</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s)</source>
        <translation>
            <numerusform>%Ln 台服务器</numerusform>
        </translation>
    </message>
    <message>
        <source>1 leaf</source>
        <translation>1 台 Leaf</translation>
    </message>
    <message numerus="yes">
        <source>%Ln spine(s)</source>
        <translation>
            <numerusform>%Ln 台 Spine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln 台 Core</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · not validated</source>
        <translation>%1 · 未验证</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>A bundle shows its worst link</source>
        <translation>线束显示其中最差的链路</translation>
    </message>
    <message>
        <source>straggler</source>
        <translation>慢 GPU</translation>
    </message>
    <message>
        <source>PFC pause</source>
        <translation>PFC 暂停</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>%1 file (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>时间：%1</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>训练步</translation>
    </message>
    <message>
        <source>Cost, at placeholder prices</source>
        <translation>成本（按占位价格）</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>not priced</source>
        <translation>未定价</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Diagram: %1</source>
        <translation>拓扑图：%1</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>占位</translation>
    </message>
    <message>
        <source>The plan&apos;s workload</source>
        <translation>方案的工作负载</translation>
    </message>
    <message>
        <source>Training, dense</source>
        <translation>训练，稠密模型</translation>
    </message>
    <message>
        <source>Training, mixture of experts</source>
        <translation>训练，混合专家模型</translation>
    </message>
    <message>
        <source>Incast</source>
        <translation>Incast</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>Hardware cost, at placeholder prices</source>
        <translation>硬件成本（按占位价格）</translation>
    </message>
    <message>
        <source>Hardware cost</source>
        <translation>硬件成本</translation>
    </message>
    <message>
        <source>Network: %1 · %2</source>
        <translation>网络：%1 · %2</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Servers added</source>
        <translation>已添加服务器</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln server(s) as a new phase</source>
        <translation>
            <numerusform>已将 %Ln 台服务器添加为新阶段</numerusform>
        </translation>
    </message>
    <message>
        <source>Verify that these ports are free. A capture does not show a port that is cabled but down.</source>
        <translation>请确认这些端口空闲。采集结果不会显示已接线但未连通的端口。</translation>
    </message>
    <message>
        <source>Add servers like this one</source>
        <translation>添加与此相同的服务器</translation>
    </message>
    <message>
        <source>Adding…</source>
        <translation>正在添加…</translation>
    </message>
    <message>
        <source>Added %1 to your library, as %2.</source>
        <translation>已将 %1 添加到您的部件库，文件为 %2。</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Cannot import</source>
        <translation>无法导入</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Captures, LLDP, sheets, topologies and device types (*)</source>
        <translation>采集输出、LLDP、表格、拓扑和设备类型 (*)</translation>
    </message>
    <message>
        <source>Map imported devices to parts</source>
        <translation>将导入的设备映射到部件</translation>
    </message>
    <message>
        <source>The model of every device is known.</source>
        <translation>所有设备的型号均已知。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Map devices to parts</source>
        <translation>将设备映射到部件</translation>
    </message>
    <message>
        <source>odd cages only</source>
        <translation>仅奇数笼位</translation>
    </message>
    <message>
        <source>disables the next cage</source>
        <translation>会禁用下一个笼位</translation>
    </message>
    <message>
        <source>Needs the split-ready profile and a reboot.</source>
        <translation>需要 split-ready 配置并重启。</translation>
    </message>
    <message>
        <source>Reed-Solomon</source>
        <translation>Reed-Solomon</translation>
    </message>
    <message>
        <source>Fire code</source>
        <translation>Fire 码</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>固件</translation>
    </message>
    <message>
        <source>%1
GPU %2</source>
        <translation>%1
GPU %2</translation>
    </message>
    <message>
        <source>Leg %1: %2</source>
        <translation>分支 %1：%2</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A pattern, such as gpu-##</source>
        <translation>模式，如 gpu-##</translation>
    </message>
    <message>
        <source>The Cables table lists them all.</source>
        <translation>“线缆”表列出了全部。</translation>
    </message>
    <message>
        <source>leg %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>Cassette</source>
        <translation>模块盒</translation>
    </message>
    <message>
        <source>T</source>
        <comment>transmitter</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>R</source>
        <comment>receiver</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>传输距离</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>A cable needs a length.</source>
        <translation>线缆必须有长度。</translation>
    </message>
    <message>
        <source>Cable %1</source>
        <translation>线缆 %1</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>%1, not checked</source>
        <translation>%1，未检查</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Leaf-spine</source>
        <translation>Leaf-Spine</translation>
    </message>
    <message>
        <source>Spine-core</source>
        <translation>Spine-Core</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln 台交换机</numerusform>
        </translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Cable routes</source>
        <translation>线缆走线</translation>
    </message>
    <message>
        <source>Tray height</source>
        <translation>桥架高度</translation>
    </message>
    <message>
        <source>Slack per end</source>
        <translation>每端余量</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>至 %1</translation>
    </message>
    <message>
        <source>%1 of all import files</source>
        <translation>全部导入文件的 %1</translation>
    </message>
    <message>
        <source>ZIP of the workbook and its HCA mapping</source>
        <translation>工作簿及其 HCA 映射的 ZIP</translation>
    </message>
    <message>
        <source>Cabling &amp;plan…</source>
        <translation>布线方案(&amp;P)…</translation>
    </message>
    <message numerus="yes">
        <source>The first %1 of %Ln row(s).</source>
        <translation>
            <numerusform>共 %Ln 行，显示前 %1 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation>
            <numerusform>%Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import an edited cable list</source>
        <translation>导入编辑过的线缆清单</translation>
    </message>
    <message numerus="yes">
        <source>Also remove the %Ln cable(s) that the file does not list</source>
        <translation>
            <numerusform>同时删除文件中未列出的 %Ln 根线缆</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a cable list</source>
        <translation>导入线缆清单</translation>
    </message>
    <message>
        <source>Cable lists (*.xlsx *.csv);;All files (*)</source>
        <translation>线缆清单 (*.xlsx *.csv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import an edited cable &amp;list…</source>
        <translation>导入编辑过的线缆清单(&amp;L)…</translation>
    </message>
    <message>
        <source>Prices, q&amp;uotes and spares…</source>
        <translation>价格、报价和备件(&amp;U)…</translation>
    </message>
    <message>
        <source>Prices, quotes and spares</source>
        <translation>价格、报价和备件</translation>
    </message>
    <message>
        <source>Change the currency</source>
        <translation>更改币种</translation>
    </message>
    <message>
        <source>Not set: only quoted parts have a price</source>
        <translation>未设置：只有已报价的部件有价格</translation>
    </message>
    <message>
        <source>Change the exchange rate</source>
        <translation>更改汇率</translation>
    </message>
    <message>
        <source>Import a quote…</source>
        <translation>导入报价…</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>报价</translation>
    </message>
    <message>
        <source>Spare cables</source>
        <translation>备用线缆</translation>
    </message>
    <message>
        <source>Spare switches</source>
        <translation>备用交换机</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Change spares</source>
        <translation>更改备件</translation>
    </message>
    <message>
        <source>The quote is in this currency. Clear it first.</source>
        <translation>报价使用此币种。请先清除报价。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln price(s)</source>
        <translation>
            <numerusform>%Ln 个价格</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clear the quote</source>
        <translation>清除报价</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>Next revision</source>
        <translation>下一修订版</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Issuing…</source>
        <translation>正在发布…</translation>
    </message>
    <message>
        <source>Issue a revision</source>
        <translation>发布修订版</translation>
    </message>
    <message>
        <source>Change order…</source>
        <translation>变更单…</translation>
    </message>
    <message>
        <source>In this plan</source>
        <translation>本方案中</translation>
    </message>
    <message>
        <source>In the library</source>
        <translation>部件库中</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>左：%1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>右：%1</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>排队 %1</translation>
    </message>
    <message>
        <source>paused %1% of the time</source>
        <translation>%1% 的时间被暂停</translation>
    </message>
    <message>
        <source>%1, host links</source>
        <translation>%1，主机链路</translation>
    </message>
    <message>
        <source>%1, uplinks</source>
        <translation>%1，上行链路</translation>
    </message>
    <message>
        <source>Sender rate</source>
        <translation>发送速率</translation>
    </message>
    <message>
        <source>Save this frame</source>
        <translation>保存此帧</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Save a video</source>
        <translation>保存视频</translation>
    </message>
    <message>
        <source>playback</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Save the timeline</source>
        <translation>保存时间线</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Save a frame, a video or the timeline</source>
        <translation>保存单帧、视频或时间线</translation>
    </message>
    <message>
        <source>This &amp;frame (PNG, SVG)…</source>
        <translation>此帧（PNG、SVG）(&amp;F)…</translation>
    </message>
    <message>
        <source>A &amp;video (MP4, WebM, GIF)…</source>
        <translation>视频（MP4、WebM、GIF）(&amp;V)…</translation>
    </message>
    <message>
        <source>The &amp;timeline, for Perfetto (JSON)…</source>
        <translation>时间线，供 Perfetto 使用（JSON）(&amp;T)…</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>B gives B01, B02…</source>
        <translation>B 生成 B01、B02…</translation>
    </message>
    <message>
        <source>Height (U)</source>
        <translation>高度（U）</translation>
    </message>
    <message>
        <source>Limit (kW)</source>
        <translation>上限（kW）</translation>
    </message>
    <message>
        <source>Blocked U</source>
        <translation>禁用的 U</translation>
    </message>
    <message>
        <source>Network rack</source>
        <translation>网络机柜</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>%1 of %2 U</source>
        <translation>%1 / %2 U</translation>
    </message>
    <message>
        <source>about %1 BTU/h</source>
        <translation>约 %1 BTU/h</translation>
    </message>
    <message>
        <source>%1 BTU/h</source>
        <translation>%1 BTU/h</translation>
    </message>
    <message>
        <source>Tray %1 at (m)</source>
        <translation>桥架 %1 位置（m）</translation>
    </message>
    <message>
        <source>Hall name</source>
        <translation>机房名称</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Delete hall</source>
        <translation>删除机房</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln 个机柜</numerusform>
        </translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>The whole device</source>
        <translation>整台设备</translation>
    </message>
    <message>
        <source>Port %1 (has overrides)</source>
        <translation>端口 %1（有覆盖设置）</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>Network settings</source>
        <translation>网络设置</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Selected devices</source>
        <translation>所选设备</translation>
    </message>
    <message>
        <source>Inherited: on</source>
        <translation>继承：开</translation>
    </message>
    <message>
        <source>Inherited: off</source>
        <translation>继承：关</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Runs a subnet manager</source>
        <translation>运行子网管理器</translation>
    </message>
    <message>
        <source>Clear overrides</source>
        <translation>清除覆盖设置</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Partition key</source>
        <translation>分区键</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a partition key from 0x0001 to 0x7fff, without the membership bit.</source>
        <translation>“%1”不是 0x0001 到 0x7fff 之间（不含成员位）的分区键。</translation>
    </message>
    <message>
        <source>VNI</source>
        <translation>VNI</translation>
    </message>
    <message>
        <source>Delete tenant</source>
        <translation>删除租户</translation>
    </message>
    <message>
        <source>Add tenant</source>
        <translation>添加租户</translation>
    </message>
    <message>
        <source>%1: Not written. %2</source>
        <translation>%1：未写入。%2</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message numerus="yes">
        <source>This plan has %n open error(s).</source>
        <translation>
            <numerusform>本方案有 %n 个未解决的错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every page will be stamped as a draft.</source>
        <translation>每一页都将标为草稿。</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>仍然导出</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Design &amp;review (PDF)…</source>
        <translation>设计评审（PDF）(&amp;R)…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>This covers only %1.</source>
        <translation>仅涵盖 %1。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Print at actual size, without fitting to the page.</source>
        <translation>请按实际大小打印，不要缩放到页面。</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>验收</translation>
    </message>
    <message>
        <source>Cable list</source>
        <translation>线缆清单</translation>
    </message>
    <message>
        <source>&amp;Cable list…</source>
        <translation>线缆清单(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Labels…</source>
        <translation>标签(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Bill of materials…</source>
        <translation>物料清单(&amp;B)…</translation>
    </message>
    <message>
        <source>Change &amp;order…</source>
        <translation>变更单(&amp;O)…</translation>
    </message>
    <message>
        <source>Acceptance sheet</source>
        <translation>验收单</translation>
    </message>
    <message>
        <source>&amp;Acceptance sheet…</source>
        <translation>验收单(&amp;A)…</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>拓扑图</translation>
    </message>
    <message>
        <source>&amp;Diagram…</source>
        <translation>拓扑图(&amp;D)…</translation>
    </message>
    <message>
        <source>NetBox</source>
        <translation>NetBox</translation>
    </message>
    <message>
        <source>For another &amp;tool…</source>
        <translation>供其他工具使用(&amp;T)…</translation>
    </message>
    <message>
        <source>NVIDIA cable validation: P2P</source>
        <translation>NVIDIA 线缆验证：P2P</translation>
    </message>
    <message>
        <source>NVIDIA cable validation: .topo</source>
        <translation>NVIDIA 线缆验证：.topo</translation>
    </message>
    <message>
        <source>PTM and NVIDIA Air: topology.dot</source>
        <translation>PTM 和 NVIDIA Air：topology.dot</translation>
    </message>
    <message>
        <source>Slurm: topology.conf</source>
        <translation>Slurm：topology.conf</translation>
    </message>
    <message>
        <source>draw.io diagram</source>
        <translation>draw.io 图</translation>
    </message>
    <message>
        <source>Ansible: port settings</source>
        <translation>Ansible：端口设置</translation>
    </message>
    <message>
        <source>ibsim net file</source>
        <translation>ibsim 网络文件</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%1 (DRAFT)</source>
        <translation>%1（草稿）</translation>
    </message>
    <message>
        <source>%1 mm tape</source>
        <translation>%1 mm 色带</translation>
    </message>
    <message>
        <source>%1: %2 × %3 mm</source>
        <translation>%1：%2 × %3 mm</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Printed %1 by Railyard %2</source>
        <translation>%1 由 Railyard %2 打印</translation>
    </message>
    <message numerus="yes">
        <source>DRAFT: %n open error(s)</source>
        <translation>
            <numerusform>草稿：%n 个未解决的错误</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled plan</source>
        <translation>未命名方案</translation>
    </message>
    <message>
        <source>Import a quote in %1</source>
        <translation>导入以 %1 计价的报价</translation>
    </message>
    <message>
        <source>Quotes (*.csv *.xlsx *.tsv *.txt);;All files (*)</source>
        <translation>报价 (*.csv *.xlsx *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import a quote</source>
        <translation>导入报价</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Prices that are not quoted are converted at %1 %2 to the US dollar.</source>
        <translation>未报价的价格按 1 美元兑 %1 %2 换算。</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>No spares are added.</source>
        <translation>未计入备件。</translation>
    </message>
    <message>
        <source>Spares, rounded up for each part: %1.</source>
        <translation>备件（每种部件向上取整）：%1。</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Totals of the whole plan</source>
        <translation>整个方案的合计</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Sources and estimates</source>
        <translation>来源与估计</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Cannot redesign</source>
        <translation>无法重新设计</translation>
    </message>
    <message>
        <source>Scenario with another design</source>
        <translation>采用另一设计的场景</translation>
    </message>
    <message>
        <source>usual %1</source>
        <translation>通常为 %1</translation>
    </message>
    <message>
        <source>Rename scenario</source>
        <translation>重命名场景</translation>
    </message>
    <message>
        <source>Remove scenario</source>
        <translation>删除场景</translation>
    </message>
    <message>
        <source>Scenario:</source>
        <translation>场景：</translation>
    </message>
    <message>
        <source>Opening the scenario…</source>
        <translation>正在打开场景…</translation>
    </message>
    <message>
        <source>Compare with Ethernet</source>
        <translation>与以太网对比</translation>
    </message>
    <message>
        <source>Compare with InfiniBand</source>
        <translation>与 InfiniBand 对比</translation>
    </message>
    <message>
        <source>&amp;New scenario…</source>
        <translation>新建场景(&amp;N)…</translation>
    </message>
    <message>
        <source>Scenario with another &amp;design…</source>
        <translation>采用另一设计的场景(&amp;D)…</translation>
    </message>
    <message>
        <source>Re&amp;name scenario…</source>
        <translation>重命名场景(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;move scenario</source>
        <translation>删除场景(&amp;M)</translation>
    </message>
    <message>
        <source>Make this scenario the &amp;baseline</source>
        <translation>将此场景设为基线(&amp;B)</translation>
    </message>
    <message>
        <source>Make it the baseline</source>
        <translation>设为基线</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1（基线）</translation>
    </message>
    <message>
        <source>New scenario…</source>
        <translation>新建场景…</translation>
    </message>
    <message>
        <source>Runs with %1.</source>
        <translation>以 %1 运行。</translation>
    </message>
    <message>
        <source>Racks: %1</source>
        <translation>机柜：%1</translation>
    </message>
    <message>
        <source>Playback: %1</source>
        <translation>回放：%1</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Double-click a title or a caption to change it.</source>
        <translation>双击标题或说明即可修改。</translation>
    </message>
    <message>
        <source>Edit slides</source>
        <translation>编辑幻灯片</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Pass or fail</source>
        <translation>是否通过</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>签收</translation>
    </message>
    <message>
        <source>Tested by</source>
        <translation>测试人</translation>
    </message>
    <message>
        <source>Accepted by</source>
        <translation>验收人</translation>
    </message>
    <message>
        <source>Bandwidth (Gb/s)</source>
        <translation>带宽（Gb/s）</translation>
    </message>
    <message>
        <source>Model error</source>
        <translation>模型误差</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Only %1 gives a result.</source>
        <translation>只有 %1 得出结果。</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Senders</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>Prefill servers</source>
        <translation>预填充服务器</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Port Counters</source>
        <translation>端口计数器</translation>
    </message>
    <message>
        <source>Forwarding Tables</source>
        <translation>转发表</translation>
    </message>
    <message>
        <source>The plan has no compute switch.</source>
        <translation>方案中没有计算网交换机。</translation>
    </message>
    <message>
        <source>Select the rows to edit together.</source>
        <translation>请选择要一起编辑的行。</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Optics (W)</source>
        <translation>光模块（W）</translation>
    </message>
    <message>
        <source>Change &quot;%1&quot;</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>This plan has no racks yet. Lay out a hall under Racks first.</source>
        <translation>本方案还没有机柜。请先在“机柜”中布置机房。</translation>
    </message>
    <message>
        <source>Fill racks</source>
        <translation>填充机柜</translation>
    </message>
    <message>
        <source>&amp;Wire servers to leaves by rail</source>
        <translation>按轨道将服务器连到 Leaf(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Mesh leaves to spines</source>
        <translation>将 Leaf 与 Spine 全互联(&amp;M)</translation>
    </message>
    <message>
        <source>Align in a &amp;row</source>
        <translation>排成一行(&amp;R)</translation>
    </message>
    <message>
        <source>Align in a &amp;column</source>
        <translation>排成一列(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Arrange by tier</source>
        <translation>按层排列(&amp;A)</translation>
    </message>
    <message>
        <source>Arrange by tier</source>
        <translation>按层排列</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>添加备注(&amp;N)…</translation>
    </message>
    <message>
        <source>Fill these racks with a p&amp;od…</source>
        <translation>用 Pod 填充这些机柜(&amp;O)…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select all of this &amp;model</source>
        <translation>选择同型号的全部设备(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>This takes effect when Railyard next starts.</source>
        <translation>下次启动 Railyard 时生效。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Len&amp;gths</source>
        <translation>长度单位(&amp;G)</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>选择和移动</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>所有阶段</translation>
    </message>
    <message>
        <source>Save view</source>
        <translation>保存视图</translation>
    </message>
    <message>
        <source>&amp;Save this view…</source>
        <translation>保存此视图(&amp;S)…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Remove view</source>
        <translation>删除视图</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Colour cables by</source>
        <translation>线缆着色依据(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Networks</source>
        <translation>网络(&amp;N)</translation>
    </message>
    <message>
        <source>Up to &amp;phase</source>
        <translation>截至阶段(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Saved views</source>
        <translation>已保存的视图(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>InfiniBand or Ethernet for 1,024 GPUs</source>
        <translation>1,024 个 GPU：InfiniBand 还是以太网</translation>
    </message>
    <message>
        <source>With scenarios and slides: press F11</source>
        <translation>含场景和幻灯片：按 F11</translation>
    </message>
    <message>
        <source>256 H100 on InfiniBand</source>
        <translation>InfiniBand 上的 256 个 H100</translation>
    </message>
    <message>
        <source>256 H100 on Ethernet</source>
        <translation>以太网上的 256 个 H100</translation>
    </message>
    <message>
        <source>The same servers on Spectrum-4</source>
        <translation>相同的服务器，使用 Spectrum-4</translation>
    </message>
    <message>
        <source>1,024 GPUs, three networks</source>
        <translation>1,024 个 GPU，三张网络</translation>
    </message>
    <message>
        <source>Compute, storage and management</source>
        <translation>计算、存储和管理</translation>
    </message>
    <message>
        <source>GB300 NVL72 on two planes</source>
        <translation>双平面的 GB300 NVL72</translation>
    </message>
    <message>
        <source>Four racks, each GPU on both planes</source>
        <translation>四个机柜，每个 GPU 接两个平面</translation>
    </message>
    <message>
        <source>Two sites</source>
        <translation>两个站点</translation>
    </message>
    <message>
        <source>20 km apart, over 400G ZR</source>
        <translation>相距 20 km，经 400G ZR 互联</translation>
    </message>
    <message>
        <source>An inference pod</source>
        <translation>推理 Pod</translation>
    </message>
    <message>
        <source>An HDR pod</source>
        <translation>HDR Pod</translation>
    </message>
    <message>
        <source>160 A100 on Quantum</source>
        <translation>Quantum 上的 160 个 A100</translation>
    </message>
    <message>
        <source>The same servers on Spectrum-2</source>
        <translation>相同的服务器，使用 Spectrum-2</translation>
    </message>
    <message>
        <source>A PFC victim flow</source>
        <translation>PFC 受害流</translation>
    </message>
    <message>
        <source>A PFC deadlock</source>
        <translation>PFC 死锁</translation>
    </message>
    <message>
        <source>One swapped rail</source>
        <translation>一条轨道接反</translation>
    </message>
    <message>
        <source>One straggler</source>
        <translation>一个慢 GPU</translation>
    </message>
    <message>
        <source>63 GPUs wait for one</source>
        <translation>63 个 GPU 等一个</translation>
    </message>
    <message>
        <source>Bisection: the bandwidth between two halves of the fabric.</source>
        <translation>对分带宽：网络两半之间的带宽。</translation>
    </message>
    <message>
        <source>%1: the baseline has &quot;%2&quot; where this scenario has &quot;%3&quot;.</source>
        <translation>%1：基线为“%2”，而此场景为“%3”。</translation>
    </message>
    <message>
        <source>the packet buffer</source>
        <translation>报文缓冲区</translation>
    </message>
    <message>
        <source>the reach</source>
        <translation>传输距离</translation>
    </message>
    <message>
        <source>the lane rates</source>
        <translation>通道速率</translation>
    </message>
    <message>
        <source>the lengths</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>the fibre map</source>
        <translation>光纤映射</translation>
    </message>
    <message>
        <source>the part number</source>
        <translation>部件号</translation>
    </message>
    <message>
        <source>the NVLink bandwidth</source>
        <translation>NVLink 带宽</translation>
    </message>
    <message>
        <source>the price per metre</source>
        <translation>每米价格</translation>
    </message>
    <message>
        <source>the protocols</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>ordering number not known</source>
        <translation>订货号未知</translation>
    </message>
    <message>
        <source>confirm the variant, also sold as %1</source>
        <translation>请确认型号，另有 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trunk(s)</source>
        <translation>
            <numerusform>%Ln 根主干光缆</numerusform>
        </translation>
    </message>
    <message>
        <source>Library price: %1</source>
        <translation>库中价格：%1</translation>
    </message>
    <message>
        <source>Not in this design, and kept for other scenarios and later edits: %1.</source>
        <translation>本设计中没有，已保留供其他场景和以后的修改使用：%1。</translation>
    </message>
    <message>
        <source>Quoted price</source>
        <translation>报价</translation>
    </message>
    <message>
        <source>%1, scenario &quot;%2&quot;</source>
        <translation>%1，场景“%2”</translation>
    </message>
    <message>
        <source>%1, only %2 a GPU</source>
        <translation>%1，每 GPU 仅 %2</translation>
    </message>
    <message>
        <source>%1 – %2, link %3</source>
        <translation>%1 – %2，链路 %3</translation>
    </message>
    <message>
        <source>writes of %1 from %2 to %3, over all its ports at once</source>
        <translation>从 %2 到 %3 的 %1 写操作，同时使用全部端口</translation>
    </message>
    <message>
        <source>Without faults, the run takes %1.</source>
        <translation>没有故障时，运行需要 %1。</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>%1: Two options name this output file.</source>
        <translation>%1：有两个选项指定了此输出文件。</translation>
    </message>
    <message>
        <source>The previous version is kept as %1.</source>
        <translation>先前的版本已保存为 %1。</translation>
    </message>
    <message>
        <source>One value has more than the limit of %1 commas and brackets.</source>
        <translation>某个值中的逗号和括号超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>This is the marker of an unresolved merge conflict. Resolve the conflict in version control, and open the file again.</source>
        <translation>此处是未解决的合并冲突标记。请在版本控制中解决冲突后重新打开文件。</translation>
    </message>
    <message>
        <source>Scenario &quot;%1&quot; needs parts that the file does not define. They were taken from the built-in catalogue.</source>
        <translation>场景“%1”需要文件中未定义的部件，已从内置目录中选取。</translation>
    </message>
    <message>
        <source>Scenario &quot;%1&quot; was regenerated for the changed baseline.</source>
        <translation>已按更改后的基线重新生成场景“%1”。</translation>
    </message>
    <message>
        <source>Scenario &quot;%1&quot; cannot be regenerated for the current baseline: %2</source>
        <translation>无法按当前基线重新生成场景“%1”：%2</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>List all parts, or those that match every search term. Given an id, show that part&apos;s specifications.</source>
        <translation>列出全部部件，或与所有搜索词匹配的部件。给出 ID 则显示该部件的规格。</translation>
    </message>
    <message>
        <source>Check a plan against all rules.</source>
        <translation>按全部规则检查方案。</translation>
    </message>
    <message>
        <source>The option --%1 is required.</source>
        <translation>需要选项 --%1。</translation>
    </message>
    <message>
        <source>an integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>The scenario conflicts with the baseline. Resolve the conflicts in the GUI.
%1</source>
        <translation>该场景与基线冲突，请在图形界面中解决。
%1</translation>
    </message>
    <message>
        <source>Use this scenario instead of the baseline.</source>
        <translation>使用方案中的此场景，而非基线。</translation>
    </message>
    <message>
        <source>Invalid value &quot;%2&quot; for --%1. Expected: %3.</source>
        <translation>--%1 的值“%2”无效。应为：%3。</translation>
    </message>
    <message>
        <source>Rationale</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>What would change the recommendation</source>
        <translation>哪些因素会改变建议</translation>
    </message>
    <message>
        <source>Decision criteria</source>
        <translation>决策标准</translation>
    </message>
    <message>
        <source>Model limitations</source>
        <translation>模型的局限</translation>
    </message>
    <message>
        <source>Compare the plan&apos;s scenarios and recommend one.</source>
        <translation>并列比较方案的各个场景并给出建议。</translation>
    </message>
    <message>
        <source>Add an equivalent design based on this switch. Repeatable.</source>
        <translation>添加基于此交换机的等效设计。可多次指定。</translation>
    </message>
    <message>
        <source>Set a requirement or an assumption, such as skills=ethernet or years=3.</source>
        <translation>设置一项需求或假设，如 skills=ethernet 或 years=3。</translation>
    </message>
    <message>
        <source>Save the plan with the equivalent designs and assumptions.</source>
        <translation>连同等效设计和假设一起保存方案。</translation>
    </message>
    <message>
        <source>Output plan: .railyard, or .yaml for text.</source>
        <translation>输出方案：.railyard，或文本格式的 .yaml。</translation>
    </message>
    <message>
        <source>Specify either --servers or --gpus.</source>
        <translation>请指定 --servers 或 --gpus 之一。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s) must be moved.</source>
        <translation>
            <numerusform>需要移动 %Ln 根线缆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Number of GPUs, as an alternative to --servers.</source>
        <translation>GPU 数量，可代替 --servers。</translation>
    </message>
    <message>
        <source>Add servers to a generated plan as a new phase, and list the cables that must be moved.</source>
        <translation>以新阶段向生成的方案添加服务器，并列出需要移动的线缆。</translation>
    </message>
    <message>
        <source>Total number of servers after the expansion.</source>
        <translation>扩容后的服务器总数。</translation>
    </message>
    <message>
        <source>Invalid value &quot;%2&quot; for --adopt. Expected &quot;all&quot;, kinds such as &quot;extra&quot;, or item numbers up to %1.</source>
        <translation>--adopt 接受“all”、“extra”等类别或不超过 %1 的条目编号，不接受“%2”。</translation>
    </message>
    <message>
        <source>--adopt and --into must be used together.</source>
        <translation>--adopt 和 --into 须同时使用。</translation>
    </message>
    <message>
        <source>Compare a plan with the as-built network, given as another plan or as importable files.</source>
        <translation>将方案与竣工网络对比，后者可以是另一个方案或可导入的文件。</translation>
    </message>
    <message>
        <source>Also simulate both, to show the performance impact of the discrepancies.</source>
        <translation>同时仿真两者，以显示这些差异对性能的影响。</translation>
    </message>
    <message>
        <source>Adopt these items into the plan: &quot;all&quot;, kinds such as &quot;extra&quot;, or item numbers.</source>
        <translation>将这些条目纳入方案：“all”、“extra”等类别或条目编号。</translation>
    </message>
    <message>
        <source>Output plan, including the adopted items.</source>
        <translation>写入采纳结果的方案文件。</translation>
    </message>
    <message>
        <source>Output plan. It may be the input file.</source>
        <translation>输出方案，可与输入文件相同。</translation>
    </message>
    <message>
        <source>The cable list contains no changes.
</source>
        <translation>线缆清单没有任何更改。
</translation>
    </message>
    <message>
        <source>A CSV or XLSX file of part numbers and prices. Repeatable.</source>
        <translation>含部件号和价格的 CSV 或 XLSX 文件。可多次指定。</translation>
    </message>
    <message>
        <source>Discard the prices from earlier quotes.</source>
        <translation>清除以往报价的价格。</translation>
    </message>
    <message>
        <source>A currency code such as EUR.</source>
        <translation>货币代码，如 EUR。</translation>
    </message>
    <message>
        <source>Exchange rate per US dollar, for parts without a quote.</source>
        <translation>每美元的汇率，用于未报价的部件。</translation>
    </message>
    <message>
        <source>Spares to add for each part of this kind.</source>
        <translation>每种此类部件追加的备件。</translation>
    </message>
    <message>
        <source>Issue a revision, as the base for later change orders.</source>
        <translation>发布修订版，作为以后变更单的起点。</translation>
    </message>
    <message>
        <source>Revision name. Default: the next letter.</source>
        <translation>修订版名称。默认为下一个字母。</translation>
    </message>
    <message>
        <source>Description of the revision.</source>
        <translation>修订版说明。</translation>
    </message>
    <message>
        <source>Preview or apply the changes in an edited cable list.</source>
        <translation>显示或应用编辑后的线缆清单对方案的更改。</translation>
    </message>
    <message>
        <source>Remove the cables that are not in the list.</source>
        <translation>删除清单中没有的线缆。</translation>
    </message>
    <message>
        <source>Invalid value &quot;%3&quot; for --%1. Expected one or more of: %2.</source>
        <translation>--%1 只接受 %2 中的值，不接受“%3”。</translation>
    </message>
    <message>
        <source>Export type: %1.</source>
        <translation>导出类型：%1。</translation>
    </message>
    <message>
        <source>Output file. The extension determines the format.</source>
        <translation>输出文件。扩展名决定格式。</translation>
    </message>
    <message>
        <source>Restrict to one or more of: %1.</source>
        <translation>仅限其中部分：%1。</translation>
    </message>
    <message>
        <source>Only what these phases add, by name or number; 0 is the installed base.</source>
        <translation>仅限这些阶段新增的内容，按名称或编号；0 为已安装部分。</translation>
    </message>
    <message>
        <source>Export the plan as of the end of this phase.</source>
        <translation>采用此阶段建成后的方案状态。</translation>
    </message>
    <message>
        <source>Cabling plan: sections to include, from: %1.</source>
        <translation>布线方案仅含其中部分：%1。</translation>
    </message>
    <message>
        <source>Cable list: columns to include.</source>
        <translation>线缆清单仅含这些列。</translation>
    </message>
    <message>
        <source>Default to the racks, networks, phases, sections and columns last selected in the GUI.</source>
        <translation>默认使用图形界面中上次选择的机柜、网络、阶段、章节和列。</translation>
    </message>
    <message>
        <source>Use A3 paper for drawings.</source>
        <translation>图纸使用 A3。</translation>
    </message>
    <message>
        <source>Labels: text template, such as &quot;{cable} | {near} | {far}&quot;.</source>
        <translation>标签：文本模板，如 &quot;{cable} | {near} | {far}&quot;。</translation>
    </message>
    <message>
        <source>Change order: base revision. Default: the latest.</source>
        <translation>变更单：起始修订版（默认为最新）。</translation>
    </message>
    <message>
        <source>Port settings: address pool for point-to-point links.</source>
        <translation>端口设置：点对点链路的地址池。</translation>
    </message>
    <message>
        <source>Port settings: address pool for loopbacks.</source>
        <translation>端口设置：环回地址池。</translation>
    </message>
    <message>
        <source>Port settings: first AS number.</source>
        <translation>端口设置：AS 号起始值。</translation>
    </message>
    <message>
        <source>Failed component</source>
        <translation>故障对象</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Simulate the failure of each link and switch, and rank them by impact.</source>
        <translation>逐一仿真每条链路和每台交换机的故障，并按影响排序。</translation>
    </message>
    <message>
        <source>Invalid value &quot;%2&quot; for --columns. Expected ROLE=COLUMN, where ROLE is one of: %1.</source>
        <translation>--columns 的格式为 角色=列，角色取自 %1，不接受“%2”。</translation>
    </message>
    <message>
        <source>--columns: Column &quot;%1&quot; not found. The sheet has: %2.</source>
        <translation>--columns 指定了“%1”，但表格只有：%2。</translation>
    </message>
    <message>
        <source>Invalid value &quot;%1&quot; for --model. Expected PATTERN=ID, with the id of a switch or server.</source>
        <translation>--model 的格式为 模式=ID（交换机或服务器的 ID），不接受“%1”。</translation>
    </message>
    <message>
        <source>--model %1: No unmapped %2 matches that name or model.</source>
        <translation>--model %1：没有名称或型号相符的未映射%2。</translation>
    </message>
    <message>
        <source>The plan has no device named &quot;%1&quot;.</source>
        <translation>方案中没有名为“%1”的设备。</translation>
    </message>
    <message>
        <source>For documents that cover only the expansion, export with --phases %1.</source>
        <translation>如只需扩容部分的文档，请用 --phases %1 导出。</translation>
    </message>
    <message>
        <source>These switches need the split-ready profile, which requires a reboot: %1.</source>
        <translation>这些交换机需要 split-ready 配置，因此需要重启：%1。</translation>
    </message>
    <message>
        <source>Column mapping for a sheet, by letter or heading, such as a-device=B,b-port=Dest.</source>
        <translation>表格的列映射，按列字母或标题指定，如 a-device=B,b-port=Dest。</translation>
    </message>
    <message>
        <source>Link speed to assume if the files specify none. Default: 100.</source>
        <translation>文件未给出速率时采用的速率。默认 100。</translation>
    </message>
    <message>
        <source>Create a plan from ibnetdiscover, LLDP, link spreadsheets, topology.dot, Air or NetBox files.</source>
        <translation>从 ibnetdiscover、LLDP、链路表格、topology.dot、Air 或 NetBox 文件创建方案。</translation>
    </message>
    <message>
        <source>Output plan: a .railyard or .yaml file.</source>
        <translation>输出方案：.railyard 或 .yaml 文件。</translation>
    </message>
    <message>
        <source>Map unknown devices whose name or model matches a pattern, such as gpu*, to a part. Repeatable.</source>
        <translation>将名称或型号匹配模式（如 gpu*）的未知设备映射到部件。可多次指定。</translation>
    </message>
    <message>
        <source>Also save the parts created from NetBox device types to this library directory.</source>
        <translation>同时将由 NetBox 设备类型生成的部件保存到此部件库目录。</translation>
    </message>
    <message>
        <source>Add servers cabled like an existing server, using free ports on the same rails.</source>
        <translation>仿照方案中某台服务器的布线，在其轨道的空闲端口上添加服务器。</translation>
    </message>
    <message>
        <source>The server to use as a template.</source>
        <translation>作为模板的服务器。</translation>
    </message>
    <message>
        <source>Number of servers to add.</source>
        <translation>要添加的服务器数量。</translation>
    </message>
    <message>
        <source>Link down.
</source>
        <translation>链路 Down。
</translation>
    </message>
    <message>
        <source>Link up, %1 %2 (%3), length %4, insertion loss %5. Cage modes: %6 and %7.
</source>
        <translation>链路 Up，%1 %2（%3），长度 %4，插入损耗 %5。笼位模式：%6 和 %7。
</translation>
    </message>
    <message>
        <source>Check whether a link built from these parts comes up. An END is ID[:CAGE][@MODE].</source>
        <translation>判断这些部件能否建链。END 的格式为 ID[:笼位][@模式]。</translation>
    </message>
    <message>
        <source>Set dual-protocol (VPI) ports to ib or ethernet.</source>
        <translation>将双协议（VPI）端口设为 ib 或 ethernet。</translation>
    </message>
    <message>
        <source>Usage: railyard-cli COMMAND [OPTIONS]

%1
Every command accepts --help and --json.
Exit status: 0 success; 1 problems found; 2 could not run.
</source>
        <translation>用法：railyard-cli 命令 [选项]

%1
每个命令都支持 --help 和 --json。
退出状态：0 完成；1 发现问题；2 无法运行。
</translation>
    </message>
    <message>
        <source>Additional part library directory. Repeatable.</source>
        <translation>额外的部件库目录。可多次指定。</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;.
</source>
        <translation>未知命令“%1”。
</translation>
    </message>
    <message>
        <source>%1: The output would overwrite an input file.</source>
        <translation>%1：输出会覆盖其输入文件。</translation>
    </message>
    <message>
        <source>%1: The file extension must be one of: .png .svg .%2</source>
        <translation>%1：文件扩展名必须是以下之一：.png .svg .%2</translation>
    </message>
    <message>
        <source>Render a simulation run as a single frame or a video.</source>
        <translation>将一次仿真渲染为单帧或视频。</translation>
    </message>
    <message>
        <source>Time of the frame, as a fraction of the run. Default: 0.5.</source>
        <translation>该帧在运行中所处的比例。默认 0.5。</translation>
    </message>
    <message>
        <source>A second scenario, shown on the same time axis.</source>
        <translation>第二个场景，使用同一时间轴。</translation>
    </message>
    <message>
        <source>Use the dark theme.</source>
        <translation>使用深色主题。</translation>
    </message>
    <message>
        <source>%1, line %2: The log does not identify the collective. Specify --collective.</source>
        <translation>%1，第 %2 行：此日志未注明集合通信类型。请指定 --collective。</translation>
    </message>
    <message>
        <source>Not evaluated. %1</source>
        <translation>未评估。%1</translation>
    </message>
    <message>
        <source>Evaluate nccl-tests and perftest output against the plan&apos;s predictions.</source>
        <translation>对照方案的预测值评估 nccl-tests 和 perftest 的输出。</translation>
    </message>
    <message>
        <source>The collective, for logs that do not identify it. One of: %1.</source>
        <translation>集合通信类型，用于未注明类型的日志。可选：%1。</translation>
    </message>
    <message>
        <source>Transport for the prediction. Default: the plan&apos;s.</source>
        <translation>用于预测的传输方式。默认使用方案的设置。</translation>
    </message>
    <message>
        <source>Pass threshold, relative to the predicted bus bandwidth. Default: the plan&apos;s.</source>
        <translation>合格阈值，相对于预测的总线带宽。默认使用方案的设置。</translation>
    </message>
    <message>
        <source>Pass threshold for perftest.</source>
        <translation>perftest 的合格阈值。</translation>
    </message>
    <message>
        <source>Invalid value &quot;%1&quot; for --leaf-spine. Expected three positive integers: LEAVES,SPINES,HOSTS_PER_LEAF.</source>
        <translation>--leaf-spine 的值“%1”无效。应为三个正整数：LEAVES,SPINES,HOSTS_PER_LEAF。</translation>
    </message>
    <message>
        <source>--leaf-spine %1 exceeds the limit of %2 links, or of 8,192 leaves or spines.</source>
        <translation>--leaf-spine %1 超过了 %2 条链路或 8,192 台 Leaf/Spine 的上限。</translation>
    </message>
    <message>
        <source>Specify either a PLAN, or --leaf-spine with --gbps.</source>
        <translation>请指定一个网络：PLAN，或 --leaf-spine 加 --gbps。</translation>
    </message>
    <message>
        <source>--scenario does not apply to a synthetic fabric (--leaf-spine).</source>
        <translation>--scenario 不适用于合成网络（--leaf-spine）。</translation>
    </message>
    <message>
        <source>--gbps does not apply to a plan, which defines its own link speeds.</source>
        <translation>--gbps 不适用于方案，其链路有各自的速率。</translation>
    </message>
    <message>
        <source>--finish-times requires flows or a traffic pattern.</source>
        <translation>--finish-times 需要流或流量模式。</translation>
    </message>
    <message>
        <source>--sweep requires a pair test, or a single collective with no mid-run faults or competing traffic.</source>
        <translation>--sweep 需要点对点测试，或运行中没有故障和竞争流量的单个集合通信。</translation>
    </message>
    <message>
        <source>Simulate collectives, training or flows on a fabric. Default: the plan&apos;s workload.</source>
        <translation>在网络上仿真集合通信、训练或流。默认使用方案的工作负载。</translation>
    </message>
    <message>
        <source>Use a synthetic leaf-spine fabric instead of a plan.</source>
        <translation>使用合成的 Leaf-Spine 网络代替方案。</translation>
    </message>
    <message>
        <source>Link speed of the synthetic fabric.</source>
        <translation>合成网络的链路速率。</translation>
    </message>
    <message>
        <source>Also print results for every power-of-two message size, for a collective or a pair test.</source>
        <translation>另按 2 的幂次消息大小输出集合通信或点对点测试的结果。</translation>
    </message>
    <message>
        <source>Write per-port PFC pauses, ECN marks, drops and credit stalls as CSV.</source>
        <translation>以 CSV 写出每个端口的 PFC 暂停、ECN 标记、丢包和信用等待。</translation>
    </message>
    <message>
        <source>Print the forwarding table that a subnet manager would program into a switch.</source>
        <translation>输出子网管理器会下发给交换机的转发表。</translation>
    </message>
    <message>
        <source>--%1 does not apply to a search: each design uses the transport that its hardware supports.</source>
        <translation>--%1 不适用于搜索：每个设计运行其硬件自身支持的传输。</translation>
    </message>
    <message>
        <source>Sweep one parameter and simulate the plan for each value.</source>
        <translation>扫描一个参数，对每个取值仿真方案。</translation>
    </message>
    <message>
        <source>gpus, a design or simulate option such as spines or size, or a transport setting.</source>
        <translation>gpus，design 或 simulate 的选项（如 spines、size），或传输设置项。</translation>
    </message>
    <message>
        <source>Comma-separated values.</source>
        <translation>以逗号分隔的取值。</translation>
    </message>
    <message>
        <source>Evaluate fabric designs from the catalogue for the plan&apos;s servers, and mark the Pareto front of cost and step time.</source>
        <translation>为方案的服务器尝试目录中的各种设计，并标出成本与单步耗时的帕累托前沿。</translation>
    </message>
    <message>
        <source>Default: the number in the plan.</source>
        <translation>默认与方案中的数量相同。</translation>
    </message>
    <message>
        <source>Maximum cost of the network hardware.</source>
        <translation>网络硬件的成本上限。</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>The plug in %1 also carries other links, so this link cannot be moved separately.</source>
        <translation>%1 中的插头还承载其他链路，不能单独移动。</translation>
    </message>
    <message>
        <source>The plan has %1 in %2. Also adopt the item that moves or removes it.</source>
        <translation>方案中 %2 插着 %1。请一并采纳移动或拆除它的条目。</translation>
    </message>
    <message>
        <source>The speed of %1 is determined by its parts and cage modes. Change those, or repair the link.</source>
        <translation>%1 的速率由其部件和模式决定。请更改它们，或修复链路。</translation>
    </message>
    <message>
        <source>The planned device has no port %1.</source>
        <translation>方案中的设备没有端口 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln internal link(s) of chassis switches.</source>
        <translation>
            <numerusform>已略去框式交换机内部的 %Ln 条链路，它们不是线缆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln planned link(s) are in networks that these files do not cover, and cannot be checked.</source>
        <translation>
            <numerusform>有 %Ln 条规划链路位于这些文件未涵盖的网络中，未作检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>The as-built network matches the plan.</source>
        <translation>竣工网络与方案一致。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es) are named differently in the plan. Matched by neighbours: %1.</source>
        <translation>
            <numerusform>有 %Ln 台交换机的名称与方案不同，已根据其邻居识别：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The NIC names on the %1 hosts differ from the part definition, so each name is mapped to the port it uses on most hosts. A cabling error common to all hosts cannot be detected; verify one host manually.</source>
        <translation>%1 主机的网卡命名与部件定义不同，因此每个名称按多数主机上对应的端口处理。所有主机共有的错误无法发现；请人工核对一台。</translation>
    </message>
    <message>
        <source>connect %1, or find out why the link is down.</source>
        <translation>连接 %1，或查明该链路 Down 的原因。</translation>
    </message>
    <message>
        <source>check the cable and port settings from %1. The link runs at %2 instead of the planned %3.</source>
        <translation>检查 %1 的线缆和端口设置。其速率为 %2，规划为 %3。</translation>
    </message>
    <message>
        <source>visually inspect %1. The link is up, but the far end does not report its device or port name.</source>
        <translation>目视检查 %1。链路为 Up，但对端未上报设备名或端口名。</translation>
    </message>
    <message>
        <source>visually inspect %1. No neighbour was discovered, but the far end may not run LLDP.</source>
        <translation>目视检查 %1。那里未发现邻居，但对方可能不支持 LLDP。</translation>
    </message>
    <message>
        <source>None of the allowed transceivers and cables can connect %1 to %2.</source>
        <translation>允许的光模块和线缆都无法连通 %1 与 %2。</translation>
    </message>
    <message>
        <source>None of the allowed transceivers and cables can connect %1 to %2 over %3.</source>
        <translation>允许的光模块和线缆都无法在 %3 的距离上连通 %1 与 %2。</translation>
    </message>
    <message>
        <source>%1 has no cage &quot;%2&quot;. Its cages are %3 to %4.</source>
        <translation>%1 没有笼位“%2”。其笼位为 %3 到 %4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid mode for a cage with %2 lanes. Use the form 2x400, or 2x400/4 to include the lanes per port.</source>
        <translation>“%1”不是 %2 通道笼位的模式。请写成 2x400，或带每端口通道数的 2x400/4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a switch, server or NIC. A link must start and end with one of these.</source>
        <translation>“%1”不是交换机、服务器或网卡。链路的两端必须是其中之一。</translation>
    </message>
    <message>
        <source>%1 is not valid in that position. A transceiver must be next to an end, and a fibre adapter such as key-opposed between two cables.</source>
        <translation>%1 不能放在此处。光模块应紧邻一端，key-opposed 之类的适配器应在两根线缆之间。</translation>
    </message>
    <message>
        <source>fibre adapter %1</source>
        <translation>光纤适配器 %1</translation>
    </message>
    <message>
        <source>Specify at least one cable between the ends.</source>
        <translation>两端之间至少需要一根线缆。</translation>
    </message>
    <message>
        <source>A link consists of two ends with 1 to %1 parts between them.</source>
        <translation>链路由两端及其间的 1 到 %1 个部件组成。</translation>
    </message>
    <message>
        <source>The model of an imported device is unknown. Replace it with a catalogue model first.</source>
        <translation>导入设备的型号未知，请先替换为目录中的型号。</translation>
    </message>
    <message>
        <source>No cable in the catalogue fits this patch panel.</source>
        <translation>目录中没有可插入此配线架的线缆。</translation>
    </message>
    <message>
        <source>Drag the cable to another device.</source>
        <translation>请将线缆拖到另一台设备。</translation>
    </message>
    <message>
        <source>A fibre adapter can only be added to the end of a connected fibre cable.</source>
        <translation>光纤适配器只能加在已连接光缆的末端。</translation>
    </message>
    <message>
        <source>Only a fibre adapter between two cables can be removed.</source>
        <translation>只能移除位于两根线缆之间的光纤适配器。</translation>
    </message>
    <message>
        <source>A fibre adapter between two breakout cables cannot be removed.</source>
        <translation>两根分支线缆之间的光纤适配器不能移除。</translation>
    </message>
    <message>
        <source>The model of %1 is unknown. Assign a catalogue model first.</source>
        <translation>%1 的型号未知，请先为其指定目录型号。</translation>
    </message>
    <message>
        <source>%1 is a %2, which is not available in %3. The nearest length is %4.</source>
        <translation>%1 是 %2，没有 %3 的规格。最接近的是 %4。</translation>
    </message>
    <message>
        <source>%1 is not a direct link between known models, so its optics and cables cannot be reselected.</source>
        <translation>%1 不是已知型号之间的直连链路，无法重选光模块和线缆。</translation>
    </message>
    <message>
        <source>%1 does not connect exactly one port to one port. Fix its breakout first.</source>
        <translation>%1 不是一对一端口连接，请先修正其分支。</translation>
    </message>
    <message>
        <source>The catalogue has no crossover patch cords and trunks that match %1.</source>
        <translation>目录中没有与 %1 匹配的交叉跳线和主干光缆。</translation>
    </message>
    <message>
        <source>&quot;each&quot; expands to more than %1 parts.</source>
        <translation>“each”产生的部件超过 %1 个。</translation>
    </message>
    <message>
        <source>The file contains neither a part nor a list of parts.</source>
        <translation>文件中既没有部件，也没有部件列表。</translation>
    </message>
    <message>
        <source>%1 is a cable family. Specify a length, as in %2.</source>
        <translation>%1 是线缆系列，请指定长度，如 %2。</translation>
    </message>
    <message>
        <source>Unknown part &quot;%1&quot;. Run &quot;railyard-cli catalog&quot; to list the parts.</source>
        <translation>没有部件“%1”。可用“railyard-cli catalog”列出。</translation>
    </message>
    <message>
        <source>%1 male (pinned)</source>
        <translation>%1 公头（有针）</translation>
    </message>
    <message>
        <source>%1 female (unpinned)</source>
        <translation>%1 母头（无针）</translation>
    </message>
    <message>
        <source>%1 is not a NIC that can be installed in a server.</source>
        <translation>%1 不是可装入服务器的网卡。</translation>
    </message>
    <message>
        <source>A cassette must have 2 to 32 receptacles.</source>
        <translation>模块盒应有 2 到 32 个插座。</translation>
    </message>
    <message>
        <source>An ordering part number cannot be empty.</source>
        <translation>订货号不能为空。</translation>
    </message>
    <message>
        <source>%1: The library directory is missing or cannot be read.</source>
        <translation>%1：部件库目录不存在或无法读取。</translation>
    </message>
    <message>
        <source>%1: The file was not changed, because it contains data other than %2.</source>
        <translation>%1：此文件不止包含 %2，故未作改动。</translation>
    </message>
    <message>
        <source>%1: The directory cannot be created.</source>
        <translation>%1：无法创建目录。</translation>
    </message>
    <message>
        <source>Specify the reach for at least one fibre grade.</source>
        <translation>请至少给出一种光纤等级上的传输距离。</translation>
    </message>
    <message>
        <source>A cable must have 2 to 17 ends.</source>
        <translation>线缆应有 2 到 17 个端头。</translation>
    </message>
    <message>
        <source>Specify at least one length.</source>
        <translation>请至少给出一种长度。</translation>
    </message>
    <message>
        <source>The editor handles one part at a time. To use &quot;each&quot;, write a separate library file.</source>
        <translation>编辑器一次只能编辑一个部件。如需使用“each”，请另建部件库文件。</translation>
    </message>
    <message>
        <source>The fibre map &quot;%1&quot; does not match these connectors. List its positions instead.</source>
        <translation>光纤映射“%1”与这些连接器不匹配，请改为列出各位置。</translation>
    </message>
    <message>
        <source>The fibre map &quot;%1&quot; needs more positions than the connectors have.</source>
        <translation>光纤映射“%1”所需位置多于连接器的位置数。</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; must consist of 1 to 80 letters, digits and the characters _ . / + -</source>
        <translation>ID“%1”必须由 1 到 80 个字母、数字或 _ . / + - 组成</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is marked as estimated, but is not a key for this kind of part.</source>
        <translation>“%1”被标为估计值，但不是此类部件的键。</translation>
    </message>
    <message>
        <source>Specify at least one protocol.</source>
        <translation>请至少指定一种协议。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a form factor such as qsfp56, qsfp-dd, &quot;osfp finned&quot; or &quot;osfp flat twin&quot;.</source>
        <translation>“%1”不是 qsfp56、qsfp-dd、“osfp finned”或“osfp flat twin”之类的封装。</translation>
    </message>
    <message>
        <source>Specify at least one lane rate.</source>
        <translation>请至少指定一种通道速率。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not two position ranges of equal length, as in &quot;1:1-4 = 2:12-9&quot;.</source>
        <translation>“%1”不是两段等长的位置序列，如“1:1-4 = 2:12-9”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses a position that does not exist or is already mapped.</source>
        <translation>“%1”使用了不存在或已连接的位置。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a mode such as 2x400/4 (ports x Gb/s / lanes per port).</source>
        <translation>“%1”不是 2x400/4（端口数 x Gb/s / 每端口通道数）之类的模式。</translation>
    </message>
    <message>
        <source>the installed NIC</source>
        <translation>所装网卡</translation>
    </message>
    <message>
        <source>the built-in NIC</source>
        <translation>内置网卡</translation>
    </message>
    <message>
        <source>the connectors</source>
        <translation>连接器</translation>
    </message>
    <message>
        <source>the insertion loss per LC connection</source>
        <translation>每个 LC 连接的插入损耗</translation>
    </message>
    <message>
        <source>the leaves per pod</source>
        <translation>每个 Pod 的 Leaf 数</translation>
    </message>
    <message>
        <source>the fibre attenuation</source>
        <translation>光纤衰减</translation>
    </message>
    <message>
        <source>the maximum port count</source>
        <translation>端口上限</translation>
    </message>
    <message>
        <source>the insertion loss per MPO connection</source>
        <translation>每个 MPO 连接的插入损耗</translation>
    </message>
    <message>
        <source>the ordering part numbers</source>
        <translation>订货号</translation>
    </message>
    <message>
        <source>the maximum managed subnet size</source>
        <translation>可管理的最大子网</translation>
    </message>
    <message>
        <source>the servers per scalable unit (SU)</source>
        <translation>每个可扩展单元（SU）的服务器数</translation>
    </message>
    <message>
        <source>the power consumption</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Ordering part numbers: %1</source>
        <translation>订货号：%1</translation>
    </message>
    <message>
        <source>The model is unknown, so its cabling is not checked.</source>
        <translation>型号未知，因此不检查其布线。</translation>
    </message>
    <message numerus="yes">
        <source>%n qualified transceiver(s)</source>
        <translation>
            <numerusform>%n 种认证光模块</numerusform>
        </translation>
    </message>
    <message>
        <source>Connectors: %1</source>
        <translation>连接器：%1</translation>
    </message>
    <message>
        <source>Order quantity</source>
        <translation>订购数量</translation>
    </message>
    <message>
        <source>Unit price (%1)</source>
        <translation>单价 (%1)</translation>
    </message>
    <message>
        <source>Unit power (W)</source>
        <translation>单件功耗 (W)</translation>
    </message>
    <message>
        <source>Of which spares</source>
        <translation>其中备件</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>Cable path</source>
        <translation>线缆路径</translation>
    </message>
    <message>
        <source>Insertion loss (dB)</source>
        <translation>插入损耗 (dB)</translation>
    </message>
    <message>
        <source>Loss budget (dB)</source>
        <translation>损耗预算 (dB)</translation>
    </message>
    <message>
        <source>The columns &quot;%1&quot; and &quot;%2&quot; are ambiguous. Rename one of them.</source>
        <translation>“%1”和“%2”都可能是要读取的列。请重命名其中之一。</translation>
    </message>
    <message>
        <source>%1 has a different price in an earlier row.</source>
        <translation>%1 在前面已有另一个价格。</translation>
    </message>
    <message>
        <source>Kept as placeholder prices, because the file only repeats them: %1.</source>
        <translation>文件只是重复了占位价格，故仍按占位值处理：%1。</translation>
    </message>
    <message>
        <source>Skipped (no price): %1.</source>
        <translation>因缺少价格而跳过：%1。</translation>
    </message>
    <message>
        <source>Revision %1 has already been issued.</source>
        <translation>修订版 %1 已发布。</translation>
    </message>
    <message>
        <source>%1, excluding imported hosts</source>
        <translation>%1（不含导入主机）</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>%1 host</source>
        <translation>%1 条主机链路</translation>
    </message>
    <message>
        <source>Links down</source>
        <translation>Down 链路</translation>
    </message>
    <message>
        <source>Set %1 to match its peer&apos;s protocol</source>
        <translation>让 %1 跟随对端协议</translation>
    </message>
    <message>
        <source>Swap the ends of %1</source>
        <translation>对调 %1 的两端</translation>
    </message>
    <message>
        <source>Reselect optics and cables</source>
        <translation>重选光模块和线缆</translation>
    </message>
    <message>
        <source>Swap the cables in %1 and %2</source>
        <translation>对调 %1 与 %2 的线缆</translation>
    </message>
    <message>
        <source>No header row found. Expected the columns: %1.</source>
        <translation>未找到表头。需要一行列名：%1。</translation>
    </message>
    <message>
        <source>Unexpected quotation mark.</source>
        <translation>引号位置不对。</translation>
    </message>
    <message>
        <source>Unclosed quotation mark. The file may be truncated.</source>
        <translation>引号未闭合，文件可能不完整。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; appears twice.</source>
        <translation>列“%1”出现了两次。</translation>
    </message>
    <message>
        <source>Columns missing from the header: %1.</source>
        <translation>表头缺少：%1。</translation>
    </message>
    <message>
        <source>The row has more cells than the %1 in the header. A number that contains a comma must be quoted.</source>
        <translation>该行的单元格多于表头的 %1 个。含逗号的数字需要加引号。</translation>
    </message>
    <message>
        <source>The row ends before the column &quot;%1&quot;. The file may be truncated.</source>
        <translation>该行在列“%1”之前就结束了，文件可能不完整。</translation>
    </message>
    <message>
        <source>is ambiguous: the separator could mark thousands or decimals. Omit thousands separators, and avoid exactly three decimal places.</source>
        <translation>可能含千位分隔符。请去掉分隔符，且小数位数不要恰为三位。</translation>
    </message>
    <message>
        <source>is not a valid number.</source>
        <translation>不是有效的数字。</translation>
    </message>
    <message>
        <source>is not an integer from %1 to %2.</source>
        <translation>不是 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>%1: The file exceeds the size limit of %2.</source>
        <translation>%1：文件超过 %2 的上限。</translation>
    </message>
    <message>
        <source>%1: This is a directory, not a file.</source>
        <translation>%1：这是目录，不是文件。</translation>
    </message>
    <message>
        <source>%1: The gzip data is truncated or corrupt.</source>
        <translation>%1：gzip 数据不完整或已损坏。</translation>
    </message>
    <message>
        <source>The row exceeds the limit of %1 cells.</source>
        <translation>该行超过 %1 个单元格的上限。</translation>
    </message>
    <message>
        <source>The table exceeds the limit of %1 cells.</source>
        <translation>表格超过 %1 个单元格的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: the separator could mark thousands or decimals. Omit thousands separators, and avoid exactly three decimal places.</source>
        <translation>“%1”可能含千位分隔符，也可能是三位小数。请去掉分隔符，或改用其他小数位数。</translation>
    </message>
    <message>
        <source>This ZIP archive is not an XLSX workbook: the part &quot;%1&quot; is missing.</source>
        <translation>此 zip 不是 XLSX 工作簿：缺少“%1”。</translation>
    </message>
    <message>
        <source>It declares custom XML entities.</source>
        <translation>它声明了自定义 XML 实体。</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; of the workbook is corrupt: %2</source>
        <translation>工作簿的“%1”部分已损坏：%2</translation>
    </message>
    <message>
        <source>A cell refers to a missing shared string.</source>
        <translation>某单元格引用了工作簿中不存在的字符串。</translation>
    </message>
    <message>
        <source>Expected a scalar value, not a list or a mapping.</source>
        <translation>此处需要单个值，而非列表或映射。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an integer.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>Expected a list.</source>
        <translation>此处需要列表。</translation>
    </message>
    <message>
        <source>Expected a mapping of keys to values.</source>
        <translation>此处需要键值映射。</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. Valid keys: %2.</source>
        <translation>此处不识别键“%1”。可用的键：%2。</translation>
    </message>
    <message>
        <source>YAML aliases are not supported. Write the value in full.</source>
        <translation>不接受 YAML 别名，请直接写出值。</translation>
    </message>
    <message>
        <source>The file contains more than %1 values.</source>
        <translation>文件包含的值超过 %1 个。</translation>
    </message>
    <message>
        <source>A mapping contains more than %1 keys.</source>
        <translation>映射的键超过 %1 个。</translation>
    </message>
    <message>
        <source>A second YAML document starts here; only one per file is allowed.</source>
        <translation>此处开始了第二个 YAML 文档；每个文件只能有一个。</translation>
    </message>
    <message>
        <source>The ZIP data is truncated or corrupt.</source>
        <translation>zip 数据不完整或已损坏。</translation>
    </message>
    <message>
        <source>The uncompressed ZIP archive exceeds the limit of %1.</source>
        <translation>zip 解压后超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The ZIP archive could not be created.</source>
        <translation>无法打包 zip。</translation>
    </message>
    <message>
        <source>The full build-out cannot be smaller than the initial %1 servers.</source>
        <translation>最终规模不能小于首期的 %1 台服务器。</translation>
    </message>
    <message>
        <source>%1 and %2 are different models. Cable one model at a time.</source>
        <translation>%1 与 %2 型号不同。请一次只为一种型号布线。</translation>
    </message>
    <message>
        <source>Select GPU servers and the leaves to connect them to.</source>
        <translation>请选择 GPU 服务器以及要连接的 Leaf。</translation>
    </message>
    <message>
        <source>%1 has no free port for %2. Select more leaves or fewer servers.</source>
        <translation>%1 已没有端口可供 %2 使用。请多选 Leaf 或少选服务器。</translation>
    </message>
    <message>
        <source>All GPUs of these servers are already cabled.</source>
        <translation>这些服务器的每个 GPU 都已接线。</translation>
    </message>
    <message>
        <source>These leaves already have enough uplinks for their hosts.</source>
        <translation>这些 Leaf 的上行链路已足够其主机使用。</translation>
    </message>
    <message>
        <source>NDR reference design: 8 leaves, 4 spines</source>
        <translation>NDR 参考设计：8 台 Leaf，4 台 Spine</translation>
    </message>
    <message>
        <source>Common cabling errors</source>
        <translation>常见布线错误</translation>
    </message>
    <message>
        <source>Nine errors to find and fix</source>
        <translation>九个错误，供查找和修复</translation>
    </message>
    <message>
        <source>One NIC per server, 2:1</source>
        <translation>每台服务器一块网卡，2:1</translation>
    </message>
    <message>
        <source>The 200GbE equivalent</source>
        <translation>200GbE 等效设计</translation>
    </message>
    <message>
        <source>ECMP hash collision</source>
        <translation>ECMP 哈希冲突</translation>
    </message>
    <message>
        <source>Resolved by DLB</source>
        <translation>用 DLB 解决</translation>
    </message>
    <message>
        <source>Resolved by ECN</source>
        <translation>用 ECN 解决</translation>
    </message>
    <message>
        <source>With watchdog recovery</source>
        <translation>由看门狗恢复</translation>
    </message>
    <message>
        <source>All links are up, but traffic crosses the spines</source>
        <translation>链路全部 Up，但流量绕行 Spine</translation>
    </message>
    <message>
        <source>SHARP vs ring</source>
        <translation>SHARP 对比 Ring</translation>
    </message>
    <message>
        <source>In-network reduction</source>
        <translation>网内归约</translation>
    </message>
    <message>
        <source>2:1 oversubscription</source>
        <translation>2:1 收敛比</translation>
    </message>
    <message>
        <source>A bottleneck on any transport</source>
        <translation>任何传输方式下都是瓶颈</translation>
    </message>
    <message>
        <source>Links through patch panels would have to be moved. Generate the plan for the full build-out instead.</source>
        <translation>经过配线架的链路将不得不移动。请改为按最终规模生成方案。</translation>
    </message>
    <message>
        <source>%1 Replace it with %2.</source>
        <translation>%1 更换为 %2。</translation>
    </message>
    <message>
        <source>Only a generated plan can be expanded automatically.</source>
        <translation>只有由生成器创建的方案才能自动扩容。</translation>
    </message>
    <message numerus="yes">
        <source>The plan already has %Ln server(s). Specify a larger number.</source>
        <translation>
            <numerusform>方案已有 %Ln 台服务器。请输入更大的数量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without amplifiers, the optics in the catalogue reach about %1. Reduce the distance between the halls.</source>
        <translation>不用放大器时，目录中的光模块最多可连接相距约 %1 的机房。请勿超过此距离。</translation>
    </message>
    <message>
        <source>With an assumed port buffer of %1, optics and link credits limit InfiniBand to about %2 between halls. Longer distances need gateways, which Railyard does not plan. Reduce the distance, or use Ethernet.</source>
        <translation>按端口缓冲区 %1 计，光模块和信用机制使 InfiniBand 只能连接相距约 %2 的机房。更远则需要网关，而 Railyard 不规划网关。请勿超过此距离，或改用以太网。</translation>
    </message>
    <message>
        <source>The inter-hall links must divide evenly over two %1 border switches, up to %2 links. The nearest valid value is %3.</source>
        <translation>两台 %1 边界交换机最多可均分 %2 条机房间链路。最接近的可行值是 %3。</translation>
    </message>
    <message>
        <source>%1 supports only %2, which %3 does not support.</source>
        <translation>%1 只支持 %2，而 %3 不支持。</translation>
    </message>
    <message>
        <source>No transceiver or cable in the catalogue can connect %1 to %2.</source>
        <translation>目录中没有能连通 %1 与 %2 的光模块或线缆。</translation>
    </message>
    <message>
        <source>The media, supplier and lengths allowed for host links cannot connect %1 to %2. Relax these constraints.</source>
        <translation>主机链路允许的介质、供应商和长度都无法连通 %1 与 %2。请放宽限制。</translation>
    </message>
    <message>
        <source>%1 has fewer than %2 ports per GPU, so it cannot connect to that many planes. Reduce the number of planes.</source>
        <translation>%1 每个 GPU 的端口少于 %2 个，无法接入这么多平面。请减少数量。</translation>
    </message>
    <message>
        <source>No transceiver or cable can connect %1 to %2.</source>
        <translation>没有能连通 %1 与 %2 的光模块或线缆。</translation>
    </message>
    <message>
        <source>No switch in the catalogue is compatible with the uplinks of %1.</source>
        <translation>目录中没有能连接 %1 上行口的交换机。</translation>
    </message>
    <message>
        <source>an integer from 1 to %1</source>
        <translation>1 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>Media allowed in this tier, comma-separated: fibre (transceivers and patch cords), dac, acc, aoc.</source>
        <translation>此层允许的介质，逗号分隔：fibre（光模块加跳线）、dac、acc、aoc。</translation>
    </message>
    <message>
        <source>Transceiver supplier for this tier: a vendor, &quot;generic&quot;, or &quot;any&quot; for the cheapest.</source>
        <translation>此层的光模块供应商：厂商名、“generic”，或用“any”表示最便宜者。</translation>
    </message>
    <message>
        <source>Stock cable lengths for this tier in metres, comma-separated.</source>
        <translation>此层的标准线缆长度（米），逗号分隔。</translation>
    </message>
    <message>
        <source>comma-separated lengths in metres, such as 3,5,10</source>
        <translation>以逗号分隔的米数，如 3,5,10</translation>
    </message>
    <message>
        <source>Server part id.</source>
        <translation>服务器的部件 ID。</translation>
    </message>
    <message>
        <source>Number of servers or NVL72 trays.</source>
        <translation>服务器或 NVL72 托盘的数量。</translation>
    </message>
    <message>
        <source>Switch part id.</source>
        <translation>交换机的部件 ID。</translation>
    </message>
    <message>
        <source>NIC, for a server with PCIe slots.</source>
        <translation>网卡，适用于带 PCIe 插槽的服务器。</translation>
    </message>
    <message>
        <source>Leaf downlink-to-uplink bandwidth ratio. Default: 1.</source>
        <translation>Leaf 下行与上行带宽之比；默认 1。</translation>
    </message>
    <message>
        <source>1, 2 or 3. Default: the fewest tiers that support the servers.</source>
        <translation>1、2 或 3；默认取能容纳服务器的最少层数。</translation>
    </message>
    <message>
        <source>Total number of spines across all planes.</source>
        <translation>Spine 数量（所有平面合计）。</translation>
    </message>
    <message>
        <source>Number of planes. Default: one per GPU port.</source>
        <translation>平面数；默认 GPU 的每个端口一个。</translation>
    </message>
    <message>
        <source>Servers per leaf.</source>
        <translation>每台 Leaf 下的服务器数。</translation>
    </message>
    <message>
        <source>NICs to cable per server; 1 for an inference pod.</source>
        <translation>每台服务器要布线的网卡数；推理 Pod 为 1。</translation>
    </message>
    <message>
        <source>Servers at full build-out. The fabric is sized for this number, and the remaining servers are added as phase 2.</source>
        <translation>最终规模的服务器数。网络按此规模设计，其余服务器作为第 2 阶段添加。</translation>
    </message>
    <message>
        <source>Switch for a separate storage network, if different from the compute switch.</source>
        <translation>独立存储网络的交换机（如与计算网络不同）。</translation>
    </message>
    <message>
        <source>Number of storage nodes. Default: one per 8 servers.</source>
        <translation>存储节点数；默认每 8 台服务器一个。</translation>
    </message>
    <message>
        <source>Place half of the servers in a second hall or site at this distance.</source>
        <translation>将一半服务器放在此距离外的机房或站点。</translation>
    </message>
    <message>
        <source>Inter-hall links per plane. Default: 16.</source>
        <translation>每个平面的机房间链路数；默认 16。</translation>
    </message>
    <message>
        <source>Power limit per rack. Default: 45.</source>
        <translation>机柜功率上限；默认 45。</translation>
    </message>
    <message>
        <source>A plan supports 1 to %1 of these servers (%2 GPUs).</source>
        <translation>一个方案可容纳 1 到 %1 台此类服务器（%2 个 GPU）。</translation>
    </message>
    <message>
        <source>%1 has built-in %2 NICs. Select a server with NIC slots.</source>
        <translation>%1 内置了 %2 网卡。请选择带网卡插槽的服务器。</translation>
    </message>
    <message>
        <source>There is no NIC &quot;%1&quot; in the catalogue.</source>
        <translation>目录中没有网卡“%1”。</translation>
    </message>
    <message>
        <source>No cage of %1 is assigned to a GPU.</source>
        <translation>%1 没有分配给 GPU 的笼位。</translation>
    </message>
    <message>
        <source>%1 has only %2 NICs.</source>
        <translation>%1 只有 %2 块网卡。</translation>
    </message>
    <message>
        <source>One %1 has too few ports for one server and its uplinks. Select a higher-radix switch.</source>
        <translation>一台 %1 的端口不够一台服务器及其上行使用。请选择更大的交换机。</translation>
    </message>
    <message>
        <source>A leaf supports at most %1 servers at this oversubscription ratio.</source>
        <translation>在此收敛比下，一台 Leaf 最多可接 %1 台服务器。</translation>
    </message>
    <message>
        <source>A single tier, without spines, supports at most %1 of these servers. Use two tiers.</source>
        <translation>单层（无 Spine）可容纳 %1 台此类服务器。请改用两层。</translation>
    </message>
    <message>
        <source>Two tiers of %1-port switches support at most %2 of these servers. Use three tiers or fewer servers.</source>
        <translation>两层 %1 端口交换机可容纳 %2 台此类服务器。请改用三层，或不超过此数。</translation>
    </message>
    <message>
        <source>Three tiers of %1-port switches support at most %2 of these servers. Use fewer servers or a higher-radix switch.</source>
        <translation>三层 %1 端口交换机可容纳 %2 台此类服务器。请不超过此数，或换用更大的交换机。</translation>
    </message>
    <message>
        <source>%1 spines have too few ports for the %2 uplinks. The nearest valid value is %3.</source>
        <translation>%1 台 Spine 的端口不够 %2 条上行链路使用。最接近的可行值是 %3。</translation>
    </message>
    <message>
        <source>A leaf has too few uplinks (%1) to reach every spine. The nearest valid value is %2.</source>
        <translation>Leaf 的上行链路（%1）不足以连到每台 Spine。最接近的可行值是 %2。</translation>
    </message>
    <message>
        <source>The spines must divide evenly over %1 planes and pods. The nearest valid value is %2.</source>
        <translation>Spine 必须均分到 %1 个平面和 Pod。最接近的可行值是 %2。</translation>
    </message>
    <message>
        <source>One %1 draws %2 including optics, but the rack power limit is %3. Raise the limit.</source>
        <translation>一台 %1 连同光模块功耗为 %2，而机柜功率上限为 %3。请提高上限。</translation>
    </message>
    <message>
        <source>The hall has no power or space left for the switches. Add a rack and mark it as a network rack.</source>
        <translation>机房已没有供交换机使用的电力或空间。请添加机柜并标记为网络柜。</translation>
    </message>
    <message numerus="yes">
        <source>The hall&apos;s racks have power and space for %Ln server(s). Reduce the number of servers, or add racks.</source>
        <translation>
            <numerusform>机房机柜的电力和空间可容纳 %Ln 台服务器。请不超过此数，或添加机柜。</numerusform>
        </translation>
    </message>
    <message>
        <source>No %1 host in the catalogue is compatible with %2.</source>
        <translation>目录中没有可连接 %2 的 %1 主机。</translation>
    </message>
    <message>
        <source>Storage ports: %1 A separate storage network can use a different switch.</source>
        <translation>存储端口：%1 独立网络可使用另一种存储交换机。</translation>
    </message>
    <message>
        <source>Converged storage requires an Ethernet fabric with interconnected rails. Use a separate storage network.</source>
        <translation>存储只能融合到轨道互通的以太网上。请改用独立存储网络。</translation>
    </message>
    <message>
        <source>The UFM hosts need four free leaf ports. Use %1 servers, or omit UFM: the subnet manager then runs on a managed switch or a server.</source>
        <translation>UFM 主机需要四个空闲 Leaf 端口。请改为 %1 台服务器，或不用 UFM：子网管理器将运行在可管理交换机或服务器上。</translation>
    </message>
    <message>
        <source>InfiniBand port numbers range from 1 to %1.</source>
        <translation>InfiniBand 端口编号为 1 到 %1。</translation>
    </message>
    <message>
        <source>%1 appears with two different node types.</source>
        <translation>%1 以两种节点类型出现。</translation>
    </message>
    <message>
        <source>The fabric exceeds the limit of %1 nodes or %2 ports.</source>
        <translation>网络超过 %1 个节点或 %2 个端口的上限。</translation>
    </message>
    <message numerus="yes">
        <source>The %n ASIC(s) in chassis switches are shown as individual switches, and internal chassis links are listed as cables.</source>
        <translation>
            <numerusform>框式交换机中的 %n 颗芯片各显示为一台交换机，机框内链路列为线缆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n HCA(s) with no link.</source>
        <translation>
            <numerusform>已略去 %n 块没有链路的网卡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found no host name for %n HCA(s). Each is shown as a separate host.</source>
        <translation>
            <numerusform>%n 块网卡没有自己的主机名，各显示为一台独立主机。</numerusform>
        </translation>
    </message>
    <message>
        <source>The host %1 exceeds the limit of %2 ports.</source>
        <translation>主机 %1 超过 %2 个端口的上限。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n SHARP aggregation node(s): each is internal to a switch and has no cable.</source>
        <translation>
            <numerusform>已略去 %n 个 SHARP 聚合节点：它们位于交换机内部，没有线缆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n router(s) and the attached links: a plan covers a single subnet.</source>
        <translation>
            <numerusform>已略去 %n 台路由器及其链路：一个方案只含一个子网。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is cabled differently from its peers. Select a server with no rail alignment problem.</source>
        <translation>%1 的布线与同类不同。请选择没有轨道问题的服务器。</translation>
    </message>
    <message>
        <source>The plan already has the maximum number of phases.</source>
        <translation>方案的阶段数已达上限。</translation>
    </message>
    <message numerus="yes">
        <source>The leaves on these rails have free ports for %Ln more server(s). Additional servers require new leaves.</source>
        <translation>
            <numerusform>这些轨道的 Leaf 还有可接 %Ln 台服务器的空闲端口。再多需要新增 Leaf。</numerusform>
        </translation>
    </message>
    <message>
        <source>The new servers are not racked, so their cables are assumed to be %1 long. Rack them to have the lengths checked.</source>
        <translation>新服务器尚未上架，其线缆按 %1 计。上架后会检查长度。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s) have no part assigned, because the device model or the installed transceiver at one end is unknown.</source>
        <translation>
            <numerusform>%Ln 根线缆没有部件，因为某一端型号未知，或其笼位已有未知光模块。</numerusform>
        </translation>
    </message>
    <message>
        <source>No uplinks are added, so the worst leaf oversubscription rises from %1:1 to %2:1.</source>
        <translation>未增加上行链路，因此 Leaf 的最大收敛比从 %1:1 升至 %2:1。</translation>
    </message>
    <message>
        <source>This line is truncated or corrupt: %1</source>
        <translation>此行不完整或已损坏：%1</translation>
    </message>
    <message>
        <source>The file exceeds the limit of %1 lines.</source>
        <translation>文件超过 %1 行的上限。</translation>
    </message>
    <message numerus="yes">
        <source>%1: Skipped %n unrecognised line(s), starting at line %2: %3</source>
        <translation>
            <numerusform>%1：已跳过 %n 行无法识别的文本，自第 %2 行起：%3</numerusform>
        </translation>
    </message>
    <message>
        <source>The link rate &quot;%1&quot; is truncated, or not one of: %2.</source>
        <translation>链路速率“%1”不完整，或不属于：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1: The capture is partial: it lists %n link(s) from one end only.</source>
        <translation>
            <numerusform>%1：这只是网络的一部分：有 %n 条链路仅从一端列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>This line is truncated or corrupt: it has no link rate.</source>
        <translation>此行不完整或已损坏：缺少链路速率。</translation>
    </message>
    <message>
        <source>%1: The file specifies no link rates. All links are assumed to be 4xSDR, as in ibsim.</source>
        <translation>%1：文件未给出链路速率。与 ibsim 一样，每条链路按 4xSDR 处理。</translation>
    </message>
    <message>
        <source>The file is truncated or incomplete: %1 leads to &quot;%2&quot; (%3), whose end of the link is not listed.</source>
        <translation>文件被截断或不完整：%1 通向“%2”（%3），但未列出该端的链路。</translation>
    </message>
    <message>
        <source>Unsupported format. Supported: ibnetdiscover, ibsim, LLDP, a link spreadsheet in CSV or XLSX, topology.dot, NVIDIA Air JSON and NetBox device types.</source>
        <translation>不支持的格式。支持：ibnetdiscover、ibsim、LLDP、CSV 或 XLSX 链路表、topology.dot、NVIDIA Air JSON 和 NetBox 设备类型。</translation>
    </message>
    <message>
        <source>Not valid JSON, or truncated (%1).</source>
        <translation>不是有效的 JSON，或不完整（%1）。</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln LLDP file(s). Each file name is used as the name of the local device.</source>
        <translation>
            <numerusform>已读取 %Ln 个 LLDP 文件，文件名即本端设备名。</numerusform>
        </translation>
    </message>
    <message>
        <source>NetBox device types do not specify breakout modes, heat sinks, GPUs, fibre maps or power. Check each new part before ordering.</source>
        <translation>设备类型不含分支模式、散热器、GPU、光纤映射或功率。据此订货前请核对每个新部件。</translation>
    </message>
    <message>
        <source>%1: The device reports no neighbours.</source>
        <translation>%1：该设备没有发现邻居。</translation>
    </message>
    <message>
        <source>they are sheets without a link table</source>
        <translation>它们是不含链路表的工作表</translation>
    </message>
    <message>
        <source>Map the columns in the GUI, or with --columns a-device=A,a-port=B,b-device=C,b-port=D.</source>
        <translation>请在图形界面中映射各列，或使用 --columns a-device=A,a-port=B,b-device=C,b-port=D。</translation>
    </message>
    <message>
        <source>A capture identifies devices by GUID and the other files by name, so they cannot be merged into one plan. Import one and compare it with the other.</source>
        <translation>采集文件按 GUID 识别，其他文件按名称识别，无法合成一个方案。请导入其一，再与另一个比较。</translation>
    </message>
    <message>
        <source>The capture is truncated or contains no links.</source>
        <translation>采集文件不完整，或没有链路。</translation>
    </message>
    <message>
        <source>A capture does not include GPUs, transceivers, cables or lengths, so the cabling is not checked or priced.</source>
        <translation>采集文件不含 GPU、光模块、线缆或长度，因此布线不作检查和计价。</translation>
    </message>
    <message numerus="yes">
        <source>No speed is specified for %Ln link(s). The simulation uses the port speed if the model is known, and %1 otherwise.</source>
        <translation>
            <numerusform>%Ln 条链路未给出速率。仿真时采用已知型号端口的速率，否则为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The files do not specify transceivers or cable parts, so the cabling is not checked or priced.</source>
        <translation>文件不含光模块或线缆部件，因此布线不作检查和计价。</translation>
    </message>
    <message>
        <source>The limit of %1 devices is exceeded.</source>
        <translation>设备数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The limit of %1 links is exceeded.</source>
        <translation>链路数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>they end at a patch panel with no device connected</source>
        <translation>它们止于配线架，后面没有设备</translation>
    </message>
    <message>
        <source>Each cable run through patch panels is imported as one link. The panels are omitted.</source>
        <translation>经配线架的每段线缆通路在此算作一条链路，配线架已略去。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) are listed from both ends and counted once.</source>
        <translation>
            <numerusform>%Ln 条链路从两端各列了一次，只计一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>These devices have more than one rack or U position; the first is used: %1.</source>
        <translation>这些设备给出了多个机柜或 U 位，采用第一个：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln device(s) with no link: %1.</source>
        <translation>
            <numerusform>已略去 %Ln 台没有链路的设备：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) have more than one link, which indicates a breakout or an error. All links are kept: %1.</source>
        <translation>
            <numerusform>%Ln 个端口有多条链路，可能是分支或错误。各链路均予保留：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The role (switch or host) of %Ln device(s) was inferred from the links: %1.</source>
        <translation>
            <numerusform>有 %Ln 台设备是交换机还是主机只能根据链路推测：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has no positions for %Ln rack(s), so racks are arranged in rows by name. Correct the positions before relying on cable route lengths.</source>
        <translation>
            <numerusform>文件未说明 %Ln 个机柜的位置，已按名称排成行。依赖走线长度之前请先调整位置。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 ports.</source>
        <translation>%1 超过 %2 个端口的上限。</translation>
    </message>
    <message>
        <source>No system name advertised</source>
        <translation>未通告系统名称</translation>
    </message>
    <message>
        <source>This row of the LLDP table is truncated or corrupt: %1</source>
        <translation>LLDP 表的此行不完整或已损坏：%1</translation>
    </message>
    <message>
        <source>HCAs without a host name</source>
        <translation>没有主机名的网卡</translation>
    </message>
    <message>
        <source>%1 is not an imported device that can be mapped to %2.</source>
        <translation>%1 不是可映射为 %2 的导入设备。</translation>
    </message>
    <message>
        <source>The ports of %1 do not match those of %2.</source>
        <translation>%1 的端口与 %2 不符。</translation>
    </message>
    <message>
        <source>The model %1 was not mapped. %2</source>
        <translation>型号 %1 未映射。%2</translation>
    </message>
    <message numerus="yes">
        <source>%1: Skipped %Ln interface(s) of an unsupported type: %2.</source>
        <translation>
            <numerusform>%1：已跳过 %Ln 个类型不受支持的接口：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: Skipped, because its ports are neither fibre adapters nor an MPO-12 cassette.</source>
        <translation>%1：已跳过，因为其端口既不是光纤适配器，也不是 MPO-12 模块盒。</translation>
    </message>
    <message>
        <source>Keep as attribute</source>
        <translation>保留为属性</translation>
    </message>
    <message>
        <source>No device column was found for one or both ends of a link.</source>
        <translation>表头中没有链路两端的设备列。</translation>
    </message>
    <message numerus="yes">
        <source>%1: Filled %Ln empty device cell(s) with the name from the row above.</source>
        <translation>
            <numerusform>%1：%Ln 个空的设备单元格按沿用上一行名称处理。</numerusform>
        </translation>
    </message>
    <message>
        <source>The port &quot;%1&quot; looks like a date; spreadsheets convert values such as 1/2 to dates. Format the column as text and re-enter the ports.</source>
        <translation>端口“%1”像是日期，电子表格会把 1/2 变成这样。请将该列设为文本格式并重新输入端口。</translation>
    </message>
    <message>
        <source>they connect a port to itself</source>
        <translation>它们把端口连到了自身</translation>
    </message>
    <message>
        <source>Not valid DOT, or truncated (%1).</source>
        <translation>不是有效的 DOT，或不完整（%1）。</translation>
    </message>
    <message>
        <source>The file contains more than one graph.</source>
        <translation>文件包含多个图。</translation>
    </message>
    <message>
        <source>An edge must connect one port to one port, not groups of nodes.</source>
        <translation>每条边必须连接两个端口，而不是节点组。</translation>
    </message>
    <message>
        <source>Link %1 must have two ends, each with a &quot;node&quot;.</source>
        <translation>链路 %1 必须有两端，且各带“node”。</translation>
    </message>
    <message>
        <source>SU %1 servers</source>
        <translation>SU %1 服务器</translation>
    </message>
    <message>
        <source>SU %1 leaves</source>
        <translation>SU %1 Leaf</translation>
    </message>
    <message>
        <source>Spine group %1</source>
        <translation>Spine 组 %1</translation>
    </message>
    <message>
        <source>Core group %1</source>
        <translation>Core 组 %1</translation>
    </message>
    <message>
        <source>A rack must be within %1 of the hall&apos;s origin.</source>
        <translation>机柜必须位于距机房原点 %1 以内。</translation>
    </message>
    <message>
        <source>Rack %1 would overlap %2.</source>
        <translation>机柜 %1 会与 %2 位置重叠。</translation>
    </message>
    <message>
        <source>A rack named %1 already exists.</source>
        <translation>已存在名为 %1 的机柜。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a U position from 1 to %2, or a range such as 1-4.</source>
        <translation>“%1”不是 1 到 %2 的 U 位，也不是 1-4 这样的范围。</translation>
    </message>
    <message>
        <source>%1 needs %2 U, but rack %3 has too little free space at that position.</source>
        <translation>%1 需要 %2 U，机柜 %3 在该处没有足够空间。</translation>
    </message>
    <message>
        <source>%1 needs %2 U, but rack %3 has too little free space.</source>
        <translation>%1 需要 %2 U，机柜 %3 没有足够空间。</translation>
    </message>
    <message>
        <source>% of hardware per year</source>
        <translation>% 硬件价/年</translation>
    </message>
    <message>
        <source>%1 per host port per year</source>
        <translation>%1/主机端口/年</translation>
    </message>
    <message>
        <source>FTE per 1,000 GPUs</source>
        <translation>人/千 GPU</translation>
    </message>
    <message>
        <source>Primary workload</source>
        <translation>主要工作负载</translation>
    </message>
    <message>
        <source>Latency SLA</source>
        <translation>时延 SLA</translation>
    </message>
    <message>
        <source>µs max</source>
        <translation>µs 以内</translation>
    </message>
    <message>
        <source>Team expertise</source>
        <translation>团队技能</translation>
    </message>
    <message>
        <source>Single source acceptable</source>
        <translation>单一供应商即可</translation>
    </message>
    <message>
        <source>Second source required</source>
        <translation>需要第二供应商</translation>
    </message>
    <message>
        <source>TCO period</source>
        <translation>TCO 周期</translation>
    </message>
    <message>
        <source>%1 per kWh</source>
        <translation>%1/kWh</translation>
    </message>
    <message>
        <source>% of IT power</source>
        <translation>% IT 功耗</translation>
    </message>
    <message>
        <source>%1 per U per year</source>
        <translation>%1/U/年</translation>
    </message>
    <message>
        <source>Cost per FTE</source>
        <translation>每人成本</translation>
    </message>
    <message>
        <source>%1 per year</source>
        <translation>%1/年</translation>
    </message>
    <message>
        <source>%1 per hour</source>
        <translation>%1/小时</translation>
    </message>
    <message>
        <source>Cost tolerance</source>
        <translation>成本容差</translation>
    </message>
    <message>
        <source>Invalid value &quot;%2&quot; for the assumption &quot;%1&quot;. Expected: %3.</source>
        <translation>假设“%1”的值“%2”无效。应为：%3。</translation>
    </message>
    <message>
        <source>Unknown assumption &quot;%1&quot;. Valid assumptions: %2.</source>
        <translation>未知的假设“%1”。可用的假设：%2。</translation>
    </message>
    <message>
        <source>Two cable ends are plugged into connector %1 of %2.</source>
        <translation>%2 的接口 %1 插了两个线缆端头。</translation>
    </message>
    <message>
        <source>%1 is in a rack that does not exist in the plan.</source>
        <translation>%1 所在的机柜不在方案中。</translation>
    </message>
    <message>
        <source>An intended link cannot end at the patch panel %1.</source>
        <translation>规划链路不能止于配线架 %1。</translation>
    </message>
    <message>
        <source>An intended link cannot connect %1 to itself.</source>
        <translation>规划链路不能将 %1 连到自身。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a currency code such as USD or EUR.</source>
        <translation>“%1”不是 USD、EUR 之类的货币代码。</translation>
    </message>
    <message>
        <source>ECN Kmin (kB)</source>
        <translation>ECN 下门限 (kB)</translation>
    </message>
    <message>
        <source>ECN Kmax (kB)</source>
        <translation>ECN 上门限 (kB)</translation>
    </message>
    <message>
        <source>PFC XOFF (kB)</source>
        <translation>PFC XOFF 门限 (kB)</translation>
    </message>
    <message>
        <source>From cable length</source>
        <translation>按线缆长度</translation>
    </message>
    <message>
        <source>VLs in use</source>
        <translation>已用虚通道</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Unknown setting &quot;%1&quot;. Valid settings: %2.</source>
        <translation>未知设置“%1”。可用的设置：%2。</translation>
    </message>
    <message>
        <source>Each port must appear once, with at least one setting.</source>
        <translation>每个端口只能出现一次，且至少带一项设置。</translation>
    </message>
    <message>
        <source>This is not a Railyard plan: the ZIP archive does not contain %1.</source>
        <translation>这不是 Railyard 方案：zip 中没有 %1。</translation>
    </message>
    <message>
        <source>%1: Not saved, because the file could not have been reopened. %2</source>
        <translation>%1：未保存，因为保存后将无法再打开。%2</translation>
    </message>
    <message>
        <source>The plan exceeds the size limit of %1.</source>
        <translation>方案超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The plan&apos;s copy of revision %1 is corrupt.</source>
        <translation>方案中修订版 %1 的副本已损坏。</translation>
    </message>
    <message>
        <source>This is not a Railyard plan: it must start with &quot;railyard-plan:&quot; and a version.</source>
        <translation>这不是 Railyard 方案；方案以“railyard-plan:”和版本号开头。</translation>
    </message>
    <message>
        <source>This plan uses format version %1, but this version of Railyard supports only up to %2.</source>
        <translation>此方案需要支持格式版本 %1 的 Railyard。当前程序最高支持 %2。</translation>
    </message>
    <message>
        <source>The plan is truncated: its last line should be &quot;%1&quot;.</source>
        <translation>方案不完整：最后一行应为“%1”。</translation>
    </message>
    <message>
        <source>The part %1 is not a transceiver.</source>
        <translation>部件 %1 不是光模块。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid range of the %2 cages of %3, or does not follow the previous range.</source>
        <translation>“%1”不是 %3 的 %2 个笼位中的有效范围，或未排在前一范围之后。</translation>
    </message>
    <message>
        <source>The plan exceeds the limit of %1 cages.</source>
        <translation>方案超过 %1 个笼位的上限。</translation>
    </message>
    <message>
        <source>The id %1 must be less than the value in &quot;next-ids&quot;.</source>
        <translation>ID %1 必须小于“next-ids”中的值。</translation>
    </message>
    <message>
        <source>The id %1 appears twice, or is not less than the value in &quot;next-ids&quot;.</source>
        <translation>ID %1 出现了两次，或不小于“next-ids”中的值。</translation>
    </message>
    <message>
        <source>The settings must appear under both &quot;was&quot; and &quot;now&quot;.</source>
        <translation>设置必须同时出现在“was”和“now”下。</translation>
    </message>
    <message>
        <source>A plan supports at most %1 scenarios, each with a unique id.</source>
        <translation>一个方案最多有 %1 个场景，且 ID 各不相同。</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; is incomplete.</source>
        <translation>行“%1”不完整。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an integer from 1 to %2.</source>
        <translation>“%1”不是 1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form device/cage/connector, such as 7/32/1.</source>
        <translation>“%1”不是“设备/笼位/接口”形式，如 7/32/1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form lanes x Gb/s, such as 4x100.</source>
        <translation>“%1”不是通道数及其 Gb/s，如 4x100。</translation>
    </message>
    <message>
        <source>An intended link must consist of exactly an id and two ports.</source>
        <translation>规划链路必须恰好包含一个 ID 和两个端口。</translation>
    </message>
    <message>
        <source>%1 at most %2 per direction, %3% of full bisection</source>
        <translation>%1 每方向至多 %2，为全对分带宽的 %3%</translation>
    </message>
    <message>
        <source>A tenant needs a unique name.</source>
        <translation>每个租户需要唯一的名称。</translation>
    </message>
    <message>
        <source>No lossless inter-switch links</source>
        <translation>交换机之间没有无损链路</translation>
    </message>
    <message>
        <source>No cyclic buffer dependency on the shortest paths between leaves</source>
        <translation>Leaf 之间的最短路径上没有循环缓冲区依赖</translation>
    </message>
    <message numerus="yes">
        <source>Cyclic buffer dependency in %Ln fabric(s)</source>
        <translation>
            <numerusform>%Ln 个网络中存在循环缓冲区依赖</numerusform>
        </translation>
    </message>
    <message>
        <source>Location not included in the import</source>
        <translation>导入数据未说明其运行位置</translation>
    </message>
    <message>
        <source>%1 in use, at least %2 available; credits are not checked until a port buffer size is set</source>
        <translation>已用 %1，至少有 %2；设置端口缓冲区后才检查信用</translation>
    </message>
    <message>
        <source>%1 in use, at least %2 available</source>
        <translation>已用 %1，至少有 %2</translation>
    </message>
    <message>
        <source>ECN threshold %1; PFC threshold unknown</source>
        <translation>ECN 门限 %1；PFC 门限未知</translation>
    </message>
    <message>
        <source>ECN threshold %1; no PFC</source>
        <translation>ECN 门限 %1；无 PFC</translation>
    </message>
    <message>
        <source>ECN threshold %1; PFC threshold %2 (estimated)</source>
        <translation>ECN 门限 %1；PFC 门限 %2（估计）</translation>
    </message>
    <message>
        <source>ECN threshold %1; PFC threshold %2</source>
        <translation>ECN 门限 %1；PFC 门限 %2</translation>
    </message>
    <message>
        <source>Up to %1 of the %2 buffer, on %3</source>
        <translation>在 %3 上最多占用 %2 缓冲区中的 %1</translation>
    </message>
    <message>
        <source>The buffer size of %1 is unknown</source>
        <translation>%1 的缓冲区大小未知</translation>
    </message>
    <message>
        <source>RDMA payload is %1 bytes per packet, for %2% of line rate</source>
        <translation>RDMA 每包载荷 %1 字节，可达线速的 %2%</translation>
    </message>
    <message>
        <source>The ports of imported NICs are unknown</source>
        <translation>导入网卡的端口未知</translation>
    </message>
    <message>
        <source>No NIC has two links</source>
        <translation>没有网卡拥有两条链路</translation>
    </message>
    <message>
        <source>Some planes are interconnected</source>
        <translation>部分平面相互连通</translation>
    </message>
    <message>
        <source>All ports of each NIC are on one fabric</source>
        <translation>每块网卡的端口都在同一网络</translation>
    </message>
    <message>
        <source>No connected port has a known rail</source>
        <translation>没有已连接端口的轨道是已知的</translation>
    </message>
    <message>
        <source>Single-rail leaves: %1 of %2</source>
        <translation>只服务一条轨道的 Leaf：%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>a leaf failure disconnects up to %Ln host port(s)</source>
        <translation>
            <numerusform>一台 Leaf 故障最多影响 %Ln 个主机端口</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln single-homed host(s)</source>
        <translation>
            <numerusform>%1：%Ln 台主机只连一台交换机</numerusform>
        </translation>
    </message>
    <message>
        <source>VXLAN adds %1 bytes per packet, an overhead of %2% on inter-switch links</source>
        <translation>VXLAN 每包增加 %1 字节，交换机间链路开销为 %2%</translation>
    </message>
    <message>
        <source>%1 of uplink capacity, where its peers have %2</source>
        <translation>上行 %1，而同类为 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, excluding %Ln imported device(s)</source>
        <translation>
            <numerusform>%1（不含 %Ln 台导入设备）</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the default %1 switches is compatible with these servers. Select a switch manually.</source>
        <translation>常用的 %1 交换机都无法连接这些服务器。请自行选择交换机。</translation>
    </message>
    <message>
        <source>A link through patch panels</source>
        <translation>经配线架的链路</translation>
    </message>
    <message>
        <source>The baseline has changed the same workload option.</source>
        <translation>基线更改了同一工作负载选项。</translation>
    </message>
    <message>
        <source>%1: the baseline has a conflicting change.</source>
        <translation>%1：基线中有与之冲突的更改。</translation>
    </message>
    <message>
        <source>The plan has no GPU servers of a known model to design a fabric for. Add some, or assign a model to its hosts.</source>
        <translation>方案中没有型号已知的 GPU 服务器可供构建网络。请添加服务器，或为主机指定型号。</translation>
    </message>
    <message>
        <source>The generator supports one server model, but the plan has %1.</source>
        <translation>生成器只针对一种服务器型号，而方案中有 %1 种。</translation>
    </message>
    <message>
        <source>A plan supports at most %1 scenarios. Remove one first.</source>
        <translation>一个方案最多有 %1 个场景。请先移除一个。</translation>
    </message>
    <message>
        <source>Each scenario needs a unique name.</source>
        <translation>每个场景需要唯一的名称。</translation>
    </message>
    <message>
        <source>Resolve the scenario&apos;s conflicts first.</source>
        <translation>请先解决该场景的冲突。</translation>
    </message>
    <message>
        <source>Sampled: %1 of %2 groups of rounds were simulated, and the rest extrapolated.</source>
        <translation>抽样：仿真了 %2 组轮次中的 %1 组，其余为外推。</translation>
    </message>
    <message>
        <source>No data is sent.</source>
        <translation>没有发送任何数据。</translation>
    </message>
    <message>
        <source>NVLink is the bottleneck, at %1 GB/s per GPU.</source>
        <translation>瓶颈是 NVLink，每个 GPU %1 GB/s。</translation>
    </message>
    <message>
        <source>PCIe is the bottleneck: a NIC&apos;s slot carries about %1, less than its ports.</source>
        <translation>瓶颈是 PCIe：网卡插槽约可承载 %1，低于其端口速率。</translation>
    </message>
    <message>
        <source>Credits are the bottleneck: a buffer of %2 is too small to sustain line rate over the length of %1.</source>
        <translation>瓶颈是信用：%1 太长，%2 的缓冲区无法使其跑满。</translation>
    </message>
    <message>
        <source>A slow NIC is the bottleneck: %1 runs at %2, while most run at %3.</source>
        <translation>瓶颈是一块慢网卡：%1 为 %2，而多数为 %3。</translation>
    </message>
    <message>
        <source>One NIC is the bottleneck: %1 carries %2 times the typical traffic.</source>
        <translation>瓶颈是一块网卡：%1 承载的字节是典型网卡的 %2 倍。</translation>
    </message>
    <message>
        <source>%1 NICs are the bottleneck: each, such as %2, carries %3 times the typical traffic.</source>
        <translation>瓶颈是 %1 块网卡：每块（如 %2）承载的字节是典型网卡的 %3 倍。</translation>
    </message>
    <message>
        <source>A small MTU is the bottleneck: packets on %1 are limited to %2.</source>
        <translation>瓶颈是过小的 MTU：%1 的报文为 %2。</translation>
    </message>
    <message>
        <source>The %1 NICs are the bottleneck.</source>
        <translation>瓶颈是 %1 网卡。</translation>
    </message>
    <message>
        <source>The inter-switch links have sufficient capacity.</source>
        <translation>交换机间链路容量充足。</translation>
    </message>
    <message>
        <source>That traffic crosses no inter-switch link, but other traffic does.</source>
        <translation>这部分流量不经过交换机之间的链路，但其他部分会经过。</translation>
    </message>
    <message>
        <source>Each rail fits on one leaf, so no traffic crosses a spine and no flows collide: InfiniBand and RoCE differ only in header overhead.</source>
        <translation>每条轨道只占一台 Leaf，流量不经过 Spine，也不会冲突：InfiniBand 与 RoCE 仅报头开销不同。</translation>
    </message>
    <message>
        <source>There is no inter-switch traffic, so load balancing has no effect.</source>
        <translation>交换机之间没有流量，负载均衡不起作用。</translation>
    </message>
    <message>
        <source>A slow link is the bottleneck: the rate of %1 is %2% of that of the parallel links.</source>
        <translation>瓶颈是慢链路：%1 的速率只有并行链路的 %2%。</translation>
    </message>
    <message>
        <source>Flows collide on %1: the load is %2 times the mean of the %3 links that could share it, because %4.</source>
        <translation>流在 %1 上冲突：其负载是可分担的 %3 条链路平均值的 %2 倍，因为%4。</translation>
    </message>
    <message>
        <source>The inter-switch links are the bottleneck: there is no spare capacity on %1, and every alternative link is at or near saturation.</source>
        <translation>瓶颈是交换机之间的链路：%1 已满，可分担的链路也已满或接近满载。</translation>
    </message>
    <message>
        <source>The %1 algorithm is modelled only for all-reduce. Use ring or auto.</source>
        <translation>%1 算法仅针对 All-Reduce 建模。请使用 ring 或 auto。</translation>
    </message>
    <message>
        <source>NVLS requires Hopper or later GPUs on NVSwitch. Use ring, tree or auto.</source>
        <translation>NVLS 需要 Hopper 及以后、接在 NVSwitch 上的 GPU。请使用 ring、tree 或 auto。</translation>
    </message>
    <message>
        <source>The transport %1 does not support in-network reduction. Use ib-sharp.</source>
        <translation>传输方式 %1 不支持网内归约。请使用 ib-sharp。</translation>
    </message>
    <message>
        <source>There is no working path from %1 to %2, so the traffic cannot complete.</source>
        <translation>从 %1 到 %2 没有可用路径，流量无法完成。</translation>
    </message>
    <message>
        <source>Latency is the bottleneck: launch and per-step latency take %1, while the data transfer alone needs %2.</source>
        <translation>瓶颈是时延：启动和各步耗时 %1，而仅传字节只需 %2。</translation>
    </message>
    <message>
        <source>The GPUs are the bottleneck: with the %1 algorithm and the %2 protocol, NCCL reaches about %3 GB/s on %4. The links alone would need %5.</source>
        <translation>瓶颈是 GPU：使用 %1 算法和 %2 协议时，NCCL 在 %4 上约达 %3 GB/s。链路本可在 %5 内完成。</translation>
    </message>
    <message numerus="yes">
        <source>Deadlock: cyclic buffer dependency across %Ln link(s), including %1.</source>
        <translation>
            <numerusform>死锁：%Ln 条链路形成循环缓冲区依赖，其中包括 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The deadlock recurs after each of %1 watchdog recoveries, so the traffic cannot complete.</source>
        <translation>看门狗解除 %1 次后死锁每次都重新形成，流量无法完成。</translation>
    </message>
    <message>
        <source>The watchdog restores forwarding on the links.</source>
        <translation>看门狗恢复这些链路的转发。</translation>
    </message>
    <message>
        <source>The watchdog breaks the deadlock by dropping the queued packets.</source>
        <translation>看门狗丢弃滞留的报文以解除死锁。</translation>
    </message>
    <message>
        <source>Traffic is rerouted around the fault: %1.</source>
        <translation>流量绕开故障：%1。</translation>
    </message>
    <message>
        <source>The faults change state more than %1 times in this run, which exceeds the limit. Use a longer period or less data.</source>
        <translation>本次运行中故障反复出现超过上限 %1 次。请加长周期，或减少发送量。</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; disconnects %2 during the run. Its connections have no alternative path, so the traffic cannot complete.</source>
        <translation>故障“%1”在运行中途切断了 %2。其连接无路可走，流量无法完成。</translation>
    </message>
    <message>
        <source>With this many flows, back-pressure is recalculated after batches of flow starts and completions, not after each one.</source>
        <translation>流的数量很多，反压每隔几次开始或结束才计算一次，而非每次都算。</translation>
    </message>
    <message>
        <source>The run is long, so DCQCN is simulated in detail only for the first %1. After that, senders are assumed to converge instantly, and each saturated link keeps its mean queue depth.</source>
        <translation>运行时间较长，因此只在最初的 %1 内逐步模拟 DCQCN。之后假定发送方立即稳定，每条满载链路保持其平均队列。</translation>
    </message>
    <message>
        <source>From %1 after the last flow starts, senders are assumed to have converged, and each saturated link keeps its mean queue depth.</source>
        <translation>最后一条流开始 %1 之后，假定发送方已稳定，每条满载链路保持其平均队列。</translation>
    </message>
    <message>
        <source>After the initial window, senders are assumed to stay at their fair-share rates.</source>
        <translation>假定发送方在第一个窗口之后保持公平速率。</translation>
    </message>
    <message>
        <source>A fault must start with its type: %1.</source>
        <translation>故障描述应以其类型开头：%1。</translation>
    </message>
    <message>
        <source>A link flap needs a downtime and a longer period, such as for=2s every=10s.</source>
        <translation>闪断需要中断时长和更长的周期，如 for=2s every=10s。</translation>
    </message>
    <message>
        <source>&quot;for&quot; must be greater than zero.</source>
        <translation>“for”必须大于零。</translation>
    </message>
    <message>
        <source>&quot;share&quot; is the remaining fraction of the speed: at least 0.001 and less than 1.</source>
        <translation>“share”是剩余速度的比例，从 0.001 到小于 1。</translation>
    </message>
    <message>
        <source>Specify two switches, or one GPU as SERVER:GPU. Omit spaces from names.</source>
        <translation>请指定两台交换机，或以 SERVER:GPU 形式指定一个 GPU。名称中的空格请省略。</translation>
    </message>
    <message>
        <source>Specify one target, and omit spaces from its name.</source>
        <translation>请指定一个故障对象，名称中的空格请省略。</translation>
    </message>
    <message>
        <source>The fabric has no host &quot;%1&quot;. Specify a GPU as SERVER:GPU or by its zero-based index.</source>
        <translation>网络中没有主机“%1”。请以 SERVER:GPU 或从 0 起的编号指定 GPU。</translation>
    </message>
    <message>
        <source>No link is up at that location.</source>
        <translation>该处没有可用的链路。</translation>
    </message>
    <message>
        <source>&quot;first&quot; must be a number from 0 to %1.</source>
        <translation>“first”取 0 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>&quot;count&quot; must be &quot;all&quot; or a number from 1 to %1.</source>
        <translation>“count”取“all”或 1 到 %1 之间的数。</translation>
    </message>
    <message numerus="yes">
        <source>The GPUs of %n imported host(s) are unknown: one rank per NIC and no NVLink are assumed.</source>
        <translation>
            <numerusform>%n 台导入主机的 GPU 未知：假定每块网卡一个 rank，且没有 NVLink。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) are down and excluded from the simulation.</source>
        <translation>
            <numerusform>%n 条链路为 Down，不参与仿真。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n unracked tray(s). Each is treated as a separate NVLink domain.</source>
        <translation>
            <numerusform>有 %n 个托盘未上架，各视为独立的 NVLink 域。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hypothetical: this plan runs %1. The result is for %2 on the same cabling.</source>
        <translation>假设情形：本方案运行 %1。该数值是同一布线上 %2 的结果。</translation>
    </message>
    <message>
        <source>Hypothetical: %1 is not known to support %2. The result is for the same cabling.</source>
        <translation>假设情形：尚不知 %1 支持 %2。该数值基于同一布线。</translation>
    </message>
    <message>
        <source>Hypothetical: the switch models are unknown, and not all models support %1.</source>
        <translation>假设情形：交换机型号未知，且并非所有型号都支持 %1。</translation>
    </message>
    <message>
        <source>PFC is disabled in the plan, but enabled in this run because %1 uses it.</source>
        <translation>方案中 PFC 已关闭。本次运行按 %1 将其开启。</translation>
    </message>
    <message>
        <source>the links from %1 to %2</source>
        <translation>从 %1 到 %2 的链路</translation>
    </message>
    <message>
        <source>Use the form KEY=VALUE.</source>
        <translation>请写成 键=值。</translation>
    </message>
    <message>
        <source>&quot;like&quot; must be a preset: %1.</source>
        <translation>“like”须为预设：%1。</translation>
    </message>
    <message>
        <source>any vendor</source>
        <translation>任意厂商</translation>
    </message>
    <message>
        <source>Dedicated network</source>
        <translation>使用独立网络</translation>
    </message>
    <message>
        <source>Converged on the compute switches</source>
        <translation>融合：与计算共用交换机</translation>
    </message>
    <message>
        <source>Run-to-run variation</source>
        <translation>多次运行间的波动</translation>
    </message>
    <message>
        <source>Known model error</source>
        <translation>模型已知误差</translation>
    </message>
    <message>
        <source>Scenario type</source>
        <translation>场景类型</translation>
    </message>
    <message>
        <source>Links through patch panels</source>
        <translation>经配线架的链路</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) with the baseline</source>
        <translation>
            <numerusform>与基线有 %Ln 处冲突</numerusform>
        </translation>
    </message>
    <message>
        <source>Tail latency (p99)</source>
        <translation>尾时延（p99）</translation>
    </message>
    <message>
        <source>Unloaded latency, worst pair</source>
        <translation>空载时延（最差）</translation>
    </message>
    <message>
        <source>Add-in NICs</source>
        <translation>非内置网卡</translation>
    </message>
    <message>
        <source>Total hardware</source>
        <translation>硬件合计</translation>
    </message>
    <message>
        <source>Not included</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>Reused</source>
        <translation>利旧</translation>
    </message>
    <message>
        <source>Per host port</source>
        <translation>每主机端口</translation>
    </message>
    <message>
        <source>Per GPU</source>
        <translation>每 GPU</translation>
    </message>
    <message>
        <source>TCO over %1, at placeholder prices</source>
        <translation>%1 TCO（占位价格）</translation>
    </message>
    <message>
        <source>TCO over %1, based on the assumptions</source>
        <translation>%1 TCO（按假设）</translation>
    </message>
    <message>
        <source>Cost of exposed communication, incl. NVLink</source>
        <translation>未重叠通信的成本（含 NVLink）</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>运维</translation>
    </message>
    <message>
        <source>Switch vendor</source>
        <translation>交换机供应商</translation>
    </message>
    <message>
        <source>Available switch vendors</source>
        <translation>可选的交换机厂商</translation>
    </message>
    <message>
        <source>NIC vendor</source>
        <translation>网卡供应商</translation>
    </message>
    <message>
        <source>Optics and cable vendor</source>
        <translation>光模块和线缆供应商</translation>
    </message>
    <message>
        <source>Centralised: a subnet manager assigns addresses and routes</source>
        <translation>集中式：子网管理器分配地址和路由</translation>
    </message>
    <message>
        <source>Per switch: BGP, PFC and ECN must be configured consistently</source>
        <translation>逐台配置：BGP、PFC 和 ECN 必须一致</translation>
    </message>
    <message>
        <source>Multi-tenancy</source>
        <translation>多租户</translation>
    </message>
    <message>
        <source>Inter-site reach</source>
        <translation>跨站点距离</translation>
    </message>
    <message>
        <source>About %1 at line rate, limited by credits. Longer distances need gateways</source>
        <translation>受信用限制，全速约 %1。更远需要网关</translation>
    </message>
    <message>
        <source>Routed, up to %1 km with coherent optics and amplifiers. Lossless links need PFC headroom</source>
        <translation>可路由，配相干光模块和放大器可达 %1 km。无损链路需要 PFC Headroom</translation>
    </message>
    <message>
        <source>paused for %1, at least %2 pause frames</source>
        <translation>暂停 %1，至少 %2 帧</translation>
    </message>
    <message>
        <source>credit-stalled for %1</source>
        <translation>等待信用 %1</translation>
    </message>
    <message>
        <source>no PFC pauses, credit stalls, ECN marks or drops</source>
        <translation>没有 PFC 暂停、信用等待、ECN 标记或丢包</translation>
    </message>
    <message>
        <source>%1 (%2 in isolation) for %3</source>
        <translation>%3：%1（单独运行 %2）</translation>
    </message>
    <message>
        <source>Time breakdown</source>
        <translation>时间分解</translation>
    </message>
    <message>
        <source>Flow completion time (FCT)</source>
        <translation>流完成时间（FCT）</translation>
    </message>
    <message>
        <source>median %1, p99 %2</source>
        <translation>中位数 %1，p99 %2</translation>
    </message>
    <message>
        <source>NIC-to-NIC latency</source>
        <translation>网卡间时延</translation>
    </message>
    <message>
        <source>min %1, max %2</source>
        <translation>最小 %1，最大 %2</translation>
    </message>
    <message>
        <source>All ports combined</source>
        <translation>所有端口合计</translation>
    </message>
    <message>
        <source>Credit stall</source>
        <translation>信用等待</translation>
    </message>
    <message>
        <source>Peak queue depth</source>
        <translation>最大队列深度</translation>
    </message>
    <message>
        <source>static fat-tree routing uses one path per destination</source>
        <translation>胖树转发表为每个目的地固定一条路径</translation>
    </message>
    <message>
        <source>static min-hop routing uses one path per destination</source>
        <translation>均衡的最少跳数转发表为每个目的地固定一条路径</translation>
    </message>
    <message>
        <source>ECMP hashes each connection to one path regardless of load (hash collision)</source>
        <translation>ECMP 把每个连接哈希到一条路径，不考虑负载（哈希冲突）</translation>
    </message>
    <message>
        <source>GLB assigns each connection a path once, based on the load of the next two hops</source>
        <translation>GLB 按后两段链路的负载为每个连接选路一次</translation>
    </message>
    <message>
        <source>DLB considers only the local link load, not downstream collisions</source>
        <translation>DLB 只考虑本地链路负载，不感知下游冲突</translation>
    </message>
    <message>
        <source>The fabric is a regular fat tree, and is routed like OpenSM&apos;s ftree engine.</source>
        <translation>该网络是规则胖树，按 OpenSM 的 ftree 方式路由。</translation>
    </message>
    <message>
        <source>The fabric is not a regular fat tree, so it uses balanced min-hop routing.</source>
        <translation>该网络不是规则胖树，因此按均衡的最少跳数路由。</translation>
    </message>
    <message>
        <source>No GPU HCA is connected to the subnet of %1.</source>
        <translation>没有 GPU 网卡连到 %1 所在的子网。</translation>
    </message>
    <message>
        <source>The MTU of a switch port on %1 is too small for packets of %2. All are dropped, so the traffic cannot complete.</source>
        <translation>%1 上某交换机端口的 MTU 小于 %2 的报文。报文全部被丢弃，流量无法完成。</translation>
    </message>
    <message>
        <source>the fabric is asymmetric, and packets are sprayed by capacity, not by load</source>
        <translation>网络不对称，而报文按容量而非负载喷洒</translation>
    </message>
    <message>
        <source>telemetry-based congestion control</source>
        <translation>基于遥测的拥塞控制</translation>
    </message>
    <message>
        <source>lossy RoCE</source>
        <translation>有损 RoCE</translation>
    </message>
    <message>
        <source>this load-balancing scheme</source>
        <translation>这种负载均衡</translation>
    </message>
    <message>
        <source>a collective with flow collisions</source>
        <translation>流发生冲突的集合通信</translation>
    </message>
    <message>
        <source>This assumes ideal bandwidth sharing, which no real fabric achieves.</source>
        <translation>这是理想的链路共享，真实网络达不到。</translation>
    </message>
    <message>
        <source>Modelled, not validated: there is no public measurement of %1. Allow for an error of at least %2%.</source>
        <translation>已建模，未验证：没有关于%1的公开测量。请至少留出 %2% 的误差。</translation>
    </message>
    <message>
        <source>P90 error against measured runs of this kind: %1%.</source>
        <translation>相对于此类实测运行的 P90 误差：%1%。</translation>
    </message>
    <message>
        <source>P90 error against packet-level simulations of this kind: %1%.</source>
        <translation>相对于此类报文级仿真的 P90 误差：%1%。</translation>
    </message>
    <message>
        <source>Packet loss is the bottleneck: the busiest link delivers useful data %1% of the time.</source>
        <translation>瓶颈是丢包：最忙的链路只有 %1% 的时间在有效传输。</translation>
    </message>
    <message>
        <source>The NIC message rate or the round-trip time is the bottleneck: the link is busy %1% of the time.</source>
        <translation>瓶颈是网卡的消息速率或往返时延：链路只有 %1% 的时间有数据。</translation>
    </message>
    <message>
        <source>Bandwidth is not the bottleneck: no link is busy more than %1% of the time. The rest is due to latency, start times, congestion control and dependencies between flows.</source>
        <translation>瓶颈不是带宽：没有链路的忙碌时间超过 %1%。其余时间耗在时延、启动时刻、拥塞控制和流之间的依赖上。</translation>
    </message>
    <message>
        <source>A straggler has no effect: the NICs send these flows without involving the GPUs.</source>
        <translation>慢 GPU 没有影响：这些流由网卡发送，不经 GPU。</translation>
    </message>
    <message>
        <source>Of %1 flows, the slowest %2 and a uniform sample of the rest are listed.</source>
        <translation>共 %1 条流，列出最慢的 %2 条及其余流的均匀抽样。</translation>
    </message>
    <message numerus="yes">
        <source>KV caches of %1 from %Ln prefill server(s) to %2 for decode</source>
        <translation>
            <numerusform>从 %Ln 台预填充服务器到 %2 台解码服务器的 %1 KV 缓存</numerusform>
        </translation>
    </message>
    <message>
        <source>One of: %1. Default: the first.</source>
        <translation>可选：%1。默认为第一个。</translation>
    </message>
    <message>
        <source>Total buffer size, as in nccl-tests. Default: 8GiB. For a traffic pattern, the size of each transfer.</source>
        <translation>整个缓冲区大小，含义同 nccl-tests；默认 8GiB。对流量模式则指每次传输。</translation>
    </message>
    <message>
        <source>Simulate every round of a large all-to-all instead of a sample.</source>
        <translation>运行大规模 all-to-all 的每一轮，而非抽样。</translation>
    </message>
    <message>
        <source>Tensor parallelism (TP).</source>
        <translation>张量并行度（TP）。</translation>
    </message>
    <message>
        <source>Pipeline parallelism (PP).</source>
        <translation>流水线并行度（PP）。</translation>
    </message>
    <message>
        <source>Data parallelism (DP). Default: enough to fill the cluster.</source>
        <translation>数据并行度（DP）。默认占满集群。</translation>
    </message>
    <message>
        <source>Expert parallelism (EP), within the data-parallel replicas.</source>
        <translation>专家并行度（EP），在数据并行副本内。</translation>
    </message>
    <message>
        <source>Override one model setting, such as parameters=405e9.</source>
        <translation>覆盖模型的某个参数，如 parameters=405e9。</translation>
    </message>
    <message>
        <source>Run the traffic as N identical concurrent jobs, or one per tenant.</source>
        <translation>将流量作为 N 个相同作业同时运行，或每个租户一个。</translation>
    </message>
    <message>
        <source>Checkpoint size that each GPU also writes to storage, from the start of the run.</source>
        <translation>每个 GPU 从运行开始起另向存储写入的检查点大小。</translation>
    </message>
    <message>
        <source>Use the last N servers as storage targets. They run no job.</source>
        <translation>最后 N 台服务器充当存储，不运行作业。</translation>
    </message>
    <message>
        <source>Zero-based indices of the two hosts in a pair test, or of the incast receiver.</source>
        <translation>点对点测试的两台主机或 Incast 接收方的索引，从 0 起。</translation>
    </message>
    <message>
        <source>Number of incast senders. Default: 16.</source>
        <translation>Incast 发送方数量。默认 16。</translation>
    </message>
    <message>
        <source>Number of servers that send KV caches to the decode servers. Default: half.</source>
        <translation>向解码服务器发送 KV 缓存的服务器数量。默认一半。</translation>
    </message>
    <message>
        <source>KV cache transfers per prefill server. Default: 16.</source>
        <translation>每台预填充服务器的 KV 缓存传输次数。默认 16。</translation>
    </message>
    <message>
        <source>Offered load on each prefill server&apos;s NICs, as a fraction of capacity. Default: 0.5.</source>
        <translation>每台预填充服务器网卡的施加负载，以容量的比例表示。默认 0.5。</translation>
    </message>
    <message>
        <source>One flow, such as a,0,9,1048576, instead of a file: id,src,dst,bytes and so on.</source>
        <translation>用 a,0,9,1048576 这样的一行代替文件：id,src,dst,bytes 等。</translation>
    </message>
    <message>
        <source>A second transport to simulate on the same cabling.</source>
        <translation>在同一布线上运行的第二种传输方式。</translation>
    </message>
    <message>
        <source>Random seed for hashing and placement. Default: 1.</source>
        <translation>哈希和放置所用的随机种子。默认 1。</translation>
    </message>
    <message>
        <source>Unknown simulation option &quot;%1&quot;.</source>
        <translation>未知的仿真选项“%1”。</translation>
    </message>
    <message>
        <source>%1 has no effect: it applies only with one of %2.</source>
        <translation>%1 无效：它只在使用 %2 之一时起作用。</translation>
    </message>
    <message>
        <source>Congestion control is assumed to have converged to fair rates from the start, so no buffer fills.</source>
        <translation>假定拥塞控制从一开始就稳定在公平速率，因此没有缓冲区被填满。</translation>
    </message>
    <message>
        <source>No port stalls for credits because of congestion: no buffer fills.</source>
        <translation>没有端口因拥塞而等待信用：没有缓冲区被填满。</translation>
    </message>
    <message>
        <source>Packets are dropped. Each loss wastes one round trip of data; retransmission timeouts are not modelled.</source>
        <translation>有报文被丢弃。每次丢包浪费一个往返的数据；重传超时未建模。</translation>
    </message>
    <message>
        <source>Packets are dropped and selectively retransmitted.</source>
        <translation>有报文被丢弃，并进行选择性重传。</translation>
    </message>
    <message>
        <source>Some ports have QoS or ECN overrides. They have no effect: no queue builds up.</source>
        <translation>部分端口有单独的 QoS 或 ECN 设置。它们没有影响：未形成队列。</translation>
    </message>
    <message>
        <source>Some ports have QoS or ECN overrides. Flows through a port with an incorrect mapping are not paused or not marked.</source>
        <translation>部分端口有单独的 QoS 或 ECN 设置。经过映射错误端口的流不会被暂停或不会被标记。</translation>
    </message>
    <message>
        <source>Overrides of %1, not checked against hardware support: %2.</source>
        <translation>相对 %1 作了更改，未检查硬件是否允许：%2。</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; has no effect: it starts after the run ends.</source>
        <translation>故障“%1”没有影响：届时运行已结束。</translation>
    </message>
    <message numerus="yes">
        <source>The watchdog breaks the deadlock %Ln time(s).</source>
        <translation>
            <numerusform>看门狗须解除死锁 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>A fault is the bottleneck: traffic stalls for %1 until &quot;%2&quot; ends or is bypassed by rerouting.</source>
        <translation>瓶颈是故障：流量等待 %1，直到“%2”结束或被绕开。</translation>
    </message>
    <message numerus="yes">
        <source>Run-to-run variation over %Ln seed(s): %1 to %2.</source>
        <translation>
            <numerusform>%Ln 个随机种子下的运行间波动：%1 至 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>This result depends on the random seed. Try other seeds to see the run-to-run variation.</source>
        <translation>此结果取决于随机种子。请尝试其他种子以查看运行间的波动。</translation>
    </message>
    <message numerus="yes">
        <source>With %Ln other seed(s), the traffic cannot complete.</source>
        <translation>
            <numerusform>在另外 %Ln 个种子下，流量无法完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit of %1 faults is exceeded.</source>
        <translation>故障数超过上限 %1。</translation>
    </message>
    <message>
        <source>No significant difference: the results are within %1% of each other.</source>
        <translation>无显著差异：二者相差不超过 %1%。</translation>
    </message>
    <message>
        <source>No significant difference: %1 That is within the run-to-run variation.</source>
        <translation>无显著差异：%1 这在多次运行间的波动范围内。</translation>
    </message>
    <message>
        <source>No significant difference: %1 That is within the known model error.</source>
        <translation>无显著差异：%1 这在模型的已知误差之内。</translation>
    </message>
    <message>
        <source>Fault present from the start: %1.</source>
        <translation>从一开始就存在的故障：%1。</translation>
    </message>
    <message>
        <source>The traffic stalls and cannot complete.</source>
        <translation>流量陷入停滞，无法完成。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concurrent job(s)</source>
        <translation>
            <numerusform>同时运行 %Ln 个作业</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, concurrent with %2</source>
        <translation>%1，同时有 %2</translation>
    </message>
    <message>
        <source>A straggler is the bottleneck: %1 runs at %2% of its speed, and the other GPUs wait for it.</source>
        <translation>瓶颈是慢 GPU：%1 只有 %2% 的速度，其他 GPU 都在等它。</translation>
    </message>
    <message>
        <source>Packet loss wastes %1% of that link&apos;s capacity.</source>
        <translation>丢包浪费了该链路的 %1%。</translation>
    </message>
    <message>
        <source>DCQCN rate reductions leave %1% of that link&apos;s capacity unused.</source>
        <translation>DCQCN 的降速使该链路的 %1% 空闲。</translation>
    </message>
    <message>
        <source>Connections intermittently collide on the same links, for example from %1 to %2.</source>
        <translation>连接会间歇性地在同一链路上冲突，例如从 %1 到 %2 的链路。</translation>
    </message>
    <message>
        <source>The jobs contend for the same links.</source>
        <translation>各作业争用相同的链路。</translation>
    </message>
    <message>
        <source>The step is compute-bound: no data is sent.</source>
        <translation>瓶颈是计算：没有数据发送。</translation>
    </message>
    <message>
        <source>Communication adds %1% to the step time. &quot;%2&quot; is most affected, taking %3.</source>
        <translation>通信使每步增加 %1%，其中“%2”受影响最大，耗时 %3。</translation>
    </message>
    <message>
        <source>Communication adds %1% to the step time. &quot;%2&quot; contributes most, with %3.</source>
        <translation>通信使每步增加 %1%，其中“%2”占比最大，为 %3。</translation>
    </message>
    <message>
        <source>The algorithm setting has no effect: an all-to-all always uses pairwise transfers.</source>
        <translation>算法选择无效：All-to-All 总是逐对发送。</translation>
    </message>
    <message>
        <source>SHARP has no effect: it applies only to an all-reduce with the sharp algorithm.</source>
        <translation>SHARP 无效：它只用于采用 sharp 算法的 All-Reduce。</translation>
    </message>
    <message>
        <source>pxn has no effect: only an all-to-all crosses rails.</source>
        <translation>pxn 无效：只有 All-to-All 会跨轨道。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n GPU(s) with no working link, starting with %1. That traffic is forwarded over NVLink to other NICs.</source>
        <translation>
            <numerusform>发现 %n 个 GPU 没有可用链路，首个为 %1。其流量经 NVLink 转到其他网卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>Concurrent collectives share links fairly. PFC pauses and credit stalls are counted only for collisions within one collective, and do not spread to others.</source>
        <translation>共用链路的集合通信公平分享带宽。暂停和信用等待只统计同一集合通信内的冲突，不会扩散到其他集合通信。</translation>
    </message>
    <message>
        <source>NCCL is assumed to be tuned: NICs reach %1% of line rate (%2% with default settings).</source>
        <translation>假定 NCCL 已调优：网卡达到其速率的 %1%（默认设置下为 %2%）。</translation>
    </message>
    <message>
        <source>NCCL is assumed to use default settings: NICs reach %2% of line rate (%1% if tuned).</source>
        <translation>假定 NCCL 使用默认设置：网卡达到其速率的 %2%（调优后为 %1%）。</translation>
    </message>
    <message>
        <source>Each group of all-to-all rounds waits for its slowest flow. When flows collide, some ranks of a real job proceed earlier, so it may be faster.</source>
        <translation>All-to-All 的每组轮次都等待其中最慢的流。流发生冲突时，真实作业会局部超前，可能更快。</translation>
    </message>
    <message>
        <source>%1 of %2 connections are listed, each at its first use, starting with those on the busiest link of each channel.</source>
        <translation>列出了 %2 个连接中的 %1 个，均为首次使用时的情况，各信道最繁忙链路上的连接排在前面。</translation>
    </message>
    <message>
        <source>The tenant &quot;%1&quot; has no free GPU server.</source>
        <translation>租户“%1”已没有空闲的 GPU 服务器。</translation>
    </message>
    <message>
        <source>a list of jobs, each of which specifies its own traffic</source>
        <translation>作业列表，其中每个作业各自指定流量</translation>
    </message>
    <message numerus="yes">
        <source>The server count must be at least 1 and at most the number of free servers (%Ln).</source>
        <translation>
            <numerusform>服务器数量须从 1 起，目前还有 %Ln 台空闲。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown job key &quot;%2&quot;. Valid keys: servers, tenant, %1.</source>
        <translation>作业接受 servers、tenant、%1，不接受“%2”。</translation>
    </message>
    <message>
        <source>--storage-servers requires --checkpoint.</source>
        <translation>--storage-servers 需要 --checkpoint。</translation>
    </message>
    <message>
        <source>The NIC device names are unknown, so the commands use all devices that a server lists.</source>
        <translation>网卡的设备名未知，因此命令会使用服务器列出的全部网卡。</translation>
    </message>
    <message>
        <source>The values are simulated, and each range is the known model error. The pass thresholds are set in the plan.</source>
        <translation>数值来自仿真，每个区间是模型的已知误差。合格线由方案自行设定。</translation>
    </message>
    <message>
        <source>On every NIC</source>
        <translation>在每块网卡上</translation>
    </message>
    <message>
        <source>Each rail, from the first server to the last; then in pairs until every server has been tested</source>
        <translation>每条轨道，从第一台服务器到最后一台；然后两两测试，直到每台服务器都测过</translation>
    </message>
    <message>
        <source># hosts: all servers sorted by name, as &quot;%1 slots=%2&quot;</source>
        <translation># hosts：按名称顺序列出每台服务器，形如 &quot;%1 slots=%2&quot;</translation>
    </message>
    <message>
        <source>The server model is unknown, so there are no predictions for nccl-tests. Map the imported hosts to a model.</source>
        <translation>服务器型号未知，因此没有 nccl-tests 的数值。请把导入的主机映射到某个型号。</translation>
    </message>
    <message>
        <source>Increasing: the model predicts congestion here</source>
        <translation>会增长：模型认为此处有拥塞</translation>
    </message>
    <message>
        <source>Not increasing</source>
        <translation>不增长</translation>
    </message>
    <message>
        <source>No outlier ports</source>
        <translation>没有端口明显异常</translation>
    </message>
    <message>
        <source>Unchanged by the all-reduce</source>
        <translation>All-Reduce 前后相同</translation>
    </message>
    <message>
        <source>ECN marks and CNPs</source>
        <translation>ECN 标记和 CNP</translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation>丢包</translation>
    </message>
    <message>
        <source>Pass criterion</source>
        <translation>合格标准</translation>
    </message>
    <message>
        <source>The GPUs and NVLink of %1 are unknown, so nothing can be predicted. Map the imported hosts to a server model first.</source>
        <translation>%1 的 GPU 和 NVLink 未知，无法预测。请先把导入的主机映射到服务器型号。</translation>
    </message>
    <message>
        <source>A link test needs two servers on the fabric.</source>
        <translation>链路测试需要网络上有两台服务器。</translation>
    </message>
    <message>
        <source>its GPUs, traffic or faults differ from the baseline, so it is not comparable.</source>
        <translation>其 GPU、流量或故障与基线不同，不具可比性。</translation>
    </message>
    <message>
        <source>its hardware does not support that transport.</source>
        <translation>其硬件不支持该传输。</translation>
    </message>
    <message>
        <source>it conflicts with the baseline.</source>
        <translation>它与基线冲突。</translation>
    </message>
    <message>
        <source>its worst-case latency of %1 exceeds the SLA of %2.</source>
        <translation>其最差时延 %1 超过 SLA 规定的 %2。</translation>
    </message>
    <message>
        <source>the catalogue has only one vendor for such switches, but the supplier policy requires two.</source>
        <translation>目录中此类交换机只有一家厂商，而政策要求两家。</translation>
    </message>
    <message>
        <source>it sustains line rate only up to %1, but the sites are %2 apart.</source>
        <translation>其全速距离为 %1，而站点相距 %2。</translation>
    </message>
    <message>
        <source>%1 show no significant difference in step time: the model cannot resolve differences below %2.</source>
        <translation>%1 的单步耗时无显著差异：模型无法分辨小于 %2 的差异。</translation>
    </message>
    <message>
        <source>Step time is not considered: the training step does not run on every scenario.</source>
        <translation>未考虑单步耗时：并非所有场景都能运行训练。</translation>
    </message>
    <message>
        <source>Step time is not considered: the primary workload is inference.</source>
        <translation>未考虑单步耗时：主要工作负载是推理。</translation>
    </message>
    <message>
        <source>%1 show no significant difference in cost.</source>
        <translation>%1 的成本无显著差异。</translation>
    </message>
    <message>
        <source>Cost is not considered, because some prices are placeholders.</source>
        <translation>未考虑成本：占位价格不能作为决策依据。</translation>
    </message>
    <message>
        <source>it costs %1 more than %2 over the TCO period, including exposed communication.</source>
        <translation>计入未重叠通信的成本，它在 TCO 周期内比 %2 多花 %1。</translation>
    </message>
    <message>
        <source>%1 takes %2, compared with %3 on %4.</source>
        <translation>%1 用时 %2，而 %4 为 %3。</translation>
    </message>
    <message>
        <source>the team currently operates only %1.</source>
        <translation>团队目前只运维 %1。</translation>
    </message>
    <message>
        <source>%1 (no significant difference)</source>
        <translation>%1（无显著差异）</translation>
    </message>
    <message>
        <source>With &quot;%1: %2&quot;, the recommendation is %3.</source>
        <translation>若“%1：%2”，建议为：%3。</translation>
    </message>
    <message>
        <source>Start with the scenarios that run the baseline&apos;s workload on their own hardware, without errors or conflicts.</source>
        <translation>选出能用自身硬件运行基线工作负载、且没有错误或冲突的场景。</translation>
    </message>
    <message>
        <source>Keep those that meet the latency SLA, the supplier policy and the distance between sites.</source>
        <translation>保留满足时延 SLA、供应商政策和站点距离的场景。</translation>
    </message>
    <message>
        <source>If all are quoted, keep the lowest TCO, including the cost of exposed communication for training. Otherwise keep the shortest step time for training, or all for inference. Scenarios with no significant difference are kept.</source>
        <translation>若全部已报价，保留 TCO 最低的，训练场景计入未重叠通信的成本。否则训练保留单步耗时最短的，推理则全部保留。无显著差异的场景都保留。</translation>
    </message>
    <message>
        <source>Of those, keep the fastest on the plan&apos;s workload, and any with no significant difference.</source>
        <translation>其中保留在方案工作负载下最快的，以及与其无显著差异的。</translation>
    </message>
    <message>
        <source>Of those, keep the ones that the team can already operate.</source>
        <translation>其中保留团队已能运维的。</translation>
    </message>
    <message>
        <source>With many tenants, keep those that give each tenant its own address space.</source>
        <translation>多租户时，保留能为各租户提供独立地址的。</translation>
    </message>
    <message>
        <source>If several remain, they are equivalent: choose the lowest quote.</source>
        <translation>若仍有多个，任选其一即可：取报价最低者。</translation>
    </message>
    <message>
        <source>No scenario meets the requirements</source>
        <translation>没有场景满足要求</translation>
    </message>
    <message>
        <source>No significant difference between %1: choose the lowest quote</source>
        <translation>%1 无显著差异：取报价最低者</translation>
    </message>
    <message>
        <source>No design is feasible. %1: %2</source>
        <translation>没有可行的设计。%1：%2</translation>
    </message>
    <message>
        <source>Pareto-optimal</source>
        <translation>帕累托最优</translation>
    </message>
    <message>
        <source>Pareto-optimal, but not significantly faster than a cheaper design</source>
        <translation>帕累托最优，但不比更便宜的设计显著更快</translation>
    </message>
    <message>
        <source>does not complete</source>
        <translation>无法完成</translation>
    </message>
    <message>
        <source>Without failures, %1 takes %2 on %3.</source>
        <translation>无故障时，%1 在 %3 上用时 %2。</translation>
    </message>
    <message>
        <source>Failures are evaluated with one collective across all GPUs, not with the requested workload. That workload may depend on links whose failure has no impact here.</source>
        <translation>故障分析使用覆盖全部 GPU 的一次集合通信，而非所选工作负载。该工作负载可能依赖在此处故障无影响的链路。</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; is excluded.</source>
        <translation>未计入故障“%1”。</translation>
    </message>
    <message>
        <source>Modelled, not validated. Each result is for a job that starts after the failure.</source>
        <translation>模型结果，未经验证。各数值针对故障发生后启动的作业。</translation>
    </message>
    <message>
        <source>Only the affected connections are rerouted, and NCCL keeps its algorithm, so a new run with the same fault can differ.</source>
        <translation>只有经过故障点的连接会改道，且 NCCL 保持原算法，因此带同一故障重新运行的结果可能不同。</translation>
    </message>
    <message>
        <source>The new path of a rerouted connection is random, so equivalent failures give different results, and a few even remove a collision.</source>
        <translation>改道的连接落在何处带有随机性，因此同类故障的结果会不同，少数甚至会消除原有的冲突。</translation>
    </message>
    <message>
        <source>%1: %2 as planned. It cannot run as built. %3</source>
        <translation>%1：按方案为 %2。按实际情况无法运行。%3</translation>
    </message>
    <message>
        <source>The log exceeds the limit of %1 runs.</source>
        <translation>日志中的运行次数超过上限 %1。</translation>
    </message>
    <message>
        <source>The start of this run is missing. The lines from &quot;# nThread&quot; onwards are needed to identify the participating GPUs.</source>
        <translation>缺少该次运行的开头。从 &quot;# nThread&quot; 起的各行说明了参与的 GPU。</translation>
    </message>
    <message>
        <source>This row is truncated or corrupt: %1</source>
        <translation>此行被截断或已损坏：%1</translation>
    </message>
    <message>
        <source>The run exceeds the limit of %1 rows.</source>
        <translation>该次运行的行数超过上限 %1。</translation>
    </message>
    <message>
        <source>This run has no results. The test failed, or the log is truncated.</source>
        <translation>该次运行没有结果。测试失败或日志被截断。</translation>
    </message>
    <message>
        <source>This is not output from nccl-tests or from a perftest bandwidth test such as ib_write_bw.</source>
        <translation>这不是 nccl-tests 的输出，也不是 ib_write_bw 等 perftest 带宽测试的输出。</translation>
    </message>
    <message>
        <source>The log lists no ranks, so the participating GPUs are unknown.</source>
        <translation>日志未列出 Rank，因此无法得知哪些 GPU 参与了测试。</translation>
    </message>
    <message>
        <source>perftest does not report its hosts, so the prediction is for the first port of the first and last servers.</source>
        <translation>perftest 不注明主机，因此预测针对第一台和最后一台服务器的第一个端口。</translation>
    </message>
    <message>
        <source>The log does not identify the collective. Specify it.</source>
        <translation>此日志未注明集合通信类型。请指定。</translation>
    </message>
    <message>
        <source>The test reported incorrect results, so it fails regardless of bandwidth.</source>
        <translation>测试发现结果错误，无论速度如何均不合格。</translation>
    </message>
    <message>
        <source>The run has no final line: it was aborted or the log is truncated, so it fails.</source>
        <translation>该次运行没有结尾行。它被中止或日志被截断，判为不合格。</translation>
    </message>
    <message>
        <source>The largest message size is too small to load the fabric. Run the test with -e 8G.</source>
        <translation>最大的消息较小，难以反映网络状况。请用 -e 8G 运行测试。</translation>
    </message>
    <message>
        <source>The measurement is well above the prediction. The plan or its transport may not match the tested system.</source>
        <translation>实测值远高于预测值。被测对象可能不是此方案或此传输方式。</translation>
    </message>
    <message>
        <source>No single candidate cause explains the measurement. There may be several faults, or a fault in the hosts.</source>
        <translation>没有哪个候选原因能单独解释实测值。可能有多个故障，或故障在主机内。</translation>
    </message>
    <message>
        <source>%1: %2 at %3 is %4% of the predicted %5. The pass threshold is %6%.</source>
        <translation>%1：%3 时为 %2，是预测值 %5 的 %4%。合格线为 %6%。</translation>
    </message>
    <message>
        <source>Predicted result</source>
        <translation>预测结果</translation>
    </message>
    <message>
        <source>Match with measurement</source>
        <translation>与实测相比</translation>
    </message>
    <message>
        <source>consistent</source>
        <translation>吻合</translation>
    </message>
    <message>
        <source>effect too small</source>
        <translation>影响过小</translation>
    </message>
    <message>
        <source>effect too large</source>
        <translation>影响过大</translation>
    </message>
    <message>
        <source>Same cabling</source>
        <translation>相同布线</translation>
    </message>
    <message>
        <source>%1 remaining</source>
        <translation>还需 %1</translation>
    </message>
    <message>
        <source>Done in %1: no significant difference (%2)</source>
        <translation>%1 完成：无显著差异（%2）</translation>
    </message>
    <message>
        <source>Done in %1: %2 faster, %3% less time</source>
        <translation>%1 完成：快 %2，用时少 %3%</translation>
    </message>
    <message>
        <source>Done in %1: %2 slower</source>
        <translation>%1 完成：慢 %2</translation>
    </message>
    <message>
        <source>Hypothetical: %1 on hardware that does not support it</source>
        <translation>假设：在不支持 %1 的硬件上运行</translation>
    </message>
    <message>
        <source>Same cabling as %1, different settings</source>
        <translation>布线与 %1 相同，设置不同</translation>
    </message>
    <message>
        <source>The baseline with different hardware</source>
        <translation>更换了硬件的基线</translation>
    </message>
    <message>
        <source>Equivalent design with its own switches, optics and cables</source>
        <translation>等效设计：独立的交换机、光模块和线缆</translation>
    </message>
    <message>
        <source>Placeholder prices are no basis for a decision. Request quotes.</source>
        <translation>占位价格不能作为决策依据：请询价。</translation>
    </message>
    <message>
        <source>With %1 hardware at %2, %3 has the lower TCO if its hardware costs less than %4.</source>
        <translation>若 %1 的硬件为 %2，则 %3 的硬件低于 %4 时 TCO 更低。</translation>
    </message>
    <message>
        <source>With %1 hardware at %2, %3 has the higher TCO even if its hardware is free.</source>
        <translation>若 %1 的硬件为 %2，则即使 %3 的硬件免费，TCO 也更高。</translation>
    </message>
    <message>
        <source>%1 is cheaper up to a break-even GPU price of %2 %3 per hour.</source>
        <translation>在 GPU 机时不超过每小时 %2 %3 时，%1 更便宜。</translation>
    </message>
    <message>
        <source>At placeholder prices, %1 is cheaper up to a break-even GPU price of %2 %3 per hour.</source>
        <translation>按占位价格，在 GPU 机时不超过每小时 %2 %3 时，%1 更便宜。</translation>
    </message>
    <message>
        <source>Step times do not differ significantly, so the price of GPU time does not affect the result.</source>
        <translation>单步耗时无显著差异，GPU 机时价格不影响结论。</translation>
    </message>
    <message>
        <source>A time difference smaller than the known model error or the run-to-run variation is not significant.</source>
        <translation>时间差小于模型已知误差或多次运行间的波动时，视为无显著差异。</translation>
    </message>
    <message>
        <source>PFC pause and ECN counts are estimates from a fluid model.</source>
        <translation>暂停和 ECN 计数来自流体模型，为估计值。</translation>
    </message>
    <message>
        <source>Cost and power cover the network only, excluding servers and their built-in NICs.</source>
        <translation>成本和功耗仅指网络，不含服务器及其内置网卡。</translation>
    </message>
    <message>
        <source>It exceeds the budget.</source>
        <translation>超出预算。</translation>
    </message>
    <message>
        <source>A sweep needs 1 to %1 values.</source>
        <translation>扫描需要 1 到 %1 个取值。</translation>
    </message>
    <message>
        <source>No significant difference: all times are within the known model error.</source>
        <translation>无显著差异：所有时间都在模型已知误差内。</translation>
    </message>
    <message>
        <source>faulty</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>dropping packets</source>
        <translation>丢包</translation>
    </message>
    <message>
        <source>waiting for credits</source>
        <translation>等待信用</translation>
    </message>
    <message>
        <source>ECN marking</source>
        <translation>进行 ECN 标记</translation>
    </message>
    <message>
        <source>queuing</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>满载</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) dropping packets, causing retransmissions</source>
        <translation>
            <numerusform>%Ln 个端口在丢包，需要重传</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) under back-pressure from a full downstream buffer</source>
        <translation>
            <numerusform>%Ln 条链路受到下游满缓冲区的反压</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flow(s) colliding on %1</source>
        <translation>
            <numerusform>%Ln 条流在 %1 上冲突</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) marking packets with ECN to slow the senders</source>
        <translation>
            <numerusform>%Ln 个端口在进行 ECN 标记，促使发送方降速</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) queuing: the ingress rate exceeds the egress rate</source>
        <translation>
            <numerusform>%Ln 个端口在排队：入向速率超过出向速率</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) sending at line rate</source>
        <translation>
            <numerusform>%Ln 个端口以线速发送</numerusform>
        </translation>
    </message>
    <message>
        <source>The busiest link is at %1% utilisation</source>
        <translation>最忙链路的利用率为 %1%</translation>
    </message>
    <message>
        <source>The file exceeds the limit of %1 flows.</source>
        <translation>文件中的流超过上限 %1 条。</translation>
    </message>
    <message>
        <source>A flow needs an id without spaces.</source>
        <translation>流需要不含空格的 ID。</translation>
    </message>
    <message>
        <source>The flow&apos;s source and destination are the same host, so it never enters the fabric.</source>
        <translation>该流的源和目的是同一主机，不会进入网络。</translation>
    </message>
    <message>
        <source>Flow &quot;%1&quot; can never start: its &quot;after&quot; dependencies form a cycle.</source>
        <translation>流“%1”永远无法开始：其“after”依赖形成了环。</translation>
    </message>
    <message>
        <source>A traffic pattern needs working links from at least two NVLink domains.</source>
        <translation>流量模式至少需要来自两个 NVLink 域的可用链路。</translation>
    </message>
    <message>
        <source>This number of requests exceeds the limit of %1 flows.</source>
        <translation>请求过多，超过 %1 条流的上限。</translation>
    </message>
    <message>
        <source>A checkpoint needs storage. Cable storage nodes, or use servers as storage with --storage-servers.</source>
        <translation>检查点需要存储。请连接存储节点，或用 --storage-servers 让服务器代替。</translation>
    </message>
    <message>
        <source>There is no working path from %1 to any storage node, so the checkpoint cannot complete.</source>
        <translation>从 %1 到任何存储都没有可用路径，检查点无法完成。</translation>
    </message>
    <message>
        <source>The checkpoint is sent through the GPUs&apos; NICs. Storage is assumed to accept data at line rate.</source>
        <translation>检查点经 GPU 的网卡发出。假定存储能以线速接收数据。</translation>
    </message>
    <message>
        <source>The checkpoint is sent through the servers&apos; storage ports. Storage is assumed to accept data at line rate.</source>
        <translation>检查点经服务器的存储端口发出。假定存储能以线速接收数据。</translation>
    </message>
    <message>
        <source>A collective of this model exceeds the size limit of %1. Increase the parallelism.</source>
        <translation>该模型的某次集合通信超过上限 %1。请加大并行度。</translation>
    </message>
    <message>
        <source>This combination of DP, PP and micro-batches exceeds the limit of %1 passes per step.</source>
        <translation>DP、PP 和微批次的组合超过每步 %1 次传播的上限。</translation>
    </message>
    <message>
        <source>%1: The file extension for this export must be one of: %2</source>
        <translation>%1：此导出的文件扩展名必须是以下之一：%2</translation>
    </message>
    <message>
        <source>Omitted sections</source>
        <translation>省略的章节</translation>
    </message>
    <message>
        <source>Not racked</source>
        <translation>未上架</translation>
    </message>
    <message>
        <source>Changes since revision %1 of %2. Cables that are not listed keep their ports and labels.</source>
        <translation>自 %2 的修订版 %1 以来的变更。未列出的线缆保持原位和原标签。</translation>
    </message>
    <message>
        <source>To buy: %1, excluding spares. Removed parts are reused where possible.</source>
        <translation>需采购：%1，不含备件。拆下的部件在合适处重复使用。</translation>
    </message>
    <message>
        <source>Work sequence</source>
        <translation>施工顺序</translation>
    </message>
    <message>
        <source>Moved cables need new labels at both ends.</source>
        <translation>移动的线缆两端都需要新标签。</translation>
    </message>
    <message>
        <source>Mount the devices and install their transceivers</source>
        <translation>安装设备并插入光模块</translation>
    </message>
    <message>
        <source>Pull the outgoing cables and connect their local ends</source>
        <translation>敷设出柜线缆，并插好本端</translation>
    </message>
    <message>
        <source>Connect the cables pulled from earlier racks</source>
        <translation>插好从先前机柜敷设来的线缆</translation>
    </message>
    <message>
        <source>Transceivers</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>common end here</source>
        <translation>公共端在此</translation>
    </message>
    <message>
        <source>Each rack has its own pages, ordered from the top of the rack down. An inter-rack cable is pulled once and listed under both racks. The number after the dot in a label is the breakout leg or trunk leg.</source>
        <translation>每个机柜有单独的页面，按从上到下排列。两个机柜之间的线缆只敷设一次，但在两边都列出。标签中点号后的数字是分支线缆的分支号或主干光缆的子缆号。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Each cage shows its number, followed by the cable in each of its ports. Cables in brackets are outside the scope of this document. The layout is schematic: follow the port numbers printed on the device.</source>
        <translation>每个笼位先列编号，再列各端口中的线缆。括号中的线缆不在本文档范围内。布局仅为示意：请以设备上印的编号为准。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) of %1, DOWN</source>
        <translation>
            <numerusform>%Ln 条 %1 链路，DOWN</numerusform>
        </translation>
    </message>
    <message>
        <source>Each type of optical channel, from transceiver to transceiver. Thick lines run down from the transmitters (T), and each must end at a receiver (R). Thin lines show the return direction.</source>
        <translation>每种光信道，从一个光模块到另一个光模块。粗线表示从发送端（T）向下传的光，每条都必须止于接收端（R）。细线是返回方向。</translation>
    </message>
    <message>
        <source>A switch does not detect breakout cables: configure the cage modes before the links can come up. Devices with the same configuration are listed together.</source>
        <translation>交换机不会自动识别分支线缆：须先设置笼位，链路才能连通。设置相同的设备列在一起。</translation>
    </message>
    <message>
        <source>First set the switch-wide split-ready profile. This requires a reboot.</source>
        <translation>请先整机启用 split-ready 配置。须重启。</translation>
    </message>
    <message>
        <source>Default, no action</source>
        <translation>默认，无需操作</translation>
    </message>
    <message>
        <source>Top view. Dashed lines are cable trays, and shaded racks are network racks.</source>
        <translation>俯视图。虚线为桥架，带阴影的是网络机柜。</translation>
    </message>
    <message>
        <source>Devices to mount are in bold. The others are already installed or outside the scope of this document.</source>
        <translation>待安装的设备以粗体显示。其余设备已安装或不在本文档范围内。</translation>
    </message>
    <message>
        <source>%1, common end of a breakout cable</source>
        <translation>%1，分支线缆的公共端</translation>
    </message>
    <message>
        <source>The link would be down. %1</source>
        <translation>链路将为 Down。%1</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>插入 %1</translation>
    </message>
    <message>
        <source>Drop a transceiver on a cage of a server or switch of known model.</source>
        <translation>请把光模块拖到型号已知的服务器或交换机的笼位上。</translation>
    </message>
    <message>
        <source>Link up (verified)</source>
        <translation>链路 Up（已验证）</translation>
    </message>
    <message>
        <source>Link down</source>
        <translation>链路 Down</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>满载</translation>
    </message>
    <message>
        <source>flow bottleneck</source>
        <translation>此流的瓶颈</translation>
    </message>
    <message>
        <source>%1, %2 down</source>
        <translation>%1，%2 条 Down</translation>
    </message>
    <message>
        <source>The change was rejected, because the plan could no longer be saved. %1</source>
        <translation>未执行，因为之后方案将无法保存。%1</translation>
    </message>
    <message>
        <source>Rail: the GPUs with the same index in every server, connected to the same leaf. Their traffic does not cross a spine.</source>
        <translation>轨道：各服务器中位置相同、接在同一台 Leaf 上的 GPU。它们之间的流量不必经过 Spine。</translation>
    </message>
    <message>
        <source>Leaf: a switch that servers connect to.</source>
        <translation>Leaf：连接服务器的交换机。</translation>
    </message>
    <message>
        <source>Spine: a switch that interconnects leaves.</source>
        <translation>Spine：连接各 Leaf 的交换机。</translation>
    </message>
    <message>
        <source>Core: a switch that interconnects spines in a three-tier fabric.</source>
        <translation>Core：三层网络中连接各 Spine 的交换机。</translation>
    </message>
    <message>
        <source>Plane: an independent, parallel fabric. A GPU with two ports can connect to two planes.</source>
        <translation>平面：一张独立的完整网络。有两个端口的 GPU 可以接两个平面。</translation>
    </message>
    <message>
        <source>Oversubscription: the ratio of a leaf&apos;s downlink bandwidth to its uplink bandwidth. 1:1 is non-blocking.</source>
        <translation>收敛比：Leaf 下行带宽与上行带宽之比。1:1 即无阻塞。</translation>
    </message>
    <message>
        <source>Cage: the slot for a transceiver or a direct-attach cable. It can provide several ports.</source>
        <translation>笼位：插光模块或直连线缆的插槽。一个笼位可提供多个端口。</translation>
    </message>
    <message>
        <source>Breakout: splitting a cage&apos;s lanes into several lower-speed ports.</source>
        <translation>拆分：把一个笼位的通道分成多个较低速率的端口。</translation>
    </message>
    <message>
        <source>Polarity: the mapping of fibre positions from end to end. Each transmitter (Tx) must connect to a receiver (Rx).</source>
        <translation>极性：端到端的纤芯位置映射。每个发送端（Tx）都必须连到接收端（Rx）。</translation>
    </message>
    <message>
        <source>MPO: a multi-fibre connector. Each mated pair needs one male (pinned) and one female (unpinned) connector.</source>
        <translation>MPO：多芯连接器。每个对接处须一个公头（有针）和一个母头（无针）。</translation>
    </message>
    <message>
        <source>Trunk: a multi-fibre cable between two patch panels.</source>
        <translation>主干光缆：两个配线架之间、同一护套内的多根光纤。</translation>
    </message>
    <message>
        <source>FEC: forward error correction. Both ends of a link must use the same mode.</source>
        <translation>FEC：前向纠错。链路两端必须一致。</translation>
    </message>
    <message>
        <source>MTU: maximum transmission unit. A smaller MTU means more header overhead.</source>
        <translation>MTU：最大报文长度。报文越小，报头占用的带宽越多。</translation>
    </message>
    <message>
        <source>RoCE: RDMA over Converged Ethernet, the main alternative to InfiniBand.</source>
        <translation>RoCE：基于融合以太网的 RDMA，InfiniBand 的主要替代方案。</translation>
    </message>
    <message>
        <source>PFC: priority flow control. A full buffer pauses the upstream port, which prevents drops but causes head-of-line blocking.</source>
        <translation>PFC：基于优先级的流量控制。缓冲区满时暂停上游端口，可避免丢包，但会造成队头阻塞。</translation>
    </message>
    <message>
        <source>ECN: explicit congestion notification. A switch marks packets as its queue grows, and the senders reduce their rate.</source>
        <translation>ECN：显式拥塞通知。交换机在队列增长时标记报文，发送方随之降速。</translation>
    </message>
    <message>
        <source>DCQCN: the congestion control algorithm that adjusts a RoCE sender&apos;s rate in response to ECN marks.</source>
        <translation>DCQCN：根据 ECN 标记调整 RoCE 发送速率的拥塞控制算法。</translation>
    </message>
    <message>
        <source>ECMP: equal-cost multipath. Each connection is hashed to one path, so hash collisions can overload one path while another is idle.</source>
        <translation>ECMP：等价多路径。每个连接被哈希到一条路径，哈希冲突可能使一条路径过载而另一条空闲。</translation>
    </message>
    <message>
        <source>DLB: dynamic load balancing. A switch assigns a connection to its least loaded local link.</source>
        <translation>DLB：动态负载均衡。交换机把连接分配到负载最低的本地链路。</translation>
    </message>
    <message>
        <source>GLB: global load balancing. Like DLB, but it also considers the link load at the next hop.</source>
        <translation>GLB：全局负载均衡。类似 DLB，但还考虑下一跳的链路负载。</translation>
    </message>
    <message>
        <source>UEC: Ultra Ethernet. Packets are sprayed over all paths, with selective retransmission.</source>
        <translation>UEC：Ultra Ethernet。报文喷洒到所有路径，只重传丢失的报文。</translation>
    </message>
    <message>
        <source>SHARP: in-network reduction. InfiniBand switches aggregate all-reduce data, so each GPU sends it only once.</source>
        <translation>SHARP：网内归约。由 InfiniBand 交换机聚合 All-Reduce 数据，每个 GPU 只需发送一次。</translation>
    </message>
    <message>
        <source>NVLS: NVLink SHARP. The NVSwitch in a server reduces the data of its GPUs.</source>
        <translation>NVLS：NVLink SHARP。由服务器内的 NVSwitch 对其 GPU 的数据进行归约。</translation>
    </message>
    <message>
        <source>PXN: data crosses NVLink to the destination&apos;s rail before it leaves the server.</source>
        <translation>PXN：数据离开服务器之前先经 NVLink 转到目的地所在的轨道。</translation>
    </message>
    <message>
        <source>All-reduce: every GPU receives the sum of all GPUs&apos; data. Training runs one in each step.</source>
        <translation>All-Reduce：每个 GPU 最终都得到所有数据之和。训练的每一步都要做一次。</translation>
    </message>
    <message>
        <source>All-to-all: every GPU sends distinct data to every other GPU.</source>
        <translation>All-to-All：每个 GPU 向其他每个 GPU 发送不同的数据。</translation>
    </message>
    <message>
        <source>Incast: many senders transmit to one receiver at the same time.</source>
        <translation>Incast：多个发送方同时发往一个接收方。</translation>
    </message>
    <message>
        <source>Bus bandwidth: the nccl-tests metric (busbw) that is comparable with link speed for any number of GPUs.</source>
        <translation>总线带宽：nccl-tests 给出的指标，无论 GPU 数量多少都可直接与链路速率比较。</translation>
    </message>
    <message>
        <source>Tail latency: the 99th percentile (p99) of flow completion time.</source>
        <translation>尾时延：流完成时间的 99 分位数（p99）。</translation>
    </message>
    <message>
        <source>Seed: determines hashing and placement. Changing it shows the run-to-run variation.</source>
        <translation>种子：决定哈希和放置。更换种子可看出多次运行间的波动。</translation>
    </message>
    <message>
        <source>Headroom: buffer reserved for data still in flight after a PFC pause is sent.</source>
        <translation>Headroom：为发出 PFC 暂停后仍在途的数据预留的缓冲区。</translation>
    </message>
    <message>
        <source>LID: local identifier, the address that the InfiniBand subnet manager assigns to a port.</source>
        <translation>LID：InfiniBand 子网管理器分配给端口的地址。</translation>
    </message>
    <message>
        <source>UFM: Unified Fabric Manager, NVIDIA&apos;s InfiniBand management software.</source>
        <translation>UFM：NVIDIA 的 InfiniBand 网络管理软件。</translation>
    </message>
    <message>
        <source>BMC: baseboard management controller, with a dedicated out-of-band port.</source>
        <translation>BMC：基板管理控制器，有独立的带外端口。</translation>
    </message>
    <message>
        <source>Placeholder: a built-in price, accurate to within a factor of two. A quote replaces it.</source>
        <translation>占位：内置价格，可能有两倍的出入。导入报价即可替换。</translation>
    </message>
    <message>
        <source>The file extension must be one of: .%1</source>
        <translation>文件扩展名必须是以下之一：.%1</translation>
    </message>
    <message>
        <source>%1: The export would overwrite the plan file.</source>
        <translation>%1：导出会覆盖方案本身。</translation>
    </message>
    <message>
        <source>Differences within the error bar are not significant</source>
        <translation>误差线范围内的差异不显著</translation>
    </message>
    <message>
        <source>Compute + exposed communication</source>
        <translation>计算 + 未重叠通信</translation>
    </message>
    <message>
        <source>Hardware + operating cost over %1</source>
        <translation>硬件 + %1 的运营成本</translation>
    </message>
    <message>
        <source>%1 GPUs · %2 leaves · %3 spines · %4 cores · %5 racks
%6 host, %7 leaf-spine and %8 spine-core links
%9</source>
        <translation>%1 个 GPU · %2 台 Leaf · %3 台 Spine · %4 台 Core · %5 个机柜
%6 条主机链路、%7 条 Leaf-Spine 链路、%8 条 Spine-Core 链路
%9</translation>
    </message>
    <message>
        <source>The cable list contains no changes</source>
        <translation>该清单不会带来任何更改</translation>
    </message>
    <message>
        <source>Exchange rate per USD</source>
        <translation>每美元汇率</translation>
    </message>
    <message>
        <source>Spare transceivers</source>
        <translation>备用光模块</translation>
    </message>
    <message>
        <source>Spare NICs</source>
        <translation>备用网卡</translation>
    </message>
    <message>
        <source>Expected: %1. Pass criterion: %2.</source>
        <translation>预期：%1。合格标准：%2。</translation>
    </message>
    <message>
        <source>This file format has no draft stamp.</source>
        <translation>此类文件不带草稿标记。</translation>
    </message>
    <message>
        <source>%1 of the cables only</source>
        <translation>仅线缆的 %1</translation>
    </message>
    <message>
        <source>End-to-end links</source>
        <translation>端到端链路</translation>
    </message>
    <message>
        <source>Link test list</source>
        <translation>链路测试清单</translation>
    </message>
    <message>
        <source>Requirements and assumptions</source>
        <translation>需求与假设</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Set in the plan</source>
        <translation>方案中已注明</translation>
    </message>
    <message>
        <source>Default value</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Accuracy of the results</source>
        <translation>结果的准确度</translation>
    </message>
    <message>
        <source>Issue a revision when you release the plan. The change order then lists what to add, move, remove and buy for any later edits.</source>
        <translation>交付方案时请发布一个修订版。之后继续编辑，变更单会列出此后需要添加、移动、拆除和采购的内容。</translation>
    </message>
    <message>
        <source>Expansion documents…</source>
        <translation>扩容文档…</translation>
    </message>
    <message>
        <source>First select one server as the cabling template.</source>
        <translation>请先选择一台服务器，新服务器将仿照它布线。</translation>
    </message>
    <message>
        <source>Number of servers to add on the selected server&apos;s rails:</source>
        <translation>要在所选服务器的轨道上添加多少台服务器？</translation>
    </message>
    <message>
        <source>The library already has a part %1, which was not replaced.</source>
        <translation>部件库中已有部件 %1，保持不变。</translation>
    </message>
    <message>
        <source>The models of these devices are unknown. Assign a part to give their ports faceplate names and to add GPUs to servers. Unassigned devices are not changed.</source>
        <translation>这些设备的型号未知。为其指定部件后，端口将获得面板名称，服务器将获得 GPU。未指定的保持不变。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Same as peer</source>
        <translation>与对端相同</translation>
    </message>
    <message>
        <source>Leg %1 is unconnected: connect to…</source>
        <translation>分支 %1 未连接：插入…</translation>
    </message>
    <message>
        <source>Free: connect to…</source>
        <translation>空闲：连接到…</translation>
    </message>
    <message>
        <source>Lanes not supported by the plug</source>
        <translation>插头不支持这些通道</translation>
    </message>
    <message>
        <source>%1 (down)</source>
        <translation>%1（Down）</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>多个</translation>
    </message>
    <message>
        <source>Click a cage to see its transceiver, breakout mode and links.</source>
        <translation>点击笼位可查看其光模块、拆分方式和链路。</translation>
    </message>
    <message>
        <source># is a counter, in reading order. {name}, {rack} and {u} are the old name, rack and U position.</source>
        <translation># 是按阅读顺序递增的序号。{name}、{rack} 和 {u} 是原名称、机柜和 U 位。</translation>
    </message>
    <message>
        <source>does not mate</source>
        <translation>无法对接</translation>
    </message>
    <message>
        <source>male to female</source>
        <translation>公头对母头</translation>
    </message>
    <message>
        <source>male to male</source>
        <translation>公头对公头</translation>
    </message>
    <message>
        <source>female to female</source>
        <translation>母头对母头</translation>
    </message>
    <message>
        <source>Type B, key-up to key-up</source>
        <translation>B 型，Key-up/Key-up</translation>
    </message>
    <message>
        <source>Type %1, key-up to key-down</source>
        <translation>%1 型，Key-up/Key-down</translation>
    </message>
    <message>
        <source>Adapter, key-up to key-down</source>
        <translation>适配器，Key-up/Key-down</translation>
    </message>
    <message>
        <source>Adapter, key-up to key-up</source>
        <translation>适配器，Key-up/Key-up</translation>
    </message>
    <message>
        <source>Insertion loss</source>
        <translation>插入损耗</translation>
    </message>
    <message>
        <source>%1 is available in %2.</source>
        <translation>%1 的可选长度为 %2。</translation>
    </message>
    <message>
        <source>Route length</source>
        <translation>走线长度</translation>
    </message>
    <message>
        <source>%1, from rack positions</source>
        <translation>%1，由机柜位置得出</translation>
    </message>
    <message>
        <source>A trunk part, the length and the route apply to the whole trunk. Selecting any other part removes this leg from the trunk.</source>
        <translation>主干部件、长度和走线适用于整根主干光缆。选择其他部件会将此子缆移出主干。</translation>
    </message>
    <message>
        <source>Swap ends</source>
        <translation>对调两端</translation>
    </message>
    <message>
        <source>Swap the two ends of the cable.</source>
        <translation>对调线缆两端。</translation>
    </message>
    <message>
        <source>Fibre adapter after this cable…</source>
        <translation>在此线缆之后加光纤适配器…</translation>
    </message>
    <message>
        <source>Remove this fibre adapter and reconnect the channel.</source>
        <translation>去掉此适配器并接通信道。</translation>
    </message>
    <message>
        <source>Link up, %1 %2 (%3)</source>
        <translation>链路 Up，%1 %2（%3）</translation>
    </message>
    <message>
        <source>Spare trunk leg</source>
        <translation>备用子缆</translation>
    </message>
    <message>
        <source>Other links on this cable</source>
        <translation>此线缆上的其他链路</translation>
    </message>
    <message>
        <source>None: direct-attach cable</source>
        <translation>无：直连线缆</translation>
    </message>
    <message>
        <source>%1 · incompatible · %2</source>
        <translation>%1 · 不兼容 · %2</translation>
    </message>
    <message>
        <source>Host links</source>
        <translation>主机链路</translation>
    </message>
    <message>
        <source>Phase name</source>
        <translation>阶段名称</translation>
    </message>
    <message>
        <source>Default length</source>
        <translation>默认长度</translation>
    </message>
    <message>
        <source>Select a device or cable to edit it. Drag from a device&apos;s ports to cable it. Scroll to zoom; drag with the middle button or Alt to pan.</source>
        <translation>选择设备或线缆即可编辑。从设备端口拖动即可布线。滚轮缩放，中键或 Alt 平移。</translation>
    </message>
    <message>
        <source>Part and property</source>
        <translation>部件与属性</translation>
    </message>
    <message>
        <source>Estimated values</source>
        <translation>估计的数值</translation>
    </message>
    <message>
        <source>Installed equipment is not included in the order.</source>
        <translation>已安装的部件不会重复采购。</translation>
    </message>
    <message>
        <source>Placeholder prices are accurate to within a factor of two. Replace them with quotes before ordering.</source>
        <translation>占位价格可能有两倍的出入。订购前请用报价替换。</translation>
    </message>
    <message>
        <source>Route lengths are calculated from rack positions, with a tray height of %1 and %2 of slack at each end, unless a cable has a measured route. U positions count from the bottom, and a device is identified by its lowest U.</source>
        <translation>除非线缆注明了实测值，走线长度均按机柜位置计算，桥架高 %1，每端余量 %2。U 位自下而上计数，设备以其最低的 U 位为准。</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) are not racked, so the lengths of the attached cables are not checked against a route.</source>
        <translation>
            <numerusform>有 %n 台设备未上架，因此其线缆长度未按走线检查。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The part is unknown for %n item(s). The affected links are assumed to be up and are not checked.</source>
        <translation>
            <numerusform>有 %n 项的部件未知。那里的链路视为已连通，未作检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiver reason</source>
        <translation>豁免理由</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The BOM covers all racks and networks.</source>
        <translation>物料清单涵盖所有机柜和网络。</translation>
    </message>
    <message>
        <source>%1% utilisation</source>
        <translation>利用率 %1%</translation>
    </message>
    <message>
        <source>credit-stalled %1% of the time</source>
        <translation>%1% 的时间没有信用</translation>
    </message>
    <message>
        <source>%1 ECN marks per second</source>
        <translation>每秒 %1 个 ECN 标记</translation>
    </message>
    <message>
        <source>%1 drops per second</source>
        <translation>每秒丢包 %1 个</translation>
    </message>
    <message>
        <source>at %1% of its nominal speed</source>
        <translation>为标称速率的 %1%</translation>
    </message>
    <message>
        <source>Bus bandwidth vs message size</source>
        <translation>总线带宽随消息大小变化</translation>
    </message>
    <message>
        <source>Flow completion times</source>
        <translation>流完成时间</translation>
    </message>
    <message>
        <source>Link utilisation</source>
        <translation>链路利用率</translation>
    </message>
    <message>
        <source>Utilisation over time</source>
        <translation>利用率随时间变化</translation>
    </message>
    <message>
        <source>Video export requires ffmpeg, which is not installed. On Debian: sudo apt install ffmpeg. Single frames can be saved without it.</source>
        <translation>生成视频需要 ffmpeg，但尚未安装。在 Debian 上：sudo apt install ffmpeg。单帧图像无需它即可保存。</translation>
    </message>
    <message>
        <source>%1: ffmpeg could not encode the video. %2</source>
        <translation>%1：ffmpeg 无法生成视频。%2</translation>
    </message>
    <message>
        <source>Fraction of flows</source>
        <translation>流占比</translation>
    </message>
    <message>
        <source>Mean utilisation</source>
        <translation>平均利用率</translation>
    </message>
    <message>
        <source>Fraction of links</source>
        <translation>链路占比</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>上游</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>下游</translation>
    </message>
    <message>
        <source>Not racked: %1</source>
        <translation>未上架：%1</translation>
    </message>
    <message>
        <source>e.g. 1-2, 48</source>
        <translation>如 1-2, 48</translation>
    </message>
    <message>
        <source>Optics power</source>
        <translation>光模块功耗</translation>
    </message>
    <message>
        <source>Heat load</source>
        <translation>发热量</translation>
    </message>
    <message>
        <source>Without a cross tray, cables can cross between rows anywhere.</source>
        <translation>没有横向桥架时，线缆可在任意位置跨列。</translation>
    </message>
    <message>
        <source>Clear a tray&apos;s field to remove it.</source>
        <translation>清空桥架的输入框即可删除它。</translation>
    </message>
    <message>
        <source>Its devices stay in the plan, unracked</source>
        <translation>其设备仍留在方案中，但不在机柜内</translation>
    </message>
    <message>
        <source>Click a rack to edit it, or double-click it to see its row.</source>
        <translation>单击机柜可编辑，双击可查看所在列。</translation>
    </message>
    <message>
        <source>Including port overrides</source>
        <translation>包括端口的覆盖设置</translation>
    </message>
    <message>
        <source>Grey values come from the profile: common defaults, not confirmed. Values that you enter apply to every switch and NIC.</source>
        <translation>灰色数值来自配置：常见默认值，未经确认。您输入的值适用于所有交换机和网卡。</translation>
    </message>
    <message numerus="yes">
        <source>Select %Ln device(s) with overrides</source>
        <translation>
            <numerusform>选择 %Ln 台有单独设置的设备</numerusform>
        </translation>
    </message>
    <message>
        <source>Select devices on the canvas or in a table to override their device or port settings, or to run the subnet manager on them.</source>
        <translation>在画布或表格中选择设备，即可为其或其端口单独设置，或在其上运行子网管理器。</translation>
    </message>
    <message>
        <source>Includes the selected hosts</source>
        <translation>包含所选主机</translation>
    </message>
    <message>
        <source>A tenant is a partition on InfiniBand and an EVPN-VXLAN segment on Ethernet. Select hosts to assign them to a tenant.</source>
        <translation>租户在 InfiniBand 上是一个分区，在以太网上是一个 EVPN-VXLAN 网段。选择主机即可将其加入租户。</translation>
    </message>
    <message>
        <source>The scenario cannot be built on the current baseline</source>
        <translation>无法在当前基线上构建该场景</translation>
    </message>
    <message>
        <source>The current scenario. Edits apply only to it; changes to the baseline apply to all scenarios.</source>
        <translation>当前显示的场景。编辑只作用于它，而对基线的更改会作用于所有场景。</translation>
    </message>
    <message>
        <source>Has different fabric settings.</source>
        <translation>网络设置不同。</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>In the plot, NCCL selects %1.</source>
        <translation>图中 NCCL 选用 %1。</translation>
    </message>
    <message>
        <source>Tensor parallel (TP)</source>
        <translation>张量并行（TP）</translation>
    </message>
    <message>
        <source>Pipeline parallel (PP)</source>
        <translation>流水线并行（PP）</translation>
    </message>
    <message>
        <source>Data parallel (DP)</source>
        <translation>数据并行（DP）</translation>
    </message>
    <message>
        <source>Expert parallel (EP)</source>
        <translation>专家并行（EP）</translation>
    </message>
    <message>
        <source>Identical jobs</source>
        <translation>相同作业数</translation>
    </message>
    <message>
        <source>Job list</source>
        <translation>作业列表</translation>
    </message>
    <message>
        <source>No port has queuing, PFC pauses, credit stalls, ECN marks or drops in this run.</source>
        <translation>本次运行中没有端口出现排队、暂停、等待、标记或丢包。</translation>
    </message>
    <message>
        <source>Estimated for the egress port of each link, worst first.</source>
        <translation>按每条链路的出端口估算，最严重的在前。</translation>
    </message>
    <message>
        <source>Message Sizes</source>
        <translation>消息大小</translation>
    </message>
    <message>
        <source>The same traffic at each message size.</source>
        <translation>相同流量在各种大小下的结果。</translation>
    </message>
    <message>
        <source>The table that a subnet manager programs for static routing (ib-static). This switch has LID %1. %2</source>
        <translation>子网管理器为静态路由（ib-static）下发的转发表。此交换机的 LID 为 %1。%2</translation>
    </message>
    <message>
        <source>%1 on this cabling</source>
        <translation>%1（沿用此布线）</translation>
    </message>
    <message>
        <source>There is no rack named %1.</source>
        <translation>没有名为 %1 的机柜。</translation>
    </message>
    <message>
        <source>&amp;Compare with as-built…</source>
        <translation>与竣工状态对比(&amp;C)…</translation>
    </message>
    <message>
        <source>Export &amp;acceptance sheet…</source>
        <translation>导出验收单(&amp;A)…</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>扩容</translation>
    </message>
    <message numerus="yes">
        <source>The plan has %Ln server(s). Expand to:</source>
        <translation>
            <numerusform>方案有 %Ln 台服务器。扩容到：</numerusform>
        </translation>
    </message>
    <message>
        <source>Expanding…</source>
        <translation>正在扩容…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s) must be moved. See the details.</source>
        <translation>
            <numerusform>有 %Ln 根线缆必须移动。详情中已列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Route through &amp;patch panels</source>
        <translation>经配线架布线(&amp;P)</translation>
    </message>
    <message>
        <source>The selection contains no direct inter-rack links.</source>
        <translation>其中没有出柜的直连链路。</translation>
    </message>
    <message>
        <source>Reselect opt&amp;ics and cables</source>
        <translation>重选光模块和线缆(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xpand…</source>
        <translation>扩容(&amp;X)…</translation>
    </message>
    <message>
        <source>The clipboard contains no devices.</source>
        <translation>剪贴板中没有设备。</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Draw cables</source>
        <translation>绘制线缆</translation>
    </message>
    <message>
        <source>Media type</source>
        <translation>介质</translation>
    </message>
    <message>
        <source>Collapse or expand &amp;group</source>
        <translation>折叠或展开分组(&amp;G)</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Patch panel</source>
        <translation>配线架</translation>
    </message>
    <message>
        <source>Transceiver</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>down</source>
        <translation>Down</translation>
    </message>
    <message>
        <source>male (pinned)</source>
        <translation>公头（带导针）</translation>
    </message>
    <message>
        <source>female (unpinned)</source>
        <translation>母头（无导针）</translation>
    </message>
    <message>
        <source>%1 transceiver</source>
        <translation>%1 光模块</translation>
    </message>
    <message>
        <source>Ideal (max-min fair)</source>
        <translation>理想（最大最小公平）</translation>
    </message>
    <message>
        <source>InfiniBand, static routing</source>
        <translation>InfiniBand，静态路由</translation>
    </message>
    <message>
        <source>InfiniBand, adaptive routing</source>
        <translation>InfiniBand，自适应路由</translation>
    </message>
    <message>
        <source>InfiniBand, SHARP</source>
        <translation>InfiniBand，SHARP</translation>
    </message>
    <message>
        <source>RoCEv2, PFC only</source>
        <translation>RoCEv2，仅 PFC</translation>
    </message>
    <message>
        <source>RoCEv2, ECMP</source>
        <translation>RoCEv2，ECMP</translation>
    </message>
    <message>
        <source>RoCEv2, DLB</source>
        <translation>RoCEv2，DLB</translation>
    </message>
    <message>
        <source>RoCEv2, GLB</source>
        <translation>RoCEv2，GLB</translation>
    </message>
    <message>
        <source>RoCEv2, lossy</source>
        <translation>RoCEv2，有损</translation>
    </message>
    <message>
        <source>Spectrum-X</source>
        <translation>Spectrum-X</translation>
    </message>
    <message>
        <source>Ultra Ethernet (UEC)</source>
        <translation>Ultra Ethernet (UEC)</translation>
    </message>
    <message>
        <source>%1-year TCO, including hardware</source>
        <translation>%1 年 TCO（含硬件）</translation>
    </message>
    <message>
        <source>%1 × %2 (%3F)</source>
        <translation>%1 × %2（%3 芯）</translation>
    </message>
    <message>
        <source>Connectors</source>
        <translation>连接器</translation>
    </message>
    <message>
        <source>Legs in use</source>
        <translation>已用子缆</translation>
    </message>
    <message>
        <source>Move devices</source>
        <translation>移动设备</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Offered load</source>
        <translation>施加负载</translation>
    </message>
    <message numerus="yes">
        <source>%1 (+%n equivalent)</source>
        <translation>
            <numerusform>%1（另有 %n 个等效项）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (and %2 similar)</source>
        <translation>%1（另有 %2 个类似事件）</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>配线架</translation>
    </message>
    <message>
        <source>%1 network, uplinks per leaf: %2</source>
        <translation>%1网络，每台 Leaf 的上行链路数：%2</translation>
    </message>
    <message>
        <source>Scenario &quot;%1&quot; is outdated: it was generated for an earlier baseline.</source>
        <translation>场景“%1”已过期：它是针对较早的基线生成的。</translation>
    </message>
    <message>
        <source>Gradient reduce-scatter</source>
        <translation>梯度 reduce-scatter</translation>
    </message>
    <message>
        <source>Weight all-gather</source>
        <translation>权重 all-gather</translation>
    </message>
    <message>
        <source>Start delay</source>
        <translation>启动延迟</translation>
    </message>
    <message>
        <source>Contention and congestion</source>
        <translation>带宽争用与拥塞</translation>
    </message>
    <message>
        <source>Contention, congestion and faults</source>
        <translation>带宽争用、拥塞与故障</translation>
    </message>
    <message>
        <source>Launch overhead</source>
        <translation>启动开销</translation>
    </message>
    <message>
        <source>Transfer at NIC and NVLink rate</source>
        <translation>以网卡和 NVLink 速率传输</translation>
    </message>
    <message>
        <source>Inter-switch links</source>
        <translation>交换机间链路</translation>
    </message>
    <message>
        <source>Per-step latency</source>
        <translation>每步时延</translation>
    </message>
    <message>
        <source>%1, and random rank placement</source>
        <translation>%1，且 rank 随机放置</translation>
    </message>
    <message numerus="yes">
        <source>a training step of %1 (%2 billion parameters) on %Ln GPU(s), with TP %3, PP %4, DP %5, EP %6</source>
        <translation>
            <numerusform>%1（%2 B 参数）在 %Ln 个 GPU 上的一个训练步，TP %3、PP %4、DP %5、EP %6</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2 upward</source>
        <translation>%2 起使用 %1</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>not significant</source>
        <translation>不显著</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <comment>network name</comment>
        <translation>%1网络 Leaf</translation>
    </message>
    <message>
        <source>%1 spines</source>
        <comment>network name</comment>
        <translation>%1网络 Spine</translation>
    </message>
</context>
<context>
    <name>UserMessage</name>
    <message>
        <source>Select at least one column.</source>
        <translation>请至少选择一列。</translation>
    </message>
    <message>
        <source>Unknown label field %1. Valid fields: %2</source>
        <translation>标签没有字段 %1。可用字段：%2</translation>
    </message>
    <message>
        <source>A label needs at least one field, and at most %1 lines.</source>
        <translation>标签至少需要一个字段，最多 %1 行。</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Ignored edits in derived columns: %1.</source>
        <translation>已忽略派生列中的修改：%1。</translation>
    </message>
    <message>
        <source>The plan has no device named &quot;%1&quot;.</source>
        <translation>方案中没有名为“%1”的设备。</translation>
    </message>
    <message>
        <source>Several devices are named &quot;%1&quot;.</source>
        <translation>有多台设备叫“%1”。</translation>
    </message>
    <message>
        <source>The catalogue has no transceiver &quot;%1&quot; for that device.</source>
        <translation>目录中没有适用于该设备的光模块“%1”。</translation>
    </message>
    <message>
        <source>Another row assigns a different transceiver to %1.</source>
        <translation>另一行为 %1 指定了不同的光模块。</translation>
    </message>
    <message>
        <source>%1 has no port &quot;%2&quot;.</source>
        <translation>%1 没有端口“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are not the same port of %3.</source>
        <translation>“%1”和“%2”不是 %3 的同一个端口。</translation>
    </message>
    <message>
        <source>Another leg of %1 specifies a different port for the common end.</source>
        <translation>%1 的另一分支为公共端指定了不同的端口。</translation>
    </message>
    <message>
        <source>%1 is already occupied by %2.</source>
        <translation>%1 已插有 %2。</translation>
    </message>
    <message>
        <source>%1 is not a cable with the same number of ends.</source>
        <translation>%1 不是端头数相同的线缆。</translation>
    </message>
    <message>
        <source>%1 lists its ends in reverse order. Use the catalogue&apos;s part number, and swap A and B.</source>
        <translation>%1 的端头顺序相反。请按目录命名并对调 A 和 B。</translation>
    </message>
    <message>
        <source>%1 is not %2 long.</source>
        <translation>%1 的长度不是 %2。</translation>
    </message>
    <message>
        <source>The plan has no phase &quot;%1&quot;.</source>
        <translation>方案没有阶段“%1”。</translation>
    </message>
    <message>
        <source>Another row assigns a different part, length or phase to the trunk %1.</source>
        <translation>另一行为主干光缆 %1 指定了不同的部件、长度或阶段。</translation>
    </message>
    <message>
        <source>%1 is a trunk with %2 legs, but %3 is not. Change its part in the plan.</source>
        <translation>%1 是含 %2 条子缆的主干光缆，而 %3 不是。请在方案中更改其部件。</translation>
    </message>
    <message>
        <source>%1 is a trunk, so the change applies to all its legs.</source>
        <translation>%1 是主干光缆，因此其所有子缆一起更改。</translation>
    </message>
    <message>
        <source>%1 ends at a device of unknown model, so no part can be assigned.</source>
        <translation>%1 的一端是型号未知的设备，无法指定部件。</translation>
    </message>
    <message>
        <source>New cable</source>
        <translation>新线缆</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1，%2 至 %3</translation>
    </message>
    <message>
        <source>This is not an exported cable list: no header has the column &quot;cable&quot;.</source>
        <translation>这不是导出的线缆清单：表头中没有“cable”列。</translation>
    </message>
    <message>
        <source>Skipped sheets without cables: %1.</source>
        <translation>已跳过未列出线缆的工作表：%1。</translation>
    </message>
    <message>
        <source>Skipped unknown columns: %1.</source>
        <translation>已跳过未知的列：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln port name(s) that the spreadsheet converted to dates. Edit the faceplate column, or use XLSX.</source>
        <translation>
            <numerusform>已跳过 %Ln 个被电子表格变成日期的端口名。请编辑面板列，或改用 XLSX。</numerusform>
        </translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; appears twice.</source>
        <translation>列“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The plan has no cable or leg %1. Leave the label empty for a new cable.</source>
        <translation>方案中没有线缆或分支 %1。新线缆请将标签留空。</translation>
    </message>
    <message>
        <source>%1 is listed twice. Leave the label empty for a new cable.</source>
        <translation>%1 列出了两次。新线缆请将标签留空。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length in metres.</source>
        <translation>“%1”不是以米计的长度。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IPv4 network address in CIDR notation, such as 10.0.0.0/9.</source>
        <translation>“%1”不是 CIDR 格式的 IPv4 网络地址，如 10.0.0.0/9。</translation>
    </message>
    <message>
        <source>The pools %1 and %2 overlap.</source>
        <translation>地址池 %1 与 %2 重叠。</translation>
    </message>
    <message>
        <source>The pool %1 is too small: it needs 16 addresses for each cable number.</source>
        <translation>地址池 %1 太小：每个线缆编号需要 16 个地址。</translation>
    </message>
    <message>
        <source>The pool %1 is too small: it needs an address for each device number.</source>
        <translation>地址池 %1 太小：每个设备编号需要一个地址。</translation>
    </message>
    <message>
        <source>Too few AS numbers are available from %1: one is needed per device number.</source>
        <translation>从 %1 开始的 AS 号不够用：每个设备编号需要一个。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>Some device names are not valid in this format and were changed: %1.</source>
        <translation>部分设备名称在此格式中无效，已更改：%1。</translation>
    </message>
    <message>
        <source>the %1 ports of %2</source>
        <translation>%2 的 %1 端口</translation>
    </message>
    <message>
        <source>HCA names are assumed for %1: numbered from mlx5_0, GPU HCAs first. Verify them on one host, and set &quot;host-names&quot; in the part if they differ.</source>
        <translation>%1 的网卡名为假定值：从 mlx5_0 起，GPU 网卡在前。请在一台主机上核对，如有不同请为部件设置“host-names”。</translation>
    </message>
    <message>
        <source>This format is for InfiniBand, and there is no InfiniBand link to export.</source>
        <translation>此格式用于 InfiniBand，但没有可导出的 InfiniBand 链路。</translation>
    </message>
    <message numerus="yes">
        <source>Omitted %Ln Ethernet link(s).</source>
        <translation>
            <numerusform>已略去 %Ln 条以太网链路。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) are InfiniBand, which PTM and Air do not support.</source>
        <translation>
            <numerusform>%Ln 条链路是 InfiniBand，PTM 和 Air 不支持。</numerusform>
        </translation>
    </message>
    <message>
        <source>Host ports use the names from the plan. PTM compares them with the names that the hosts advertise over LLDP.</source>
        <translation>主机端口使用方案中的名称。PTM 会将其与主机通过 LLDP 发送的名称比较。</translation>
    </message>
    <message numerus="yes">
        <source>Omitted %Ln cable(s) or leg(s) with no link or with a shared port.</source>
        <translation>
            <numerusform>已略去 %Ln 根未承载链路或与其他线缆共用端口的线缆或分支。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tool has no name for the second port of an HCA. %Ln such port(s) are listed under the HCA&apos;s number.</source>
        <translation>
            <numerusform>该工具无法命名网卡的第二个端口。其中 %Ln 个以所在网卡的编号列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Host Ethernet ports use their faceplate names. Replace them with the hosts&apos; interface names.</source>
        <translation>主机的以太网端口使用面板名称。请替换为主机的接口名。</translation>
    </message>
    <message>
        <source>There is no link to export.</source>
        <translation>没有可导出的链路。</translation>
    </message>
    <message>
        <source>InfiniBand and Ethernet links have different columns. Export a workbook, or one network.</source>
        <translation>InfiniBand 与以太网链路的列不同。请导出工作簿，或只导出一个网络。</translation>
    </message>
    <message>
        <source>No server is connected to a switch in the compute network.</source>
        <translation>没有服务器连到计算网络的交换机。</translation>
    </message>
    <message>
        <source>The workbook could not be created: %1</source>
        <translation>无法生成工作簿：%1</translation>
    </message>
    <message>
        <source>%1 is in use.</source>
        <translation>%1 已被占用。</translation>
    </message>
</context>
<context>
    <name>railyard::AsBuiltPanel</name>
    <message>
        <source>Adopt</source>
        <translation>采纳</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>竣工</translation>
    </message>
    <message>
        <source>Punch list…</source>
        <translation>整改清单…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>对比…</translation>
    </message>
    <message>
        <source>Punch list</source>
        <translation>整改清单</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Cannot compare</source>
        <translation>无法对比</translation>
    </message>
    <message>
        <source>Notes (%L1)</source>
        <translation>说明（%L1）</translation>
    </message>
    <message>
        <source>punch-list</source>
        <translation>整改清单</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>Simulated %1</source>
        <translation>已仿真 %1</translation>
    </message>
    <message>
        <source>Update the plan to match the selected as-built items</source>
        <translation>更新方案，使所选条目与竣工状态一致</translation>
    </message>
    <message>
        <source>Simulate impact</source>
        <translation>仿真影响</translation>
    </message>
    <message>
        <source>Compare the plan with the as-built network</source>
        <translation>将方案与竣工网络对比</translation>
    </message>
    <message>
        <source>Compare the plan with ibnetdiscover output, LLDP neighbours, a link spreadsheet or another plan to find as-built discrepancies.</source>
        <translation>将方案与 ibnetdiscover 输出、LLDP 邻居、链路表格或另一个方案对比，查找竣工差异。</translation>
    </message>
    <message>
        <source>The as-built data was compared with another scenario. Switch back to it, or compare again.</source>
        <translation>竣工状态是与另一个场景比较的。请切换回该场景，或重新比较。</translation>
    </message>
    <message>
        <source>Adopt as-built changes</source>
        <translation>采纳竣工变更</translation>
    </message>
    <message>
        <source>Simulating the planned and as-built networks…</source>
        <translation>正在仿真方案和竣工网络…</translation>
    </message>
    <message>
        <source>Performance impact of the discrepancies</source>
        <translation>差异对性能的影响</translation>
    </message>
</context>
<context>
    <name>railyard::AssumptionsForm</name>
    <message>
        <source>Requirements</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>These are rough placeholder values until you change them.</source>
        <translation>在您修改之前均为粗略的占位值。</translation>
    </message>
</context>
<context>
    <name>railyard::AutosaveManager</name>
    <message>
        <source>Already open</source>
        <translation>重复打开</translation>
    </message>
    <message>
        <source>%1 is also open in another window. You will be asked before saving overwrites that window&apos;s changes.</source>
        <translation>%1 也在另一个窗口中打开。保存会覆盖那个窗口的工作时，将先询问您。</translation>
    </message>
    <message>
        <source>The autosave failed. %1</source>
        <translation>自动保存失败。%1</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>%1 已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this window read it. Saving would discard those changes. To keep both, cancel and use Save as.</source>
        <translation>自本窗口读取后，磁盘上的 %1 已被更改。保存会丢弃那些更改。要保留两者，请取消并使用“另存为”。</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Railyard did not shut down properly. Unsaved changes to %1 were autosaved at %2.</source>
        <translation>Railyard 未正常关闭。它保留了 %1 截至 %2 未保存的更改。</translation>
    </message>
    <message>
        <source>a new plan</source>
        <translation>新方案</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
</context>
<context>
    <name>railyard::BomTable</name>
    <message>
        <source>Nothing to order yet. Drag devices from the palette onto the canvas, or start from New pod.</source>
        <translation>还没有可订购的内容。请把设备从部件栏拖到画布上，或从“新建 Pod”开始。</translation>
    </message>
    <message>
        <source>BOM</source>
        <translation>物料清单</translation>
    </message>
</context>
<context>
    <name>railyard::CablesTable</name>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>No cables yet. Drag from one device to another on the canvas, or start from New pod.</source>
        <translation>还没有线缆。请在画布上从一台设备拖到另一台，或从“新建 Pod”开始。</translation>
    </message>
</context>
<context>
    <name>railyard::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Drag servers and switches here from the palette.
Then drag from the ports of one to another to cable them.</source>
        <translation>把服务器和交换机从部件栏拖到这里。
然后从一台的端口拖到另一台即可布线。</translation>
    </message>
    <message>
        <source>Drag from one device or port to another to connect %1. Press Esc to finish.</source>
        <translation>从一个设备或端口拖到另一个即可敷设 %1。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Drag from one device or port to another to connect a cable. Press Esc to finish.</source>
        <translation>从一个设备或端口拖到另一个即可敷设线缆。按 Esc 结束。</translation>
    </message>
    <message>
        <source>unconnected</source>
        <translation>未连接</translation>
    </message>
</context>
<context>
    <name>railyard::CheckList</name>
    <message>
        <source>Select all or none</source>
        <translation>全选或全不选</translation>
    </message>
</context>
<context>
    <name>railyard::ColumnDialog</name>
    <message>
        <source>Import a sheet</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Skip this sheet</source>
        <translation>跳过此工作表</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Select the columns for A device and B device, and for their ports if present.</source>
        <translation>请选择设备 A 和设备 B 所在的列，以及它们的端口列（如有）。</translation>
    </message>
    <message>
        <source>Ambiguous columns. %1</source>
        <translation>列含义不明确。%1</translation>
    </message>
    <message>
        <source>Check the column mapping and correct it if needed. A and B are the two ends of a link.</source>
        <translation>各列将按此方式读取。A 和 B 是链路的两端。如有错误请更改。</translation>
    </message>
</context>
<context>
    <name>railyard::CompareView</name>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>重新对比</translation>
    </message>
    <message>
        <source>Import a quote…</source>
        <translation>导入报价…</translation>
    </message>
    <message>
        <source>Review PDF…</source>
        <translation>评审 PDF…</translation>
    </message>
    <message>
        <source>Out of date: the plan has changed</source>
        <translation>已过期：方案已更改</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>Add a scenario to compare with this plan</source>
        <translation>请添加一个场景与本方案对比</translation>
    </message>
</context>
<context>
    <name>railyard::ComparisonPage</name>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Double-click a scenario to see it on the canvas.</source>
        <translation>双击场景即可在画布上查看。</translation>
    </message>
</context>
<context>
    <name>railyard::ComparisonView</name>
    <message>
        <source>Port counters</source>
        <translation>端口计数器</translation>
    </message>
    <message>
        <source>Forwarding tables</source>
        <translation>转发表</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>InfiniBand or RoCE?</source>
        <translation>InfiniBand 还是 RoCE？</translation>
    </message>
    <message>
        <source>For %1.</source>
        <translation>针对 %1。</translation>
    </message>
    <message>
        <source>Results by size</source>
        <translation>按消息大小的结果</translation>
    </message>
    <message>
        <source>Select the traffic and press Run. It is simulated on this plan&apos;s links with both transports, and the results appear here side by side.</source>
        <translation>选择流量并点击“运行”。流量将在两种传输方式下经本方案的链路转发，结果并排显示在这里。</translation>
    </message>
    <message>
        <source>Add the missing cables, fix the errors in the Problems list, or remove the fault. The simulation then reruns automatically.</source>
        <translation>请布线、修复“问题”列表中的错误，或去掉该故障。之后会自动重新运行。</translation>
    </message>
    <message>
        <source>Change the options above or under More.</source>
        <translation>请更改上方或“更多”中的选项。</translation>
    </message>
</context>
<context>
    <name>railyard::DevicesTable</name>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>No devices yet. Drag one from the palette to the canvas.</source>
        <translation>还没有设备。请从部件栏拖一台到画布上。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln 台设备</numerusform>
        </translation>
    </message>
    <message>
        <source>Select the rows to edit together.</source>
        <translation>请选择要一起编辑的行。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>gpu-## numbers the rows from the top</source>
        <translation>gpu-## 按行向下计数</translation>
    </message>
</context>
<context>
    <name>railyard::Document</name>
    <message>
        <source>Regenerate scenarios</source>
        <translation>重新生成场景</translation>
    </message>
    <message>
        <source>This scenario conflicts with the baseline. Choose which changes to keep before editing it.</source>
        <translation>此场景与基线冲突。请先选择保留哪一方的更改，再编辑。</translation>
    </message>
</context>
<context>
    <name>railyard::ElevationView</name>
    <message>
        <source>Elevations</source>
        <translation>机柜立面图</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln device(s)</source>
        <translation>
            <numerusform>移动 %Ln 台设备</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>railyard::ExportDialog</name>
    <message>
        <source>Drawings on A3</source>
        <translation>图纸使用 A3</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Since revision</source>
        <translation>起始修订版</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Remember export choices</source>
        <translation>记住导出选项</translation>
    </message>
    <message>
        <source>&quot;|&quot; starts a new line. Available fields: %1</source>
        <translation>“|”表示换行。可用字段：%1</translation>
    </message>
    <message>
        <source>Label stock</source>
        <translation>标签纸</translation>
    </message>
    <message>
        <source>Link address pool</source>
        <translation>链路地址池</translation>
    </message>
    <message>
        <source>Loopback pool</source>
        <translation>环回地址池</translation>
    </message>
    <message>
        <source>First ASN</source>
        <translation>起始 ASN</translation>
    </message>
    <message>
        <source>Select at least one rack, one network and one phase.</source>
        <translation>请在机柜、网络和阶段列表中各勾选至少一项。</translation>
    </message>
    <message>
        <source>The first ASN must be an integer from 1 to 4294967294.</source>
        <translation>起始 ASN 须为 1 到 4294967294 的整数。</translation>
    </message>
</context>
<context>
    <name>railyard::ExportPreview</name>
    <message>
        <source>Page</source>
        <translation>页</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>页码 </translation>
    </message>
    <message>
        <source>A sheet of InfiniBand links, and one of Ethernet links.</source>
        <translation>一张 InfiniBand 链路表和一张以太网链路表。</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>正在准备预览…</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
</context>
<context>
    <name>railyard::FaceplateView</name>
    <message>
        <source>Faceplate</source>
        <translation>面板</translation>
    </message>
</context>
<context>
    <name>railyard::FailurePage</name>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Show on the canvas</source>
        <translation>在画布上显示</translation>
    </message>
    <message>
        <source>Open as a scenario</source>
        <translation>作为场景打开</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>去掉 %1</translation>
    </message>
    <message>
        <source>Simulates the failure of each link and switch, and ranks them by impact. Press Run.</source>
        <translation>依次仿真每条链路和每台交换机的故障，并按影响排序。请点击“运行”。</translation>
    </message>
    <message>
        <source>Failed component</source>
        <translation>故障对象</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
</context>
<context>
    <name>railyard::FaultEditor</name>
    <message>
        <source>Flapping link</source>
        <translation>链路闪断</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>0.5</source>
        <translation>0.5</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Link failure</source>
        <translation>链路中断</translation>
    </message>
    <message>
        <source>Degraded link</source>
        <translation>链路降速</translation>
    </message>
    <message>
        <source>Switch failure</source>
        <translation>交换机宕机</translation>
    </message>
    <message>
        <source>Plane failure</source>
        <translation>平面失效</translation>
    </message>
    <message>
        <source>Straggler GPU</source>
        <translation>慢 GPU</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>故障对象</translation>
    </message>
    <message>
        <source>Link peer</source>
        <translation>链路对端</translation>
    </message>
    <message>
        <source>Remaining speed</source>
        <translation>剩余速率</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>From the start, or e.g. 5ms</source>
        <translation>起始时，或如 5ms</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Permanent, or e.g. 2s</source>
        <translation>永久，或如 2s</translation>
    </message>
    <message>
        <source>Repeat interval</source>
        <translation>重复周期</translation>
    </message>
    <message>
        <source>e.g. 10s</source>
        <translation>如 10s</translation>
    </message>
</context>
<context>
    <name>railyard::FibreMap</name>
    <message>
        <source>Fibre map</source>
        <translation>纤芯图</translation>
    </message>
</context>
<context>
    <name>railyard::FileActions</name>
    <message>
        <source>&amp;New empty plan</source>
        <translation>新建空白方案(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;pod…</source>
        <translation>新建 Pod(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Railyard plans (*.railyard *.yaml *.yml);;All files (*)</source>
        <translation>Railyard 方案 (*.railyard *.yaml *.yml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Dropped files</source>
        <translation>拖入的文件</translation>
    </message>
    <message numerus="yes">
        <source>What should be done with %Ln file(s)?</source>
        <translation>
            <numerusform>如何处理这 %Ln 个文件？</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare with this plan</source>
        <translation>与本方案对比</translation>
    </message>
    <message>
        <source>Apply as an edited cable list</source>
        <translation>作为编辑过的线缆清单应用</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Railyard plan (*.railyard);;Text, for version control (*.yaml)</source>
        <translation>Railyard 方案 (*.railyard);;文本，用于版本控制 (*.yaml)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>This plan has unsaved changes. Save them?</source>
        <translation>本方案有未保存的更改。要保存吗？</translation>
    </message>
</context>
<context>
    <name>railyard::FindField</name>
    <message>
        <source>Find a device, port or label</source>
        <translation>查找设备、端口或标签</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>No match for &quot;%1&quot;.</source>
        <translation>没有与“%1”匹配的结果。</translation>
    </message>
</context>
<context>
    <name>railyard::FloorView</name>
    <message>
        <source>Floor plan</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>A cross tray. Drag it along the rows.</source>
        <translation>横向桥架。可沿机柜列拖动。</translation>
    </message>
    <message>
        <source>This hall is empty. Start with Add row.</source>
        <translation>此机房是空的。请从“添加一列”开始。</translation>
    </message>
    <message>
        <source>Move by %1, %2</source>
        <translation>移动 %1，%2</translation>
    </message>
    <message>
        <source>Move cross tray</source>
        <translation>移动横向桥架</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln rack(s)</source>
        <translation>
            <numerusform>移动 %Ln 个机柜</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2. Shading shows occupied space; a bar marks a network rack.</source>
        <translation>%1 × %2。阴影表示已用空间；横条表示网络机柜。</translation>
    </message>
</context>
<context>
    <name>railyard::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>%1
At %2: %3</source>
        <translation>%1
%2 时：%3</translation>
    </message>
</context>
<context>
    <name>railyard::HotSpotList</name>
    <message>
        <source>Hot spots</source>
        <translation>热点</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Hot spot</source>
        <translation>热点</translation>
    </message>
</context>
<context>
    <name>railyard::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
</context>
<context>
    <name>railyard::InspectorPage</name>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length, such as 5 m or 16 ft.</source>
        <translation>“%1”不是长度（如 5 m 或 16 ft）。</translation>
    </message>
</context>
<context>
    <name>railyard::LinkPanel</name>
    <message>
        <source>Flows</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flow(s)</source>
        <translation>
            <numerusform>%Ln 条流</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, %2 collided</source>
        <translation>%1，%2 条冲突</translation>
    </message>
    <message>
        <source>this link</source>
        <translation>此链路</translation>
    </message>
    <message>
        <source>collided; %1</source>
        <translation>冲突；%1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Reverse direction</source>
        <translation>反方向</translation>
    </message>
    <message>
        <source>FCT</source>
        <translation>FCT</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>%1, slowest first. Click a flow to see its path, or click a link on the canvas.</source>
        <translation>%1，最慢的在前。点击一条可查看路径，也可点击画布上的链路。</translation>
    </message>
    <message>
        <source>%1 (sampled)</source>
        <translation>%1（抽样）</translation>
    </message>
</context>
<context>
    <name>railyard::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>As &amp;built</source>
        <translation>竣工(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>Part &amp;library…</source>
        <translation>部件库(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>仿真(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>对比(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;weep a parameter</source>
        <translation>扫描参数(&amp;W)</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Commands…</source>
        <translation>命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;About Railyard</source>
        <translation>关于 Railyard(&amp;A)</translation>
    </message>
    <message>
        <source>About Railyard</source>
        <translation>关于 Railyard</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Railyard[*]</source>
        <translation>Railyard[*]</translation>
    </message>
    <message>
        <source>%1[*] – Railyard</source>
        <translation>%1[*] – Railyard</translation>
    </message>
    <message>
        <source>Some parts were not loaded</source>
        <translation>部分部件未能加载</translation>
    </message>
    <message>
        <source>Pa&amp;nel</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>Re&amp;visions…</source>
        <translation>修订版(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Failure analysis</source>
        <translation>故障分析(&amp;F)</translation>
    </message>
    <message>
        <source>Search &amp;catalogue designs</source>
        <translation>搜索目录中的设计(&amp;C)</translation>
    </message>
    <message>
        <source>Railyard %1 plans, checks and simulates GPU cluster networks.

It only reads and writes files, and makes no network connections.

It links to Qt Charts, so distributed builds are licensed under the GPL, version 3. The German and Chinese texts are model-translated.</source>
        <translation>Railyard %1 用于规划、检查和仿真 GPU 集群的网络。

它只读写文件，从不连接设备或任何其他对象。

它链接了 Qt Charts，因此分发的构建版本适用 GPL 第 3 版。德文和中文文本由语言模型翻译。</translation>
    </message>
</context>
<context>
    <name>railyard::Manual</name>
    <message>
        <source>Railyard manual</source>
        <translation>Railyard 手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
</context>
<context>
    <name>railyard::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>railyard::NewPodDialog</name>
    <message>
        <source>Fill these racks</source>
        <translation>填充这些机柜</translation>
    </message>
    <message>
        <source>New pod</source>
        <translation>新建 Pod</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Designing…</source>
        <translation>正在设计…</translation>
    </message>
</context>
<context>
    <name>railyard::OptionsDialog</name>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Parameters of %1. An empty field uses the default shown in grey.</source>
        <translation>%1 的参数。留空的字段使用灰色的默认值。</translation>
    </message>
    <message>
        <source>Grey values are the defaults of %1 for this plan. Values that you enter apply to both transports.</source>
        <translation>灰色数值是 %1 在本方案上的值。您输入的值对两种传输方式都适用。</translation>
    </message>
    <message>
        <source>%1 One per line.</source>
        <translation>%1 每行一个。</translation>
    </message>
</context>
<context>
    <name>railyard::Palette</name>
    <message>
        <source>Search parts</source>
        <translation>搜索部件</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Automatic cable</source>
        <translation>自动线缆</translation>
    </message>
    <message>
        <source>GPU servers</source>
        <translation>GPU 服务器</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Patch panels</source>
        <translation>配线架</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Railyard selects ports and parts</source>
        <translation>由 Railyard 选择端口和部件</translation>
    </message>
    <message>
        <source>Transceivers</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>网卡</translation>
    </message>
</context>
<context>
    <name>railyard::PartEditor</name>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source> per metre</source>
        <translation> 每米</translation>
    </message>
    <message>
        <source>Price per metre</source>
        <translation>每米价格</translation>
    </message>
    <message>
        <source>&amp;Qualified optics…</source>
        <translation>已认证的光模块(&amp;Q)…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Choose a part from the list.</source>
        <translation>请从列表中选择部件。</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>&amp;Price:</source>
        <translation>价格(&amp;P)：</translation>
    </message>
    <message>
        <source>De&amp;finition:</source>
        <translation>定义(&amp;F)：</translation>
    </message>
    <message>
        <source>Qualified optics</source>
        <translation>已认证的光模块</translation>
    </message>
    <message>
        <source>The library already has a part %1, which this one would replace.</source>
        <translation>部件库中已有部件 %1，它将被替换。</translation>
    </message>
    <message numerus="yes">
        <source>The library does not have %n of the qualified part(s), such as: %1</source>
        <translation>
            <numerusform>部件库中缺少 %n 个已认证的部件，例如：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>One transceiver per line: its part number, followed by any qualified firmware versions.
You can paste from a spreadsheet. If the list is empty, this device&apos;s optics are not checked.</source>
        <translation>每行一个光模块：先写部件号，再写已认证的固件版本（如有）。
可从电子表格粘贴。没有列表时，不检查此设备的光模块。</translation>
    </message>
</context>
<context>
    <name>railyard::PartUpdateBar</name>
    <message>
        <source>Show differences…</source>
        <translation>显示差异…</translation>
    </message>
    <message>
        <source>Update plan</source>
        <translation>更新方案</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>This plan&apos;s %1 differs from the library&apos;s.</source>
        <translation>本方案中的 %1 与部件库不同。</translation>
    </message>
    <message>
        <source>Parts that differ from the library</source>
        <translation>与部件库不同的部件</translation>
    </message>
    <message>
        <source>Update parts</source>
        <translation>更新部件</translation>
    </message>
    <message numerus="yes">
        <source>In this plan, %n part(s) are different from the library.</source>
        <translation>
            <numerusform>本方案中有 %n 个部件与部件库不同。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>railyard::PartsDialog</name>
    <message>
        <source>Part library</source>
        <translation>部件库</translation>
    </message>
    <message>
        <source>Search by part number, name, vendor or kind</source>
        <translation>按部件号、名称、厂商或类别搜索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>&amp;Team folders</source>
        <translation>团队文件夹(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Save &amp;to:</source>
        <translation>保存到(&amp;T)：</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Personal: %1</source>
        <translation>个人：%1</translation>
    </message>
    <message>
        <source>Team: %1</source>
        <translation>团队：%1</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to this part?</source>
        <translation>要放弃对此部件未保存的更改吗？</translation>
    </message>
    <message>
        <source>Saved as %1. A plan that already uses this part keeps its own definition until you update it.</source>
        <translation>已保存为 %1。已使用此部件的方案在您更新之前保留其自身的定义。</translation>
    </message>
    <message>
        <source>Add a team folder</source>
        <translation>添加团队文件夹</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) could not be read.</source>
        <translation>
            <numerusform>另有 %n 个文件无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop using the selected folder</source>
        <translation>停用所选文件夹</translation>
    </message>
    <message>
        <source>Saved as %1, but a file that is loaded later also defines %2 and takes precedence.</source>
        <translation>已保存为 %1，但之后读取的另一个文件也定义了 %2，以那个为准。</translation>
    </message>
</context>
<context>
    <name>railyard::PlaybackControls</name>
    <message>
        <source>Back to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一事件</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>上一事件</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>One second of playback shows %1. Zoom in on the timeline to slow down further. ([ and ])</source>
        <translation>每秒播放 %1。放大时间线可以更慢。（[ 和 ]）</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Playhead</source>
        <translation>播放位置</translation>
    </message>
</context>
<context>
    <name>railyard::PlaybackPanel</name>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Hot spots</source>
        <translation>热点</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Stopped. Change the workload or the plan, or press F5.</source>
        <translation>已停止。请更改工作负载或方案，或按 F5。</translation>
    </message>
    <message>
        <source>By server</source>
        <translation>按服务器</translation>
    </message>
    <message>
        <source>By rail</source>
        <translation>按轨道</translation>
    </message>
    <message>
        <source>By job</source>
        <translation>按作业</translation>
    </message>
    <message>
        <source>By rank</source>
        <translation>按 Rank</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>无叠加</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>不对比</translation>
    </message>
    <message>
        <source>vs the other transport</source>
        <translation>对比另一传输方式</translation>
    </message>
    <message>
        <source>vs %1</source>
        <translation>对比 %1</translation>
    </message>
</context>
<context>
    <name>railyard::PlotView</name>
    <message>
        <source>Save this chart as PNG, SVG or CSV</source>
        <translation>将此图表保存为 PNG、SVG 或 CSV</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 as a function of %2</source>
        <translation>%1 随 %2 变化</translation>
    </message>
</context>
<context>
    <name>railyard::PodForm</name>
    <message>
        <source>Fabric</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>Rail-optimised</source>
        <translation>轨道优化</translation>
    </message>
    <message>
        <source>Top of rack</source>
        <translation>柜顶（ToR）</translation>
    </message>
    <message>
        <source>Rail-only</source>
        <translation>仅轨道</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Servers per leaf</source>
        <translation>每台 Leaf 的服务器数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Converged (Ethernet)</source>
        <translation>融合（以太网）</translation>
    </message>
    <message>
        <source>Storage switch</source>
        <translation>存储交换机</translation>
    </message>
    <message>
        <source>Storage nodes</source>
        <translation>存储节点</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>机柜功率</translation>
    </message>
    <message>
        <source> kW</source>
        <translation> kW</translation>
    </message>
    <message>
        <source>No later phase</source>
        <translation>没有后续阶段</translation>
    </message>
    <message>
        <source>One hall</source>
        <translation>单个机房</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation>布线</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>%1 media</source>
        <translation>%1介质</translation>
    </message>
    <message>
        <source>Copper only</source>
        <translation>仅铜缆</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>%1 supplier</source>
        <translation>%1供应商</translation>
    </message>
    <message>
        <source>All, or metres such as 3 5 10</source>
        <translation>全部，或米数，如 3 5 10</translation>
    </message>
    <message>
        <source>%1 lengths</source>
        <translation>%1长度</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Server default</source>
        <translation>服务器默认</translation>
    </message>
    <message>
        <source>One per GPU port</source>
        <translation>GPU 的每个端口一个</translation>
    </message>
    <message>
        <source>Scalable unit (SU)</source>
        <translation>可扩展单元（SU）</translation>
    </message>
    <message>
        <source>Cabled NICs</source>
        <translation>接线的网卡</translation>
    </message>
    <message>
        <source>An inference pod cables one NIC per server.</source>
        <translation>推理 Pod 中每台服务器只接一块网卡。</translation>
    </message>
    <message>
        <source>Separate network</source>
        <translation>独立网络</translation>
    </message>
    <message>
        <source>Same as compute</source>
        <translation>与计算网相同</translation>
    </message>
    <message>
        <source>One per 8 servers</source>
        <translation>每 8 台服务器一个</translation>
    </message>
    <message>
        <source>Out-of-band management network (BMC)</source>
        <translation>带外管理网（BMC）</translation>
    </message>
    <message>
        <source>Two UFM hosts per InfiniBand plane</source>
        <translation>每个 InfiniBand 平面两台 UFM 主机</translation>
    </message>
    <message>
        <source>Servers at full build-out</source>
        <translation>最终服务器数</translation>
    </message>
    <message>
        <source>Spines, panels and trunks are sized for this many servers from day one, so that expansion needs no recabling.</source>
        <translation>Spine、配线架和主干光缆在首期即按此规模配置，扩容时无需移动线缆。</translation>
    </message>
    <message>
        <source>Distance to second hall</source>
        <translation>第二机房距离</translation>
    </message>
    <message>
        <source>Inter-hall links</source>
        <translation>机房之间的链路</translation>
    </message>
    <message>
        <source>16 per plane</source>
        <translation>每个平面 16 条</translation>
    </message>
    <message>
        <source>Point-to-point</source>
        <translation>直连</translation>
    </message>
    <message>
        <source>Structured uplinks</source>
        <translation>上行链路结构化布线</translation>
    </message>
    <message>
        <source>Structured cabling</source>
        <translation>结构化布线</translation>
    </message>
    <message>
        <source>Host link</source>
        <translation>主机链路</translation>
    </message>
    <message>
        <source>Transceivers and patch cords</source>
        <translation>光模块和跳线</translation>
    </message>
    <message>
        <source>Cheapest with enough reach</source>
        <translation>满足距离的最低成本</translation>
    </message>
    <message>
        <source>DAC, else transceivers</source>
        <translation>优先 DAC，其次光模块</translation>
    </message>
    <message>
        <source>AOC only</source>
        <translation>仅 AOC</translation>
    </message>
    <message>
        <source>Device vendor</source>
        <translation>设备厂商</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>最便宜的</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Server count</source>
        <translation>服务器数量</translation>
    </message>
</context>
<context>
    <name>railyard::Presenter</name>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add this screen as a slide…</source>
        <translation>将当前画面添加为幻灯片(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Slides…</source>
        <translation>幻灯片(&amp;S)…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>新建幻灯片</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>标题：</translation>
    </message>
    <message>
        <source>Add slide</source>
        <translation>添加幻灯片</translation>
    </message>
    <message>
        <source>Show the editing panels, to answer a question from the audience (E)</source>
        <translation>恢复面板，以便回答现场提问（E）</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>结束</translation>
    </message>
</context>
<context>
    <name>railyard::ProblemsModel</name>
    <message>
        <source>Waived: %1</source>
        <translation>已豁免：%1</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message numerus="yes">
        <source>%Ln occurrence(s)</source>
        <translation>
            <numerusform>%Ln 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>railyard::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>No problems. Each cable is checked here as you draw it.</source>
        <translation>没有问题。每根线缆在绘制时都会在这里得到检查。</translation>
    </message>
    <message>
        <source>Withdraw waiver</source>
        <translation>撤销豁免</translation>
    </message>
    <message>
        <source>Waive all…</source>
        <translation>全部豁免…</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>豁免…</translation>
    </message>
    <message>
        <source>%1, for about %2</source>
        <translation>%1，约需 %2</translation>
    </message>
    <message>
        <source>Fix this one</source>
        <translation>修复此项</translation>
    </message>
    <message>
        <source>Fix all %L1</source>
        <translation>修复全部 %L1 项</translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln problem(s)</source>
        <translation>
            <numerusform>修复 %Ln 个问题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No fix was found for %Ln of them.</source>
        <translation>
            <numerusform>其中 %Ln 个未找到修复方法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>A waiver needs a reason.</source>
        <translation>豁免必须有理由。</translation>
    </message>
    <message numerus="yes">
        <source>No problems. %Ln link(s) traced end to end.</source>
        <translation>
            <numerusform>没有问题。已端到端追踪 %Ln 条链路。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiver reason: %1</source>
        <translation>豁免理由：%1</translation>
    </message>
    <message>
        <source>Verifying the fixes…</source>
        <translation>正在验证修复方案…</translation>
    </message>
    <message>
        <source>Why is this acceptable? The reason is printed in reports.
A waiver does not bring a link up, and expires when the link changes.</source>
        <translation>为什么可以接受？理由会印在报告中。
豁免不会使链路连通，且在链路更改后失效。</translation>
    </message>
</context>
<context>
    <name>railyard::RacksView</name>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Add hall</source>
        <translation>添加机房</translation>
    </message>
    <message>
        <source>Another room or site</source>
        <translation>另一个房间或场地</translation>
    </message>
    <message>
        <source>Add row…</source>
        <translation>添加一列…</translation>
    </message>
    <message>
        <source>Add rack</source>
        <translation>添加机柜</translation>
    </message>
    <message>
        <source>Add cross tray</source>
        <translation>添加横向桥架</translation>
    </message>
    <message>
        <source>Cables pass between rows only along cross trays</source>
        <translation>线缆只沿横向桥架跨列</translation>
    </message>
    <message>
        <source>Delete racks</source>
        <translation>删除机柜</translation>
    </message>
    <message>
        <source>The selected devices stay in the plan</source>
        <translation>所选设备仍留在方案中</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>添加一列</translation>
    </message>
    <message>
        <source>Racks in the row:</source>
        <translation>该列的机柜数：</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln rack(s)</source>
        <translation>
            <numerusform>删除 %Ln 个机柜</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a row of empty racks like the selected rack, behind the last row</source>
        <translation>在最后一列之后添加与所选机柜相同的空机柜</translation>
    </message>
    <message>
        <source>Add a rack like the selected rack, at the end of its row</source>
        <translation>在所选机柜所在列的末尾添加一个相同的机柜</translation>
    </message>
    <message>
        <source>Their devices stay in the plan, unracked</source>
        <translation>其设备仍留在方案中，但不在机柜内</translation>
    </message>
    <message>
        <source>Remove from rack</source>
        <translation>移出机柜</translation>
    </message>
</context>
<context>
    <name>railyard::RankTimeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>Critical path, left</source>
        <translation>关键路径（左）</translation>
    </message>
    <message>
        <source>Critical path, right</source>
        <translation>关键路径（右）</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>轨道 %1</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1（左）</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1（右）</translation>
    </message>
    <message>
        <source>Straggler: %1</source>
        <translation>慢 GPU：%1</translation>
    </message>
    <message>
        <source>%1: %2, from %3</source>
        <translation>%1：%2，自 %3 起</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Only the slowest of %1 are shown. Group by rank to see all.</source>
        <translation>只显示 %1 个中最慢的。按 Rank 分组可查看全部。</translation>
    </message>
</context>
<context>
    <name>railyard::ReadinessPanel</name>
    <message>
        <source>Readiness</source>
        <translation>就绪状态</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>The profile, overrides for devices and ports, subnet managers and tenants</source>
        <translation>配置、设备和端口的覆盖设置、子网管理器和租户</translation>
    </message>
    <message>
        <source>Waived. %1</source>
        <translation>已豁免。%1</translation>
    </message>
    <message>
        <source>And %L1 more</source>
        <translation>另有 %L1 项</translation>
    </message>
</context>
<context>
    <name>railyard::RecommendationPage</name>
    <message>
        <source>Recommendation</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Rationale</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>What would change the recommendation</source>
        <translation>哪些因素会改变建议</translation>
    </message>
    <message>
        <source>Decision criteria</source>
        <translation>决策标准</translation>
    </message>
    <message>
        <source>Model limitations</source>
        <translation>模型的局限</translation>
    </message>
</context>
<context>
    <name>railyard::ResultCard</name>
    <message>
        <source>Show on the canvas</source>
        <translation>在画布上显示</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>on this hardware</source>
        <translation>在此硬件上</translation>
    </message>
    <message>
        <source>hypothetical</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>抽样</translation>
    </message>
    <message>
        <source>modelled, not validated</source>
        <translation>已建模，未验证</translation>
    </message>
</context>
<context>
    <name>railyard::RunControls</name>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Auto algorithm</source>
        <translation>自动选择算法</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Tree</translation>
    </message>
    <message>
        <source>NVLS</source>
        <translation>NVLS</translation>
    </message>
    <message>
        <source>SHARP</source>
        <translation>SHARP</translation>
    </message>
    <message>
        <source>The order of the servers in the job</source>
        <translation>作业中服务器的顺序</translation>
    </message>
    <message>
        <source>Servers in order</source>
        <translation>服务器按顺序</translation>
    </message>
    <message>
        <source>Random order</source>
        <translation>随机顺序</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>The plan&apos;s transport</source>
        <translation>方案的传输方式</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Parallelism, jobs, checkpoints, faults, the seed and the transport&apos;s settings</source>
        <translation>并行方式、作业、检查点、故障、种子和传输设置</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-Reduce</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-All</translation>
    </message>
    <message>
        <source>All-gather</source>
        <translation>All-Gather</translation>
    </message>
    <message>
        <source>Reduce-scatter</source>
        <translation>Reduce-Scatter</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>广播</translation>
    </message>
    <message>
        <source>Training, dense</source>
        <translation>训练，稠密模型</translation>
    </message>
    <message>
        <source>Incast</source>
        <translation>Incast</translation>
    </message>
    <message>
        <source>Permutation</source>
        <translation>置换</translation>
    </message>
    <message>
        <source>Pair test</source>
        <translation>点对点测试</translation>
    </message>
    <message>
        <source>Prefill and decode</source>
        <translation>预填充和解码</translation>
    </message>
    <message>
        <source>Flows from a file…</source>
        <translation>来自文件的流…</translation>
    </message>
    <message>
        <source>Open Flows</source>
        <translation>打开流文件</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Total buffer size of a collective, as in nccl-tests, or the size of each transfer in a traffic pattern</source>
        <translation>集合通信的整个缓冲区（同 nccl-tests），或某一模式中的每次传输</translation>
    </message>
    <message>
        <source>Default size</source>
        <translation>默认大小</translation>
    </message>
    <message>
        <source>The best transport that this plan&apos;s hardware supports</source>
        <translation>本方案硬件能提供的最佳方式</translation>
    </message>
    <message>
        <source>The transport to compare with, on the same cabling</source>
        <translation>在同一布线上用于对比的传输方式</translation>
    </message>
    <message>
        <source>RoCEv2 for an InfiniBand plan, InfiniBand for an Ethernet plan</source>
        <translation>InfiniBand 方案对比 RoCEv2，以太网方案对比 InfiniBand</translation>
    </message>
    <message>
        <source>Training, MoE</source>
        <translation>训练，MoE</translation>
    </message>
    <message>
        <source>Job list</source>
        <translation>作业列表</translation>
    </message>
    <message>
        <source>Flow list</source>
        <translation>流列表</translation>
    </message>
    <message>
        <source>InfiniBand vs RoCEv2</source>
        <translation>InfiniBand 对比 RoCEv2</translation>
    </message>
</context>
<context>
    <name>railyard::ScenarioBanner</name>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>has its own hardware. %1</source>
        <translation>有自己的硬件。%1</translation>
    </message>
    <message>
        <source>Scenario &quot;%1&quot; %2 %3</source>
        <translation>场景“%1”%2 %3</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>Highlight changes</source>
        <translation>标出更改</translation>
    </message>
    <message>
        <source>Keep baseline changes</source>
        <translation>保留基线的更改</translation>
    </message>
    <message>
        <source>Keep scenario changes</source>
        <translation>保留场景的更改</translation>
    </message>
    <message>
        <source>Resolve conflicts</source>
        <translation>解决冲突</translation>
    </message>
    <message>
        <source>is identical to the baseline. Edits apply only to this scenario.</source>
        <translation>与基线相同。编辑只作用于此场景。</translation>
    </message>
    <message>
        <source>has the same cabling as the baseline.</source>
        <translation>使用基线的布线。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) with the baseline.</source>
        <translation>
            <numerusform>与基线有 %Ln 处冲突。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>railyard::SearchPage</name>
    <message>
        <source>As in the plan</source>
        <translation>同方案</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Hardware budget</source>
        <translation>硬件预算</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Valid designs</source>
        <translation>有效设计</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>单步耗时</translation>
    </message>
    <message>
        <source>Designs a fabric for these servers with each switch in the catalogue, and plots cost against time. Press Run.</source>
        <translation>用目录中的每种交换机为这些服务器构建网络，并绘制成本与时间的关系。请点击“运行”。</translation>
    </message>
    <message>
        <source>For %1, %2 of %3 designs are feasible within the budget. The cheapest that is not significantly slower than the fastest is %4. Click a point to open it as a scenario.</source>
        <translation>对于%1，%3 个设计中有 %2 个在预算内可行。与最快者无显著差异的最便宜设计是 %4。点击一个点可将其作为场景打开。</translation>
    </message>
</context>
<context>
    <name>railyard::SheetPane</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the selected rows, or all that are shown, for a spreadsheet</source>
        <translation>复制所选行或所有显示的行，供电子表格使用</translation>
    </message>
    <message>
        <source>Edit rows</source>
        <translation>编辑行</translation>
    </message>
    <message>
        <source>Change all the selected rows at once</source>
        <translation>一次更改所有所选行</translation>
    </message>
    <message>
        <source>%1 of %2 rows</source>
        <translation>%1 / %2 行</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
</context>
<context>
    <name>railyard::SheetView</name>
    <message>
        <source>Click to sort. Right-click to choose columns.</source>
        <translation>单击排序。右键选择列。</translation>
    </message>
</context>
<context>
    <name>railyard::ShortCablesBar</name>
    <message numerus="yes">
        <source>Too short for the route: %Ln cable(s).</source>
        <translation>
            <numerusform>短于走线长度：%Ln 根线缆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Recalculate lengths</source>
        <translation>重新计算长度</translation>
    </message>
    <message>
        <source>Select lengths and parts with enough reach, keeping the same ports and labels</source>
        <translation>为相同的端口和标签选择够长的长度和部件</translation>
    </message>
    <message>
        <source>Select cables</source>
        <translation>选中线缆</translation>
    </message>
    <message>
        <source>Selecting cables…</source>
        <translation>正在选择线缆…</translation>
    </message>
    <message>
        <source>Recalculate cable lengths</source>
        <translation>重新计算线缆长度</translation>
    </message>
    <message numerus="yes">
        <source>No part in the library has enough reach for %Ln cable(s).</source>
        <translation>
            <numerusform>有 %Ln 根线缆在部件库中找不到够长的部件。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>railyard::SignOffDialog</name>
    <message>
        <source>Sign off test results</source>
        <translation>验收测试结果</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>% of predicted</source>
        <translation>%（相对预测值）</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Open the output of nccl-tests or perftest</source>
        <translation>打开 nccl-tests 或 perftest 的输出</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在仿真…</translation>
    </message>
    <message>
        <source>Open or paste the output of nccl-tests or ib_write_bw.</source>
        <translation>打开或粘贴 nccl-tests 或 ib_write_bw 的输出。</translation>
    </message>
    <message>
        <source>Collective used in the test</source>
        <translation>测试所用的集合通信</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>nccl-tests pass threshold</source>
        <translation>nccl-tests 合格线</translation>
    </message>
    <message>
        <source>perftest pass threshold</source>
        <translation>perftest 合格线</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Change pass thresholds</source>
        <translation>更改合格线</translation>
    </message>
    <message>
        <source>Not evaluated. %1</source>
        <translation>未评估。%1</translation>
    </message>
</context>
<context>
    <name>railyard::SimulatePanel</name>
    <message>
        <source>These results are out of date. Press Run.</source>
        <translation>这些结果已过期。请点击“运行”。</translation>
    </message>
    <message>
        <source>Change the workload</source>
        <translation>更改工作负载</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>railyard::SplitCanvasView</name>
    <message>
        <source>Second run</source>
        <translation>第二次运行</translation>
    </message>
</context>
<context>
    <name>railyard::StartPage</name>
    <message>
        <source>Drag servers, switches and cables onto the canvas</source>
        <translation>把服务器、交换机和线缆拖到画布上</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Plans that you open or save are listed here.</source>
        <translation>您打开或保存的方案会列在这里。</translation>
    </message>
    <message>
        <source>Railyard</source>
        <translation>Railyard</translation>
    </message>
    <message>
        <source>A running cluster, from ibnetdiscover, LLDP or a spreadsheet</source>
        <translation>运行中的集群，来自 ibnetdiscover、LLDP 或电子表格</translation>
    </message>
    <message>
        <source>Get started</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Enter a GPU count to get a racked, cabled and checked fabric</source>
        <translation>给出 GPU 数量，即可得到已上架、布线并检查过的网络</translation>
    </message>
    <message>
        <source>A previously saved plan</source>
        <translation>之前保存的方案</translation>
    </message>
    <message>
        <source>Guided demos</source>
        <translation>动画演示</translation>
    </message>
    <message>
        <source>Plan a GPU fabric, verify that every link will come up, and simulate training traffic on it.</source>
        <translation>规划 GPU 网络，验证每条链路都能 Up，并仿真其上的训练流量。</translation>
    </message>
</context>
<context>
    <name>railyard::StatusLine</name>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln 台交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln 条链路</numerusform>
        </translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln NIC(s)</source>
        <translation>
            <numerusform>%Ln 块网卡</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 down</source>
        <translation>%L1 条 Down</translation>
    </message>
</context>
<context>
    <name>railyard::StudyPage</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>These results are out of date: they do not match the current plan. Press Run.</source>
        <translation>已过期：与当前显示的方案无关。请点击“运行”。</translation>
    </message>
</context>
<context>
    <name>railyard::SweepPage</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>总线带宽</translation>
    </message>
    <message>
        <source>Tail latency</source>
        <translation>尾时延</translation>
    </message>
    <message>
        <source>Hardware cost</source>
        <translation>硬件成本</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Click a point to open it as a scenario.</source>
        <translation>点击一个点可将其作为场景打开。</translation>
    </message>
    <message>
        <source>Select a parameter and its values, then press Run. You can also type any generator, simulation or transport option.</source>
        <translation>选择参数及其取值，然后点击“运行”。可输入生成器、运行或传输方式的任何选项。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>railyard::TimeRows</name>
    <message>
        <source>Scroll to zoom, or hold Shift to pan. Double-click to show the whole run.</source>
        <translation>滚轮缩放，按住 Shift 则平移。双击显示整个运行过程。</translation>
    </message>
</context>
<context>
    <name>railyard::Worker</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>railyard::Workspace</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>就绪状态</translation>
    </message>
    <message>
        <source>Readiness (%L1)</source>
        <translation>就绪状态（%L1）</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>竣工</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>问题（%L1）</translation>
    </message>
    <message>
        <source>BOM</source>
        <translation>物料清单</translation>
    </message>
</context>
</TS>
