"""From the wheel, in a folder that is no checkout: our site is built, and a new game is made and played."""

import json
import os
import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from rollbook_site import project
from rollbook_site.bundle import NODE_NEEDED
from tests.support.axe import run_axe
from tests.support.pages import hurt, real_dice, start_building, status, tap, visit

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("wheel")]

# As on Windows, a file that is opened with no encoding named is then not read as UTF-8.
NOT_UTF_8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
RELAY = "wss://mqtt.example.org/mqtt"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The command that runs the installed `rollbook`, and its environment."""
    tmp_path = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, project.ROOT],
        check=True,
        capture_output=True,
    )
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", tmp_path / "lib", wheel],
        check=True,
    )
    environment = os.environ | {
        **NOT_UTF_8,
        "PYTHONPATH": str(tmp_path / "lib"),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
    }
    command = [
        sys.executable,
        "-c",
        "from rollbook_site import cli, project; assert project.IS_INSTALLED; exit(cli.main())",
    ]
    return command, environment


@pytest.fixture(scope="module")
def site(installed, tmp_path_factory):
    (command, environment), folder = installed, tmp_path_factory.mktemp("designer")
    subprocess.run([*command, "new-game", "Bold Deeds"], cwd=folder, env=environment, check=True)
    subprocess.run(
        [*command, "build", "--relay", RELAY], cwd=folder / "Bold Deeds/content", env=environment, check=True
    )
    return folder / "Bold Deeds/site"


def test_a_new_game_is_built_and_played(page):
    start_building(page, "bold-deeds", "Soldier")
    expect(page).to_have_title(re.compile("Bold Deeds"))
    page.locator(".rb-steps").get_by_role("button", name="Stats").tap()
    page.locator(".rb-item", has_text="Might").get_by_role("button", name="+2").tap()
    tap(page, "Finish for me")
    page.get_by_label("Name", exact=True).fill("Ida")
    page.get_by_text("Open the sheet", exact=True).tap()
    # Health is 8, with 2 for Might and 2 for being a Soldier.
    hurt(page, 5)
    expect(page.locator("button.rb-health b")).to_have_text("7/12")
    tap(page, "Decrease Luck")
    expect(page.locator(".rb-track__filled")).to_have_count(2)
    page.locator(".rb-pool", has_text="Might").first.locator("button").first.tap()
    # Against 8, a 6 or more on the dice succeeds.
    expect(page.locator("dialog .rb-outlook")).to_contain_text("72.2%")
    real_dice(page, "Your roll").fill("1 2")
    tap(page, "Roll 2d6+2")
    expect(page.locator(".rb-tray")).to_contain_text("You fail, and learn from it.")
    page.reload()
    expect(status(page, "XP")).to_have_text("1")
    assert run_axe(page, "article") == []

    visit(page, "bold-deeds/gear/")
    page.get_by_label("Damage").select_option("d8")
    expect(page.locator(".rb-rows li:visible strong")).to_have_text(["Sword"])
    visit(page, "bold-deeds/tables/on-the-road/")
    tap(page, "Roll d6")
    expect(page.locator(".rb-tray")).to_contain_text(re.compile("steps out|is quiet|a purse"))

    visit(page, "bold-deeds/gm/")
    tap(page, "Start a table")
    tap(page, "Wren", exact=False)
    tap(page, "Foes")
    page.locator(".rb-item", has_text="Bandit").get_by_role("button", name="Add").tap()
    tap(page, "Confirm", "Fight")
    tap(page, "Start a fight", exact=False)
    page.locator(".rb-combatant").get_by_role("button", name="Attack").tap()
    real_dice(page, "roll (2d6)").fill("6 6")
    real_dice(page, "damage").fill("4")
    tap(page.locator("dialog"), "Roll", exact=False)
    expect(page.locator(".rb-tray")).to_contain_text(re.compile("Health (6 → 2|8 → 4)"))


def test_the_wheel_hosts_a_site_with_its_own_broker_in_place_of_the_named_one(installed, site, tmp_path):
    assert json.loads((site / "relay.json").read_bytes()) == {"relay": RELAY}
    command, environment = installed
    command = [*command, "host", "--site", site, "--address", "127.0.0.1:0", "--json"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as host:
        try:
            url = json.loads(host.stdout.readline())["url"]
            with build_opener(ProxyHandler({})).open(f"{url}relay.json") as answer:
                assert json.load(answer) == {"relay": "/relay"}
        finally:
            host.terminate()
    assert host.returncode == 0


def test_the_wheel_builds_our_site_from_any_folder(installed, tmp_path):
    command, environment = installed
    subprocess.run([*command, "new-pack", "ours"], cwd=tmp_path, env=environment, check=True)
    command = [*command, "build", "--content", "ours"]

    without_node = subprocess.run(
        command, cwd=tmp_path, env=environment | {"PATH": ""}, capture_output=True, text=True
    )
    assert (without_node.returncode, without_node.stderr) == (
        2,
        f"building needs Node {NODE_NEEDED} or later, and there is no `node` on PATH\n",
    )

    # An earlier build, to which a person has added files of their own.
    earlier = {
        "rollbook.json": "{}",
        "offline/files.json": '{"sizes": {"gone/": 1}}',
        "gone/index.html": "old",
    }
    added = {"CNAME": "rules.example.org", ".git/HEAD": "main", "assets/map.png": "map"}
    for name, text in (earlier | added).items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_text(text)
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    assert {name: (tmp_path / "site" / name).read_text() for name in added} == added
    assert not (tmp_path / "site/gone").exists()
    assert "Shroud Claw" in (tmp_path / "site/death-shatter/skills/shroud-claw/index.html").read_text(
        encoding="utf-8"
    )
    assert (tmp_path / "site/death-shatter/foes/wire-rat/index.html").exists()
    assert list(tmp_path.glob("site/assets/rollbook/library.*.bin"))
