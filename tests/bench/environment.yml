# The native peers. `npm run bench` installs them in build/bench/peers.
channels: [conda-forge]
dependencies: [python=3.12, scikit-learn, pandas, polars, pyarrow, r-base, r-proc]
