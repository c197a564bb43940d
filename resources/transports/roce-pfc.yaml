summary: RoCEv2 with PFC only and ECMP hashing
runs-on: {protocol: ethernet}
flow-control: pfc
load-balancing: ecmp
header-bytes: 82 # Preamble 8, gap 12, Ethernet 14, FCS 4, IPv4 20, UDP 8, base transport 12, invariant CRC 4.
link-latency-ns: 100 # Recalled: FEC takes 50 to 150 ns on a PAM4 link.
cable-ns-per-m: 5
# With the links, these two give 3.6 us under one leaf and 5.6 us across leaves (arXiv 2505.09343, table 5).
switch-latency-ns: 900
adapter-latency-ns: 1250
spray-efficiency: 0.95 # As for InfiniBand: the mechanism is the same.
nccl: tuned
pcie: true
message-ns: 300 # As for InfiniBand: the adapters are the same.
reroute-ms: 100 # Assumed: routes are withdrawn in tens to hundreds of milliseconds.
queue-limit-bytes: 327680 # 80 packets, as in the packet-level runs with PFC alone (github.com/Broadcom/csg-htsim).
