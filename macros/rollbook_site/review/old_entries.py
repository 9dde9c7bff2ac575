"""Finds the rulings and sentences that were written about an entry or a setting as it used to be."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rollbook.rules.content import Rulebook, Ruling
from rollbook_site.content.blame import flow
from rollbook_site.content.grammar import PLACEHOLDER
from rollbook_site.content.layers import Layers, names_read
from rollbook_site.content.raw_records import Change
from rollbook_site.content.raw_values import Value, get, phrase_pattern, values
from rollbook_site.review.changed_text import (
    Contradiction,
    Sentence,
    new_address,
    settling,
    subject_of,
)
from rollbook_site.review.old_numbers import figure_pattern, has_figure, stems

# How our text says that the book leaves something out.
_GAP = re.compile(
    r"\b(?:drafts?|blank|unwritten|unfinished|undefined|undescribed|cut off|only a name"
    r"|agree with your GM what|(?:no|without an?y?) (?:description|rules?|set effects?)"
    r"|(?:not|never) (?:describe|define|explain|say what)\w*|(?:lists|gives|defines|has) (?:almost )?none"
    r"|book (?:lists|gives|has) no)\b",
    re.IGNORECASE,
)
# The fields that describe or file an entry, and hold no rule.
_DESCRIPTIVE = (
    *("id", "name", "aliases", "asks", "former_ids", "see_also", "draft", "automation", "everyday_word"),
    *("mentions", "emblem", "pictures", "replaces", "chapter", "summary", "flavour", "unwritten", "ours"),
)
# The words that prose uses for a field, beside the field's own name.
_FIELD_WORDS = {
    "cost": "costs pay drains",
    "requires": "requirement needs prerequisite mastery",
    "daily_limit": "day times uses",
    "turn_limit": "times uses",
    "limits": "day times uses",
    "range": "tiles feet",
    "cooldown": "turns",
    "per_combat": "times uses",
}
# These name a part of a rule's structure, and nothing that prose speaks of.
_STRUCTURE = frozenset(
    ("check", "then", "last", "adjust", "effect", "by", "to", "on", "all", "any", "amount")
)
_COST = re.compile(r"\b(?:costs?|pays?|drains?)\b", re.IGNORECASE)
_DC_FIGURE = re.compile(r"\bDC(?: is| of| falls to| rises to| becomes)? \d")
# A ruling on more entries than this is about something that they share.
_FEW_ENTRIES = 3


def old_entries(layers: Layers, book: Rulebook, text: Sequence[Sentence]) -> Iterator[Contradiction]:
    review = _Review(layers, book, text)
    for change in layers.changes:
        if change.collection in ("game", "rulings") or change.kind == "reworded":
            continue
        if change.kind == "removed":
            yield from review.orphaned_rulings(change)
        elif change.collection == "settings":
            yield from review.old_default(change) if change.kind == "replaced" else ()
        elif change.kind == "replaced":
            yield from review.old_entry(change)
        elif change.place.pack and change.place.pack.by_author:
            yield from review.filled_collection(change)
    for change, _ in layers.number_changes():
        yield from review.rulings_on_number(change)


class _Review:
    def __init__(self, layers: Layers, book: Rulebook, text: Sequence[Sentence]) -> None:
        self.layers, self.book, self.text = layers, book, text

    def old_entry(self, change: Change) -> Iterator[Contradiction]:
        model, address = self.layers.records.models[change.collection], new_address(change)
        lost, gained = (
            _differing(model, change.before, change.after),
            _differing(model, change.after, change.before),
        )
        is_finished = bool(change.before.get("unwritten")) and not change.after.get("unwritten")
        touching = set()
        for ruling, said in self._older_rulings(change):
            if touches := [each for each in ruling.touches if each.partition("#")[0] == address]:
                touching.add(f"rulings/{ruling.id}")
                if reason := self._why_outdated(change, ruling, said, touches, [*lost, *gained], is_finished):
                    yield self._ruling_warning(change, ruling, reason)
        for sentence in self.text:
            if not sentence.is_older_than(change) or sentence.where[0] in ("book", "flavour"):
                continue
            is_own = sentence.address == address
            if not (is_own or sentence.names(change)):
                continue
            if is_finished and _GAP.search(sentence.plain):
                yield sentence.warning("outdated-gap", change, f"says that {change.name} is unwritten")
            elif claim := self._old_value(sentence, change, lost, is_own or sentence.address in touching):
                yield sentence.warning("outdated-value", change, claim)
        yield from self._old_examples(change, lost)

    def _why_outdated(
        self,
        change: Change,
        ruling: Ruling,
        said: Sequence[Sentence],
        touches: Sequence[str],
        changed: Sequence[Value],
        is_finished: bool,
    ) -> str:
        is_particular = len(ruling.touches) <= _FEW_ENTRIES or any(each.names(change) for each in said)
        if is_finished and (is_particular or any(_GAP.search(each.plain) for each in said)):
            return f"was made while {change.name} was unfinished"
        if is_particular and any(_is_rewritten(change, each.partition("#")[2]) for each in touches):
            return f"is about the old text of {change.name}"
        for each in changed:
            if each.kind != "words" and self._speaks_of(each, change, ruling, said):
                return f"is about the old `{_rule_field(each)}` of {change.name}"
        return ""

    def _speaks_of(self, value: Value, change: Change, ruling: Ruling, said: Sequence[Sentence]) -> bool:
        """Whether a ruling is about this field of this entry, and not about such fields in general."""
        field = stems(_rule_field(value))[-1][:6]
        telling = [each for each in said if each.where[0] != "why" and field in each.plain.lower()]
        if any(len(ruling.touches) == 1 or each.names(change) for each in telling):
            return True
        word = self._word_for(value) if field in ruling.name.lower() and value.kind == "other" else ""
        return bool(word and phrase_pattern(word).search(ruling.ruling))

    def _old_value(self, sentence: Sentence, change: Change, lost: Sequence[Value], is_close: bool) -> str:
        """What a sentence about an entry still says of a value that the entry no longer has."""
        for each in lost:
            claim = f"fits the old `{_rule_field(each)}` of {change.name}, which was {each.value}"
            if each.kind == "words" or isinstance(each.value, bool):
                continue
            if (
                each.field == "dc"
                and is_close
                and _DC_FIGURE.search(sentence.plain)
                and self._is_its_dc(sentence, change)
            ):
                return claim
            figures = map(int, re.findall(r"(?<![\w-])\d{1,9}", str(each.value)))
            units = _field_words(each) | (set(stems(each.field)) if each.where[0] == "cost" else set())
            # Examples count dice all the time, so dice are a cost only where one is spoken of.
            units |= {"die"} if each.where[0] == "cost" and _COST.search(sentence.plain) else set()
            if any(has_figure(sentence.plain, figure, units) for figure in figures):
                return claim
            # An entry's own amount has no unit to go by, so any larger figure in its text counts.
            is_amount = each.where[0] == "amounts" and sentence.address == new_address(change)
            amount = each.value if is_amount and isinstance(each.value, int) else 0
            if amount > 2 and figure_pattern(amount).search(sentence.plain):
                return claim
            if is_close and (word := self._word_for(each)) and phrase_pattern(word).search(sentence.plain):
                return claim
        return ""

    def _is_its_dc(self, sentence: Sentence, change: Change) -> bool:
        """A sentence with a DC that the entry still has is about another of its checks, or is mended."""
        model = self.layers.records.models[change.collection]
        kept = (str(each.value) for each in values(model, change.after) if each.field == "dc")
        figures = {figure for each in kept for figure in re.findall(r"\d+", each)}
        return not figures.intersection(re.findall(r"\d+", sentence.plain))

    def _word_for(self, old: Value) -> str:
        """What prose calls a choice such as `flash`, or the entry that a field named."""
        if old.kind == "other" and isinstance(old.value, str) and old.where[0] in ("speed", "kind", "action"):
            return old.value
        homes = old.hint.__metadata__[0].collections if old.kind == "reference" else ()
        found = (self.book.record(f"{name}/{old.value}") for name in homes)
        return next((each.name for each in found if each), "")

    def _old_examples(self, change: Change, lost: Sequence[Value]) -> Iterator[Contradiction]:
        """The engine pays a skill's cost in some worked examples, and their text tells the result."""
        if any(each.where[0] == "cost" for each in lost):
            for sentence in self.text:
                paid = get(sentence.target.record.data, (*sentence.where[:2], "pay", "skill"))
                is_told = sentence.where[-1] == "text" and re.search(r"\d", sentence.plain)
                if paid == change.after["id"] and is_told and sentence.is_older_than(change):
                    yield sentence.warning(
                        "outdated-value", change, f"works through the old `cost` of {change.name}"
                    )

    def old_default(self, change: Change) -> Iterator[Contradiction]:
        old, setting = str(change.before.get("default")), self.book.settings.get(change.key)
        if not setting or setting.default == old:
            return
        for ruling, _ in self._older_rulings(change):
            if ruling.id == setting.ruling:
                reason = (
                    f"chose '{old}' for the setting {setting.name}, which now starts at '{setting.default}'"
                )
                yield self._ruling_warning(change, ruling, reason)
        path, _, anchor = setting.see.partition("#")
        for sentence in self.text:
            section = get(sentence.target.record.data, (*sentence.where[:2], "id"))
            is_its_rule = sentence.address == path and (not anchor or section == anchor)
            offers_it = is_its_rule and re.search(r"\[\[settings\||\bdefault", sentence.text)
            if offers_it and not old.isdecimal() and sentence.is_untouched_since(change):
                claim = f"takes '{old}' as the rule, and {setting.name} now starts at '{setting.default}'"
                yield sentence.warning("outdated-value", change, claim)

    def rulings_on_number(self, change: Change) -> Iterator[Contradiction]:
        """A ruling that quotes the book's figure, or that chose one of our `usual-` starting values."""
        deciding = ("book", "ruling") if change.key.startswith("usual-") else ("book",)
        for ruling, said in self._older_rulings(change):
            shown = (PLACEHOLDER.findall(each.text) for each in said if each.where[0] in deciding)
            if change.key in names_read(list(shown)):
                yield self._ruling_warning(change, ruling, f"was made for the old value of '{change.key}'")

    def orphaned_rulings(self, change: Change) -> Iterator[Contradiction]:
        untouched = {loss.address for loss in self.layers.losses if loss.change is change}
        for ruling, _ in self._older_rulings(change):
            if f"rulings/{ruling.id}" in untouched and not ruling.touches:
                yield self._ruling_warning(change, ruling, f"is about {change.name}, which is removed")

    def filled_collection(self, change: Change) -> Iterator[Contradiction]:
        """The author has written the first entries of a list that the book left empty."""
        records = list(self.layers.records.by_id[change.collection].values())
        if not records or records[0].place != change.place:
            return
        kind = self.book.game.collections[change.collection]
        gap = re.compile(rf"\b(?:no|none of the|any) {re.escape(kind.name)}\b", re.IGNORECASE)
        for sentence in self.text:
            is_its_summary = sentence.where == ("collections", change.collection, "summary")
            says_so = _GAP.search(sentence.plain) and (is_its_summary or gap.search(sentence.plain))
            if says_so and sentence.is_older_than(change):
                yield sentence.warning(
                    "outdated-gap", change, f"says that the book has no {kind.name.lower()}"
                )

    def _older_rulings(self, change: Change) -> Iterator[tuple[Ruling, list[Sentence]]]:
        """Each ruling that the change's author has not rewritten, with its sentences."""
        said: dict[str, list[Sentence]] = {}
        for sentence in self.text:
            if sentence.is_ruling:
                said.setdefault(sentence.address, []).append(sentence)
        for key, record in self.layers.records.by_id["rulings"].items():
            if record.origin(("ruling",)).layer < change.place.layer:
                yield self.book.rulings[key], said.get(f"rulings/{key}", [])

    def _ruling_warning(self, change: Change, ruling: Ruling, reason: str) -> Contradiction:
        address = f"rulings/{ruling.id}"
        fix = f"in rulings.yaml, write `- remove: {ruling.id}`"
        fix += f", or `- replaces: {ruling.id}` with a new `ruling`"
        others = [each for each in ruling.touches if each.partition("#")[0] != new_address(change)]
        if others and len(others) < len(ruling.touches):
            shown = flow({"replaces": ruling.id, "touches": others})
            fix += f". To keep it for the other entries only, write `- {shown}`"
        problem = change.place.problem(f"the ruling '{ruling.name}' ({address}) {reason}")
        return Contradiction(
            "outdated-ruling", problem, f"{fix}. {settling(address, change)}", address, subject_of(change)
        )


