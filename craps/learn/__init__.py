"""For someone who is going to a real table: the coach, the drill and the card."""
