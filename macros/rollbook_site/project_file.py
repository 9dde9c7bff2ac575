"""An author's project: a folder with a `rollbook.yaml`, which names the site and the games that it holds."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from rollbook import RollbookError
from rollbook.games import GAME_IDS, meant_game
from rollbook.rules.content.fields import Model
from rollbook.rules.names import nearest, slug
from rollbook_site.colours import as_hex
from rollbook_site.content.problems import ContentError, Problem
from rollbook_site.content.shape import adapter, validate
from rollbook_site.content.spelling import field_name, normalized
from rollbook_site.content.yaml_file import Where, YamlFile, read_yaml
from rollbook_site.relay import LONGEST_RELAY, RELAY_PATTERN, relay_fault

FILE_NAMES = ("rollbook.yaml", "rollbook.yml")
MOST_GAMES = 20
LONGEST_ID = 40
LONGEST = {"title": 80, "description": 300, "footer": 300, "credits": 20_000}

# The site's own folders and pages, whose addresses no game may take.
_RESERVED_IDS = (
    *("api", "assets", "changes", "credits", "generic", "help", "index", "library"),
    *("manual", "offline", "pictures", "roll", "schemas", "search"),
)
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_NEEDS_TITLE = "needs a `title` of one line, as in `title: My Game`"
_ABOUT_FIELDS = {
    "title": "The site's name. It stands in the header, in each page's title and under the app's icon.",
    "description": "A sentence for the home page, search engines and link previews.",
    "logo": "A picture in the `pictures` folder, such as logo.svg. It is also the site's icon.",
    "colours": "A colour is made lighter or darker wherever text would be hard to read.",
    "corners": "The shape of buttons and boxes.",
    "credits": "The text of the Credits page, in Markdown.",
    "footer": "One line for the foot of every page, such as a copyright notice.",
    "games": "The ids of the site's games, in order. The default is every folder under `content`.",
    "last_edition": "An earlier edition to list changes against: a project, a built site or its JSON.",
    "relay": "The MQTT broker for live tables, such as wss://mqtt.example.org:8884/mqtt.",
}

_named_folder: ContextVar[Path | None] = ContextVar("named_folder", default=None)


@dataclass(frozen=True, kw_only=True)
class Colours(Model):
    """`accent` marks links and buttons, and `page` tints the background. Write "#b3541e" or teal."""

    accent: str = ""
    page: str = ""


@dataclass(frozen=True, kw_only=True)
class ProjectFile(Model):
    """What `rollbook.yaml` holds."""

    title: str
    description: str = ""
    logo: str = ""
    colours: Colours = field(default_factory=Colours)
    corners: Literal["cut", "round", "square"] | None = None
    credits: str = ""
    footer: str = ""
    games: tuple[str, ...] = ()
    last_edition: str = ""
    relay: str = ""


@dataclass(frozen=True, kw_only=True)
class Project(ProjectFile):
    """A checked project. Its `games` are ids, and its `colours` are `#rrggbb` or empty."""

    folder: Path
    file: YamlFile

    @property
    def path(self) -> Path:
        return self.folder / self.file.name

    @property
    def content_folder(self) -> Path:
        return self.folder / "content"

    @property
    def pictures_folder(self) -> Path:
        return self.folder / "pictures"

    @property
    def last_edition_path(self) -> Path | None:
        return self.folder / self.last_edition if self.last_edition else None

    def game_folders(self) -> list[str]:
        """The folders under `content`. One that starts with `_` is a draft, and is passed over."""
        names = (path.name for path in self.content_folder.glob("*") if path.is_dir())
        return sorted(name for name in names if not name.startswith((".", "_")))

    def problem(self, field_name: str, cause: str) -> Problem:
        """A problem at the line of `rollbook.yaml` that sets this field."""
        return self.file.problem((field_name,), cause)


@contextmanager
def using_project(folder: Path | None) -> Iterator[None]:
    """Makes `find_project` give the project that `--project` names. With None it changes nothing."""
    if folder is not None and folder.name in FILE_NAMES:
        folder = folder.parent
    if folder is not None and not (folder.is_dir() and _project_file_above(folder)):
        cause = (
            f"there is no {FILE_NAMES[0]} in this folder" if folder.is_dir() else "there is no such folder"
        )
        raise RollbookError(f"--project {folder}: {cause}; `rollbook new-game DIR` starts a project")
    token = _named_folder.set(folder or _named_folder.get())
    try:
        yield
    finally:
        _named_folder.reset(token)


def find_project(folder: Path | None = None) -> Project | None:
    """The project that holds `folder`, or else the one that `--project` names or that we are working in."""
    path = _project_file_above(folder or _named_folder.get() or Path())
    return read_project(path) if path else None


def project_schema() -> dict[str, Any]:
    """The JSON Schema of `rollbook.yaml`, for an editor."""
    schema = adapter(ProjectFile).json_schema(ref_template="#/definitions/{model}")
    schema["definitions"] = schema.pop("$defs")
    properties = schema["properties"]
    for name, about in _ABOUT_FIELDS.items():
        properties[name]["description"] = about
    for name, longest in LONGEST.items():
        properties[name]["maxLength"] = longest
    properties["games"]["items"]["examples"] = list(GAME_IDS)
    properties["relay"] |= {"maxLength": LONGEST_RELAY, "pattern": f"^$|{RELAY_PATTERN}"}
    properties["colors"] = properties["colours"]
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema, "title": FILE_NAMES[0]}


def _project_file_above(folder: Path) -> Path | None:
    try:
        start = folder.resolve()
        paths = (each / name for each in (start, *start.parents) for name in FILE_NAMES)
        return next(filter(Path.is_file, paths), None)
    except OSError as error:
        raise RollbookError(f"cannot look for a project in {folder}: {error.strerror}") from None


def read_project(path: Path) -> Project:
    """Reads this `rollbook.yaml`. Raises one ContentError with every mistake in it."""
    file = read_yaml(path, path.name)
    if not isinstance(file.data, dict):
        raise ContentError([file.problem((), f"this file should hold fields, and {_NEEDS_TITLE}")])
    data = _with_one_spelling(file)
    # YAML reads an unquoted `#b3541e` as a comment, which would silently leave the colour unset.
    file.problems += [
        file.problem(("colours", name), f'`{name}` has no colour; put quotes round it, as in "#b3541e"')
        for name, value in (data["colours"].items() if isinstance(data.get("colours"), dict) else ())
        if value is None
    ]
    if not isinstance(data.get("colours") or {}, dict):
        del data["colours"]
        cause = '`colours` holds an accent and a page colour, as in `colours: {accent: "#b3541e", page: tan}`'
        file.problems.append(file.problem(("colours",), cause))
    written, faults = validate(ProjectFile, {"title": "", **normalized(ProjectFile, data)})
    if written:
        project = Project(**vars(written), folder=path.parent, file=file)
        games = tuple(meant_game(typed) or typed for typed in project.games)
        project = replace(project, games=games or tuple(project.game_folders()))
        faults = [*_text_faults(project), *_colour_faults(project.colours), *_game_faults(project)]
    if problems := [*file.problems, *(file.problem(where, cause) for where, cause in faults)]:
        raise ContentError(problems)
    colours = {name: as_hex(colour) for name, colour in vars(project.colours).items() if colour}
    return replace(project, colours=Colours(**colours))


def _with_one_spelling(file: YamlFile) -> dict[str, Any]:
    """The file's fields, with `colors` read as `colours`."""
    data = {field_name(key) if field_name(key) == "colours" else key: item for key, item in file.data.items()}
    for key in [key for key in data if field_name(key) == "colors" and "colours" not in data]:
        data["colours"] = data.pop(key)
        file.lines |= {("colours", *at[1:]): line for at, line in file.lines.items() if at[:1] == ("colors",)}
    return data


