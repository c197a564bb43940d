railyard-plan: 1
title: "2 × DGX H100 on QM9700"
tray-height: 2.6
slack-per-end: 0.5
sketch-route: 10
next-ids: {device: 4, cable: 33, rack: 3, intent: 1}
parts:
  - id: MFP7E10
    kind: cable
    name: "Multimode cord, MPO-12 APC, Type B"
    vendor: NVIDIA
    source: "NVIDIA LinkX 400G portfolio, October 2024"
    medium: fibre
    ends: [mpo12 apc unpinned, mpo12 apc unpinned]
    map: reversed
    fibre: OM4
    loss-db-per-km: 3
    lengths: [3, 5, 7, 10, 15, 20, 25, 30, 35, 40, 50]
    number: "MFP7E10-N{code}"
    price: 70
    price-per-metre: 3
    estimated: [price]
  - id: MMA4Z00-NS
    kind: module
    name: "2 x 400G multimode, finned twin-port OSFP"
    vendor: NVIDIA
    source: "NVIDIA MMA4Z00-NS specification; LinkX 400G portfolio, October 2024"
    shell: osfp finned twin
    lanes: 8
    lane-rates: [100]
    uniform-ports: true
    light: 850nm
    connectors: 2
    connector: mpo12 apc pinned
    reach: {OM3: 30, OM4: 50}
    loss-db: {OM3: 1.6, OM4: 1.7}
    watts: 15
    price: 1500
    estimated: [price, loss-db]
  - id: MMA4Z00-NS-FLT
    name: "2 x 400G multimode, flat-top twin-port OSFP"
    shell: osfp flat twin
    kind: module
    vendor: NVIDIA
    source: "NVIDIA MMA4Z00-NS specification; LinkX 400G portfolio, October 2024"
    lanes: 8
    lane-rates: [100]
    uniform-ports: true
    light: 850nm
    connectors: 2
    connector: mpo12 apc pinned
    reach: {OM3: 30, OM4: 50}
    loss-db: {OM3: 1.6, OM4: 1.7}
    watts: 15
    price: 1500
    estimated: [price, loss-db]
  - id: MMA4Z00-NS-T
    name: "2 x 400GbE multimode, finned twin-port OSFP"
    protocols: [ethernet]
    price: 1000
    kind: module
    vendor: NVIDIA
    source: "NVIDIA MMA4Z00-NS specification; LinkX 400G portfolio, October 2024"
    shell: osfp finned twin
    lanes: 8
    lane-rates: [100]
    uniform-ports: true
    light: 850nm
    connectors: 2
    connector: mpo12 apc pinned
    reach: {OM3: 30, OM4: 50}
    loss-db: {OM3: 1.6, OM4: 1.7}
    watts: 15
    estimated: [price, loss-db]
  - id: dgx-h100
    kind: server
    name: DGX H100
    vendor: NVIDIA
    source: "https://docs.nvidia.com/dgx/dgxh100-user-guide/introduction-to-dgxh100.html"
    rack-units: 8
    watts: 10200
    gpus: 8
    nvlink-ring-gbs: 367
    unit: 32
    built-in-adapter: connectx-7-osfp
    estimated: [rack-units]
    cages: [{count: 4, label: "OSFP{cage}", shell: osfp flat twin, lanes: 8, modes: [2x400/4, 2x200/4], port-names: {other: "{label}P{port}"}, gpus: [[7, 4], [6, 5], [2, 1], [3, 0]], host-names: [[mlx5_11, mlx5_6], [mlx5_10, mlx5_9], [mlx5_4, mlx5_3], [mlx5_5, mlx5_0]]}, {count: 4, label: "Storage{cage}", network: storage, shell: qsfp112, lanes: 4, modes: [1x400/4, 1x200/2, 1x200/4, 1x100/2, 1x100/4]}, {count: 1, label: BMC, network: management, protocols: [ethernet], shell: rj45, lanes: 1, modes: [1x1/1]}]
  - id: qm9700
    kind: switch
    name: "Quantum-2 QM9700, 64 x NDR"
    vendor: NVIDIA
    source: "NVIDIA LinkX 400G portfolio, October 2024; Dell networking quick reference, June 2026"
    protocols: [ib]
    rack-units: 1
    watts: 747
    price: 30000
    subnet-manager-nodes: 2000
    estimated: [price, subnet-manager-nodes]
    cages: [{count: 32, shell: osfp finned, lanes: 8, mixed-ports: true, modes: [2x400/4, {mode: 4x200/2, needs-split-profile: true}, 2x200/4, {mode: 4x100/2, needs-split-profile: true}, 2x100/4], port-names: {2: "1/{cage}/{port}", other: "1/{cage}/{half}/{split}"}}]
  - id: sn5600
    kind: switch
    name: "Spectrum-4 SN5600, 64 x 800GbE"
    vendor: NVIDIA
    source: "https://docs.nvidia.com/networking/display/sn5000/data+interfaces; Cumulus Linux 5.12 switch port attributes"
    protocols: [ethernet]
    rack-units: 2
    watts: 940
    price: 50000
    max-ports: 256
    buffer-mb: 160
    estimated: [price]
    cages: [{count: 64, shell: osfp finned, lanes: 8, max-watts: 18, modes: [1x800/8, 2x400/4, 4x200/2, {mode: 8x100/1, odd-cages-only: true, disables-next-cage: true}, 4x100/1, 1x400/8, 2x200/4, 4x100/2, 2x100/4], port-names: {1: "swp{cage}", other: "swp{cage}s{port0}"}}, {count: 1, first: 65, network: management, shell: sfp28, lanes: 1, modes: [1x25/1, 1x10/1], port-names: {other: "swp{cage}"}}]
