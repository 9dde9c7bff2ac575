"""A player reads a skill and rolls it, with real Pyodide."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import clipboard, history, tap, wait_for_engine, wait_for_rolls, wait_until_kept

SHROUD_CLAW = "death-shatter/skills/shroud-claw/"


def engine_workers(page):
    started = []
    page.on("worker", lambda worker: "/engine." in worker.url and started.append(worker))
    return started


def wait_until_judged(page):
    page.wait_for_function("JSON.parse(localStorage['rollbook.history']).items.every(roll => !roll.replay)")


def test_search_open_roll_leave_return_and_roll_again(page):
    workers = engine_workers(page)
    page.goto("")
    tap(page, "Search")
    page.get_by_role("textbox", name="Search").fill("shroud")
    page.locator(".md-search-result__link").first.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Shroud Claw")
    page.locator("[data-roll]").tap()
    expect(page.locator("[data-roll-total]")).to_have_count(1)
    wait_for_engine(page)

    page.locator(".rb-stats").get_by_role("link", name="Tigers Paw").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Tigers Paw")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Shroud Claw")
    page.locator("[data-roll]").tap()
    expect(page.locator("[data-roll-total]")).to_be_visible()
    wait_for_rolls(page, 2)
    assert [roll["result"]["title"] for roll in history(page)] == ["Shroud Claw"] * 2
    assert len(workers) == 1


@pytest.mark.warm_engine
def test_the_foot_of_the_page_can_be_scrolled_clear_of_the_tray(page):
    page.goto(SHROUD_CLAW)
    page.locator("[data-roll]").tap()
    wait_for_rolls(page, 1)
    page.wait_for_function("""() => {
      scrollTo(0, document.documentElement.scrollHeight);
      const box = selector => document.querySelector(selector).getBoundingClientRect();
      return box("rb-tray").height > 100 && box(".rb-footer a").bottom <= box("rb-tray").top + 1;
    }""")
    expect(page.locator(".rb-footer a").first).to_be_in_viewport()


@pytest.mark.warm_engine
def test_the_roller_shows_odds_marks_dice_and_spends_karma(page):
    page.goto(SHROUD_CLAW)
    expect(page.locator(".rb-outlook")).to_contain_text("DC 13")
    page.locator("[data-roller-options]").tap()
    tap(page, "Decrease Dice", "Increase Mastery", "Increase Stealth", "Decrease Modifier")
    expect(page.locator(".rb-outlook")).to_contain_text("DC 12")
    expect(page.locator(".rb-outlook")).to_contain_text("58.3%")
    tap(page, "Roll 3d6−1")
    expect(page.locator(".rb-die--mastered b")).to_have_text("6")
    page.locator("button.rb-die").first.tap()
    expect(page.locator(".rb-die--karma")).to_have_count(1)
    total = sum(map(int, page.locator(".rb-tray .rb-die b").all_inner_texts())) - 1
    expect(page.locator("[data-roll-total]")).to_have_text(str(total))
    expect(page.locator("rb-tray [role=status]")).to_contain_text("Success" if total >= 12 else "Failure by")
    assert len(history(page)) == 1

    page.get_by_label("Bad Luck").check()
    page.locator("[data-roll]").tap()
    expect(page.locator(".rb-die--dropped b")).to_have_css("text-decoration-line", "line-through")
    expect(page.locator("button.rb-die")).to_have_count(0)

    page.get_by_role("spinbutton", name="Dice").fill("0")
    page.locator("[data-roll]").tap()
    expect(page.locator(".rb-tray")).to_contain_text("Failure: no dice")


def test_taps_wait_for_the_engine_behind_a_progress_bar(open_page):
    page = open_page(service_workers="block")
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    page.goto("death-shatter/skills/sunder/")
    tap(page, "Roll 4d6", "Roll 3d6")
    expect(page.get_by_role("progressbar", name="Loading the dice engine")).to_be_visible()
    expect(page.locator(".rb-tray")).to_contain_text("2 rolls are waiting")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    wait_until_judged(page)
    assert [roll["result"]["title"] for roll in history(page)] == ["3d6", "4d6"]


@pytest.mark.parametrize("missing", [".wasm", ".bin", "asm.mjs", "death-shatter.json"])
def test_a_failed_load_says_so_and_can_be_retried(page, server, faults, missing):
    server.broken = missing
    page.goto(SHROUD_CLAW)
    page.locator("[data-roll]").tap()
    expect(page.get_by_role("alert")).to_contain_text("could not load")
    expect(page.locator(".rb-stats")).to_be_visible()
    server.broken = ()
    tap(page, "Retry")
    wait_until_judged(page)
    assert len(history(page)) == 1
    faults.clear()


def test_a_first_visit_is_light_and_starts_no_engine(page, server):
    page.goto(SHROUD_CLAW, wait_until="networkidle")
    wait_until_kept(page, SHROUD_CLAW)
    assert sum(size for _, size in server.sent) <= 120_000
    assert not any("pyodide" in address or "entries.json" in address for address, _ in server.sent)


def test_without_scripts_the_rule_and_its_odds_are_there(open_page):
    page = open_page(java_script_enabled=False)
    page.goto(SHROUD_CLAW)
    expect(page.locator(".rb-stats")).to_contain_text("DC 14 − Stealth")
    expect(page.locator(".rb-chances")).to_contain_text("One die cannot succeed until Stealth reaches 8.")
    page.goto("death-shatter/skills/?kind=boon")
    expect(page.locator("rb-finder li:visible")).to_have_count(110)


def test_the_roll_button_is_on_a_skills_first_screen(open_page):
    page = open_page(viewport={"width": 390, "height": 720})
    page.goto(SHROUD_CLAW)
    button, bar = (page.locator(each).bounding_box() for each in ("[data-roll]", ".rb-thumb-bar"))
    assert button["y"] + button["height"] <= bar["y"]


def test_copy_link(page, server):
    page.goto(SHROUD_CLAW)
    tap(page, "Copy link")
    expect(page.locator(".md-dialog")).to_contain_text("Link copied")
    assert clipboard(page) == server.url + SHROUD_CLAW
