like: ib-static
summary: InfiniBand with per-packet adaptive routing
runs-on: # Every switch from HDR on.
  protocol: ib
  switches: [qm8700, qm8790, qm9700, qm9790, qm9701, q3200, q3400]
  from-lane-gbps: 50
load-balancing: adaptive
reroute-ms: 1 # Recalled: the vendor's figure for a switch that moves traffic off a dead port by itself.
