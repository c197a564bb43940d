like: roce-pfc
summary: RoCEv2 with per-packet spraying and telemetry-based congestion control
runs-on: # Recalled: Spectrum-4 and later, with SuperNICs.
  protocol: ethernet
  switches: [sn5400, sn5600, sn5610, sn6600-ld]
  adapters: [bluefield-3, bluefield-3-dual, connectx-8, connectx-8-qsfp112]
congestion-control: telemetry
load-balancing: spray
reroute-ms: 1 # Assumed, as for adaptive routing on InfiniBand: the switch acts by itself.
