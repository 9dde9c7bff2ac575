"""A record as it was written, with the place that each part came from, and the changes made to it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from rollbook.rules.content import Pack
from rollbook_site.content.problems import Problem
from rollbook_site.content.yaml_file import Where, YamlFile

# The loader fills these in, so no file may give them.
SET_BY_LOADER = (
    "homebrew",
    "rewritten",
    "edited",
    "packs",
    "by_author",
    "revised",
    "house_rules",
    "foe_ratings",
)


@dataclass(frozen=True)
class Place:
    """A value in a file. `layer` is 0 for the game's own files, and counts up through the packs over it."""

    file: YamlFile
    where: Where = ()
    pack: Pack | None = None
    layer: int = 0

    def at(self, *steps: str | int) -> "Place":
        return Place(self.file, (*self.where, *steps), self.pack, self.layer)

    def problem(self, cause: str, lines_down: int = 0) -> Problem:
        at = self.file.problem(self.where, cause)
        return Problem(at.file, at.line + lines_down, cause)

    def __str__(self) -> str:
        return f"{self.file.name}:{self.problem('').line}"


@dataclass
class RawRecord:
    """An entry, a ruling, a setting or the game. `place` is where it was last written or replaced."""

    place: Place
    data: Any
    # By a path within the record, where that part was written. The longest path that fits holds.
    origins: dict[Where, Place] = field(default_factory=dict)
    # The sentences that an edit has changed, each with the layer of that edit.
    reworded: dict[str, int] = field(default_factory=dict)

    def origin(self, where: Where) -> Place:
        for length in range(len(where), -1, -1):
            if place := self.origins.get(where[:length]):
                return place.at(*where[length:])
        return self.place.at(*where)

    def latest(self, where: Where) -> Place:
        """Where a part was written, or where a value inside it was later changed."""
        inside = (each for path, each in self.origins.items() if where and path[: len(where)] == where)
        return max([self.origin(where), *inside], key=lambda place: place.layer)

    def problem(self, where: Where, cause: str) -> Problem:
        return self.place.at(*where).problem(cause)

    def note(self, list_name: str, *names: str) -> None:
        """Adds field names to `rewritten` or `edited`."""
        self.data[list_name] = list(dict.fromkeys([*self.data.get(list_name, ()), *names]))


@dataclass(frozen=True)
class Change:
    """One thing that a pack or a project did to a game.

    For an entry, `before` and `after` are its raw data. For the game, whose `collection` is "game", they are
    the values at `path`. An edit of the words alone has the old and the new words.
    """

    kind: Literal["added", "replaced", "removed", "reworded"]
    collection: str
    key: str
    place: Place
    before: Any = None
    after: Any = None
    path: Where = ()
    # Whether `edits.yaml` made it, so that only a few words or one value differ.
    is_edit: bool = False

    @property
    def address(self) -> str:
        return f"{self.collection}/{self.key}"

    @property
    def name(self) -> str:
        """What the changed thing was called before the change."""
        data = self.before or self.after
        return str(data.get("name", self.key)) if isinstance(data, dict) else self.key
