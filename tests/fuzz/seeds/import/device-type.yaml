manufacturer: Example
model: X1
slug: example-x1
u_height: 1
interfaces:
  - {name: swp1, type: 400gbase-x-qsfpdd}
  - {name: eth0, type: 1000base-t, mgmt_only: true}
