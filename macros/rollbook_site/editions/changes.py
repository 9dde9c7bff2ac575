"""What has changed in a game, in the words that a player reads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rollbook.rules.words import counted, joined, listing
from rollbook_site.editions.sentences import marked_words

_NUMBER = re.compile(r"[+−-]?\d[\d,]*")
_DC = re.compile(r"\bDC (\d+)")


@dataclass(frozen=True)
class Change:
    """One thing that differs. With no `before` it was added, and with no `after` it was removed.

    A `note` has only its `label`, which is a whole statement. A `sentence` quotes the rules' own text.
    """

    label: str
    before: str = ""
    after: str = ""
    kind: Literal["value", "sentence", "note"] = "value"

    @property
    def short_form(self) -> str:
        """For a change of one number, words such as "DC 14 to 12". For any other change it is empty."""
        if self.kind != "value":
            return ""
        if _NUMBER.fullmatch(self.before) and _NUMBER.fullmatch(self.after):
            return f"{self.label} {self.before} to {self.after}".strip()
        old, new = _DC.findall(self.before), _DC.findall(self.after)
        if len(old) == 1 and _DC.sub("DC", self.before) == _DC.sub("DC", self.after) and len(new) == 1:
            in_full = "" if _DC.fullmatch(self.after) else f" (now {self.after})"
            return f"DC {old[0]} to {new[0]}{in_full}"
        return ""

    @property
    def marked_before(self) -> list[tuple[str, bool]]:
        return marked_words(self.before, self.after)

    @property
    def marked_after(self) -> list[tuple[str, bool]]:
        return marked_words(self.after, self.before)

    @property
    def text(self) -> str:
        if self.kind == "note":
            return self.label
        if self.before and self.after:
            both = "was “{}”; now “{}”" if self.kind == "sentence" else "was {}; now {}"
            return self.short_form or joined(self.label, both.format(self.before, self.after), by=": ")
        return joined(
            self.label, f"added “{self.after}”" if self.after else f"removed “{self.before}”", by=": "
        )


@dataclass(frozen=True, kw_only=True)
class Subject:
    """An entry, a number or anything else with changes. `address` is its place in the new edition, if any."""

    name: str
    status: Literal["added", "removed", "renamed", "changed"] = "changed"
    address: str = ""
    changes: Sequence[Change]


@dataclass(frozen=True)
class Group:
    heading: str
    subjects: Sequence[Subject]


@dataclass(frozen=True, kw_only=True)
class GameChanges:
    """`notes` say what could not be compared."""

    id: str
    name: str
    status: Literal["added", "removed", "compared"] = "compared"
    groups: Sequence[Group] = ()
    notes: Sequence[str] = ()

    @property
    def summary(self) -> str:
        if self.status != "compared":
            return f"This game is in the {'new' if self.status == 'added' else 'old'} edition only."
        subjects = [subject for group in self.groups for subject in group.subjects]
        if not subjects:
            return "Nothing that could be compared has changed." if self.notes else "Nothing has changed."
        total = counted(sum(len(subject.changes) for subject in subjects), "change")
        statuses = [subject.status for subject in subjects]
        nouns = {"added": "addition", "removed": "removal", "renamed": "new name"}
        among = [
            counted(statuses.count(status), noun) for status, noun in nouns.items() if status in statuses
        ]
        return f"{total}, including {listing(among)}." if among else f"{total}."