request:
  - {option: server, value: dgx-h100}
  - {option: servers, value: 2}
  - {option: switch, value: qm9700}
workload:
  - {option: collective, value: all-to-all}
racks:
  - {id: 1, name: A01, x: 0, y: 0, units: 48, max-watts: 45000, for-network: true}
  - {id: 2, name: A02, x: 0.6, y: 0, units: 48, max-watts: 45000}
devices:
  - {id: 1, name: node-01, part: dgx-h100, x: 0, y: 172, group: Servers, rack: 2, unit: 1, setups: [{cages: 1-4, module: MMA4Z00-NS-FLT}], attributes: [{name: design slot, value: node 1}]}
  - {id: 2, name: node-02, part: dgx-h100, x: 200, y: 172, group: Servers, rack: 2, unit: 9, setups: [{cages: 1-4, module: MMA4Z00-NS-FLT}], attributes: [{name: design slot, value: node 2}]}
  - {id: 3, name: leaf-01, part: qm9700, x: 100, y: 0, rack: 1, unit: 48, setups: [{cages: 1-8, module: MMA4Z00-NS}], attributes: [{name: design slot, value: leaf 1}]}
cables:
  - 1 MFP7E10 7 1/1/1 3/1/1
  - 2 MFP7E10 7 1/1/2 3/1/2
  - 3 MFP7E10 7 1/2/1 3/2/1
  - 4 MFP7E10 7 1/2/2 3/2/2
  - 5 MFP7E10 7 1/3/1 3/3/1
  - 6 MFP7E10 7 1/3/2 3/3/2
  - 7 MFP7E10 7 1/4/1 3/4/1
  - 8 MFP7E10 7 1/4/2 3/4/2
  - 9 MFP7E10 5 2/1/1 3/5/1
  - 10 MFP7E10 5 2/1/2 3/5/2
  - 11 MFP7E10 5 2/2/1 3/6/1
  - 12 MFP7E10 5 2/2/2 3/6/2
  - 13 MFP7E10 5 2/3/1 3/7/1
  - 14 MFP7E10 5 2/3/2 3/7/2
  - 15 MFP7E10 5 2/4/1 3/8/1
  - 16 MFP7E10 5 2/4/2 3/8/2
review:
  baseline: InfiniBand
  next-scenario: 2
  premises:
    - {option: skills, value: ethernet}
  scenarios:
    - id: 1
      name: Ethernet
      redesign:
        - {option: switch, value: sn5600}
      parts: [MFP7E10, MMA4Z00-NS-FLT, MMA4Z00-NS-T, dgx-h100, sn5600]
      first-ids: {device: 4, cable: 17, rack: 3, intent: 1}
      next-ids: {device: 4, cable: 33, rack: 3, intent: 1}
  slides:
    - {shows: playback, title: Both fabrics, scenario: 0, beside: 1, caption: The same servers}
configuration:
  tenants:
    - {name: Research, pkey: 16, vni: 1016}
