"""Reads a character's file, and replaces it safely."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rollbook import RollbookError
from rollbook.rules.request import Json

LONGEST_WAIT_SECONDS = 30


def read_character_file(path: Path) -> Json:
    """The save in a file, with its envelope checked."""
    from rollbook.rules.play.saves import LONGEST_SAVE, read_save
    from rollbook_site.content.yaml_file import read_text

    text = read_text(path, str(path), most_bytes=4 * LONGEST_SAVE)
    try:
        document: Json = json.loads(text, parse_float=_whole_if_it_is)
        read_save(document)
    except json.JSONDecodeError as error:
        raise RollbookError(f"{path}:{error.lineno}: {_json_cause(text, error)}") from None
    except (ValueError, RecursionError):
        raise RollbookError(f"{path}: this is not a Rollbook character") from None
    except RollbookError as error:
        raise RollbookError(f"{path}: {error.message}") from None
    return document


def _whole_if_it_is(text: str) -> float:
    """Some tools write 3 as 3.0, and a browser reads the two alike."""
    return int(number) if (number := float(text)).is_integer() else number


def _json_cause(text: str, error: json.JSONDecodeError) -> str:
    if not text.strip():
        return "the file is empty"
    if text.lstrip().startswith("```"):
        return "this line is a Markdown fence; keep only the JSON between the fences"
    if text.lstrip().startswith("{") and not text.rstrip().endswith("}"):
        return "this is not a whole Rollbook character; it may have been cut off"
    return f"this is not the JSON that Rollbook saves: {error.msg} at column {error.colno}"


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Makes other commands wait to change this file. Read it, change it and write it within one lock."""
    from filelock import FileLock, Timeout

    # A lock's file has to stay after use, so it is kept out of the player's folder.
    name = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:20]
    lock = FileLock(Path(tempfile.gettempdir()) / f"rollbook-{name}.lock")
    try:
        lock.acquire(timeout=LONGEST_WAIT_SECONDS)
    except Timeout:
        raise RollbookError(
            f"{path}: another command has held this file for {LONGEST_WAIT_SECONDS} seconds, "
            "so nothing was changed"
        ) from None
    except OSError as error:
        raise RollbookError(f"{path}: cannot lock it, so nothing was changed: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()


def write_character_file(path: Path, save: Json) -> None:
    """The old file stays whole until the new one is on disk."""
    target, scratch = path.resolve(), None
    try:
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=target.parent, delete=False) as scratch:
            scratch.write(json.dumps(save, indent=1) + "\n")
            scratch.flush()
            os.fsync(scratch.fileno())
        shutil.copymode(target, scratch.name)
        Path(scratch.name).replace(target)
    except OSError as error:
        raise RollbookError(f"{path}: cannot save, so nothing was changed: {error.strerror}") from None
    finally:
        if scratch:
            Path(scratch.name).unlink(missing_ok=True)
