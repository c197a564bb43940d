# Watts are typical figures without optics. Every built-in price is a placeholder.
# Buffers that are not marked as estimated are from Dell's networking quick reference, June 2026.
# Ordering numbers are from makers' model names, resellers' lists and devices' own reports; a part without any has none confirmed.
- id: qm8700
  kind: switch
  name: Quantum QM8700, 40 x HDR
  order-numbers: [MQM8700-HS2F, MQM8700-HS2R]
  vendor: NVIDIA
  source: NVIDIA LinkX 400G portfolio, October 2024; source code of NVIDIA's mlxlink
  protocols: [ib]
  rack-units: 1
  watts: 250
  price: 17000
  subnet-manager-nodes: 2000
  estimated: [price, watts, rack-units, subnet-manager-nodes]
  cages:
    - count: 40
      shell: qsfp56
      lanes: 4
      modes: [1x200/4, {mode: 2x100/2, needs-split-profile: true}, 1x100/4]
      port-names: {1: "1/{cage}", other: "1/{cage}/{port}"}

- {id: qm8790, like: qm8700, name: "Quantum QM8790, 40 x HDR, managed from outside", subnet-manager-nodes: 0, price: 15000, order-numbers: [MQM8790-HS2F, MQM8790-HS2R]}

- id: qm9700
  kind: switch
  name: Quantum-2 QM9700, 64 x NDR
  order-numbers: [MQM9700-NS2F, MQM9700-NS2R, 920-9B210-00FN-0M0]
  vendor: NVIDIA
  source: NVIDIA LinkX 400G portfolio, October 2024; Dell networking quick reference, June 2026
  protocols: [ib]
  rack-units: 1
  watts: 747
  price: 30000
  subnet-manager-nodes: 2000
  estimated: [price, subnet-manager-nodes]
  cages:
    - count: 32
      shell: osfp finned
      lanes: 8
      mixed-ports: true
      modes: [2x400/4, {mode: 4x200/2, needs-split-profile: true}, 2x200/4, {mode: 4x100/2, needs-split-profile: true}, 2x100/4]
      port-names: {2: "1/{cage}/{port}", other: "1/{cage}/{half}/{split}"}

- {id: qm9790, like: qm9700, name: "Quantum-2 QM9790, 64 x NDR, managed from outside", subnet-manager-nodes: 0, price: 27000, order-numbers: [MQM9790-NS2F, MQM9790-NS2R]}
- {id: qm9701, like: qm9700, name: "Quantum-2 QM9701, 64 x NDR, for DGX racks", source: "Taken to be the QM9700, whose ports it reports in captures", estimated: [price, watts, cages, subnet-manager-nodes]}

- id: q3200
  kind: switch
  name: Quantum-X800 Q3200-RA, one of its two 36 x XDR switches
  order-numbers: [920-9B34F-00RX-FS0]
  vendor: NVIDIA
  source: https://docs.nvidia.com/networking/display/800g200gpam4list; Dell networking quick reference, June 2026
  # The 2U box holds two switches that share no link. Each is one device here, with half the height, power and price.
  switches-per-box: 2
  protocols: [ib]
  rack-units: 1
  watts: 431
  price: 30000
  estimated: [price, cages]
  cages:
    - count: 18
      shell: osfp finned
      lanes: 8
      modes: [2x800/4, 4x400/2, 2x400/4, 4x200/2]
      port-names: {2: "sw{cage}p{port}", other: "sw{cage}p{half}s{split}"}

- id: q3400
  kind: switch
  name: Quantum-X800 Q3400-RA, 144 x XDR
  order-numbers: [920-9B36F-00RX-8S0]
  vendor: NVIDIA
  source: https://docs.nvidia.com/networking/display/800g200gpam4list; Dell networking quick reference, June 2026
  protocols: [ib]
  rack-units: 4
  watts: 2900
  price: 110000
  estimated: [price]
  cages:
    - count: 72
      shell: osfp finned
      lanes: 8
      modes: [2x800/4, 4x400/2]
      port-names: {2: "sw{cage}p{port}", other: "sw{cage}p{half}s{split}"}

