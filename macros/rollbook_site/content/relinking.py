"""Mends what a game's earlier text refers to, after a pack has removed, renamed or moved entries.

A link, or a name in a list, can simply go. A rule that reads a removed entry is left as it is, so that the
loader refuses it and the pack's author decides what the rule should be.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rollbook.rules.content import Link
from rollbook.rules.content.prose import LINK, NAMED_PAGES
from rollbook.rules.names import slug
from rollbook_site.content.edits import Target
from rollbook_site.content.grammar import ends_with_article, with_article_for
from rollbook_site.content.linker import Catalogue, Linker, mapping_at, pages_to_link
from rollbook_site.content.raw_records import Change, RawRecord
from rollbook_site.content.raw_values import Value, get, put, rename_key, values
from rollbook_site.content.yaml_file import Where

# No rule or character holds the ids of these.
TEXT_COLLECTIONS = ("rules", "terms", "places", "rulings", "settings")
# These lists may be emptied. Any other keeps its last name, since an empty one may mean something else.
_MAY_BE_EMPTIED = (
    *("see_also", "touches", "featured", "start_here", "foe_skills", "handy_skills", "melee_reactions"),
    *("inflicts", "immunities", "useless_without", "removes", "vulnerable_to"),
    *("attitudes", "examples", "effects", "adjusts", "grants", "usual_foes"),
)
_OPTIONAL_FIELDS = ("see", "ruling", "within")
# An item of one of these lists is about the entry that it names, and goes with it.
_LISTS_OF_ITEMS = ("attitudes", "examples")
# An effect names a pool or a faction after one of these, as in `free-dodge`.
_PREFIXES = "(?:free|fails|unlimited|actionless|reputation|max)-"
# An effect or a grant whose list is emptied does nothing, so it goes too.
_TARGET_LISTS = ("to", "one_of")
# The game's own tables, whose keys share a formula's names with the ids of entries.
_VALUE_TABLES = ("numbers", "inputs", "stats", "resources", "predicates", "adjustable", "targets")
_FORMULA = re.compile(r"\{[^{}]*\}")


class Loss(NamedTuple):
    """What a removal took from a record: a reference, the link on some `words`, or part of a `ready_made`."""

    change: Change
    address: str
    words: str = ""
    ready_made: str = ""


@dataclass
class Relinker:
    """`before` and `after` are the game's entries on either side of the pack at `layer`."""

    before: Catalogue
    after: Catalogue
    game: Mapping[str, Any]
    layer: int
    changes: Iterable[Change]
    losses: list[Loss] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._removals = {each.address: each for each in self.changes if each.kind == "removed"}
        self._moved = {
            f"{name}/{former}": key
            for name, table in self.after.items()
            for key, entry in table.items()
            for former in entry.get("former_ids", ())
            if isinstance(former, str) and former in self.before[name] and former not in table
        }
        self._pages = pages_to_link(self.before, self.game)

    def mend(self, target: Target) -> None:
        _, model, record = target
        inherited = [each for each in values(model, record.data) if self._is_inherited(record, each.where)]
        dropped: set[Where] = set()
        for each in inherited:
            if each.kind == "reference":
                dropped.update(self._reference(target, each))
            elif each.kind == "words" and isinstance(each.value, str):
                put(record.data, each.where, self._prose(target, each.value))
            elif each.kind == "formula" or (each.kind == "id" and each.field in ("to", "shared_with")):
                put(record.data, each.where, self._formula(record, each.value))
                dropped.update([each.where] if each.field == "to" and self._is_gone(each.value) else [])
        if mapping_at(record.data).get("starter_kit") and not record.place.pack:
            # Without a part, it would no longer do what its page says. The loader leaves it out whole.
            dropped = {where for where in dropped if where[0] == "see_also"}
        _delete(record.data, dropped)

    def mend_ready_made(self, game: RawRecord) -> None:
        listed = game.data.get("ready_made")
        for index, ready in enumerate(listed if isinstance(listed, list) else ()):
            build = mapping_at(ready, "build")
            inherited = [
                key for key in build if self._is_inherited(game, ("ready_made", index, "build", key))
            ]
            for address in (*self._moved, *self._removals):
                collection, _, key = address.partition("/")
                if collection in TEXT_COLLECTIONS or key in self.after.get(collection, {key: None}):
                    continue
                successor = self._moved.get(address)
                # The pack's own fields follow a new id too, but naming what it removes is its mistake.
                fields = list(build) if successor else inherited
                if _replace_in_build(build, fields, key, successor) and not successor:
                    self.losses.append(Loss(self._removals[address], "game", "", str(ready.get("id"))))

    def _is_gone(self, adjusted: str) -> bool:
        """Whether what an effect adjusts, such as `dodge` or `free-dodge`, is a removed entry's."""
        key = re.sub(f"^{_PREFIXES}", "", adjusted)
        if any(adjusted in mapping_at(self.game, name) for name in _VALUE_TABLES):
            return False
        homes = [name for name in self.before if name not in TEXT_COLLECTIONS]
        is_removed = any(f"{name}/{key}" in self._removals.keys() - self._moved.keys() for name in homes)
        return is_removed and not any(key in self.after[name] for name in homes)

    def _is_inherited(self, record: RawRecord, where: Where) -> bool:
        return record.origin(where).layer < self.layer

    def _resolved(self, hint: Any, typed: str) -> str:
        """What a reference meant before the pack, as an address, or "" if it meant no entry or list."""
        linker = Linker(self.before, self._pages, (), self.game, typed, 1)
        found, homes = str(linker.link(hint)), hint.__metadata__[0].collections
        if linker.faults or not homes:
            return "" if linker.faults else found
        return next((f"{name}/{found}" for name in homes if found in self.before.get(name, ())), "")

    def _now(self, address: str) -> str:
        """Where an address leads after the pack, or "" if it leads nowhere."""
        path, _, anchor = address.partition("#")
        collection, _, key = path.partition("/")
        if not key:
            return address if collection in NAMED_PAGES or self.after[collection] else ""
        key = self._moved.get(path, key)
        if key not in self.after[collection]:
            return ""
        return f"{collection}/{key}" + (f"#{anchor}" if _section(self.after[collection][key], anchor) else "")

    def _is_affected(self, address: str) -> bool:
        """A renamed entry counts, since a reference may have been written as its name."""
        collection, _, key = address.partition("#")[0].partition("/")
        names = [get(table, (collection, key, "name")) for table in (self.before, self.after)]
        return self._now(address) != address or names[0] != names[1]

    def _reference(self, target: Target, each: Value) -> list[Where]:
        """Points a reference at its entry's new id. Gives the places to delete if the entry has gone."""
        address, where, record = self._resolved(each.hint, str(each.value)), each.where, target.record
        if not address or not self._is_affected(address):
            return []
        if now := self._now(address):
            written = now.partition("/")[2] if each.hint.__metadata__[0].collections else now
            if each.is_key:
                rename_key(get(record.data, where[:-1]), each.value, written)
            else:
                put(record.data, where, written)
            return []
        if change := self._removals.get(address.partition("#")[0]):
            self.losses.append(Loss(change, target.address))
        if where[0] in _LISTS_OF_ITEMS and each.field != "stance":
            return [where[:2]]
        if each.field == "see" and (len(where) == 1 or where[0] == "reference"):
            # A setting and a reference card must lead somewhere.
            put(record.data, where, self._now(address.partition("/")[0]) or "glossary")
            return []
        is_optional = not each.is_key and (isinstance(where[-1], int) or where[-1] in _OPTIONAL_FIELDS)
        return [where] if is_optional else []

    def _prose(self, target: Target, text: str) -> str:
        def link(match: re.Match[str]) -> str:
            address = self._resolved(Link, match[1].strip())
            if not address or not self._is_affected(address):
                return match[0]
            if now := self._now(address):
                return f"[[{now}{text[match.end(1) : match.end()]}"
            words = match[2] or self._name(address, text[: match.start()])
            if change := self._removals.get(address.partition("#")[0]):
                self.losses.append(Loss(change, target.address, words))
            return words

        for match in reversed([each for each in LINK.finditer(text) if not each[2]]):
            # A bare link shows its entry's new name, which may take the other article.
            if ends_with_article(before := text[: match.start()]):
                address = self._resolved(Link, match[1].strip())
                collection, _, key = self._now(address).partition("/") if address else ("", "", "")
                if (name := get(self.after, (collection, key, "name"))) and self._is_affected(address):
                    text = with_article_for(before, str(name)) + text[match.start() :]
        return _FORMULA.sub(lambda match: str(self._formula(target.record, match[0])), LINK.sub(link, text))

    def _name(self, address: str, text_before: str) -> str:
        path, _, anchor = address.partition("#")
        collection, _, key = path.partition("/")
        entry = self.before[collection][key] if key else mapping_at(self.game, "collections", collection)
        name = str((_section(entry, anchor) or entry).get("name", key))
        is_common_noun = collection == "rules" or (collection == "terms" and entry.get("mentions"))
        is_mid_sentence = re.search(r"[\w,;]\s+$", text_before[-40:])
        return name[:1].lower() + name[1:] if is_common_noun and is_mid_sentence else name

    def _formula(self, record: RawRecord, text: Any) -> Any:
        """Formulas read pools and picks by their ids."""
        for address, new in self._moved.items() if isinstance(text, str) else ():
            collection, _, old = address.partition("/")
            tables = [mapping_at(self.game, name) for name in _VALUE_TABLES]
            tables += [mapping_at(record.data, name) for name in ("inputs", "amounts")]
            if collection not in TEXT_COLLECTIONS:
                # Where the bare id also names something else, only `known.x` and the like mean the entry.
                start = r"(?<=\.)" if any(old in table for table in tables) else r"(?<![\w-])"
                text = re.sub(rf"{start}({_PREFIXES})?{re.escape(old)}(?![\w-])", rf"\g<1>{new}", text)
        return text


