"""The forms that seat a player's character at a table, merge their newer copy into it, and remove it."""

from dataclasses import replace
from typing import NamedTuple

from rollbook.rules.content import Rulebook
from rollbook.rules.game_code import GameCode
from rollbook.rules.play import call
from rollbook.rules.play.lineage import Lineage, Merged, last_received
from rollbook.rules.play.members import Member
from rollbook.rules.play.saves import Save
from rollbook.rules.play.seating import members_copy, seat_player
from rollbook.rules.play.table import read_character
from rollbook.rules.views.forms import Form
from rollbook.rules.views.merge_wording import MergeWording
from rollbook.rules.views.merges import SaveMerge
from rollbook.rules.views.plans import Plan

# A conflict's control has this before the conflict's id.
_KEEP = "keep:"
_NOT_CHOSEN = "ask"


class Arrival(NamedTuple):
    """A filled-in form, and what the table's save must record if it is carried out."""

    plan: Plan
    merged: Merged | None = None
    lineage: Lineage | None = None


def join_form(code: GameCode, book: Rulebook, table: Save, incoming: Save, form: Form) -> Arrival:
    """If the GM allows it, an older copy replaces the seated one, and the player's side wins a conflict."""
    key, seated = incoming.id, members_copy(table, incoming.id)
    choices = {
        name.removeprefix(_KEEP): value
        for name, value in form.values.items()
        if name.startswith(_KEEP) and value != _NOT_CHOSEN
    }
    merge = SaveMerge(code, book, seated, incoming, choices, at_table=True)
    name = merge.theirs.character.name or "Unnamed"

    def replacing(title: str, *, is_older: bool = False) -> Arrival:
        member = Member(character=incoming.character, revision=incoming.revision)
        rule = call(seat_player, key, member, is_older=is_older)
        remarks = merge.wording.changes(merge.mine, merge.theirs) if key in table.players() else []
        plan = Plan(title, rule, remarks=remarks)
        return Arrival(plan, merge.marker(key, replaces=True), merge.ancestry.joined(replaces=True))

    if key not in table.players():
        return replacing(f"Seat {name}")
    if form.switch("replace", "Drop the table's changes, and use this copy as it is"):
        return replacing(f"Replace {name}")
    if merge.ancestry.is_known and incoming.character != seated.character:
        return replacing(f"Update {name}", is_older=True)

    view = merge.view()
    for conflict in view["questions"]:
        options = {_NOT_CHOSEN: "Not chosen", **{each["id"]: each["text"] for each in conflict["options"]}}
        form.choice(_KEEP + conflict["id"], conflict["text"], options, _NOT_CHOSEN)
    if view["conflicts"]:
        choices |= {each["id"]: "incoming" for each in view["conflicts"]}
        merge = SaveMerge(code, book, seated, incoming, choices, at_table=True)
    member = Member(character=merge.state, revision=max(incoming.revision, seated.revision - 1))
    rule = call(seat_player, key, member, has_conflicts=bool(view["conflicts"]))
    plan = Plan(f"Update {name}", rule, remarks=_remarks(merge))
    return Arrival(plan, merge.marker(key), merge.ancestry.joined()) if merge.has_news else Arrival(plan)


def with_lost_changes(code: GameCode, book: Rulebook, table: Save, key: str, plan: Plan) -> Plan:
    """The plan that removes a player, with what their own copy may lack. A hand-back leaves no record."""
    state = table.players()[key]
    sent = last_received(table.lineage_of(key), state)
    old, new = (
        read_character(book, code.characters.stats, each) for each in (state if sent is None else sent, state)
    )
    changes = " ".join(MergeWording(code, old, new).changes(old, new))
    lost = f"The table's changes to {new.character.name or 'Unnamed'} go with them"
    advice = "If you have not handed them back, do so first, or Undo."
    if sent is None:
        return replace(plan, notes=[f"{lost}. {advice}"])
    return replace(plan, remarks=[f"{lost}: {changes} {advice}"]) if changes else plan


def _remarks(merge: SaveMerge) -> list[str]:
    if not merge.has_news:
        return ["Nothing has changed."]
    changes = merge.changes()
    brought, kept, totals = (
        [each["text"] for each in changes if each["side"] == side] for side in ("incoming", "mine", "both")
    )
    return [
        *(brought if merge.base else merge.wording.changes(merge.mine, merge.result)),
        *([f"Kept from the table: {' '.join(kept)}"] if kept else []),
        *([f"Together: {' '.join(totals)}"] if totals else []),
        *merge.warnings(),
    ]
