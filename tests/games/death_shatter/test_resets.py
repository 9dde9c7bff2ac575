"""What a labyrinth's reset leaves alone: a beaten boss, and the loot."""

import pytest


@pytest.fixture
def gang(gm, seat):
    seat("Rose", balance=3)
    gm.do("stat-block", name="Rat", resolve=5, more=1, credits=40, count=2)
    gm.do("enter-labyrinth")
    return gm


def beat(gm, *names):
    for name in names:
        gm.do("damage", member=name, amount=99)


def test_a_beaten_boss_stays_beaten_after_a_rest(gang):
    gang.do("stat-block", name="Warden", resolve=30, boss=1)
    gang.do("boss", member="Rat 2", boss=1)
    beat(gang, "Warden 1", "Rat 1")
    gang.do("damage", member="Rat 2", amount=2)
    notes = " ".join(gang.do("cairn", cairn=1, deed="honour")["notes"])
    assert [gang.of(name, "resolve") for name in ("Warden 1", "Rat 1", "Rat 2")] == [(0,), (5,), (5,)]
    assert "Rat 1 and Rat 2" in notes and "does not return: Warden 1" in notes
    assert "Boss" in gang.items(tab="foes")["Warden 1"]["detail"]


def test_the_loot_outlasts_a_reset_that_waited_for_the_fight(gang):
    gang.do("cairn", cairn=1, deed="honour")
    gang.do("start-fight")
    beat(gang, "Rat 1", "Rat 2", "Rose")
    gang.do("respawn", member="Rose")
    assert "dropped 80 credits" in " ".join(gang.do("end-fight")["notes"])
    assert gang.of("Rat 1", "resolve") == (5,)
    assert "80 credits" in gang.plan("award")["warnings"][0]


def test_loot_outlasts_clearing_the_foes_and_is_awarded_once(gang):
    beat(gang, "Rat 1", "Rat 2")
    gang.do("award", credits=50)
    gang.do("clear-foes")
    assert "30 credits" in gang.plan("award")["warnings"][0]
    gang.do("award", credits=100)
    assert (gang.plan("award")["warnings"], gang.of("Rose", "credits")[0] >= 150) == ([], True)


def test_a_row_shows_the_armor_that_was_typed_for_it(gang):
    gang.do("attack", member="Rose", target="Rat 1", armor=6, seed=1)
    assert "Armor 6" in gang.items(tab="foes")["Rat 1"]["detail"]


def test_an_award_to_several_says_that_it_is_for_each(gang, seat):
    seat("Wren")
    beat(gang, "Rat 1", "Rat 2")
    plan = gang.plan("award", credits=40)
    assert plan["title"] == "Award 40 credits each" and plan["warnings"][0].endswith("that is 40 each.")
