"""Turns the words of `rollbook simulate` into a table with a party and foes."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rollbook import RollbookError
from rollbook.games import code_for
from rollbook.rules.codec import encode_sparse
from rollbook.rules.content import Entry, Rulebook
from rollbook.rules.content.encounters import ENCOUNTERS
from rollbook.rules.content.foe_ratings import RATED_PARTY
from rollbook.rules.content.foes import FOES
from rollbook.rules.mechanics import Character, Stats
from rollbook.rules.names import match_id, meant_id, nearest, slug
from rollbook.rules.play import Table
from rollbook.rules.play.encounters import encounter_at
from rollbook.rules.play.foe_groups import foe_of
from rollbook.rules.play.members import Member
from rollbook.rules.play.table import MOST_MEMBERS, read_character
from rollbook.rules.request import Json
from rollbook.rules.views.ready_made import ready_made, with_loadout
from rollbook.rules.words import counted, listing
from rollbook_site.cli.playing import Player
from rollbook_site.cli.save_files import STANDARD_STREAM, SaveSource
from rollbook_site.cli.share_links import holds_link
from rollbook_site.cli.simulation_options import comma_separated
from rollbook_site.simulation.characters import usual_characters
from rollbook_site.simulation.fights import session_of

_MOST_NAMES_SHOWN = 8


class Sides:
    """Starts from a saved table or an empty one. Naming a side replaces whoever the table has on it."""

    def __init__(
        self, book: Rulebook, saved: SaveSource | None, settings: Mapping[str, str], *, equips: bool
    ) -> None:
        self._book, self._kit, self._equips = book, code_for(book.game.id).characters, equips
        table = session_of(book, _state_of(book, saved) if saved else {}).table
        self._table = replace(table, settings={**table.settings, **settings}, order=(), turn="", map=None)
        self._session = session_of(book, self._table)
        self._named: dict[bool, list[Character]] = {}
        # The ready-made characters that have a loadout, whether or not they were given it.
        self._with_a_loadout: dict[str, None] = {}
        self._notes: list[str] = []

    def add(self, words: Sequence[str], *, are_foes: bool) -> None:
        """Each word is a list such as `slag,wren` or `rat:3,boss.json`."""
        for word in (each for given in words for each in _items(given)):
            name, count = _name_and_count(word)
            self._named.setdefault(are_foes, []).extend([self._character(name, are_foes)] * count)
        if words and are_foes not in self._named:
            raise RollbookError(f"{'--foes' if are_foes else '--party'} names nobody")

    def add_encounter(self, typed: str) -> None:
        options: dict[str, str | Entry] = {
            key: str(each.get("name", "")) for key, each in self._table.encounters.items()
        }
        listed = self._book.encounters
        if not (options or listed):
            raise RollbookError(f"{self._book.game.name} lists no encounter; a --table may have saved ones")
        by_name = {slug(str(name)): name for name in options.values()}
        key = meant_id(typed, options) or f"{ENCOUNTERS}/{match_id(typed, by_name | {**listed}, 'encounter')}"
        encounter, carried = encounter_at(self._session, key)
        for group in encounter.foes:
            if (foe := foe_of(self._session, group, carried)) is None:
                raise RollbookError(f"the foe '{group.key}' of {encounter.name} no longer exists")
            self._named.setdefault(True, []).extend([foe] * group.count)
        self._notes += ["The encounter's map is left out."] if encounter.map else []

    def table(self) -> Table:
        seated = self._table.members
        if True not in self._named and not any(each.is_foe for each in seated.values()):
            raise RollbookError(self._no_foes())
        if False not in self._named and all(each.is_foe for each in seated.values()):
            usual = usual_characters(self._book, self._table.settings)[:RATED_PARTY]
            self._named[False] = list(map(self._equipped, usual))
            whose = (
                "the game's first ready-made characters" if self._book.game.ready_made else "made at random"
            )
            self._notes.append(f"No --party was named, so its members are {whose}.")
        members = {key: each for key, each in seated.items() if each.is_foe not in self._named}
        if (size := len(members) + sum(map(len, self._named.values()))) > MOST_MEMBERS:
            raise RollbookError(f"a fight may have {MOST_MEMBERS} members, not {size:,}")
        away = tuple(key for key in self._table.away if key in members)
        newcomers = [(is_foe, each) for is_foe in (False, True) for each in self._named.get(is_foe, ())]
        names = _numbered([each.name or "Unnamed" for _, each in newcomers])
        for (is_foe, character), name in zip(newcomers, names, strict=True):
            keys = (f"{'foe' if is_foe else 'player'}-{number}" for number in range(1, MOST_MEMBERS + 1))
            encoded = encode_sparse(character.with_fields(name=name, settings={}))
            members[next(key for key in keys if key not in members)] = Member(
                character=encoded, is_foe=is_foe
            )
        return replace(self._table, members=members, away=away)

    def notes(self, table: Table, fighting: Table) -> list[str]:
        """What was assumed in setting the fight up. `fighting` is the table without those who sit it out."""
        notes, session = list(self._notes), session_of(self._book, table)
        if names := list(self._with_a_loadout):
            notes.append(
                f"The suggested loadout was given to {listing(names)}. --unequipped leaves it out."
                if self._equips
                else f"The suggested loadout was not given to {listing(names)}."
            )
        if any(each.health_dice for each in self._named.get(True, ())):
            notes.append("A foe whose health is rolled has its average.")
        if absent := [session.name(key) for key in table.members if key not in fighting.members]:
            notes.append(f"Left out for being down or away: {listing(absent)}.")
        stats = {key: session[key].stats for key in fighting.members}
        if hurt := [session.name(key) for key, each in stats.items() if each.health < each.max_health]:
            notes.append(f"Already hurt as each fight starts: {listing(hurt)}.")
        if chosen := [f"{key}={option}" for key, option in table.settings.items()]:
            notes.append(f"Table settings: {', '.join(chosen)}.")
        return notes

    def _character(self, name: str, is_foe: bool) -> Character:
        """A name may mean any of these, and a foe's name is looked for among the foes first."""
        book = self._book
        ready = {each.id: str(each.build["name"]) for each in book.game.ready_made}
        blocks, listed = {slug(key) or key: key for key in self._table.stat_blocks}, book.collection(FOES)
        ready_id = meant_id(name, ready)
        if is_foe or not ready_id:
            if key := meant_id(name, blocks):
                return self._session.update_for(self._table.stat_blocks[blocks[key]]).character
            if key := meant_id(name.removeprefix(f"{FOES}/"), listed):
                return self._session.listed_foe(key)
        if ready_id:
            return self._equipped(self._kit.stats(book, ready_made(self._kit, book, ready_id)))
        if _is_a_save(name) or name.lower().endswith(".json"):
            return read_character(
                book, self._kit.stats, _state_of(book, SaveSource(name, "character"))
            ).character
        begun = [key for key, whole in ready.items() if slug(name) == slug(whole.partition(" ")[0])]
        if len(begun) == 1:
            return self._character(begun[0], is_foe=False)
        noun, known = ("foe", [*blocks, *listed] or ready) if is_foe else ("ready-made character", ready)
        hint = nearest(slug(name), known) + (". A pack's foes need --content DIR." if is_foe else "")
        raise RollbookError(f"there is no {noun} or file called '{name[:60]}'{hint}")

    def _equipped(self, stats: Stats) -> Character:
        equipped = with_loadout(self._kit, stats, self._table.settings)
        if equipped != stats.character:
            self._with_a_loadout[equipped.name] = None
        return equipped if self._equips else stats.character

    def _no_foes(self) -> str:
        game, ids = self._book.game, list(self._book.collection(FOES))
        if not ids:
            return f"name the foes with --foes. {game.name} lists none, so use ready-made characters or files"
        more = len(ids) - _MOST_NAMES_SHOWN
        shown = listing([*ids[:_MOST_NAMES_SHOWN], *([counted(more, "other")] if more > 0 else [])])
        return f"name the foes, as in --foes {ids[0]}:3. {game.name} has {shown}"


