"""Q*'s pages, and its manual's build file through the command line."""

import json
import re

import pytest
from bs4 import BeautifulSoup

from rollbook.games.qstar.views.kit import KIT
from rollbook.rules.content.prose import plain
from rollbook_site import project
from rollbook_site.cli import main
from rollbook_site.site.whole_site import Site

MANUAL = (project.ROOT / "docs/manual/qstar.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def pages(qstar):
    site = Site({"qstar": qstar})
    return {url: BeautifulSoup(site.render(page), "html.parser") for url, page in site.pages.items()}


def test_each_skill_and_attribute_has_its_roller(pages, qstar):
    for key in qstar.pools:
        setup = json.loads(pages[f"qstar/{qstar.pool_address(key)}/"].find("rb-roller")["setup"])
        assert setup["request"]["pool"] == key
        assert setup["views"][0]["chances"][0]["fraction"] == "1/2"
    assert json.loads(pages["qstar/"].find("rb-roller")["setup"])["request"]["pool"] is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Q* is a game, and Q*'s dice are **exploding** ones.",
            "Q* is a game, and Q*'s dice are exploding ones.",
        ),
        ("**Very *bold* words** cost 2 * 3 * 4", "Very bold words cost 2 * 3 * 4"),
        ("* One\n* *Two*", "One Two"),
    ],
)
def test_plain_text_loses_emphasis_and_keeps_a_lone_asterisk(qstar, text, expected):
    assert plain(qstar, text) == expected


def test_no_prose_offers_a_die_that_would_not_explode(pages):
    assert [url for url, page in pages.items() if page.select(".rb-inline-roll")] == []


def test_a_stat_line_comes_from_the_fields(pages):
    rows = pages["qstar/perks/martial-arts-master/"].select(".rb-stats dd")
    assert [row.text for row in rows] == [
        "Melee d12",
        "2 Influence",
        "Melee attack: 1 action point less if unarmed",
    ]


def test_the_manual_names_every_action():
    assert [name for name in KIT.actions if not re.search(f"`{name}[ `]", MANUAL)] == []


def test_the_manuals_build_plays_from_the_command_line(tmp_path, capsys):
    build, save = tmp_path / "ada.yaml", tmp_path / "ada.json"
    build.write_text(MANUAL.split("```yaml")[1].split("```")[0], encoding="utf-8")
    assert main(["character", "new", str(build)]) == 0
    save.write_text(capsys.readouterr().out, encoding="utf-8")
    for words in (
        "damage 9",
        "heal 2",
        "sleep --faces 4",
        "use Light Weapons --dc 5 --faces 4,2",
        "add-task Relic 2t4 commerce",
        "work Relic --faces 3",
    ):
        assert main(["character", "do", str(save), *words.split()]) == 0
    assert "Light Weapons (d4, difficulty 5): [4!, 2] = 6. Success by 1." in capsys.readouterr().out
    main(["character", "show", str(save), "--json"])
    shown = json.loads(capsys.readouterr().out)
    assert (shown["problems"], shown["values"]["health"], shown["values"]["spare-time"]) == ([], 26, 1)
