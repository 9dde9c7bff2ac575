"""How many taps the common things take, and what is in view, on a 390x720 phone and on a desktop."""

import re

import pytest
from playwright.sync_api import expect

from rollbook.games import GAME_IDS
from tests.support.axe import run_axe
from tests.support.pages import next_turn, open_save, row, start_with, status, tap, wait_for_rolls
from tests.support.player import GameMaster, ready_made

pytestmark = pytest.mark.warm_engine

LONG_NAME = "The Most Reverend Keeper of the Seventh Gate"
# Counts the elements that nothing covers, from their top edge to their bottom edge.
IN_VIEW = """all => all.filter(each => {
  const { left, top, bottom, width } = each.getBoundingClientRect();
  return [top + 2, bottom - 2].every(y => each.contains(document.elementFromPoint(left + width / 2, y)));
}).length"""


@pytest.fixture
def page(open_page):
    page = open_page(viewport={"width": 390, "height": 720})
    page.add_init_script("self.taps = 0; addEventListener('click', () => taps++)")
    return page


def taps_since(page):
    return page.evaluate("[taps, (taps = 0)][0]")


def fight(engine, game):
    """Four characters and four foes, and the turn of the first character."""
    gm = GameMaster(engine, game)
    gm.seat(*(ready_made(engine, game, place) for place in range(4)))
    gm.do("stat-block", name=LONG_NAME, count=1)
    gm.do("stat-block", name="Rat", count=3)
    gm.do("start-fight", seed=1)
    while gm.save["character"]["turn"] != next(iter(gm.save["character"]["members"])):
        gm.do("next-turn")
    return gm


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_sheet_shows_its_rolls_at_once_and_takes_one_tap_to_roll_and_two_to_hurt(page, books, game):
    start_with(page, game, books[game].game.ready_made[0].build["name"])
    pools = page.locator(".rb-pool__main[data-roll]")
    assert pools.evaluate_all(IN_VIEW) >= 8
    expect(pools.first).to_contain_text(re.compile(r"d\d+.*\d%", re.DOTALL))
    taps_since(page)
    pools.first.tap()
    wait_for_rolls(page, 1)
    assert taps_since(page) == 1

    bar = page.locator("button.rb-health")
    full = int(bar.locator("b").inner_text().partition("/")[2])
    for way, left in (("Damage", full - 4), ("Heal", full)):
        bar.tap()
        page.keyboard.type("4")
        tap(page, way)
        expect(bar.locator("b")).to_have_text(f"{left}/{full}")
        assert taps_since(page) == 2


def test_the_pad_names_a_bad_amount_and_a_fall_is_unmistakable(page):
    start_with(page, "death-shatter", "Moth")
    tap(page, "Resolve 12/12", "Damage")
    expect(page.get_by_role("alert")).to_have_text("Enter the amount first.")
    page.get_by_label("Amount").fill("2.5")
    tap(page, "Damage")
    expect(page.get_by_role("alert")).to_contain_text("a whole number")
    page.get_by_label("Amount").fill("")
    tap(page, "1", "2", "3", "Delete the last digit", "Damage")
    expect(page.locator(".rb-health")).to_contain_text("Fallen")
    expect(page.get_by_role("button", name="Respawn at a cairn")).to_be_in_viewport()


