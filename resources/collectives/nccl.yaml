# How NCCL runs collectives. Unless a line says otherwise, the figures are those of the tuning model in NCCL 2.30.7
# (github.com/NVIDIA/nccl).
channels-per-adapter: 2 # Recalled: 16 channels are usual with 8 adapters.
point-to-point-channels: 32 # Recalled: how many peers a GPU sends to at once in an all-to-all.

# The share of its payload rate that an adapter reaches. One H100 cluster gave 325 GB/s with stock settings and
# 391 GB/s with more channels and queue pairs, of 397.5 (github.com/NVIDIA/nccl-tests/issues/309).
adapter-efficiency: {default: 0.82, tuned: 0.984}

# NCCL's latencies rank its choices, and are too low as predictions. The smallest all-reduce took 1.3, 1.6 and 1.9
# times as long on three clusters that docs/accuracy.md does not score: 4 A100 servers, 2 H20 servers, 32 GB200 trays.
latency-scale: 1.6
# Inside one NVLink domain the launch weighs more. This is the median, over seven measured clusters, of the factor for
# an all-reduce of 64 KiB. docs/accuracy.md scores each of them with the median of the others.
one-domain-latency-scale: 2.5

# Latencies are in microseconds: to start, for a step over NVLink, and for a step over the network. Across servers a
# ring's NVLink step takes at least "spanning". "trips" counts the fabric's own latency in a network step.
# "by-size" scales the bandwidth at 1 KiB, 4 KiB and so on to 256 MiB.
protocols:
  ring:
    - {name: Simple, start: 8.4, nvlink: 3.4, spanning: 3, network: 14, trips: 2, efficiency: 1}
    - {name: LL128, start: 14, nvlink: 1.9, spanning: 1, network: 4, trips: 1, efficiency: 0.92}
    - {name: LL, start: 6.6, nvlink: 0.6, spanning: 1, network: 2.7, trips: 1, efficiency: 0.5}
  tree:
    - {name: Simple, start: 8.4, nvlink: 4, network: 14, trips: 2, efficiency: 0.92,
       by-size: [0.9, 0.9, 0.7, 0.6, 0.5, 0.5, 0.7, 0.7, 0.8, 0.9]}
    - {name: LL128, start: 14, nvlink: 1.25, network: 8.5, trips: 1, efficiency: 0.8625,
       by-size: [1, 0.8, 0.8, 0.6, 0.6, 0.6, 0.8, 0.9, 0.9, 1]}
    - {name: LL, start: 6.8, nvlink: 0.6, network: 5, trips: 1, efficiency: 0.242,
       by-size: [0.9, 0.7, 0.7, 0.6, 0.4, 0.5, 0.7, 0.9, 1, 1]}
  nvls:
    - {name: Simple, start: 0, nvlink: 25, network: 20.9, trips: 2, efficiency: 1}
  sharp:
    - {name: Simple, start: 0, nvlink: 2.8, network: 30, trips: 2, efficiency: 1}
  pairwise: # NCCL has no table for these. The ring's figures are assumed.
    - {name: Simple, start: 8.4, nvlink: 3.4, network: 14, trips: 2, efficiency: 1}
    - {name: LL, start: 6.6, nvlink: 0.6, network: 2.7, trips: 1, efficiency: 0.5}

# A server belongs to the last generation whose NVLink ring rate it reaches. Rates are in GB/s. A ceiling is the most
# bus bandwidth that the GPUs' kernels give on one, two and more NVLink domains; for trees it is 8 times NCCL's limit
# for one channel. "nvls" is what a GPU sends into NVSwitch reduction: 18 links at NCCL's rate and efficiency.
# "tflops" is the peak for dense BF16, recalled from the data sheets of A100, H100 and B200.
generations:
  - name: Ampere
    from-nvlink: 0
    tflops: 312
    ceilings:
      ll: [87.7, 39, 20.4]
      tree: [192, 189, 142]
      sharp: [220, 220, 220] # As NCCL's maintainers report it.
  - name: Hopper
    from-nvlink: 300
    tflops: 989
    nvls: 315
    ceilings:
      ll: [141, 39, 20.4]
      tree: [310, 331, 288]
      nvls: [0, 462, 364] # 0 is no ceiling.
      sharp: [480, 480, 480] # Recalled.
  - name: Blackwell
    from-nvlink: 550
    tflops: 2250
    nvls: 534
    ceilings:
      ll: [282, 39, 20.4]
      tree: [560, 342, 192]
      nvls: [0, 768, 640]
      sharp: [560, 560, 560] # The chain inside a server is that of a tree on one server.
