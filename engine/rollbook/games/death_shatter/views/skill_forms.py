"""The form for using a skill or attacking, at a sheet or at a table."""

from collections.abc import Callable, Iterator, Sequence

from rollbook.games.death_shatter.model import Check
from rollbook.games.death_shatter.rules import attacks
from rollbook.games.death_shatter.rules.checks import Attempt, checks_of, known_amounts
from rollbook.games.death_shatter.rules.consequences import CHOSEN_POOL
from rollbook.games.death_shatter.rules.skill_costs import SkillCosts, held_effect
from rollbook.games.death_shatter.rules.skill_use import SkillUse, Usage, use_skill
from rollbook.games.death_shatter.rules.state import Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats, situation_id
from rollbook.games.death_shatter.views import check_forms, wording
from rollbook.rules.content import Entry, formula
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.limits import uses_left
from rollbook.rules.mechanics.state import LARGEST_COUNT
from rollbook.rules.names import TARGET, slug
from rollbook.rules.play import RuleCall, call
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import counted, listing

# What a consequence's formulas read once the dice have fallen.
_RESULTS = ("total", "margin", "rolled")


def choose_weapon(stats: DeadRingerStats, form: Form) -> Weapon:
    weapons = (*stats.character.weapons, attacks.bare_hands(stats.book))
    return form.item("weapon", "Weapon", weapons, lambda each: each.name, weapons[0].id)


def choose_check(stats: DeadRingerStats, form: Form, entry: Entry, *, is_attack: bool = False) -> SkillUse:
    """The start of a command: which of the entry's checks is rolled."""
    checks = checks_of(stats.book, entry, is_attack=is_attack)
    key = next(iter(checks))
    if len(checks) > 1 or "check" in form.values:
        names = {
            key: (check and check.name) or key.replace("-", " ").capitalize() for key, check in checks.items()
        }
        key = form.choice("check", "Roll", names, key)
    return SkillUse(entry.id, key, is_attack)


def start_attack(stats: DeadRingerStats, form: Form) -> SkillUse:
    pool = stats.book.pool(attacks.attack_pool(stats.book, choose_weapon(stats, form)))
    return choose_check(stats, form, pool, is_attack=True)


def use_form(stats: DeadRingerStats, form: Form) -> Plan:
    entry = form.entry(
        "skill", "Skill", {key: stats.book.pool(key) for key in (*stats.book.attributes, *stats.book.skills)}
    )
    return UseForm(stats, form, choose_check(stats, form, entry)).plan(lambda use: call(use_skill, use))


def attack_form(stats: DeadRingerStats, form: Form) -> Plan:
    return UseForm(stats, form, start_attack(stats, form)).plan(lambda use: call(use_skill, use))


