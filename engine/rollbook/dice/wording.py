"""A syntax tree written out again: as clean notation, and in words."""

from rollbook.dice.syntax import (
    Chain,
    Condition,
    Dice,
    Labelled,
    Node,
    Number,
    RolledCount,
    Selection,
    SubRolls,
)

_COUNT_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_OPERATOR_WORDS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


def notation(node: Node, *, labels: bool = False) -> str:
    if isinstance(node, Dice):
        return _dice_notation(node)
    if isinstance(node, Number):
        return str(node.value)
    if isinstance(node, Chain):
        rest = (operator + notation(operand, labels=labels) for operator, operand in node.rest)
        return notation(node.first, labels=labels) + "".join(rest)
    if isinstance(node, RolledCount):
        return _dice_notation(node.dice, f"({notation(node.count, labels=labels)})")
    if isinstance(node, SubRolls):
        members = ",".join(notation(member, labels=labels) for member in node.members)
        if node.function:
            return f"{node.function}({members})"
        return f"{{{members}}}{selections_notation(node.selections)}"
    inner = notation(node.inner, labels=labels)
    if isinstance(node, Labelled):
        return f"{inner}[{node.label}]" if labels else inner
    if node.operator == "-":
        return f"-{inner}"
    return f"({inner})" if node.operator == "()" else f"{node.operator}({inner})"


def selections_notation(selections: tuple[Selection, ...]) -> str:
    return "".join(
        f"{'k' if each.keep else 'd'}{'h' if each.highest else 'l'}{each.amount}" for each in selections
    )


def _dice_notation(dice: Dice, rolled_count: str = "") -> str:
    text = f"{rolled_count or dice.count}d{dice.sides}"
    selections = selections_notation(dice.selections)
    if dice.selects_first:
        text, selections = f"({text}{selections})", ""
    if dice.reroll:
        text += ("rr" if dice.reroll_repeats else "ro") + _condition_notation(dice.reroll)
    if dice.explode:
        sign = "!!" if dice.compounds else "xo" if dice.explodes_once else "!"
        if dice.explode == Condition("=", dice.faces[-1]):
            text += sign
        else:
            text += "e" if sign == "!" and dice.explode.comparison == "=" else sign
            text += _condition_notation(dice.explode)
    if dice.at_least is not None:
        text += f"min{dice.at_least}"
    if dice.at_most is not None:
        text += f"max{dice.at_most}"
    text += selections
    if dice.success:
        text += f"cs{_condition_notation(dice.success)}"
    return f"{text}f{_condition_notation(dice.failure)}" if dice.failure else text


def _condition_notation(condition: Condition) -> str:
    return ("" if condition.comparison == "=" else condition.comparison) + str(condition.number)


def reading(node: Node) -> str:
    if isinstance(node, Dice):
        return ", ".join(_dice_clauses(node))
    if isinstance(node, Number):
        return str(node.value)
    if isinstance(node, Chain):
        return _chain_reading(node)
    if isinstance(node, RolledCount):
        kind = "Fate" if node.dice.sides == "F" else f"{node.dice.sides}-sided"
        counted = f"as many {kind} dice as the total of ({reading(node.count)})"
        return ", ".join([counted, *_dice_clauses(node.dice)[1:]])
    if isinstance(node, SubRolls):
        return _sub_rolls_reading(node)
    inner = reading(node.inner)
    if isinstance(node, Labelled):
        return f"{inner} [{node.label}]"
    if node.operator == "-":
        return f"negative {inner}"
    if node.operator == "()":
        return f"({inner})"
    return f"({inner}) rounded {'down' if node.operator == 'floor' else 'up'}"


def _sub_rolls_reading(node: SubRolls) -> str:
    *others, last = (
        reading(member) if isinstance(member, Number) else f"({reading(member)})" for member in node.members
    )
    listed = f"{', '.join(others)} and {last}" if others else last
    if len(node.kept()) == 1 and others and node.kept()[0] in (0, len(others)):
        ends = ("lower", "higher") if len(others) == 1 else ("lowest", "highest")
        return f"the {ends[node.kept()[0] > 0]} of {listed}"
    if not node.selections:
        return f"the sum of {listed}"
    return ", ".join([f"the totals of {listed}", *map(_selection_words, node.selections)])


def _chain_reading(chain: Chain) -> str:
    text = ""
    after_clauses = False
    for operator, operand in (("", chain.first), *chain.rest):
        words = reading(operand)
        if isinstance(operand, Chain | SubRolls):
            words = f"({words})"
        if operator:
            text += f"{',' if after_clauses else ''} {_OPERATOR_WORDS[operator]} "
        text += words
        after_clauses = "," in words and not words.endswith(")")
    return text


def _dice_clauses(dice: Dice) -> list[str]:
    clauses = [_dice_words(dice)]
    selections = [_selection_words(each) for each in dice.selections]
    throws = []
    if dice.reroll:
        how_often = "until it is gone" if dice.reroll_repeats else "once"
        throws.append(f"re-roll any {condition_words(dice.reroll)} {how_often}")
    if dice.explode:
        faces = condition_words(dice.explode)
        if dice.compounds:
            throws.append(f"roll every {faces} again and add it to the same die")
        else:
            throws.append(
                f"add a die for every {faces}{' (added dice add no more)' if dice.explodes_once else ''}"
            )
    if dice.selects_first:
        clauses += [*selections, f"then {throws[0]}"]
        selections = []
    else:
        clauses += throws
    if dice.at_least is not None:
        clauses.append(f"count each as at least {dice.at_least}")
    if dice.at_most is not None:
        clauses.append(f"count each as at most {dice.at_most}")
    clauses += selections
    if dice.success:
        clauses.append(f"score a success for each {condition_words(dice.success)}")
    if dice.failure:
        clauses.append(f"take one away for each {condition_words(dice.failure)}")
    return clauses


def _dice_words(dice: Dice) -> str:
    # "20 6-sided dice" is easy to misread, so a count in digits is kept apart from the sides.
    spelled = dice.count < len(_COUNT_WORDS)
    count = _COUNT_WORDS[dice.count] if spelled else dice.count
    noun = "die" if dice.count == 1 else "dice"
    if dice.sides == "F":
        return f"{count} Fate {noun}"
    return f"{count} {dice.sides}-sided {noun}" if spelled else f"{count} dice of {dice.sides} sides"


def _selection_words(selection: Selection) -> str:
    words = f"{'keep' if selection.keep else 'drop'} the {'highest' if selection.highest else 'lowest'}"
    return words if selection.amount == 1 else f"{words} {selection.amount}"


def condition_words(condition: Condition) -> str:
    return str(condition.number) + {"=": "", ">=": " or more", "<=": " or less"}[condition.comparison]


def target_label(test: Condition) -> str:
    return {"=": "exactly", ">=": "DC", "<=": "at most"}[test.comparison] + f" {test.number}"


def band_ends(thresholds: tuple[int, ...]) -> list[tuple[int | None, int | None]]:
    """The lowest and highest total of each band, from low to high."""
    if not thresholds:
        return []
    return list(zip([None, *thresholds], [*(each - 1 for each in thresholds), None], strict=True))


def band_words(low: int | None, high: int | None) -> str:
    if low is None:
        return f"{high} or less"
    if high is None:
        return f"{low} or more"
    return str(low) if low == high else f"{low} to {high}"
