"""Short ways to say what a GM and their players do at a live table."""

from playwright.sync_api import expect

from tests.support.pages import next_turn, tap


def bar(page):
    return page.locator(".rb-live__state")


def prompt(page):
    return page.locator(".rb-live__prompts > li")


def invite(gm, game, broker=None):
    """Starts a table and gives its invitation. `broker` is typed in, for a site that names none."""
    gm.goto(f"{game}/gm/")
    tap(gm, "Start a table", "Invite")
    if broker:
        gm.get_by_label("Broker's address").fill(broker)
        tap(gm, "Start")
    expect(bar(gm)).to_contain_text("Nobody has joined yet")
    return gm.get_by_label("Invitation").input_value()


def join_as_ready_made(page, gm, link, name):
    page.goto(link)
    tap(page, f"Join as {name}", exact=False)
    tap(gm, f"Let in: {name}")
    expect(bar(page)).to_contain_text("Live ·")


def take_turn(gm, name):
    """Passes turns until this member's."""
    current = gm.locator(".rb-combatant[aria-current] strong")
    while (now := current.inner_text()) != name:
        next_turn(gm).tap()
        expect(current).not_to_have_text(now)
