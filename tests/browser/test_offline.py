"""The service worker: no signal, new deployments, and downloads that break off."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from rollbook_site import project
from rollbook_site.building import build_site
from rollbook_site.release import INVENTORY, POLICY
from tests.support.abridged_site import abridged
from tests.support.chromium import PHONE, launch_options
from tests.support.pages import (
    history,
    start_with,
    tap,
    verdict,
    wait_for_rolls,
    wait_until,
    wait_until_kept,
)
from tests.support.server import SUB_PATH

# One worker builds the next version for all of these tests.
pytestmark = pytest.mark.xdist_group("offline")

SHROUD_CLAW = "death-shatter/skills/shroud-claw/"
SUNDER = "death-shatter/skills/sunder/"
DODGE = "death-shatter/skills/dodge/"
LOOK_FOR_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing?.state === "installing") await new Promise(resolve => setTimeout(resolve, 50));
  return installing?.state;
}"""
FETCH_ALL = """async addresses => {
  const get = address => fetch(address, { cache: "no-store" }).catch(() => ({}));
  const answers = await Promise.all(addresses.map(get));
  return addresses.filter((_, at) => !answers[at].ok);
}"""


@pytest.fixture(scope="session")
def next_site(tmp_path_factory, one_game):
    """A second real build, in which Shroud Claw's DC is 2 higher, and it has a former address."""
    folder = tmp_path_factory.mktemp("next")
    content = shutil.copytree(one_game, folder / "content")
    for path in (content / "death-shatter/skills").iterdir():
        text = path.read_bytes().replace(b"dc: 14 - stealth", b"dc: 16 - stealth")
        path.write_bytes(text.replace(b"- id: shroud-claw\n", b"- id: shroud-claw\n  former_ids: [claw]\n"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(project, "CONTENT", content)
        build_site(folder / "next-site", f"https://example.org{SUB_PATH}")
    return folder / "next-site"


def inventory(site):
    return json.loads((site / INVENTORY).read_text())


def version(page):
    return page.locator("footer").get_attribute("data-version")


def keep_everything(page):
    tap(page, "Keep offline")
    # Only a stall is a failure, however slow the machine.
    kept = "(document.querySelector('rb-offline progress')?.value ?? -1)"
    while (now := page.evaluate(kept)) >= 0:
        page.wait_for_function(f"() => {kept} !== {now}", polling=250)
        page.wait_for_timeout(250)
    expect(page.locator("rb-offline")).to_contain_text("The whole site is on this device")


def unavailable(page, server, site):
    """What an offline copy lacks, besides the code for Discord and the live table, which it must lack."""
    missing = page.evaluate(FETCH_ALL, [server.url + address for address in inventory(site)["sizes"]])
    optional = [url for url in missing if re.search(r"/assets/rollbook/(discord|live)\.", url)]
    assert len(optional) == 3
    return [url for url in missing if url not in optional]


def first_ready_made(books, game="death-shatter"):
    return books[game].game.ready_made[0].build["name"]


@pytest.mark.slow
def test_everything_works_offline_after_a_restart_and_under_the_policy(
    playwright, server, site, books, tmp_path
):
    server.headers = {
        "Content-Security-Policy": (site / POLICY).read_text().strip(),
        "Cache-Control": "no-store",
    }
    faults = []

    def launch():
        profile = playwright.chromium.launch_persistent_context(
            tmp_path, **launch_options(playwright), base_url=server.url, **PHONE
        )
        profile.on("console", lambda message: message.type == "error" and faults.append(message.text))
        profile.on("weberror", lambda error: faults.append(str(error.error)))
        return profile

    with launch() as profile:
        page = profile.new_page()
        page.goto("offline/")
        expect(page.locator("rb-offline")).to_contain_text(re.compile(r"About \d+\.\d MB to download"))
        expect(page.locator("rb-offline")).to_contain_text(inventory(site)["version"])
        keep_everything(page)
        assert (
            profile.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        )

    server.is_down = True
    with launch() as profile:
        page = profile.new_page()
        page.goto("?q=dodge")
        assert unavailable(page, server, site) == []
        assert ["ERR_FAILED" in fault for fault in faults] == [True] * 3
        faults.clear()
        page.locator(".md-search-result__link").first.tap()
        expect(page.get_by_role("heading", level=1)).to_have_text("Dodge")
        page.goto("roll/?dice=3d6&dc=11")
        expect(page.locator(".rb-outlook")).to_contain_text("50.0%")
        start_with(page, "qstar", first_ready_made(books, "qstar"))
        page.locator(".rb-thumb-bar").get_by_role("link", name="Rules").tap()
        expect(page.locator("rb-sheet")).to_have_count(0)
        page.goto("skirmish/gm/")
        tap(page, "Start a table")
        expect(page.locator("rb-gm .rb-status")).to_be_visible()
        assert faults == []
        page.goto("death-shatter/skills/shroud-clow/")
        page.locator("rb-not-found a").first.tap()
        expect(page.get_by_role("heading", level=1)).to_have_text("Shroud Claw")
    assert ["404" in fault for fault in faults] == [True]


def test_redirects_and_the_missing_page_run_under_the_policy(page, server, next_site, faults):
    server.folder = next_site
    server.headers = {"Content-Security-Policy": (next_site / POLICY).read_text().strip()}
    page.goto("death-shatter/skills/claw/#chances", wait_until="commit")
    expect(page).to_have_url(f"{server.url}{SHROUD_CLAW}#chances")
    page.goto("death-shatter/skills/shroud-clow/")
    expect(page.locator("rb-not-found")).to_contain_text("Shroud Claw")
    faults[:] = [fault for fault in faults if "404" not in fault]


def test_a_host_that_rewrites_scripts_does_not_hold_a_reader_on_the_old_version(
    page, server, next_site, tmp_path
):
    page.goto(SHROUD_CLAW)
    wait_until_kept(page, SHROUD_CLAW)
    server.folder = shutil.copytree(next_site, tmp_path / "site")
    script = next(server.folder.glob("assets/rollbook/sheet.*.js"))
    script.write_bytes(script.read_bytes() + b"\r\n")
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    tap(page, "Update")
    expect(page.locator(".rb-stats")).to_contain_text("DC 16 − Stealth")


def test_the_manual_gives_the_policy_that_the_build_writes(site):
    policy = re.sub(r"( 'sha256-[^']+')+", " 'sha256-…'", (site / POLICY).read_text().strip())
    assert policy in " ".join((project.ROOT / "docs/manual/deploying.md").read_text(encoding="utf-8").split())


def test_visited_pages_are_kept_and_others_say_that_they_are_not(page, server, faults):
    page.goto(SHROUD_CLAW)
    wait_until_kept(page, SHROUD_CLAW, ".woff2")
    page.locator(".rb-stats").get_by_role("link", name="Tigers Paw").tap()
    wait_until_kept(page, "tigers-paw/")
    server.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Tigers Paw")
    page.goto(SHROUD_CLAW.rstrip("/"))
    page.locator("rb-roller [data-roll]").tap()
    expect(page.locator("[data-roll-total]")).to_be_visible()
    page.goto(DODGE, wait_until="networkidle")
    expect(page.get_by_role("heading", level=1)).to_have_text("No signal")
    faults.clear()


@pytest.mark.slow
def test_broken_downloads_harm_nothing_and_an_update_arrives_whole(
    page, server, site, next_site, books, faults, tmp_path
):
    site, next_site = (
        abridged(each, tmp_path / each.name, (SHROUD_CLAW, SUNDER)) for each in (site, next_site)
    )
    server.folder, server.cut = site, "qstar.json"
    page.goto("offline/")
    tap(page, "Keep offline")
    expect(page.get_by_role("alert")).to_contain_text("The download stopped")
    server.cut = ()
    keep_everything(page)
    assert [address for address, _ in server.sent if address.endswith(".wasm")][1:] == []
    start_with(page, "death-shatter", first_ready_made(books))

    server.folder, server.cut, server.sent = next_site, SUNDER, []
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    server.is_down = True
    page.goto(SHROUD_CLAW)
    assert version(page) == inventory(site)["version"]
    assert unavailable(page, server, site) == []
    expect(page.locator(".rb-advice")).to_be_visible()
    tap(page, "Increase Dice")
    page.locator("rb-roller [data-roll]").tap()
    wait_for_rolls(page, 1)
    expect(page.locator("rb-update")).to_be_empty()

    server.is_down, server.cut = False, ()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert not any("pyodide" in address or address.endswith(".bin") for address, _ in server.sent)
    expect(page.locator(".rb-stats")).to_contain_text("DC 14 − Stealth")
    server.is_down, before = True, history(page)
    with page.expect_navigation():
        tap(page, "Update")
    expect(page.locator(".rb-stats")).to_contain_text("DC 16 − Stealth")
    expect(page.locator("[data-roll-total]")).to_have_text(str(before[0]["result"]["total"]))
    expect(page.locator(".rb-advice")).to_contain_text(first_ready_made(books))
    tap(page, "Increase Dice")
    expect(page.locator(".rb-outlook[aria-busy=false]")).to_contain_text("16 − Stealth")
    assert history(page) == before
    assert unavailable(page, server, next_site) == []
    wait_until(page, "async () => (await caches.keys()).length === 1")
    faults.clear()


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_an_open_tab_never_mixes_two_versions(open_page, server, next_site, faults, service_workers):
    page = open_page(service_workers=service_workers)
    page.goto(SHROUD_CLAW)
    if service_workers == "allow":
        wait_until_kept(page, SHROUD_CLAW)
    server.folder = next_site
    page.locator("rb-roller [data-roll]").tap()
    shown = page.locator("[data-roll-total]").inner_text()
    expect(page.locator("rb-tray")).to_contain_text("The site has a new version")

    with page.expect_event("load"):
        page.locator(".rb-thumb-bar").get_by_role("link", name="Rules").tap()
    assert version(page) == inventory(next_site)["version"]
    wait_until(page, "JSON.parse(localStorage.getItem('rollbook.history')).items[0].result.verdict")
    assert [roll["result"]["verdict"]["text"] for roll in history(page)] == [verdict(int(shown), 15)]
    if service_workers == "allow":
        wait_until(page, "async () => (await caches.keys()).length === 1")
        assert "DC 16" in page.evaluate("async () => (await fetch('../skills/shroud-claw/')).text()")
        expect(page.locator("rb-update")).to_be_empty()
    faults.clear()


def test_a_reset_clears_the_copy_and_keeps_saves(page, server, books, faults):
    start_with(page, "death-shatter", first_ready_made(books))
    page.evaluate("localStorage.setItem('rollbook.mark', 'kept')")
    wait_until_kept(page, ".wasm")
    page.goto("offline/")
    expect(page.locator("rb-offline")).to_contain_text("to download")
    server.is_down = True
    tap(page, "Reset the offline copy")
    expect(page.get_by_role("alert")).to_contain_text("needs a signal")
    server.is_down = False
    with page.expect_navigation():
        tap(page, "Reset the offline copy")
    wasm = server.url + next(
        address for address in inventory(server.folder)["files"] if address.endswith(".wasm")
    )
    assert not page.evaluate("async url => Boolean(await caches.match(url, { ignoreSearch: true }))", wasm)
    assert page.evaluate("localStorage.getItem('rollbook.mark')") == "kept"
    page.goto("death-shatter/sheet/")
    expect(page.locator("rb-sheet .rb-status")).to_be_visible()
    faults.clear()


def test_the_retiring_worker_removes_the_copy(page, server, site, tmp_path):
    page.goto(SHROUD_CLAW, wait_until="networkidle")
    wait_until_kept(page, SHROUD_CLAW, ".woff2")
    shutil.copyfile(site / "assets/retire-sw.js", tmp_path / "sw.js")
    server.folder = tmp_path
    page.evaluate("async () => void (await navigator.serviceWorker.ready).update()")
    wait_until(page, "async () => !(await navigator.serviceWorker.getRegistration())")
    assert page.evaluate("caches.keys()") == []
