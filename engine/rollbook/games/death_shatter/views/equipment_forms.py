"""Forms for weapons, armor and gear. An item is typed in, or started from one that a pack lists."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import DeathShatter, ListedArmor, ListedWeapon
from rollbook.games.death_shatter.rules import equipment, from_catalog
from rollbook.games.death_shatter.rules.attacks import (
    attack_pool,
    bare_hands,
    complexity_of,
    mishap_chance,
    reach_of,
)
from rollbook.games.death_shatter.rules.pool import Pool
from rollbook.games.death_shatter.rules.state import (
    ActionSpeed,
    Armor,
    Gear,
    GearKind,
    Weapon,
    WeaponRange,
)
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.views.problems import MISHAPS
from rollbook.games.death_shatter.views.wording import damage_words, pool_words
from rollbook.rules.content.starter_kit import on_offer
from rollbook.rules.mechanics.state import LARGEST_COUNT
from rollbook.rules.play import RuleCall, call
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.forms import NEW, Form
from rollbook.rules.views.plans import Action, Plan
from rollbook.rules.views.screens import Button

Owned = TypeVar("Owned", bound=Weapon | Armor | Gear)
Listed = TypeVar("Listed", ListedWeapon, ListedArmor)

# The choice for an item that is typed in. No entry's id has an underscore.
TYPED = "_"
# The book lists no weapon's range, so this is only where the form starts.
FIRED_FEET = 60
GEAR_KINDS: Mapping[GearKind, str] = {
    "equipment": "Equipment",
    "inventory": "Inventory",
    "body-mod": "Body modification",
}
_SPEEDS: Mapping[ActionSpeed, str] = {"focus": "Focus", "flash": "Flash"}
_RANGES: Mapping[WeaponRange, str] = {"melee": "Melee", "thrown": "Thrown", "fired": "Fired"}


def _choose_item(form: Form, owned: Sequence[Owned], blank: Owned) -> Owned:
    options: list[Owned] = [replace(blank, id=NEW), *owned]
    return form.item("item", "Item", options, lambda each: "New" if each.id == NEW else each.name, NEW)


def _choose_listed(stats: DeadRingerStats, form: Form, listed: Mapping[str, Listed]) -> Listed | None:
    entries = on_offer(stats.book, stats.character.settings, listed)
    return (
        entries.get(form.choice("listed", "Start from", {TYPED: "Nothing: type it in", **entries}, TYPED))
        if entries
        else None
    )


def _save_or_remove(
    form: Form,
    field: str,
    item: Owned,
    link: str,
    saving: RuleCall | None = None,
    removing: RuleCall | None = None,
) -> Plan:
    if item.id != NEW and form.switch("remove", "Remove it"):
        return Plan(f"Remove {item.name}", removing or call(DeadRingerUpdate.remove_item, field, item), link)
    return Plan(
        f"{'Add' if item.id == NEW else 'Edit'} {item.name}",
        saving or call(DeadRingerUpdate.save_item, field, item),
        link,
    )


def _count(form: Form, key: str, label: str, start: int) -> int:
    return form.stepper(key, label, start, 0, LARGEST_COUNT)


def ask_weapon_traits(book: DeathShatter, form: Form, old: Weapon) -> Weapon:
    """Asks for the traits that decide an attack."""
    game, names = book.game, book.game.damage_types()
    complexity = form.choice(
        "complexity",
        "Complexity, which sets its damage",
        {key: each.name for key, each in game.complexities.items()},
        old.complexity,
    )
    physical, energy = (
        form.choice("type", "Damage type", {key: names[key] for key in game.physical_types}, old.physical),
        "",
    )
    if game.complexities[complexity].has_energy:
        energy = form.choice(
            "energy",
            "Energy",
            {key: names[key] for key in game.energy_types},
            old.energy or next(iter(game.energy_types)),
        )
    reach, speed = (
        form.one_of("range", "Range", _RANGES, old.range),
        form.one_of("takes", "Action", _SPEEDS, old.speed),
    )
    weapon = replace(old, complexity=complexity, physical=physical, energy=energy, range=reach, speed=speed)

    def rolls(**traits: str) -> str:
        return f"rolls {book.pool(attack_pool(book, replace(weapon, **traits))).name}"  # type: ignore[arg-type]

    form.side_by_side("complexity", {key: _complexity_words(book, key) for key in game.complexities})
    form.side_by_side("type", {key: rolls(physical=key) for key in game.physical_types})
    form.side_by_side("range", {key: rolls(range=key) for key in _RANGES})
    return weapon


def _complexity_words(book: DeathShatter, key: str) -> str:
    """For example "2d6, can jam"."""
    kind = book.game.complexities[key]
    risk = f"can {kind.mishap}" if kind.mishap else "never fails"
    return f"{pool_words(book, Pool(book.number(kind.dice)))}, {risk}"


def weapon_button(label: str, item: str) -> Button:
    """A command that gives a fired weapon no range keeps the reach of a fist, so the sheet asks for more."""
    return asking(label, "weapon", {"item": item, "fired-feet": FIRED_FEET})


def _ask_feet(stats: DeadRingerStats, form: Form, old: Weapon, weapon: Weapon) -> int:
    start = old.feet
    if "fired-feet" in form.values:
        usual = _count(form, "fired-feet", "Range that a fired weapon starts at", FIRED_FEET)
        if weapon.range == "fired" and not (old.range == "fired" and reach_of(stats, old)):
            start = usual
        elif weapon.range == "melee" and old.range != "melee":
            start = stats.book.number("melee-reach")
    return start if weapon.range == "thrown" else _count(form, "feet", "Range in feet", start)


def _weapon_notes(stats: DeadRingerStats, weapon: Weapon) -> list[str]:
    book, kind = stats.book, complexity_of(stats.book, weapon)
    pool, step = book.pool(attack_pool(book, weapon)), mishap_chance(book, replace(weapon, uses=1))
    ranges = {
        "melee": "",
        "thrown": f"Its range is {stats['thrown-range']} ft, from {pool.name}.",
        "fired": f"The book lists no ranges, so agree on one with the GM. {FIRED_FEET} ft is our suggestion.",
    }
    notes = [
        f"It attacks with {pool.name} ({pool_words(book, stats.pool(pool.id))}), "
        f"and a hit deals {damage_words(book, weapon)} damage.",
        f"Each attack adds {step}% to its chance to {kind.mishap}." if kind.mishap else "",
        ranges[weapon.range],
    ]
    return list(filter(None, notes))


def _weapon(stats: DeadRingerStats, form: Form) -> Plan:
    book, old = (
        stats.book,
        _choose_item(form, stats.character.weapons, replace(bare_hands(stats.book), name="")),
    )
    if old.id == NEW and (listed := _choose_listed(stats, form, book.weapons)):
        old = replace(from_catalog.weapon_from_catalog(book, listed), id=NEW)
    if (
        old.id == NEW
        and not old.listed_as
        and form.values.get("range") == "fired"
        and "fired-feet" in form.values
    ):
        old = replace(old, physical=book.game.fired_type)
    weapon = ask_weapon_traits(book, form, replace(old, name=form.name("Name", "Weapon", old.name)))
    feet = _ask_feet(stats, form, old, weapon)
    weapon = replace(weapon, feet=feet, weight=_count(form, "weight", "Weight in lb", old.weight))
    plan = _save_or_remove(form, "weapons", weapon, "rules/weapons")
    is_removed = "remove" in form.shown and form.shown["remove"].value
    return plan if is_removed else replace(plan, notes=_weapon_notes(stats, weapon))


def _armor(stats: DeadRingerStats, form: Form) -> Plan:
    old = _choose_item(form, stats.character.armor, Armor(name="", is_worn=stats.character.worn is None))
    if old.id == NEW and (listed := _choose_listed(stats, form, stats.book.armor)):
        old = replace(from_catalog.armor_from_catalog(listed), id=NEW, is_worn=old.is_worn)
    suit = replace(
        old,
        name=form.name("Name", "Armor", old.name),
        value=_count(form, "value", "Armor value", old.value),
        weight=_count(form, "weight", "Weight in lb", old.weight),
        is_worn=form.switch("worn", "Worn", old.is_worn),
        is_heavy=form.switch("heavy", "Heavy", old.is_heavy),
    )
    if suit.is_heavy:
        suit = replace(
            suit,
            penalty=_count(form, "penalty", "Movement penalty in feet", old.penalty),
            dc=_count(form, "check-dc", "DC of its Heavy Armor check, or 0 to ask the GM", old.dc),
        )
    saving, removing = call(equipment.save_armor, suit), call(equipment.remove_armor, suit)
    return _save_or_remove(form, "armor", suit, "rules/armor", saving, removing)


def _wear(stats: DeadRingerStats, form: Form) -> Plan:
    suit = form.item("item", "Armor", stats.character.armor, lambda each: each.name)
    rule = call(equipment.save_armor, replace(suit, is_worn=not suit.is_worn))
    return Plan(f"{'Take off' if suit.is_worn else 'Put on'} {suit.name}", rule, "rules/armor")


def _fail_armor_check(stats: DeadRingerStats, _form: Form) -> Plan:
    if not ((suit := stats.character.worn) and suit.is_heavy):
        raise RollbookError("Only heavy armor that is being worn has a check to fail.")
    remarks = ["By our ruling, someone with no dice in Heavy Armor fails its check."]
    title = f"Fail the Heavy Armor check for {suit.name}"
    return Plan(title, call(equipment.fail_armor_check), "skills/heavy-armor", remarks=remarks)


def _gear(stats: DeadRingerStats, form: Form) -> Plan:
    old = _choose_item(form, stats.character.gear, Gear(name=""))
    item = replace(
        old,
        name=form.name("Name", "Item", old.name),
        kind=form.one_of("kind", "Kind", GEAR_KINDS, old.kind),
        count=_count(form, "count", "How many", old.count),
        weight=_count(form, "weight", "Weight of one, in lb", old.weight),
        is_small=form.switch("small", "Small", old.is_small),
        notes=form.text("notes", "Notes", old.notes),
    )
    return _save_or_remove(form, "gear", item, "rules/equipment")


def _clear_jam(stats: DeadRingerStats, form: Form) -> Plan:
    weapon = form.item("weapon", "Weapon", stats.character.weapons, lambda each: each.name)
    remark = "That takes a focus action. The chance of another jam stays as it is."
    return Plan(
        f"Clear the jam in {weapon.name}", call(equipment.clear_jam, weapon), MISHAPS, remarks=[remark]
    )


ACTIONS: Mapping[str, Action[DeadRingerStats]] = {
    "weapon": Action(_weapon, ("name",)),
    "armor": Action(_armor, ("name",)),
    "wear": Action(_wear, ("item",)),
    "fail-armor-check": Action(_fail_armor_check),
    "gear": Action(_gear, ("name",)),
    "clear-jam": Action(_clear_jam, ("weapon",)),
}
