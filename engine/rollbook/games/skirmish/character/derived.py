"""The numbers that follow from a character, each with its sources."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

from rollbook.games.skirmish.attempt import Standing
from rollbook.games.skirmish.character.fighter import Fighter
from rollbook.games.skirmish.judging import table_of
from rollbook.games.skirmish.model import DAMAGE, MOVEMENT, Condition, Skill, Skirmish, facts_of
from rollbook.games.skirmish.moves import Check, Move
from rollbook.rules.content import formula
from rollbook.rules.adjustments import Modifier, Value, summed


def max_hp(book: Skirmish, fighter: Fighter) -> int:
    return fighter.max_hp or book.number("max-hp")


def reach(book: Skirmish, fighter: Fighter) -> int:
    return fighter.reach or book.number("melee-range")


def hp(book: Skirmish, fighter: Fighter) -> int:
    return max(0, max_hp(book, fighter) - fighter.hp_lost)


def hp_words(book: Skirmish, fighter: Fighter) -> str:
    return f"{hp(book, fighter)}/{max_hp(book, fighter)}"


def active_conditions(book: Skirmish, fighter: Fighter) -> list[Condition]:
    held, left = {each.id for each in fighter.conditions}, hp(book, fighter)

    def holds(condition: Condition) -> bool:
        if condition.at_hp is None:
            return condition.id in held
        # A frail foe is not Wounded until it is hurt.
        return fighter.hp_lost > 0 and left <= book.number(condition.at_hp)

    return list(filter(holds, book.conditions.values()))


def _modifiers(book: Skirmish, conditions: Sequence[Condition], value_id: str) -> Iterable[Modifier]:
    held = {condition.id for condition in conditions}
    return (
        Modifier(condition.name, book.number(adjustment.by))
        for condition in conditions
        for adjustment in condition.adjustments
        if value_id in adjustment.to and held.issuperset(adjustment.when)
    )


def skill(
    book: Skirmish, fighter: Fighter, skill_id: str, conditions: Sequence[Condition] | None = None
) -> Value:
    profession = book.professions.get(fighter.profession)
    bonus = [Modifier(profession.name, profession.bonuses.get(skill_id, 0))] if profession else []
    passing = _modifiers(
        book, active_conditions(book, fighter) if conditions is None else conditions, skill_id
    )
    return summed(fighter.skill_points.get(skill_id, 0), "from points", [*bonus, *passing])


def movement(book: Skirmish, fighter: Fighter, *, unhindered: bool = False) -> Value:
    base, conditions = book.number("base-movement"), [] if unhindered else active_conditions(book, fighter)
    reads = {
        key: skill(book, fighter, key, conditions).total for key in formula.names(book.formula("movement"))
    }
    cause = ", ".join(f"{book.skills[key].name} {total}" for key, total in reads.items())
    earned = Modifier(f"for {cause or 'everyone'}", book.number("movement", reads) - base)
    walking = summed(base, "for everyone", [earned, *_modifiers(book, conditions, MOVEMENT)])
    total, sources = Fraction(walking.total), list(walking.sources)
    held, cancelled = {each.id for each in conditions}, set()
    for condition in conditions:
        if condition.cancels_with and condition.cancels_with in held:
            cancelled |= {condition.id, condition.cancels_with}
            sources.append(f"{condition.name} and {book.conditions[condition.cancels_with].name} cancel out")
    for condition in conditions:
        if condition.movement_times is not None and condition.id not in cancelled:
            total *= book.factor(condition.movement_times)
            sources.append(f"×{book.factor(condition.movement_times)} {condition.name}")
    return Value(max(0, math.floor(total)), tuple(sources))


def has_dog(fighter: Fighter) -> bool:
    return fighter.dogs > 0 and not fighter.combat.dogs_dismissed


def standing(
    book: Skirmish,
    fighter: Fighter,
    entry: Skill | Move,
    check: Check,
    conditions: Sequence[Condition] | None = None,
) -> Standing:
    """`conditions` stands in for the character's own, once a form has asked about some."""
    conditions = active_conditions(book, fighter) if conditions is None else conditions
    facts = facts_of(entry, check)
    bonus = skill(book, fighter, check.skill, conditions).total if check.skill else 0
    return Standing(
        table=table_of(book, lambda key: fighter.setting(book, key)),
        bonus=bonus if check.fixed_bonus is None else book.number(check.fixed_bonus),
        luck=skill(book, fighter, book.game.luck_skill, conditions).total,
        advantage=tuple(each.name for each in conditions if facts.intersection(each.advantage)),
        disadvantage=tuple(each.name for each in conditions if facts.intersection(each.disadvantage)),
        is_stepped_down=any(each.steps_down for each in conditions),
        extra_damage=sum(each.amount for each in _modifiers(book, conditions, DAMAGE)),
    )


# What `values` holds besides the skills.
OTHER_VALUES: Mapping[str, Callable[[Skirmish, Fighter], int]] = {
    "hp": hp,
    "max-hp": max_hp,
    MOVEMENT: lambda book, fighter: movement(book, fighter).total,
    "dogs": lambda _, fighter: fighter.dogs,
}


def values(book: Skirmish, fighter: Fighter) -> dict[str, int]:
    return {
        **{key: skill(book, fighter, key).total for key in book.skills},
        **{key: read(book, fighter) for key, read in OTHER_VALUES.items()},
    }


def subtitle(book: Skirmish, fighter: Fighter) -> str:
    profession = book.professions.get(fighter.profession)
    return profession.name if profession else fighter.profession or "No profession yet"
