"""Reads a file from the `pictures` folder of a project or a pack, and from nowhere else."""

import os
import unicodedata
from pathlib import Path, PurePosixPath, PureWindowsPath

from rollbook import RollbookError
from rollbook.rules.names import nearest

FOLDER = "pictures"
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")
MOST_BYTES = 20_000_000
MOST_SVG_BYTES = 1_000_000
LONGEST_PATH = 200


def picture_path(root: Path, name: str) -> Path:
    """The file that `name` means in `root`'s pictures folder. The name may start with `pictures/`."""
    name = name.replace("\\", "/").removeprefix("./").removeprefix(f"{FOLDER}/")
    folder, shown = root.resolve() / FOLDER, f"'{name[:80]}'"
    copy_it = f"copy the picture into {folder}, and give its name there, as in map.png"
    if len(name) > LONGEST_PATH or not name.isprintable():
        raise RollbookError(f"a picture's path is one line of up to {LONGEST_PATH} characters; {copy_it}")
    if "://" in name or name.startswith("//"):
        raise RollbookError(f"{shown} is on another site, which a reader may not reach; {copy_it}")
    if PureWindowsPath(name).anchor or ".." in name.split("/"):
        raise RollbookError(f"{shown} is outside the {FOLDER} folder; {copy_it}")
    if Path(name).suffix.lower() not in SUFFIXES:
        raise RollbookError(f"{shown} does not end as a picture does; use a file in {', '.join(SUFFIXES)}")
    path = _spelled_exactly(folder, name)
    if not _leads_into(path or folder / name, folder):
        raise RollbookError(f"{shown} is a link that leads out of the {FOLDER} folder; {copy_it}")
    if path is None or not path.is_file():
        files = (each for each in folder.rglob("*") if each.suffix.lower() in SUFFIXES and each.is_file())
        pictures = [each.relative_to(folder).as_posix() for each in files]
        raise RollbookError(f"there is no {shown} in {folder}{nearest(name, pictures) or '; put it there'}")
    return path


def read_picture(path: Path) -> bytes:
    most = MOST_SVG_BYTES if is_svg(path) else MOST_BYTES
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise RollbookError(f"cannot be read: {error.strerror}") from None
    if len(data) > most:
        fix = "export it as a PNG" if is_svg(path) else "save a smaller copy"
        raise RollbookError(f"is over the limit of {most:,} bytes; {fix}")
    return data


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def _spelled_exactly(folder: Path, name: str) -> Path | None:
    """Windows and macOS would also find `Map.png` as `map.png`, which then fails on a Linux host."""
    path = folder
    for step in PurePosixPath(name).parts:
        try:
            path /= next(each for each in os.listdir(path) if _nfc(each) == _nfc(step))  # noqa: PTH208
        except (OSError, StopIteration):
            return None
    return path


def _leads_into(path: Path, folder: Path) -> bool:
    try:
        return path.resolve().is_relative_to(folder)
    except (OSError, RuntimeError):
        # Links that run in a circle.
        return False


def _nfc(name: str) -> str:
    return unicodedata.normalize("NFC", name)
