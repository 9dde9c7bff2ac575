"""Kali-Sudo's Guarded Mantis tradition, and its boons."""

import pytest

from tests.scenarios.death_shatter.steps import (
    actions_spent,
    damage_dealt,
    effects,
    go_to_turn_of,
    judged,
    monk,
    notes,
    sheet,
    start_fight,
    table,
    tap,
    turns,
    use,
)
from tests.support.player import Objection


@sheet("counter-strike")
def test_counter_strike_hits_for_half_and_pays_with_lift(make):
    rose = make(balance=3, lift=2, counter_strike=2)
    # It rolls its own 2 dice. Half of 5 damage, rounded up, is 3.
    done = use(rose, "counter-strike", 4, 4, 5, dc=8)
    assert (judged(done), damage_dealt(done), rose.has("lift", "balance")) == ((8, "success"), 3, (1, 3))


@sheet("counter-strike")
@pytest.mark.parametrize("against", [{"dc": 9}, {"check": "against-a-dodge", "their_total": 8}])
def test_a_missed_or_tied_counter_strike_pays_with_balance(make, against):
    rose = make(balance=3, lift=2, counter_strike=2)
    use(rose, "counter-strike", 4, 4, **against)
    assert rose.has("lift", "balance") == (2, 2)


@table("counter-strike")
def test_counter_strike_is_free_once_in_each_enemys_turn(gm, seat, foe):
    seat("Rose", balance=3, lift=3, parry=2, counter_strike=2)
    foes = foe(balance=2), foe("Rat")
    gm.do("start-fight")
    for name in foes:
        go_to_turn_of(gm, name)
        gm.do("attack", member=name, target="Rose", check="against-a-parry", faces=[4, 2, 2])
        aimed = {"member": "Rose", "target": name}
        assert gm.plan("use", skill="counter-strike", **aimed)["warnings"] == []
        # 8 meets armor 8, for half of 5, rounded up.
        use(gm, "counter-strike", 4, 4, 5, **aimed)
        assert gm.of(name, "resolve") == (20 - 3,)
        with pytest.raises(Objection, match="turn"):
            use(gm, "counter-strike", 4, 4, 5, **aimed)
    # Only the two Parries took actions.
    assert (gm.of("Rose", "lift", "resolve"), actions_spent(gm, "Rose")) == ((1, 12), ["flash", "flash"])


MANTIS = monk("guarded-mantis", "counter-strike")


FREE_COUNTER = "Guarded Mantis's free attack"


@sheet("guarded-mantis")
def test_guarded_mantis_attacks_against_half_the_armor(make):
    rose = make(**MANTIS)
    assert rose.has("dodge", "parry", "counter-strike") == (2, 2, 1)
    use(rose, "guarded-mantis")
    # Half of 9, rounded up, is 5.
    assert judged(tap(rose, FREE_COUNTER, "Attack", [5, 1], dc=9)) == (5, "success")
    assert rose.plan("attack", dc=9)["goal"] == "DC 9"


@table("guarded-mantis")
def test_guarded_mantis_answers_the_third_attack_in_a_row_by_one_enemy(gm, seat, foe):
    seat("Rose", **MANTIS)
    seat("Slag")
    ghoul, rat = foe(armor=9), foe("Rat")
    start_fight(gm, ghoul, rat, "Rose", "Slag")
    attacks = [
        (ghoul, "Rose"),
        (ghoul, "Rose"),
        (ghoul, "Slag"),
        (ghoul, "Rose"),
        (rat, "Rose"),
        (ghoul, "Rose"),
    ]
    for member, target in [*attacks, (ghoul, "Rose")]:
        assert f"Rose: {FREE_COUNTER}" not in gm.items()
        gm.do("attack", member=member, target=target, armor=9, free=1, faces=[1])
    assert judged(tap(gm, f"Rose: {FREE_COUNTER}", "Attack", [5, 4])) == (5, "success")
    assert (gm.of(ghoul, "resolve"), actions_spent(gm, "Rose")) == ((16,), [])
    assert f"Rose: {FREE_COUNTER}" not in gm.items()


def test_a_successful_parry_offers_counter_strike(gm, seat, foe):
    seat("Rose", **MANTIS)
    start_fight(gm, ghoul := foe(armor=5), "Rose")
    gm.do("attack", member=ghoul, check="against-a-dodge", free=1, faces=[1, 6, 6])
    gm.do("attack", member=ghoul, check="against-a-parry", faces=[6, 1, 1, 1])
    assert "Rose: Counter Strike" not in gm.items()
    turns(gm, 2)
    gm.do("attack", member=ghoul, check="against-a-parry", faces=[1, 6, 6])
    tap(gm, "Rose: Counter Strike", "Use", [5, 5])
    assert gm.of(ghoul, "resolve") == (20 - 3,)
    assert "Rose: Counter Strike" not in gm.items()


@sheet("hypnotic-sway")
def test_hypnotic_sway_pays_once_and_grows_harder(make):
    rose = make(hypnotic_sway=3, bluff=3)
    # The DC is 10 + Intuition 2, and then 1 more.
    assert judged(use(rose, "hypnotic-sway", 4, 4, 4, **{"target.intuition": 2})) == (12, "success")
    assert judged(use(rose, "hypnotic-sway", 4, 4, 4, again=1, **{"target.intuition": 2})) == (12, "failure")
    assert (rose.has("bluff"), effects(rose)) == ((2,), {})


