"""A weapon's part in an attack: the pool that it rolls, jams and ruptures, and its damage."""

from collections.abc import Collection

from rollbook.games.death_shatter.model import Complexity, DeathShatter
from rollbook.games.death_shatter.rules import damage, events
from rollbook.games.death_shatter.rules.state import Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.rules.copying import with_fields
from rollbook.rules.mechanics import total_of

BARE_HANDS = "bare-hands"


def bare_hands(book: DeathShatter) -> Weapon:
    (complexity, physical), feet = book.game.bare_hands, book.number("melee-reach")
    return Weapon(
        id=BARE_HANDS, name=book.game.bare_hands_name, complexity=complexity, physical=physical, feet=feet
    )


def weapon_by_id(stats: DeadRingerStats, weapon_id: str) -> Weapon:
    for weapon in stats.character.weapons:
        if weapon.id == weapon_id:
            return weapon
    return bare_hands(stats.book)


def complexity_of(book: DeathShatter, weapon: Weapon) -> Complexity:
    return book.game.complexities.get(weapon.complexity) or Complexity(name=weapon.complexity, dice=0)


def attack_pool(book: DeathShatter, weapon: Weapon) -> str:
    physical = book.game.physical_types.get(weapon.physical) or next(iter(book.game.physical_types.values()))
    return book.game.thrown_pool if weapon.range == "thrown" else physical.attribute


def reach_of(stats: DeadRingerStats, weapon: Weapon) -> int | None:
    """In feet. A fired weapon that reaches no farther than a fist has never been given its range."""
    if weapon.range == "thrown":
        return stats["thrown-range"]
    is_unset = weapon.range == "fired" and weapon.feet <= stats.book.number("melee-reach")
    return None if is_unset else weapon.feet


def mishap_chance(book: DeathShatter, weapon: Weapon) -> int:
    return book.number(complexity_of(book, weapon).chance, {"uses": weapon.uses})


def _roll_damage(update: DeadRingerUpdate, weapon: Weapon, purpose: str) -> int:
    book = update.book
    return update.roll_total(purpose, book.number(complexity_of(book, weapon).dice), book.number("die-sides"))


def check_for_mishap(update: DeadRingerUpdate, weapon: Weapon) -> str:
    """Rolls for a jam or a rupture, and then counts the use. Gives the mishap, if there was one."""
    book, mishap = update.book, complexity_of(update.book, weapon).mishap
    if mishap is None:
        return ""
    has_failed = False
    if chance := mishap_chance(book, weapon):
        update.emit(events.MishapRolled(mishap, chance))
        has_failed = update.roll_total("mishap", 1, book.number("percentile-sides")) <= chance
    if weapon.id != BARE_HANDS:
        update.save_item(
            "weapons", with_fields(weapon, uses=weapon.uses + 1, fault=mishap if has_failed else "")
        )
    if has_failed and mishap == "rupture":
        amount = _roll_damage(update, weapon, "rupture")
        update.emit(events.WeaponFailed(weapon.name, amount))
        damage.suffer_energy(update, weapon.energy, damage.hurt(update, amount, weapon.name))
    elif has_failed:
        update.emit(events.WeaponFailed(weapon.name, None))
    return mishap if has_failed else ""


def deal_damage(
    update: DeadRingerUpdate,
    before: DeadRingerStats,
    weapon: Weapon,
    *,
    weaknesses: Collection[str],
    is_halved: bool,
    is_certain: bool,
    has_target: bool,
) -> int:
    """Adds bonuses, doubles, and then halves. `before` is the attacker as the attack began."""
    rolled, bonuses = _roll_damage(update, weapon, "damage"), before.modifiers("damage-bonus")
    amount, extra = rolled + total_of(bonuses), None
    # A bonus may have a type of its own, which then meets a weakness too.
    if types := {weapon.physical, *(each.type for each in bonuses)}.intersection(weaknesses):
        extra = sum(damage.vulnerability(update.book, each, amount, before) for each in types)
    doubled_by = tuple(each.source for each in before.modifiers("damage-doublings"))
    amount = (amount + (extra or 0)) * 2 ** len(doubled_by)
    amount = max(0, -(-amount // 2) if is_halved else amount)
    energy = "" if has_target else weapon.energy
    update.emit(
        events.DamageDealt(
            amount, weapon.physical, is_certain, rolled, tuple(bonuses), extra, doubled_by, is_halved, energy
        )
    )
    return amount
