"""One person against the computer or the house. Internal."""
