"""Turns the built-in YAML, a project's own and any homebrew packs into rulebooks."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from rollbook.errors import RollbookError
from rollbook.games import GAME_IDS, code_for
from rollbook.rules.content import WITHOUT_PAGES, Fault, Rulebook
from rollbook.rules.names import nearest
from rollbook_site.content.blame import Broken, blamed, likeliest_cause
from rollbook_site.content.custom_collections import declaration_causes, with_fields_gathered
from rollbook_site.content.encounter_checks import encounter_faults
from rollbook_site.content.foe_ratings import RATINGS_FILE, StoredRating, foe_ratings, read_ratings
from rollbook_site.content.house_rules import house_rules
from rollbook_site.content.layers import Layers
from rollbook_site.content.layers import collection_models as collection_models
from rollbook_site.content.linker import Linker, mapping_at, pages_to_link
from rollbook_site.content.needed import needed_problems
from rollbook_site.content.problems import ContentError, Problem
from rollbook_site.content.raw_records import Change, RawRecord
from rollbook_site.content.records import is_untouched_kit
from rollbook_site.content.shape import validate
from rollbook_site.content.sources import BUILT_IN, Source, Sources
from rollbook_site.content.trial import ENGINE_ERRORS, engine_cause, trial_faults
from rollbook_site.content.undoing import causes_of, without_examples
from rollbook_site.content.yaml_file import Where

MOST_PROBLEMS = 200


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
    loaded = {key: _load(key, files) for key, files in by_game.items() if files and only in (None, key)}
    for warning in (*sources.warnings, *(each for game in loaded.values() for each in game.warnings)):
        warn(warning)
    if problems := [*sources.problems, *(problem for game in loaded.values() for problem in game.problems)]:
        raise ContentError(problems)
    return loaded


def _load(game_id: str, sources: Sequence[Source]) -> "LoadedGame":
    """The starter kit never stops a pack from loading. An entry that a pack's changes break is left out."""
    game, left_out = LoadedGame(game_id, sources), dict[str, Problem]()
    while broken := game.broken_kit():
        left_out |= broken
        game = LoadedGame(game_id, sources, left_out)
    game.warnings += left_out.values()
    return game


