like: ib-adaptive
summary: InfiniBand with adaptive routing and SHARP in-network reduction
sharp: true
