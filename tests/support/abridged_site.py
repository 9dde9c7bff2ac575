"""A built site with few of its entries' pages, for tests that download a whole site again and again."""

import json
import shutil

from rollbook_site.bundle import ensure_bundle
from rollbook_site.release import INVENTORY, stamp_release


def abridged(site, out, kept):
    """Copies `site` to `out`, as a version of its own. Of the entries, only the addresses in `kept` stay."""
    shutil.copytree(site, out)
    for page in list(out.glob("*/*/*/index.html")):
        if f"{page.parent.relative_to(out).as_posix()}/" not in kept:
            shutil.rmtree(page.parent)
    stamp = f'data-version="{json.loads((site / INVENTORY).read_bytes())["version"]}"'
    for page in out.rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(stamp.encode(), b'data-version="unstamped"'))
    stamp_release(out, ensure_bundle().web["serviceWorker"])
    return out
