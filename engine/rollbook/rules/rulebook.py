"""`Rulebook` can be imported from here as well as from `rollbook.rules.content`."""

from rollbook.rules.content import Fault, Finding, Rulebook

__all__ = ["Fault", "Finding", "Rulebook"]
