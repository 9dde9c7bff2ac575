"""The file that holds a character or a table, with its undo steps and its journal."""

import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal, NotRequired, TypedDict

from rollbook.errors import RollbookError
from rollbook.rules.play.lineage import (
    OWN,
    Lineage,
    Merged,
    Turn,
    are_texts,
    first_lineage,
    fitted,
    followed,
    head_of,
    is_lineage,
    is_merged,
    run_and_number,
    turns_since,
    version_id,
)
from rollbook.rules.play.patches import changed_paths, difference
from rollbook.rules.play.room import latest, size
from rollbook.rules.request import Json

FORMAT = 2
LONGEST_SAVE = 1_000_000
MOST_UNDO_STEPS = 200
MOST_JOURNAL_LINES = 2_000
MOST_COMMAND_IDS = 200
LONGEST_COMMAND_ID = 64
LONGEST_PORTRAIT = 40_000

# Old undo steps and journal lines give way, so that every save that is written can be read again.
_UNDO_ROOM = 250_000
_JOURNAL_ROOM = 300_000
_CHARACTER_ROOM = 350_000
_SOURCES_ROOM = 30_000

Kind = Literal["character", "table"]


class Step(TypedDict):
    """One command that can be undone. `patch` takes the state after it back to the state before it."""

    id: str
    label: str
    patch: Json
    # The revision that it made, which is how a re-roll names it.
    revision: NotRequired[int]
    # At a table, the member who acted.
    actor: NotRequired[str]
    # For a re-roll, the id of the step that first made the roll.
    amends: NotRequired[str]
    command: NotRequired[Json]
    # For a roll, the checksum of its line in the journal.
    line: NotRequired[int]
    # For a re-roll, the line that it took out of the journal. Undo and redo swap the two.
    other_line: NotRequired[str]
    merged: NotRequired[Merged]
    # The version that it first made, and how many times it has been undone or redone since.
    version: NotRequired[str]
    turns: NotRequired[int]


