summary: As the csg-htsim runs with PFC, ECMP and no congestion control
flow-control: pfc
load-balancing: ecmp
header-bytes: 64
link-latency-ns: 1000
store-and-forward: true
queue-limit-bytes: 327680
resume-gap-bytes: 81920
