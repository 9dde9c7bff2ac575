"""The forms, screens and narration of a YAML game."""
