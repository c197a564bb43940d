# The shape is that of DeepSeek-V3, recalled from its report (arXiv 2412.19437).
like: dense
parameters: 671e9
expert-parameters: 654e9
active-parameters: 37e9
experts-per-token: 8
layers: 61
hidden: 7168
sequence: 4096
micro-batches: 32
tp: 1
pp: 16
ep: 64
