"""Whether a character meets a requirement, and which part of it is missing."""

from dataclasses import replace
from typing import TypeVar

from rollbook.rules.content import Requirement
from rollbook.rules.mechanics.stats import Stats

RequirementT = TypeVar("RequirementT", bound=Requirement)


def is_met(stats: Stats, needed: Requirement | None) -> bool:
    if needed is None or not needed.parts():
        return needed is None or stats.holds(needed.predicate)
    return (all if needed.all else any)(is_met(stats, each) for each in needed.parts())


def unmet(stats: Stats, needed: RequirementT | None) -> RequirementT | None:
    """The requirement without the parts that the character meets, or None if nothing is missing."""
    if needed is None or not needed.parts():
        return None if needed is None or stats.holds(needed.predicate) else needed
    missing = tuple(part for each in needed.parts() if (part := unmet(stats, each)))
    if needed.all:
        return replace(needed, all=missing) if missing else None
    return replace(needed, any=missing) if len(missing) == len(needed.any) else None
