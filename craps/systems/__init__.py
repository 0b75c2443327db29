"""Betting strategies, their files, and the player who follows one. Internal."""
