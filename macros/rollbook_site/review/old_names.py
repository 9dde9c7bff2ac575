"""Finds the sentences and ready-made characters that still name what has been removed or renamed."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from rollbook_site.content.blame import flow
from rollbook_site.content.game_record import item_id, item_name
from rollbook_site.content.layers import Layers
from rollbook_site.content.raw_records import Change
from rollbook_site.content.raw_values import get, phrase_pattern
from rollbook_site.content.relinking import Loss
from rollbook_site.review.changed_text import Contradiction, Sentence, settling, subject_of

_SENTENCE_START = re.compile(r"""(?:^|[:|]\s)[\s"“'(*>-]*$""")


def old_names(layers: Layers, text: Sequence[Sentence]) -> Iterator[Contradiction]:
    records = [
        layers.game.data,
        *(each.record.data for each in layers.edits.targets() if "summary" in each.record.data),
    ]
    current = {str(name) for data in records for name in (data.get("name"), *data.get("aliases", ()))}
    for change in layers.changes:
        if change.collection == "game":
            if change.path == ("name",):
                yield from _renamed(change, {change.before: change.after}, current, text)
        elif change.kind == "removed":
            if change.key not in layers.records.by_id[change.collection]:
                yield from _removed(layers, change, current, text)
        elif change.kind == "replaced" and "summary" in change.after and change.after["name"] != change.name:
            yield from _renamed(change, _new_spellings(change), current, text)
    yield from (each for loss in layers.losses if loss.ready_made for each in _ready_made(layers, loss))


def _spellings(change: Change) -> list[str]:
    """The phrases that name an entry in prose. A rule's title is ordinary words, so it does not count."""
    entry = change.before
    if "summary" not in entry:
        return []
    names = [] if change.collection == "rules" else [entry["name"], *entry.get("aliases", ())]
    mentions = entry.get("mentions")
    spellings = [*mentions, *(each[:1].upper() + each[1:] for each in mentions)] if mentions else names
    return list(dict.fromkeys(each for each in spellings if each))


def _new_spellings(change: Change) -> dict[str, str]:
    """By each old spelling, such as "cairns", the new name in the same form. An alias is still right."""
    old, new = change.name, str(change.after["name"])
    # A page's title may be the plural of the word that its text uses.
    if change.collection == "rules" and old.endswith("s"):
        old, new = old.removesuffix("s"), new.removesuffix("s")
    forms = {old: new, old.lower(): new.lower()}
    forms |= {f"{before}s": f"{after}s" for before, after in forms.items()}
    spellings = _spellings(change)
    return {before: after for before, after in forms.items() if {before, before[:-1]} & {*spellings}}


def _is_named(sentence: Sentence, phrase: str, change: Change, current: set[str]) -> bool:
    """Whether the phrase is there, and is not part of a name that the game still has."""
    if phrase.split()[0][:3] not in sentence.plain:
        return False
    if sentence.where[0] == "book":
        return False  # No change alters what the original book says.
    plain = sentence.plain
    for name in current:
        plain = phrase_pattern(name).sub("_", plain) if phrase in name else plain
    is_everyday = phrase[0].isupper() and get(change.before, ("everyday_word",))
    return any(
        not (is_everyday and _SENTENCE_START.search(plain[: match.start()]))
        for match in phrase_pattern(phrase).finditer(plain)
    )


def _renamed(
    change: Change, forms: dict[str, str], current: set[str], text: Sequence[Sentence]
) -> Iterator[Contradiction]:
    for old, new in forms.items():
        fix = (
            f"add `- {flow({'change': old, 'to': new})}` to edits.yaml, which changes it everywhere. "
            "To change only some of these, list them in that edit's `in`. "
            f"To keep the rest, add `- {{agrees_with: {subject_of(change)}}}`."
        )
        for sentence in text:
            if _is_named(sentence, old, change, current):
                yield sentence.warning("outdated-name", change, f"still says {old}, which is now {new}", fix)


def _removed(
    layers: Layers, change: Change, current: set[str], text: Sequence[Sentence]
) -> Iterator[Contradiction]:
    phrases = [each + ending for each in _spellings(change) for ending in ("", "s")]
    unlinked = [loss for loss in layers.losses if loss.change is change and loss.words]
    for sentence in text:
        was_linked = any(
            loss.address == sentence.address and phrase_pattern(loss.words).search(sentence.plain)
            for loss in unlinked
        )
        if was_linked or any(_is_named(sentence, each, change, current) for each in phrases):
            yield sentence.warning("outdated-name", change, f"still names {change.name}, which is removed")


def _ready_made(layers: Layers, loss: Loss) -> Iterator[Contradiction]:
    listed: list[Any] = layers.game.data["ready_made"]
    for ready in (each for each in listed if item_id(each) == loss.ready_made):
        cause = f"{item_name(ready)} had {loss.change.name}, and now has nothing in its place"
        fix = (
            f"under `ready_made` in game.yaml, write `- replaces: {loss.ready_made}` with a `build`, "
            f"which is now `{flow(ready['build'])}`. {settling('game', loss.change)}"
        )
        yield Contradiction(
            "outdated-ready-made", loss.change.place.problem(cause), fix, "game", subject_of(loss.change)
        )
