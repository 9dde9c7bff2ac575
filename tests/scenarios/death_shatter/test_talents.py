"""The talents that anyone may learn."""

import pytest

from tests.scenarios.death_shatter.steps import (
    PLATE,
    RIFLE,
    actions_spent,
    effects,
    judged,
    notes,
    sheet,
    start_fight,
    table,
    use,
)
from tests.support.player import Objection


@sheet("creature-speaker")
def test_creature_speaker_adds_its_dice_only_with_the_chosen_species(make):
    wren = make(creature_speaker=2)
    # Animal Handling 1 + Creature Speaker 2 = 3 dice.
    done = use(wren, "animal-handling", 2, 3, 4, dc=9, creature_speaker_animal_handling=1)
    assert judged(done) == (9, "success")
    assert wren.plan("use", skill="animal-handling")["button"] == "Roll 1d6"


@sheet("creature-speaker")
def test_another_species_needs_mastery_and_a_shard(make):
    with pytest.raises(Objection, match="Mastery 1"):
        make(creature_speaker=2).do("study", kind="species", name="Crows")
    wren = make(creature_speaker=2, mastery={"creature-speaker": 1})
    (shards,) = wren.has("shards")
    wren.do("study", kind="species", name="Crows")
    assert wren.has("shards") == (shards - 1,)


@table("creature-speaker")
def test_creature_speaker_wins_over_a_wary_dog(gm, seat, foe):
    seat("Wren", creature_speaker=2)
    aimed = {"member": "Wren", "target": foe("Dog", disposition=-3), "creature_speaker_animal_handling": 1}
    # 3 dice roll 12, and Wary takes off 3. The success raises the dog's disposition by 1.
    assert judged(use(gm, "animal-handling", 4, 4, 4, dc=9, **aimed)) == (9, "success")
    assert gm.handed_back("Dog 1").save["character"]["resources"]["disposition"] == -2


@sheet("heavy-armor")
def test_heavy_armor_eases_the_penalty_of_one_set(make):
    slag = make(heavy_armor=3)
    slag.do("armor", **PLATE)
    # 30 + 2 × Speed 1 = 32. Less 10 is 22, which rounds down to 20. Less (10 − 3) is 25.
    assert slag.has("movement") == (20,)
    assert judged(use(slag, "heavy-armor", 3, 3, 4, dc=10)) == (10, "success")
    assert slag.has("movement") == (25,)
    slag.do("armor", **PLATE | {"name": "Other plate", "worn": 1})
    assert slag.has("movement") == (20,)


@sheet("heavy-armor")
@pytest.mark.parametrize(("weight", "feet"), [(20, 10), (60, 5)])
def test_a_failed_armor_check_costs_its_weight_and_waits_for_a_sleep(make, weight, feet):
    slag = make(heavy_armor=3)
    slag.do("armor", **PLATE | {"weight": weight})
    # 32 − 20 = 12, which rounds down to 10. Armor never slows you below 5.
    use(slag, "heavy-armor", 3, 3, 3, dc=10)
    assert slag.has("movement") == (feet,)
    with pytest.raises(Objection, match="Sleep before"):
        use(slag, "heavy-armor", 6, 6, 6, dc=10)
    slag.do("sleep")
    use(slag, "heavy-armor", 6, 6, 6, dc=10)
    assert slag.has("movement") == (25,)


@table("heavy-armor")
def test_heavy_armor_takes_no_action_and_leaves_the_armors_value(gm, seat, foe):
    seat("Slag", balance=2, heavy_armor=3)
    gm.do("as-member", member="Slag", do="armor", **PLATE)
    ghoul = foe()
    gm.do("start-fight")
    use(gm, "heavy-armor", 3, 3, 4, member="Slag", dc=10)
    # 32 − (10 − 3) = 25.
    assert (gm.of("Slag", "movement"), actions_spent(gm, "Slag")) == ((25,), [])
    assert gm.plan("attack", member=ghoul, target="Slag")["goal"] == "DC 9"


@sheet("armorless")
def test_armorless_adds_two_resolve_to_an_unarmored_muscle_character(make):
    # 4 × Muscle 3 + 2 = 14, however many dice Armorless has. With Cool as the stat, 4 × 3 = 12.
    slag = make(stat="muscle", muscle=3, armorless=3)
    assert slag.has("resolve", "max-resolve") == (14, 14)
    assert make(stat="cool", muscle=3, armorless=3).has("max-resolve") == (12,)
    slag.do("armor", name="Jacket", value=4)
    assert slag.has("resolve", "max-resolve") == (12, 12)


@table("armorless")
def test_armorless_keeps_a_character_standing(gm, seat, foe):
    seat("Slag", stat="muscle", muscle=1, armorless=1)
    # 4 × Muscle 1 + 2 = 6, less a hit for 5.
    gm.do("attack", member=foe(), target="Slag", armor=3, faces=[3, 5])
    assert gm.of("Slag", "resolve", "max-resolve") == (1, 6)


