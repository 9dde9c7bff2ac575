"""Compares two editions of a game, for `rollbook diff` and the "What changed" page."""
