# What the New pod dialog starts from.
server: dgx-h100
servers: 32
switch: qm9700
