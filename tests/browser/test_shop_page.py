"""Shopping on a 390x720 phone."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, open_save, status, stored_saves, tap
from tests.support.player import Player
from tests.support.taps import double_tap, finger_on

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


def test_groups_open_in_quick_succession_and_search_reads_descriptions(open_page, engine):
    page = open_page(viewport={"width": 390, "height": 720})
    open_save(page, Player(engine, "death-shatter", ready_made="wren").save)
    tap(page, "Gear", "Shop: buy or sell")
    melee, ranged = (page.locator("summary", has_text=f"{each} weapons") for each in ("Melee", "Ranged"))
    finger = finger_on(melee)
    place = melee.bounding_box()
    finger.tap(0)
    ranged.evaluate(
        "(each, y) => scrollBy({top: each.getBoundingClientRect().y - y, behavior: 'instant'})", place["y"]
    )
    finger.tap(0.4)
    expect(page.locator("rb-block-search details[open]")).to_have_count(2)
    page.get_by_role("searchbox", name="Find an item").fill("gun")
    for name in ("Riot gun", "Pistol"):
        expect(button(page, f"Buy: {name}")).to_be_visible()
