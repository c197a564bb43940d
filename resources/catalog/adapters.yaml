# Every built-in price is a placeholder, good to a factor of two. docs/parts.md explains the keys.
# Ordering numbers are from makers' model names, resellers' lists and devices' own reports; a part without any has none confirmed.
- id: connectx-5
  kind: adapter
  name: ConnectX-5, one QSFP28 (EDR)
  order-numbers: [MCX555A-ECAT]
  vendor: NVIDIA
  source: NVIDIA LinkX 400G portfolio, October 2024 (EDR end of MCP7Y60); its Ethernet modes are recalled
  price: 700
  watts: 15
  estimated: [price, watts, cages]
  cages:
    - {count: 1, label: "P{cage}", shell: qsfp28, lanes: 4, modes: [1x100/4, {mode: 1x50/2, protocols: [ethernet]}, {mode: 1x25/1, protocols: [ethernet]}]}

- id: connectx-6
  kind: adapter
  name: ConnectX-6 MCX653105A-HDAT, one QSFP56
  order-numbers: [MCX653105A-HDAT]
  vendor: NVIDIA
  source: https://docs.nvidia.com/networking/display/ConnectX6VPI/Interfaces
  price: 1000
  watts: 20
  estimated: [price, watts]
  cages:
    - {count: 1, label: "P{cage}", shell: qsfp56, lanes: 4, modes: [1x200/4, 1x100/2, 1x100/4, {mode: 1x50/1, protocols: [ethernet]}, {mode: 1x25/1, protocols: [ethernet]}]}

- id: connectx-6-dual
  like: connectx-6
  name: ConnectX-6 MCX653106A-HDAT, two QSFP56
  order-numbers: [MCX653106A-HDAT]
  price: 1300
  cages:
    - {count: 2, label: "P{cage}", shell: qsfp56, lanes: 4, modes: [1x200/4, 1x100/2, 1x100/4, {mode: 1x50/1, protocols: [ethernet]}, {mode: 1x25/1, protocols: [ethernet]}]}

- id: connectx-7-osfp
  kind: adapter
  name: ConnectX-7 MCX75310AAS-NEAT, one OSFP
  order-numbers: [MCX75310AAS-NEAT]
  vendor: NVIDIA
  source: NVIDIA LinkX 400G portfolio, October 2024; https://docs.nvidia.com/networking/display/cableovpub/connectors+and+cages
  price: 1600
  watts: 25
  estimated: [price, watts]
  cages:
    - {count: 1, label: "P{cage}", shell: osfp flat single, lanes: 4, modes: [1x400/4, 1x200/2, 1x200/4, 1x100/2, 1x100/4]}

- id: connectx-7-qsfp112
  like: connectx-7-osfp
  name: ConnectX-7 MCX715105AS-WEAT, one QSFP112
  order-numbers: [MCX715105AS-WEAT]
  estimated: [price, watts, protocols]
  cages:
    - {count: 1, label: "P{cage}", shell: qsfp112, lanes: 4, modes: [1x400/4, 1x200/2, 1x200/4, 1x100/2, 1x100/4]}

- id: connectx-7-dual
  like: connectx-7-osfp
  name: ConnectX-7 MCX755106AS-HEAT, two QSFP112 at 200G
  order-numbers: [MCX755106AS-HEAT]
  cages:
    - {count: 2, label: "P{cage}", shell: qsfp112, lanes: 4, modes: [1x200/2, 1x200/4, 1x100/2, 1x100/4]}

- id: connectx-8
  kind: adapter
  name: ConnectX-8 C8180, one OSFP
  order-numbers: [900-9X81E-00EX-ST0, 900-9X81E-00EX-DT0]
  vendor: NVIDIA
  source: NVIDIA ConnectX-8 user manual; https://docs.nvidia.com/networking/display/800g200gpam4list
  price: 2200
  watts: 60
  estimated: [price, watts]
  cages:
    - count: 1
      label: "P{cage}"
      shell: osfp flat
      lanes: 8
      modes:
        - {mode: 1x800/4, protocols: [ib]}
        - 2x400/4
        - {mode: 1x400/4, protocols: [ib]}
        - {mode: 2x400/2, protocols: [ib]}
        - {mode: 1x400/2, protocols: [ib]}
        - {mode: 4x200/2, protocols: [ethernet]}
        - {mode: 8x100/1, protocols: [ethernet]}

- id: connectx-8-qsfp112
  like: connectx-8
  name: ConnectX-8 C8240, two QSFP112
  order-numbers: [900-9X81Q-00CN-ST0]
  cages:
    - {count: 2, label: "P{cage}", shell: qsfp112, lanes: 4, modes: [1x400/4, {mode: 4x100/1, protocols: [ethernet]}]}

- id: bluefield-3
  kind: adapter
  name: BlueField-3 B3140H SuperNIC, one QSFP112
  order-numbers: [900-9D3D4-00EN-HA0]
  vendor: NVIDIA
  source: NVIDIA LinkX 400G portfolio, October 2024
  price: 2500
  watts: 70
  estimated: [price, watts, cages]
  cages:
    - {count: 1, label: "P{cage}", shell: qsfp112, lanes: 4, modes: [1x400/4, 1x200/2, 1x200/4, 1x100/2, 1x100/4]}

- id: bluefield-3-dual
  like: bluefield-3
  name: BlueField-3 B3240 DPU, two QSFP112
  order-numbers: [900-9D3B6-00CN-AB0]
  price: 3500
  estimated: [price, watts, cages]
  cages:
    - {count: 2, label: "P{cage}", shell: qsfp112, lanes: 4, modes: [1x400/4, 1x200/2, 1x200/4, 1x100/2, 1x100/4]}

- id: thor-2
  kind: adapter
  name: Thor 2 BCM57608, one QSFP112 (Dell card)
  vendor: Broadcom
  source: Dell transceivers and cables specification sheet
  protocols: [ethernet]
  price: 1400
  watts: 20
  estimated: [price, watts, protocols]
  cages:
    - {count: 1, label: "P{cage}", shell: qsfp112, lanes: 4, modes: [1x400/4, 1x200/2, 1x200/4, 1x100/2, 1x100/4]}

- id: thor-2-p1400gd
  like: thor-2
  name: Thor 2 P1400GD, one QSFP112-DD
  source: https://wavesplitter.jp/index.php/blog/400g-nic (a reseller)
  cages:
    - {count: 1, label: "P{cage}", shell: qsfp-dd800, lanes: 8, modes: [1x400/4, 1x400/8, 1x200/2, 1x200/4]}
