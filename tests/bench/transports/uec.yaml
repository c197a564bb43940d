summary: As the uet-htsim runs with their default settings
flow-control: none
congestion-control: window
load-balancing: spray
spray-efficiency: 0.95
header-bytes: 64
link-latency-ns: 1000
store-and-forward: true
queue-limit-bytes: 420000
loss-recovery: selective
