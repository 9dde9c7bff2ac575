"""The example games play by their own rules. Each expected value is worked out by hand from those rules."""

import json
from fractions import Fraction

import pytest

from rollbook.api import Engine
from rollbook.rules.codec import encode_book
from tests.support.yaml_games import EXAMPLE_IDS, EXAMPLES, example


class Player:
    """Plays through the published JSON, as the page does."""

    def __init__(self, game, kind="character", **options):
        self.engine, self.game, self.kind = Engine(), game, kind
        self.engine.load(json.dumps(encode_book(example(game), lambda *_: "")))
        self.save = self.engine.answer({"op": f"{kind}.new", "game": game, **options})["save"]

    def ask(self, operation, **more):
        return self.engine.answer(
            {"op": f"{self.kind}.{operation}", "game": self.game, "save": self.save, **more}
        )

    def do(self, action, faces=None, allow=False, **args):
        args = {key.replace("_", "-"): value for key, value in args.items()}
        done = self.ask("do", action=action, args=args, faces=faces, allow=allow)
        self.save = done.get("save", self.save)
        return done

    def objections(self, action, **args):
        return [each["text"] for each in self.do(action, **args).get("objections", ())]

    def chances(self, **args):
        return {
            each["label"]: Fraction(each["fraction"])
            for each in self.ask("plan", action="use", args=args)["chances"]
        }

    def values(self, *names):
        values = self.ask("show")["values"]
        return [values[name] for name in names]

    def problems(self):
        return [each["text"] for each in self.ask("show")["problems"]]

    def gear(self):
        return {each["entry"]: each.get("count", 1) for each in self.save["character"].get("gear", ())}

    def member(self, key, *names):
        values = next(each["values"] for each in self.ask("show")["members"] if each["id"] == key)
        return [values[name] for name in names]


@pytest.mark.parametrize("game", EXAMPLE_IDS)
def test_each_is_under_400_lines_and_makes_legal_characters(game):
    assert sum(len(path.read_text("utf-8").splitlines()) for path in (EXAMPLES / game).rglob("*.yaml")) < 400
    finished = Player(game)
    assert finished.problems()
    finished.do("finish-build")
    assert finished.problems() == []
    randoms = [Player(game, random=True, seed=seed) for seed in range(4)]
    assert [each.problems() for each in randoms] == [[]] * 4
    assert len({json.dumps(each.save["character"]) for each in randoms}) == 4


def test_three_bands_and_what_follows_each():
    maren = Player("lantern-road", ready_made="maren")
    # With +2, an 8 or more on the dice is strong (15 of 36), and a 4 or less misses (6 of 36).
    assert [36 * each for each in maren.chances(entry="fight").values()] == [30, 15, 15, 6]
    assert maren.do("use", [4, 4], entry="fight")["notes"] == [
        "For the GM to apply: the target takes 2 damage."
    ]
    assert maren.do("use", [2, 3], entry="fight")["result"]["verdict"] == {"kind": "tie", "text": "Weak hit"}
    maren.do("use", [1, 3], entry="fight")
    # The playbook and Iron hide each add a box.
    assert maren.values("harm", "max-harm", "xp", "oil") == [3, 7, 1, 4]
    maren.do("moment", moment="camp")
    assert maren.values("harm") == [2]
    assert maren.do("damage", amount=9)["notes"] == ["Harm 2 → 7.", "Now Out cold."]


def test_a_bonus_lasts_for_one_roll_and_a_condition_until_camp():
    tuck = Player("lantern-road", ready_made="tuck")
    tuck.do("use", [6, 6], entry="read-the-dark")
    assert [tuck.do("use", [3, 3], entry="fight")["result"]["total"] for _ in range(2)] == [7, 6]
    tuck.do("use", [1, 1], entry="raise-the-lantern")
    assert (
        tuck.do("use", [3, 3], entry="face-danger", stat="wits", if_outside_the_light=1)["result"]["total"]
        == 8
    )
    tuck.do("moment", moment="town")
    assert tuck.do("use", [3, 3], entry="face-danger", stat="wits")["result"]["total"] == 8
    assert tuck.values("oil", "harm") == [4, 0]


def test_an_array_is_shared_out_and_swaps():
    player = Player("lantern-road")
    for stat, value in {"grit": 2, "wits": 0, "heart": 2, "grace": 1}.items():
        player.do("set-stat", stat=stat, value=value)
    assert player.save["character"]["bases"] == {"wits": 0, "heart": 2, "grace": 1}
    player.do("set-stat", stat="grit", value=-1)
    player.do("set-stat", stat="wits", value=2)
    assert player.values("grit", "grace", "wits", "heart") == [-1, 1, 2, 0]
    player.do("pick", pick="playbook", entry="scout")
    player.do("pick", pick="extra-move", entry="iron-hide")
    assert player.problems() == ["Iron hide can be taken only if you have Warden."]


