"""A project's site, built once from a subfolder of it: what it shows, and what a phone does with it."""

import json
import re
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from rollbook_site.cli import main
from rollbook_site.release import POLICY
from tests.support.own_project import picture, write_files
from tests.support.pages import button, stored_saves, tap, visit, wait_until
from tests.support.server import SUB_PATH

pytestmark = pytest.mark.xdist_group("own-site")

TITLE = 'Mud & <b>"Lanterns"'
MARSH = "marsh/places/the-marsh/"
FILES = {
    "rollbook.yaml": f"""
title: '{TITLE}'
logo: ferry.png
colours: {{accent: "#7a1f1f"}}
footer: <i>All mine</i>
relay: wss://mqtt.example.org:8884/mqtt
credits: Maps by **the table**. <script>evil()</script> {{{{ 1 / 0 }}}}
""",
    "content/marsh/game.yaml": """
name: Marsh
summary: A wet game.
authors: [Its author]
collections: {places: {summary: Where to go.}}
rolls: {check: {dice: 2d6, target: 7}}
resources: {health: {maximum: 5}}
ready_made: [{id: wren, summary: A guide., build: {name: Wren}}]
""",
    "content/marsh/places.yaml": """
- name: The Marsh
  summary: Wet.
  pictures: [{file: map.png, alt: A "map", caption: In spring}, {file: lantern.svg, alt: A lantern}]
- name: The Ferry
  summary: Slow.
  pictures: [{file: ferry.png, alt: A ferry}]
""",
    "pictures/map.png": picture((1700, 850)),
    "pictures/ferry.png": picture((900, 300)),
    "pictures/unused.png": picture((7, 7)),
    "pictures/lantern.svg": """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"
onload="self.ran = 1">
<script>self.ran = 1</script><image href="/outside.png"/><circle r="9"/></svg>""",
}
OURS = re.compile(
    r"Rollbook|rulebooks? that rolls?|Death:Shatter|Karma|unofficial|language model|\bours\b", re.I
)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("project"), FILES)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder / "content/marsh")
        assert main(["build", "--site-url", f"https://example.org{SUB_PATH}"]) == 0
    return folder / "site"


@pytest.fixture(scope="session")
def pages(site):
    return {
        path.relative_to(site).as_posix(): BeautifulSoup(path.read_bytes(), "html.parser")
        for path in site.rglob("*.html")
    }


def test_it_names_the_projects_broker_and_its_policy_allows_that(site):
    assert json.loads((site / "relay.json").read_bytes()) == {"relay": "wss://mqtt.example.org:8884/mqtt"}
    assert (
        "connect-src 'self' https://discord.com wss://mqtt.example.org:8884;" in (site / POLICY).read_text()
    )


def test_it_shows_the_projects_words_as_text_and_nothing_of_ours(site, pages):
    for name, page in pages.items():
        labels = [each.get(key, "") for each in page.select("*") for key in ("title", "aria-label", "alt")]
        previews = [each["content"] for each in page.select("meta[name=description], meta[property]")]
        words = " ".join([page.get_text(" "), *labels, *(each for each in previews if "://" not in each)])
        assert (name, OURS.findall(words)) == (name, [])
        assert page.title.text.endswith(TITLE)
        assert "<i>All mine</i>" in page.footer.text
    credits = pages["credits/index.html"].article
    assert "Maps by the table. <script>evil()</script> {{ 1 / 0 }}" in credits.text
    assert "Its author" in credits.text
    assert "Pyodide" in credits.text
    assert json.loads((site / "assets/app.webmanifest").read_bytes())["name"] == TITLE
    assert not OURS.search((site / "search/entries.json").read_text(encoding="utf-8"))


def test_it_holds_only_what_its_game_needs(site):
    folders = {
        "api",
        "assets",
        "credits",
        "help",
        "marsh",
        "offline",
        "pictures",
        "roll",
        "schemas",
        "search",
    }
    assert {path.name for path in site.iterdir() if path.is_dir()} == folders
    assert {path.name.partition(".")[0] for path in site.rglob("*.bin")} == {"library", "generic", "live"}
    assert not (site / "assets/mark.svg").exists()
    widths = sorted(path.name.rpartition("-")[2] for path in site.glob("pictures/*.webp"))
    assert widths == ["1600.webp", "400.webp", "400.webp", "800.webp", "800.webp", "900.webp"]


