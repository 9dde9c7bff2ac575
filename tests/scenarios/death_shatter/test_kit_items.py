"""The starter kit's items and body mods. Each scenario is played on a sheet, and again at a table."""

import pytest

from tests.scenarios.death_shatter.steps import damage_dealt, go_to_turn_of, judged, start_fight
from tests.support.scenarios import PLACES, scenario


def cases(*rows):
    """Each row starts with an item's id."""
    return [
        pytest.param(at, *row, marks=scenario("death-shatter", f"items/{row[0]}", at=at), id=f"{row[0]}-{at}")
        for row in rows
        for at in PLACES
    ]


class Owner:
    """Wren, who has 12 Resolve and one item. At a table, a Ghoul with armor 8 faces her."""

    def __init__(self, player, gm=None):
        self.player, self.gm = player, gm

    def do(self, action, **args):
        return self.gm.do(action, member="Wren", **args) if self.gm else self.player.do(action, **args)

    def has(self, *keys):
        return self.gm.of("Wren", *keys) if self.gm else self.player.has(*keys)

    def gear(self):
        return (self.gm.handed_back("Wren") if self.gm else self.player).save["character"].get("gear", [])

    def attack(self, *faces):
        return self.do("attack", faces=list(faces), **({"target": "Ghoul 1"} if self.gm else {"dc": 8}))

    def pass_turns(self, count):
        for _ in range(count):
            go_to_turn_of(self.gm, "Wren") if self.gm else self.player.do("next-turn")


@pytest.fixture
def wren(at, item, make, gm, foe):
    player = make()
    player.do("rename", text="Wren")
    player.do("buy", item=f"items/{item}", free=1)
    if at == "sheet":
        return Owner(player)
    gm.seat(player)
    start_fight(gm, "Wren", foe())
    return Owner(player, gm)


# Of 12 Resolve, 11 damage leaves 1, and the dice are added to that. The trauma pack's 1 + 18 stops at 12.
@pytest.mark.parametrize(
    ("at", "item", "faces", "resolve"),
    cases(
        ("bandages", [4], 5), ("stim-shot", [6], 7), ("medkit", [2, 5], 8), ("trauma-pack", [3, 4, 5, 6], 12)
    ),
)
def test_a_remedy_heals_its_roll_and_is_used_up(wren, faces, resolve):
    wren.do("damage", amount=11)
    wren.do("use-item", faces=faces)
    assert (wren.has("resolve"), wren.gear()) == ((resolve,), [])


# A knack has 1 die, and the item adds 1, so 3 + 4 meets DC 7. The arm adds 2, for 3 + 4 + 5.
# Wren has no dice in Lockpicking or Tech, so she rolls only the tool's.
@pytest.mark.parametrize(
    ("at", "item", "skill", "faces", "total"),
    cases(
        ("lockpicks", "lockpicking", [4], 4),
        ("climbing-gear", "climbing", [3, 4], 7),
        ("tool-roll", "tech", [4], 4),
        ("hand-scanner", "search", [3, 4], 7),
        ("soft-boots", "stealth", [3, 4], 7),
        ("sharp-suit", "persuasion", [3, 4], 7),
        ("optic-implant", "perception", [3, 4], 7),
        ("hydraulic-arm", "lift", [3, 4, 5], 12),
    ),
)
def test_a_tool_adds_its_dice_to_a_check(wren, skill, faces, total):
    assert judged(wren.do("use", skill=skill, dc=total, faces=faces)) == (total, "success")


@pytest.mark.parametrize(
    ("at", "item", "values"),
    cases(
        # 30 + 2 × Speed 1 + 10 = 42, which rounds down to 40.
        ("runner-legs", {"movement": 40}),
        # 12 + 4.
        ("second-heart", {"max-resolve": 16}),
        # 2 × (Intuition 1 + Perception 2).
        ("optic-implant", {"passive-perception": 6}),
        # 12 × (Stamina 1 + Lift 3).
        ("hydraulic-arm", {"capacity": 48, "load": 12}),
        # Each knack's 1 die, and 1 more.
        ("reflex-wiring", {"dodge": 2, "parry": 2}),
    ),
)
def test_a_body_mod_changes_the_numbers_that_follow_from_it(wren, values):
    assert wren.has(*values) == tuple(values.values())


@pytest.mark.parametrize(("at", "item"), cases(("dermal-plating",)))
def test_plating_softens_each_hit(wren):
    # 12 − (4 − 1) − (3 − 1).
    for amount in (4, 3):
        wren.do("damage", amount=amount)
    assert wren.has("resolve") == (7,)


@pytest.mark.parametrize(("at", "item"), cases(("painkillers",)))
def test_painkillers_soften_hits_for_five_turns(wren):
    wren.do("use-item")
    wren.pass_turns(4)
    # 12 − (4 − 1), and then the whole 4.
    wren.do("damage", amount=4)
    assert wren.has("resolve") == (9,)
    wren.pass_turns(2)
    wren.do("damage", amount=4)
    assert wren.has("resolve") == (5,)


@pytest.mark.parametrize(("at", "item"), cases(("targeting-implant",)))
def test_the_implant_adds_a_die_to_an_attack_and_not_to_its_damage(wren):
    # Muscle 1 + 1 rolls 4 + 5 against armor 8. Bare hands then deal their one die.
    done = wren.attack(4, 5, 3)
    assert (judged(done), damage_dealt(done)) == ((9, "success"), 3)


@pytest.mark.parametrize(("at", "item"), cases(("combat-drug",)))
def test_the_drug_adds_a_die_to_attacks_for_three_turns(wren):
    wren.do("use-item")
    wren.pass_turns(2)
    # Muscle 1 + 1 rolls 4 + 5 against armor 8. Later, one die cannot reach 8.
    assert judged(wren.attack(4, 5, 3)) == (9, "success")
    wren.pass_turns(2)
    assert judged(wren.attack(6)) == (6, "failure")


@pytest.mark.parametrize(("at", "item"), cases(("smoke-bomb",)))
def test_smoke_takes_three_off_attacks_for_two_turns(wren):
    def penalty():
        if not wren.gm:
            rows = wren.player.items(tab="fight").values()
            return sum(int(row["value"]) for row in rows if "Smoke bomb" in str(row.get("sources")))
        # The Ghoul's one die shows 5, against a DC that it cannot reach.
        go_to_turn_of(wren.gm, "Ghoul 1")
        return 5 - judged(wren.gm.do("attack", member="Ghoul 1", target="Wren", armor=9, faces=[5]))[0]

    wren.do("use-item")
    assert penalty() == 3
    wren.pass_turns(3)
    assert penalty() == 0