- id: sn2201
  kind: switch
  name: Spectrum SN2201, 48 x 1GbE, for management
  order-numbers: [MSN2201-CB2FC, MSN2201-CB2RC, 920-9N110-00F1-0C0, 920-9N110-00R1-0C0]
  vendor: NVIDIA
  source: Recalled from NVIDIA's SN2201 data sheet; not confirmed
  protocols: [ethernet]
  rack-units: 1
  watts: 98
  price: 4000
  estimated: [price, watts, rack-units, cages]
  cages:
    - {count: 48, network: management, shell: rj45, lanes: 1, modes: [1x1/1], port-names: {other: "swp{cage}"}}
    - {count: 4, first: 49, network: management, shell: qsfp28, lanes: 4, modes: [1x100/4, 2x50/2, 4x25/1], port-names: {1: "swp{cage}", other: "swp{cage}s{port0}"}}

- id: sn3700
  kind: switch
  name: Spectrum-2 SN3700, 32 x 200GbE
  order-numbers: [MSN3700-VS2FC, MSN3700-VS2RC, MSN3700-VS2F]
  vendor: NVIDIA
  source: github.com/sonic-net/sonic-buildimage platform files; Cumulus Linux 5.12 switch port attributes
  protocols: [ethernet]
  rack-units: 1
  watts: 250
  price: 18000
  buffer-mb: 42
  estimated: [price, watts, rack-units, buffer-mb]
  cages:
    - count: 32
      shell: qsfp56
      lanes: 4
      modes: [1x200/4, 2x100/2, 4x50/1, 1x100/4, 2x50/2, 4x25/1]
      port-names: {1: "swp{cage}", other: "swp{cage}s{port0}"}

- id: sn4700
  kind: switch
  name: Spectrum-3 SN4700, 32 x 400GbE
  order-numbers: [MSN4700-WS2FC, MSN4700-WS2RC, 920-9N301-00FB-0C0, 920-9N301-00RB-0C0]
  vendor: NVIDIA
  source: Cumulus Linux 5.12 switch port attributes; Dell networking quick reference, June 2026
  protocols: [ethernet]
  rack-units: 1
  watts: 630
  price: 25000
  max-ports: 128
  buffer-mb: 64
  estimated: [price]
  cages:
    - count: 32
      shell: qsfp-dd
      lanes: 8
      modes: [1x400/8, 2x200/4, 4x100/2, {mode: 8x50/1, odd-cages-only: true, disables-next-cage: true}, 1x200/4, 2x100/2, 1x100/4, 2x100/4, 4x25/1]
      port-names: {1: "swp{cage}", other: "swp{cage}s{port0}"}

- id: sn5400
  kind: switch
  name: Spectrum-4 SN5400, 64 x 400GbE
  order-numbers: [920-9N42C-00RB-7C0, 920-9N42C-00FB-7C0]
  vendor: NVIDIA
  source: https://docs.nvidia.com/networking/display/sn5000/data+interfaces; Cumulus Linux 5.12 switch port attributes
  protocols: [ethernet]
  rack-units: 2
  watts: 670
  price: 38000
  max-ports: 256
  buffer-mb: 160
  estimated: [price]
  cages:
    - count: 64
      shell: qsfp-dd
      lanes: 8
      max-watts: 12
      high-power: {every: 4, max-watts: 21}
      modes: [1x400/8, 2x200/4, 4x100/2, {mode: 8x50/1, odd-cages-only: true}, 1x200/4, 2x100/2, 1x100/4, 2x100/4]
      port-names: {1: "swp{cage}", other: "swp{cage}s{port0}"}
    - {count: 2, first: 65, network: management, shell: sfp28, lanes: 1, modes: [1x25/1, 1x10/1], port-names: {other: "swp{cage}"}}

- id: sn5600
  kind: switch
  name: Spectrum-4 SN5600, 64 x 800GbE
  order-numbers: [920-9N42F-00RI-7C0]
  vendor: NVIDIA
  source: https://docs.nvidia.com/networking/display/sn5000/data+interfaces; Cumulus Linux 5.12 switch port attributes
  protocols: [ethernet]
  rack-units: 2
  watts: 940
  price: 50000
  max-ports: 256
  buffer-mb: 160
  estimated: [price]
  cages:
    - count: 64
      shell: osfp finned
      lanes: 8
      max-watts: 18
      modes: [1x800/8, 2x400/4, 4x200/2, {mode: 8x100/1, odd-cages-only: true, disables-next-cage: true}, 4x100/1, 1x400/8, 2x200/4, 4x100/2, 2x100/4]
      port-names: {1: "swp{cage}", other: "swp{cage}s{port0}"}
    - {count: 1, first: 65, network: management, shell: sfp28, lanes: 1, modes: [1x25/1, 1x10/1], port-names: {other: "swp{cage}"}}

