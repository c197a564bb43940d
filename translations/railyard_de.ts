<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ProblemText</name>
    <message>
        <source>Transceivers, fibre and lengths are unknown, so these links are assumed to be up and are not checked.</source>
        <translation>Transceiver, Faser und Längen sind unbekannt, daher gelten diese Links als up und werden nicht geprüft.</translation>
    </message>
    <message>
        <source>The cage is set to %1, which %2 does not support. Clear the setting.</source>
        <translation>Der Cage steht auf %1, was %2 nicht unterstützt. Löschen Sie die Einstellung.</translation>
    </message>
    <message>
        <source>%1 does not support mode %2. Select a supported mode.</source>
        <translation>%1 unterstützt den Modus %2 nicht. Wählen Sie einen unterstützten Modus.</translation>
    </message>
    <message>
        <source>%1 is %2 and does not fit this cage. Use a %3 part.</source>
        <translation>%1 ist %2 und passt nicht in diesen Cage. Verwenden Sie ein Teil in %3.</translation>
    </message>
    <message>
        <source>%1 is finned, but this cage has its own heat sink. Use a flat-top part.</source>
        <translation>%1 hat Kühlrippen, aber dieser Cage hat einen eigenen Kühlkörper. Verwenden Sie ein Flat-Top-Teil.</translation>
    </message>
    <message>
        <source>%1 is flat-top, but this cage has no heat sink for it. Use a finned part.</source>
        <translation>%1 ist Flat-Top, aber dieser Cage hat keinen Kühlkörper dafür. Verwenden Sie ein Teil mit Kühlrippen.</translation>
    </message>
    <message>
        <source>%1 draws %2, but this cage supplies only %3. Use a higher-power cage or a lower-power part.</source>
        <translation>%1 benötigt %2, aber dieser Cage liefert nur %3. Verwenden Sie einen Cage mit höherer oder ein Teil mit geringerer Leistung.</translation>
    </message>
    <message>
        <source>The port uses %1 lanes, but %2 has %3 at this end. Select a cage mode with fewer lanes per port.</source>
        <translation>Der Port nutzt %1 Lanes, aber %2 hat an diesem Ende %3. Wählen Sie einen Cage-Modus mit weniger Lanes je Port.</translation>
    </message>
    <message>
        <source>%1 does not support a %2 port. Change the cage mode.</source>
        <translation>%1 unterstützt keinen Port mit %2. Ändern Sie den Cage-Modus.</translation>
    </message>
    <message>
        <source>Both halves of %1 must be split, or neither. Use a symmetric breakout mode.</source>
        <translation>Bei %1 müssen beide Hälften geteilt sein oder keine. Verwenden Sie einen symmetrischen Breakout-Modus.</translation>
    </message>
    <message>
        <source>Lane rate mismatch: %1 uses %2 lanes, but the cage is set to %3 lanes. Change the cage mode.</source>
        <translation>Lane-Raten passen nicht: %1 nutzt Lanes mit %2, der Cage steht auf %3. Ändern Sie den Cage-Modus.</translation>
    </message>
    <message>
        <source>%1 uses %2 lanes, which this cage does not support. Use a part with %3 lanes.</source>
        <translation>%1 nutzt Lanes mit %2, die dieser Cage nicht unterstützt. Verwenden Sie ein Teil mit Lanes von %3.</translation>
    </message>
    <message>
        <source>%1 is a linear (LPO) transceiver, and %2 is not qualified for LPO. Use a DSP-based transceiver.</source>
        <translation>%1 ist ein linearer Transceiver (LPO), und %2 ist nicht für LPO freigegeben. Verwenden Sie einen Transceiver mit DSP.</translation>
    </message>
    <message>
        <source>%1 is qualified only for %2. Use another cable.</source>
        <translation>%1 ist nur für %2 freigegeben. Verwenden Sie ein anderes Kabel.</translation>
    </message>
    <message>
        <source>%1 is not on the qualified list of %2. Use a listed part.</source>
        <translation>%1 steht nicht auf der Freigabeliste von %2. Verwenden Sie ein gelistetes Teil.</translation>
    </message>
    <message>
        <source>Firmware %1 of %2 is not on the qualified list of %3. Install %4.</source>
        <translation>Firmware %1 von %2 steht nicht auf der Freigabeliste von %3. Installieren Sie %4.</translation>
    </message>
    <message>
        <source>The cage is disabled because the preceding cage is split as %1. Use another cage.</source>
        <translation>Der Cage ist abgeschaltet, weil der davor als %1 geteilt ist. Verwenden Sie einen anderen Cage.</translation>
    </message>
    <message>
        <source>%1 supports %2 only on odd-numbered cages. Use an odd-numbered cage.</source>
        <translation>%1 bietet %2 nur auf ungeraden Cages. Verwenden Sie einen ungeraden Cage.</translation>
    </message>
    <message>
        <source>Splitting this cage makes %1 exceed its limit of %2 ports. Split fewer cages.</source>
        <translation>Das Teilen dieses Cages bringt %1 über die Grenze von %2 Ports. Teilen Sie weniger Cages.</translation>
    </message>
    <message>
        <source>Shortest-path routing would create a cyclic buffer dependency among these buffers. The import does not include the routes in use.</source>
        <translation>Shortest-Path-Routing würde zwischen diesen Puffern eine zyklische Pufferabhängigkeit erzeugen. Der Import enthält die tatsächlichen Routen nicht.</translation>
    </message>
    <message>
        <source>Shortest-path routing creates a cyclic buffer dependency (credit loop), which can deadlock. Use a tree topology or up/down routing.</source>
        <translation>Shortest-Path-Routing erzeugt eine zyklische Pufferabhängigkeit (Credit Loop), die zum Deadlock führen kann. Verwenden Sie eine Baumtopologie oder Up/Down-Routing.</translation>
    </message>
    <message>
        <source>Shortest-path routing creates a cyclic buffer dependency, which can cause a PFC deadlock. Use a tree topology, or disable PFC on one hop.</source>
        <translation>Shortest-Path-Routing erzeugt eine zyklische Pufferabhängigkeit, die zum PFC-Deadlock führen kann. Verwenden Sie eine Baumtopologie oder deaktivieren Sie PFC auf einem Hop.</translation>
    </message>
    <message>
        <source>This model has no embedded subnet manager. Run it on a host or a managed switch.</source>
        <translation>Dieses Modell hat keinen integrierten Subnetzmanager. Betreiben Sie ihn auf einem Host oder einem Managed Switch.</translation>
    </message>
    <message>
        <source>This switch&apos;s embedded subnet manager supports about %1 nodes, but the subnet has more. Run it on a host.</source>
        <translation>Der Subnetzmanager dieses Switches bedient etwa %1 Knoten, und das Subnetz hat mehr. Betreiben Sie ihn auf einem Host.</translation>
    </message>
    <message numerus="yes">
        <source>With the port buffer shared by %Ln virtual lane(s), credits limit throughput to %1% of line rate over %2. Use fewer virtual lanes or a shorter link.</source>
        <translation>
            <numerusform>Mit dem Portpuffer für %Ln virtuelle Lane begrenzen Credits den Durchsatz über %2 auf %1 % der Leitungsrate. Verwenden Sie weniger virtuelle Lanes oder einen kürzeren Link.</numerusform>
            <numerusform>Mit dem auf %Ln virtuelle Lanes verteilten Portpuffer begrenzen Credits den Durchsatz über %2 auf %1 % der Leitungsrate. Verwenden Sie weniger virtuelle Lanes oder einen kürzeren Link.</numerusform>
        </translation>
    </message>
    <message>
        <source>The subnet manager has no standby, so no rerouting is possible if it fails. Configure a standby.</source>
        <translation>Der Subnetzmanager hat keinen Standby, daher ist nach seinem Ausfall kein Rerouting möglich. Konfigurieren Sie einen Standby.</translation>
    </message>
    <message>
        <source>The subnet needs %1 LIDs, but InfiniBand allows %2. Lower the LMC, or split the subnet.</source>
        <translation>Das Subnetz braucht %1 LIDs, und InfiniBand hat %2. Senken Sie LMC oder teilen Sie das Subnetz.</translation>
    </message>
    <message>
        <source>Traffic uses %1 virtual lanes but the port has %2, so classes share a lane, which causes head-of-line blocking. Configure more virtual lanes.</source>
        <translation>Der Verkehr nutzt %1 virtuelle Lanes, der Port hat aber %2. Klassen teilen sich daher eine Lane, was Head-of-Line-Blocking verursacht. Konfigurieren Sie mehr virtuelle Lanes.</translation>
    </message>
    <message>
        <source>RDMA uses priority %1 here and %2 elsewhere, so PFC pauses the wrong traffic. Use the same priority throughout.</source>
        <translation>RDMA nutzt hier Priorität %1 und anderswo %2, daher pausiert PFC den falschen Verkehr. Verwenden Sie überall dieselbe Priorität.</translation>
    </message>
    <message>
        <source>RDMA uses DSCP %1 here and %2 elsewhere, so its packets are mapped to a queue without PFC or ECN. Use the same DSCP throughout.</source>
        <translation>RDMA nutzt hier DSCP %1 und anderswo %2, daher landen die Pakete in einer Queue ohne PFC oder ECN. Verwenden Sie überall denselben DSCP.</translation>
    </message>
    <message>
        <source>RDMA uses queue %1 here and %2 elsewhere, so the intended ECN and scheduling settings may not apply. Use the same queue throughout.</source>
        <translation>RDMA nutzt hier Queue %1 und anderswo %2, daher greifen die vorgesehenen ECN- und Scheduling-Einstellungen eventuell nicht. Verwenden Sie überall dieselbe Queue.</translation>
    </message>
    <message>
        <source>PFC is enabled at only one end of the link, so pause frames are ignored and packets are dropped. Configure both ends the same.</source>
        <translation>PFC ist nur an einem Ende des Links aktiviert, daher werden Pause-Frames ignoriert und Pakete verworfen. Konfigurieren Sie beide Enden gleich.</translation>
    </message>
    <message>
        <source>PFC is disabled at both ends of the link, which can cause drops in an otherwise lossless fabric.</source>
        <translation>PFC ist an beiden Enden des Links deaktiviert, was in einer sonst verlustfreien Fabric zu Paketverlust führen kann.</translation>
    </message>
    <message>
        <source>PFC is enabled at both ends of the link, but disabled in the rest of the fabric.</source>
        <translation>PFC ist an beiden Enden des Links aktiviert, in der übrigen Fabric aber deaktiviert.</translation>
    </message>
    <message>
        <source>The ECN minimum threshold (Kmin) exceeds the maximum (Kmax). Lower Kmin or raise Kmax.</source>
        <translation>Die untere ECN-Schwelle (Kmin) liegt über der oberen (Kmax). Senken Sie Kmin oder erhöhen Sie Kmax.</translation>
    </message>
    <message>
        <source>ECN marking starts at %1, but PFC pauses at %2, so congestion spreads before senders slow down. Lower the ECN threshold.</source>
        <translation>ECN markiert ab %1, aber PFC pausiert bei %2, daher breitet sich Überlast aus, bevor die Sender drosseln. Senken Sie die ECN-Schwelle.</translation>
    </message>
    <message>
        <source>ECN marking starts at %1, but PFC pauses at an estimated %2, so congestion spreads before senders slow down. Lower the ECN threshold.</source>
        <translation>ECN markiert ab %1, aber PFC pausiert bei geschätzt %2, daher breitet sich Überlast aus, bevor die Sender drosseln. Senken Sie die ECN-Schwelle.</translation>
    </message>
    <message>
        <source>The PFC headroom is %1, but %2 can still arrive over %3 of cable after a pause, so packets are dropped. Increase the headroom.</source>
        <translation>Der Headroom ist %1, aber nach einer Pause können über %3 Kabel noch %2 ankommen, daher werden Pakete verworfen. Erhöhen Sie ihn.</translation>
    </message>
    <message>
        <source>The total headroom of the lossless ports exceeds the switch buffer. Spread the long links over more switches, or run them without PFC.</source>
        <translation>Der Headroom der verlustfreien Ports übersteigt den Puffer des Switches. Verteilen Sie die langen Links auf mehr Switches oder betreiben Sie sie ohne PFC.</translation>
    </message>
    <message>
        <source>With an MTU of %1, the host&apos;s connections carry %2 bytes per packet instead of %3, and are %4% slower. Increase its MTU.</source>
        <translation>Bei einer MTU von %1 tragen die Verbindungen des Hosts %2 Byte je Paket, andere %3. Sie funktionieren, aber %4 % langsamer. Erhöhen Sie seine MTU.</translation>
    </message>
    <message>
        <source>An MTU of %1 drops the %2-byte RDMA packets (including VXLAN) that hosts send through this port. Pings succeed but transfers stall. Increase the MTU.</source>
        <translation>Eine MTU von %1 verwirft die RDMA-Pakete von %2 Byte samt VXLAN, die Hosts hier durchschicken. Pings gehen durch, Übertragungen stocken. Erhöhen Sie sie.</translation>
    </message>
    <message>
        <source>An MTU of %1 drops the %2-byte RDMA packets that hosts send through this port. Pings succeed but transfers stall. Increase the MTU.</source>
        <translation>Eine MTU von %1 verwirft die RDMA-Pakete von %2 Byte, die Hosts hier durchschicken. Pings gehen durch, Übertragungen stocken. Erhöhen Sie sie.</translation>
    </message>
    <message>
        <source>Two ports of one NIC are on the same plane, so both go down if that plane fails, and the NIC is missing from the other plane. Cable it like its peers.</source>
        <translation>Zwei Ports einer NIC liegen auf derselben Plane: Fällt diese aus, sind beide down, und auf der anderen Plane fehlt die NIC. Verkabeln Sie sie wie die übrigen.</translation>
    </message>
    <message>
        <source>The link connects otherwise separate planes, so a fault in one can spread to the other. Remove it.</source>
        <translation>Der Link verbindet sonst getrennte Planes, sodass ein Fehler übergreifen kann. Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>The host has no compute or storage link, so it is unreachable.</source>
        <translation>Der Host hat keinen Compute- oder Storage-Link und ist daher nicht erreichbar.</translation>
    </message>
    <message>
        <source>%1 network: there is no path from these hosts to the others. Interconnect their switches.</source>
        <translation>Netz %1: Kein Weg führt von diesen Hosts zu den anderen. Verbinden Sie ihre Switches.</translation>
    </message>
    <message>
        <source>There is no path from this port to the same port on the other servers. Connect its leaf to theirs, or move the cable.</source>
        <translation>Kein Weg führt von diesem Port zum selben Port der anderen Server. Verbinden Sie seinen Leaf mit ihren oder stecken Sie das Kabel um.</translation>
    </message>
    <message>
        <source>Failure of this switch partitions the network between hosts on other switches.</source>
        <translation>Der Ausfall dieses Switches partitioniert das Netz zwischen Hosts an anderen Switches.</translation>
    </message>
    <message>
        <source>This switch has a single uplink, whose failure partitions the network.</source>
        <translation>Dieser Switch hat nur einen Uplink, dessen Ausfall das Netz partitioniert.</translation>
    </message>
    <message>
        <source>%1 network: these hosts are single-homed, so one switch failure disconnects them.</source>
        <translation>Netz %1: Diese Hosts sind nur einfach angebunden, ein Switch-Ausfall trennt sie vom Netz.</translation>
    </message>
    <message>
        <source>The tenant uses the default partition, which includes every port, so it is not isolated. Assign a unique partition key (PKey).</source>
        <translation>Der Mandant nutzt die Standardpartition, die jeden Port enthält, und ist daher nicht isoliert. Weisen Sie einen eindeutigen Partitionsschlüssel (PKey) zu.</translation>
    </message>
    <message>
        <source>Two tenants have the same partition key, so they are not isolated. Assign unique keys.</source>
        <translation>Zwei Mandanten haben denselben Partitionsschlüssel und sind daher nicht isoliert. Weisen Sie eindeutige Schlüssel zu.</translation>
    </message>
    <message>
        <source>Two tenants have the same VNI, so they are not isolated. Assign unique VNIs.</source>
        <translation>Zwei Mandanten haben dieselbe VNI und sind daher nicht isoliert. Weisen Sie eindeutige VNIs zu.</translation>
    </message>
    <message>
        <source>The server belongs to several tenants and can forward traffic between them. Assign it to one tenant.</source>
        <translation>Der Server gehört zu mehreren Mandanten und kann Verkehr zwischen ihnen weiterreichen. Lassen Sie ihn in einem.</translation>
    </message>
    <message>
        <source>These servers are not assigned to a tenant.</source>
        <translation>Diese Server gehören zu keinem Mandanten.</translation>
    </message>
    <message>
        <source>The uplinks do not divide evenly: each upstream switch gets %1 or %2.</source>
        <translation>Die Uplinks verteilen sich nicht gleichmäßig: Jeder Switch darüber bekommt %1 oder %2.</translation>
    </message>
    <message>
        <source>The switch has less uplink bandwidth than its peers, and a collective is limited by its slowest path. Restore the uplinks.</source>
        <translation>Der Switch hat weniger Uplink-Bandbreite als vergleichbare Switches, und der langsamste Pfad begrenzt eine Kollektivoperation. Stellen Sie die Uplinks wieder her.</translation>
    </message>
    <message>
        <source>The switch has fewer links than usual to some upstream switches, so its paths are asymmetric.</source>
        <translation>Der Switch hat zu einigen übergeordneten Switches weniger Links als üblich, daher sind seine Pfade asymmetrisch.</translation>
    </message>
    <message>
        <source>%1 is a fibre cable, but the cage has no transceiver. Insert a transceiver.</source>
        <translation>%1 ist ein Glasfaserkabel, aber der Cage hat keinen Transceiver. Setzen Sie einen ein.</translation>
    </message>
    <message>
        <source>%1 is a direct-attach cable, which plugs into an empty cage, not into %2. Use a fibre cable.</source>
        <translation>%1 ist ein Direct-Attach-Kabel und gehört in einen leeren Cage, nicht in %2. Verwenden Sie ein Glasfaserkabel.</translation>
    </message>
    <message>
        <source>%1 has no connector %2 for %3. Use a part with more connectors, or move the cable.</source>
        <translation>%1 hat keinen Anschluss %2 für %3. Verwenden Sie ein Teil mit mehr Anschlüssen oder stecken Sie das Kabel um.</translation>
    </message>
    <message>
        <source>The %2 connector of %1 does not mate with the %3 connector of %4. Use a cable with %3 connectors.</source>
        <translation>Der %2-Stecker von %1 passt nicht auf %3 von %4. Verwenden Sie ein Kabel mit %3-Steckern.</translation>
    </message>
    <message>
        <source>Gender mismatch: %1 and %2 are both male (pinned). Use a cable that is female (unpinned) at this end.</source>
        <translation>Gender-Fehler: %1 und %2 sind beide male (mit Pins). Verwenden Sie ein Kabel, das an diesem Ende female (ohne Pins) ist.</translation>
    </message>
    <message>
        <source>Gender mismatch: %1 and %2 are both female (unpinned), so the fibres are not aligned. Use a cable that is male (pinned) at this end.</source>
        <translation>Gender-Fehler: %1 und %2 sind beide female (ohne Pins), daher sind die Fasern nicht ausgerichtet. Verwenden Sie ein Kabel, das an diesem Ende male (mit Pins) ist.</translation>
    </message>
    <message>
        <source>Polish mismatch: %1 is %2 and %3 is %4, so the end faces do not mate. Use a cable with %4 connectors.</source>
        <translation>Schliff passt nicht: %1 ist %2 und %3 ist %4, daher haben die Stirnflächen keinen Kontakt. Verwenden Sie ein Kabel mit %4-Steckern.</translation>
    </message>
    <message>
        <source>The APC end faces of %1 and %2 do not mate in a key-up to key-up adapter. Use a key-up to key-down adapter.</source>
        <translation>Die APC-Stirnflächen von %1 und %2 haben in einer Kupplung Key-up/Key-up keinen Kontakt. Verwenden Sie Key-up/Key-down.</translation>
    </message>
    <message>
        <source>%1 has an unconnected end. Connect it, or delete the cable.</source>
        <translation>%1 hat ein nicht angeschlossenes Ende. Schließen Sie es an oder löschen Sie das Kabel.</translation>
    </message>
    <message>
        <source>%1 is %2 long, but its route needs %3. Use a longer cable.</source>
        <translation>%1 ist %2 lang, aber der Weg braucht %3. Verwenden Sie ein längeres Kabel.</translation>
    </message>
    <message>
        <source>Polarity error (Tx to Tx): %1 is an A-to-A patch cord. Use an A-to-B patch cord.</source>
        <translation>Polaritätsfehler (Tx auf Tx): %1 ist ein A-zu-A-Patchkabel. Verwenden Sie ein A-zu-B-Patchkabel.</translation>
    </message>
    <message>
        <source>Polarity error (Tx to Tx): %1 is a Type %2 patch cord. Use a Type B patch cord.</source>
        <translation>Polaritätsfehler (Tx auf Tx): %1 ist ein Patchkabel vom Typ %2. Verwenden Sie Typ B.</translation>
    </message>
    <message>
        <source>Polarity error (Tx to Tx): %1 reverse the fibre order an even number of times. Change one patch cord from Type A (straight) to Type B (crossover), or vice versa.</source>
        <translation>Polaritätsfehler (Tx auf Tx): %1 kehren die Faserfolge eine gerade Anzahl von Malen um. Tauschen Sie ein Patchkabel von Typ A (gerade) auf Typ B (gekreuzt) oder umgekehrt.</translation>
    </message>
    <message>
        <source>Both cages have the same number of ports but use different lanes: %1 and %2. Configure the same lanes at both ends.</source>
        <translation>Beide Cages haben gleich viele Ports, nutzen aber verschiedene Lanes: %1 und %2. Konfigurieren Sie an beiden Enden dieselben Lanes.</translation>
    </message>
    <message>
        <source>Port width mismatch: one cage is set to %1 and the other to %2. Set both to the same mode.</source>
        <translation>Portbreiten passen nicht: Ein Cage steht auf %1, der andere auf %2. Stellen Sie beide auf denselben Modus.</translation>
    </message>
    <message>
        <source>The cabling swaps lanes, so each port connects to the peer of the adjacent port. Use Type C parts in pairs, or not at all.</source>
        <translation>Die Verkabelung vertauscht Lanes, sodass jeder Port die Gegenstelle seines Nachbarn erreicht. Verwenden Sie Typ C paarweise oder gar nicht.</translation>
    </message>
    <message>
        <source>The lanes arrive out of order. A single port normally reorders them, but a future breakout will not. Use Type C parts in pairs, or not at all.</source>
        <translation>Die Lanes kommen in falscher Reihenfolge an. Ein Port gleicht das meist aus, ein späterer Breakout nicht. Verwenden Sie Typ C paarweise oder gar nicht.</translation>
    </message>
    <message>
        <source>The lanes arrive out of order, and InfiniBand does not reorder them. Use Type C parts in pairs, or not at all.</source>
        <translation>Die Lanes kommen in falscher Reihenfolge an, was InfiniBand nicht ausgleicht. Verwenden Sie Typ C paarweise oder gar nicht.</translation>
    </message>
    <message>
        <source>Lane rate mismatch: one end transmits %1 and the other %2. Use parts and modes with the same lane rate at both ends.</source>
        <translation>Lane-Raten passen nicht: Ein Ende sendet %1, das andere %2. Verwenden Sie an beiden Enden Teile und Modi mit derselben Lane-Rate.</translation>
    </message>
    <message>
        <source>The %1 port spans several connectors of %2, and not all are cabled. Split the cage, or cable the remaining connectors.</source>
        <translation>Der %1-Port umfasst mehrere Anschlüsse von %2, und nicht alle haben ein Kabel. Teilen Sie den Cage oder verkabeln Sie den Rest.</translation>
    </message>
    <message>
        <source>Only some lanes of the port reach its peer. Use cabling that carries all lanes, in both directions, to a single port.</source>
        <translation>Nur einige Lanes des Ports erreichen die Gegenstelle. Verwenden Sie eine Verkabelung, die jede Lane in beiden Richtungen zu einem Port führt.</translation>
    </message>
    <message>
        <source>%1 spreads the lanes of one port over several legs, because the cage is set to %2. Select a breakout mode with one port per leg.</source>
        <translation>%1 verteilt die Lanes eines Ports auf mehrere Zweige, weil der Cage auf %2 steht. Wählen Sie einen Breakout-Modus mit einem Port je Zweig.</translation>
    </message>
    <message>
        <source>The channel ends at an unpatched panel position. Patch it through.</source>
        <translation>Die Strecke endet an einer nicht gepatchten Position des Patchfelds. Patchen Sie sie durch.</translation>
    </message>
    <message>
        <source>The lanes arrive on unused lanes of the far cage. Use cabling that maps them to its first lanes.</source>
        <translation>Die Lanes kommen auf ungenutzten Lanes des Cages der Gegenstelle an. Verwenden Sie eine Verkabelung, die sie auf dessen erste Lanes führt.</translation>
    </message>
    <message>
        <source>The channel ends at a different port than planned. Move the patch cord to the planned panel position.</source>
        <translation>Die Strecke erreicht einen anderen Port als geplant. Stecken Sie das Patchkabel auf die geplante Position des Patchfelds.</translation>
    </message>
    <message>
        <source>Split cages need the switch-wide split-ready profile, which requires a reboot.</source>
        <translation>Geteilte Cages brauchen das switchweite Split-ready-Profil, das einen Neustart erfordert.</translation>
    </message>
    <message>
        <source>Optical mismatch: %1 transmits %2 and %3 transmits %4. Use the same transceiver type at both ends.</source>
        <translation>Optiken passen nicht: %1 sendet %2 und %3 sendet %4. Verwenden Sie an beiden Enden denselben Transceiver-Typ.</translation>
    </message>
    <message>
        <source>%1 does not support %2 fibre. Use %3 throughout.</source>
        <translation>%1 unterstützt keine %2-Faser. Verwenden Sie durchgehend %3.</translation>
    </message>
    <message>
        <source>The channel is %1 long, but the reach of %2 is %3 on %4. Shorten it, or use longer-reach optics and fibre.</source>
        <translation>Die Strecke ist %1 lang, aber %2 reicht auf %4 nur %3. Kürzen Sie sie, oder verwenden Sie Optik und Faser mit größerer Reichweite.</translation>
    </message>
    <message>
        <source>The channel is %1 long, but one of its cables is rated for channels of %2. Shorten it.</source>
        <translation>Die Strecke ist %1 lang, aber eines ihrer Kabel ist für Strecken von %2 zugelassen. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>The channel&apos;s insertion loss is %1, but the transceivers&apos; loss budget is %2. Use fewer panels, less fibre, or optics with a larger budget. Amplifiers are not modelled.</source>
        <translation>Die Einfügedämpfung der Strecke beträgt %1, das Dämpfungsbudget der Transceiver aber %2. Verwenden Sie weniger Patchfelder, weniger Faser oder Optiken mit größerem Budget. Verstärker werden nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 supports only %2, but the link is %3. Use a part that supports %3.</source>
        <translation>%1 unterstützt nur %2, aber der Link ist %3. Verwenden Sie ein Teil, das %3 unterstützt.</translation>
    </message>
    <message>
        <source>The vendor&apos;s documentation is inconsistent on whether %1 supports %2. Confirm before ordering.</source>
        <translation>Die Herstellerdokumentation ist widersprüchlich, ob %1 %2 unterstützt. Klären Sie das vor der Bestellung.</translation>
    </message>
    <message>
        <source>Protocol mismatch: one end runs %1 and the other %2. Set the NIC to its peer&apos;s protocol.</source>
        <translation>Protokolle passen nicht: Ein Ende nutzt %1, das andere %2. Stellen Sie die NIC auf das Protokoll der Gegenstelle.</translation>
    </message>
    <message>
        <source>One end supports only %1 and the other only %2. They cannot be cabled directly: use a gateway.</source>
        <translation>Ein Ende unterstützt nur %1, das andere nur %2. Sie lassen sich nicht direkt verkabeln: Verwenden Sie ein Gateway.</translation>
    </message>
    <message>
        <source>%1 does not support mode %2 on %3. Change the cage mode.</source>
        <translation>%1 hat auf %3 keinen Modus %2. Ändern Sie den Modus des Cages.</translation>
    </message>
    <message>
        <source>Lanes of 50G and above require Reed-Solomon FEC. Set both ends to RS.</source>
        <translation>Lanes ab 50G erfordern Reed-Solomon-FEC. Stellen Sie beide Enden auf RS.</translation>
    </message>
    <message>
        <source>FEC mismatch: one end is set to &quot;%1&quot; and the other to &quot;%2&quot;. Set both to the same FEC.</source>
        <translation>Ein Ende steht auf FEC „%1“ und das andere auf „%2“. Stellen Sie beide gleich ein.</translation>
    </message>
    <message>
        <source>Two devices occupy the same rack space. Move one of them.</source>
        <translation>Zwei Geräte belegen denselben Platz im Rack. Verschieben Sie eines.</translation>
    </message>
    <message>
        <source>The device occupies blocked rack space. Move it.</source>
        <translation>Das Gerät steht in gesperrtem Rackplatz. Verschieben Sie es.</translation>
    </message>
    <message>
        <source>The device extends above the top of its rack. Move it down, or use a taller rack.</source>
        <translation>Das Gerät ragt über sein Rack hinaus. Setzen Sie es tiefer oder verwenden Sie ein höheres Rack.</translation>
    </message>
    <message>
        <source>The rack exceeds its power limit, including optics. Move a device to another rack, or raise the limit.</source>
        <translation>Das Rack überschreitet mit Optiken seine Leistungsgrenze. Verschieben Sie ein Gerät in ein anderes Rack oder erhöhen Sie die Grenze.</translation>
    </message>
    <message>
        <source>The port is connected to another rail&apos;s leaf, so its traffic crosses the spines. Cable it like the other servers.</source>
        <translation>Der Port hängt am Leaf eines anderen Rails, daher läuft sein Verkehr über die Spines. Verkabeln Sie ihn wie die anderen Server.</translation>
    </message>
    <message>
        <source>The legs of one trunk differ: %1 and %2. The BOM includes both. Select the legs and assign one part and one length.</source>
        <translation>Die Zweige eines Trunks unterscheiden sich: %1 und %2. Die Stückliste enthält beide. Wählen Sie die Zweige aus und weisen Sie ein Teil und eine Länge zu.</translation>
    </message>
    <message>
        <source>The legs of one trunk are in different phases. Select them and assign one phase.</source>
        <translation>Die Zweige eines Trunks liegen in verschiedenen Phasen. Wählen Sie sie aus und weisen Sie eine Phase zu.</translation>
    </message>
    <message>
        <source>The trunk has %1 legs, but %2 has only %3. Reselect its part.</source>
        <translation>Der Trunk hat %1 Zweige, %2 aber nur %3. Wählen Sie sein Teil neu.</translation>
    </message>
</context>
<context>
    <name>Topic</name>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>Rail alignment</source>
        <translation>Rail-Ausrichtung</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Planes</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>Uplinks</translation>
    </message>
    <message>
        <source>Single points of failure</source>
        <translation>Single Points of Failure</translation>
    </message>
    <message>
        <source>Reachability</source>
        <translation>Erreichbarkeit</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>PFC, DSCP and queue</source>
        <translation>PFC, DSCP und Queue</translation>
    </message>
    <message>
        <source>ECN before PFC</source>
        <translation>ECN vor PFC</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Headroom</translation>
    </message>
    <message>
        <source>Subnet manager</source>
        <translation>Subnetzmanager</translation>
    </message>
    <message>
        <source>LIDs</source>
        <translation>LIDs</translation>
    </message>
    <message>
        <source>Virtual lanes</source>
        <translation>Virtuelle Lanes</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>Mandanten</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>Deadlock</translation>
    </message>
    <message>
        <source>Bisection bandwidth</source>
        <translation>Bisektionsbandbreite</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Waived</source>
        <translation>Ausgenommen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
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
        <translation>Anderer Verkehr</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>No part matches &quot;%1&quot;.
</source>
        <translation>Kein Teil passt zu „%1“.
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
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>Generate a racked and cabled cluster.</source>
        <translation>Einen Cluster mit Racks und Kabeln erzeugen.</translation>
    </message>
    <message>
        <source>Fill the racks of this plan.</source>
        <translation>Die Racks dieses Plans füllen.</translation>
    </message>
    <message>
        <source>The new phase&apos;s name.</source>
        <translation>Der Name der neuen Phase.</translation>
    </message>
    <message>
        <source>Simulated %1</source>
        <translation>Simuliert: %1</translation>
    </message>
    <message>
        <source>Write the punch list: a .pdf, .csv or .xlsx file.</source>
        <translation>Schreibt die Mängelliste: eine .pdf-, .csv- oder .xlsx-Datei.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this export.</source>
        <translation>--%1 gilt nicht für diesen Export.</translation>
    </message>
    <message numerus="yes">
        <source>This is a draft: the plan has %n open error(s).</source>
        <translation>
            <numerusform>Dies ist ein Entwurf: Der Plan hat %n offenen Fehler.</numerusform>
            <numerusform>Dies ist ein Entwurf: Der Plan hat %n offene Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote %1
</source>
        <translation>%1 geschrieben
</translation>
    </message>
    <message>
        <source>Write the cabling plan, lists, labels, the bill of materials, or files for other tools.</source>
        <translation>Verkabelungsplan, Listen, Etiketten, Stückliste oder Dateien für andere Werkzeuge schreiben.</translation>
    </message>
    <message>
        <source>Only these racks.</source>
        <translation>Nur diese Racks.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Eines von: %1.</translation>
    </message>
    <message>
        <source>Labels: one of %1.</source>
        <translation>Etiketten: eines von %1.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1 % erledigt</translation>
    </message>
    <message numerus="yes">
        <source>Mapped %Ln device(s) to %1.</source>
        <translation>
            <numerusform>%Ln Gerät %1 zugeordnet.</numerusform>
            <numerusform>%Ln Geräte %1 zugeordnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Verify that these ports are free:</source>
        <translation>Prüfen Sie, dass diese Ports frei sind:</translation>
    </message>
    <message>
        <source>No switch needs a reboot.</source>
        <translation>Kein Switch braucht einen Neustart.</translation>
    </message>
    <message>
        <source>Print the totals of a plan.</source>
        <translation>Die Summen eines Plans ausgeben.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>Usage: railyard-cli %1 %2 [OPTIONS]</source>
        <translation>Aufruf: railyard-cli %1 %2 [OPTIONEN]</translation>
    </message>
    <message>
        <source>The plan&apos;s quote is in %1. Add --clear-quote to change the currency.</source>
        <translation>Das Angebot des Plans ist in %1. Mit --clear-quote lässt sich die Währung ändern.</translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln cable(s) that the file does not list; --remove-unlisted removes them.</source>
        <translation>
            <numerusform>%Ln Kabel behalten, das die Datei nicht aufführt; --remove-unlisted entfernt solche.</numerusform>
            <numerusform>%Ln Kabel behalten, die die Datei nicht aufführt; --remove-unlisted entfernt solche.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a preview. Add -o to write the changed plan.</source>
        <translation>Dies ist eine Vorschau. Mit -o wird der geänderte Plan geschrieben.</translation>
    </message>
    <message>
        <source>Set a plan&apos;s currency and spares, and import quotes.</source>
        <translation>Währung und Reserven eines Plans festlegen und Angebote importieren.</translation>
    </message>
    <message>
        <source>A .png or .svg frame, or through ffmpeg an .mp4, .webm or .gif.</source>
        <translation>Ein Bild als .png oder .svg, oder über ffmpeg .mp4, .webm oder .gif.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Write each flow&apos;s finish time as CSV.</source>
        <translation>Die Endzeit jedes Flows als CSV schreiben.</translation>
    </message>
    <message>
        <source>Write a Chrome trace with a track for each rank.</source>
        <translation>Einen Chrome-Trace mit einer Spur je Rank schreiben.</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message numerus="yes">
        <source>--counters writes these and %Ln more port(s).</source>
        <translation>
            <numerusform>--counters schreibt diese und %Ln weiteren Port.</numerusform>
            <numerusform>--counters schreibt diese und %Ln weitere Ports.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has LID %2. %3</source>
        <translation>%1 hat die LID %2. %3</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Bus GB/s</source>
        <translation>Bus-GB/s</translation>
    </message>
    <message>
        <source>A plan to open, or a capture to import.</source>
        <translation>Ein Plan zum Öffnen oder ein Dump zum Importieren.</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>Punkt %1: %2</translation>
    </message>
    <message>
        <source>The cable from %1 carries other links too.</source>
        <translation>Das Kabel von %1 trägt noch andere Links.</translation>
    </message>
    <message>
        <source>Nothing was adopted</source>
        <translation>Nichts wurde übernommen</translation>
    </message>
    <message>
        <source>Miswired</source>
        <translation>Falsch verkabelt</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Zusätzlich</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Unbestätigt</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 not checked</source>
        <translation>%1 nicht geprüft</translation>
    </message>
    <message>
        <source>Matching links: %1.</source>
        <translation>Übereinstimmende Links: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2</source>
        <translation>„%1“ ist %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s) are not in the plan: %1.</source>
        <translation>
            <numerusform>%Ln Gerät ist nicht im Plan: %1.</numerusform>
            <numerusform>%Ln Geräte sind nicht im Plan: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in rack %2</source>
        <translation>%1 in Rack %2</translation>
    </message>
    <message>
        <source>swap ports %1 and %2 of %3.</source>
        <translation>Ports %1 und %2 von %3 tauschen.</translation>
    </message>
    <message>
        <source>swap the cables in %1 and %2.</source>
        <translation>die Kabel in %1 und %2 tauschen.</translation>
    </message>
    <message>
        <source>move the cable from %1 to %2. It comes from %3.</source>
        <translation>das Kabel von %1 nach %2 umstecken. Es kommt von %3.</translation>
    </message>
    <message>
        <source>remove the link from %1 to %2, or add it to the plan.</source>
        <translation>den Link von %1 nach %2 entfernen oder in den Plan aufnehmen.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>At rack %1, %2</source>
        <translation>An Rack %1: %2</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>%1: Cannot be opened: %2.</source>
        <translation>%1: Lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>%1: The file is empty.</source>
        <translation>%1: Die Datei ist leer.</translation>
    </message>
    <message>
        <source>%1: Cannot be written: %2.</source>
        <translation>%1: Lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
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
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>„%1“ ist keines von: %2.</translation>
    </message>
    <message>
        <source>Nested more than %1 levels deep.</source>
        <translation>Mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice.</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>Not valid YAML (%1).</source>
        <translation>Kein gültiges YAML (%1).</translation>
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
        <translation>%1 hat keinen freien Port.</translation>
    </message>
    <message>
        <source>%1 is in use.</source>
        <translation>%1 ist belegt.</translation>
    </message>
    <message>
        <source>%1 runs %2, and %3 runs %4.</source>
        <translation>%1 nutzt %2, %3 aber %4.</translation>
    </message>
    <message>
        <source>%1 and %2 have no port speed in common.</source>
        <translation>%1 und %2 haben keine gemeinsame Portrate.</translation>
    </message>
    <message>
        <source>A cable needs two different cages.</source>
        <translation>Ein Kabel braucht zwei verschiedene Cages.</translation>
    </message>
    <message>
        <source>No cable in the catalogue extends %1.</source>
        <translation>Kein Kabel im Katalog verlängert %1.</translation>
    </message>
    <message>
        <source>The catalogue has no patch panel for %1.</source>
        <translation>Der Katalog hat kein Patchfeld für %1.</translation>
    </message>
    <message>
        <source>Rack %1 has no room for another patch panel.</source>
        <translation>Rack %1 hat keinen Platz für ein weiteres Patchfeld.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; appears twice.</source>
        <translation>Die ID „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>No part &quot;%1&quot; is defined before this point.</source>
        <translation>Vor dieser Stelle ist kein Teil „%1“ definiert.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>twin-port %1</source>
        <translation>Twin-Port-%1</translation>
    </message>
    <message>
        <source>single-port %1</source>
        <translation>Single-Port-%1</translation>
    </message>
    <message>
        <source>finned %1</source>
        <translation>%1 mit Kühlrippen</translation>
    </message>
    <message>
        <source>flat-top %1</source>
        <translation>%1 Flat-Top</translation>
    </message>
    <message>
        <source>duplex LC</source>
        <translation>LC-Duplex</translation>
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
        <translation>Der Modus %1 braucht mehr Lanes, als der Cage hat.</translation>
    </message>
    <message>
        <source>A cage needs at least one mode.</source>
        <translation>Ein Cage braucht mindestens einen Modus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a port count nor &quot;other&quot;.</source>
        <translation>„%1“ ist weder eine Portzahl noch „other“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs one entry for each cage.</source>
        <translation>„%1“ braucht einen Eintrag je Cage.</translation>
    </message>
    <message>
        <source>%1 has no cages.</source>
        <translation>%1 hat keine Cages.</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Ethernet</source>
        <translation>Ethernet</translation>
    </message>
    <message>
        <source>%1x%2 (%3)</source>
        <translation>%1x%2 (%3)</translation>
    </message>
    <message>
        <source>The media lanes do not divide evenly over these connectors&apos; fibres.</source>
        <translation>Die Medien-Lanes verteilen sich nicht gleichmäßig auf die Fasern dieser Stecker.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Copied from %1: %2</source>
        <translation>Kopiert von %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a connector such as &quot;mpo12 apc unpinned&quot; or &quot;lc upc&quot;.</source>
        <translation>„%1“ ist kein Stecker wie „mpo12 apc unpinned“ oder „lc upc“.</translation>
    </message>
    <message>
        <source>%1-port switch</source>
        <translation>Switch mit %1 Ports</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>Also estimated: %1</source>
        <translation>Ebenfalls geschätzt: %1</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1U</source>
        <translation>%1U</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s), %1</source>
        <translation>
            <numerusform>%n Position, %1</numerusform>
            <numerusform>%n Positionen, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Cages: %1</source>
        <translation>Cages: %1</translation>
    </message>
    <message>
        <source>%1 without optics</source>
        <translation>%1 ohne Optiken</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Reach: %1</source>
        <translation>Reichweite: %1</translation>
    </message>
    <message>
        <source>Loss budget: %1</source>
        <translation>Dämpfungsbudget: %1</translation>
    </message>
    <message>
        <source>Polarity: %1</source>
        <translation>Polarität: %1</translation>
    </message>
    <message>
        <source>Lengths: %1</source>
        <translation>Längen: %1</translation>
    </message>
    <message>
        <source>made to order</source>
        <translation>auf Maß</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>kein Preis</translation>
    </message>
    <message>
        <source>%1 + $%2/m</source>
        <translation>%1 + $%2/m</translation>
    </message>
    <message>
        <source>%1 (placeholder)</source>
        <translation>%1 (Platzhalter)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation>
            <numerusform>%Ln Kabel</numerusform>
            <numerusform>%Ln Kabel</numerusform>
        </translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 to %2, planned to %3</source>
        <translation>%1 nach %2, geplant nach %3</translation>
    </message>
    <message>
        <source>an estimated %1</source>
        <translation>geschätzt %1</translation>
    </message>
    <message>
        <source>%1 on %2, where its peers use %3</source>
        <translation>%1 an %2, wo die anderen %3 nutzen</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaves</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Patchfelder</translation>
    </message>
    <message>
        <source>Fabric managers</source>
        <translation>Fabric-Manager</translation>
    </message>
    <message>
        <source>Storage servers</source>
        <translation>Storage-Server</translation>
    </message>
    <message>
        <source>Storage leaves</source>
        <translation>Storage-Leaves</translation>
    </message>
    <message>
        <source>Storage spines</source>
        <translation>Storage-Spines</translation>
    </message>
    <message>
        <source>Management leaves</source>
        <translation>Management-Leaves</translation>
    </message>
    <message>
        <source>Management spines</source>
        <translation>Management-Spines</translation>
    </message>
    <message>
        <source>Two halls need at least two servers.</source>
        <translation>Zwei Hallen brauchen mindestens zwei Server.</translation>
    </message>
    <message>
        <source>Select leaves and the spines to mesh them to.</source>
        <translation>Wählen Sie Leaves und die Spines, mit denen sie vermascht werden sollen.</translation>
    </message>
    <message>
        <source>There are too few free ports for one link from every leaf to every spine.</source>
        <translation>Es gibt zu wenige freie Ports für einen Link von jedem Leaf zu jedem Spine.</translation>
    </message>
    <message>
        <source>%1 has no free port for the larger fabric.</source>
        <translation>%1 hat keinen freien Port für die größere Fabric.</translation>
    </message>
    <message>
        <source>%1: remove it.</source>
        <translation>%1: entfernen.</translation>
    </message>
    <message>
        <source>%1: move it from %2 to %3.</source>
        <translation>%1: von %2 nach %3 umstecken.</translation>
    </message>
    <message>
        <source>%1 has no management port, or the catalogue has no management switch.</source>
        <translation>%1 hat keinen Management-Port, oder der Katalog hat keinen Management-Switch.</translation>
    </message>
    <message>
        <source>rail (the default), tor or rail-only.</source>
        <translation>rail (Vorgabe), tor oder rail-only.</translation>
    </message>
    <message>
        <source>none (the default), separate, or converged on Ethernet.</source>
        <translation>none (Vorgabe), separate, oder converged auf Ethernet.</translation>
    </message>
    <message>
        <source>Add a management network for the hosts&apos; BMC ports.</source>
        <translation>Ein Managementnetz für die BMC-Ports der Hosts hinzufügen.</translation>
    </message>
    <message>
        <source>Add two UFM hosts to each InfiniBand plane.</source>
        <translation>Jeder InfiniBand-Plane zwei UFM-Hosts hinzufügen.</translation>
    </message>
    <message>
        <source>direct (the default), structured-uplinks or structured.</source>
        <translation>direct (Vorgabe), structured-uplinks oder structured.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --%2.</source>
        <translation>--%1 hat ohne --%2 keine Wirkung.</translation>
    </message>
    <message>
        <source>There is no GPU server &quot;%1&quot; in the catalogue.</source>
        <translation>Im Katalog gibt es keinen GPU-Server „%1“.</translation>
    </message>
    <message>
        <source>There is no switch &quot;%1&quot; in the catalogue.</source>
        <translation>Im Katalog gibt es keinen Switch „%1“.</translation>
    </message>
    <message>
        <source>%1 has no storage ports.</source>
        <translation>%1 hat keine Storage-Ports.</translation>
    </message>
    <message>
        <source>UFM manages InfiniBand, and %1 is an Ethernet switch.</source>
        <translation>UFM verwaltet InfiniBand, und %1 ist ein Ethernet-Switch.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>A device needs a name.</source>
        <translation>Ein Gerät braucht einen Namen.</translation>
    </message>
    <message>
        <source>Two devices would be named &quot;%1&quot;.</source>
        <translation>Zwei Geräte würden „%1“ heißen.</translation>
    </message>
    <message>
        <source>%1 has no free %2 port for %3.</source>
        <translation>%1 hat keinen freien %2-Port für %3.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>MTU and QoS start from the profile &quot;%1&quot;. Its source: %2.</source>
        <translation>MTU und QoS gehen vom Profil „%1“ aus. Seine Quelle: %2.</translation>
    </message>
    <message>
        <source>For TopologyPlugin=topology/tree. The leaves that share servers are one switch here.</source>
        <translation>Für TopologyPlugin=topology/tree. Leaves mit gemeinsamen Servern sind hier ein Switch.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column &quot;%2&quot; %3</source>
        <translation>„%1“ in der Spalte „%2“ %3</translation>
    </message>
    <message>
        <source>is not a number from %1 to %2.</source>
        <translation>ist keine Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>The rate of this link is &quot;???&quot;. Capture again with a newer ibnetdiscover.</source>
        <translation>Die Rate dieses Links ist „???“. Zeichnen Sie mit einem neueren ibnetdiscover erneut auf.</translation>
    </message>
    <message>
        <source>A port comes before any node: the start of the file is missing.</source>
        <translation>Ein Port steht vor dem ersten Knoten: Der Anfang der Datei fehlt.</translation>
    </message>
    <message>
        <source>The file lists more than %1 ports.</source>
        <translation>Die Datei nennt mehr als %1 Ports.</translation>
    </message>
    <message>
        <source>Read %1, %2 and %3.</source>
        <translation>Gelesen: %1, %2 und %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n switch(es)</source>
        <translation>
            <numerusform>%n Switch</numerusform>
            <numerusform>%n Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s)</source>
        <translation>
            <numerusform>%n Host</numerusform>
            <numerusform>%n Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n Link</numerusform>
            <numerusform>%n Links</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: The file adds no link.</source>
        <translation>%1: Die Datei fügt keinen Link hinzu.</translation>
    </message>
    <message>
        <source>%1, sheet &quot;%2&quot;</source>
        <translation>%1, Blatt „%2“</translation>
    </message>
    <message>
        <source>The table has ports but no devices. From NetBox, export all data, or add the columns Device A and Device B.</source>
        <translation>Die Tabelle hat Ports, aber keine Geräte. Exportieren Sie aus NetBox alle Daten oder ergänzen Sie die Spalten Device A und Device B.</translation>
    </message>
    <message>
        <source>If it is a sheet: %1</source>
        <translation>Falls es eine Tabelle ist: %1</translation>
    </message>
    <message>
        <source>There is no link or part to import.</source>
        <translation>Es gibt keinen Link und kein Teil zu importieren.</translation>
    </message>
    <message>
        <source>The parts were not updated. %1</source>
        <translation>Die Teile wurden nicht aktualisiert. %1</translation>
    </message>
    <message>
        <source>The kind of %1 is &quot;%2&quot; in the plan, but &quot;%3&quot; in the library.</source>
        <translation>Die Art von %1 ist im Plan „%2“, in der Bibliothek aber „%3“.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;.</source>
        <translation>Es gibt kein Profil „%1“.</translation>
    </message>
    <message>
        <source>The tenant &quot;%1&quot; appears twice.</source>
        <translation>Der Mandant „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>There is no device with the id %1.</source>
        <translation>Es gibt kein Gerät mit der ID %1.</translation>
    </message>
    <message>
        <source>%1 has no cage or position %2; %3 has %4.</source>
        <translation>%1 hat keinen Cage und keine Position %2; %3 hat %4.</translation>
    </message>
    <message>
        <source>%1 has no connector %2.</source>
        <translation>%1 hat keinen Anschluss %2.</translation>
    </message>
    <message>
        <source>Cage %1 of %2 is in use, but %3 has no such cage.</source>
        <translation>Cage %1 von %2 ist belegt, aber %3 hat keinen solchen Cage.</translation>
    </message>
    <message>
        <source>The mode %1 needs more lanes than cage %2 of %3 has.</source>
        <translation>Der Modus %1 braucht mehr Lanes, als Cage %2 von %3 hat.</translation>
    </message>
    <message>
        <source>Cable %1 lists %2 ends, but its part has %3.</source>
        <translation>Kabel %1 nennt %2 Enden, aber sein Teil hat %3.</translation>
    </message>
    <message>
        <source>Cable %1 has neither a part nor a speed.</source>
        <translation>Kabel %1 hat weder ein Teil noch eine Rate.</translation>
    </message>
    <message>
        <source>Cable %1: %2</source>
        <translation>Kabel %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date such as 2026-12-31.</source>
        <translation>„%1“ ist kein Datum wie 2026-12-31.</translation>
    </message>
    <message>
        <source>The part %1 is not a device.</source>
        <translation>Das Teil %1 ist kein Gerät.</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; appears twice.</source>
        <translation>Das Attribut „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The id %1 appears twice in this table.</source>
        <translation>Die ID %1 kommt in dieser Tabelle zweimal vor.</translation>
    </message>
    <message>
        <source>There is no scenario with the id %1.</source>
        <translation>Es gibt kein Szenario mit der ID %1.</translation>
    </message>
    <message>
        <source>The part %1 is not a cable.</source>
        <translation>Das Teil %1 ist kein Kabel.</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; is not defined under &quot;parts&quot;.</source>
        <translation>Das Teil „%1“ ist unter „parts“ nicht definiert.</translation>
    </message>
    <message>
        <source>%1 is linked to itself.</source>
        <translation>%1 ist mit sich selbst verbunden.</translation>
    </message>
    <message>
        <source>%1 does not exist: the node&apos;s last port is %2.</source>
        <translation>%1 gibt es nicht: Der letzte Port des Knotens ist %2.</translation>
    </message>
    <message>
        <source>%1 is linked both to %2 and to %3.</source>
        <translation>%1 ist sowohl mit %2 als auch mit %3 verbunden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; port %2</source>
        <translation>„%1“ Port %2</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 stellen</translation>
    </message>
    <message>
        <source>Set both ends to RS FEC</source>
        <translation>Beide Enden auf RS-FEC stellen</translation>
    </message>
    <message>
        <source>Set both cages to %1</source>
        <translation>Beide Cages auf %1 stellen</translation>
    </message>
    <message>
        <source>Use %1 in %2</source>
        <translation>%1 in %2 verwenden</translation>
    </message>
    <message>
        <source>%1 (Type %2)</source>
        <translation>%1 (Typ %2)</translation>
    </message>
    <message>
        <source>Use %1 at the %2 end</source>
        <translation>%1 am Ende bei %2 verwenden</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>%1 durch %2 ersetzen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n panel(s) with %1</source>
        <translation>
            <numerusform>%n Patchfeld durch %1 ersetzen</numerusform>
            <numerusform>%n Patchfelder durch %1 ersetzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Move the cable from %1 to %2</source>
        <translation>Das Kabel von %1 nach %2 umstecken</translation>
    </message>
    <message>
        <source>%1 is not a server with links to switches.</source>
        <translation>%1 ist kein Server mit Links zu Switches.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more server(s)</source>
        <translation>
            <numerusform>%Ln weiterer Server</numerusform>
            <numerusform>%Ln weitere Server</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a port on another rail&apos;s leaf, and the new servers would repeat that. Choose another server, or fix this one first.</source>
        <translation>%1 hat einen Port am Leaf eines anderen Rails, und die neuen Server würden das wiederholen. Wählen Sie einen anderen Server, oder korrigieren Sie diesen zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln item(s), since %1: %2.</source>
        <translation>
            <numerusform>%Ln Eintrag übersprungen, da %1: %2.</numerusform>
            <numerusform>%Ln Einträge übersprungen, da %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>the neighbour has neither a name nor a chassis id</source>
        <translation>der Nachbar weder Namen noch Chassis-ID hat</translation>
    </message>
    <message>
        <source>Hosts with %1</source>
        <translation>Hosts mit %1</translation>
    </message>
    <message numerus="yes">
        <source>Switches with %Ln port(s)</source>
        <translation>
            <numerusform>Switches mit %Ln Port</numerusform>
            <numerusform>Switches mit %Ln Ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recognised %Ln device(s) of the model %1 as the part %2.</source>
        <translation>
            <numerusform>%Ln Gerät des Modells %1 als das Teil %2 erkannt.</numerusform>
            <numerusform>%Ln Geräte des Modells %1 als das Teil %2 erkannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hosts are cabled in rails, which are numbered from 0 in this order: %1.</source>
        <translation>Die Hosts sind in Rails verkabelt, ab 0 in dieser Reihenfolge gezählt: %1.</translation>
    </message>
    <message>
        <source>NetBox device type %1</source>
        <translation>NetBox-Gerätetyp %1</translation>
    </message>
    <message>
        <source>%1: Skipped, since it has no port to cable.</source>
        <translation>%1: Übersprungen, da es keinen Port zum Verkabeln hat.</translation>
    </message>
    <message numerus="yes">
        <source>%1: The %2 %3, %4 U high, with %Ln port(s).</source>
        <translation>
            <numerusform>%1: %2 %3, %4 HE hoch, mit %Ln Port.</numerusform>
            <numerusform>%1: %2 %3, %4 HE hoch, mit %Ln Ports.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could be column %2 (&quot;%3&quot;) or %4 (&quot;%5&quot;).</source>
        <translation>%1 könnte Spalte %2 („%3“) oder %4 („%5“) sein.</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>Gerät %1</translation>
    </message>
    <message>
        <source>%1 port</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>%1 slot</source>
        <translation>Steckplatz %1</translation>
    </message>
    <message>
        <source>%1 rack</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>%1 U</source>
        <translation>%1 U</translation>
    </message>
    <message>
        <source>%1 aisle</source>
        <translation>Gang %1</translation>
    </message>
    <message>
        <source>%1 hall</source>
        <translation>Halle %1</translation>
    </message>
    <message>
        <source>%1 type</source>
        <translation>Typ %1</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>Modell %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation>Längeneinheit</translation>
    </message>
    <message>
        <source>Cable label</source>
        <translation>Kabeletikett</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>they repeat the header</source>
        <translation>sie die Kopfzeile wiederholen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln link(s), with the columns %2.</source>
        <translation>
            <numerusform>%1: %Ln Link, mit den Spalten %2.</numerusform>
            <numerusform>%1: %Ln Links, mit den Spalten %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: A table of devices, with the columns %2.</source>
        <translation>%1: Eine Gerätetabelle, mit den Spalten %2.</translation>
    </message>
    <message>
        <source>%1: Ignored the columns %2.</source>
        <translation>%1: Die Spalten %2 ignoriert.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 column %2</source>
        <translation>%1 Spalte %2</translation>
    </message>
    <message>
        <source>they name no device</source>
        <translation>sie kein Gerät nennen</translation>
    </message>
    <message>
        <source>they name a device for only one end</source>
        <translation>sie nur für ein Ende ein Gerät nennen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln link(s).</source>
        <translation>
            <numerusform>%1: %Ln Link.</numerusform>
            <numerusform>%1: %Ln Links.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, link %2</source>
        <translation>%1, Link %2</translation>
    </message>
    <message>
        <source>they are unconnected or lead out of the topology</source>
        <translation>sie unverbunden sind oder aus der Topologie hinausführen</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>%1 faceplate</source>
        <translation>Frontblende %1</translation>
    </message>
    <message>
        <source>%1 connector</source>
        <translation>Stecker %1</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Polarity</source>
        <translation>Polarität</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>Gender</translation>
    </message>
    <message>
        <source>Route (m)</source>
        <translation>Kabelweg (m)</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>Länge (m)</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1 (importiert)</translation>
    </message>
    <message>
        <source>(loose)</source>
        <translation>(offen)</translation>
    </message>
    <message>
        <source>%1 U%2</source>
        <translation>%1 U%2</translation>
    </message>
    <message>
        <source>up</source>
        <translation>up</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>no link</source>
        <translation>kein Link</translation>
    </message>
    <message>
        <source>position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation>%1 Port %2</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>limit estimated</source>
        <translation>Grenze geschätzt</translation>
    </message>
    <message>
        <source>Cable, with any modules</source>
        <translation>Kabel, samt Transceivern</translation>
    </message>
    <message>
        <source>Box of %1: %2</source>
        <translation>Gehäuse mit %1: %2</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>placeholder prices</source>
        <translation>Platzhalterpreise</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) not priced</source>
        <translation>
            <numerusform>%n Posten ohne Preis</numerusform>
            <numerusform>%n Posten ohne Preis</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing to buy</source>
        <translation>nichts zu kaufen</translation>
    </message>
    <message>
        <source>partly estimated</source>
        <translation>teils geschätzt</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) not known</source>
        <translation>
            <numerusform>%n Posten unbekannt</numerusform>
            <numerusform>%n Posten unbekannt</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the totals</source>
        <translation>nicht in den Summen</translation>
    </message>
    <message>
        <source>part not known</source>
        <translation>Teil unbekannt</translation>
    </message>
    <message>
        <source>placeholder price</source>
        <translation>Platzhalterpreis</translation>
    </message>
    <message>
        <source>quoted</source>
        <translation>laut Angebot</translation>
    </message>
    <message>
        <source>watts estimated</source>
        <translation>Watt geschätzt</translation>
    </message>
    <message>
        <source>not made in this length</source>
        <translation>in dieser Länge nicht erhältlich</translation>
    </message>
    <message>
        <source>confirm the part number</source>
        <translation>Teilenummer bestätigen</translation>
    </message>
    <message>
        <source>Part number</source>
        <translation>Teilenummer</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Cost (%1)</source>
        <translation>Kosten (%1)</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>Leistung (W)</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Network cost</source>
        <translation>Netzkosten</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Ersatzteile</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>%1 leaf</source>
        <translation>%1 Leaf</translation>
    </message>
    <message>
        <source>%1 spine</source>
        <translation>%1 Spine</translation>
    </message>
    <message>
        <source>%1 core</source>
        <translation>%1 Core</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>%1 leaf-spine</source>
        <translation>%1 Leaf–Spine</translation>
    </message>
    <message>
        <source>%1 spine-core</source>
        <translation>%1 Spine–Core</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>Network power</source>
        <translation>Leistungsaufnahme des Netzes</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>Offene Befunde</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Network cost: %1. Power: %2.</source>
        <translation>Netzkosten: %1. Leistung: %2.</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Management</translation>
    </message>
    <message>
        <source>Other cables</source>
        <translation>Weitere Kabel</translation>
    </message>
    <message>
        <source>%1, cages %2</source>
        <translation>%1, Cages %2</translation>
    </message>
    <message>
        <source>split-ready profile, which takes a reboot</source>
        <translation>Split-Ready-Profil, das einen Neustart braucht</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Umstecken</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Einstellen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Neu beschriften</translation>
    </message>
    <message>
        <source>racks: %1</source>
        <translation>Racks: %1</translation>
    </message>
    <message>
        <source>networks: %1</source>
        <translation>Netze: %1</translation>
    </message>
    <message>
        <source>phases: %1</source>
        <translation>Phasen: %1</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Totals and assumptions</source>
        <translation>Summen und Annahmen</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Stellplan</translation>
    </message>
    <message>
        <source>Rack elevations</source>
        <translation>Rackansichten</translation>
    </message>
    <message>
        <source>Faceplate maps</source>
        <translation>Frontblenden</translation>
    </message>
    <message>
        <source>Cut sheets</source>
        <translation>Patchlisten</translation>
    </message>
    <message>
        <source>Trunks and panels</source>
        <translation>Trunks und Patchfelder</translation>
    </message>
    <message>
        <source>Breakout settings</source>
        <translation>Breakout-Einstellungen</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Findings and waivers</source>
        <translation>Befunde und Ausnahmen</translation>
    </message>
    <message>
        <source>The quote is in %1, but the plan&apos;s currency is %2. Change the plan&apos;s currency first.</source>
        <translation>Das Angebot ist in %1, die Währung des Plans aber %2. Ändern Sie zuerst die Währung des Plans.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a price.</source>
        <translation>„%1“ ist kein Preis.</translation>
    </message>
    <message numerus="yes">
        <source>Priced %n part(s) of the plan in %1.</source>
        <translation>
            <numerusform>%n Teil des Plans in %1 bepreist.</numerusform>
            <numerusform>%n Teile des Plans in %1 bepreist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still not quoted: %1.</source>
        <translation>Noch ohne Angebot: %1.</translation>
    </message>
    <message>
        <source>Found no prices. A quote needs a column headed &quot;part&quot; and one headed &quot;price&quot; or &quot;unit price&quot;.</source>
        <translation>Keine Preise gefunden. Ein Angebot braucht eine Spalte „part“ und eine Spalte „price“ oder „unit price“.</translation>
    </message>
    <message>
        <source>A revision needs a name.</source>
        <translation>Eine Revision braucht einen Namen.</translation>
    </message>
    <message>
        <source>No revision of this plan has been issued.</source>
        <translation>Von diesem Plan ist keine Revision herausgegeben.</translation>
    </message>
    <message>
        <source>There is no revision &quot;%1&quot;. The plan has: %2.</source>
        <translation>Es gibt keine Revision „%1“. Der Plan hat: %2.</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>No revision issued</source>
        <translation>Keine Revision herausgegeben</translation>
    </message>
    <message>
        <source>Revision %1 of %2</source>
        <translation>Revision %1 vom %2</translation>
    </message>
    <message>
        <source>Changed since revision %1; not issued</source>
        <translation>Geändert seit Revision %1; nicht herausgegeben</translation>
    </message>
    <message>
        <source>%1 front</source>
        <translation>%1 vorn</translation>
    </message>
    <message>
        <source>%1 rear</source>
        <translation>%1 hinten</translation>
    </message>
    <message>
        <source>The cable</source>
        <translation>Das Kabel</translation>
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
        <translation>Cage %1</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>Halle %1</translation>
    </message>
    <message>
        <source>A plan needs at least one hall.</source>
        <translation>Ein Plan braucht mindestens eine Halle.</translation>
    </message>
    <message>
        <source>A rack needs a name.</source>
        <translation>Ein Rack braucht einen Namen.</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Rack %1, %2 of %3</source>
        <translation>Rack %1, %2 von %3</translation>
    </message>
    <message>
        <source>No switch has both hosts and uplinks</source>
        <translation>Kein Switch hat Hosts und Uplinks zugleich</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <translation>%1 Leaves</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1 bis zu %2</translation>
    </message>
    <message>
        <source>No two hosts share a network</source>
        <translation>Keine zwei Hosts teilen ein Netz</translation>
    </message>
    <message>
        <source>Tenant %1</source>
        <translation>Mandant %1</translation>
    </message>
    <message>
        <source>No InfiniBand</source>
        <translation>Kein InfiniBand</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1, with no standby</source>
        <translation>%1, ohne Standby</translation>
    </message>
    <message>
        <source>%1, with standby %2</source>
        <translation>%1, mit Standby %2</translation>
    </message>
    <message>
        <source>%1, by default</source>
        <translation>%1, als Vorgabe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln subnet(s)</source>
        <translation>
            <numerusform>%Ln Subnetz</numerusform>
            <numerusform>%Ln Subnetze</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 in the largest subnet</source>
        <translation>%1 von %2 im größten Subnetz</translation>
    </message>
    <message>
        <source>No RDMA over Ethernet</source>
        <translation>Kein RDMA über Ethernet</translation>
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
        <translation>PFC auf Priorität %1, DSCP %2, Queue %3</translation>
    </message>
    <message>
        <source>No PFC; priority %1, DSCP %2, queue %3</source>
        <translation>Kein PFC; Priorität %1, DSCP %2, Queue %3</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 von %3</translation>
    </message>
    <message>
        <source>No port has PFC</source>
        <translation>Kein Port hat PFC</translation>
    </message>
    <message>
        <source>%1 separate planes</source>
        <translation>%1 getrennte Planes</translation>
    </message>
    <message>
        <source>No host is linked to a switch</source>
        <translation>Kein Host ist mit einem Switch verbunden</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1: %2 auf %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln host port(s)</source>
        <translation>
            <numerusform>%Ln Host-Port</numerusform>
            <numerusform>%Ln Host-Ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fabric(s)</source>
        <translation>
            <numerusform>%Ln Fabric</numerusform>
            <numerusform>%Ln Fabrics</numerusform>
        </translation>
    </message>
    <message>
        <source>None between switches</source>
        <translation>Keine zwischen Switches</translation>
    </message>
    <message>
        <source>%1 between switches</source>
        <translation>%1 zwischen Switches</translation>
    </message>
    <message>
        <source>MTU (bytes)</source>
        <translation>MTU (Byte)</translation>
    </message>
    <message>
        <source>PFC</source>
        <translation>PFC</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>DSCP</source>
        <translation>DSCP</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dynamisch</translation>
    </message>
    <message>
        <source>Headroom (kB)</source>
        <translation>Headroom (kB)</translation>
    </message>
    <message>
        <source>Virtual lanes</source>
        <translation>Virtuelle Lanes</translation>
    </message>
    <message>
        <source>LMC</source>
        <translation>LMC</translation>
    </message>
    <message>
        <source>Port buffer (kB)</source>
        <translation>Portpuffer (kB)</translation>
    </message>
    <message>
        <source>%1 network of %2</source>
        <translation>Netz %1 von %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>No tenants</source>
        <translation>Keine Mandanten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tenant(s)</source>
        <translation>
            <numerusform>%Ln Mandant</numerusform>
            <numerusform>%Ln Mandanten</numerusform>
        </translation>
    </message>
    <message>
        <source>partitions on InfiniBand</source>
        <translation>Partitionen auf InfiniBand</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln host(s)</source>
        <translation>
            <numerusform>%1: %Ln Host</numerusform>
            <numerusform>%1: %Ln Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln port(s)</source>
        <translation>
            <numerusform>%1, %Ln Port</numerusform>
            <numerusform>%1, %Ln Ports</numerusform>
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
        <translation>kein Link zu %1</translation>
    </message>
    <message>
        <source>%1 of %2 links to %3</source>
        <translation>%1 von %2 Links zu %3</translation>
    </message>
    <message>
        <source>No leaf has uplinks</source>
        <translation>Kein Leaf hat Uplinks</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Adds %1.</source>
        <translation>Neu: %1.</translation>
    </message>
    <message>
        <source>Removes %1.</source>
        <translation>Entfernt: %1.</translation>
    </message>
    <message>
        <source>Changes %1.</source>
        <translation>Geändert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät</numerusform>
            <numerusform>%Ln Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>The baseline has changed the same settings, halls, phases, notes or waivers.</source>
        <translation>Die Baseline hat dieselben Einstellungen, Hallen, Phasen, Notizen oder Ausnahmen geändert.</translation>
    </message>
    <message>
        <source>%1: the baseline has moved or replaced it.</source>
        <translation>%1: Die Baseline hat es verschoben oder ersetzt.</translation>
    </message>
    <message>
        <source>%1: this scenario changes it, and the baseline has removed it.</source>
        <translation>%1: Dieses Szenario ändert es, und die Baseline hat es entfernt.</translation>
    </message>
    <message>
        <source>%1: this scenario removes it, and the baseline has since cabled it.</source>
        <translation>%1: Dieses Szenario entfernt es, und die Baseline hat es seither verkabelt.</translation>
    </message>
    <message>
        <source>%1: this scenario removes the rack, and the baseline has since put a device there.</source>
        <translation>%1: Dieses Szenario entfernt das Rack, und die Baseline hat seither ein Gerät hineingestellt.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>Mandanten</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>Viele</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>InfiniBand only</source>
        <translation>Nur InfiniBand</translation>
    </message>
    <message>
        <source>Ethernet only</source>
        <translation>Nur Ethernet</translation>
    </message>
    <message>
        <source>Supplier policy</source>
        <translation>Lieferantenstrategie</translation>
    </message>
    <message>
        <source>Distance between sites</source>
        <translation>Standortabstand</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>One site</source>
        <translation>Ein Standort</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Kühlung</translation>
    </message>
    <message>
        <source>Rack space</source>
        <translation>Rackplatz</translation>
    </message>
    <message>
        <source>Support, InfiniBand</source>
        <translation>Support, InfiniBand</translation>
    </message>
    <message>
        <source>Support, Ethernet</source>
        <translation>Support, Ethernet</translation>
    </message>
    <message>
        <source>Software, InfiniBand</source>
        <translation>Software, InfiniBand</translation>
    </message>
    <message>
        <source>Software, Ethernet</source>
        <translation>Software, Ethernet</translation>
    </message>
    <message>
        <source>Staff, InfiniBand</source>
        <translation>Personal, InfiniBand</translation>
    </message>
    <message>
        <source>Staff, Ethernet</source>
        <translation>Personal, Ethernet</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU-Zeit</translation>
    </message>
    <message>
        <source>Time spent training</source>
        <translation>Anteil Training</translation>
    </message>
    <message>
        <source>% of the period</source>
        <translation>% des Zeitraums</translation>
    </message>
    <message>
        <source>% of the total</source>
        <translation>% der Summe</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>The traffic</source>
        <translation>Der Verkehr</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Im Vergleich</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;, row %2</source>
        <translation>Blatt „%1“, Zeile %2</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>This is an old or encrypted Office file. Save it as XLSX or CSV.</source>
        <translation>Dies ist eine alte oder verschlüsselte Office-Datei. Speichern Sie sie als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>A cell is out of order, or beyond the limit of %1 columns.</source>
        <translation>Eine Zelle steht außer der Reihe oder jenseits der Grenze von %1 Spalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>„%1“ ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to this kind of fault.</source>
        <translation>„%1“ gilt nicht für diese Art von Störung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time with its unit, such as 50us, 5ms or 1.5s.</source>
        <translation>„%1“ ist keine Zeit mit Einheit wie 50us, 5ms oder 1.5s.</translation>
    </message>
    <message>
        <source>The fabric has no switch &quot;%1&quot;.</source>
        <translation>Die Fabric hat keinen Switch „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>The fabric has %Ln plane(s), numbered from 0.</source>
        <translation>
            <numerusform>Die Fabric hat %Ln Plane, ab 0 gezählt.</numerusform>
            <numerusform>Die Fabric hat %Ln Planes, ab 0 gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>%1 GPU %2</source>
        <translation>%1 GPU %2</translation>
    </message>
    <message>
        <source>host %1</source>
        <translation>Host %1</translation>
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
        <translation>von PFC pausiert</translation>
    </message>
    <message>
        <source>%1: %2 for %3</source>
        <translation>%1: %2 für %3</translation>
    </message>
    <message>
        <source>The fabric is idle</source>
        <translation>Die Fabric ist im Leerlauf</translation>
    </message>
    <message>
        <source>hypothetical</source>
        <translation>hypothetisch</translation>
    </message>
    <message>
        <source>Done in %1</source>
        <translation>Fertig in %1</translation>
    </message>
    <message>
        <source>Cannot be built: %1</source>
        <translation>Lässt sich nicht bauen: %1</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>Die Baseline</translation>
    </message>
    <message>
        <source>Some parts have no price, so the costs cannot be compared. Import a quote.</source>
        <translation>Einige Teile haben keinen Preis, daher sind die Kosten nicht vergleichbar. Importieren Sie ein Angebot.</translation>
    </message>
    <message>
        <source>%1, %2 on %3: %4</source>
        <translation>%1, %2 auf %3: %4</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>None planned. Ethernet storage can share the fabric</source>
        <translation>Keiner geplant. Ethernet-Storage kann die Fabric mitnutzen</translation>
    </message>
    <message>
        <source>None planned. Only InfiniBand storage can share the fabric</source>
        <translation>Keiner geplant. Nur InfiniBand-Storage kann die Fabric mitnutzen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not validated</source>
        <translation>nicht validiert</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Performance</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>Busbandbreite</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>PFC pauses</source>
        <translation>PFC-Pausen</translation>
    </message>
    <message>
        <source>ECN marks</source>
        <translation>ECN-Markierungen</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Schrittzeit</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>GPU-Auslastung</translation>
    </message>
    <message>
        <source>Hardware, at placeholder prices</source>
        <translation>Hardware, zu Platzhalterpreisen</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optiken</translation>
    </message>
    <message>
        <source>Cables and panels</source>
        <translation>Kabel und Patchfelder</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) without a price</source>
        <translation>
            <numerusform>%Ln Posten ohne Preis</numerusform>
            <numerusform>%Ln Posten ohne Preis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln installed item(s)</source>
        <translation>
            <numerusform>%Ln Posten im Bestand</numerusform>
            <numerusform>%Ln Posten im Bestand</numerusform>
        </translation>
    </message>
    <message>
        <source>Share of optics and cables</source>
        <translation>Anteil Optiken und Kabel</translation>
    </message>
    <message>
        <source>Power, partly estimated</source>
        <translation>Leistungsaufnahme, teils geschätzt</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Cooling, assumed</source>
        <translation>Kühlung, angenommen</translation>
    </message>
    <message>
        <source>Energy and cooling</source>
        <translation>Energie und Kühlung</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Management software</source>
        <translation>Management-Software</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Break-even</translation>
    </message>
    <message>
        <source>Partition keys, in one address space</source>
        <translation>Partitionsschlüssel, in einem Adressraum</translation>
    </message>
    <message>
        <source>EVPN-VXLAN: each tenant has its own addresses and routes</source>
        <translation>EVPN-VXLAN: Jeder Mandant hat eigene Adressen und Routen</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>%1 besser</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>%1 schlechter</translation>
    </message>
    <message numerus="yes">
        <source>it has %Ln open error(s).</source>
        <translation>
            <numerusform>Es hat %Ln offenen Fehler.</numerusform>
            <numerusform>Es hat %Ln offene Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>its tenants share one address space.</source>
        <translation>Seine Mandanten teilen einen Adressraum.</translation>
    </message>
    <message>
        <source>%1 is the only candidate so far</source>
        <translation>%1 ist bisher der einzige Kandidat</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>Wählen Sie %1</translation>
    </message>
    <message>
        <source>%1% slower</source>
        <translation>%1 % langsamer</translation>
    </message>
    <message numerus="yes">
        <source>%1, or %Ln other switch(es)</source>
        <translation>
            <numerusform>%1, oder %Ln anderer Switch</numerusform>
            <numerusform>%1, oder %Ln andere Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, or %Ln other link(s)</source>
        <translation>
            <numerusform>%1, oder %Ln anderer Link</numerusform>
            <numerusform>%1, oder %Ln andere Links</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, rails, %2:1</source>
        <translation>%1, Rails, %2:1</translation>
    </message>
    <message>
        <source>%1, top of rack, %2:1</source>
        <translation>%1, Top of Rack, %2:1</translation>
    </message>
    <message numerus="yes">
        <source>The design has %Ln error(s).</source>
        <translation>
            <numerusform>Der Entwurf hat %Ln Fehler.</numerusform>
            <numerusform>Der Entwurf hat %Ln Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of GPUs.</source>
        <translation>„%1“ ist keine Anzahl von GPUs.</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>Nachrichtengröße</translation>
    </message>
    <message>
        <source>Queue pairs</source>
        <translation>Queue Pairs</translation>
    </message>
    <message>
        <source>ECN threshold, bytes</source>
        <translation>ECN-Schwelle, Byte</translation>
    </message>
    <message>
        <source>The parameter has no effect on the time here.</source>
        <translation>Der Parameter hat hier keinen Einfluss auf die Zeit.</translation>
    </message>
    <message>
        <source>No server is linked to the compute network, so there is nothing to test.</source>
        <translation>Kein Server ist mit dem Compute-Netz verbunden, daher gibt es nichts zu testen.</translation>
    </message>
    <message>
        <source>%1 at %2
(%3 to %4)</source>
        <translation>%1 bei %2
(%3 bis %4)</translation>
    </message>
    <message>
        <source>At least %1 (%2%)</source>
        <translation>Mindestens %1 (%2 %)</translation>
    </message>
    <message>
        <source>Predicted with the transport %1.</source>
        <translation>Vorhergesagt mit dem Transport %1.</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>Full-size frames cross the fabric, on each rail</source>
        <translation>Frames voller Größe durchqueren die Fabric, auf jedem Rail</translation>
    </message>
    <message>
        <source>IP over InfiniBand crosses the fabric, if it is set up</source>
        <translation>IP over InfiniBand durchquert die Fabric, falls eingerichtet</translation>
    </message>
    <message>
        <source># On %1, to each fabric address of %2</source>
        <translation># Auf %1, an jede Fabric-Adresse von %2</translation>
    </message>
    <message>
        <source>3 replies</source>
        <translation>3 Antworten</translation>
    </message>
    <message>
        <source>No loss, and no &quot;message too long&quot;</source>
        <translation>Kein Verlust und kein &quot;message too long&quot;</translation>
    </message>
    <message>
        <source>RDMA uses the largest payload, on every server</source>
        <translation>RDMA nutzt die größte Nutzlast, auf jedem Server</translation>
    </message>
    <message>
        <source># On %1</source>
        <translation># Auf %1</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>Kollektivoperationen</translation>
    </message>
    <message numerus="yes">
        <source>Bus bandwidth of %1 on %Ln server(s)</source>
        <translation>
            <numerusform>Busbandbreite von %1 auf %Ln Server</numerusform>
            <numerusform>Busbandbreite von %1 auf %Ln Servern</numerusform>
        </translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Pause frames of the RoCE priority</source>
        <translation>Pause-Frames der RoCE-Priorität</translation>
    </message>
    <message>
        <source>Link errors</source>
        <translation>Link-Fehler</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>The test used %1 GPUs of a host, but %2 has %3.</source>
        <translation>Der Test nutzte %1 GPUs eines Hosts, aber %2 hat %3.</translation>
    </message>
    <message>
        <source>The plan itself cannot be simulated. %1</source>
        <translation>Der Plan selbst lässt sich nicht simulieren. %1</translation>
    </message>
    <message>
        <source>%1: %2 as planned. As built, only %3 GPUs can take part.</source>
        <translation>%1: %2 laut Plan. Im Ist-Zustand können nur %3 GPUs teilnehmen.</translation>
    </message>
    <message>
        <source>within 1%</source>
        <translation>innerhalb von 1 %</translation>
    </message>
    <message>
        <source>%1% longer</source>
        <translation>%1 % länger</translation>
    </message>
    <message>
        <source>%1% shorter</source>
        <translation>%1 % kürzer</translation>
    </message>
    <message>
        <source>%1: %2 as planned, %3 as built (%4).</source>
        <translation>%1: %2 laut Plan, %3 im Ist-Zustand (%4).</translation>
    </message>
    <message>
        <source>The test ran on %1 hosts, but the plan has %2 on its fabric.</source>
        <translation>Der Test lief auf %1 Hosts, aber der Plan hat %2 an seiner Fabric.</translation>
    </message>
    <message numerus="yes">
        <source>The plan has no %1, so the prediction is for its first %Ln server(s). Make sure that this is the right plan.</source>
        <translation>
            <numerusform>Der Plan hat kein %1, daher gilt die Vorhersage für seinen ersten %Ln Server. Vergewissern Sie sich, dass dies der richtige Plan ist.</numerusform>
            <numerusform>Der Plan hat kein %1, daher gilt die Vorhersage für seine ersten %Ln Server. Vergewissern Sie sich, dass dies der richtige Plan ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>The simulator has no model of %1.</source>
        <translation>Der Simulator hat kein Modell für %1.</translation>
    </message>
    <message>
        <source>One server&apos;s link at half its speed</source>
        <translation>Der Link eines Servers mit halber Geschwindigkeit</translation>
    </message>
    <message>
        <source>One server&apos;s link at a quarter of its speed</source>
        <translation>Der Link eines Servers mit einem Viertel der Geschwindigkeit</translation>
    </message>
    <message>
        <source>One link between switches at half its speed</source>
        <translation>Ein Link zwischen Switches mit halber Geschwindigkeit</translation>
    </message>
    <message>
        <source>Two rails swapped on one server</source>
        <translation>Zwei Rails an einem Server vertauscht</translation>
    </message>
    <message>
        <source>A small MTU: %1 bytes of payload</source>
        <translation>Eine kleine MTU: %1 Bytes Nutzlast</translation>
    </message>
    <message>
        <source>ECMP collisions</source>
        <translation>ECMP-Kollisionen</translation>
    </message>
    <message>
        <source>Collisions on static routes, with adaptive routing off</source>
        <translation>Kollisionen auf statischen Routen, ohne adaptives Routing</translation>
    </message>
    <message>
        <source>NCCL left at its default settings</source>
        <translation>NCCL mit Standardeinstellungen</translation>
    </message>
    <message>
        <source>SHARP off</source>
        <translation>SHARP aus</translation>
    </message>
    <message>
        <source>PASS</source>
        <translation>BESTANDEN</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>NICHT BESTANDEN</translation>
    </message>
    <message>
        <source>Candidate cause</source>
        <translation>Mögliche Ursache</translation>
    </message>
    <message>
        <source>%1, one link</source>
        <translation>%1, ein Link</translation>
    </message>
    <message>
        <source>nccl-tests</source>
        <translation>nccl-tests</translation>
    </message>
    <message>
        <source>%1, %2 on %3</source>
        <translation>%1, %2 auf %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rank(s)</source>
        <translation>
            <numerusform>%Ln Rank</numerusform>
            <numerusform>%Ln Ranks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln Host</numerusform>
            <numerusform>%Ln Hosts</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is oversubscribed %2:1.</source>
        <translation>%1 ist %2:1 überbucht.</translation>
    </message>
    <message>
        <source>%1, channel %2</source>
        <translation>%1, Kanal %2</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>With the fault &quot;%1&quot;.</source>
        <translation>Mit der Störung „%1“.</translation>
    </message>
    <message>
        <source>about %1 ECN marks</source>
        <translation>etwa %1 ECN-Markierungen</translation>
    </message>
    <message>
        <source>about %1 packets dropped or trimmed</source>
        <translation>etwa %1 Pakete verworfen oder gekürzt</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Algorithm bandwidth</source>
        <translation>Algorithmusbandbreite</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>Nicht überlappte Kommunikation</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Time (µs)</source>
        <translation>Zeit (µs)</translation>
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
        <translation>Port</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Drops</translation>
    </message>
    <message>
        <source>Flow %1</source>
        <translation>Flow %1</translation>
    </message>
    <message>
        <source>Bytes at line rate</source>
        <translation>Bytes bei Leitungsrate</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Senden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flow(s)</source>
        <translation>
            <numerusform>%Ln Flow</numerusform>
            <numerusform>%Ln Flows</numerusform>
        </translation>
    </message>
    <message>
        <source>LID</source>
        <translation>LID</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Next hop</source>
        <translation>Nächster Hop</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Hops</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>nicht genutzt</translation>
    </message>
    <message>
        <source>The plan has no switch &quot;%1&quot;.</source>
        <translation>Der Plan hat keinen Switch „%1“.</translation>
    </message>
    <message>
        <source>One training step of a model: dense, moe or a YAML file.</source>
        <translation>Ein Trainingsschritt eines Modells: dense, moe oder eine YAML-Datei.</translation>
    </message>
    <message>
        <source>One of several jobs, such as &quot;servers=8 collective=all-to-all&quot; or &quot;tenant=blue training=moe&quot;.</source>
        <translation>Einer von mehreren Jobs, etwa &quot;servers=8 collective=all-to-all&quot; oder &quot;tenant=blue training=moe&quot;.</translation>
    </message>
    <message>
        <source>One of: incast, permutation, pair (as ib_write_bw), prefill-decode.</source>
        <translation>Eines von: incast, permutation, pair (wie ib_write_bw), prefill-decode.</translation>
    </message>
    <message>
        <source>A table of flows: id,src,dst,bytes,start_us,after,lane.</source>
        <translation>Eine Tabelle von Flows: id,src,dst,bytes,start_us,after,lane.</translation>
    </message>
    <message>
        <source>Such as &quot;dead-link leaf-01 spine-02 at=5ms&quot;. The kinds are dead-link, slow-link, flapping-link, dead-switch, dead-plane and straggler.</source>
        <translation>Etwa &quot;dead-link leaf-01 spine-02 at=5ms&quot;. Die Arten sind dead-link, slow-link, flapping-link, dead-switch, dead-plane und straggler.</translation>
    </message>
    <message>
        <source>A preset, such as ideal, ib-adaptive or roce-ecmp, or a YAML file.</source>
        <translation>Eine Voreinstellung wie ideal, ib-adaptive oder roce-ecmp, oder eine YAML-Datei.</translation>
    </message>
    <message>
        <source>Override one setting of the transport.</source>
        <translation>Überschreibt eine Einstellung des Transports.</translation>
    </message>
    <message>
        <source>a size from 1 B to %1, such as 8GiB</source>
        <translation>eine Größe von 1 B bis %1, etwa 8GiB</translation>
    </message>
    <message>
        <source>--%1 does not apply to %2.</source>
        <translation>--%1 gilt nicht für %2.</translation>
    </message>
    <message>
        <source>SHARP needs several servers, all cabled to switches.</source>
        <translation>SHARP braucht mehrere Server, die alle an Switches angeschlossen sind.</translation>
    </message>
    <message>
        <source>GPU kernels</source>
        <translation>GPU-Kernel</translation>
    </message>
    <message>
        <source>Faults and other traffic</source>
        <translation>Störungen und anderer Verkehr</translation>
    </message>
    <message>
        <source>All traffic stays on NVLink, so the fabric and its transport have no effect.</source>
        <translation>Aller Verkehr bleibt auf NVLink, daher haben die Fabric und ihr Transport keine Wirkung.</translation>
    </message>
    <message>
        <source>jobs that share a fabric</source>
        <translation>Jobs, die sich eine Fabric teilen</translation>
    </message>
    <message>
        <source>a whole training step</source>
        <translation>einen ganzen Trainingsschritt</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>DCQCN has no effect: no packet is marked.</source>
        <translation>DCQCN hat keine Wirkung: Kein Paket wird markiert.</translation>
    </message>
    <message>
        <source>PFC has no effect: no buffer fills.</source>
        <translation>PFC hat keine Wirkung: Kein Puffer füllt sich.</translation>
    </message>
    <message>
        <source>%1 takes %2% longer than %3.</source>
        <translation>%1 braucht %2 % länger als %3.</translation>
    </message>
    <message>
        <source>%1 takes %2 times as long as %3.</source>
        <translation>%1 braucht %2-mal so lange wie %3.</translation>
    </message>
    <message>
        <source>Flow %1 to %2</source>
        <translation>Flow %1 nach %2</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>a collective</source>
        <translation>eine Kollektivoperation</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>No GPU server of this plan belongs to a tenant.</source>
        <translation>Kein GPU-Server dieses Plans gehört zu einem Mandanten.</translation>
    </message>
    <message>
        <source>1 to %1 jobs</source>
        <translation>1 bis %1 Jobs</translation>
    </message>
    <message>
        <source>--job &quot;%1&quot;: %2</source>
        <translation>--job &quot;%1&quot;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln different host(s) from 0 to %1</source>
        <translation>
            <numerusform>%Ln Host von 0 bis %1</numerusform>
            <numerusform>%Ln verschiedene Hosts von 0 bis %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>an incast of %1 from each of %Ln GPU(s) into %2</source>
        <translation>
            <numerusform>ein Incast von je %1 aus %Ln GPU nach %2</numerusform>
            <numerusform>ein Incast von je %1 aus %Ln GPUs nach %2</numerusform>
        </translation>
    </message>
    <message>
        <source>writes of %1 from %2 to %3</source>
        <translation>Schreibzugriffe von %1 von %2 nach %3</translation>
    </message>
    <message>
        <source>Flows need a fabric with at least two hosts.</source>
        <translation>Flows brauchen eine Fabric mit mindestens zwei Hosts.</translation>
    </message>
    <message>
        <source>a list of flows</source>
        <translation>eine Liste von Flows</translation>
    </message>
    <message numerus="yes">
        <source>a permutation of %1 on %Ln GPU(s)</source>
        <translation>
            <numerusform>eine Permutation von %1 auf %Ln GPU</numerusform>
            <numerusform>eine Permutation von %1 auf %Ln GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>a run with faults</source>
        <translation>einen Lauf mit Störungen</translation>
    </message>
    <message>
        <source>collectives without flow control</source>
        <translation>Kollektivoperationen ohne Flusskontrolle</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>A fault begins: %1.</source>
        <translation>Eine Störung beginnt: %1.</translation>
    </message>
    <message>
        <source>A fault ends: %1.</source>
        <translation>Eine Störung endet: %1.</translation>
    </message>
    <message>
        <source>From the plan&apos;s settings: %1.</source>
        <translation>Aus den Einstellungen des Plans: %1.</translation>
    </message>
    <message>
        <source>With no watchdog, the traffic cannot complete.</source>
        <translation>Ohne Watchdog kann der Verkehr nicht abgeschlossen werden.</translation>
    </message>
    <message>
        <source>the link from %1</source>
        <translation>der Link von %1</translation>
    </message>
    <message>
        <source>the link to %1</source>
        <translation>der Link zu %1</translation>
    </message>
    <message>
        <source>%1: There is no such preset or file. The presets are: %2.</source>
        <translation>%1: Diese Voreinstellung oder Datei gibt es nicht. Die Voreinstellungen sind: %2.</translation>
    </message>
    <message>
        <source>%1: ecn-max-bytes is below ecn-min-bytes.</source>
        <translation>%1: ecn-max-bytes liegt unter ecn-min-bytes.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Rounds %1–%2</source>
        <translation>Runden %1–%2</translation>
    </message>
    <message>
        <source>Exchange over NVLink</source>
        <translation>Austausch über NVLink</translation>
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
        <translation>SHARP-Baum</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>There are no flows below the header.</source>
        <translation>Unter der Kopfzeile stehen keine Flows.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is used twice.</source>
        <translation>Die ID „%1“ wird zweimal verwendet.</translation>
    </message>
    <message>
        <source>&quot;after&quot; names &quot;%1&quot;, but no flow has that id. Separate ids by spaces.</source>
        <translation>„after“ nennt „%1“, aber kein Flow hat diese ID. Trennen Sie IDs durch Leerzeichen.</translation>
    </message>
    <message>
        <source>--flow &quot;%1&quot;: %2</source>
        <translation>--flow &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>%1 has no working link to the fabric, so the traffic cannot complete.</source>
        <translation>%1 hat keinen funktionierenden Link zur Fabric, daher kann der Verkehr nicht abgeschlossen werden.</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1 (an %2)</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-All</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>Broadcast</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-Reduce</translation>
    </message>
    <message>
        <source>A collective needs at least two GPUs. Add servers first.</source>
        <translation>Eine Kollektivoperation braucht mindestens zwei GPUs. Fügen Sie zuerst Server hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 on %Ln GPU(s)</source>
        <translation>
            <numerusform>%1 von %2 auf %Ln GPU</numerusform>
            <numerusform>%1 von %2 auf %Ln GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>a checkpoint of %1 from each GPU</source>
        <translation>ein Checkpoint von %1 aus jeder GPU</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Forward pass</source>
        <translation>Forward Pass</translation>
    </message>
    <message>
        <source>Backward pass</source>
        <translation>Backward Pass</translation>
    </message>
    <message>
        <source>Tensor-parallel all-reduce</source>
        <translation>Tensorparalleles All-Reduce</translation>
    </message>
    <message>
        <source>Expert all-to-all</source>
        <translation>All-to-All der Experten</translation>
    </message>
    <message>
        <source>Pipeline send</source>
        <translation>Senden in der Pipeline</translation>
    </message>
    <message>
        <source>Training needs a GPU. Add servers first.</source>
        <translation>Training braucht eine GPU. Fügen Sie zuerst Server hinzu.</translation>
    </message>
    <message>
        <source>A GPU is assumed to compute at %1% of %2 TFLOP/s. Whether the model fits in its memory is not checked.</source>
        <translation>Angenommen wird, dass eine GPU mit %1 % von %2 TFLOP/s rechnet. Ob das Modell in ihren Speicher passt, wird nicht geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>This parallelism leaves %Ln GPU(s) idle.</source>
        <translation>
            <numerusform>Diese Parallelisierung lässt %Ln GPU ungenutzt.</numerusform>
            <numerusform>Diese Parallelisierung lässt %Ln GPUs ungenutzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: expert-parameters and active-parameters cannot exceed parameters.</source>
        <translation>%1: expert-parameters und active-parameters können parameters nicht übersteigen.</translation>
    </message>
    <message>
        <source>This parallelism needs %1 GPUs, and the job has %2.</source>
        <translation>Diese Parallelisierung braucht %1 GPUs, und der Job hat %2.</translation>
    </message>
    <message numerus="yes">
        <source>--pp cannot exceed the model&apos;s %Ln layer(s).</source>
        <translation>
            <numerusform>--pp kann die %Ln Schicht des Modells nicht übersteigen.</numerusform>
            <numerusform>--pp kann die %Ln Schichten des Modells nicht übersteigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>--ep does not apply to %1, which has no experts.</source>
        <translation>--ep gilt nicht für %1, das keine Experten hat.</translation>
    </message>
    <message>
        <source>--ep %1 does not divide --dp %2.</source>
        <translation>--ep %1 teilt --dp %2 nicht.</translation>
    </message>
    <message>
        <source>&amp;Map imported devices to parts…</source>
        <translation>Importierte Geräte Teilen &amp;zuordnen …</translation>
    </message>
    <message>
        <source>Add servers &amp;like this one…</source>
        <translation>Server &amp;wie diesen hinzufügen …</translation>
    </message>
    <message>
        <source>&amp;Sign off test results…</source>
        <translation>&amp;Testergebnisse abnehmen …</translation>
    </message>
    <message>
        <source>Has an extra link</source>
        <translation>Hat einen zusätzlichen Link</translation>
    </message>
    <message>
        <source>Miswired or slow</source>
        <translation>Falsch verkabelt oder langsam</translation>
    </message>
    <message>
        <source>Punch list</source>
        <translation>Mängelliste</translation>
    </message>
    <message>
        <source>Cabling plan</source>
        <translation>Verkabelungsplan</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The whole plan</source>
        <translation>Der ganze Plan</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message numerus="yes">
        <source>The plan has %Ln open error(s). Do not order or install from it.</source>
        <translation>
            <numerusform>Der Plan hat %Ln offenen Fehler. Bestellen oder installieren Sie nicht danach.</numerusform>
            <numerusform>Der Plan hat %Ln offene Fehler. Bestellen oder installieren Sie nicht danach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Herausgegeben</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>Änderungsauftrag</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Verify that these ports of installed devices are free</source>
        <translation>Prüfen Sie, dass diese Ports installierter Geräte frei sind</translation>
    </message>
    <message>
        <source>Cable them to each other</source>
        <translation>Untereinander verkabeln</translation>
    </message>
    <message>
        <source>Cable within the rack</source>
        <translation>Im Rack verkabeln</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 × %2 in %3</source>
        <translation>%1 × %2 in %3</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Faceplate</source>
        <translation>Frontblende</translation>
    </message>
    <message>
        <source>To rack</source>
        <translation>Zu Rack</translation>
    </message>
    <message>
        <source>To device</source>
        <translation>Zu Gerät</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Getestet</translation>
    </message>
    <message>
        <source>leg here</source>
        <translation>Zweig hier</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>%1 hier</translation>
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
        <translation>%1: GPU %2</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Jedes Gerät %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) of %1</source>
        <translation>
            <numerusform>%Ln Link mit %1</numerusform>
            <numerusform>%Ln Links mit %1</numerusform>
        </translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>Zum Beispiel %1</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Cages</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>FEC</source>
        <translation>FEC</translation>
    </message>
    <message>
        <source>Ports of the first cage</source>
        <translation>Ports des ersten Cages</translation>
    </message>
    <message>
        <source>Set this mode</source>
        <translation>Diesen Modus einstellen</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>%1 %2, positions %3</source>
        <translation>%1 %2, Positionen %3</translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation>Trunk</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Receptacle %1</source>
        <translation>Buchse %1</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Trunk schedule</source>
        <translation>Trunk-Liste</translation>
    </message>
    <message>
        <source>Add cable</source>
        <translation>Kabel hinzufügen</translation>
    </message>
    <message>
        <source>Text of the note (leave it empty to remove the note):</source>
        <translation>Text der Notiz (leer lassen, um die Notiz zu entfernen):</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>Move note</source>
        <translation>Notiz verschieben</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Replace cable</source>
        <translation>Kabel ersetzen</translation>
    </message>
    <message>
        <source>Plug in %1</source>
        <translation>%1 einstecken</translation>
    </message>
    <message>
        <source>Single-mode</source>
        <translation>Singlemode</translation>
    </message>
    <message>
        <source>Multimode</source>
        <translation>Multimode</translation>
    </message>
    <message>
        <source>Passive copper</source>
        <translation>Passives Kupfer</translation>
    </message>
    <message>
        <source>Active copper</source>
        <translation>Aktives Kupfer</translation>
    </message>
    <message>
        <source>Active optical</source>
        <translation>Aktiv optisch</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>Rail %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln panel(s)</source>
        <translation>
            <numerusform>%Ln Patchfeld</numerusform>
            <numerusform>%Ln Patchfelder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s)</source>
        <translation>
            <numerusform>%Ln Server</numerusform>
            <numerusform>%Ln Server</numerusform>
        </translation>
    </message>
    <message>
        <source>1 leaf</source>
        <translation>1 Leaf</translation>
    </message>
    <message numerus="yes">
        <source>%Ln spine(s)</source>
        <translation>
            <numerusform>%Ln Spine</numerusform>
            <numerusform>%Ln Spines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln Core</numerusform>
            <numerusform>%Ln Cores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · not validated</source>
        <translation>%1 · nicht validiert</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>A bundle shows its worst link</source>
        <translation>Ein Bündel zeigt seinen schlechtesten Link</translation>
    </message>
    <message>
        <source>straggler</source>
        <translation>Straggler</translation>
    </message>
    <message>
        <source>PFC pause</source>
        <translation>PFC-Pause</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>%1 file (*.%2)</source>
        <translation>%1-Datei (*.%2)</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>Speichern nicht möglich</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>kein Ergebnis</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Zeit: %1</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>Trainingsschritt</translation>
    </message>
    <message>
        <source>Cost, at placeholder prices</source>
        <translation>Kosten, zu Platzhalterpreisen</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>not priced</source>
        <translation>ohne Preis</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Diagram: %1</source>
        <translation>Diagramm: %1</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>The plan&apos;s workload</source>
        <translation>Workload des Plans</translation>
    </message>
    <message>
        <source>Training, dense</source>
        <translation>Training, Dense</translation>
    </message>
    <message>
        <source>Training, mixture of experts</source>
        <translation>Training, Mixture of Experts</translation>
    </message>
    <message>
        <source>Incast</source>
        <translation>Incast</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>Hardware cost, at placeholder prices</source>
        <translation>Hardwarekosten, zu Platzhalterpreisen</translation>
    </message>
    <message>
        <source>Hardware cost</source>
        <translation>Hardwarekosten</translation>
    </message>
    <message>
        <source>Network: %1 · %2</source>
        <translation>Netz: %1 · %2</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lesen …</translation>
    </message>
    <message>
        <source>Servers added</source>
        <translation>Server hinzugefügt</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln server(s) as a new phase</source>
        <translation>
            <numerusform>%Ln Server als neue Phase hinzugefügt</numerusform>
            <numerusform>%Ln Server als neue Phase hinzugefügt</numerusform>
        </translation>
    </message>
    <message>
        <source>Verify that these ports are free. A capture does not show a port that is cabled but down.</source>
        <translation>Prüfen Sie, dass diese Ports frei sind. Ein Dump zeigt keinen Port, der verkabelt, aber nicht aktiv ist.</translation>
    </message>
    <message>
        <source>Add servers like this one</source>
        <translation>Server wie diesen hinzufügen</translation>
    </message>
    <message>
        <source>Adding…</source>
        <translation>Hinzufügen …</translation>
    </message>
    <message>
        <source>Added %1 to your library, as %2.</source>
        <translation>%1 wurde Ihrer Bibliothek als %2 hinzugefügt.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importieren …</translation>
    </message>
    <message>
        <source>Cannot import</source>
        <translation>Import nicht möglich</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Captures, LLDP, sheets, topologies and device types (*)</source>
        <translation>Dumps, LLDP, Tabellen, Topologien und Gerätetypen (*)</translation>
    </message>
    <message>
        <source>Map imported devices to parts</source>
        <translation>Importierte Geräte Teilen zuordnen</translation>
    </message>
    <message>
        <source>The model of every device is known.</source>
        <translation>Das Modell jedes Geräts ist bekannt.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Map devices to parts</source>
        <translation>Geräte Teilen zuordnen</translation>
    </message>
    <message>
        <source>odd cages only</source>
        <translation>nur ungerade Cages</translation>
    </message>
    <message>
        <source>disables the next cage</source>
        <translation>sperrt den nächsten Cage</translation>
    </message>
    <message>
        <source>Needs the split-ready profile and a reboot.</source>
        <translation>Braucht das Split-ready-Profil und einen Neustart.</translation>
    </message>
    <message>
        <source>Reed-Solomon</source>
        <translation>Reed-Solomon</translation>
    </message>
    <message>
        <source>Fire code</source>
        <translation>Fire-Code</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>%1
GPU %2</source>
        <translation>%1
GPU %2</translation>
    </message>
    <message>
        <source>Leg %1: %2</source>
        <translation>Zweig %1: %2</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>A pattern, such as gpu-##</source>
        <translation>Ein Muster wie gpu-##</translation>
    </message>
    <message>
        <source>The Cables table lists them all.</source>
        <translation>Die Tabelle „Kabel“ führt alle auf.</translation>
    </message>
    <message>
        <source>leg %1</source>
        <translation>Zweig %1</translation>
    </message>
    <message>
        <source>Cassette</source>
        <translation>Kassette</translation>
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
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>A cable needs a length.</source>
        <translation>Ein Kabel braucht eine Länge.</translation>
    </message>
    <message>
        <source>Cable %1</source>
        <translation>Kabel %1</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>%1, not checked</source>
        <translation>%1, nicht geprüft</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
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
        <translation>Racks</translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln Switch</numerusform>
            <numerusform>%Ln Switches</numerusform>
        </translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Cable routes</source>
        <translation>Kabelwege</translation>
    </message>
    <message>
        <source>Tray height</source>
        <translation>Trassenhöhe</translation>
    </message>
    <message>
        <source>Slack per end</source>
        <translation>Reserve je Ende</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>%1 of all import files</source>
        <translation>%1 aller Importdateien</translation>
    </message>
    <message>
        <source>ZIP of the workbook and its HCA mapping</source>
        <translation>ZIP der Arbeitsmappe und ihrer HCA-Zuordnung</translation>
    </message>
    <message>
        <source>Cabling &amp;plan…</source>
        <translation>Verkabelungs&amp;plan …</translation>
    </message>
    <message numerus="yes">
        <source>The first %1 of %Ln row(s).</source>
        <translation>
            <numerusform>Die ersten %1 von %Ln Zeile.</numerusform>
            <numerusform>Die ersten %1 von %Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile.</numerusform>
            <numerusform>%Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import an edited cable list</source>
        <translation>Bearbeitete Kabelliste importieren</translation>
    </message>
    <message numerus="yes">
        <source>Also remove the %Ln cable(s) that the file does not list</source>
        <translation>
            <numerusform>Auch %Ln Kabel entfernen, das die Datei nicht aufführt</numerusform>
            <numerusform>Auch %Ln Kabel entfernen, die die Datei nicht aufführt</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln Änderung</numerusform>
            <numerusform>%Ln Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a cable list</source>
        <translation>Kabelliste importieren</translation>
    </message>
    <message>
        <source>Cable lists (*.xlsx *.csv);;All files (*)</source>
        <translation>Kabellisten (*.xlsx *.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import an edited cable &amp;list…</source>
        <translation>Bearbeitete Kabel&amp;liste importieren …</translation>
    </message>
    <message>
        <source>Prices, q&amp;uotes and spares…</source>
        <translation>Preise, Ange&amp;bote und Ersatzteile …</translation>
    </message>
    <message>
        <source>Prices, quotes and spares</source>
        <translation>Preise, Angebote und Ersatzteile</translation>
    </message>
    <message>
        <source>Change the currency</source>
        <translation>Währung ändern</translation>
    </message>
    <message>
        <source>Not set: only quoted parts have a price</source>
        <translation>Nicht gesetzt: Nur angebotene Teile haben einen Preis</translation>
    </message>
    <message>
        <source>Change the exchange rate</source>
        <translation>Wechselkurs ändern</translation>
    </message>
    <message>
        <source>Import a quote…</source>
        <translation>Angebot importieren …</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Spare cables</source>
        <translation>Ersatzkabel</translation>
    </message>
    <message>
        <source>Spare switches</source>
        <translation>Ersatz-Switches</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Change spares</source>
        <translation>Ersatzteile ändern</translation>
    </message>
    <message>
        <source>The quote is in this currency. Clear it first.</source>
        <translation>Das Angebot ist in dieser Währung. Löschen Sie es zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln price(s)</source>
        <translation>
            <numerusform>%Ln Preis</numerusform>
            <numerusform>%Ln Preise</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Clear the quote</source>
        <translation>Angebot löschen</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>Revisionen</translation>
    </message>
    <message>
        <source>Next revision</source>
        <translation>Nächste Revision</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Herausgeben</translation>
    </message>
    <message>
        <source>Issuing…</source>
        <translation>Herausgeben …</translation>
    </message>
    <message>
        <source>Issue a revision</source>
        <translation>Revision herausgeben</translation>
    </message>
    <message>
        <source>Change order…</source>
        <translation>Änderungsauftrag …</translation>
    </message>
    <message>
        <source>In this plan</source>
        <translation>In diesem Plan</translation>
    </message>
    <message>
        <source>In the library</source>
        <translation>In der Bibliothek</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>Links: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Rechts: %1</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>%1 in der Queue</translation>
    </message>
    <message>
        <source>paused %1% of the time</source>
        <translation>%1 % der Zeit pausiert</translation>
    </message>
    <message>
        <source>%1, host links</source>
        <translation>%1, Host-Links</translation>
    </message>
    <message>
        <source>%1, uplinks</source>
        <translation>%1, Uplinks</translation>
    </message>
    <message>
        <source>Sender rate</source>
        <translation>Senderate</translation>
    </message>
    <message>
        <source>Save this frame</source>
        <translation>Dieses Bild speichern</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>bild</translation>
    </message>
    <message>
        <source>Save a video</source>
        <translation>Video speichern</translation>
    </message>
    <message>
        <source>playback</source>
        <translation>wiedergabe</translation>
    </message>
    <message>
        <source>Save the timeline</source>
        <translation>Zeitleiste speichern</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>trace</translation>
    </message>
    <message>
        <source>Save a frame, a video or the timeline</source>
        <translation>Ein Bild, ein Video oder die Zeitleiste speichern</translation>
    </message>
    <message>
        <source>This &amp;frame (PNG, SVG)…</source>
        <translation>Dieses &amp;Bild (PNG, SVG) …</translation>
    </message>
    <message>
        <source>A &amp;video (MP4, WebM, GIF)…</source>
        <translation>Ein &amp;Video (MP4, WebM, GIF) …</translation>
    </message>
    <message>
        <source>The &amp;timeline, for Perfetto (JSON)…</source>
        <translation>Die &amp;Zeitleiste, für Perfetto (JSON) …</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>B gives B01, B02…</source>
        <translation>B ergibt B01, B02 …</translation>
    </message>
    <message>
        <source>Height (U)</source>
        <translation>Höhe (HE)</translation>
    </message>
    <message>
        <source>Limit (kW)</source>
        <translation>Grenze (kW)</translation>
    </message>
    <message>
        <source>Blocked U</source>
        <translation>Gesperrte HE</translation>
    </message>
    <message>
        <source>Network rack</source>
        <translation>Netzwerk-Rack</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>%1 of %2 U</source>
        <translation>%1 von %2 HE</translation>
    </message>
    <message>
        <source>about %1 BTU/h</source>
        <translation>etwa %1 BTU/h</translation>
    </message>
    <message>
        <source>%1 BTU/h</source>
        <translation>%1 BTU/h</translation>
    </message>
    <message>
        <source>Tray %1 at (m)</source>
        <translation>Trasse %1 bei (m)</translation>
    </message>
    <message>
        <source>Hall name</source>
        <translation>Name der Halle</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Delete hall</source>
        <translation>Halle löschen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln Rack</numerusform>
            <numerusform>%Ln Racks</numerusform>
        </translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>The whole device</source>
        <translation>Das ganze Gerät</translation>
    </message>
    <message>
        <source>Port %1 (has overrides)</source>
        <translation>Port %1 (mit Abweichungen)</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>Network settings</source>
        <translation>Netzeinstellungen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Selected devices</source>
        <translation>Ausgewählte Geräte</translation>
    </message>
    <message>
        <source>Inherited: on</source>
        <translation>Geerbt: an</translation>
    </message>
    <message>
        <source>Inherited: off</source>
        <translation>Geerbt: aus</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Runs a subnet manager</source>
        <translation>Betreibt einen Subnetzmanager</translation>
    </message>
    <message>
        <source>Clear overrides</source>
        <translation>Abweichungen löschen</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Partition key</source>
        <translation>Partitionsschlüssel</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a partition key from 0x0001 to 0x7fff, without the membership bit.</source>
        <translation>„%1“ ist kein Partitionsschlüssel von 0x0001 bis 0x7fff ohne das Mitgliedschaftsbit.</translation>
    </message>
    <message>
        <source>VNI</source>
        <translation>VNI</translation>
    </message>
    <message>
        <source>Delete tenant</source>
        <translation>Mandant löschen</translation>
    </message>
    <message>
        <source>Add tenant</source>
        <translation>Mandant hinzufügen</translation>
    </message>
    <message>
        <source>%1: Not written. %2</source>
        <translation>%1: Nicht geschrieben. %2</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message numerus="yes">
        <source>This plan has %n open error(s).</source>
        <translation>
            <numerusform>Dieser Plan hat %n offenen Fehler.</numerusform>
            <numerusform>Dieser Plan hat %n offene Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every page will be stamped as a draft.</source>
        <translation>Jede Seite wird als Entwurf gestempelt.</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>plan</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Design &amp;review (PDF)…</source>
        <translation>Design-&amp;Review (PDF) …</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Export nicht möglich</translation>
    </message>
    <message>
        <source>This covers only %1.</source>
        <translation>Dies umfasst nur %1.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiketten</translation>
    </message>
    <message>
        <source>Print at actual size, without fitting to the page.</source>
        <translation>In Originalgröße drucken, ohne an die Seite anzupassen.</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>Abnahme</translation>
    </message>
    <message>
        <source>Cable list</source>
        <translation>Kabelliste</translation>
    </message>
    <message>
        <source>&amp;Cable list…</source>
        <translation>&amp;Kabelliste …</translation>
    </message>
    <message>
        <source>&amp;Labels…</source>
        <translation>&amp;Etiketten …</translation>
    </message>
    <message>
        <source>&amp;Bill of materials…</source>
        <translation>&amp;Stückliste …</translation>
    </message>
    <message>
        <source>Change &amp;order…</source>
        <translation>Änderungs&amp;auftrag …</translation>
    </message>
    <message>
        <source>Acceptance sheet</source>
        <translation>Abnahmeblatt</translation>
    </message>
    <message>
        <source>&amp;Acceptance sheet…</source>
        <translation>Ab&amp;nahmeblatt …</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>&amp;Diagram…</source>
        <translation>&amp;Diagramm …</translation>
    </message>
    <message>
        <source>NetBox</source>
        <translation>NetBox</translation>
    </message>
    <message>
        <source>For another &amp;tool…</source>
        <translation>Für ein anderes &amp;Werkzeug …</translation>
    </message>
    <message>
        <source>NVIDIA cable validation: P2P</source>
        <translation>NVIDIA-Kabelvalidierung: P2P</translation>
    </message>
    <message>
        <source>NVIDIA cable validation: .topo</source>
        <translation>NVIDIA-Kabelvalidierung: .topo</translation>
    </message>
    <message>
        <source>PTM and NVIDIA Air: topology.dot</source>
        <translation>PTM und NVIDIA Air: topology.dot</translation>
    </message>
    <message>
        <source>Slurm: topology.conf</source>
        <translation>Slurm: topology.conf</translation>
    </message>
    <message>
        <source>draw.io diagram</source>
        <translation>draw.io-Diagramm</translation>
    </message>
    <message>
        <source>Ansible: port settings</source>
        <translation>Ansible: Porteinstellungen</translation>
    </message>
    <message>
        <source>ibsim net file</source>
        <translation>ibsim-Netzdatei</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>%1 (DRAFT)</source>
        <translation>%1 (ENTWURF)</translation>
    </message>
    <message>
        <source>%1 mm tape</source>
        <translation>%1-mm-Band</translation>
    </message>
    <message>
        <source>%1: %2 × %3 mm</source>
        <translation>%1: %2 × %3 mm</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Printed %1 by Railyard %2</source>
        <translation>Gedruckt am %1 mit Railyard %2</translation>
    </message>
    <message numerus="yes">
        <source>DRAFT: %n open error(s)</source>
        <translation>
            <numerusform>ENTWURF: %n offener Fehler</numerusform>
            <numerusform>ENTWURF: %n offene Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled plan</source>
        <translation>Unbenannter Plan</translation>
    </message>
    <message>
        <source>Import a quote in %1</source>
        <translation>Angebot in %1 importieren</translation>
    </message>
    <message>
        <source>Quotes (*.csv *.xlsx *.tsv *.txt);;All files (*)</source>
        <translation>Angebote (*.csv *.xlsx *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import a quote</source>
        <translation>Angebot importieren</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Prices that are not quoted are converted at %1 %2 to the US dollar.</source>
        <translation>Preise ohne Angebot werden mit %1 %2 je US-Dollar umgerechnet.</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>No spares are added.</source>
        <translation>Es werden keine Ersatzteile hinzugefügt.</translation>
    </message>
    <message>
        <source>Spares, rounded up for each part: %1.</source>
        <translation>Ersatzteile, je Teil aufgerundet: %1.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Totals of the whole plan</source>
        <translation>Summen des ganzen Plans</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Sources and estimates</source>
        <translation>Quellen und Schätzungen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Cannot redesign</source>
        <translation>Neuentwurf nicht möglich</translation>
    </message>
    <message>
        <source>Scenario with another design</source>
        <translation>Szenario mit anderem Entwurf</translation>
    </message>
    <message>
        <source>usual %1</source>
        <translation>üblich: %1</translation>
    </message>
    <message>
        <source>Rename scenario</source>
        <translation>Szenario umbenennen</translation>
    </message>
    <message>
        <source>Remove scenario</source>
        <translation>Szenario entfernen</translation>
    </message>
    <message>
        <source>Scenario:</source>
        <translation>Szenario:</translation>
    </message>
    <message>
        <source>Opening the scenario…</source>
        <translation>Szenario wird geöffnet …</translation>
    </message>
    <message>
        <source>Compare with Ethernet</source>
        <translation>Mit Ethernet vergleichen</translation>
    </message>
    <message>
        <source>Compare with InfiniBand</source>
        <translation>Mit InfiniBand vergleichen</translation>
    </message>
    <message>
        <source>&amp;New scenario…</source>
        <translation>&amp;Neues Szenario …</translation>
    </message>
    <message>
        <source>Scenario with another &amp;design…</source>
        <translation>Szenario mit anderem &amp;Entwurf …</translation>
    </message>
    <message>
        <source>Re&amp;name scenario…</source>
        <translation>Szenario &amp;umbenennen …</translation>
    </message>
    <message>
        <source>Re&amp;move scenario</source>
        <translation>Szenario ent&amp;fernen</translation>
    </message>
    <message>
        <source>Make this scenario the &amp;baseline</source>
        <translation>Dieses Szenario zur &amp;Baseline machen</translation>
    </message>
    <message>
        <source>Make it the baseline</source>
        <translation>Zur Baseline machen</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (Baseline)</translation>
    </message>
    <message>
        <source>New scenario…</source>
        <translation>Neues Szenario …</translation>
    </message>
    <message>
        <source>Runs with %1.</source>
        <translation>Läuft mit %1.</translation>
    </message>
    <message>
        <source>Racks: %1</source>
        <translation>Racks: %1</translation>
    </message>
    <message>
        <source>Playback: %1</source>
        <translation>Wiedergabe: %1</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Double-click a title or a caption to change it.</source>
        <translation>Doppelklicken Sie auf einen Titel oder Untertitel, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>Edit slides</source>
        <translation>Folien bearbeiten</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Pass or fail</source>
        <translation>Bestanden?</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>Abnahme</translation>
    </message>
    <message>
        <source>Tested by</source>
        <translation>Getestet von</translation>
    </message>
    <message>
        <source>Accepted by</source>
        <translation>Abgenommen von</translation>
    </message>
    <message>
        <source>Bandwidth (Gb/s)</source>
        <translation>Bandbreite (Gb/s)</translation>
    </message>
    <message>
        <source>Model error</source>
        <translation>Modellfehler</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Only %1 gives a result.</source>
        <translation>Nur %1 liefert ein Ergebnis.</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Senders</source>
        <translation>Sender</translation>
    </message>
    <message>
        <source>Prefill servers</source>
        <translation>Prefill-Server</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Flows</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Port Counters</source>
        <translation>Portzähler</translation>
    </message>
    <message>
        <source>Forwarding Tables</source>
        <translation>Weiterleitungstabellen</translation>
    </message>
    <message>
        <source>The plan has no compute switch.</source>
        <translation>Der Plan hat keinen Compute-Switch.</translation>
    </message>
    <message>
        <source>Select the rows to edit together.</source>
        <translation>Wählen Sie die Zeilen, die zusammen bearbeitet werden sollen.</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Optics (W)</source>
        <translation>Optik (W)</translation>
    </message>
    <message>
        <source>Change &quot;%1&quot;</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>This plan has no racks yet. Lay out a hall under Racks first.</source>
        <translation>Dieser Plan hat noch keine Racks. Legen Sie zuerst unter „Racks“ eine Halle an.</translation>
    </message>
    <message>
        <source>Fill racks</source>
        <translation>Racks füllen</translation>
    </message>
    <message>
        <source>&amp;Wire servers to leaves by rail</source>
        <translation>Server nach Rail an Leaves an&amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Mesh leaves to spines</source>
        <translation>Leaves mit Spines ver&amp;maschen</translation>
    </message>
    <message>
        <source>Align in a &amp;row</source>
        <translation>In einer &amp;Reihe ausrichten</translation>
    </message>
    <message>
        <source>Align in a &amp;column</source>
        <translation>In einer Spal&amp;te ausrichten</translation>
    </message>
    <message>
        <source>&amp;Arrange by tier</source>
        <translation>Nach Stufe &amp;anordnen</translation>
    </message>
    <message>
        <source>Arrange by tier</source>
        <translation>Nach Stufe anordnen</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>Noti&amp;z hinzufügen …</translation>
    </message>
    <message>
        <source>Fill these racks with a p&amp;od…</source>
        <translation>Diese Racks mit einem P&amp;od füllen …</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Alles aus&amp;wählen</translation>
    </message>
    <message>
        <source>Select all of this &amp;model</source>
        <translation>Alle dieses &amp;Modells auswählen</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>This takes effect when Railyard next starts.</source>
        <translation>Dies wirkt beim nächsten Start von Railyard.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Len&amp;gths</source>
        <translation>&amp;Längen</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Auswählen und bewegen</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>Alle Phasen</translation>
    </message>
    <message>
        <source>Save view</source>
        <translation>Ansicht speichern</translation>
    </message>
    <message>
        <source>&amp;Save this view…</source>
        <translation>Diese Ansicht &amp;speichern …</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove view</source>
        <translation>Ansicht entfernen</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Colour cables by</source>
        <translation>Kabel &amp;färben nach</translation>
    </message>
    <message>
        <source>&amp;Networks</source>
        <translation>&amp;Netze</translation>
    </message>
    <message>
        <source>Up to &amp;phase</source>
        <translation>Bis &amp;Phase</translation>
    </message>
    <message>
        <source>&amp;Saved views</source>
        <translation>Gespeicherte &amp;Ansichten</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>InfiniBand or Ethernet for 1,024 GPUs</source>
        <translation>InfiniBand oder Ethernet für 1.024 GPUs</translation>
    </message>
    <message>
        <source>With scenarios and slides: press F11</source>
        <translation>Mit Szenarien und Folien: F11 drücken</translation>
    </message>
    <message>
        <source>256 H100 on InfiniBand</source>
        <translation>256 H100 an InfiniBand</translation>
    </message>
    <message>
        <source>256 H100 on Ethernet</source>
        <translation>256 H100 an Ethernet</translation>
    </message>
    <message>
        <source>The same servers on Spectrum-4</source>
        <translation>Dieselben Server an Spectrum-4</translation>
    </message>
    <message>
        <source>1,024 GPUs, three networks</source>
        <translation>1.024 GPUs, drei Netze</translation>
    </message>
    <message>
        <source>Compute, storage and management</source>
        <translation>Compute, Storage und Management</translation>
    </message>
    <message>
        <source>GB300 NVL72 on two planes</source>
        <translation>GB300 NVL72 auf zwei Planes</translation>
    </message>
    <message>
        <source>Four racks, each GPU on both planes</source>
        <translation>Vier Racks, jede GPU auf beiden Planes</translation>
    </message>
    <message>
        <source>Two sites</source>
        <translation>Zwei Standorte</translation>
    </message>
    <message>
        <source>20 km apart, over 400G ZR</source>
        <translation>20 km entfernt, über 400G ZR</translation>
    </message>
    <message>
        <source>An inference pod</source>
        <translation>Ein Inferenz-Pod</translation>
    </message>
    <message>
        <source>An HDR pod</source>
        <translation>Ein HDR-Pod</translation>
    </message>
    <message>
        <source>160 A100 on Quantum</source>
        <translation>160 A100 an Quantum</translation>
    </message>
    <message>
        <source>The same servers on Spectrum-2</source>
        <translation>Dieselben Server an Spectrum-2</translation>
    </message>
    <message>
        <source>A PFC victim flow</source>
        <translation>Ein PFC-Victim-Flow</translation>
    </message>
    <message>
        <source>A PFC deadlock</source>
        <translation>Ein PFC-Deadlock</translation>
    </message>
    <message>
        <source>One swapped rail</source>
        <translation>Ein vertauschtes Rail</translation>
    </message>
    <message>
        <source>One straggler</source>
        <translation>Ein Straggler</translation>
    </message>
    <message>
        <source>63 GPUs wait for one</source>
        <translation>63 GPUs warten auf eine</translation>
    </message>
    <message>
        <source>Bisection: the bandwidth between two halves of the fabric.</source>
        <translation>Bisektionsbandbreite: die Bandbreite zwischen zwei Hälften der Fabric.</translation>
    </message>
    <message>
        <source>%1: the baseline has &quot;%2&quot; where this scenario has &quot;%3&quot;.</source>
        <translation>%1: Die Baseline hat „%2“, wo dieses Szenario „%3“ hat.</translation>
    </message>
    <message>
        <source>the packet buffer</source>
        <translation>der Paketpuffer</translation>
    </message>
    <message>
        <source>the reach</source>
        <translation>die Reichweite</translation>
    </message>
    <message>
        <source>the lane rates</source>
        <translation>die Lane-Raten</translation>
    </message>
    <message>
        <source>the lengths</source>
        <translation>die Längen</translation>
    </message>
    <message>
        <source>the fibre map</source>
        <translation>die Faserbelegung</translation>
    </message>
    <message>
        <source>the part number</source>
        <translation>die Teilenummer</translation>
    </message>
    <message>
        <source>the NVLink bandwidth</source>
        <translation>die NVLink-Bandbreite</translation>
    </message>
    <message>
        <source>the price per metre</source>
        <translation>der Preis je Meter</translation>
    </message>
    <message>
        <source>the protocols</source>
        <translation>die Protokolle</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>die Höhe</translation>
    </message>
    <message>
        <source>ordering number not known</source>
        <translation>Bestellnummer nicht bekannt</translation>
    </message>
    <message>
        <source>confirm the variant, also sold as %1</source>
        <translation>Variante bestätigen, auch verkauft als %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trunk(s)</source>
        <translation>
            <numerusform>%Ln Trunk</numerusform>
            <numerusform>%Ln Trunks</numerusform>
        </translation>
    </message>
    <message>
        <source>Library price: %1</source>
        <translation>Preis in der Bibliothek: %1</translation>
    </message>
    <message>
        <source>Not in this design, and kept for other scenarios and later edits: %1.</source>
        <translation>Nicht in diesem Entwurf, aber für andere Szenarien und spätere Änderungen behalten: %1.</translation>
    </message>
    <message>
        <source>Quoted price</source>
        <translation>Angebotspreis</translation>
    </message>
    <message>
        <source>%1, scenario &quot;%2&quot;</source>
        <translation>%1, Szenario „%2“</translation>
    </message>
    <message>
        <source>%1, only %2 a GPU</source>
        <translation>%1, nur %2 je GPU</translation>
    </message>
    <message>
        <source>%1 – %2, link %3</source>
        <translation>%1 – %2, Link %3</translation>
    </message>
    <message>
        <source>writes of %1 from %2 to %3, over all its ports at once</source>
        <translation>Schreibzugriffe von %1 von %2 nach %3, über alle Ports zugleich</translation>
    </message>
    <message>
        <source>Without faults, the run takes %1.</source>
        <translation>Ohne Störungen dauert der Lauf %1.</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>Die Standardausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>%1: Two options name this output file.</source>
        <translation>%1: Zwei Optionen nennen diese Ausgabedatei.</translation>
    </message>
    <message>
        <source>The previous version is kept as %1.</source>
        <translation>Die vorige Version bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>One value has more than the limit of %1 commas and brackets.</source>
        <translation>Ein Wert überschreitet die Grenze von %1 Kommas und Klammern.</translation>
    </message>
    <message>
        <source>This is the marker of an unresolved merge conflict. Resolve the conflict in version control, and open the file again.</source>
        <translation>Dies ist die Markierung eines ungelösten Merge-Konflikts. Lösen Sie den Konflikt in der Versionsverwaltung und öffnen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Scenario &quot;%1&quot; needs parts that the file does not define. They were taken from the built-in catalogue.</source>
        <translation>Szenario „%1“ braucht Teile, die die Datei nicht definiert. Sie wurden dem eingebauten Katalog entnommen.</translation>
    </message>
    <message>
        <source>Scenario &quot;%1&quot; was regenerated for the changed baseline.</source>
        <translation>Szenario „%1“ wurde für die geänderte Baseline neu erzeugt.</translation>
    </message>
    <message>
        <source>Scenario &quot;%1&quot; cannot be regenerated for the current baseline: %2</source>
        <translation>Szenario „%1“ lässt sich für die aktuelle Baseline nicht neu erzeugen: %2</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Öffnen …</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>Öffnen nicht möglich</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>List all parts, or those that match every search term. Given an id, show that part&apos;s specifications.</source>
        <translation>Alle Teile auflisten oder die, die zu jedem Suchbegriff passen. Eine ID zeigt die technischen Daten des Teils.</translation>
    </message>
    <message>
        <source>Check a plan against all rules.</source>
        <translation>Einen Plan gegen alle Regeln prüfen.</translation>
    </message>
    <message>
        <source>The option --%1 is required.</source>
        <translation>Die Option --%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>an integer</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>The scenario conflicts with the baseline. Resolve the conflicts in the GUI.
%1</source>
        <translation>Das Szenario steht im Konflikt mit der Baseline. Lösen Sie die Konflikte in der GUI.
%1</translation>
    </message>
    <message>
        <source>Use this scenario instead of the baseline.</source>
        <translation>Dieses Szenario statt der Baseline verwenden.</translation>
    </message>
    <message>
        <source>Invalid value &quot;%2&quot; for --%1. Expected: %3.</source>
        <translation>Ungültiger Wert „%2“ für --%1. Erwartet: %3.</translation>
    </message>
    <message>
        <source>Rationale</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>What would change the recommendation</source>
        <translation>Was die Empfehlung ändern würde</translation>
    </message>
    <message>
        <source>Decision criteria</source>
        <translation>Entscheidungskriterien</translation>
    </message>
    <message>
        <source>Model limitations</source>
        <translation>Grenzen des Modells</translation>
    </message>
    <message>
        <source>Compare the plan&apos;s scenarios and recommend one.</source>
        <translation>Die Szenarien des Plans vergleichen und eines empfehlen.</translation>
    </message>
    <message>
        <source>Add an equivalent design based on this switch. Repeatable.</source>
        <translation>Ein äquivalentes Design mit diesem Switch hinzufügen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Set a requirement or an assumption, such as skills=ethernet or years=3.</source>
        <translation>Eine Anforderung oder Annahme setzen, etwa skills=ethernet oder years=3.</translation>
    </message>
    <message>
        <source>Save the plan with the equivalent designs and assumptions.</source>
        <translation>Den Plan mit den äquivalenten Designs und Annahmen speichern.</translation>
    </message>
    <message>
        <source>Output plan: .railyard, or .yaml for text.</source>
        <translation>Ausgabeplan: .railyard, oder .yaml als Text.</translation>
    </message>
    <message>
        <source>Specify either --servers or --gpus.</source>
        <translation>Geben Sie entweder --servers oder --gpus an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s) must be moved.</source>
        <translation>
            <numerusform>%Ln Kabel muss umgesteckt werden.</numerusform>
            <numerusform>%Ln Kabel müssen umgesteckt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Number of GPUs, as an alternative to --servers.</source>
        <translation>Anzahl der GPUs, alternativ zu --servers.</translation>
    </message>
    <message>
        <source>Add servers to a generated plan as a new phase, and list the cables that must be moved.</source>
        <translation>Einem erzeugten Plan Server als neue Phase hinzufügen und die umzusteckenden Kabel auflisten.</translation>
    </message>
    <message>
        <source>Total number of servers after the expansion.</source>
        <translation>Gesamtzahl der Server nach der Erweiterung.</translation>
    </message>
    <message>
        <source>Invalid value &quot;%2&quot; for --adopt. Expected &quot;all&quot;, kinds such as &quot;extra&quot;, or item numbers up to %1.</source>
        <translation>Ungültiger Wert „%2“ für --adopt. Erwartet: „all“, Arten wie „extra“ oder Nummern bis %1.</translation>
    </message>
    <message>
        <source>--adopt and --into must be used together.</source>
        <translation>--adopt und --into müssen zusammen angegeben werden.</translation>
    </message>
    <message>
        <source>Compare a plan with the as-built network, given as another plan or as importable files.</source>
        <translation>Einen Plan mit dem Ist-Zustand vergleichen, gegeben als anderer Plan oder als importierbare Dateien.</translation>
    </message>
    <message>
        <source>Also simulate both, to show the performance impact of the discrepancies.</source>
        <translation>Zusätzlich beide simulieren, um die Auswirkung der Abweichungen auf die Performance zu zeigen.</translation>
    </message>
    <message>
        <source>Adopt these items into the plan: &quot;all&quot;, kinds such as &quot;extra&quot;, or item numbers.</source>
        <translation>Übernimmt diese in den Plan: „all“, Arten wie „extra“ oder Nummern.</translation>
    </message>
    <message>
        <source>Output plan, including the adopted items.</source>
        <translation>Ausgabeplan mit den übernommenen Punkten.</translation>
    </message>
    <message>
        <source>Output plan. It may be the input file.</source>
        <translation>Ausgabeplan. Darf die Eingabedatei sein.</translation>
    </message>
    <message>
        <source>The cable list contains no changes.
</source>
        <translation>Die Kabelliste enthält keine Änderungen.
</translation>
    </message>
    <message>
        <source>A CSV or XLSX file of part numbers and prices. Repeatable.</source>
        <translation>Eine CSV- oder XLSX-Datei mit Teilenummern und Preisen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Discard the prices from earlier quotes.</source>
        <translation>Die Preise früherer Angebote verwerfen.</translation>
    </message>
    <message>
        <source>A currency code such as EUR.</source>
        <translation>Ein Währungscode wie EUR.</translation>
    </message>
    <message>
        <source>Exchange rate per US dollar, for parts without a quote.</source>
        <translation>Wechselkurs je US-Dollar, für Teile ohne Angebot.</translation>
    </message>
    <message>
        <source>Spares to add for each part of this kind.</source>
        <translation>Ersatzteile für jedes Teil dieser Art.</translation>
    </message>
    <message>
        <source>Issue a revision, as the base for later change orders.</source>
        <translation>Eine Revision als Grundlage späterer Änderungsaufträge herausgeben.</translation>
    </message>
    <message>
        <source>Revision name. Default: the next letter.</source>
        <translation>Name der Revision. Vorgabe: der nächste Buchstabe.</translation>
    </message>
    <message>
        <source>Description of the revision.</source>
        <translation>Beschreibung der Revision.</translation>
    </message>
    <message>
        <source>Preview or apply the changes in an edited cable list.</source>
        <translation>Die Änderungen einer bearbeiteten Kabelliste anzeigen oder anwenden.</translation>
    </message>
    <message>
        <source>Remove the cables that are not in the list.</source>
        <translation>Die Kabel entfernen, die in der Liste fehlen.</translation>
    </message>
    <message>
        <source>Invalid value &quot;%3&quot; for --%1. Expected one or more of: %2.</source>
        <translation>Ungültiger Wert „%3“ für --%1. Erwartet: einer oder mehrere von %2.</translation>
    </message>
    <message>
        <source>Export type: %1.</source>
        <translation>Exporttyp: %1.</translation>
    </message>
    <message>
        <source>Output file. The extension determines the format.</source>
        <translation>Ausgabedatei. Die Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>Restrict to one or more of: %1.</source>
        <translation>Beschränken auf eines oder mehrere von: %1.</translation>
    </message>
    <message>
        <source>Only what these phases add, by name or number; 0 is the installed base.</source>
        <translation>Nur was diese Phasen hinzufügen, nach Name oder Nummer; 0 ist der Bestand.</translation>
    </message>
    <message>
        <source>Export the plan as of the end of this phase.</source>
        <translation>Den Plan mit dem Stand nach dieser Phase exportieren.</translation>
    </message>
    <message>
        <source>Cabling plan: sections to include, from: %1.</source>
        <translation>Verkabelungsplan: aufzunehmende Abschnitte, aus: %1.</translation>
    </message>
    <message>
        <source>Cable list: columns to include.</source>
        <translation>Kabelliste: aufzunehmende Spalten.</translation>
    </message>
    <message>
        <source>Default to the racks, networks, phases, sections and columns last selected in the GUI.</source>
        <translation>Die zuletzt in der GUI gewählten Racks, Netze, Phasen, Abschnitte und Spalten als Vorgabe verwenden.</translation>
    </message>
    <message>
        <source>Use A3 paper for drawings.</source>
        <translation>A3 für Zeichnungen verwenden.</translation>
    </message>
    <message>
        <source>Labels: text template, such as &quot;{cable} | {near} | {far}&quot;.</source>
        <translation>Etiketten: Textvorlage, etwa &quot;{cable} | {near} | {far}&quot;.</translation>
    </message>
    <message>
        <source>Change order: base revision. Default: the latest.</source>
        <translation>Änderungsauftrag: Ausgangsrevision. Vorgabe: die letzte.</translation>
    </message>
    <message>
        <source>Port settings: address pool for point-to-point links.</source>
        <translation>Porteinstellungen: Adresspool für Punkt-zu-Punkt-Links.</translation>
    </message>
    <message>
        <source>Port settings: address pool for loopbacks.</source>
        <translation>Porteinstellungen: Adresspool für Loopbacks.</translation>
    </message>
    <message>
        <source>Port settings: first AS number.</source>
        <translation>Porteinstellungen: erste AS-Nummer.</translation>
    </message>
    <message>
        <source>Failed component</source>
        <translation>Ausgefallene Komponente</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Auswirkung</translation>
    </message>
    <message>
        <source>Simulate the failure of each link and switch, and rank them by impact.</source>
        <translation>Den Ausfall jedes Links und Switches simulieren und nach Auswirkung ordnen.</translation>
    </message>
    <message>
        <source>Invalid value &quot;%2&quot; for --columns. Expected ROLE=COLUMN, where ROLE is one of: %1.</source>
        <translation>Ungültiger Wert „%2“ für --columns. Erwartet: ROLLE=SPALTE mit einer Rolle aus %1.</translation>
    </message>
    <message>
        <source>--columns: Column &quot;%1&quot; not found. The sheet has: %2.</source>
        <translation>--columns: Spalte „%1“ nicht gefunden. Die Tabelle hat: %2.</translation>
    </message>
    <message>
        <source>Invalid value &quot;%1&quot; for --model. Expected PATTERN=ID, with the id of a switch or server.</source>
        <translation>Ungültiger Wert „%1“ für --model. Erwartet: MUSTER=ID mit der ID eines Switches oder Servers.</translation>
    </message>
    <message>
        <source>--model %1: No unmapped %2 matches that name or model.</source>
        <translation>--model %1: Kein nicht zugeordneter %2 passt zu diesem Namen oder Modell.</translation>
    </message>
    <message>
        <source>The plan has no device named &quot;%1&quot;.</source>
        <translation>Der Plan hat kein Gerät namens „%1“.</translation>
    </message>
    <message>
        <source>For documents that cover only the expansion, export with --phases %1.</source>
        <translation>Für Dokumente nur zur Erweiterung mit --phases %1 exportieren.</translation>
    </message>
    <message>
        <source>These switches need the split-ready profile, which requires a reboot: %1.</source>
        <translation>Diese Switches brauchen das Split-Ready-Profil und damit einen Neustart: %1.</translation>
    </message>
    <message>
        <source>Column mapping for a sheet, by letter or heading, such as a-device=B,b-port=Dest.</source>
        <translation>Spaltenzuordnung einer Tabelle, nach Buchstabe oder Überschrift, etwa a-device=B,b-port=Dest.</translation>
    </message>
    <message>
        <source>Link speed to assume if the files specify none. Default: 100.</source>
        <translation>Die anzunehmende Rate, wo die Dateien keine nennen. Vorgabe 100.</translation>
    </message>
    <message>
        <source>Create a plan from ibnetdiscover, LLDP, link spreadsheets, topology.dot, Air or NetBox files.</source>
        <translation>Einen Plan aus ibnetdiscover, LLDP, Linktabellen, topology.dot, Air- oder NetBox-Dateien erstellen.</translation>
    </message>
    <message>
        <source>Output plan: a .railyard or .yaml file.</source>
        <translation>Ausgabeplan: eine .railyard- oder .yaml-Datei.</translation>
    </message>
    <message>
        <source>Map unknown devices whose name or model matches a pattern, such as gpu*, to a part. Repeatable.</source>
        <translation>Unbekannte Geräte, deren Name oder Modell zu einem Muster wie gpu* passt, einem Teil zuordnen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Also save the parts created from NetBox device types to this library directory.</source>
        <translation>Die aus NetBox-Gerätetypen erstellten Teile auch in diesem Bibliotheksverzeichnis speichern.</translation>
    </message>
    <message>
        <source>Add servers cabled like an existing server, using free ports on the same rails.</source>
        <translation>Server hinzufügen, die wie ein vorhandener verkabelt sind, an freien Ports derselben Rails.</translation>
    </message>
    <message>
        <source>The server to use as a template.</source>
        <translation>Der Server, der als Vorlage dient.</translation>
    </message>
    <message>
        <source>Number of servers to add.</source>
        <translation>Anzahl der hinzuzufügenden Server.</translation>
    </message>
    <message>
        <source>Link down.
</source>
        <translation>Link down.
</translation>
    </message>
    <message>
        <source>Link up, %1 %2 (%3), length %4, insertion loss %5. Cage modes: %6 and %7.
</source>
        <translation>Link up, %1 %2 (%3), Länge %4, Einfügedämpfung %5. Cage-Modi: %6 und %7.
</translation>
    </message>
    <message>
        <source>Check whether a link built from these parts comes up. An END is ID[:CAGE][@MODE].</source>
        <translation>Prüfen, ob ein Link aus diesen Teilen hochkommt. Ein END ist ID[:CAGE][@MODUS].</translation>
    </message>
    <message>
        <source>Set dual-protocol (VPI) ports to ib or ethernet.</source>
        <translation>Dual-Protokoll-Ports (VPI) auf ib oder ethernet setzen.</translation>
    </message>
    <message>
        <source>Usage: railyard-cli COMMAND [OPTIONS]

%1
Every command accepts --help and --json.
Exit status: 0 success; 1 problems found; 2 could not run.
</source>
        <translation>Aufruf: railyard-cli BEFEHL [OPTIONEN]

%1
Jeder Befehl akzeptiert --help und --json.
Exit-Status: 0 Erfolg; 1 Probleme gefunden; 2 nicht ausführbar.
</translation>
    </message>
    <message>
        <source>Additional part library directory. Repeatable.</source>
        <translation>Zusätzliches Verzeichnis der Teilebibliothek. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;.
</source>
        <translation>Unbekannter Befehl „%1“.
</translation>
    </message>
    <message>
        <source>%1: The output would overwrite an input file.</source>
        <translation>%1: Die Ausgabe würde eine Eingabedatei überschreiben.</translation>
    </message>
    <message>
        <source>%1: The file extension must be one of: .png .svg .%2</source>
        <translation>%1: Erlaubte Dateiendungen: .png .svg .%2</translation>
    </message>
    <message>
        <source>Render a simulation run as a single frame or a video.</source>
        <translation>Einen Simulationslauf als Einzelbild oder Video rendern.</translation>
    </message>
    <message>
        <source>Time of the frame, as a fraction of the run. Default: 0.5.</source>
        <translation>Der Zeitpunkt eines Bildes als Anteil des Laufs. Vorgabe 0.5.</translation>
    </message>
    <message>
        <source>A second scenario, shown on the same time axis.</source>
        <translation>Ein zweites Szenario, auf derselben Zeitachse.</translation>
    </message>
    <message>
        <source>Use the dark theme.</source>
        <translation>Das dunkle Design verwenden.</translation>
    </message>
    <message>
        <source>%1, line %2: The log does not identify the collective. Specify --collective.</source>
        <translation>%1, Zeile %2: Das Log nennt die Kollektivoperation nicht. Geben Sie --collective an.</translation>
    </message>
    <message>
        <source>Not evaluated. %1</source>
        <translation>Nicht bewertet. %1</translation>
    </message>
    <message>
        <source>Evaluate nccl-tests and perftest output against the plan&apos;s predictions.</source>
        <translation>Bewertet die Ausgabe von nccl-tests und perftest gegen die Vorhersage eines Plans.</translation>
    </message>
    <message>
        <source>The collective, for logs that do not identify it. One of: %1.</source>
        <translation>Die Kollektivoperation, falls das Log sie nicht nennt. Eine von: %1.</translation>
    </message>
    <message>
        <source>Transport for the prediction. Default: the plan&apos;s.</source>
        <translation>Transport für die Vorhersage. Vorgabe: der des Plans.</translation>
    </message>
    <message>
        <source>Pass threshold, relative to the predicted bus bandwidth. Default: the plan&apos;s.</source>
        <translation>Abnahmeschwelle, bezogen auf die vorhergesagte Busbandbreite. Vorgabe: die des Plans.</translation>
    </message>
    <message>
        <source>Pass threshold for perftest.</source>
        <translation>Abnahmeschwelle für perftest.</translation>
    </message>
    <message>
        <source>Invalid value &quot;%1&quot; for --leaf-spine. Expected three positive integers: LEAVES,SPINES,HOSTS_PER_LEAF.</source>
        <translation>Ungültiger Wert „%1“ für --leaf-spine. Erwartet: drei positive ganze Zahlen, LEAVES,SPINES,HOSTS_PER_LEAF.</translation>
    </message>
    <message>
        <source>--leaf-spine %1 exceeds the limit of %2 links, or of 8,192 leaves or spines.</source>
        <translation>--leaf-spine %1 überschreitet die Grenze von %2 Links oder von 8.192 Leaves oder Spines.</translation>
    </message>
    <message>
        <source>Specify either a PLAN, or --leaf-spine with --gbps.</source>
        <translation>Geben Sie eine Fabric an: entweder einen PLAN oder --leaf-spine mit --gbps.</translation>
    </message>
    <message>
        <source>--scenario does not apply to a synthetic fabric (--leaf-spine).</source>
        <translation>--scenario gilt nicht für eine synthetische Fabric (--leaf-spine).</translation>
    </message>
    <message>
        <source>--gbps does not apply to a plan, which defines its own link speeds.</source>
        <translation>--gbps gilt nicht für einen Plan, dessen Links eigene Raten haben.</translation>
    </message>
    <message>
        <source>--finish-times requires flows or a traffic pattern.</source>
        <translation>--finish-times erfordert Flows oder ein Verkehrsmuster.</translation>
    </message>
    <message>
        <source>--sweep requires a pair test, or a single collective with no mid-run faults or competing traffic.</source>
        <translation>--sweep erfordert einen Paartest oder eine einzelne Kollektivoperation ohne Störungen oder konkurrierenden Verkehr während des Laufs.</translation>
    </message>
    <message>
        <source>Simulate collectives, training or flows on a fabric. Default: the plan&apos;s workload.</source>
        <translation>Kollektivoperationen, Training oder Flows auf einer Fabric simulieren. Vorgabe: der Workload des Plans.</translation>
    </message>
    <message>
        <source>Use a synthetic leaf-spine fabric instead of a plan.</source>
        <translation>Eine synthetische Leaf-Spine-Fabric statt eines Plans verwenden.</translation>
    </message>
    <message>
        <source>Link speed of the synthetic fabric.</source>
        <translation>Link-Geschwindigkeit der synthetischen Fabric.</translation>
    </message>
    <message>
        <source>Also print results for every power-of-two message size, for a collective or a pair test.</source>
        <translation>Für eine Kollektivoperation oder einen Paartest auch die Ergebnisse je Zweierpotenz der Nachrichtengröße ausgeben.</translation>
    </message>
    <message>
        <source>Write per-port PFC pauses, ECN marks, drops and credit stalls as CSV.</source>
        <translation>PFC-Pausen, ECN-Markierungen, Drops und Credit-Stalls je Port als CSV schreiben.</translation>
    </message>
    <message>
        <source>Print the forwarding table that a subnet manager would program into a switch.</source>
        <translation>Die Weiterleitungstabelle ausgeben, die ein Subnetzmanager in einen Switch schreiben würde.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a search: each design uses the transport that its hardware supports.</source>
        <translation>--%1 gilt nicht für eine Suche: Jeder Entwurf nutzt den Transport, den seine Hardware unterstützt.</translation>
    </message>
    <message>
        <source>Sweep one parameter and simulate the plan for each value.</source>
        <translation>Einen Parameter variieren und den Plan für jeden Wert simulieren.</translation>
    </message>
    <message>
        <source>gpus, a design or simulate option such as spines or size, or a transport setting.</source>
        <translation>gpus, eine Option von design oder simulate wie spines oder size, oder eine Transporteinstellung.</translation>
    </message>
    <message>
        <source>Comma-separated values.</source>
        <translation>Kommagetrennte Werte.</translation>
    </message>
    <message>
        <source>Evaluate fabric designs from the catalogue for the plan&apos;s servers, and mark the Pareto front of cost and step time.</source>
        <translation>Fabric-Entwürfe aus dem Katalog für die Server des Plans bewerten und die Pareto-Front aus Kosten und Schrittzeit markieren.</translation>
    </message>
    <message>
        <source>Default: the number in the plan.</source>
        <translation>Vorgabe: die Anzahl im Plan.</translation>
    </message>
    <message>
        <source>Maximum cost of the network hardware.</source>
        <translation>Höchstkosten der Netzhardware.</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Entfällt</translation>
    </message>
    <message>
        <source>The plug in %1 also carries other links, so this link cannot be moved separately.</source>
        <translation>Der Stecker in %1 trägt weitere Links, daher lässt sich dieser Link nicht einzeln umstecken.</translation>
    </message>
    <message>
        <source>The plan has %1 in %2. Also adopt the item that moves or removes it.</source>
        <translation>Der Plan hat %1 in %2. Übernehmen Sie auch den Punkt, der es umsteckt oder entfernt.</translation>
    </message>
    <message>
        <source>The speed of %1 is determined by its parts and cage modes. Change those, or repair the link.</source>
        <translation>Die Geschwindigkeit von %1 folgt aus seinen Teilen und Modi. Ändern Sie diese, oder reparieren Sie den Link.</translation>
    </message>
    <message>
        <source>The planned device has no port %1.</source>
        <translation>Das geplante Gerät hat keinen Port %1.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln internal link(s) of chassis switches.</source>
        <translation>
            <numerusform>%Ln internen Link von Chassis-Switches übersprungen.</numerusform>
            <numerusform>%Ln interne Links von Chassis-Switches übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln planned link(s) are in networks that these files do not cover, and cannot be checked.</source>
        <translation>
            <numerusform>%Ln geplanter Link liegt in Netzen, die diese Dateien nicht zeigen, und wird nicht geprüft.</numerusform>
            <numerusform>%Ln geplante Links liegen in Netzen, die diese Dateien nicht zeigen, und werden nicht geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>The as-built network matches the plan.</source>
        <translation>Der Ist-Zustand entspricht dem Plan.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es) are named differently in the plan. Matched by neighbours: %1.</source>
        <translation>
            <numerusform>%Ln Switch heißt anders als im Plan und wurde an den Nachbarn erkannt: %1.</numerusform>
            <numerusform>%Ln Switches heißen anders als im Plan und wurden an den Nachbarn erkannt: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The NIC names on the %1 hosts differ from the part definition, so each name is mapped to the port it uses on most hosts. A cabling error common to all hosts cannot be detected; verify one host manually.</source>
        <translation>Die NIC-Namen der %1-Hosts weichen von der Teiledefinition ab, daher wird jeder Name dem Port zugeordnet, den er auf den meisten Hosts belegt. Ein Verkabelungsfehler auf allen Hosts ist so nicht erkennbar; prüfen Sie einen Host manuell.</translation>
    </message>
    <message>
        <source>connect %1, or find out why the link is down.</source>
        <translation>%1 verbinden oder klären, warum der Link down ist.</translation>
    </message>
    <message>
        <source>check the cable and port settings from %1. The link runs at %2 instead of the planned %3.</source>
        <translation>Kabel und Porteinstellungen von %1 prüfen. Der Link läuft mit %2 statt der geplanten %3.</translation>
    </message>
    <message>
        <source>visually inspect %1. The link is up, but the far end does not report its device or port name.</source>
        <translation>%1 per Sichtprüfung kontrollieren. Der Link ist up, aber die Gegenstelle meldet ihren Geräte- oder Portnamen nicht.</translation>
    </message>
    <message>
        <source>visually inspect %1. No neighbour was discovered, but the far end may not run LLDP.</source>
        <translation>%1 per Sichtprüfung kontrollieren. Es wurde kein Nachbar erkannt, aber die Gegenstelle nutzt eventuell kein LLDP.</translation>
    </message>
    <message>
        <source>None of the allowed transceivers and cables can connect %1 to %2.</source>
        <translation>Keiner der erlaubten Transceiver und keines der erlaubten Kabel verbindet %1 mit %2.</translation>
    </message>
    <message>
        <source>None of the allowed transceivers and cables can connect %1 to %2 over %3.</source>
        <translation>Keiner der erlaubten Transceiver und keines der erlaubten Kabel verbindet %1 mit %2 über %3.</translation>
    </message>
    <message>
        <source>%1 has no cage &quot;%2&quot;. Its cages are %3 to %4.</source>
        <translation>%1 hat keinen Cage „%2“. Die Cages reichen von %3 bis %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid mode for a cage with %2 lanes. Use the form 2x400, or 2x400/4 to include the lanes per port.</source>
        <translation>„%1“ ist kein Modus für einen Cage mit %2 Lanes. Schreiben Sie etwa 2x400, oder 2x400/4 mit den Lanes je Port.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a switch, server or NIC. A link must start and end with one of these.</source>
        <translation>„%1“ ist weder Switch noch Server noch NIC. Ein Link muss damit beginnen und enden.</translation>
    </message>
    <message>
        <source>%1 is not valid in that position. A transceiver must be next to an end, and a fibre adapter such as key-opposed between two cables.</source>
        <translation>%1 ist an dieser Position ungültig. Ein Transceiver gehört neben ein Ende, eine Kupplung wie key-opposed zwischen zwei Kabel.</translation>
    </message>
    <message>
        <source>fibre adapter %1</source>
        <translation>Kupplung %1</translation>
    </message>
    <message>
        <source>Specify at least one cable between the ends.</source>
        <translation>Nennen Sie mindestens ein Kabel zwischen den Enden.</translation>
    </message>
    <message>
        <source>A link consists of two ends with 1 to %1 parts between them.</source>
        <translation>Ein Link besteht aus zwei Enden mit 1 bis %1 Teilen dazwischen.</translation>
    </message>
    <message>
        <source>The model of an imported device is unknown. Replace it with a catalogue model first.</source>
        <translation>Das Modell eines importierten Geräts ist unbekannt. Ersetzen Sie es zuerst durch ein Katalogmodell.</translation>
    </message>
    <message>
        <source>No cable in the catalogue fits this patch panel.</source>
        <translation>Kein Kabel im Katalog passt in dieses Patchfeld.</translation>
    </message>
    <message>
        <source>Drag the cable to another device.</source>
        <translation>Ziehen Sie das Kabel zu einem anderen Gerät.</translation>
    </message>
    <message>
        <source>A fibre adapter can only be added to the end of a connected fibre cable.</source>
        <translation>Eine Kupplung lässt sich nur am Ende eines angeschlossenen Glasfaserkabels einfügen.</translation>
    </message>
    <message>
        <source>Only a fibre adapter between two cables can be removed.</source>
        <translation>Nur eine Kupplung zwischen zwei Kabeln lässt sich entfernen.</translation>
    </message>
    <message>
        <source>A fibre adapter between two breakout cables cannot be removed.</source>
        <translation>Eine Kupplung zwischen zwei Breakout-Kabeln lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>The model of %1 is unknown. Assign a catalogue model first.</source>
        <translation>Das Modell von %1 ist unbekannt. Weisen Sie zuerst ein Katalogmodell zu.</translation>
    </message>
    <message>
        <source>%1 is a %2, which is not available in %3. The nearest length is %4.</source>
        <translation>%1 ist ein %2, das es nicht in %3 gibt. Am nächsten liegt %4.</translation>
    </message>
    <message>
        <source>%1 is not a direct link between known models, so its optics and cables cannot be reselected.</source>
        <translation>%1 ist kein direkter Link zwischen bekannten Modellen, daher lassen sich Optiken und Kabel nicht neu wählen.</translation>
    </message>
    <message>
        <source>%1 does not connect exactly one port to one port. Fix its breakout first.</source>
        <translation>%1 verbindet nicht einen Port mit einem Port. Korrigieren Sie zuerst den Breakout.</translation>
    </message>
    <message>
        <source>The catalogue has no crossover patch cords and trunks that match %1.</source>
        <translation>Der Katalog hat keine gekreuzten Patchkabel und Trunks, die zu %1 passen.</translation>
    </message>
    <message>
        <source>&quot;each&quot; expands to more than %1 parts.</source>
        <translation>„each“ ergibt mehr als %1 Teile.</translation>
    </message>
    <message>
        <source>The file contains neither a part nor a list of parts.</source>
        <translation>Die Datei enthält weder ein Teil noch eine Liste von Teilen.</translation>
    </message>
    <message>
        <source>%1 is a cable family. Specify a length, as in %2.</source>
        <translation>%1 ist eine Kabelfamilie. Nennen Sie eine Länge, etwa %2.</translation>
    </message>
    <message>
        <source>Unknown part &quot;%1&quot;. Run &quot;railyard-cli catalog&quot; to list the parts.</source>
        <translation>Es gibt kein Teil „%1“. „railyard-cli catalog“ listet sie auf.</translation>
    </message>
    <message>
        <source>%1 male (pinned)</source>
        <translation>%1 male (mit Pins)</translation>
    </message>
    <message>
        <source>%1 female (unpinned)</source>
        <translation>%1 female (ohne Pins)</translation>
    </message>
    <message>
        <source>%1 is not a NIC that can be installed in a server.</source>
        <translation>%1 ist keine NIC, die sich in einen Server einbauen lässt.</translation>
    </message>
    <message>
        <source>A cassette must have 2 to 32 receptacles.</source>
        <translation>Eine Kassette muss 2 bis 32 Buchsen haben.</translation>
    </message>
    <message>
        <source>An ordering part number cannot be empty.</source>
        <translation>Eine Bestellnummer darf nicht leer sein.</translation>
    </message>
    <message>
        <source>%1: The library directory is missing or cannot be read.</source>
        <translation>%1: Das Bibliotheksverzeichnis fehlt oder ist nicht lesbar.</translation>
    </message>
    <message>
        <source>%1: The file was not changed, because it contains data other than %2.</source>
        <translation>%1: Diese Datei enthält mehr als nur %2 und blieb unverändert.</translation>
    </message>
    <message>
        <source>%1: The directory cannot be created.</source>
        <translation>%1: Das Verzeichnis lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Specify the reach for at least one fibre grade.</source>
        <translation>Geben Sie die Reichweite für mindestens eine Faserklasse an.</translation>
    </message>
    <message>
        <source>A cable must have 2 to 17 ends.</source>
        <translation>Ein Kabel muss 2 bis 17 Enden haben.</translation>
    </message>
    <message>
        <source>Specify at least one length.</source>
        <translation>Geben Sie mindestens eine Länge an.</translation>
    </message>
    <message>
        <source>The editor handles one part at a time. To use &quot;each&quot;, write a separate library file.</source>
        <translation>Der Editor bearbeitet jeweils ein Teil. Verwenden Sie „each“ in einer eigenen Bibliotheksdatei.</translation>
    </message>
    <message>
        <source>The fibre map &quot;%1&quot; does not match these connectors. List its positions instead.</source>
        <translation>Die Faserbelegung „%1“ passt nicht zu diesen Steckern. Listen Sie stattdessen die Positionen auf.</translation>
    </message>
    <message>
        <source>The fibre map &quot;%1&quot; needs more positions than the connectors have.</source>
        <translation>Die Faserbelegung „%1“ braucht mehr Positionen, als die Stecker haben.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; must consist of 1 to 80 letters, digits and the characters _ . / + -</source>
        <translation>Die ID „%1“ muss aus 1 bis 80 Buchstaben, Ziffern und den Zeichen _ . / + - bestehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is marked as estimated, but is not a key for this kind of part.</source>
        <translation>„%1“ ist als geschätzt markiert, aber kein Schlüssel dieser Teileart.</translation>
    </message>
    <message>
        <source>Specify at least one protocol.</source>
        <translation>Nennen Sie mindestens ein Protokoll.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a form factor such as qsfp56, qsfp-dd, &quot;osfp finned&quot; or &quot;osfp flat twin&quot;.</source>
        <translation>„%1“ ist kein Formfaktor wie qsfp56, qsfp-dd, „osfp finned“ oder „osfp flat twin“.</translation>
    </message>
    <message>
        <source>Specify at least one lane rate.</source>
        <translation>Nennen Sie mindestens eine Lane-Rate.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not two position ranges of equal length, as in &quot;1:1-4 = 2:12-9&quot;.</source>
        <translation>„%1“ sind nicht zwei gleich lange Positionsfolgen wie „1:1-4 = 2:12-9“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses a position that does not exist or is already mapped.</source>
        <translation>„%1“ verwendet eine Position, die fehlt oder schon verbunden ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a mode such as 2x400/4 (ports x Gb/s / lanes per port).</source>
        <translation>„%1“ ist kein Modus wie 2x400/4 (Ports x Gb/s / Lanes je Port).</translation>
    </message>
    <message>
        <source>the installed NIC</source>
        <translation>die eingesetzte NIC</translation>
    </message>
    <message>
        <source>the built-in NIC</source>
        <translation>die integrierte NIC</translation>
    </message>
    <message>
        <source>the connectors</source>
        <translation>die Stecker</translation>
    </message>
    <message>
        <source>the insertion loss per LC connection</source>
        <translation>die Einfügedämpfung je LC-Verbindung</translation>
    </message>
    <message>
        <source>the leaves per pod</source>
        <translation>die Leaves je Pod</translation>
    </message>
    <message>
        <source>the fibre attenuation</source>
        <translation>die Faserdämpfung</translation>
    </message>
    <message>
        <source>the maximum port count</source>
        <translation>die Höchstzahl der Ports</translation>
    </message>
    <message>
        <source>the insertion loss per MPO connection</source>
        <translation>die Einfügedämpfung je MPO-Verbindung</translation>
    </message>
    <message>
        <source>the ordering part numbers</source>
        <translation>die Bestellnummern</translation>
    </message>
    <message>
        <source>the maximum managed subnet size</source>
        <translation>das größte verwaltbare Subnetz</translation>
    </message>
    <message>
        <source>the servers per scalable unit (SU)</source>
        <translation>die Server je Scalable Unit (SU)</translation>
    </message>
    <message>
        <source>the power consumption</source>
        <translation>die Leistungsaufnahme</translation>
    </message>
    <message>
        <source>Ordering part numbers: %1</source>
        <translation>Bestellnummern: %1</translation>
    </message>
    <message>
        <source>The model is unknown, so its cabling is not checked.</source>
        <translation>Das Modell ist unbekannt, daher wird seine Verkabelung nicht geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>%n qualified transceiver(s)</source>
        <translation>
            <numerusform>%n freigegebener Transceiver</numerusform>
            <numerusform>%n freigegebene Transceiver</numerusform>
        </translation>
    </message>
    <message>
        <source>Connectors: %1</source>
        <translation>Stecker: %1</translation>
    </message>
    <message>
        <source>Order quantity</source>
        <translation>Bestellmenge</translation>
    </message>
    <message>
        <source>Unit price (%1)</source>
        <translation>Stückpreis (%1)</translation>
    </message>
    <message>
        <source>Unit power (W)</source>
        <translation>Leistung je Stück (W)</translation>
    </message>
    <message>
        <source>Of which spares</source>
        <translation>Davon Ersatzteile</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Cable path</source>
        <translation>Kabelstrecke</translation>
    </message>
    <message>
        <source>Insertion loss (dB)</source>
        <translation>Einfügedämpfung (dB)</translation>
    </message>
    <message>
        <source>Loss budget (dB)</source>
        <translation>Budget (dB)</translation>
    </message>
    <message>
        <source>The columns &quot;%1&quot; and &quot;%2&quot; are ambiguous. Rename one of them.</source>
        <translation>Die Spalten „%1“ und „%2“ sind mehrdeutig. Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>%1 has a different price in an earlier row.</source>
        <translation>%1 hat weiter oben einen anderen Preis.</translation>
    </message>
    <message>
        <source>Kept as placeholder prices, because the file only repeats them: %1.</source>
        <translation>Als Platzhalter belassen, da die Datei sie nur wiederholt: %1.</translation>
    </message>
    <message>
        <source>Skipped (no price): %1.</source>
        <translation>Übersprungen (kein Preis): %1.</translation>
    </message>
    <message>
        <source>Revision %1 has already been issued.</source>
        <translation>Revision %1 ist schon herausgegeben.</translation>
    </message>
    <message>
        <source>%1, excluding imported hosts</source>
        <translation>%1, ohne die importierter Hosts</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NICs</translation>
    </message>
    <message>
        <source>%1 host</source>
        <translation>%1 Host</translation>
    </message>
    <message>
        <source>Links down</source>
        <translation>Links down</translation>
    </message>
    <message>
        <source>Set %1 to match its peer&apos;s protocol</source>
        <translation>%1 auf das Protokoll der Gegenstelle stellen</translation>
    </message>
    <message>
        <source>Swap the ends of %1</source>
        <translation>Enden von %1 tauschen</translation>
    </message>
    <message>
        <source>Reselect optics and cables</source>
        <translation>Optiken und Kabel neu wählen</translation>
    </message>
    <message>
        <source>Swap the cables in %1 and %2</source>
        <translation>Die Kabel in %1 und %2 tauschen</translation>
    </message>
    <message>
        <source>No header row found. Expected the columns: %1.</source>
        <translation>Keine Kopfzeile gefunden. Erwartete Spalten: %1.</translation>
    </message>
    <message>
        <source>Unexpected quotation mark.</source>
        <translation>Unerwartetes Anführungszeichen.</translation>
    </message>
    <message>
        <source>Unclosed quotation mark. The file may be truncated.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; appears twice.</source>
        <translation>Die Spalte „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>Columns missing from the header: %1.</source>
        <translation>In der Kopfzeile fehlt: %1.</translation>
    </message>
    <message>
        <source>The row has more cells than the %1 in the header. A number that contains a comma must be quoted.</source>
        <translation>Die Zeile hat mehr Zellen als die %1 der Kopfzeile. Eine Zahl mit Komma braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>The row ends before the column &quot;%1&quot;. The file may be truncated.</source>
        <translation>Die Zeile endet vor der Spalte „%1“. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>is ambiguous: the separator could mark thousands or decimals. Omit thousands separators, and avoid exactly three decimal places.</source>
        <translation>ist mehrdeutig: Das Trennzeichen kann Tausender oder Dezimalstellen markieren. Lassen Sie Tausendertrennzeichen weg und vermeiden Sie genau drei Nachkommastellen.</translation>
    </message>
    <message>
        <source>is not a valid number.</source>
        <translation>ist keine gültige Zahl.</translation>
    </message>
    <message>
        <source>is not an integer from %1 to %2.</source>
        <translation>ist keine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>%1: The file exceeds the size limit of %2.</source>
        <translation>%1: Die Datei überschreitet die Grenze von %2.</translation>
    </message>
    <message>
        <source>%1: This is a directory, not a file.</source>
        <translation>%1: Dies ist ein Verzeichnis, keine Datei.</translation>
    </message>
    <message>
        <source>%1: The gzip data is truncated or corrupt.</source>
        <translation>%1: Die gzip-Daten sind abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The row exceeds the limit of %1 cells.</source>
        <translation>Die Zeile überschreitet die Grenze von %1 Zellen.</translation>
    </message>
    <message>
        <source>The table exceeds the limit of %1 cells.</source>
        <translation>Die Tabelle überschreitet die Grenze von %1 Zellen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: the separator could mark thousands or decimals. Omit thousands separators, and avoid exactly three decimal places.</source>
        <translation>„%1“ ist mehrdeutig: Das Trennzeichen kann Tausender oder Dezimalstellen markieren. Lassen Sie Tausendertrennzeichen weg und vermeiden Sie genau drei Nachkommastellen.</translation>
    </message>
    <message>
        <source>This ZIP archive is not an XLSX workbook: the part &quot;%1&quot; is missing.</source>
        <translation>Dieses Zip ist keine XLSX-Arbeitsmappe: Der Teil „%1“ fehlt.</translation>
    </message>
    <message>
        <source>It declares custom XML entities.</source>
        <translation>Es deklariert eigene XML-Entitäten.</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; of the workbook is corrupt: %2</source>
        <translation>Der Teil „%1“ der Arbeitsmappe ist beschädigt: %2</translation>
    </message>
    <message>
        <source>A cell refers to a missing shared string.</source>
        <translation>Eine Zelle nennt einen Text, der in der Arbeitsmappe fehlt.</translation>
    </message>
    <message>
        <source>Expected a scalar value, not a list or a mapping.</source>
        <translation>Erwartet wird ein Einzelwert, keine Liste und kein Mapping.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an integer.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Expected a list.</source>
        <translation>Erwartet wird eine Liste.</translation>
    </message>
    <message>
        <source>Expected a mapping of keys to values.</source>
        <translation>Erwartet wird ein Mapping aus Schlüsseln und Werten.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. Valid keys: %2.</source>
        <translation>Unbekannter Schlüssel „%1“. Gültige Schlüssel: %2.</translation>
    </message>
    <message>
        <source>YAML aliases are not supported. Write the value in full.</source>
        <translation>YAML-Aliasse werden nicht unterstützt. Schreiben Sie den Wert aus.</translation>
    </message>
    <message>
        <source>The file contains more than %1 values.</source>
        <translation>Die Datei enthält mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>A mapping contains more than %1 keys.</source>
        <translation>Ein Mapping enthält mehr als %1 Schlüssel.</translation>
    </message>
    <message>
        <source>A second YAML document starts here; only one per file is allowed.</source>
        <translation>Hier beginnt ein zweites YAML-Dokument; je Datei ist nur eines erlaubt.</translation>
    </message>
    <message>
        <source>The ZIP data is truncated or corrupt.</source>
        <translation>Die Zip-Daten sind abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The uncompressed ZIP archive exceeds the limit of %1.</source>
        <translation>Das Zip überschreitet entpackt die Grenze von %1.</translation>
    </message>
    <message>
        <source>The ZIP archive could not be created.</source>
        <translation>Das ZIP-Archiv ließ sich nicht erstellen.</translation>
    </message>
    <message>
        <source>The full build-out cannot be smaller than the initial %1 servers.</source>
        <translation>Der Endausbau kann nicht kleiner sein als die anfänglichen %1 Server.</translation>
    </message>
    <message>
        <source>%1 and %2 are different models. Cable one model at a time.</source>
        <translation>%1 und %2 sind verschiedene Modelle. Verkabeln Sie ein Modell nach dem anderen.</translation>
    </message>
    <message>
        <source>Select GPU servers and the leaves to connect them to.</source>
        <translation>Wählen Sie GPU-Server und die Leaves, an die sie angeschlossen werden sollen.</translation>
    </message>
    <message>
        <source>%1 has no free port for %2. Select more leaves or fewer servers.</source>
        <translation>%1 hat keinen Port mehr für %2. Wählen Sie mehr Leaves oder weniger Server.</translation>
    </message>
    <message>
        <source>All GPUs of these servers are already cabled.</source>
        <translation>Alle GPUs dieser Server sind bereits verkabelt.</translation>
    </message>
    <message>
        <source>These leaves already have enough uplinks for their hosts.</source>
        <translation>Diese Leaves haben bereits genug Uplinks für ihre Hosts.</translation>
    </message>
    <message>
        <source>NDR reference design: 8 leaves, 4 spines</source>
        <translation>NDR-Referenzdesign: 8 Leaves, 4 Spines</translation>
    </message>
    <message>
        <source>Common cabling errors</source>
        <translation>Typische Verkabelungsfehler</translation>
    </message>
    <message>
        <source>Nine errors to find and fix</source>
        <translation>Neun Fehler zum Finden und Beheben</translation>
    </message>
    <message>
        <source>One NIC per server, 2:1</source>
        <translation>Eine NIC je Server, 2:1</translation>
    </message>
    <message>
        <source>The 200GbE equivalent</source>
        <translation>Das 200GbE-Äquivalent</translation>
    </message>
    <message>
        <source>ECMP hash collision</source>
        <translation>ECMP-Hash-Kollision</translation>
    </message>
    <message>
        <source>Resolved by DLB</source>
        <translation>Behoben durch DLB</translation>
    </message>
    <message>
        <source>Resolved by ECN</source>
        <translation>Behoben durch ECN</translation>
    </message>
    <message>
        <source>With watchdog recovery</source>
        <translation>Mit Auflösung durch den Watchdog</translation>
    </message>
    <message>
        <source>All links are up, but traffic crosses the spines</source>
        <translation>Alle Links sind up, aber Verkehr läuft über die Spines</translation>
    </message>
    <message>
        <source>SHARP vs ring</source>
        <translation>SHARP vs. Ring</translation>
    </message>
    <message>
        <source>In-network reduction</source>
        <translation>Reduktion im Netz</translation>
    </message>
    <message>
        <source>2:1 oversubscription</source>
        <translation>2:1-Überbuchung</translation>
    </message>
    <message>
        <source>A bottleneck on any transport</source>
        <translation>Ein Engpass bei jedem Transport</translation>
    </message>
    <message>
        <source>Links through patch panels would have to be moved. Generate the plan for the full build-out instead.</source>
        <translation>Links über Patchfelder müssten umgesteckt werden. Erzeugen Sie den Plan stattdessen für den Endausbau.</translation>
    </message>
    <message>
        <source>%1 Replace it with %2.</source>
        <translation>%1 Durch %2 ersetzen.</translation>
    </message>
    <message>
        <source>Only a generated plan can be expanded automatically.</source>
        <translation>Nur ein generierter Plan lässt sich automatisch erweitern.</translation>
    </message>
    <message numerus="yes">
        <source>The plan already has %Ln server(s). Specify a larger number.</source>
        <translation>
            <numerusform>Der Plan hat bereits %Ln Server. Geben Sie eine größere Zahl an.</numerusform>
            <numerusform>Der Plan hat bereits %Ln Server. Geben Sie eine größere Zahl an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without amplifiers, the optics in the catalogue reach about %1. Reduce the distance between the halls.</source>
        <translation>Ohne Verstärker reichen die Optiken des Katalogs etwa %1. Verringern Sie den Abstand der Hallen.</translation>
    </message>
    <message>
        <source>With an assumed port buffer of %1, optics and link credits limit InfiniBand to about %2 between halls. Longer distances need gateways, which Railyard does not plan. Reduce the distance, or use Ethernet.</source>
        <translation>Bei einem angenommenen Portpuffer von %1 begrenzen Optiken und Credits InfiniBand auf etwa %2 zwischen Hallen. Größere Abstände brauchen Gateways, die Railyard nicht plant. Verringern Sie den Abstand oder verwenden Sie Ethernet.</translation>
    </message>
    <message>
        <source>The inter-hall links must divide evenly over two %1 border switches, up to %2 links. The nearest valid value is %3.</source>
        <translation>Die Links zwischen den Hallen müssen sich gleichmäßig auf zwei Border-Switches %1 verteilen, bis zu %2 Links. Der nächste gültige Wert ist %3.</translation>
    </message>
    <message>
        <source>%1 supports only %2, which %3 does not support.</source>
        <translation>%1 unterstützt nur %2, %3 aber nicht.</translation>
    </message>
    <message>
        <source>No transceiver or cable in the catalogue can connect %1 to %2.</source>
        <translation>Kein Transceiver oder Kabel im Katalog verbindet %1 mit %2.</translation>
    </message>
    <message>
        <source>The media, supplier and lengths allowed for host links cannot connect %1 to %2. Relax these constraints.</source>
        <translation>Mit den für Host-Links erlaubten Medien, Lieferanten und Längen lässt sich %1 nicht mit %2 verbinden. Lockern Sie diese Vorgaben.</translation>
    </message>
    <message>
        <source>%1 has fewer than %2 ports per GPU, so it cannot connect to that many planes. Reduce the number of planes.</source>
        <translation>%1 hat weniger als %2 Ports je GPU und lässt sich nicht an so viele Planes anschließen. Verringern Sie die Anzahl der Planes.</translation>
    </message>
    <message>
        <source>No transceiver or cable can connect %1 to %2.</source>
        <translation>Kein Transceiver oder Kabel verbindet %1 mit %2.</translation>
    </message>
    <message>
        <source>No switch in the catalogue is compatible with the uplinks of %1.</source>
        <translation>Kein Switch im Katalog passt zu den Uplinks von %1.</translation>
    </message>
    <message>
        <source>an integer from 1 to %1</source>
        <translation>eine ganze Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>Media allowed in this tier, comma-separated: fibre (transceivers and patch cords), dac, acc, aoc.</source>
        <translation>In dieser Stufe erlaubte Medien, kommagetrennt: fibre (Transceiver und Patchkabel), dac, acc, aoc.</translation>
    </message>
    <message>
        <source>Transceiver supplier for this tier: a vendor, &quot;generic&quot;, or &quot;any&quot; for the cheapest.</source>
        <translation>Transceiver-Lieferant dieser Stufe: ein Hersteller, „generic“, oder „any“ für den günstigsten.</translation>
    </message>
    <message>
        <source>Stock cable lengths for this tier in metres, comma-separated.</source>
        <translation>Standardkabellängen dieser Stufe in Metern, kommagetrennt.</translation>
    </message>
    <message>
        <source>comma-separated lengths in metres, such as 3,5,10</source>
        <translation>kommagetrennte Längen in Metern, etwa 3,5,10</translation>
    </message>
    <message>
        <source>Server part id.</source>
        <translation>Teile-ID des Servers.</translation>
    </message>
    <message>
        <source>Number of servers or NVL72 trays.</source>
        <translation>Anzahl der Server oder NVL72-Trays.</translation>
    </message>
    <message>
        <source>Switch part id.</source>
        <translation>Teile-ID des Switches.</translation>
    </message>
    <message>
        <source>NIC, for a server with PCIe slots.</source>
        <translation>NIC, für einen Server mit PCIe-Steckplätzen.</translation>
    </message>
    <message>
        <source>Leaf downlink-to-uplink bandwidth ratio. Default: 1.</source>
        <translation>Verhältnis von Downlink- zu Uplink-Bandbreite eines Leafs. Vorgabe: 1.</translation>
    </message>
    <message>
        <source>1, 2 or 3. Default: the fewest tiers that support the servers.</source>
        <translation>1, 2 oder 3; Vorgabe: so wenige, wie für die Server reichen.</translation>
    </message>
    <message>
        <source>Total number of spines across all planes.</source>
        <translation>Gesamtzahl der Spines über alle Planes.</translation>
    </message>
    <message>
        <source>Number of planes. Default: one per GPU port.</source>
        <translation>Anzahl der Planes. Vorgabe: eine je GPU-Port.</translation>
    </message>
    <message>
        <source>Servers per leaf.</source>
        <translation>Server je Leaf.</translation>
    </message>
    <message>
        <source>NICs to cable per server; 1 for an inference pod.</source>
        <translation>Zu verkabelnde NICs je Server; 1 für einen Inferenz-Pod.</translation>
    </message>
    <message>
        <source>Servers at full build-out. The fabric is sized for this number, and the remaining servers are added as phase 2.</source>
        <translation>Server im Endausbau. Die Fabric wird dafür ausgelegt, die übrigen Server kommen als Phase 2 hinzu.</translation>
    </message>
    <message>
        <source>Switch for a separate storage network, if different from the compute switch.</source>
        <translation>Switch eines getrennten Storage-Netzes, falls er vom Compute-Switch abweicht.</translation>
    </message>
    <message>
        <source>Number of storage nodes. Default: one per 8 servers.</source>
        <translation>Storage-Knoten; Vorgabe: einer je 8 Server.</translation>
    </message>
    <message>
        <source>Place half of the servers in a second hall or site at this distance.</source>
        <translation>Die Hälfte der Server in eine so weit entfernte Halle oder an einen solchen Standort stellen.</translation>
    </message>
    <message>
        <source>Inter-hall links per plane. Default: 16.</source>
        <translation>Links zwischen den Hallen je Plane; Vorgabe 16.</translation>
    </message>
    <message>
        <source>Power limit per rack. Default: 45.</source>
        <translation>Leistungsgrenze je Rack. Vorgabe: 45.</translation>
    </message>
    <message>
        <source>A plan supports 1 to %1 of these servers (%2 GPUs).</source>
        <translation>Ein Plan fasst 1 bis %1 dieser Server (%2 GPUs).</translation>
    </message>
    <message>
        <source>%1 has built-in %2 NICs. Select a server with NIC slots.</source>
        <translation>%1 hat integrierte %2-NICs. Wählen Sie einen Server mit NIC-Steckplätzen.</translation>
    </message>
    <message>
        <source>There is no NIC &quot;%1&quot; in the catalogue.</source>
        <translation>Im Katalog gibt es keine NIC „%1“.</translation>
    </message>
    <message>
        <source>No cage of %1 is assigned to a GPU.</source>
        <translation>Kein Cage von %1 ist einer GPU zugeordnet.</translation>
    </message>
    <message>
        <source>%1 has only %2 NICs.</source>
        <translation>%1 hat nur %2 NICs.</translation>
    </message>
    <message>
        <source>One %1 has too few ports for one server and its uplinks. Select a higher-radix switch.</source>
        <translation>Ein %1 hat nicht genug Ports für einen Server und seine Uplinks. Wählen Sie einen größeren Switch.</translation>
    </message>
    <message>
        <source>A leaf supports at most %1 servers at this oversubscription ratio.</source>
        <translation>Ein Leaf unterstützt bei dieser Überbuchung höchstens %1 Server.</translation>
    </message>
    <message>
        <source>A single tier, without spines, supports at most %1 of these servers. Use two tiers.</source>
        <translation>Eine Stufe ohne Spines unterstützt höchstens %1 dieser Server. Verwenden Sie zwei Stufen.</translation>
    </message>
    <message>
        <source>Two tiers of %1-port switches support at most %2 of these servers. Use three tiers or fewer servers.</source>
        <translation>Zwei Stufen aus Switches mit %1 Ports unterstützen höchstens %2 dieser Server. Verwenden Sie drei Stufen oder weniger Server.</translation>
    </message>
    <message>
        <source>Three tiers of %1-port switches support at most %2 of these servers. Use fewer servers or a higher-radix switch.</source>
        <translation>Drei Stufen aus Switches mit %1 Ports unterstützen höchstens %2 dieser Server. Verwenden Sie weniger Server oder einen Switch mit mehr Ports.</translation>
    </message>
    <message>
        <source>%1 spines have too few ports for the %2 uplinks. The nearest valid value is %3.</source>
        <translation>%1 Spines haben zu wenige Ports für die %2 Uplinks. Der nächste mögliche Wert ist %3.</translation>
    </message>
    <message>
        <source>A leaf has too few uplinks (%1) to reach every spine. The nearest valid value is %2.</source>
        <translation>Ein Leaf hat zu wenige Uplinks (%1), um jeden Spine zu erreichen. Der nächste mögliche Wert ist %2.</translation>
    </message>
    <message>
        <source>The spines must divide evenly over %1 planes and pods. The nearest valid value is %2.</source>
        <translation>Die Spines müssen sich gleichmäßig auf %1 Planes und Pods verteilen. Der nächste mögliche Wert ist %2.</translation>
    </message>
    <message>
        <source>One %1 draws %2 including optics, but the rack power limit is %3. Raise the limit.</source>
        <translation>Ein %1 benötigt mit Optiken %2, aber die Leistungsgrenze je Rack ist %3. Erhöhen Sie die Grenze.</translation>
    </message>
    <message>
        <source>The hall has no power or space left for the switches. Add a rack and mark it as a network rack.</source>
        <translation>Die Halle hat keine Leistung oder keinen Platz mehr für die Switches. Fügen Sie ein Rack hinzu und markieren Sie es als Netzwerk-Rack.</translation>
    </message>
    <message numerus="yes">
        <source>The hall&apos;s racks have power and space for %Ln server(s). Reduce the number of servers, or add racks.</source>
        <translation>
            <numerusform>Die Racks der Halle haben Leistung und Platz für %Ln Server. Verringern Sie die Anzahl oder fügen Sie Racks hinzu.</numerusform>
            <numerusform>Die Racks der Halle haben Leistung und Platz für %Ln Server. Verringern Sie die Anzahl oder fügen Sie Racks hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>No %1 host in the catalogue is compatible with %2.</source>
        <translation>Kein Host der Rolle %1 im Katalog passt zu %2.</translation>
    </message>
    <message>
        <source>Storage ports: %1 A separate storage network can use a different switch.</source>
        <translation>Storage-Ports: %1 Ein getrenntes Storage-Netz kann einen anderen Switch verwenden.</translation>
    </message>
    <message>
        <source>Converged storage requires an Ethernet fabric with interconnected rails. Use a separate storage network.</source>
        <translation>Konvergenter Storage erfordert eine Ethernet-Fabric mit verbundenen Rails. Verwenden Sie ein getrenntes Storage-Netz.</translation>
    </message>
    <message>
        <source>The UFM hosts need four free leaf ports. Use %1 servers, or omit UFM: the subnet manager then runs on a managed switch or a server.</source>
        <translation>Die UFM-Hosts brauchen vier freie Leaf-Ports. Verwenden Sie %1 Server oder lassen Sie UFM weg: Der Subnetzmanager läuft dann auf einem Managed Switch oder einem Server.</translation>
    </message>
    <message>
        <source>InfiniBand port numbers range from 1 to %1.</source>
        <translation>InfiniBand-Portnummern reichen von 1 bis %1.</translation>
    </message>
    <message>
        <source>%1 appears with two different node types.</source>
        <translation>%1 erscheint mit zwei verschiedenen Knotentypen.</translation>
    </message>
    <message>
        <source>The fabric exceeds the limit of %1 nodes or %2 ports.</source>
        <translation>Die Fabric überschreitet die Grenze von %1 Knoten oder %2 Ports.</translation>
    </message>
    <message numerus="yes">
        <source>The %n ASIC(s) in chassis switches are shown as individual switches, and internal chassis links are listed as cables.</source>
        <translation>
            <numerusform>%n ASIC in Chassis-Switches erscheint als eigener Switch, und interne Chassis-Links werden als Kabel aufgeführt.</numerusform>
            <numerusform>%n ASICs in Chassis-Switches erscheinen als eigene Switches, und interne Chassis-Links werden als Kabel aufgeführt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n HCA(s) with no link.</source>
        <translation>
            <numerusform>%n HCA ohne Link übersprungen.</numerusform>
            <numerusform>%n HCAs ohne Link übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found no host name for %n HCA(s). Each is shown as a separate host.</source>
        <translation>
            <numerusform>Für %n HCA wurde kein Hostname gefunden. Er erscheint als eigener Host.</numerusform>
            <numerusform>Für %n HCAs wurde kein Hostname gefunden. Jeder erscheint als eigener Host.</numerusform>
        </translation>
    </message>
    <message>
        <source>The host %1 exceeds the limit of %2 ports.</source>
        <translation>Der Host %1 überschreitet die Grenze von %2 Ports.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n SHARP aggregation node(s): each is internal to a switch and has no cable.</source>
        <translation>
            <numerusform>%n SHARP-Aggregationsknoten ausgelassen: Jeder sitzt in einem Switch und hat kein Kabel.</numerusform>
            <numerusform>%n SHARP-Aggregationsknoten ausgelassen: Jeder sitzt in einem Switch und hat kein Kabel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n router(s) and the attached links: a plan covers a single subnet.</source>
        <translation>
            <numerusform>%n Router und die Links dorthin ausgelassen: Ein Plan fasst ein Subnetz.</numerusform>
            <numerusform>%n Router und die Links dorthin ausgelassen: Ein Plan fasst ein Subnetz.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is cabled differently from its peers. Select a server with no rail alignment problem.</source>
        <translation>%1 ist anders verkabelt als die übrigen Server. Wählen Sie einen Server ohne Rail-Befund.</translation>
    </message>
    <message>
        <source>The plan already has the maximum number of phases.</source>
        <translation>Der Plan hat die höchste mögliche Zahl an Phasen.</translation>
    </message>
    <message numerus="yes">
        <source>The leaves on these rails have free ports for %Ln more server(s). Additional servers require new leaves.</source>
        <translation>
            <numerusform>Die Leaves dieser Rails haben freie Ports für %Ln weiteren Server. Für mehr braucht es neue Leaves.</numerusform>
            <numerusform>Die Leaves dieser Rails haben freie Ports für %Ln weitere Server. Für mehr braucht es neue Leaves.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new servers are not racked, so their cables are assumed to be %1 long. Rack them to have the lengths checked.</source>
        <translation>Die neuen Server stehen in keinem Rack, daher gelten ihre Kabel als %1 lang. Im Rack werden die Längen geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s) have no part assigned, because the device model or the installed transceiver at one end is unknown.</source>
        <translation>
            <numerusform>%Ln Kabel hat kein Teil, da an einem Ende das Gerätemodell oder der eingesetzte Transceiver unbekannt ist.</numerusform>
            <numerusform>%Ln Kabel haben kein Teil, da an einem Ende das Gerätemodell oder der eingesetzte Transceiver unbekannt ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>No uplinks are added, so the worst leaf oversubscription rises from %1:1 to %2:1.</source>
        <translation>Es kommen keine Uplinks hinzu, daher steigt die höchste Leaf-Überbuchung von %1:1 auf %2:1.</translation>
    </message>
    <message>
        <source>This line is truncated or corrupt: %1</source>
        <translation>Diese Zeile ist abgeschnitten oder beschädigt: %1</translation>
    </message>
    <message>
        <source>The file exceeds the limit of %1 lines.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Zeilen.</translation>
    </message>
    <message numerus="yes">
        <source>%1: Skipped %n unrecognised line(s), starting at line %2: %3</source>
        <translation>
            <numerusform>%1: %n nicht erkannte Zeile übersprungen, ab Zeile %2: %3</numerusform>
            <numerusform>%1: %n nicht erkannte Zeilen übersprungen, ab Zeile %2: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>The link rate &quot;%1&quot; is truncated, or not one of: %2.</source>
        <translation>Die Linkrate „%1“ ist abgeschnitten oder keine von: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: The capture is partial: it lists %n link(s) from one end only.</source>
        <translation>
            <numerusform>%1: Dies ist nur ein Teil einer Fabric: %n Link ist nur von einem Ende aus genannt.</numerusform>
            <numerusform>%1: Dies ist nur ein Teil einer Fabric: %n Links sind nur von einem Ende aus genannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This line is truncated or corrupt: it has no link rate.</source>
        <translation>Diese Zeile ist abgeschnitten oder beschädigt: Sie hat keine Linkrate.</translation>
    </message>
    <message>
        <source>%1: The file specifies no link rates. All links are assumed to be 4xSDR, as in ibsim.</source>
        <translation>%1: Die Datei nennt keine Linkraten. Jeder Link gilt als 4xSDR, wie bei ibsim.</translation>
    </message>
    <message>
        <source>The file is truncated or incomplete: %1 leads to &quot;%2&quot; (%3), whose end of the link is not listed.</source>
        <translation>Die Datei ist abgeschnitten oder unvollständig: %1 führt zu „%2“ (%3), dessen Ende des Links nicht aufgeführt ist.</translation>
    </message>
    <message>
        <source>Unsupported format. Supported: ibnetdiscover, ibsim, LLDP, a link spreadsheet in CSV or XLSX, topology.dot, NVIDIA Air JSON and NetBox device types.</source>
        <translation>Nicht unterstütztes Format. Unterstützt: ibnetdiscover, ibsim, LLDP, Linktabellen als CSV oder XLSX, topology.dot, NVIDIA-Air-JSON und NetBox-Gerätetypen.</translation>
    </message>
    <message>
        <source>Not valid JSON, or truncated (%1).</source>
        <translation>Kein gültiges JSON, oder abgeschnitten (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln LLDP file(s). Each file name is used as the name of the local device.</source>
        <translation>
            <numerusform>%Ln LLDP-Datei gelesen. Der Dateiname gilt als Name des lokalen Geräts.</numerusform>
            <numerusform>%Ln LLDP-Dateien gelesen. Der Dateiname gilt jeweils als Name des lokalen Geräts.</numerusform>
        </translation>
    </message>
    <message>
        <source>NetBox device types do not specify breakout modes, heat sinks, GPUs, fibre maps or power. Check each new part before ordering.</source>
        <translation>Ein Gerätetyp nennt keine Breakout-Modi, Kühlkörper, GPUs, Faserbelegungen oder Leistung. Prüfen Sie jedes neue Teil, bevor Sie danach bestellen.</translation>
    </message>
    <message>
        <source>%1: The device reports no neighbours.</source>
        <translation>%1: Das Gerät meldet keine Nachbarn.</translation>
    </message>
    <message>
        <source>they are sheets without a link table</source>
        <translation>es Blätter ohne Linktabelle sind</translation>
    </message>
    <message>
        <source>Map the columns in the GUI, or with --columns a-device=A,a-port=B,b-device=C,b-port=D.</source>
        <translation>Ordnen Sie die Spalten in der GUI zu, oder mit --columns a-device=A,a-port=B,b-device=C,b-port=D.</translation>
    </message>
    <message>
        <source>A capture identifies devices by GUID and the other files by name, so they cannot be merged into one plan. Import one and compare it with the other.</source>
        <translation>Ein Dump identifiziert Geräte per GUID, die anderen Dateien per Name, daher lassen sie sich nicht zu einem Plan zusammenführen. Importieren Sie eines und vergleichen Sie es mit dem anderen.</translation>
    </message>
    <message>
        <source>The capture is truncated or contains no links.</source>
        <translation>Der Dump ist abgeschnitten oder zeigt keinen Link.</translation>
    </message>
    <message>
        <source>A capture does not include GPUs, transceivers, cables or lengths, so the cabling is not checked or priced.</source>
        <translation>Ein Dump enthält keine GPUs, Transceiver, Kabel oder Längen, daher wird die Verkabelung weder geprüft noch bepreist.</translation>
    </message>
    <message numerus="yes">
        <source>No speed is specified for %Ln link(s). The simulation uses the port speed if the model is known, and %1 otherwise.</source>
        <translation>
            <numerusform>Für %Ln Link ist keine Rate angegeben. Zum Simulieren wird die des Ports eines bekannten Modells angenommen, sonst %1.</numerusform>
            <numerusform>Für %Ln Links ist keine Rate angegeben. Zum Simulieren wird die des Ports eines bekannten Modells angenommen, sonst %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The files do not specify transceivers or cable parts, so the cabling is not checked or priced.</source>
        <translation>Die Dateien nennen keine Transceiver oder Kabeltypen, daher wird die Verkabelung weder geprüft noch bepreist.</translation>
    </message>
    <message>
        <source>The limit of %1 devices is exceeded.</source>
        <translation>Die Grenze von %1 Geräten ist überschritten.</translation>
    </message>
    <message>
        <source>The limit of %1 links is exceeded.</source>
        <translation>Die Grenze von %1 Links ist überschritten.</translation>
    </message>
    <message>
        <source>they end at a patch panel with no device connected</source>
        <translation>sie in einem Patchfeld ohne Gerät dahinter enden</translation>
    </message>
    <message>
        <source>Each cable run through patch panels is imported as one link. The panels are omitted.</source>
        <translation>Jede Kabelstrecke über Patchfelder ist hier ein Link. Die Patchfelder sind ausgelassen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) are listed from both ends and counted once.</source>
        <translation>
            <numerusform>%Ln Link ist zweimal genannt, von beiden Enden aus, und zählt einmal.</numerusform>
            <numerusform>%Ln Links sind zweimal genannt, von beiden Enden aus, und zählen einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>These devices have more than one rack or U position; the first is used: %1.</source>
        <translation>Für diese ist mehr als ein Rack oder eine HE angegeben; es gilt das erste: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln device(s) with no link: %1.</source>
        <translation>
            <numerusform>%Ln Gerät ohne Link ausgelassen: %1.</numerusform>
            <numerusform>%Ln Geräte ohne Link ausgelassen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) have more than one link, which indicates a breakout or an error. All links are kept: %1.</source>
        <translation>
            <numerusform>%Ln Port hat mehr als einen Link, also einen Breakout oder einen Fehler. Jeder Link bleibt erhalten: %1.</numerusform>
            <numerusform>%Ln Ports haben mehr als einen Link, also einen Breakout oder einen Fehler. Jeder Link bleibt erhalten: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The role (switch or host) of %Ln device(s) was inferred from the links: %1.</source>
        <translation>
            <numerusform>Ob Switch oder Host, wurde für %Ln Gerät aus den Links geschlossen: %1.</numerusform>
            <numerusform>Ob Switch oder Host, wurde für %Ln Geräte aus den Links geschlossen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has no positions for %Ln rack(s), so racks are arranged in rows by name. Correct the positions before relying on cable route lengths.</source>
        <translation>
            <numerusform>Die Datei nennt keine Position für %Ln Rack, daher werden Racks nach Namen gereiht. Korrigieren Sie die Positionen, bevor Sie sich auf Kabelweglängen verlassen.</numerusform>
            <numerusform>Die Datei nennt keine Positionen für %Ln Racks, daher werden sie nach Namen gereiht. Korrigieren Sie die Positionen, bevor Sie sich auf Kabelweglängen verlassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 ports.</source>
        <translation>%1 überschreitet die Grenze von %2 Ports.</translation>
    </message>
    <message>
        <source>No system name advertised</source>
        <translation>Kein Systemname gemeldet</translation>
    </message>
    <message>
        <source>This row of the LLDP table is truncated or corrupt: %1</source>
        <translation>Diese Zeile der LLDP-Tabelle ist abgeschnitten oder beschädigt: %1</translation>
    </message>
    <message>
        <source>HCAs without a host name</source>
        <translation>HCAs ohne Hostnamen</translation>
    </message>
    <message>
        <source>%1 is not an imported device that can be mapped to %2.</source>
        <translation>%1 ist kein importiertes Gerät, das sich %2 zuordnen lässt.</translation>
    </message>
    <message>
        <source>The ports of %1 do not match those of %2.</source>
        <translation>Die Ports von %1 passen nicht zu denen von %2.</translation>
    </message>
    <message>
        <source>The model %1 was not mapped. %2</source>
        <translation>Das Modell %1 wurde nicht zugeordnet. %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: Skipped %Ln interface(s) of an unsupported type: %2.</source>
        <translation>
            <numerusform>%1: %Ln Schnittstelle eines nicht unterstützten Typs übersprungen: %2.</numerusform>
            <numerusform>%1: %Ln Schnittstellen eines nicht unterstützten Typs übersprungen: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: Skipped, because its ports are neither fibre adapters nor an MPO-12 cassette.</source>
        <translation>%1: Übersprungen, da seine Ports weder Kupplungen noch eine Kassette an MPO-12 sind.</translation>
    </message>
    <message>
        <source>Keep as attribute</source>
        <translation>Als Attribut übernehmen</translation>
    </message>
    <message>
        <source>No device column was found for one or both ends of a link.</source>
        <translation>Für ein oder beide Enden eines Links wurde keine Gerätespalte gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%1: Filled %Ln empty device cell(s) with the name from the row above.</source>
        <translation>
            <numerusform>%1: %Ln leere Gerätezelle als Wiederholung des Namens darüber gelesen.</numerusform>
            <numerusform>%1: %Ln leere Gerätezellen als Wiederholung des Namens darüber gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The port &quot;%1&quot; looks like a date; spreadsheets convert values such as 1/2 to dates. Format the column as text and re-enter the ports.</source>
        <translation>Der Port „%1“ sieht wie ein Datum aus, wie es eine Tabellenkalkulation aus 1/2 macht. Formatieren Sie die Spalte als Text und geben Sie die Ports neu ein.</translation>
    </message>
    <message>
        <source>they connect a port to itself</source>
        <translation>sie einen Port mit sich selbst verbinden</translation>
    </message>
    <message>
        <source>Not valid DOT, or truncated (%1).</source>
        <translation>Kein gültiges DOT, oder abgeschnitten (%1).</translation>
    </message>
    <message>
        <source>The file contains more than one graph.</source>
        <translation>Die Datei enthält mehr als einen Graphen.</translation>
    </message>
    <message>
        <source>An edge must connect one port to one port, not groups of nodes.</source>
        <translation>Eine Kante muss einen Port mit einem Port verbinden, keine Knotengruppen.</translation>
    </message>
    <message>
        <source>Link %1 must have two ends, each with a &quot;node&quot;.</source>
        <translation>Link %1 muss zwei Enden mit je einem „node“ haben.</translation>
    </message>
    <message>
        <source>SU %1 servers</source>
        <translation>SU %1 Server</translation>
    </message>
    <message>
        <source>SU %1 leaves</source>
        <translation>SU %1 Leaves</translation>
    </message>
    <message>
        <source>Spine group %1</source>
        <translation>Spine-Gruppe %1</translation>
    </message>
    <message>
        <source>Core group %1</source>
        <translation>Core-Gruppe %1</translation>
    </message>
    <message>
        <source>A rack must be within %1 of the hall&apos;s origin.</source>
        <translation>Ein Rack muss innerhalb von %1 vom Ursprung seiner Halle stehen.</translation>
    </message>
    <message>
        <source>Rack %1 would overlap %2.</source>
        <translation>Rack %1 würde sich mit %2 überschneiden.</translation>
    </message>
    <message>
        <source>A rack named %1 already exists.</source>
        <translation>Ein Rack namens %1 existiert bereits.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a U position from 1 to %2, or a range such as 1-4.</source>
        <translation>„%1“ ist keine HE von 1 bis %2 und kein Bereich wie 1-4.</translation>
    </message>
    <message>
        <source>%1 needs %2 U, but rack %3 has too little free space at that position.</source>
        <translation>%1 braucht %2 HE, die Rack %3 dort nicht frei hat.</translation>
    </message>
    <message>
        <source>%1 needs %2 U, but rack %3 has too little free space.</source>
        <translation>%1 braucht %2 HE, die Rack %3 nicht frei hat.</translation>
    </message>
    <message>
        <source>% of hardware per year</source>
        <translation>% der Hardware pro Jahr</translation>
    </message>
    <message>
        <source>%1 per host port per year</source>
        <translation>%1 je Host-Port und Jahr</translation>
    </message>
    <message>
        <source>FTE per 1,000 GPUs</source>
        <translation>Vollzeitstellen je 1.000 GPUs</translation>
    </message>
    <message>
        <source>Primary workload</source>
        <translation>Haupt-Workload</translation>
    </message>
    <message>
        <source>Latency SLA</source>
        <translation>Latenz-SLA</translation>
    </message>
    <message>
        <source>µs max</source>
        <translation>µs max.</translation>
    </message>
    <message>
        <source>Team expertise</source>
        <translation>Know-how des Teams</translation>
    </message>
    <message>
        <source>Single source acceptable</source>
        <translation>Single Source zulässig</translation>
    </message>
    <message>
        <source>Second source required</source>
        <translation>Second Source erforderlich</translation>
    </message>
    <message>
        <source>TCO period</source>
        <translation>TCO-Zeitraum</translation>
    </message>
    <message>
        <source>%1 per kWh</source>
        <translation>%1 je kWh</translation>
    </message>
    <message>
        <source>% of IT power</source>
        <translation>% der IT-Leistung</translation>
    </message>
    <message>
        <source>%1 per U per year</source>
        <translation>%1 je HE und Jahr</translation>
    </message>
    <message>
        <source>Cost per FTE</source>
        <translation>Kosten je Vollzeitstelle</translation>
    </message>
    <message>
        <source>%1 per year</source>
        <translation>%1 pro Jahr</translation>
    </message>
    <message>
        <source>%1 per hour</source>
        <translation>%1 je Stunde</translation>
    </message>
    <message>
        <source>Cost tolerance</source>
        <translation>Kostentoleranz</translation>
    </message>
    <message>
        <source>Invalid value &quot;%2&quot; for the assumption &quot;%1&quot;. Expected: %3.</source>
        <translation>Ungültiger Wert „%2“ für die Annahme „%1“. Erwartet: %3.</translation>
    </message>
    <message>
        <source>Unknown assumption &quot;%1&quot;. Valid assumptions: %2.</source>
        <translation>Unbekannte Annahme „%1“. Gültige Annahmen: %2.</translation>
    </message>
    <message>
        <source>Two cable ends are plugged into connector %1 of %2.</source>
        <translation>Im Anschluss %1 von %2 stecken zwei Kabelenden.</translation>
    </message>
    <message>
        <source>%1 is in a rack that does not exist in the plan.</source>
        <translation>%1 steht in einem Rack, das der Plan nicht hat.</translation>
    </message>
    <message>
        <source>An intended link cannot end at the patch panel %1.</source>
        <translation>Ein geplanter Link kann nicht am Patchfeld %1 enden.</translation>
    </message>
    <message>
        <source>An intended link cannot connect %1 to itself.</source>
        <translation>Ein geplanter Link kann %1 nicht mit sich selbst verbinden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a currency code such as USD or EUR.</source>
        <translation>„%1“ ist kein Währungscode wie USD oder EUR.</translation>
    </message>
    <message>
        <source>ECN Kmin (kB)</source>
        <translation>ECN Kmin (kB)</translation>
    </message>
    <message>
        <source>ECN Kmax (kB)</source>
        <translation>ECN Kmax (kB)</translation>
    </message>
    <message>
        <source>PFC XOFF (kB)</source>
        <translation>PFC XOFF (kB)</translation>
    </message>
    <message>
        <source>From cable length</source>
        <translation>Aus der Kabellänge</translation>
    </message>
    <message>
        <source>VLs in use</source>
        <translation>Genutzte VLs</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Unknown setting &quot;%1&quot;. Valid settings: %2.</source>
        <translation>Unbekannte Einstellung „%1“. Gültige Einstellungen: %2.</translation>
    </message>
    <message>
        <source>Each port must appear once, with at least one setting.</source>
        <translation>Jeder Port muss genau einmal vorkommen, mit mindestens einer Einstellung.</translation>
    </message>
    <message>
        <source>This is not a Railyard plan: the ZIP archive does not contain %1.</source>
        <translation>Dies ist kein Railyard-Plan: Das Zip enthält kein %1.</translation>
    </message>
    <message>
        <source>%1: Not saved, because the file could not have been reopened. %2</source>
        <translation>%1: Nicht gespeichert, da es sich nicht wieder öffnen ließe. %2</translation>
    </message>
    <message>
        <source>The plan exceeds the size limit of %1.</source>
        <translation>Der Plan überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>The plan&apos;s copy of revision %1 is corrupt.</source>
        <translation>Die Kopie der Revision %1 im Plan ist beschädigt.</translation>
    </message>
    <message>
        <source>This is not a Railyard plan: it must start with &quot;railyard-plan:&quot; and a version.</source>
        <translation>Dies ist kein Railyard-Plan; ein solcher beginnt mit „railyard-plan:“ und einer Version.</translation>
    </message>
    <message>
        <source>This plan uses format version %1, but this version of Railyard supports only up to %2.</source>
        <translation>Dieser Plan hat Formatversion %1, aber diese Railyard-Version unterstützt nur bis %2.</translation>
    </message>
    <message>
        <source>The plan is truncated: its last line should be &quot;%1&quot;.</source>
        <translation>Der Plan ist abgeschnitten: Seine letzte Zeile sollte „%1“ sein.</translation>
    </message>
    <message>
        <source>The part %1 is not a transceiver.</source>
        <translation>Das Teil %1 ist kein Transceiver.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid range of the %2 cages of %3, or does not follow the previous range.</source>
        <translation>„%1“ ist kein gültiger Bereich der %2 Cages von %3 oder folgt nicht auf den vorigen Bereich.</translation>
    </message>
    <message>
        <source>The plan exceeds the limit of %1 cages.</source>
        <translation>Der Plan überschreitet die Grenze von %1 Cages.</translation>
    </message>
    <message>
        <source>The id %1 must be less than the value in &quot;next-ids&quot;.</source>
        <translation>Die ID %1 muss kleiner sein als der Wert in „next-ids“.</translation>
    </message>
    <message>
        <source>The id %1 appears twice, or is not less than the value in &quot;next-ids&quot;.</source>
        <translation>Die ID %1 kommt zweimal vor oder liegt nicht unter der bei „next-ids“.</translation>
    </message>
    <message>
        <source>The settings must appear under both &quot;was&quot; and &quot;now&quot;.</source>
        <translation>Die Einstellungen müssen unter „was“ und unter „now“ stehen.</translation>
    </message>
    <message>
        <source>A plan supports at most %1 scenarios, each with a unique id.</source>
        <translation>Ein Plan fasst höchstens %1 Szenarien, jedes mit eigener ID.</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; is incomplete.</source>
        <translation>Die Zeile „%1“ ist unvollständig.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an integer from 1 to %2.</source>
        <translation>„%1“ ist keine ganze Zahl von 1 bis %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form device/cage/connector, such as 7/32/1.</source>
        <translation>„%1“ hat nicht die Form Gerät/Cage/Anschluss, etwa 7/32/1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form lanes x Gb/s, such as 4x100.</source>
        <translation>„%1“ hat nicht die Form Lanes x Gb/s, etwa 4x100.</translation>
    </message>
    <message>
        <source>An intended link must consist of exactly an id and two ports.</source>
        <translation>Ein geplanter Link muss aus genau einer ID und zwei Ports bestehen.</translation>
    </message>
    <message>
        <source>%1 at most %2 per direction, %3% of full bisection</source>
        <translation>%1 höchstens %2 je Richtung, %3 % der vollen Bisektion</translation>
    </message>
    <message>
        <source>A tenant needs a unique name.</source>
        <translation>Ein Mandant braucht einen eindeutigen Namen.</translation>
    </message>
    <message>
        <source>No lossless inter-switch links</source>
        <translation>Keine verlustfreien Inter-Switch-Links</translation>
    </message>
    <message>
        <source>No cyclic buffer dependency on the shortest paths between leaves</source>
        <translation>Keine zyklische Pufferabhängigkeit auf den kürzesten Pfaden zwischen Leaves</translation>
    </message>
    <message numerus="yes">
        <source>Cyclic buffer dependency in %Ln fabric(s)</source>
        <translation>
            <numerusform>Zyklische Pufferabhängigkeit in %Ln Fabric</numerusform>
            <numerusform>Zyklische Pufferabhängigkeit in %Ln Fabrics</numerusform>
        </translation>
    </message>
    <message>
        <source>Location not included in the import</source>
        <translation>Standort nicht im Import enthalten</translation>
    </message>
    <message>
        <source>%1 in use, at least %2 available; credits are not checked until a port buffer size is set</source>
        <translation>%1 genutzt, mindestens %2 verfügbar; Credits werden erst mit gesetzter Portpuffergröße geprüft</translation>
    </message>
    <message>
        <source>%1 in use, at least %2 available</source>
        <translation>%1 genutzt, mindestens %2 verfügbar</translation>
    </message>
    <message>
        <source>ECN threshold %1; PFC threshold unknown</source>
        <translation>ECN-Schwelle %1; PFC-Schwelle unbekannt</translation>
    </message>
    <message>
        <source>ECN threshold %1; no PFC</source>
        <translation>ECN-Schwelle %1; kein PFC</translation>
    </message>
    <message>
        <source>ECN threshold %1; PFC threshold %2 (estimated)</source>
        <translation>ECN-Schwelle %1; PFC-Schwelle %2 (geschätzt)</translation>
    </message>
    <message>
        <source>ECN threshold %1; PFC threshold %2</source>
        <translation>ECN-Schwelle %1; PFC-Schwelle %2</translation>
    </message>
    <message>
        <source>Up to %1 of the %2 buffer, on %3</source>
        <translation>Belegt bis zu %1 eines Puffers von %2, auf %3</translation>
    </message>
    <message>
        <source>The buffer size of %1 is unknown</source>
        <translation>Die Puffergröße von %1 ist unbekannt</translation>
    </message>
    <message>
        <source>RDMA payload is %1 bytes per packet, for %2% of line rate</source>
        <translation>RDMA-Nutzlast %1 Byte je Paket, ergibt %2 % der Leitungsrate</translation>
    </message>
    <message>
        <source>The ports of imported NICs are unknown</source>
        <translation>Die Ports importierter NICs sind unbekannt</translation>
    </message>
    <message>
        <source>No NIC has two links</source>
        <translation>Keine NIC hat zwei Links</translation>
    </message>
    <message>
        <source>Some planes are interconnected</source>
        <translation>Einige Planes sind verbunden</translation>
    </message>
    <message>
        <source>All ports of each NIC are on one fabric</source>
        <translation>Alle Ports jeder NIC liegen an einer Fabric</translation>
    </message>
    <message>
        <source>No connected port has a known rail</source>
        <translation>Von keinem verbundenen Port ist eine Rail bekannt</translation>
    </message>
    <message>
        <source>Single-rail leaves: %1 of %2</source>
        <translation>Leaves mit nur einem Rail: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>a leaf failure disconnects up to %Ln host port(s)</source>
        <translation>
            <numerusform>ein Leaf-Ausfall trennt bis zu %Ln Host-Port</numerusform>
            <numerusform>ein Leaf-Ausfall trennt bis zu %Ln Host-Ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln single-homed host(s)</source>
        <translation>
            <numerusform>%1: %Ln Host an nur einem Switch</numerusform>
            <numerusform>%1: %Ln Hosts an nur einem Switch</numerusform>
        </translation>
    </message>
    <message>
        <source>VXLAN adds %1 bytes per packet, an overhead of %2% on inter-switch links</source>
        <translation>VXLAN fügt je Paket %1 Byte hinzu, %2 % Overhead auf Inter-Switch-Links</translation>
    </message>
    <message>
        <source>%1 of uplink capacity, where its peers have %2</source>
        <translation>%1 Uplink-Kapazität, vergleichbare Switches haben %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, excluding %Ln imported device(s)</source>
        <translation>
            <numerusform>%1, ohne %Ln importiertes Gerät</numerusform>
            <numerusform>%1, ohne %Ln importierte Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the default %1 switches is compatible with these servers. Select a switch manually.</source>
        <translation>Keiner der Standard-Switches für %1 passt zu diesen Servern. Wählen Sie einen Switch manuell.</translation>
    </message>
    <message>
        <source>A link through patch panels</source>
        <translation>Ein Link über Patchfelder</translation>
    </message>
    <message>
        <source>The baseline has changed the same workload option.</source>
        <translation>Die Baseline hat dieselbe Workload-Option geändert.</translation>
    </message>
    <message>
        <source>%1: the baseline has a conflicting change.</source>
        <translation>%1: Die Baseline enthält eine widersprüchliche Änderung.</translation>
    </message>
    <message>
        <source>The plan has no GPU servers of a known model to design a fabric for. Add some, or assign a model to its hosts.</source>
        <translation>Der Plan hat keinen GPU-Server bekannten Modells, für den sich eine Fabric bauen ließe. Fügen Sie welche hinzu oder geben Sie den Hosts ein Modell.</translation>
    </message>
    <message>
        <source>The generator supports one server model, but the plan has %1.</source>
        <translation>Der Generator baut für ein Servermodell, und der Plan hat %1.</translation>
    </message>
    <message>
        <source>A plan supports at most %1 scenarios. Remove one first.</source>
        <translation>Ein Plan fasst höchstens %1 Szenarien. Entfernen Sie zuerst eines.</translation>
    </message>
    <message>
        <source>Each scenario needs a unique name.</source>
        <translation>Jedes Szenario braucht einen eindeutigen Namen.</translation>
    </message>
    <message>
        <source>Resolve the scenario&apos;s conflicts first.</source>
        <translation>Lösen Sie zuerst die Konflikte des Szenarios.</translation>
    </message>
    <message>
        <source>Sampled: %1 of %2 groups of rounds were simulated, and the rest extrapolated.</source>
        <translation>Stichprobe: %1 von %2 Rundengruppen wurden simuliert, der Rest hochgerechnet.</translation>
    </message>
    <message>
        <source>No data is sent.</source>
        <translation>Es werden keine Daten gesendet.</translation>
    </message>
    <message>
        <source>NVLink is the bottleneck, at %1 GB/s per GPU.</source>
        <translation>NVLink ist der Engpass, mit %1 GB/s je GPU.</translation>
    </message>
    <message>
        <source>PCIe is the bottleneck: a NIC&apos;s slot carries about %1, less than its ports.</source>
        <translation>PCIe ist der Engpass: Der Steckplatz einer NIC überträgt etwa %1, weniger als ihre Ports.</translation>
    </message>
    <message>
        <source>Credits are the bottleneck: a buffer of %2 is too small to sustain line rate over the length of %1.</source>
        <translation>Credits sind der Engpass (%1): Ein Puffer von %2 reicht bei dieser Länge nicht für die Leitungsrate.</translation>
    </message>
    <message>
        <source>A slow NIC is the bottleneck: %1 runs at %2, while most run at %3.</source>
        <translation>Eine langsame NIC ist der Engpass: %1 läuft mit %2, die meisten mit %3.</translation>
    </message>
    <message>
        <source>One NIC is the bottleneck: %1 carries %2 times the typical traffic.</source>
        <translation>Eine NIC ist der Engpass: %1 überträgt das %2-Fache des typischen Verkehrs.</translation>
    </message>
    <message>
        <source>%1 NICs are the bottleneck: each, such as %2, carries %3 times the typical traffic.</source>
        <translation>%1 NICs sind der Engpass: Jede, etwa %2, überträgt das %3-Fache des typischen Verkehrs.</translation>
    </message>
    <message>
        <source>A small MTU is the bottleneck: packets on %1 are limited to %2.</source>
        <translation>Eine kleine MTU ist der Engpass (%1): Pakete sind auf %2 begrenzt.</translation>
    </message>
    <message>
        <source>The %1 NICs are the bottleneck.</source>
        <translation>Die %1-NICs sind der Engpass.</translation>
    </message>
    <message>
        <source>The inter-switch links have sufficient capacity.</source>
        <translation>Die Inter-Switch-Links haben genug Kapazität.</translation>
    </message>
    <message>
        <source>That traffic crosses no inter-switch link, but other traffic does.</source>
        <translation>Dieser Verkehr läuft über keinen Inter-Switch-Link, anderer Verkehr aber schon.</translation>
    </message>
    <message>
        <source>Each rail fits on one leaf, so no traffic crosses a spine and no flows collide: InfiniBand and RoCE differ only in header overhead.</source>
        <translation>Jedes Rail passt auf einen Leaf, daher läuft kein Verkehr über einen Spine und keine Flows kollidieren: InfiniBand und RoCE unterscheiden sich nur im Header-Overhead.</translation>
    </message>
    <message>
        <source>There is no inter-switch traffic, so load balancing has no effect.</source>
        <translation>Zwischen Switches fließt kein Verkehr, daher hat Load Balancing keine Wirkung.</translation>
    </message>
    <message>
        <source>A slow link is the bottleneck: the rate of %1 is %2% of that of the parallel links.</source>
        <translation>Ein langsamer Link ist der Engpass (%1): nur %2 % der Rate paralleler Links.</translation>
    </message>
    <message>
        <source>Flows collide on %1: the load is %2 times the mean of the %3 links that could share it, because %4.</source>
        <translation>Flows kollidieren (%1): Die Last beträgt das %2-Fache des Mittels der %3 Links, die sie teilen könnten, denn %4.</translation>
    </message>
    <message>
        <source>The inter-switch links are the bottleneck: there is no spare capacity on %1, and every alternative link is at or near saturation.</source>
        <translation>Die Inter-Switch-Links sind der Engpass (%1): Dort ist keine Kapazität frei, und jeder alternative Link ist gesättigt oder fast gesättigt.</translation>
    </message>
    <message>
        <source>The %1 algorithm is modelled only for all-reduce. Use ring or auto.</source>
        <translation>Der Algorithmus %1 ist nur für All-Reduce modelliert. Verwenden Sie ring oder auto.</translation>
    </message>
    <message>
        <source>NVLS requires Hopper or later GPUs on NVSwitch. Use ring, tree or auto.</source>
        <translation>NVLS braucht GPUs an NVSwitch, ab Hopper. Verwenden Sie ring, tree oder auto.</translation>
    </message>
    <message>
        <source>The transport %1 does not support in-network reduction. Use ib-sharp.</source>
        <translation>Der Transport %1 unterstützt keine Reduktion im Netz. Verwenden Sie ib-sharp.</translation>
    </message>
    <message>
        <source>There is no working path from %1 to %2, so the traffic cannot complete.</source>
        <translation>Kein Pfad aus funktionierenden Links führt von %1 nach %2, daher kann der Verkehr nicht abgeschlossen werden.</translation>
    </message>
    <message>
        <source>Latency is the bottleneck: launch and per-step latency take %1, while the data transfer alone needs %2.</source>
        <translation>Die Latenz ist der Engpass: Start- und Schrittlatenz betragen %1, die reine Datenübertragung braucht %2.</translation>
    </message>
    <message>
        <source>The GPUs are the bottleneck: with the %1 algorithm and the %2 protocol, NCCL reaches about %3 GB/s on %4. The links alone would need %5.</source>
        <translation>Die GPUs sind der Engpass: Mit dem Algorithmus %1 und dem Protokoll %2 erreicht NCCL auf %4 etwa %3 GB/s. Die Links allein bräuchten %5.</translation>
    </message>
    <message numerus="yes">
        <source>Deadlock: cyclic buffer dependency across %Ln link(s), including %1.</source>
        <translation>
            <numerusform>Deadlock: zyklische Pufferabhängigkeit über %Ln Link, darunter %1.</numerusform>
            <numerusform>Deadlock: zyklische Pufferabhängigkeit über %Ln Links, darunter %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deadlock recurs after each of %1 watchdog recoveries, so the traffic cannot complete.</source>
        <translation>Der Deadlock tritt nach jedem von %1 Watchdog-Eingriffen erneut auf, daher kann der Verkehr nicht abgeschlossen werden.</translation>
    </message>
    <message>
        <source>The watchdog restores forwarding on the links.</source>
        <translation>Der Watchdog stellt die Weiterleitung auf den Links wieder her.</translation>
    </message>
    <message>
        <source>The watchdog breaks the deadlock by dropping the queued packets.</source>
        <translation>Der Watchdog löst den Deadlock, indem er die festsitzenden Pakete verwirft.</translation>
    </message>
    <message>
        <source>Traffic is rerouted around the fault: %1.</source>
        <translation>Der Verkehr umgeht die Störung: %1.</translation>
    </message>
    <message>
        <source>The faults change state more than %1 times in this run, which exceeds the limit. Use a longer period or less data.</source>
        <translation>Die Störungen wechseln in diesem Lauf öfter als die erlaubten %1-mal den Zustand. Verwenden Sie eine längere Periode oder weniger Daten.</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; disconnects %2 during the run. Its connections have no alternative path, so the traffic cannot complete.</source>
        <translation>Die Störung „%1“ trennt %2 während des Laufs. Die Verbindungen haben keinen alternativen Pfad, daher kann der Verkehr nicht abgeschlossen werden.</translation>
    </message>
    <message>
        <source>With this many flows, back-pressure is recalculated after batches of flow starts and completions, not after each one.</source>
        <translation>Bei so vielen Flows wird Backpressure nach jeweils mehreren Flow-Starts und -Enden neu berechnet, nicht nach jedem.</translation>
    </message>
    <message>
        <source>The run is long, so DCQCN is simulated in detail only for the first %1. After that, senders are assumed to converge instantly, and each saturated link keeps its mean queue depth.</source>
        <translation>Der Lauf ist lang, daher wird DCQCN nur für die ersten %1 im Detail simuliert. Danach wird sofortige Konvergenz der Sender angenommen, und jeder gesättigte Link behält seine mittlere Queue-Tiefe.</translation>
    </message>
    <message>
        <source>From %1 after the last flow starts, senders are assumed to have converged, and each saturated link keeps its mean queue depth.</source>
        <translation>Ab %1 nach dem letzten Flow-Start gelten die Sender als konvergiert, und jeder gesättigte Link behält seine mittlere Queue-Tiefe.</translation>
    </message>
    <message>
        <source>After the initial window, senders are assumed to stay at their fair-share rates.</source>
        <translation>Nach ihren ersten Fenstern wird angenommen, dass die Sender ihre fairen Raten halten.</translation>
    </message>
    <message>
        <source>A fault must start with its type: %1.</source>
        <translation>Eine Störung muss mit ihrem Typ beginnen: %1.</translation>
    </message>
    <message>
        <source>A link flap needs a downtime and a longer period, such as for=2s every=10s.</source>
        <translation>Ein Link-Flap braucht eine Ausfalldauer und eine längere Periode, etwa for=2s every=10s.</translation>
    </message>
    <message>
        <source>&quot;for&quot; must be greater than zero.</source>
        <translation>„for“ muss größer als null sein.</translation>
    </message>
    <message>
        <source>&quot;share&quot; is the remaining fraction of the speed: at least 0.001 and less than 1.</source>
        <translation>„share“ ist der verbleibende Teil der Geschwindigkeit, von 0.001 bis unter 1.</translation>
    </message>
    <message>
        <source>Specify two switches, or one GPU as SERVER:GPU. Omit spaces from names.</source>
        <translation>Nennen Sie zwei Switches oder eine GPU als SERVER:GPU. Lassen Sie Leerzeichen in Namen weg.</translation>
    </message>
    <message>
        <source>Specify one target, and omit spaces from its name.</source>
        <translation>Geben Sie ein Ziel an und lassen Sie Leerzeichen im Namen weg.</translation>
    </message>
    <message>
        <source>The fabric has no host &quot;%1&quot;. Specify a GPU as SERVER:GPU or by its zero-based index.</source>
        <translation>Die Fabric hat keinen Host „%1“. Nennen Sie eine GPU als SERVER:GPU oder mit ihrer Nummer ab 0.</translation>
    </message>
    <message>
        <source>No link is up at that location.</source>
        <translation>An dieser Stelle ist kein Link up.</translation>
    </message>
    <message>
        <source>&quot;first&quot; must be a number from 0 to %1.</source>
        <translation>„first“ muss eine Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>&quot;count&quot; must be &quot;all&quot; or a number from 1 to %1.</source>
        <translation>„count“ muss „all“ oder eine Zahl von 1 bis %1 sein.</translation>
    </message>
    <message numerus="yes">
        <source>The GPUs of %n imported host(s) are unknown: one rank per NIC and no NVLink are assumed.</source>
        <translation>
            <numerusform>Die GPUs von %n importiertem Host sind unbekannt: Angenommen sind ein Rank je NIC und kein NVLink.</numerusform>
            <numerusform>Die GPUs von %n importierten Hosts sind unbekannt: Angenommen sind ein Rank je NIC und kein NVLink.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) are down and excluded from the simulation.</source>
        <translation>
            <numerusform>%n Link ist down und wird nicht simuliert.</numerusform>
            <numerusform>%n Links sind down und werden nicht simuliert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n unracked tray(s). Each is treated as a separate NVLink domain.</source>
        <translation>
            <numerusform>%n Tray steht in keinem Rack. Jedes gilt als eigene NVLink-Domäne.</numerusform>
            <numerusform>%n Trays stehen in keinem Rack. Jedes gilt als eigene NVLink-Domäne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hypothetical: this plan runs %1. The result is for %2 on the same cabling.</source>
        <translation>Hypothetisch: Dieser Plan läuft mit %1. Der Wert gilt für %2 auf derselben Verkabelung.</translation>
    </message>
    <message>
        <source>Hypothetical: %1 is not known to support %2. The result is for the same cabling.</source>
        <translation>Hypothetisch: Von %1 ist nicht bekannt, dass es %2 bietet. Der Wert gilt für dieselbe Verkabelung.</translation>
    </message>
    <message>
        <source>Hypothetical: the switch models are unknown, and not all models support %1.</source>
        <translation>Hypothetisch: Die Switch-Modelle sind nicht bekannt, und nicht alle bieten %1.</translation>
    </message>
    <message>
        <source>PFC is disabled in the plan, but enabled in this run because %1 uses it.</source>
        <translation>Im Plan ist PFC aus. In diesem Lauf ist es an, wie bei %1.</translation>
    </message>
    <message>
        <source>the links from %1 to %2</source>
        <translation>die Links von %1 nach %2</translation>
    </message>
    <message>
        <source>Use the form KEY=VALUE.</source>
        <translation>Verwenden Sie die Form SCHLÜSSEL=WERT.</translation>
    </message>
    <message>
        <source>&quot;like&quot; must be a preset: %1.</source>
        <translation>„like“ muss eine Voreinstellung sein: %1.</translation>
    </message>
    <message>
        <source>any vendor</source>
        <translation>beliebiger Hersteller</translation>
    </message>
    <message>
        <source>Dedicated network</source>
        <translation>Dediziertes Netz</translation>
    </message>
    <message>
        <source>Converged on the compute switches</source>
        <translation>Konvergent auf den Compute-Switches</translation>
    </message>
    <message>
        <source>Run-to-run variation</source>
        <translation>Streuung zwischen Läufen</translation>
    </message>
    <message>
        <source>Known model error</source>
        <translation>Bekannter Modellfehler</translation>
    </message>
    <message>
        <source>Scenario type</source>
        <translation>Szenariotyp</translation>
    </message>
    <message>
        <source>Links through patch panels</source>
        <translation>Links über Patchfelder</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) with the baseline</source>
        <translation>
            <numerusform>%Ln Konflikt mit der Baseline</numerusform>
            <numerusform>%Ln Konflikte mit der Baseline</numerusform>
        </translation>
    </message>
    <message>
        <source>Tail latency (p99)</source>
        <translation>Tail-Latenz (p99)</translation>
    </message>
    <message>
        <source>Unloaded latency, worst pair</source>
        <translation>Latenz ohne Last, schlechtestes Paar</translation>
    </message>
    <message>
        <source>Add-in NICs</source>
        <translation>Zusätzliche NICs</translation>
    </message>
    <message>
        <source>Total hardware</source>
        <translation>Hardware gesamt</translation>
    </message>
    <message>
        <source>Not included</source>
        <translation>Nicht enthalten</translation>
    </message>
    <message>
        <source>Reused</source>
        <translation>Wiederverwendet</translation>
    </message>
    <message>
        <source>Per host port</source>
        <translation>Je Host-Port</translation>
    </message>
    <message>
        <source>Per GPU</source>
        <translation>Je GPU</translation>
    </message>
    <message>
        <source>TCO over %1, at placeholder prices</source>
        <translation>TCO über %1, zu Platzhalterpreisen</translation>
    </message>
    <message>
        <source>TCO over %1, based on the assumptions</source>
        <translation>TCO über %1, nach den Annahmen</translation>
    </message>
    <message>
        <source>Cost of exposed communication, incl. NVLink</source>
        <translation>Kosten nicht überlappter Kommunikation, inkl. NVLink</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Switch vendor</source>
        <translation>Switch-Hersteller</translation>
    </message>
    <message>
        <source>Available switch vendors</source>
        <translation>Verfügbare Switch-Hersteller</translation>
    </message>
    <message>
        <source>NIC vendor</source>
        <translation>NIC-Hersteller</translation>
    </message>
    <message>
        <source>Optics and cable vendor</source>
        <translation>Optik- und Kabelhersteller</translation>
    </message>
    <message>
        <source>Centralised: a subnet manager assigns addresses and routes</source>
        <translation>Zentral: Ein Subnetzmanager vergibt Adressen und Routen</translation>
    </message>
    <message>
        <source>Per switch: BGP, PFC and ECN must be configured consistently</source>
        <translation>Je Switch: BGP, PFC und ECN müssen konsistent konfiguriert sein</translation>
    </message>
    <message>
        <source>Multi-tenancy</source>
        <translation>Mandantentrennung</translation>
    </message>
    <message>
        <source>Inter-site reach</source>
        <translation>Reichweite zwischen Standorten</translation>
    </message>
    <message>
        <source>About %1 at line rate, limited by credits. Longer distances need gateways</source>
        <translation>Etwa %1 bei Leitungsrate, begrenzt durch Credits. Größere Abstände brauchen Gateways</translation>
    </message>
    <message>
        <source>Routed, up to %1 km with coherent optics and amplifiers. Lossless links need PFC headroom</source>
        <translation>Geroutet, bis %1 km mit kohärenten Optiken und Verstärkern. Verlustfreie Links brauchen Headroom</translation>
    </message>
    <message>
        <source>paused for %1, at least %2 pause frames</source>
        <translation>%1 pausiert, mindestens %2 Pause-Frames</translation>
    </message>
    <message>
        <source>credit-stalled for %1</source>
        <translation>%1 auf Credits gewartet</translation>
    </message>
    <message>
        <source>no PFC pauses, credit stalls, ECN marks or drops</source>
        <translation>keine PFC-Pausen, Credit-Stalls, ECN-Markierungen oder Drops</translation>
    </message>
    <message>
        <source>%1 (%2 in isolation) for %3</source>
        <translation>%1 (%2 isoliert) für %3</translation>
    </message>
    <message>
        <source>Time breakdown</source>
        <translation>Zeitaufteilung</translation>
    </message>
    <message>
        <source>Flow completion time (FCT)</source>
        <translation>Flow Completion Time (FCT)</translation>
    </message>
    <message>
        <source>median %1, p99 %2</source>
        <translation>Median %1, p99 %2</translation>
    </message>
    <message>
        <source>NIC-to-NIC latency</source>
        <translation>Latenz NIC zu NIC</translation>
    </message>
    <message>
        <source>min %1, max %2</source>
        <translation>min. %1, max. %2</translation>
    </message>
    <message>
        <source>All ports combined</source>
        <translation>Alle Ports zusammen</translation>
    </message>
    <message>
        <source>Credit stall</source>
        <translation>Credit-Stall</translation>
    </message>
    <message>
        <source>Peak queue depth</source>
        <translation>Maximale Queue-Tiefe</translation>
    </message>
    <message>
        <source>static fat-tree routing uses one path per destination</source>
        <translation>statisches Fat-Tree-Routing nutzt einen Pfad je Ziel</translation>
    </message>
    <message>
        <source>static min-hop routing uses one path per destination</source>
        <translation>statisches Min-Hop-Routing nutzt einen Pfad je Ziel</translation>
    </message>
    <message>
        <source>ECMP hashes each connection to one path regardless of load (hash collision)</source>
        <translation>ECMP hasht jede Verbindung unabhängig von der Last auf einen Pfad (Hash-Kollision)</translation>
    </message>
    <message>
        <source>GLB assigns each connection a path once, based on the load of the next two hops</source>
        <translation>GLB weist jeder Verbindung einmalig einen Pfad zu, nach der Last der nächsten zwei Hops</translation>
    </message>
    <message>
        <source>DLB considers only the local link load, not downstream collisions</source>
        <translation>DLB berücksichtigt nur die lokale Link-Last, keine nachgelagerten Kollisionen</translation>
    </message>
    <message>
        <source>The fabric is a regular fat tree, and is routed like OpenSM&apos;s ftree engine.</source>
        <translation>Die Fabric ist ein regelmäßiger Fat Tree und wird wie von OpenSMs ftree geroutet.</translation>
    </message>
    <message>
        <source>The fabric is not a regular fat tree, so it uses balanced min-hop routing.</source>
        <translation>Die Fabric ist kein regelmäßiger Fat Tree und wird daher mit ausgeglichenem Min-Hop geroutet.</translation>
    </message>
    <message>
        <source>No GPU HCA is connected to the subnet of %1.</source>
        <translation>Kein GPU-HCA ist mit dem Subnetz von %1 verbunden.</translation>
    </message>
    <message>
        <source>The MTU of a switch port on %1 is too small for packets of %2. All are dropped, so the traffic cannot complete.</source>
        <translation>Die MTU eines Switch-Ports (%1) ist zu klein für Pakete von %2. Alle werden verworfen, daher kann der Verkehr nicht abgeschlossen werden.</translation>
    </message>
    <message>
        <source>the fabric is asymmetric, and packets are sprayed by capacity, not by load</source>
        <translation>die Fabric ist asymmetrisch, und Pakete werden nach Kapazität verteilt, nicht nach Last</translation>
    </message>
    <message>
        <source>telemetry-based congestion control</source>
        <translation>telemetriebasierte Congestion Control</translation>
    </message>
    <message>
        <source>lossy RoCE</source>
        <translation>verlustbehaftetes RoCE</translation>
    </message>
    <message>
        <source>this load-balancing scheme</source>
        <translation>dieses Load-Balancing-Verfahren</translation>
    </message>
    <message>
        <source>a collective with flow collisions</source>
        <translation>eine Kollektivoperation mit Flow-Kollisionen</translation>
    </message>
    <message>
        <source>This assumes ideal bandwidth sharing, which no real fabric achieves.</source>
        <translation>Dies setzt eine ideale Bandbreitenaufteilung voraus, die keine echte Fabric erreicht.</translation>
    </message>
    <message>
        <source>Modelled, not validated: there is no public measurement of %1. Allow for an error of at least %2%.</source>
        <translation>Modelliert, nicht validiert: Es gibt keine öffentliche Messung für %1. Rechnen Sie mit mindestens %2 % Fehler.</translation>
    </message>
    <message>
        <source>P90 error against measured runs of this kind: %1%.</source>
        <translation>P90-Fehler gegenüber gemessenen Läufen dieser Art: %1 %.</translation>
    </message>
    <message>
        <source>P90 error against packet-level simulations of this kind: %1%.</source>
        <translation>P90-Fehler gegenüber Simulationen dieser Art auf Paketebene: %1 %.</translation>
    </message>
    <message>
        <source>Packet loss is the bottleneck: the busiest link delivers useful data %1% of the time.</source>
        <translation>Paketverlust ist der Engpass: Der am stärksten belastete Link liefert %1 % der Zeit Nutzdaten.</translation>
    </message>
    <message>
        <source>The NIC message rate or the round-trip time is the bottleneck: the link is busy %1% of the time.</source>
        <translation>Die Nachrichtenrate der NIC oder die Round-Trip-Zeit ist der Engpass: Der Link ist %1 % der Zeit belegt.</translation>
    </message>
    <message>
        <source>Bandwidth is not the bottleneck: no link is busy more than %1% of the time. The rest is due to latency, start times, congestion control and dependencies between flows.</source>
        <translation>Die Bandbreite ist nicht der Engpass: Kein Link ist mehr als %1 % der Zeit belegt. Der Rest entfällt auf Latenz, Startzeiten, Congestion Control und Abhängigkeiten zwischen Flows.</translation>
    </message>
    <message>
        <source>A straggler has no effect: the NICs send these flows without involving the GPUs.</source>
        <translation>Ein Straggler hat keine Wirkung: Die NICs senden diese Flows ohne die GPUs.</translation>
    </message>
    <message>
        <source>Of %1 flows, the slowest %2 and a uniform sample of the rest are listed.</source>
        <translation>Von %1 Flows sind die %2 langsamsten und eine gleichmäßige Stichprobe der übrigen aufgeführt.</translation>
    </message>
    <message numerus="yes">
        <source>KV caches of %1 from %Ln prefill server(s) to %2 for decode</source>
        <translation>
            <numerusform>KV-Caches von %1 von %Ln Prefill-Server an %2 für Decode</numerusform>
            <numerusform>KV-Caches von %1 von %Ln Prefill-Servern an %2 für Decode</numerusform>
        </translation>
    </message>
    <message>
        <source>One of: %1. Default: the first.</source>
        <translation>Eines von: %1. Vorgabe ist das erste.</translation>
    </message>
    <message>
        <source>Total buffer size, as in nccl-tests. Default: 8GiB. For a traffic pattern, the size of each transfer.</source>
        <translation>Gesamte Puffergröße wie in nccl-tests. Vorgabe: 8GiB. Bei einem Verkehrsmuster die Größe jeder Übertragung.</translation>
    </message>
    <message>
        <source>Simulate every round of a large all-to-all instead of a sample.</source>
        <translation>Jede Runde eines großen All-to-All rechnen, keine Stichprobe.</translation>
    </message>
    <message>
        <source>Tensor parallelism (TP).</source>
        <translation>Tensorparallelität (TP).</translation>
    </message>
    <message>
        <source>Pipeline parallelism (PP).</source>
        <translation>Pipelineparallelität (PP).</translation>
    </message>
    <message>
        <source>Data parallelism (DP). Default: enough to fill the cluster.</source>
        <translation>Datenparallelität (DP). Vorgabe: füllt den Cluster.</translation>
    </message>
    <message>
        <source>Expert parallelism (EP), within the data-parallel replicas.</source>
        <translation>Expertenparallelität (EP), innerhalb der datenparallelen Replikate.</translation>
    </message>
    <message>
        <source>Override one model setting, such as parameters=405e9.</source>
        <translation>Eine Modelleinstellung überschreiben, etwa parameters=405e9.</translation>
    </message>
    <message>
        <source>Run the traffic as N identical concurrent jobs, or one per tenant.</source>
        <translation>Den Verkehr als N gleiche Jobs zugleich laufen lassen, oder einen je Mandant des Plans.</translation>
    </message>
    <message>
        <source>Checkpoint size that each GPU also writes to storage, from the start of the run.</source>
        <translation>Checkpoint-Größe, die jede GPU ab Beginn des Laufs zusätzlich auf den Storage schreibt.</translation>
    </message>
    <message>
        <source>Use the last N servers as storage targets. They run no job.</source>
        <translation>Die letzten N Server als Storage-Ziele verwenden. Sie führen keinen Job aus.</translation>
    </message>
    <message>
        <source>Zero-based indices of the two hosts in a pair test, or of the incast receiver.</source>
        <translation>Nullbasierte Indizes der zwei Hosts eines Paartests oder des Incast-Empfängers.</translation>
    </message>
    <message>
        <source>Number of incast senders. Default: 16.</source>
        <translation>Anzahl der Incast-Sender. Vorgabe: 16.</translation>
    </message>
    <message>
        <source>Number of servers that send KV caches to the decode servers. Default: half.</source>
        <translation>Anzahl der Server, die KV-Caches an die Decode-Server senden. Vorgabe: die Hälfte.</translation>
    </message>
    <message>
        <source>KV cache transfers per prefill server. Default: 16.</source>
        <translation>KV-Cache-Übertragungen je Prefill-Server. Vorgabe: 16.</translation>
    </message>
    <message>
        <source>Offered load on each prefill server&apos;s NICs, as a fraction of capacity. Default: 0.5.</source>
        <translation>Angebotene Last auf den NICs jedes Prefill-Servers, als Anteil der Kapazität. Vorgabe: 0.5.</translation>
    </message>
    <message>
        <source>One flow, such as a,0,9,1048576, instead of a file: id,src,dst,bytes and so on.</source>
        <translation>Eine Zeile wie a,0,9,1048576 statt einer Datei: id,src,dst,bytes und so weiter.</translation>
    </message>
    <message>
        <source>A second transport to simulate on the same cabling.</source>
        <translation>Ein zweiter Transport für dieselbe Verkabelung.</translation>
    </message>
    <message>
        <source>Random seed for hashing and placement. Default: 1.</source>
        <translation>Zufalls-Seed für Hashing und Platzierung. Vorgabe: 1.</translation>
    </message>
    <message>
        <source>Unknown simulation option &quot;%1&quot;.</source>
        <translation>Unbekannte Simulationsoption „%1“.</translation>
    </message>
    <message>
        <source>%1 has no effect: it applies only with one of %2.</source>
        <translation>%1 hat keine Wirkung: Es wirkt nur mit einem von %2.</translation>
    </message>
    <message>
        <source>Congestion control is assumed to have converged to fair rates from the start, so no buffer fills.</source>
        <translation>Die Congestion Control gilt von Anfang an als auf faire Raten eingeschwungen, daher füllt sich kein Puffer.</translation>
    </message>
    <message>
        <source>No port stalls for credits because of congestion: no buffer fills.</source>
        <translation>Kein Port wartet wegen Überlast auf Credits: Kein Puffer füllt sich.</translation>
    </message>
    <message>
        <source>Packets are dropped. Each loss wastes one round trip of data; retransmission timeouts are not modelled.</source>
        <translation>Pakete werden verworfen. Jeder Verlust kostet die Daten eines Round Trips; Retransmission-Timeouts werden nicht modelliert.</translation>
    </message>
    <message>
        <source>Packets are dropped and selectively retransmitted.</source>
        <translation>Pakete werden verworfen und selektiv neu übertragen.</translation>
    </message>
    <message>
        <source>Some ports have QoS or ECN overrides. They have no effect: no queue builds up.</source>
        <translation>Einige Ports haben eigene QoS- oder ECN-Einstellungen. Sie haben keine Wirkung: Es bildet sich keine Queue.</translation>
    </message>
    <message>
        <source>Some ports have QoS or ECN overrides. Flows through a port with an incorrect mapping are not paused or not marked.</source>
        <translation>Einige Ports haben eigene QoS- oder ECN-Einstellungen. Flows durch einen Port mit falscher Zuordnung werden nicht pausiert oder nicht markiert.</translation>
    </message>
    <message>
        <source>Overrides of %1, not checked against hardware support: %2.</source>
        <translation>Gegenüber %1 geändert, ohne zu prüfen, ob die Hardware es erlaubt: %2.</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; has no effect: it starts after the run ends.</source>
        <translation>Die Störung „%1“ hat keine Wirkung: Sie beginnt nach dem Ende des Laufs.</translation>
    </message>
    <message numerus="yes">
        <source>The watchdog breaks the deadlock %Ln time(s).</source>
        <translation>
            <numerusform>Der Watchdog löst den Deadlock %Ln-mal auf.</numerusform>
            <numerusform>Der Watchdog löst den Deadlock %Ln-mal auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fault is the bottleneck: traffic stalls for %1 until &quot;%2&quot; ends or is bypassed by rerouting.</source>
        <translation>Eine Störung ist der Engpass: Der Verkehr blockiert %1, bis „%2“ endet oder per Rerouting umgangen wird.</translation>
    </message>
    <message numerus="yes">
        <source>Run-to-run variation over %Ln seed(s): %1 to %2.</source>
        <translation>
            <numerusform>Streuung über %Ln Seed: %1 bis %2.</numerusform>
            <numerusform>Streuung über %Ln Seeds: %1 bis %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This result depends on the random seed. Try other seeds to see the run-to-run variation.</source>
        <translation>Dieses Ergebnis hängt vom Seed ab. Andere Seeds zeigen die Streuung zwischen Läufen.</translation>
    </message>
    <message numerus="yes">
        <source>With %Ln other seed(s), the traffic cannot complete.</source>
        <translation>
            <numerusform>Mit %Ln weiterem Seed kann der Verkehr nicht abgeschlossen werden.</numerusform>
            <numerusform>Mit %Ln weiteren Seeds kann der Verkehr nicht abgeschlossen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit of %1 faults is exceeded.</source>
        <translation>Es sind mehr als die erlaubten %1 Störungen.</translation>
    </message>
    <message>
        <source>No significant difference: the results are within %1% of each other.</source>
        <translation>Kein signifikanter Unterschied: Die Ergebnisse liegen innerhalb von %1 %.</translation>
    </message>
    <message>
        <source>No significant difference: %1 That is within the run-to-run variation.</source>
        <translation>Kein signifikanter Unterschied: %1 Das liegt innerhalb der Streuung zwischen Läufen.</translation>
    </message>
    <message>
        <source>No significant difference: %1 That is within the known model error.</source>
        <translation>Kein signifikanter Unterschied: %1 Das liegt innerhalb des bekannten Modellfehlers.</translation>
    </message>
    <message>
        <source>Fault present from the start: %1.</source>
        <translation>Eine Störung von Beginn an: %1.</translation>
    </message>
    <message>
        <source>The traffic stalls and cannot complete.</source>
        <translation>Der Verkehr blockiert und kann nicht abgeschlossen werden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln concurrent job(s)</source>
        <translation>
            <numerusform>%Ln Job gleichzeitig</numerusform>
            <numerusform>%Ln Jobs gleichzeitig</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, concurrent with %2</source>
        <translation>%1, gleichzeitig mit %2</translation>
    </message>
    <message>
        <source>A straggler is the bottleneck: %1 runs at %2% of its speed, and the other GPUs wait for it.</source>
        <translation>Ein Straggler ist der Engpass: %1 läuft mit %2 % der Geschwindigkeit, und die anderen GPUs warten darauf.</translation>
    </message>
    <message>
        <source>Packet loss wastes %1% of that link&apos;s capacity.</source>
        <translation>Paketverlust kostet %1 % der Kapazität dieses Links.</translation>
    </message>
    <message>
        <source>DCQCN rate reductions leave %1% of that link&apos;s capacity unused.</source>
        <translation>Die Drosselung durch DCQCN lässt %1 % dieses Links ungenutzt.</translation>
    </message>
    <message>
        <source>Connections intermittently collide on the same links, for example from %1 to %2.</source>
        <translation>Verbindungen kollidieren zeitweise auf denselben Links, etwa von %1 nach %2.</translation>
    </message>
    <message>
        <source>The jobs contend for the same links.</source>
        <translation>Die Jobs konkurrieren um dieselben Links.</translation>
    </message>
    <message>
        <source>The step is compute-bound: no data is sent.</source>
        <translation>Der Schritt ist rechengebunden: Es werden keine Daten gesendet.</translation>
    </message>
    <message>
        <source>Communication adds %1% to the step time. &quot;%2&quot; is most affected, taking %3.</source>
        <translation>Die Kommunikation verlängert den Schritt um %1 %. „%2“ ist mit %3 am stärksten betroffen.</translation>
    </message>
    <message>
        <source>Communication adds %1% to the step time. &quot;%2&quot; contributes most, with %3.</source>
        <translation>Die Kommunikation verlängert den Schritt um %1 %. „%2“ trägt mit %3 am meisten bei.</translation>
    </message>
    <message>
        <source>The algorithm setting has no effect: an all-to-all always uses pairwise transfers.</source>
        <translation>Die Wahl des Algorithmus hat keine Wirkung: Ein All-to-All wird immer paarweise gesendet.</translation>
    </message>
    <message>
        <source>SHARP has no effect: it applies only to an all-reduce with the sharp algorithm.</source>
        <translation>SHARP hat keine Wirkung: Es dient nur einem All-Reduce mit dem Algorithmus sharp.</translation>
    </message>
    <message>
        <source>pxn has no effect: only an all-to-all crosses rails.</source>
        <translation>pxn hat keine Wirkung: Nur ein All-to-All wechselt das Rail.</translation>
    </message>
    <message numerus="yes">
        <source>Found %n GPU(s) with no working link, starting with %1. That traffic is forwarded over NVLink to other NICs.</source>
        <translation>
            <numerusform>%n GPU ohne funktionierenden Link gefunden, zuerst %1. Dieser Verkehr läuft über NVLink zu anderen NICs.</numerusform>
            <numerusform>%n GPUs ohne funktionierenden Link gefunden, zuerst %1. Dieser Verkehr läuft über NVLink zu anderen NICs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Concurrent collectives share links fairly. PFC pauses and credit stalls are counted only for collisions within one collective, and do not spread to others.</source>
        <translation>Gleichzeitige Kollektivoperationen teilen Links fair. PFC-Pausen und Credit-Stalls werden nur für Kollisionen innerhalb einer Operation gezählt und greifen nicht auf andere über.</translation>
    </message>
    <message>
        <source>NCCL is assumed to be tuned: NICs reach %1% of line rate (%2% with default settings).</source>
        <translation>NCCL wird als optimiert angenommen: NICs erreichen %1 % der Leitungsrate (%2 % mit Standardeinstellungen).</translation>
    </message>
    <message>
        <source>NCCL is assumed to use default settings: NICs reach %2% of line rate (%1% if tuned).</source>
        <translation>Für NCCL gelten die Standardeinstellungen: NICs erreichen %2 % der Leitungsrate (%1 %, wenn optimiert).</translation>
    </message>
    <message>
        <source>Each group of all-to-all rounds waits for its slowest flow. When flows collide, some ranks of a real job proceed earlier, so it may be faster.</source>
        <translation>Jede Gruppe von All-to-All-Runden wartet auf ihren langsamsten Flow. Kollidieren Flows, laufen in einem echten Job manche Ranks früher weiter, sodass er schneller sein kann.</translation>
    </message>
    <message>
        <source>%1 of %2 connections are listed, each at its first use, starting with those on the busiest link of each channel.</source>
        <translation>%1 der %2 Verbindungen sind aufgeführt, jede bei ihrer ersten Nutzung, und die auf dem vollsten Link jedes Kanals zuerst.</translation>
    </message>
    <message>
        <source>The tenant &quot;%1&quot; has no free GPU server.</source>
        <translation>Der Mandant „%1“ hat keinen freien GPU-Server mehr.</translation>
    </message>
    <message>
        <source>a list of jobs, each of which specifies its own traffic</source>
        <translation>eine Liste von Jobs, von denen jeder seinen eigenen Verkehr nennt</translation>
    </message>
    <message numerus="yes">
        <source>The server count must be at least 1 and at most the number of free servers (%Ln).</source>
        <translation>
            <numerusform>Die Serveranzahl muss zwischen 1 und der Zahl freier Server (%Ln) liegen.</numerusform>
            <numerusform>Die Serveranzahl muss zwischen 1 und der Zahl freier Server (%Ln) liegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown job key &quot;%2&quot;. Valid keys: servers, tenant, %1.</source>
        <translation>Unbekannter Job-Schlüssel „%2“. Gültige Schlüssel: servers, tenant, %1.</translation>
    </message>
    <message>
        <source>--storage-servers requires --checkpoint.</source>
        <translation>--storage-servers erfordert --checkpoint.</translation>
    </message>
    <message>
        <source>The NIC device names are unknown, so the commands use all devices that a server lists.</source>
        <translation>Die Gerätenamen der NICs sind unbekannt, daher verwenden die Befehle alle Geräte, die ein Server auflistet.</translation>
    </message>
    <message>
        <source>The values are simulated, and each range is the known model error. The pass thresholds are set in the plan.</source>
        <translation>Die Werte sind simuliert, und jede Spanne ist der bekannte Modellfehler. Die Abnahmeschwellen sind im Plan festgelegt.</translation>
    </message>
    <message>
        <source>On every NIC</source>
        <translation>Auf jeder NIC</translation>
    </message>
    <message>
        <source>Each rail, from the first server to the last; then in pairs until every server has been tested</source>
        <translation>Jedes Rail, vom ersten Server zum letzten; dann paarweise, bis jeder Server getestet ist</translation>
    </message>
    <message>
        <source># hosts: all servers sorted by name, as &quot;%1 slots=%2&quot;</source>
        <translation># hosts: alle Server nach Namen sortiert, als &quot;%1 slots=%2&quot;</translation>
    </message>
    <message>
        <source>The server model is unknown, so there are no predictions for nccl-tests. Map the imported hosts to a model.</source>
        <translation>Das Modell der Server ist nicht bekannt, daher gibt es keine Werte für nccl-tests. Ordnen Sie die importierten Hosts einem Modell zu.</translation>
    </message>
    <message>
        <source>Increasing: the model predicts congestion here</source>
        <translation>Steigend: Das Modell sagt hier Überlast voraus</translation>
    </message>
    <message>
        <source>Not increasing</source>
        <translation>Nicht steigend</translation>
    </message>
    <message>
        <source>No outlier ports</source>
        <translation>Keine Ausreißer-Ports</translation>
    </message>
    <message>
        <source>Unchanged by the all-reduce</source>
        <translation>Vor und nach dem All-Reduce gleich</translation>
    </message>
    <message>
        <source>ECN marks and CNPs</source>
        <translation>ECN-Markierungen und CNPs</translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation>Paketverlust</translation>
    </message>
    <message>
        <source>Pass criterion</source>
        <translation>Abnahmekriterium</translation>
    </message>
    <message>
        <source>The GPUs and NVLink of %1 are unknown, so nothing can be predicted. Map the imported hosts to a server model first.</source>
        <translation>Die GPUs und NVLink von %1 sind nicht bekannt, daher lässt sich nichts vorhersagen. Ordnen Sie die importierten Hosts zuerst einem Servermodell zu.</translation>
    </message>
    <message>
        <source>A link test needs two servers on the fabric.</source>
        <translation>Der Test eines Links braucht zwei Server an der Fabric.</translation>
    </message>
    <message>
        <source>its GPUs, traffic or faults differ from the baseline, so it is not comparable.</source>
        <translation>GPUs, Verkehr oder Störungen weichen von der Baseline ab, daher ist es nicht vergleichbar.</translation>
    </message>
    <message>
        <source>its hardware does not support that transport.</source>
        <translation>Seine Hardware unterstützt diesen Transport nicht.</translation>
    </message>
    <message>
        <source>it conflicts with the baseline.</source>
        <translation>Es steht im Konflikt mit der Baseline.</translation>
    </message>
    <message>
        <source>its worst-case latency of %1 exceeds the SLA of %2.</source>
        <translation>Seine Worst-Case-Latenz von %1 überschreitet das SLA von %2.</translation>
    </message>
    <message>
        <source>the catalogue has only one vendor for such switches, but the supplier policy requires two.</source>
        <translation>Der Katalog hat nur einen Hersteller solcher Switches, die Lieferantenstrategie verlangt aber zwei.</translation>
    </message>
    <message>
        <source>it sustains line rate only up to %1, but the sites are %2 apart.</source>
        <translation>Es hält die Leitungsrate nur bis %1, die Standorte liegen aber %2 auseinander.</translation>
    </message>
    <message>
        <source>%1 show no significant difference in step time: the model cannot resolve differences below %2.</source>
        <translation>%1 zeigen keinen signifikanten Unterschied in der Schrittzeit: Unterschiede unter %2 kann das Modell nicht auflösen.</translation>
    </message>
    <message>
        <source>Step time is not considered: the training step does not run on every scenario.</source>
        <translation>Die Schrittzeit wird nicht berücksichtigt: Der Trainingsschritt läuft nicht in jedem Szenario.</translation>
    </message>
    <message>
        <source>Step time is not considered: the primary workload is inference.</source>
        <translation>Die Schrittzeit wird nicht berücksichtigt: Haupt-Workload ist Inferenz.</translation>
    </message>
    <message>
        <source>%1 show no significant difference in cost.</source>
        <translation>%1 zeigen keinen signifikanten Kostenunterschied.</translation>
    </message>
    <message>
        <source>Cost is not considered, because some prices are placeholders.</source>
        <translation>Die Kosten werden nicht berücksichtigt, da einige Preise Platzhalter sind.</translation>
    </message>
    <message>
        <source>it costs %1 more than %2 over the TCO period, including exposed communication.</source>
        <translation>Es kostet im TCO-Zeitraum %1 mehr als %2, inklusive nicht überlappter Kommunikation.</translation>
    </message>
    <message>
        <source>%1 takes %2, compared with %3 on %4.</source>
        <translation>%1 dauert %2, gegenüber %3 auf %4.</translation>
    </message>
    <message>
        <source>the team currently operates only %1.</source>
        <translation>Das Team betreibt heute nur %1.</translation>
    </message>
    <message>
        <source>%1 (no significant difference)</source>
        <translation>%1 (kein signifikanter Unterschied)</translation>
    </message>
    <message>
        <source>With &quot;%1: %2&quot;, the recommendation is %3.</source>
        <translation>Mit „%1: %2“ lautet die Empfehlung: %3.</translation>
    </message>
    <message>
        <source>Start with the scenarios that run the baseline&apos;s workload on their own hardware, without errors or conflicts.</source>
        <translation>Ausgangspunkt sind die Szenarien, die den Workload der Baseline auf ihrer eigenen Hardware ohne Fehler oder Konflikte ausführen.</translation>
    </message>
    <message>
        <source>Keep those that meet the latency SLA, the supplier policy and the distance between sites.</source>
        <translation>Es bleiben die, die Latenz-SLA, Lieferantenstrategie und Standortabstand einhalten.</translation>
    </message>
    <message>
        <source>If all are quoted, keep the lowest TCO, including the cost of exposed communication for training. Otherwise keep the shortest step time for training, or all for inference. Scenarios with no significant difference are kept.</source>
        <translation>Liegen für alle Angebote vor, bleibt die niedrigste TCO, beim Training inklusive der Kosten nicht überlappter Kommunikation. Sonst bleibt beim Training die kürzeste Schrittzeit, bei Inferenz bleiben alle. Szenarien ohne signifikanten Unterschied bleiben.</translation>
    </message>
    <message>
        <source>Of those, keep the fastest on the plan&apos;s workload, and any with no significant difference.</source>
        <translation>Davon bleibt das schnellste beim Workload des Plans, samt allen ohne signifikanten Unterschied.</translation>
    </message>
    <message>
        <source>Of those, keep the ones that the team can already operate.</source>
        <translation>Davon bleiben die, die das Team bereits betreiben kann.</translation>
    </message>
    <message>
        <source>With many tenants, keep those that give each tenant its own address space.</source>
        <translation>Bei vielen Mandanten bleiben die, die jedem Mandanten einen eigenen Adressraum geben.</translation>
    </message>
    <message>
        <source>If several remain, they are equivalent: choose the lowest quote.</source>
        <translation>Bleiben mehrere, sind sie gleichwertig: Wählen Sie das günstigste Angebot.</translation>
    </message>
    <message>
        <source>No scenario meets the requirements</source>
        <translation>Kein Szenario erfüllt die Anforderungen</translation>
    </message>
    <message>
        <source>No significant difference between %1: choose the lowest quote</source>
        <translation>Kein signifikanter Unterschied zwischen %1: Wählen Sie das günstigste Angebot</translation>
    </message>
    <message>
        <source>No design is feasible. %1: %2</source>
        <translation>Kein Entwurf ist realisierbar. %1: %2</translation>
    </message>
    <message>
        <source>Pareto-optimal</source>
        <translation>Pareto-optimal</translation>
    </message>
    <message>
        <source>Pareto-optimal, but not significantly faster than a cheaper design</source>
        <translation>Pareto-optimal, aber nicht signifikant schneller als ein günstigerer Entwurf</translation>
    </message>
    <message>
        <source>does not complete</source>
        <translation>endet nicht</translation>
    </message>
    <message>
        <source>Without failures, %1 takes %2 on %3.</source>
        <translation>Ohne Ausfall dauert %1 auf %3 %2.</translation>
    </message>
    <message>
        <source>Failures are evaluated with one collective across all GPUs, not with the requested workload. That workload may depend on links whose failure has no impact here.</source>
        <translation>Ausfälle werden mit einer Kollektivoperation über alle GPUs bewertet, nicht mit dem gewählten Workload. Dieser kann von Links abhängen, deren Ausfall hier keine Auswirkung hat.</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; is excluded.</source>
        <translation>Die Störung „%1“ wird nicht berücksichtigt.</translation>
    </message>
    <message>
        <source>Modelled, not validated. Each result is for a job that starts after the failure.</source>
        <translation>Modelliert, nicht validiert. Jede Zahl gilt für einen Job, der nach dem Ausfall startet.</translation>
    </message>
    <message>
        <source>Only the affected connections are rerouted, and NCCL keeps its algorithm, so a new run with the same fault can differ.</source>
        <translation>Nur die betroffenen Verbindungen weichen aus, und NCCL behält seinen Algorithmus, daher kann ein neuer Lauf mit derselben Störung abweichen.</translation>
    </message>
    <message>
        <source>The new path of a rerouted connection is random, so equivalent failures give different results, and a few even remove a collision.</source>
        <translation>Der neue Pfad einer umgeleiteten Verbindung ist zufällig. Gleichartige Ausfälle liefern daher verschiedene Ergebnisse, und manche beseitigen sogar eine Kollision.</translation>
    </message>
    <message>
        <source>%1: %2 as planned. It cannot run as built. %3</source>
        <translation>%1: %2 laut Plan. Im Ist-Zustand nicht lauffähig. %3</translation>
    </message>
    <message>
        <source>The log exceeds the limit of %1 runs.</source>
        <translation>Das Log hat mehr als die erlaubten %1 Läufe.</translation>
    </message>
    <message>
        <source>The start of this run is missing. The lines from &quot;# nThread&quot; onwards are needed to identify the participating GPUs.</source>
        <translation>Der Anfang dieses Laufs fehlt. Die Zeilen ab &quot;# nThread&quot; sagen, welche GPUs teilnahmen.</translation>
    </message>
    <message>
        <source>This row is truncated or corrupt: %1</source>
        <translation>Diese Zeile ist abgeschnitten oder beschädigt: %1</translation>
    </message>
    <message>
        <source>The run exceeds the limit of %1 rows.</source>
        <translation>Der Lauf hat mehr als die erlaubten %1 Zeilen.</translation>
    </message>
    <message>
        <source>This run has no results. The test failed, or the log is truncated.</source>
        <translation>Dieser Lauf hat keine Ergebnisse. Der Test schlug fehl, oder das Log ist abgeschnitten.</translation>
    </message>
    <message>
        <source>This is not output from nccl-tests or from a perftest bandwidth test such as ib_write_bw.</source>
        <translation>Dies ist keine Ausgabe von nccl-tests oder eines Bandbreitentests von perftest wie ib_write_bw.</translation>
    </message>
    <message>
        <source>The log lists no ranks, so the participating GPUs are unknown.</source>
        <translation>Das Log führt keine Ranks auf, daher sind die beteiligten GPUs unbekannt.</translation>
    </message>
    <message>
        <source>perftest does not report its hosts, so the prediction is for the first port of the first and last servers.</source>
        <translation>perftest nennt seine Hosts nicht, daher gilt die Vorhersage für den ersten Port des ersten und des letzten Servers.</translation>
    </message>
    <message>
        <source>The log does not identify the collective. Specify it.</source>
        <translation>Das Log nennt die Kollektivoperation nicht. Geben Sie sie an.</translation>
    </message>
    <message>
        <source>The test reported incorrect results, so it fails regardless of bandwidth.</source>
        <translation>Der Test meldete falsche Ergebnisse und gilt unabhängig von der Bandbreite als nicht bestanden.</translation>
    </message>
    <message>
        <source>The run has no final line: it was aborted or the log is truncated, so it fails.</source>
        <translation>Dem Lauf fehlt die letzte Zeile: Er wurde abgebrochen oder das Log ist abgeschnitten, daher gilt er als nicht bestanden.</translation>
    </message>
    <message>
        <source>The largest message size is too small to load the fabric. Run the test with -e 8G.</source>
        <translation>Die größte Nachricht ist zu klein, um die Fabric auszulasten. Führen Sie den Test mit -e 8G aus.</translation>
    </message>
    <message>
        <source>The measurement is well above the prediction. The plan or its transport may not match the tested system.</source>
        <translation>Die Messung liegt deutlich über der Vorhersage. Der Plan oder sein Transport ist vielleicht nicht das, was getestet wurde.</translation>
    </message>
    <message>
        <source>No single candidate cause explains the measurement. There may be several faults, or a fault in the hosts.</source>
        <translation>Keine einzelne mögliche Ursache erklärt die Messung. Es kann mehrere Fehler geben oder einen in den Hosts.</translation>
    </message>
    <message>
        <source>%1: %2 at %3 is %4% of the predicted %5. The pass threshold is %6%.</source>
        <translation>%1: %2 bei %3 sind %4 % der vorhergesagten %5. Die Abnahmeschwelle ist %6 %.</translation>
    </message>
    <message>
        <source>Predicted result</source>
        <translation>Vorhergesagtes Ergebnis</translation>
    </message>
    <message>
        <source>Match with measurement</source>
        <translation>Abgleich mit Messung</translation>
    </message>
    <message>
        <source>consistent</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>effect too small</source>
        <translation>Effekt zu klein</translation>
    </message>
    <message>
        <source>effect too large</source>
        <translation>Effekt zu groß</translation>
    </message>
    <message>
        <source>Same cabling</source>
        <translation>Gleiche Verkabelung</translation>
    </message>
    <message>
        <source>%1 remaining</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Done in %1: no significant difference (%2)</source>
        <translation>Fertig in %1: kein signifikanter Unterschied (%2)</translation>
    </message>
    <message>
        <source>Done in %1: %2 faster, %3% less time</source>
        <translation>Fertig in %1: %2 schneller, %3 % weniger Zeit</translation>
    </message>
    <message>
        <source>Done in %1: %2 slower</source>
        <translation>Fertig in %1: %2 langsamer</translation>
    </message>
    <message>
        <source>Hypothetical: %1 on hardware that does not support it</source>
        <translation>Hypothetisch: %1 auf Hardware, die es nicht unterstützt</translation>
    </message>
    <message>
        <source>Same cabling as %1, different settings</source>
        <translation>Gleiche Verkabelung wie %1, andere Einstellungen</translation>
    </message>
    <message>
        <source>The baseline with different hardware</source>
        <translation>Die Baseline mit anderer Hardware</translation>
    </message>
    <message>
        <source>Equivalent design with its own switches, optics and cables</source>
        <translation>Äquivalentes Design mit eigenen Switches, Optiken und Kabeln</translation>
    </message>
    <message>
        <source>Placeholder prices are no basis for a decision. Request quotes.</source>
        <translation>Platzhalterpreise sind keine Entscheidungsgrundlage. Holen Sie Angebote ein.</translation>
    </message>
    <message>
        <source>With %1 hardware at %2, %3 has the lower TCO if its hardware costs less than %4.</source>
        <translation>Kostet die Hardware von %1 %2, hat %3 die niedrigere TCO, wenn seine Hardware unter %4 liegt.</translation>
    </message>
    <message>
        <source>With %1 hardware at %2, %3 has the higher TCO even if its hardware is free.</source>
        <translation>Kostet die Hardware von %1 %2, hat %3 die höhere TCO, selbst wenn seine Hardware kostenlos ist.</translation>
    </message>
    <message>
        <source>%1 is cheaper up to a break-even GPU price of %2 %3 per hour.</source>
        <translation>%1 ist günstiger bis zu einem Break-even-Preis von %2 %3 je GPU-Stunde.</translation>
    </message>
    <message>
        <source>At placeholder prices, %1 is cheaper up to a break-even GPU price of %2 %3 per hour.</source>
        <translation>Zu Platzhalterpreisen ist %1 günstiger bis zu einem Break-even-Preis von %2 %3 je GPU-Stunde.</translation>
    </message>
    <message>
        <source>Step times do not differ significantly, so the price of GPU time does not affect the result.</source>
        <translation>Die Schrittzeiten unterscheiden sich nicht signifikant, daher ändert der Preis der GPU-Zeit das Ergebnis nicht.</translation>
    </message>
    <message>
        <source>A time difference smaller than the known model error or the run-to-run variation is not significant.</source>
        <translation>Ein Zeitunterschied unter dem bekannten Modellfehler oder der Streuung zwischen Läufen ist nicht signifikant.</translation>
    </message>
    <message>
        <source>PFC pause and ECN counts are estimates from a fluid model.</source>
        <translation>PFC-Pausen und ECN-Zähler sind Schätzungen aus einem Fluidmodell.</translation>
    </message>
    <message>
        <source>Cost and power cover the network only, excluding servers and their built-in NICs.</source>
        <translation>Kosten und Leistungsaufnahme umfassen nur das Netz, ohne Server und deren integrierte NICs.</translation>
    </message>
    <message>
        <source>It exceeds the budget.</source>
        <translation>Er überschreitet das Budget.</translation>
    </message>
    <message>
        <source>A sweep needs 1 to %1 values.</source>
        <translation>Ein Sweep braucht 1 bis %1 Werte.</translation>
    </message>
    <message>
        <source>No significant difference: all times are within the known model error.</source>
        <translation>Kein signifikanter Unterschied: Alle Zeiten liegen innerhalb des bekannten Modellfehlers.</translation>
    </message>
    <message>
        <source>faulty</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>dropping packets</source>
        <translation>verwirft Pakete</translation>
    </message>
    <message>
        <source>waiting for credits</source>
        <translation>wartet auf Credits</translation>
    </message>
    <message>
        <source>ECN marking</source>
        <translation>ECN-Markierung</translation>
    </message>
    <message>
        <source>queuing</source>
        <translation>Queue-Aufbau</translation>
    </message>
    <message>
        <source>saturated</source>
        <translation>gesättigt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) dropping packets, causing retransmissions</source>
        <translation>
            <numerusform>%Ln Port verwirft Pakete, was Neuübertragungen auslöst</numerusform>
            <numerusform>%Ln Ports verwerfen Pakete, was Neuübertragungen auslöst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) under back-pressure from a full downstream buffer</source>
        <translation>
            <numerusform>%Ln Link unter Backpressure durch einen vollen nachgelagerten Puffer</numerusform>
            <numerusform>%Ln Links unter Backpressure durch einen vollen nachgelagerten Puffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flow(s) colliding on %1</source>
        <translation>
            <numerusform>%Ln Flow kollidiert: %1</numerusform>
            <numerusform>%Ln Flows kollidieren: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) marking packets with ECN to slow the senders</source>
        <translation>
            <numerusform>%Ln Port markiert Pakete mit ECN, um die Sender zu drosseln</numerusform>
            <numerusform>%Ln Ports markieren Pakete mit ECN, um die Sender zu drosseln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) queuing: the ingress rate exceeds the egress rate</source>
        <translation>
            <numerusform>%Ln Port mit Queue-Aufbau: Die Eingangsrate übersteigt die Ausgangsrate</numerusform>
            <numerusform>%Ln Ports mit Queue-Aufbau: Die Eingangsrate übersteigt die Ausgangsrate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln port(s) sending at line rate</source>
        <translation>
            <numerusform>%Ln Port sendet mit Leitungsrate</numerusform>
            <numerusform>%Ln Ports senden mit Leitungsrate</numerusform>
        </translation>
    </message>
    <message>
        <source>The busiest link is at %1% utilisation</source>
        <translation>Die höchste Link-Auslastung beträgt %1 %</translation>
    </message>
    <message>
        <source>The file exceeds the limit of %1 flows.</source>
        <translation>Die Datei hat mehr als die erlaubten %1 Flows.</translation>
    </message>
    <message>
        <source>A flow needs an id without spaces.</source>
        <translation>Ein Flow braucht eine ID ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>The flow&apos;s source and destination are the same host, so it never enters the fabric.</source>
        <translation>Der Flow geht von einem Host zu sich selbst und erreicht die Fabric daher nie.</translation>
    </message>
    <message>
        <source>Flow &quot;%1&quot; can never start: its &quot;after&quot; dependencies form a cycle.</source>
        <translation>Flow „%1“ kann nie starten: Seine „after“-Abhängigkeiten bilden einen Zyklus.</translation>
    </message>
    <message>
        <source>A traffic pattern needs working links from at least two NVLink domains.</source>
        <translation>Ein Verkehrsmuster braucht funktionierende Links aus mindestens zwei NVLink-Domänen.</translation>
    </message>
    <message>
        <source>This number of requests exceeds the limit of %1 flows.</source>
        <translation>So viele Anfragen überschreiten die Grenze von %1 Flows.</translation>
    </message>
    <message>
        <source>A checkpoint needs storage. Cable storage nodes, or use servers as storage with --storage-servers.</source>
        <translation>Ein Checkpoint braucht Storage. Verkabeln Sie Storage-Knoten oder verwenden Sie mit --storage-servers Server als Storage.</translation>
    </message>
    <message>
        <source>There is no working path from %1 to any storage node, so the checkpoint cannot complete.</source>
        <translation>Es gibt keinen funktionierenden Pfad von %1 zu einem Storage-Knoten, daher kann der Checkpoint nicht abgeschlossen werden.</translation>
    </message>
    <message>
        <source>The checkpoint is sent through the GPUs&apos; NICs. Storage is assumed to accept data at line rate.</source>
        <translation>Der Checkpoint wird über die NICs der GPUs gesendet. Annahme: Der Storage nimmt Daten mit Leitungsrate an.</translation>
    </message>
    <message>
        <source>The checkpoint is sent through the servers&apos; storage ports. Storage is assumed to accept data at line rate.</source>
        <translation>Der Checkpoint wird über die Storage-Ports der Server gesendet. Annahme: Der Storage nimmt Daten mit Leitungsrate an.</translation>
    </message>
    <message>
        <source>A collective of this model exceeds the size limit of %1. Increase the parallelism.</source>
        <translation>Eine Kollektivoperation dieses Modells überschreitet die Grenze von %1. Erhöhen Sie die Parallelität.</translation>
    </message>
    <message>
        <source>This combination of DP, PP and micro-batches exceeds the limit of %1 passes per step.</source>
        <translation>Diese Kombination aus DP, PP und Mikro-Batches überschreitet die Grenze von %1 Durchläufen je Schritt.</translation>
    </message>
    <message>
        <source>%1: The file extension for this export must be one of: %2</source>
        <translation>%1: Erlaubte Dateiendungen für diesen Export: %2</translation>
    </message>
    <message>
        <source>Omitted sections</source>
        <translation>Ausgelassene Abschnitte</translation>
    </message>
    <message>
        <source>Not racked</source>
        <translation>Ohne Rack</translation>
    </message>
    <message>
        <source>Changes since revision %1 of %2. Cables that are not listed keep their ports and labels.</source>
        <translation>Änderungen seit Revision %1 vom %2. Nicht aufgeführte Kabel behalten ihre Ports und Etiketten.</translation>
    </message>
    <message>
        <source>To buy: %1, excluding spares. Removed parts are reused where possible.</source>
        <translation>Zu kaufen: %1, ohne Ersatzteile. Ein ausgebautes Teil wird wiederverwendet, wo es passt.</translation>
    </message>
    <message>
        <source>Work sequence</source>
        <translation>Arbeitsablauf</translation>
    </message>
    <message>
        <source>Moved cables need new labels at both ends.</source>
        <translation>Umgesteckte Kabel brauchen an beiden Enden neue Etiketten.</translation>
    </message>
    <message>
        <source>Mount the devices and install their transceivers</source>
        <translation>Geräte einbauen und Transceiver einsetzen</translation>
    </message>
    <message>
        <source>Pull the outgoing cables and connect their local ends</source>
        <translation>Abgehende Kabel ziehen und ihre lokalen Enden anschließen</translation>
    </message>
    <message>
        <source>Connect the cables pulled from earlier racks</source>
        <translation>Aus früheren Racks gezogene Kabel einstecken</translation>
    </message>
    <message>
        <source>Transceivers</source>
        <translation>Transceiver</translation>
    </message>
    <message>
        <source>common end here</source>
        <translation>gemeinsames Ende hier</translation>
    </message>
    <message>
        <source>Each rack has its own pages, ordered from the top of the rack down. An inter-rack cable is pulled once and listed under both racks. The number after the dot in a label is the breakout leg or trunk leg.</source>
        <translation>Jedes Rack hat eigene Seiten, geordnet von oben nach unten. Ein Kabel zwischen zwei Racks wird einmal gezogen und bei beiden aufgeführt. Die Zahl nach dem Punkt im Etikett ist der Zweig des Breakout-Kabels oder Trunks.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht angeschlossen</translation>
    </message>
    <message>
        <source>Each cage shows its number, followed by the cable in each of its ports. Cables in brackets are outside the scope of this document. The layout is schematic: follow the port numbers printed on the device.</source>
        <translation>Jeder Cage hat seine Nummer und danach das Kabel in jedem seiner Ports. Kabel in Klammern liegen außerhalb dieses Dokuments. Die Anordnung ist schematisch: Richten Sie sich nach den Nummern auf dem Gerät.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) of %1, DOWN</source>
        <translation>
            <numerusform>%Ln Link mit %1, DOWN</numerusform>
            <numerusform>%Ln Links mit %1, DOWN</numerusform>
        </translation>
    </message>
    <message>
        <source>Each type of optical channel, from transceiver to transceiver. Thick lines run down from the transmitters (T), and each must end at a receiver (R). Thin lines show the return direction.</source>
        <translation>Jeder Typ optischer Strecke, von Transceiver zu Transceiver. Dicke Linien führen von den Sendern (T) nach unten und müssen je an einem Empfänger (R) enden. Dünne Linien zeigen die Gegenrichtung.</translation>
    </message>
    <message>
        <source>A switch does not detect breakout cables: configure the cage modes before the links can come up. Devices with the same configuration are listed together.</source>
        <translation>Ein Switch erkennt Breakout-Kabel nicht: Die Cage-Modi müssen konfiguriert sein, bevor die Links hochkommen. Gleich konfigurierte Geräte sind zusammen aufgeführt.</translation>
    </message>
    <message>
        <source>First set the switch-wide split-ready profile. This requires a reboot.</source>
        <translation>Stellen Sie zuerst das switchweite Split-ready-Profil ein. Es erfordert einen Neustart.</translation>
    </message>
    <message>
        <source>Default, no action</source>
        <translation>Standard, keine Aktion</translation>
    </message>
    <message>
        <source>Top view. Dashed lines are cable trays, and shaded racks are network racks.</source>
        <translation>Draufsicht. Gestrichelte Linien sind Kabeltrassen, schattierte Racks sind Netzwerk-Racks.</translation>
    </message>
    <message>
        <source>Devices to mount are in bold. The others are already installed or outside the scope of this document.</source>
        <translation>Einzubauende Geräte sind fett. Andere sind schon installiert oder liegen außerhalb dieses Dokuments.</translation>
    </message>
    <message>
        <source>%1, common end of a breakout cable</source>
        <translation>%1, gemeinsames Ende eines Breakout-Kabels</translation>
    </message>
    <message>
        <source>The link would be down. %1</source>
        <translation>Der Link wäre down. %1</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>%1 einsetzen</translation>
    </message>
    <message>
        <source>Drop a transceiver on a cage of a server or switch of known model.</source>
        <translation>Ziehen Sie einen Transceiver auf einen Cage eines Servers oder Switches mit bekanntem Modell.</translation>
    </message>
    <message>
        <source>Link up (verified)</source>
        <translation>Link up (geprüft)</translation>
    </message>
    <message>
        <source>Link down</source>
        <translation>Link down</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>Gesättigt</translation>
    </message>
    <message>
        <source>flow bottleneck</source>
        <translation>Engpass dieses Flows</translation>
    </message>
    <message>
        <source>%1, %2 down</source>
        <translation>%1, %2 down</translation>
    </message>
    <message>
        <source>The change was rejected, because the plan could no longer be saved. %1</source>
        <translation>Nicht ausgeführt, da sich der Plan danach nicht speichern ließe. %1</translation>
    </message>
    <message>
        <source>Rail: the GPUs with the same index in every server, connected to the same leaf. Their traffic does not cross a spine.</source>
        <translation>Rail: die GPUs mit demselben Index in jedem Server, am selben Leaf angeschlossen. Ihr Verkehr läuft über keinen Spine.</translation>
    </message>
    <message>
        <source>Leaf: a switch that servers connect to.</source>
        <translation>Leaf: ein Switch, an dem Server angeschlossen sind.</translation>
    </message>
    <message>
        <source>Spine: a switch that interconnects leaves.</source>
        <translation>Spine: ein Switch, der Leaves verbindet.</translation>
    </message>
    <message>
        <source>Core: a switch that interconnects spines in a three-tier fabric.</source>
        <translation>Core: ein Switch, der in einer dreistufigen Fabric Spines verbindet.</translation>
    </message>
    <message>
        <source>Plane: an independent, parallel fabric. A GPU with two ports can connect to two planes.</source>
        <translation>Plane: eine unabhängige, parallele Fabric. Eine GPU mit zwei Ports kann an zwei Planes angeschlossen sein.</translation>
    </message>
    <message>
        <source>Oversubscription: the ratio of a leaf&apos;s downlink bandwidth to its uplink bandwidth. 1:1 is non-blocking.</source>
        <translation>Überbuchung: das Verhältnis von Downlink- zu Uplink-Bandbreite eines Leafs. 1:1 ist non-blocking.</translation>
    </message>
    <message>
        <source>Cage: the slot for a transceiver or a direct-attach cable. It can provide several ports.</source>
        <translation>Cage: der Steckplatz für einen Transceiver oder ein Direct-Attach-Kabel. Er kann mehrere Ports bereitstellen.</translation>
    </message>
    <message>
        <source>Breakout: splitting a cage&apos;s lanes into several lower-speed ports.</source>
        <translation>Breakout: die Lanes eines Cages, aufgeteilt auf mehrere langsamere Ports.</translation>
    </message>
    <message>
        <source>Polarity: the mapping of fibre positions from end to end. Each transmitter (Tx) must connect to a receiver (Rx).</source>
        <translation>Polarität: die Zuordnung der Faserpositionen von Ende zu Ende. Jeder Sender (Tx) muss mit einem Empfänger (Rx) verbunden sein.</translation>
    </message>
    <message>
        <source>MPO: a multi-fibre connector. Each mated pair needs one male (pinned) and one female (unpinned) connector.</source>
        <translation>MPO: ein Mehrfaserstecker. Jede Verbindung braucht einen Stecker male (mit Pins) und einen female (ohne Pins).</translation>
    </message>
    <message>
        <source>Trunk: a multi-fibre cable between two patch panels.</source>
        <translation>Trunk: ein vielfaseriges Kabel zwischen zwei Patchfeldern.</translation>
    </message>
    <message>
        <source>FEC: forward error correction. Both ends of a link must use the same mode.</source>
        <translation>FEC: Vorwärtsfehlerkorrektur. Beide Enden eines Links müssen dieselbe verwenden.</translation>
    </message>
    <message>
        <source>MTU: maximum transmission unit. A smaller MTU means more header overhead.</source>
        <translation>MTU: die maximale Paketgröße. Eine kleinere MTU bedeutet mehr Header-Overhead.</translation>
    </message>
    <message>
        <source>RoCE: RDMA over Converged Ethernet, the main alternative to InfiniBand.</source>
        <translation>RoCE: RDMA over Converged Ethernet, die wichtigste Alternative zu InfiniBand.</translation>
    </message>
    <message>
        <source>PFC: priority flow control. A full buffer pauses the upstream port, which prevents drops but causes head-of-line blocking.</source>
        <translation>PFC: Priority Flow Control. Ein voller Puffer pausiert den vorgelagerten Port; das verhindert Drops, verursacht aber Head-of-Line-Blocking.</translation>
    </message>
    <message>
        <source>ECN: explicit congestion notification. A switch marks packets as its queue grows, and the senders reduce their rate.</source>
        <translation>ECN: Explicit Congestion Notification. Ein Switch markiert Pakete, wenn seine Queue wächst, und die Sender senken ihre Rate.</translation>
    </message>
    <message>
        <source>DCQCN: the congestion control algorithm that adjusts a RoCE sender&apos;s rate in response to ECN marks.</source>
        <translation>DCQCN: der Congestion-Control-Algorithmus, der die Rate eines RoCE-Senders anhand von ECN-Markierungen regelt.</translation>
    </message>
    <message>
        <source>ECMP: equal-cost multipath. Each connection is hashed to one path, so hash collisions can overload one path while another is idle.</source>
        <translation>ECMP: Equal-Cost Multipath. Jede Verbindung wird auf einen Pfad gehasht; Hash-Kollisionen können einen Pfad überlasten, während ein anderer frei ist.</translation>
    </message>
    <message>
        <source>DLB: dynamic load balancing. A switch assigns a connection to its least loaded local link.</source>
        <translation>DLB: Dynamic Load Balancing. Ein Switch legt eine Verbindung auf seinen am wenigsten belasteten Link.</translation>
    </message>
    <message>
        <source>GLB: global load balancing. Like DLB, but it also considers the link load at the next hop.</source>
        <translation>GLB: Global Load Balancing. Wie DLB, berücksichtigt aber auch die Link-Last am nächsten Hop.</translation>
    </message>
    <message>
        <source>UEC: Ultra Ethernet. Packets are sprayed over all paths, with selective retransmission.</source>
        <translation>UEC: Ultra Ethernet. Pakete werden über alle Pfade verteilt, mit selektiver Neuübertragung.</translation>
    </message>
    <message>
        <source>SHARP: in-network reduction. InfiniBand switches aggregate all-reduce data, so each GPU sends it only once.</source>
        <translation>SHARP: Reduktion im Netz. InfiniBand-Switches aggregieren All-Reduce-Daten, sodass jede GPU sie nur einmal sendet.</translation>
    </message>
    <message>
        <source>NVLS: NVLink SHARP. The NVSwitch in a server reduces the data of its GPUs.</source>
        <translation>NVLS: NVLink SHARP. Der NVSwitch eines Servers reduziert die Daten seiner GPUs.</translation>
    </message>
    <message>
        <source>PXN: data crosses NVLink to the destination&apos;s rail before it leaves the server.</source>
        <translation>PXN: Daten wechseln über NVLink auf das Rail des Ziels, bevor sie den Server verlassen.</translation>
    </message>
    <message>
        <source>All-reduce: every GPU receives the sum of all GPUs&apos; data. Training runs one in each step.</source>
        <translation>All-Reduce: Jede GPU erhält am Ende die Summe der Daten aller. Das Training tut dies in jedem Schritt.</translation>
    </message>
    <message>
        <source>All-to-all: every GPU sends distinct data to every other GPU.</source>
        <translation>All-to-All: Jede GPU sendet jeder anderen eigene Daten.</translation>
    </message>
    <message>
        <source>Incast: many senders transmit to one receiver at the same time.</source>
        <translation>Incast: Viele Sender senden gleichzeitig an einen Empfänger.</translation>
    </message>
    <message>
        <source>Bus bandwidth: the nccl-tests metric (busbw) that is comparable with link speed for any number of GPUs.</source>
        <translation>Busbandbreite: der Wert von nccl-tests, der sich unabhängig von der Zahl der GPUs mit der Rate eines Links vergleichen lässt.</translation>
    </message>
    <message>
        <source>Tail latency: the 99th percentile (p99) of flow completion time.</source>
        <translation>Tail-Latenz: das 99. Perzentil (p99) der Flow Completion Time.</translation>
    </message>
    <message>
        <source>Seed: determines hashing and placement. Changing it shows the run-to-run variation.</source>
        <translation>Seed: bestimmt Hashing und Platzierung. Ein anderer Seed zeigt die Streuung zwischen Läufen.</translation>
    </message>
    <message>
        <source>Headroom: buffer reserved for data still in flight after a PFC pause is sent.</source>
        <translation>Headroom: Puffer für Daten, die nach dem Senden einer PFC-Pause noch unterwegs sind.</translation>
    </message>
    <message>
        <source>LID: local identifier, the address that the InfiniBand subnet manager assigns to a port.</source>
        <translation>LID: die Adresse, die der Subnetzmanager von InfiniBand einem Port gibt.</translation>
    </message>
    <message>
        <source>UFM: Unified Fabric Manager, NVIDIA&apos;s InfiniBand management software.</source>
        <translation>UFM: Unified Fabric Manager, NVIDIAs Management-Software für InfiniBand.</translation>
    </message>
    <message>
        <source>BMC: baseboard management controller, with a dedicated out-of-band port.</source>
        <translation>BMC: Baseboard Management Controller, mit eigenem Out-of-Band-Port.</translation>
    </message>
    <message>
        <source>Placeholder: a built-in price, accurate to within a factor of two. A quote replaces it.</source>
        <translation>Platzhalter: ein eingebauter Preis, genau bis auf einen Faktor zwei. Ein Angebot ersetzt ihn.</translation>
    </message>
    <message>
        <source>The file extension must be one of: .%1</source>
        <translation>Erlaubte Dateiendungen: .%1</translation>
    </message>
    <message>
        <source>%1: The export would overwrite the plan file.</source>
        <translation>%1: Der Export würde die Plandatei überschreiben.</translation>
    </message>
    <message>
        <source>Differences within the error bar are not significant</source>
        <translation>Unterschiede innerhalb des Fehlerbalkens sind nicht signifikant</translation>
    </message>
    <message>
        <source>Compute + exposed communication</source>
        <translation>Compute + nicht überlappte Kommunikation</translation>
    </message>
    <message>
        <source>Hardware + operating cost over %1</source>
        <translation>Hardware + Betriebskosten über %1</translation>
    </message>
    <message>
        <source>%1 GPUs · %2 leaves · %3 spines · %4 cores · %5 racks
%6 host, %7 leaf-spine and %8 spine-core links
%9</source>
        <translation>%1 GPUs · %2 Leaves · %3 Spines · %4 Cores · %5 Racks
%6 Host-, %7 Leaf-Spine- und %8 Spine-Core-Links
%9</translation>
    </message>
    <message>
        <source>The cable list contains no changes</source>
        <translation>Die Kabelliste enthält keine Änderungen</translation>
    </message>
    <message>
        <source>Exchange rate per USD</source>
        <translation>Wechselkurs je USD</translation>
    </message>
    <message>
        <source>Spare transceivers</source>
        <translation>Ersatz-Transceiver</translation>
    </message>
    <message>
        <source>Spare NICs</source>
        <translation>Ersatz-NICs</translation>
    </message>
    <message>
        <source>Expected: %1. Pass criterion: %2.</source>
        <translation>Erwartet: %1. Abnahmekriterium: %2.</translation>
    </message>
    <message>
        <source>This file format has no draft stamp.</source>
        <translation>Diese Art von Datei trägt keinen Entwurfsstempel.</translation>
    </message>
    <message>
        <source>%1 of the cables only</source>
        <translation>%1 nur der Kabel</translation>
    </message>
    <message>
        <source>End-to-end links</source>
        <translation>Ende-zu-Ende-Links</translation>
    </message>
    <message>
        <source>Link test list</source>
        <translation>Link-Prüfliste</translation>
    </message>
    <message>
        <source>Requirements and assumptions</source>
        <translation>Anforderungen und Annahmen</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Set in the plan</source>
        <translation>Im Plan angegeben</translation>
    </message>
    <message>
        <source>Default value</source>
        <translation>Standardwert</translation>
    </message>
    <message>
        <source>Accuracy of the results</source>
        <translation>Genauigkeit der Ergebnisse</translation>
    </message>
    <message>
        <source>Issue a revision when you release the plan. The change order then lists what to add, move, remove and buy for any later edits.</source>
        <translation>Geben Sie eine Revision heraus, wenn Sie den Plan weitergeben. Bearbeiten Sie ihn weiter, und der Änderungsauftrag führt auf, was seitdem hinzuzufügen, umzustecken, zu entfernen und zu kaufen ist.</translation>
    </message>
    <message>
        <source>Expansion documents…</source>
        <translation>Dokumente zur Erweiterung …</translation>
    </message>
    <message>
        <source>First select one server as the cabling template.</source>
        <translation>Wählen Sie zuerst einen Server als Verkabelungsvorlage.</translation>
    </message>
    <message>
        <source>Number of servers to add on the selected server&apos;s rails:</source>
        <translation>Anzahl der Server, die auf den Rails des ausgewählten Servers hinzukommen:</translation>
    </message>
    <message>
        <source>The library already has a part %1, which was not replaced.</source>
        <translation>Die Bibliothek hat bereits ein Teil %1; es wurde nicht ersetzt.</translation>
    </message>
    <message>
        <source>The models of these devices are unknown. Assign a part to give their ports faceplate names and to add GPUs to servers. Unassigned devices are not changed.</source>
        <translation>Die Modelle dieser Geräte sind unbekannt. Weisen Sie ein Teil zu, damit Ports ihre Frontblenden-Namen und Server ihre GPUs erhalten. Geräte ohne Zuweisung bleiben unverändert.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Same as peer</source>
        <translation>Wie die Gegenstelle</translation>
    </message>
    <message>
        <source>Leg %1 is unconnected: connect to…</source>
        <translation>Zweig %1 ist offen: anschließen an …</translation>
    </message>
    <message>
        <source>Free: connect to…</source>
        <translation>Frei: verkabeln mit …</translation>
    </message>
    <message>
        <source>Lanes not supported by the plug</source>
        <translation>Lanes vom Stecker nicht unterstützt</translation>
    </message>
    <message>
        <source>%1 (down)</source>
        <translation>%1 (down)</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>Mehrere</translation>
    </message>
    <message>
        <source>Click a cage to see its transceiver, breakout mode and links.</source>
        <translation>Klicken Sie auf einen Cage, um Transceiver, Breakout-Modus und Links zu sehen.</translation>
    </message>
    <message>
        <source># is a counter, in reading order. {name}, {rack} and {u} are the old name, rack and U position.</source>
        <translation># ist ein Zähler in Leserichtung. {name}, {rack} und {u} sind alter Name, Rack und HE.</translation>
    </message>
    <message>
        <source>does not mate</source>
        <translation>nicht steckbar</translation>
    </message>
    <message>
        <source>male to female</source>
        <translation>male auf female</translation>
    </message>
    <message>
        <source>male to male</source>
        <translation>male auf male</translation>
    </message>
    <message>
        <source>female to female</source>
        <translation>female auf female</translation>
    </message>
    <message>
        <source>Type B, key-up to key-up</source>
        <translation>Typ B, Key-up/Key-up</translation>
    </message>
    <message>
        <source>Type %1, key-up to key-down</source>
        <translation>Typ %1, Key-up/Key-down</translation>
    </message>
    <message>
        <source>Adapter, key-up to key-down</source>
        <translation>Kupplung, Key-up/Key-down</translation>
    </message>
    <message>
        <source>Adapter, key-up to key-up</source>
        <translation>Kupplung, Key-up/Key-up</translation>
    </message>
    <message>
        <source>Insertion loss</source>
        <translation>Einfügedämpfung</translation>
    </message>
    <message>
        <source>%1 is available in %2.</source>
        <translation>%1 gibt es in %2.</translation>
    </message>
    <message>
        <source>Route length</source>
        <translation>Kabelweg</translation>
    </message>
    <message>
        <source>%1, from rack positions</source>
        <translation>%1, aus den Rack-Positionen</translation>
    </message>
    <message>
        <source>A trunk part, the length and the route apply to the whole trunk. Selecting any other part removes this leg from the trunk.</source>
        <translation>Ein Trunk-Teil, die Länge und der Kabelweg gelten für den ganzen Trunk. Jedes andere Teil löst diesen Zweig aus dem Trunk.</translation>
    </message>
    <message>
        <source>Swap ends</source>
        <translation>Enden tauschen</translation>
    </message>
    <message>
        <source>Swap the two ends of the cable.</source>
        <translation>Die Enden des Kabels vertauschen.</translation>
    </message>
    <message>
        <source>Fibre adapter after this cable…</source>
        <translation>Kupplung nach diesem Kabel …</translation>
    </message>
    <message>
        <source>Remove this fibre adapter and reconnect the channel.</source>
        <translation>Diese Kupplung entfernen und die Strecke neu verbinden.</translation>
    </message>
    <message>
        <source>Link up, %1 %2 (%3)</source>
        <translation>Link up, %1 %2 (%3)</translation>
    </message>
    <message>
        <source>Spare trunk leg</source>
        <translation>Reservezweig des Trunks</translation>
    </message>
    <message>
        <source>Other links on this cable</source>
        <translation>Weitere Links auf diesem Kabel</translation>
    </message>
    <message>
        <source>None: direct-attach cable</source>
        <translation>Keiner: Direct-Attach-Kabel</translation>
    </message>
    <message>
        <source>%1 · incompatible · %2</source>
        <translation>%1 · inkompatibel · %2</translation>
    </message>
    <message>
        <source>Host links</source>
        <translation>Host-Links</translation>
    </message>
    <message>
        <source>Phase name</source>
        <translation>Name der Phase</translation>
    </message>
    <message>
        <source>Default length</source>
        <translation>Standardlänge</translation>
    </message>
    <message>
        <source>Select a device or cable to edit it. Drag from a device&apos;s ports to cable it. Scroll to zoom; drag with the middle button or Alt to pan.</source>
        <translation>Wählen Sie ein Gerät oder Kabel, um es zu bearbeiten. Ziehen Sie von den Ports eines Geräts, um es zu verkabeln. Das Rad zoomt, die mittlere Taste oder Alt verschiebt.</translation>
    </message>
    <message>
        <source>Part and property</source>
        <translation>Teil und Eigenschaft</translation>
    </message>
    <message>
        <source>Estimated values</source>
        <translation>Geschätzte Werte</translation>
    </message>
    <message>
        <source>Installed equipment is not included in the order.</source>
        <translation>Installierte Komponenten sind nicht in der Bestellung enthalten.</translation>
    </message>
    <message>
        <source>Placeholder prices are accurate to within a factor of two. Replace them with quotes before ordering.</source>
        <translation>Platzhalterpreise stimmen bis auf einen Faktor zwei. Ersetzen Sie sie vor der Bestellung durch Angebote.</translation>
    </message>
    <message>
        <source>Route lengths are calculated from rack positions, with a tray height of %1 and %2 of slack at each end, unless a cable has a measured route. U positions count from the bottom, and a device is identified by its lowest U.</source>
        <translation>Kabelwege werden aus den Rack-Positionen berechnet, mit %1 Trassenhöhe und %2 Reserve je Ende, sofern für ein Kabel kein gemessener Weg angegeben ist. HE zählen von unten; für ein Gerät gilt seine unterste HE.</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) are not racked, so the lengths of the attached cables are not checked against a route.</source>
        <translation>
            <numerusform>Für %n Gerät ist kein Rack angegeben, daher werden die Kabellängen dort nicht gegen einen Weg geprüft.</numerusform>
            <numerusform>Für %n Geräte ist kein Rack angegeben, daher werden die Kabellängen dort nicht gegen einen Weg geprüft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The part is unknown for %n item(s). The affected links are assumed to be up and are not checked.</source>
        <translation>
            <numerusform>Für %n Element ist das Teil nicht bekannt. Links dort gelten als aktiv und werden nicht geprüft.</numerusform>
            <numerusform>Für %n Elemente ist das Teil nicht bekannt. Links dort gelten als aktiv und werden nicht geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiver reason</source>
        <translation>Grund der Ausnahme</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>The BOM covers all racks and networks.</source>
        <translation>Die Stückliste umfasst alle Racks und Netze.</translation>
    </message>
    <message>
        <source>%1% utilisation</source>
        <translation>%1 % Auslastung</translation>
    </message>
    <message>
        <source>credit-stalled %1% of the time</source>
        <translation>%1 % der Zeit ohne Credits</translation>
    </message>
    <message>
        <source>%1 ECN marks per second</source>
        <translation>%1 ECN-Markierungen je Sekunde</translation>
    </message>
    <message>
        <source>%1 drops per second</source>
        <translation>%1 Drops je Sekunde</translation>
    </message>
    <message>
        <source>at %1% of its nominal speed</source>
        <translation>mit %1 % der Nenngeschwindigkeit</translation>
    </message>
    <message>
        <source>Bus bandwidth vs message size</source>
        <translation>Busbandbreite nach Nachrichtengröße</translation>
    </message>
    <message>
        <source>Flow completion times</source>
        <translation>Flow Completion Times</translation>
    </message>
    <message>
        <source>Link utilisation</source>
        <translation>Link-Auslastung</translation>
    </message>
    <message>
        <source>Utilisation over time</source>
        <translation>Auslastung im Zeitverlauf</translation>
    </message>
    <message>
        <source>Video export requires ffmpeg, which is not installed. On Debian: sudo apt install ffmpeg. Single frames can be saved without it.</source>
        <translation>Ein Video braucht das Programm ffmpeg, das nicht installiert ist. Unter Debian: sudo apt install ffmpeg. Einzelbilder lassen sich ohne es speichern.</translation>
    </message>
    <message>
        <source>%1: ffmpeg could not encode the video. %2</source>
        <translation>%1: ffmpeg konnte das Video nicht erzeugen. %2</translation>
    </message>
    <message>
        <source>Fraction of flows</source>
        <translation>Anteil der Flows</translation>
    </message>
    <message>
        <source>Mean utilisation</source>
        <translation>Mittlere Auslastung</translation>
    </message>
    <message>
        <source>Fraction of links</source>
        <translation>Anteil der Links</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>Vorgelagert</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Nachgelagert</translation>
    </message>
    <message>
        <source>Not racked: %1</source>
        <translation>Ohne Rack: %1</translation>
    </message>
    <message>
        <source>e.g. 1-2, 48</source>
        <translation>z. B. 1-2, 48</translation>
    </message>
    <message>
        <source>Optics power</source>
        <translation>Leistung der Optiken</translation>
    </message>
    <message>
        <source>Heat load</source>
        <translation>Wärmelast</translation>
    </message>
    <message>
        <source>Without a cross tray, cables can cross between rows anywhere.</source>
        <translation>Ohne Quertrasse wechseln Kabel überall zwischen den Reihen.</translation>
    </message>
    <message>
        <source>Clear a tray&apos;s field to remove it.</source>
        <translation>Leeren Sie das Feld einer Trasse, um sie zu entfernen.</translation>
    </message>
    <message>
        <source>Its devices stay in the plan, unracked</source>
        <translation>Ihre Geräte bleiben ohne Rack im Plan</translation>
    </message>
    <message>
        <source>Click a rack to edit it, or double-click it to see its row.</source>
        <translation>Klicken Sie auf ein Rack, um es zu bearbeiten, oder doppelt für seine Reihe.</translation>
    </message>
    <message>
        <source>Including port overrides</source>
        <translation>Einschließlich der Port-Abweichungen</translation>
    </message>
    <message>
        <source>Grey values come from the profile: common defaults, not confirmed. Values that you enter apply to every switch and NIC.</source>
        <translation>Graue Werte stammen aus dem Profil: übliche Standardwerte, nicht bestätigt. Ihre Eingaben gelten für jeden Switch und jede NIC.</translation>
    </message>
    <message numerus="yes">
        <source>Select %Ln device(s) with overrides</source>
        <translation>
            <numerusform>%Ln Gerät mit eigenen Einstellungen auswählen</numerusform>
            <numerusform>%Ln Geräte mit eigenen Einstellungen auswählen</numerusform>
        </translation>
    </message>
    <message>
        <source>Select devices on the canvas or in a table to override their device or port settings, or to run the subnet manager on them.</source>
        <translation>Wählen Sie Geräte auf der Zeichenfläche oder in einer Tabelle, um ihnen oder ihren Ports eigene Einstellungen zu geben oder den Subnetzmanager auf ihnen zu betreiben.</translation>
    </message>
    <message>
        <source>Includes the selected hosts</source>
        <translation>Enthält die ausgewählten Hosts</translation>
    </message>
    <message>
        <source>A tenant is a partition on InfiniBand and an EVPN-VXLAN segment on Ethernet. Select hosts to assign them to a tenant.</source>
        <translation>Ein Mandant ist auf InfiniBand eine Partition und auf Ethernet ein EVPN-VXLAN-Segment. Wählen Sie Hosts, um sie einem zuzuordnen.</translation>
    </message>
    <message>
        <source>The scenario cannot be built on the current baseline</source>
        <translation>Das Szenario lässt sich auf der jetzigen Baseline nicht aufbauen</translation>
    </message>
    <message>
        <source>The current scenario. Edits apply only to it; changes to the baseline apply to all scenarios.</source>
        <translation>Das aktuelle Szenario. Änderungen gelten nur dafür; Änderungen der Baseline gelten für alle Szenarien.</translation>
    </message>
    <message>
        <source>Has different fabric settings.</source>
        <translation>Hat andere Fabric-Einstellungen.</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 vs. %2</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>In the plot, NCCL selects %1.</source>
        <translation>Im Diagramm wählt NCCL %1.</translation>
    </message>
    <message>
        <source>Tensor parallel (TP)</source>
        <translation>Tensorparallel (TP)</translation>
    </message>
    <message>
        <source>Pipeline parallel (PP)</source>
        <translation>Pipelineparallel (PP)</translation>
    </message>
    <message>
        <source>Data parallel (DP)</source>
        <translation>Datenparallel (DP)</translation>
    </message>
    <message>
        <source>Expert parallel (EP)</source>
        <translation>Expertenparallel (EP)</translation>
    </message>
    <message>
        <source>Identical jobs</source>
        <translation>Identische Jobs</translation>
    </message>
    <message>
        <source>Job list</source>
        <translation>Jobliste</translation>
    </message>
    <message>
        <source>No port has queuing, PFC pauses, credit stalls, ECN marks or drops in this run.</source>
        <translation>Kein Port hat in diesem Lauf Queue-Aufbau, PFC-Pausen, Credit-Stalls, ECN-Markierungen oder Drops.</translation>
    </message>
    <message>
        <source>Estimated for the egress port of each link, worst first.</source>
        <translation>Geschätzt für den Egress-Port jedes Links, die schlechtesten zuerst.</translation>
    </message>
    <message>
        <source>Message Sizes</source>
        <translation>Nachrichtengrößen</translation>
    </message>
    <message>
        <source>The same traffic at each message size.</source>
        <translation>Derselbe Verkehr bei jeder Nachrichtengröße.</translation>
    </message>
    <message>
        <source>The table that a subnet manager programs for static routing (ib-static). This switch has LID %1. %2</source>
        <translation>Die Tabelle, die ein Subnetzmanager für statisches Routing (ib-static) schreibt. Dieser Switch hat die LID %1. %2</translation>
    </message>
    <message>
        <source>%1 on this cabling</source>
        <translation>%1 auf dieser Verkabelung</translation>
    </message>
    <message>
        <source>There is no rack named %1.</source>
        <translation>Kein Rack heißt %1.</translation>
    </message>
    <message>
        <source>&amp;Compare with as-built…</source>
        <translation>Mit Ist-Zustand &amp;vergleichen …</translation>
    </message>
    <message>
        <source>Export &amp;acceptance sheet…</source>
        <translation>&amp;Abnahmeblatt exportieren …</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Erweitern</translation>
    </message>
    <message numerus="yes">
        <source>The plan has %Ln server(s). Expand to:</source>
        <translation>
            <numerusform>Der Plan hat %Ln Server. Erweitern auf:</numerusform>
            <numerusform>Der Plan hat %Ln Server. Erweitern auf:</numerusform>
        </translation>
    </message>
    <message>
        <source>Expanding…</source>
        <translation>Erweitern …</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s) must be moved. See the details.</source>
        <translation>
            <numerusform>%Ln Kabel muss umgesteckt werden. Siehe Details.</numerusform>
            <numerusform>%Ln Kabel müssen umgesteckt werden. Siehe Details.</numerusform>
        </translation>
    </message>
    <message>
        <source>Route through &amp;patch panels</source>
        <translation>Über &amp;Patchfelder führen</translation>
    </message>
    <message>
        <source>The selection contains no direct inter-rack links.</source>
        <translation>Die Auswahl enthält keine direkten Links zwischen Racks.</translation>
    </message>
    <message>
        <source>Reselect opt&amp;ics and cables</source>
        <translation>Optiken und Kabel &amp;neu wählen</translation>
    </message>
    <message>
        <source>E&amp;xpand…</source>
        <translation>&amp;Erweitern …</translation>
    </message>
    <message>
        <source>The clipboard contains no devices.</source>
        <translation>Die Zwischenablage enthält keine Geräte.</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Systemstandard</translation>
    </message>
    <message>
        <source>Draw cables</source>
        <translation>Kabel ziehen</translation>
    </message>
    <message>
        <source>Media type</source>
        <translation>Medientyp</translation>
    </message>
    <message>
        <source>Collapse or expand &amp;group</source>
        <translation>Gr&amp;uppe ein- oder ausklappen</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>Patch panel</source>
        <translation>Patchfeld</translation>
    </message>
    <message>
        <source>Transceiver</source>
        <translation>Transceiver</translation>
    </message>
    <message>
        <source>down</source>
        <translation>down</translation>
    </message>
    <message>
        <source>male (pinned)</source>
        <translation>male (mit Pins)</translation>
    </message>
    <message>
        <source>female (unpinned)</source>
        <translation>female (ohne Pins)</translation>
    </message>
    <message>
        <source>%1 transceiver</source>
        <translation>Transceiver %1</translation>
    </message>
    <message>
        <source>Ideal (max-min fair)</source>
        <translation>Ideal (Max-Min-fair)</translation>
    </message>
    <message>
        <source>InfiniBand, static routing</source>
        <translation>InfiniBand, statisches Routing</translation>
    </message>
    <message>
        <source>InfiniBand, adaptive routing</source>
        <translation>InfiniBand, adaptives Routing</translation>
    </message>
    <message>
        <source>InfiniBand, SHARP</source>
        <translation>InfiniBand, SHARP</translation>
    </message>
    <message>
        <source>RoCEv2, PFC only</source>
        <translation>RoCEv2, nur PFC</translation>
    </message>
    <message>
        <source>RoCEv2, ECMP</source>
        <translation>RoCEv2, ECMP</translation>
    </message>
    <message>
        <source>RoCEv2, DLB</source>
        <translation>RoCEv2, DLB</translation>
    </message>
    <message>
        <source>RoCEv2, GLB</source>
        <translation>RoCEv2, GLB</translation>
    </message>
    <message>
        <source>RoCEv2, lossy</source>
        <translation>RoCEv2, verlustbehaftet</translation>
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
        <translation>TCO über %1 Jahre, inklusive Hardware</translation>
    </message>
    <message>
        <source>%1 × %2 (%3F)</source>
        <translation>%1 × %2 (%3F)</translation>
    </message>
    <message>
        <source>Connectors</source>
        <translation>Stecker</translation>
    </message>
    <message>
        <source>Legs in use</source>
        <translation>Belegte Zweige</translation>
    </message>
    <message>
        <source>Move devices</source>
        <translation>Geräte verschieben</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Offered load</source>
        <translation>Angebotene Last</translation>
    </message>
    <message numerus="yes">
        <source>%1 (+%n equivalent)</source>
        <translation>
            <numerusform>%1 (+%n gleichwertiger)</numerusform>
            <numerusform>%1 (+%n gleichwertige)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (and %2 similar)</source>
        <translation>%1 (und %2 ähnliche)</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Transceiver</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Patchfeld</translation>
    </message>
    <message>
        <source>%1 network, uplinks per leaf: %2</source>
        <translation>%1-Netz, Uplinks pro Leaf: %2</translation>
    </message>
    <message>
        <source>Scenario &quot;%1&quot; is outdated: it was generated for an earlier baseline.</source>
        <translation>Szenario „%1“ ist veraltet: Es wurde für eine frühere Baseline erzeugt.</translation>
    </message>
    <message>
        <source>Gradient reduce-scatter</source>
        <translation>Reduce-Scatter der Gradienten</translation>
    </message>
    <message>
        <source>Weight all-gather</source>
        <translation>All-Gather der Gewichte</translation>
    </message>
    <message>
        <source>Start delay</source>
        <translation>Startverzögerung</translation>
    </message>
    <message>
        <source>Contention and congestion</source>
        <translation>Bandbreitenkonkurrenz und Überlast</translation>
    </message>
    <message>
        <source>Contention, congestion and faults</source>
        <translation>Bandbreitenkonkurrenz, Überlast und Fehler</translation>
    </message>
    <message>
        <source>Launch overhead</source>
        <translation>Start-Overhead</translation>
    </message>
    <message>
        <source>Transfer at NIC and NVLink rate</source>
        <translation>Übertragung mit NIC- und NVLink-Rate</translation>
    </message>
    <message>
        <source>Inter-switch links</source>
        <translation>Inter-Switch-Links</translation>
    </message>
    <message>
        <source>Per-step latency</source>
        <translation>Latenz pro Schritt</translation>
    </message>
    <message>
        <source>%1, and random rank placement</source>
        <translation>%1 und zufällige Rank-Platzierung</translation>
    </message>
    <message numerus="yes">
        <source>a training step of %1 (%2 billion parameters) on %Ln GPU(s), with TP %3, PP %4, DP %5, EP %6</source>
        <translation>
            <numerusform>ein Trainingsschritt von %1 (%2 Milliarden Parameter) auf %Ln GPU, mit TP %3, PP %4, DP %5, EP %6</numerusform>
            <numerusform>ein Trainingsschritt von %1 (%2 Milliarden Parameter) auf %Ln GPUs, mit TP %3, PP %4, DP %5, EP %6</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2 upward</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>not significant</source>
        <translation>nicht signifikant</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <comment>network name</comment>
        <translation>%1-Leaves</translation>
    </message>
    <message>
        <source>%1 spines</source>
        <comment>network name</comment>
        <translation>%1-Spines</translation>
    </message>
</context>
<context>
    <name>UserMessage</name>
    <message>
        <source>Select at least one column.</source>
        <translation>Wählen Sie mindestens eine Spalte.</translation>
    </message>
    <message>
        <source>Unknown label field %1. Valid fields: %2</source>
        <translation>Unbekanntes Etikettenfeld %1. Gültige Felder: %2</translation>
    </message>
    <message>
        <source>A label needs at least one field, and at most %1 lines.</source>
        <translation>Ein Etikett braucht mindestens ein Feld und höchstens %1 Zeilen.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Ignored edits in derived columns: %1.</source>
        <translation>Änderungen in abgeleiteten Spalten ignoriert: %1.</translation>
    </message>
    <message>
        <source>The plan has no device named &quot;%1&quot;.</source>
        <translation>Der Plan hat kein Gerät namens „%1“.</translation>
    </message>
    <message>
        <source>Several devices are named &quot;%1&quot;.</source>
        <translation>Mehrere Geräte heißen „%1“.</translation>
    </message>
    <message>
        <source>The catalogue has no transceiver &quot;%1&quot; for that device.</source>
        <translation>Der Katalog hat keinen Transceiver „%1“ für dieses Gerät.</translation>
    </message>
    <message>
        <source>Another row assigns a different transceiver to %1.</source>
        <translation>Eine andere Zeile weist %1 einen anderen Transceiver zu.</translation>
    </message>
    <message>
        <source>%1 has no port &quot;%2&quot;.</source>
        <translation>%1 hat keinen Port „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are not the same port of %3.</source>
        <translation>„%1“ und „%2“ sind nicht derselbe Port von %3.</translation>
    </message>
    <message>
        <source>Another leg of %1 specifies a different port for the common end.</source>
        <translation>Ein anderer Zweig von %1 nennt einen anderen Port für das gemeinsame Ende.</translation>
    </message>
    <message>
        <source>%1 is already occupied by %2.</source>
        <translation>%1 ist bereits durch %2 belegt.</translation>
    </message>
    <message>
        <source>%1 is not a cable with the same number of ends.</source>
        <translation>%1 ist kein Kabel mit ebenso vielen Enden.</translation>
    </message>
    <message>
        <source>%1 lists its ends in reverse order. Use the catalogue&apos;s part number, and swap A and B.</source>
        <translation>%1 nennt seine Enden andersherum. Benennen Sie es wie der Katalog und tauschen Sie A und B.</translation>
    </message>
    <message>
        <source>%1 is not %2 long.</source>
        <translation>%1 ist nicht %2 lang.</translation>
    </message>
    <message>
        <source>The plan has no phase &quot;%1&quot;.</source>
        <translation>Der Plan hat keine Phase „%1“.</translation>
    </message>
    <message>
        <source>Another row assigns a different part, length or phase to the trunk %1.</source>
        <translation>Eine andere Zeile gibt dem Trunk %1 ein anderes Teil, eine andere Länge oder eine andere Phase.</translation>
    </message>
    <message>
        <source>%1 is a trunk with %2 legs, but %3 is not. Change its part in the plan.</source>
        <translation>%1 ist ein Trunk mit %2 Zweigen, %3 aber nicht. Ändern Sie sein Teil im Plan.</translation>
    </message>
    <message>
        <source>%1 is a trunk, so the change applies to all its legs.</source>
        <translation>%1 ist ein Trunk, daher gilt die Änderung für alle seine Zweige.</translation>
    </message>
    <message>
        <source>%1 ends at a device of unknown model, so no part can be assigned.</source>
        <translation>%1 endet an einem Gerät unbekannten Modells und kann daher kein Teil erhalten.</translation>
    </message>
    <message>
        <source>New cable</source>
        <translation>Neues Kabel</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 nach %3</translation>
    </message>
    <message>
        <source>This is not an exported cable list: no header has the column &quot;cable&quot;.</source>
        <translation>Dies ist keine exportierte Kabelliste: Keine Kopfzeile hat die Spalte „cable“.</translation>
    </message>
    <message>
        <source>Skipped sheets without cables: %1.</source>
        <translation>Blätter ohne Kabel übersprungen: %1.</translation>
    </message>
    <message>
        <source>Skipped unknown columns: %1.</source>
        <translation>Unbekannte Spalten übersprungen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln port name(s) that the spreadsheet converted to dates. Edit the faceplate column, or use XLSX.</source>
        <translation>
            <numerusform>%Ln Portnamen übersprungen, die die Tabellenkalkulation zu Daten gemacht hat. Bearbeiten Sie die Frontblenden-Spalte oder verwenden Sie XLSX.</numerusform>
            <numerusform>%Ln Portnamen übersprungen, die die Tabellenkalkulation zu Daten gemacht hat. Bearbeiten Sie die Frontblenden-Spalte oder verwenden Sie XLSX.</numerusform>
        </translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; appears twice.</source>
        <translation>Die Spalte „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The plan has no cable or leg %1. Leave the label empty for a new cable.</source>
        <translation>Der Plan hat kein Kabel und keinen Zweig %1. Lassen Sie das Etikett für ein neues Kabel leer.</translation>
    </message>
    <message>
        <source>%1 is listed twice. Leave the label empty for a new cable.</source>
        <translation>%1 ist zweimal aufgeführt. Lassen Sie das Etikett für ein neues Kabel leer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length in metres.</source>
        <translation>„%1“ ist keine Länge in Metern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IPv4 network address in CIDR notation, such as 10.0.0.0/9.</source>
        <translation>„%1“ ist keine IPv4-Netzadresse in CIDR-Schreibweise wie 10.0.0.0/9.</translation>
    </message>
    <message>
        <source>The pools %1 and %2 overlap.</source>
        <translation>Die Pools %1 und %2 überschneiden sich.</translation>
    </message>
    <message>
        <source>The pool %1 is too small: it needs 16 addresses for each cable number.</source>
        <translation>Der Pool %1 ist zu klein: Er braucht 16 Adressen je Kabelnummer.</translation>
    </message>
    <message>
        <source>The pool %1 is too small: it needs an address for each device number.</source>
        <translation>Der Pool %1 ist zu klein: Er braucht eine Adresse je Gerätenummer.</translation>
    </message>
    <message>
        <source>Too few AS numbers are available from %1: one is needed per device number.</source>
        <translation>Die AS-Nummern ab %1 reichen nicht: Es braucht eine je Gerätenummer.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>Some device names are not valid in this format and were changed: %1.</source>
        <translation>Einige Gerätenamen sind in diesem Format ungültig und wurden geändert: %1.</translation>
    </message>
    <message>
        <source>the %1 ports of %2</source>
        <translation>die %1-Ports von %2</translation>
    </message>
    <message>
        <source>HCA names are assumed for %1: numbered from mlx5_0, GPU HCAs first. Verify them on one host, and set &quot;host-names&quot; in the part if they differ.</source>
        <translation>Für %1 sind die HCA-Namen angenommen: ab mlx5_0, GPU-HCAs zuerst. Prüfen Sie sie auf einem Host und setzen Sie bei Abweichung „host-names“ im Teil.</translation>
    </message>
    <message>
        <source>This format is for InfiniBand, and there is no InfiniBand link to export.</source>
        <translation>Dieses Format ist für InfiniBand, und es gibt keinen InfiniBand-Link zu exportieren.</translation>
    </message>
    <message numerus="yes">
        <source>Omitted %Ln Ethernet link(s).</source>
        <translation>
            <numerusform>%Ln Ethernet-Link ausgelassen.</numerusform>
            <numerusform>%Ln Ethernet-Links ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) are InfiniBand, which PTM and Air do not support.</source>
        <translation>
            <numerusform>%Ln Link ist InfiniBand, was PTM und Air nicht unterstützen.</numerusform>
            <numerusform>%Ln Links sind InfiniBand, was PTM und Air nicht unterstützen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Host ports use the names from the plan. PTM compares them with the names that the hosts advertise over LLDP.</source>
        <translation>Ports von Hosts tragen die Namen des Plans. PTM vergleicht sie mit den Namen, die Hosts per LLDP senden.</translation>
    </message>
    <message numerus="yes">
        <source>Omitted %Ln cable(s) or leg(s) with no link or with a shared port.</source>
        <translation>
            <numerusform>%Ln Kabel oder Zweige ausgelassen, die keinen Link tragen oder sich einen Port teilen.</numerusform>
            <numerusform>%Ln Kabel oder Zweige ausgelassen, die keinen Link tragen oder sich einen Port teilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tool has no name for the second port of an HCA. %Ln such port(s) are listed under the HCA&apos;s number.</source>
        <translation>
            <numerusform>Das Werkzeug hat keinen Namen für den zweiten Port eines HCA. %Ln solcher Port steht unter der Nummer des HCA.</numerusform>
            <numerusform>Das Werkzeug hat keinen Namen für den zweiten Port eines HCA. %Ln solche Ports stehen unter der Nummer des HCA.</numerusform>
        </translation>
    </message>
    <message>
        <source>Host Ethernet ports use their faceplate names. Replace them with the hosts&apos; interface names.</source>
        <translation>Ethernet-Ports von Hosts tragen ihre Frontblenden-Namen. Ersetzen Sie sie durch die Schnittstellennamen der Hosts.</translation>
    </message>
    <message>
        <source>There is no link to export.</source>
        <translation>Es gibt keinen Link zu exportieren.</translation>
    </message>
    <message>
        <source>InfiniBand and Ethernet links have different columns. Export a workbook, or one network.</source>
        <translation>InfiniBand- und Ethernet-Links haben verschiedene Spalten. Exportieren Sie eine Arbeitsmappe oder ein einzelnes Netz.</translation>
    </message>
    <message>
        <source>No server is connected to a switch in the compute network.</source>
        <translation>Kein Server ist mit einem Switch des Compute-Netzes verbunden.</translation>
    </message>
    <message>
        <source>The workbook could not be created: %1</source>
        <translation>Die Arbeitsmappe ließ sich nicht erstellen: %1</translation>
    </message>
    <message>
        <source>%1 is in use.</source>
        <translation>%1 ist belegt.</translation>
    </message>
</context>
<context>
    <name>railyard::AsBuiltPanel</name>
    <message>
        <source>Adopt</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>Ist-Zustand</translation>
    </message>
    <message>
        <source>Punch list…</source>
        <translation>Mängelliste …</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen …</translation>
    </message>
    <message>
        <source>Punch list</source>
        <translation>Mängelliste</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lesen …</translation>
    </message>
    <message>
        <source>Cannot compare</source>
        <translation>Vergleich nicht möglich</translation>
    </message>
    <message>
        <source>Notes (%L1)</source>
        <translation>Hinweise (%L1)</translation>
    </message>
    <message>
        <source>punch-list</source>
        <translation>maengelliste</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Export nicht möglich</translation>
    </message>
    <message>
        <source>Simulated %1</source>
        <translation>Simuliert: %1</translation>
    </message>
    <message>
        <source>Update the plan to match the selected as-built items</source>
        <translation>Den Plan an den Ist-Zustand der ausgewählten Punkte anpassen</translation>
    </message>
    <message>
        <source>Simulate impact</source>
        <translation>Auswirkung simulieren</translation>
    </message>
    <message>
        <source>Compare the plan with the as-built network</source>
        <translation>Den Plan mit dem Ist-Zustand vergleichen</translation>
    </message>
    <message>
        <source>Compare the plan with ibnetdiscover output, LLDP neighbours, a link spreadsheet or another plan to find as-built discrepancies.</source>
        <translation>Vergleichen Sie den Plan mit der Ausgabe von ibnetdiscover, LLDP-Nachbarn, einer Linktabelle oder einem anderen Plan, um Abweichungen im Ist-Zustand zu finden.</translation>
    </message>
    <message>
        <source>The as-built data was compared with another scenario. Switch back to it, or compare again.</source>
        <translation>Der Ist-Zustand wurde mit einem anderen Szenario verglichen. Wechseln Sie dorthin zurück oder vergleichen Sie erneut.</translation>
    </message>
    <message>
        <source>Adopt as-built changes</source>
        <translation>Ist-Zustand übernehmen</translation>
    </message>
    <message>
        <source>Simulating the planned and as-built networks…</source>
        <translation>Soll- und Ist-Zustand werden simuliert …</translation>
    </message>
    <message>
        <source>Performance impact of the discrepancies</source>
        <translation>Auswirkung der Abweichungen auf die Performance</translation>
    </message>
</context>
<context>
    <name>railyard::AssumptionsForm</name>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>These are rough placeholder values until you change them.</source>
        <translation>Dies sind grobe Platzhalterwerte, bis Sie sie ändern.</translation>
    </message>
</context>
<context>
    <name>railyard::AutosaveManager</name>
    <message>
        <source>Already open</source>
        <translation>Bereits geöffnet</translation>
    </message>
    <message>
        <source>%1 is also open in another window. You will be asked before saving overwrites that window&apos;s changes.</source>
        <translation>%1 ist auch in einem anderen Fenster geöffnet. Sie werden gefragt, bevor das Speichern die Arbeit jenes Fensters ersetzt.</translation>
    </message>
    <message>
        <source>The autosave failed. %1</source>
        <translation>Das automatische Speichern ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>%1 ist in einem anderen Fenster geöffnet.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>Auf dem Datenträger geändert</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this window read it. Saving would discard those changes. To keep both, cancel and use Save as.</source>
        <translation>%1 wurde auf dem Datenträger geändert, seit dieses Fenster es gelesen hat. Speichern würde diese Änderungen verwerfen. Um beides zu behalten, brechen Sie ab und verwenden Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Railyard did not shut down properly. Unsaved changes to %1 were autosaved at %2.</source>
        <translation>Railyard wurde nicht ordnungsgemäß beendet. Ungespeicherte Änderungen an %1 wurden automatisch gesichert, Stand %2.</translation>
    </message>
    <message>
        <source>a new plan</source>
        <translation>einem neuen Plan</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>railyard::BomTable</name>
    <message>
        <source>Nothing to order yet. Drag devices from the palette onto the canvas, or start from New pod.</source>
        <translation>Noch nichts zu bestellen. Ziehen Sie Geräte aus der Palette auf die Zeichenfläche, oder beginnen Sie mit „Neuer Pod“.</translation>
    </message>
    <message>
        <source>BOM</source>
        <translation>Stückliste</translation>
    </message>
</context>
<context>
    <name>railyard::CablesTable</name>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>No cables yet. Drag from one device to another on the canvas, or start from New pod.</source>
        <translation>Noch keine Kabel. Ziehen Sie auf der Zeichenfläche von einem Gerät zu einem anderen, oder beginnen Sie mit „Neuer Pod“.</translation>
    </message>
</context>
<context>
    <name>railyard::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
    <message>
        <source>Drag servers and switches here from the palette.
Then drag from the ports of one to another to cable them.</source>
        <translation>Ziehen Sie Server und Switches aus der Palette hierher.
Ziehen Sie dann von den Ports des einen zum anderen, um sie zu verkabeln.</translation>
    </message>
    <message>
        <source>Drag from one device or port to another to connect %1. Press Esc to finish.</source>
        <translation>Ziehen Sie von einem Gerät oder Port zu einem anderen, um %1 zu verlegen. Esc beendet.</translation>
    </message>
    <message>
        <source>Drag from one device or port to another to connect a cable. Press Esc to finish.</source>
        <translation>Ziehen Sie von einem Gerät oder Port zu einem anderen, um ein Kabel zu verlegen. Esc beendet.</translation>
    </message>
    <message>
        <source>unconnected</source>
        <translation>nicht angeschlossen</translation>
    </message>
</context>
<context>
    <name>railyard::CheckList</name>
    <message>
        <source>Select all or none</source>
        <translation>Alle oder keine auswählen</translation>
    </message>
</context>
<context>
    <name>railyard::ColumnDialog</name>
    <message>
        <source>Import a sheet</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Skip this sheet</source>
        <translation>Dieses Blatt überspringen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Select the columns for A device and B device, and for their ports if present.</source>
        <translation>Wählen Sie die Spalten mit Gerät A und Gerät B, und ihre Ports, falls das Blatt sie hat.</translation>
    </message>
    <message>
        <source>Ambiguous columns. %1</source>
        <translation>Mehrdeutige Spalten. %1</translation>
    </message>
    <message>
        <source>Check the column mapping and correct it if needed. A and B are the two ends of a link.</source>
        <translation>Prüfen Sie die Spaltenzuordnung und korrigieren Sie sie bei Bedarf. A und B sind die beiden Enden eines Links.</translation>
    </message>
</context>
<context>
    <name>railyard::CompareView</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>Erneut vergleichen</translation>
    </message>
    <message>
        <source>Import a quote…</source>
        <translation>Angebot importieren …</translation>
    </message>
    <message>
        <source>Review PDF…</source>
        <translation>Review-PDF …</translation>
    </message>
    <message>
        <source>Out of date: the plan has changed</source>
        <translation>Veraltet: Der Plan hat sich geändert</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleichen …</translation>
    </message>
    <message>
        <source>Add a scenario to compare with this plan</source>
        <translation>Fügen Sie ein Szenario hinzu, mit dem dieser Plan verglichen wird</translation>
    </message>
</context>
<context>
    <name>railyard::ComparisonPage</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Double-click a scenario to see it on the canvas.</source>
        <translation>Doppelklicken Sie auf ein Szenario, um es auf der Zeichenfläche zu sehen.</translation>
    </message>
</context>
<context>
    <name>railyard::ComparisonView</name>
    <message>
        <source>Port counters</source>
        <translation>Portzähler</translation>
    </message>
    <message>
        <source>Forwarding tables</source>
        <translation>Weiterleitungstabellen</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>InfiniBand or RoCE?</source>
        <translation>InfiniBand oder RoCE?</translation>
    </message>
    <message>
        <source>For %1.</source>
        <translation>Für %1.</translation>
    </message>
    <message>
        <source>Results by size</source>
        <translation>Ergebnisse nach Größe</translation>
    </message>
    <message>
        <source>Select the traffic and press Run. It is simulated on this plan&apos;s links with both transports, and the results appear here side by side.</source>
        <translation>Wählen Sie den Verkehr und drücken Sie „Start“. Er wird unter beiden Transporten über die Links dieses Plans geleitet, und die Ergebnisse erscheinen hier nebeneinander.</translation>
    </message>
    <message>
        <source>Add the missing cables, fix the errors in the Problems list, or remove the fault. The simulation then reruns automatically.</source>
        <translation>Ergänzen Sie die fehlenden Kabel, beheben Sie die Fehler in der Liste „Probleme“ oder entfernen Sie die Störung. Die Simulation läuft dann automatisch erneut.</translation>
    </message>
    <message>
        <source>Change the options above or under More.</source>
        <translation>Ändern Sie die Auswahl oben oder die unter „Mehr“.</translation>
    </message>
</context>
<context>
    <name>railyard::DevicesTable</name>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>No devices yet. Drag one from the palette to the canvas.</source>
        <translation>Noch keine Geräte. Ziehen Sie eines aus der Palette auf die Zeichenfläche.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät</numerusform>
            <numerusform>%Ln Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>Select the rows to edit together.</source>
        <translation>Wählen Sie die Zeilen, die zusammen bearbeitet werden sollen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>gpu-## numbers the rows from the top</source>
        <translation>gpu-## nummeriert die Zeilen von oben</translation>
    </message>
</context>
<context>
    <name>railyard::Document</name>
    <message>
        <source>Regenerate scenarios</source>
        <translation>Szenarien neu erzeugen</translation>
    </message>
    <message>
        <source>This scenario conflicts with the baseline. Choose which changes to keep before editing it.</source>
        <translation>Dieses Szenario steht im Konflikt mit der Baseline. Wählen Sie vor dem Bearbeiten, welche Änderungen gelten.</translation>
    </message>
</context>
<context>
    <name>railyard::ElevationView</name>
    <message>
        <source>Elevations</source>
        <translation>Rack-Ansichten</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät verschieben</numerusform>
            <numerusform>%Ln Geräte verschieben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>railyard::ExportDialog</name>
    <message>
        <source>Drawings on A3</source>
        <translation>Zeichnungen auf A3</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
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
        <translation>Format</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Since revision</source>
        <translation>Seit Revision</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Remember export choices</source>
        <translation>Exportauswahl merken</translation>
    </message>
    <message>
        <source>&quot;|&quot; starts a new line. Available fields: %1</source>
        <translation>„|“ beginnt eine Zeile. Die Felder sind: %1</translation>
    </message>
    <message>
        <source>Label stock</source>
        <translation>Etikettenmaterial</translation>
    </message>
    <message>
        <source>Link address pool</source>
        <translation>Link-Adresspool</translation>
    </message>
    <message>
        <source>Loopback pool</source>
        <translation>Loopback-Pool</translation>
    </message>
    <message>
        <source>First ASN</source>
        <translation>Erste ASN</translation>
    </message>
    <message>
        <source>Select at least one rack, one network and one phase.</source>
        <translation>Wählen Sie mindestens ein Rack, ein Netz und eine Phase.</translation>
    </message>
    <message>
        <source>The first ASN must be an integer from 1 to 4294967294.</source>
        <translation>Die erste ASN muss eine ganze Zahl von 1 bis 4294967294 sein.</translation>
    </message>
</context>
<context>
    <name>railyard::ExportPreview</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>Seite </translation>
    </message>
    <message>
        <source>A sheet of InfiniBand links, and one of Ethernet links.</source>
        <translation>Ein Blatt mit InfiniBand-Links und eines mit Ethernet-Links.</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>Vorschau wird vorbereitet …</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
</context>
<context>
    <name>railyard::FaceplateView</name>
    <message>
        <source>Faceplate</source>
        <translation>Frontblende</translation>
    </message>
</context>
<context>
    <name>railyard::FailurePage</name>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Show on the canvas</source>
        <translation>Auf der Zeichenfläche zeigen</translation>
    </message>
    <message>
        <source>Open as a scenario</source>
        <translation>Als Szenario öffnen</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Ohne %1</translation>
    </message>
    <message>
        <source>Simulates the failure of each link and switch, and ranks them by impact. Press Run.</source>
        <translation>Simuliert den Ausfall jedes Links und Switches und ordnet sie nach Auswirkung. Drücken Sie „Start“.</translation>
    </message>
    <message>
        <source>Failed component</source>
        <translation>Ausgefallene Komponente</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Auswirkung</translation>
    </message>
</context>
<context>
    <name>railyard::FaultEditor</name>
    <message>
        <source>Flapping link</source>
        <translation>Link-Flapping</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>0.5</source>
        <translation>0.5</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Link failure</source>
        <translation>Link-Ausfall</translation>
    </message>
    <message>
        <source>Degraded link</source>
        <translation>Degradierter Link</translation>
    </message>
    <message>
        <source>Switch failure</source>
        <translation>Switch-Ausfall</translation>
    </message>
    <message>
        <source>Plane failure</source>
        <translation>Plane-Ausfall</translation>
    </message>
    <message>
        <source>Straggler GPU</source>
        <translation>Straggler-GPU</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Link peer</source>
        <translation>Gegenstelle</translation>
    </message>
    <message>
        <source>Remaining speed</source>
        <translation>Restgeschwindigkeit</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>From the start, or e.g. 5ms</source>
        <translation>Ab Beginn, oder z. B. 5ms</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Permanent, or e.g. 2s</source>
        <translation>Dauerhaft, oder z. B. 2s</translation>
    </message>
    <message>
        <source>Repeat interval</source>
        <translation>Wiederholintervall</translation>
    </message>
    <message>
        <source>e.g. 10s</source>
        <translation>z. B. 10s</translation>
    </message>
</context>
<context>
    <name>railyard::FibreMap</name>
    <message>
        <source>Fibre map</source>
        <translation>Faserplan</translation>
    </message>
</context>
<context>
    <name>railyard::FileActions</name>
    <message>
        <source>&amp;New empty plan</source>
        <translation>&amp;Neuer leerer Plan</translation>
    </message>
    <message>
        <source>New &amp;pod…</source>
        <translation>Neuer &amp;Pod …</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Railyard plans (*.railyard *.yaml *.yml);;All files (*)</source>
        <translation>Railyard-Pläne (*.railyard *.yaml *.yml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren …</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>Beispie&amp;l öffnen</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Dropped files</source>
        <translation>Abgelegte Dateien</translation>
    </message>
    <message numerus="yes">
        <source>What should be done with %Ln file(s)?</source>
        <translation>
            <numerusform>Was soll mit %Ln Datei geschehen?</numerusform>
            <numerusform>Was soll mit %Ln Dateien geschehen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare with this plan</source>
        <translation>Mit diesem Plan vergleichen</translation>
    </message>
    <message>
        <source>Apply as an edited cable list</source>
        <translation>Als bearbeitete Kabelliste anwenden</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Railyard plan (*.railyard);;Text, for version control (*.yaml)</source>
        <translation>Railyard-Plan (*.railyard);;Text, für die Versionsverwaltung (*.yaml)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichern …</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>Speichern nicht möglich</translation>
    </message>
    <message>
        <source>This plan has unsaved changes. Save them?</source>
        <translation>Dieser Plan hat ungespeicherte Änderungen. Speichern?</translation>
    </message>
</context>
<context>
    <name>railyard::FindField</name>
    <message>
        <source>Find a device, port or label</source>
        <translation>Gerät, Port oder Etikett suchen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>No match for &quot;%1&quot;.</source>
        <translation>Kein Treffer für „%1“.</translation>
    </message>
</context>
<context>
    <name>railyard::FloorView</name>
    <message>
        <source>Floor plan</source>
        <translation>Stellplan</translation>
    </message>
    <message>
        <source>A cross tray. Drag it along the rows.</source>
        <translation>Eine Quertrasse. Ziehen Sie sie an den Reihen entlang.</translation>
    </message>
    <message>
        <source>This hall is empty. Start with Add row.</source>
        <translation>Diese Halle ist leer. Beginnen Sie mit „Reihe hinzufügen“.</translation>
    </message>
    <message>
        <source>Move by %1, %2</source>
        <translation>Um %1, %2 verschieben</translation>
    </message>
    <message>
        <source>Move cross tray</source>
        <translation>Quertrasse verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln rack(s)</source>
        <translation>
            <numerusform>%Ln Rack verschieben</numerusform>
            <numerusform>%Ln Racks verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2. Shading shows occupied space; a bar marks a network rack.</source>
        <translation>%1 × %2. Die Schattierung ist belegter Platz; ein Balken kennzeichnet ein Netzwerk-Rack.</translation>
    </message>
</context>
<context>
    <name>railyard::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>%1
At %2: %3</source>
        <translation>%1
Bei %2: %3</translation>
    </message>
</context>
<context>
    <name>railyard::HotSpotList</name>
    <message>
        <source>Hot spots</source>
        <translation>Hotspots</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Hot spot</source>
        <translation>Hotspot</translation>
    </message>
</context>
<context>
    <name>railyard::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
</context>
<context>
    <name>railyard::InspectorPage</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length, such as 5 m or 16 ft.</source>
        <translation>„%1“ ist keine Länge wie 5 m oder 16 ft.</translation>
    </message>
</context>
<context>
    <name>railyard::LinkPanel</name>
    <message>
        <source>Flows</source>
        <translation>Flows</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flow</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flow(s)</source>
        <translation>
            <numerusform>%Ln Flow</numerusform>
            <numerusform>%Ln Flows</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, %2 collided</source>
        <translation>%1, %2 kollidiert</translation>
    </message>
    <message>
        <source>this link</source>
        <translation>dieser Link</translation>
    </message>
    <message>
        <source>collided; %1</source>
        <translation>kollidiert; %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Reverse direction</source>
        <translation>Gegenrichtung</translation>
    </message>
    <message>
        <source>FCT</source>
        <translation>FCT</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>%1, slowest first. Click a flow to see its path, or click a link on the canvas.</source>
        <translation>%1, die langsamsten zuerst. Klicken Sie auf einen für seinen Pfad, oder auf einen Link der Zeichenfläche.</translation>
    </message>
    <message>
        <source>%1 (sampled)</source>
        <translation>%1 (Stichprobe)</translation>
    </message>
</context>
<context>
    <name>railyard::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>As &amp;built</source>
        <translation>&amp;Ist-Zustand</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Entwurf</translation>
    </message>
    <message>
        <source>Part &amp;library…</source>
        <translation>Teile&amp;bibliothek …</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>&amp;Simulieren</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>S&amp;weep a parameter</source>
        <translation>Einen &amp;Parameter variieren</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Commands…</source>
        <translation>&amp;Befehle …</translation>
    </message>
    <message>
        <source>&amp;About Railyard</source>
        <translation>Ü&amp;ber Railyard</translation>
    </message>
    <message>
        <source>About Railyard</source>
        <translation>Über Railyard</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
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
        <translation>Einige Teile wurden nicht geladen</translation>
    </message>
    <message>
        <source>Pa&amp;nel</source>
        <translation>&amp;Bereich</translation>
    </message>
    <message>
        <source>Re&amp;visions…</source>
        <translation>Re&amp;visionen …</translation>
    </message>
    <message>
        <source>&amp;Failure analysis</source>
        <translation>&amp;Ausfallanalyse</translation>
    </message>
    <message>
        <source>Search &amp;catalogue designs</source>
        <translation>Entwürfe im &amp;Katalog suchen</translation>
    </message>
    <message>
        <source>Railyard %1 plans, checks and simulates GPU cluster networks.

It only reads and writes files, and makes no network connections.

It links to Qt Charts, so distributed builds are licensed under the GPL, version 3. The German and Chinese texts are model-translated.</source>
        <translation>Railyard %1 plant, prüft und simuliert die Netze von GPU-Clustern.

Es liest und schreibt Dateien und verbindet sich nie mit einem Gerät oder irgendetwas anderem.

Es bindet Qt Charts ein, daher steht ein verteilter Build unter der GPL, Version 3. Die deutschen und chinesischen Texte sind von einem Sprachmodell übersetzt.</translation>
    </message>
</context>
<context>
    <name>railyard::Manual</name>
    <message>
        <source>Railyard manual</source>
        <translation>Railyard-Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
</context>
<context>
    <name>railyard::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
</context>
<context>
    <name>railyard::NewPodDialog</name>
    <message>
        <source>Fill these racks</source>
        <translation>Diese Racks füllen</translation>
    </message>
    <message>
        <source>New pod</source>
        <translation>Neuer Pod</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Designing…</source>
        <translation>Entwerfen …</translation>
    </message>
</context>
<context>
    <name>railyard::OptionsDialog</name>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Parameters of %1. An empty field uses the default shown in grey.</source>
        <translation>Parameter von %1. Ein leeres Feld verwendet den grauen Standardwert.</translation>
    </message>
    <message>
        <source>Grey values are the defaults of %1 for this plan. Values that you enter apply to both transports.</source>
        <translation>Die grauen Werte sind die von %1 auf diesem Plan. Was Sie eingeben, gilt für beide Transporte.</translation>
    </message>
    <message>
        <source>%1 One per line.</source>
        <translation>%1 Eines je Zeile.</translation>
    </message>
</context>
<context>
    <name>railyard::Palette</name>
    <message>
        <source>Search parts</source>
        <translation>Teile suchen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Automatic cable</source>
        <translation>Automatisches Kabel</translation>
    </message>
    <message>
        <source>GPU servers</source>
        <translation>GPU-Server</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaves</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Patch panels</source>
        <translation>Patchfelder</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Railyard selects ports and parts</source>
        <translation>Railyard wählt Ports und Teile</translation>
    </message>
    <message>
        <source>Transceivers</source>
        <translation>Transceiver</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NICs</translation>
    </message>
</context>
<context>
    <name>railyard::PartEditor</name>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source> per metre</source>
        <translation> je Meter</translation>
    </message>
    <message>
        <source>Price per metre</source>
        <translation>Preis je Meter</translation>
    </message>
    <message>
        <source>&amp;Qualified optics…</source>
        <translation>&amp;Freigegebene Optik …</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Choose a part from the list.</source>
        <translation>Wählen Sie ein Teil aus der Liste.</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>&amp;Price:</source>
        <translation>&amp;Preis:</translation>
    </message>
    <message>
        <source>De&amp;finition:</source>
        <translation>De&amp;finition:</translation>
    </message>
    <message>
        <source>Qualified optics</source>
        <translation>Freigegebene Optik</translation>
    </message>
    <message>
        <source>The library already has a part %1, which this one would replace.</source>
        <translation>Die Bibliothek hat bereits ein Teil %1, das durch dieses ersetzt würde.</translation>
    </message>
    <message numerus="yes">
        <source>The library does not have %n of the qualified part(s), such as: %1</source>
        <translation>
            <numerusform>Der Bibliothek fehlt %n der freigegebenen Teile, etwa: %1</numerusform>
            <numerusform>Der Bibliothek fehlen %n der freigegebenen Teile, etwa: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>One transceiver per line: its part number, followed by any qualified firmware versions.
You can paste from a spreadsheet. If the list is empty, this device&apos;s optics are not checked.</source>
        <translation>Ein Transceiver je Zeile: Teilenummer, danach etwaige freigegebene Firmware-Versionen.
Sie können aus einer Tabelle einfügen. Ist die Liste leer, werden die Optiken dieses Geräts nicht geprüft.</translation>
    </message>
</context>
<context>
    <name>railyard::PartUpdateBar</name>
    <message>
        <source>Show differences…</source>
        <translation>Unterschiede zeigen …</translation>
    </message>
    <message>
        <source>Update plan</source>
        <translation>Plan aktualisieren</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>This plan&apos;s %1 differs from the library&apos;s.</source>
        <translation>%1 in diesem Plan weicht von der Bibliothek ab.</translation>
    </message>
    <message>
        <source>Parts that differ from the library</source>
        <translation>Teile, die von der Bibliothek abweichen</translation>
    </message>
    <message>
        <source>Update parts</source>
        <translation>Teile aktualisieren</translation>
    </message>
    <message numerus="yes">
        <source>In this plan, %n part(s) are different from the library.</source>
        <translation>
            <numerusform>%n Teil dieses Plans weicht von der Bibliothek ab.</numerusform>
            <numerusform>%n Teile dieses Plans weichen von der Bibliothek ab.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>railyard::PartsDialog</name>
    <message>
        <source>Part library</source>
        <translation>Teilebibliothek</translation>
    </message>
    <message>
        <source>Search by part number, name, vendor or kind</source>
        <translation>Nach Teilenummer, Name, Hersteller oder Art suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>&amp;Team folders</source>
        <translation>&amp;Teamordner</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen …</translation>
    </message>
    <message>
        <source>Save &amp;to:</source>
        <translation>Speichern &amp;in:</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>eingebaut</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>Personal: %1</source>
        <translation>Persönlich: %1</translation>
    </message>
    <message>
        <source>Team: %1</source>
        <translation>Team: %1</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to this part?</source>
        <translation>Die ungespeicherten Änderungen an diesem Teil verwerfen?</translation>
    </message>
    <message>
        <source>Saved as %1. A plan that already uses this part keeps its own definition until you update it.</source>
        <translation>Als %1 gespeichert. Ein Plan, der dieses Teil schon verwendet, behält seine eigene Definition, bis Sie ihn aktualisieren.</translation>
    </message>
    <message>
        <source>Add a team folder</source>
        <translation>Teamordner hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) could not be read.</source>
        <translation>
            <numerusform>%n weitere Datei konnte nicht gelesen werden.</numerusform>
            <numerusform>%n weitere Dateien konnten nicht gelesen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop using the selected folder</source>
        <translation>Den gewählten Ordner nicht mehr verwenden</translation>
    </message>
    <message>
        <source>Saved as %1, but a file that is loaded later also defines %2 and takes precedence.</source>
        <translation>Als %1 gespeichert, aber eine später gelesene Datei definiert ebenfalls %2, und diese gilt.</translation>
    </message>
</context>
<context>
    <name>railyard::PlaybackControls</name>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>One second of playback shows %1. Zoom in on the timeline to slow down further. ([ and ])</source>
        <translation>Eine Sekunde zeigt %1. Zoomen Sie die Zeitleiste, um noch langsamer zu werden. ([ und ])</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Playhead</source>
        <translation>Abspielposition</translation>
    </message>
</context>
<context>
    <name>railyard::PlaybackPanel</name>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ranks</translation>
    </message>
    <message>
        <source>Hot spots</source>
        <translation>Hotspots</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Flows</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft …</translation>
    </message>
    <message>
        <source>Stopped. Change the workload or the plan, or press F5.</source>
        <translation>Angehalten. Ändern Sie den Workload oder den Plan, oder drücken Sie F5.</translation>
    </message>
    <message>
        <source>By server</source>
        <translation>Nach Server</translation>
    </message>
    <message>
        <source>By rail</source>
        <translation>Nach Rail</translation>
    </message>
    <message>
        <source>By job</source>
        <translation>Nach Job</translation>
    </message>
    <message>
        <source>By rank</source>
        <translation>Nach Rank</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>Ohne Overlay</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>Kein Vergleich</translation>
    </message>
    <message>
        <source>vs the other transport</source>
        <translation>vs. anderer Transport</translation>
    </message>
    <message>
        <source>vs %1</source>
        <translation>vs. %1</translation>
    </message>
</context>
<context>
    <name>railyard::PlotView</name>
    <message>
        <source>Save this chart as PNG, SVG or CSV</source>
        <translation>Dieses Diagramm als PNG, SVG oder CSV speichern</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>diagramm</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 as a function of %2</source>
        <translation>%1 über %2</translation>
    </message>
</context>
<context>
    <name>railyard::PodForm</name>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Rail-optimised</source>
        <translation>Rail-optimiert</translation>
    </message>
    <message>
        <source>Top of rack</source>
        <translation>Top of Rack</translation>
    </message>
    <message>
        <source>Rail-only</source>
        <translation>Rail-only</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>Nach Bedarf</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Planes</translation>
    </message>
    <message>
        <source>Servers per leaf</source>
        <translation>Server je Leaf</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Converged (Ethernet)</source>
        <translation>Konvergent (Ethernet)</translation>
    </message>
    <message>
        <source>Storage switch</source>
        <translation>Storage-Switch</translation>
    </message>
    <message>
        <source>Storage nodes</source>
        <translation>Storage-Knoten</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>Rack-Leistung</translation>
    </message>
    <message>
        <source> kW</source>
        <translation> kW</translation>
    </message>
    <message>
        <source>No later phase</source>
        <translation>Keine spätere Phase</translation>
    </message>
    <message>
        <source>One hall</source>
        <translation>Eine Halle</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation>Verkabelung</translation>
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
        <translation>Medien: %1</translation>
    </message>
    <message>
        <source>Copper only</source>
        <translation>Nur Kupfer</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>Generisch</translation>
    </message>
    <message>
        <source>%1 supplier</source>
        <translation>Lieferant: %1</translation>
    </message>
    <message>
        <source>All, or metres such as 3 5 10</source>
        <translation>Alle, oder Meter wie 3 5 10</translation>
    </message>
    <message>
        <source>%1 lengths</source>
        <translation>Längen: %1</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Server default</source>
        <translation>Server-Standard</translation>
    </message>
    <message>
        <source>One per GPU port</source>
        <translation>Eine je GPU-Port</translation>
    </message>
    <message>
        <source>Scalable unit (SU)</source>
        <translation>Scalable Unit (SU)</translation>
    </message>
    <message>
        <source>Cabled NICs</source>
        <translation>Verkabelte NICs</translation>
    </message>
    <message>
        <source>An inference pod cables one NIC per server.</source>
        <translation>Ein Inferenz-Pod verkabelt eine NIC je Server.</translation>
    </message>
    <message>
        <source>Separate network</source>
        <translation>Getrenntes Netz</translation>
    </message>
    <message>
        <source>Same as compute</source>
        <translation>Wie Compute</translation>
    </message>
    <message>
        <source>One per 8 servers</source>
        <translation>Einer je 8 Server</translation>
    </message>
    <message>
        <source>Out-of-band management network (BMC)</source>
        <translation>Out-of-Band-Managementnetz (BMC)</translation>
    </message>
    <message>
        <source>Two UFM hosts per InfiniBand plane</source>
        <translation>Zwei UFM-Hosts je InfiniBand-Plane</translation>
    </message>
    <message>
        <source>Servers at full build-out</source>
        <translation>Server im Endausbau</translation>
    </message>
    <message>
        <source>Spines, panels and trunks are sized for this many servers from day one, so that expansion needs no recabling.</source>
        <translation>Spines, Patchfelder und Trunks werden von Anfang an für so viele Server ausgelegt, damit die Erweiterung keine Neuverkabelung erfordert.</translation>
    </message>
    <message>
        <source>Distance to second hall</source>
        <translation>Abstand zur zweiten Halle</translation>
    </message>
    <message>
        <source>Inter-hall links</source>
        <translation>Links zwischen Hallen</translation>
    </message>
    <message>
        <source>16 per plane</source>
        <translation>16 je Plane</translation>
    </message>
    <message>
        <source>Point-to-point</source>
        <translation>Punkt-zu-Punkt</translation>
    </message>
    <message>
        <source>Structured uplinks</source>
        <translation>Strukturierte Uplinks</translation>
    </message>
    <message>
        <source>Structured cabling</source>
        <translation>Strukturierte Verkabelung</translation>
    </message>
    <message>
        <source>Host link</source>
        <translation>Host-Link</translation>
    </message>
    <message>
        <source>Transceivers and patch cords</source>
        <translation>Transceiver und Patchkabel</translation>
    </message>
    <message>
        <source>Cheapest with enough reach</source>
        <translation>Günstigstes mit genug Reichweite</translation>
    </message>
    <message>
        <source>DAC, else transceivers</source>
        <translation>DAC, sonst Transceiver</translation>
    </message>
    <message>
        <source>AOC only</source>
        <translation>Nur AOC</translation>
    </message>
    <message>
        <source>Device vendor</source>
        <translation>Gerätehersteller</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Günstigster</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>Server count</source>
        <translation>Serveranzahl</translation>
    </message>
</context>
<context>
    <name>railyard::Presenter</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>P&amp;räsentieren</translation>
    </message>
    <message>
        <source>&amp;Add this screen as a slide…</source>
        <translation>Diesen Bildschirm als Folie &amp;hinzufügen …</translation>
    </message>
    <message>
        <source>&amp;Slides…</source>
        <translation>F&amp;olien …</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>Neue Folie</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Titel:</translation>
    </message>
    <message>
        <source>Add slide</source>
        <translation>Folie hinzufügen</translation>
    </message>
    <message>
        <source>Show the editing panels, to answer a question from the audience (E)</source>
        <translation>Die Bereiche zurückholen, für eine Frage aus dem Publikum (E)</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>railyard::ProblemsModel</name>
    <message>
        <source>Waived: %1</source>
        <translation>Ausgenommen: %1</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln occurrence(s)</source>
        <translation>
            <numerusform>%Ln Stelle</numerusform>
            <numerusform>%Ln Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
</context>
<context>
    <name>railyard::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>No problems. Each cable is checked here as you draw it.</source>
        <translation>Keine Probleme. Jedes Kabel wird hier geprüft, während Sie es zeichnen.</translation>
    </message>
    <message>
        <source>Withdraw waiver</source>
        <translation>Ausnahme zurückziehen</translation>
    </message>
    <message>
        <source>Waive all…</source>
        <translation>Alle ausnehmen …</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Ausnehmen …</translation>
    </message>
    <message>
        <source>%1, for about %2</source>
        <translation>%1, für etwa %2</translation>
    </message>
    <message>
        <source>Fix this one</source>
        <translation>Dieses beheben</translation>
    </message>
    <message>
        <source>Fix all %L1</source>
        <translation>Alle %L1 beheben</translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem beheben</numerusform>
            <numerusform>%Ln Probleme beheben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No fix was found for %Ln of them.</source>
        <translation>
            <numerusform>Für %Ln davon wurde keine Abhilfe gefunden.</numerusform>
            <numerusform>Für %Ln davon wurde keine Abhilfe gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Ausnehmen</translation>
    </message>
    <message>
        <source>A waiver needs a reason.</source>
        <translation>Eine Ausnahme braucht einen Grund.</translation>
    </message>
    <message numerus="yes">
        <source>No problems. %Ln link(s) traced end to end.</source>
        <translation>
            <numerusform>Keine Probleme. %Ln Link von Ende zu Ende geprüft.</numerusform>
            <numerusform>Keine Probleme. %Ln Links von Ende zu Ende geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiver reason: %1</source>
        <translation>Grund der Ausnahme: %1</translation>
    </message>
    <message>
        <source>Verifying the fixes…</source>
        <translation>Korrekturen werden geprüft …</translation>
    </message>
    <message>
        <source>Why is this acceptable? The reason is printed in reports.
A waiver does not bring a link up, and expires when the link changes.</source>
        <translation>Warum ist das vertretbar? Der Grund wird in Berichten gedruckt.
Eine Ausnahme bringt keinen Link hoch und verfällt, wenn sich der Link ändert.</translation>
    </message>
</context>
<context>
    <name>railyard::RacksView</name>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Add hall</source>
        <translation>Halle hinzufügen</translation>
    </message>
    <message>
        <source>Another room or site</source>
        <translation>Ein weiterer Raum oder Standort</translation>
    </message>
    <message>
        <source>Add row…</source>
        <translation>Reihe hinzufügen …</translation>
    </message>
    <message>
        <source>Add rack</source>
        <translation>Rack hinzufügen</translation>
    </message>
    <message>
        <source>Add cross tray</source>
        <translation>Quertrasse hinzufügen</translation>
    </message>
    <message>
        <source>Cables pass between rows only along cross trays</source>
        <translation>Kabel wechseln nur entlang von Quertrassen zwischen den Reihen</translation>
    </message>
    <message>
        <source>Delete racks</source>
        <translation>Racks löschen</translation>
    </message>
    <message>
        <source>The selected devices stay in the plan</source>
        <translation>Die ausgewählten Geräte bleiben im Plan</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>Reihe hinzufügen</translation>
    </message>
    <message>
        <source>Racks in the row:</source>
        <translation>Racks in der Reihe:</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln rack(s)</source>
        <translation>
            <numerusform>%Ln Rack löschen</numerusform>
            <numerusform>%Ln Racks löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a row of empty racks like the selected rack, behind the last row</source>
        <translation>Leere Racks hinter der letzten Reihe, wie das gewählte Rack</translation>
    </message>
    <message>
        <source>Add a rack like the selected rack, at the end of its row</source>
        <translation>Ein weiteres wie das gewählte Rack, am Ende seiner Reihe</translation>
    </message>
    <message>
        <source>Their devices stay in the plan, unracked</source>
        <translation>Ihre Geräte bleiben ohne Rack im Plan</translation>
    </message>
    <message>
        <source>Remove from rack</source>
        <translation>Aus dem Rack nehmen</translation>
    </message>
</context>
<context>
    <name>railyard::RankTimeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>Critical path, left</source>
        <translation>Kritischer Pfad, links</translation>
    </message>
    <message>
        <source>Critical path, right</source>
        <translation>Kritischer Pfad, rechts</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>Rail %1</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1, links</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1, rechts</translation>
    </message>
    <message>
        <source>Straggler: %1</source>
        <translation>Straggler: %1</translation>
    </message>
    <message>
        <source>%1: %2, from %3</source>
        <translation>%1: %2, ab %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Only the slowest of %1 are shown. Group by rank to see all.</source>
        <translation>Nur die langsamsten von %1 werden gezeigt. Gruppieren Sie nach Rank, um alle zu sehen.</translation>
    </message>
</context>
<context>
    <name>railyard::ReadinessPanel</name>
    <message>
        <source>Readiness</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen …</translation>
    </message>
    <message>
        <source>The profile, overrides for devices and ports, subnet managers and tenants</source>
        <translation>Das Profil, Abweichungen für Geräte und Ports, Subnetzmanager und Mandanten</translation>
    </message>
    <message>
        <source>Waived. %1</source>
        <translation>Ausgenommen. %1</translation>
    </message>
    <message>
        <source>And %L1 more</source>
        <translation>Und %L1 weitere</translation>
    </message>
</context>
<context>
    <name>railyard::RecommendationPage</name>
    <message>
        <source>Recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Rationale</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>What would change the recommendation</source>
        <translation>Was die Empfehlung ändern würde</translation>
    </message>
    <message>
        <source>Decision criteria</source>
        <translation>Entscheidungskriterien</translation>
    </message>
    <message>
        <source>Model limitations</source>
        <translation>Grenzen des Modells</translation>
    </message>
</context>
<context>
    <name>railyard::ResultCard</name>
    <message>
        <source>Show on the canvas</source>
        <translation>Auf der Zeichenfläche zeigen</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>on this hardware</source>
        <translation>auf dieser Hardware</translation>
    </message>
    <message>
        <source>hypothetical</source>
        <translation>hypothetisch</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>modelled, not validated</source>
        <translation>modelliert, nicht validiert</translation>
    </message>
</context>
<context>
    <name>railyard::RunControls</name>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Auto algorithm</source>
        <translation>Algorithmus: auto</translation>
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
        <translation>Die Reihenfolge der Server im Job</translation>
    </message>
    <message>
        <source>Servers in order</source>
        <translation>Server der Reihe nach</translation>
    </message>
    <message>
        <source>Random order</source>
        <translation>Zufällige Reihenfolge</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>The plan&apos;s transport</source>
        <translation>Transport des Plans</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr …</translation>
    </message>
    <message>
        <source>Parallelism, jobs, checkpoints, faults, the seed and the transport&apos;s settings</source>
        <translation>Parallelisierung, Jobs, Checkpoints, Störungen, der Seed und die Einstellungen des Transports</translation>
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
        <translation>Broadcast</translation>
    </message>
    <message>
        <source>Training, dense</source>
        <translation>Training, Dense</translation>
    </message>
    <message>
        <source>Incast</source>
        <translation>Incast</translation>
    </message>
    <message>
        <source>Permutation</source>
        <translation>Permutation</translation>
    </message>
    <message>
        <source>Pair test</source>
        <translation>Paartest</translation>
    </message>
    <message>
        <source>Prefill and decode</source>
        <translation>Prefill und Decode</translation>
    </message>
    <message>
        <source>Flows from a file…</source>
        <translation>Flows aus einer Datei …</translation>
    </message>
    <message>
        <source>Open Flows</source>
        <translation>Flows öffnen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Total buffer size of a collective, as in nccl-tests, or the size of each transfer in a traffic pattern</source>
        <translation>Gesamte Puffergröße einer Kollektivoperation wie in nccl-tests, oder die Größe jeder Übertragung eines Verkehrsmusters</translation>
    </message>
    <message>
        <source>Default size</source>
        <translation>Standardgröße</translation>
    </message>
    <message>
        <source>The best transport that this plan&apos;s hardware supports</source>
        <translation>Der beste Transport, den die Hardware dieses Plans unterstützt</translation>
    </message>
    <message>
        <source>The transport to compare with, on the same cabling</source>
        <translation>Der Transport zum Vergleich, auf derselben Verkabelung</translation>
    </message>
    <message>
        <source>RoCEv2 for an InfiniBand plan, InfiniBand for an Ethernet plan</source>
        <translation>RoCEv2 bei einem InfiniBand-Plan, InfiniBand bei einem Ethernet-Plan</translation>
    </message>
    <message>
        <source>Training, MoE</source>
        <translation>Training, MoE</translation>
    </message>
    <message>
        <source>Job list</source>
        <translation>Jobliste</translation>
    </message>
    <message>
        <source>Flow list</source>
        <translation>Flow-Liste</translation>
    </message>
    <message>
        <source>InfiniBand vs RoCEv2</source>
        <translation>InfiniBand vs. RoCEv2</translation>
    </message>
</context>
<context>
    <name>railyard::ScenarioBanner</name>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>has its own hardware. %1</source>
        <translation>hat eigene Hardware. %1</translation>
    </message>
    <message>
        <source>Scenario &quot;%1&quot; %2 %3</source>
        <translation>Szenario „%1“ %2 %3</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Neu erzeugen</translation>
    </message>
    <message>
        <source>Highlight changes</source>
        <translation>Änderungen hervorheben</translation>
    </message>
    <message>
        <source>Keep baseline changes</source>
        <translation>Baseline-Änderungen behalten</translation>
    </message>
    <message>
        <source>Keep scenario changes</source>
        <translation>Szenario-Änderungen behalten</translation>
    </message>
    <message>
        <source>Resolve conflicts</source>
        <translation>Konflikte lösen</translation>
    </message>
    <message>
        <source>is identical to the baseline. Edits apply only to this scenario.</source>
        <translation>ist mit der Baseline identisch. Änderungen gelten nur für dieses Szenario.</translation>
    </message>
    <message>
        <source>has the same cabling as the baseline.</source>
        <translation>hat die Verkabelung der Baseline.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) with the baseline.</source>
        <translation>
            <numerusform>%Ln Konflikt mit der Baseline.</numerusform>
            <numerusform>%Ln Konflikte mit der Baseline.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>railyard::SearchPage</name>
    <message>
        <source>As in the plan</source>
        <translation>Wie im Plan</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Hardware budget</source>
        <translation>Hardwarebudget</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Valid designs</source>
        <translation>Gültige Entwürfe</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Schrittzeit</translation>
    </message>
    <message>
        <source>Designs a fabric for these servers with each switch in the catalogue, and plots cost against time. Press Run.</source>
        <translation>Entwirft für diese Server eine Fabric mit jedem Switch des Katalogs und trägt Kosten gegen Zeit auf. Drücken Sie „Start“.</translation>
    </message>
    <message>
        <source>For %1, %2 of %3 designs are feasible within the budget. The cheapest that is not significantly slower than the fastest is %4. Click a point to open it as a scenario.</source>
        <translation>Für %1 sind %2 von %3 Entwürfen im Budget realisierbar. Der günstigste, der nicht signifikant langsamer als der schnellste ist, ist %4. Klicken Sie auf einen Punkt, um ihn als Szenario zu öffnen.</translation>
    </message>
</context>
<context>
    <name>railyard::SheetPane</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the selected rows, or all that are shown, for a spreadsheet</source>
        <translation>Die ausgewählten oder alle gezeigten Zeilen für eine Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Edit rows</source>
        <translation>Zeilen bearbeiten</translation>
    </message>
    <message>
        <source>Change all the selected rows at once</source>
        <translation>Alle ausgewählten Zeilen auf einmal ändern</translation>
    </message>
    <message>
        <source>%1 of %2 rows</source>
        <translation>%1 von %2 Zeilen</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>railyard::SheetView</name>
    <message>
        <source>Click to sort. Right-click to choose columns.</source>
        <translation>Klicken zum Sortieren. Rechtsklick zum Wählen der Spalten.</translation>
    </message>
</context>
<context>
    <name>railyard::ShortCablesBar</name>
    <message numerus="yes">
        <source>Too short for the route: %Ln cable(s).</source>
        <translation>
            <numerusform>Zu kurz für den Kabelweg: %Ln Kabel.</numerusform>
            <numerusform>Zu kurz für den Kabelweg: %Ln Kabel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Recalculate lengths</source>
        <translation>Längen neu berechnen</translation>
    </message>
    <message>
        <source>Select lengths and parts with enough reach, keeping the same ports and labels</source>
        <translation>Längen und Teile mit genug Reichweite wählen; Ports und Etiketten bleiben</translation>
    </message>
    <message>
        <source>Select cables</source>
        <translation>Kabel auswählen</translation>
    </message>
    <message>
        <source>Selecting cables…</source>
        <translation>Kabel werden gewählt …</translation>
    </message>
    <message>
        <source>Recalculate cable lengths</source>
        <translation>Kabellängen neu berechnen</translation>
    </message>
    <message numerus="yes">
        <source>No part in the library has enough reach for %Ln cable(s).</source>
        <translation>
            <numerusform>Für %Ln Kabel reicht kein Teil der Bibliothek.</numerusform>
            <numerusform>Für %Ln Kabel reicht kein Teil der Bibliothek.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>railyard::SignOffDialog</name>
    <message>
        <source>Sign off test results</source>
        <translation>Testergebnisse abnehmen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen …</translation>
    </message>
    <message>
        <source>% of predicted</source>
        <translation>% der Vorhersage</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Open the output of nccl-tests or perftest</source>
        <translation>Ausgabe von nccl-tests oder perftest öffnen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lesen …</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulieren …</translation>
    </message>
    <message>
        <source>Open or paste the output of nccl-tests or ib_write_bw.</source>
        <translation>Öffnen Sie die Ausgabe von nccl-tests oder ib_write_bw, oder fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>Collective used in the test</source>
        <translation>Kollektivoperation des Tests</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>nccl-tests pass threshold</source>
        <translation>Abnahmeschwelle nccl-tests</translation>
    </message>
    <message>
        <source>perftest pass threshold</source>
        <translation>Abnahmeschwelle perftest</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Change pass thresholds</source>
        <translation>Abnahmeschwellen ändern</translation>
    </message>
    <message>
        <source>Not evaluated. %1</source>
        <translation>Nicht bewertet. %1</translation>
    </message>
</context>
<context>
    <name>railyard::SimulatePanel</name>
    <message>
        <source>These results are out of date. Press Run.</source>
        <translation>Diese Ergebnisse sind veraltet. Drücken Sie „Start“.</translation>
    </message>
    <message>
        <source>Change the workload</source>
        <translation>Workload ändern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>railyard::SplitCanvasView</name>
    <message>
        <source>Second run</source>
        <translation>Zweiter Lauf</translation>
    </message>
</context>
<context>
    <name>railyard::StartPage</name>
    <message>
        <source>Drag servers, switches and cables onto the canvas</source>
        <translation>Server, Switches und Kabel auf die Zeichenfläche ziehen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Plans that you open or save are listed here.</source>
        <translation>Pläne, die Sie öffnen oder speichern, stehen hier.</translation>
    </message>
    <message>
        <source>Railyard</source>
        <translation>Railyard</translation>
    </message>
    <message>
        <source>A running cluster, from ibnetdiscover, LLDP or a spreadsheet</source>
        <translation>Ein laufender Cluster, aus ibnetdiscover, LLDP oder Tabelle</translation>
    </message>
    <message>
        <source>Get started</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Enter a GPU count to get a racked, cabled and checked fabric</source>
        <translation>Aus einer GPU-Zahl wird eine verkabelte, geprüfte Fabric</translation>
    </message>
    <message>
        <source>A previously saved plan</source>
        <translation>Ein früher gespeicherter Plan</translation>
    </message>
    <message>
        <source>Guided demos</source>
        <translation>Geführte Demos</translation>
    </message>
    <message>
        <source>Plan a GPU fabric, verify that every link will come up, and simulate training traffic on it.</source>
        <translation>Planen Sie eine GPU-Fabric, prüfen Sie, dass jeder Link hochkommt, und simulieren Sie Trainingsverkehr darauf.</translation>
    </message>
</context>
<context>
    <name>railyard::StatusLine</name>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln Switch</numerusform>
            <numerusform>%Ln Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln Link</numerusform>
            <numerusform>%Ln Links</numerusform>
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
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln NIC(s)</source>
        <translation>
            <numerusform>%Ln NIC</numerusform>
            <numerusform>%Ln NICs</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 down</source>
        <translation>%L1 down</translation>
    </message>
</context>
<context>
    <name>railyard::StudyPage</name>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Arbeitet …</translation>
    </message>
    <message>
        <source>These results are out of date: they do not match the current plan. Press Run.</source>
        <translation>Diese Ergebnisse sind veraltet: Sie passen nicht zum aktuellen Plan. Drücken Sie „Start“.</translation>
    </message>
</context>
<context>
    <name>railyard::SweepPage</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>Busbandbreite</translation>
    </message>
    <message>
        <source>Tail latency</source>
        <translation>Tail-Latenz</translation>
    </message>
    <message>
        <source>Hardware cost</source>
        <translation>Hardwarekosten</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Click a point to open it as a scenario.</source>
        <translation>Klicken Sie auf einen Punkt, um ihn als Szenario zu öffnen.</translation>
    </message>
    <message>
        <source>Select a parameter and its values, then press Run. You can also type any generator, simulation or transport option.</source>
        <translation>Wählen Sie einen Parameter und seine Werte, und drücken Sie „Start“. Jede Option des Generators, eines Laufs oder eines Transports lässt sich eingeben.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
</context>
<context>
    <name>railyard::TimeRows</name>
    <message>
        <source>Scroll to zoom, or hold Shift to pan. Double-click to show the whole run.</source>
        <translation>Das Rad zoomt, und mit Umschalt verschiebt es. Ein Doppelklick zeigt den ganzen Lauf.</translation>
    </message>
</context>
<context>
    <name>railyard::Worker</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>railyard::Workspace</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>Readiness (%L1)</source>
        <translation>Bereitschaft (%L1)</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>Ist-Zustand</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
    </message>
    <message>
        <source>BOM</source>
        <translation>Stückliste</translation>
    </message>
</context>
</TS>
