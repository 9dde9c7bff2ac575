"""Levels, where a character's dice stand, and what their steps cost."""

from itertools import accumulate

from rollbook.games.qstar.model import QStar, Trait
from rollbook.games.qstar.rules.state import QStarCharacter

HIGHEST_LEVEL = 200


def _xp_totals(book: QStar, up_to: int) -> "accumulate[int]":
    return accumulate(book.number("xp-for-next", {"level": level}) for level in range(1, up_to))


def xp_at(book: QStar, level: int) -> int:
    """The XP, in all, that reaches a level."""
    return max(_xp_totals(book, level), default=0)


def level_at(book: QStar, xp: int) -> int:
    reached = (level for level, needed in enumerate(_xp_totals(book, HIGHEST_LEVEL), 1) if xp < needed)
    return next(reached, HIGHEST_LEVEL)


def budget_for(book: QStar, pool_id: str, *, at_creation: bool = False) -> str:
    """The id of the budget that pays for a step of this attribute or skill."""
    collection = "attributes" if pool_id in book.attributes else "skills"
    return f"starting-{collection}" if at_creation else collection


class Steps:
    """Step 0 is the lowest die. Each of `free`, `starting` and `lasting` includes the one before it."""

    def __init__(self, book: QStar, character: QStarCharacter) -> None:
        self.book, self.character = book, character
        race = character.picked("race")
        # The race and the traits, by address.
        self.origins: dict[str, Trait] = {f"races/{race}": book.races[race]} if race in book.races else {}
        traits = (key for key in character.picked_ids("traits") if key in book.traits)
        self.origins |= {f"traits/{key}": book.traits[key] for key in traits}

    def bought(self, pool_id: str, *, at_creation: bool = False) -> int:
        return self.character.points_in(budget_for(self.book, pool_id, at_creation=at_creation)).get(
            pool_id, 0
        )

    def free(self, pool_id: str) -> int:
        return sum(origin.steps.get(pool_id, 0) for origin in self.origins.values())

    def starting(self, pool_id: str) -> int:
        return self.free(pool_id) + self.bought(pool_id, at_creation=True)

    def lasting(self, pool_id: str) -> int:
        return self.starting(pool_id) + self.bought(pool_id) + self.character.granted_steps.get(pool_id, 0)

    def barred_by(self, skill_id: str) -> str:
        """The name of the race or trait that forbids a skill, if one does."""
        return next((origin.name for origin in self.origins.values() if skill_id in origin.bars), "")

    def next_price(self, pool_id: str, *, at_creation: bool = False) -> int:
        if pool_id in self.book.attributes:
            return self.book.number("attribute-step-cost")
        step_of = self.starting if at_creation else self.lasting
        return self._skill_price(step_of(pool_id) + 1, step_of(self.book.skills[pool_id].attribute))

    def starting_skill_cost(self) -> int:
        """The Skill Points that all the skill steps bought at creation cost together."""
        return sum(
            self._skill_price(step, self.starting(self.book.skills[key].attribute))
            for key in self.character.points_in("starting-skills")
            if key in self.book.skills
            for step in range(self.free(key) + 1, self.starting(key) + 1)
        )

    def _skill_price(self, step: int, attribute_step: int) -> int:
        return self.book.number("dear-step-cost" if step > attribute_step else "step-cost")
