"""The people at a table: their moves, their books, the host and the record. Internal."""
