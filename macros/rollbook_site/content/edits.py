"""A pack's `edits.yaml`: small changes to the game's words and values, and warnings that are settled."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, NamedTuple

from rollbook.errors import RollbookError
from rollbook.rules.content import Model
from rollbook.rules.names import nearest, slug
from rollbook_site.content import raw_values
from rollbook_site.content.grammar import with_article_for
from rollbook_site.content.linker import mapping_at, meant
from rollbook_site.content.problems import Problem
from rollbook_site.content.raw_records import Change, Place, RawRecord
from rollbook_site.content.raw_values import Value, phrase_pattern, put, sentences, visible_matches
from rollbook_site.content.records import Records
from rollbook_site.content.shape import validate
from rollbook_site.content.spelling import field_name, normalized

MOST_EDITS = 500
LONGEST_EDIT = 2_000


@dataclass(frozen=True, kw_only=True)
class Edit(Model):
    """One item of `edits.yaml`. Its `in` is read apart, since Python cannot name a field so."""

    change: str = ""
    to: str = ""
    field: str = ""
    agrees_with: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if bool(self.change.strip()) == bool(self.agrees_with) or (self.agrees_with and self.to):
            raise ValueError("an edit has either `change` and `to`, or `agrees_with`")
        if max(len(self.change), len(self.to)) > LONGEST_EDIT:
            raise ValueError(f"an edit may be {LONGEST_EDIT:,} characters long; replace the whole field")


class Target(NamedTuple):
    """A record that can be edited. The game's address is "game"."""

    address: str
    model: type
    record: RawRecord


class Agreement(NamedTuple):
    """The author's word that the text at `addresses`, or anywhere, fits their change to `subject`."""

    subject: str
    addresses: tuple[str, ...]
    place: Place


