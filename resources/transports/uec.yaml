like: roce-pfc
summary: Ultra Ethernet with sender-based packet spraying and window-based congestion control
runs-on: {protocol: ethernet, adapters: []} # No built-in adapter is known to offer it.
flow-control: none
congestion-control: window
load-balancing: spray
header-bytes: 125 # Recalled: 120 to 130 with IP and UDP.
loss-recovery: selective
queue-limit-bytes: 420000 # About one round trip of data, as in the consortium's simulator.
reroute-ms: 1 # Assumed: the sender stops using the paths on which it loses packets.
