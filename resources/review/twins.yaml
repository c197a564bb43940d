# The switches that "Compare with Ethernet" and "Compare with InfiniBand" try, oldest generation first.
ib: [qm8700, qm9700, q3400]
ethernet: [sn3700, sn5600, sn6600-ld]
