"""A narrative or unwritten skill makes its roll and takes its cost, as its page says, and does no more."""

import pytest

from tests.scenarios.death_shatter.steps import (
    actions_spent,
    effects,
    judged,
    use,
)
from tests.support.player import Objection

GM_DC = None
# The book's DC with 6 Nerd, its cost, and the action that it takes in a fight. A ritual is not for fights.
ROLLED = {
    "clairvoyance": (GM_DC, {"balance": 1}, "focus"),
    "ash-cloud-burst": (GM_DC, {"stamina": 1}, "flash"),
    "flying": (GM_DC, {"balance": 1}, "flash"),
    "sleight-of-hand": (GM_DC, {}, "flash"),
    "lockpicking": (GM_DC, {}, "focus"),
    "tech": (GM_DC, {}, "focus"),
    "fabrication": (GM_DC, {}, "ritual"),
    "security": (GM_DC, {}, "focus"),
    "reprogram": (GM_DC, {"balance": 2}, "flash"),
    "probability-logic": (10 - 6, {"nerd": 1}, "flash"),
    "probability-calculation": (16 - 6, {"nerd": 2}, "flash"),
    "combat-telemetry": (14 - 6, {"cool": 1}, "flash"),
    "ghost-in-the-network": (GM_DC, {}, "focus"),
    "street-sense": (GM_DC, {}, None),
    "counterfeiter": (GM_DC, {}, "ritual"),
    "fence": (GM_DC, {}, "focus"),
    "grease-bunny": (GM_DC, {}, "focus"),
}
FREE_AND_UNROLLED = ("family-fixer", "phoenix-dawn", "black-market-connections")


def lost(before, after):
    return {key: value - after[key] for key, value in before.items() if value != after[key]}


def test_every_skill_that_is_not_applied_is_played_here(book):
    not_applied = {
        key for key, skill in book.skills.items() if skill.automation in ("narrative", "unwritten")
    }
    assert not_applied == {*ROLLED, *FREE_AND_UNROLLED, "blood-fire-ancestry"}


@pytest.mark.parametrize("skill", ROLLED)
def test_it_is_judged_and_paid_for_whether_it_fails_or_succeeds(make, skill):
    dc, cost, _ = ROLLED[skill]
    typed, dc = ({"dc": 7}, 7) if dc is GM_DC else ({}, dc)
    for total, verdict in ((dc - 1, "failure"), (dc, "success")):
        player = make(balance=3, nerd=6, **{skill: 2})
        before, rolled = player.values, (total // 2, total - total // 2)
        assert judged(use(player, skill, *rolled, **typed)) == (total, verdict)

        assert (lost(before, player.values), effects(player)) == (cost, {})


@pytest.mark.parametrize("skill", ROLLED)
def test_it_takes_its_action_in_a_fight_and_leaves_the_target_alone(gm, seat, foe, skill):
    _, cost, speed = ROLLED[skill]
    seat("Patch", balance=3, nerd=6, **{skill: 2})
    ghoul = foe()
    gm.do("start-fight")
    before, untouched = gm.handed_back("Patch").values, gm.handed_back(ghoul).save["character"]
    if speed == "ritual":
        with pytest.raises(Objection, match="ritual"):
            use(gm, skill, 6, 6, member="Patch", target=ghoul)
        return
    use(gm, skill, 6, 6, member="Patch", target=ghoul)
    assert lost(before, gm.handed_back("Patch").values) == cost
    assert actions_spent(gm, "Patch") == ([speed] if speed else [])
    assert gm.handed_back(ghoul).save["character"] == untouched


@pytest.mark.parametrize("skill", FREE_AND_UNROLLED)
def test_an_unwritten_passive_is_listed_and_changes_nothing(make, book, skill):
    player = make(patron="phoenix-united", **{skill: 1})
    assert lost(player.values, make(patron="phoenix-united").values) == {skill: 1}
    assert book.skills[skill].name in player.items()


def test_blood_fire_ancestry_is_paid_for_once_a_day(make):
    slag = make(nerd=5, blood_fire_ancestry=1)
    for _ in range(2):
        use(slag, "blood-fire-ancestry")
        assert slag.has("nerd") == (5 - 2,)
    slag.do("sleep")
    assert slag.has("nerd") == (5,)
    use(slag, "blood-fire-ancestry")
    assert slag.has("nerd") == (5 - 2,)
