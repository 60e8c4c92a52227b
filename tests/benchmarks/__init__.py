"""Benchmarks: each is run by hand, and prints ratios to a rival measured in the same run."""
