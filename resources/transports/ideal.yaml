# Every other preset, and any file without "like", starts from these values.
summary: Ideal max-min fair sharing on static routes, with no header overhead or latency
flow-control: none
congestion-control: none
load-balancing: static
sharp: false
mtu: 4096
header-bytes: 0
credit-buffer-bytes: 524288 # Assumed: the lane buffers of NDR and XDR switches are not published.
link-latency-ns: 0
cable-ns-per-m: 0
switch-latency-ns: 0
adapter-latency-ns: 0
store-and-forward: false
qps: 1 # NCCL's default.
spray-efficiency: 1
nccl: none
pxn: true # NCCL's default.
# These act where congestion-control is dcqcn. The thresholds are SimAI's for 400G (github.com/aliyun/SimAI). The
# sender's are tuned for 400G in packet-level runs: adapters ship with smaller steps and a 300 us timer.
ecn-min-bytes: 800000
ecn-max-bytes: 3200000
ecn-max-share: 0.2
queue-limit-bytes: 4194304 # A sixteenth of a 64 MiB shared buffer.
dcqcn-gain: 0.00390625
dcqcn-alpha-us: 1
dcqcn-cut-us: 4
dcqcn-raise-us: 55
dcqcn-step-gbps: 1
dcqcn-large-step-gbps: 4
dcqcn-least-gbps: 1
resume-gap-bytes: 8192 # Two packets, as in the DCQCN paper.
virtual-lanes: 1
watchdog-ms: 200 # Recalled: switches detect a stuck queue after 100 to 400 ms.
watchdog-restore-ms: 200 # "RDMA over Commodity Ethernet at Scale", SIGCOMM 2016.
reroute-ms: 0
flowlet-gap-us: 256 # The shorter of the two gaps that Meta used (SIGCOMM 2024).
loss-recovery: go-back-n
# These act where congestion-control is window.
first-window-trips: 1.5 # As in the Ultra Ethernet Consortium's simulator (github.com/ultraethernet/uet-htsim).
trimming: true
timeout-us: 100 # Assumed: about ten round trips.
message-ns: 0
pcie: false
