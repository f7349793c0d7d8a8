"""The benchmark: `python -m benchmarks --help`. It needs Linux, Postgres and Redis."""
