"""What stands in the way of a use, at a sheet or at a table. The GM may allow any of it."""

from collections.abc import Sequence

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules.checks import work_out
from rollbook.games.death_shatter.rules.consequences import CHOSEN_POOL
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.rules.usage import PERFECT_ROLLS, Usage
from rollbook.rules.mechanics import total_of


def check_use(update: DeadRingerUpdate, usage: Usage, targets: Sequence[DeadRingerUpdate] = ()) -> None:
    stats, costs, weapon, use = usage.stats, usage.costs(), usage.weapon, usage.use
    if costs:
        inputs = {**dict.fromkeys(costs.skill.inputs, 0), **use.inputs}
        update.object_to(costs.objections(inputs, counts_turns=use.is_in_a_fight))
    if weapon and weapon.fault:
        update.require(False, f"weapon-{weapon.fault}", name=weapon.name)
    if usage.is_armor_check:
        update.require_armor_check_due()
    update.require(stats.health or not stats.max_health, "no-resolve")
    update.require_awake()
    _check_restrictions(update, usage)
    if usage.is_perfect:
        allowed = total_of(stats.chosen(PERFECT_ROLLS, use.situations))
        update.require(stats[f"uses.turn.{PERFECT_ROLLS}"] < allowed, "perfect-roll-used")
    if usage.skill:
        _check_earlier_use(update, usage, usage.skill, targets)
        _check_targets(update, usage, usage.skill, targets)


def _check_restrictions(update: DeadRingerUpdate, usage: Usage) -> None:
    if usage.skill and usage.skill.reaction and usage.is_fresh and not usage.use.is_attack:
        update.require_can_react()
    elif usage.weapon or usage.speeds() or usage.actionless_counter:
        update.require_can_act()
    if usage.stats.adjusted.isdisjoint(("no-attacks", "no-harm")):
        return
    written = usage.written_consequences()
    gives_a_condition = any(each.target and each.lasting and each.lasting.condition for each in written)
    if usage.deals_damage and (cause := usage.is_on("no-attacks")):
        update.require(False, "no-attacks", cause=cause)
    if (usage.deals_damage or gives_a_condition) and (cause := usage.is_on("no-harm")):
        update.require(False, "no-harm", cause=cause)


def _check_earlier_use(
    update: DeadRingerUpdate, usage: Usage, skill: Skill, targets: Sequence[DeadRingerUpdate]
) -> None:
    """Some steps belong to an effect that an earlier use began."""
    if usage.use.is_kept_up or (usage.check and usage.check.while_active):
        is_active = any(each.source == skill.address for each in usage.stats.character.effects)
        update.require(is_active, "not-active", skill.address)
    if usage.held and usage.held.linked_to and update.session:
        is_same = usage.use.opponent == usage.held.linked_to
        update.require(is_same, "held-on-another", skill.address, name=usage.held.linked_name)
    if not usage.takes_up_an_offer:
        return
    left = usage.offer.charges if usage.offer else 0
    update.require(
        usage.charges_spent() <= left, "too-few-charges" if left else "not-active", skill.address, left=left
    )
    if all(each.spends is None for each in usage.consequences()):
        for target in targets:
            effects = target.character.effects
            is_new = not any(each.name == skill.name and each.caused_by == update.member for each in effects)
            update.require(is_new, "used-on-target", skill.address, target=target.character.name)


def _check_targets(
    update: DeadRingerUpdate, usage: Usage, skill: Skill, targets: Sequence[DeadRingerUpdate]
) -> None:
    for target in targets if skill.target_is else ():
        is_down = target.stats.is_down
        if skill.target_is == "down":
            target.require(is_down, "target-not-down", skill.address)
        else:
            target.require(not is_down, "target-not-standing", skill.address)
    if lowers_only_attributes(usage):
        update.require(
            usage.use.chosen_pool in update.book.attributes, "lowers-only-attributes", skill.address
        )


def lowers_only_attributes(usage: Usage) -> bool:
    """Whether this use takes dice from the chosen pool, and may do so only to an attribute."""
    return any(
        CHOSEN_POOL in adjustment.to and work_out(usage.book, usage.entry, adjustment.by, usage.values) < 0
        for each in usage.consequences()
        if each.lowers and each.lasting
        for adjustment in each.lasting.adjusts
    )
