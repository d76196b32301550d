# A workspace of its own, so that only the benchmarks download the peers.
packages: []
