"""Seals a built folder as one version: stamps its pages, and writes what the service worker goes by."""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from rollbook_site.bundle import fingerprint

SERVICE_WORKER = "sw.js"
INVENTORY = "offline/files.json"
POLICY = "content-security-policy.txt"

_UNSTAMPED = b'data-version="unstamped"'
_NEVER_KEPT = (SERVICE_WORKER, INVENTORY, POLICY, "sitemap.xml.gz", "CNAME")
_INLINE_SCRIPT = re.compile(rb"<script(?![^>]*\b(?:src|type)=)[^>]*>(.*?)</script>", re.DOTALL)


def seal(folder: Path, worker_script: str) -> None:
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    bodies = {name: found[name].read_bytes() for name in sorted(found) if name not in _NEVER_KEPT}
    version = fingerprint(worker_script.encode(), *(name.encode() + body for name, body in bodies.items()))
    pages = {name: _stamped(body, version) for name, body in bodies.items() if _is_page(name)}
    for name, body in pages.items():
        found[name].write_bytes(body)
    release = {
        "version": version,
        "files": {name: fingerprint(body) for name, body in bodies.items() if name not in pages},
    }
    bodies |= pages
    sizes = {_address(name): len(zlib.compress(body)) for name, body in bodies.items()}
    written = {
        INVENTORY: _compact({**release, "sizes": sizes, "storedBytes": sum(map(len, bodies.values()))}),
        SERVICE_WORKER: f"const RELEASE={_compact(release)};{worker_script}",
        POLICY: _policy(pages.values()) + "\n",
    }
    for name, text in written.items():
        (folder / name).write_bytes(text.encode())


def is_built(folder: Path) -> Callable[[str], bool]:
    """Tells the files that a build wrote in this folder, by their paths from it, from any added since."""
    try:
        addresses = set(json.loads((folder / INVENTORY).read_text(encoding="utf-8"))["sizes"])
    except (OSError, ValueError, LookupError, TypeError):
        addresses = set()
    return lambda name: _address(name) in addresses


def _address(name: str) -> str:
    return re.sub(r"(^|/)index\.html$", r"\1", name)


def _is_page(name: str) -> bool:
    return name == "404.html" or _address(name) != name


def _stamped(page: bytes, version: str) -> bytes:
    """A redirect has no footer to hold the stamp."""
    if _UNSTAMPED in page:
        return page.replace(_UNSTAMPED, f'data-version="{version}"'.encode())
    return page + f"<!-- {version} -->".encode()


def _policy(pages: Iterable[bytes]) -> str:
    scripts = {script for page in pages for script in _INLINE_SCRIPT.findall(page)}
    hashes = sorted(
        f"'sha256-{base64.b64encode(hashlib.sha256(each).digest()).decode()}'" for each in scripts
    )
    return (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {' '.join(hashes)}; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'"
    )


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
