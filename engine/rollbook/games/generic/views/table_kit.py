"""Everything that the shared GM screen needs of a YAML game."""

from collections.abc import Callable

from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.table import GenericSession
from rollbook.games.generic.views import clocks, items, sheet_forms, table_forms
from rollbook.games.generic.views.descriptions import stat_name, stat_text
from rollbook.games.generic.views.kit import KIT
from rollbook.games.generic.views.sheet import defining_entries
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.forms import Form
from rollbook.rules.views.kits import TableKit
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import Block, Button, Tab
from rollbook.rules.views.table_forms import own_turn_form

MOST_DETAILS = 3


def row_details(stats: GenericStats) -> tuple[list[str], str, str]:
    book, character = stats.book, stats.character
    overflow, armor = book.game.damage.overflows_to, book.names_in([book.game.damage.armor])
    derived = [key for key, each in book.game.stats.items() if not each.hidden and stats[key]]
    resources = items.shown_resources(stats)
    if character.is_foe:
        derived = [key for key in derived if key in (*armor, *character.fixed)]
    first = [key for key in (overflow, *armor) if key and key in (*resources, *derived)]
    keys = dict.fromkeys([*first, *derived, *(key for key in resources if key not in book.ratings)])
    numbers = [f"{stat_name(book, key)} {stat_text(stats, key)}" for key in keys]
    return (
        [*(each.name for each in defining_entries(stats)[:1]), *numbers][:MOST_DETAILS],
        "",
        book.address(character.foe),
    )


def row_button(session: GenericSession, actor: str, key: str) -> Button | None:
    """What whoever acts now could do to this member."""
    is_ally = session.are_allies(actor, key)
    if key == actor or session.is_down(actor) or (session.is_down(key) and not is_ally):
        return None
    if not any(each.is_kind == is_ally for each in table_forms.aimed(session[actor].stats)):
        return None
    return asking("Help" if is_ally else "Attack", "use", {"member": actor, "target": key})


def member_buttons(session: GenericSession, key: str) -> list[Button]:
    return (
        [asking("Act on someone…", "use", {"member": key})] if table_forms.aimed(session[key].stats) else []
    )


def turn_blocks(session: GenericSession, key: str) -> list[Block]:
    sheet = Button("Open the sheet", "@tab", {"tab": f"member-{key}"})
    note = f"{session.book.game.down_word}." if session.is_down(key) else ""
    return [
        Block(title=f"{session.name(key)}'s turn", note=note, buttons=[*member_buttons(session, key), sheet])
    ]


def tabs(session: GenericSession) -> list[Tab]:
    book = session.book
    buttons = [
        asking(name, "party-moment", {"moment": key}) for key, name in sheet_forms.moments(book).items()
    ]
    blocks = [
        clocks.clock_block(book, session.table.clocks),
        Block(title="Time passes for the whole party", buttons=buttons),
    ]
    has_clocks = bool(book.game.clocks or session.table.clocks)
    return [Tab("time", "Clocks" if has_clocks else "Time", lambda: blocks)] if has_clocks or buttons else []


def _clock_form(name: str) -> Callable[[GenericSession, Form], Plan]:
    return lambda session, form: clocks.FORMS[name][0](session.book, session.table.clocks, form)


TABLE_KIT = TableKit(
    session=GenericSession,
    characters=KIT,
    actions={
        "use": table_forms.use,
        "party-moment": table_forms.party_moment,
        "sheet-turn": own_turn_form(sheet_forms.next_turn),
        **{name: _clock_form(name) for name in clocks.FORMS},
    },
    foe_form=table_forms.foe_form,
    row_details=row_details,
    health_bar=items.health_bar,
    row_button=row_button,
    untimed_condition=sheet_forms.start_condition,
    turn_blocks=turn_blocks,
    member_buttons=member_buttons,
    tabs=tabs,
    public_actions=("party-moment",),
    replaces={"use": "use", "next-turn": "sheet-turn"},
)
