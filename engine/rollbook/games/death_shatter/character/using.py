"""Using a skill, rolling an attribute and attacking: one path, driven by the content."""

from collections.abc import Mapping
from dataclasses import replace

from rollbook.games.death_shatter import reports
from rollbook.games.death_shatter.attempt import GM_CHECK, Attempt, SetUp, checks_of
from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.charges import Charges, read_at_start, streak_of
from rollbook.games.death_shatter.character.consequences import Consequences
from rollbook.games.death_shatter.character.karma import spend_karma
from rollbook.games.death_shatter.character.scene import Scene
from rollbook.games.death_shatter.character.standing import Standing
from rollbook.games.death_shatter.character.state import DeadRinger
from rollbook.games.death_shatter.character.strikes import FAULT_WORDS, Strike, attack_pool, choose_weapon
from rollbook.games.death_shatter.character.target import Target
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.pool import (
    Pool,
    roll_pool,
)
from rollbook.games.death_shatter.skills import Check, Skill
from rollbook.rules.characters.actions import Action, Outcome, Plan, unless
from rollbook.rules.views.forms import Form
from rollbook.rules.content import Entry
from rollbook.rules.names import SELF, slug
from rollbook.rules.content.prose import plain
from rollbook.rules.request import RequestDice
from rollbook.rules.views.results import DiceRow, Result, Verdict

ACTIVATE = "activate"


def check_options(checks: tuple[Check, ...]) -> dict[str, Check | None]:
    """A skill none of whose checks starts it is first activated with no roll."""
    named = {slug(check.name or check.measures or "roll"): check for check in checks}
    return {**({ACTIVATE: None} if all(check.follows for check in checks) else {}), **named}


def choose_check(form: Form, checks: tuple[Check, ...]) -> Check | None:
    options = check_options(checks)
    if len(options) == 1 and "check" not in form.values:
        return next(iter(options.values()))
    names = {
        key: (check and check.name) or key.replace("-", " ").capitalize() for key, check in options.items()
    }
    return options[form.choice("check", "Roll", names, next(iter(options)))]


