"""A GM who has never run Death:Shatter goes from the home page into the first fight of its labyrinth."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import run_axe
from tests.support.pages import button, status, stored_saves, tap

pytestmark = pytest.mark.warm_engine


def test_five_taps_lead_from_an_empty_browser_to_the_first_fight_with_four_equipped_characters(open_page):
    page = open_page(viewport={"width": 390, "height": 720})
    page.add_init_script(
        "addEventListener('click', () => (sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1))"
    )
    page.goto("")
    for name in ("First session", "Start this labyrinth"):
        expect(page.get_by_role("link", name=name, exact=True)).to_be_in_viewport(ratio=1)
        page.get_by_role("link", name=name, exact=True).tap()
    expect(button(page, "Enter")).to_be_visible()
    page.reload()
    tap(page, "Enter")
    page.get_by_role("button", name="Boiler Hall. Not visited. 5 foes.").tap()
    expect(page.locator(".rb-room[aria-current=location]")).to_contain_text("Boiler Hall")
    assert run_axe(page, "rb-gm") == []
    page.locator(".rb-dock").get_by_role("button", name="Start the fight").tap()

    expect(status(page, "Round")).to_have_text("1")
    expect(page.locator(".rb-order .rb-combatant--foe")).to_have_count(5)
    assert page.evaluate("sessionStorage.taps") == "5"
    (table,) = (each["save"] for each in stored_saves(page))
    party = [each["character"] for each in table["character"]["members"].values() if not each.get("is_foe")]
    assert len(party) == 4 and all(each["weapons"] for each in party)
    assert "labyrinth=" not in page.url

    tap(page, "Labyrinth")
    page.get_by_role("button", name="players").first.tap()
    expect(page.locator("[data-tab=players-map]")).to_be_visible()
    page.go_back()
    expect(page.locator(".rb-blocks[data-tab=labyrinth]")).to_be_visible()

    tap(page, "Fight")
    tap(page, "End the fight")
    expect(page.locator(".rb-dock").get_by_role("button", name="Start the fight")).to_be_visible()
    tap(page, "Foes")
    page.get_by_role("button", name="Alley mugging").first.tap()
    expect(page.locator(".rb-dock").get_by_role("button")).to_have_text(["Back to the table"])
