"""A labyrinth: its cairns, resets, respawns and sealing."""

from dataclasses import replace
from typing import Any

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.character import rest_actions
from rollbook.games.death_shatter.character.scene import Scene
from rollbook.games.death_shatter.character.standing import Standing
from rollbook.games.death_shatter.character.state import MOST_CREDITS, MOST_POINTS
from rollbook.games.death_shatter.table import rounds
from rollbook.games.death_shatter.table.state import MOST_CAIRNS, CairnState, Campaign, Gang, Labyrinth
from rollbook.rules.characters.actions import Outcome, Plan, at_once, unless
from rollbook.rules.characters.character import Problem
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted
from rollbook.rules.request import RequestDice
from rollbook.rules.words import signed
from rollbook.rules.tables.seating import for_member, sit_out

CAIRNS = "rules/cairns"
LABYRINTHS = "rules/labyrinths"

# What can be done to a cairn in each state.
_DEEDS: dict[CairnState, dict[str, str]] = {
    "found": {"honour": "Pay respects", "hack": "Hack", "dismantle": "Dismantle"},
    "honoured": {"honour": "Rest", "hack": "Hack", "dismantle": "Dismantle"},
    "locked": {"unlock": "Unlock"},
    "dismantled": {},
}
_STATE_WORDS: dict[CairnState, str] = {
    "found": "not yet rested at",
    "honoured": "open for respawning",
    "locked": "locked until the boss is defeated",
    "dismantled": "dismantled",
}


def _current(gang: Gang) -> Labyrinth:
    if gang.table.labyrinth is None:
        raise RollbookError("the Gang is not in a labyrinth")
    return gang.table.labyrinth


def _change(gang: Gang, **changes: Any) -> None:
    gang.change(labyrinth=replace(_current(gang), **changes))


def enter(gang: Gang, form: Form) -> Plan[Campaign]:
    name = form.text("name", "Name") or "Labyrinth"
    count = form.stepper("cairns", "Number of cairns, counting the last one", 3, 1, MOST_CAIRNS)
    objections = unless(
        gang.table.labyrinth is None,
        "This erases your record of the labyrinth that the Gang is in.",
        LABYRINTHS,
    )
    cairns: tuple[CairnState, ...] = tuple(
        "locked" if number == count else "found" for number in range(1, count + 1)
    )
    gang.change(labyrinth=Labyrinth(name=name, cairns=cairns))
    return at_once(
        gang.table, f"Enter {name}", "The last cairn is locked.", objections=objections, link=LABYRINTHS
    )


def reset(gang: Gang) -> None:
    """Every foe is whole again. The GM removes a beaten boss, which does not return."""
    for key in gang.lined_up(foes=True):
        foe = gang[key]
        weapons = tuple(replace(weapon, uses=0, fault="") for weapon in foe.weapons)
        gang[key] = replace(foe, resolve=None, boosts=(), drained={}, bad_luck=0, weapons=weapons)
    _change(gang, resets=_current(gang).resets + 1, is_reset_due=False)
    gang.notes.append("Enemies, traps and puzzles reset. A defeated boss does not return, so remove it.")


def end_fight(gang: Gang) -> None:
    gang.change(spent={}, targets={})
    if gang.table.labyrinth and gang.table.labyrinth.is_reset_due:
        reset(gang)


def _is_working(labyrinth: Labyrinth) -> list[Problem]:
    return unless(
        not labyrinth.hacked, "No cairn works while someone is Netrunning at one.", f"{CAIRNS}#hacking"
    )


def cairn(gang: Gang, form: Form) -> Plan[Campaign]:
    labyrinth = _current(gang)
    number = form.stepper("cairn", "Cairn", 1, 1, len(labyrinth.cairns))
    deeds = {
        "honour": "Pay respects at",
        "hack": "Hack",
        "unplug": "Stop hacking",
        "dismantle": "Dismantle",
        "unlock": "Unlock",
    }
    deed, state = form.choice("deed", "Do", deeds), labyrinth.cairns[number - 1]
    objections = unless(deed in (*_DEEDS[state], "unplug"), f"That cairn is {_STATE_WORDS[state]}.", CAIRNS)
    becomes: dict[str, CairnState] = {"honour": "honoured", "dismantle": "dismantled", "unlock": "found"}
    _change(
        gang, cairns=(*labyrinth.cairns[: number - 1], becomes.get(deed, state), *labyrinth.cairns[number:])
    )
    if deed == "honour":
        objections += _is_working(labyrinth) + unless(
            not gang.table.order, "The Gang cannot rest during a fight.", CAIRNS
        )
        for key in [key for key in gang.lined_up(foes=False) if not gang.is_down(key)]:
            scene = Scene(gang.book, gang[key])
            scene.refresh()
            rounds.keep(gang, key, scene)
        _change(gang, last_honoured=number)
        reset(gang)
    elif deed == "hack":
        skill = gang.book.skills[gang.book.game.hacking_skill]
        can_hack = any(Standing(gang.book, gang[key]).base[skill.id] for key in gang.lined_up(foes=False))
        objections += unless(can_hack, f"Nobody has {skill.name}.", f"skills/{skill.id}")
        _change(gang, hacked=number)
    elif labyrinth.hacked == number:
        _change(gang, hacked=0)
    return at_once(
        gang.table, f"{deeds[deed]} cairn {number}", *gang.notes, objections=objections, link=CAIRNS
    )


