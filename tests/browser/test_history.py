"""No roll is lost, and Karma can be spent on the last one from anywhere, once."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from rollbook_site import project
from tests.support.pages import clipboard, history, tap, wait_for_engine, wait_for_rolls

pytestmark = pytest.mark.warm_engine

SHROUD_CLAW = "death-shatter/skills/shroud-claw/"
# A tab in the background hears of another's changes late, or never.
DEAF = "addEventListener('storage', event => event.stopImmediatePropagation())"


def faces(roll):
    return [die["face"] for die in roll["result"]["rows"][0]["dice"]]


def open_history(page):
    page.locator(".rb-thumb-bar [data-open-history]").tap()


@pytest.mark.cold_engine
def test_a_roll_from_a_closed_tab_is_completed_once_by_the_next_engines(page, server, faults):
    server.broken = ".wasm"
    page.goto("death-shatter/skills/parry/")
    page.locator("rb-roller [data-roll]").tap()
    [early] = history(page)
    expect(page.get_by_role("alert")).to_contain_text("could not load")
    open_history(page)
    expect(page.locator(".rb-history li")).to_contain_text("only the total so far")
    tabs = [page.context.new_page() for _ in range(2)]
    page.close()
    server.broken = ()
    faults.clear()

    for tab in tabs:
        tab.goto(SHROUD_CLAW)
        open_history(tab)
    for tab in tabs:
        wait_for_engine(tab)
        expect(tab.locator(".rb-history li")).to_contain_text("Them")
        [late] = history(tab)
        assert (late["id"], late["at"], faces(late)) == (early["id"], early["at"], faces(early))
    assert len({tab.locator(".rb-history").inner_text() for tab in tabs}) == 1


def test_karma_works_after_history_a_new_page_and_a_reload_but_not_twice_on_a_die(page):
    page.add_init_script(DEAF)
    page.goto(SHROUD_CLAW)
    page.locator("rb-roller [data-roll]").tap()
    dice = page.locator("button.rb-die")
    expect(dice).to_have_count(4)
    tap(page, "History")
    expect(page.locator(".rb-history")).to_be_visible()
    page.go_back()
    dice.first.tap()
    expect(dice).to_have_count(3)
    assert page.url.endswith(SHROUD_CLAW)

    other = page.context.new_page()
    other.goto("qstar/")
    open_history(other)
    tap(other, "Back to the last roll")
    other.locator("button.rb-die").first.tap()
    expect(other.locator(".rb-die--karma")).to_have_count(2)
    [twice] = history(other)
    page.wait_for_function("JSON.parse(localStorage['rollbook.history']).items[0].result.resume.rerolls[1]")
    dice.first.tap()
    expect(dice).to_have_count(2)
    assert history(page) == [twice]

    page.reload()
    open_history(page)
    tap(page, "Back to the last roll")
    dice.first.tap()
    expect(page.locator(".rb-die--karma")).to_have_count(3)
    assert [faces(each)[:2] for each in history(page)] == [faces(twice)[:2]]


def test_a_format_1_history_opens_under_the_readers_own_days(open_page):
    stored = json.loads((project.ROOT / "tests/fixtures/rolls-format-1.json").read_text(encoding="utf-8"))
    items = stored["rollbook.history"]["items"]
    # In Chicago, 03:00 UTC is still the evening before.
    for roll, (day, hour) in zip(items, [(10, 15), (10, 3), *[(2, 15)] * len(items)], strict=False):
        roll["at"] = datetime(2026, 3, day, hour, tzinfo=UTC).timestamp() * 1000
    page = open_page(timezone_id="America/Chicago", locale="en-US")
    page.clock.set_fixed_time(datetime(2026, 3, 10, 20, tzinfo=UTC))
    page.goto("")
    page.evaluate(
        "list => localStorage['rollbook.history'] = JSON.stringify(list)", stored["rollbook.history"]
    )
    open_history(page)
    days = ["Today, Tuesday, March 10, 2026", "Yesterday, Monday, March 9, 2026", "Monday, March 2, 2026"]
    expect(page.locator(".rb-history h3")).to_have_text(days[: len(items)])
    expect(page.locator(".rb-history [data-roll-total]")).to_have_text(
        [str(roll["result"]["total"]) for roll in items]
    )
    tap(page, "Copy all")
    assert clipboard(page).endswith(f"Tuesday, March 10, 2026\n{items[0]['result']['text']}")
    tap(page, "Back to the last roll", "Again")
    wait_for_rolls(page, len(items) + 1)
