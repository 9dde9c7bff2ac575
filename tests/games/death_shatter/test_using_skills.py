"""Using skills from the sheet: costs, Karma, Bad Luck and what follows."""

import pytest

from rollbook import RollbookError
from tests.support.player import Objection


def test_trixie_rages_once_too_often(make):
    player, seen = make(dodge=2, draconic_rage=1), []
    for _ in range(3):
        warnings = player.plan("use", skill="draconic-rage")["warnings"]
        player.do("use", skill="draconic-rage")
        seen.append((*player.has("dodge", "bad-luck"), warnings))
    assert seen == [
        (1, 0, []),
        (0, 0, []),
        (0, 1, ["You have too little Dodge to pay, so you would gain 1 Bad Luck."]),
    ]


@pytest.mark.parametrize(("balance", "bad_luck"), [(6, 0), (2, 1)])
def test_an_overdraft_is_one_point(make, balance, bad_luck):
    player = make(balance=balance, mass_reprogram=1)
    player.do("use", skill="mass-reprogram", dc=1)
    assert player.has("balance", "bad-luck") == (0, bad_luck)


def test_each_overdrawn_pool_counts(make):
    player = make(balance=1, karma=1, redirect_animosity=1)
    player.do("use", skill="redirect-animosity")
    assert player.has("balance", "karma", "bad-luck") == (0, 0, 2)


def test_drain_leaves_maximum_resolve_alone(make):
    player = make(stat="muscle", muscle=3, regeneration=1)
    for _ in range(2):
        player.do("use", skill="regeneration")
    assert player.has("muscle", "max-resolve") == (1, 12)


def test_the_dc_and_x_are_fixed_before_paying(make):
    player = make(balance=3, freshwater_song=2)
    done = player.do("use", skill="freshwater-song", boost="dodge", faces=[4, 5])
    assert done["result"]["outcome"] == "That pool has one extra die for 3 turns."
    assert player.has("balance", "dodge") == (2, 2)
    dice = []
    for _ in range(4):
        player.do("next-turn")
        dice.append(player.values["dodge"])
    assert dice == [2, 2, 2, 1]


def test_temporary_dice_pay_no_costs(make):
    player = make(draconic_rage=1)
    player.do("boost", value="dodge", by=3)
    for _ in range(2):
        player.do("use", skill="draconic-rage")
    assert player.has("dodge", "bad-luck") == (3, 1)


def test_karma_changes_the_outcome_and_pays_once(make):
    player = make(karma=2, muscle=2, conduit=3, regeneration=2)
    player.do("damage", amount=5)
    failed = player.do("use", skill="regeneration", faces=[1, 5])
    assert player.has("resolve", "muscle", "karma") == (7, 1, 2)
    player.reroll(failed, 0, 6)
    assert player.has("resolve", "muscle", "karma") == (9, 1, 1)
    player.do("undo")
    assert player.has("resolve", "muscle", "karma") == (7, 1, 2)
    with pytest.raises(RollbookError, match="has changed since that roll"):
        player.reroll(failed, 0, 6)


def test_karma_at_zero_costs_bad_luck_and_then_stops(make):
    player = make(search=3)
    done = player.reroll(player.do("use", skill="search", faces=[1, 1, 1]), 0, 2)
    assert "a point of Bad Luck" in done["result"]["hint"]
    done = player.reroll(done, 1, 3)
    assert (done["result"]["total"], *player.has("karma", "bad-luck")) == (6, 0, 1)
    assert not any("reroll" in die for die in done["result"]["rows"][0]["dice"])
    with pytest.raises(RollbookError, match="cannot spend Karma while you have Bad Luck"):
        player.reroll(done, 2, 6)


def test_a_karma_cost_comes_off_before_the_roll(make):
    player = make(karma=1, river_step=2)
    player.reroll(player.do("use", skill="river-step", faces=[1, 1]), 0, 6)
    assert player.has("karma", "bad-luck") == (0, 1)


