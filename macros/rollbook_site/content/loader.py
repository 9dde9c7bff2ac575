"""Turns the built-in YAML, and any homebrew packs, into rulebooks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from rollbook.errors import RollbookError
from rollbook.games import GAME_IDS, code_for
from rollbook.rules.content import WITHOUT_PAGES, Fault, Rulebook
from rollbook.rules.content.prose import NAMED_PAGES
from rollbook.rules.names import nearest
from rollbook_site.content.custom_collections import (
    custom_model,
    custom_names,
    declaration_causes,
    with_fields_gathered,
)
from rollbook_site.content.game_defaults import with_game_defaults
from rollbook_site.content.linker import Linker, mapping_at
from rollbook_site.content.problems import ContentError, Problem
from rollbook_site.content.records import RawRecord, Records
from rollbook_site.content.shape import field_types, validate
from rollbook_site.content.sources import BUILT_IN, Source, Sources
from rollbook_site.content.spelling import normalized
from rollbook_site.content.yaml_file import Where, YamlFile, read_yaml

# The numbers and the rulings are the book's and ours, and pages present them so.
NOT_FOR_PACKS = ("game", "rulings")

MOST_PROBLEMS = 200

_OTHER_SPELLINGS = {"armour": "armor"}


def load_content(root: Path, only: str | None = None, packs: Iterable[Path] = ()) -> dict[str, Rulebook]:
    """The games under `root`, or `only` one, by id. Raises one ContentError with every problem."""
    return {key: game.book for key, game in load_games(root, only, packs).items()}


def load_games(
    root: Path,
    only: str | None = None,
    packs: Iterable[Path] = (),
    warn: Callable[[Problem], object] = lambda _warning: None,
    *,
    own: Path | None = None,
    games: Sequence[str] | None = None,
) -> dict[str, "LoadedGame"]:
    """Loads the built-in games under `root`, then a project's content folder `own`, then the packs.

    `games` gives the ids to load, in order. It defaults to the folders of `own`, or to every built-in game.
    `warn` hears of each line that loads but has probably lost text, which may explain a problem too.
    """
    sources = Sources()
    sources.add_book(root, BUILT_IN if own else "")
    if own:
        sources.add_project(own, games)
    elif games is not None:
        if unknown := [key for key in games if key not in GAME_IDS]:
            raise RollbookError(f"there is no game '{unknown[0][:40]}'{nearest(unknown[0], GAME_IDS)}")
        sources.games = games
    for pack in packs:
        sources.add_pack(pack)
    by_game = {key: [each for each in sources.files if each.game == key] for key in sources.games}
    loaded = {key: LoadedGame(key, files) for key, files in by_game.items() if files and only in (None, key)}
    for warning in (*sources.warnings, *(each for game in loaded.values() for each in game.warnings)):
        warn(warning)
    if problems := [*sources.problems, *(problem for game in loaded.values() for problem in game.problems)]:
        raise ContentError(problems)
    return loaded


def collection_models(game_id: str) -> dict[str, type]:
    hints = field_types(code_for(game_id).book_type)
    return {name: get_args(hint)[1] for name, hint in hints.items() if name not in ("game", "custom")}


class LoadedGame:
    """One game's rulebook, whole only if there are no `problems`, and where each part was written."""

    def __init__(self, game_id: str, sources: Sequence[Source]) -> None:
        self.code, self.problems = code_for(game_id), list[Problem]()
        self.warnings: list[Problem] = []
        self._id = game_id
        self._records = Records(collection_models(game_id))
        self._game_model = field_types(self.code.book_type)["game"]
        self._game = YamlFile(f"content/{game_id}/game.yaml", data={})
        self._game_parts: dict[str, YamlFile] = {}
        for source in sources:
            if source.collection == "game":
                self._gather(source)
        if game_id not in GAME_IDS:
            self._game.data = with_game_defaults(game_id, self._game.data)
        self._custom = custom_names(self._game.data, self._records.models)
        self._records = Records(
            {**self._records.models, **dict.fromkeys(self._custom, custom_model(self.code.book_type))}
        )
        for source in sources:
            if source.collection != "game":
                self._gather(source)
        self.problems += self._records.problems
        self._catalogue = self._records.catalogue()
        self._packs = tuple(dict.fromkeys(source.pack for source in sources if source.pack))
        self._add_number_settings()
        self._pages = self._pages_to_link()
        self.book = self._build_book()
        self._check_former_ids()
        if len(self.problems) >= MOST_PROBLEMS:
            cause = f"checking stopped after {MOST_PROBLEMS} problems; mend these and run it again"
            self.problems.append(replace(self.problems[-1], cause=cause))
        elif self.book.game:
            self._check_whole()

    def locate(self, fault: Fault) -> Problem:
        is_game = fault.collection == "game"
        record = (
            self._game_record(fault.where)
            if is_game
            else self._records.by_id[fault.collection][fault.entry_id]
        )
        return record.problem(fault.where, fault.cause)

    def _gather(self, source: Source) -> None:
        known = [
            name for name in ("game", *self._records.models) if not (source.pack and name in NOT_FOR_PACKS)
        ]
        collection = source.collection
        if collection not in known:
            collection = _OTHER_SPELLINGS.get(collection, collection)
        if collection not in known:
            cause = f"there is no collection '{collection}'{nearest(collection, known)}"
            if source.pack:
                cause = f"{source.game} takes no '{collection}' from a pack, only {', '.join(known)}"
            self.problems.append(Problem(source.name, 1, cause))
            return
        try:
            file = read_yaml(source.path, source.name)
        except ContentError as error:
            self.problems.extend(error.problems)
            return
        self.problems.extend(file.problems)
        self.warnings.extend(file.warnings)
        if file.data is not None and collection == "game":
            self._gather_game(file)
        elif file.data is not None:
            self._records.add(collection, file, source.pack)

    def _gather_game(self, file: YamlFile) -> None:
        if not isinstance(file.data, dict):
            self.problems.append(file.problem((), "a game's file holds fields with values"))
        for key, value in mapping_at(normalized(self._game_model, file.data)).items():
            if key in self._game_parts:
                self.problems.append(
                    file.problem((key,), f"'{key}' is already set in {self._game_parts[key].name}")
                )
            self._game.data[key], self._game_parts[key] = value, file

    def _game_record(self, where: Where) -> RawRecord:
        return RawRecord(self._game_parts.get(str(where[0]), self._game) if where else self._game, (), None)

    def _add_number_settings(self) -> None:
        """A setting whose default is a number is one of the game's numbers too, so that prose follows it."""
        numbers = mapping_at(self._game.data, "numbers")
        for key, setting in self._catalogue["settings"].items():
            default = str(setting.get("default"))
            if default.isascii() and default.isdecimal():
                numbers.setdefault(key, int(default))

    def _pages_to_link(self) -> frozenset[str]:
        """Leaves out the lists that only a pack fills, so that `[[weapons]]` is always the book's rule."""
        lists = (
            name
            for name in mapping_at(self._game.data, "collections")
            if any(
                not entry.get("homebrew") or entry.get("replaces")
                for entry in self._catalogue.get(name, {}).values()
            )
        )
        return frozenset([*NAMED_PAGES, *lists])

    def _build_book(self) -> Rulebook:
        collections: dict[str, Any] = {
            collection: {
                key: entry for key, record in records.items() if (entry := self._build(collection, record))
            }
            for collection, records in self._records.by_id.items()
        }
        for collection, record in self._records.without_id:
            self._build(collection, record)
        custom = {name: collections.pop(name) for name in self._custom}
        return self.code.book_type(game=self._build_game(), custom=custom, **collections)

    def _checked(self, model: type, data: Any) -> tuple[Any, list[tuple[Where, int, str]]]:
        room = MOST_PROBLEMS - len(self.problems)
        if room <= 0:
            return None, []
        linker = Linker(self._catalogue, self._pages, self.code.figures, self._game.data, data, room)
        instance, faults = validate(model, linker.link(model))
        found = [*linker.faults, *((where, 0, cause) for where, cause in faults)]
        return instance, found[:room]

    def _build(self, collection: str, record: RawRecord) -> Any:
        model = self._records.models[collection]
        declared = mapping_at(self._game.data, "collections", collection, "fields")
        data, causes = with_fields_gathered(model, declared, record.data, self._catalogue)
        instance, faults = self._checked(model, data)
        faults += [(where, 0, cause) for where, cause in causes]
        self.problems.extend(record.problem(where, cause, lines_down) for where, lines_down, cause in faults)
        return instance

    def _build_game(self) -> Any:
        game, faults = self._checked(self._game_model, self._game.data)
        with_pages = [name for name in self._records.models if name not in WITHOUT_PAGES]
        named: Mapping[str, Any] = mapping_at(self._game.data, "collections")
        if game and not set(named).issuperset(with_pages):
            faults.append((("collections",), 0, f"`collections` must name all of {', '.join(with_pages)}"))
        faults += [(at, 0, cause) for at, cause in declaration_causes(self._game.data, self._records.models)]
        for where, lines_down, cause in faults:
            self.problems.append(self._game_record(where).problem(where, cause, lines_down))
        if game is None:
            return None
        filled = {name: kind for name, kind in game.collections.items() if self._catalogue.get(name)}
        return replace(game, collections=filled, packs=self._packs, by_author=self._id not in GAME_IDS)

    def _check_former_ids(self) -> None:
        for records in self._records.by_id.values():
            taken = set(records)
            for record in records.values():
                former_ids = record.data.get("former_ids")
                for former in map(str, former_ids if isinstance(former_ids, list) else ()):
                    if former in taken:
                        self.problems.append(
                            record.problem(("former_ids",), f"the address '{former}' is in use")
                        )
                    taken.add(former)

    def _check_whole(self) -> None:
        if self.problems:
            self._check_what_was_built()
        # Each stage takes for granted what the one before it checks.
        stages = [self.code.faults, self.code.smoke_check]
        # House rules may well outdate a ready-made character, and its sheet then says how.
        if not self._packs:
            stages.append(self.code.characters.ready_made_faults)
        for stage in stages:
            if not self.problems:
                self.problems.extend(map(self.locate, stage(self.book)))

    def _check_what_was_built(self) -> None:
        """Adds what faults it can, so that all come in one run, and none that only follows from another."""
        tables = self._records.by_id.items()
        failed = [
            f"'{key}'" for name, table in tables for key in table if key not in self.book.collection(name)
        ]
        with suppress(RollbookError, LookupError):
            for fault in self.code.faults(self.book):
                if not any(key in fault.cause for key in failed):
                    self.problems.append(self.locate(fault))
