# The first profile is the default. A setting that a profile leaves out is worked out, or is not checked.
profiles:
  - id: lossless
    name: Lossless RoCE
    source: Recalled from the RoCE defaults of Cumulus Linux and of OpenSM; not confirmed
    settings: {mtu: 9000, pfc: 1, priority: 3, dscp: 26, queue: 3, ecn-min-kb: 150, ecn-max-kb: 1500,
               virtual-lanes: 4, lanes-in-use: 1, lmc: 0}
  - id: lossy
    name: Lossy RoCE (ECN only)
    source: As the lossless profile, without PFC
    settings: {mtu: 9000, pfc: 0, priority: 3, dscp: 26, queue: 3, ecn-min-kb: 150, ecn-max-kb: 1500,
               virtual-lanes: 4, lanes-in-use: 1, lmc: 0}

# From SONiC's headroom calculation for Spectrum switches, https://github.com/sonic-net/sonic-swss
cable-metres-per-second: 1.98e8
pipeline-ns: 120
# How long a peer may go on sending after a pause, in quanta of 64 bytes. A port takes the first entry that is at least
# as fast, or else the last.
peer-response:
  - {gbps: 100, quanta: 394}
  - {gbps: 200, quanta: 453}
  - {gbps: 400, quanta: 905}

# Estimated: a queue may grow to this share of the free buffer before it pauses. The HPCC simulator uses it.
dynamic-threshold: 0.125
