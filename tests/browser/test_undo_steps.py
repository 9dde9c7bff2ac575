"""The tray's Undo and re-rolls concern their own step, whatever has happened since."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pages import real_dice, row, start_with, status, stored_saves, tap
from tests.support.player import GameMaster, Player

pytestmark = pytest.mark.warm_engine

GAME = "death-shatter"


def upload(page, save):
    file = {"name": "save.json", "mimeType": "application/json", "buffer": json.dumps(save).encode()}
    page.locator("input[type=file]").set_input_files(file)


@pytest.fixture
def table(page, engine):
    gm = GameMaster(engine, GAME)
    gm.seat(*(Player(engine, GAME, ready_made=key) for key in ("moth", "slag")))
    page.goto(f"{GAME}/gm/")
    upload(page, gm.save)
    expect(status(page, "Party")).to_have_text("2 of 2 standing")
    return page


def tray(page):
    return page.locator(".rb-tray")


def open_member(page, name):
    tap(page, "Party")
    row(page, name).locator(".rb-combatant__who").tap()
    expect(page.get_by_role("heading", name=name)).to_be_visible()


def show_dice(page):
    """The GM screen keeps a result short until it is tapped."""
    tray(page).locator(".rb-tray__brief, .rb-result__head").tap()


def fail_a_dodge(page, name):
    open_member(page, name)
    page.locator("button.rb-pool__main", has_text="Dodge").first.tap()
    page.get_by_role("spinbutton", name="Their total").fill("90")
    page.locator("dialog [data-roll]").tap()
    show_dice(page)
    expect(tray(page).locator(".rb-result")).to_contain_text(name)


def award_a_credit(page, name):
    tap(page, "World", "Award")
    page.locator("dialog select").select_option(label=name)
    tap(page, "Increase Credits", "Confirm")
    expect(tray(page)).to_contain_text("1 credit")


def values(page, engine, name):
    gm = GameMaster(engine, GAME)
    [stored] = stored_saves(page)
    gm.save = stored["save"]
    return gm.handed_back(name).values


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


def reroll(page):
    tray(page).locator("button.rb-die").first.tap()
    expect(tray(page)).to_contain_text("was ")


def test_karma_rerolls_a_result_after_another_member_has_earned_a_credit(table, engine):
    moth, slag = (values(table, engine, name) for name in ("Moth", "Slag"))
    fail_a_dodge(table, "Moth")
    award_a_credit(second_tab(table), "Slag")
    reroll(table)
    assert values(table, engine, "Moth")["karma"] == moth["karma"] - 1
    assert values(table, engine, "Slag") == slag | {"credits": slag["credits"] + 1}


def test_karma_rerolls_from_history_after_another_member_has_rolled(table, engine):
    moth, slag = (values(table, engine, name) for name in ("Moth", "Slag"))
    fail_a_dodge(table, "Moth")
    tap(table, "Close the rolls")
    fail_a_dodge(table, "Slag")
    tray(table).get_by_role("button", name="History").tap()
    table.locator(".rb-history li", has_text="Moth").get_by_role("button", name="Back to this roll").tap()
    show_dice(table)
    reroll(table)
    assert values(table, engine, "Moth")["karma"] == moth["karma"] - 1
    assert values(table, engine, "Slag") == slag

    tray(table).get_by_role("button", name="Undo").tap()
    expect(tray(table)).to_contain_text("Undo: ")
    assert values(table, engine, "Moth") == moth


@pytest.mark.parametrize("is_a_roll", [True, False])
def test_undo_takes_back_its_own_step_and_not_the_last(table, engine, is_a_roll):
    [before] = stored_saves(table)
    moth, slag = (values(table, engine, name) for name in ("Moth", "Slag"))
    if is_a_roll:
        fail_a_dodge(table, "Moth")
    else:
        open_member(table, "Moth")
        tap(table, "Bad Luck")
        table.locator("dialog").get_by_role("spinbutton").fill("2")
        tap(table, "Confirm")
        expect(tray(table)).to_contain_text("Bad Luck")
    award_a_credit(second_tab(table), "Slag")
    *_, own, award = stored_saves(table)[0]["save"]["undo"]

    tray(table).get_by_role("button", name="Undo").tap()
    expect(tray(table)).to_contain_text(f"Undo: {own['label']}")
    steps = [step["id"] for step in stored_saves(table)[0]["save"]["undo"]]
    assert steps == [*(step["id"] for step in before["save"]["undo"]), award["id"]]
    assert values(table, engine, "Moth") == moth
    assert values(table, engine, "Slag")["credits"] == slag["credits"] + 1


def test_history_says_which_rolls_were_undone(table):
    def entry_after(button):
        table.get_by_role("button", name=button).first.tap()
        expect(tray(table)).to_contain_text(f"{button}: ")
        table.get_by_role("button", name="History").first.tap()
        return table.locator(".rb-history li")

    fail_a_dodge(table, "Moth")
    first = tray(table).locator("[data-roll-total]").inner_text()
    reroll(table)
    expect(table.get_by_role("button", name="Undo").first).to_contain_text("Change of dice for Moth")
    entry = entry_after("Undo")
    expect(entry).to_contain_text("A later change to this roll was undone")
    expect(entry.locator("[data-roll-total]")).to_have_text(first)
    expect(entry).not_to_contain_text("Karma spent")
    tap(table, "Close History")
    expect(entry_after("Undo")).to_contain_text("This roll was undone.")
    tap(table, "Back to the last roll")
    show_dice(table)
    expect(tray(table).locator(".rb-result")).to_contain_text("This roll was undone.")
    expect(tray(table).locator("button.rb-die")).to_have_count(0)
    expect(entry_after("Redo")).to_contain_text("A later change to this roll was undone")
    tap(table, "Close History")
    expect(entry_after("Redo")).to_contain_text("1 Karma spent")
    expect(entry).not_to_contain_text("undone")


def test_history_follows_two_rerolls_back_to_the_first_dice(page):
    start_with(page, GAME, "Slag")
    tap(page, "Options for Dodge")
    page.get_by_role("spinbutton", name="Their total").fill("90")
    real_dice(page, "Your roll").fill("1 1 1")
    page.locator("dialog [data-roll]").tap()
    for spent in (1, 2):
        tray(page).locator("button.rb-die").first.tap()
        expect(tray(page)).to_contain_text(f"{spent} Karma spent")
    for karma in ("0/1", "1/1"):
        page.get_by_role("button", name="Undo").first.tap()
        expect(tray(page)).to_contain_text("Undo: Change of dice")
        expect(status(page, "Karma")).to_have_text(karma)
    tap(page, "History", "Back to this roll")
    expect(tray(page).locator("[data-roll-total]")).to_have_text("3")
    tray(page).get_by_role("button", name="Undo").tap()
    expect(tray(page)).to_contain_text("Undo: Dodge")


def test_a_replaced_save_takes_the_new_commands_and_ignores_the_old_rolls(page, engine):
    elsewhere = Player(engine, GAME, ready_made="moth")
    page.goto(f"{GAME}/sheet/")
    upload(page, elsewhere.save)
    tap(page, "Options for Bare hands")
    page.get_by_role("spinbutton", name="GM's DC").fill("90")
    page.locator("dialog [data-roll]").tap()
    expect(tray(page).locator("button.rb-die").first).to_be_visible()
    [mine] = stored_saves(page)

    # The other version's own step has the same revision as the roll.
    elsewhere.do("damage", amount=5)
    assert elsewhere.save["revision"] == mine["save"]["revision"]
    other = second_tab(page)
    tap(other, "Characters")
    upload(other, elsewhere.save)
    tap(other, "Replace mine")
    expect(tray(other)).to_contain_text("Moth was updated")

    tray(page).locator("button.rb-die").first.tap()
    expect(tray(page)).to_contain_text("so the roll stands")
    tray(page).get_by_role("button", name="Undo").tap()
    expect(tray(page)).to_contain_text("can no longer be undone")
    stored = {bool(each.get("isDeleted")): each["save"] for each in stored_saves(page)}
    assert stored[False] == elsewhere.save
    assert stored[True]["commands"] == mine["save"]["commands"] != elsewhere.save["commands"]
