"""Skirmish's forms, screens and narration."""
