"""Writes the file that a long command makes."""

import os
import tempfile
from pathlib import Path

from rollbook import RollbookError


def check_destination(out: Path, example: str, what_it_is: str) -> None:
    """Refuses before the work is done. Asking for a suffix keeps a slip from replacing the author's YAML.

    `example` is a name with that suffix, and `what_it_is` a clause such as "the book is a PDF".
    """
    suffix = Path(example).suffix
    try:
        if out.is_dir():
            raise RollbookError(f"{out} is a folder; name a file, as in --out {out / example}")
        if out.suffix.lower() != suffix:
            raise RollbookError(
                f"{what_it_is}, so end its name with {suffix}, as in --out {out.with_suffix(suffix)}"
            )
        if not out.parent.is_dir():
            raise RollbookError(f"there is no folder {out.parent} to write {out.name} in; make it first")
        if not os.access(out.parent, os.W_OK):
            raise RollbookError(f"cannot write {out}, since its folder is read-only")
    except OSError as error:
        raise RollbookError(f"cannot write {out}: {error.strerror}") from None


def write_whole(out: Path, content: bytes) -> None:
    """An earlier file stays whole until the new one is on disk."""
    target = Path(os.path.realpath(out))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".rollbook-") as folder:
            scratch = Path(folder, "scratch")
            scratch.write_bytes(content)
            scratch.replace(target)
    except OSError as error:
        raise RollbookError(f"cannot write {out}, so nothing was changed: {error.strerror}") from None