def _text_faults(project: Project) -> Iterator[tuple[Where, str]]:
    if not project.title.strip() or "\n" in project.title:
        yield ("title",), f"the site {_NEEDS_TITLE}"
    for name, longest in LONGEST.items():
        if len(getattr(project, name)) > longest:
            yield (name,), f"`{name}` is over the limit of {longest:,} characters; shorten it"
    if fault := relay_fault(project.relay):
        yield ("relay",), f"`relay` {fault}"


def _colour_faults(colours: Colours) -> Iterator[tuple[Where, str]]:
    for name, colour in vars(colours).items():
        try:
            as_hex(colour or "black")
        except ValueError:
            cause = f"'{colour[:40]}' is not a colour; write one such as \"#b3541e\", in quotes, or teal"
            yield ("colours", name), cause


def _game_faults(project: Project) -> Iterator[tuple[Where, str]]:
    folders = project.game_folders()
    if not project.games:
        fix = f"put one in content/<its id>/, or name a built-in one, as in `games: [{GAME_IDS[0]}]`"
        yield ("games",), f"this project has no game; {fix}"
    if len(project.games) > MOST_GAMES:
        yield ("games",), f"a site may hold {MOST_GAMES} games, and this has {len(project.games)}"
    for index, key in enumerate(project.games):
        where = ("games", index)
        if key in project.games[:index]:
            yield where, f"the game '{key[:LONGEST_ID]}' is listed twice; remove one"
        elif key not in (*folders, *GAME_IDS):
            cause = f"'{key[:LONGEST_ID]}' is neither a folder under content/ nor a built-in game"
            yield where, cause + nearest(slug(key), [*folders, *GAME_IDS])
        elif key not in GAME_IDS and (fault := game_id_fault(key)):
            yield where, f"{fault}; rename the folder content/{key}"


def game_id_fault(key: str) -> str | None:
    """Why a game of one's own cannot have this id, if it cannot."""
    if key in _RESERVED_IDS:
        return f"the site uses the address '{key}' itself, so no game can have that id"
    if built_in := meant_game(key):
        return f"'{key}' is taken by the built-in game whose changes go in content/{built_in}"
    if not _ID.fullmatch(key) or len(key) > LONGEST_ID:
        example = slug(key) if _ID.fullmatch(slug(key)) and len(key) <= LONGEST_ID else "my-game"
        return f"a game's id is up to {LONGEST_ID} small letters, digits and hyphens, such as {example}"
    return None