@dataclass(frozen=True, kw_only=True)
class Save:
    """`character` is the game's character or table, encoded. `commands` are the ids of the latest ones."""

    rollbook: Kind = "character"
    format: int = FORMAT
    game: str
    id: str
    revision: int = 0
    character: Json
    undo: Sequence[Step] = ()
    redo: Sequence[Step] = ()
    journal: Sequence[str] = ()
    commands: Sequence[str] = ()
    # The character's numbers when it was last played. See `seen_numbers.py`.
    seen: Json | None = None
    # A character's own under the key "", or at a table each player's under their key.
    lineages: Mapping[str, Lineage] | None = None
    # For each of the journal's last lines, the version that wrote it, and then the members that it concerns.
    journal_sources: Sequence[Sequence[str]] | None = None

    # What a table holds while it is live. It is in no undo step or link. See `rules/live/state.py`.
    live: Json | None = None

    # A small picture as a `data:` address. It is no part of the character, so it is in no undo step or link.
    portrait: str | None = None

    def document(self) -> Json:
        lists = {name: list(getattr(self, name)) for name in ("undo", "redo", "journal", "commands")}
        return {key: value for key, value in {**vars(self), **lists}.items() if value is not None}

    def after(self, character: Json, step: Step, line: str) -> "Save":
        """One step on, with its patch and revision filled in. A re-roll replaces the line of its roll."""
        if size(character) > _CHARACTER_ROOM:
            raise RollbookError(f"a character's own data may come to {_CHARACTER_ROOM:,} characters")
        step = {**step, "patch": difference(character, self.character), "revision": self.revision + 1}
        save, roll_id = self, step.get("amends")
        roll = next((each for each in self.undo[::-1] if roll_id and roll_id == _roll_id(each)), None)
        if roll and line and self._place_of_line(roll) is not None:
            save, step = self.with_line_swapped({**step, "line": roll["line"], "other_line": line})
            line = ""
        elif line and step.get("command", {"dice": True}).get("dice"):
            step["line"] = _checksum(line)
        step["version"] = self._next_version(step["id"], character)
        return replace(save.with_step(step), character=character).turned(self, step, step["id"], line)

    def with_step(self, step: Step) -> "Save":
        return replace(self, undo=latest([*self.undo, step], MOST_UNDO_STEPS, _UNDO_ROOM), redo=())

    def with_line_swapped(self, step: Step) -> tuple["Save", Step]:
        """Puts a re-roll's `other_line` in the journal, and gives the step the line that stood there."""
        if "other_line" not in step or (at := self._place_of_line(step)) is None:
            return self, step
        journal = [*self.journal[:at], step["other_line"], *self.journal[at + 1 :]]
        swapped: Step = {**step, "line": _checksum(step["other_line"]), "other_line": self.journal[at]}
        return replace(self, journal=latest(journal, MOST_JOURNAL_LINES, _JOURNAL_ROOM)), swapped

    def _place_of_line(self, step: Step) -> int | None:
        places = reversed(range(len(self.journal)))
        return next((at for at in places if _checksum(self.journal[at]) == step.get("line")), None)

    def turned(self, earlier: "Save", step: Step, command_id: str, line: str) -> "Save":
        """The next revision of a save in which `step` has just been done, undone or redone."""
        old, new, merged = earlier.players(), self.players(), step.get("merged")
        named = (OWN, step.get("actor"), merged and merged["member"])
        keys = [key for key in {**old, **new} if key in named or old.get(key) != new.get(key)]
        lineages = {key: earlier.lineage_of(key) for key in keys}
        version, count = earlier._next_version(command_id, self.character), step.get("turns", 0)
        is_undone = bool(self.redo) and self.redo[-1]["id"] == step["id"]
        for key, lineage in lineages.items():
            before, after = old.get(key, {}), new.get(key, {})
            parents, turns = None, []
            if merged and key == merged["member"]:
                # Undoing a merge forgets it, so that the same copy can be merged again.
                kept = [] if merged.get("replaces") else [head_of(lineage)]
                parents = [merged["before"]] if is_undone else [*kept, merged["incoming"]]
                turns = turns_since(lineage, before, merged, version) if len(parents) == 1 else []
            elif count and before != after:
                changed = sorted({path[:2][-1] for path in changed_paths(before, after)})
                turns = [Turn(at=version, step=step.get("version", step["id"]), count=count, changed=changed)]
            lineages[key] = followed(lineage, before, after, version, parents, turns)
            if merged and parents == [merged["incoming"]] and not is_undone:
                lineages[key]["versions"][-1]["replaces"] = True
        # A player is not told of their own arrival at a table.
        members = [key for key in keys if key != OWN and not merged]
        save = self.with_lines([(line, [version, *members])] if line else []).noted(command_id, "")
        return replace(save, lineages=fitted({**(self.lineages or {}), **lineages}, new) or None)

    def _next_version(self, command_id: str, character: Json) -> str:
        # One page may play both a sheet and the table where it sits, so each save gets a run of its own.
        if place := run_and_number(command_id):
            return f"{version_id(self.id, place[0])}.{place[1]}"
        return version_id(command_id, self.fingerprint(), character)

    def fingerprint(self) -> str:
        """It differs between two saves that have not had the very same commands."""
        heads = {key: head_of(each) for key, each in (self.lineages or {}).items()}
        return version_id(self.id, self.revision, heads, self.character)

    def noted(self, command_id: str, line: str) -> "Save":
        """The next revision, which remembers the command. An empty `line` stays out of the journal."""
        commands = [*self.commands, command_id][-MOST_COMMAND_IDS:]
        save = self.with_lines([(line, [""])] if line else [])
        return replace(save, revision=self.revision + 1, commands=commands)

    def with_lines(self, lines: Sequence[tuple[str, Sequence[str]]]) -> "Save":
        """Adds lines to the journal, each with its source."""
        if not lines:
            return self
        journal = latest([*self.journal, *(line for line, _ in lines)], MOST_JOURNAL_LINES, _JOURNAL_ROOM)
        sources = [*(self.journal_sources or ()), *(source for _, source in lines)]
        return replace(self, journal=journal, journal_sources=latest(sources, len(journal), _SOURCES_ROOM))

    def sourced_lines(self) -> list[tuple[str, Sequence[str]]]:
        """The journal's last lines, as far back as their sources are known."""
        return [*zip(self.journal[::-1], (self.journal_sources or ())[::-1], strict=False)][::-1]

    def players(self) -> dict[str, Json]:
        """The state of each character that has a lineage here. Foes never leave their table."""
        if self.rollbook == "character":
            return {OWN: self.character}
        members = self.character.get("members", {})
        return {key: each["character"] for key, each in members.items() if not each.get("is_foe")}

    def lineage_of(self, key: str = OWN) -> Lineage:
        return (self.lineages or {}).get(key) or first_lineage(key or self.id, self.players().get(key, {}))


