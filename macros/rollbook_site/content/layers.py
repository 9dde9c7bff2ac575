"""Reads a game's files, and lays a project's changes and then each pack over them."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, get_args

from rollbook.games import GAME_IDS, code_for
from rollbook.rules.content import Pack
from rollbook.rules.names import nearest
from rollbook_site.content.custom_collections import custom_model, custom_names
from rollbook_site.content.edits import Edits, Target
from rollbook_site.content.game_defaults import with_game_defaults
from rollbook_site.content.game_record import GameRecord
from rollbook_site.content.grammar import Plurals
from rollbook_site.content.linker import mapping_at
from rollbook_site.content.problems import ContentError, Problem
from rollbook_site.content.raw_records import Change, Place
from rollbook_site.content.raw_values import values
from rollbook_site.content.records import Records
from rollbook_site.content.relinking import Loss, Relinker
from rollbook_site.content.shape import field_types
from rollbook_site.content.sources import Source
from rollbook_site.content.yaml_file import read_yaml

_OTHER_SPELLINGS = {"armour": "armor"}
_FORMULA_NAME = re.compile(r"[a-z][a-z0-9]*(?:-[a-z][a-z0-9]*)*")


def collection_models(game_id: str) -> dict[str, type]:
    hints = field_types(code_for(game_id).book_type)
    return {name: get_args(hint)[1] for name, hint in hints.items() if name not in ("game", "custom")}


def names_read(text: Any) -> list[str]:
    """The names in a formula, found without parsing it."""
    return _FORMULA_NAME.findall(str(text).lower())


class Layers:
    """A game's raw records with every change applied, and an account of the changes.

    `left_out` holds the addresses of starter kit entries to go without.
    """

    def __init__(self, game_id: str, sources: Sequence[Source], left_out: Collection[str] = ()) -> None:
        self.problems, self.warnings, self.losses = list[Problem](), list[Problem](), list[Loss]()
        self._unreadable: list[Problem] = []
        self.packs: list[Pack] = list(dict.fromkeys(source.pack for source in sources if source.pack))
        book_type, self._layers = code_for(game_id).book_type, [None, *self.packs]
        game = GameRecord(game_id, field_types(book_type)["game"])
        self.game, self.game_model = game.record, game.model
        # The game's record comes first, since it declares the collections that the other files may fill.
        for pack in self._layers:
            for source in sources:
                if (source.pack, source.collection) == (pack, "game") and (place := self._read(source)):
                    game.add(place)
            if pack is None and game_id not in GAME_IDS:
                # A pack adds to the default fields of a sheet, as it would to written ones.
                self.game.data.setdefault("sheet_fields", with_game_defaults(game_id, {})["sheet_fields"])
        # Without the game's record, every file that relies on it would seem wrong too.
        self.fatal = list(self._unreadable)
        if game_id not in GAME_IDS and not self.fatal and not self.game.origins and not game.problems:
            cause = "a game needs a game.yaml that gives at least its `name` and `summary`"
            self.fatal.append(self.game.place.problem(cause))
        if game_id not in GAME_IDS:
            self.game.data = with_game_defaults(game_id, self.game.data)
        self.custom = custom_names(self.game.data, collection_models(game_id))
        self.records = Records(
            collection_models(game_id) | dict.fromkeys(self.custom, custom_model(book_type))
        )
        self.edits = Edits(self.records, Target("game", game.model, self.game))
        for pack in self._layers:
            self._add_layer([each for each in sources if each.pack == pack and each.collection != "game"])
            if pack is None and left_out:
                self._leave_out(left_out)
        self.changes = sorted([*game.changes, *self.records.changes], key=lambda each: each.place.layer)
        self.problems += [*game.problems, *self.records.problems, *self.edits.problems]
        self.problems += self._idle_numbers()
        # A setting whose default is a number is one of the game's numbers too, so that prose follows it.
        for key, setting in self.records.catalogue()["settings"].items():
            if (number := setting_number(setting)) is not None and isinstance(self._numbers(), dict):
                self._numbers().setdefault(key, number)

    @property
    def is_reshaped(self) -> bool:
        """Whether a change reaches past its own entry, so that any page or screen may differ."""
        return any(each.collection == "game" or _may_break_links(each) for each in self.changes)

    def _numbers(self) -> Any:
        return self.game.data.setdefault("numbers", {})

    def number_changes(self) -> Iterator[tuple[Change, Any]]:
        """Each change to one of the game's numbers, with the value that it had."""
        for change in self.changes:
            if change.kind == "replaced" and change.path == ("numbers", change.key):
                yield change, change.before
            elif (change.kind, change.collection) == ("replaced", "settings"):
                before = setting_number(change.before)
                if before not in (None, setting_number(change.after)):
                    yield change, before

    def first_numbers(self) -> dict[str, Any]:
        """Each number that has changed, as the game's own files give it."""
        return {change.key: before for change, before in reversed(list(self.number_changes()))}

    def plurals(self) -> Plurals | None:
        """What keeps nouns agreeing with the figures before them, if any number has changed."""
        first, now = self.first_numbers(), mapping_at(self.game.data, "numbers")
        kinds = map(mapping_at, mapping_at(self.game.data, "collections").values())
        nouns = [(str(each.get("singular", "")), str(each.get("name", ""))) for each in kinds]
        return (
            Plurals(now | first, now, (each for each in nouns if each[1] == f"{each[0]}s")) if first else None
        )

    def _read(self, source: Source) -> Place | None:
        try:
            file = read_yaml(source.path, source.name)
        except ContentError as error:
            self.problems.extend(error.problems)
            self._unreadable.extend(error.problems)
            return None
        self.problems.extend(file.problems)
        self.warnings.extend(file.warnings)
        layer = self._layers.index(source.pack)
        return None if file.data is None else Place(file, source.within, source.pack, layer)

    def _add_layer(self, sources: Sequence[Source]) -> None:
        files = [
            (collection, place)
            for source in sources
            if (collection := self._collection(source)) and (place := self._read(source))
        ]
        before, done = self.records.catalogue(), len(self.records.changes)
        self.records.add_layer(each for each in files if each[0] in self.records.models)
        if changes := list(filter(_may_break_links, self.records.changes[done:])):
            relinker = Relinker(
                before, self.records.catalogue(), self.game.data, changes[0].place.layer, changes
            )
            for target in self.edits.targets():
                relinker.mend(target)
            relinker.mend_ready_made(self.game)
            self.losses += relinker.losses
        for collection, place in files:
            if collection not in self.records.models:
                self.edits.apply(place)

    def _leave_out(self, addresses: Collection[str]) -> None:
        before, changes = self.records.catalogue(), []
        for collection, _, key in (address.partition("/") for address in addresses):
            record = self.records.by_id[collection].pop(key)
            changes.append(Change("removed", collection, key, record.place, record.data))
        relinker = Relinker(before, self.records.catalogue(), self.game.data, 1, changes)
        for target in self.edits.targets():
            relinker.mend(target)

    def _collection(self, source: Source) -> str | None:
        known = ["game", *self.records.models, *(["edits"] if source.pack else [])]
        for name in (source.collection, _OTHER_SPELLINGS.get(source.collection)):
            if name in known:
                return name
        cause = f"there is no collection '{source.collection}'{nearest(source.collection, known)}"
        if source.pack:
            cause = f"{source.game} takes no '{source.collection}' from a pack, only {', '.join(known)}"
        if source.collection.replace("-", "_") in field_types(self.game_model):
            cause += f"; `{source.collection.replace('-', '_')}` is a field of game.yaml"
        else:
            cause += "; to add a collection, declare it under `collections` in game.yaml"
        self.problems.append(Problem(source.name, 1, cause))
        return None

    def _idle_numbers(self) -> Iterator[Problem]:
        """A new number that nothing reads is most likely a misspelling of one that the game has."""
        added = [each for each in self.changes if each.kind == "added" and each.path == ("numbers", each.key)]
        read = set(self._names_in_formulas()) if added else set()
        for change in added:
            if change.key in self.records.by_id["settings"]:
                yield change.place.problem(
                    f"this is a table setting, so write `{change.key}: {change.after}` in settings.yaml"
                )
            elif change.key not in read:
                others = mapping_at(self.game.data, "numbers").keys() - {each.key for each in added}
                cause = f"the game has no number '{change.key}', and no text or formula reads a new one"
                yield change.place.problem(cause + nearest(change.key, sorted(others)))

    def _names_in_formulas(self) -> Iterator[str]:
        for target in self.edits.targets():
            for each in values(target.model, target.record.data):
                is_words = each.kind == "words"
                yield from names_read(re.findall(r"\{[^{}]*\}", str(each.value)) if is_words else each.value)


def setting_number(setting: Mapping[str, Any]) -> int | None:
    default = str(setting.get("default"))
    return int(default) if default.isascii() and default.isdecimal() else None


def _may_break_links(change: Change) -> bool:
    if change.kind != "replaced":
        return change.kind == "removed"
    return any(change.before.get(key) != change.after.get(key) for key in ("id", "name", "sections"))
