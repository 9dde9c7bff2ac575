import gc
import shutil

import pytest
from filelock import FileLock
from hypothesis import settings

from rollbook.api import Engine
from rollbook_site import project
from rollbook_site.building import build_site
from rollbook_site.content.loader import load_content
from tests.support.server import SUB_PATH

pytest_plugins = ["tests.support.selection"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# At its usual pace the collector keeps walking the rulebooks and parsed pages, which live all session.
gc.set_threshold(100_000)


@pytest.fixture(scope="session")
def books():
    return load_content(project.CONTENT)


@pytest.fixture(scope="session")
def book(books):
    return books["death-shatter"]


@pytest.fixture(scope="session")
def engine(books):
    return Engine(books)


@pytest.fixture(scope="session")
def example_pack():
    return project.ROOT / "examples/night-ferry"


@pytest.fixture(scope="session")
def one_game(tmp_path_factory):
    """Content with Death:Shatter alone, which is quicker to build."""
    folder = tmp_path_factory.mktemp("one-game")
    shutil.copytree(project.CONTENT / "death-shatter", folder / "death-shatter")
    return folder


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The strictly built site, made once however many workers there are. Its own address has another port."""
    folder = tmp_path_factory.getbasetemp()
    out = (folder if worker_id == "master" else folder.parent) / "site"
    with FileLock(f"{out}.lock"):
        if not out.exists():
            build_site(out, f"https://example.org{SUB_PATH}")
    return out
