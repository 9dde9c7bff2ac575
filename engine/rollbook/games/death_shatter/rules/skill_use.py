"""Using a skill, rolling an attribute and attacking. All three take one path, driven by the content."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import Check, Consequence, Skill
from rollbook.games.death_shatter.rules import attacks, damage, events
from rollbook.games.death_shatter.rules.checks import (
    Attempt,
    CheckOptions,
    RolledCheck,
    checks_of,
    known_amounts,
    make_attempt,
)
from rollbook.games.death_shatter.rules.consequences import SkillConsequences
from rollbook.games.death_shatter.rules.pool import Pool, add_karma_die
from rollbook.games.death_shatter.rules.skill_costs import SkillCosts, held_effect
from rollbook.games.death_shatter.rules.stats import KARMA, DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.rules.content import Entry
from rollbook.rules.mechanics import total_of
from rollbook.rules.names import SELF, TARGET, slug


class SkillUse(NamedTuple):
    """A command's arguments. `pool` is a skill or attribute, and `check` the key of one of its checks."""

    pool: str
    check: str
    is_attack: bool = False
    is_kept_up: bool = False
    options: CheckOptions = CheckOptions()
    # The numbers that formulas read and only the player knows, such as a target's dice at a sheet.
    inputs: Mapping[str, int] = {}
    # The ids of the situational modifiers and consequences that apply.
    situations: frozenset[str] = frozenset()
    chosen_pool: str = ""
    keeps_bad_luck: bool = False
    weapon: str = attacks.BARE_HANDS
    is_vulnerable: bool = False
    # At a table: the armor that the GM gives the target, and whether its reaction takes its Bad Luck.
    their_armor: int | None = None
    their_bad_luck: bool = False


class FormulaValues:
    """What a skill's formulas read: `self`, the user's pools, the first target's pools, and the inputs."""

    def __init__(
        self, stats: DeadRingerStats, entry: Entry, target: DeadRingerStats | None, given: Mapping[str, int]
    ) -> None:
        self.stats, self.entry, self.target, self.given = stats, entry, target, given

    def __contains__(self, name: str) -> bool:
        is_theirs, key = name.startswith(TARGET), name.removeprefix(TARGET)
        is_a_pool = key in self.stats.book.rollable or name in (SELF, f"{TARGET}resolve-stat")
        return name in self.given or (is_a_pool and (self.target is not None or not is_theirs))

    def __getitem__(self, name: str) -> int:
        if name not in self:
            raise KeyError(name)
        if name in self.given:
            return self.given[name]
        if self.target and name.startswith(TARGET):
            key = name.removeprefix(TARGET)
            return self.target[key] if key == "resolve-stat" else self.target.dice(key)
        return self.stats.dice(self.entry.id if name == SELF else name)


class Usage:
    """Everything about one use that is known before any die is rolled. The first of `targets` resists."""

    def __init__(
        self, stats: DeadRingerStats, use: SkillUse, targets: Sequence[DeadRingerStats] = ()
    ) -> None:
        self.stats, self.use, self.book, self.has_targets = stats, use, stats.book, bool(targets)
        self.entry, self.target = stats.book.pool(use.pool), next(iter(targets), None)
        self.skill = self.entry if isinstance(self.entry, Skill) else None
        self.check = checks_of(self.book, self.entry, is_attack=use.is_attack)[use.check]
        self.is_fresh = not use.is_kept_up and not (self.check and self.check.follows)
        self.held = held_effect(stats, self.skill) if self.skill and not self.is_fresh else None
        self.values = FormulaValues(
            stats, self.entry, self.target, {**use.inputs, **(self.held.starting_values if self.held else {})}
        )
        self.weapon = attacks.weapon_by_id(stats, use.weapon) if self.check and self.check.strikes else None
        # The pool that the target reacts with, if the check is against one.
        self.reaction = (
            str(self.check.against)
            if self.target and self.check and self.check.against in self.book.rollable
            else ""
        )

    def costs(self) -> SkillCosts | None:
        return (
            SkillCosts(self.stats, self.skill, self.values, self.use.situations, is_fresh=self.is_fresh)
            if self.skill
            else None
        )

    def written_consequences(self) -> tuple[Consequence, ...]:
        return self.check.consequences if self.check else self.skill.consequences if self.skill else ()

    def consequences(self) -> list[Consequence]:
        """A sheet leaves out what is for a target, and what the player says is not for them."""
        return [
            each
            for each in self.written_consequences()
            if self.has_targets
            or not (each.target or (each.ask and slug(each.ask) not in self.use.situations))
        ]

    def own_pool(self, check: Check) -> Pool:
        stats, situations, rolled = self.stats, self.use.situations, check.pool or self.entry.id
        dice = stats.dice(rolled, total_of(stats.chosen(rolled, situations)) - stats.bonus(rolled))
        bonus = 0 if check.measures else total_of(stats.chosen("roll-bonus", situations))
        if not self.weapon:
            return stats.pool(rolled, dice=dice, modifier=bonus)
        penalty = self.target.bonus("attack-penalty") if self.target else 0
        pool = stats.pool(rolled, dice=dice + stats.bonus("attack-dice"), modifier=bonus - penalty)
        rerolls = stats.chosen("ranged-rerolls", situations) if self.weapon.range != "melee" else []
        return replace(pool, reroll_up_to=max(each.amount for each in rerolls)) if rerolls else pool

    def goal(self) -> Pool | int | None:
        """The target's reaction, or else its armor."""
        if self.target and self.reaction:
            return replace(
                self.target.pool(self.reaction, modifier=self.target.bonus("roll-bonus")),
                bad_luck=self.use.their_bad_luck,
            )
        return self.use.their_armor

    def attempt(self, check: Check) -> Attempt:
        stats, use = self.stats, self.use
        attempt = make_attempt(
            self.book, self.entry, check, self.own_pool(check), self.values, use.options, self.goal()
        )
        if not self.weapon and any(each.ask for each in stats.chosen("perfect-rolls", use.situations)):
            attempt = attempt._replace(pool=replace(attempt.pool, mastery=attempt.pool.dice))
        also_meets_armor = self.reaction and stats.setting("reacting") == "higher"
        return attempt._replace(armor=use.their_armor if also_meets_armor else None, is_attack=use.is_attack)


