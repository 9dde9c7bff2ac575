"""The form for a foe's stat block. A quick foe is a name, its Resolve, its armor and its attack dice."""

from dataclasses import replace

from rollbook.games.death_shatter.rules.attacks import attack_pool, bare_hands, reach_of
from rollbook.games.death_shatter.rules.creation import attribute_points, placed_dice
from rollbook.games.death_shatter.rules.from_catalog import foe_armor
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.games.death_shatter.rules.state import MOST_CREDITS, DeadRinger, Weapon
from rollbook.games.death_shatter.rules.stats import KARMA, DeadRingerStats
from rollbook.games.death_shatter.views.equipment_forms import FIRED_FEET, ask_weapon_traits
from rollbook.rules.mechanics.state import LARGEST_COUNT, without_empty
from rollbook.rules.play.commands import short_id
from rollbook.rules.views.forms import Form


def _ask_weapon(before: DeadRingerStats, form: Form) -> Weapon:
    usual = replace(bare_hands(before.book), id=short_id("weapon", "Attack 1"), name="Attack")
    old = next(iter(before.character.weapons), usual)
    weapon = ask_weapon_traits(before.book, form, old)
    if weapon.range != "fired":
        return replace(weapon, feet=usual.feet) if old.range == "fired" and reach_of(before, old) else weapon
    if old.range == "fired" and reach_of(before, old):
        form.starts["feet"] = old.feet
    feet = form.blank_stepper("feet", "Range in feet, if it matters", FIRED_FEET, 0, LARGEST_COUNT)
    return weapon if feet is None else replace(weapon, feet=feet)


def foe_form(before: DeadRingerStats, form: Form, is_new: bool) -> DeadRinger:
    """A foe has a player's statistics, with its Resolve typed in."""
    book, old, limit = before.book, before.character, before.book.number("disposition-limit")
    resolve = form.stepper(
        "resolve",
        "Resolve (health)",
        old.fixed_resolve or book.number("max-resolve", {"resolve-stat": 1}),
        1,
        LARGEST_COUNT,
    )
    armor = form.stepper("armor", "Armor", before["armor"], 0, LARGEST_COUNT)

    def ask_dice(*keys: str) -> dict[str, int]:
        return {key: form.stepper(key, book.pool(key).name, before.base[key], 0, MAX_DICE) for key in keys}

    fighting = {each.attribute for each in book.game.physical_types.values()}
    dice = ask_dice(
        *(key for key in book.attributes if key in fighting),
        *(key for key, each in book.knacks().items() if each.reaction),
    )
    weapon = _ask_weapon(before, form)
    is_boss = form.switch("boss", "A boss, which stays beaten when the area resets", old.is_boss)
    if form.switch("more", "Vulnerability, loot and other dice", not is_new):
        dice |= ask_dice(
            *(key for key in book.attributes if key not in (*fighting, KARMA)),
            book.game.thrown_pool,
            *book.game.foe_skills,
        )
        resources = {
            "credits": form.stepper("credits", "Credits dropped", before["credits"], 0, MOST_CREDITS),
            "disposition": form.stepper(
                "disposition", "Disposition", before["disposition"], -limit, limit, signed=True
            ),
        }
        types = book.game.damage_types().items()
        weaknesses = (
            key
            for key, name in types
            if form.switch(f"vulnerable-{key}", f"Vulnerable to {name}", key in old.vulnerable_to)
        )
        old = replace(old, resources=without_empty(resources), vulnerable_to=tuple(weaknesses))
    attacks_with = attack_pool(book, weapon)
    if control := form.shown.get(attacks_with):
        form.shown[attacks_with] = replace(control, label=f"{control.label} (attack dice)")
    form.show_first("name", "resolve", "armor", attacks_with)
    attributes = {key: dice.get(key, count) for key, count in placed_dice(book, old).items()}
    knacks = {
        key: count - book.game.starting_dice["knack"] for key, count in dice.items() if key in book.skills
    }
    return replace(
        old,
        fixed_resolve=resolve,
        is_boss=is_boss,
        points=without_empty({"attributes": attribute_points(book, attributes)}),
        gained=without_empty({**old.gained, **knacks}),
        armor=foe_armor(book, armor),
        weapons=(weapon,),
    )
