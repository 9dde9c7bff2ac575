"""The sentences of a changed game, and the warning that one of them no longer fits a change."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from rollbook.rules.content.prose import LINK
from rollbook.rules.names import slug
from rollbook_site.content.edits import Target
from rollbook_site.content.grammar import PLACEHOLDER
from rollbook_site.content.layers import Layers
from rollbook_site.content.problems import Problem
from rollbook_site.content.raw_records import Change
from rollbook_site.content.raw_values import get, phrase_pattern, sentences, words
from rollbook_site.content.yaml_file import Where

Kind = Literal[
    "outdated-ruling",
    "outdated-name",
    "outdated-value",
    "outdated-gap",
    "outdated-sentence",
    "outdated-ready-made",
    "outdated-example",
    "disagreeing-ties",
]

_LONGEST_QUOTE = 240


class Contradiction(NamedTuple):
    """`address` is the entry or ruling that no longer fits, and `subject` is what `agrees_with` names."""

    kind: Kind
    problem: Problem
    fix: str
    address: str
    subject: str


@dataclass(frozen=True)
class Sentence:
    target: Target
    where: Where
    lines_down: int
    # As it is written, with its links and its formulas.
    text: str

    @cached_property
    def plain(self) -> str:
        """The words that do not follow a change by themselves. A formula or a bare link stands as "_"."""
        return PLACEHOLDER.sub("_", LINK.sub(lambda link: link[2] or "_", self.text)).replace("**", "")

    @property
    def address(self) -> str:
        return self.target.address

    @property
    def is_ruling(self) -> bool:
        return self.address.startswith("rulings/")

    @cached_property
    def _layer(self) -> int:
        return self.target.record.origin(self.where).layer

    def is_older_than(self, change: Change) -> bool:
        return self._layer < change.place.layer

    def is_untouched_since(self, change: Change) -> bool:
        """Whether the change's author has neither written it nor edited it."""
        return (
            self.is_older_than(change) and self.target.record.reworded.get(self.text, 0) < change.place.layer
        )

    def names(self, change: Change) -> bool:
        """Whether it links to the changed entry, or has its old or its new name."""
        key, names = new_id(change), {change.name, str(change.after["name"])}
        return key in self._linked or any(phrase_pattern(name).search(self.plain) for name in names)

    @cached_property
    def _linked(self) -> set[str]:
        return {slug(link[1].partition("#")[0].rpartition("/")[2]) for link in LINK.finditer(self.text)}

    def warning(self, kind: Kind, change: Change, claim: str, fix: str = "") -> Contradiction:
        """It stands at the sentence if the change's author wrote that, and otherwise at the change."""
        quote = self.text if len(self.text) <= _LONGEST_QUOTE else f"{self.text[:_LONGEST_QUOTE]}…"
        cause = f'{self.address} {claim}: "{quote}"'
        if self.is_older_than(change):
            problem = change.place.problem(cause)
            fix = fix or (
                f"add `- {{in: {self.address}, change: OLD WORDS, to: NEW WORDS}}` to edits.yaml. "
                f"{settling(self.address, change)}"
            )
        else:
            problem = self.target.record.origin(self.where).problem(cause, self.lines_down)
            fix = f"reword it on that line. {settling(self.address, change)}"
        return Contradiction(kind, problem, fix, self.address, subject_of(change))


def new_id(change: Change) -> str:
    """A changed entry's id as it is now."""
    return str(get(change.after, ("id",)) or change.key)


def new_address(change: Change) -> str:
    return f"{change.collection}/{new_id(change)}"


def subject_of(change: Change) -> str:
    return slug(change.key)


def settling(address: str, change: Change) -> str:
    agreement = f"{{in: {address}, agrees_with: {subject_of(change)}}}"
    return f"If it is right as it stands, add `- {agreement}` to edits.yaml."


def sentences_of(layers: Layers) -> Iterator[Sentence]:
    for target in layers.edits.targets():
        for each in words(target.model, target.record.data):
            yield from (Sentence(target, each.where, *found) for found in sentences(each.value))
