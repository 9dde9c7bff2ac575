"""An evening at a live table, with a GM and two players, on the embedded broker and on Mosquitto."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.axe import run_axe
from tests.support.brokers import hosted, mosquitto, needs_mosquitto
from tests.support.live_pages import bar, invite, join_as_ready_made, prompt, take_turn
from tests.support.pages import hurt, real_dice, row, start_with, stored_saves, tap, visit, wait_until
from tests.support.server import SiteServer
from tests.support.taps import finger_on

pytestmark = pytest.mark.warm_engine

NAME = "<img src=x onerror=alert(1)> *Zoë*"
# A page on a home network is plain http, and has neither of these.
AS_ON_PLAIN_HTTP = "delete Crypto.prototype.subtle; delete Navigator.prototype.locks;"


@pytest.fixture
def broker(request, site):
    with mosquitto() if getattr(request, "param", "") == "mosquitto" else hosted(site) as running:
        yield running


@pytest.fixture
def server(broker, site):
    """With Mosquitto, the site is on a static host, under its policy as the manual says to widen it."""
    if hasattr(broker, "url"):
        yield broker
        return
    static = SiteServer(site)
    policy = (site / "content-security-policy.txt").read_text().strip()
    origin = broker.relay.removesuffix("/mqtt")
    static.headers["Content-Security-Policy"] = policy.replace("connect-src", f"connect-src {origin}")
    yield static
    static.close()


@pytest.fixture
def phone(open_page):
    def opened(**options):
        page = open_page(**options)
        page.context.add_init_script(AS_ON_PLAIN_HTTP)
        return page

    return opened


def resolve_of(page):
    return page.locator(".rb-status .rb-health b")


def own_character(page):
    (stored,) = stored_saves(page)
    return stored["save"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "broker", ["embedded", pytest.param("mosquitto", marks=needs_mosquitto)], indirect=True
)
def test_an_evening(broker, phone, faults):
    gm, wren, slag = phone(), phone(), phone()
    start_with(wren, "death-shatter", "Wren")
    link = invite(gm, "death-shatter", None if hasattr(broker, "url") else broker.relay)

    # One tap by the player, who is told the host first, and one by the GM.
    sockets = []
    wren.on("websocket", sockets.append)
    wren.goto(link)
    expect(wren.locator("rb-live-join")).to_contain_text(f"contacts 127.0.0.1:{broker.port},")
    assert sockets == [] and "join=" not in wren.url
    tap(wren, "Join as Wren")
    tap(gm, "Let in: Wren")
    expect(bar(wren)).to_contain_text("Live")
    join_as_ready_made(slag, gm, link, "Slag")
    expect(bar(gm)).to_contain_text("2 devices connected")

    tap(gm, "Back to the table", "Add a foe", "Confirm", "Map", "Lay out a map", "Fight", "Start a fight")
    take_turn(gm, "Wren")
    expect(bar(wren)).to_contain_text("Your turn")
    expect(bar(slag)).to_contain_text("Wren's turn")

    # Wren moves, and a double tap on Roll attacks once.
    tap(wren, "Map")
    board = wren.locator(".rb-board")
    side = board.bounding_box()["width"] / 12
    wren.locator(".rb-token[data-turn]").tap()
    board.tap(position={"x": 5.5 * side, "y": 9.5 * side})
    tap(slag, "Map")
    expect(slag.locator(".rb-token[data-turn]")).to_have_attribute("data-square", "F10")
    tap(wren, "Round 1", "Attack: Tunnel rat 1")
    finger = finger_on(wren.locator("dialog [data-roll]"))
    finger.tap(0)
    finger.tap(0.1)
    tap(slag, "Log")
    expect(slag.locator(".rb-journal li", has_text="Wren: Pistol")).to_have_count(1)
    expect(gm.locator(".rb-tray")).to_contain_text("Wren")

    # Breaking a rule is a request to the GM.
    tap(slag, "Round 1")
    take_turn(gm, "Slag")
    tap(wren, "Map")
    wren.locator(".rb-token[data-square=F10]").tap()
    board.tap(position={"x": 4.5 * side, "y": 9.5 * side})
    tap(wren, "Ask the GM to allow it")
    expect(prompt(gm)).to_contain_text("Wren's player asks you to allow it")
    tap(gm, "Allow")
    expect(wren.locator(".rb-token[data-square=E10]")).to_be_visible()

    # A new rat attacks. Slag is asked on the sheet, after a reload, and the damage stays there.
    slag.get_by_role("link", name="My sheet").tap()
    expect(resolve_of(slag)).to_have_text("18/18")
    tap(gm, "Add a foe", "Confirm")
    take_turn(gm, "Tunnel rat 2")
    tap(gm, "Attack: Slag")
    real_dice(gm, "Tunnel rat 2's attack").fill("66")
    real_dice(gm, "Tunnel rat 2's damage").fill("3")
    tap(gm, "GM allows it")
    slag.reload()
    expect(prompt(slag)).to_contain_text("How do you defend?")
    expect(prompt(wren)).to_have_count(0)
    tap(slag, "Rely on armor")
    expect(resolve_of(slag)).to_have_text("15/18")
    expect(bar(wren)).to_contain_text("Rolled with real dice.")

    # The broker goes, both sides play on, and everything adds up once it is back.
    broker.stop()
    expect(bar(slag)).to_contain_text("No connection")
    hurt(slag, 1)
    expect(resolve_of(slag)).to_have_text("14/18")
    row(gm, "Slag").locator("button.rb-health").tap()
    tap(gm.locator("dialog"), "2", "Damage")
    expect(row(gm, "Slag")).to_contain_text("13/18")
    broker.start()
    expect(resolve_of(slag)).to_have_text("12/18")
    expect(row(gm, "Slag")).to_contain_text("12/18")
    faults[:] = [each for each in faults if "WebSocket" not in each]

    # A second GM tab takes over, and the first says so. When it closes, the first goes on.
    second = gm.context.new_page()
    second.goto(gm.url)
    expect(bar(gm)).to_contain_text("Live in another tab")
    tap(second, "End the fight")
    expect(bar(wren)).to_contain_text("No fight is on")
    second.goto("about:blank")
    expect(bar(gm)).to_contain_text("2 devices connected")

    tap(gm, "Invite", "Remove: Wren", "Yes, remove")
    expect(bar(wren)).to_contain_text("no longer at the table")
    assert gm.get_by_label("Invitation").input_value() != link
    tap(gm, "End the live table…", "End it")
    expect(bar(slag)).to_contain_text("The GM has ended the live table")
    tap(slag, "OK")
    (table,) = (each["save"] for each in stored_saves(gm))
    kept = own_character(slag)
    assert kept["character"] == table["character"]["members"][kept["id"]]["character"]
    assert "live" not in table
    assert not any(
        "live." in key for page in (gm, slag) for key in page.evaluate("Object.keys(localStorage)")
    )


def test_secrets_a_screen_that_watches_and_a_name_that_stays_text(phone, open_page, faults):
    gm, rex = phone(), phone()
    screen = open_page(viewport={"width": 1280, "height": 720}, is_mobile=False)
    posted, webhook = [], f"https://discord.com/api/webhooks/123456789012345678/{'x' * 68}"

    def discord(route):
        posted.append((route.request.post_data_json or {}).get("content", ""))
        route.fulfill(status=204, headers={"Access-Control-Allow-Origin": "*"})

    gm.context.route("https://discord.com/**", discord)
    gm.context.expose_function("postedLines", lambda: posted)
    link = invite(gm, "skirmish")
    gm.evaluate(
        "([id, address]) => localStorage.setItem(`rollbook.discord.${id}`, address)",
        [gm.url.partition("id=")[2][:12], webhook],
    )
    join_as_ready_made(rex, gm, link, "Rex")
    screen.goto(link)
    tap(screen, "Only watch, as on a TV")
    tap(gm, "Let in: A screen")

    rex.get_by_role("link", name="My sheet").tap()
    tap(rex, "About")
    rex.get_by_label("Name", exact=True).fill(NAME)
    expect(row(screen, NAME)).to_be_visible()
    expect(screen.locator("rb-live-table .rb-combatant button")).to_have_count(0)

    gm.get_by_label("Hide each new foe").check()
    gm.get_by_label("Roll in secret").check()
    expect(bar(gm)).to_contain_text("rolling in secret")
    assert (
        run_axe(gm, "rb-live-invite") == run_axe(gm, "rb-live-bar") == run_axe(screen, "rb-live-table") == []
    )
    tap(gm, "Roll dice")
    gm.get_by_label("Dice, such as").fill("1d1+776")
    tap(gm.locator("dialog"), "Roll")
    tap(gm, "Back to the table", "Add a foe", "Confirm")
    foe = gm.locator(".rb-combatant--foe strong").inner_text()
    expect(row(gm, foe)).to_contain_text("Hidden")

    # A rules page rolls for the active character, through the table.
    visit(rex, "skirmish/skills/deft/")
    expect(rex.locator("rb-advice")).to_contain_text(NAME)
    rex.locator("rb-roller [data-roll]").tap()
    expect(screen.locator(".rb-journal li").first).to_contain_text(f"{NAME}: Deft")
    expect(screen.locator(".rb-journal")).to_contain_text("The GM rolls in secret.")
    for page in (rex, screen):
        held = json.dumps(page.evaluate("({ ...localStorage })")) + json.dumps(stored_saves(page))
        assert foe not in held and "= 777" not in held
    wait_until(gm, "postedLines().then(lines => lines.length)")
    assert "Deft" in posted[0] and "777" not in posted[0]
    faults[:] = [each for each in faults if not each.startswith("https://discord.com/")]


def test_a_player_is_handed_a_character_of_the_first_session_and_sees_its_rooms(phone):
    gm, player = phone(), phone()
    gm.goto("death-shatter/gm/?labyrinth=old-pump-house")
    tap(gm, "Enter")
    expect(gm.locator("dialog")).to_have_count(0)
    tap(gm, "Invite")
    player.goto(gm.get_by_label("Invitation").input_value())
    tap(player, "Join as Slag", exact=False)
    tap(gm, "Give them the table's Slag", exact=False)
    expect(player.locator(".rb-combatant")).to_have_count(4)
    tap(player, "Rooms")
    expect(player.locator(".rb-room")).to_have_count(1)
    player.get_by_role("link", name="My sheet").tap()
    hurt(player, 2)
    expect(resolve_of(player)).to_have_text("16/18")
    tap(gm, "Back to the table")
    expect(row(gm, "Slag")).to_contain_text("16/18")
    assert [each["save"]["id"][:7] for each in stored_saves(player) if not each.get("isDeleted")] == [
        "member-"
    ]


def test_a_cut_invitation_says_so_and_a_reader_fetches_none_of_this(page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    start_with(page, "qstar", "Rook Tamsin")
    visit(page, "qstar/gm/")
    tap(page, "Start a table")
    expect(page.get_by_role("button", name="Invite")).to_be_visible()
    assert not [url for url in fetched if re.search(r"/(live\.|relay\.json)", url)]
    page.goto("qstar/sheet/?live#join=4c2b0ef06bdc5f90d6f3")
    expect(page.get_by_role("alert")).to_contain_text("This invitation is not whole.")
