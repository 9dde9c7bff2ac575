"""Kali-Sudo's Tigers Paw tradition, and its boons."""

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


@sheet("shroud-claw")
@pytest.mark.parametrize(("faces", "damage"), [((5, 5), 8), ((5, 4), 4)])
def test_shroud_claw_doubles_the_damage_of_one_attack(make, faces, damage):
    rose = make(stealth=4, mettle=2, shroud_claw=2)
    # DC 14 − Stealth 4 = 10, for 1 Mettle. The damage die shows 4.
    use(rose, "shroud-claw", *faces)
    dealt = [damage_dealt(rose.do("attack", dc=3, faces=[3, 4])) for _ in range(2)]
    assert (dealt, rose.has("mettle")) == ([damage, 4], (1,))


@table("shroud-claw")
def test_shroud_claw_doubles_a_hit_and_is_lost_on_a_miss(gm, seat, foe):
    seat("Rose", balance=2, muscle=2, stealth=4, mettle=2, shroud_claw=2)
    aimed = {"member": "Rose", "target": foe(vulnerable_blunt=1)}
    gm.do("start-fight")
    use(gm, "shroud-claw", 5, 5, member="Rose")
    # (3 + Muscle 2 for the weakness) × 2 = 10.
    gm.do("attack", faces=[4, 4, 3], **aimed)
    assert (gm.of("Ghoul 1", "resolve"), actions_spent(gm, "Rose")) == ((10,), ["flash", "focus"])
    go_to_turn_of(gm, "Rose")
    use(gm, "shroud-claw", 5, 5, member="Rose")
    gm.do("attack", faces=[4, 3], **aimed)
    go_to_turn_of(gm, "Rose")
    gm.do("attack", faces=[4, 4, 3], **aimed)
    assert gm.of("Ghoul 1", "resolve") == (10 - 5,)


@sheet("student-of-the-moon")
def test_student_of_the_moon_adds_x_and_works_x_times_a_day(make):
    rose = make(student_of_the_moon=2)
    # X = 2, so it rolls 2d6 + 2, twice a day.
    assert judged(use(rose, "student-of-the-moon", 3, 3, dc=9)) == (8, "failure")
    assert judged(use(rose, "student-of-the-moon", 3, 4, dc=9)) == (9, "success")
    with pytest.raises(Objection, match="day"):
        use(rose, "student-of-the-moon", 6, 6, dc=9)
    rose.do("sleep")
    assert judged(use(rose, "student-of-the-moon", 6, 6, dc=9)) == (14, "success")


@table("student-of-the-moon")
def test_student_of_the_moon_saves_a_stealth_check_for_no_action(gm, seat, foe):
    seat("Rose", balance=2, student_of_the_moon=1)
    aimed = {"member": "Rose", "target": foe(), "dc": 6}
    gm.do("start-fight")
    assert judged(use(gm, "stealth", 5, **aimed)) == (5, "failure")
    # 5 + X 1 = 6. Only the Stealth check took an action.
    assert judged(use(gm, "student-of-the-moon", 5, **aimed)) == (6, "success")
    assert actions_spent(gm, "Rose") == ["focus"]
    with pytest.raises(Objection, match="day"):
        use(gm, "student-of-the-moon", 5, **aimed)


@sheet("shadows-embrace")
def test_shadows_embrace_adds_an_action_and_contests_with_intimidation(make):
    rose = make(balance=3, intimidation=3, shadows_embrace=2)
    assert rose.has("actions") == (2 + 1,)
    # It rolls 3 Intimidation dice. A tie lasts half of Balance 3, rounded up.
    done = use(rose, "shadows-embrace", 2, 3, 4, their_total=9)
    assert (judged(done), done["result"]["outcome"]) == ((9, "tie"), "They are Panicked for 2 turns.")
    # Half of 7, rounded up.
    assert "Damage: 4." in use(rose, "shadows-embrace", 3, 4, check="damage")["notes"]
    assert (rose.has("resolve"), effects(rose)) == ((12,), {})


@table("shadows-embrace")
def test_shadows_embrace_on_a_loss_a_tie_and_a_win(gm, seat, foe):
    seat("Rose", balance=3, intimidation=2, shadows_embrace=2)
    ghoul = foe(intuition=2)
    aimed = {"member": "Rose", "target": ghoul}
    gm.do("start-fight")
    # A loss deals 1. A tie panics for half of Balance 3, rounded up. A win deals half of 7, rounded up.
    use(gm, "shadows-embrace", 3, 3, 3, 4, **aimed)
    assert (gm.of(ghoul, "resolve"), effects(gm.handed_back(ghoul))) == ((19,), {})
    use(gm, "shadows-embrace", 3, 3, 3, 3, **aimed)
    assert (gm.of(ghoul, "resolve"), effects(gm.handed_back(ghoul))) == ((19,), {"Panicked": 2})
    use(gm, "shadows-embrace", 3, 4, 3, 3, **aimed)
    use(gm, "shadows-embrace", 3, 4, check="damage", **aimed)
    assert gm.of(ghoul, "resolve") == (15,)
    # None of that took an action, so Rose has her focus action and two flash actions.
    for speed in ("focus", "flash", "flash"):
        gm.do("other-action", member="Rose", speed=speed)
    with pytest.raises(Objection, match="no flash action left"):
        gm.do("other-action", member="Rose", speed="flash")


TIGER = monk("tigers-paw", "shroud-claw")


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
