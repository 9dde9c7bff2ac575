"""Keeps what a build is slow to make, such as a scaled picture, until it has long gone unused."""

import shutil
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from filelock import FileLock

from rollbook import RollbookError
from rollbook_site import project

UNUSED_DAYS = 30


def cached(key: str, make: Callable[[], Mapping[str, bytes]]) -> dict[str, bytes]:
    """The files that `make` gives, by name. It is called only if the cache has nothing under `key`."""
    cache = project.cache_folder() / "files"
    folder, unfinished = cache / key, cache / "unfinished"
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{cache}.lock"):
            if not folder.exists():
                files = make()
                _forget_unused(cache)
                shutil.rmtree(unfinished, ignore_errors=True)
                unfinished.mkdir()
                for name, data in files.items():
                    (unfinished / name).write_bytes(data)
                unfinished.rename(folder)
            folder.touch()
            return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}
    except OSError as error:
        raise RollbookError(f"cannot use the cache at {cache}: {error.strerror}") from None


def _forget_unused(cache: Path) -> None:
    for folder in cache.iterdir():
        if time.time() - folder.stat().st_mtime > UNUSED_DAYS * 24 * 60 * 60:
            shutil.rmtree(folder, ignore_errors=True)