paperwork:
  pricing:
    currency: EUR
    per-dollar: 0.9
    spares:
      - {kind: module, percent: 2}
    quote:
      - {part: MMA4Z00-NS, price: 812.5}
  revisions:
    - name: A
      date: 2027-01-04
      note: For tender
      state: 569defc80464f6217b83e938cdb70a58f2eccfc1
      plan: AAAQsHic5Vjdbts2FL73UxC+Fm2RkuxEvUqbteswN+lSDMUMY5Al2uYiUQpFJQ4MP8ceaC+2Q1KSJUdDM2DbzQI4lM/hOfz4nY8/sox4+hzJBBdpJEJERoqrlIVoTNEfv6PrD1/R98R1US7Q58Xl3HXHIyWjZ7xjfLtTIaKT2ahMo/geF0xiJpIQuZNgVN4zFe+wzCsFuYg7EmyvME/KEB0S9shjsPoOiqO1HovMHSQhR4g8B3GhmIDM5DgqIqnKcIQQRhwSL97fzr+DXAj+7rkeysSb7yLKNOhFlSqe5QlDcS4TBy1ubzCh6Or2nYO+PBcMvR2b7o+ANJch+vTzx+uPV8ZU5pXUsMbWhn7k4v4r8l33AypyqTZ5ynMH3cQqXzOJqEt9mypjCa+yEG34WloskBvmucyKHIaOihhVouBCMMDz0raySaIiRJI9MlmyxFhMuhDdLHzzNc3LEidrw/I9jOZZKxNbtdODAXGBg4BH4sIHHim0FFoPWg9aH9rAtaOJKoM5aLoso/jTIQbOjnZChTTlmbunb2bYjCmNyI7MSuA5UgyKsDRdVqcyLa78X1xIetepFNSk6peKor1lN2tq5sCkNSVIPXGBNeno5u797asrdhoYlQWL+YbHkeK5ePPqWpY7lqYhystN0cViuY4EA6Yv2i9Ywvw197A+LK+V4JtcZgY6OJSs7IxTu1YuAldkxhDnkBtGl9CL9i1hRyNWIcYvWRTvYPHcLLzQ1BSEEUJBj111NH4ymdUdyGRuezxFSkMiQbfEJHDd4Wo6TcqhsuL3P375ZiXTSGGVF4O17NEMHU8kvxDLf1L2/3tpk+0e74jb3VlLJmEz6lS5OQm+WZWdUkUZTqdJHpcT8cgTHk3iPJvCIPqjx8EVpMfbiidsCtu9hHLHumIgGFx3mexUltrq6JMBA/+qLVEzY5fWeLZF1TrFYwplx5KLLd6uwezN5k0JoVKeLcq64ikcSAJHSVQovRnWZdrjOdbCfEHeCYZVRBxtjURg66z0eQXHWRqtGeh6rJV+0P7j2BkWu9NqztFqN4noHpQ6hTR0T/XDyjGqxZp/fW7mamc27YMZ5nh70N7j+OjU018uYfvXUUuQSKBbCkeBbuFwcFfwsMvLNt1ymaX74FdCAIB+mOmO1uTWpsvW5NcWr7UEtQXyAoABDu5A8MBAS4Ng6imXcMSX1tES8wDEEEJbRvwTI6RhhBhGaPNgLKSxEENWBwVpUbxdvOuMnEUCBs7gdgHMylzlcZ7qYZgmFnqtWkzyNz9oAZEuIDIlq+Np5Txk+k7UXTdPHC4+3d3xcxUJVWWY1hcoB8182DA/Xf/0D15F3qBrAN5MFaSPHioe38PesmGSCb3qf6gE031nzSl/IoCvVy9WGumutLk/724unuvWky6rNYyJLbMSC8sTdf968xmKGF5QHnUGDuTeyuF7lnS35IHFdNAWUFWjIMFYUuKySLnCwMGG6wuojj22C68TRF4TRIZWK4XykamV/7Reqg5q1vDJs4vSDTQmNyxm0JZkDxUQZ++9h7zQO2OzITvoMUordtqyj0O9yrYbPfcbebZuK9/jSBe+vmgftKxB8la9Vy487uFO76Bn879Wh6/Zj/a41ocPpw044YTE7Woz9JxS0lNKalPqk+ybSY8j+7owiE6LB2uE+kXhxEkHMZnDYFt4DYHr9V3DjX3VoE59IkB8yVRVWO1ZERJst6FKF7p/8zlCpQGg5OvK3hEOFgzojm8FKtNctfxqgPAisxriwYKng+Cp+3r4l/8yfNqD7zXwUxZtOtxbJRnwxG3VYqGSBqou8ADWiyGsfwenxmJpNi+EtVZI88KI5gi27SlBnv5vfPTMR42PGp/X81ETR+s4/8xHjc/GBT2fZ+K8Om525qPGZ+PmPZ9v4vw67uLMR43Pxl22vgDRen5BHQfGvpMapw0kpOe0M5w1kfTMSY2zjvR6TjvHeRPpnzmpcdaRQc9pZ3nRRM7OnNQ46cj8niC7v1CM/gSf08rD
end: railyard-plan
