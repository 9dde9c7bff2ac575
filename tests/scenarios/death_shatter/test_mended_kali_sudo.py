"""Kali-Sudo boons that give a free action, answer an attack, or hold an enemy."""

import pytest

from tests.scenarios.death_shatter.mended_steps import (
    SIXES,
    controls,
    notes,
    sheet,
    start_fight,
    table,
    tap,
    turns,
)
from tests.scenarios.death_shatter.steps import PLATE, actions_spent, damage_dealt, effects, judged, use
from tests.support.player import Objection


def monk(tradition, pick, **dice):
    return {"patron": "kali-sudo", "choices": {tradition: pick}, tradition: 1, **dice}


TIGER, MANTIS = monk("tigers-paw", "shroud-claw"), monk("guarded-mantis", "counter-strike")


@sheet("tigers-paw")
def test_tigers_paw_gives_two_free_shards(make):
    rose = make(**TIGER)
    assert rose.has("stealth", "shroud-claw") == (2, 1)
    assert judged(use(rose, "stealth", 4, 3, dc=7)) == (7, "success")


@table("tigers-paw")
def test_tigers_paw_makes_one_stealth_check_a_turn_free(gm, seat, foe):
    seat("Rose", **TIGER)
    start_fight(gm, "Rose", foe())
    for _ in range(2):
        assert "Tigers Paw: this takes no action." in gm.plan("use", member="Rose", skill="stealth")["notes"]
        use(gm, "stealth", 1, 1, member="Rose")
        assert actions_spent(gm, "Rose") == []
        use(gm, "stealth", 1, 1, member="Rose")
        assert actions_spent(gm, "Rose") == ["focus"]
        turns(gm, 2)


FREE_STRIKE = "Dark Strike's free attack"


@sheet("dark-strike")
@pytest.mark.parametrize(("faces", "left"), [([5, 1], [FREE_STRIKE]), ([4], [])])
def test_dark_strike_offers_a_second_attack_only_after_a_hit(make, faces, left):
    rose = make(dark_strike=3, balance=3, mettle=3)
    # The DC is 18 - Balance 3.
    assert judged(use(rose, "dark-strike", 5, 5, 5)) == (15, "success")
    rose.do("attack", dc=5, faces=faces)
    assert (list(effects(rose)), rose.has("mettle")) == (left, (1,))
    if left:
        tap(rose, FREE_STRIKE, "Attack", [6, 1], dc=5)
        assert effects(rose) == {}


@table("dark-strike")
def test_dark_strike_gives_one_attack_after_both_actions_are_spent(gm, seat, foe):
    seat("Rose", dark_strike=3, balance=3, mettle=3, muscle=2)
    start_fight(gm, "Rose", ghoul := foe())
    use(gm, "dark-strike", 5, 5, 5, member="Rose")
    gm.do("attack", member="Rose", faces=[4, 4, 3])
    tap(gm, f"Rose: {FREE_STRIKE}", "Attack", [4, 4, 5])
    assert (gm.of(ghoul, "resolve"), actions_spent(gm, "Rose")) == ((20 - 3 - 5,), ["flash", "focus"])
    with pytest.raises(Objection, match="no focus action left"):
        gm.do("attack", member="Rose")


LEAPER = {"death_leap": 3, "balance": 3, "speed": 3, "muscle": 2}


@sheet("death-leap")
@pytest.mark.parametrize(
    ("attack", "is_dealt"), [({"dc": 9}, True), ({"check": "against-a-dodge", "their_total": 9}, False)]
)
def test_death_leap_deals_its_damage_on_a_miss_unless_they_react(make, attack, is_dealt):
    rose = make(**LEAPER)
    use(rose, "death-leap", 5, 5, 5, spare_feet=10)
    # The check's 15, and 10 feet to spare.
    assert ("from the leap: 25" in notes(rose.do("attack", faces=[1, 1], **attack))) == is_dealt
    assert (rose.has("speed"), effects(rose)) == ((1,), {})


