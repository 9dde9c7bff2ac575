"""Initiative, the actions in a turn, and what happens as turns pass."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from rollbook.games.death_shatter.character import derived, play_tabs
from rollbook.games.death_shatter.character.scene import Scene
from rollbook.games.death_shatter.character.standing import Standing
from rollbook.games.death_shatter.pool import roll_pool
from rollbook.games.death_shatter.table.state import Campaign, Gang
from rollbook.rules.characters.actions import Plan, at_once, unless
from rollbook.rules.characters.character import Problem, put
from rollbook.rules.views.screens import Block, Button
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted
from rollbook.rules.request import RequestDice

Speed = Literal["flash", "focus"]

# Pools of nothing but mastered dice would tie for ever.
MOST_ROLL_OFFS = 20


def initiative(gang: Gang, keys: Sequence[str], dice: RequestDice) -> tuple[list[str], list[str]]:
    """Most dice first. Those who tie roll off, again and again until it is broken."""
    pools = {key: Standing(gang.book, gang[key]).pool(gang.book.game.initiative_pool) for key in keys}
    notes: list[str] = []

    def ranked(scores: dict[str, int], depth: int) -> list[str]:
        order: list[str] = []
        for _, group in groupby(sorted(scores, key=lambda key: -scores[key]), scores.get):
            tied = list(group)
            if len(tied) > 1 and pools[tied[0]].dice and depth < MOST_ROLL_OFFS:
                totals = {key: roll_pool(gang.book, pools[key], dice).total for key in tied}
                if len(keys) <= MOST_ROLL_OFFS:
                    told = ", ".join(f"{gang.name(key)} ({total})" for key, total in totals.items())
                    notes.append(f"Rolled to break a tie: {told}.")
                tied = ranked(totals, depth + 1)
            order += tied
        return order

    return ranked({key: pool.dice for key, pool in pools.items()}, 0), notes


def actions_left(gang: Gang, key: str) -> tuple[int, int]:
    """In all, and of those how many may be focus."""
    spent = gang.table.spent.get(key, ())
    left = max(0, derived.actions(Standing(gang.book, gang[key])).total - len(spent))
    return left, min(left, max(0, gang.book.number("focus-actions-per-turn") - spent.count("focus")))


def spend(gang: Gang, key: str, speeds: Sequence[Speed]) -> list[Problem]:
    """Actions are counted only in a fight. They refill as the member's own turn starts."""
    objections: list[Problem] = []
    for speed in speeds if gang.table.order else ():
        if not actions_left(gang, key)[speed == "focus"]:
            objections = [Problem(f"{gang.name(key)} has no {speed} action left.", "rules/actions")]
        else:
            gang.change(spent={**gang.table.spent, key: (*gang.table.spent.get(key, ()), speed)})
    return objections


def other_action(gang: Gang, form: Form) -> Plan[Campaign]:
    key = gang.choose(form, "member", "Who", start=gang.table.turn)
    speed: Speed = (
        "flash" if form.choice("speed", "Speed", {"flash": "Flash", "focus": "Focus"}) == "flash" else "focus"
    )
    objections = spend(gang, key, [speed]) + unless(
        gang.table.order, "No fight has started.", "rules/actions"
    )
    return at_once(gang.table, f"{gang.name(key)} takes a {speed} action", objections=objections)


def release(gang: Gang) -> None:
    """End whatever lasted only while another member held a skill."""
    members = gang.table.members
    holds = {
        f"{key} {boost.skill}"
        for key in members
        for boost in gang[key].boosts
        if boost.streak and not gang.is_down(key)
    }
    for key in [key for key in members if any(boost.held_by for boost in gang[key].boosts)]:
        scene = Scene(gang.book, gang[key])
        scene.end(lambda boost: boost.held_by and boost.held_by not in holds)
        keep(gang, key, scene)


def keep(gang: Gang, key: str, scene: Scene) -> None:
    gang[key] = scene.character
    gang.tell(key, scene.notes)


def start_fight(gang: Gang, _dice: RequestDice) -> None:
    gang.change(spent={}, targets={})


def start_turn(gang: Gang, key: str, _dice: RequestDice) -> None:
    scene = Scene(gang.book, gang[key])
    scene.start_turn()
    keep(gang, key, scene)
    gang.change(spent=put(gang.table.spent, key, ()))


def end_turn(gang: Gang, key: str, _dice: RequestDice) -> None:
    scene = Scene(gang.book, gang[key])
    scene.end(lambda boost: boost.turns == 0)
    keep(gang, key, scene)
    release(gang)


def turn_blocks(gang: Gang, key: str) -> list[Block]:
    now, (left, focus) = Standing(gang.book, gang[key]), actions_left(gang, key)
    rows = [play_tabs.boost_row(now, number, boost) for number, boost in enumerate(now.character.boosts, 1)]
    due = [
        replace(
            row,
            buttons=[
                replace(each, args={**each.args, "member": key})
                for each in row.buttons
                if each.action == "use"
            ],
        )
        for row in rows
    ]
    budget = f"{counted(left, 'action')} left" + (
        f", and {focus} may be a focus action." if focus else ", for a flash action only." if left else "."
    )
    return [
        Block(
            title=f"{gang.name(key)}'s turn",
            note=f"{budget} A flash action moves {derived.flash_move(now)} ft,"
            f" and a focus action moves {derived.movement(now).total} ft.",
            items=[row for row in due if row.buttons],
            buttons=[
                Button("Use a skill", "use", {"member": key}, asks=True),
                *(
                    Button(f"Spend a {speed} action", "other-action", {"member": key, "speed": speed})
                    for speed in ("flash", "focus")
                ),
            ],
        )
    ]


def row_button(gang: Gang, key: str) -> Button | None:
    turn, members = gang.table.turn, gang.table.members
    if members[key].is_foe == members[turn].is_foe or gang.is_down(key):
        return None
    return Button("Attack", "attack", {"member": turn, "target": key}, asks=True)
