"""Checks that each amount in the content comes to a number that the engine can use."""

from collections.abc import Iterable, Iterator

from rollbook.games.skirmish.model import MOVEMENT, RESULT, Condition, Move, Skirmish
from rollbook.games.skirmish.rules.state import MOST_BONUS, MOST_HP, MOST_POINTS, MOST_REACH, MOST_TOTAL
from rollbook.rules.content import Adjustment, Fault
from rollbook.rules.content.validation import Causes, Span, missing_options, number_faults, out_of_range

# A field, a formula in it, and the lowest and highest that it may come to.
Amount = tuple[str, int | str | None, int, int]

# The game's numbers that the engine reads, each with its lowest and highest value.
NUMBERS = {
    "die-sides": (2, 100),
    "critical-margin": (1, MOST_TOTAL),
    "retaliation-margin": (1, MOST_TOTAL),
    "max-hp": (1, MOST_HP),
    "attack-damage": (0, MOST_HP),
    "retaliation-damage": (0, MOST_HP),
    "base-movement": (0, MOST_TOTAL),
    "movement": (0, MOST_TOTAL),
    "melee-range": (1, MOST_REACH),
    "foe-skill": (0, MOST_POINTS),
}
# The settings whose options are numbers, likewise.
NUMBER_SETTINGS = {
    "skill-points": (0, MOST_TOTAL),
    "skill-cap": (0, MOST_POINTS),
    "support-dc": (1, MOST_TOTAL),
    "critical-damage": (0, MOST_HP),
}


def game_faults(book: Skirmish) -> Iterator[Fault]:
    yield from missing_options(book, {"ties": ["attacker"], **dict.fromkeys(NUMBER_SETTINGS, ())})
    for key, (low, high) in NUMBER_SETTINGS.items():
        options = book.settings[key].options if key in book.settings else ()
        if not all(option.isdecimal() and low <= int(option) <= high for option in options):
            yield Fault(
                "settings", key, ("options",), f"each option's id must be its number, from {low} to {high}"
            )
    spans = {key: Span(*ends) for key, ends in NUMBERS.items()}
    movement = Span(*NUMBERS[MOVEMENT], dict.fromkeys(book.skills, (0, 0)))
    yield from number_faults(book, {**spans, MOVEMENT: movement})
    bonuses = (("bare_checks", check.fixed_bonus, -MOST_BONUS, MOST_BONUS) for check in book.game.bare_checks)
    yield from (Fault("game", "", (field,), cause) for field, cause in _causes(book, bonuses))


def move_causes(book: Skirmish, move: Move) -> Causes:
    healing = (move.heals.lowest, move.heals.highest, move.heals.by) if move.heals else ()
    amounts: list[Amount] = [
        ("range", move.range, 0, MOST_TOTAL),
        *(("range_against", tiles, 0, MOST_TOTAL) for tiles in move.range_against.values()),
        *(("checks", check.fixed_bonus, -MOST_BONUS, MOST_BONUS) for check in move.checks),
        ("per_combat", move.per_combat, 1, MOST_TOTAL),
        ("cooldown", move.cooldown, 0, MOST_TOTAL),
        *(("limits", limit.uses, 1, MOST_TOTAL) for limit in move.limits),
        ("damage", move.damage, 0, MOST_HP),
        *(("heals", amount, 0, MOST_HP) for amount in healing),
        ("regains", move.regains, 0, MOST_HP),
        *(("then", amount, -MOST_HP, MOST_HP) for effect in move.then for amount in effect.formulas()),
        ("extra_actions", move.extra_actions.count if move.extra_actions else None, 1, MOST_TOTAL),
    ]
    return _causes(book, amounts)


def condition_causes(book: Skirmish, condition: Condition) -> Causes:
    def amount(each: Adjustment) -> Amount:
        return (
            ("adjustments", each.by, -1, 0)
            if RESULT in each.to
            else ("adjustments", each.by, -MOST_BONUS, MOST_BONUS)
        )

    return _causes(
        book, [("at_hp", condition.at_hp, 0, MOST_HP), *map(amount, book.adjustments[condition.id])]
    )


def _causes(book: Skirmish, amounts: Iterable[Amount]) -> Causes:
    return (
        (field, cause) for field, text, low, high in amounts for cause in out_of_range(book, text, low, high)
    )
