summary: As the csg-htsim runs with PFC, per-packet routing and no congestion control
flow-control: pfc
load-balancing: adaptive
spray-efficiency: 0.95
header-bytes: 64
link-latency-ns: 1000
store-and-forward: true
queue-limit-bytes: 327680
resume-gap-bytes: 81920