def _state_of(book: Rulebook, source: SaveSource) -> Json:
    """The character or the table in a save, checked and brought up to today's format."""
    try:
        state: Json = Player(book, source.kind).ask("open", save=source.save)["save"]["character"]
    except RollbookError as error:
        raise RollbookError(f"{source.name}: {error.message}") from None
    return state


def _is_a_save(word: str) -> bool:
    return word == STANDARD_STREAM or os.path.exists(word) or holds_link(word)  # noqa: PTH110


def _items(given: str) -> list[str]:
    """A file's own name may hold a comma."""
    return [given] if os.path.isfile(given) else comma_separated([given])  # noqa: PTH113


def _name_and_count(word: str) -> tuple[str, int]:
    name, colon, count = (part.strip() for part in word.rpartition(":"))
    # A link and a path on Windows have a colon too.
    if not colon or _is_a_save(word) or count.lower().endswith(".json"):
        return word, 1
    if not (count.isascii() and count.isdecimal() and len(count) < 9 and 1 <= int(count) <= MOST_MEMBERS):
        raise RollbookError(f"in '{word[:60]}', a count from 1 to {MOST_MEMBERS} must follow the colon")
    return name, int(count)


def _numbered(names: Sequence[str]) -> list[str]:
    """A name that several share gets a number after it."""
    totals, seen, numbered = Counter(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        numbered.append(f"{name[:100]} {seen[name]}" if totals[name] > 1 else name)
    return numbered
