"""Builds what the browser downloads, with Node, and keeps it until its sources change."""

import hashlib
import json
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock
from mkdocs.utils import get_theme_dir

from rollbook import RollbookError
from rollbook.games import GAME_IDS
from rollbook_site import project

_ENGINES = json.loads((project.ROOT / "package.json").read_bytes())["engines"]

NODE_NEEDED: str = _ENGINES["node"].removeprefix(">=")
KEPT_BUILDS = 3

_PACKAGE_FILES = ("package.json", "package-lock.json")
# Its `base.html` names its style sheets by their hashes.
_MATERIAL = Path(get_theme_dir("material"))


@dataclass(frozen=True)
class Bundle:
    """`files` maps each address under the site's root to the file that holds it."""

    files: dict[str, Path]
    web: dict[str, Any]
    runtime: dict[str, Any]

    def for_games(self, game_ids: Iterable[str]) -> "Bundle":
        """The bundle with the code of these games alone. Those that are YAML alone share one file."""
        runtime = self.runtime["runtime"]
        code = {key: runtime["gameCode"][key if key in GAME_IDS else "generic"] for key in game_ids}
        unwanted = set(runtime["gameCode"].values()) - set(code.values())
        files = {address: path for address, path in self.files.items() if address not in unwanted}
        return Bundle(files, self.web, {"runtime": {**runtime, "gameCode": code}})


def fingerprint(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def ensure_bundle() -> Bundle:
    cache = project.cache_folder()
    cache.mkdir(parents=True, exist_ok=True)
    packages = [project.ROOT / name for name in _PACKAGE_FILES]
    web, styles = project.ROOT / "web", project.ROOT / "docs" / "styles"
    with FileLock(cache / "bundle.lock"):
        sources = [*packages, web, styles, project.TEMPLATES, project.THEME, _MATERIAL / "base.html"]
        scripts = _cached_build("scripts", _digest(sources), str(_MATERIAL), str(project.THEME.parent))
        runtime = _cached_build(
            "runtime", _digest([*packages, web / "build", project.ENGINE]), str(project.ENGINE)
        )
    files = {
        path.relative_to(folder).as_posix(): path
        for folder in (scripts, runtime)
        for path in _files(folder / "assets")
    }
    return Bundle(files, _manifest(scripts), _manifest(runtime))


def node_script(path: str, purpose: str, node_needed: str) -> list[str]:
    """The command that runs one of the scripts in `web`, once the packages that it imports are installed."""
    node, cache = _node(purpose, node_needed), project.cache_folder()
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "bundle.lock"):
        return [node, str(_workspace() / path)]


def _manifest(folder: Path) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
    return manifest


def _files(root: Path) -> Iterator[Path]:
    paths = [root] if root.is_file() else sorted(root.rglob("*"))
    return (path for path in paths if path.is_file() and "__pycache__" not in path.parts)


def _digest(roots: Iterable[Path]) -> str:
    return fingerprint(*(path.name.encode() + path.read_bytes() for root in roots for path in _files(root)))


def _cached_build(part: str, digest: str, *arguments: str) -> Path:
    """Runs `web/build/<part>.mjs` and returns its folder. One with a manifest is complete, and is reused."""
    folder = project.cache_folder() / f"{part}-{digest}"
    if not (folder / "manifest.json").exists():
        shutil.rmtree(folder, ignore_errors=True)
        _run([_node(), f"web/build/{part}.mjs", str(folder), *arguments], _workspace())
    folder.touch()
    for old in sorted(folder.parent.glob(f"{part}-*"), key=lambda path: -path.stat().st_mtime)[KEPT_BUILDS:]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


def _workspace() -> Path:
    """A folder with the web sources and their locked packages installed."""
    workspace = project.ROOT
    if project.IS_INSTALLED:
        workspace = project.cache_folder() / "workspace"
        for folder in ("web", "docs/styles"):
            shutil.rmtree(workspace / folder, ignore_errors=True)
            shutil.copytree(project.ROOT / folder, workspace / folder, copy_function=shutil.copyfile)
        for name in (*_PACKAGE_FILES, "tsconfig.json"):
            shutil.copyfile(project.ROOT / name, workspace / name)
    stamp, wanted = workspace / "node_modules" / ".rollbook", _digest([workspace / "package-lock.json"])
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        npm = shutil.which("npm")
        if npm is None:
            raise RollbookError(f"building needs npm, which comes with Node {NODE_NEEDED} or later")
        omit = "--omit=dev" if project.IS_INSTALLED else "--include=dev"
        _run([npm, "ci", omit, "--ignore-scripts", "--no-audit", "--no-fund"], workspace)
        stamp.write_text(wanted, encoding="utf-8")
    return workspace


def _node(purpose: str = "building", needed: str = NODE_NEEDED) -> str:
    node = shutil.which("node")
    if node is None:
        raise RollbookError(f"{purpose} needs Node {needed} or later, and there is no `node` on PATH")
    version = _run([node, "--version"], project.ROOT).strip()
    if _version_numbers(version) < _version_numbers(needed):
        raise RollbookError(f"{purpose} needs Node {needed} or later, and this is '{version}'")
    return node


def _version_numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _run(command: list[str], folder: Path) -> str:
    # Node writes UTF-8 everywhere, and Python on Windows would read it in the local code page.
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        output = [line[:300] for line in (done.stderr or done.stdout).strip().splitlines()[-25:]]
        raise RollbookError("\n".join([f"`{Path(command[0]).name} {command[1]}` failed:", *output]))
    return done.stdout
