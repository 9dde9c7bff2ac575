"""The form for using a skill or attacking, at a sheet or at a table."""

from collections.abc import Callable, Sequence

from rollbook.games.death_shatter.model import Check
from rollbook.games.death_shatter.rules import attacks
from rollbook.games.death_shatter.rules.checks import known_amounts
from rollbook.games.death_shatter.rules.consequences import ATTACK_FACTS, CHOSEN_POOL
from rollbook.games.death_shatter.rules.formula_values import kept_inputs
from rollbook.games.death_shatter.rules.objections import lowers_only_attributes
from rollbook.games.death_shatter.rules.skill_costs import SkillCosts, held_effect
from rollbook.games.death_shatter.rules.skill_use import use_skill
from rollbook.games.death_shatter.rules.state import MAX_DC, MOST_COVER
from rollbook.games.death_shatter.rules.stats import DeadRingerStats, situation_id
from rollbook.games.death_shatter.rules.usage import IMPOSED_BAD_LUCK, SkillUse, Usage
from rollbook.games.death_shatter.views import check_forms, use_notes, wording
from rollbook.games.death_shatter.views.check_choices import choose_check, choose_weapon, start_attack
from rollbook.rules.content import formula
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.state import LARGEST_COUNT
from rollbook.rules.names import TARGET, meant_id, slug
from rollbook.rules.play import RuleCall, call
from rollbook.rules.views.forms import MOST_AT_FIRST_SIGHT, Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import signed

# What a consequence's formulas read once the dice have fallen.
_RESULTS = ("total", "margin", "rolled", *ATTACK_FACTS)
# The argument in which a button of the sheet sends the DC that it shows.
SHEET_DC = "sheet-dc"
# The start of the id of the switch that says that a member is in an area.
IN_AREA = "in-"


def use_form(stats: DeadRingerStats, form: Form) -> Plan:
    entry = form.entry(
        "skill", "Skill", {key: stats.book.pool(key) for key in (*stats.book.attributes, *stats.book.skills)}
    )
    return UseForm(stats, form, choose_check(stats, form, entry)).plan(lambda use: call(use_skill, use))


def attack_form(stats: DeadRingerStats, form: Form) -> Plan:
    return UseForm(stats, form, start_attack(stats, form)).plan(lambda use: call(use_skill, use))