def test_advances_cost_xp_and_stop_at_their_limits():
    maren = Player("lantern-road", ready_made="maren")
    assert maren.objections("use", entry="raise-a-stat", stat="grit") == ["This costs 5 XP, and you have 0."]
    maren.do("resource", resource="xp", by=30)
    maren.do("use", entry="raise-a-stat", stat="grit")
    assert maren.objections("use", entry="raise-a-stat", stat="grit") == [
        "Grit is already as high as it can be."
    ]
    assert maren.objections("use", entry="learn-a-move", learns="night-eyes") == [
        "Night eyes can be taken only if you have Scout."
    ]
    maren.do("use", entry="learn-a-move", learns="old-songs")
    assert maren.values("grit", "xp") == [3, 20]
    assert maren.do("use", [3, 3], entry="raise-the-lantern")["result"]["total"] == 8


def test_the_highest_die_counts_and_two_sixes_are_a_critical():
    sill = Player("low-tide", ready_made="sill")
    assert [36 * each for each in sill.chances(entry="dive").values()] == [27, 1, 10, 16, 9]
    # With no dice, the lower of two counts, and two sixes are only a success.
    assert [36 * each for each in sill.chances(entry="haggle").values()] == [9, 0, 1, 8, 27]
    assert sill.do("use", [6, 6], entry="haggle")["result"]["verdict"]["text"] == "Success"
    assert (
        sill.do("use", [6, 2, 6], entry="dive", push=1, desperate=1)["result"]["verdict"]["text"]
        == "Critical"
    )
    sill.do("use", [1, 4], entry="resist", stat="sneak")
    assert sill.values("stress", "xp") == [4, 1]


def test_full_stress_leaves_a_scar_and_load_costs_a_die():
    cask = Player("low-tide", ready_made="cask")
    notes = cask.do("resource", [2], resource="stress", by=20)["notes"]
    assert notes[-1] == "Breaking point (2): You run, and leave your kit behind."
    assert cask.values("stress", "scars") == [0, 1]
    cask.do("add-gear", entry="crowbar")
    assert cask.ask("plan", action="use", args={"entry": "brawl"})["button"] == "Roll 1d6"
    cask.do("use", entry="flask")
    assert cask.ask("plan", action="use", args={"entry": "brawl"})["button"] == "Roll 2d6kh1"
    cask.do("use", entry="second-wind")
    assert cask.objections("use", entry="second-wind") == [
        "Second wind has no uses left until the next “End the job”."
    ]
    cask.do("moment", moment="lie-low")
    assert cask.objections("use", entry="second-wind") == []


def test_rolling_under_reads_the_drained_ability_and_armor_comes_off():
    rivet = Player("rust-and-root", ready_made="rivet")
    assert rivet.chances(entry="strength")["Success or better"] == Fraction(14, 20)
    # 9 damage, less 2 armor, is 5 Guard and 2 Strength.
    rivet.do("damage", amount=9)
    assert rivet.values("guard", "strength", "max-strength") == [0, 12, 14]
    assert rivet.chances(entry="strength", edge=1)["Success or better"] == 1 - Fraction(8, 20) ** 2
    assert rivet.do("use", [20], entry="strength", bonus=9)["result"]["verdict"]["text"] == "Blunder"
    rivet.do("stow", item="Door plate")
    assert rivet.values("armor-value") == [0]
    rivet.do("moment", moment="week")
    assert rivet.values("guard", "strength") == [5, 14]


def test_gear_follows_a_pick_and_is_paid_for():
    player = Player("rust-and-root")
    player.do("pick", pick="background", entry="bridge-guard")
    player.do("pick", pick="background", entry="forager")
    assert player.gear() == {"sling": 1, "poultice": 2, "rations": 1}
    player.do("roll-stats", [4, 1, 2, 3], group="other-stats")
    assert player.objections("roll-stats", group="other-stats") == ["These have already been rolled."]
    assert player.objections("add-gear", entry="pipe-spear") == ["This costs 8 cogs, and you have 6."]
    player.do("add-gear", entry="rations", count=3)
    assert (
        player.do("add-item", name="Anvil", size=4)["notes"][-1]
        == "That makes 11 slots, and there is room for only 10."
    )
    assert player.values("guard", "cogs") == [4, 0]


