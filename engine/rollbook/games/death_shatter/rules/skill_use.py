"""Using a skill, rolling an attribute and attacking. All three take one path, driven by the content."""

from collections.abc import Sequence

from rollbook.games.death_shatter.rules import events, later_consequences, objections, rolling
from rollbook.games.death_shatter.rules.consequences import SkillConsequences
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.rules.usage import SkillUse, Usage

__all__ = ["SkillUse", "perform_use", "use_skill"]


def use_skill(update: DeadRingerUpdate, use: SkillUse) -> None:
    usage = Usage(update.stats, use)
    objections.check_use(update, usage)
    perform_use(update, usage, ())


def perform_use(
    update: DeadRingerUpdate, usage: Usage, targets: Sequence[DeadRingerUpdate]
) -> rolling.Rolled:
    check, defence, target = usage.check, usage.defence, next(iter(targets), None)
    _begin(update, usage)
    if defence and target:
        _begin(target, defence)
    rolled = rolling.Rolled()
    if check:
        roll = rolling.Roll(update, usage, check, target)
        if defence and target:
            # What a defense does must be in place before the attack's damage arrives.
            _conclude(target, defence, [update], roll.judge_defence(target))
        rolled = roll.finish()
    _conclude(update, usage, targets, rolled)
    return rolled


def _begin(update: DeadRingerUpdate, usage: Usage) -> None:
    if costs := usage.costs():
        costs.pay_karma(update)
        if usage.is_start_or_upkeep:
            costs.let_go(update)


def _conclude(
    update: DeadRingerUpdate, usage: Usage, targets: Sequence[DeadRingerUpdate], rolled: rolling.Rolled
) -> None:
    """Applies the consequences of a use, and pays the rest of its cost."""
    costs, kind, due = usage.costs(), rolled.kind, usage.consequences_now()
    if usage.check and not usage.check.measures and not kind:
        if usage.needs_an_outcome:
            update.emit(events.NotJudged())
        else:
            kind = "success"
    # A tie that is won counts as a success, unless it has consequences of its own.
    is_won = bool(usage.check and usage.check.is_won(kind))
    if is_won and not any("tie" in each.on for each in due):
        kind = "success"
    if usage.defence and rolled.facts.get("attack-avoided"):
        due = [each for each in due if not each.target]
    if usage.offer:
        later_consequences.spend_charges(update, usage.offer, usage.charges_spent())
    if due:
        applier = SkillConsequences(update, usage.entry, targets, usage.values, usage.use.chosen_pool)
        applier.results.update(total=rolled.total, margin=rolled.margin)
        applier.apply_all(due, [kind])
    if costs:
        has_failed = kind == "failure" or (kind == "tie" and usage.weapon is not None and not is_won)
        costs.pay_rest(update, has_failed=has_failed)
        if usage.is_start_or_upkeep and not update.stats["in-great-cave"]:
            costs.hold(update, next(iter(targets), None), has_failed=has_failed)