def use_skill(update: DeadRingerUpdate, use: SkillUse) -> None:
    usage = Usage(update.stats, use)
    check_use(update, usage)
    perform_use(update, usage, ())


def check_use(update: DeadRingerUpdate, usage: Usage) -> None:
    stats, costs, weapon = usage.stats, usage.costs(), usage.weapon
    if costs:
        update.object_to(costs.objections({**dict.fromkeys(costs.skill.inputs, 0), **usage.use.inputs}))
    if weapon:
        update.require(not weapon.fault, f"weapon-{weapon.fault}", name=weapon.name)
    if any("armor-fit" in (each.set or ()) for each in usage.consequences()):
        update.require_armor_check_due()
    update.require(stats.health or not stats.max_health, "no-resolve")
    update.require_awake()


def perform_use(update: DeadRingerUpdate, usage: Usage, targets: Sequence[DeadRingerUpdate]) -> None:
    costs, check = usage.costs(), usage.check
    is_start_or_upkeep = not (check and check.follows)
    if costs:
        costs.pay_karma(update)
        if is_start_or_upkeep:
            costs.let_go(update)
    kind, results = (
        _roll(update, usage, check, next(iter(targets), None)) if check else ("", {"total": 0, "margin": 0})
    )
    applier = SkillConsequences(update, usage.entry, targets, usage.values, usage.use.chosen_pool)
    applier.results.update(results)
    applier.apply_all(usage.consequences(), [kind])
    if costs:
        # A tied attack is a miss.
        has_failed = kind == "failure" or (kind == "tie" and usage.weapon is not None)
        costs.pay_rest(update, has_failed=has_failed)
        if is_start_or_upkeep and not update.stats["in-great-cave"]:
            costs.hold(update, has_failed=has_failed)


def _roll(
    update: DeadRingerUpdate, usage: Usage, check: Check, target: DeadRingerUpdate | None
) -> tuple[str, dict[str, int]]:
    """Gives the kind of outcome, if there is one, and the roll's `total` and `margin`."""
    use, weapon, defender = usage.use, usage.weapon, target if usage.reaction else None
    rolled = RolledCheck(update.book, usage.attempt(check), update, defender)
    if use.options.bad_luck and usage.stats["bad-luck"] and not use.keeps_bad_luck:
        update.spend_bad_luck()
    if defender:
        if use.their_bad_luck:
            defender.spend_bad_luck()
        defender.pass_moment("roll", usage.reaction)
    karma_use, karma_left = _spend_karma(update, rolled), update.stats.undrained(KARMA)
    rolled.report_dice()
    if not check.measures:
        update.pass_moment("roll", use.pool)
    mishap = attacks.check_for_mishap(update, weapon) if weapon else ""
    outcome = rolled.report_outcome(
        known_amounts(update.book, usage.entry, usage.values), karma_use, karma_left, mishap
    )
    if weapon:
        if outcome is None or outcome.kind == "success":
            _hit(update, usage, target, is_halved=check.strikes == "half", is_certain=outcome is not None)
        update.pass_moment("attack")
        if target:
            target.pass_moment("damage")
    total = rolled.mine.total
    return outcome.kind if outcome else "", {"total": total, "margin": abs(total - (rolled.against or 0))}


def _spend_karma(update: DeadRingerUpdate, rolled: RolledCheck) -> events.KarmaUse:
    """Pays for each die that the player has tapped, and says what one more tap would do."""
    book, adds_a_die = update.book, update.stats.setting("karma-use") == "add-a-die"
    for index in update.rerolls:
        if update.stats["bad-luck"]:
            raise RollbookError("you cannot spend Karma while you have Bad Luck")
        if adds_a_die:
            rolled.mine = add_karma_die(book, rolled.mine, update.dice("karma"))
        else:
            rolled.reroll(index)
        update.pay({KARMA: book.number("added-karma-dice" if adds_a_die else "reroll-karma")})
    if update.stats["bad-luck"] or update.character.fixed_resolve or (adds_a_die and rolled.mine.karma_spent):
        return ""
    return "add-a-die" if adds_a_die else "reroll"


def _hit(
    update: DeadRingerUpdate,
    usage: Usage,
    target: DeadRingerUpdate | None,
    *,
    is_halved: bool,
    is_certain: bool,
) -> None:
    weapon = attacks.weapon_by_id(usage.stats, usage.use.weapon)
    weaknesses = target.character.vulnerable_to if target else ()
    amount = attacks.deal_damage(
        update,
        usage.stats,
        weapon,
        is_vulnerable=usage.use.is_vulnerable or weapon.physical in weaknesses,
        is_halved=is_halved,
        is_certain=is_certain,
        has_target=target is not None,
    )
    if target:
        hit = damage.take_hit(
            target,
            amount,
            weapon.name,
            weapon.energy,
            usage.use.situations,
            is_vulnerable=weapon.energy in weaknesses,
        )
        if hit.returned:
            update.take_damage(hit.returned)
