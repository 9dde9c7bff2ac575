"""The boon of a Kali-Sudo monk who has all four traditions."""

import pytest

from tests.scenarios.death_shatter.steps import (
    actions_spent,
    go_to_turn_of,
    judged,
    over_turns,
    sheet,
    table,
    use,
)
from tests.support.player import Objection

AVATAR = "avatar-of-the-grand-master"
BOOSTED = ("stealth", "stamina", "lift", "acrobatics", "climbing", "dodge", "parry", "jumping")


@sheet("avatar-of-the-grand-master")
@pytest.mark.parametrize(("last_face", "extra"), [(6, 4), (5, 0)])
def test_the_avatar_adds_x_dice_to_eight_skills_for_x_turns(make, last_face, extra):
    rose = make(balance=4, karma=5, avatar_of_the_grand_master=3)
    before = rose.values
    # DC 22 − Balance 4 = 18, for 4 Karma. X = 4.
    use(rose, AVATAR, 6, 6, last_face)
    changed = {key: value - before[key] for key, value in rose.values.items() if value != before[key]}
    assert changed == {"karma": -4, **{key: extra for key in BOOSTED if extra}}
    assert over_turns(rose, "dodge", 5) == [1 + extra] * 4 + [1]


@table("avatar-of-the-grand-master")
def test_the_avatar_takes_a_whole_turn_and_then_dodges_with_more_dice(gm, seat, foe):
    seat("Rose", balance=4, karma=4, avatar_of_the_grand_master=3)
    ghoul = foe()
    gm.do("start-fight")
    use(gm, AVATAR, 6, 6, 6, member="Rose")
    with pytest.raises(Objection, match="no flash action left"):
        gm.do("other-action", member="Rose", speed="flash")
    go_to_turn_of(gm, "Rose")
    gm.do("next-turn")
    # Dodge 1 + 4 = 5 dice, whose 7 beats the ghoul's 6.
    done = gm.do("attack", member=ghoul, target="Rose", check="against-a-dodge", faces=[6, 1, 1, 1, 2, 2])
    assert judged(done) == (6, "failure")


@table("avatar-of-the-grand-master")
def test_the_avatar_leaves_no_extra_flash_action(gm, seat):
    # Shadow's Embrace gives a third action, and the book allows no other action in this turn.
    seat("Rose", balance=4, karma=4, avatar_of_the_grand_master=3, shadows_embrace=1)
    gm.do("start-fight")
    use(gm, AVATAR, 6, 6, 6, member="Rose")
    with pytest.raises(Objection, match="no flash action left"):
        gm.do("other-action", member="Rose", speed="flash")


@table("avatar-of-the-grand-master")
def test_a_failed_avatar_takes_only_a_focus_action(gm, seat):
    seat("Rose", balance=4, karma=4, avatar_of_the_grand_master=3)
    gm.do("start-fight")
    use(gm, AVATAR, 6, 6, 5, member="Rose")
    assert actions_spent(gm, "Rose") == ["focus"]
