"""The balance report: its statistics, how it builds what it compares, and its page."""

import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from rollbook.dice.source import dice_source
from rollbook.games import code_for
from rollbook.games.death_shatter.rules.learning import learning_problems, may_learn
from rollbook_site.simulation.balance.bouts import Bout, play_bout
from rollbook_site.simulation.balance.estimates import estimate
from rollbook_site.simulation.balance.study import builds_type
from rollbook_site.simulation.balance.wording import summary
from rollbook_site.simulation.characters import random_character
from tests.support.fighters import listed_foes
from tests.support.yaml_games import starter_files, write

QUICKLY = ("--fights", 12, "--team", 1, "--seed", 1)
GIANT = (
    "- {id: giant, name: '<script>Giant', summary: Huge., grants: [sword], adjusts: {to: max-health, by: 99}}"
)
SINGING = "- {name: Singing, summary: Add 0., adjusts: {to: max-luck, by: 0}}"


def purchases(book):
    return {each.address: each for each in builds_type(book)(book, {}, None, equips=True).purchases()}


def test_an_interval_is_students_and_never_has_no_width():
    # The standard deviation is 0.527, and the tables give 2.262 for 9 degrees of freedom.
    found = estimate([0, 1] * 5, 80)
    assert found.high - found.rate == pytest.approx(2.262 * 0.527 / 10**0.5, rel=0.002)
    assert estimate([0.5] * 30, 240)[:3] == (0.5, 0.45, 0.55)
    verdicts = [estimate([rate] * 30, 240).verdict for rate in (0.4, 0.53, 0.6)]
    assert verdicts == ["worse", "unclear", "better"]


def test_equal_teams_score_exactly_a_half_and_a_seat_gives_no_edge(book):
    thug, knight = listed_foes(book, "street-thug", "black-knight")
    mirror = play_bout(book, Bout([thug], [thug], {}, 1, 0, 3))
    assert (mirror.rate, mirror.is_mirrored) == (0.5, True)
    strong, weak = (play_bout(book, Bout([a], [b], {}, 1, 0, 3)) for a, b in ((knight, thug), (thug, knight)))
    assert (strong.rate, weak.rate, strong.is_mirrored) == (1, 0, False)


def test_a_boon_is_bought_on_top_of_prerequisites_that_both_teams_have(book):
    made = (random_character(book, dice_source(seed=seed), {}) for seed in range(100))
    purchase = purchases(book)["skills/mind-swap"]
    follower = next(filter(purchase.suits, made))
    without, with_it = (follower.after(each) for each in purchase.pair(follower))
    assert follower.character.patron == "omen-pact"
    assert with_it.base - without.base == {"mind-swap": 3}
    assert (without.base["mind-swap"], without.mastery("soultap")) == (0, 1)
    assert without.base["karma"] >= 2 * book.skills["mind-swap"].cost["karma"]
    assert not learning_problems(without, book.skills["mind-swap"])
    assert purchase.note == (
        "It first needs Clairvoyance and Soultap with Mastery 1, for 3 Shards. "
        "It can be reached only in play."
    )
    for stats in (follower, with_it):
        assert all(
            may_learn(stats, each) != bool(learning_problems(stats, each)) for each in book.skills.values()
        )


def test_a_perk_works_even_where_its_requirement_is_waived(books):
    purchase = purchases(books["qstar"])["perks/martial-arts-master"]
    anyone = random_character(books["qstar"], dice_source(seed=0), {})
    assert not purchase.suits(anyone)
    held = ([each.address for each in anyone.after(side).features()] for side in purchase.pair(anyone))
    assert [purchase.address in each for each in held] == [False, True]


def test_the_report_finds_an_overpowered_choice_in_a_yaml_game(rollbook, tmp_path):
    files = starter_files()
    write(tmp_path, **files | {"callings": files["callings"] + GIANT, "talents": files["talents"] + SINGING})
    Path("rollbook.yaml").write_text("title: Trial\ngames: [trial]\n")
    words = ("balance", *QUICKLY, "--only", "giant,singing", "--json")
    report = json.loads(rollbook(*words, "--cores", 1, "--out", "page.html"))

    (giant,) = report["contest"]["rows"]
    assert (giant["win_rate"], giant["verdict"], len(giant["against"])) == (1, "better", 2)
    ((singing,),) = (chart["rows"] for chart in report["purchases"])
    assert (singing["name"], singing["gain"], singing["changed_nothing"]) == ("Singing", 0, True)

    page = BeautifulSoup(Path("page.html").read_text("utf-8"), "html.parser")
    assert not page.select("script, img, iframe, [src]")
    assert all(each["href"].startswith(("#", "data:")) for each in page.select("[href]"))
    assert len(page.select("svg rect.better")) == len(page.select("svg .ci")) == 1
    assert "<script>Giant" in page.svg.get_text()
    assert page.tbody.get_text(" ", strip=True).startswith("<script>Giant 100% 75% to 100%")


def test_the_summary_gives_a_gain_in_words_and_says_how_to_settle_the_rest():
    rows = [
        {"name": name, "gain": gain, "verdict": verdict, "changed_nothing": False}
        for name, gain, verdict in (
            ("Rage", 0.111, "better"),
            ("Claw", 0.05, "better"),
            ("Hex", 0, "unclear"),
        )
    ]
    gains, unclear = summary(
        {"contest": None, "purchases": [{"title": "Boons", "unit": "Shard", "rows": rows}]}
    )
    assert gains.endswith(
        "Rage adds 11.1 percentage points to the win rate for each Shard spent. Next is Claw (5.0)."
    )
    assert unclear.startswith("1 result is too close to tell. Raise --fights")


def test_it_says_why_the_tactics_cannot_use_a_skill(rollbook, book):
    why = code_for(book.game.id).unusable_entries(book)["skills/dream-projection"]
    printed = rollbook("balance", "death-shatter", *QUICKLY, "--only", "Dream Projection")
    assert f"Dream Projection was not measured. {why}" in printed
    assert why in BeautifulSoup(Path("death-shatter-balance.html").read_text("utf-8"), "html.parser").text


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--only kali-sumo", "the nearest is 'kali-sudo'"),
        ("--out game.yaml", "end its name with .html"),
        ("--out nowhere/report.html", "there is no folder nowhere"),
        ("--fights 5", "from 12 to 20,000"),
    ],
)
def test_bad_input_is_refused_before_any_fight(rollbook, words, cause):
    assert cause in rollbook("balance", "death-shatter", *words.split(), code=2)
