"""Whether a character may learn a skill, and what stands in the way."""

from rollbook.games.death_shatter.character.standing import Standing
from rollbook.games.death_shatter.requirements import Requirement
from rollbook.games.death_shatter.routes import first_tier_of
from rollbook.games.death_shatter.skills import Skill
from rollbook.rules.characters.character import Problem
from rollbook.rules.words import listing
from rollbook.rules.content.prose import plain


def lacking(now: Standing, needed: Requirement | None) -> list[str]:
    """What is missing, in words. Prerequisites read base dice; gear and situations are the GM's to judge."""
    if needed is None:
        return []
    if needed.all:
        return [words for part in needed.all for words in lacking(now, part)]
    if needed.any:
        ways = [lacking(now, part) for part in needed.any]
        return [listing(map(listing, ways), "or")] if all(ways) else []
    return [] if _holds(now, needed) else [requirement_words(now, needed)]


def _holds(now: Standing, needed: Requirement) -> bool:
    if needed.patron:
        return now.character.patron == needed.patron
    if needed.role:
        return now.character.role == needed.role
    if needed.skill or needed.any_skill_of:
        fits = (
            skill
            for skill in now.known_skills
            if skill.id == needed.skill or skill.attribute == needed.any_skill_of
        )
        return any(now.mastery(skill.id) >= needed.mastery for skill in fits)
    return True


def requirement_words(now: Standing, needed: Requirement) -> str:
    book, level = now.book, f" at Mastery {needed.mastery}" if needed.mastery else ""
    if needed.all or needed.any:
        return listing(
            (requirement_words(now, part) for part in needed.all or needed.any), "and" if needed.all else "or"
        )
    if needed.skill:
        return book.skills[needed.skill].name + level
    if needed.any_skill_of:
        return f"any {book.attributes[needed.any_skill_of].name} skill{level}"
    if needed.patron:
        return f"{book.patrons[needed.patron].name} as patron"
    return (
        f"the {book.roles[needed.role].name} role"
        if needed.role
        else plain(book, needed.gear or needed.situation or "")
    )


def other_traditions(now: Standing, skill: Skill) -> list[Skill]:
    return [each for each in now.known_skills if each.kind == skill.kind == "tradition" and each is not skill]


def has_mastered_a_first_tier(now: Standing, traditions: list[Skill]) -> bool:
    level = now.book.number("tradition-mastery")
    return any(now.mastery(boon.id) >= level for each in traditions for boon in first_tier_of(now.book, each))


def barriers(now: Standing, skill: Skill) -> list[Problem]:
    """Why the character cannot take a die in this skill."""
    missing = lacking(now, skill.requirement())
    former = {now.character.creation.patron, *now.character.later_patrons} - {now.character.patron}
    if missing and now.base[skill.id] and skill.patron in former:
        return [
            Problem(
                f"{skill.name} belongs to a former patron, so it cannot advance.", "rules/changing-patron"
            )
        ]
    others = other_traditions(now, skill)
    if others and not has_mastered_a_first_tier(now, [*others, skill] if now.base[skill.id] else others):
        level = now.book.number("tradition-mastery")
        missing.append(f"Mastery {level} in a first-tier boon of your other tradition")
    return [Problem(f"{skill.name} needs {listing(missing)}.", f"skills/{skill.id}")] if missing else []
