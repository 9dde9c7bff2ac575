"""Finds what would load, and then fail in play."""

from rollbook.games.qstar.validation.book_checks import NEEDED_IDS, faults, smoke_check
