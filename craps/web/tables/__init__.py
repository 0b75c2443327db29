"""The tables: opening and joining a table, the felt, and the night's sheet."""
