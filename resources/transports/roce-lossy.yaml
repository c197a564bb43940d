like: roce-ecmp
summary: Lossy RoCEv2 with no PFC, tail drop and go-back-N retransmission
flow-control: none