@dataclass
class Edits:
    records: Records
    game: Target
    agreements: list[Agreement] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def targets(self) -> Iterator[Target]:
        yield self.game
        for name, table in self.records.by_id.items():
            yield from (
                Target(f"{name}/{key}", self.records.models[name], each) for key, each in table.items()
            )

    def apply(self, top: Place) -> None:
        """Applies one file's edits in order, each to what the earlier layers wrote."""
        items = top.file.data
        if not isinstance(items, list) or len(items) > MOST_EDITS:
            self.problems.append(
                top.problem(f"this file should list up to {MOST_EDITS} edits, each after '- '")
            )
            return
        for index, item in enumerate(items):
            place = top.at(index)
            typed = {field_name(key): value for key, value in mapping_at(item).items()}
            within = normalized(tuple[str, ...], typed.pop("in", None)) or []
            edit, faults = validate(Edit, normalized(Edit, typed))
            self.problems += [place.at(*where).problem(cause) for where, cause in faults]
            try:
                if edit:
                    self._apply(
                        edit, [self._target(str(each)) for each in within], place, typed.get("to") is not None
                    )
            except RollbookError as error:
                self.problems.append(place.problem(error.message))

    def _apply(self, edit: Edit, within: list[Target], place: Place, has_to: bool) -> None:
        addresses = tuple(each.address for each in within)
        self.agreements += [Agreement(slug(each), addresses, place) for each in edit.agrees_with]
        if edit.agrees_with:
            return
        if not has_to:
            raise RollbookError('this needs `to`, with the new words; write `to: ""` to delete the old ones')
        if edit.field and not (within and edit.to):
            raise RollbookError("an edit of a `field` needs `in`, to say which entry's, and a value in `to`")
        if edit.field and "game" in addresses:
            raise RollbookError("the game's own numbers and other fields are changed in game.yaml")
        for target in within:
            before = deepcopy(target.record.data)
            if edit.field:
                self._change_values(edit, target, place)
            elif not self._reword(edit, target, place, is_named=True):
                raise RollbookError(
                    f"{target.address} does not say this{_nearest_words(edit, [target], place)}"
                )
            self._mark(edit, target, place, before)
        if not within:
            everywhere = list(self.targets())
            if not sum(self._reword(edit, each, place) for each in everywhere):
                raise RollbookError(
                    f"the game's text does not say this{_nearest_words(edit, everywhere, place)}"
                )
            self.records.changes.append(Change("reworded", "", "", place, edit.change, edit.to))

    def _target(self, typed: str) -> Target:
        if slug(typed) == "game":
            return self.game
        wanted, _, name = typed.rpartition("/")
        tables = {key: table for key, table in self.records.catalogue().items() if slug(wanted) in ("", key)}
        found = meant(name, tables) or [
            (key, each["id"])
            for key, table in tables.items()
            for each in table.values()
            if slug(name) in each.get("former_ids", ())
        ]
        if len(found) > 1:
            raise RollbookError(f"'{typed}' could be {' or '.join(map('/'.join, found))}")
        if not found:
            hint = nearest(typed, [each.address for each in self.targets()])
            raise RollbookError(f"nothing is called '{typed[:80]}'{hint}")
        collection, key = found[0]
        return Target(
            f"{collection}/{key}", self.records.models[collection], self.records.by_id[collection][key]
        )

    def _reword(self, edit: Edit, target: Target, place: Place, *, is_named: bool = False) -> bool:
        """A ruling's `book` reports the original, so only an edit that can mean nothing else changes it."""
        pattern = phrase_pattern(edit.change.strip())
        found = [each for each in _inherited_words(target, place) if visible_matches(pattern, each.value)]
        found = [each for each in found if each.where[0] != "book"] or (found if is_named else [])
        for each in found:
            text = each.value
            for match in reversed(visible_matches(pattern, text)):
                before, after = text[: match.start()], text[match.end() :]
                after = edit.to + after if edit.to else after.lstrip(" ")
                text = with_article_for(before, after) + after
            if len(text) > len(each.value) + 10 * LONGEST_EDIT or len(text) > 100 * LONGEST_EDIT:
                raise RollbookError(f"this makes the text of {target.address} too long")
            if text != each.value:
                _keep_id(target, each)
                put(target.record.data, each.where, text.strip())
                self._note_rewording(edit, target, each, text, place)
        return bool(found)

    def _note_rewording(self, edit: Edit, target: Target, old: Value, text: str, place: Place) -> None:
        """A new name leaves a sentence's meaning as it was. Text that is marked as ours still says so."""
        record, is_a_name = target.record, self._is_a_name(edit.to)
        before, after = ([sentence for _, sentence in sentences(each)] for each in (old.value, text))
        if is_a_name:
            pairs = zip(before, after, strict=False)
            record.reworded |= {new: record.reworded[was] for was, new in pairs if was in record.reworded}
        else:
            record.reworded |= {each: place.layer for each in after if each not in before}
        if not is_a_name or target.address.startswith("rulings/") or old.where[0] == "flavour":
            record.note("edited", str(old.where[0]))

    def _is_a_name(self, words: str) -> bool:
        renamed = (each.after for each in self.records.changes if each.kind == "replaced")
        return any(data.get("name") == words for data in (self.game.record.data, *renamed))

    def _change_values(self, edit: Edit, target: Target, place: Place) -> None:
        name, record = field_name(edit.field), target.record
        held = [
            each
            for each in raw_values.values(target.model, record.data)
            if name in map(field_name, map(str, each.where[: -1 if each.is_key else None]))
            and each.where[0] != "id"
            and record.origin(each.where).layer < place.layer
        ]
        found = [each for each in held if _same(each.value, normalized(each.hint, edit.change))]
        if not found:
            there = ", ".join(dict.fromkeys(f"'{each.value}'" for each in held if each.kind != "words"))
            cause = f"{target.address} has no `{name}` of '{edit.change[:80]}'"
            raise RollbookError(f"{cause}; it has {there[:200]}" if there else cause)
        for each in found:
            if each.is_key:
                raw_values.rename_key(raw_values.get(record.data, each.where[:-1]), each.value, slug(edit.to))
                record.origins[(*each.where[:-1], slug(edit.to))] = place.at("to")
            else:
                _keep_id(target, each)
                put(record.data, each.where, normalized(each.hint, edit.to))
                record.origins[each.where] = place.at("to")
            record.note("edited", str(each.where[0]))

    def _mark(self, edit: Edit, target: Target, place: Place, before: Mapping[str, Any]) -> None:
        """An edit that names its entry changes it as a replacement would."""
        data, (collection, _, key) = target.record.data, target.address.partition("/")
        if not key:
            self.records.changes.append(Change("reworded", "game", "", place, edit.change, edit.to))
        elif place.pack:
            data |= {"homebrew": place.pack.name, "replaces": True}
            self.records.changes.append(
                Change("replaced", collection, key, place, before, deepcopy(data), is_edit=True)
            )


def _inherited_words(target: Target, place: Place) -> list[Value]:
    found = raw_values.words(target.model, target.record.data)
    return [each for each in found if target.record.origin(each.where).layer < place.layer]


def _keep_id(target: Target, label: Value) -> None:
    """Commands know a roll by a `key` made from its name, so the old name is kept as its `id`."""
    holder = raw_values.get(target.record.data, label.where[:-1])
    names_it = isinstance(holder, dict) and label.where[-1] == ("name" if holder.get("name") else "measures")
    if (
        names_it
        and not holder.get("id")
        and hasattr(raw_values.model_at(target.model, label.where[:-1]), "key")
    ):
        holder["id"] = slug(str(label.value)) or None


def _same(value: Any, typed: Any) -> bool:
    return str(value).lower().replace(" ", "") == str(typed).lower().replace(" ", "")


def _nearest_words(edit: Edit, targets: list[Target], place: Place) -> str:
    """The page shows links and numbers worked out, so an author may not know how a sentence is written."""
    written = [
        sentence
        for target in targets
        for each in _inherited_words(target, place)
        if each.where[0] != "book" or len(targets) == 1
        for _, sentence in sentences(each.value)
    ]
    close = get_close_matches(edit.change[:200], written, n=1, cutoff=0 if len(targets) == 1 else 0.5)
    return f'; the nearest sentence is written "{close[0]}"' if close else "; capitals must match too"
