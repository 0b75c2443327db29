"""Exact odds, strategies and simulators. Nothing here is public: use the commands and pages.

Importing this package does not import NumPy. Only running a simulation does.
"""

__all__: list[str] = []
