"""Runs any game that is YAML alone, by configuring the shared mechanics."""
