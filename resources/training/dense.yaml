# A file of your own starts from this one, or from the preset that it names with "like".
# The shape is that of Llama 3 70B, recalled from its paper (arXiv 2407.21783).
parameters: 70e9
expert-parameters: 0 # Those of the parameters that are in experts.
active-parameters: 0 # Those that a token passes through. 0 is all.
experts-per-token: 0
layers: 80
hidden: 8192
sequence: 8192
micro-batch: 1
micro-batches: 16 # In one step, on each replica.
activation-bytes: 2
gradient-bytes: 2
weight-bytes: 2
overlap: true # Gradients are reduced during the last backward pass.
# The most of each kind of parallelism. A cluster that these do not divide gets less.
tp: 8
pp: 4
ep: 1
tflops: 0 # The peak of one GPU. 0 takes that of the plan's GPUs.
fallback-tflops: 989 # Where those are not known: an H100's.
efficiency: 0.5 # Of the peak, while computing. Recalled: whole steps reach 35 to 50%.
