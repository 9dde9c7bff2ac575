"""The GM screen offers a learned defense, the defender's Karma and a free attack, and each can be tapped."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pages import next_turn, tap
from tests.support.player import Player

pytestmark = pytest.mark.warm_engine

MONK = {
    "name": "Rose",
    "patron": "kali-sudo",
    "resolve_stat": "cool",
    "attributes": {"cool": 9, "balance": 4, "karma": 9},
    "shards": {"guarded-mantis": 1, "river-step": 2},
    "choices": {"guarded-mantis": "counter-strike"},
}


def attack_rose(page, defence):
    tap(page, "Attack: Rose")
    form = page.locator("dialog[open]")
    tap(form, defence, exact=False)
    form.get_by_text("More options").tap()
    form.get_by_label("Free action").check()
    form.locator("[data-roll]").tap()


def test_three_attacks_on_a_mantis_give_her_a_free_attack(page, engine):
    page.set_viewport_size({"width": 390, "height": 720})
    page.goto("death-shatter/gm/")
    tap(page, "Start a table", "Party", "Add or update a character")
    page.get_by_label("Or paste").fill(json.dumps(Player(engine, "death-shatter", build=MONK).save))
    tap(page, "Import", "Foes", "New foe", "Confirm", "Fight", "Start a fight")
    next_turn(page).tap()

    attack_rose(page, "Against River Step")
    page.locator(".rb-tray__brief").tap()
    expect(page.get_by_text("Tap one of Rose's dice")).to_be_visible()
    page.get_by_role("button", name="Re-roll").first.tap()
    expect(page.get_by_role("region", name="Rolls")).to_contain_text("Karma 8 → 7")
    for _ in range(2):
        tap(page, "Close the rolls")
        attack_rose(page, "Against armor")
    tap(page, "Close the rolls")

    offer = page.locator(".rb-item", has_text="Rose: Guarded Mantis's free attack")
    offer.get_by_role("button", name="Attack: ").tap()
    expect(page.locator("dialog[open]")).to_contain_text("this takes no action")
    page.locator("dialog [data-roll]").tap()
    expect(offer).to_have_count(0)