def test_karma_may_add_a_die_instead(make):
    player = make(karma=3, search=3, settings={"karma-use": "add-a-die"})
    done = player.reroll(player.do("use", skill="search", faces=[1, 4, 5]), 0, 4)
    assert (done["result"]["total"], done["result"]["hint"], player.values["karma"]) == (14, "", 2)


def test_bad_luck_waits_for_the_gm(make):
    player = make(search=3)
    player.do("bad-luck", by=1)
    assert player.do("use", skill="search", faces=[6, 4, 3])["result"]["total"] == 13
    player.do("use", skill="search", bad_luck=1, imposed=1)
    assert player.values["bad-luck"] == 1
    assert player.do("use", skill="search", bad_luck=1, faces=[6, 4, 3, 2])["result"]["total"] == 9
    assert player.values["bad-luck"] == 0


def test_ordinary_dice_drain_before_mastered_ones(make):
    player = make(dodge=3, mastery={"dodge": 1})
    player.do("drain", pool="dodge", dice=2)
    assert player.do("use", skill="dodge", check="against-a-trap", faces=[])["result"]["total"] == 6


def test_daily_uses_run_out_unless_the_gm_allows(make):
    player = make(balance=4, dream_projection=1)
    player.do("use", skill="dream-projection")
    with pytest.raises(Objection, match="no uses left today"):
        player.do("use", skill="dream-projection")
    player.do("use", skill="dream-projection", allow=True)
    assert player.save["journal"][-1].endswith("GM allows it: Dream Projection has no uses left today.")
    player.do("sleep")
    player.do("use", skill="dream-projection")
    # The two uses before that sleep were paid after it, and the third waits for the next.
    assert player.values["balance"] == 4 - 2


def test_a_held_focus_pays_once_and_grows_harder(make):
    player = make(karma=4, share_fate=4, balance=2)
    player.do("use", skill="share-fate", faces=[6] * 4)
    assert player.plan("use", skill="share-fate", again=1)["goal"] == "DC 15"
    player.do("use", skill="share-fate", again=1, faces=[6] * 4)
    player.do("damage", amount=5, share_fate_damage_reduction=1)
    assert player.has("karma", "resolve") == (2, 9)
    player.do("use", skill="share-fate", again=1, faces=[1] * 4)
    assert "boosts" not in player.save["character"]


def test_koriast(make):
    player = make(
        muscle=6,
        karma=4,
        koriast_avatar_of_the_black_flame=3,
        draconic_rage=1,
        molten_invulnerability=2,
        dodge=3,
    )
    player.do("use", skill="koriast-avatar-of-the-black-flame", faces=[6, 6, 6])
    assert player.has("flying", "lift", "karma", "capacity") == (3, 4, 0, 24)
    player.do("use", skill="draconic-rage")
    assert player.values["dodge"] == 3
    player.do("use", skill="molten-invulnerability", faces=[6, 6])
    player.do("damage", amount=15)
    assert player.values["resolve"] == 12 - (8 - 6)
    with pytest.raises(Objection, match="makes you immune"):
        player.do("condition", condition="prone")


def test_redirect_animosity_stops_x_damage_once(make):
    player = make(balance=4, karma=2, redirect_animosity=4)
    assert "for 4 turns" in player.do("use", skill="redirect-animosity", faces=[6] * 4)["result"]["outcome"]
    for _ in range(2):
        player.do("damage", amount=5)
    assert player.values["resolve"] == 6


def test_mind_prison_rolls_its_damage_and_its_cost(make):
    player = make(intuition=2, mind_prison=2)
    done = player.do("use", skill="mind-prison", their_total=7, faces=[3, 4, 5, 2, 1])
    assert "Damage to each of you: 4." in done["notes"]
    assert player.values["resolve"] == 12 - 4 - 1


def test_a_lost_mind_swap_lasts_the_margin(make):
    player = make(mind_swap=1)
    player.do("use", skill="mind-swap", their_total=6, faces=[2])
    assert player.items()["Disoriented"]["detail"] == "4 more turns"


