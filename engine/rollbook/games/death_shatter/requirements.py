"""What a character needs before learning or using something."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from rollbook.rules.content import AttributeId, Model, Prose, Refers, SkillId

HIGHEST_MASTERY = 99

_KINDS = ("all", "any", "skill", "any_skill_of", "patron", "role", "gear", "situation")


@dataclass(frozen=True, kw_only=True)
class Requirement(Model):
    """One condition, or `all` or `any` of several. `gear` and `situation` are for the GM to judge."""

    all: tuple["Requirement", ...] = ()
    any: tuple["Requirement", ...] = ()
    skill: SkillId | None = None
    any_skill_of: AttributeId | None = None
    mastery: int = 0
    patron: Annotated[str, Refers(("patrons",))] | None = None
    role: Annotated[str, Refers(("roles",))] | None = None
    gear: Prose | None = None
    situation: Prose | None = None

    def __post_init__(self) -> None:
        given = [kind for kind in _KINDS if getattr(self, kind)]
        if len(given) != 1:
            found = " and ".join(given) or "none"
            raise ValueError(f"a requirement takes exactly one of {', '.join(_KINDS)}; this has {found}")
        if not 0 <= self.mastery <= HIGHEST_MASTERY or (
            self.mastery and not (self.skill or self.any_skill_of)
        ):
            raise ValueError(
                f"`mastery` is a level from 1 to {HIGHEST_MASTERY}, beside `skill` or `any_skill_of`"
            )

    def leaves(self) -> Iterator["Requirement"]:
        """Each single condition, however deeply it is grouped."""
        if not (self.all or self.any):
            yield self
        for part in self.all or self.any:
            yield from part.leaves()