def test_no_link_dangles(site, pages):
    config = json.loads(pages["index.html"].select_one("#rb-config").string)
    manifest = json.loads((site / "assets/app.webmanifest").read_bytes())
    links = {("", config["diceHelp"]), *(("assets/", icon["src"]) for icon in manifest["icons"])}
    links |= {
        (name, each.get("href") or each["src"])
        for name, page in pages.items()
        for each in page.select("a[href], link[href], [src]")
    }
    addresses = {urlsplit(urljoin(SUB_PATH + name, link)).path.removeprefix(SUB_PATH) for name, link in links}
    assert {MARSH, "help/dice/", "help/players/", "assets/logo.webp"} <= addresses
    assert [each for each in addresses if not (site / each).exists()] == []


def test_a_game_with_no_rules_or_skills_has_shortcuts_to_what_it_has(pages):
    shortcuts = {each.text.strip(): each["href"] for each in pages["index.html"].select(".rb-thumb-bar a")}
    assert (shortcuts["Rules"], shortcuts["Places"]) == ("marsh/", "marsh/places/")
    assert pages["marsh/roll/index.html"].select_one(".rb-roll-head nav").has_attr("hidden")


def test_a_picture_is_lazy_and_has_its_size_and_its_words(pages):
    figure = pages[f"{MARSH}index.html"].figure
    wanted = {"alt": 'A "map"', "loading": "lazy", "width": "1600", "height": "800"}
    assert {name: figure.img[name] for name in wanted} == wanted
    assert figure.figcaption.text == "In spring"


@pytest.mark.slow
def test_a_phone_takes_a_small_picture_keeps_all_offline_and_plays(open_page, server, site):
    def fetched():
        return sorted(address.rpartition("-")[2] for address, _ in server.sent if address.endswith("0.webp"))

    def shows(alt):
        wait_until(page, "image => image.naturalWidth > 0", page.get_by_alt_text(alt).element_handle())

    page = open_page(device_scale_factor=3)
    page.goto("")
    expect(page.locator("article .rb-button").first).to_have_css("color", "rgb(122, 31, 31)")
    visit(page, MARSH)
    shows('A "map"')
    assert set(fetched()) == {"800.webp"}

    visit(page, "offline/")
    tap(page, "Keep offline")
    expect(page.locator("rb-offline")).to_contain_text("The whole site is on this device")
    assert not OURS.search(page.locator("article").inner_text())
    assert set(fetched()) == {"1600.webp", "800.webp", "900.webp"}

    server.is_down = True
    page.goto("marsh/places/the-ferry/")
    shows("A ferry")
    page.goto(next(site.glob("pictures/*.svg")).relative_to(site).as_posix())
    assert page.evaluate("[self.ran, document.querySelectorAll('circle').length]") == [None, 1]

    page.goto("marsh/build/")
    expect(page.get_by_role("heading", name="Play a ready-made one", exact=True)).to_be_visible()
    tap(page, "Wren", exact=False)
    tap(page, "Characters")
    with page.expect_download() as download:
        button(page, "Export").tap()
    assert download.value.suggested_filename == "Wren.mud-b-lanterns.json"
    newer = json.loads(download.value.path().read_bytes()) | {"format": 99}
    page.locator("rb-importer [type=file]").set_input_files(
        {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(newer).encode()}
    )
    expect(page.locator("rb-importer")).to_contain_text("saved by a newer version of this site")


@pytest.mark.warm_engine
def test_start_building_pressed_twice_makes_one_character_each_time(page):
    page.goto("marsh/build/")
    for count in (1, 2):
        # A key can press it again before the first character is stored.
        button(page, "Start building").evaluate("each => { each.click(); each.click() }")
        expect(page.locator("rb-builder .rb-steps")).to_be_visible()
        assert len(stored_saves(page)) == count
        page.locator("article").get_by_text("New", exact=True).tap()
