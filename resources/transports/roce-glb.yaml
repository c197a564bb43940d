like: roce-ecmp
summary: RoCEv2 with global load balancing (GLB) on the load of the next two hops
runs-on: # Recalled: Tomahawk 5 and later.
  protocol: ethernet
  switches: [z9864f, z9964f, 7060x6-64pe, ais800-64d, ais800-64o, 7220-ixr-h6-64]
load-balancing: glb