def _differing(model: type, data: Any, other: Any) -> list[Value]:
    """The values of an entry's rule that the other version lacks, wherever in their field they stand."""

    def key(each: Value) -> tuple[Any, ...]:
        return *(step for step in each.where if isinstance(step, str)), each.value

    kept, found = Counter(map(key, values(model, other))), []
    for each in values(model, data):
        kept[key(each)] -= 1
        if kept[key(each)] < 0 and each.where[0] not in _DESCRIPTIVE:
            found.append(each)
    return found


def _is_rewritten(change: Change, anchor: str) -> bool:
    """Whether the entry's text, or that of one section, was given anew. A small edit does not count."""
    if change.is_edit:
        return False

    def text(data: Any) -> Any:
        sections = [each for each in data.get("sections", ()) if anchor in ("", each.get("id"))]
        return sections, None if anchor else data.get("text")

    return bool(text(change.before) != text(change.after))


def _rule_field(each: Value) -> str:
    return "dc" if each.field == "dc" else str(each.where[0])


def _field_words(each: Value) -> set[str]:
    steps = [each.where[0]] if each.where[0] in _FIELD_WORDS else each.where
    words = (f"{step} {_FIELD_WORDS.get(step, '')}" for step in steps if isinstance(step, str))
    return set(stems(" ".join(words))) - _STRUCTURE
