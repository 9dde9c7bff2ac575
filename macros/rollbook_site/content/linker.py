"""Resolves what the content refers to: ids, links, formulas and the numbers in prose."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rollbook import RollbookError
from rollbook.dice import parse as parse_dice
from rollbook.games import GAME_IDS
from rollbook.rules.codec import LARGEST_NUMBER
from rollbook.rules.content import LONGEST_NAME, Refers, formula
from rollbook.rules.content.foes import FOES
from rollbook.rules.content.prose import LINK, NAMED_PAGES
from rollbook.rules.names import POOL_COLLECTIONS, SELF, TARGET, formula_label, nearest, slug
from rollbook_site.content.shape import Mark, RepeatedKey, rewrite
from rollbook_site.content.yaml_file import Where
from rollbook_site.site.emblems import emblem_svg

RawEntry = Mapping[str, Any]
Catalogue = Mapping[str, Mapping[str, RawEntry]]

# What looks like Jinja is not a number, and stays text.
_NUMBER = re.compile(r"(?<!\{)\{(?![%#])([^{}:]+)(?::([^{}]*))?\}")
_LOCAL_LINK = re.compile(r"(?<!\])\]\((?![a-z]+:)([^()\s]+)\)")
# As `rollbook simulate` takes it, such as `rat:3`.
_COUNTED_FOE = re.compile(r"([^:]{1,80}): ?([0-9]{1,3})")
_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_FORMULAS = ("formula", "expression", "predicate")
_DICE = re.compile(r"(?<![a-z])[0-9]*d[0-9]+")


def mapping_at(data: Any, *where: str | int) -> dict[str, Any]:
    """The mapping at a place in data that has not been validated yet, or an empty one."""
    for key in where:
        data = (
            data[key] if isinstance(data, list) and isinstance(key, int) else mapping_at(data).get(str(key))
        )
    return data if isinstance(data, dict) else {}


@dataclass
class Linker:
    """Links one record: an entry, a ruling, a setting or the game itself."""

    catalogue: Catalogue
    pages: frozenset[str]
    figures: tuple[str, ...]
    game: RawEntry
    record: Any
    # Finding the nearest name for a wrong one is slow, so linking stops at this many faults.
    most_faults: int
    faults: list[tuple[Where, int, str]] = field(default_factory=list)

    @property
    def _is_yaml_game(self) -> bool:
        return self.game.get("id") not in GAME_IDS

    def link(self, model: type) -> Any:
        """The record with its numbers worked out and each link in the form `collection/id`."""
        try:
            return rewrite(model, self.record, self._visit)
        except RepeatedKey as error:
            self.faults.append((error.where, 0, error.cause))
            return self.record

    def _visit(self, mark: Mark, value: Any, where: Where) -> Any:
        if len(self.faults) >= self.most_faults:
            return value
        try:
            if isinstance(mark, Refers):
                return self._reference(mark, str(value))
            if mark.kind == "prose":
                return self._prose(value, where) if isinstance(value, str) else value
            if mark.kind == "dice-text" or (self._is_yaml_game and mark.kind in _FORMULAS):
                # Only the game's validation knows which names each of these can read.
                return value
            if mark.kind == "formula":
                node = self._formula(value, {})
                if mapping_at(self.record).get("homebrew") and formula.may_divide_by_zero(node):
                    raise RollbookError(f"'{value}' may divide by zero; write its divisor as max(…, 1)")
            elif mark.kind in ("expression", "predicate"):
                # The game's validation checks its names, since only the engine knows a character's values.
                formula.parse(value)
            elif mark.kind == "figure":
                figures = [*mapping_at(self.game, "rolls")] if self._is_yaml_game else self.figures
                if value not in figures:
                    raise RollbookError(f"there is no figure '{value}'{nearest(value, figures)}")
            elif mark.kind == "emblem":
                emblem_svg(str(value))
            elif mark.kind == "dice":
                parse_dice(str(value))
            elif not _ID.fullmatch(str(value)) or len(str(value)) > LONGEST_NAME:
                raise RollbookError(
                    f"'{str(value)[:40]}' cannot be an id; give an `id` "
                    f"of at most {LONGEST_NAME} plain letters, digits and hyphens"
                )
        except RollbookError as error:
            self.faults.append((where, 0, error.message))
        return value

    def _reference(self, mark: Refers, value: str) -> str:
        if not mark.collections:
            return self._address(value)
        # A YAML game's ratings may be resources too, so its own validation checks those.
        if slug(value) in mark.also or (self._is_yaml_game and mark.collections == ("resources",)):
            return slug(value)
        tables = {name: self.catalogue.get(name) or mapping_at(self.game, name) for name in mark.collections}
        keys = list(dict.fromkeys(key for _, key in self._meant(value, tables)))
        if len(keys) > 1:
            raise RollbookError(f"'{value}' could be {' or '.join(keys)}")
        if not keys:
            if mark.collections == (FOES,) and (group := _COUNTED_FOE.fullmatch(value)):
                raise RollbookError(f"write a count of foes as {{foe: {group[1]}, count: {group[2]}}}")
            valid = [*mark.also, *(key for table in tables.values() for key in table)]
            among = " or ".join(mark.collections).replace("_", " ")
            raise RollbookError(f"'{value}' is not among the {among}{nearest(value, valid)}")
        return keys[0]

    def _meant(self, typed: str, tables: Catalogue) -> list[tuple[str, str]]:
        """The starter kit never takes a name from the book or a pack, either of which may be older."""
        found = meant(typed, tables)
        if _is_in_the_kit(self.record) or not any(_is_in_the_kit(tables[name][key]) for name, key in found):
            return found
        others = {
            name: {key: each for key, each in table.items() if not _is_in_the_kit(each)}
            for name, table in tables.items()
        }
        return meant(typed, others) or found

    def _address(self, target: str) -> str:
        # A slash asks for a list, where an entry has the same name: `weapons/` and not the rule `weapons`.
        is_a_list = target.endswith("/") and slug(target) in mapping_at(self.game, "collections")
        if slug(target) in self.pages or (is_a_list and self.catalogue.get(slug(target))):
            return slug(target)
        path, _, anchor = target.partition("#")
        wanted, _, typed = path.rpartition("/")
        homes = self._meant(
            typed, {name: ids for name, ids in self.catalogue.items() if slug(wanted) in ("", name)}
        )
        # A bare id means the entry, even where a ruling or a setting shares it.
        homes = [home for home in homes if home[0] in mapping_at(self.game, "collections")] or homes
        # No pack can change where the book's own links lead.
        if _is_in_the_book(self.record):
            homes = [
                (name, key) for name, key in homes if _is_in_the_book(self.catalogue[name][key])
            ] or homes
        if len(homes) > 1:
            raise RollbookError(f"'{target}' could be {' or '.join(map('/'.join, homes))}")
        if not homes:
            valid = [
                f"{name}/{key}" if wanted else key for name, ids in self.catalogue.items() for key in ids
            ]
            raise RollbookError(f"nothing is called '{path}'{nearest(path, [*valid, *self.pages])}")
        (home, entry_id), anchor = homes[0], slug(anchor)
        if not anchor:
            return f"{home}/{entry_id}"
        sections = self.catalogue[home][entry_id].get("sections")
        anchors = (
            [str(mapping_at(section).get("id")) for section in sections] if isinstance(sections, list) else []
        )
        if anchor not in anchors:
            raise RollbookError(f"'{path}' has no section '{anchor}'{nearest(anchor, anchors)}")
        return f"{home}/{entry_id}#{anchor}"

    def _prose(self, text: str, where: Where) -> str:
        def link(match: re.Match[str]) -> str:
            address = self._address(match[1].strip())
            is_mid_sentence = re.search(r"[\w,;]\s+$", match.string[: match.start()][-40:])
            if not match[2] and is_mid_sentence and (noun := self._common_noun(address)):
                return f"[[{address}\\|{noun}]]"
            return f"[[{address}{match.string[match.end(1) : match.end()]}"

        def number(match: re.Match[str]) -> str:
            given = {**mapping_at(self.record, *where[:-1], "given"), **_bindings(match[2] or "")}
            return formula.describe(self._formula(match[1].strip().lower(), given), self._label)

        def replace(match: re.Match[str]) -> str:
            if len(self.faults) >= self.most_faults:
                return match[0]
            try:
                return number(match) if match.re is _NUMBER else link(match)
            except RollbookError as error:
                self.faults.append((where, match.string.count("\n", 0, match.start()), error.message))
                return match[0]

        for local in _LOCAL_LINK.finditer(text):
            cause = f"'{local[1][:60]}' is not on this site; link to [[an entry]] or a whole address"
            if text[: text.rfind("[", 0, local.start())].endswith("!"):
                fix = "name it in the entry's `pictures`, as in `pictures: {file: map.png, alt: A map}`"
                cause = f"text cannot show a picture; {fix}"
            self.faults.append((where, text.count("\n", 0, local.start()), cause))
        return LINK.sub(replace, _NUMBER.sub(replace, text))

    def _common_noun(self, address: str) -> str:
        """A rule's or a term's name in lower case, unless the game writes its first word with a capital."""
        collection, _, entry_id = address.partition("/")
        entry = self.catalogue.get(collection, {}).get(entry_id, {})
        name = str(entry.get("name", ""))
        if not name or not (collection == "rules" or (collection == "terms" and entry.get("mentions"))):
            return ""
        first = name.split()[0]
        is_proper = self._pool(slug(first)) or any(
            str(each).startswith(first) for each in _listed(entry.get("mentions"))
        )
        return "" if is_proper else name[0].lower() + name[1:]

    def _formula(self, text: int | str, given: Mapping[str, Any]) -> formula.Node:
        if dice := _DICE.search(str(text)):
            raise RollbookError(
                f"a formula rolls nothing, so it cannot hold '{dice[0]}'; give a plain number"
            )
        own = {key: each for key, each in mapping_at(self.record, "fields").items() if type(each) is int}
        written = {**mapping_at(self.game, "numbers"), **mapping_at(self.record, "amounts"), **own, **given}
        definitions = {name: value for name, value in written.items() if isinstance(value, int | str)}
        node = formula.expand(formula.parse(text), definitions)
        for name in formula.names(node):
            if not self._is_known(name):
                pools = [key for table in self._pool_tables() for key in table]
                valid = [SELF, *definitions, *self._inputs(), *pools, *(TARGET + pool for pool in pools)]
                raise RollbookError(
                    f"the formula '{text}' reads '{name}', which is unknown{nearest(name, valid)}"
                )
        if not formula.names(node) and abs(formula.evaluate(node, {})) > LARGEST_NUMBER:
            raise RollbookError(f"a number may be {LARGEST_NUMBER:,} at most")
        return node

    def _inputs(self) -> dict[str, Any]:
        return {**mapping_at(self.game, "inputs"), **mapping_at(self.record, "inputs")}

    def _pool(self, name: str) -> RawEntry | None:
        return next((table[name] for table in self._pool_tables() if name in table), None)

    def _pool_tables(self) -> list[Mapping[str, RawEntry]]:
        """What a formula in prose may name besides numbers: the values that a character has."""
        if not self._is_yaml_game:
            return [self.catalogue.get(collection, {}) for collection in POOL_COLLECTIONS]
        rated = (name for name in self.catalogue if "rating" in mapping_at(self.game, "collections", name))
        declared = (mapping_at(self.game, field) for field in ("stats", "resources"))
        return [*(self.catalogue[name] for name in rated), *declared]

    def _is_known(self, name: str) -> bool:
        key = name.removeprefix(TARGET)
        return name == SELF or key in self._inputs() or self._pool(key) is not None

    def _label(self, name: str) -> str:
        def name_of(key: str) -> str:
            named = self.record if key == SELF else self._inputs().get(key) or self._pool(key)
            return str(mapping_at(named).get("name", key))

        return formula_label(name, name_of)


def pages_to_link(catalogue: Catalogue, game: Mapping[str, Any]) -> frozenset[str]:
    """Leaves out a list that only a pack or the kit fills, so that `[[weapons]]` stays the book's rule."""
    lists = (
        name
        for name in mapping_at(game, "collections")
        if any(
            (_is_in_the_book(entry) and not _is_in_the_kit(entry))
            or not any(name in table for table in catalogue.values())
            for entry in catalogue.get(name, {}).values()
        )
    )
    return frozenset([*NAMED_PAGES, *lists])


