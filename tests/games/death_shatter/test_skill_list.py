"""The skill list as a whole, its rollers, and the routes through it."""

import re

import pytest

from rollbook.games.death_shatter.rules.reputation import attitude
from rollbook.games.death_shatter.rules.routes import cheapest_route, open_at_creation
from rollbook.rules.names import slug
from rollbook_site import project
from tests.support.player import Player


def test_every_published_skill_is_still_there(book):
    addresses = (project.ROOT / "tests/site/published-addresses.txt").read_text(encoding="utf-8")
    published = set(re.findall(r"^/death-shatter/skills/([a-z0-9-]+)/", addresses, re.MULTILINE))
    known = {key for skill in book.skills.values() for key in (skill.id, *skill.former_ids)}
    assert len(published) > 100
    assert published - known == set()


def test_the_book_has_seven_attributes_and_six_patrons(book):
    assert (len(book.attributes), len(book.patrons)) == (7, 6)
    # The loader refuses only a count that is too low.
    assert book.number("attribute-count") == 7


def test_a_skills_id_follows_its_name(book):
    assert [skill.id for skill in book.skills.values() if skill.id != slug(skill.name)] == []


def ask(engine, op, pool, **request):
    return engine.answer({"op": op, "game": "death-shatter", "pool": pool, **request})


def test_the_dc_follows_the_attribute_that_it_names(engine):
    view = ask(engine, "check.preview", "shroud-claw", values={"dice": 3, "stealth": 4})
    assert (view["goal"], view["working"], view["chances"][0]["fraction"]) == ("DC 10", "14 − Stealth", "5/8")


def test_a_roll_can_be_resumed_with_karma(engine):
    first = ask(engine, "check.roll", "shroud-claw", values={"dice": 3, "stealth": 2}, faces=[1, 4, 5])
    assert first["verdict"]["text"] == "Failure by 2"
    second = engine.answer({**first["resume"], "rerolls": [0], "faces": [4]})
    assert (second["total"], second["verdict"]["text"]) == (13, "Success by 1")
    assert "doubled" in second["outcome"]


@pytest.mark.parametrize(("their_total", "outcome"), [(8, "The attack hits."), (7, "The attack misses.")])
def test_a_tied_dodge_is_a_miss(engine, their_total, outcome):
    values = {"dice": 2, "their-total": their_total}
    assert ask(engine, "check.roll", "dodge", values=values, faces=[3, 4])["outcome"] == outcome


def test_every_check_rolls_within_its_odds(engine, book):
    for skill in book.skills.values():
        for check in range(len(skill.checks)):
            request = {"check": check, "values": {"dice": 3, "dc": 9}}
            odds = ask(engine, "check.preview", skill.id, chart=True, **request)["odds"]
            assert (
                odds["minimum"]
                <= ask(engine, "check.roll", skill.id, seed=1, **request)["total"]
                <= odds["maximum"]
            )


@pytest.mark.parametrize(
    ("skill", "shards", "weeks"),
    [
        ("draconic-rage", 1, 0),
        ("shroud-claw", 1, 0),  # The tradition's free pick.
        ("dark-strike", 2, 0),
        ("soultap", 2, 0),  # A tier, but its week is waived at creation.
        ("unstoppable-momentum", 2, 0),  # By way of Slippery Bastard, not of Mastery.
        ("shadows-embrace", 3, 5),
        ("death-leap", 5, 10),
        ("slickshot", 2, 4),
        ("koriast-avatar-of-the-black-flame", 12, 20),
        ("avatar-of-the-grand-master", 6, 16),
    ],
)
def test_cheapest_routes_with_3_in_the_attribute(book, skill, shards, weeks):
    route = cheapest_route(book, book.skills[skill])
    assert (route.shards, route.weeks(book, 3)) == (shards, weeks)
    assert open_at_creation(book, book.skills[skill]) == (weeks == 0)


def test_the_sheet_can_walk_every_boons_route_at_its_price(engine, book):
    for boon in (skill for skill in book.skills.values() if skill.kind == "boon"):
        route = cheapest_route(book, boon)
        player = Player(engine, "death-shatter", build={"patron": boon.patron, "resolve_stat": "cool"})
        player.do("shards", by=route.shards - player.values["shards"])
        for step in route.steps:
            picks = [
                pool
                for grant in book.skills[step.skill].grants
                if len(grant.one_of) > 1
                for pool in grant.one_of
            ]
            pick = next(({"pick": pool} for pool in step.free if pool in picks), {})
            if step.kind == "mastery":
                player.do("master", skill=step.skill)
            else:
                player.do("learn", pool=step.skill, **pick)
            player.do("downtime")
        assert player.has(boon.id, "shards") == (1, 0), boon.id


def test_the_narrowest_attitude_wins(book):
    def felt(faction, other):
        found = attitude(book, {**book.patrons, **book.factions}[faction], book.patrons[other])
        return found.stance, found.ours

    assert felt("empire", "kali-sudo") == ("wary", False)
    assert felt("empire", "ccti") == ("aggressive", False)
    assert felt("kali-sudo", "omen-pact") == ("friendly", False)
    assert felt("omen-pact", "kali-sudo") == ("neutral", False)
    assert felt("ccti", "kali-sudo") == ("neutral", True)
