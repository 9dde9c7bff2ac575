"""A stored character opens on a site whose rules have changed since it was played."""

import json

import pytest
from playwright.sync_api import expect

from rollbook.api import Engine
from rollbook.rules.codec import encode_book
from tests.browser.test_old_saves import STORE_AS_THE_RELEASE_DID
from tests.support.pages import status, stored_saves, tap
from tests.support.player import Player

pytestmark = pytest.mark.warm_engine


def test_the_sheet_says_what_changed_until_it_is_dismissed(page, book):
    earlier = encode_book(book, lambda *_: "")
    earlier["game"]["stats"]["max-resolve"]["parts"].append({"by": -2})
    engine = Engine()
    engine.load(json.dumps(earlier))
    page.goto("")
    page.evaluate(
        STORE_AS_THE_RELEASE_DID, json.dumps(Player(engine, "death-shatter", ready_made="slag").save)
    )
    page.goto("death-shatter/sheet/")
    heading = page.get_by_text("The rules have changed since you last played")
    expect(heading).to_be_visible()
    page.reload()
    expect(page.locator("rb-sheet li", has_text="Resolve maximum")).to_contain_text("16 → 18")
    tap(page, "Dismiss")
    expect(heading).to_be_hidden()
    expect(status(page, "Resolve")).to_have_text("18/18")
    assert stored_saves(page)[0]["save"]["seen"]["numbers"]["max:resolve"] == 18
