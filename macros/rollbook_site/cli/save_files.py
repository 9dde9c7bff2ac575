"""Reads a character or a table from a file, standard input or a share link, and writes it safely."""

import codecs
import hashlib
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from rollbook import RollbookError
from rollbook.rules.content.encounters import PREPARED_FILE
from rollbook.rules.play.saves import LONGEST_SAVE, Kind, read_save
from rollbook.rules.request import Json
from rollbook_site.cli.output import print_error, print_text
from rollbook_site.cli.share_links import holds_link, unpack_link
from rollbook_site.content.yaml_file import read_text

LONGEST_WAIT_SECONDS = 30
MOST_BYTES = 4 * LONGEST_SAVE
STANDARD_STREAM = "-"


class SaveSource:
    """A save as the command line names it. `path` is set only for a file that a change can go back into."""

    def __init__(self, given: str, kind: Kind) -> None:
        self.kind: Kind = kind
        self.path: Path | None = None
        # A link may be longer than any file's name, which `Path.exists` would raise an error for.
        is_file = os.path.exists(given)  # noqa: PTH110
        if given == STANDARD_STREAM:
            self.name, text = "standard input", _standard_input()
        elif not is_file and holds_link(given):
            self.name, text = "the link", given
        elif not is_file and given.lower().startswith(("http://", "https://")):
            raise RollbookError(
                "this address holds no save, and Rollbook fetches nothing. A share link has #c= in it; "
                "put quotes round the whole link."
            )
        else:
            self.name, text = given, read_text(Path(given), given, MOST_BYTES)
            self.path = Path(given) if Path(given).is_file() and not _is_message(text) else None
        self.save = self._parsed(text)

    def read_again(self) -> Json:
        """Another command may have changed the file while the rules were loading."""
        if self.path:
            self.save = self._parsed(read_text(self.path, self.name, MOST_BYTES))
        return self.save

    def _parsed(self, text: str) -> Json:
        """The save, with its envelope checked."""
        try:
            text = unpack_link(text) if _is_message(text) else text
            document: Json = json.loads(text, parse_float=_whole_if_it_is)
            other = "table" if self.kind == "character" else "character"
            if isinstance(document, dict) and document.get("rollbook") == other:
                raise RollbookError(
                    f"this is not a Rollbook {self.kind} but a {other}; see rollbook {other} --help"
                )
            if isinstance(document, dict) and document.get("rollbook") == PREPARED_FILE:
                raise RollbookError(
                    f"this is not a Rollbook {self.kind} but a file of encounters or labyrinths; "
                    "add it to a table with rollbook table import"
                )
            read_save(document, self.kind)
        except json.JSONDecodeError as error:
            raise RollbookError(f"{self.name}:{error.lineno}: {self._json_cause(text, error)}") from None
        except (ValueError, RecursionError):
            raise RollbookError(f"{self.name}: this is not a Rollbook {self.kind}") from None
        except RollbookError as error:
            raise RollbookError(f"{self.name}: {error.message}") from None
        return document

    def _json_cause(self, text: str, error: json.JSONDecodeError) -> str:
        if not text.strip():
            return "the file is empty" if self.path else "there is nothing to read"
        if text.lstrip().startswith("```"):
            return "this line is a Markdown fence; keep only the JSON between the fences"
        if text.lstrip().startswith("{") and not text.rstrip().endswith("}"):
            return f"this is not a whole Rollbook {self.kind}; it may have been cut off"
        return f"this is not the JSON that Rollbook saves: {error.msg} at column {error.colno}"


class SaveTarget:
    """Where a new or changed save goes: to `--out`, back into its own file, or else to standard output.

    With `as_json`, standard output carries the command's JSON answer, and the save is its `save` field.
    """

    def __init__(self, out: str | None, source: SaveSource | None = None, *, as_json: bool = False) -> None:
        self.source, self.as_json = source, as_json
        own = source.path if source else None
        self.path = own if out is None else None if out == STANDARD_STREAM else Path(out)
        self.is_own_file = bool(own and self.path and own.resolve() == self.path.resolve())
        if source and out is None and not own and not as_json and sys.stdout and sys.stdout.isatty():
            raise RollbookError(
                f"a {source.kind} from {source.name} has no file to go back into, so nothing was done. "
                "Add --out FILE to keep the result, or --out - to print it."
            )

    @contextmanager
    def held(self) -> Iterator[None]:
        """Read the source again, change the save and write it within this."""
        with locked(self.path) if self.path else nullcontext():
            if self.path and not self.is_own_file and self._would_lose_a_file(self.path):
                raise RollbookError(f"{self.path} already exists, so nothing was done; give --out a new name")
            yield

    def _would_lose_a_file(self, path: Path) -> bool:
        """An empty file has nothing to lose, and nor has the one that was piped in."""
        if not os.path.exists(path) or (path.is_file() and not path.stat().st_size):  # noqa: PTH110
            return False
        if not path.is_file():
            return True
        try:
            return not (self.source and SaveSource(str(path), self.source.kind).save == self.source.save)
        except RollbookError:
            return True

    def write(self, save: Json) -> None:
        if self.path:
            write_save_file(self.path, save)
        elif not self.as_json:
            # ASCII survives any shell's redirection.
            print_text(json.dumps(save, indent=1))

    def report(self, save: Json, lines: list[str], answer: Json) -> None:
        """Says what was done, after `write`. Words keep out of the way of a save on standard output."""
        if not self.path:
            if self.as_json:
                print_text(json.dumps({**answer, "save": save}))
            else:
                print_error(*lines)
            return
        where = [] if self.is_own_file else [f"Saved in {self.path}."]
        try:
            print_text(*([json.dumps(answer)] if self.as_json else [*lines, *where]))
        except RollbookError as error:
            # Someone who took a failure to print for a failure to save would do the action twice.
            raise RollbookError(f"the {save['rollbook']} was saved, but Rollbook {error.message}") from None


def _is_message(text: str) -> bool:
    """A save's own notes may quote a link."""
    return not text.lstrip().startswith("{") and holds_link(text)


def _standard_input() -> str:
    """Decoded as a file is: UTF-8, or UTF-16 with a byte-order mark."""
    if sys.stdin is None or sys.stdin.isatty():
        raise RollbookError("- reads a save from standard input, and nothing was piped in")
    raw = sys.stdin.buffer.read(MOST_BYTES + 1)
    if len(raw) > MOST_BYTES:
        raise RollbookError(f"standard input is over the limit of {MOST_BYTES:,} bytes")
    try:
        return raw.decode(
            "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
        )
    except UnicodeDecodeError:
        raise RollbookError("standard input is not UTF-8 text") from None


def _whole_if_it_is(text: str) -> float:
    """Some tools write 3 as 3.0, and a browser reads the two alike."""
    return int(number) if (number := float(text)).is_integer() else number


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


def write_save_file(path: Path, save: Json) -> None:
    """The old file stays whole until the new one is on disk."""
    target, scratch = path.resolve(), None
    try:
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=target.parent, delete=False) as scratch:
            scratch.write(json.dumps(save, indent=1) + "\n")
            scratch.flush()
            os.fsync(scratch.fileno())
        # A scratch file is private, so a new file is made first to learn its usual mode.
        if not target.exists():
            target.touch()
        shutil.copymode(target, scratch.name)
        Path(scratch.name).replace(target)
    except OSError as error:
        raise RollbookError(f"{path}: cannot save, so nothing was changed: {error.strerror}") from None
    finally:
        if scratch:
            Path(scratch.name).unlink(missing_ok=True)
