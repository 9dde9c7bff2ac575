"""Rolls before the engine is up, without it, and after its worker has died."""

import json
import random
import subprocess
from collections import Counter

import pytest
from playwright.sync_api import expect

from rollbook import roll
from rollbook.rules.codec import encode_sparse
from rollbook.rules.views.plain_sums import plain_sum
from rollbook_site import project
from tests.support.pages import button, history, tap, wait_for_engine, wait_for_rolls, wait_until_kept

SHROUD_CLAW = "death-shatter/skills/shroud-claw/"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"


def faces(page):
    return [int(face) for face in page.locator(".rb-result .rb-die b").all_inner_texts()]


def fetched_runtime(server):
    return any("pyodide" in address for address, _ in server.sent)


@pytest.fixture
def instant(browser):
    """A blank page with the functions of instant.ts."""
    command = ["node_modules/.bin/esbuild", "web/rolls/instant.ts", "--bundle", "--global-name=instant"]
    script = subprocess.run(command, cwd=project.ROOT, check=True, capture_output=True, encoding="utf-8")
    page = browser.new_page()
    page.add_script_tag(content=script.stdout)
    yield page
    page.close()


def every_roller(engine):
    """Each check of each game as it starts, and with controls moved at random, some out of range."""
    chance = random.Random(8)
    for game, book in engine.books.items():
        for pool in (None, *book.skills, *getattr(book, "attributes", ()), *getattr(book, "usable", ())):
            for check in range(9):
                request = {"game": game, "pool": pool, "check": check, "in_page": True}
                view = json.loads(engine.handle(json.dumps({**request, "op": "check.preview"}))).get("value")
                if view is None:
                    break
                steppers = [each for each in view["controls"] if each["kind"] in ("stepper", "switch")]
                for share in (0, 0.3, 0.3, 0.6, 0.6):
                    values = {
                        each["id"]: chance.randint(each["minimum"] - 1, min(each["maximum"] + 3, 70))
                        for each in steppers
                        if chance.random() < share
                    }
                    yield {**request, "values": values}, view


def test_the_page_and_the_engine_reach_the_same_totals(instant, engine):
    cases = list(every_roller(engine))
    shown = instant.evaluate(
        """cases => JSON.parse(cases).map(([{ values }, view]) => {
          const sum = instant.sumFor(view, values);
          return sum && instant.drawSum(sum);
        })""",
        json.dumps(cases),
    )
    compared = Counter()
    for (request, _), early in zip(cases, shown, strict=True):
        if early:
            late = engine.answer({**request, "op": "check.roll", "drawn": early["drawn"]})
            assert late["total"] == early["result"]["total"], request
            assert [die["face"] for die in late["rows"][0]["dice"]] == [
                die["face"] for die in early["result"]["rows"][0]["dice"]
            ], request
            compared[request["game"]] += 1
        else:
            assert request["values"] or request["game"] == "qstar", request
    assert compared["death-shatter"] > 300 and compared["skirmish"] > 50 and not compared["qstar"]

    texts = ["d6", "3d6", "2d8+3", "4d4 − 9", "d%", "60d6+1-2"]
    sums = [encode_sparse(plain_sum(text)) for text in texts]
    for text, early in zip(texts, instant.evaluate("sums => sums.map(instant.drawSum)", sums), strict=True):
        assert roll(text, faces=early["drawn"]).total == early["result"]["total"]


def test_only_plain_sums_are_marked():
    texts = ["4d6dl1", "3d6!", "4dF", "2d6*2", "1d6+1d4", "3d6 vs 9", "5d10cs>=7", "7", "4d6ro1", "2000d6"]
    assert [text for text in texts if plain_sum(text)] == []


def test_words_that_would_favour_low_faces_are_thrown_back(instant):
    script = """words => {
      crypto.getRandomValues = array => array.fill(words.shift());
      return instant.drawSum({ title: "", dice: 2, sides: 6 }).drawn;
    }"""
    assert instant.evaluate(script, [2**32 - 1, 2**32 - 4, 2**32 - 5, 0]) == [6, 1]


