"""Keeps a player's own copy of their character in step with the table's.

Only the table merges. A player's copy takes the table's as it is, once the table has all that it holds.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from rollbook.rules.live.state import Told
from rollbook.rules.play.lineage import (
    FORGOTTEN,
    MOST_VERSIONS,
    OWN,
    Lineage,
    Version,
    covers,
    fitted,
    followed,
    head_of,
    with_parents,
    without_plain_parents,
)
from rollbook.rules.play.patches import difference, patched
from rollbook.rules.play.saves import Save, Step
from rollbook.rules.request import Json

# Starts the id of an undo step that came from the table. The rest is that step's id at the table.
FROM_TABLE = "table:"
_VERSIONS_IN_A_VIEW = 12


class TableCopy(TypedDict):
    """A player's character as the table holds it, with the latest versions of its lineage."""

    character: Json
    versions: list[Version]


def table_copy(table: Save, key: str, most: int = _VERSIONS_IN_A_VIEW) -> TableCopy:
    versions = table.lineage_of(key)["versions"]
    start = max(0, len(versions) - most)
    first = [*with_parents({"versions": versions[max(0, start - 1) : start + 1]})][-1]
    return TableCopy(character=table.players()[key], versions=[first, *versions[start + 1 :]])


def has_seen(versions: Sequence[Version], own: Save) -> bool:
    """Whether these versions hold the one that a player's copy is at, even if the GM has undone it since."""
    head = head_of(own.lineage_of())
    return any(covers(each, head) for each in versions)


def caught_up(own: Save, copy: TableCopy, told: Sequence[Told]) -> Save:
    """The player's save at the table's version. `told` gives it the journal's lines and an undo step."""
    lineage, state = own.lineage_of(), copy["character"]
    head = copy["versions"][-1]["id"]
    if head == head_of(lineage):
        return own
    held = {source[0] for _, source in own.sourced_lines()}
    is_held = [each.version in held for each in told if own.id in each.members]
    news = [each for each in told if own.id in each.members]
    # The journal forgets its oldest sources, so a line before one that it holds is not new either.
    news = news[len(is_held) - is_held[::-1].index(True) :] if True in is_held else news
    moved: Lineage = {
        **followed(lineage, own.character, state, head, [head_of(lineage), head], ()),
        "versions": _joined(lineage, copy["versions"]),
    }
    save = replace(
        own.with_lines([(each.text, [each.version]) for each in news]),
        revision=own.revision + 1,
        character=state,
        lineages=fitted({OWN: moved}, {OWN: state}),
    )
    return _with_step(save, own, news[-1] if news else None)


def _joined(own: Lineage, theirs: list[Version]) -> list[Version]:
    incoming = [*with_parents({"versions": theirs})]
    kept = [each for each in with_parents(own) if not any(covers(one, each["id"]) for one in incoming)]
    known = {each["id"]: each["parents"] for each in with_parents(own)}
    for each in incoming:
        if each["parents"] == [FORGOTTEN]:
            each["parents"] = known.get(each["id"], [FORGOTTEN])
    return [*without_plain_parents([*kept, *incoming])][-MOST_VERSIONS:]


def _with_step(save: Save, earlier: Save, entry: Told | None) -> Save:
    """The player's own roll is a step even if it changed nothing, so that Undo names it."""
    last = earlier.undo[-1] if earlier.undo else None
    if last and last["id"].startswith(FROM_TABLE):
        is_undone = last["id"] == FROM_TABLE + entry.undoes if entry else bool(last["patch"])
        if is_undone and patched(earlier.character, last["patch"]) == save.character:
            return replace(save, undo=earlier.undo[:-1], redo=())
    if save.character == earlier.character and not (entry and entry.actor == save.id):
        return save
    head = head_of(save.lineage_of())
    step = Step(
        id=FROM_TABLE + (entry.step if entry else head),
        label=entry.label if entry else "A change at the GM's table",
        patch=difference(save.character, earlier.character),
        revision=save.revision,
        version=head,
    )
    return save.with_step(step)
