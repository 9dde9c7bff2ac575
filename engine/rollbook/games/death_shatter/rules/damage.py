"""Taking damage, and the Fire, Cryo and Disruption effects that it leaves. Fire burns as each turn starts."""

from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.rules import events
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.rules.mechanics import Effect
from rollbook.rules.mechanics.effects import effect_from, strength
from rollbook.rules.play.events import DamageTaken

if TYPE_CHECKING:
    from rollbook.games.death_shatter.rules.update import DeadRingerUpdate


class Hurt(NamedTuple):
    """The damage that got through, and the damage that a guard sends back to the attacker."""

    dealt: int
    returned: int


def hurt(
    update: "DeadRingerUpdate",
    amount: int,
    source: str = "",
    *,
    situations: Collection[str] = (),
    is_attack: bool = False,
    is_over_time: bool = False,
) -> Hurt:
    """Halves the damage, and then subtracts from it. Only an attack meets a guard that lasts for one hit."""
    stats, returned = update.stats, 0
    update.emit(DamageTaken(amount, source, is_over_time))
    if not is_attack and stats.character.effects:
        stats = stats.after(
            replace(
                stats.character,
                effects=tuple(each for each in stats.character.effects if "damage" not in each.until),
            )
        )
    for halving in stats.modifiers("damage-halvings"):
        amount = -(-amount // 2)
        update.emit(events.DamageReduced(halving.source, amount, is_halving=True))
    for guard in stats.chosen("damage-reduction", situations):
        stopped = min(amount, guard.amount)
        update.emit(events.DamageReduced(guard.source, stopped))
        for extra in stats.modifiers("damage-returned") if amount else ():
            if extra.source == guard.source:
                returned += stopped + extra.amount
                update.emit(events.DamageReturned(stopped + extra.amount))
        amount -= stopped
    if is_attack:
        update.pass_moment("damage")
    lose_resolve(update, amount)
    return Hurt(amount, returned)


def lose_resolve(update: "DeadRingerUpdate", points: int) -> None:
    """Once respawning has worn their maximum down to its least, any damage sends them to the Great Cave."""
    update.gain("resolve", -points)
    stats = update.stats
    if points and stats["respawns"] and stats.max_health <= update.book.number("lowest-max-resolve"):
        update.set_resource("in-great-cave", 1)
    elif points and not stats.health:
        update.emit(events.Fell(bool(update.character.fixed_resolve)))


def take_hit(
    update: "DeadRingerUpdate",
    amount: int,
    source: str,
    energy: str,
    situations: Collection[str],
    *,
    is_vulnerable: bool,
) -> Hurt:
    """An attack's damage, and then its energy effect on a character who is still standing."""
    result = hurt(update, amount, source, situations=situations, is_attack=True)
    if update.stats.health:
        suffer_energy(update, energy, result.dealt, is_vulnerable=is_vulnerable)
    return result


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
    update: "DeadRingerUpdate", energy_id: str, damage: int, *, is_vulnerable: bool = False
) -> None:
    """Two effects of one energy type do not stack: the stronger stays."""
    if energy_id not in update.book.game.energy_types or not damage:
        return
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
    energy: str,
    situations: Collection[str],
    *,
    is_vulnerable: bool,
    cap: int | None,
) -> None:
    """Damage that a player enters on their sheet, with the table's cap on its energy effect."""
    update.energy_cap = cap
    take_hit(update, amount, "", energy, situations, is_vulnerable=is_vulnerable)