def meant(typed: str, tables: Catalogue) -> list[tuple[str, str]]:
    """Each table and id that a person may mean: by id, or else by name, or else by alias."""
    wanted = slug(typed)
    found = [(name, wanted) for name, table in tables.items() if wanted in table]
    for field_name in ("name", "aliases"):
        found = found or [
            (name, key)
            for name, table in tables.items()
            for key, entry in table.items()
            for spelling in _spellings(mapping_at(entry).get(field_name))
            if wanted and spelling.removeprefix("the-") == wanted.removeprefix("the-")
        ]
    return list(dict.fromkeys(found))


def _spellings(names: Any) -> list[str]:
    return [slug(name) for name in _listed(names) or [names] if isinstance(name, str)]


def _is_in_the_kit(record: Any) -> bool:
    return bool(mapping_at(record).get("starter_kit"))


def _is_in_the_book(record: Any) -> bool:
    return not mapping_at(record).get("homebrew") or bool(record.get("replaces"))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _bindings(text: str) -> dict[str, str]:
    pairs = [pair.split("=") for pair in text.split(",") if pair.strip()]
    if any(len(pair) != 2 for pair in pairs):
        raise RollbookError(f"'{text.strip()}' should give values as in 'stamina=2, lift=2'")
    return {name.strip(): value.strip() for name, value in pairs}