def use(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    entry = book.pool(form.choice("skill", "Skill", {**book.attributes, **book.skills}))
    return Use(Standing(book, character), form, entry, choose_check(form, checks_of(entry))).plan()


def attack(book: DeathShatter, character: DeadRinger, form: Form) -> Plan[DeadRinger]:
    _, weapon = choose_weapon(book, character, form)
    check = choose_check(form, book.game.attack_checks)
    return Use(
        Standing(book, character), form, book.pool(attack_pool(book, weapon)), check, weapon.name
    ).plan()


class Use:
    """A table adds `targets`, of whom the first resists, the user's own `key` and its `cap` on fire."""

    def __init__(
        self,
        now: Standing,
        form: Form,
        entry: Entry,
        check: Check | None,
        title: str = "",
        targets: Mapping[str, Target] | None = None,
        key: str = "",
        cap: int | None = None,
    ) -> None:
        book, skill = now.book, entry if isinstance(entry, Skill) else None
        self.now, self.form, self.entry, self.check, self.targets = now, form, entry, check, targets or {}
        self.target, self.cap = next(iter(self.targets.values()), None), cap
        may_be_held = skill and skill.held and (streak_of(now, skill) or "again" in form.values)
        is_kept_up = bool(may_be_held and form.switch("again", "I am maintaining an earlier use"))
        self.is_fresh = not is_kept_up and not (check and check.follows)
        known = {**now.current, SELF: now.dice(entry.id), **(self.target.values() if self.target else {})}
        if skill and not self.is_fresh:
            known |= read_at_start(now, skill)
            if skill.counts:
                form.starts[skill.counts] = streak_of(now, skill)
        self.set_up = SetUp(book, entry, check or GM_CHECK, form, known)
        self.strike = self._strike(check) if check else None
        self.attempt = self._attempt(check, title) if check else None
        self.charges = Charges(now, skill, self.set_up, is_fresh=self.is_fresh) if skill else None
        written = check.then if check else skill.then if skill else ()
        held_by = f"{key} {entry.id}" if skill and skill.held else ""
        self.consequences = Consequences(self.set_up, entry, written, list(self.targets.values()), held_by)
        self.title = self.attempt.title if self.attempt else entry.name

    def _strike(self, check: Check) -> Strike | None:
        if not check.strikes:
            return None
        key, weapon = choose_weapon(self.now.book, self.now.character, self.form)
        if self.target:
            is_vulnerable = weapon.physical in self.target.now.character.vulnerable_to
        else:
            is_vulnerable = self.form.switch("vulnerable", f"They are vulnerable to {weapon.physical}")
        return Strike(self.now, key, weapon, check.strikes == "half", is_vulnerable, self.target)

    def _own_pool(self, check: Check) -> Pool:
        now, form, rolled = self.now, self.form, check.pool or self.entry.id
        dice = now.dice(rolled, now.asked(rolled, form)) + (now.amount("attack-dice") if self.strike else 0)
        bonuses = [] if check.measures else [*now.modifiers("roll-bonus"), *now.asked("roll-bonus", form)]
        penalty = self.target.now.amount("attack-penalty") if self.target and self.strike else 0
        is_ranged = self.strike is not None and self.strike.weapon.range != "melee"
        taken = (
            [*now.modifiers("ranged-rerolls"), *now.asked("ranged-rerolls", form, start=True)]
            if is_ranged
            else []
        )
        pool = now.pool(rolled, dice=dice, modifier=sum(each.amount for each in bonuses) - penalty)
        return replace(pool, reroll_up_to=max((each.amount for each in taken), default=0))

    def _attempt(self, check: Check, title: str) -> Attempt:
        now, form, target = self.now, self.form, self.target
        armor = target.armor(form) if target and self.strike else None
        reaction = target.reaction(check.against, form) if target and check.against in now.current else None
        attempt = self.set_up.attempt(self._own_pool(check), reaction or armor)
        if reaction and now.character.setting(now.book, "reacting") == "higher":
            attempt = replace(attempt, at_least=armor)
        if not self.strike and now.asked("perfect-rolls", form):
            attempt = replace(attempt, pool=replace(attempt.pool, mastery=attempt.pool.dice))
        self.spends_bad_luck = attempt.pool.bad_luck and bool(now.character.bad_luck)
        if self.spends_bad_luck:
            self.spends_bad_luck = not form.switch(
                "imposed", "A skill imposes this Bad Luck, so keep my point"
            )
        return replace(attempt, title=title or attempt.title)

    def plan(self) -> Plan[DeadRinger]:
        now, book, attempt = self.now, self.now.book, self.attempt
        parts = [part for part in (self.charges, self.strike) if part]
        is_up = derived.resolve(now) or not derived.max_resolve(now).total
        plan = Plan(
            title=self.title,
            perform=self.perform,
            button="Use it",
            notes=[reports.worked_out(plain(book, self.entry.summary), self.set_up.amounts())]
            * (attempt is None)
            + (self.charges.notes() if self.charges else []),
            warnings=[warning for part in parts for warning in part.warnings()],
            objections=[
                *(each for part in parts for each in part.objections()),
                *unless(is_up, "You are at 0 Resolve.", "rules/zero-resolve"),
                *unless(not now.character.is_in_cave, "Wake from the Great Cave first.", "rules/great-cave"),
            ],
            link=book.pool_address(self.entry.id),
        )
        if attempt is None:
            return plan
        goal, working = reports.goal(book, self.entry, attempt)
        return replace(
            plan,
            goal=goal,
            working=working,
            chances=reports.chances(book, attempt),
            button=f"Roll {reports.pool_words(book, attempt.pool)}",
            warnings=[*filter(None, [reports.warning(book, attempt), self._armor_advice()]), *plan.warnings],
            rolls_dice=True,
        )

    def _armor_advice(self) -> str:
        now, armor = self.now, derived.armor(self.now).total
        if not (self.check and self.check.against == "attack" and armor):
            return ""
        if now.character.setting(now.book, "reacting") == "higher":
            return f"If you lose, the attack must still meet your armor of {armor}."
        return f"This roll replaces your armor of {armor}."

    def perform(self, dice: RequestDice) -> Outcome[DeadRinger]:
        scene = Scene(self.now.book, self.now.character, self.cap)
        charges, attempt = self.charges, self.attempt
        rows: list[DiceRow] = []
        is_upkeep_or_start = not (self.check and self.check.follows)
        if charges:
            charges.pay_first(scene)
            if is_upkeep_or_start:
                charges.let_go(scene)
        result, margin = self._roll(attempt, scene, dice, rows) if attempt else (None, 0)
        kind = result.verdict.kind if result and result.verdict else None
        # A tied attack is a miss.
        has_failed = kind == "failure" or (kind == "tie" and self.strike is not None)
        self.consequences.apply(scene, dice, rows, kind, result.total if result else 0, margin)
        if charges:
            charges.pay_rest(scene, dice, rows, has_failed=has_failed)
            if is_upkeep_or_start and not scene.character.is_in_cave:
                charges.hold(scene, has_failed=has_failed)
        if result:
            result = replace(result, rows=(*result.rows, *rows))
        amounts = [f"{name} is {value}." for name, value in self.set_up.amounts().items() if result is None]
        return Outcome(scene.character, self.title, [*amounts, *scene.notes], result)

    def _roll(
        self, attempt: Attempt, scene: Scene, dice: RequestDice, rows: list[DiceRow]
    ) -> tuple[Result, int]:
        book = scene.book
        mine = roll_pool(book, attempt.pool, dice)
        theirs = reports.roll_opponent(book, attempt, dice)
        if self.spends_bad_luck:
            scene.spend_bad_luck()
        if self.target and attempt.check.against in self.now.current:
            self.target.has_reacted(attempt.check.against)
        mine, hint = spend_karma(scene, mine, dice)
        result = reports.result(book, attempt, mine, theirs, resume={} if hint else None)
        result = replace(result, hint=hint if result.hint else "")
        target = attempt.dc if theirs is None else theirs if isinstance(theirs, int) else theirs.total
        if not attempt.check.measures:
            scene.spend("roll", self.entry.id)
        if self.strike:
            if fault := self.strike.wear(scene, dice, rows):
                verdict = Verdict("failure", FAULT_WORDS[fault])
                result = replace(
                    reports.result(book, attempt, mine),
                    verdict=verdict,
                    outcome="",
                    text=f"{self.title}: {verdict.text}.",
                )
            elif result.verdict is None or result.verdict.kind == "success":
                self.strike.deal(scene, dice, rows, is_certain=result.verdict is not None)
            scene.spend("attack")
            if self.target:
                self.target.scene.spend("damage")
        return result, mine.total - (target or 0)


ACTIONS = {"use": Action(use, ("skill",)), "attack": Action(attack, ("weapon",))}
