"""What a YAML game's declarations do to a character and a table."""
