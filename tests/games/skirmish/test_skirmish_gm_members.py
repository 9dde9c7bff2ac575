"""A member's own sheet obeys the table's rules."""

import pytest

from tests.games.skirmish.skirmish_fight import Director
from tests.support.player import Objection


@pytest.fixture
def gm():
    return Director("Rex", "Tor").fight("Rex", "Thug 1", "Tor")


def test_a_move_on_a_member_lands_on_them_and_names_its_actor(gm):
    done = gm.act("as-member", "Rex", "Thug 1", [10, 8], do="use", skill="ranged-attack")
    assert (gm.hp("Thug 1"), list(gm.reactions)) == ((4,), ["Rex: Suppressing Fire"])
    assert done["command"]["actor"] == gm.key("Rex")
    thrown = [(each["purpose"], each["member"]) for each in done["command"]["dice"]]
    assert thrown == [("attack", gm.key("Rex")), ("defence", gm.key("Thug 1"))]
    assert gm.act("decline", "Rex", skill="suppressing-fire")["command"]["actor"] == gm.key("Rex")


def test_a_request_written_for_a_sheet_is_accepted_in_its_turn_only(gm):
    shot = {"do": "use", "skill": "ranged-attack", "check": "against-deft", "their_total": 12}
    with pytest.raises(Objection, match="It is Rex's turn"):
        gm.act("as-member", "Tor", faces=[10], **shot)
    result = gm.act("as-member", "Rex", faces=[10], **shot)["result"]
    assert (result["total"], result["outcome"], gm.hp("Thug 1")) == (17, "They lose 1 HP.", (5,))
    assert "taken their action" in gm.objections("attack", member="Rex")


def test_a_members_turn_buttons_move_the_table_on(gm):
    with pytest.raises(Objection, match="This ends Rex's turn"):
        gm.act("as-member", "Tor", do="new-turn")
    assert gm.act("as-member", "Rex", do="end-turn")["label"] == "Round 1: Thug 1"


def test_one_member_cannot_start_a_new_combat_during_a_fight(gm):
    with pytest.raises(Objection, match="A fight is on"):
        gm.act("as-member", "Rex", do="new-combat")
    gm.do("end-fight")
    assert gm.act("as-member", "Rex", do="new-combat")["label"] == "Rex: New combat"
