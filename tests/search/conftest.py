import pytest

from rollbook_site.site.whole_site import Site
from tests.search.searching import index_of, searcher


@pytest.fixture(scope="session")
def whole_site(books):
    return Site(books)


@pytest.fixture(scope="session")
def index(whole_site):
    return index_of(whole_site)


@pytest.fixture(scope="session")
def search_all(index):
    with searcher(index) as ask:
        yield ask


@pytest.fixture(scope="session")
def first(search_all):
    return lambda query, game="death-shatter": search_all([(query, game)])[0][0]