def _roll_id(step: Step) -> str:
    return step.get("amends", step["id"])


def _checksum(line: str) -> int:
    return zlib.crc32(line.encode(errors="replace"))


def read_save(document: object, kind: Kind = "character") -> Save:
    """Checks the envelope, in whichever format it is. `migrations.migrate` then brings it up to date."""
    if not isinstance(document, dict) or document.get("rollbook") != kind:
        raise RollbookError(f"this is not a Rollbook {kind}")
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise RollbookError(f"this {kind} is damaged: its 'format' is not a whole number")
    if version > FORMAT:
        raise RollbookError(
            f"this {kind} was saved by a newer Rollbook (format {version}; this reads {FORMAT})"
        )
    parts = {key: value for key, value in document.items() if key not in ("rollbook", "format")}
    for key in dict.fromkeys([*parts, "game", "id", "character"]):
        is_sound = key in _CHECKS and _CHECKS[key](parts.get(key))
        # Steps have had ids since format 2.
        if not is_sound or (version > 1 and key in ("undo", "redo") and not all(map(_has_ids, parts[key]))):
            raise RollbookError(f"this {kind} is damaged: its '{key[:40]}' cannot be read")
    return Save(rollbook=kind, format=version, **parts)


def _is_id(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(r"[a-z0-9-]{1,40}", value) is not None


def _is_portrait(value: object) -> bool:
    """Any other address would have the page fetch a picture from another host."""
    is_short = isinstance(value, str) and len(value) <= LONGEST_PORTRAIT
    return is_short and re.fullmatch(r"data:image/jpeg;base64,[A-Za-z0-9+/]+=*", str(value)) is not None


def _are_steps(steps: object) -> bool:
    return isinstance(steps, list) and all(
        isinstance(step, dict)
        and isinstance(step.get("label"), str)
        and isinstance(step.get("patch"), dict)
        and type(step.get("turns", 0)) is int
        and ("merged" not in step or is_merged(step["merged"]))
        for step in steps
    )


def _has_ids(step: Json) -> bool:
    optional = [step[key] for key in ("actor", "amends", "other_line", "version") if key in step]
    return are_texts([step.get("id"), *optional])


_CHECKS: dict[str, Callable[[object], bool]] = {
    "game": _is_id,
    "id": _is_id,
    "revision": lambda value: type(value) is int and 0 <= value < 2**50,
    "character": lambda value: isinstance(value, dict),
    "undo": _are_steps,
    "redo": _are_steps,
    "portrait": _is_portrait,
    "journal": are_texts,
    "commands": are_texts,
    "seen": lambda value: isinstance(value, dict),
    "live": lambda value: isinstance(value, dict),
    "lineages": lambda value: isinstance(value, dict) and all(map(is_lineage, value.values())),
    "journal_sources": lambda value: (
        isinstance(value, list)
        and all(each and type(each) is list for each in value)
        and are_texts([*chain.from_iterable(value)])
    ),
}
