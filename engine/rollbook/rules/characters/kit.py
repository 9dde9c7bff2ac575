"""`CharacterKit` can be imported from here as well as from `rollbook.rules.views.kits`."""

from rollbook.rules.views.kits import CharacterKit

__all__ = ["CharacterKit"]
