# Loss figures are the limits that NVIDIA sets for NDR cabling: MPO 0.35 dB and LC 0.25 dB for each mated pair,
# multimode 3 dB/km, single-mode 0.4 dB/km.
- id: MFP7E10
  kind: cable
  name: Multimode cord, MPO-12 APC, Type B
  vendor: NVIDIA
  source: NVIDIA LinkX 400G portfolio, October 2024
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
- id: MFP7E30
  like: MFP7E10
  name: Single-mode cord, MPO-12 APC, Type B
  fibre: OS2
  loss-db-per-km: 0.4
  lengths: [3, 5, 7, 10, 15, 20, 30, 50, 100, 150]
  number: "MFP7E30-N{code}"
  price-per-metre: 2
- id: MFP7E20
  like: MFP7E10
  name: Multimode 1:2 splitter, MPO-12 APC
  source: NVIDIA LinkX 400G portfolio, October 2024. The position map is derived, and which leg is first is assumed
  ends: [mpo12 apc unpinned, mpo12 apc unpinned, mpo12 apc unpinned]
  map: ["1:1-2 = 2:12-11", "1:3-4 = 3:12-11", "1:9-10 = 3:2-1", "1:11-12 = 2:2-1"]
  lengths: [3, 5, 7, 10, 15, 20, 30, 50]
  number: "MFP7E20-N{code}"
  price: 150
  estimated: [price, map]
- id: MFP7E40
  like: MFP7E20
  name: Single-mode 1:2 splitter, MPO-12 APC
  fibre: OS2
  loss-db-per-km: 0.4
  channel-reach: 50
  number: "MFP7E40-N{code}"

# Generic cords and trunks, made to any length: TYPE/PINS/FIBRE, with p for a pinned end and u for an unpinned one.
- id: "{type}/{pins}/{fibre}{suffix}"
  each:
    - [{type: A, map: straight}, {type: B, map: reversed}, {type: C, map: pair-swapped}]
    - - {pins: uu, first: unpinned, second: unpinned, role: cord}
      - {pins: pp, first: pinned, second: pinned, role: trunk}
      - {pins: pu, first: pinned, second: unpinned, role: extension}
    - [{fibre: OM3, loss: 3, metre: 2.5}, {fibre: OM4, loss: 3, metre: 3}, {fibre: OS2, loss: 0.4, metre: 2}]
    - - {suffix: "", plug: mpo12 apc, shown: MPO-12 APC, price: 75}
      - {suffix: /UPC, plug: mpo12 upc, shown: MPO-12 UPC, price: 60}
      - {suffix: /MPO16, plug: mpo16 apc, shown: MPO-16 APC, price: 120}
  kind: cable
  name: "Type {type} {role}, {fibre}, {shown}"
  source: Position maps as suppliers quote them from TIA-568
  medium: fibre
  ends: ["{plug} {first}", "{plug} {second}"]
  map: "{map}"
  fibre: "{fibre}"
  loss-db-per-km: "{loss}"
  lengths: [1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 35, 40, 45, 50]
  made-to-length: true
  number: "{type}/{pins}/{fibre}/{metres}{suffix}"
  price: "{price}"
  price-per-metre: "{metre}"
  estimated: [price]

- id: "LC-{type}/{fibre}"
  each:
    - [{type: AB, shown: A-to-B, map: reversed}, {type: AA, shown: A-to-A, map: straight}]
    - [{fibre: OM3, loss: 3}, {fibre: OM4, loss: 3}, {fibre: OS2, loss: 0.4}]
  like: B/uu/OM4
  name: "Duplex LC cord, {shown}, {fibre}"
  ends: [lc upc, lc upc]
  map: "{map}"
  fibre: "{fibre}"
  loss-db-per-km: "{loss}"
  number: "LC-{type}/{fibre}/{metres}"
  price: 8
  price-per-metre: 0.5

- id: MPO12-4LC/OS2
  like: B/uu/OS2
  name: Harness, MPO-12 APC to 4 duplex LC, crossed, OS2
  source: Recalled trade practice; not confirmed
  ends: [mpo12 apc unpinned, lc upc, lc upc, lc upc, lc upc]
  map: ["1:1 = 2:2", "1:12 = 2:1", "1:2 = 3:2", "1:11 = 3:1", "1:3 = 4:2", "1:10 = 4:1", "1:4 = 5:2", "1:9 = 5:1"]
  number: "MPO12-4LC/OS2/{metres}"
  price: 90
  estimated: [price, map]
- {id: MPO12-4LC/OM4, like: MPO12-4LC/OS2, name: "Harness, MPO-12 APC to 4 duplex LC, crossed, OM4", fibre: OM4, loss-db-per-km: 3, number: "MPO12-4LC/OM4/{metres}"}
- id: MPO16-2MPO12/OS2
  like: MPO12-4LC/OS2
  name: Harness, MPO-16 to 2 MPO-12 APC, crossed, OS2
  ends: [mpo16 apc unpinned, mpo12 apc unpinned, mpo12 apc unpinned]
  map: ["1:1-4 = 2:12-9", "1:13-16 = 2:4-1", "1:5-8 = 3:12-9", "1:9-12 = 3:4-1"]
  number: "MPO16-2MPO12/OS2/{metres}"
  price: 180
- {id: MPO16-2MPO12/OM4, like: MPO16-2MPO12/OS2, name: "Harness, MPO-16 to 2 MPO-12 APC, crossed, OM4", fibre: OM4, loss-db-per-km: 3, number: "MPO16-2MPO12/OM4/{metres}"}
# Trunks: several MPO or duplex cables in one sheath, ordered as one part. x12 of MPO-12 is 144 fibres.
- id: "{type}/pp/{fibre}/x{count}{suffix}"
  each:
    - [{type: B}, {type: A}, {type: C}]
    - [{count: 4, price: 280, metre: 7}, {count: 12, price: 780, metre: 18}]
    - - {fibre: OM4, suffix: "", shown: MPO-12 APC}
      - {fibre: OS2, suffix: "", shown: MPO-12 APC}
      - {fibre: OM4, suffix: /UPC, shown: MPO-12 UPC}
      - {fibre: OM4, suffix: /MPO16, shown: MPO-16 APC}
      - {fibre: OS2, suffix: /MPO16, shown: MPO-16 APC}
  like: "{type}/pp/{fibre}{suffix}"
  name: "Type {type} trunk, {count} x {shown}, {fibre}"
  subunits: "{count}"
  number: "{type}/pp/{fibre}/x{count}/{metres}{suffix}"
  price: "{price}"
  price-per-metre: "{metre}"
- id: "LC-AB/{fibre}/x12"
  each: [[{fibre: OM4}, {fibre: OS2}]]
  like: "LC-AB/{fibre}"
  name: "Trunk, 12 x duplex LC, A-to-B, {fibre}"
  subunits: 12
  number: "LC-AB/{fibre}/x12/{metres}"
  price: 150
  price-per-metre: 3
