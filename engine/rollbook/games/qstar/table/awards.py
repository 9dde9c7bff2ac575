"""XP and Acquisitions for the party, or for one of it."""

from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.settling import settle
from rollbook.games.qstar.character.state import MOST_POINTS, MOST_XP, QStarCharacter
from rollbook.games.qstar.levels import xp_at
from rollbook.games.qstar.model import QStar
from rollbook.games.qstar.table.state import QSeats, QStarTable, figures_of
from rollbook.rules.characters.actions import Plan, at_once
from rollbook.rules.characters.character import put
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.views.forms import Form
from rollbook.rules.words import signed

PARTY = "party"
XP = "xp"


def _prizes(book: QStar) -> dict[str, str]:
    return {XP: "XP", **{key: each.name for key, each in book.acquisitions.items()}}


def award(seats: QSeats, form: Form) -> Plan[QStarTable]:
    book, party = seats.book, {key: seats.name(key) for key in seats.lined_up(foes=False)}
    if not party:
        raise RollbookError("add the party to the table before making an award")
    to = form.choice("to", "To", {PARTY: "Everyone", **party}, PARTY)
    what = form.choice("what", "Award", _prizes(book), XP)
    start, most = (book.number("usual-xp-award"), MOST_XP) if what == XP else (1, MOST_POINTS)
    amount = form.stepper(
        "amount", "Amount each" if to == PARTY else "Amount", start, -most, most, signed=True
    )
    for key in party if to == PARTY else [to]:
        figures = figures_of(seats, key)
        seats[key], said = _with_xp(figures, amount) if what == XP else _with_more(figures, what, amount)
        seats.tell(key, [said])
    label = f"{signed(amount)} {_prizes(book)[what]} for {party.get(to, 'everyone')}"
    return at_once(
        seats.table, label, *seats.notes, link="rules/levels" if what == XP else f"acquisitions/{what}"
    )


def _with_xp(before: Figures, amount: int) -> tuple[QStarCharacter, str]:
    xp = max(0, min(MOST_XP, before.character.xp + amount))
    character, lost = settle(before, replace(before.character, xp=xp), allows_debt=False)
    level = Figures(before.book, character).level
    return character, " ".join(
        [f"{xp:,} XP{f', now level {level}' if level != before.level else ''}.", *lost]
    )


def _with_more(before: Figures, key: str, amount: int) -> tuple[QStarCharacter, str]:
    wanted = before.character.held(key) + amount
    holdings = put(before.character.acquisitions, key, max(-MOST_POINTS, min(MOST_POINTS, wanted)))
    character = settle(before, replace(before.character, acquisitions=holdings), allows_debt=False)[0]
    held = character.held(key)
    lost = f" ({wanted - held} lost, over the maximum)" if wanted > held else ""
    return character, f"{held} {before.book.acquisitions[key].name}{lost}."


def awards_tab(seats: QSeats) -> list[Block]:
    book, party = seats.book, seats.lined_up(foes=False)
    if not party:
        return [
            Block(note="Nobody to reward yet.", buttons=[Button("Add the party", "@tab", {"tab": "party"})])
        ]
    buttons = [
        Button(name, "award", {"to": PARTY, "what": key}, asks=True) for key, name in _prizes(book).items()
    ]
    least = book.number("spare-time-a-session")
    session = Button("New session", "award", {"to": PARTY, "what": "spare-time", "amount": least})
    return [
        Block(
            title="For everyone",
            note=f"Each gets the whole amount. A new session gives {least} Spare Time.",
            buttons=[*buttons, session],
        ),
        Block(title="For one", items=[_holdings(seats, key) for key in party]),
    ]


def _holdings(seats: QSeats, key: str) -> Item:
    book, figures = seats.book, figures_of(seats, key)
    held = [
        f"{each.name} {figures.character.held(what)}" + (f"/{most.total}" if most else "")
        for what, each in book.acquisitions.items()
        for most in [figures.maximum(what)]
    ]
    return Item(
        label=seats.name(key),
        value=f"Level {figures.level}",
        detail=" · ".join([f"XP {figures.character.xp:,}/{xp_at(book, figures.level + 1):,}", *held]),
        buttons=[Button("Award", "award", {"to": key}, asks=True)],
    )
