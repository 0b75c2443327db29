"""Solo play: lobby, game and statistics."""
