"""Reads the rolls that tables make most, such as `4d6dl1+2`, with one pattern in place of the whole grammar.

It takes only text that the grammar accepts with no warning, and a test checks that the two agree.
"""

import re

from rollbook.dice.expression import Expression
from rollbook.dice.syntax import Chain, Condition, Dice, Node, Number, Selection, SubRolls

_SIDES = "(4|6|8|10|12|20|100)"
_COMMON = re.compile(
    rf"(?:([1-9][0-9]{{0,2}})?d{_SIDES}(?:ro([1-4])|(!!?))?(?:([kd])([hl])([0-9]{{1,3}}))?"
    rf"|\{{d{_SIDES}!,d6!\}}kh1)(?:([-+])([0-9]{{1,3}}))?"
)


def read_common(text: str) -> Expression | None:
    match = _COMMON.fullmatch(text)
    if match is None:
        return None
    count, sides, rerolled, explosion, verb, end, amount, beside_wild_die, sign, modifier = match.groups()
    roll: Node
    if beside_wild_die:
        dice = [Dice(1, each, explode=Condition("=", each)) for each in (int(beside_wild_die), 6)]
        roll = SubRolls(tuple(dice), (Selection(keep=True, highest=True, amount=1),))
    else:
        roll = Dice(
            int(count or 1),
            int(sides),
            reroll=Condition("=", int(rerolled)) if rerolled else None,
            explode=Condition("=", int(sides)) if explosion else None,
            compounds=explosion == "!!",
            selections=(Selection(verb == "k", end == "h", int(amount)),) if verb else (),
        )
    return Expression(Chain(roll, ((sign, Number(int(modifier))),)) if sign else roll)
