"""What a character needs before learning or using something."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from rollbook.rules import content
from rollbook.rules.content import AttributeId, Refers, SkillId

HIGHEST_MASTERY = 99


@dataclass(frozen=True, kw_only=True)
class Requirement(content.Requirement):
    """Adds short forms for a skill, a patron and a role. Routes and skill trees are drawn from these."""

    KINDS: ClassVar[tuple[str, ...]] = (*content.Requirement.KINDS, "skill", "any_skill_of", "patron", "role")

    all: tuple["Requirement", ...] = ()
    any: tuple["Requirement", ...] = ()
    skill: SkillId | None = None
    any_skill_of: AttributeId | None = None
    mastery: int = 0
    patron: Annotated[str, Refers(("patrons",))] | None = None
    role: Annotated[str, Refers(("roles",))] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 <= self.mastery <= HIGHEST_MASTERY or (
            self.mastery and not (self.skill or self.any_skill_of)
        ):
            raise ValueError(
                f"`mastery` is a level from 1 to {HIGHEST_MASTERY}, beside `skill` or `any_skill_of`"
            )

    @property
    def address(self) -> str:
        """The entry that a short form names, such as `skills/soultap`, or "" for any other requirement."""
        named = {
            "skills": self.skill,
            "attributes": self.any_skill_of,
            "patrons": self.patron,
            "roles": self.role,
        }
        return next((f"{collection}/{key}" for collection, key in named.items() if key), "")

    @property
    def predicate(self) -> int | str:
        if pool := self.skill or self.any_skill_of:
            return f"[mastery.{pool}] >= {self.mastery}" if self.mastery else f"[known.{pool}]"
        if self.patron or self.role:
            return f"[patron.{self.patron}]" if self.patron else f"[role.{self.role}]"
        return super().predicate
