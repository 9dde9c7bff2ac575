"""Keeps the released import path of `TableRules` working."""
