"""The roll of one use: both sides' dice, their Karma, the outcome, and a hit's damage."""

from collections.abc import Mapping
from typing import NamedTuple

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import Check
from rollbook.games.death_shatter.rules import attacks, damage, events, later_consequences
from rollbook.games.death_shatter.rules.checks import THEIR_DICE, RolledCheck, known_amounts
from rollbook.games.death_shatter.rules.pool import PoolRoll, add_karma_die, can_reroll, reroll_with_karma
from rollbook.games.death_shatter.rules.state import Weapon
from rollbook.games.death_shatter.rules.stats import KARMA
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.rules.usage import PERFECT_ROLLS, Usage
from rollbook.rules.content import Limit


class Rolled(NamedTuple):
    """`kind` is that of the outcome, or "" if there is none. `facts` say how an attack went."""

    kind: str = ""
    total: int = 0
    margin: int = 0
    facts: Mapping[str, int] = {}


class Roll:
    """Making one rolls both sides' dice and spends their Karma. `finish` then judges it."""

    karma_use: events.KarmaUse = ""
    karma_left = 0

    def __init__(
        self, update: DeadRingerUpdate, usage: Usage, check: Check, target: DeadRingerUpdate | None
    ) -> None:
        self.update, self.usage, self.check, self.target, use = update, usage, check, target, usage.use
        self.defence = usage.reaction or use.defence
        defender = target if self.defence else None
        self.rolled = RolledCheck(update.book, usage.attempt(check), update, defender)
        if use.options.bad_luck and usage.stats["bad-luck"] and not use.keeps_bad_luck:
            update.spend_bad_luck()
        if usage.is_perfect:
            update.count_use([Limit(per="turn")], PERFECT_ROLLS)
        if defender:
            if use.their_bad_luck:
                defender.spend_bad_luck()
            defender.pass_moment("roll", self.defence)
        self._spend_karma(defender)
        if update.context.is_narrated:
            self._report_dice(defender)

    def _report_dice(self, defender: DeadRingerUpdate | None) -> None:
        update, theirs = self.update, self.rolled.theirs
        self.karma_use, self.karma_left = karma_use(update, self.rolled.mine), update.stats.undrained(KARMA)
        their_use = karma_use(defender, theirs) if defender and theirs else ""
        self.rolled.report_dice(they_have_karma=bool(their_use))
        if defender and their_use:
            defender.emit(events.KarmaOffered(their_use, defender.stats.undrained(KARMA)))

    def _spend_karma(self, defender: DeadRingerUpdate | None) -> None:
        """Each side pays for the dice of its own that were tapped."""
        rolled = self.rolled
        for number in self.update.rerolls_for(self):
            if number >= THEIR_DICE and defender and rolled.theirs:
                rolled.theirs = _with_karma(defender, rolled.theirs, number - THEIR_DICE)
            else:
                rolled.mine = _with_karma(self.update, rolled.mine, number)

    def judge_defence(self, defender: DeadRingerUpdate) -> Rolled:
        """How the skill that the target defends with came out."""
        rolled, defence = self.rolled, self.rolled.attempt.defence
        total, dc = rolled.theirs.total if rolled.theirs else 0, defence.dc if defence else 0
        defender.emit(events.DefenceJudged(f"skills/{self.defence}", total, dc, rolled.is_defended))
        return Rolled("success" if rolled.is_defended else "failure", total, abs(total - dc))

    def finish(self) -> Rolled:
        update, usage, rolled, target = self.update, self.usage, self.rolled, self.target
        weapon, session = usage.weapon, update.session
        if not self.check.measures:
            update.pass_moment("roll", usage.use.pool)
        mishap = attacks.check_for_mishap(update, weapon) if weapon else ""
        outcome = rolled.report_outcome(
            known_amounts(update.book, usage.entry, usage.values) if update.context.is_narrated else {},
            self.karma_use,
            self.karma_left,
            mishap,
            target=target.member if target and (weapon or self.defence) else "",
            defence=self.defence,
            is_by_foe=bool(session and session.is_foe(update.member)),
        )
        # With no DC to judge it by, a sheet rolls the damage in case it hits.
        is_hit = outcome is None or self.check.is_won(outcome.kind)
        facts = {"attack-hit": int(is_hit), "attack-avoided": int(rolled.is_avoided and not mishap)}
        if weapon:
            if is_hit:
                self._hit(weapon, is_certain=outcome is not None)
            update.pass_moment(
                "attack",
                spares=lambda effect: usage.stats.is_waiting(effect, usage.use.situations),
                follow=lambda effect: later_consequences.follow_effect(update, effect, facts, target),
            )
            if target:
                target.pass_moment("damage")
        total = rolled.mine.total
        return Rolled(outcome.kind if outcome else "", total, abs(total - (rolled.against or 0)), facts)

    def _hit(self, weapon: Weapon, *, is_certain: bool) -> None:
        usage, target = self.usage, self.target
        typed = [weapon.physical] if usage.use.is_vulnerable else []
        amount = attacks.deal_damage(
            self.update,
            usage.stats,
            weapon,
            weaknesses=target.character.vulnerable_to if target else typed,
            is_halved=self.check.strikes == "half",
            is_certain=is_certain,
            has_target=target is not None,
        )
        if target:
            damage.take_hit(
                target, amount, weapon.name, weapon.energy, usage.use.situations, attacker=self.update
            )


def _with_karma(update: DeadRingerUpdate, roll: PoolRoll, index: int) -> PoolRoll:
    book, source = update.book, update.dice("karma")
    if update.stats["bad-luck"]:
        raise RollbookError("you cannot spend Karma while you have Bad Luck")
    adds_a_die = update.stats.setting("karma-use") == "add-a-die"
    roll = add_karma_die(book, roll, source) if adds_a_die else reroll_with_karma(book, roll, index, source)
    update.pay({KARMA: book.number("added-karma-dice" if adds_a_die else "reroll-karma")})
    return roll


def karma_use(update: DeadRingerUpdate, roll: PoolRoll) -> events.KarmaUse:
    """What one more tap on a die of this roll would do."""
    adds_a_die = update.stats.setting("karma-use") == "add-a-die"
    if update.stats["bad-luck"] or update.character.fixed_resolve or (adds_a_die and roll.karma_spent):
        return ""
    if not any(can_reroll(roll, at) for at in range(len(roll.dice))):
        return ""
    return "add-a-die" if adds_a_die else "reroll"
