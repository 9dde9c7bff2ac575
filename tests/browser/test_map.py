"""Tokens and walls on the map, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.skirmish.skirmish_fight import Director
from tests.support.pages import open_save, stored_saves, tap

pytestmark = pytest.mark.warm_engine


@pytest.fixture
def page(open_page):
    gm = Director("Rex").fight("Rex", "Thug 1")
    gm.do("map")
    gm.do("move", member="Rex", to="C8", place=1)
    gm.do("move", member="Thug 1", to="C3")
    page = open_page(viewport={"width": 390, "height": 720})
    open_save(page, gm.save)
    tap(page, "Map")
    expect(page.locator(".rb-board__says")).to_contain_text("Rex can move 7 tiles.")
    return page


def touch(page, *squares):
    """One finger comes down on the first square, and is lifted on the last."""
    box, session = page.locator(".rb-board").bounding_box(), page.context.new_cdp_session(page)
    side = box["width"] / 12
    for at, name in enumerate(squares):
        point = {"x": box["x"] + (ord(name[0]) - 64.5) * side, "y": box["y"] + (int(name[1:]) - 0.5) * side}
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if at else "touchStart", "touchPoints": [point]}
        )
    # A finger that is lifted while it still moves is a fling, and the browser drops the tap that follows one.
    page.wait_for_timeout(150)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def token(page, name):
    return page.locator(f".rb-token[title='{name}']")


def test_a_finger_drags_a_token_paints_a_wall_and_opens_an_attack(page):
    touch(page, "C8", "D8", "F7")
    expect(token(page, "Rex")).to_have_attribute("data-square", "F7")
    expect(page.locator(".rb-board__says")).to_contain_text("Rex can move 4 tiles.")
    board, tray = (page.locator(each).bounding_box() for each in (".rb-board", ".rb-tray"))
    assert board["y"] + board["height"] <= tray["y"]

    tap(page, "Walls")
    touch(page, "A5", "H5")
    expect(page.locator(".rb-board__wall")).to_have_count(8)
    # The move's Undo would be taken for the wall's.
    expect(page.locator(".rb-tray").get_by_role("button", name="Undo")).to_be_hidden()
    touch(page, "A5", "B5")
    expect(page.locator(".rb-board__wall")).to_have_count(6)

    tap(page, "Move")
    touch(page, "C3")
    expect(page.locator(".rb-board__says")).to_contain_text("4 tiles from Rex, no sight")
    tap(page, "Attack")
    expect(page.locator("dialog")).to_contain_text("A wall blocks the line of sight to Thug 1.")


def test_a_miss_says_who_missed_and_leaves_with_the_next_step(page):
    touch(page, "C3")
    tap(page, "Attack")
    page.get_by_text("Real dice?").tap()
    for field, face in zip(page.locator("dialog .rb-real-dice input").all(), ("2", "19"), strict=False):
        field.fill(face)
    page.locator("dialog [data-roll]").tap()
    expect(page.locator(".rb-tray__brief")).to_contain_text(re.compile("Miss.*Rex.*Thug 1"))
    tap(page, "Walls")
    touch(page, "A1", "B1")
    expect(page.locator(".rb-tray__brief")).to_be_hidden()


def test_the_keyboard_moves_a_token_and_a_move_too_far_waits_for_the_gm(page):
    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    page.locator(".rb-board").focus()
    press("Enter", *["ArrowUp"] * 4)
    expect(page.locator(".rb-board__says")).to_contain_text("Rex to C4, 4 tiles.")
    press("Enter")
    expect(page.locator(".rb-board__says")).to_contain_text("Rex can move 3 tiles. In reach of Thug 1.")

    press("Enter", *["ArrowDown"] * 4, "Enter")
    expect(page.locator("dialog")).to_contain_text("The way there is 4 tiles, and Rex can move 3 tiles.")
    assert "C4" in stored_saves(page)[0]["save"]["character"]["map"]["tokens"].values()
    tap(page, "GM allows it")
    expect(token(page, "Rex")).to_have_attribute("data-square", "C8")
    expect(page.get_by_role("button", name="Use: Thug 1: Attack of Opportunity")).to_be_in_viewport()


def test_our_ruling_on_the_map_opens_in_place(page):
    page.get_by_role("link", name="Measuring on the map").tap()
    preview = page.get_by_role("dialog", name="Measuring on the map", exact=True)
    expect(preview).to_contain_text("What we do")
    expect(preview).to_contain_text("diagonal")