@table("death-leap")
@pytest.mark.parametrize(
    ("check", "faces", "is_weak", "lost"),
    [
        ("against-armor", [1, 1], 0, 25),
        # Blunt damage on a vulnerable target adds Muscle 2.
        ("against-armor", [1, 1], 1, 25 + 2),
        ("against-a-dodge", [3, 3, 5, 4], 0, 25 + 4),
        ("against-a-dodge", [3, 3, 6], 0, 0),
    ],
)
def test_death_leap_lands_with_the_attack(gm, seat, foe, check, faces, is_weak, lost):
    seat("Rose", **LEAPER)
    ghoul = foe(resolve=40, vulnerable_blunt=is_weak)
    use(gm, "death-leap", 5, 5, 5, member="Rose", target=ghoul, spare_feet=10)
    assert gm.of(ghoul, "resolve") == (40,)
    gm.do("attack", member="Rose", target=ghoul, check=check, faces=faces)
    assert gm.of(ghoul, "resolve") == (40 - lost,)


RIFLE = {"name": "Rifle", "complexity": "conventional", "type": "piercing", "range": "fired", "feet": 60}


@sheet("wrecking-shell")
def test_wrecking_shell_waits_for_a_melee_attack(make):
    rose = make(wrecking_shell=2)
    rose.do("armor", **PLATE)
    rose.do("weapon", **RIFLE)
    use(rose, "wrecking-shell", 6, 6, doublings=3)
    hits = [
        rose.do("attack", weapon=each, dc=1, faces=[6, 3]) for each in ("Rifle", "Bare hands", "Bare hands")
    ]
    assert list(map(damage_dealt, hits)) == [3, 3 + 12, 3]


@table("wrecking-shell")
def test_wrecking_shell_is_blunt_whatever_the_weapon(gm, seat, foe):
    seat("Rose", wrecking_shell=2, muscle=4, balance=2)
    gm.do("as-member", member="Rose", do="armor", **PLATE)
    gm.do("as-member", member="Rose", do="weapon", name="Sword", type="slashing")
    ghoul = foe(vulnerable_blunt=1)
    use(gm, "wrecking-shell", 2, 3, member="Rose", doublings=2)
    gm.do("attack", member="Rose", target=ghoul, faces=[4, 4, 1])
    # 1 for the sword, 5 for the shell, and Muscle 4 for the weakness.
    assert gm.of(ghoul, "resolve") == (20 - 10,)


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


CRANE = {"river_step": 2, "balance": 4, "karma": 2}


@sheet("river-step")
def test_river_step_is_rolled_against_its_own_dc(make):
    rose = make(**CRANE)
    # The DC is 14 - Balance 4.
    assert judged(use(rose, "river-step", 5, 5)) == (10, "success")
    assert rose.has("karma") == (1,)


@table("river-step")
@pytest.mark.parametrize(
    ("faces", "kind", "lost"),
    [([6, 5, 5], "failure", 0), ([6, 5, 4, 3], "success", 3), ([3, 5, 4], "failure", 0)],
)
def test_river_step_avoids_an_attack_or_leaves_it_to_armor(gm, seat, foe, faces, kind, lost):
    seat("Rose", **CRANE)
    start_fight(gm, foe(), "Rose")
    form = gm.plan("attack", armor=4)
    assert ["against-river-step", "Against River Step"] in controls(form)["check"]["options"]
    # 1d6 meets armor 4 half the time, and 2d6 misses DC 10 five times in six.
    assert "against River Step 41.7%" in form["notes"][0]
    done = gm.do("attack", check="against-river-step", armor=4, faces=faces)
    assert judged(done) == (faces[0], kind)
    assert (gm.of("Rose", "resolve", "karma"), actions_spent(gm, "Rose")) == ((12 - lost, 1), ["flash"])


def test_river_step_stands_in_for_a_dodge_against_a_skill(gm, seat):
    seat("Rose", **CRANE)
    seat("Slag", blood_fire_tongue=1, literacy=2)
    for faces, left in (([6, 5, 5], 12), ([6, 1, 1], 6)):
        use(gm, "blood-fire-tongue", *faces, member="Slag", target="Rose", check="against-river-step")
        assert gm.of("Rose", "resolve") == (left,)


FATED = {"share_fate": 3, "balance": 2, "karma": 2}


