"""Finds where Death:Shatter's attacks and reactions no longer agree about who wins a tie.

The sheet and the GM screen judge a roll by its own check. So an attack and the reaction to it each declare
the rule, and exactly one of the two should have `wins_ties`.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rollbook.games.death_shatter.model import Check, DeathShatter
from rollbook.rules.content import Rulebook
from rollbook_site.content.blame import flow
from rollbook_site.content.layers import Layers
from rollbook_site.content.raw_records import Change
from rollbook_site.review.changed_text import Contradiction, new_address, settling, subject_of


class _Side(NamedTuple):
    """A contest, with its owner's checks as they are written and the last change to who wins their ties."""

    address: str
    name: str
    check: Check
    written: list[dict[str, Any]]
    at: int
    change: Change | None


def disagreeing_ties(layers: Layers, book: Rulebook) -> Iterator[Contradiction]:
    if not isinstance(book, DeathShatter):
        return
    sides = list(_sides(layers, "game", "an attack", book.game.attack_checks))
    for skill in book.skills.values():
        sides += _sides(layers, skill.address, skill.name, skill.checks)
    reactions = {each.address: each for each in sides if each.check.against == "attack"}
    for side in sides:
        check, reaction = side.check, reactions.get(f"skills/{side.check.against}")
        if reaction and reaction.check.wins_ties == check.wins_ties and (reaction.change or side.change):
            # The side that has not been changed is the one to bring into line.
            changed, other = (side, reaction) if side.change else (reaction, side)
            who = "both {} and {} win" if check.wins_ties else "neither {} nor {} wins"
            cause = (
                f"{who.format(side.name, reaction.name)} a tie between them, so the two sheets disagree, "
                f"and at a table the attack {'hits' if check.wins_ties else 'misses'}"
            )
            yield from _warning(changed.change, other, cause, wins=not check.wins_ties)
        elif (reaction or check.against == "attack") and _says_the_opposite(check):
            result = "wins" if check.wins_ties else "loses"
            cause = f"{side.name} {result} a tie, but its `tie` says '{check.tie}'"
            yield from _warning(side.change, side, cause, wins=check.wins_ties)


def _says_the_opposite(check: Check) -> bool:
    opposite = check.failure if check.wins_ties else check.success
    return check.success != check.failure and check.tie == opposite


def _sides(layers: Layers, address: str, name: str, checks: Sequence[Check]) -> Iterator[_Side]:
    if address == "game":
        written = layers.game.data["attack_checks"]
        changes = [each for each in layers.changes if each.path == ("attack_checks",)]
        changes = [each for each in changes if _tie_rules(each.before) != _tie_rules(each.after)]
    else:
        written = layers.records.by_id["skills"][address.partition("/")[2]].data.get("checks", [])
        changes = [
            each
            for each in layers.changes
            if each.collection == "skills" and each.after and new_address(each) == address
            if _tie_rules((each.before or {}).get("checks")) != _tie_rules(each.after.get("checks"))
        ]
    for at, check in enumerate(checks):
        if check.against:
            yield _Side(address, name, check, written, at, changes[-1] if changes else None)


def _tie_rules(checks: Any) -> list[tuple[bool, Any]]:
    return [(bool(each.get("wins_ties")), each["tie"]) for each in checks or () if each.get("tie")]


def _warning(change: Change | None, side: _Side, cause: str, *, wins: bool) -> Iterator[Contradiction]:
    if change:
        fix = f"{_fix(side, wins=wins)}. {settling(side.address, change)}"
        yield Contradiction(
            "disagreeing-ties", change.place.problem(cause), fix, side.address, subject_of(change)
        )


def _fix(side: _Side, *, wins: bool) -> str:
    written = side.written[side.at]
    wanted = {"wins_ties": wins, "tie": written.get("success" if wins else "failure", written["tie"])}
    if side.address == "game":
        checks = [each | wanted if each is written else each for each in side.written]
        return f"in game.yaml, write `attack_checks: {flow(checks)}`"
    if (side.change and not side.change.is_edit) or "wins_ties" not in written:
        return f"in skills.yaml, give {side.name} its `checks`, with `{flow(wanted)[1:-1]}` in that contest"
    edits = (
        flow({"in": side.address, "field": key, "change": written[key], "to": value})
        for key, value in wanted.items()
        if written[key] != value
    )
    return f"add {' and '.join(f'`- {each}`' for each in edits)} to edits.yaml"
