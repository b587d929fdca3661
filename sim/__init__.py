"""Simulated players, rooms, phones and Echos, for the tests and the benchmarks."""
