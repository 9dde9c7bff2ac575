"""Things in a list are named by ids that never move. Positions are still accepted."""

import pytest

from rollbook import RollbookError
from tests.support.player import GameMaster, Player, ready_made

# The game, the action that adds an item, and the action and control that choose one.
EFFECTS = [
    ("death-shatter", "boost", "end", "effect"),
    ("qstar", "add-modifier", "drop-modifier", "modifier"),
]
ITEMS = [
    ("death-shatter", "weapon", "weapon", "item"),
    ("death-shatter", "armor", "armor", "item"),
    ("death-shatter", "gear", "gear", "item"),
    ("qstar", "add-gear", "edit-gear", "gear"),
]
NAMES = ["Ash", "Birch", "Cedar"]


class ThreeItems:
    """A blank character with three things in one list."""

    def __init__(self, engine, game, add, choose, control):
        self.player, self.choose, self.control = Player(engine, game), choose, control
        for name in NAMES:
            self.player.send(add, {**self.start(add), "name": name}, allow=True)

    def start(self, action, **args):
        """The values that a form opens with, as the page would send them back."""
        controls = self.player.plan(action, **args)["controls"]
        return {each["id"]: each["value"] for each in controls if each["value"] is not None}

    def ids(self):
        """By name, in the order of the list."""
        controls = self.player.plan(self.choose)["controls"]
        [options] = [each["options"] for each in controls if each["id"] == self.control]
        return {name: key for key, label in options for name in (*NAMES, "Oak") if name in label}

    def do(self, given, **args):
        return self.player.send(self.choose, {self.control: given, **args}, allow=True)


@pytest.mark.parametrize("actions", EFFECTS, ids="/".join)
def test_ending_an_effect_twice_by_its_id_ends_only_that_one(engine, actions):
    items = ThreeItems(engine, *actions)
    first, *others = items.ids().values()
    items.do(first)
    with pytest.raises(RollbookError, match="no longer there"):
        items.do(first)
    assert list(items.ids().values()) == others


@pytest.mark.parametrize("position", [2, "2"])
@pytest.mark.parametrize("actions", EFFECTS, ids="/".join)
def test_an_effect_can_be_ended_by_its_position(engine, actions, position):
    items = ThreeItems(engine, *actions)
    items.do(position)
    assert list(items.ids()) == ["Ash", "Cedar"]


@pytest.mark.parametrize("actions", ITEMS, ids="/".join)
class TestItems:
    def opened_on_the_second(self, items):
        return items.start(items.choose, **{items.control: "2"}) | {"name": "Oak"}

    def test_a_form_keeps_to_its_item_after_the_list_has_changed(self, engine, actions):
        items = ThreeItems(engine, *actions)
        ids, form = items.ids(), self.opened_on_the_second(items)
        items.do(ids["Ash"], remove=1)
        items.player.send(items.choose, form, allow=True)
        assert items.ids() == {"Oak": ids["Birch"], "Cedar": ids["Cedar"]}

    def test_a_form_whose_item_has_gone_is_refused(self, engine, actions):
        items = ThreeItems(engine, *actions)
        form = self.opened_on_the_second(items)
        items.do(items.ids()["Birch"], remove=1)
        with pytest.raises(RollbookError, match="no longer there"):
            items.player.send(items.choose, form, allow=True)

    def test_a_position_is_accepted(self, engine, actions):
        items = ThreeItems(engine, *actions)
        items.do("3", name="Oak")
        assert list(items.ids()) == ["Ash", "Birch", "Oak"]


def test_two_copies_of_a_character_never_make_the_same_id(engine):
    player = ready_made(engine, "death-shatter")
    start, ids = player.save, set()
    for command_id in ("phone-1", "laptop-1"):
        player.save = start
        ids |= {
            each["id"] for each in player.send("weapon", {"name": "Axe"}, command_id=command_id)["events"]
        }
    assert len(ids) == 2


@pytest.mark.parametrize("game", ["death-shatter", "qstar", "skirmish"])
def test_a_new_foe_never_takes_the_id_of_one_that_left(engine, game):
    gm = GameMaster(engine, game)
    gm.do("stat-block", name="Rat", count=1)
    gone = gm.key("Rat 1")
    gm.do("leave", member=gone)
    gm.do("add-foes", block="Rat", count=1)
    assert gm.key("Rat 1") != gone
