"""Shopping on a 390x720 phone."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, open_save, status, stored_saves, tap
from tests.support.player import Player
from tests.support.taps import double_tap

pytestmark = pytest.mark.warm_engine


def test_a_double_tap_buys_once_and_back_leaves_the_shop(open_page, engine, book):
    weapon, page = next(iter(book.weapons.values())), open_page(viewport={"width": 390, "height": 720})
    player = Player(engine, "death-shatter", ready_made="wren")
    player.do("earn", amount=2 * weapon.price)
    open_save(page, player.save)
    tap(page, "Gear", "Shop: buy or sell")
    page.get_by_role("searchbox", name="Find an item").fill(weapon.name)
    double_tap(button(page, f"Buy: {weapon.name}"))
    expect(status(page, "Credits")).to_have_text(f"{weapon.price:,}")
    expect(status(page, "Credits")).to_be_in_viewport()
    page.go_back()
    expect(button(page, "Shop: buy or sell")).to_be_visible()
    [stored] = stored_saves(page)
    assert [each["name"] for each in stored["save"]["character"]["weapons"]] == [weapon.name]