def test_a_fight_at_the_table():
    rivet, table = Player("rust-and-root", ready_made="rivet"), Player("rust-and-root", "table")
    rivet.do("add-gear", entry="spore-bomb", pay=0)
    table.do("join", document=json.dumps(rivet.save))
    table.do("add-foes", block="foes/bramble-hound")
    key = rivet.save["id"]
    # Rivet adds 9 / 4 and the hound 14 / 4, both rounded down. The party wins the tie.
    table.do("start-fight", [4, 3])
    assert table.ask("show")["order"] == [key, "foe-1"]
    table.do("use", [8], member=key, entry="pipe-spear", target="foe-1")
    assert table.member("foe-1", "guard", "strength") == [0, 8]
    table.do("use", member=key, entry="spore-bomb", target="foe-1")
    table.do("next-turn")
    table.do("use", [5], member="foe-1", target=key)
    assert table.member("foe-1", "strength") + table.member(key, "guard") == [7, 2]
    rivet.do("resource", resource="cogs", by=3)
    rivet.save = rivet.ask("merge", incoming=table.ask("hand-back", member=key)["save"])["save"]
    assert rivet.values("guard", "cogs") == [2, 11] and "spore-bomb" not in rivet.gear()


def test_editing_a_stat_block_keeps_the_harm_that_was_marked():
    table = Player("lantern-road", "table")
    table.do("stat-block", name="Wolf", health=3)
    table.do("as-member", member="foe-1", do="damage", amount=2)
    table.do("stat-block", block="Wolf", health=6)
    assert table.member("foe-1", "harm", "max-harm") == [2, 6]
    assert table.do("start-fight")["notes"] == ["Order: Wolf 1."]


def test_a_table_leads_to_another_and_a_clock_fills():
    gm = Player("rust-and-root", "table")
    rolled = gm.engine.answer(
        {"op": "check.roll", "game": gm.game, "table": "tables/salvage", "faces": [6, 3]}
    )
    assert rolled["outcome"] == "Someone got here first. Company: A child who knows a short cut."
    gm = Player("low-tide", "table")
    gm.do("start-clock", name="The tide", size=4)
    assert gm.do("tick-clock", clock="the tide", by=9)["notes"] == [
        "The tide: 0 → 4 of 4. The clock is full."
    ]


def test_a_timer_counts_whole_turns_whenever_it_began_and_ends_with_a_rest():
    rivet = Player("rust-and-root", ready_made="rivet")
    rivet.do("condition", condition="choking")
    assert [rivet.do("next-turn") and rivet.values("guard")[0] for _ in range(4)] == [4, 3, 2, 2]
    rivet.do("condition", condition="choking")
    assert "Choking ends." in rivet.do("moment", moment="breather")["notes"]


def test_training_is_priced_by_the_full_ability_and_the_fallen_cannot_act():
    rivet = Player("rust-and-root", ready_made="rivet")
    rivet.do("resource", resource="strength", by=-10)
    assert rivet.objections("use", entry="train", stat="strength") == ["This costs 28 cogs, and you have 8."]
    rivet.do("damage", amount=30)
    assert rivet.objections("use", entry="pipe-spear") == ["You are Dead."]


def test_a_tile_shows_the_dice_to_pick_up_and_a_counted_six_is_not_struck_out():
    sill = Player("low-tide", ready_made="sill")
    dice = sill.do("use", [6, 6], entry="dive")["result"]["rows"][0]["dice"]
    assert [die.get("counts", True) for die in dice] == [True, True]
    sill.do("damage", amount=3)
    tiles = {each["label"]: each["value"] for each in sill.ask("view")["blocks"][0]["items"]}
    assert (tiles["Dive"], tiles["Tinker"]) == ("1d6", "2d6kl1")
    assert sill.do("moment", [3], moment="lie-low")["notes"][-2] == "Stress is already as low as it can be."


def test_a_foe_makes_none_of_the_players_moves():
    table = Player("lantern-road", "table")
    table.do("join", document=json.dumps(Player("lantern-road", ready_made="maren").save))
    table.do("add-foes", block="foes/hollow-walker")
    table.do("start-fight")
    offered = []
    for _ in range(2):
        rows = table.ask("view")["blocks"][-1]["items"]
        offered.append([button["label"] for row in rows for button in row.get("buttons", ())])
        table.do("next-turn")
    assert offered == [["Attack"], []]


def test_a_reroll_at_the_table_turns_a_miss_into_a_hit():
    oona, table = Player("saltbell", ready_made="oona"), Player("saltbell", "table")
    table.do("join", document=json.dumps(oona.save))
    table.do("add-foes", block="foes/mud-crab")
    # A d8 and a d6 against the crab's d4, which has no Wading to add.
    miss = table.do("use", [1, 1, 3], member=oona.save["id"], entry="boathook", target="foe-1")["result"]
    again = {**miss["resume"], "rerolls": [miss["rows"][0]["dice"][0]["reroll"]], "faces": [5, 2]}
    table.save = table.engine.answer({**again, "save": table.save})["save"]
    # 6 beats 3 by 3. The damage is 2, and 2 for half the margin, less 1 armour.
    assert table.member("foe-1", "vigour") + table.member(oona.save["id"], "luck") == [2, 2]