def test_dominate_times_backlash_bars_cairns(make):
    player = make(cool=1, conduit=3, dominate_time=4)
    player.do("use", skill="dominate-time", faces=[6] * 4)
    player.do("use", skill="dominate-time", again=1, faces=[1] * 4 + [2, 2])
    with pytest.raises(Objection, match="stops you from respawning"):
        player.do("respawn")


def test_a_failed_shatter_still_costs_the_cave(make):
    player = make(shatter=1)
    player.do("use", skill="shatter")
    assert player.save["character"]["resources"]["in-great-cave"]


def test_momentum_doubles(make):
    player, feet = make(unstoppable_momentum=1, stealth=2), []
    player.do("armor", name="Shell", heavy=1)
    for again in (0, 1, 1):
        player.do("use", skill="unstoppable-momentum", again=again)
        feet.append(player.values["movement"])
    assert (feet, player.values["bad-luck"]) == ([15, 60, 125], 0)


def test_taunting_laugh_heals_at_the_next_dodge(make):
    player = make(balance=4, taunting_laugh=2)
    player.do("damage", amount=5)
    player.do("use", skill="taunting-laugh", faces=[6, 6])
    player.do("use", skill="dodge")
    assert player.values["resolve"] == 9


def test_command_moves_the_next_roll_only(make):
    player = make(command=2)
    player.do("role", role="ace")
    player.do("use", skill="command", dc=12, faces=[1, 1])
    assert [player.do("use", skill="search", faces=[5])["result"]["total"] for _ in range(2)] == [3, 5]


@pytest.mark.parametrize(
    ("disposition", "total"), list(zip((-5, -3, -1, 0, 1, 3, 5), (2, 4, 6, 7, 8, 10, 12), strict=True))
)
def test_disposition_moves_a_social_roll(make, disposition, total):
    done = make(persuasion=2).do("use", skill="persuasion", disposition=disposition, faces=[3, 4])
    assert done["result"]["total"] == total


def test_every_skill_can_be_used_and_pays_what_it_says(make, book):
    rich = dict.fromkeys(
        (*book.attributes, *(key for key, skill in book.skills.items() if skill.kind == "knack")), 8
    )
    for skill in book.skills.values():
        controls = make(**{skill.id: 2}).plan("use", skill=skill.id)["controls"]
        checks = next(
            ([key for key, _ in each["options"]] for each in controls if each["id"] == "check"), [None]
        )
        for check in checks:
            player = make(**(rich | {skill.id: 8 if skill.kind != "tradition" else 1}))
            before, args = player.values, {"check": check} if check else {}
            player.do("use", skill=skill.id, seed=3, allow=True, **args)
            drained = player.save["character"].get("owed" if skill.pays_on_waking else "drained", {})
            cost = {pool: dice if isinstance(dice, int) else 1 for pool, dice in skill.cost.items()}
            assert drained in (cost, skill.cost_on_failure) or (drained == {} and check != checks[0]), (
                skill.id
            )
            player.do("undo")
            assert player.values == before


def test_sunder_is_kept_up_with_the_conduit_that_it_started_with(make):
    player = make(conduit=5, sunder=3)
    player.do("use", skill="sunder", faces=[6, 6, 6])
    for dc in (16, 17):
        assert (player.has("conduit"), player.plan("use", skill="sunder", again=1)["goal"]) == (
            (1,),
            f"DC {dc}",
        )
        player.do("use", skill="sunder", again=1, faces=[6, 6, 6])


def test_mass_reprogram_reaches_only_x_systems(make):
    player = make(mass_reprogram=2)
    assert player.plan("use", skill="mass-reprogram", systems=2)["objections"] == []
    with pytest.raises(Objection, match="limit on systems chosen is 2"):
        player.do("use", skill="mass-reprogram", systems=3)


def test_nothing_is_rolled_and_no_cairn_is_found_in_the_great_cave(make):
    player = make()
    player.do("enter-cave", allow=True)
    for action, args in (("use", {"skill": "dodge"}), ("cairn-rest", {})):
        with pytest.raises(Objection, match="Wake from the Great Cave"):
            player.do(action, **args)
