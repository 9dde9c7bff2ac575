"""Gives a built site its version: stamps each page, and writes the service worker and its list of files."""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from rollbook_site.bundle import fingerprint
from rollbook_site.file_cache import cached
from rollbook_site.relay import RELAY_FILE, relay_origin

SERVICE_WORKER = "sw.js"
INVENTORY = "offline/files.json"
POLICY = "content-security-policy.txt"

_WEBHOOK_ORIGIN = "https://discord.com"
_UNSTAMPED = b'data-version="unstamped"'
_NEVER_CACHED = (SERVICE_WORKER, INVENTORY, POLICY, RELAY_FILE, "sitemap.xml.gz", "CNAME")
_INLINE_SCRIPT = re.compile(rb"<script(?![^>]*\b(?:src|type)=)[^>]*>(.*?)</script>", re.DOTALL)


def stamp_release(folder: Path, worker_script: str) -> None:
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    bodies = {name: found[name].read_bytes() for name in sorted(found) if name not in _NEVER_CACHED}
    version = fingerprint(worker_script.encode(), *(name.encode() + body for name, body in bodies.items()))
    pages = {name: _stamped(body, version) for name, body in bodies.items() if _is_page(name)}
    for name, body in pages.items():
        found[name].write_bytes(body)
    release = {
        "version": version,
        "files": {name: fingerprint(body) for name, body in bodies.items() if name not in pages},
    }
    bodies |= pages
    sizes = {_address(name): _download_size(name, body) for name, body in bodies.items()}
    written = {
        INVENTORY: _compact({**release, "sizes": sizes, "storedBytes": sum(map(len, bodies.values()))}),
        SERVICE_WORKER: f"const RELEASE={_compact(release)};{worker_script}",
        POLICY: _content_security_policy(pages.values(), relay_origin(folder)) + "\n",
    }
    for name, text in written.items():
        (folder / name).write_bytes(text.encode())


def built_file_matcher(folder: Path) -> Callable[[str], bool]:
    """Returns a function that says whether a path in this folder was written by a build or added later."""
    try:
        addresses = set(json.loads((folder / INVENTORY).read_text(encoding="utf-8"))["sizes"])
    except (OSError, ValueError, LookupError, TypeError):
        addresses = set()
    return lambda name: _address(name) in addresses


def _download_size(name: str, body: bytes) -> int:
    """Its bytes when gzipped. Compressing Pyodide would take a fifth of each build of a small site."""

    def measure() -> dict[str, bytes]:
        return {"size": b"%d" % len(zlib.compress(body))}

    is_runtime = name.startswith("assets/pyodide-")
    return int((cached(fingerprint(b"size", body), measure) if is_runtime else measure())["size"])


def _address(name: str) -> str:
    return re.sub(r"(^|/)index\.html$", r"\1", name)


def _is_page(name: str) -> bool:
    return name == "404.html" or _address(name) != name


def _stamped(page: bytes, version: str) -> bytes:
    """The page with the version in its footer, or in a comment if it has no footer, as a redirect has not."""
    if _UNSTAMPED in page:
        return page.replace(_UNSTAMPED, f'data-version="{version}"'.encode())
    return page + f"<!-- {version} -->".encode()


def _content_security_policy(pages: Iterable[bytes], relay: str | None) -> str:
    scripts = {script for page in pages for script in _INLINE_SCRIPT.findall(page)}
    hashes = sorted(
        f"'sha256-{base64.b64encode(hashlib.sha256(each).digest()).decode()}'" for each in scripts
    )
    hosts = " ".join(filter(None, ("'self'", _WEBHOOK_ORIGIN, relay)))
    return (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {' '.join(hashes)}; "
        f"connect-src {hosts}; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'"
    )


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
