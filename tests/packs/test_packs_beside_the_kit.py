"""A pack may be older than the starter kit, so the kit gives way to it."""

from rollbook.games import code_for
from rollbook_site import project
from rollbook_site.content.loader import load_games

WEAPONS = """
- {id: chainsword, name: Chainsword, summary: Ours., complexity: conventional, damage_type: blunt}
- {id: old-pistol, name: Pistol, summary: "See [[medkit]].", complexity: conventional, damage_type: blunt}
"""
FILES = {
    "weapons": WEAPONS,
    "terms": "- {name: Medkit, summary: A word.}",
    "foes": "- {name: Bandit, summary: A foe., resolve: 2d6, weapons: [Pistol, machete]}",
    "skills": "- remove: Lockpicking",
    "armor": "- remove: Padded jacket",
}


def test_a_pack_keeps_its_ids_and_names_and_may_take_away_what_the_kit_needs(pack):
    warnings = []
    folder = pack.write(**FILES)
    book = load_games(project.CONTENT, "death-shatter", [folder], warnings.append)["death-shatter"].book
    sword = book.weapons["chainsword"]
    assert (sword.damage_type, sword.starter_kit, sword.price, sword.replaces) == (
        "blunt",
        False,
        None,
        False,
    )
    assert book.foes["bandit"].weapons == ("old-pistol", "machete")
    assert book.foes["loman"].weapons == ("pistol",)
    assert "[[terms/medkit" in book.weapons["old-pistol"].summary
    assert not any(each.loadout.armor for each in book.patrons.values() if each.id == "ccti")
    assert "lockpicks" not in book.items
    assert ["'lockpicks' is left out" in each.cause for each in warnings] == [True]


def test_a_pack_adds_gear_and_foes_to_qstar(pack):
    files = {
        "qstar/gear.yaml": "- {name: Pike, summary: Long., attack: {skill: melee, damage: 3, cost: 2}}",
        "qstar/foes.yaml": "- {name: Guard, summary: Bored., health: 2d4, dice: {melee: 8}, gear: [pike]}",
    }
    book = pack.load("qstar", **files)
    guard = code_for("qstar").listed_foe(book, "guard")
    assert (guard.typed_health, guard.granted_steps) == (5, {"melee": 2})
    assert (guard.gear[0].is_melee_weapon, guard.gear[0].weapon.damage) == (True, 3)


def test_mistakes_in_an_item_and_in_rolled_health_are_named(pack):
    items = "- {name: Charm, summary: Odd., effects: [{to: [dodeg], by: 1}]}"
    problems = pack.problems(items=items, foes="- {name: Ghost, summary: Thin., resolve: 1d4-2}")
    assert len(problems) == 2
    assert "lowest roll" in problems[0]
    assert "the nearest is 'dodge'" in problems[1]
