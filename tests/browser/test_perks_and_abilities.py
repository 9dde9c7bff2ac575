"""Q* perks and Skirmish abilities, used from a sheet, from their own pages and at a table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.games.skirmish.skirmish_fight import Director
from tests.support.pages import row, start_with, status, tap, visit

pytestmark = pytest.mark.warm_engine

SMALL_PHONE = {"width": 390, "height": 720}


def confirm(page):
    page.locator("dialog .rb-button--roll").tap()
    expect(page.locator("dialog")).to_have_count(0)


def test_a_qstar_perk_saves_its_point_and_a_weapon_keeps_its_damage(open_page):
    page = open_page(viewport=SMALL_PHONE)
    start_with(page, "qstar", "Juno Sable")
    tap(page, "Assets")
    page.locator("button.rb-item__main", has_text="Pistol").tap()
    page.get_by_label("Attacks with").select_option("light-weapons")
    page.get_by_role("spinbutton", name="Weapon damage").fill("7")
    confirm(page)
    tap(page, "Fight", "New turn")
    expect(status(page, "Actions")).to_contain_text("4")

    visit(page, "qstar/perks/combat-reflexes/")
    expect(page.locator(".rb-note--automation")).to_contain_text("Tap Aim")
    tap(page, "Aim")
    expect(page.locator("dialog")).to_contain_text("Costs 1 action point (2, −1 Combat Reflexes).")
    confirm(page)

    visit(page, "qstar/sheet/")
    tap(page, "Fight")
    page.locator(".rb-item", has_text="Pistol").get_by_role("button", name="Attack").tap()
    expect(page.locator("dialog")).to_contain_text("wounds: 7 + Extras")
    confirm(page)
    expect(status(page, "Actions")).to_contain_text("1")


def test_stack_the_deck_changes_the_last_roll_from_its_page_and_at_a_table(open_page):
    page = open_page(viewport=SMALL_PHONE)
    start_with(page, "skirmish", "Penny")
    page.locator("rb-sheet button", has_text=re.compile(r"^\s*Wit")).first.tap()
    expect(page.locator("rb-tray")).to_contain_text("Stack the Deck")
    visit(page, "skirmish/abilities/stack-the-deck/")
    tap(page, "Use it")
    expect(page.locator("dialog")).to_contain_text("+8 Stack the Deck")
    confirm(page)
    expect(page.locator(".rb-advice")).to_contain_text("already used")

    gm = Director("Penny", "Rex").fight("Thug 1", "Rex", "Penny")
    gm.act("attack", "Thug 1", "Rex", [12, 8])
    page.goto("skirmish/gm/")
    file = {"name": "save.json", "mimeType": "application/json", "buffer": json.dumps(gm.save).encode()}
    page.locator("input[type=file]").set_input_files(file)
    rex = row(page, "Rex")
    expect(rex).to_contain_text("4/5")
    page.locator(".rb-turn summary").tap()
    tap(page, "Penny: Stack the Deck")
    expect(page.locator("dialog")).to_contain_text("−8 to Thug 1")
    confirm(page)
    expect(rex).to_contain_text("5/5")
