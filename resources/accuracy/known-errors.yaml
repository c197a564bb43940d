# The error in time within which nine checked cases in ten fall. `railyard-bench clusters packets` measures them, and
# docs/accuracy.md gives the method.
one-domain-small: 1.25 # Collectives below large-from-bytes in one NVLink domain, against published nccl-tests results.
small: 0.31 # The same across domains.
large: 0.14
all-to-all: 0.17
large-from-bytes: 134217728
# Flows, against packet-level simulators, by congestion control. They also stand for collectives whose flows collide.
flows: 0.13
flows-dcqcn: 0.21
flows-window: 0.17