- id: sn5610
  like: sn5600
  name: Spectrum-4 SN5610, 64 x 800GbE
  order-numbers: [920-9N42F-00RI-3C1]
  source: Dell networking quick reference, June 2026; the module limit is taken from the SN5600
  watts: 900
  estimated: [price, cages]
  cages:
    - count: 64
      shell: osfp finned
      lanes: 8
      max-watts: 18
      modes: [1x800/8, 2x400/4, 4x200/2, {mode: 8x100/1, odd-cages-only: true, disables-next-cage: true}, 4x100/1, 1x400/8, 2x200/4, 4x100/2, 2x100/4]
      port-names: {1: "swp{cage}", other: "swp{cage}s{port0}"}
    - {count: 2, first: 65, network: management, shell: sfp28, lanes: 1, modes: [1x25/1, 1x10/1], port-names: {other: "swp{cage}"}}

- id: sn5640
  kind: switch
  name: Spectrum-5 SN5640, 64 x 800GbE
  vendor: NVIDIA
  source: SONiC's hardware profiles for it (C512S2, C448O16) give the port limit and the service ports; the rest is recalled
  protocols: [ethernet]
  rack-units: 2
  watts: 1000
  price: 60000
  max-ports: 512
  estimated: [price, watts, rack-units, cages]
  cages:
    - {count: 64, shell: osfp finned, lanes: 8, modes: [1x800/8, 2x400/4, 4x200/2, 8x100/1], port-names: {other: "Ethernet{boxlane0}"}}
    - {count: 2, first: 65, network: management, shell: sfp28, lanes: 1, modes: [1x25/1, 1x10/1], port-names: {other: "etp{cage}"}}

- id: sn6600-ld
  kind: switch
  name: Spectrum SN6600-LD, liquid-cooled, 64 x 1.6T cages
  vendor: NVIDIA
  source: https://github.com/sonic-net/sonic-buildimage/issues/29427 for the lanes and mixed modes; the rest is recalled
  protocols: [ethernet]
  rack-units: 2
  watts: 2500
  price: 100000
  estimated: [price, watts, rack-units, cages]
  cages:
    - count: 64
      shell: osfp flat twin
      lanes: 8
      mixed-ports: true
      modes: [2x800/4, 4x400/2, 8x200/1, 1x800/8, 2x400/4, 4x200/2]
      port-names: {other: "Ethernet{boxlane0}"}

- id: z9664f
  kind: switch
  name: PowerSwitch Z9664F, Tomahawk 4, 64 x 400GbE
  vendor: Dell
  source: Dell Z9664F specification sheet
  protocols: [ethernet]
  rack-units: 2
  watts: 500
  price: 25000
  max-ports: 256
  buffer-mb: 114
  estimated: [price]
  cages:
    - count: 64
      shell: qsfp-dd
      lanes: 8
      modes: [1x400/8, 2x200/4, 4x100/2, 8x50/1, 1x200/4, 2x100/2, 1x100/4, 2x100/4]
      port-names: {1: "Eth1/{cage}", other: "Eth1/{cage}/{port}"}

- id: z9864f
  kind: switch
  name: PowerSwitch Z9864F, Tomahawk 5, 64 x 800GbE
  vendor: Dell
  source: Dell Z9864F specification sheet; github.com/sonic-net/sonic-buildimage platform files
  protocols: [ethernet]
  rack-units: 2
  watts: 1500
  price: 35000
  max-ports: 320
  buffer-mb: 165
  estimated: [price]
  cages:
    - count: 64
      shell: osfp finned
      lanes: 8
      modes: [1x800/8, 2x400/4, 4x200/2, 8x100/1, 1x400/8, 2x200/4, 4x100/2, 8x50/1]
      port-names: {1: "Eth1/{cage}", other: "Eth1/{cage}/{port}"}
    - {count: 2, first: 65, network: management, shell: sfp+, lanes: 1, modes: [1x10/1], port-names: {other: "Eth1/{cage}"}}

- id: z9964f
  kind: switch
  name: PowerSwitch Z9964F, Tomahawk 6, 64 x 1,600GbE
  vendor: Dell
  source: Dell networking quick reference, June 2026; modes as on another Tomahawk 6 switch in sonic-buildimage
  protocols: [ethernet]
  rack-units: 3
  watts: 3000 # Only the maximum with optics, 4,987 W, is published.
  price: 70000
  max-ports: 512
  buffer-mb: 267
  estimated: [price, watts, cages]
  cages:
    - count: 64
      shell: osfp finned
      lanes: 8
      modes: [1x1600/8, 2x800/4, 4x400/2, 8x200/1, 1x800/8, 2x400/4, 4x200/2, 8x100/1]
      port-names: {1: "Eth1/{cage}", other: "Eth1/{cage}/{port}"}

