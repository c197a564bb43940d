like: roce-ecmp
summary: RoCEv2 with dynamic load balancing (DLB) on local link load
runs-on: # Recalled: Tomahawk 3 and later, and Spectrum-3 and later.
  protocol: ethernet
  switches: [sn4700, sn5400, sn5600, sn5610, sn6600-ld, z9664f, z9864f, z9964f, 7060dx4-32, 7060dx5-64s, 7060x6-64pe,
             ais800-64d, ais800-64o, 7220-ixr-h6-64]
load-balancing: dlb
