"""What a held boon stays on, what a turn offers, and whom the journal names."""

import re

import pytest

from rollbook.games.death_shatter.views.wording import with_amounts
from tests.scenarios.death_shatter.steps import SIXES, controls, effects, notes, start_fight, tap, turns, use
from tests.support.player import Objection, chips

HELD_ON_A_CREATURE = ["hypnotic-sway", "share-fate", "mind-prison", "dream-projection"]


def turn_block(gm):
    (block,) = (each for each in gm.view()["blocks"] if each.get("title", "").endswith("'s turn"))
    return block


def kept_up(gm):
    return [
        row for each in gm.view()["blocks"] if each.get("title") == "Being kept up" for row in each["items"]
    ]


def labels(holder):
    return [each["label"] for each in holder.get("buttons", ())]


@pytest.fixture
def holding(gm, seat, foe):
    """Moth holds a boon on the Hound, who is not the first foe. She has too many dice to fail."""

    def held(skill):
        seat("Moth", cool=9, karma=4, bluff=3, intuition=20, **{skill: 20 if skill != "mind-prison" else 1})
        boss, hound = foe("Boss"), foe("Hound")
        start_fight(gm, "Moth", boss, hound)
        gm.do("use", skill=skill, member="Moth", target=hound, seed=1, allow=skill == "dream-projection")
        assert len(effects(gm.handed_back("Moth"))) == 1
        return boss, hound

    return held


@pytest.mark.parametrize("skill", HELD_ON_A_CREATURE)
def test_a_held_boon_stays_on_its_creature(gm, holding, skill):
    boss, hound = holding(skill)
    gm.do("use", skill="cool", member="Moth", target=boss, seed=1, allow=True)
    assert controls(gm.plan("use", skill=skill, member="Moth", again=1))["target"]["value"] == gm.key(hound)
    for other in (boss, "nobody"):
        with pytest.raises(Objection, match=r"is on Hound 1\. To move it, start it afresh"):
            use(gm, skill, member="Moth", target=other, again=1)


@pytest.mark.parametrize("skill", HELD_ON_A_CREATURE)
@pytest.mark.parametrize("ending", ["removed", "beaten", "user falls"])
def test_a_held_boon_ends_without_its_creature(gm, holding, skill, ending):
    boss, hound = holding(skill)
    if ending == "removed":
        gm.do("leave", member=hound)
    else:
        gm.do("damage", member=hound if ending == "beaten" else "Moth", amount=99)
    assert effects(gm.handed_back("Moth")) == {}
    assert kept_up(gm) == []
    with pytest.raises(Objection, match="is not active"):
        use(gm, skill, member="Moth", target=boss, again=1)


def test_a_boon_that_the_gm_lets_move_frees_its_first_creature(gm, holding):
    boss, hound = holding("hypnotic-sway")
    gm.do("use", skill="hypnotic-sway", member="Moth", target=boss, again=1, seed=1, allow=True)
    assert [set(effects(gm.handed_back(each))) for each in (boss, hound)] == [{"Hypnotized"}, {"Disoriented"}]


def test_rows_and_panels_name_the_other_creature(gm, holding):
    _, hound = holding("hypnotic-sway")
    rows = gm.items()
    assert chips(rows["Moth"]) == [("Hypnotic Sway on Hound 1", None)]
    assert chips(rows[hound]) == [("Hypnotized from Moth", None)]
    blocks = gm.view(tab=f"member-{gm.key('Moth')}")["blocks"]
    details = [item.get("detail", "") for block in blocks for item in block.get("items", ())]
    assert any(each.startswith("on Hound 1, ") for each in details)


def test_mind_prison_is_maintained_on_both_turns_and_neither_side_is_offered_actions(gm, holding):
    boss, hound = holding("mind-prison")
    own = turn_block(gm)
    assert (own["note"], labels(own)) == ("Moth can take no actions, because of Mind Prison.", [])
    assert labels(kept_up(gm)[0]) == ["Maintain", "End"]
    assert turns(gm, 1) == [(1, boss)]
    assert kept_up(gm) == []
    gm.do("next-turn")
    theirs = turn_block(gm)
    assert (theirs["note"], labels(theirs)) == ("Hound 1 can take no actions, because of Mind Prison.", [])
    assert labels(gm.items()["Moth"]) == []
    (before,) = gm.of(hound, "resolve")
    done = tap(gm, "Moth: Mind Prison", "Maintain", faces=[6] * 20 + [1, 4])
    assert gm.of(hound, "resolve") == (before - 4,)
    assert "against Hound 1's Intuition roll of 1" in done["result"]["text"]
    assert "Roll 1 die," in done["result"]["outcome"]


def test_a_turn_offers_only_the_actions_that_are_left(gm, seat, foe):
    seat("Moth")
    start_fight(gm, "Moth", foe())
    gm.do("other-action", speed="focus")
    assert labels(turn_block(gm)) == ["Use a skill", "Spend a flash action"]
    gm.do("other-action", speed="flash")
    assert labels(turn_block(gm)) == ["Use a skill"]


def test_a_fallen_characters_turn_offers_respawning_and_going_home(gm, seat, foe):
    seat("Moth")
    seat("Slag")
    start_fight(gm, "Moth", foe(), "Slag")
    gm.do("damage", member="Moth", amount=12)
    block = turn_block(gm)
    assert block["note"] == "Moth is at zero Resolve, and can take no actions."
    assert labels(block) == ["Respawn at a cairn", "Go home", "Be revived"]
    assert labels(gm.items()["Ghoul 1"]) == []
    gm.send(block["buttons"][1]["action"], block["buttons"][1]["args"])
    assert gm.save["character"]["away"] == [gm.key("Moth")]


