# What a x16 slot carries between a GPU and its adapter, slowest first. A GPU gets the rate of the first generation that
# lists its server or its adapter; with neither listed, PCIe is no limit.
# Recalled from the PCIe specifications: 16, 32 and 64 GT/s a lane, less 128b/130b coding and 24 bytes on each packet
# of 256; for the sixth, 236 bytes in a flit of 256, and 16 bytes on each packet. The parts' generations are recalled.
generations:
  - gbps: 230
    parts: [dgx-a100, connectx-6, connectx-6-dual]
  - gbps: 461
    parts: [dgx-h100, dgx-h200, dgx-b200, hgx-h100, connectx-7-osfp, connectx-7-qsfp112, connectx-7-dual, bluefield-3,
            bluefield-3-dual, thor-2, thor-2-p1400gd]
  - gbps: 888
    parts: [connectx-8, connectx-8-qsfp112]
