"""Skirmish's rules. They take a character or a table, change it, and report events."""
