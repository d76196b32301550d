packages:
  - packages/*
  - packages/adapters/*
  - apps/shop
  - tools/*
# apps/bench installs on its own, so that nothing else downloads the peers that it measures.
