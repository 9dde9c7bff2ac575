"""The form that seats a player's character at a table."""

import json
from collections.abc import Callable

from rollbook.errors import RollbookError
from rollbook.rules.mechanics import Stats
from rollbook.rules.play import call
from rollbook.rules.play.members import Member
from rollbook.rules.play.saves import Save
from rollbook.rules.play.seating import seat_player
from rollbook.rules.views.forms import Form
from rollbook.rules.views.kits import AnySession
from rollbook.rules.views.plans import Plan


def join_form(read_save: Callable[[object], Save], session: AnySession, form: Form) -> Plan:
    """Seats a player's character. For one that is already seated, it first says what has changed."""
    try:
        save = read_save(json.loads(form.document("document")))
    except (ValueError, RecursionError):
        raise RollbookError("that is not a whole Rollbook character") from None
    arriving, is_seated = session.update_for(save.character).stats, save.id in session.table.members
    title = f"{'Update' if is_seated else 'Seat'} {arriving.character.name or 'Unnamed'}"
    rule = call(seat_player, save.id, Member(character=save.character, revision=save.revision))
    return Plan(title, rule, remarks=_differences(session[save.id].stats, arriving) if is_seated else ())


def _differences(old: Stats, new: Stats) -> list[str]:
    before, after = old.values(), new.values()
    names = {entry.id: entry.name for _, entry in new.book.entries() if entry.id in after}
    names = {key: names.get(key) or key.replace("-", " ").capitalize() for key in {**before, **after}}
    changes = [
        f"{names[key]} {before.get(key, 0):,} → {after.get(key, 0):,}."
        for key in {**before, **after}
        if before.get(key, 0) != after.get(key, 0)
    ]
    fields = [
        name.replace("_", " ")
        for name, value in vars(new.character).items()
        if value != getattr(old.character, name)
    ]
    return [*changes, f"It differs in: {', '.join(fields)}." if fields else "Nothing has changed."]
