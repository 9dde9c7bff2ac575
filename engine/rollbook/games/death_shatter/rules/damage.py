"""Taking damage, and the Fire, Cryo and Disruption effects that it leaves. Fire burns as each turn starts."""

from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.rules import events, later_consequences
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.rules.content.formula import Layered, Values
from rollbook.rules.mechanics import Effect
from rollbook.rules.mechanics.effects import effect_from, strength
from rollbook.rules.play.events import DamageTaken

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.update import DeadRingerUpdate


class DamageTypes(NamedTuple):
    physical: str = ""
    energy: str = ""


def hurt(
    update: "DeadRingerUpdate",
    amount: int,
    source: str = "",
    *,
    situations: Collection[str] = (),
    is_attack: bool = False,
    is_over_time: bool = False,
    attacker: "DeadRingerUpdate | None" = None,
) -> int:
    """Halves the damage, and then subtracts from it. Only an attack meets a guard that lasts for one hit.

    Gives the damage that got through. The `attacker` takes whatever a guard sends back.
    """
    stats, returned, prevented = update.stats, [], {}
    update.emit(DamageTaken(amount, source, is_over_time))
    if not is_attack and any("damage" in each.until for each in stats.character.effects):
        stats = stats.after(
            replace(
                stats.character,
                effects=tuple(each for each in stats.character.effects if "damage" not in each.until),
            )
        )
    stats = stats.facing(attacker.member) if attacker else stats
    for halving in stats.modifiers("damage-halvings"):
        amount = -(-amount // 2)
        update.emit(events.DamageReduced(halving.source, amount, is_halving=True))
    for guard in stats.chosen("damage-reduction", situations):
        stopped = prevented[guard.source] = min(amount, guard.amount)
        update.emit(events.DamageReduced(guard.source, stopped))
        for extra in stats.modifiers("damage-returned") if amount else ():
            if extra.source == guard.source:
                returned.append(stopped + extra.amount)
        amount -= stopped
    if is_attack:
        update.pass_moment(
            "damage",
            follow=lambda effect: later_consequences.follow_effect(
                update, effect, {"damage-prevented": prevented.get(effect.name, 0)}, attacker
            ),
        )
    lose_resolve(update, amount)
    for each in returned:
        update.emit(events.DamageReturned(each))
    if attacker and any(returned):
        attacker.take_damage(sum(returned))
    return amount


def vulnerability(book: DeathShatter, physical_id: str, amount: int, dealer: Values) -> int:
    """The extra damage for a target that is vulnerable to a physical type. It reads the dealer's dice."""
    physical = book.game.physical_types.get(physical_id)
    return book.number(physical.vulnerable, Layered({"damage": amount}, dealer)) - amount if physical else 0


def harm(
    update: "DeadRingerUpdate", amount: int, source: str, types: DamageTypes, dealer: "DeadRingerUpdate"
) -> None:
    """Damage from a skill, which meets its bearer's weaknesses and any guard against the one who deals it."""
    if types.physical in update.character.vulnerable_to:
        extra = vulnerability(update.book, types.physical, amount, dealer.stats)
        update.emit(events.DamageRaised(types.physical, extra))
        amount += extra
    attacker = None if dealer is update else dealer
    guards = update.stats.facing(dealer.member).ticked("damage-reduction") if attacker else ()
    suffer_energy(update, types.energy, hurt(update, amount, source, situations=guards, attacker=attacker))


def lose_resolve(update: "DeadRingerUpdate", points: int) -> None:
    """Once respawning has worn their maximum down to its least, any damage sends them to the Great Cave."""
    update.gain("resolve", -points)
    stats = update.stats
    if points and stats["respawns"] and stats.max_health <= update.book.number("lowest-max-resolve"):
        update.set_resource("in-great-cave", 1)
    elif points and not stats.health:
        inside = update.session.table.labyrinth if update.session else None
        has_no_cairn = bool(inside and inside.plan and "honoured" not in inside.cairns)
        update.emit(events.Fell(bool(update.character.fixed_resolve), has_no_cairn))


def take_hit(
    update: "DeadRingerUpdate",
    amount: int,
    source: str,
    energy: str,
    situations: Collection[str],
    *,
    is_vulnerable: bool | None = None,
    attacker: "DeadRingerUpdate | None" = None,
) -> None:
    """An attack's damage, and then its energy effect on a character who is still standing."""
    dealt = hurt(update, amount, source, situations=situations, is_attack=True, attacker=attacker)
    if update.stats.health:
        suffer_energy(update, energy, dealt, is_vulnerable=is_vulnerable)


def is_capped(stats: DeadRingerStats, energy_id: str) -> bool:
    energy = stats.book.game.energy_types.get(energy_id)
    return bool(energy and energy.capped_by and stats.setting(energy.capped_by) == "capped")


def energy_effect(book: DeathShatter, energy_id: str, damage: int, *, is_vulnerable: bool) -> Effect:
    energy = book.game.energy_types[energy_id]
    lasting = energy.vulnerable if is_vulnerable else energy.ordinary
    return replace(
        effect_from(lasting, energy.name, lambda text: book.number(text, {"damage": damage})), group=energy_id
    )


def suffer_energy(
    update: "DeadRingerUpdate", energy_id: str, damage: int, *, is_vulnerable: bool | None = None
) -> None:
    """Two effects of one type do not stack: the stronger stays. A saved weakness counts by default."""
    if energy_id not in update.book.game.energy_types or not damage:
        return
    if is_vulnerable is None:
        is_vulnerable = energy_id in update.character.vulnerable_to
    effect = energy_effect(update.book, energy_id, damage, is_vulnerable=is_vulnerable)
    if update.energy_cap and is_capped(update.stats, energy_id):
        effect = replace(effect, turns=min(effect.turns or 0, update.energy_cap))
    if any(
        each.group == energy_id and strength(each) >= strength(effect) for each in update.character.effects
    ):
        update.emit(events.StrongerEffectStayed(effect.name))
        return
    update.end_effects(lambda each: each.group == energy_id, is_expected=True)
    update.start_effect(effect)


def take_typed_damage(
    update: "DeadRingerUpdate",
    amount: int,
    types: DamageTypes,
    situations: Collection[str],
    *,
    is_vulnerable: bool,
    cap: int | None,
    extra: int = 0,
    attacker: str = "",
) -> None:
    """Damage that is typed in. `extra` is for a physical weakness, and `cap` is on its energy effect."""
    update.energy_cap = cap
    if extra:
        update.emit(events.DamageRaised(types.physical, extra))
    dealer = update.other(attacker)
    take_hit(
        update, amount + extra, "", types.energy, situations, is_vulnerable=is_vulnerable, attacker=dealer
    )
