"""Whether a character may learn a skill, and what stands in the way."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rollbook.games.death_shatter.model import Requirement, Skill
from rollbook.games.death_shatter.rules.routes import first_tier_of
from rollbook.rules.mechanics import Problem
from rollbook.rules.mechanics.requirements import is_met, unmet

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.stats import DeadRingerStats


def learning_problems(stats: "DeadRingerStats", skill: Skill) -> list[Problem]:
    """Why the character cannot take a die in this skill. Gear and situations are for the GM to judge."""
    character, missing = stats.character, unmet(stats, skill.requirement())
    former = {character.picked("patron"), *character.later_patrons} - {character.patron}
    if missing and stats.base[skill.id] and skill.patron in former:
        return [Problem("former-patron", skill.address)]
    level = _tradition_mastery_lacking(stats, skill) if skill.kind == "tradition" else 0
    if not (missing or level):
        return []
    lacking = lacking_key(missing.leaves() if missing else (), bool(level))
    return [
        Problem("requirement-unmet", skill.address, {"missing": missing, "level": level, "lacking": lacking})
    ]


def may_learn(stats: "DeadRingerStats", skill: Skill) -> bool:
    """Whether `learning_problems` would find none. It is much quicker, since it stops at the first."""
    if not is_met(stats, skill.requirement()):
        return False
    return skill.kind != "tradition" or not _tradition_mastery_lacking(stats, skill)


def lacking_key(missing: Iterable[Requirement], lacks_tradition_mastery: bool) -> str:
    """Names what is missing, so that a GM who allows one thing to be missing has not allowed another."""
    names = {each.address or str(each.when) for each in missing if each.address or each.when}
    return "+".join(sorted(names | {"tradition-mastery"} if lacks_tradition_mastery else names))


def _tradition_mastery_lacking(stats: "DeadRingerStats", tradition: Skill) -> int:
    """A second tradition needs Mastery in a first-tier boon. Gives that level, or 0 if it is not needed."""
    level = stats.book.number("tradition-mastery")
    held = [each for each in stats.known_skills if each.kind == "tradition"]
    has_mastered = any(
        stats.mastery(boon.id) >= level for each in held for boon in first_tier_of(stats.book, each)
    )
    return 0 if has_mastered or all(each is tradition for each in held) else level
