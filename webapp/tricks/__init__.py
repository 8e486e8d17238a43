"""Moves, games and tricks, and the mathematics of why they work. Nothing here knows about the web."""
