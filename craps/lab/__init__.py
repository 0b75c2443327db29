"""Exact odds and simulators. NumPy is not imported until a simulation runs."""
