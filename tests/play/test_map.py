"""Fights on the map in all three games, through the engine's requests."""

import pytest

from rollbook import RollbookError
from rollbook.games import GAME_IDS
from tests.support.player import GameMaster, Objection, Player, ready_made


class Mapper(GameMaster):
    def lay_out(self, first, **squares):
        """Starts a fight in which `first` acts, with each member on its square. `Rat_1` is Rat 1."""
        self.do("map")
        for name, square in squares.items():
            self.do("move", member=name.replace("_", " "), to=square)
        self.do("start-fight", seed=1)
        return self.turn_of(first)

    def turn_of(self, name):
        while self.save["character"]["turn"] != self.key(name):
            self.do("next-turn", seed=1)
        return self

    @property
    def board(self):
        return self.items(tab="map")["Map"]

    @property
    def squares(self):
        return {each["label"]: each["square"] for each in self.board["tokens"]}

    def codes(self, action, **args):
        return [each["code"] for each in self.plan(action, **args)["objections"]]

    def starts(self, action, **args):
        return {each["id"]: each["value"] for each in self.plan(action, **args)["controls"]}


def table(engine, game, *party, foes=1, **stats):
    gm = Mapper(engine, game)
    gm.seat(*(each if isinstance(each, Player) else Player(engine, game, ready_made=each) for each in party))
    gm.do("stat-block", name="Rat", count=foes, **stats)
    return gm


@pytest.mark.parametrize("game", GAME_IDS)
def test_tokens_follow_the_members_and_every_change_can_be_undone(engine, game):
    gm = table(engine, game, ready_made(engine, game))
    before = gm.save["character"]
    gm.do("map", width=6, height=6)
    gm.do("add-foes", block="Rat", count=2)
    gm.do("leave", member="Rat 1")
    assert list(gm.squares.values()) == ["C5", "D2", "B2"]
    gm.do("walls", squares="a1 C5 F6")
    assert gm.board["walls"] == ["A1", "F6"]
    gm.do("map", width=4, height=4)
    assert (gm.board["walls"], list(gm.squares.values())) == (["A1"], ["B3", "D2", "B2"])
    for _ in range(5):
        gm.do("undo")
    assert gm.save["character"] == before


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_diagonal_rule_is_marked_as_ours(engine, game):
    rule = GameMaster(engine, game).items(tab="map")["Measuring on the map: ours, not the book's"]
    assert (
        "diagonal" in rule["detail"]
        and "diagonal" in engine.books[game].rulings[rule["link"].removeprefix("rulings/")].ruling
    )


@pytest.mark.parametrize(
    ("square", "cause"),
    [
        ("M1", "no square 'M1'"),
        ("", "no square ''"),
        ("A1", "A1 is a wall"),
        ("F2", "Rat 1 is on F2 already"),
    ],
)
def test_a_square_that_cannot_be_stood_on_is_refused(engine, square, cause):
    gm = table(engine, "skirmish", "rex")
    gm.do("map")
    gm.do("walls", squares="A1")
    with pytest.raises(RollbookError, match=cause):
        gm.do("move", member="Rex", to=square)


def test_a_full_map_says_who_has_no_room(engine):
    gm = table(engine, "skirmish", "rex", foes=16)
    gm.do("map", width=4, height=4)
    assert gm.board["warning"] == "The map has no room for Rat 16."


def test_skirmish_movement_is_counted_split_doubled_by_a_dash_and_renewed(engine):
    # Rex has Deft 4, so he moves 7 tiles.
    gm = table(engine, "skirmish", "rex").lay_out("Rex", Rex="A12", Rat_1="A1")
    assert gm.do("move", to="E8")["notes"] == ["That is 4 tiles, with 3 tiles left."]
    assert gm.board["detail"] == "Rex can move 3 tiles." and len(gm.board["reachable"]) == 7 * 7 - 1
    with pytest.raises(Objection, match="The way there is 4 tiles, and Rex can move 3 tiles"):
        gm.do("move", to="I8")
    gm.do("use", member="Rex", skill="dash")
    assert gm.board["detail"] == "Rex can move 10 tiles."
    gm.do("move", to="L1", place=1)
    gm.do("move", member="Rat 1", to="A2")
    assert gm.board["detail"] == "Rex can move 10 tiles."
    gm.do("next-turn")
    assert gm.turn_of("Rex").board["detail"] == "Rex can move 7 tiles."


