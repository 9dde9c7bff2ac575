"""Generates a labyrinth from a seed, a size, a difficulty and a party.

It uses whole numbers and the engine's own seeded dice, so that every Python gives the same labyrinth.
"""
