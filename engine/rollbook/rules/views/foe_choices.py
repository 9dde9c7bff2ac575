"""Choosing foes: what a table has on offer, how each is described, and the controls for groups of them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf

from rollbook.rules.content import Entry
from rollbook.rules.content.encounters import MOST_GROUPS, MOST_IN_A_GROUP, FoeGroup, StatBlocks
from rollbook.rules.content.foes import FOES
from rollbook.rules.content.starter_kit import on_offer
from rollbook.rules.content.tactics import Tactics
from rollbook.rules.mechanics import Character
from rollbook.rules.play.foe_groups import listed_id
from rollbook.rules.views.foe_ratings import rating_label, threat_text
from rollbook.rules.views.forms import Form
from rollbook.rules.views.kits import AnySession
from rollbook.rules.words import joined

NOBODY = "none"
_TARGETS = {"anyone": "anyone", "weakest": "the weakest", "toughest": "the toughest"}


def listed_foes(session: AnySession) -> dict[str, Entry]:
    """By address, the entries that this table is offered. Those with a rating go from the least threat up."""
    entries = on_offer(session.book, session.table.settings, session.book.collection(FOES))
    threats = {key: each.threat for key, each in session.book.game.foe_ratings.items()}
    return {f"{FOES}/{key}": entries[key] for key in sorted(entries, key=lambda key: threats.get(key, inf))}


def can_rate(session: AnySession) -> bool:
    """Whether there is a party for a rating to set against some foes."""
    party = session.lined_up(foes=False)
    return bool(session.book.game.health) and any(
        not (session.is_down(key) or session.is_away(key)) for key in party
    )


def tactics_text(tactics: Tactics | None) -> str:
    """For example "reckless, attacks the weakest"."""
    return f"{tactics.stance}, attacks {_TARGETS[tactics.targets]}" if tactics else ""


def health_text(session: AnySession, foe: Character) -> str:
    """For example "Resolve 12" or "Resolve 3d6+2"."""
    book = session.book
    if not book.game.health:
        return ""
    amount = foe.health_dice or session.stats_type(book, foe).max_health
    return f"{book.resources[book.game.health].name} {amount}"


def foe_note(session: AnySession, foe: Character, foe_id: str | None, *, with_health: bool = True) -> str:
    """A line that helps a GM to choose this foe. Only a listed one has an id, and so a rating."""
    rating = rating_label(session.book, foe_id) if foe_id and session.book.game.foe_ratings else ""
    return joined(rating, health_text(session, foe) if with_health else "", tactics_text(foe.tactics))


def group_name(session: AnySession, group: FoeGroup) -> str:
    if not group.foe:
        return group.key
    return session.book.name_at(f"{FOES}/{listed_id(session.book, group.foe) or group.foe}")


def groups_text(session: AnySession, groups: Iterable[FoeGroup]) -> str:
    """For example "3 × Rat, 1 × Guard"."""
    return ", ".join(f"{group.count} × {group_name(session, group)}" for group in groups)


def ask_groups(
    session: AnySession,
    form: Form,
    groups: Sequence[FoeGroup],
    carried: StatBlocks | None = None,
    most: int = MOST_GROUPS,
    largest: int = MOST_IN_A_GROUP,
    *,
    needs_one: bool = False,
) -> tuple[FoeGroup, ...]:
    """Edits a list of groups with `foe-1`, `count-1` and so on. A blank row at the end adds another."""
    blocks = {**session.table.stat_blocks, **(carried or {})}
    offered: dict[str, str | Entry] = {
        **{name: name for name in sorted(blocks) if not name.startswith(f"{FOES}/")},
        **listed_foes(session),
    }
    chosen: list[FoeGroup] = []
    for number in range(1, most + 1):
        old = groups[number - 1] if number <= len(groups) else None
        # A foe that is no longer on offer stays for as long as the GM leaves it.
        options = {NOBODY: "None", **({old.key: group_name(session, old)} if old else {}), **offered}
        is_last = old and number == len(groups) and not (chosen or _has_later_foe(form, number, most))
        if needs_one and is_last and not form.strict:
            del options[NOBODY]
        is_filled = old or form.values.get(f"foe-{number}", NOBODY) != NOBODY
        label = f"Foe {number}" if is_filled else "Add a foe"
        key = form.choice(f"foe-{number}", label, options, old.key if old else NOBODY)
        _show_threats(session, form, f"foe-{number}")
        if key != NOBODY:
            count = form.stepper(f"count-{number}", "How many", old.count if old else 1, 1, largest)
            squares = old.squares[:count] if old else ()
            is_same = old and old.key == key
            group = old if old and is_same else FoeGroup.of(key, count, session.table.stat_blocks)
            chosen.append(replace(group, count=count, squares=squares))
        elif not old and not _has_later_foe(form, number, most):
            break
    return tuple(chosen)


def _show_threats(session: AnySession, form: Form, key: str) -> None:
    """Only what is shown changes, so that a command still chooses a foe by its plain name."""
    ratings = {f"{FOES}/{foe}": rating for foe, rating in session.book.game.foe_ratings.items()}
    options = tuple(
        (at, f"{name} (threat {threat_text(ratings[at])})" if at in ratings else name)
        for at, name in form.shown[key].options
    )
    form.shown[key] = replace(form.shown[key], options=options)


def _has_later_foe(form: Form, number: int, most: int) -> bool:
    return any(form.values.get(f"foe-{at}", NOBODY) != NOBODY for at in range(number + 1, most + 1))
