summary: InfiniBand with static routing from the subnet manager
runs-on: {protocol: ib}
flow-control: credits
load-balancing: static
header-bytes: 26 # Local route 8, base transport 12, invariant CRC 4, variant CRC 2.
link-latency-ns: 100 # Recalled: FEC takes 50 to 150 ns on a PAM4 link.
cable-ns-per-m: 5
# With the links, these two give 2.8 us under one leaf and 3.7 us across leaves (arXiv 2505.09343, table 5).
switch-latency-ns: 350
adapter-latency-ns: 1125
spray-efficiency: 0.95 # Recalled. Packet-level runs of per-packet routing end 4 to 6% after an even split.
nccl: tuned
pcie: true
message-ns: 300 # Published ib_write_bw runs sent a small message every 355 ns (HDR) and 272 ns (400G RoCE).
reroute-ms: 5000 # Recalled: a subnet manager's sweep takes 5 to 30 s.
watchdog-ms: 1074 # Recalled: OpenSM's head-of-queue lifetime, 4.096 us x 2^18.
watchdog-restore-ms: 0.001 # The port goes on at once.