class UseForm:
    """Asks for the rest of a command. `bare_armor` is what the GM last gave a target who wears none."""

    def __init__(
        self,
        stats: DeadRingerStats,
        form: Form,
        start: SkillUse,
        targets: Sequence[DeadRingerStats] = (),
        bare_armor: int = 0,
    ) -> None:
        self.stats, self.book, self.form, self.targets = stats, stats.book, form, targets
        self.usage = Usage(stats, start, targets)
        skill, check = self.usage.skill, self.usage.check
        held = held_effect(stats, skill) if skill else None
        if skill and skill.held and (held or "again" in form.values):
            self._set(is_kept_up=form.switch("again", "I am maintaining an earlier use"))
        if skill and skill.counts and not self.usage.is_fresh:
            form.starts[skill.counts] = held.upkeep_rolls if held else 0
        self.asking = check_forms.CheckForm(self.book, self.usage.entry, form, self.usage.values)
        if check:
            self._ask_about_sides(check, bare_armor)
            self._ask_about_roll(check)
        self._ask_about_costs()
        self._ask_about_consequences()
        self._set(inputs=self.asking.inputs)
        self.attempt = self.usage.attempt(check) if check else None

    def _set(self, **arguments: object) -> None:
        self.usage = Usage(self.stats, self.usage.use._replace(**arguments), self.targets)  # type: ignore[arg-type]

    def _offer(self, stats: DeadRingerStats, value: str, *, start: bool = False) -> None:
        """A switch for each situational modifier to a value."""
        asks = {situation_id(each, value): each.ask for each in stats.situational(value)}
        if asks:
            self._set(
                situations=self.usage.use.situations
                | {key for key, ask in asks.items() if self.form.switch(key, ask, start)}
            )

    def _ask_about_sides(self, check: Check, bare_armor: int) -> None:
        form, target = self.form, self.usage.target
        if check.strikes:
            weapon = choose_weapon(self.stats, form)
            is_vulnerable = not target and form.switch(
                "vulnerable", f"They are vulnerable to {weapon.physical}"
            )
            self._set(weapon=weapon.id, is_vulnerable=is_vulnerable)
        if target and check.strikes:
            self._offer(target, "damage-reduction")
            # The book gives no value for bare skin, so the GM can always set it.
            start = target["armor"] + (0 if target.character.worn else bare_armor)
            self._set(their_armor=form.stepper("armor", "Their armor", start, 0, LARGEST_COUNT))
        if target and self.usage.reaction and target["bad-luck"]:
            self._set(their_bad_luck=form.switch("their-bad-luck", "Their Bad Luck"))

    def _ask_about_roll(self, check: Check) -> None:
        stats, weapon = self.stats, self.usage.weapon
        self._offer(stats, check.pool or self.usage.entry.id)
        if not check.measures:
            self._offer(stats, "roll-bonus")
        if weapon and weapon.range != "melee":
            self._offer(stats, "ranged-rerolls", start=True)
        self._set(options=self.asking.ask_options(check, self.usage.own_pool(check), self.usage.goal()))
        if not weapon:
            self._offer(stats, "perfect-rolls")
        if self.usage.use.options.bad_luck and stats["bad-luck"]:
            self._set(
                keeps_bad_luck=self.form.switch("imposed", "A skill imposes this Bad Luck, so keep my point")
            )

    def _ask_about_costs(self) -> None:
        if skill := self.usage.skill:
            if self.usage.is_fresh:
                self._offer(self.stats, f"free-{skill.id}")
            # Working the costs out with the form's values asks for whatever they read.
            SkillCosts(
                self.stats, skill, self.asking, self.usage.use.situations, is_fresh=self.usage.is_fresh
            )
            self.asking.ask_inputs(*(each.at_most for each in skill.inputs.values()))

    def _ask_about_consequences(self) -> None:
        book, skill = self.book, self.usage.skill
        asks = [
            each.ask
            for each in self.usage.written_consequences()
            if each.ask and not (each.target or self.targets)
        ]
        self._set(
            situations=self.usage.use.situations
            | {slug(ask) for ask in asks if self.form.switch(slug(ask), ask, True)}
        )
        wanted, inputs = self.usage.consequences(), {**book.game.inputs, **(skill.inputs if skill else {})}
        for each in wanted:
            conditions = formula.names(book.formula_of(skill, each.only_if))
            self.asking.ask_inputs(
                *(name for name in conditions if name in inputs or name.startswith(TARGET)),
                *each.formulas(),
                but=_RESULTS,
            )
        if any(
            CHOSEN_POOL in adjustment.to
            for each in wanted
            if each.lasting
            for adjustment in each.lasting.adjusts
        ):
            pools = {key: pool.name for key, pool in book.rollable.items() if pool is not skill}
            self._set(chosen_pool=self.form.choice("boost", "Pool to change", pools, next(iter(pools))))

    def plan(self, rule: Callable[[SkillUse], RuleCall]) -> Plan:
        book, usage, attempt = self.book, self.usage, self.attempt
        costs, link = usage.costs(), book.pool_address(usage.entry.id)
        notes, warnings = (
            list(filter(None, self._cost_notes(costs))) if costs else [],
            list(self._warnings(costs)),
        )
        if attempt is None:
            amounts = known_amounts(book, usage.entry, usage.values)
            summary = wording.with_amounts(plain(book, usage.entry.summary), amounts)
            remarks = [f"{name} is {value}." for name, value in amounts.items()]
            return Plan(
                usage.entry.name,
                rule(usage.use),
                link,
                button="Use it",
                notes=[summary, *notes],
                remarks=remarks,
                warnings=warnings,
            )
        goal, working = check_forms.goal_words(book, attempt)
        return Plan(
            usage.weapon.name if usage.weapon and usage.use.is_attack else check_forms.title_of(attempt),
            rule(usage.use),
            link,
            button=f"Roll {wording.pool_words(book, attempt.pool)}",
            goal=goal,
            working=working,
            chances=check_forms.chances(book, attempt),
            notes=notes,
            warnings=[
                *filter(None, [check_forms.warning(book, attempt), self._armor_advice(attempt)]),
                *warnings,
            ],
            rolls_dice=True,
        )

    def _cost_notes(self, costs: SkillCosts) -> list[str]:
        stats, book, skill = self.stats, self.book, costs.skill
        if not costs.is_fresh:
            return ["This costs nothing more."]
        price = [
            f"{dice} {book.pool(pool).name} (you have {stats.undrained(pool)})"
            for pool, dice in costs.cost.items()
        ]
        price += [
            f"{damage} Resolve"
            for damage in (costs.damage, costs.is_due and skill.rolled_damage_cost)
            if damage
        ]
        daily = (each for each in costs.limits if each.per == "day" and each.uses is not None)
        return [
            f"Costs {listing(price)}." if price else "",
            f"Free, thanks to {costs.waived_by}." if costs.waived_by else "",
            f"Also costs: {plain(book, skill.other_cost)}." if skill.other_cost else "",
            f"Only if: {wording.requirement_words(book, skill.use_requires)}." if skill.use_requires else "",
            *(f"{counted(uses_left(stats, each, skill.id), 'use')} left today." for each in daily),
        ]

    def _warnings(self, costs: SkillCosts | None) -> Iterator[str]:
        stats, book, weapon = self.stats, self.book, self.usage.weapon
        for pool, dice in {**costs.cost_on_failure, **costs.cost}.items() if costs else ():
            if costs and dice > stats.undrained(pool):
                paying = f"{book.pool(pool).name} to pay{'' if pool in costs.cost else ' for a failure'}"
                points = book.number("overdraft-bad-luck")
                yield f"You have too little {paying}, so you would gain {points} Bad Luck."
        if (
            costs
            and costs.is_fresh
            and any(
                each.per == "turn" and not uses_left(stats, each, costs.skill.id) for each in costs.limits
            )
        ):
            yield "You have already used this since you last tapped Next turn."
        if weapon and (chance := attacks.mishap_chance(book, weapon)):
            yield f"{chance}% chance of a {attacks.complexity_of(book, weapon).mishap}."

    def _armor_advice(self, attempt: Attempt) -> str:
        if attempt.check.against != "attack" or not (armor := self.stats["armor"]):
            return ""
        if self.stats.setting("reacting") == "higher":
            return f"If you lose, the attack must still meet your armor of {armor}."
        return f"This roll replaces your armor of {armor}."
