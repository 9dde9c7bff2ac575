"""Keeps the released import path of `CharacterKit` working."""