@sheet("movement-freedom")
def test_movement_freedom_gives_a_dodge_die_and_five_feet_a_die(make):
    slag = make(armorless=1, mastery={"armorless": 1})
    slag.do("learn", pool="movement-freedom")
    slag.do("downtime", days=7)
    slag.do("learn", pool="movement-freedom")
    # 32 + 5 × 2 = 42, which rounds down to 40. Only the first die gives a Shard in Dodge.
    assert slag.has("movement", "dodge") == (40, 2)
    slag.do("armor", name="Jacket", value=4)
    assert slag.has("movement") == (30,)


@table("movement-freedom")
def test_movement_freedom_dodges_with_its_free_die_and_counts_against_cryo(gm, seat, foe):
    seat("Slag", movement_freedom=2)
    ghoul = foe(muscle=2, complexity="energy", energy="cryo")
    # An attack of 8 beats 2 Dodge dice showing 7. Its 6 Cryo damage slows 42 feet to 36, rounded down to 35.
    gm.do("attack", member=ghoul, target="Slag", check="against-a-dodge", faces=[4, 4, 3, 4, 2, 2, 2])
    assert gm.of("Slag", "resolve", "movement") == (6, 35)


@sheet("command")
@pytest.mark.parametrize(("faces", "next_total"), [((4, 4), 5), ((4, 3), 1)])
def test_command_changes_only_the_next_roll(make, faces, next_total):
    cinder = make(command=2)
    cinder.do("role", role="ace")
    # Against DC 8, a success adds X = 2 to the next roll's 3, and a failure subtracts it.
    use(cinder, "command", *faces, dc=8)
    assert use(cinder, "search", 3)["result"]["total"] == next_total
    assert use(cinder, "search", 3)["result"]["total"] == 3


@sheet("command")
def test_only_the_ace_commands(make):
    with pytest.raises(Objection, match="Ace"):
        use(make(command=2), "command", 4, 4, dc=8)


@table("command")
@pytest.mark.parametrize(("faces", "attack"), [((4, 4), (9, "success")), ((4, 3), (5, "failure"))])
def test_command_reaches_the_gang_and_no_foe(gm, seat, foe, faces, attack):
    seat("Cinder", balance=3, command=2)
    gm.do("as-member", member="Cinder", do="role", role="ace")
    seat("Slag", balance=2, muscle=2)
    ghoul = foe()
    gm.do("start-fight")
    use(gm, "command", *faces, member="Cinder", dc=8)
    assert actions_spent(gm, "Cinder") == ["flash"]
    assert use(gm, "search", 3, member=ghoul)["result"]["total"] == 3
    # Slag rolls 7, plus or minus 2, against armor 8.
    assert judged(gm.do("attack", member="Slag", target=ghoul, faces=[3, 4])) == attack
    assert [list(effects(gm.handed_back(name))) for name in ("Cinder", "Slag")] == [["Command"], []]


@sheet("beast-charm")
@pytest.mark.parametrize(("was", "now"), [(-1, "(Friendly): 3"), (0, "(Fawning): 5")])
def test_beast_charm_gives_the_new_disposition_once_a_day(make, was, now):
    wren = make(beast_charm=1, karma=2)
    assert now in notes(use(wren, "beast-charm", disposition=was))
    assert wren.has("karma") == (1,)
    with pytest.raises(Objection, match="no uses left today"):
        use(wren, "beast-charm")


@table("beast-charm")
@pytest.mark.parametrize(("was", "now"), [(-5, "Friendly (+3)"), (-1, "Friendly (+3)"), (1, "Fawning (+5)")])
def test_beast_charm_changes_the_creature(gm, seat, foe, was, now):
    seat("Wren", beast_charm=1)
    foe("Dog", disposition=was)
    assert f"Dog 1: Disposition is now {now}" in notes(use(gm, "beast-charm", member="Wren"))


@sheet("slickshot")
def test_slickshot_rerolls_ones_and_twos_once(make):
    wren = make(slickshot=1, intuition=3)
    wren.do("weapon", **RIFLE)
    # 1, 2 and 5 become 1, 6 and 5.
    assert judged(wren.do("attack", dc=12, faces=[1, 2, 5, 1, 6, 3])) == (12, "success")


@table("slickshot")
@pytest.mark.parametrize(
    ("is_used", "faces", "spent"), [(1, [2, 4, 4, 1], ["focus", "flash"]), (0, [4, 4, 1], ["focus"])]
)
def test_slickshot_takes_a_flash_action(gm, seat, foe, is_used, faces, spent):
    seat("Wren", slickshot=1, intuition=2)
    gm.do("as-member", member="Wren", do="weapon", **RIFLE)
    start_fight(gm, "Wren", foe())
    done = gm.do("attack", member="Wren", faces=faces, slickshot_ranged_rerolls=is_used)
    assert (judged(done), actions_spent(gm, "Wren")) == ((8, "success"), spent)
