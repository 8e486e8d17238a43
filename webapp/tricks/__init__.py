"""Moves, games and tricks, and the mathematics of why they work. It gives facts and reasons, never sentences."""