- id: 7060dx4-32
  kind: switch
  name: 7060DX4-32, Tomahawk 3, 32 x 400GbE
  vendor: Arista
  source: https://github.com/sonic-net/sonic-buildimage/pull/10655
  protocols: [ethernet]
  rack-units: 1
  watts: 400
  price: 18000
  buffer-mb: 64
  estimated: [price, watts, rack-units, buffer-mb]
  cages:
    - {count: 32, shell: qsfp-dd, lanes: 8, modes: [1x400/8, 2x200/4, 4x100/2, 1x100/4, 2x100/4], port-names: {other: "Ethernet{cage}/{lane}"}}

- id: 7060dx5-64s
  kind: switch
  name: 7060DX5-64S, Tomahawk 4, 64 x 400GbE
  vendor: Arista
  source: github.com/sonic-net/sonic-buildimage platform files; the port limit is that of the chip in the Z9664F
  protocols: [ethernet]
  rack-units: 2
  watts: 550
  price: 28000
  max-ports: 256
  buffer-mb: 114
  estimated: [price, watts, rack-units, max-ports, buffer-mb]
  cages:
    - {count: 64, shell: qsfp-dd, lanes: 8, modes: [1x400/8, 2x200/4, 4x100/2, 8x50/1, 1x200/4, 1x100/4], port-names: {other: "Ethernet{cage}/{lane}"}}

- id: 7060x6-64pe
  kind: switch
  name: 7060X6-64PE, Tomahawk 5, 64 x 800GbE
  order-numbers: [DCS-7060X6-64PE-F]
  vendor: Arista
  source: github.com/netbox-community/devicetype-library; github.com/sonic-net/sonic-buildimage platform files
  protocols: [ethernet]
  rack-units: 2
  watts: 900
  price: 40000
  max-ports: 320
  buffer-mb: 165
  estimated: [price, watts, max-ports, buffer-mb]
  cages:
    - {count: 64, shell: osfp finned, lanes: 8, modes: [1x800/8, 2x400/4, 4x200/2, 8x100/1], port-names: {other: "Ethernet{cage}/{lane}"}}
    - {count: 2, first: 65, network: management, shell: sfp+, lanes: 1, modes: [1x10/1], port-names: {other: "Ethernet{cage}"}}

- id: ais800-64d
  kind: switch
  name: AIS800-64D, Tomahawk 5, 64 x 800GbE in QSFP-DD
  vendor: Edgecore
  source: https://www.ipinfusion.com/technology/tomahawk-5/ (a software vendor)
  protocols: [ethernet]
  rack-units: 2
  watts: 913
  price: 30000
  max-ports: 320
  buffer-mb: 165
  estimated: [price, watts, buffer-mb]
  cages:
    - {count: 64, shell: qsfp-dd800, lanes: 8, max-watts: 30, modes: [1x800/8, 2x400/4, 4x200/2, 8x100/1, 1x400/4], port-names: {other: "Ethernet{boxlane0}"}}

- id: ais800-64o
  like: ais800-64d
  name: AIS800-64O, Tomahawk 5, 64 x 800GbE in OSFP
  source: Recalled; taken to be the AIS800-64D with OSFP cages
  estimated: [price, watts, cages, buffer-mb]
  cages:
    - {count: 64, shell: osfp finned, lanes: 8, max-watts: 30, modes: [1x800/8, 2x400/4, 4x200/2, 8x100/1], port-names: {other: "Ethernet{boxlane0}"}}

- id: 7220-ixr-h6-64
  kind: switch
  name: 7220 IXR-H6-64, Tomahawk 6, 64 x 1,600GbE
  vendor: Nokia
  source: github.com/sonic-net/sonic-buildimage platform files
  protocols: [ethernet]
  rack-units: 3
  watts: 3000
  price: 70000
  max-ports: 512
  buffer-mb: 267
  estimated: [price, watts, rack-units, max-ports, buffer-mb]
  cages:
    - {count: 64, shell: osfp finned, lanes: 8, modes: [1x1600/8, 2x800/4, 4x400/2, 8x200/1, 1x800/8, 2x400/4, 4x200/2, 8x100/1], port-names: {other: "Ethernet{boxlane0}"}}
