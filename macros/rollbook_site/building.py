"""Builds and serves the site through MkDocs."""

import logging
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.commands.build import build
from mkdocs.commands.serve import serve
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from rollbook import RollbookError
from rollbook.rules.garbage_collection import infrequent_gc
from rollbook_site import project
from rollbook_site.cli.output import print_error
from rollbook_site.plugin import MARKER
from rollbook_site.project_file import Project
from rollbook_site.relay import relay_fault
from rollbook_site.release import built_file_matcher

_CONFIG = str(project.ROOT / "mkdocs.yml")


def build_site(
    out: Path,
    site_url: str | None = None,
    packs: Sequence[Path] = (),
    own: Project | None = None,
    relay: str | None = None,
) -> int:
    """Build strictly, beside `out`, and swap the result in only if all went well. Gives the page count.

    It builds the project `own`, or else Rollbook's own site. `relay` takes the place of the project's.
    """
    out = out.resolve()
    if site_url is not None and (
        urlsplit(site_url).scheme not in ("http", "https") or not urlsplit(site_url).netloc
    ):
        raise RollbookError(
            f"--site-url needs a whole address such as https://example.org/rules/, not '{site_url}'"
        )
    if relay and (fault := relay_fault(relay)):
        raise RollbookError(f"--relay {fault}")
    with _plain_errors(logging.WARNING), infrequent_gc():
        if out.exists() and not (out.is_dir() and ((out / MARKER).exists() or not any(out.iterdir()))):
            raise RollbookError(
                f"{out} is not a built site, so it will not be replaced; choose another --out"
            )
        if own and any(map(out.is_relative_to, (own.content_folder, own.pictures_folder))):
            raise RollbookError(f"{out} is among the project's own files; choose another --out")
        if inside := [
            path
            for path in (*packs, Path.cwd(), *([own.folder] if own else []))
            if path.resolve().is_relative_to(out) and any(out.glob("*"))
        ]:
            raise RollbookError(
                f"a build replaces all of {out}, which holds {inside[0]}; choose another --out"
            )
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out.parent, prefix=f".{out.name}-") as scratch:
            fresh = Path(scratch) / "new"
            config = load_config(
                _CONFIG,
                site_dir=str(fresh),
                site_url=site_url,
                strict=True,
                **_plugin_config(packs, own, relay),
            )
            config.plugins.on_startup(command="build", dirty=False)
            try:
                build(config)
            finally:
                config.plugins.on_shutdown()
            if out.exists():
                _copy_user_files(out, fresh)
                shutil.move(out, Path(scratch) / "old")
            shutil.move(fresh, out)
    return sum(1 for _ in out.rglob("index.html"))


def _copy_user_files(old: Path, fresh: Path) -> None:
    """Copies what a person has added to a built site, such as `CNAME` or `.git`."""
    was_built = built_file_matcher(old)
    for path in sorted(old.rglob("*")):
        name = path.relative_to(old)
        is_plain_folder = path.is_dir() and not path.is_symlink()
        if (fresh / name).exists() or was_built(name.as_posix()) or (is_plain_folder and any(path.iterdir())):
            continue
        (fresh / name).parent.mkdir(parents=True, exist_ok=True)
        if is_plain_folder:
            (fresh / name).mkdir()
        else:
            shutil.copy2(path, fresh / name, follow_symlinks=False)


def serve_site(address: str, packs: Sequence[Path] = (), own: Project | None = None) -> None:
    with _plain_errors(logging.INFO), infrequent_gc():
        serve(_CONFIG, dev_addr=address, livereload=True, **_plugin_config(packs, own))


def _plugin_config(packs: Sequence[Path], own: Project | None, relay: str | None = None) -> dict[str, Any]:
    """Tells the plugin of the project, the packs and the relay. `mkdocs.yml` may also set `extra.packs`."""
    extra = {"packs": list(map(str, packs)), "project": own and str(own.path)}
    if relay is not None:
        extra["relay"] = relay
    return {"extra": extra} if packs or own or relay else {}


class _TerminalHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print_error(self.format(record))


@contextmanager
def _plain_errors(level: int) -> Iterator[None]:
    """Turns a MkDocs or OS failure into a `RollbookError`, so that its cause is printed once."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    handler = _TerminalHandler()
    is_serving = level == logging.INFO
    handler.addFilter(lambda record: record.levelno < logging.ERROR or is_serving)
    handler.addFilter(lambda record: record.levelno > logging.INFO or "[macros]" not in record.getMessage())
    logger = logging.getLogger("mkdocs")
    logger.setLevel(level)
    logger.addHandler(handler)
    try:
        yield
    except MkDocsException as error:
        raise RollbookError(str(error.__context__ or error).strip()) from error
    except OSError as error:
        raise RollbookError(f"{error.filename or 'cannot go on'}: {error.strerror}") from error
    finally:
        logger.removeHandler(handler)
