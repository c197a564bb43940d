like: roce-pfc
summary: RoCEv2 with PFC, DCQCN and ECMP hashing
congestion-control: dcqcn
queue-limit-bytes: 4194304 # A sixteenth of a 64 MiB shared buffer: pauses must come after the marks.
