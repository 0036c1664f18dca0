"""Speed, memory and strength, each beside its target. Run `python -m benchmarks [AREA...]`."""