def respawn(gang: Gang, form: Form) -> Plan[Campaign]:
    key, labyrinth = gang.choose(form, "member", "Who"), gang.table.labyrinth
    plan = for_member(gang, key, rest_actions.ACTIONS["respawn"].plan(gang.book, gang[key], form))
    states = enumerate(labyrinth.cairns, 1) if labyrinth else ()
    honoured = {str(number): f"Cairn {number}" for number, state in states if state == "honoured"}
    if not labyrinth or not honoured:
        none = Problem("There is no cairn to respawn at, so they must go home.", "rules/zero-resolve")
        return replace(plan, objections=[*plan.objections, none])
    last = str(labyrinth.last_honoured)
    where = honoured[form.choice("cairn", "At", honoured, last if last in honoured else list(honoured)[-1])]

    def perform(dice: RequestDice) -> Outcome[Campaign]:
        _change(gang, respawns=labyrinth.respawns + 1, is_reset_due=True)
        gang.notes.append(
            f"They wake at {where.lower()}."
            + " The area resets when the fight ends." * bool(gang.table.order)
        )
        if not gang.table.order:
            reset(gang)
        return plan.perform(dice)

    return replace(plan, perform=perform, objections=[*plan.objections, *_is_working(labyrinth)])


def go_home(gang: Gang, form: Form) -> Plan[Campaign]:
    """They leave the fight, and the area resets as it does for a respawn."""
    key = gang.choose(form, "member", "Who")

    def leave() -> None:
        sit_out(gang, [key])
        if gang.table.labyrinth and gang.table.order:
            _change(gang, is_reset_due=True)
            gang.notes.append("The area resets when the fight ends.")
        elif gang.table.labyrinth:
            reset(gang)

    return for_member(gang, key, rest_actions.ACTIONS["go-home"].plan(gang.book, gang[key], form), then=leave)


def shift_dcs(gang: Gang, form: Form) -> Plan[Campaign]:
    shift = _current(gang).dc_shift + form.stepper("by", "Change", 1, -MOST_POINTS, MOST_POINTS, signed=True)
    _change(gang, dc_shift=shift)
    return at_once(gang.table, f"DC shift {signed(shift)}", link=LABYRINTHS)


def seal(gang: Gang, form: Form) -> Plan[Campaign]:
    labyrinth, pay = _current(gang), form.stepper("pay", "Credits for each", 0, 0, MOST_CREDITS)
    standing = sum(state != "dismantled" for state in labyrinth.cairns)
    for key in gang.lined_up(foes=False):
        lost = sum(gang[key].dropped_credits)
        gang[key] = replace(gang[key], credits=gang[key].credits + pay, dropped_credits=())
        gang.tell(key, [f"{counted(lost, 'dropped credit')} are lost."] * bool(lost))
    gang.change(labyrinth=None, sealed=gang.table.sealed + 1)
    objections = unless(not standing, f"It still has {counted(standing, 'cairn')}.", LABYRINTHS)
    paid = f"Everyone in the Gang gets {counted(pay, 'credit')}."
    return at_once(
        gang.table, f"Seal {labyrinth.name}", paid, *gang.notes, objections=objections, link=LABYRINTHS
    )


def blocks(gang: Gang) -> list[Block]:
    labyrinth = gang.table.labyrinth
    if labyrinth is None:
        note = f"The Gang is outside, and has sealed {counted(gang.table.sealed, 'labyrinth')}."
        return [Block(note=note, buttons=[Button("Enter a labyrinth", "enter-labyrinth", asks=True)])]
    cairns = []
    for number, state in enumerate(labyrinth.cairns, 1):
        deeds = {"unplug": "Stop hacking"} if labyrinth.hacked == number else _DEEDS[state]
        buttons = [Button(label, "cairn", {"cairn": number, "deed": deed}) for deed, label in deeds.items()]
        detail = "being hacked" if labyrinth.hacked == number else _STATE_WORDS[state]
        cairns.append(
            Item(label=f"Cairn {number}", detail=detail, is_dim=state == "dismantled", buttons=buttons)
        )
    party = gang.lined_up(foes=False)
    fallen = [
        Item(
            label=f"{gang.name(key)} is at zero Resolve",
            buttons=[
                Button("Respawn", "respawn", {"member": key}, asks=True),
                Button("Go home", "go-home", {"member": key}),
            ],
        )
        for key in party
        if gang.is_down(key) and not gang[key].is_in_cave
    ]
    piles = [
        Item(
            label=f"{gang.name(key)}'s {counted(pile, 'credit')}",
            buttons=[Button("Pick up", "as-member", {"member": key, "do": "collect", "pile": str(at)})],
        )
        for key in party
        for at, pile in enumerate(gang[key].dropped_credits, 1)
    ]
    counts = {
        "Resets": labyrinth.resets,
        "Respawns": labyrinth.respawns,
        "Dismantled": labyrinth.cairns.count("dismantled"),
    }
    shift = Item(
        label="DC shift",
        value=signed(labyrinth.dc_shift),
        detail="The book gives no amount for respawning or dismantling. Add this to DCs yourself.",
        less=Button("Less", "shift-dcs", {"by": -1}),
        more=Button("More", "shift-dcs", {"by": 1}),
    )
    return [
        Block(title=labyrinth.name, items=cairns),
        Block(title="Waiting to respawn or be picked up", items=[*fallen, *piles]),
        Block(
            title="So far",
            items=[*(Item(label=label, value=str(count)) for label, count in counts.items()), shift],
            buttons=[
                Button("Seal it", "seal", asks=True),
                Button("Another labyrinth", "enter-labyrinth", asks=True),
            ],
        ),
    ]