def test_a_wall_lengthens_a_route_and_blocks_a_shot(engine):
    gm = table(engine, "skirmish", "rex").lay_out("Rex", Rex="A5", Rat_1="A1")
    assert gm.codes("attack") == [] and "distance" not in gm.starts("attack")
    assert gm.codes("attack", skill="melee-attack") == ["too-far"]
    gm.do("walls", squares="A4 B4 C4")
    assert gm.codes("attack") == ["no-line-of-sight"]
    assert gm.items()["Rat 1"]["detail"] == "4 tiles · no sight"
    assert gm.board["reachable"]["A3"] == "6 tiles"


def test_any_enemy_in_reach_spoils_a_shot_at_another(engine):
    gm = table(engine, "skirmish", "rex", foes=2).lay_out("Rex", Rex="A5", Rat_1="A1", Rat_2="C5")
    assert gm.starts("attack")["target"] == gm.key("Rat 2")
    assert gm.plan("attack", target="Rat 1")["button"] == "Roll d20+7"
    gm.do("move", to="B5")
    assert gm.plan("attack", target="Rat 1")["button"] == "Roll lower of 2d20+7"


def test_leaving_reach_opens_an_attack_of_opportunity_and_circling_does_not(engine):
    gm = table(engine, "skirmish", "rex").lay_out("Rex", Rex="B5", Rat_1="C5")
    blow = {"member": "Rat 1", "target": "Rex", "skill": "attack-of-opportunity"}
    assert "A5" in gm.board["risky"] and "C4" not in gm.board["risky"]
    gm.do("move", to="C4")
    assert gm.codes("use", **blow) == ["not-triggered"]
    gm.do("move", to="C1")
    assert gm.items(tab="map")["Rat 1: Attack of Opportunity"]["detail"] == "On Rex"
    gm.do("use", **blow, faces=[15, 10])
    assert gm.of("Rex", "hp") == (4,) and gm.codes("use", **blow) == ["not-triggered", "too-far"]


def test_the_next_turn_says_which_reaction_went_unused(engine):
    gm = table(engine, "skirmish", "rex").lay_out("Rex", Rex="B5", Rat_1="C5")
    gm.do("move", to="B1")
    assert "Rat 1 did not use Attack of Opportunity." in gm.do("next-turn")["notes"]
    assert "did not use" not in " ".join(gm.do("next-turn")["notes"])


def test_the_marked_area_names_who_is_in_it(engine):
    gm = table(engine, "skirmish", "rex", foes=2).lay_out("Rex", Rex="A1", Rat_1="C3", Rat_2="D3")
    gm.do("area", center="B2")
    assert sorted(gm.items(tab="map")["Area within 1 tile of B2"]["detail"][7:-1].split(" and ")) == [
        "Rat 1",
        "Rex",
    ]
    gm.do("area", center="")
    assert not gm.board["area"]


@pytest.mark.parametrize(
    ("square", "spent", "left"),
    [("A11", ["flash"], 35), ("A10", ["flash"], 30), ("A9", ["focus"], 25), ("A5", ["focus", "flash"], 5)],
)
def test_a_death_shatter_move_spends_the_fewest_actions(engine, square, spent, left):
    # A flash action moves 10 feet, and a focus action Slag's 30.
    gm = table(engine, "death-shatter", "slag").lay_out("Slag", Slag="A12", Rat_1="L1")
    assert gm.board["detail"] == "Slag can move 40 ft."
    gm.do("move", to=square)
    assert gm.save["character"]["spent"][gm.key("Slag")] == spent
    assert gm.board["detail"] == f"Slag can move {left} ft."


def test_a_death_shatter_attack_and_boon_obey_their_ranges(engine):
    gm = table(engine, "death-shatter", "slag").lay_out("Slag", Slag="A5", Rat_1="A1")
    spit = {"skill": "blood-fire-tongue", "target": "Rat 1"}
    assert gm.plan("attack")["objections"][0]["text"] == "Rat 1 is 20 ft away, and this reaches 5 ft."
    assert gm.codes("use", **spit) == ["out-of-range"]
    gm.do("move", to="A4", place=1)
    assert gm.codes("use", **spit) == []
    gm.do("move", to="B2")
    assert gm.codes("attack") == []