class UseForm:
    """Asks for the rest of a command. `their_armor` is where the control for the first target's armor starts.

    `dc_shift` is what the labyrinth adds to the GM's DCs.
    """

    def __init__(
        self,
        stats: DeadRingerStats,
        form: Form,
        start: SkillUse,
        targets: Sequence[DeadRingerStats] = (),
        their_armor: int = 0,
        dc_shift: int = 0,
    ) -> None:
        self.stats, self.book, self.form, self.targets = stats, stats.book, form, targets
        self.usage = Usage(stats, start, targets)
        if SHEET_DC in form.values:
            self._start_from_sheet_dc()
        elif (suit := stats.character.worn) and suit.dc and self.usage.is_armor_check:
            form.starts["dc"] = min(suit.dc, MAX_DC)
        skill, check = self.usage.skill, self.usage.check
        held = held_effect(stats, skill) if skill else None
        form.starts.update(kept_inputs(stats, skill) if skill else {})
        if skill and skill.held and (held or "again" in form.values):
            self._set(is_kept_up=form.switch("again", "This continues an earlier use"))
        if skill and skill.counts and not self.usage.is_fresh:
            form.starts[skill.counts] = held.upkeep_rolls if held else 0
        self.asking = check_forms.CheckForm(self.book, self.usage.entry, form, self.usage.values)
        if check:
            self._ask_about_sides(check, their_armor)
            self._ask_about_roll(check)
            if (
                dc_shift
                and check.gm_dc
                and form.switch("shifted", f"{signed(dc_shift)} to the DC in this labyrinth", True)
            ):
                self._set(dc_shift=dc_shift)
        self._ask_about_costs()
        self._ask_about_consequences()
        self._set(inputs=self.asking.inputs)
        self.attempt = self.usage.attempt(check) if check else None

    def _start_from_sheet_dc(self) -> None:
        """It stands for any number that the GM calls out: a DC, armor, or the total of an attack."""
        dc, check = self.form.stepper(SHEET_DC, "DC on the sheet", 1, 1, MAX_DC), self.usage.check
        self.form.starts["dc"] = dc
        # Giving the attacker's dice asks the sheet to roll them.
        if check and check.against == "attack" and "their-dice" not in self.form.values:
            self.form.starts["their-total"] = dc

    def _set(self, **arguments: object) -> None:
        use = self.usage.use._replace(**arguments)  # type: ignore[arg-type]
        if use == self.usage.use:
            # It may still hold the form's own `inputs`, which can grow.
            self.usage.use = use
        else:
            self.usage = Usage(self.stats, use, self.targets)

    def _offer(self, stats: DeadRingerStats, *values: str, start: bool = False) -> None:
        """A switch for each situational modifier to these values. One that changes several is asked once."""
        answers: dict[tuple[str, str], bool] = {}
        chosen = set()
        for value in values:
            for each in stats.situational(value):
                key, asked = situation_id(each, value), (each.source, each.ask)
                if asked not in answers:
                    answers[asked] = self.form.switch(key, each.ask, start or each.is_ticked)
                if answers[asked]:
                    chosen.add(key)
        if chosen:
            self._set(situations=self.usage.use.situations | chosen)

    def _ask_about_sides(self, check: Check, their_armor: int) -> None:
        form, target = self.form, self.usage.target
        if check.strikes:
            weapon = choose_weapon(self.stats, form)
            is_vulnerable = not target and form.switch(
                "vulnerable", f"The target is vulnerable to {weapon.physical}"
            )
            self._set(weapon=weapon.id, is_vulnerable=is_vulnerable)
        if target and check.strikes:
            with form.about_target():
                self._offer(target, "damage-reduction")
                # The book gives no value for bare skin, so the GM can always set it.
                self._set(their_armor=form.stepper("armor", "Target's armor", their_armor, 0, LARGEST_COUNT))
            self._set(cover=form.stepper("cover", "Cover penalty", 0, 0, MOST_COVER))
        if target and (self.usage.reaction or self.usage.defence):
            with form.about_target():
                self._offer(target, IMPOSED_BAD_LUCK)
                if target["bad-luck"]:
                    self._set(their_bad_luck=form.switch("their-bad-luck", "The target's Bad Luck"))

    def _ask_about_roll(self, check: Check) -> None:
        stats, weapon = self.usage.stats, self.usage.weapon
        self._offer(stats, check.pool or self.usage.entry.id)
        if not check.measures:
            self._offer(stats, "roll-bonus")
            self._offer(stats, IMPOSED_BAD_LUCK)
        if weapon:
            self._offer(stats, "attack-dice")
        if self.usage.use.is_attack:
            self._offer(stats, "free-attacks", "armor-halvings")
        if weapon and weapon.range != "melee":
            self._offer(stats, "ranged-rerolls", start=True)
        self._set(options=self.asking.ask_options(check, self.usage.own_pool(check), self.usage.goal()))
        if not weapon:
            self._offer(stats, "perfect-rolls")
        if self.usage.use.options.bad_luck and stats["bad-luck"]:
            self._set(
                keeps_bad_luck=self.form.switch(
                    "imposed", "A skill imposes this Bad Luck, so no point is spent"
                )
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
            self._set(inputs=self.asking.inputs)
            # A pool that a command names stays in the list, so that the GM can allow it.
            named = meant_id(str(self.form.values.get("boost", "")), book.rollable)
            allowed = (*book.attributes, named) if lowers_only_attributes(self.usage) else book.rollable
            pools = {
                key: pool.name for key, pool in book.rollable.items() if pool is not skill and key in allowed
            }
            self._set(chosen_pool=self.form.choice("boost", "Pool to change", pools, next(iter(pools))))

    def plan(self, rule: Callable[[SkillUse], RuleCall]) -> Plan:
        book, usage, attempt = self.book, self.usage, self.attempt
        costs, link = usage.costs(), book.pool_address(usage.entry.id)
        notes, warnings = (
            list(filter(None, use_notes.cost_notes(self.stats, usage, costs))) if costs else [],
            self.use_warnings(),
        )
        if usage.weapon and (chance := attacks.mishap_chance(book, usage.weapon)):
            warnings.append(f"{chance}% chance of a {attacks.complexity_of(book, usage.weapon).mishap}.")
        self._fold_options()
        notes += use_notes.roll_notes(usage, attempt)
        if usage.takes_up_an_offer and usage.skill:
            label, left = usage.skill.offers[usage.use.check], usage.offer.charges if usage.offer else 0
            return Plan(f"{usage.entry.name}: {label}", rule(usage.use), link, notes=[f"{left} left to use."])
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
                *filter(
                    None, [check_forms.warning(book, attempt), use_notes.armor_advice(self.stats, attempt)]
                ),
                *warnings,
            ],
            rolls_dice=True,
        )

    def _fold_options(self) -> None:
        """Leaves in sight the four controls that matter most to this roll."""
        shown, usage, target = self.form.shown, self.usage, self.usage.target
        at_table, area = bool(usage.use.member), [key for key in shown if key.startswith(IN_AREA)]
        # A foe has one attack, and a sheet's button has chosen its weapon already.
        picks_weapon = len(self.stats.character.weapons) > bool(self.stats.character.fixed_resolve) and (
            at_table or not usage.use.is_attack
        )
        rare = ("skill", "member", "do", SHEET_DC, "weapon", "free", "shifted", "vulnerable", "armor", *area)
        last = ("cover", "modifier", "bad-luck")
        wanted = [
            *(["skill"] if at_table and "do" not in shown else []),
            "target",
            "check",
            *(["weapon"] if picks_weapon else []),
            *(area if len(area) < MOST_AT_FIRST_SIGHT - 1 else []),
            *(["armor"] if target and target.is_bare else []),
            "dc",
            "their-total",
            *(["bad-luck"] if self.stats["bad-luck"] else []),
            *(key for key in shown if key not in (*rare, *last)),
            *last,
        ]
        self.form.show_best(*wanted)

    def use_warnings(self) -> list[str]:
        return list(use_notes.warnings(self.stats, self.usage, self.attempt))
