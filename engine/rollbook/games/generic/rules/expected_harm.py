"""A rough measure of an attack, by which the simulator ranks those that a character has."""

from contextlib import suppress

from rollbook.dice import odds
from rollbook.errors import RollbookError
from rollbook.games.generic.model import GameConsequence, dice_text
from rollbook.games.generic.rules import uses
from rollbook.games.generic.rules.chances import chances
from rollbook.games.generic.rules.checks import notation
from rollbook.games.generic.rules.entry_roles import Roles
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.uses import Usable, Use
from rollbook.rules.content.formula import Layered, Values

# How long damage each turn is taken to last, if nothing says.
_USUAL_TURNS = 3


def expected_harm(roles: Roles, stats: GenericStats, usable: Usable, use: Use) -> float:
    """The average harm to the target before armor, less that to the user.

    A roll's `total` counts as its average, and its other facts, such as the `margin`, as 1.
    """
    check, facts = uses.check_of(stats, use), {"rolled": 1}
    if check and usable.roll:
        facts |= dict.fromkeys(usable.roll.facts, 1) | {"total": round(_average(check.dice))}
    outcomes = usable.roll.all_outcomes if usable.roll else ()
    shares = {each.id: 1 / len(outcomes) for each in outcomes}
    # Dice with too many ways to fall have no exact odds.
    with suppress(RollbookError):
        if check and outcomes:
            shares = {key: float(chance) for key, chance in chances(stats.book, check).of.items()}
    harm, values = 0.0, Layered(facts, Layered(uses.own_values(stats, use), stats))
    for each in usable.consequences:
        share = sum(shares[it.id] for it in outcomes if each.follows((it.id, it.kind))) if each.on else 1
        if each.roll is not None:
            facts["rolled"] = round(_average(notation(stats.book, each.roll, values, usable.entry)))
        elif stats.book.number(each.only_if, values):
            harm += share * _harm(roles, usable, each, values) * (1 if each.target else -1)
    return harm


def _harm(roles: Roles, usable: Usable, consequence: GameConsequence, values: Values) -> float:
    book, lasting = roles.book, consequence.lasting
    if consequence.damage is not None:
        return _average(notation(book, consequence.damage, values, usable.entry))
    changes = consequence.change or {}
    harm = sum(
        -sign * abs(book.number(changes.get(key, 1), values))
        for key, sign in roles.vital_changes(consequence).items()
    )
    condition = book.by_id.get(consequence.started_condition)
    turns = book.number(
        (lasting and lasting.turns) or (condition and condition.turns) or _USUAL_TURNS, values
    )
    values = Layered(book.number_fields(condition), values)
    burns = (each for each in roles.adjustments(consequence) if book.game.turns.damage in each.to)
    return harm + turns * sum(book.number(each.by, values) for each in burns)


def _average(dice: str) -> float:
    with suppress(RollbookError):
        return float(odds(dice).mean) if dice_text.has_dice(dice) else int(dice)
    return 1