def test_with_the_runtime_blocked_dice_show_and_the_engine_later_takes_them_over(page, server, faults):
    server.broken = ".wasm"
    page.goto(SHROUD_CLAW)
    page.locator("[data-roller-options]").tap()
    tap(page, "Increase Mastery", "Decrease Modifier")
    page.locator("rb-roller [data-roll]").tap()
    expect(page.locator(".rb-result .rb-die")).to_have_count(4)
    shown = faces(page)
    expect(page.locator("[data-roll-total]")).to_have_text(str(sum(shown) - 1))
    expect(page.get_by_role("alert")).to_contain_text("could not load")
    assert shown[0] == 6 and [each["result"]["total"] for each in history(page)] == [sum(shown) - 1]

    server.broken = ()
    page.reload()
    expect(page.locator("button.rb-die")).to_have_count(3)
    assert faces(page) == shown
    assert [(each["result"]["total"], bool(each["result"]["verdict"])) for each in history(page)] == [
        (sum(shown) - 1, True)
    ]
    page.locator("button.rb-die").first.tap()
    expect(page.locator(".rb-die--karma small")).to_have_text(f"was {shown[1]}")
    faults.clear()


def test_a_browser_too_old_for_the_engine_rolls_plain_dice_and_is_told_why(page, server):
    page.add_init_script("delete WebAssembly.Tag")
    page.goto("death-shatter/skills/sunder/")
    tap(page, "Roll 4d6")
    expect(page.get_by_role("alert")).to_contain_text("This browser is older")
    assert history(page)[0]["result"]["total"] == sum(faces(page))
    tap(page, "Again")
    assert len(history(page)) == 2
    page.goto("qstar/")
    page.locator("rb-roller [data-roll]").tap()
    expect(page.locator(".rb-tray")).to_contain_text("This roll needs the dice engine")
    assert not fetched_runtime(server)


def test_intent_starts_the_engine_quietly_and_so_does_having_it_already(page):
    page.goto(SHROUD_CLAW)
    page.locator("rb-roller [data-roll]").focus()
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    assert not page.locator(".rb-tray").is_visible()
    wait_until_kept(page, ".wasm", ".bin")
    page.reload()
    wait_for_engine(page)


@pytest.mark.parametrize("address", [SHROUD_CLAW, "roll/"])
def test_under_save_data_only_a_roll_fetches_the_engine(page, server, address):
    page.add_init_script(SAVE_DATA)
    page.goto(address)
    tap(page, "Increase Dice")
    expect(page.locator(".rb-outlook")).to_contain_text("The chance shows once the dice engine has loaded")
    page.wait_for_load_state("networkidle")
    assert not fetched_runtime(server)
    page.locator("rb-roller [data-roll]").tap()
    expect(page.locator("[data-roll-total]")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")


@pytest.mark.parametrize("has_locks", [True, False])
def test_a_killed_worker_is_replaced_and_no_roll_is_lost(page, has_locks):
    page.add_init_script("""self.workers = [];
      self.Worker = class extends Worker {
        constructor(url, options) { super(url, options); if (options?.name === "engine") workers.push(this); }
      };""")
    if not has_locks:
        page.add_init_script("navigator.locks.request = () => new Promise(() => {})")
    page.goto("roll/?dice=4d6dl1")
    expect(page.locator(".rb-outlook")).to_be_visible()
    page.evaluate("workers[0].terminate()")
    if has_locks:
        page.wait_for_function("workers.length === 2")
        assert not page.locator(".rb-tray").is_visible()
    button(page, "Roll").tap()
    wait_for_rolls(page, 1)
    assert page.evaluate("workers.length") == 2
    expect(page.get_by_role("alert")).to_have_count(0)