@table("hypnotic-sway")
def test_a_hypnotized_enemy_attacks_only_the_monk_and_is_unlucky_against_others(gm, seat, foe):
    seat("Rose", hypnotic_sway=3)
    seat("Slag")
    ghoul = foe()
    use(gm, "hypnotic-sway", 4, 4, 3, member="Rose", target=ghoul)
    assert gm.of(ghoul, "armor") == (8 - 2,)
    with pytest.raises(Objection, match="Hypnotized"):
        gm.do("attack", member=ghoul, target="Slag")
    assert judged(gm.do("attack", member=ghoul, target="Rose", armor=7, faces=[6])) == (6, "failure")
    # Against Slag its Dodge rolls 2 dice and drops the 6, so his 3 beats its 2.
    assert judged(gm.do("attack", member="Slag", check="against-a-dodge", faces=[3, 6, 2, 1])) == (
        3,
        "success",
    )
    assert judged(gm.do("attack", member="Rose", check="against-a-dodge", faces=[3, 6])) == (3, "failure")
    assert gm.of(ghoul, "bad-luck") == (0,)


@pytest.mark.parametrize("ending", ["by hand", "failure", "another target"])
def test_a_sway_leaves_its_target_disoriented_however_it_ends(gm, seat, foe, ending):
    seat("Rose", hypnotic_sway=3, bluff=3)
    ghoul, rat = foe(), foe("Rat")
    start_fight(gm, "Rose", ghoul, rat)
    use(gm, "hypnotic-sway", 6, 6, 6, member="Rose", target=ghoul, free=1)
    if ending == "by hand":
        done = gm.do("as-member", member="Rose", do="end")
    elif ending == "failure":
        done = use(gm, "hypnotic-sway", 1, 1, 1, member="Rose", again=1)
    else:
        done = use(gm, "hypnotic-sway", 6, 6, 6, member="Rose", target=rat)
    assert (list(effects(gm.handed_back(ghoul))), notes(done).count("Disoriented until")) == (
        ["Disoriented"],
        1,
    )
    gm.do("next-turn")
    assert effects(gm.handed_back(ghoul)) == {}


@sheet("panoramic-senses")
def test_panoramic_senses_gives_a_shard_an_immunity_and_a_contest(make):
    rose = make(panoramic_senses=2)
    assert rose.has("perception") == (2,)
    with pytest.raises(Objection, match="immune"):
        rose.do("condition", condition="surprised")
    assert "For 2 turns" in use(rose, "panoramic-senses", 4, 4, their_total=7)["result"]["outcome"]


@table("panoramic-senses")
def test_panoramic_senses_makes_stealth_fail_for_x_turns(gm, seat, foe):
    seat("Rose", panoramic_senses=2)
    start_fight(gm, "Rose", ghoul := foe())
    use(gm, "panoramic-senses", 4, 4, 6, member="Rose", target=ghoul)
    verdicts = []
    for _ in range(3):
        gm.do("next-turn")
        verdicts.append(
            gm.do("use", member=ghoul, skill="stealth", dc=1, seed=1)["result"]["verdict"]["kind"]
        )
        gm.do("next-turn")
    assert verdicts == ["failure", "failure", "success"]


STILL = {"eerie_stillness": 2, "counter_strike": 1, "balance": 4, "karma": 2, "lift": 5}


@sheet("eerie-stillness")
def test_eerie_stillness_lifts_the_limit_adds_dice_and_waives_the_cost(make):
    rose = make(**STILL)
    boons = {"eerie-stillness-counter-strike": 1, "eerie-stillness-free-counter-strike": 1}
    assert judged(use(rose, "counter-strike", 3, 3, 3, 1, dc=9, **boons)) == (9, "success")
    assert rose.has("lift") == (5,)
    assert "already used" in " ".join(rose.plan("use", skill="counter-strike", dc=1)["warnings"])
    # The DC is 16 - Balance 4, and it lasts for Balance 4 turns.
    assert judged(use(rose, "eerie-stillness", 6, 6)) == (12, "success")
    assert rose.plan("use", skill="counter-strike", dc=1)["warnings"] == []
    assert (effects(rose), rose.has("karma")) == ({"Eerie Stillness": 4}, (0,))


@table("eerie-stillness")
def test_eerie_stillness_allows_a_second_counter_strike_in_one_turn(gm, seat, foe):
    seat("Rose", **STILL)
    start_fight(gm, ghoul := foe(armor=5), "Rose")
    use(gm, "counter-strike", 5, 4, member="Rose")
    with pytest.raises(Objection, match="no uses left this turn"):
        use(gm, "counter-strike", member="Rose")
    use(gm, "eerie-stillness", 6, 6, member="Rose")
    for _ in range(2):
        use(gm, "counter-strike", 5, 4, member="Rose")
    assert gm.of(ghoul, "resolve") == (20 - 3 * 2,)


def test_attacking_a_hypnotized_target_with_no_armor_does_not_give_it_any(gm, seat):
    seat("Rose", hypnotic_sway=3)
    seat("Slag")
    use(gm, "hypnotic-sway", 6, 6, 6, member="Rose", target="Slag")
    gm.do("attack", member="Rose", target="Slag", faces=[1, 1])
    gm.do("as-member", member="Rose", do="end")
    controls = gm.plan("attack", member="Rose", target="Slag")["controls"]
    assert next(each["value"] for each in controls if each["id"] == "armor") == 0
