"""Runs the engine's simulator for the command line: one fight many times, foes' ratings, and balance."""