@sheet("share-fate")
def test_share_fate_says_how_much_goes_back(make):
    rose = make(**FATED)
    use(rose, "share-fate", 5, 4, 4)
    # Balance 2 is prevented, and goes back with the skill's 3.
    assert "The attacker takes 5 damage" in notes(rose.do("damage", amount=8, share_fate_damage_reduction=1))
    assert rose.has("resolve") == (12 - 6,)


@table("share-fate")
def test_share_fate_sends_back_only_that_creatures_damage_however_it_is_dealt(gm, seat):
    seat("Rose", cool=9, **FATED)
    seat("Slag", cool=9, blood_fire_tongue=1)
    seat("Wren")
    use(gm, "share-fate", 5, 4, 4, member="Rose", target="Slag")
    gm.do("attack", member="Wren", target="Rose", armor=1, faces=[6, 5])
    assert [gm.of(name, "resolve") for name in ("Rose", "Wren")] == [(31,), (12,)]
    gm.do("attack", member="Slag", target="Rose", faces=[6, 5])
    use(gm, "blood-fire-tongue", 5, member="Slag", target="Rose")
    gm.do("damage", member="Rose", amount=5, from_="Slag")
    # Each 5 damage deals 3 to Rose, and 2 + 3 to Slag.
    assert [gm.of(name, "resolve") for name in ("Rose", "Slag")] == [(31 - 9,), (36 - 15,)]


WILD = {"wild_allegiance": 2, "balance": 5}


@sheet("wild-allegiance")
def test_wild_allegiance_boosts_a_skill_and_cannot_hinder_one(make):
    rose = make(**WILD)
    with pytest.raises(Objection, match="only from an attribute"):
        use(rose, "wild-allegiance", direction=-1, boost="dodge")
    # The DC is 16 - Balance 5, and X is half of 5, rounded up.
    use(rose, "wild-allegiance", 6, 5, boost="dodge")
    assert (rose.has("dodge", "balance"), effects(rose)) == ((1 + 3, 2), {"Wild Allegiance": 3})


@table("wild-allegiance")
def test_wild_allegiance_lists_only_attributes_to_hinder(gm, seat, foe):
    seat("Rose", **WILD)
    args = {"member": "Rose", "target": foe(muscle=4), "direction": -1}
    listed = dict(controls(gm.plan("use", skill="wild-allegiance", **args))["boost"]["options"])
    assert set(listed) == {"intuition", "muscle", "balance", "conduit", "nerd", "cool", "karma"}
    use(gm, "wild-allegiance", 6, 5, boost="muscle", **args)
    assert gm.of("Ghoul 1", "muscle") == (4 - 3,)


REDIRECTS, TAKING = {"redirect_animosity": 4, "balance": 4, "karma": 2}, "Dice to take from the attacker"


@sheet("redirect-animosity")
def test_redirect_animosity_takes_no_more_dice_than_it_prevented_damage(make):
    rose = make(**REDIRECTS)
    # The DC is 20 - Balance 4. X is 4, and only 3 damage comes.
    use(rose, "redirect-animosity", 4, 4, 4, 4)
    rose.do("damage", amount=3)
    with pytest.raises(Objection, match="only 3 left"):
        tap(rose, TAKING, "Take dice", dice_taken=4)
    assert "the attacker loses: 3" in notes(tap(rose, TAKING, "Take dice", dice_taken=3))
    assert (rose.has("resolve", "balance", "karma"), effects(rose)) == ((12, 2, 0), {})


@table("redirect-animosity")
def test_redirect_animosity_divides_the_dice_among_the_attackers_attributes(gm, seat, foe):
    seat("Rose", **REDIRECTS)
    start_fight(gm, ghoul := foe(muscle=4, balance=2), "Rose")
    gm.do("attack", member=ghoul, check="against-redirect-animosity", armor=5, faces=[*SIXES, 4, 4, 4, 4, 6])
    assert gm.of("Rose", "resolve", "balance", "karma") == (12 - 2, 2, 0)
    for pool, dice in (("muscle", 2), ("balance", 1), ("muscle", 1)):
        tap(gm, f"Rose: {TAKING}", "Take dice", boost=pool, dice_taken=dice)
    assert gm.of(ghoul, "muscle", "balance") == (4 - 3, 2 - 1)
    assert (effects(gm.handed_back(ghoul)), effects(gm.handed_back("Rose"))) == (
        {"Redirect Animosity": 4},
        {},
    )