class LoadedGame:
    """One game's rulebook, whole only if there are no `problems`, and where each part was written."""

    def __init__(self, game_id: str, sources: Sequence[Source], left_out: Collection[str] = ()) -> None:
        self.sources = [each for each in sources if each.collection != RATINGS_FILE]
        self.code, self.layers = code_for(game_id), Layers(game_id, self.sources, left_out)
        self.problems, self.warnings = list(self.layers.problems), self.layers.warnings
        self._id, self._records, self._game = game_id, self.layers.records, self.layers.game
        self._faults = list[Broken]()
        self.stored_ratings: dict[Path, list[StoredRating]] = {}
        # The earlier worked examples that a change has made unplayable. The book goes without them.
        self.broken_examples: list[tuple[Fault, Change]] = []
        self._authors = [pack.name for pack in self.layers.packs if pack.by_author]
        if self.layers.fatal:
            self.problems = self.layers.fatal
            return
        self._catalogue = self._records.catalogue()
        self._pages = pages_to_link(self._catalogue, self._game.data)
        self._plurals = self.layers.plurals()
        self.book = self._build_book()
        # What else would break without an entry that has to stay does not matter.
        if refused := list(needed_problems(game_id, self.layers)):
            self.problems += refused
            return
        self._check_former_ids()
        self._add_ratings([each for each in sources if each.collection == RATINGS_FILE])
        is_cut_short = self._count() >= MOST_PROBLEMS
        if self.book.game and not is_cut_short:
            self._check_whole()
        self.problems += self._located_faults()
        if is_cut_short:
            cause = f"checking stopped after {MOST_PROBLEMS} problems; mend these and run it again"
            self.problems.append(replace(self.problems[-1], cause=cause))

    def locate(self, fault: Fault) -> Problem:
        return self._broken(fault).in_place()

    def broken_kit(self) -> dict[str, Problem]:
        """By address, a warning for each entry of the starter kit that fails because of a pack."""
        if not self.layers.packs:
            return {}
        return {
            f"{each.fault.collection}/{each.fault.entry_id}": each.record.problem(
                (), f"the starter kit's '{each.fault.entry_id}' is left out, since now {each.fault.cause}"
            )
            for each in self._faults
            if each.fault.collection in self._records.by_id and is_untouched_kit(each.record)
        }

    def record_of(self, fault: Fault) -> RawRecord:
        is_game = fault.collection == "game"
        return self._game if is_game else self._records.by_id[fault.collection][fault.entry_id]

    def unchanged(self) -> "LoadedGame":
        """The game from its own files alone."""
        return LoadedGame(self._id, [each for each in self.sources if not each.pack])

    def _broken(self, fault: Fault) -> Broken:
        return Broken(fault, self.record_of(fault))

    def _count(self) -> int:
        return len(self.problems) + len(self._faults)

    def _located_faults(self) -> list[Problem]:
        """A fault that the game does not have by itself is reported at the change that caused it."""
        if self._faults and self.layers.changes and not self.unchanged().problems:
            return list(blamed(self.layers, self._faults))
        return [each.in_place() for each in self._faults]

    def _build_book(self) -> Rulebook:
        collections: dict[str, Any] = {
            collection: {
                key: entry for key, record in records.items() if (entry := self._build(collection, record))
            }
            for collection, records in self._records.by_id.items()
        }
        for collection, record in self._records.without_id:
            self._build(collection, record)
        custom = {name: collections.pop(name) for name in self.layers.custom}
        return self.code.book_type(game=self._build_game(), custom=custom, **collections)

    def _linker(self, data: Any, game: Mapping[str, Any]) -> Linker:
        return Linker(
            self._catalogue, self._pages, self.code.figures, game, data, MOST_PROBLEMS - self._count()
        )

    def _checked(self, model: type, data: Any) -> tuple[Any, list[tuple[Where, int, str]]]:
        room = MOST_PROBLEMS - self._count()
        if room <= 0:
            return None, []
        linker = self._linker(self._plurals.mended(model, data) if self._plurals else data, self._game.data)
        linked = linker.link(model)
        if mapping_at(linked).get("homebrew") in self._authors:
            linked = {**linked, "homebrew": ""}
        instance, faults = validate(model, linked)
        found = [*linker.faults, *((where, 0, cause) for where, cause in faults)]
        return instance, found[:room]

    def _build(self, collection: str, record: RawRecord) -> Any:
        model = self._records.models[collection]
        declared = mapping_at(self._game.data, "collections", collection, "fields")
        data, causes = with_fields_gathered(model, declared, record.data, self._catalogue)
        if collection == "rulings" and "book" in mapping_at(data) and not record.origin(("book",)).layer:
            data = {**data, "book": self._with_first_numbers(model, data["book"])}
        instance, faults = self._checked(model, data)
        faults += [(where, 0, cause) for where, cause in causes]
        key = str(mapping_at(record.data).get("id"))
        self._faults += [
            Broken(Fault(collection, key, at, cause), record, down) for at, down, cause in faults
        ]
        return instance

    def _with_first_numbers(self, model: type, quoted: Any) -> Any:
        """What a ruling reports the book as saying does not follow a changed number."""
        if not (first := self.layers.first_numbers()):
            return quoted
        game = {**self._game.data, "numbers": mapping_at(self._game.data, "numbers") | first}
        return self._linker({"book": quoted}, game).link(model)["book"]

    def _build_game(self) -> Any:
        game, faults = self._checked(self.layers.game_model, self._game.data)
        with_pages = [name for name in self._records.models if name not in WITHOUT_PAGES]
        named: Mapping[str, Any] = mapping_at(self._game.data, "collections")
        if game and not set(named).issuperset(with_pages):
            faults.append((("collections",), 0, f"`collections` must name all of {', '.join(with_pages)}"))
        faults += [(at, 0, cause) for at, cause in declaration_causes(self._game.data, self._records.models)]
        self._faults += [Broken(Fault("game", "", at, cause), self._game, down) for at, down, cause in faults]
        if game is None:
            return None
        return replace(
            game,
            collections={name: kind for name, kind in game.collections.items() if self._catalogue.get(name)},
            # The builder has no room for a badge beside a ready-made character.
            ready_made=tuple(
                replace(each, summary=f"Homebrew. {each.summary}") if each.homebrew else each
                for each in game.ready_made
            ),
            packs=tuple(pack for pack in self.layers.packs if not pack.by_author),
            house_rules=tuple(house_rules(self.layers.changes, self._game.data)),
            by_author=self._id not in GAME_IDS,
            revised=bool(self._authors),
        )

    def _add_ratings(self, files: Sequence[Source]) -> None:
        try:
            self.stored_ratings = {each.path: read_ratings(each) for each in files}
        except ContentError as error:
            self.problems += error.problems
        if files and self.book.game and not self._count():
            ratings = foe_ratings(self.book, [each for file in self.stored_ratings.values() for each in file])
            self.book = replace(self.book, game=replace(self.book.game, foe_ratings=ratings))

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
        if self._count():
            self._check_what_was_built()
        # Each stage takes for granted what the one before it checks.
        stages = [self.code.faults, self.code.smoke_check, encounter_faults]
        # House rules may well outdate a ready-made character, and its sheet then says how.
        if not self.layers.packs:
            stages.append(self.code.characters.ready_made_faults)
        if self.layers.is_reshaped:
            stages.append(trial_faults)
        for stage in stages:
            try:
                self._faults += [] if self._count() else self._run(stage)
            except ENGINE_ERRORS as error:
                if not self.layers.is_reshaped:
                    raise
                self._faults.append(self._broken(Fault("game", "", (), engine_cause(error))))

    def _run(self, stage: Callable[[Rulebook], Iterable[Fault]]) -> list[Broken]:
        faults, kept = list(stage(self.book)), []
        for fault, cause in zip(faults, causes_of(faults, self.layers, self.book, stage), strict=True):
            if change := self._outdating(fault, cause):
                self.broken_examples.append((fault, change))
            else:
                kept.append(self._broken(fault)._replace(change=cause))
        self.book = without_examples(self.book, [each for each, _ in self.broken_examples if each in faults])
        return kept

    def _outdating(self, fault: Fault, cause: Change | None) -> Change | None:
        """For a fault in a worked example, the later change that it comes from."""
        if fault.where[:1] != ("examples",) or len(fault.where) != 2:
            return None
        layer = self.record_of(fault).latest(fault.where).layer
        if not cause and not layer and self.layers.changes and not self.unchanged().problems:
            cause = likeliest_cause(self.layers, self._broken(fault))
        return cause if cause and cause.place.layer > layer else None

    def _check_what_was_built(self) -> None:
        """Adds what faults it can, so that all come in one run, and none that only follows from another."""
        tables = self._records.by_id.items()
        failed = [
            f"'{key}'" for name, table in tables for key in table if key not in self.book.collection(name)
        ]
        with suppress(*ENGINE_ERRORS):
            for fault in self.code.faults(self.book):
                if not any(key in fault.cause for key in failed) and not self._outdating(fault, None):
                    self._faults.append(self._broken(fault))