def test_a_skill_is_found_pinned_and_its_drain_shown(page):
    start_with(page, "death-shatter", "Moth")
    tap(page, "Skills")
    page.get_by_placeholder("Find a skill").fill("sneak")
    expect(page.locator(".rb-pool", has_text="Stealth")).to_be_in_viewport()
    page.get_by_placeholder("Find a skill").fill("flir")
    expect(page.locator(".rb-pool")).to_have_count(1)
    tap(page, "Pin Flirt", "Play")
    expect(page.locator(".rb-pool", has_text="Flirt")).to_be_in_viewport()
    tap(page, "Shroud Claw", exact=False)
    page.locator("dialog [data-roll]").tap()
    expect(page.get_by_role("button", name="Mettle drained to 1 of 2")).to_be_in_viewport()


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_tracker_keeps_six_rows_in_view_and_its_actions_to_three_taps(page, engine, books, game):
    open_save(page, fight(engine, game).save)
    rows, rat = page.locator(".rb-combatant"), row(page, "Rat 1")
    health = rat.locator(".rb-health b")
    full = int(health.inner_text().partition("/")[2])
    expect(page.locator(".rb-combatant[aria-current]")).to_contain_text("Now")
    expect(rat).to_contain_text("Foe")
    assert next_turn(page).bounding_box()["y"] > 600
    taps_since(page)

    rat.locator(".rb-health").tap()
    page.keyboard.type("1")
    tap(page, "Damage")
    expect(health).to_have_text(f"{full - 1}/{full}")
    assert taps_since(page) == 2

    condition = {"death-shatter": "Prone", "qstar": "Prone", "skirmish": "Grappled"}[game]
    tap(page, "Conditions: Rat 1", condition, "3 turns")
    expect(rat.locator(".rb-combatant__chip")).to_have_text(f"{condition} 3")
    assert taps_since(page) == 3

    tap(page, "Attack: Rat 2")
    defences = page.locator("dialog .rb-side-by-side button")
    expect(page.locator("dialog .rb-outlook")).to_contain_text("%")
    if game != "qstar":
        expect(defences).to_have_text([re.compile(r"\d% to hit")] * (3 if game == "death-shatter" else 2))
        defences.nth(1).tap()
    page.locator("dialog [data-roll]").tap()
    wait_for_rolls(page, 1)
    assert taps_since(page) <= 3
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".rb-tray__brief")).to_be_visible()
    assert rows.evaluate_all(IN_VIEW) >= 6
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_fallen_character_respawns_from_the_row_and_the_bar_leads_back_to_the_table(page, engine):
    gm = fight(engine, "death-shatter")
    gm.do("enter-labyrinth", name="Pit")
    gm.do("cairn", cairn=1, deed="honour", allow=True)
    gm.do("damage", member="Moth", amount=12)
    open_save(page, gm.save)
    tap(page, "Respawn: Moth", "Confirm")
    expect(row(page, "Moth").locator(".rb-health b")).to_have_text("11/11")
    expect(page.locator(".rb-tray")).to_contain_text("Their maximum Resolve is 11")
    page.locator(".rb-thumb-bar").get_by_role("link", name="Rules").tap()
    expect(page.locator("rb-gm")).to_have_count(0)
    page.locator(".rb-thumb-bar").get_by_role("link", name="Table").tap()
    expect(status(page, "Round")).to_have_text("1")


def test_a_wide_screen_has_three_panes_and_keys(open_page, engine):
    page = open_page(viewport={"width": 900, "height": 720}, is_mobile=False, has_touch=False)
    open_save(page, fight(engine, "skirmish").save)
    panes = [page.get_by_role("region", name=name).bounding_box() for name in ("Order", "Open tab", "Log")]
    assert panes[0]["x"] < panes[1]["x"] < panes[2]["x"] and len({each["y"] for each in panes}) == 1
    selected, acting = (
        page.locator(".rb-order [data-selected] strong"),
        page.locator("[aria-current=step] strong"),
    )
    second = page.locator(".rb-order strong").nth(1).inner_text()
    expect(selected).to_have_text(acting.inner_text())
    page.keyboard.press("j")
    expect(selected).to_have_text(second)
    page.keyboard.press("d")
    page.keyboard.type("2\n")
    expect(page.get_by_role("region", name="Log")).to_contain_text(f"{second}: Take 2 damage")
    page.keyboard.press("n")
    expect(acting).to_have_text(second)
    page.keyboard.press("e")
    expect(page.get_by_label("Find a foe")).to_be_focused()
    page.keyboard.type("look\n")
    expect(row(page, "Lookout 1")).to_be_visible()
    assert run_axe(page, "article") == []
