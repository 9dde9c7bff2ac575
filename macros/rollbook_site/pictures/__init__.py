"""The pictures of a site: finds the file of each, and makes it safe and small enough to publish."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from rollbook import RollbookError
from rollbook.rules.content import Entry, Fault
from rollbook.rules.content.pictures import Picture
from rollbook_site import project
from rollbook_site.content.loader import LoadedGame
from rollbook_site.content.problems import ContentError, Problem
from rollbook_site.pictures.folder import picture_path
from rollbook_site.pictures.picture_file import PictureFile, prepare_picture
from rollbook_site.project_file import Project

MOST_IN_AN_ENTRY = 20
MOST_ON_A_SITE = 1000


@dataclass(frozen=True)
class SitePictures:
    """`files` has each entry's, in the order of its `pictures`, by game, collection and entry id."""

    logo: PictureFile | None = None
    files: Mapping[tuple[str, str, str], Sequence[PictureFile]] = field(default_factory=dict)

    def of(self, game_id: str, collection: str, entry: Entry) -> list[tuple[Picture, PictureFile]]:
        return list(zip(entry.pictures, self.files.get((game_id, collection, entry.id), ()), strict=False))

    def published(self) -> dict[str, bytes]:
        """Every copy of the entries' pictures, by its address."""
        return {copy.address: copy.data for file in self._all() for copy in file.copies}

    def at(self, url: str) -> PictureFile:
        """The picture that a page's `<img>` shows, from its `src`."""
        return next(file for file in self._all() if any(url.endswith(copy.address) for copy in file.copies))

    def _all(self) -> Iterator[PictureFile]:
        return (file for files in self.files.values() for file in files)


def load_pictures(
    games: Mapping[str, LoadedGame],
    own: Project | None,
    packs: Sequence[Path] = (),
    warn: Callable[[Problem], object] = lambda _warning: None,
) -> SitePictures:
    """Raises one ContentError with every picture that cannot be used, at the line that names it."""
    problems: list[Problem] = []
    prepared: dict[Path, PictureFile] = {}

    def load(root: Path, name: str, line: Problem) -> list[PictureFile]:
        try:
            path = picture_path(root, name)
            if path not in prepared and len(prepared) >= MOST_ON_A_SITE:
                raise RollbookError(f"a site may hold {MOST_ON_A_SITE:,} pictures; leave some out")
            file = prepared[path] = prepared.get(path) or prepare_picture(path)
        except RollbookError as error:
            problems.append(replace(line, cause=error.message))
            return []
        if file.removed:
            warn(replace(line, cause=_what_was_removed(file)))
        return [file]

    logo = load(own.folder, own.logo, own.problem("logo", "")) if own and own.logo else []
    files: dict[tuple[str, str, str], list[PictureFile]] = {}
    for key, game in games.items():
        for collection, entry in game.book.entries():
            if len(entry.pictures) > MOST_IN_AN_ENTRY:
                cause = f"an entry may have {MOST_IN_AN_ENTRY} pictures; move some to another entry"
                problems.append(game.locate(Fault(collection, entry.id, ("pictures",), cause)))
                continue
            for index, picture in enumerate(entry.pictures):
                line = game.locate(Fault(collection, entry.id, ("pictures", index, "file"), ""))
                found = load(_owner(line.file, own, packs), picture.file, line)
                files.setdefault((key, collection, entry.id), []).extend(found)
    if problems:
        raise ContentError(problems)
    return SitePictures(next(iter(logo), None), files)


def _owner(yaml_name: str, own: Project | None, packs: Sequence[Path]) -> Path:
    """The folder of the pack or project that holds the YAML file of this name."""
    yaml = Path(yaml_name)
    holders = [pack for pack in packs if yaml.is_relative_to(pack) and yaml.is_file()]
    return max(holders, key=lambda pack: len(pack.parts), default=own.folder if own else project.ROOT)


def _what_was_removed(file: PictureFile) -> str:
    parts = ", ".join(f"{what} (its line {line})" for what, line in list(file.removed.items())[:5])
    return (
        f"'{file.path.name}' is published without {parts}, since a picture may only draw; "
        "if it now looks wrong, export it as a plain SVG or a PNG"
    )