@pytest.mark.parametrize(
    ("rolled", "told"),
    [
        (5, "Moth: Share Fate prevents 3 damage. Resolve 12 → 10. The attacker takes 6 damage."),
        (3, "Moth: Share Fate prevents 3 damage. The attacker takes 6 damage."),
    ],
)
def test_each_change_of_resolve_is_named_and_in_order(gm, seat, foe, rolled, told):
    seat("Moth", share_fate=3, balance=3, karma=2)
    use(gm, "share-fate", 6, 6, 6, member="Moth", target=foe())
    done = gm.do("attack", member="Ghoul 1", target="Moth", armor=1, faces=[6, rolled])
    assert done["notes"] == [f"Deals {rolled} blunt damage.", told, "Ghoul 1: Resolve 20 → 14."]


def test_typed_damage_names_who_dealt_it(gm, seat, foe):
    seat("Moth", share_fate=3, karma=2)
    use(gm, "share-fate", 6, 6, 6, member="Moth", target=foe())
    assert (
        gm.do("damage", member="Moth", amount=5, from_="Ghoul 1")["label"]
        == "Moth: Take 5 damage from Ghoul 1"
    )


def test_every_skill_that_is_used_on_a_target_names_it_in_the_journal(engine, gm, seat, foe):
    seat("Moth", cool=9)
    ghoul, start, unnamed = foe(), gm.save, []
    skills = [each for each in engine.books["death-shatter"].skills.values() if each.is_active]
    for skill in skills:
        gm.save = start
        listed = controls(gm.plan("use", skill=skill.id, member="Moth")).get("check")
        for check in [{"check": key} for key, _ in listed["options"]] if listed else [{}]:
            gm.save, args = start, {"skill": skill.id, "member": "Moth", **check}
            if "target" in controls(gm.plan("use", **args)):
                done = gm.do("use", target=ghoul, seed=1, allow=True, **args)
                told = done["result"]["text"] if done["result"] else done["label"]
                unnamed += [] if ghoul in f"{told} {notes(done)}" else [skill.id]
    assert len(skills) > 50
    assert unnamed == []


@pytest.fixture
def indigo(gm, seat, foe):
    def fighting(*names):
        seat("Indigo", dominate_time=4, conduit=9)
        start_fight(gm, "Indigo", *map(foe, names))

    return fighting


@pytest.mark.parametrize(("foes", "earlier", "warns"), [("A", 0, True), ("AB", 0, False), ("AB", 1, True)])
def test_a_reversal_that_changes_nothing_says_so_before_and_after(gm, indigo, foes, earlier, warns):
    indigo(*foes)
    for _ in range(earlier):
        use(gm, "dominate-time", *SIXES, reverse=1)
    form = gm.plan("use", skill="dominate-time", reverse=1, again=earlier)
    assert any("would change nothing" in each for each in form["warnings"]) == warns
    assert form["title"] == "Indigo: Dominate Time · Change a turn"
    use(gm, "dominate-time", *SIXES, reverse=1, again=earlier)
    told = [notes(gm.do("next-turn")) for _ in range(earlier + 1)][-1]
    assert ("changes nothing" in told, "reverses the order" in told) == (warns, not warns)


@pytest.mark.parametrize("ending", ["own turn", "end of the fight"])
def test_dominate_time_goes_on_for_free_only_until_its_users_next_turn(gm, indigo, ending):
    indigo("A", "B", "C")
    use(gm, "dominate-time", *SIXES, target="A 1")
    assert turns(gm, 1) == [(1, "B 1")]
    tap(gm, "Indigo: Dominate Time", "Change another turn", faces=SIXES, target=gm.key("C 1"))
    assert gm.of("Indigo", "conduit") == (9 - 3,)
    gm.do("next-turn" if ending == "own turn" else "end-fight")
    assert effects(gm.handed_back("Indigo")) == {}
    form = gm.plan("use", skill="dominate-time", member="Indigo")
    assert (form["goal"], form["notes"][0]) == ("DC 20", "Costs 3 Conduit (they have 6).")


def test_an_offer_ends_with_the_turn_in_which_it_was_made(gm, seat, foe):
    seat("Rose", counter_strike=2, parry=2)
    start_fight(gm, ghoul := foe(), foe("Rat"), "Rose")
    gm.do("attack", member=ghoul, target="Rose", check="against-a-parry", faces=[1, 6, 6])
    assert "end of this turn" in gm.items()["Rose: Counter Strike"]["detail"]
    gm.do("next-turn")
    assert effects(gm.handed_back("Rose")) == {}


def test_an_amount_of_one_is_never_followed_by_a_plural(engine):
    skills = engine.books["death-shatter"].skills.values()
    texts = [
        text for skill in skills for each in skill.checks for text in (each.success, each.failure, each.tie)
    ]
    filled = with_amounts(" ".join([*texts, *(each.summary for each in skills)]), dict.fromkeys("XYZ", 1))
    assert "Roll 1 die" in filled
    assert re.findall(r"\b1 (?:extra |more )?(?:dice|feet|[a-z]+[^s ]s)\b", filled) == []
