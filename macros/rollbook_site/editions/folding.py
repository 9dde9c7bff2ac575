"""Shortens a list of changes for a player: a new word is told once, and figures that follow come last."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rollbook.rules.words import counted
from rollbook_site.editions.changes import Change, Group, Subject

# The same new words in this many places are told as one change.
_FEWEST_PLACES = 3
_WORD = re.compile(r"\w+|[^\w\s]")
_FIGURE = re.compile(r"\d+(?:,\d{3})*")
# The noun after a new figure may have become singular or plural.
_PLURAL = re.compile(r"(?<=\w)s\b|(?<=\bdi)ce?\b|(?<=\bdi)e\b|(?<=\bf)(?:ee|oo)(?=t\b)")

Swap = tuple[str, str]


def with_renames_folded(groups: Sequence[Group], renames: Iterable[Swap]) -> list[Group]:
    """Takes out each change that only swaps a name, and counts them on one line.

    `renames` are the entries' old and new names. Nothing else is folded, since it may be a new rule.
    """
    known = list(renames)
    swaps = {change: _swap(change, known) for change in _changes(groups)}
    counts = Counter(swap for change in _changes(groups) if (swap := swaps[change]))
    folded = {swap: count for swap, count in counts.items() if count >= _FEWEST_PLACES}
    kept = []
    for group in groups:
        subjects: list[Subject] = []
        for subject in group.subjects:
            changes = [each for each in subject.changes if swaps[each] not in folded]
            subjects += [replace(subject, changes=changes)] if changes else []
        kept.append(replace(group, subjects=subjects))
    told = [
        Subject(
            name=new,
            changes=[Change(f"Takes the place of “{old}” in {counted(count, 'place')}.", kind="note")],
        )
        for (old, new), count in folded.items()
    ]
    return [*kept, Group("New names in the text", told)]


def with_figures_last(groups: Sequence[Group]) -> list[Group]:
    """Moves out each subject whose only changes are to the figures in its sentences."""
    moved: dict[str, list[Subject]] = defaultdict(list)
    kept = []
    for group in groups:
        subjects: list[Subject] = []
        for subject in group.subjects:
            is_moved = all(map(_is_only_figures, subject.changes))
            (moved[group.heading] if is_moved else subjects).append(subject)
        kept.append(replace(group, subjects=subjects))
    return [*kept, *(Group(f"{heading}: new figures in the text", each) for heading, each in moved.items())]


def _changes(groups: Sequence[Group]) -> Iterator[Change]:
    return (change for group in groups for subject in group.subjects for change in subject.changes)


def _is_only_figures(change: Change) -> bool:
    old, new = (_PLURAL.sub("", _FIGURE.sub("0", each)) for each in (change.before, change.after))
    return (
        change.kind == "sentence"
        and old == new
        and _FIGURE.findall(change.before) != _FIGURE.findall(change.after)
    )


def _words(text: str) -> list[str]:
    """A new name may turn "a" into "an", which is no change of its own."""
    return [word[0] if word in ("an", "An") else word for word in _WORD.findall(text)]


def _swap(change: Change, known: Sequence[Swap]) -> Swap | None:
    """The old and the new name, if nothing else differs."""
    if not (change.before and change.after):
        return None
    new = _words(change.after)
    swaps = (each for each in known if each[0] in change.before)
    return next(((was, now) for was, now in swaps if _words(change.before.replace(was, now)) == new), None)
