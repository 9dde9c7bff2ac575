"""Finds entries and gives them as plain text, for `rollbook lookup`."""
