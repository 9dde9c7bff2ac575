"""Weapons, armor and gear: typed in, or started from one that a pack lists."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from rollbook.games.death_shatter.character.outfit import suit_of, weapon_of
from rollbook.games.death_shatter.character.scene import Scene
from rollbook.games.death_shatter.character.state import MOST_POINTS, Armor, DeadRinger, Gear, Weapon
from rollbook.games.death_shatter.character.strikes import BARE_HANDS, MISHAPS, weapons_of
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.stock import ListedArmor, ListedWeapon
from rollbook.rules.characters.actions import Action, Plan, unless
from rollbook.rules.views.forms import Form

Owned = TypeVar("Owned", Weapon, Armor, Gear)
Listed = TypeVar("Listed", ListedWeapon, ListedArmor)

NEW = "new"
# No id has an underscore.
TYPED = "_"
GEAR_KINDS = {"equipment": "Equipment", "inventory": "Inventory", "body-mod": "Body modification"}


def _chosen(form: Form, owned: Sequence[Owned], blank: Owned) -> tuple[int, Owned]:
    """The item to edit and its place, which for a new one is the end."""
    key = form.choice(
        "item", "Item", {NEW: "New", **{str(at): each.name for at, each in enumerate(owned, 1)}}, NEW
    )
    return (len(owned), blank) if key == NEW else (int(key) - 1, owned[int(key) - 1])


def _listed(form: Form, entries: Mapping[str, Listed]) -> Listed | None:
    if not entries:
        return None
    return entries.get(form.choice("listed", "Start from", {TYPED: "Nothing: type it in", **entries}, TYPED))


def _kept(scene: Scene, form: Form, field: str, at: int, item: Owned, link: str) -> Plan[DeadRinger]:
    owned: tuple[Owned, ...] = getattr(scene.character, field)
    is_removed: bool = at < len(owned) and form.switch("remove", "Remove it")
    scene.change(**{field: (*owned[:at], *(() if is_removed else (item,)), *owned[at + 1 :])})
    return scene.plan(f"{'Remove' if is_removed else 'Edit' if at < len(owned) else 'Add'} {item.name}", link)


def _pounds(form: Form, start: int) -> int:
    return form.stepper("weight", "Weight in lb", start, 0, MOST_POINTS)


def _named(options: Any) -> dict[str, str]:
    return {key: each.name for key, each in options.items()}


def weapon_from(book: DeathShatter, form: Form, old: Weapon) -> Weapon:
    """Asks for the traits that decide an attack."""
    game, ranges = book.game, {key: key.capitalize() for key in ("melee", "thrown", "fired")}
    complexity = form.choice("complexity", "Complexity", _named(game.complexities), old.complexity)
    has_energy, first_energy = game.complexities[complexity].has_energy, next(iter(game.energy_types))
    traits: dict[str, Any] = {
        "physical": form.choice("type", "Damage type", _named(game.physical_types), old.physical),
        "energy": form.choice("energy", "Energy", _named(game.energy_types), old.energy or first_energy)
        if has_energy
        else "",
        "range": form.choice("range", "Range", ranges, old.range),
        "speed": form.choice("takes", "Action", {"focus": "Focus", "flash": "Flash"}, old.speed),
    }
    return replace(old, complexity=complexity, **traits)


def _weapon(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    at, old = _chosen(form, character.weapons, replace(weapons_of(book, character)[BARE_HANDS], name=""))
    if at == len(character.weapons) and (listed := _listed(form, book.weapons)):
        old = weapon_of(book, listed)
    weapon = weapon_from(book, form, replace(old, name=form.text("name", "Name", old.name) or "Weapon"))
    if weapon.range != "thrown":
        weapon = replace(weapon, feet=form.stepper("feet", "Range in feet", old.feet, 0, MOST_POINTS))
    weapon = replace(weapon, weight=_pounds(form, old.weight))
    return _kept(Scene(book, character), form, "weapons", at, weapon, "rules/weapons")


def _armor(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene = Scene(book, character)
    at, old = _chosen(form, character.armor, Armor(name="", is_worn=character.worn is None))
    if at == len(character.armor) and (listed := _listed(form, book.armor)):
        old = suit_of(listed, is_worn=old.is_worn)
    suit = replace(
        old,
        name=form.text("name", "Name", old.name) or "Armor",
        value=form.stepper("value", "Armor value", old.value, 0, MOST_POINTS),
        weight=_pounds(form, old.weight),
        is_worn=form.switch("worn", "Worn", old.is_worn),
        is_heavy=form.switch("heavy", "Heavy", old.is_heavy),
    )
    if suit.is_heavy:
        suit = replace(
            suit, penalty=form.stepper("penalty", "Movement penalty in feet", old.penalty, 0, MOST_POINTS)
        )
    if suit.is_worn:
        scene.change(armor=tuple(replace(each, is_worn=False) for each in character.armor))
    return _kept(scene, form, "armor", at, suit, "rules/armor")


def _wear(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene, suits = Scene(book, character), {str(at): suit for at, suit in enumerate(character.armor, 1)}
    key = form.choice("item", "Armor", _named(suits))
    scene.change(
        armor=tuple(replace(suit, is_worn=at == key and not suit.is_worn) for at, suit in suits.items())
    )
    return scene.plan(f"{'Take off' if suits[key].is_worn else 'Put on'} {suits[key].name}", "rules/armor")


def _gear(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    at, old = _chosen(form, character.gear, Gear(name=""))
    changes: dict[str, Any] = {
        "name": form.text("name", "Name", old.name) or "Item",
        "kind": form.choice("kind", "Kind", GEAR_KINDS, old.kind),
        "count": form.stepper("count", "How many", old.count, 0, MOST_POINTS),
        "weight": form.stepper("weight", "Weight of one, in lb", old.weight, 0, MOST_POINTS),
        "is_small": form.switch("small", "Small", old.is_small),
        "notes": form.text("notes", "Notes", old.notes),
    }
    return _kept(Scene(book, character), form, "gear", at, replace(old, **changes), "rules/equipment")


def _clear_jam(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    scene, weapons = (
        Scene(book, character),
        {str(at): weapon for at, weapon in enumerate(character.weapons, 1)},
    )
    key = form.choice("weapon", "Weapon", _named(weapons))
    scene.change(
        weapons=tuple(replace(weapon, fault="") if at == key else weapon for at, weapon in weapons.items())
    )
    scene.notes.append("That takes a focus action. The chance of another jam stays as it is.")
    objections = unless(
        weapons[key].fault != "rupture", "A ruptured weapon can be repaired only in downtime.", MISHAPS
    )
    return scene.plan(f"Clear the jam in {weapons[key].name}", MISHAPS, objections)


ACTIONS = {
    "weapon": Action(_weapon, ("name",)),
    "armor": Action(_armor, ("name",)),
    "wear": Action(_wear, ("item",)),
    "gear": Action(_gear, ("name",)),
    "clear-jam": Action(_clear_jam, ("weapon",)),
}
