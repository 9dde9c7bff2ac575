"""The sheet's buttons that roll a pool. Each fills in the roll's own form, so it has that form's odds."""

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules import attacks
from rollbook.games.death_shatter.rules.checks import Attempt, checks_of, work_out
from rollbook.games.death_shatter.rules.pool import Pool
from rollbook.games.death_shatter.rules.skill_costs import held_effect
from rollbook.games.death_shatter.rules.state import Weapon
from rollbook.games.death_shatter.rules.stats import KARMA, DeadRingerStats
from rollbook.games.death_shatter.rules.usage import SkillUse
from rollbook.games.death_shatter.views import check_forms, items
from rollbook.games.death_shatter.views.skill_forms import SHEET_DC, UseForm
from rollbook.games.death_shatter.views.wording import damage_words, pool_words
from rollbook.rules.content import Entry
from rollbook.rules.copying import with_fields
from rollbook.rules.mechanics import total_of
from rollbook.rules.mechanics.limits import uses_left
from rollbook.rules.views.blocks import asking, pinnable
from rollbook.rules.views.components import DicePool
from rollbook.rules.views.forms import Form
from rollbook.rules.views.screens import Args, Button
from rollbook.rules.words import joined, signed, whole_percent

_FAULTS = {"jam": "Jammed", "rupture": "Ruptured"}
# A roll whose form has only these controls is right without anyone looking at it.
_ROUTINE = {SHEET_DC, "weapon", "modifier", "bad-luck", "vulnerable", "dc", "their-dice", "their-total"}


def use_button(stats: DeadRingerStats, entry: Entry, label: str = "Use") -> Button:
    is_held = isinstance(entry, Skill) and entry.held and held_effect(stats, entry)
    return asking(label, "use", {"skill": entry.id, **({"again": 1} if is_held else {})})


class PoolButtons:
    """At a table the target and the labyrinth change the odds, so they are left to the form."""

    def __init__(self, stats: DeadRingerStats, *, at_table: bool = False) -> None:
        self.stats, self.book, self.at_table = stats, stats.book, at_table
        self.dc = 0 if at_table else stats.character.sheet_dc

    def pool(self, entry: Entry, *, is_row: bool = False) -> DicePool:
        """An attribute or a skill. A row has room to say more than a tile does."""
        stats, key, button = self.stats, entry.id, use_button(self.stats, entry)
        pool = self._rolled(entry.name, button, SkillUse(key, next(iter(checks_of(self.book, entry)))))
        gear, mastery = stats.from_gear(key), stats.mastery(key)
        temporary = stats.temporary_dice(key) - total_of(gear)
        notes = [
            *(self._price(entry, is_row=is_row) if isinstance(entry, Skill) else ()),
            *(f"{signed(each.amount)} from {each.source}" for each in gear),
            f"{signed(temporary)} for now" if temporary else "",
            f"Mastery {mastery}" if mastery else "",
        ]
        pool = with_fields(
            pool,
            detail=joined(*notes),
            link=self.book.pool_address(key),
            meter=(stats.undrained(key), stats.base[key]) if key in stats.character.drained else None,
            is_dim=key in self.book.rollable and not stats.dice(key),
        )
        # The other attributes are always on the first tab.
        can_pin = not self.at_table and (isinstance(entry, Skill) or key == KARMA)
        return pinnable(stats, pool) if can_pin else pool

    def attack(self, weapon: Weapon) -> DicePool:
        book = self.book
        rolled = book.pool(attacks.attack_pool(book, weapon))
        start = SkillUse(rolled.id, book.game.attack_checks[0].key, is_attack=True)
        pool = self._rolled(weapon.name, asking("Attack", "attack", {"weapon": weapon.id}), start)
        chance, mishap = attacks.mishap_chance(book, weapon), attacks.complexity_of(book, weapon).mishap
        return with_fields(
            pool,
            detail=joined(f"deals {damage_words(book, weapon)}", f"{chance}% to {mishap}" if chance else ""),
            warning=_FAULTS.get(weapon.fault, ""),
            link=items.page_of(book, weapon),
            buttons=[Button("Clear jam", "clear-jam", {"weapon": weapon.id})]
            if weapon.fault == "jam"
            else [],
        )

    def _price(self, skill: Skill, *, is_row: bool) -> list[str]:
        if skill.kind == "knack" and not skill.has_price:
            return []
        stats, book = self.stats, self.book
        notes = [items.cost_words(book, skill) if is_row else items.drain_words(book, skill)]
        for limit in (each for each in skill.use_limits if each.per == "day" and each.uses is not None):
            most = work_out(book, skill, limit.uses, items.starting_inputs(stats, skill))
            notes.append(f"{uses_left(stats, limit, skill.id, allowed=most)} of {most} left today")
        return notes

    def _rolled(self, name: str, button: Button, start: SkillUse) -> DicePool:
        args: Args = {**button.args, SHEET_DC: self.dc} if self.dc else button.args
        filled = UseForm(self.stats, Form(args), start)
        attempt, opening = filled.attempt, with_fields(button, args=args)
        if attempt is None:
            return DicePool(label=name, value="Use", tap=opening)
        chance = None if self.at_table else check_forms.main_chance(self.book, attempt)
        is_quick = self._is_quick(filled, attempt)
        return DicePool(
            label=name,
            value=pool_words(self.book, attempt.pool),
            odds="" if chance is None else whole_percent(chance),
            goal="" if self.at_table else self._goal(filled, attempt),
            warning=items.CANNOT_SUCCEED if chance == 0 and not attempt.check.gm_dc and attempt.dc else "",
            tap=Button(f"Roll {name}", button.action, args) if is_quick else opening,
            options=with_fields(opening, label=f"Options for {name}") if is_quick else None,
        )

    def _goal(self, filled: UseForm, attempt: Attempt) -> str:
        if isinstance(attempt.opponent, Pool):
            return f"vs {pool_words(self.book, attempt.opponent)}"
        if attempt.opponent is not None:
            return f"vs {attempt.opponent}"
        if attempt.dc is None:
            return attempt.check.measures or ""
        # A DC that reads the target's dice is shown at its lowest.
        return f"DC {attempt.dc}{'+' if filled.asking.inputs and not attempt.check.gm_dc else ''}"

    def _is_quick(self, filled: UseForm, attempt: Attempt) -> bool:
        """Whether a tap may roll at once, because there is nothing to choose and nothing to be warned of."""
        usage, book = filled.usage, self.book
        if self.stats["bad-luck"] or filled.form.shown.keys() - {*_ROUTINE, book.game.disposition_input}:
            return False
        if isinstance(attempt.opponent, Pool) or attempt.is_doomed or filled.use_warnings():
            return False
        skill = usage.skill
        has_stakes = skill and (skill.has_price or skill.use_limits or skill.held or usage.consequences())
        if self.at_table:
            return attempt.check.gm_dc and not (usage.weapon or has_stakes or usage.written_consequences())
        if skill and (
            skill.damage_cost or skill.rolled_damage_cost or skill.other_cost or skill.use_requires
        ):
            return False
        if has_stakes and attempt.check.gm_dc and attempt.dc is None:
            return False
        return not (has_stakes and (check_forms.warning(book, attempt) or _can_hurt_its_user(filled)))


def _can_hurt_its_user(filled: UseForm) -> bool:
    return any(each.harm is not None or each.set for each in filled.usage.consequences())