def test_draconic_rage_burns_those_within_ten_feet_and_not_behind_a_wall(engine):
    gm = table(engine, "death-shatter", "slag", foes=3, resolve=9)
    gm.lay_out("Slag", Slag="C5", Rat_1="E7", Rat_2="F5", Rat_3="A5")
    gm.do("walls", squares="B5")
    gm.do("use", skill="draconic-rage")
    gm.do("next-turn")
    gm.turn_of("Slag").do("use", skill="draconic-rage", check="damage", faces=[1, 1, 2])
    assert [gm.of(f"Rat {number}", "resolve")[0] for number in (1, 2, 3)] == [5, 9, 9]


def test_an_area_with_nobody_ticked_says_so_before_and_after_the_roll(engine):
    gm = table(engine, "death-shatter", "slag", resolve=9).lay_out("Slag", Slag="A1", Rat_1="H8")
    gm.do("use", skill="draconic-rage")
    gm.do("next-turn")
    burn = {"skill": "draconic-rage", "check": "damage"}
    assert gm.turn_of("Slag").plan("use", **burn)["warnings"][-1].startswith("Nobody is ticked.")
    assert "It is applied to nobody at the table." in gm.do("use", **burn, faces=[1, 1, 2])["notes"]


def qstar_fighter(engine, **build):
    build = {"name": "Ada", "race": "human", "attributes": {"body": "d6"}, "skills": {"melee": "d6"}, **build}
    return Player(engine, "qstar", build=build, seed=1)


def test_a_qstar_move_costs_an_action_point_for_each_pace(engine):
    # Body d6 gives Pace 3, and a turn brings 4 action points.
    gm = table(engine, "qstar", qstar_fighter(engine)).lay_out("Ada", Ada="A12", Rat_1="L1")
    assert gm.board["detail"] == "Ada can move 12 m."
    gm.do("move", to="A8")
    assert (gm.of("Ada", "action-points"), gm.board["detail"]) == ((2,), "Ada can move 8 m.")
    gm.do("move", to="A6")
    assert gm.of("Ada", "action-points") == (2,)
    assert gm.codes("attack", skill="melee") == ["out-of-range"]


def test_the_map_counts_the_enemies_who_crowd_a_parry(engine):
    gm = table(engine, "qstar", qstar_fighter(engine), foes=3)
    gm.lay_out("Rat 1", Ada="B5", Rat_1="A5", Rat_2="C6", Rat_3="D5")
    assert gm.starts("attack", target="Ada")["enemies"] == 2


def test_an_opportunist_is_offered_a_free_attack_on_an_enemy_who_steps_away(engine):
    gm = table(engine, "qstar", qstar_fighter(engine, perks=["opportunist"]))
    gm.lay_out("Rat 1", Ada="B5", Rat_1="C5").do("move", to="E5")
    button = gm.items()["Ada: Opportunist"]["buttons"][0]
    points = gm.of("Ada", "action-points")
    gm.send("attack", button["args"], seed=1)
    assert gm.of("Ada", "action-points") == points and "Ada: Opportunist" not in gm.items()


def test_three_short_steps_cost_no_more_than_one_long_one(engine):
    gm = table(engine, "death-shatter", "slag").lay_out("Slag", Slag="A12", Rat_1="L1")
    for square, left in (("A11", 35), ("A10", 30), ("A9", 25)):
        gm.do("move", to=square)
        assert gm.board["detail"] == f"Slag can move {left} ft."
    assert gm.save["character"]["spent"][gm.key("Slag")] == ["focus"]
    gm.do("other-action", speed="flash")
    assert gm.board["detail"] == "Slag can move 15 ft."


def test_a_follow_up_stays_on_its_target_after_a_step_behind_a_wall(engine):
    gm = table(engine, "skirmish", "rex", foes=2).lay_out("Rex", Rex="A5", Rat_1="A1", Rat_2="L5")
    gm.do("attack", target="Rat 1", faces=[10, 10])
    gm.do("walls", squares="A3")
    assert gm.starts("use", member="Rex", skill="suppressing-fire")["target"] == gm.key("Rat 1")
    assert gm.codes("use", member="Rex", skill="suppressing-fire") == []
