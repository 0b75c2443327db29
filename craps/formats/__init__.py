"""Reading JSON files, checking their shape, and what all records share. Internal."""
