"""The solo room: lobby, game and statistics."""