def _delete(data: Any, places: set[Where]) -> None:
    """Works from the end, so that each index still holds when its turn comes."""
    while places:
        where = max(places, key=lambda path: [f"{step:>9}" for step in path])
        places.remove(where)
        holder = get(data, where[:-1])
        if (
            isinstance(holder, dict)
            or len(holder) > 1
            or where[-2] in _MAY_BE_EMPTIED
            or where[0] == "loadout"
        ):
            del holder[where[-1]]
        elif where[-2] in _TARGET_LISTS and len(where) > 2:
            places.add(where[:-2])


def _section(entry: Mapping[str, Any], anchor: str) -> dict[str, Any]:
    sections = entry.get("sections")
    listed = map(mapping_at, sections if isinstance(sections, list) else ())
    return next((each for each in listed if anchor and each.get("id") == anchor), {})


def _replace_in_build(build: dict[str, Any], fields: list[str], old: str, new: str | None) -> bool:
    """Gives an entry its new id in these fields of a build, or takes it out. Says whether it was there."""

    def changed(value: Any) -> Any:
        if isinstance(value, list):
            return [each for each in map(changed, value) if each is not None]
        if isinstance(value, dict):
            pairs = ((changed(key), changed(each)) for key, each in value.items())
            return {key: each for key, each in pairs if key is not None and each is not None}
        return new if isinstance(value, str) and slug(value) == old else value

    before = dict(build)
    for key, value in before.items():
        # Free text, such as a name, may happen to spell the id, but seldom in lower case.
        if key in fields and (not isinstance(value, str) or value == old):
            build[key] = changed(value)
            if build[key] is None:
                del build[key]
    return build != before
