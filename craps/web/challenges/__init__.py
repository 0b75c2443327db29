"""Challenges: starting one, entering it, and its board."""
