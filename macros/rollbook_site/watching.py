"""Makes `rollbook serve` watch a project's sources, and nothing else in its folder."""

import os
from collections.abc import Iterator
from pathlib import Path

from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserverVFS

from rollbook_site.project_file import FILE_NAMES, Project

_POLL_SECONDS = 0.5


def watch_project(server: LiveReloadServer, own: Project) -> None:
    """Watches the folder itself, since `pictures` may be made later. Call it before any other `watch`."""
    sources = {*FILE_NAMES, own.content_folder.name, own.pictures_folder.name}

    def listing(folder: str | None) -> Iterator[os.DirEntry[str]]:
        # A built site, a saved character or `.git` would start rebuilds and slow the polling.
        is_top = Path(folder or ".") == own.folder
        return (entry for entry in os.scandir(folder) if not is_top or entry.name in sources)

    server.observer = PollingObserverVFS(os.stat, listing, polling_interval=_POLL_SECONDS)  # type: ignore[assignment]
    server.watch(str(own.folder))
    if own.last_edition_path and own.last_edition_path.exists():
        server.watch(str(own.last_edition_path.resolve()))
